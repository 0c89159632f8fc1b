"""Keeps the stored copy of an order in step with the shop's live system."""

import asyncio
import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from opentelemetry.trace import SpanKind

from policies.balance import Elsewhere
from policies.fields import with_zone
from policies.order import Order
from telemetry import names
from telemetry.spans import span
from workflow.case import cases, customer_history
from workflow.orders import merging
from workflow.orders.identity import with_known_ids
from workflow.orders.merging import Trust
from workflow.orders.own_refunds import Ours, Recorded
from workflow.orders.source import Bookkeeper, Fetcher, Found, MayLackSearch, Mention, Searcher, SourceDown, Stockist
from workflow.store import orders, products, shop
from workflow.store.database import Database, Tx
from workflow.store.orders import Check, OrderRow

log = logging.getLogger(__name__)

# Brief, because someone is waiting. A longer outage is for staff.
RETRY_WAITS_S = (0.25, 0.75)
"""Waits between tries at a live source."""
NO_RETRY_AFTER_S = 6
# A backstop above the fetchers' own time-outs. It includes the wait for a turn.
TIMEOUT_S = 30
"""The whole wait for an order."""
# Visitors have turns of their own, so that a crowd of them can't hold up a payout.
AT_ONCE = 8
MAX_ID_LENGTH = 200
MAX_ADDRESS_LENGTH = 254
# With all the orders that it fetches. A new case waits for it, so it gets less time than the case's own order.
SEARCH_TIMEOUT_S = 20
"""The whole wait for a customer's orders."""
# Few, since a platform counts these calls against the same allowance as payouts.
SEARCH_CALLS_AT_ONCE = 3
# The source's clock dates a change, and ours the copy.
CLOCKS_MAY_DIFFER = timedelta(minutes=10)
# After that long with no search that worked, a source is taken to have given searching up.
KNOWN_TO_SEARCH_FOR = timedelta(days=7)


@dataclass(frozen=True)
class Answer:
    order_id: str
    """The stored order's, if there was one. Otherwise as the source spells it, or as it was typed."""
    asked_at: datetime
    order: Order | None
    """None if the source has no such order."""
    trust: Trust = "answer"
    typed_id: str | None = None
    """What the source was asked for, which may be another number than the order's own."""


