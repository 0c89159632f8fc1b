"""A member of staff's window: the desk, and below it the answers to what they type."""

from dataclasses import asdict
from typing import get_args

from bot.chat import answers, commands
from bot.chat.actions import signed_in
from bot.chat.bubbles import Bubble
from bot.chat.commands import Cue, ForAssistant
from bot.chat.window import Window
from bot.presenting import labels
from policies.rules import Reason
from workflow.refusal import Refusal
from workflow.store.database import Tx

_SHELVES = {"to_do": "To do", "open": "All open"} | {k: v for k, v in labels.STATUS.items() if k != "working"}


class StaffWindow(Window):
    """The desk is sent once. After that its page is only told when to look again, and asks through `actions`."""

    async def draw(self) -> None:
        try:
            if not self._shown:
                await self.show([await self.shop.db.read(self._desk)])
        except Refusal:
            await self.turn_out()
        else:
            await self._cue(Cue("changed"))

    def _desk(self, tx: Tx) -> Bubble:
        viewer = signed_in(tx, self.session.user)
        props = {
            "name": viewer.name,
            "commands": [
                (name, command.button) for name, command in commands.open_to(viewer).items() if command.button
            ],
            "statuses": list(_SHELVES.items()),
            "verdicts": list(labels.VERDICT.items()),
            "reasons": [(reason, labels.reason(reason)) for reason in get_args(Reason)],
            "adjustments": list(labels.ADJUSTMENT.items()),
        }
        return Bubble("desk", element="Desk", props=props)

    async def _cue(self, cue: Cue) -> None:
        # The one event that reaches the page's scripts without making Chainlit draw anything again.
        await self.emit("window_message", asdict(cue))

    async def hear(self, message_id: str, text: str) -> None:
        def respond(tx: Tx) -> Bubble | Cue | ForAssistant:
            return commands.respond(tx, self.shop, signed_in(tx, self.session.user), text)

        try:
            answer = await self.shop.db.read(respond)
        except Refusal:
            await self.turn_out()
            return
        if isinstance(answer, Cue):
            await self.emit("delete_message", {"id": message_id})
            await self._cue(answer)
        elif isinstance(answer, Bubble):
            await self.add(answer)
        elif not (assistant := self.shop.assistant):
            await self.say(commands.NO_ASSISTANT)
        elif answer.question:
            await answers.ask(self, assistant, answer.name, answer.question)
        else:
            await assistant.clear(answer.name)
            await self.say("The assistant has forgotten what you asked.")

    async def turn_out(self) -> None:
        """The page's next load is the sign-in form."""
        await self.emit("reload", {})
