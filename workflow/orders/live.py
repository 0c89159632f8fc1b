"""Keeps the stored copy of an order in step with the shop's live system."""

import asyncio
import logging
import time
from dataclasses import replace

from opentelemetry.trace import SpanKind

from policies.order import Order
from telemetry import names
from telemetry.spans import span
from workflow.orders import answers, merging
from workflow.orders.answers import Answer
from workflow.orders.recognising import Recognising, Recorded
from workflow.orders.source import Bookkeeper, Fetcher, SourceDown
from workflow.store import orders
from workflow.store.database import Database, Tx

log = logging.getLogger(__name__)

# Brief, because someone is waiting. A longer outage is for staff.
RETRY_WAITS_S = (0.25, 0.75)
NO_RETRY_AFTER_S = 6
# A backstop above the fetchers' own time-outs. It includes the wait for a turn.
TIMEOUT_S = 30
# Visitors have turns of their own, so that a crowd of them can't hold up a payout.
AT_ONCE = 8
MAX_ID_LENGTH = 200


class Live:
    def __init__(self, db: Database, fetcher: Fetcher) -> None:
        self._db = db
        self._fetcher = fetcher
        self._desks_turns, self._visitors_turns = asyncio.Semaphore(AT_ONCE), asyncio.Semaphore(AT_ONCE)

    async def refresh(self, order_id: str) -> bool:
        return await self._db.write(answers.keep, await self._ask(order_id, self._desks_turns))

    async def peek(self, order_id: str) -> Answer:
        """For a visitor, who has yet to show that the order is theirs. Stores nothing."""
        return await self._ask(order_id, self._visitors_turns)

    async def _ask(self, typed_id: str, turns: asyncio.Semaphore) -> Answer:
        stored_id = await self._db.read(_stored_id, typed_id)
        order_id = stored_id or typed_id.strip()
        if not (orders.lookup_key(order_id) and len(order_id) <= MAX_ID_LENGTH):
            return Answer(order_id, self._db.clock(), None)
        try:
            async with asyncio.timeout(TIMEOUT_S), turns:
                answer = await self._with_retries(order_id)
                # An import may have lost the zeros or the dashes that the source goes by.
                for number in await self._db.read(orders.other_numbers, order_id) if not answer.order else ():
                    if (found := await self._with_retries(number)).order:
                        answer = found
                        break
        except (SourceDown, TimeoutError) as error:
            why = str(error) or "The order source did not answer in time."
            log.warning("An order could not be checked. %s", why)
            raise SourceDown(why) from None
        if answer.order is None or stored_id == answer.order_id:
            return answer
        known_as = await self._db.read(merging.stored_id, answer.order)
        if stored_id and known_as not in (None, stored_id):
            raise SourceDown(f"The order source answered with another order: {answer.order_id}, not {stored_id}.")
        # A second row for #1001, spelt 1001, would have a ledger of its own and could be refunded again.
        own_id = stored_id or known_as or answer.order_id
        return replace(
            answer,
            order_id=own_id,
            order=answer.order.model_copy(update={"id": own_id}),
            typed_id=None if stored_id else order_id,
        )

    async def _with_retries(self, order_id: str) -> Answer:
        began = time.monotonic()
        for number, wait_s in enumerate(RETRY_WAITS_S, 1):
            try:
                return await self._try(order_id, number)
            except SourceDown:
                if time.monotonic() - began > NO_RETRY_AFTER_S:
                    raise
            await asyncio.sleep(wait_s)
        return await self._try(order_id, len(RETRY_WAITS_S) + 1)

    async def _try(self, order_id: str, number: int) -> Answer:
        asked_at = self._db.clock()
        with span(names.FETCH_ORDER_SPAN, {names.TRY: number}, kind=SpanKind.CLIENT) as current:
            order = await self._fetch(order_id)
            current.set_attribute(names.ORDER_FOUND, order is not None)
        has_the_books = isinstance(self._fetcher, Bookkeeper) and self._fetcher.keeps_the_books
        return Answer(order.id if order else order_id, asked_at, order, "books" if has_the_books else "answer")

    async def _fetch(self, order_id: str) -> Order | None:
        try:
            if isinstance(self._fetcher, Recognising):
                return await self._fetcher.fetch_knowing(order_id, await self._db.read(Recorded.on, order_id))
            return await self._fetcher.fetch(order_id)
        except SourceDown:
            raise
        except Exception:
            log.exception("A call to the order source failed")
            raise SourceDown("The order source's answer could not be used. The server's log has the details.") from None


def _stored_id(tx: Tx, typed_id: str) -> str | None:
    found = orders.named(tx, typed_id)
    return found[0].id if len(found) == 1 or (found and found[0].id == typed_id) else None
