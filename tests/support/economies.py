"""What keeps thousands of short-lived shops quick: work that is done once, and matrices that are sampled."""

import functools
import gc
import os
import shutil
import tempfile
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import pytest
import yaml
from argon2 import PasswordHasher
from httpx._transports import default
from sqlalchemy.util import LRUCache

from bot.staff import accounts
from workflow import graph
from workflow.runner import runner
from workflow.store import sqlite
from workflow.time_travel import fork, steps

_MEMORY = Path("/dev/shm")
_ROOM_NEEDED = 2 << 30


def sample_of(items):
    """What runs without --exhaustive. A test for both databases has only its first example on PostgreSQL."""
    seen = Counter()
    for item in (item for item in items if not item.get_closest_marker("exhaustive")):
        kind = item.callspec.params.get("database_kind") if hasattr(item, "callspec") else None
        both, every = item.get_closest_marker("databases"), item.get_closest_marker("one_in")
        place = seen[item.function, kind]
        seen[item.function, kind] += 1
        is_a_repeat = kind == "postgres" and len(both.args) > 1 and place > 0
        if not is_a_repeat and place % (every.args[0] if every else 1) == 0:
            yield item


def load_certificates_once():
    """Each httpx client would read the whole bundle of authorities, which takes longer than most tests."""
    make = default.create_ssl_context

    @functools.cache
    def usual(trust_env, *places):
        return make(trust_env=trust_env)

    def shared(verify=True, cert=None, trust_env=True):
        if verify is True and cert is None:
            return usual(trust_env, os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))
        return make(verify=verify, cert=cert, trust_env=trust_env)

    default.create_ssl_context = shared


def hash_passwords_cheaply():
    """A real hash is made to be slow, and the tests sign in hundreds of times. A hash names its own cost."""
    accounts._hasher = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)


def build_the_graph_once():
    """It is the same for every shop but for its checkpointer. A real server still builds its own."""
    built = functools.cache(graph.build_graph)
    for user in (runner, fork, steps):
        user.build_graph = lambda checkpointer: built().copy({"checkpointer": checkpointer})


class _Statements(LRUCache):
    """SQLAlchemy files a compiled statement under its engine's own dialect, though ours are all alike."""

    def get(self, key, default=None):
        return super().get(key[1:], default)

    def __setitem__(self, key, compiled):
        super().__setitem__(key[1:], compiled)


def compile_statements_once():
    make, shared = sqlite.create_engine, _Statements(5_000)

    def with_the_shared_ones(*arguments, **options):
        return make(*arguments, **options, execution_options={"compiled_cache": shared})

    sqlite.create_engine = with_the_shared_ones


def parse_each_policy_once():
    """Most shops have one of a few. The reader only looks at the nodes, so they can be shared."""
    yaml.compose = functools.lru_cache(256)(yaml.compose)


def spare_the_collector():
    """What has been imported stays, so the garbage collector need not go through it again and again."""
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)


@contextmanager
def temporary_files_in_memory():
    """Each commit waits for the disk. A killed process loses no more without that wait, and no test cuts the power."""
    if "TMPDIR" in os.environ or not os.access(_MEMORY, os.W_OK) or shutil.disk_usage(_MEMORY).free < _ROOM_NEEDED:
        yield
        return
    with tempfile.TemporaryDirectory(prefix="tests-", dir=_MEMORY) as folder, pytest.MonkeyPatch.context() as patch:
        # PostgreSQL may run as another user.
        Path(folder).chmod(0o711)
        patch.setenv("TMPDIR", folder)
        patch.setattr(tempfile, "tempdir", folder)
        yield
