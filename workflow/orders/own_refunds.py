"""Tells this desk's own refunds, in a shop's report of an order, from those that were made elsewhere."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from decimal import Decimal

from policies.balance import BONUS, Elsewhere
from policies.order import ZERO, Order
from workflow.case import cases
from workflow.case.events import Paid
from workflow.case.status import CLOSED
from workflow.ledger import ledger, payouts, restores
from workflow.ledger.payouts import Payout, PayoutStatus
from workflow.store.database import Tx


@dataclass(frozen=True, eq=False)
class Own:
    """A refund of this desk's."""

    case_id: str
    key: str | None
    reference: str | None
    payment_index: int
    amount_minor: int
    status: PayoutStatus = "succeeded"
    unclear: bool = False

    @classmethod
    def of(cls, payout: Payout) -> "Own":
        return cls(*(getattr(payout, one.name) for one in fields(cls)))

    @classmethod
    def lost(cls, case_id: str, paid: Paid) -> "Own":
        return cls(case_id, paid.key, paid.reference, paid.payment_index or 0, paid.amount_minor)


@dataclass(frozen=True)
class Ours:
    """What this desk has paid or reserved on an order."""

    payouts: list[Own] = field(default_factory=list)
    units_by_case: dict[str, dict[str, int]] = field(default_factory=dict)
    refunded_cases: set[str] = field(default_factory=set)
    shipping_by_case: dict[str, int] = field(default_factory=dict)
    has_cases: bool = False
    gift_cases: set[str] = field(default_factory=set)
    """Nothing of these is written to the shop's order, so they explain none of its figures."""

    @classmethod
    def on(cls, tx: Tx, order_id: str) -> "Ours":
        counted = [Own.of(payout) for payout in payouts.of_order(tx, order_id) if payout.counts]
        every = cases.of_order(tx, order_id)
        refunded = {case.id for case in every if case.status == "refunded"}
        units, shipping = ledger.units_by_case(tx, order_id), ledger.shipping_by_case(tx, order_id)
        for case in every:
            # What a restore lost is in the shop's report before staff have recorded it again.
            if case.status not in CLOSED and (lost := restores.unrecorded(tx, case.id)):
                keys = {paid.key for paid in lost}
                counted = [own for own in counted if own.key not in keys or own.status == "succeeded"]
                counted += [Own.lost(case.id, paid) for paid in lost]
                refunded.add(case.id)
                units.setdefault(case.id, {item.line_id: item.quantity for item in case.request.items})
                shipping.setdefault(case.id, case.quote.shipping_minor if case.quote else 0)
        gifts = {case.id for case in every if case.request.gift}
        return cls(counted, units, refunded - gifts, shipping, bool(every), gifts)

    @property
    def on_the_order(self) -> list[Own]:
        return [payout for payout in self.payouts if payout.case_id not in self.gift_cases]

    def units_in(self, listed: set[Own]) -> Counter[str]:
        """Our units that a report may include, given the payouts that it lists by reference."""
        units: Counter[str] = Counter()
        for case_id in self.refunded_cases | {payout.case_id for payout in listed}:
            units.update(self.units_by_case.get(case_id, {}))
        return units

    def shipping_in(self, listed: set[Own]) -> int:
        case_ids = self.refunded_cases | {payout.case_id for payout in listed}
        return sum(self.shipping_by_case.get(case_id, 0) for case_id in case_ids)

    @property
    def holds_anything(self) -> bool:
        return bool(self.payouts or self.units_by_case)

    @property
    def in_flight(self) -> bool:
        return any(payout.status == "pending" or payout.unclear for payout in self.on_the_order)


def refunded_elsewhere(order: Order, before: Elsewhere, ours: Ours) -> Elsewhere:
    """The shop's figures may include our own payouts, and an old export may lack refunds that we already know of."""
    minor = order.minor
    total = minor(refunded_total(order))
    if not total and not any(line.refunded_quantity for line in order.lines):
        return before
    our_names = {name: payout for payout in ours.payouts for name in (payout.key, payout.reference) if name}
    matched = {our_names[refund.reference] for refund in order.refunds if refund.reference in our_names}
    # Only a reference can show that a pending payout is in the total. If one were assumed to be and then failed,
    # its retry would be paid on top of someone else's refund.
    # The same goes for a bonus, which is no refund of the order's.
    paid_by_us = matched | {p for p in ours.on_the_order if p.status == "succeeded" and p.payment_index != BONUS}
    payment_of = {payment.reference: i for i, payment in enumerate(order.payments) if payment.reference}
    # A refund listed under a reference of its own that isn't ours is certainly someone else's.
    foreign = sum(
        minor(refund.amount)
        for refund in order.refunds
        if refund.reference and refund.reference not in our_names and refund.reference not in payment_of
    )
    unexplained = max(0, total - foreign - sum(payout.amount_minor for payout in matched))
    assumed = min(unexplained, sum(payout.amount_minor for payout in paid_by_us if payout not in matched))
    amount = max(before.amount_minor, foreign + unexplained - assumed)

    by_payment: Counter[int] = Counter()
    for refund in order.refunds:
        if refund.reference in payment_of and refund.reference not in our_names:
            by_payment[payment_of[refund.reference]] += minor(refund.amount)
    by_payment |= Counter({i: minor(payment.refunded) for i, payment in enumerate(order.payments)})
    for payout in paid_by_us:
        by_payment[payout.payment_index] -= payout.amount_minor
    units = Counter({line.id: line.refunded_quantity for line in order.lines}) - ours.units_in(matched)
    return Elsewhere(
        dispute_at_provider=before.dispute_at_provider,
        amount_minor=amount,
        units=dict(units | Counter(before.units)),
        by_payment_minor=dict(by_payment | Counter(before.by_payment_minor)),
        overlap_assumed_minor=max(before.overlap_assumed_minor, min(assumed, max(0, total - amount))),
        shipping_minor=max(
            before.shipping_minor, min(amount, minor(order.refunded_shipping) - ours.shipping_in(matched))
        ),
        former_lines=before.former_lines,
    )


@dataclass(frozen=True)
class Recorded:
    """What a source that also pays needs from the ledger, to tell this desk's refunds from others."""

    references: frozenset[str] = frozenset()
    """Of the payouts that count."""
    refunded_prefixes: frozenset[str] = frozenset()
    """How the keys of each refunded case begin."""
    units: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """What each case holds, by how its keys begin and then by line id."""

    @classmethod
    def on(cls, tx: Tx, order_id: str) -> "Recorded":
        ours = Ours.on(tx, order_id)
        return cls(
            frozenset(payout.reference for payout in ours.payouts if payout.reference),
            frozenset(payouts.key_prefix(tx, case_id) for case_id in ours.refunded_cases),
            {payouts.key_prefix(tx, case_id): units for case_id, units in ours.units_by_case.items()},
        )


def refunded_total(order: Order) -> Decimal:
    listed = sum((refund.amount for refund in order.refunds), ZERO)
    return max(
        order.refunded, order.refunded_shipping, listed, sum((payment.refunded for payment in order.payments), ZERO)
    )
