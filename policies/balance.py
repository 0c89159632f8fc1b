"""What was paid for each part of an order, what is left to refund, and which payments a refund goes back to.

A refund divides these amounts and never prices again.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Self

from pydantic import BaseModel, Field

from policies.money import display, split, to_major
from policies.order import ZERO, Line, Order, Payment, renumbered

MAX_TOTAL_MINOR = 10**16

NO_PAYMENT = -1
"""The `payment_index` of store credit that the policy gives in place of money."""
BONUS = -2
"""That of the store credit which is added for taking credit. It comes out of no payment, nor of the order."""


@dataclass(frozen=True)
class PaidLine:
    price_minor: int
    discount_minor: int
    tax_minor: int
    included_tax_minor: int = field(default=0, compare=False)
    """Where prices include it."""
    as_sold_minor: int = field(default=0, compare=False)
    """Its total before its group's discounts were shared, which is what the shop's own system would refund."""

    @property
    def total_minor(self) -> int:
        return max(0, self.price_minor - self.discount_minor + self.tax_minor)


@dataclass(frozen=True)
class Paid:
    lines: dict[str, PaidLine]
    shipping_minor: int
    payments: list[Payment]
    problem: str | None
    """Why the order doesn't add up, if it doesn't."""
    extras_minor: int
    """Duties, tip and fees."""
    outstanding_minor: int
    """The order's total less its payments. Below zero if more was paid, as after an edit that took goods off."""
    groups: dict[str, list[Line]]


def what_was_paid(order: Order) -> Paid:
    minor = order.minor
    groups: dict[str, list[Line]] = {}
    for line in order.lines:
        if line.group:
            groups.setdefault(line.group, []).append(line)
    own = {line.id: (minor(line.discount), minor(line.tax)) for line in order.lines}
    lines = as_sold = _paid_lines(order, own)
    if groups:
        lines = _paid_lines(
            order, own | {i: its for tied in groups.values() for i, its in _pooled(order, tied).items()}
        )
        lines = {i: replace(each, as_sold_minor=as_sold[i].total_minor) for i, each in lines.items()}
    shipping = minor(order.shipping) + (0 if order.tax_included else minor(order.shipping_tax))
    # Tax that no line can bear was charged on the shipping.
    if not order.tax_included and shipping:
        shipping += minor(order.tax) - sum(each.tax_minor - own[i][1] for i, each in lines.items())
    extras = minor(order.tip + order.duties + order.fees)
    parts = sum(line.total_minor for line in lines.values()) + shipping + extras

    problem = None
    shared = sum(each.discount_minor - own[i][0] for i, each in lines.items())
    if any(each.discount_minor > each.price_minor for each in lines.values()) or shared < minor(order.discount):
        problem = "its discounts are larger than its prices"
    elif parts > MAX_TOTAL_MINOR:
        problem = "its total is too large to be real"
    elif order.total is not None and minor(order.total) != parts:
        total = display(minor(order.total), order.currency)
        problem = f"its total is {total}, but its parts come to {display(parts, order.currency)}"
    payments = _payments(order, min(parts, MAX_TOTAL_MINOR))
    outstanding = 0 if problem else parts - sum(minor(payment.amount) for payment in payments)
    return Paid(lines, shipping, payments, problem, extras, outstanding, groups)


def _paid_lines(order: Order, own: Mapping[str, tuple[int, int]]) -> dict[str, PaidLine]:
    """Adds to each line's `own` discount and tax its share of the order's."""
    prices = [order.minor(line.unit_price) * line.quantity for line in order.lines]
    after_own_discount = [price - own[line.id][0] for price, line in zip(prices, order.lines, strict=True)]
    shared_discounts = split(order.minor(order.discount), [max(0, value) for value in after_own_discount])
    values = [value - share for value, share in zip(after_own_discount, shared_discounts, strict=True)]
    taxed_values = [max(0, value) if line.taxable else 0 for value, line in zip(values, order.lines, strict=True)]
    shared_taxes, lines = split(order.minor(order.tax), taxed_values), {}
    for line, price, value, shared_tax in zip(order.lines, prices, values, shared_taxes, strict=True):
        tax = own[line.id][1] + shared_tax
        added, included = (0, tax) if order.tax_included else (tax, 0)
        lines[line.id] = PaidLine(price, price - value, added, included, max(0, value + added))
    return lines


