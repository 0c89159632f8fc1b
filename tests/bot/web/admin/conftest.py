import pytest

from tests.support.admin import Admin
from tests.support.server import Server
from tests.workflow.payouts.faults.steps import ANY_TIME_POLICY


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One for all of a file's tests, with nothing in its environment but a clock."""
    with Server(tmp_path_factory.mktemp("admin"), REFUNDBOT_PAYOUTS="", REFUNDBOT_RETURN_WITHIN_DAYS="45") as server:
        server.set_up(ANY_TIME_POLICY).add_staff("boss", "admin")
        yield server.start()
    assert "Fault:" not in server.log.read_text()


@pytest.fixture
def admin(server):
    with Admin(server) as admin:
        yield admin.signs_in()