class Live:
    def __init__(self, db: Database, fetcher: Fetcher) -> None:
        self._db = db
        self._fetcher = fetcher
        self._desks_turns, self._visitors_turns = asyncio.Semaphore(AT_ONCE), asyncio.Semaphore(AT_ONCE)
        self._searches_turns = asyncio.Semaphore(AT_ONCE)

    async def refresh_stock(self, order_id: str) -> None:
        if self.knows_stock:
            await self.refresh_stock_of((await self._db.read(orders.get, order_id)).order)

    @property
    def knows_stock(self) -> bool:
        return isinstance(self._fetcher, Stockist)

    async def refresh_stock_of(self, order: Order) -> None:
        """Also for an order that is not stored yet."""
        assert isinstance(self._fetcher, Stockist)
        asked_at = self._db.clock()
        with _as_source_down("A call for the shop's products failed"):
            async with asyncio.timeout(TIMEOUT_S), self._desks_turns:
                variants = await self._fetcher.variants(order)
        if variants:
            await self._db.write_on(None, products.save_families, variants, asked_at)

    async def refresh_address(self, email: str) -> None:
        email = email.strip()
        if not (isinstance(self._fetcher, Searcher) and _may_be_an_address(email)):
            return
        asked_at = self._db.clock()
        with _as_source_down("A search of the shop's orders failed"):
            async with asyncio.timeout(SEARCH_TIMEOUT_S):
                if (found := await self._search(self._fetcher, email)) is None:
                    return
                theirs = [each for each in found.orders if (each.email or "").strip().casefold() == email.casefold()]
                theirs.sort(key=_placed_at, reverse=True)
                latest, left_out = theirs[: customer_history.MOST_FETCHED], theirs[customer_history.MOST_FETCHED :]
                due = await self._db.read(_out_of_date, latest)
                if found.is_all and not left_out:
                    due += await self._db.read(_no_longer_listed, email, latest)
                await self._keep_all(due, asked_at)
        year_ago = asked_at - customer_history.LOOK_BACK
        too_many = bool(left_out) and _placed_at(left_out[0]) >= year_ago
        has_the_year = not too_many and (found.is_all or bool(left_out))
        await self._db.write_on(None, _record_search, email, asked_at, has_the_year, too_many)

    async def _search(self, searcher: Searcher, email: str) -> Found | None:
        try:
            async with self._searches_turns:
                with span(
                    names.SEARCH_ORDERS_SPAN, {}, kind=SpanKind.CLIENT, expected={MayLackSearch: names.NO_SEARCH}
                ):
                    return await searcher.search(email)
        except MayLackSearch:
            if await self._db.read(_is_known_to_search):
                raise
            return None

    async def _keep_all(self, due: Sequence[Order | str], asked_at: datetime) -> None:
        """One order that can't be read doesn't keep the others out."""
        share = asyncio.Semaphore(SEARCH_CALLS_AT_ONCE)

        async def keep(order: Order | str) -> None:
            async with share:
                if isinstance(order, str):
                    answer = await self._ask(order, self._searches_turns)
                else:
                    own_id = await self._db.read(merging.stored_id, order) or order.id
                    answer = Answer(own_id, asked_at, order.model_copy(update={"id": own_id}))
                await self._db.write_on(orders.lock(answer.order_id), keep_answer, answer)

        for outcome in await asyncio.gather(*map(keep, due), return_exceptions=True):
            if outcome:
                raise outcome

    async def refresh(self, order_id: str) -> bool:
        answer = await self._ask(order_id, self._desks_turns)
        return await self._db.write_on(orders.lock(answer.order_id), keep_answer, answer)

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
        trust: Trust = "books" if isinstance(self._fetcher, Bookkeeper) else "answer"
        return Answer(order.id if order else order_id, asked_at, order, trust)

    async def _fetch(self, order_id: str) -> Order | None:
        try:
            if isinstance(self._fetcher, Bookkeeper):
                return await self._fetcher.fetch_knowing(order_id, await self._db.read(Recorded.on, order_id))
            return await self._fetcher.fetch(order_id)
        except SourceDown:
            raise
        except Exception:
            log.exception("A call to the order source failed")
            raise SourceDown("The order source's answer could not be used. The server's log has the details.") from None


@contextmanager
def _as_source_down(what_failed: str) -> Iterator[None]:
    try:
        yield
    except TimeoutError:
        raise SourceDown("The shop's system did not answer in time.") from None
    except SourceDown:
        raise
    except Exception:
        log.exception(what_failed)
        raise SourceDown("The shop's answer could not be used. The server's log has the details.") from None


def _may_be_an_address(text: str) -> bool:
    return len(text) <= MAX_ADDRESS_LENGTH and text.isprintable() and "@" in text[1:-1]


def _placed_at(order: Order | Mention) -> datetime:
    return with_zone(order.placed_at, "UTC")


def _out_of_date(tx: Tx, found: Sequence[Order | Mention]) -> list[Order | str]:
    """An order that hasn't changed since its copy was made isn't fetched, so a search that ran out of time goes on."""

    def is_fresh(mention: Mention) -> bool:
        last = orders.last_check(tx, _stored_id(tx, mention.id) or mention.id)
        return last is not None and last.found and mention.changed_at + CLOCKS_MAY_DIFFER < last.asked_at <= tx.now

    return [
        each if isinstance(each, Order) else each.id for each in found if isinstance(each, Order) or not is_fresh(each)
    ]


def _no_longer_listed(tx: Tx, email: str, found: Sequence[Order | Mention]) -> list[str]:
    """The shop may have corrected such an order's address, and the old one must not open it any more."""
    listed = {_stored_id(tx, each.id) for each in found}
    stored = orders.latest_of_address(tx, email, customer_history.MOST_FETCHED)
    checks = {order_id: orders.last_check(tx, order_id) for order_id in stored if order_id not in listed}
    return [order_id for order_id, last in checks.items() if last and last.found]


