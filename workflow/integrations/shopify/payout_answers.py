"""What Shopify's refunds and errors mean for a payout."""

import re
from collections import defaultdict
from typing import Literal

from workflow.integrations.shopify.answers import MAX_DETAIL_LENGTH, Shape
from workflow.integrations.shopify.faults import Denied, Fault, MaybeExecuted
from workflow.integrations.shopify.notes import GOODS_ONLY
from workflow.integrations.shopify.payout_reading import Books, MoneyRefund, Transaction
from workflow.payouts.provider import Refund, Refused, Statement, Unclear

_FAILED = ("FAILURE", "ERROR")
# The errors of `refundCreate` have no code, only words.
_RUNNING = re.compile(r"concurrent|in progress|being processed|timed? ?out", re.IGNORECASE)
_MAY_HAVE_RUN = re.compile(
    r"idempoten|try again|internal|unexpected|went wrong|temporar|unavailable|connection", re.IGNORECASE
)
_EARLIER_CALL_FAILED = re.compile(r"previous (request|attempt).* failed", re.IGNORECASE)


class UserError(Shape):
    message: str
    code: str | None = None


def statement_of(books: Books) -> Statement:
    currency = books.presentment_currency_code
    refunds = [part for refund in books.refunds for part in refunds_in(refund, currency)]
    # An open inquiry can become a chargeback, and any other ending but a win may have repaid the customer.
    return Statement(refunds, disputed=any(dispute.status != "WON" for dispute in books.disputes))


def refunds_in(refund: MoneyRefund, currency: str) -> list[Refund]:
    """One for each payment that it goes back to. A Refund at Shopify is only a record: its transactions move money."""
    by_payment: dict[str | None, list[Transaction]] = defaultdict(list)
    for transaction in refund.transactions.nodes:
        if transaction.kind == "REFUND":
            by_payment[transaction.parent_transaction.id if transaction.parent_transaction else None].append(
                transaction
            )
    if not by_payment and refund.key and not refund.key.endswith(f"_{GOODS_ONLY}"):
        # No payout is for nothing, so this raises the alarm for a wrong amount, and is never sent again.
        return [Refund(refund.id, refund.key, "pending", 0, currency)]
    parts = []
    for payment, transactions in by_payment.items():
        # Staff can repeat a failed transaction in Shopify's admin, and then the refund has both.
        counted = [each for each in transactions if each.status not in _FAILED] or transactions[-1:]
        status, detail = _standing(counted)
        amount_minor = sum(each.amount_set.minor for each in counted)
        parts.append(
            Refund(refund.id, refund.key, status, amount_minor, counted[0].amount_set.currency, payment, detail)
        )
    return parts


def _standing(transactions: list[Transaction]) -> tuple[Literal["succeeded", "pending", "failed"], str | None]:
    statuses = {transaction.status for transaction in transactions}
    if statuses == {"SUCCESS"}:
        return "succeeded", None
    why = (transactions[0].error_code or "no reason given").replace("_", " ").lower()
    if statuses == {"FAILURE"}:
        return "failed", f"Shopify reports that the refund failed ({why})."
    if statuses == {"ERROR"}:
        return "failed", f"Shopify reports an error at the gateway ({why}). Check there that nothing was paid."
    # Pending is the one reading that neither tells the customer nor lets anyone pay again.
    odd = statuses - {"SUCCESS", "PENDING", "AWAITING_RESPONSE"}
    return "pending", f"Shopify gives the refund's status as {min(odd)}." if odd else None


def after_user_errors(errors: list[UserError]) -> Refused | Unclear:
    """Only a verdict on the request itself is a refusal."""
    if not errors:
        return Unclear("Shopify answered with neither a result nor an error.")
    whole = " ".join(f"{error.message.rstrip('.')}." for error in errors)
    words = whole[:MAX_DETAIL_LENGTH]
    running = _RUNNING.search(whole) is not None
    doubtful = _MAY_HAVE_RUN.search(whole) and not _EARLIER_CALL_FAILED.search(whole)
    if running or doubtful or any(error.code == "INTERNAL_ERROR" for error in errors):
        return Unclear(f"Shopify answered: {words}", in_flight=running)
    return Refused(f"Shopify refused: {words}")


def after_a_failed_mutation(fault: Fault) -> Refused | Unclear:
    """A call that never ran is not a refusal if waiting may help: `settle` then repeats it under the same key."""
    if isinstance(fault, Denied):
        return Refused(str(fault))
    return Unclear(str(fault), in_flight=isinstance(fault, MaybeExecuted) and fault.in_flight)
