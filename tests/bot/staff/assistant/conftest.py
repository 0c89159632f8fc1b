import json
from contextlib import AsyncExitStack

import pytest

from bot.staff.assistant.assistant import Assistant


class Asker:
    """The assistant of the in-process shop, and all that it has shown."""

    def __init__(self, shop, model):
        self.shop, self.model, self.shown, self._running = shop, model, [], AsyncExitStack()

    async def start(self):
        await self.shop.policy.freshen()
        self.assistant = Assistant("small-model", self.shop.db, self.shop.policy)
        await self._running.enter_async_context(self.assistant.running(self.shop.runner.graph.checkpointer))

    async def stop(self):
        await self._running.aclose()

    async def begin(self, question, *script, by="ann"):
        self.model.script, self.model.requests, self.shown = list(script), [], []
        return await self.assistant.ask(by, question, self.shown.append)

    async def ask(self, question, *script, by="ann"):
        await (await self.begin(question, *script, by=by))
        return self.shown[-1]

    @property
    def sent(self):
        return json.dumps([request["messages"] for request in self.model.requests], ensure_ascii=False)

    @property
    def results(self):
        """What the researcher was last told by its tools."""
        last = [request for request in self.model.requests if "tools" in request][-1]
        return [message["content"] for message in last["messages"] if message["role"] == "tool"]


@pytest.fixture
async def asker(shop, model_server):
    asker = Asker(shop, model_server)
    await asker.start()
    yield asker
    await asker.stop()
