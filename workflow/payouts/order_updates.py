"""What a case takes off its order at a provider that keeps the order too, and the job that sees to it.

The job is a row in the outbox, written with the change that calls for it, so no crash or outage can lose it.
"""

import asyncio
import logging
from collections.abc import Callable
from datetime import timedelta

from sqlalchemy import select

from policies.order import Order
from policies.paid import what_was_paid
from policies.verdict import ItemQuote
from workflow.case import cases, events, timeline
from workflow.case.cases import Case
from workflow.chores import Chore
from workflow.ledger import payouts
from workflow.ledger.payouts import Payout
from workflow.outbox import deliveries
from workflow.outbox.deliveries import Delivery, Kind
from workflow.payouts import outcome
from workflow.payouts.provider import Goods, OrderKeeper, Provider, Refused, Started, Unclear, Units
from workflow.store import orders, tables
from workflow.store.database import Database, Tx

log = logging.getLogger(__name__)

KIND: Kind = "order_update"
LOOK_EVERY_S = 1.0
TRY_TIMEOUT_S = 60
BATCH = 100
# The wait after each try but the last. The warehouse may ship meanwhile, so staff hear after the short ones.
SHORT_WAITS = tuple(timedelta(seconds=seconds) for seconds in (2, 4, 8, 16, 30))
WAITS = (*SHORT_WAITS, *(timedelta(minutes=minutes) for minutes in (1, 2, 5, 10, 15, 30, *[60] * 23)))

Answer = Started | Refused | Unclear | None


def to_go_with(tx: Tx, payout: Payout) -> Goods:
    """The goods come off once in all, and a call with no clear answer may be taking them off already."""
    goods = approved(tx, cases.get(tx, payout.case_id))
    if any(other.unclear for other in payouts.of_case(tx, payout.case_id)):
        return goods.model_copy(update={"units": [], "shipping_minor": 0, "value_minor": 0, "with_extras": False})
    return goods


def approved(tx: Tx, case: Case) -> Goods:
    quote, order = case.proposal, case.order
    approval = timeline.latest(tx, case.id, events.Approved)
    return Goods(
        case_id=case.id,
        order_id=order.id,
        currency=order.currency,
        key_prefix=payouts.key_prefix(tx, case.id),
        since=approval.at if approval else case.opened_at,
        units=[_units(item, item.cancellation) for item in quote.taken_items],
        shipping_minor=_before_tax(order, quote.shipping_minor),
        value_minor=sum(item.value_minor for item in quote.taken_items) + quote.shipping_minor + quote.extras_minor,
        with_extras=bool(quote.extras_minor),
        has_fee=any(item.fee_minor for item in quote.taken_items),
    )


def cancelled_unpaid(tx: Tx, case: Case, order: Order, items: list[ItemQuote]) -> Goods:
    return Goods(
        case_id=case.id,
        order_id=order.id,
        currency=order.currency,
        key_prefix=payouts.key_prefix(tx, case.id),
        since=case.opened_at,
        units=[_units(item, cancelled=True) for item in items],
        unpaid=True,
    )


def _units(item: ItemQuote, cancelled: bool) -> Units:
    return Units(line_id=item.line_id, title=item.title, quantity=item.quantity, cancelled=cancelled)


def _before_tax(order: Order, shipping_minor: int) -> int:
    paid = what_was_paid(order).shipping_minor
    return shipping_minor * order.minor(order.shipping) // paid if paid else 0


def after_payouts(tx: Tx, provider: Provider, case_id: str) -> None:
    """A cancellation can't be undone, so it waits until the approval can't lapse and no share is still to be paid."""
    if not isinstance(provider, OrderKeeper):
        return
    rows = payouts.of_case(tx, case_id)
    current = [payout for payout in rows if payout.current]
    if not current or any(payout.status not in ("pending", "succeeded") for payout in current):
        return
    goods = approved(tx, cases.get(tx, case_id))
    went_with_the_money = [payout.provider for payout in rows] == [provider.name]
    if goods.cancels or not went_with_the_money:
        add(tx, provider, goods)


