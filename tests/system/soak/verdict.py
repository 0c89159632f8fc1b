"""Holds the bank's books against the driver's record, and then the desk's ledger against the bank's books."""

from collections import Counter

from tests.system.soak.driver import Decided


def judge(decided: list[Decided], refunds: list[dict], cases: list[dict]) -> dict[str, int]:
    """Every count should be zero."""
    paid = Counter((refund["order_id"], refund["payment_reference"], refund["amount"]) for refund in refunds)
    approved = [one for one in decided if one.approved]
    allowed = {payment for one in approved for payment in one.planned.owed}
    flagged = {case["id"] for case in cases if case["status"] == "needs_payment" or case["alarm"]}
    unpaid = [one for one in approved if not all(paid[payment] for payment in one.planned.owed)]

    books = Counter((refund["order_id"], refund["id"], refund["amount"]) for refund in refunds)
    ledger = Counter(
        (case["order_id"], payout["reference"], payout["amount"])
        for case in cases
        for payout in case["payouts"]
        if payout["status"] == "succeeded"
    )
    return {
        "duplicate payouts": sum(count - 1 for count in paid.values()),
        "unapproved payouts": sum(count for payment, count in paid.items() if payment not in allowed),
        "approved refunds left unpaid and unflagged": sum(one.case_id not in flagged for one in unpaid),
        "differences between the ledger and the bank": (books - ledger).total() + (ledger - books).total(),
        "cases that took two decisions": sum(one.accepted_clicks > 1 for one in decided),
    }
