"""An order only moves forward. Exports don't say when they were made, so their content has to."""

from decimal import Decimal
from typing import Any

from policies.order import ZERO, Line, Order
from policies.paid import what_was_paid
from workflow.orders.identity import twins

_STAGES = ("unpaid", "paid", "shipped", "delivered", "cancelled")


def refunded_total(order: Order) -> Decimal:
    listed = sum((refund.amount for refund in order.refunds), ZERO)
    return max(
        order.refunded, order.refunded_shipping, listed, sum((payment.refunded for payment in order.payments), ZERO)
    )


def is_older(reported: Order, known: Order) -> bool:
    """A missing dispute or date is no sign of age, since many layouts have no column for one."""
    return _how_far(reported) < _how_far(known)


def _how_far(order: Order) -> tuple[Decimal, int]:
    return refunded_total(order), _STAGES.index(order.status)


def combined(known: Order, reported: Order) -> Order:
    """The newer of the two, with all that either says has happened."""
    return advanced(known, reported) if is_older(reported, known) else advanced(reported, known)


def advanced(order: Order, other: Order) -> Order:
    """`order`, with the status, dispute, shipments and refunded units of `other` where those are further on."""
    status = max(order.status, other.status, key=_STAGES.index)
    moved = order.model_copy(
        update={"status": status, "disputed": order.disputed or other.disputed, **_dates(order, other)}
    )
    # A report that is silent on payments is no sign that the rest of a part payment has come in.
    is_silent = (
        (order.payments_are_assumed or not order.payments) and other.payments and order.currency == other.currency
    )
    if is_silent and what_was_paid(other).outstanding_minor > 0:
        moved = moved.model_copy(update={"payments": other.payments, "payments_are_assumed": False})
    lines = []
    for line, twin in zip(order.lines, twins(order.lines, other.lines), strict=True):
        if twin is not None:
            refunded = min(line.quantity, max(line.refunded_quantity, twin.refunded_quantity))
            line = line.model_copy(update={"refunded_quantity": refunded, **_dates(line, twin)})
        had_shipped = order.has_shipped(line) or (twin is not None and other.has_shipped(twin))
        lines.append(line.model_copy(update={"shipped": True}) if had_shipped and not moved.has_shipped(line) else line)
    return moved.model_copy(update={"lines": lines})


def _dates(own: Order | Line, other: Order | Line) -> dict[str, Any]:
    return {"shipped_at": own.shipped_at or other.shipped_at, "delivered_at": own.delivered_at or other.delivered_at}


def without_what_was_undone(known: Order, reported: Order) -> Order:
    """A live answer that says in so many words that a line has not shipped: its fulfilment was cancelled."""
    pairs = zip(known.lines, twins(known.lines, reported.lines), strict=True)
    recalled = {line.id for line, twin in pairs if twin and twin.shipped is False and known.has_shipped(line)}
    if not recalled:
        return known
    undated = {"shipped_at": None, "delivered_at": None}
    unshipped = {"shipped": False, "partly_shipped": False, **undated}
    lines = [line.model_copy(update=unshipped) if line.id in recalled else line for line in known.lines]
    status = known.status if known.status == "cancelled" else reported.status
    dates = {} if any(map(known.has_shipped, lines)) else undated
    return known.model_copy(update={"lines": lines, "status": status, **dates})
