"""A shop on the day that its data was written, so that no window, case or cookie has run out."""

import time
from contextlib import contextmanager
from pathlib import Path

import time_machine

from tests.support.bank import Bank
from tests.support.server import Server, eventually
from workflow.store.database import backend_for
from workflow.time_travel.steps import read_steps


class _OnOurClock:
    """Starts each process at the time that this one believes it to be."""

    def __init__(self, launcher):
        self._launcher = launcher

    def start(self, arguments, env, folder, streams):
        return self._launcher.start(arguments, env, folder, streams, {"now": time.time()})


@contextmanager
def shop_at(timestamp, launcher, folder):
    """Gives a server that has not started, and its bank. The clock runs on from `timestamp`."""
    with time_machine.travel(timestamp), Bank() as bank, Server(folder, **bank.settings) as server:
        server.launcher = lambda: _OnOurClock(launcher)
        yield server, bank


def come_to_rest(server):
    """A status shows before the graph has saved its last checkpoint."""
    eventually(lambda: not server.rows("SELECT id FROM cases WHERE next_run_at IS NOT NULL"))


def steps_of(server, case_id):
    """For each checkpoint, the node that had run and the one that was next, as `case history` shows them."""
    return [[step.node, step.next] for step in read_steps(backend_for(server.database), case_id)]


RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/outside.json"))
