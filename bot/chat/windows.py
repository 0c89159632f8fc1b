"""Passes on what is typed and clicked in each open window, and keeps each in line with the tables."""

import asyncio
import contextvars
import itertools
import logging
from collections import defaultdict
from typing import Any

from bot.app import Shop
from bot.chat import actions
from bot.chat.adapter import Mount, Page, Pass
from bot.chat.bubbles import Outcome, Typed
from bot.chat.passes import actor_of, still_valid
from bot.chat.staff_window import StaffWindow
from bot.chat.window import CustomerWindow, Window
from bot.dialogue.conversation import TurnRefused
from workflow.chores import to_the_next_beat
from workflow.desk.context import Staff
from workflow.store.backend import Changes, StorageUnavailable
from workflow.store.database import Tx

log = logging.getLogger(__name__)

# Commands run in other processes, whose commits this one may not hear of.
CHECK_PASSES_EVERY_S = 1
CHECKS_BETWEEN_REFRESHES = 30


class Windows:
    def __init__(self, shop: Shop) -> None:
        self._shop = shop
        self._by_page: dict[str, Window] = {}
        self._by_conversation: defaultdict[str, set[Window]] = defaultdict(set)
        self._staff: set[StaffWindow] = set()
        self._watching: asyncio.Task[None] | None = None
        shop.desk.policy.on_change = self.tell_staff
        self.mount = Mount(self, actions.ACTIONS, among_servers=shop.db.backend.is_shared)

    async def may_see_the_page(self, holder: Pass | None) -> bool:
        try:
            return await self._shop.db.read(still_valid, holder)
        except StorageUnavailable:
            # The page takes any error for a sign-out, and reloads. What it asks for tells only what the cookie holds.
            return actor_of(holder) is not None

    async def heard(self, page_id: str, message: Typed) -> Outcome | None:
        if (window := self._by_page.get(page_id)) is None:
            return None
        try:
            return await window.hear(message) if message.text.strip() or message.photo_ids else "refused"
        except TurnRefused as refusal:
            await window.say(str(refusal))
        except StorageUnavailable as error:
            log.error("A chat message could not be taken. %s", error)
            await window.say(str(error) if isinstance(window, StaffWindow) else window.trouble)
        except Exception:
            log.exception("A chat message could not be handled")
            await window.say(window.trouble)
        return "refused"

    async def clicked(self, holder: Pass | None, name: str, payload: Any) -> actions.Answer:
        return await actions.answer(self._shop, holder, name, payload)

    async def opened(self, page: Page) -> None:
        self.closed(page.id)
        actor = actor_of(page.holder)
        window: Window
        if actor is None:
            await page.reload()
            return
        if isinstance(actor, Staff):
            window = StaffWindow(self._shop, page)
            self._staff.add(window)
            if self._watching is None or self._watching.done():
                self._watching = asyncio.create_task(self._watch_staff(), context=contextvars.Context())
        else:
            window = CustomerWindow(self._shop, page, actor.conversation_id)
            self._by_conversation[actor.conversation_id].add(window)
        self._by_page[page.id] = window
        await window.drawn()

    def closed(self, page_id: str) -> None:
        window = self._by_page.pop(page_id, None)
        if isinstance(window, StaffWindow):
            self._staff.discard(window)
        elif isinstance(window, CustomerWindow):
            self._by_conversation[window.conversation_id].discard(window)
            if not self._by_conversation[window.conversation_id]:
                del self._by_conversation[window.conversation_id]

    def is_open(self, conversation_id: str) -> bool:
        return conversation_id in self._by_conversation

    def tell_staff(self) -> None:
        for window in self._staff:
            window.refresh()

    def renew(self) -> None:
        """After a change of settings."""
        for window in self._by_page.values():
            if isinstance(window, CustomerWindow):
                window.language = self._shop.dialogue.offered(window.language)
        self.tell_staff()

    def notice(self, changes: Changes) -> None:
        for conversation_id in self._by_conversation if changes.unlisted else changes.conversations:
            for window in self._by_conversation.get(conversation_id, ()):
                window.refresh()
        if changes.cases or changes.handovers or changes.for_staff or changes.unlisted:
            self.tell_staff()

    async def _watch_staff(self) -> None:
        for check in itertools.count(1):
            await asyncio.sleep(to_the_next_beat(CHECK_PASSES_EVERY_S))
            if not self._staff:
                return
            try:
                for window in await self._shop.db.read(_signed_out, list(self._staff)):
                    await window.turn_out()
                    self.closed(window.page.id)
            except StorageUnavailable:
                continue
            except Exception:
                log.exception("The staff's sign-ins could not be checked")
            if check % CHECKS_BETWEEN_REFRESHES == 0:
                self.tell_staff()


def _signed_out(tx: Tx, windows: list[StaffWindow]) -> list[StaffWindow]:
    return [window for window in windows if not still_valid(tx, window.page.holder)]
