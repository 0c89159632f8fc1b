"""Writes down what the provider said of a payout."""

from collections.abc import Callable
from datetime import datetime
from decimal import Decimal
from functools import partial
from itertools import takewhile
from typing import Unpack

from policies.money import display
from policies.order import ZERO
from workflow.case import case_traces, cases, events, timeline
from workflow.case.status import PAYABLE
from workflow.ledger import ledger, payouts, restores
from workflow.ledger.payouts import Change, PaidInstead, Payout, PayoutStatus
from workflow.payouts import outcome, outside_refunds, schedule
from workflow.payouts.provider import Call, Refund, Refused, Statement, Unclear
from workflow.store import orders
from workflow.store.database import Tx

_BECAME: dict[PayoutStatus, Callable[..., events.Data]] = {
    "reserved": events.PayoutReserved,
    "held": events.PayoutHeld,
    "sending": events.PayoutSending,
    "unknown": events.PayoutUnknown,
    "pending": events.PayoutPending,
    "succeeded": events.PayoutSucceeded,
    "failed": events.PayoutFailed,
    "cancelled": events.PayoutCancelled,
}
NOT_LISTED = "A look-up found no such refund at the provider."


def write(
    tx: Tx, payout: Payout, *, call: Call | None = None, service: str | None = None, **values: Unpack[Change]
) -> Payout:
    """`call` and `service` are kept with the event of a send."""
    if payout.replaced:
        values["needs_staff"] = False
    changed = payouts.change(tx, payout, **values)
    case = cases.get(tx, payout.case_id)
    if changed.status != payout.status:
        event = _BECAME[changed.status](payout_id=payout.id, reference=changed.reference, detail=changed.detail)
        if isinstance(event, events.PayoutSending):
            event = event.model_copy(update={"call": call or None, "service": service or None})
        timeline.add(tx, case, event)
    elif changed.detail and changed.detail != payout.detail:
        _note_no_progress(tx, changed, changed.detail)
    if case.claimed_by and payout.needs_staff and payout.unclear and changed.status in ("pending", "succeeded"):
        alarm = f"Refund {changed.reference} appeared at the provider while {case.claimed_by} was paying by hand."
        case = outcome.raise_alarm(tx, case, f"{alarm} Don't pay it. If you already have, it has been paid twice.")
    if outcome.reflect(tx, case) is case and (payout.status, changed.status) == ("succeeded", "failed"):
        outcome.tell_of_another_failure(tx, case, changed)
    return changed


def hand_to_staff(tx: Tx, payout: Payout, why: str, **values: Unpack[Change]) -> None:
    """The desk stops looking at it, unless `values` give a time."""
    write(tx, payout, **Change(detail=why, needs_staff=True, next_check_at=None) | values)


def _note_no_progress(tx: Tx, payout: Payout, detail: str) -> None:
    """Each finding once until something else happens, since polls can go on for weeks."""
    finding = events.PayoutUnchanged(payout_id=payout.id, status=payout.status, detail=detail)
    uneventful = (events.PayoutUnchanged, events.Paying, events.NeedsPayment)
    since = takewhile(lambda event: event.is_a(*uneventful), reversed(timeline.of_case(tx, payout.case_id)))
    if all(event.data != finding for event in since):
        timeline.add(tx, cases.get(tx, payout.case_id), finding)


def _alarm(tx: Tx, payout: Payout, alarm: str) -> None:
    outcome.raise_alarm(tx, cases.get(tx, payout.case_id), alarm)


def record_refunds(tx: Tx, payout: Payout, refunds: list[Refund]) -> None:
    """Takes the provider's refunds under this payout's key: one, unless the provider broke its word."""
    live = [refund for refund in refunds if refund.status != "failed"]
    refund = (live or refunds)[0]
    if len(live) > 1:
        _alarm(tx, payout, f"The provider has {len(live)} refunds for one payout: {', '.join(r.id for r in live)}.")
    if live and (refund.amount_minor, refund.currency) != (payout.amount_minor, payout.currency):
        got, approved = display(refund.amount_minor, refund.currency), display(payout.amount_minor, payout.currency)
        detail = f"The provider's refund {refund.id} is for {got}, but {approved} was approved."
        _alarm(tx, payout, detail)
        is_comparable = refund.currency == payout.currency and refund.amount_minor > 0
        instead = PaidInstead(amount_minor=refund.amount_minor, status=refund.status) if is_comparable else None
        hand_to_staff(tx, payout, detail, status="unknown", reference=refund.id, paid_instead=instead)
    elif refund.status == "failed":
        _fail(tx, payout, refund.detail or "The provider reports that the refund failed.", refund)
    elif payout.replaced and any(p.reference == refund.id and p.current for p in payouts.of_case(tx, payout.case_id)):
        write(tx, payout, status="cancelled", detail="Staff recorded this same refund by hand.", next_check_at=None)
    else:
        if payout.replaced:
            _alarm(tx, payout, f"Refund {refund.id} has appeared at the provider, but the case was paid by hand too.")
        _note_progress(tx, payout, refund)


