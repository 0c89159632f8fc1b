"""The statuses of a case, and the pause in the graph at which each one waits."""

from typing import Literal

Status = Literal[
    "working",  # The desk is looking at it.
    "needs_policy",  # No rule covers it, so staff must give terms.
    "needs_review",  # It waits for a decision.
    "needs_customer",  # A question or an offer is out, or the customer must choose other goods.
    "needs_return",  # It is approved, and waits for the goods.
    "paying",  # The money, the credit or the exchange is being sent.
    "needs_payment",  # Staff must pay or send by hand, or see to something that is stuck.
    "refunded",  # Every payout has succeeded.
    "rejected",  # Staff or the desk refused.
    "resolved",  # It ended in an exchange, or was settled with no refund.
    "withdrawn",  # The customer took it back, or their time ran out.
]
Pause = Literal["await_policy", "await_review", "await_customer", "await_return", "await_payout"]

PAUSE_OF: dict[Status, Pause] = {
    "needs_policy": "await_policy",
    "needs_review": "await_review",
    "needs_customer": "await_customer",
    "needs_return": "await_return",
    "paying": "await_payout",
    "needs_payment": "await_payout",
}
UNDECIDED: tuple[Status, ...] = ("working", "needs_policy", "needs_review", "needs_customer")
PAYABLE: tuple[Status, ...] = ("paying", "needs_payment")
CLOSED: tuple[Status, ...] = ("refunded", "rejected", "resolved", "withdrawn")
GIVEN: tuple[Status, ...] = (*PAYABLE, "refunded", "resolved")
"""The remedy has been given, or is on its way."""
