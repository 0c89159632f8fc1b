"""Shows the assistant's answer in a staff window as it is written, for as long as the reader is signed in."""

import asyncio
import contextvars
import logging
import uuid
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.chat.bubbles import Bubble
from bot.chat.charts import chart_bubble
from bot.chat.passes import still_valid
from bot.chat.window import Window

if TYPE_CHECKING:
    from bot.staff.assistant.assistant import Assistant
    from bot.staff.assistant.state import Reply

log = logging.getLogger(__name__)

# The page draws the whole chat again for each update, so tokens that come faster than this travel together.
DRAW_EVERY_S = 0.08
_showing: set[asyncio.Task[None]] = set()


async def ask(window: Window, assistant: "Assistant", name: str, question: str) -> None:
    """Returns at once, since Chainlit locks the input until then, and staff must still be able to search."""
    from bot.staff.assistant.assistant import NotNow
    from bot.staff.assistant.state import Reply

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
    bubble_id, shown, done = str(uuid.uuid4()), None, False
    try:
        while not done:
            done, reply = answering.done(), latest[0]
            if not await window.shop.db.read(still_valid, window.session.user):
                return
            # An ending waits until the person may ask again.
            if reply != shown and (done or not reply.outcome):
                bubble = chart_bubble("From the records", "", reply.charts) if reply.charts else Bubble(bubble_id)
                await window.add(replace(bubble, id=bubble_id, text=reply.text))
                shown = reply
            await asyncio.wait([answering], timeout=DRAW_EVERY_S)
    except Exception:
        log.exception("The assistant's answer could not be shown")
        await window.say(window.trouble)
    finally:
        if not answering.cancelling():
            answering.cancel()