def add(tx: Tx, provider: Provider, taken: Goods) -> None:
    """Once for a case."""
    update_id, table = f"order_{taken.case_id}", tables.deliveries
    wanted = isinstance(provider, OrderKeeper) and (taken.units or taken.shipping_minor)
    if wanted and not tx.sql.scalar(select(table.c.id).where(table.c.id == update_id)):
        deliveries.add(tx, update_id, KIND, {"goods": taken.model_dump(mode="json"), "provider": provider.name})


def chore(db: Database, provider: Provider, is_the_shops: Callable[[], bool]) -> Chore:
    """A process with another provider than the shop's would give up on each update."""

    async def take_a_turn() -> None:
        if is_the_shops():
            await update_what_is_due(db, provider)

    def is_due(tx: Tx) -> bool:
        return is_the_shops() and deliveries.first_due(tx, KIND) is not None

    return Chore("update_orders", lambda: keep_updating(db, provider), is_due, take_a_turn)


async def keep_updating(db: Database, provider: Provider) -> None:
    """Under any other provider no row is added, so this only sees off those that an earlier setting left."""
    while True:
        try:
            await update_what_is_due(db, provider)
            if not isinstance(provider, OrderKeeper) and not await db.read(deliveries.next_due_at, KIND):
                return
        except Exception:
            log.exception("Updating orders at the provider failed, and will be tried again")
        await asyncio.sleep(LOOK_EVERY_S)


async def update_what_is_due(db: Database, provider: Provider) -> None:
    for _ in range(BATCH):
        if not await db.read(deliveries.first_due, KIND) or not (update := await db.write(_take)):
            return
        await db.write(_record, update, await _try(provider, update))


def _take(tx: Tx) -> Delivery | None:
    """A try is counted before it is made, so even one that kills the process is made only so often."""
    if update := deliveries.first_due(tx, KIND):
        again_at = tx.now + WAITS[min(update.tries, len(WAITS) - 1)]
        deliveries.change(tx, update.id, tries=update.tries + 1, next_try_at=again_at)
    return update


async def _try(provider: Provider, update: Delivery) -> Answer:
    if not isinstance(provider, OrderKeeper) or provider.name != update.body["provider"]:
        return Refused(f"REFUNDBOT_PAYOUTS is now '{provider.name}'.")
    if update.tries > len(WAITS):
        return Unclear(update.detail or "No try was finished.")
    try:
        async with asyncio.timeout(TRY_TIMEOUT_S):
            return await provider.update_order(Goods.model_validate(update.body["goods"]), update.body.get("job"))
    except TimeoutError:
        return Unclear("The provider did not answer in time.")
    except Exception:
        log.exception("Updating an order at the provider failed")
        return Unclear("The provider's answer could not be used. The server's log has the details.")


def _record(tx: Tx, update: Delivery, answer: Answer) -> None:
    if not deliveries.is_at_try(tx, update.id, update.tries + 1):
        return
    taken, where = Goods.model_validate(update.body["goods"]), update.body["provider"].capitalize()
    orders.get(tx, taken.order_id, lock=True)
    case = cases.get(tx, taken.case_id)
    if answer is None:
        deliveries.end(tx, update.id, "sent")
        passed_on = events.CancellationPassedOn() if taken.cancels else events.RefundedItemsPassedOn()
        timeline.add(tx, cases.change(tx, case), passed_on)
        return
    if isinstance(answer, Started):
        deliveries.change(tx, update.id, body=update.body | {"job": answer.job})
        answer = Unclear(f"{where} is still working on it.")
    if taken.cancels:
        undone, by_hand = f"The cancellation is not complete in {where}.", "Finish it there by hand, with no refund."
    else:
        undone, by_hand = f"The refunded items are not noted in {where}.", "Note them there by hand, with no refund."
    if isinstance(answer, Refused) or update.tries >= len(WAITS):
        deliveries.end(tx, update.id, "refused" if isinstance(answer, Refused) else "gave_up", answer.why)
        outcome.raise_alarm(tx, case, f"{undone} {answer.why} {by_hand}")
        return
    deliveries.change(tx, update.id, detail=answer.why)
    if taken.cancels and update.tries >= len(SHORT_WAITS):
        outcome.raise_alarm(tx, case, f"{undone} The desk keeps trying for a day. See that it doesn't ship meanwhile.")
