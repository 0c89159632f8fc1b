"""Lets a turn wait for a model or the shop's live system with no transaction open.

The turn is undone, the question is put, and the turn is played again with the answer.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from policies.order import Order
from workflow.orders.live import Answer, Live
from workflow.orders.source import OrderSource, SourceDown
from workflow.rate_limits import Budget, Limiter
from workflow.store.database import Database, Subject, Tx
from workflow.store.locks import SHOP

T = TypeVar("T")

# A message can name an order and line up four more.
MAX_ORDERS_ASKED = 5
MAX_QUESTIONS = 20


class _MustAsk(Exception):
    def __init__(self, key: Hashable, ask: Callable[[], Awaitable[object]]) -> None:
        super().__init__()
        self.key, self.ask = key, ask


@dataclass
class Asked:
    """The answers that this turn has had so far."""

    source: OrderSource
    _answers: dict[tuple[str, Hashable], Any] = field(default_factory=dict)

    def once(self, whom: str, about: Hashable, ask: Callable[[], Awaitable[T]]) -> T:
        if (whom, about) not in self._answers:
            raise _MustAsk((whom, about), ask)
        answer: T = self._answers[whom, about]
        return answer

    def has_found(self, finding: str) -> bool:
        return ("finding", finding) in self._answers

    def start_again(self, finding: str) -> None:
        """Undoes the turn, which is then played knowing this."""
        self.once("finding", finding, partial(asyncio.sleep, 0))

    def orders_of(self, email: str, limiter: Limiter, budgets: list[Budget]) -> bool:
        """Brings an address's orders up to date. False where the live source gave no answer, or may not be asked."""

        async def ask() -> bool:
            with suppress(SourceDown):
                if await limiter.admit(*budgets):
                    await self.source.refresh_address(email)
                    return True
            return False

        return not isinstance(self.source, Live) or self.once("address", email, ask)

    def order(self, tx: Tx, typed_id: str, limiter: Limiter, budgets: list[Budget]) -> Answer | None:
        """None where the live source gave no answer, or may not be asked again."""

        async def ask() -> Answer | None:
            # A count made inside the turn would be undone with it.
            try:
                return (
                    await source.peek(typed_id) if isinstance(source, Live) and await limiter.admit(*budgets) else None
                )
            except SourceDown:
                return None

        source, so_far = self.source, [about for whom, about in self._answers if whom == "source"]
        may_ask = typed_id in so_far or (len(so_far) < MAX_ORDERS_ASKED and limiter.has_room(tx, *budgets))
        return self.once("source", typed_id, ask) if may_ask else None

    def stock(self, order: Order) -> None:
        """Brings its products' variants up to date. If that fails, the last count will do: an approval asks again."""

        async def ask(source: Live) -> None:
            with suppress(SourceDown):
                await source.refresh_stock_of(order)

        if isinstance(source := self.source, Live) and source.knows_stock:
            self.once("stock", order.id, lambda: ask(source))


async def write_asking(db: Database, source: OrderSource, work: Callable[[Tx, Asked], T], subject: Subject = SHOP) -> T:
    answers: dict[Any, Any] = {}
    for _ in range(MAX_QUESTIONS):
        try:
            return await db.write_on(subject, work, Asked(source, answers))
        except _MustAsk as question:
            key, ask = question.key, question.ask
        answers[key] = await ask()
    raise RuntimeError("A turn kept on asking new questions.")