def _is_known_to_search(tx: Tx) -> bool:
    last = shop.setting(tx, "last_search")
    return last is not None and tx.now - datetime.fromisoformat(last) < KNOWN_TO_SEARCH_FOR


def _record_search(tx: Tx, email: str, asked_at: datetime, has_the_year: bool, too_many: bool) -> None:
    shop.keep(tx, "last_search", asked_at.isoformat())
    if has_the_year or too_many:
        customer_history.note_search(tx, email, customer_history.Search(asked_at, too_many))


def _stored_id(tx: Tx, typed_id: str) -> str | None:
    found = orders.named(tx, typed_id)
    return found[0].id if len(found) == 1 or (found and found[0].id == typed_id) else None


def keep_answer(tx: Tx, answer: Answer) -> bool:
    """Returns whether the source has the order, going by the answer to the latest question."""
    is_stored = bool(orders.rows(tx, [answer.order_id]))
    if not is_stored and answer.order is None:
        return False
    last = orders.last_check(tx, answer.order_id) or Check(answer.order_id, answer.asked_at, found=True)
    # A time still to come means that the clock was set back, which must not freeze the copy.
    if answer.asked_at < last.asked_at <= tx.now + CLOCKS_MAY_DIFFER:
        return last.found
    check = replace(last, asked_at=answer.asked_at, found=answer.order is not None)
    orders.record_check(tx, _merge(tx, answer.order, check, answer.trust) if answer.order else check)
    if answer.order and answer.typed_id:
        orders.note_alias(tx, answer.order_id, answer.typed_id)
    return check.found


def _merge(tx: Tx, reported: Order, check: Check, trust: Trust) -> Check:
    """The source shows a refund of ours before we know that it succeeded, and it then counts as made elsewhere.

    An import leaves that for `--correct`. Here it is worked out again from each later answer.
    """
    row = orders.rows(tx, [reported.id]).get(reported.id)
    if row is None:
        merging.merge(tx, reported, trust)
        return check
    stored, elsewhere = Order.model_validate_json(row.body), Elsewhere.model_validate_json(row.elsewhere)
    known = merging.without_what_was_undone(stored, reported)
    if "disputed" in reported.model_fields_set and not (reported.disputed or elsewhere.dispute_at_provider):
        known = known.model_copy(update={"disputed": False})
    older = trust != "books" and merging.is_older(reported, known)
    if known != stored and not older:
        row = OrderRow.of(known, elsewhere, row.flag)._replace(elsewhere=row.elsewhere)
        orders.replace_rows(tx, [row])
    if check.elsewhere_before and row.elsewhere == check.elsewhere_after and not older:
        row = row._replace(elsewhere=check.elsewhere_before)
        orders.replace_rows(tx, [row])
    merging.merge(tx, reported, trust)
    merged = orders.rows(tx, [reported.id])[reported.id]
    if older and not merged.flag and merging.changes_money(with_known_ids(reported, known, []), known):
        # An old export is harmless, but this is what the shop says today, so no approval may pass over it.
        orders.replace_rows(tx, [merged._replace(flag="gone_back")])
    if older:
        return check
    if _may_be_ours(tx, reported.id, _amount(merged.elsewhere) - _amount(row.elsewhere)):
        return replace(check, elsewhere_before=row.elsewhere, elsewhere_after=merged.elsewhere)
    return replace(check, elsewhere_before=None, elsewhere_after=None)


def _amount(elsewhere: str) -> int:
    return Elsewhere.model_validate_json(elsewhere).amount_minor


def _may_be_ours(tx: Tx, order_id: str, rise_minor: int) -> bool:
    claimed = {case.id for case in cases.of_order(tx, order_id) if case.claimed_by}
    return any(
        (payout.status == "pending" or payout.unclear or payout.case_id in claimed)
        and payout.amount_minor <= rise_minor
        for payout in Ours.on(tx, order_id).on_the_order
    )
