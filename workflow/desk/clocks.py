"""What happens when a wait goes on: a reminder, and then escalation or closing. Nothing here approves."""

import logging
from datetime import timedelta

from telemetry import names
from telemetry.spans import new_trace
from workflow.case import case_traces, cases, events, timeline
from workflow.case.cases import Case
from workflow.case.status import CLOSED
from workflow.case.story import story_of
from workflow.conversations import messages
from workflow.ledger import ledger, restores
from workflow.payouts import outcome
from workflow.returns import labels
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Database, Tx

log = logging.getLogger(__name__)

# A server that was off for weeks must not remind a customer and close their case in one breath.
LEAST_NOTICE = timedelta(days=2)
"""The least time that a customer has after a reminder."""
ON_TIME = timedelta(hours=1)
OFFER_UNANSWERED = "The customer did not answer the offer, so their request stands as it was."
GOODS_NEVER_CAME = "The remedy was given, and the goods have not come. Ask for them, or waive the return."
STILL_TRAVELLING = "The remedy was given, and the parcel has not arrived. Ask the carrier, or waive the return."
BATCH = 100


async def tick_what_is_due(db: Database) -> None:
    for case_id in await db.read(cases.ids_on_the_clock, BATCH):
        try:
            with new_trace(names.RECOVERY_SPAN, {names.TRIGGER: "clock", names.CASE_ID: case_id}):
                await db.write_on(cases.lock(case_id), _tick, case_id)
        except StorageUnavailable:
            raise
        except Exception:
            # One such case must not stop the sweep, which also drives payouts.
            log.exception("The clock of case %s failed", case_id)
            await db.write_on(cases.lock(case_id), _hand_to_staff, case_id)


def _hand_to_staff(tx: Tx, case_id: str) -> None:
    case = cases.change(tx, cases.get(tx, case_id), overdue=True, remind_at=None)
    outcome.raise_alarm(tx, case, "This case's reminder or closing failed. The server's log has the details.")


def _tick(tx: Tx, case_id: str) -> None:
    case = cases.get(tx, case_id)
    ran_out = case.due_at is not None and case.due_at <= tx.now and not case.overdue
    reminder_due = case.remind_at is not None and case.remind_at <= tx.now
    if case.waits_on in ("staff", "provider"):
        if ran_out:
            _escalate(tx, case)
        elif reminder_due:
            timeline.add(tx, cases.change(tx, case, remind_at=None), events.Reminded(who="staff"))
    elif reminder_due:
        _remind_the_customer(tx, case)
    elif ran_out and case.is_choosing:
        _fall_back_on_money(tx, case)
    elif ran_out and case.waits_for_goods and (case.status in CLOSED or not ledger.nothing_was_paid(tx, case)):
        _escalate(tx, case)
        if not _goods_are_on_their_way(tx, case):
            labels.retire(tx, case.id)
            outcome.raise_alarm(tx, cases.get(tx, case.id), GOODS_NEVER_CAME)
        elif story_of(tx, case).stage != "delivery":
            outcome.raise_alarm(tx, cases.get(tx, case.id), STILL_TRAVELLING)
    elif ran_out and (
        _goods_are_on_their_way(tx, case)
        or _shop_owes_something(tx, case)
        or _silence_is_no_answer(tx, case)
        or restores.why_not_unpaid(tx, case)
    ):
        _escalate(tx, case)
    elif ran_out:
        _expire(tx, case)
    case_traces.join(tx, case_id)


def closing_day(tx: Tx, case: Case) -> str | None:
    """For one that waits for goods. None if it will go to staff instead."""
    return cases.last_day(tx, case) if not case.overdue and ledger.nothing_was_paid(tx, case) else None


def _waits_for(case: Case) -> events.Awaited:
    if case.is_choosing:
        return "choice"
    return "goods" if case.waits_on == "goods" else "offer" if case.offer else "answer"


def _goods_are_on_their_way(tx: Tx, case: Case) -> bool:
    return case.waits_on == "goods" and bool(timeline.of_case(tx, case.id, events.TrackingGiven, events.Scanned))


def _shop_owes_something(tx: Tx, case: Case) -> bool:
    """It holds some of the goods or has promised others, so closing the case would leave the customer with neither."""
    story = story_of(tx, case)
    return not case.offer and bool(story.back or story.goods or story.difference_to_give_back(None))


def _silence_is_no_answer(tx: Tx, case: Case) -> bool:
    """The customer has no chat to answer in."""
    return _waits_for(case) == "answer" and messages.chat_of(tx, case) is None


def _escalate(tx: Tx, case: Case) -> None:
    case = cases.change(tx, case, overdue=True, remind_at=None)
    timeline.add(tx, case, events.Escalated(waits_on=case.waits_on))


def _remind_the_customer(tx: Tx, case: Case) -> None:
    due_at = case.due_at or tx.now
    if case.remind_at and tx.now - case.remind_at > ON_TIME:
        due_at = max(due_at, cases.end_of_day(tx, case, tx.now + LEAST_NOTICE))
    case = cases.change(tx, case, remind_at=None, due_at=due_at)
    if not _goods_are_on_their_way(tx, case):
        timeline.add(tx, case, events.Reminded(who="customer"))
        is_given = case.waits_for_goods and not ledger.nothing_was_paid(tx, case)
        details = labels.to_print(tx, case) if case.waits_for_goods else messages.Details()
        details |= {"waits_for": _waits_for(case), "closes_on": cases.last_day(tx, case), "is_given": is_given}
        messages.notify(tx, case, "reminder", **details)


def _fall_back_on_money(tx: Tx, case: Case) -> None:
    """The shop could not send what was chosen, so silence must not cost the customer their request."""
    case = cases.move(tx, case, events.ChoiceExpired.kind, "working", request=case.request.for_money())
    timeline.add(tx, case, events.ChoiceExpired())
    messages.notify(tx, case, "choice_expired")


def _expire(tx: Tx, case: Case) -> None:
    waits_for = _waits_for(case)
    if case.offer:
        case = cases.move(tx, case, "offer_expired", "working", warning=OFFER_UNANSWERED)
        timeline.add(tx, case, events.OfferExpired())
        messages.notify(tx, case, "offer_expired")
        return
    ledger.release(tx, case)
    case = cases.move(tx, case, "expired", "withdrawn", warning=None)
    timeline.add(tx, case, events.Expired(waits_for=waits_for))
    messages.notify(tx, case, "expired", waits_for=waits_for)
