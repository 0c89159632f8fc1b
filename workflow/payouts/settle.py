"""The one way that money moves: look first, check the order, write `sending`, and only then call."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from datetime import datetime
from typing import TypeVar

from opentelemetry.trace import Span, SpanKind

from telemetry import names
from telemetry.spans import Attributes, explain, fail, span
from workflow.case import cases
from workflow.case.cases import Case
from workflow.case.status import PAYABLE
from workflow.ledger import ledger, payouts, restores
from workflow.ledger.payouts import Change, Payout
from workflow.orders.source import OrderSource, why_unchecked
from workflow.payouts import lapsing, order_updates, outcome, outside_refunds, recording, schedule
from workflow.payouts.provider import Call, Keyless, OrderKeeper, Provider, Refund, Refused, Statement, Unclear
from workflow.store import orders
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Database, Tx
from workflow.store.orders import StoredOrder

T = TypeVar("T")
log = logging.getLogger(__name__)

# A backstop above the providers' own time-outs, which a reply that trickles in would never trip.
CALL_TIMEOUT_S = 60
RECORD_AGAIN_AFTER_S = 0.25
ANOTHER_SERVICE = (
    "This payout was sent to another {setting}, and the service there may have paid it. The present one "
    "doesn't list it, and is not asked to pay it. Change the setting back, or check the old service's books."
)
AFTER_A_RESTORE = "It may have been paid since the backup. Acknowledge the alarm first, and then check again."


async def settle(db: Database, provider: Provider, source: OrderSource, payout_id: str) -> None:
    """Takes a payout one step towards its outcome. Safe to call at any time, any number of times."""
    payout, case = await db.glance(_load, payout_id)
    lock = orders.lock(case.order_id)
    attributes = {names.CASE_ID: case.id, names.PAYOUT_ID: payout.id, names.PROVIDER: payout.provider}
    with span(names.SETTLE_SPAN, attributes):
        looked_at = db.clock()
        statement: Statement | Unclear
        out_of_reach = None
        if payout.provider == provider.name:
            statement = await _traced(names.LOOK_UP_SPAN, attributes, payout, provider.look_up(case.order))
            if (
                isinstance(statement, Statement)
                and payout.sent_at
                and await db.read(recording.went_elsewhere, payout, statement)
            ):
                statement = out_of_reach = Unclear(ANOTHER_SERVICE.format(setting=statement.setting))
            elif isinstance(statement, Statement) and payout.key in statement.undecided:
                statement = Unclear(statement.undecided[payout.key])
        else:
            statement = out_of_reach = Unclear(
                f"This payout was approved for '{payout.provider}', but REFUNDBOT_PAYOUTS is now '{provider.name}', "
                "so the desk can't ask about it. Change the setting back to finish it."
            )
        if out_of_reach:
            explain(out_of_reach.why)
            if payout.status == "pending":
                await db.write_on(lock, _raise_alarm, case.id, out_of_reach.why)
        left_to_staff = payout.needs_staff and await db.read(recording.is_left_to_staff, payout)
        could_be_sent = _could_be_sent(payout, statement, left_to_staff)
        order_problem = await why_unchecked(source, case.order_id) if could_be_sent else None
        call: Call | Refused | None = None
        if isinstance(provider, OrderKeeper) and could_be_sent and not order_problem:
            prepared = await _prepare(db, provider, payout)
            call, order_problem = (None, prepared.why) if isinstance(prepared, Unclear) else (prepared, None)
            if isinstance(prepared, Unclear | Refused):
                explain(prepared.why)
        sending = await db.write_on(lock, _decide, provider, payout, statement, looked_at, order_problem, call)
        if sending and not schedule.too_late_to_call(db.clock(), sending.in_flight_until):
            answer = await _traced(names.SEND_SPAN, attributes, sending, _send(provider, sending, call))
            if isinstance(answer, Unclear) and (answer.in_flight or answer.queued):
                # Shielded, since a worker that has lost its database cancels its jobs.
                await asyncio.shield(_record_despite_an_outage(db, provider, sending, answer))
            else:
                await db.write_on(lock, _record_answer, provider, sending, answer, resend=payout.unclear)


def _could_be_sent(payout: Payout, statement: Statement | Unclear, left_to_staff: bool) -> bool:
    """A resend counts, since the first call may never have arrived."""
    if not isinstance(statement, Statement) or any(refund.key == payout.key for refund in statement.refunds):
        return False
    return payout.status == "reserved" or (payout.unclear and payout.current and not left_to_staff)


async def _prepare(db: Database, provider: OrderKeeper, payout: Payout) -> Call | Refused | Unclear | None:
    if payout.unclear:
        return await db.read(recording.first_call, payout)
    return await ask(provider.prepare(payout, await db.read(order_updates.to_go_with, payout)))


async def _send(provider: Provider, payout: Payout, call: Call | Refused | None) -> Refund | Refused | Unclear:
    if isinstance(provider, OrderKeeper) and isinstance(call, dict):
        return await provider.send(payout, call)
    return await provider.send(payout)


async def _traced(name: str, attributes: Attributes, payout: Payout, call: Awaitable[T]) -> T | Unclear:
    with span(name, attributes, kind=SpanKind.CLIENT) as current:
        answer = await ask(call)
        if isinstance(answer, Unclear):
            fail(current, "unclear", answer.why)
        elif isinstance(answer, Refused):
            current.set_attribute(names.OUTCOME, "refused")
            explain(answer.why)
        elif isinstance(answer, Refund):
            _note_in_the_trace(current, names.OUTCOME, answer)
        elif isinstance(answer, Statement):
            ours = [refund for refund in answer.refunds if refund.key == payout.key]
            current.set_attributes({names.FOUND: "nothing", names.OTHER_REFUNDS: len(answer.refunds) - len(ours)})
            if ours:
                _note_in_the_trace(current, names.FOUND, min(ours, key=lambda refund: refund.status == "failed"))
        return answer


def _note_in_the_trace(current: Span, attribute: str, refund: Refund) -> None:
    current.set_attribute(attribute, refund.status)
    if refund.detail:
        explain(refund.detail)


async def ask(call: Awaitable[T]) -> T | Unclear:
    try:
        async with asyncio.timeout(CALL_TIMEOUT_S):
            return await call
    except TimeoutError:
        return Unclear("The provider did not answer in time.", in_flight=True)
    except Exception:
        # Whatever an adapter trips over, the call may have gone through.
        log.exception("A call to a provider failed")
        return Unclear("The provider's answer could not be used. The server's log has the details.")


def _load(tx: Tx, payout_id: str) -> tuple[Payout, Case]:
    payout = payouts.get(tx, payout_id)
    return payout, cases.get(tx, payout.case_id)


def _raise_alarm(tx: Tx, case_id: str, alarm: str) -> None:
    outcome.raise_alarm(tx, cases.get(tx, case_id), alarm)


async def _record_despite_an_outage(db: Database, provider: Provider, sent: Payout, answer: Unclear) -> None:
    """Any other answer can be had from the provider's list. That the call may yet go through is known only here."""
    give_up_at = db.clock() + schedule.IN_FLIGHT_LIMIT
    while db.clock() < give_up_at:
        with suppress(StorageUnavailable):
            return await db.write_on(orders.lock(sent.order_id), _record_answer, provider, sent, answer, resend=False)
        await asyncio.sleep(RECORD_AGAIN_AFTER_S)
    log.error("Payout %s may still go through, and that could not be recorded. %s", sent.id, answer.why)
    return None


