"""Whom a case waits for, and until when. These columns follow its status and quote, and order the queue."""

from datetime import UTC, date, datetime, time, timedelta
from typing import TYPE_CHECKING, Any, Literal
from zoneinfo import ZoneInfo

from policies.fields import local_day
from workflow.case import house_rules, policy_versions
from workflow.case.status import UNDECIDED, Status
from workflow.store.database import Tx

if TYPE_CHECKING:
    from workflow.case.cases import Case

Party = Literal["staff", "customer", "goods", "provider"]
# The graph's own few seconds count as staff's, so that an edit does not set their clock back.
WAITS_ON: dict[Status, Party] = {
    "working": "staff",
    "needs_policy": "staff",
    "needs_review": "staff",
    "needs_payment": "staff",
    "needs_customer": "customer",
    "needs_return": "goods",
    "paying": "provider",
}
# A case that arrives with its legal deadline past is not overdue before anyone could have seen it.
SHORTEST_WAIT = timedelta(hours=1)
# Whatever the shop has set, someone who withdraws has 14 days to send the goods, and the post needs a week.
LEAST_TIME_BY_LAW = timedelta(days=21)


def begin(tx: Tx) -> dict[str, Any]:
    rules = house_rules.current(tx)
    times = {"remind_at": tx.now + rules.remind_after, "due_at": tx.now + rules.escalate_after}
    return {"waits_on": "staff", "waiting_since": tx.now, "urgent": False, "overdue": False, **times}


def follow(tx: Tx, case: "Case", was: Status) -> dict[str, Any]:
    """For a case whose status or quote has just changed, and whose other columns have not."""
    party, quote = WAITS_ON.get(case.status), case.quote
    cancels = bool(case.cancelled_lines)
    values: dict[str, Any] = {"verdict": quote and quote.verdict, "urgent": cancels and case.status in UNDECIDED}
    if case.status != "needs_customer":
        values["offer"] = None
    since = case.waiting_since or tx.now
    # Paying by hand is a new job for staff, with reminders of its own.
    if party != case.waits_on or (case.status == "needs_payment" and was != "needs_payment"):
        since = tx.now
        values |= {"waits_on": party, "waiting_since": party and since, "overdue": False}
        values |= {"remind_at": None, "due_at": None}
        if party == "staff":
            values["remind_at"] = since + house_rules.current(tx).remind_after
        elif party in ("customer", "goods"):
            due_at = _closing_time(tx, case, party)
            values |= {"due_at": due_at, "remind_at": since + (due_at - since) / 2}
    if party in ("staff", "provider"):
        values["due_at"] = since + house_rules.current(tx).escalate_after
        if quote and quote.refund_due:
            by_law = _start_of(quote.refund_due, _zone(tx, case))
            values["due_at"] = min(values["due_at"], max(by_law, since + SHORTEST_WAIT))
    return values


def last_day(tx: Tx, case: "Case") -> str | None:
    """The last day on which the customer can still answer, or the goods arrive."""
    if case.due_at is None:
        return None
    return local_day(case.due_at - timedelta(seconds=1), _zone(tx, case)).isoformat()


def end_of_day(tx: Tx, case: "Case", moment: datetime) -> datetime:
    zone = _zone(tx, case)
    return _start_of(local_day(moment, zone) + timedelta(days=1), zone)


def _closing_time(tx: Tx, case: "Case", party: Party) -> datetime:
    rules, zone = house_rules.current(tx), _zone(tx, case)
    last = local_day(tx.now, zone) + (rules.answer_within if party == "customer" else rules.return_within)
    if party == "goods" and case.quote:
        last = max(last, case.quote.return_by or last)
        if any(item.right for item in case.quote.taken_items):
            last = max(last, local_day(tx.now, zone) + LEAST_TIME_BY_LAW)
    return _start_of(last + timedelta(days=1), zone)


def _zone(tx: Tx, case: "Case") -> str:
    return policy_versions.get(tx, case.policy_id).timezone


def _start_of(day: date, zone: str) -> datetime:
    return datetime.combine(day, time(), ZoneInfo(zone)).astimezone(UTC)
