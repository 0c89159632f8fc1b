"""A payout on a staff card: where the money goes, what is known of it, and what to do next."""

from datetime import datetime
from typing import Any

from policies.balance import BONUS, Share
from policies.fields import local_day, with_zone
from policies.money import display, to_text
from workflow.case import policy_versions
from workflow.case.cases import Case
from workflow.case.events import Paid
from workflow.desk import payment
from workflow.integrations.registry import TITLES
from workflow.ledger import restores
from workflow.ledger.payouts import BY_HAND, Payout
from workflow.payouts import recording
from workflow.store.database import Tx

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
    "reserved": "No money has been sent. Check with the provider again to send it, or pay it by hand.",
    "failed": "The customer did not get this money. Put the cause right and approve a new attempt, or pay it by hand.",
    "pending": "This is taking unusually long, so ask the provider. Don't pay it another way: it may still arrive.",
    "unknown": (
        "The customer may already have this money, so don't pay it again yet. Checking again looks for the refund, "
        "and repeats the same request only if it isn't there. Only a manager can settle it by hand, after looking "
        "in the provider's own records."
    ),
}
_STILL_TRYING = (
    "No money has been sent. The desk keeps trying, and sends it by itself when it can, so choose “I'll pay this by "
    "hand” before you pay it another way."
)
_FAILED_PART = "The customer did not get this part of the refund. Pay it by hand."
_AFTER_A_RESTORE = (
    "The desk won't send this by itself, since the shop was restored. If it was paid, record that payment by hand. "
    "If not, acknowledge any alarm, and then go on with it."
)
_IN_FLIGHT = (
    "The provider may still be working on this, so don't pay it again yet. The desk keeps looking for the refund, "
    "and won't repeat the request for about {minutes} min. Only a manager can settle it by hand."
)


def where_to(share: Share) -> str:
    if share.is_new_credit:
        return "as a bonus in store credit" if share.payment_index == BONUS else "as store credit"
    return "to the original payment" if share.method == "other" else f"to {share.method.replace('_', ' ')}"


def _advice(tx: Tx, case: Case, payout: Payout) -> str | None:
    if not payout.needs_staff:
        return None
    if paid := _paid_since_the_backup(tx, payout):
        amount = display(paid.amount_minor, payout.currency)
        return f"{amount} was paid after the backup, as {paid.reference}. Don't pay it again: record that payment."
    if payout.paid_instead:
        return _for_another_amount(payout)
    if payout.provider == BY_HAND:
        return _may_be_a_repeat(tx, case)
    if payout.in_flight_until and payout.in_flight(tx.now):
        return _IN_FLIGHT.format(minutes=max(1, round((payout.in_flight_until - tx.now).total_seconds() / 60)))
    if payout.surely_unpaid and restores.notes(tx, case.id):
        return _AFTER_A_RESTORE
    if payout.status == "reserved" and payout.next_check_at and not recording.is_left_to_staff(tx, payout):
        return _STILL_TRYING
    return _FAILED_PART if payout.part else _ADVICE.get(payout.status)


def _paid_since_the_backup(tx: Tx, payout: Payout) -> Paid | None:
    if payout.status == "held" and payout.reference:
        return Paid(amount_minor=payout.amount_minor, reference=payout.reference, provider=payout.provider)
    return restores.paid_by_hand(tx, payout)


def _for_another_amount(payout: Payout) -> str:
    if not payout.owed_minor:
        return "Nothing more is owed. A manager checks the provider's own records, and then records its reference."
    owed = display(payout.owed_minor, payout.currency)
    return f"{owed} is still owed. A manager checks the provider's own records, and then pays only that by hand."


def _may_be_a_repeat(tx: Tx, case: Case) -> str | None:
    """A case that was opened and paid by hand in a gap has left no trace at all."""
    placed_at = with_zone(case.order.placed_at, policy_versions.get(tx, case.policy_id).timezone)
    gaps = [gap for gap in restores.gaps(tx) if not gap.known and placed_at < gap.end <= case.opened_at]
    if not gaps:
        return None
    start, end = restores.when(gaps[0].start), restores.when(gaps[-1].end)
    return f"A restore left no record of {start} to {end}. Check that this was not refunded then."


def _form(tx: Tx, case: Case, payout: Payout) -> dict[str, str | None]:
    """What the forms that record and correct a payment start with."""

    def day(moment: datetime | None) -> str | None:
        return str(local_day(moment, policy_versions.get(tx, case.policy_id).timezone)) if moment else None

    if payout.status == "succeeded":
        return {"reference": payout.reference, "paid_on": day(payout.sent_at)}
    owed = payout.owed_minor or (payout.paid_instead["amount_minor"] if payout.paid_instead else 0)
    form: dict[str, str | None] = {"currency": payout.currency, "owed": display(owed, payout.currency)}
    if paid := _paid_since_the_backup(tx, payout):
        less = to_text(paid.amount_minor, payout.currency) if paid.amount_minor < payout.amount_minor else None
        return form | {"reference": paid.reference, "paid_on": day(paid.at), "amount": less}
    if payout.paid_instead and payout.owed_minor:
        theirs = display(payout.paid_instead["amount_minor"], payout.currency)
        return form | {"hint": f"The provider's {theirs} is recorded too, so pay only {form['owed']}."}
    return form | {"reference": payout.reference if payout.paid_instead else None}


def all_the_credit(tx: Tx, case: Case, payable: list[Payout]) -> dict[str, Any] | None:
    """Credit and its bonus are one sum to the customer, so staff issue and record them as one."""
    is_plain = all(p.share.is_new_credit and p.surely_unpaid and not _form(tx, case, p)["reference"] for p in payable)
    if len(payable) < 2 or not is_plain:
        return None
    total = display(sum(payout.amount_minor for payout in payable), payable[0].currency)
    bonus = ", bonus included" if any(payout.payment_index == BONUS for payout in payable) else ""
    return {"id": "together", "text": f"All {total} of store credit{bonus}", "together": True, "form": {}}


def payout_row(tx: Tx, case: Case, payout: Payout, payable: bool) -> dict[str, Any]:
    correctable = payout.current and bool(payment.paid_by_hand([payout]))
    form = _form(tx, case, payout) if payable or correctable else {}
    status = "Paid for another amount" if payout.paid_instead else _STATUS[payout.status]
    if payout.status == "reserved" and restores.notes(tx, case.id):
        status = "Not recorded as paid"
    to = f"{where_to(payout.share)} {payout.payment_reference or ''}".strip()
    names = {BY_HAND: "by hand", "sandbox": "sandbox bank"} | TITLES
    amount = display(payout.amount_minor, payout.currency)
    text = f"{amount} {to} ({names.get(payout.provider, payout.provider)})"
    return {
        "id": payout.id,
        "text": f"Earlier attempt, {text}" if payout.replaced else text,
        "statusText": ", ".join(filter(None, (status, payout.reference, form["paid_on"] if correctable else None))),
        "detail": payout.detail if payout.status != "succeeded" else None,
        "advice": _advice(tx, case, payout),
        "form": form,
        "correctable": correctable,
        "payable": payable,
        "mayBePaid": payable and not payout.surely_unpaid,
    }