def _record_answer(tx: Tx, provider: Provider, sent: Payout, answer: Refund | Refused | Unclear, resend: bool) -> None:
    recording.record_answer(tx, sent, answer, resend=resend)
    order_updates.after_payouts(tx, provider, sent.case_id)


def _decide(
    tx: Tx,
    provider: Provider,
    seen: Payout,
    statement: Statement | Unclear,
    looked_at: datetime,
    order_problem: str | None,
    call: Call | Refused | None,
) -> Payout | None:
    """Records what the look-up showed. Returns the payout, marked `sending`, if it is to be sent now."""
    stored = orders.get(tx, seen.order_id)
    payout, case = _load(tx, seen.id)
    if payout.version != seen.version or payout.provider == payouts.BY_HAND:
        # The statement may be older than what was written meanwhile, and whoever wrote that has set the next look.
        return None
    # Providers forget keys (some after a day), so the list is the only safe way to learn of an earlier call.
    ours = [r for r in statement.refunds if r.key == payout.key] if isinstance(statement, Statement) else []
    if isinstance(statement, Statement) and payout.status == "failed":
        recording.recheck_failure(tx, payout, statement)
    elif ours:
        recording.record_refunds(tx, payout, ours)
        order_updates.after_payouts(tx, provider, case.id)
    elif payout.status == "reserved" and not (case.status in PAYABLE and outcome.money_is_due(tx, case)):
        payouts.change(tx, payout, next_check_at=None)
    elif tx.now - looked_at > schedule.LIST_KEEPS or payout.in_flight(looked_at) != payout.in_flight(tx.now):
        # This process was slow or stood still, and a refund may have been made since the list was.
        payouts.change(tx, payout, next_check_at=tx.now)
    elif payout.status == "sending" and payout.in_flight(tx.now):
        # The caller may be alive and about to record the answer.
        payouts.change(tx, payout, next_check_at=payout.in_flight_until)
    elif isinstance(statement, Unclear):
        recording.record_setback(tx, payout, statement.why)
    elif payout.unclear and payout.resend_refused and not payout.in_flight(tx.now):
        recording.confirm_refusal(tx, payout)
    elif order_problem or not _may_send(tx, payout):
        recording.record_setback(tx, payout, order_problem)
    elif payout.unclear and (why := _reason_not_to_resend(tx, provider, payout, case, statement)):
        poll_at = schedule.poll_at(tx.now, payout.sent_at or tx.now, schedule.UNCLEAR_WAIT_LIMIT)
        recording.hand_to_staff(tx, payout, why, status="unknown", next_check_at=poll_at)
    elif payout.unclear or _confirm_approval(tx, payout, case, stored, statement):
        if not isinstance(call, Refused):
            return _mark_sending(tx, payout, case, call, statement.service)
        recording.hand_to_staff(tx, payout, f"Not sent. {call.why}")
    return None


