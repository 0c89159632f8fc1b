"""What a case takes off its order, for a provider that keeps the order as well as the money."""

from datetime import datetime

from pydantic import BaseModel

from policies.order import Order
from policies.paid import what_was_paid
from policies.verdict import ItemQuote
from workflow.case import cases, events
from workflow.case.cases import Case
from workflow.ledger import payouts
from workflow.ledger.payouts import Payout
from workflow.store.database import Tx


class Units(BaseModel, frozen=True):
    line_id: str
    title: str
    quantity: int
    cancelled: bool
    """They have not shipped, and now must not."""


class Goods(BaseModel, frozen=True):
    """The outbox stores these, so fields are only ever added, with defaults."""

    case_id: str
    order_id: str
    currency: str
    key_prefix: str
    since: datetime
    """What staff have taken off these lines by hand since then is taken to be for this case."""
    units: list[Units]
    shipping_minor: int = 0
    """Without any tax that was added to it."""
    value_minor: int = 0
    """What was paid for the units, the shipping and any extras."""
    has_fee: bool = False
    unpaid: bool = False
    with_extras: bool = False
    """The duties and the tip go back too."""

    @property
    def cancels(self) -> bool:
        return any(units.cancelled for units in self.units)


def to_go_with(tx: Tx, payout: Payout) -> Goods:
    """The goods come off once in all, and a call with no clear answer may be taking them off already."""
    goods = approved(tx, cases.get(tx, payout.case_id))
    if any(other.unclear for other in payouts.of_case(tx, payout.case_id)):
        return goods.model_copy(update={"units": [], "shipping_minor": 0, "value_minor": 0, "with_extras": False})
    return goods


def approved(tx: Tx, case: Case) -> Goods:
    quote, order = case.proposal, case.order
    approval = events.latest(tx, case.id, "approve")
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
