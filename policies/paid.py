"""What was paid for each part of an order. A refund divides these amounts and never prices again."""

from collections.abc import Mapping
from dataclasses import dataclass

from policies.money import display, split, to_major
from policies.order import ZERO, Order, Payment

MAX_TOTAL_MINOR = 10**16


@dataclass(frozen=True)
class PaidLine:
    price_minor: int
    discount_minor: int
    tax_minor: int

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


def what_was_paid(order: Order) -> Paid:
    minor = order.minor
    prices = [minor(line.unit_price) * line.quantity for line in order.lines]
    after_own_discount = [price - minor(line.discount) for price, line in zip(prices, order.lines, strict=True)]
    shared_discounts = split(minor(order.discount), [max(0, value) for value in after_own_discount])
    values = [value - share for value, share in zip(after_own_discount, shared_discounts, strict=True)]
    taxed_values = [max(0, value) if line.taxable else 0 for value, line in zip(values, order.lines, strict=True)]
    shared_taxes = split(minor(order.tax), taxed_values)

    lines = {
        line.id: PaidLine(price, price - value, 0 if order.tax_included else minor(line.tax) + shared_tax)
        for line, price, value, shared_tax in zip(order.lines, prices, values, shared_taxes, strict=True)
    }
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
    return Paid(lines, shipping, payments, problem, extras, outstanding)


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
    changes = {"lines": lines, "discount": ZERO, "total": total}
    if not order.tax_included:
        changes |= {"tax": ZERO, "shipping_tax": to_major(paid.shipping_minor, order.currency) - order.shipping}
    return order.model_copy(update=changes)
