import pytest

from bot.dialogue.conversation import Dialogue
from tests.support.chat import Chat
from tests.support.server import Server
from tests.support.shop import NO_RETURN_POLICY


@pytest.fixture
def chat(shop):
    return Chat(shop, Dialogue(shop.desk, shop.orders), "ava-chat")


@pytest.fixture
def idle(tmp_path):
    """An empty data folder, with no server running."""
    with Server(tmp_path) as server:
        yield server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so each test brings orders of its own."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server.set_up(NO_RETURN_POLICY).start()
