"""Whether an approval still stands, and what happens when it doesn't."""

from collections.abc import Sequence

from policies.balance import what_was_paid
from policies.money import display
from policies.order import Order
from workflow.case import cases, timeline
from workflow.case.cases import Case
from workflow.case.events import ApprovalLapsed
from workflow.conversations import messages
from workflow.ledger import authority, ledger, payouts
from workflow.payouts.provider import Statement
from workflow.store import shop
from workflow.store.database import Tx
from workflow.store.orders import StoredOrder


def what_changed(tx: Tx, case: Case, stored: StoredOrder, statement: Statement | None = None) -> ApprovalLapsed | None:
    if why := _change_to_the_order(tx, case, stored, statement):
        return ApprovalLapsed(why=why)
    why = authority.what_is_lost(tx, case)
    return ApprovalLapsed(why=why, only_rights=True) if why else None


def _change_to_the_order(tx: Tx, case: Case, stored: StoredOrder, statement: Statement | None) -> str | None:
    """Compares the order as it is with the order that was approved. Another case's payout is not a change."""
    approved, order, quote = case.order, stored.order, case.proposal
    if (more := stored.elsewhere.amount_minor - quote.refunded_elsewhere_minor) > 0:
        prefix = shop.payout_prefix(tx)
        known = {payout.key for payout in payouts.of_order(tx, order.id)}
        keys = {refund.key for refund in statement.refunds if refund.key} - known if statement else set()
        if any(key.startswith(prefix) for key in keys):
            return (
                f"The provider has {display(more, order.currency)} of refunds on this order that this desk paid but "
                "has no record of, as after a restored backup. Check that they are not for these items."
            )
        return f"{display(more, order.currency)} was refunded outside this desk since the approval."
    if order.disputed and not approved.disputed:
        return "The customer has disputed the payment since the approval."
    if stored.flag and stored.flag != quote.flag:
        return stored.flag_note
    then, now = what_was_paid(approved), what_was_paid(order)
    if [(p.method, p.amount, p.reference) for p in then.payments] != [
        (p.method, p.amount, p.reference) for p in now.payments
    ]:
        return "The order's payments changed since the approval."
    # The case that a debt was set off against may since have been withdrawn.
    is_untold = then.outstanding_minor > 0 and not quote.notes_a_debt
    if is_untold and (owed := ledger.balance(tx, stored, leaving_out={case.id}).outstanding_minor(order, now)) > 0:
        return f"{display(owed, order.currency)} of the order is outstanding, and the approval left that out."
    balance = ledger.balance(tx, stored)
    # The cap on what is left may have taken the shipping out already, and an amount that staff chose is theirs.
    for_shipping = quote.amount_minor - sum(item.value_minor - item.fee_minor for item in quote.taken_items)
    for_shipping += quote.label_fee_minor - quote.bonus_minor
    too_much = min(quote.shipping_minor, balance.shipping_minor - now.shipping_minor)
    if too_much > 0 and for_shipping > quote.shipping_minor - too_much and case.request.staff_amount_minor is None:
        return f"{display(too_much, order.currency)} of the shipping has been refunded outside this desk."
    for item in quote.taken_items:
        line = order.line(item.line_id)
        if line is None or line.title != item.title or now.as_sold[line.id] != then.as_sold[line.id]:
            return f"{item.title} changed on the order since the approval."
        if balance.units_taken(line) > line.quantity:
            return f"{item.title} was refunded outside this desk since the approval."
        if item.cancellation and (order.has_shipped(line) or line.id in case.request.facts.shipped_lines):
            return f"{item.title} has shipped since its cancellation was approved."
        if item.cancellation and _signs_of_leaving(order, line.id) - _signs_of_leaving(approved, line.id):
            return f"The warehouse may have started on {item.title} since its cancellation was approved."
    return None


def _signs_of_leaving(order: Order, line_id: str) -> set[str]:
    line = order.line(line_id)
    parcels = order.shipments_of(line) if line else []
    return {*(line.doubts if line else ()), *filter(None, (p.tracking_number or p.tracking_url for p in parcels))}


def lapse(tx: Tx, case: Case, change: ApprovalLapsed, because: Sequence[str] = ()) -> Case:
    """Takes back the approval, and sends the case to be assessed and reviewed again."""
    ledger.release(tx, case)
    request, approved = case.request, case.proposal
    warning = f"The approval lapsed and nothing was paid. {change.why}"
    # Staff's generosity was for the order as it was. A smaller amount stands, so that a lapse never raises one.
    generous = request.staff_amount_minor is not None and approved.amount_minor > approved.policy_amount_minor
    if generous and not change.only_rights:
        request = request.model_copy(update={"staff_amount_minor": None, "return_waived": False})
        warning += f" Staff had set the amount to {display(approved.amount_minor, approved.currency)}."
    case = cases.move(tx, case, "lapsed", "working", request=request, warning=warning, claimed_by=None)
    timeline.add(tx, case, change)
    if any(message.kind == "notice" for message in messages.of_case(tx, case.id)):
        messages.notify(tx, case, "back_in_review", because=list(because))
    return case
