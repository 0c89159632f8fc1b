"""A member of staff's window: the desk, and below it the answers to what they type."""

import asyncio
import contextvars
import logging
import uuid
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, get_args

from bot.chat import commands
from bot.chat.actions import signed_in
from bot.chat.bubbles import Bubble, Outcome, Typed
from bot.chat.commands import Cue, ForAssistant
from bot.chat.passes import still_valid
from bot.chat.reports import chart_bubble
from bot.chat.window import Window
from bot.presenting import labels
from policies.rules import Reason
from workflow.refusal import Refusal
from workflow.store.database import Tx

_SHELVES = {"to_do": "To do", "open": "All open"} | {
    k: v for k, v in (labels.STATUS | labels.OF_ANY_REMEDY).items() if k != "working"
}
if TYPE_CHECKING:
    from bot.staff.assistant.assistant import Assistant
    from bot.staff.assistant.graph import Reply
log = logging.getLogger(__name__)
# The page draws the whole chat again for each update, so tokens that come faster than this travel together.
DRAW_EVERY_S = 0.08
_showing: set[asyncio.Task[None]] = set()


class StaffWindow(Window):
    """The desk is sent once. After that its page is only told when to look again, and asks through `actions`."""

    async def draw(self) -> None:
        try:
            if not self._shown:
                await self.show([await self.shop.db.read(self._desk)])
        except Refusal:
            await self.turn_out()
        else:
            await self.page.tell_scripts(asdict(Cue("changed")))

    def _desk(self, tx: Tx) -> Bubble:
        viewer = signed_in(tx, self.page.holder)
        props = {
            "name": viewer.name,
            "commands": [
                (name, command.button) for name, command in commands.open_to(viewer).items() if command.button
            ],
            "links": [*[("Admin", "/staff/admin")] * (viewer.role == "admin"), ("My account", "/staff/account")],
            "statuses": list(_SHELVES.items()),
            "verdicts": list(labels.VERDICT.items()),
            "reasons": [(reason, labels.reason(reason)) for reason in get_args(Reason)],
            "adjustments": list(labels.ADJUSTMENT.items()),
        }
        return Bubble("desk", element="Desk", props=props)

    async def hear(self, message: Typed) -> Outcome:
        def respond(tx: Tx) -> Bubble | Cue | ForAssistant:
            return commands.respond(tx, self.shop, signed_in(tx, self.page.holder), message.text)

        try:
            answer = await self.shop.db.read(respond)
        except Refusal:
            await self.turn_out()
            return "refused"
        if isinstance(answer, Cue):
            await self.page.remove(message.id)
            await self.page.tell_scripts(asdict(answer))
        elif isinstance(answer, Bubble):
            await self.page.draw(answer)
        elif not (assistant := self.shop.assistant):
            await self.say(commands.NO_ASSISTANT)
        elif answer.question:
            await ask(self, assistant, answer.name, answer.question)
        else:
            await assistant.clear(answer.name)
            await self.say("The assistant has forgotten what you asked.")
        return "taken"

    async def turn_out(self) -> None:
        """The page's next load is the sign-in form."""
        await self.page.reload()


async def ask(window: Window, assistant: "Assistant", name: str, question: str) -> None:
    """Returns at once, since Chainlit locks the input until then, and staff must still be able to search."""
    from bot.staff.assistant.assistant import NotNow
    from bot.staff.assistant.graph import Reply

    latest = [Reply("Looking into it…")]

    def keep(reply: Reply) -> None:
        latest[0] = reply

    try:
        answering = await assistant.ask(name, question, keep)
    except NotNow as refusal:
        await window.say(str(refusal))
        return
    task = asyncio.create_task(_show(window, answering, latest), context=contextvars.Context())
    _showing.add(task)
    task.add_done_callback(_showing.discard)


async def _show(window: Window, answering: asyncio.Task[None], latest: list["Reply"]) -> None:
    """Shows the answer as it is written, for as long as the reader is signed in."""
    bubble_id, shown, done = str(uuid.uuid4()), None, False
    try:
        while not done:
            done, reply = answering.done(), latest[0]
            if not await window.shop.db.read(still_valid, window.page.holder):
                return
            # An ending waits until the person may ask again.
            if reply != shown and (done or not reply.outcome):
                bubble = chart_bubble("From the records", "", reply.charts) if reply.charts else Bubble(bubble_id)
                await window.page.draw(replace(bubble, id=bubble_id, text=reply.text))
                shown = reply
            await asyncio.wait([answering], timeout=DRAW_EVERY_S)
    except Exception:
        log.exception("The assistant's answer could not be shown")
        await window.say(window.trouble)
    finally:
        if not answering.cancelling():
            answering.cancel()
