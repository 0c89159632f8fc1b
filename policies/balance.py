"""What was paid for each part of an order, what is left to refund, and which payments a refund goes back to.

A refund divides these amounts and never prices again.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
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
    included_tax_minor: int = field(compare=False)
    """Where prices include it."""

    @classmethod
    def of(cls, order: Order, price: int, discount: int, tax: int) -> Self:
        return cls(price, discount, *((0, tax) if order.tax_included else (tax, 0)))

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
    as_sold: dict[str, PaidLine]
    """Before groups shared their discounts, which is how the shop's own system would refund them."""


def what_was_paid(order: Order) -> Paid:
    minor = order.minor
    groups: dict[str, list[Line]] = {}
    for line in order.lines:
        if line.group:
            groups.setdefault(line.group, []).append(line)
    prices = [minor(line.unit_price) * line.quantity for line in order.lines]
    after_own_discount = [price - minor(line.discount) for price, line in zip(prices, order.lines, strict=True)]
    shared_discounts = split(minor(order.discount), [max(0, value) for value in after_own_discount])
    values = [value - share for value, share in zip(after_own_discount, shared_discounts, strict=True)]
    taxed_values = [max(0, value) if line.taxable else 0 for value, line in zip(values, order.lines, strict=True)]
    shared_taxes = split(minor(order.tax), taxed_values)

    as_sold = {
        line.id: PaidLine.of(order, price, price - value, minor(line.tax) + shared_tax)
        for line, price, value, shared_tax in zip(order.lines, prices, values, shared_taxes, strict=True)
    }
    lines = as_sold | {i: each for tied in groups.values() for i, each in _pooled(order, tied, as_sold).items()}
    shipping = minor(order.shipping) + (0 if order.tax_included else minor(order.shipping_tax))
    # Tax that no line can bear was charged on the shipping.
    if not order.tax_included and shipping:
        shipping += minor(order.tax) - sum(shared_taxes)
    extras = minor(order.tip + order.duties + order.fees)
    parts = sum(line.total_minor for line in lines.values()) + shipping + extras

    problem = None
    if min(values) < 0 or sum(shared_discounts) < minor(order.discount):
        problem = "its discounts are larger than its prices"
    elif parts > MAX_TOTAL_MINOR:
        problem = "its total is too large to be real"
    elif order.total is not None and minor(order.total) != parts:
        total = display(minor(order.total), order.currency)
        problem = f"its total is {total}, but its parts come to {display(parts, order.currency)}"
    payments = _payments(order, min(parts, MAX_TOTAL_MINOR))
    outstanding = 0 if problem else parts - sum(minor(payment.amount) for payment in payments)
    return Paid(lines, shipping, payments, problem, extras, outstanding, groups, as_sold)


def _pooled(order: Order, tied: list[Line], as_sold: Mapping[str, PaidLine]) -> dict[str, PaidLine]:
    """A group's discounts, shared by price. Its tax follows the value, at each line's own rate where it shows one."""
    sold = [as_sold[line.id] for line in tied]
    prices, taxes = [each.price_minor for each in sold], [each.tax_minor + each.included_tax_minor for each in sold]
    discount = sum(each.discount_minor for each in sold)
    if discount >= sum(prices) or not any(line.discount for line in tied):
        return {}
    discounts, usual, weights = split(discount, prices), Fraction(sum(taxes), sum(prices) - discount), []
    for line, each, tax, share in zip(tied, sold, taxes, discounts, strict=True):
        charged = each.price_minor - each.discount_minor
        rate = Fraction(tax, charged) if charged > 0 else usual * line.taxable
        weights.append(int((each.price_minor - share) * rate * 10**6))
    taxes = split(sum(taxes), weights) if any(weights) else taxes
    return {line.id: PaidLine.of(order, *its) for line, *its in zip(tied, prices, discounts, taxes, strict=True)}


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

    def values_of(self, units: Sequence[tuple[Line, int]], paid: Paid) -> list[int]:
        """After k of q units, floor(paid * k / q) has gone back in all, whatever was reserved and released between."""

        def share(line: Line, more: int = 0) -> int:
            return paid.lines[line.id].total_minor * min(line.quantity, self.units_taken(line) + more) // line.quantity

        def gone(line: Line) -> int:
            elsewhere = paid.as_sold[line.id].total_minor * self.elsewhere.units.get(line.id, 0) // line.quantity
            return self.line_value_minor.get(line.id, 0) + elsewhere

        # Where some of a group went back at other values, its other units share what is really left of it.
        scales: dict[str | None, Fraction] = {}
        for name, tied in paid.groups.items():
            if len(tied) > 1 and any(gone(line) != share(line) for line in tied):
                whole = sum(paid.lines[line.id].total_minor for line in tied)
                scales[name] = Fraction(max(0, whole - sum(map(gone, tied))), whole - sum(map(share, tied)) or 1)
        return [
            int((share(line, quantity) - share(line)) * scales[line.group])
            if line.group in scales
            else max(0, share(line, quantity) - gone(line))
            for line, quantity in units
        ]

    def available_minor(self, order: Order, paid: Paid) -> int:
        captured = sum(order.minor(payment.amount) for payment in paid.payments)
        return max(0, captured - self.elsewhere.amount_minor - sum(self.by_payment_minor.values()))

    def unexplained_minor(self, order: Order, paid: Paid) -> int:
        """What was refunded elsewhere for no unit or shipping that the order names."""
        units = self.elsewhere.units
        named = sum(paid.as_sold[line.id].total_minor * units.get(line.id, 0) // line.quantity for line in order.lines)
        return self.elsewhere.amount_minor - self.elsewhere.shipping_minor - named

    def outstanding_minor(self, order: Order, paid: Paid) -> int:
        """What the customer still owes, after any part that earlier refunds set off. Below zero if they are owed."""
        if not paid.outstanding_minor:
            return 0
        goods = sum(self.values_of([(line, self.units_left(line)) for line in order.lines], paid))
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
