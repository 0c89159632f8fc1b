"""Brings a case's status into line with its payouts, and tells the customer, in the same transaction."""

from typing import Unpack

from workflow.case import cases, events, timeline
from workflow.case.cases import Case
from workflow.case.status import PAYABLE, Status
from workflow.conversations import messages
from workflow.ledger import payouts
from workflow.ledger.payouts import Payout
from workflow.store.database import Tx

_BECAME: dict[Status, events.Data] = {
    "paying": events.Paying(),
    "needs_payment": events.NeedsPayment(),
    "refunded": events.Refunded(),
}


def status_for(current: list[Payout]) -> Status:
    if current and all(payout.status == "succeeded" for payout in current):
        return "refunded"
    return "needs_payment" if any(payout.needs_staff for payout in current) else "paying"


def tell(tx: Tx, case: Case, name: messages.Notice, about: list[Payout], **more: Unpack[messages.Details]) -> None:
    shares = [
        {"method": p.method, "amount_minor": p.amount_minor, "provider": p.provider, "reference": p.reference}
        for p in about
    ]
    total = sum(payout.amount_minor for payout in about)
    paid: messages.Details = {"amount_minor": total, "currency": case.order.currency, "shares": shares, "text": None}
    messages.notify(tx, case, name, **paid | more)


def reflect(tx: Tx, case: Case) -> Case:
    current = payouts.current_of_case(tx, case.id)
    failed = [payout for payout in current if payout.status == "failed"]
    failed_late = bool(failed) and case.status in ("refunded", "resolved")
    if not (case.status in PAYABLE or failed_late) or (status := status_for(current)) == case.status:
        return case
    case = cases.move(tx, case, "settled", status, claimed_by=None)
    timeline.add(tx, case, _BECAME[status])
    if status == "refunded":
        tell(tx, case, "refunded", current)
    elif failed_late:
        tell(tx, case, "payout_failed", failed)
    return case


def tell_of_another_failure(tx: Tx, case: Case, payout: Payout) -> None:
    """For a late failure that leaves the status as it is, because another payout has already reopened the case."""
    if payout.current and timeline.latest(tx, case.id, events.Refunded):
        tell(tx, cases.move(tx, case, "settled", case.status), "payout_failed", [payout])


def raise_alarm(tx: Tx, case: Case, alarm: str) -> Case:
    """Each alarm is raised once, so that one which staff have dealt with stays quiet."""
    if any(event.data.alarm == alarm for event in timeline.of_kind(tx, case.id, events.AlarmRaised)):
        return case
    case = cases.change(tx, case, alarm=f"{case.alarm} {alarm}" if case.alarm else alarm)
    timeline.add(tx, case, events.AlarmRaised(alarm=alarm))
    return case