def _pooled(order: Order, tied: list[Line]) -> dict[str, tuple[int, int]]:
    """Each line's discount and tax. Tax follows the value, at the line's own rate where it shows one."""
    minor = order.minor
    prices = [minor(line.unit_price) * line.quantity for line in tied]
    discount, tax = sum(minor(line.discount) for line in tied), sum(minor(line.tax) for line in tied)
    if not 0 < discount < sum(prices):
        return {}
    discounts, weights = split(discount, prices), []
    for line, price, share in zip(tied, prices, discounts, strict=True):
        charged = price - minor(line.discount)
        usual = Fraction(tax * line.taxable, sum(prices) - discount)
        weights.append(int((price - share) * (Fraction(minor(line.tax), charged) if charged > 0 else usual) * 10**6))
    taxes = split(tax, weights) if any(weights) else [minor(line.tax) for line in tied]
    return {line.id: its for line, its in zip(tied, zip(discounts, taxes, strict=True), strict=True)}


def _payments(order: Order, parts_minor: int) -> list[Payment]:
    if order.status == "unpaid":
        return []
    total = to_major(parts_minor, order.currency) if order.total is None else order.total
    return order.payments or [Payment.model_construct(method="other", amount=total)]


def without_units(order: Order, removed: Mapping[str, int]) -> Order:
    """The order as an edit left it. The units that stay cost what they did, and the total is lower by the rest."""
    paid, lines, less = what_was_paid(order), [], 0
    for line in order.lines:
        was, left = paid.lines[line.id], line.quantity - removed.get(line.id, 0)
        tax = (order.minor(line.tax) if order.tax_included else was.tax_minor) * left // line.quantity
        discount = was.discount_minor * left // line.quantity
        less += was.total_minor - (order.minor(line.unit_price) * left - discount + (0 if order.tax_included else tax))
        amounts = {"discount": to_major(discount, order.currency), "tax": to_major(tax, order.currency)}
        if left:
            lines.append(line.model_copy(update={"quantity": left, **amounts}))
    if not lines or not any(removed.values()):
        return order
    total = order.total and to_major(max(0, order.minor(order.total) - less), order.currency)
    shipments = renumbered(order.shipments, {line.id: line.id for line in lines})
    changes = {"lines": lines, "shipments": shipments, "discount": ZERO, "total": total}
    if not order.tax_included:
        changes |= {"tax": ZERO, "shipping_tax": to_major(paid.shipping_minor, order.currency) - order.shipping}
    return order.model_copy(update=changes)


class Elsewhere(BaseModel, frozen=True):
    """What has come off an order, and not through this desk: refunds, and whole lines."""

    amount_minor: int = 0
    units: dict[str, int] = Field(default_factory=dict)
    by_payment_minor: dict[int, int] = Field(default_factory=dict)
    overlap_assumed_minor: int = 0
    """How much of the shop's refunded total was taken to be our own payouts, with no reference to prove it."""
    shipping_minor: int = 0
    dispute_at_provider: bool = False
    """The payout provider reported the order's dispute, so only the provider can say that it is over."""
    former_lines: list[Line] = Field(default_factory=list)
    """Lines that the shop no longer reports. A case may name them, so their ids are never given to other goods."""


class Share(BaseModel, frozen=True):
    """The part of a refund that goes back to one payment."""

    payment_index: int
    method: str
    reference: str | None
    amount_minor: int
    by_hand: bool = False

    @classmethod
    def of_credit(cls, amount_minor: int, index: int = NO_PAYMENT) -> Self:
        return cls(payment_index=index, method="store_credit", reference=None, amount_minor=amount_minor)

    @property
    def is_new_credit(self) -> bool:
        return self.payment_index in (NO_PAYMENT, BONUS)


