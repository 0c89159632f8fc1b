import itertools

import pytest

from bot.dialogue.conversation import Dialogue
from tests.support.server import Server
from tests.support.shop import NO_RETURN_POLICY


class Chat:
    """One customer talking to the dialogue, as through the conversation API."""

    def __init__(self, shop, dialogue, conversation_id):
        self.shop, self.dialogue, self.id = shop, dialogue, conversation_id
        self._numbers = itertools.count()

    def another(self, conversation_id):
        return Chat(self.shop, self.dialogue, conversation_id)

    async def say(self, *texts):
        """Returns the replies to the last text, joined. `choices` holds their buttons."""
        for text in texts:
            replies = await self.dialogue.hear(self.id, str(next(self._numbers)), text, relayed=True)
            await self.shop.rest()
        self.choices = replies[-1].choices
        return "\n".join(reply.text for reply in replies)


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
