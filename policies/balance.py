"""What is left to refund on an order, and which payments a refund goes back to."""

from dataclasses import dataclass, field
from typing import Self

from pydantic import BaseModel, Field

from policies.money import split
from policies.order import Line, Order
from policies.paid import Paid

NO_PAYMENT = -1
"""The `payment_index` of store credit that the policy gives in place of money."""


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
    def of_credit(cls, amount_minor: int) -> Self:
        return cls(payment_index=NO_PAYMENT, method="store_credit", reference=None, amount_minor=amount_minor)

    @property
    def is_new_credit(self) -> bool:
        return self.payment_index == NO_PAYMENT


@dataclass(frozen=True)
class Balance:
    """All that has gone back on an order, or is reserved to."""

    elsewhere: Elsewhere = field(default_factory=Elsewhere)
    units: dict[str, int] = field(default_factory=dict)
    line_value_minor: dict[str, int] = field(default_factory=dict)
    shipping_minor: int = 0
    """Through this desk or elsewhere."""
    by_payment_minor: dict[int, int] = field(default_factory=dict)

    def units_taken(self, line: Line) -> int:
        return self.units.get(line.id, 0) + self.elsewhere.units.get(line.id, 0)

    def units_left(self, line: Line) -> int:
        return max(0, line.quantity - self.units_taken(line))

    def value_of(self, line: Line, quantity: int, paid: Paid) -> int:
        """After k of q units, floor(paid * k / q) has gone back in all, whatever was reserved and released between."""
        total = paid.lines[line.id].total_minor
        gone = self.line_value_minor.get(line.id, 0) + total * self.elsewhere.units.get(line.id, 0) // line.quantity
        return max(0, total * min(line.quantity, self.units_taken(line) + quantity) // line.quantity - gone)

    def available_minor(self, order: Order, paid: Paid) -> int:
        captured = sum(order.minor(payment.amount) for payment in paid.payments)
        return max(0, captured - self.elsewhere.amount_minor - sum(self.by_payment_minor.values()))

    def outstanding_minor(self, order: Order, paid: Paid) -> int:
        """What the customer still owes, after any part that earlier refunds set off. Below zero if they are owed."""
        if not paid.outstanding_minor:
            return 0
        goods = sum(self.value_of(line, self.units_left(line), paid) for line in order.lines)
        unrefunded = goods + max(0, paid.shipping_minor - self.shipping_minor) + paid.extras_minor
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
