"""A payout on a staff card: where the money goes, what is known of it, and what to do next."""

from datetime import datetime
from typing import Any

from policies.balance import Share
from policies.money import display
from workflow.store.payouts import BY_HAND, Payout

_STATUS = {
    "reserved": "Not sent yet",
    "held": "Held",
    "sending": "Sending",
    "unknown": "Outcome unknown",
    "pending": "Pending at the provider",
    "succeeded": "Paid",
    "failed": "Failed",
}
_ADVICE = {
    "reserved": (
        "No money has been sent. After an outage the desk sends it by itself, so choose “Pay by hand” before you pay "
        "it another way. Or check with the provider again now."
    ),
    "failed": "The customer did not get this money. Put the cause right and approve a new attempt, or pay it by hand.",
    "pending": "This is taking unusually long, so ask the provider. Don't pay it another way: it may still arrive.",
    "unknown": (
        "The customer may already have this money, so don't pay it again yet. Checking again looks for the refund, "
        "and repeats the same request only if it isn't there. Only a manager can settle it by hand, after looking "
        "in the provider's own records."
    ),
}
_IN_FLIGHT = (
    "The provider may still be working on this, so don't pay it again yet. The desk keeps looking for the refund, "
    "and won't repeat the request for about {minutes} min. Only a manager can settle it by hand."
)


def where_to(share: Share) -> str:
    if share.is_new_credit:
        return "as store credit"
    return "to the original payment" if share.method == "other" else f"to {share.method.replace('_', ' ')}"


def _advice(payout: Payout, now: datetime) -> str | None:
    if not payout.needs_staff or payout.provider == BY_HAND:
        return None
    if payout.in_flight_until and payout.in_flight(now):
        return _IN_FLIGHT.format(minutes=max(1, round((payout.in_flight_until - now).total_seconds() / 60)))
    return _ADVICE.get(payout.status)


def payout_row(payout: Payout, payable: bool, now: datetime) -> dict[str, Any]:
    to = f"{where_to(payout.share)} {payout.payment_reference or ''}".strip()
    names = {BY_HAND: "by hand", "sandbox": "sandbox bank", "http": "your payout service"}
    amount = display(payout.amount_minor, payout.currency)
    text = f"{amount} {to} ({names.get(payout.provider, payout.provider.capitalize())})"
    return {
        "id": payout.id,
        "text": f"Earlier attempt, {text}" if payout.replaced else text,
        "statusText": _STATUS[payout.status] + (f", {payout.reference}" if payout.reference else ""),
        "detail": payout.detail if payout.status != "succeeded" else None,
        "advice": _advice(payout, now),
        "payable": payable,
        "mayBePaid": payable and not payout.surely_unpaid,
    }
