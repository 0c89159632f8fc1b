"""What a Shopify order's transactions say was paid, and has gone back."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from decimal import Decimal
from typing import Any

from policies.order import ZERO
from workflow.integrations.shopify.notes import key_in
from workflow.integrations.shopify.records import Record, Refund, Transaction
from workflow.orders.files import words

# Any other status may still end with the money moving.
_FAILED = ("FAILURE", "ERROR")
# A cancellation's record of its units is written at about the time that the order gives for it.
_CANCELLING_TAKES = timedelta(minutes=1)
_METHOD_OF_DETAILS = {"CardPaymentDetails": "card", "PaypalWalletPaymentDetails": "paypal"}


@dataclass
class Refunds:
    listed: list[dict[str, Any]] = field(default_factory=list)
    transactions: list[Transaction] = field(default_factory=list)
    units_still_owed: Counter[str] = field(default_factory=Counter)
    """By the line's gid: what Shopify has taken off a line, though it should not count as refunded."""
    units_refunded: Counter[str] = field(default_factory=Counter)
    units_for_nothing: Counter[str] = field(default_factory=Counter)
    """Taken off by staff with no money: edited out, or returned and not refunded."""
    shipping: Decimal = ZERO


def refunds_of(record: Record, units_count: Mapping[str, bool] | None = None) -> Refunds:
    """`units_count` says, by a refund's gid, whether its units are refunded, where the caller knows better."""
    unclaimed = {each.id: each for each in record.transactions if each.kind == "REFUND"}
    found = Refunds()
    for refund in record.refunds:
        tried = [unclaimed.pop(gid) for gid in refund.transaction_gids if gid in unclaimed]
        moving = _counted(refund, tried)
        _list(found, moving, _reference(refund))
        # Cancelling takes every unit off, even where staff chose to refund later.
        cancelled = record.cancelled_at is not None and (
            not record.edited or refund.created_at >= record.cancelled_at - _CANCELLING_TAKES
        )
        is_ours = key_in(refund.note) is not None
        if (units_count or {}).get(refund.id, bool(moving) or (is_ours and not tried and not cancelled)):
            counter = found.units_refunded
            found.shipping += sum(refund.shipping, ZERO)
        else:
            counter = found.units_still_owed if tried or cancelled or is_ours else found.units_for_nothing
        for units in refund.units:
            counter[units.line_gid] += units.quantity or 0
    _list(found, [each for each in unclaimed.values() if each.status not in _FAILED], None)
    return found


def _counted(refund: Refund, tried: list[Transaction]) -> list[Transaction]:
    # The ledger holds our own pending refund. A stored order never goes back, so it could not follow one that fails.
    if key_in(refund.note):
        return [each for each in tried if each.status == "SUCCESS"]
    return [each for each in tried if each.status not in _FAILED]


def _reference(refund: Refund) -> str | None:
    """A refund made in Shopify's admin may be a payout that staff paid by hand. Named, it would count twice."""
    return refund.id if key_in(refund.note) else None


def _list(found: Refunds, transactions: list[Transaction], reference: str | None) -> None:
    if amount := total(transactions):
        found.listed.append({"reference": reference, "amount": amount})
        found.transactions += transactions


def payments_of(record: Record, refunds: Refunds) -> list[dict[str, Any]]:
    """An authorisation is no payment: nothing has been taken until it is captured."""
    done = [each for each in record.transactions if each.status == "SUCCESS"]
    voided = {each.parent_gid for each in done if each.kind == "VOID"}
    taken = [each for each in done if each.kind in ("SALE", "CAPTURE") and each.id not in voided]
    by_gid = {each.id: each for each in record.transactions}
    change = total(each for each in done if each.kind == "CHANGE")
    payments = []
    for payment in taken:
        # A capture may leave the card's details to its authorisation.
        detailed = payment if payment.details_kind else by_gid.get(payment.parent_gid or "", payment)
        method = _method(detailed)
        given_back = min(change, payment.amount_set) if method == "cash" else ZERO
        change -= given_back
        payments.append(
            {
                "method": method,
                "amount": payment.amount_set - given_back,
                "reference": payment.id,
                "brand": detailed.brand,
                "refunded": total(each for each in refunds.transactions if each.parent_gid == payment.id),
            }
        )
    return payments


def _method(transaction: Transaction) -> str:
    by_gateway = words.payment_method(transaction.gateway or "")
    if by_gateway in ("gift_card", "store_credit") or transaction.details_kind is None:
        return by_gateway
    return _METHOD_OF_DETAILS.get(transaction.details_kind, "other")


def total(transactions: Iterable[Transaction]) -> Decimal:
    return sum((each.amount_set for each in transactions), ZERO)