def recheck_failure(tx: Tx, payout: Payout, statement: Statement) -> None:
    """`failed` is final for its key. If the provider has paid it after all, that money must not go out again."""
    live = [refund for refund in statement.refunds if refund.key == payout.key and refund.status != "failed"]
    if not live:
        record_setback(tx, payout, None)
        return
    payout = payouts.change(tx, payout, next_check_at=None)
    if not any(refund in live for refund in outside_refunds.on_order(tx, payout.order_id, statement)):
        return
    alarm = f"A payout had failed, but the provider has paid it after all, as {outside_refunds.listed(live)}."
    case = outcome.raise_alarm(tx, cases.get(tx, payout.case_id), f"{alarm} Check that it is not paid twice.")
    rows = [
        row
        for row in payouts.current_of_case(tx, case.id)
        if (row.payment_index, row.part) == (payout.payment_index, payout.part)
    ]
    if case.status in PAYABLE and rows and rows[0].surely_unpaid:
        (standing,) = rows
        if standing.status == "failed":
            payouts.change(tx, standing, replaced=True, needs_staff=False)
            standing = payouts.add(
                tx, case, standing.approval_id, standing.share, standing.provider, part=standing.part
            )
        hold_if_already_paid(tx, standing, statement)
    else:
        outside_refunds.count_as_elsewhere(tx, orders.get(tx, payout.order_id), statement)


def hold_if_already_paid(tx: Tx, payout: Payout, statement: Statement) -> bool:
    if reason := outside_refunds.reason_to_hold(tx, payout, statement):
        detail, reference = reason
        hand_to_staff(tx, payout, detail, status="held", reference=reference)
    return reason is not None


def _note_progress(tx: Tx, payout: Payout, refund: Refund) -> None:
    # Only a restore leaves a payout that was sent without its time. The books and the watch both go by that.
    lost = () if payout.sent_at else restores.unrecorded(tx, payout.case_id)
    sent_at = payout.sent_at or next((paid.at for paid in lost if paid.key == payout.key and paid.at), tx.now)
    note = partial(write, tx, payout, reference=refund.id, detail=refund.detail, sent_at=sent_at, tries=0)
    if "succeeded" in (refund.status, payout.status):
        note(status="succeeded", paid_instead=None, needs_staff=False, next_check_at=schedule.watch_at(tx.now, sent_at))
    else:
        overdue = tx.now - sent_at > schedule.PENDING_LIMIT
        next_check_at = schedule.poll_at(tx.now, sent_at, schedule.PENDING_WAIT_LIMIT)
        note(status="pending", paid_instead=None, needs_staff=overdue, next_check_at=next_check_at)


def _fail(tx: Tx, payout: Payout, why: str, refund: Refund | None = None) -> None:
    if payout.status == "succeeded":
        _take_off_the_order(tx, payout)
    watch_at = schedule.watch_failure_at(tx.now, payout.sent_at or payout.created_at)
    reference = refund.id if refund else payout.reference
    hand_to_staff(tx, payout, why, status="failed", reference=reference, paid_instead=None, next_check_at=watch_at)


def _take_off_the_order(tx: Tx, payout: Payout) -> None:
    """A refund that had succeeded and then failed is the one thing that takes a stored order back.

    Left in, it would make the shop's next report look out of date, and its units look refunded by someone else.
    """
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


def is_queued(tx: Tx, payout: Payout) -> bool:
    return any(e.data.payout_id == payout.id for e in timeline.of_kind(tx, payout.case_id, events.PayoutQueued))


def _first_send(tx: Tx, payout: Payout) -> events.PayoutSending | None:
    sends = (event.data for event in timeline.of_kind(tx, payout.case_id, events.PayoutSending))
    return next((data for data in sends if data.payout_id == payout.id), None)


def first_call(tx: Tx, payout: Payout) -> Call | None:
    return sent.call if (sent := _first_send(tx, payout)) else None


def went_elsewhere(tx: Tx, payout: Payout, statement: Statement) -> bool:
    """Whether this list says nothing of the payout. One that has it is the same service's, at a new address."""
    if not (statement.service and payout.sent_at) or any(refund.key == payout.key for refund in statement.refunds):
        return False
    return (sent := _first_send(tx, payout)) is not None and sent.service not in (None, statement.service)


def _wanted_since(tx: Tx, payout: Payout) -> datetime:
    """When someone last said that it should go. After a return, that is long after the approval."""
    words = timeline.of_case(tx, payout.case_id, events.ReturnReceived, events.ReturnWaived, events.LookedAgain)
    return max([payout.created_at, *(word.at for word in words[-1:])])


def is_left_to_staff(tx: Tx, payout: Payout) -> bool:
    """One that staff got because of an outage goes on by itself afterwards, unless a call went unanswered."""
    return payout.needs_staff and (
        payout.in_flight_until is not None
        # Someone who claimed it may have paid it, even if they have let go since, or a restore has lost the claim.
        or bool(timeline.of_case(tx, payout.case_id, events.Claimed, events.Restored))
        or not schedule.may_resume(tx.now, _wanted_since(tx, payout))
    )


