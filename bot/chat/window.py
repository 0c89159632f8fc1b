"""One open chat. A window is only ever a view of the tables, so losing one loses nothing."""

import asyncio
import contextvars
import logging
import uuid
from abc import ABC, abstractmethod
from typing import Any

from chainlit.session import WebsocketSession

from bot.app import Shop
from bot.chat.bubbles import Bubble
from bot.chat.transcript import transcript
from bot.dialogue.wording import Language
from workflow.store.backend import StorageUnavailable

log = logging.getLogger(__name__)


class Window(ABC):
    def __init__(self, shop: Shop, session: WebsocketSession) -> None:
        self.shop = shop
        self.session = session
        self._shown: dict[str, Bubble] = {}
        self.language: Language = "zh" if session.language.lower().startswith("zh") else "en"
        # Read now, since they are for when the database can't be.
        self.trouble, self._away = map(shop.dialogue.voices[self.language].say, ("trouble", "away"))
        self._said_away = False
        self._stale = False
        self._drawing: asyncio.Task[None] | None = None

    @abstractmethod
    async def draw(self) -> None:
        """Brings the page up to date."""

    def refresh(self) -> None:
        self._stale = True
        if self._drawing is None or self._drawing.done():
            self._drawing = asyncio.create_task(self._draw(), context=contextvars.Context())

    async def drawn(self) -> None:
        self.refresh()
        await self._caught_up()

    async def drawn_with(self, bubble_id: str) -> None:
        """For a bubble that was just stored. Its commit has usually set off the drawing already."""
        await self._caught_up()
        if bubble_id not in self._shown:
            await self.drawn()

    async def _caught_up(self) -> None:
        if self._drawing:
            await asyncio.shield(self._drawing)

    async def emit(self, event: str, data: Any) -> None:
        send: Any = self.session.emit
        await send(event, data)

    async def say(self, text: str) -> None:
        """A passing remark, which is not kept."""
        await self.add(Bubble(str(uuid.uuid4()), text))

    async def add(self, bubble: Bubble) -> None:
        if bubble.element:
            await self.emit("element", bubble.as_element())
        await self.emit("new_message", bubble.as_step())

    async def _draw(self) -> None:
        try:
            while self._stale:
                self._stale = False
                await self.draw()
        except StorageUnavailable as error:
            log.error("A chat window could not be drawn. %s", error)
            if not self._shown and not self._said_away:
                self._said_away = True
                await self.say(self._away)
        except Exception:
            log.exception("A chat window could not be drawn")

    async def show(self, bubbles: list[Bubble]) -> None:
        if not self._shown:
            # This replaces all that the browser holds, which after a reconnect may be out of date.
            elements = [bubble.as_element() for bubble in bubbles if bubble.element]
            steps = [bubble.as_step() for bubble in bubbles]
            await self.emit("resume_thread", {"id": self.session.thread_id, "steps": steps, "elements": elements})
            self._shown = {bubble.id: bubble for bubble in bubbles}
        for bubble in bubbles:
            before = self._shown.get(bubble.id)
            if bubble.element and bubble != before:
                await self.emit("element", bubble.as_element())
            if before is None or before.text != bubble.text:
                await self.emit("new_message", bubble.as_step())
            self._shown[bubble.id] = bubble


class CustomerWindow(Window):
    def __init__(self, shop: Shop, session: WebsocketSession, conversation_id: str) -> None:
        super().__init__(shop, session)
        self.conversation_id = conversation_id
        # The socket library's own REMOTE_ADDR is always 127.0.0.1.
        self.address: str | None = ((session.environ or {})["asgi.scope"].get("client") or [None])[0]

    async def draw(self) -> None:
        if not self._shown:
            # The policy says whether the withdrawal function is offered.
            await self.shop.desk.policy.freshen()
        await self.show(await self.shop.db.read(transcript, self.shop.dialogue, self.conversation_id, self.language))