@dataclass(frozen=True)
class Balance:
    """All that has gone back on an order, or is reserved to."""

    elsewhere: Elsewhere = field(default_factory=Elsewhere)
    units: dict[str, int] = field(default_factory=dict)
    line_value_minor: dict[str, int] = field(default_factory=dict)
    shipping_minor: int = 0
    """Through this desk or elsewhere."""
    by_payment_minor: dict[int, int] = field(default_factory=dict)
    bonus_minor: int = 0
    exchanged_minor: int = 0
    """What was paid for units that went for other goods. It now pays for those."""

    def units_taken(self, line: Line) -> int:
        return self.units.get(line.id, 0) + self.elsewhere.units.get(line.id, 0)

    def units_left(self, line: Line) -> int:
        return max(0, line.quantity - self.units_taken(line))

    def value_of(self, line: Line, quantity: int, paid: Paid) -> int:
        """After k of q units, floor(paid * k / q) has gone back in all, whatever was reserved and released between."""

        def share(each: Line, more: int = 0) -> int:
            return paid.lines[each.id].total_minor * min(each.quantity, self.units_taken(each) + more) // each.quantity

        def gone(each: Line) -> int:
            elsewhere = paid.lines[each.id].as_sold_minor * self.elsewhere.units.get(each.id, 0) // each.quantity
            return self.line_value_minor.get(each.id, 0) + elsewhere

        tied = paid.groups.get(line.group or "", []) if self.units or self.elsewhere.units else []
        if len(tied) < 2 or all(gone(each) == share(each) for each in tied):
            return max(0, share(line, quantity) - gone(line))
        # Some of the group went back at other values, so its other units share what is really left of it.
        whole = sum(paid.lines[each.id].total_minor for each in tied)
        left, shares_left = whole - sum(map(gone, tied)), whole - sum(map(share, tied))
        return (share(line, quantity) - share(line)) * max(0, left) // (shares_left or 1)

    def available_minor(self, order: Order, paid: Paid) -> int:
        captured = sum(order.minor(payment.amount) for payment in paid.payments)
        return max(0, captured - self.elsewhere.amount_minor - sum(self.by_payment_minor.values()))

    def unexplained_minor(self, order: Order, paid: Paid) -> int:
        """What was refunded elsewhere for no unit or shipping that the order names."""
        units = self.elsewhere.units
        named = sum(paid.lines[line.id].as_sold_minor * units.get(line.id, 0) // line.quantity for line in order.lines)
        return self.elsewhere.amount_minor - self.elsewhere.shipping_minor - named

    def outstanding_minor(self, order: Order, paid: Paid) -> int:
        """What the customer still owes, after any part that earlier refunds set off. Below zero if they are owed."""
        if not paid.outstanding_minor:
            return 0
        goods = sum(self.value_of(line, self.units_left(line), paid) for line in order.lines)
        unrefunded = (
            goods + self.exchanged_minor + max(0, paid.shipping_minor - self.shipping_minor) + paid.extras_minor
        )
        low, high = sorted([0, paid.outstanding_minor])
        return min(high, max(low, unrefunded - self.available_minor(order, paid)))

    def share_out(self, amount_minor: int, order: Order, paid: Paid) -> list[Share]:
        """Split in proportion to what is left on each payment, so gift-card value never becomes cash."""
        left = [
            max(0, order.minor(p.amount) - self.by_payment_minor.get(i, 0) - self.elsewhere.by_payment_minor.get(i, 0))
            for i, p in enumerate(paid.payments)
        ]
        # An outside refund that names no payment may have come off any of them.
        unplaced = max(0, self.elsewhere.amount_minor - sum(self.elsewhere.by_payment_minor.values()))
        surely_left = [max(0, value - unplaced) for value in left]
        unsure = sum(surely_left) < amount_minor
        amounts = split(amount_minor, left if unsure else surely_left)
        return [
            Share(payment_index=i, method=p.method, reference=p.reference, amount_minor=amount, by_hand=unsure)
            for i, (p, amount) in enumerate(zip(paid.payments, amounts, strict=True))
            if amount
        ]
