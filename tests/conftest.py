import functools
import os
import shutil
import sys
import threading
from contextlib import ExitStack

import pytest
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from tests.support import economies, holding, needs, properties
from tests.support.bank import Bank
from tests.support.databases import databases
from tests.support.imap_server import ImapServer
from tests.support.launching import Launcher
from tests.support.mail_server import MailServer
from tests.support.model_server import ModelServer
from tests.support.post import Post
from tests.support.server import Server
from tests.support.shop import Shop
from workflow.outbox.channels import use_only
from workflow.store.database import Database
from workflow.store.postgres import jobs


def pytest_addoption(parser):
    parser.addoption("--exhaustive", action="store_true", help="run each matrix in full, and not a sample of it")
    parser.addoption("--no-skips", action="store_true", help="fail the run if a test was skipped")


def pytest_configure(config):
    properties.is_exhaustive = config.getoption("exhaustive")
    economies.load_certificates_once()
    economies.hash_passwords_cheaply()
    economies.build_the_graph_once()
    economies.compile_statements_once()
    economies.parse_each_policy_once()
    economies.spare_the_collector()
    cleanup = ExitStack()
    config.add_cleanup(cleanup.close)
    cleanup.enter_context(economies.temporary_files_in_memory())


def pytest_generate_tests(metafunc):
    if mark := metafunc.definition.get_closest_marker("databases"):
        marks = {"sqlite": (), "postgres": pytest.mark.needs("postgres")}
        metafunc.parametrize("database_kind", [pytest.param(k, marks=marks[k]) for k in mark.args], indirect=True)


def pytest_itemcollected(item):
    needs.mark(item)
    if databases.kind == "postgres":
        item.add_marker(pytest.mark.needs("postgres"))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    needs.begin(item)


def pytest_collection_modifyitems(config, items):
    if not config.getoption("exhaustive"):
        sample = set(economies.sample_of(items))
        config.hook.pytest_deselected(items=[item for item in items if item not in sample])
        items[:] = [item for item in items if item in sample]
    # Tests with a time limit of their own are the long ones. Started last, they would run on with the rest idle.
    items.sort(key=lambda item: item.get_closest_marker("timeout") is None)
    assert "chainlit" not in sys.modules, "A test imports Chainlit, which writes its files into the checkout."


def pytest_collection_finish():
    economies.spare_the_collector()


def pytest_sessionfinish(session):
    databases.close()
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("no_skips") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nA test was skipped.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture
def exhaustive(request):
    return request.config.getoption("exhaustive")


@pytest.fixture(autouse=True)
def database_kind(request, monkeypatch):
    monkeypatch.setattr(jobs, "POLL_EVERY_S", 0.02)
    with databases.for_a_test(getattr(request, "param", None)):
        if databases.kind == "postgres":
            holding.check_every_write(monkeypatch)
        yield databases.kind


@pytest.fixture(scope="session", autouse=True)
def no_outside_services():
    """A developer's own keys and endpoints must not send a test's data anywhere."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("OPENAI_", "OTEL_", "LANGSMITH_", "LANGCHAIN_")):
                patch.delenv(name)
        for name in ("NO_PROXY", "no_proxy"):
            patch.setenv(name, ",".join(filter(None, [os.environ.get(name), "127.0.0.1"])))
        yield


@pytest.fixture(scope="session", autouse=True)
def launcher(no_outside_services):
    """Started on first use. Importing the product takes seconds, and the tests start hundreds of processes."""
    with ExitStack() as running, pytest.MonkeyPatch.context() as patch:
        start, lock = functools.cache(lambda: running.enter_context(Launcher())), threading.Lock()

        def shared():
            with lock:
                return start()

        patch.setattr(Server, "launcher", staticmethod(shared))
        yield shared


@pytest.fixture(scope="session", autouse=True)
def empty_database(tmp_path_factory):
    """Migrated once, since a copy is much faster."""
    path = tmp_path_factory.mktemp("empty") / "desk.sqlite"
    Database(path).close()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Server, "empty_database", path)
        yield path


@pytest.fixture
async def shop(tmp_path, empty_database):
    shop = Shop(tmp_path)
    shutil.copy(empty_database, shop.database_file)
    async with shop:
        yield shop


@pytest.fixture
def model_server(monkeypatch):
    with ModelServer() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", "not-a-key")
        yield server


@pytest.fixture
def exported(monkeypatch):
    """Holds the spans that end in this process during the test."""
    exporter, provider = InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    monkeypatch.setattr(trace, "get_tracer_provider", lambda: provider)
    return exporter


@pytest.fixture
def bank():
    with Bank() as bank:
        yield bank


@pytest.fixture
def smtp():
    with MailServer() as server:
        yield server


@pytest.fixture(scope="session")
def dovecot_on_first_use():
    with ExitStack() as running:
        yield functools.cache(lambda: running.enter_context(ImapServer()))


@pytest.fixture
def dovecot(dovecot_on_first_use):
    return dovecot_on_first_use()


@pytest.fixture
async def post(shop, smtp):
    await shop.db.write(use_only, {"mail"})
    return Post(shop, smtp)