def _may_send(tx: Tx, payout: Payout) -> bool:
    if not payout.current or payout.reference or payout.in_flight(tx.now):
        return False
    if recording.is_left_to_staff(tx, payout):
        return False
    if payout.unclear and recording.is_queued(tx, payout):
        return False
    if payout.status == "sending":
        return payout.tries < len(schedule.RETRY_WAITS)
    return payout.status in ("reserved", "unknown")


def _reason_not_to_resend(tx: Tx, provider: Provider, payout: Payout, case: Case, statement: Statement) -> str | None:
    """The approval can't lapse any more, but a refund with no key of ours may be this one, or stand in for it."""
    if paid := restores.paid_by_hand(tx, payout):
        return f"Not sent again: it was paid by hand after the backup, as {paid.reference}."
    if restores.is_unchecked(tx, case):
        return f"Not sent again. {AFTER_A_RESTORE}"
    outside = outside_refunds.on_order(tx, case.order_id, statement)
    if sum(refund.amount_minor for refund in outside) > case.proposal.refunded_elsewhere_minor:
        return f"Not sent again: the provider has other refunds on this order, {outside_refunds.listed(outside)}."
    if statement.disputed and not case.order.disputed:
        return "Not sent again: the customer has disputed the payment since the approval."
    return provider.why_not_again if isinstance(provider, Keyless) else None


def _confirm_approval(tx: Tx, payout: Payout, case: Case, stored: StoredOrder, statement: Statement) -> bool:
    """Where the approval no longer stands, records why."""
    if recording.hold_if_already_paid(tx, payout, statement):
        return False
    if paid := restores.paid_by_hand(tx, payout):
        detail = f"Not sent: it was paid by hand after the backup, as {paid.reference}."
        recording.hand_to_staff(tx, payout, detail, status="held")
        return False
    if restores.is_unchecked(tx, case):
        recording.hand_to_staff(tx, payout, f"Not sent. {AFTER_A_RESTORE}")
        return False
    change = lapsing.what_changed(tx, case, outside_refunds.count_as_elsewhere(tx, stored, statement), statement)
    if change is None:
        return True
    # Whoever holds the claim may have paid their share already, and not yet recorded it.
    if ledger.nothing_was_paid(tx, case) and not case.claimed_by:
        lapsing.lapse(tx, case, change)
    else:
        recording.hand_to_staff(tx, payout, f"Not sent. {change.why}")
    return False


def _mark_sending(tx: Tx, payout: Payout, case: Case, call: Call | None, service: str | None) -> Payout:
    if payout.share not in case.proposal.shares:
        raise RuntimeError(f"payout {payout.id} is not one that was approved")
    # A call whose process died was never counted.
    tries = payout.tries + (payout.status == "sending")
    # If the process dies during the call, the sweep finds the payout due at this time.
    look_at = tx.now + schedule.RETRY_WAITS[min(tries + 1, len(schedule.RETRY_WAITS) - 1)]
    if payout.status == "reserved" and payout.needs_staff:
        # The outage is over. The case leaves the queue, so that nobody acts on a card that says "not sent".
        payout, tries = payouts.change(tx, payout, needs_staff=False), 0
    sending = Change(status="sending", sent_at=payout.sent_at or tx.now, in_flight_until=schedule.call_over_at(tx.now))
    sending |= Change(tries=tries, next_check_at=look_at)
    return recording.write(tx, payout, call=call, service=service, **sending)
