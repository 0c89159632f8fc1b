"""A dispute stops refunds until it is won. No payout is tried meanwhile, so the desk has to ask how it ended."""

import asyncio
import logging
from datetime import timedelta

from sqlalchemy import Text, func, select

from workflow.case import cases, events, timeline
from workflow.chores import Chore, periodic
from workflow.orders.source import OrderSource, why_unchecked
from workflow.payouts.provider import Provider, Statement
from workflow.store import orders, tables
from workflow.store.database import Database, Tx

log = logging.getLogger(__name__)

LOOK_EVERY = timedelta(hours=1)
"""How often a dispute is checked."""
# Banks decide within about three months. A new case on the order asks at any age.
WATCHED_FOR = timedelta(days=180)
MOST_WATCHED = 200
TIMEOUT_S = 20
DISPUTE_IS_OVER = "The payment's dispute is over, so the case was assessed again."


async def ask_how_it_ended(db: Database, provider: Provider, order_id: str) -> None:
    """With no answer, the dispute goes on counting."""
    order = (await db.read(orders.get, order_id)).order
    if not order.disputed:
        return
    try:
        async with asyncio.timeout(TIMEOUT_S):
            statement = await provider.look_up(order)
    except Exception:
        log.exception("The payout provider could not be asked about a dispute")
        return
    if isinstance(statement, Statement) and not statement.disputed:
        await db.write_on(orders.lock(order_id), _end, order_id, statement)


def _end(tx: Tx, order_id: str, statement: Statement) -> None:
    stored = orders.get(tx, order_id)
    # A provider that has never seen the dispute can't speak for it.
    if statement.dispute_is_over or stored.elsewhere.dispute_at_provider:
        elsewhere = stored.elsewhere.model_copy(update={"dispute_at_provider": False})
        orders.replace(tx, stored.order.model_copy(update={"disputed": False}), elsewhere, stored.flag)


async def look_again(db: Database, provider: Provider, source: OrderSource) -> None:
    for order_id in await db.read(_watched):
        await why_unchecked(source, order_id)
        await ask_how_it_ended(db, provider, order_id)
        await db.write_on(orders.lock(order_id), _assess_again, order_id)


def _watched(tx: Tx) -> list[str]:
    case, order = tables.cases.c, tables.orders.c
    disputed = select(order.id).where(order.id == case.order_id, order.body.contains('"disputed":true')).exists()
    waits = (case.status == "needs_review") & (case.verdict == "needs_info")
    query = select(case.order_id).where(case.opened_at > tx.now - WATCHED_FOR, disputed)
    held_up = select(case.order_id).where(waits, case.quote.cast(Text).contains('"dispute"'))
    latest = query.group_by(case.order_id).order_by(func.max(case.number).desc())
    return list(dict.fromkeys(each for part in (held_up, latest) for each in tx.sql.scalars(part.limit(MOST_WATCHED))))


def _assess_again(tx: Tx, order_id: str) -> None:
    if orders.get(tx, order_id).order.disputed:
        return
    for case in cases.of_order(tx, order_id):
        if case.status == "needs_review" and "dispute" in case.proposal.missing:
            timeline.add(tx, cases.move(tx, case, "edit", "working", warning=DISPUTE_IS_OVER), events.ProposalChanged())


def chore(db: Database, provider: Provider, source: OrderSource) -> Chore:
    return periodic(db, "disputes", "last_disputes", LOOK_EVERY, lambda: look_again(db, provider, source))