def confirm_refusal(tx: Tx, payout: Payout) -> None:
    _fail(tx, payout, payout.detail or "The provider refused the refund.")


def record_setback(tx: Tx, payout: Payout, why: str | None) -> None:
    """Nothing new is known. Tries again after a wait, and at the limit hands the payout to staff."""
    since, detail = payout.sent_at or payout.created_at, why or payout.detail
    if why is None and payout.status in ("unknown", "pending"):
        _note_no_progress(tx, payout, NOT_LISTED)
    if payout.status in ("cancelled", "held"):
        payouts.change(tx, payout, next_check_at=None)
    elif payout.status == "failed":
        payouts.change(tx, payout, next_check_at=schedule.watch_failure_at(tx.now, since))
    elif payout.status == "succeeded" and why and payout.tries < len(schedule.RETRY_WAITS):
        # A webhook may have prompted this look, and the next one by the clock is days away or never.
        payouts.change(tx, payout, tries=payout.tries + 1, next_check_at=tx.now + schedule.RETRY_WAITS[payout.tries])
    elif payout.status == "succeeded":
        payouts.change(tx, payout, next_check_at=schedule.watch_at(tx.now, since))
    elif payout.status == "pending":
        overdue = tx.now - since > schedule.PENDING_LIMIT
        next_check_at = schedule.poll_at(tx.now, since, schedule.PENDING_WAIT_LIMIT)
        write(tx, payout, detail=detail, needs_staff=overdue, next_check_at=next_check_at)
    else:
        note = partial(write, tx, payout, status="unknown" if payout.unclear else "reserved", detail=detail)
        poll_at = schedule.poll_at(tx.now, since, schedule.UNCLEAR_WAIT_LIMIT)
        if payout.tries < len(schedule.RETRY_WAITS) and not (payout.needs_staff or payout.replaced):
            note(tries=payout.tries + 1, next_check_at=tx.now + schedule.RETRY_WAITS[payout.tries])
        elif payout.replaced:
            note(next_check_at=poll_at if tx.now - since < schedule.WATCH_AFTER_SENDING[-1] else None)
        elif payout.unclear:
            note(needs_staff=True, next_check_at=poll_at)
        elif schedule.may_resume(tx.now, _wanted_since(tx, payout)):
            note(needs_staff=True, next_check_at=schedule.poll_at(tx.now, since, schedule.UNSENT_WAIT_LIMIT))
        else:
            note(needs_staff=True, next_check_at=None)


def record_answer(tx: Tx, sent: Payout, answer: Refund | Refused | Unclear, *, resend: bool) -> None:
    payout = payouts.get(tx, sent.id)
    in_flight = isinstance(answer, Unclear) and answer.in_flight
    if isinstance(answer, Unclear) and answer.queued and payout.unclear:
        timeline.add(tx, cases.get(tx, payout.case_id), events.PayoutQueued(payout_id=payout.id))
        record_setback(tx, payouts.change(tx, payout, needs_staff=True, in_flight_until=None), answer.why)
    elif (payout.status, payout.in_flight_until) != (sent.status, sent.in_flight_until):
        # Someone has looked since, and the provider's list outranks a reply. Look once more, to be sure.
        until = tx.now + schedule.IN_FLIGHT_LIMIT if in_flight else payout.in_flight_until
        payouts.change(tx, payout, next_check_at=tx.now, in_flight_until=until)
    elif isinstance(answer, Refund):
        record_refunds(tx, payout, [answer])
        if payout.version != sent.version:
            # A webhook came during the call, and may be about something newer than this reply.
            payouts.change(tx, payouts.get(tx, payout.id), next_check_at=tx.now)
    elif isinstance(answer, Unclear):
        until = tx.now + schedule.IN_FLIGHT_LIMIT if in_flight else None
        record_setback(tx, payouts.change(tx, payout, in_flight_until=until), answer.why)
    elif resend:
        # The refusal may be because the first call went through.
        record_setback(tx, payouts.change(tx, payout, resend_refused=True, in_flight_until=None), answer.why)
    else:
        _fail(tx, payout, answer.why)


def prompt(tx: Tx, key: str) -> None:
    """A provider's word that a refund has changed may be early, repeated or stale, so it only prompts a look-up."""
    found = payouts.by_key(tx, key)
    if found is None:
        return
    orders.hold(tx, found.order_id)
    payout = payouts.get(tx, found.id)
    # A payout that may yet be sent has a look-up coming within seconds. Hurrying it would cut short the wait that lets
    # an earlier call finish.
    keeps_its_time = payout.current and not payout.needs_staff and (payout.unclear or payout.status == "reserved")
    # Written either way: the new version makes `settle` look again after a list or a reply that is older than this.
    payouts.change(tx, payout, next_check_at=payout.next_check_at if keeps_its_time else tx.now)
    case_traces.join(tx)
