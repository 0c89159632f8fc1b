"""A refund that had succeeded and then failed, which is the one thing that takes a stored order back."""

from decimal import Decimal

from policies.order import ZERO
from workflow.ledger import ledger
from workflow.ledger.payouts import Payout
from workflow.store import orders
from workflow.store.database import Tx


def unlist(tx: Tx, payout: Payout) -> None:
    """Left in, it would make the shop's next report look out of date, and its units look refunded by someone else."""
    stored = orders.get(tx, payout.order_id)
    order = stored.order
    listed = [r for r in order.refunds if r.reference and r.reference in (payout.key, payout.reference)]
    if not listed:
        return
    amount = sum((refund.amount for refund in listed), ZERO)

    def less(refunded: Decimal) -> Decimal:
        return refunded - min(refunded, amount)

    ours, others = ledger.units_by_case(tx, order.id).get(payout.case_id, {}), stored.elsewhere.units
    units = {
        line.id: max(others.get(line.id, 0), line.refunded_quantity - ours.get(line.id, 0)) for line in order.lines
    }
    changes = {
        "refunded": less(order.refunded),
        "refunds": [refund for refund in order.refunds if refund not in listed],
        "lines": [line.model_copy(update={"refunded_quantity": units[line.id]}) for line in order.lines],
        "payments": [
            payment.model_copy(update={"refunded": less(payment.refunded)}) if i == payout.payment_index else payment
            for i, payment in enumerate(order.payments)
        ],
    }
    orders.replace(tx, order.model_copy(update=changes), stored.elsewhere, stored.flag)
