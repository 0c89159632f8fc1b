"""All that one turn works with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from bot.dialogue.hearing import Hearing
from bot.dialogue.links import links_in
from bot.dialogue.live_orders import Asked
from bot.dialogue.memory import Draft, Memory, Question
from bot.dialogue.understanding import Understood
from bot.dialogue.wording import Reply, Voice
from workflow.desk.context import Customer
from workflow.desk.desk import Desk
from workflow.rate_limits import Limiter
from workflow.store.database import Tx

T = TypeVar("T")

SendLink = Callable[[Tx, str, str], None]
"""Takes a conversation's id and an e-mail address."""


@dataclass
class Scene:
    tx: Tx
    desk: Desk
    limiter: Limiter
    send_link: SendLink | None
    """None where the shop sends no e-mail."""
    voice: Voice
    conversation_id: str
    address: str | None
    """The visitor's network address, where it is known."""
    message_id: str
    hearing: Hearing
    memory: Memory
    relayed: bool = False
    """The channel can't be pushed to, so the customer has not seen news that came since their last message."""
    asked: Asked | None = None
    """None where the stored orders are all that there is to go by."""
    links: set[str] = field(default_factory=set)
    _read: dict[object, Any] = field(default_factory=dict)

    def read(self, query: Callable[[Tx, str], T], key: str) -> T:
        return self.once((query, key), lambda: query(self.tx, key))

    def once(self, question: object, look: Callable[[], T]) -> T:
        """Many steps of a turn ask the same things. The first answer serves until the turn has acted on something."""
        if question not in self._read or self.tx.changes.cases or self.tx.changes.handovers:
            self._read[question] = look()
        answer: T = self._read[question]
        return answer

    def read_afresh(self) -> None:
        """For after a write that touches no case or hand-over."""
        self._read.clear()

    @property
    def heard(self) -> Understood:
        return self.hearing.heard

    @property
    def customer(self) -> Customer:
        return Customer(self.conversation_id)

    def vouch_for(self, *texts: str | None) -> None:
        """For the shop's or staff's own words in a reply, whose links may be followed."""
        self.links |= links_in(*texts)

    def pressed(self, kind: str) -> str | None:
        """The value of the button that was pressed, if it is of this kind."""
        button, _, value = (self.hearing.button or "").partition(":")
        return value or button if button == kind else None

    def tell(self, key: str, *buttons: str, **values: Any) -> Reply:
        return self.offer(self.voice.say(key, **values), self.buttons(*buttons))

    def buttons(self, *names: str) -> dict[str, str]:
        return {self.voice.say(f"choice_{name}"): name for name in names}

    def offer(self, text: str, buttons: Mapping[str, str]) -> Reply:
        self.memory.offered |= buttons
        return Reply(text, list(buttons))

    def ask(self, draft: Draft, question: Question, text: str, buttons: Mapping[str, str] | None = None) -> Reply:
        draft.asked = question
        return self.offer(text, buttons or {})
