import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import needs
from tests.support.server import Server
from tests.system.browser.pages import CHROMIUM, QUIET, Demo

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def chromium():
    """Not for the whole run, because Playwright's event loop would be in the way of the async tests that follow."""
    needs.require("chromium", CHROMIUM)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def demo(chromium, tmp_path):
    with Server(tmp_path) as server:
        demo = Demo(chromium, server)
        yield demo
        for context in chromium.contexts:
            context.close()
        for visitor in demo.visitors:
            assert visitor.hosts <= {"127.0.0.1", None}
            assert visitor.errors == []
    # A test that was skipped has started no server.
    assert not server.log.exists() or "Fault:" not in server.log.read_text()


@pytest.fixture
def storefront(tmp_path):
    """Serves `tmp_path`. To a browser, localhost and 127.0.0.1 are different sites."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield f"http://localhost:{server.server_port}"
        server.shutdown()
