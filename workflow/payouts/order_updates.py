"""What a case takes off its order at a provider that keeps the order too, and the job that sees to it.

The job is a row in the outbox, written with the change that calls for it, so no crash or outage can lose it.
"""

import asyncio
import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta

from policies.balance import BONUS, what_was_paid
from policies.order import Order
from policies.verdict import ItemQuote
from workflow.case import cases, events, return_job, timeline
from workflow.case.cases import Case
from workflow.case.story import to_come_back
from workflow.ledger import payouts
from workflow.ledger.payouts import Payout
from workflow.outbox import deliveries
from workflow.outbox.deliveries import Delivery, Sender
from workflow.outbox.engine import Failure, Trouble
from workflow.payouts import outcome
from workflow.payouts.provider import Goods, OrderKeeper, Provider, Refused, Started, Units
from workflow.store.database import Tx

log = logging.getLogger(__name__)

KIND = "order_update"
TRY_TIMEOUT_S = 60
# The wait after each try but the last. The warehouse may ship meanwhile, so staff hear after the short ones.
SHORT_WAITS = tuple(timedelta(seconds=seconds) for seconds in (2, 4, 8, 16, 30))
WAITS = (*SHORT_WAITS, *(timedelta(minutes=minutes) for minutes in (1, 2, 5, 10, 15, 30, *[60] * 23)))


def to_go_with(tx: Tx, payout: Payout) -> Goods:
    """The goods come off once in all, and a call with no clear answer may be taking them off already."""
    goods = approved(tx, cases.get(tx, payout.case_id))
    others = [other for other in payouts.of_case(tx, payout.case_id) if other.payment_index != BONUS]
    if payout.payment_index == BONUS or any(other.unclear for other in others):
        return goods.model_copy(update={"units": [], "shipping_minor": 0, "value_minor": 0, "with_extras": False})
    return goods


def approved(tx: Tx, case: Case) -> Goods:
    """The units of an exchange stay on the order: the customer has other goods for them, and no refund."""
    quote, order = case.proposal, case.order
    items = [] if quote.exchange else quote.taken_items
    approvals = timeline.of_kind(tx, case.id, events.Approved)
    asked_for = {line_id for event in approvals if event.data.quote for line_id in to_come_back(event.data.quote)}
    returning = asked_for if asked_for and Delivery.find(tx, return_job.id_of(case.id)) else set()
    return Goods(
        case_id=case.id,
        order_id=order.id,
        currency=order.currency,
        key_prefix=payouts.key_prefix(tx, case.id),
        since=approvals[-1].at if approvals else case.opened_at,
        units=[_units(item, item.cancellation, item.line_id in returning) for item in items],
        shipping_minor=_before_tax(order, quote.shipping_minor),
        value_minor=sum(item.value_minor for item in items) + quote.shipping_minor + quote.extras_minor,
        with_extras=bool(quote.extras_minor),
        has_fee=any(item.fee_minor for item in items) or bool(items and quote.label_fee_minor),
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


def _units(item: ItemQuote, cancelled: bool, on_a_return: bool = False) -> Units:
    return Units(
        line_id=item.line_id, title=item.title, quantity=item.quantity, cancelled=cancelled, on_a_return=on_a_return
    )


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
    went_with_the_money = [payout.provider for payout in rows if payout.payment_index != BONUS] == [provider.name]
    if goods.cancels or not went_with_the_money:
        add(tx, provider, goods)


def add(tx: Tx, provider: Provider, taken: Goods) -> None:
    """Once for a case. Never for a gift, since the buyer would see it on their order."""
    update_id = f"order_{taken.case_id}"
    wanted = isinstance(provider, OrderKeeper) and (taken.units or taken.shipping_minor)
    if wanted and not (Delivery.find(tx, update_id) or cases.get(tx, taken.case_id).request.gift):
        deliveries.add(tx, update_id, KIND, {"goods": taken.model_dump(mode="json"), "provider": provider.name})


@dataclass(frozen=True)
class _Working(Trouble):
    job: str = ""


@dataclass
class OrderUpdater(Sender):
    kind = KIND
    job = "update_orders"
    back_off = WAITS
    # A row is what keeps a case's update from being made twice.
    kept_for = None
    pauses_after_trouble = False
    unfinished = "No try was finished."

    provider: Provider
    titles: Mapping[str, str]
    """Every vendor's, by name, since an update may be for the provider that the shop had before."""
    is_the_shops: Callable[[], bool] = lambda: True

    def is_due(self, tx: Tx) -> bool:
        """A process with another provider than the shop's would give up on each update."""
        return self.is_the_shops() and super().is_due(tx)

    async def send(self, update: Delivery) -> Trouble | None:
        provider, goods = self.provider, Goods.model_validate(update.body["goods"])
        if not isinstance(provider, OrderKeeper) or provider.name != update.body["provider"]:
            return Trouble(f"REFUNDBOT_PAYOUTS is now '{provider.name}'.", final=True)
        try:
            async with asyncio.timeout(TRY_TIMEOUT_S):
                answer = await provider.update_order(goods, update.body.get("job"))
        except TimeoutError:
            return Trouble("The provider did not answer in time.")
        except Exception:
            log.exception("Updating an order at the provider failed")
            return Trouble("The provider's answer could not be used. The server's log has the details.")
        if isinstance(answer, Started):
            return _Working(f"{self.titles[provider.name]} is still working on it.", job=answer.job)
        return None if answer is None else Trouble(answer.why, final=isinstance(answer, Refused))

    def sent(self, tx: Tx, update: Delivery) -> None:
        goods, case = _about(tx, update)
        passed_on = events.CancellationPassedOn() if goods.cancels else events.RefundedItemsPassedOn()
        timeline.add(tx, cases.change(tx, case), passed_on)

    def failed(self, tx: Tx, update: Delivery, trouble: Trouble, ending: Failure | None) -> None:
        if isinstance(trouble, _Working):
            update.change(tx, {"body": update.body | {"job": trouble.job}})
        (goods, case), name = _about(tx, update), update.body["provider"]
        where = self.titles.get(name, name)
        undone = "The cancellation is not complete" if goods.cancels else "The refunded items are not noted"
        if ending:
            by_hand = f"{'Finish it' if goods.cancels else 'Note them'} there by hand, with no refund."
            outcome.raise_alarm(tx, case, f"{undone} in {where}. {trouble.why} {by_hand}")
        elif goods.cancels and update.tries > len(SHORT_WAITS):
            advice = "The desk keeps trying for a day. See that it doesn't ship meanwhile."
            outcome.raise_alarm(tx, case, f"{undone} in {where}. {advice}")


def _about(tx: Tx, update: Delivery) -> tuple[Goods, Case]:
    goods = Goods.model_validate(update.body["goods"])
    return goods, cases.get(tx, goods.case_id)
