"""Lets a turn ask the shop's live system with no transaction open: the turn is undone, and played with the answer."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TypeVar

from workflow.orders.live import Answer, Live
from workflow.orders.source import OrderSource, SourceDown
from workflow.rate_limits import Budget, Limiter
from workflow.store.database import Database, Tx

T = TypeVar("T")

# A message can name an order and line up four more.
MAX_QUESTIONS = 5


@dataclass
class Asked:
    """What the source has said in this turn, by the id as typed. None where it gave no answer."""

    answers: dict[str, Answer | None] = field(default_factory=dict)


class MustAsk(Exception):
    def __init__(self, typed_id: str, admit: Callable[[], Awaitable[bool]]) -> None:
        super().__init__()
        self.typed_id = typed_id
        self.admit = admit
        """Counts the question. A count made inside the turn would be undone with it."""


async def write_asking(db: Database, source: OrderSource, work: Callable[[Tx, Asked | None], T]) -> T:
    """`work` is given None where there is no live source, and may raise `MustAsk` where there is."""
    if not isinstance(source, Live):
        return await db.write(work, None)
    asked = Asked()
    for _ in range(MAX_QUESTIONS):
        try:
            return await db.write(work, asked)
        except MustAsk as question:
            typed_id, admit = question.typed_id, question.admit
        try:
            asked.answers[typed_id] = await source.peek(typed_id) if await admit() else None
        except SourceDown:
            asked.answers[typed_id] = None
    return await db.write(work, asked)


def answer_about(tx: Tx, asked: Asked, typed_id: str, limiter: Limiter, budgets: list[Budget]) -> Answer | None:
    if typed_id not in asked.answers and len(asked.answers) < MAX_QUESTIONS and limiter.has_room(tx, *budgets):
        raise MustAsk(typed_id, lambda: limiter.admit(*budgets))
    return asked.answers.get(typed_id)
