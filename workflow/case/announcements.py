"""What staff have still to be told, on each channel, and the one message that tells it, however much has gathered.

A row is written with its event, and lasts until it is worded.
"""

import re
import uuid
from abc import abstractmethod
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from sqlalchemy import delete, func, insert, select

from policies.money import display
from workflow.case import cases
from workflow.case.cases import Case
from workflow.case.events import KINDS, Data, Escalated, PolicyMissing, Proposed, Reminded
from workflow.outbox import channels, deliveries
from workflow.outbox.deliveries import Sender
from workflow.store.database import Tx
from workflow.store.tables import announcements, events, handovers, urgent_news

What = Literal["new", "reminder", "overdue"]
_REACHES_STAFF = (Proposed.kind, PolicyMissing.kind)

# Cases that come in together go out together.
GATHER = timedelta(seconds=5)
"""How long news for staff gathers."""
GAP = timedelta(minutes=1)
"""The least time between two alerts."""
# Each is read from the database under the write lock.
MAX_CASES = 500
MAX_LINES = 15
"""Cases that one alert lists."""

CHANGES = {
    "change_address": "another address",
    "change_variant": "another size or colour",
    "change_item": "an item to add",
    "change_code": "a discount code",
    "change_other": "a change",
}
"""The hand-overs that can't wait, by their `why`."""
# The most pressing first. Each has its line's label, then its name in a count of one and of more.
_HEADINGS = {
    "change": ("Urgent, before it ships", "order to change before it ships", "orders to change before they ship"),
    "cancellation": ("Cancellation", "new cancellation", "new cancellations"),
    "overdue": ("Overdue", "overdue case", "overdue cases"),
    "reminder": ("Reminder", "reminder", "reminders"),
    "new": ("New", "new case", "new cases"),
}
_WAITS_FOR = {
    "needs_policy": "needs terms",
    "needs_review": "needs a decision",
    "needs_customer": "waits for the customer",
    "needs_return": "waits for the goods",
    "needs_payment": "needs paying",
}
# Chat programs differ in how they escape, and all make links of bare addresses. Nothing of this shape is markup in any.
_HARMLESS = re.compile(r"\w[\w-]{0,39}")


def note(tx: Tx, case_id: str, event_id: int, data: Data) -> None:
    """Takes every event, just after it is written."""
    what = _what(data)
    on = what and _channels(tx)
    if not on or (what == "new" and _reached_staff_before(tx, case_id, event_id)):
        return
    values = {"event_id": event_id, "case_id": case_id, "what": what, "at": tx.now}
    tx.sql.execute(insert(announcements), [values | {"channel": channel} for channel in on])
    tx.changes.cases.add(case_id)


def note_change(tx: Tx, handover_id: int) -> None:
    for channel in _channels(tx):
        tx.sql.execute(insert(urgent_news), {"channel": channel, "handover_id": handover_id})


def _channels(tx: Tx) -> list[str]:
    return [channel for channel in channels.switched_on(tx) if channel.startswith("announce_")]


def _what(data: Data) -> What | None:
    match data:
        case Proposed(automatic=False) | PolicyMissing():
            return "new"
        case Reminded(who="staff"):
            return "reminder"
        case Escalated():
            return "overdue"
    return None


def _reached_staff_before(tx: Tx, case_id: str, event_id: int) -> bool:
    others = select(events.c.kind, events.c.data).where(
        events.c.case_id == case_id, events.c.kind.in_(_REACHES_STAFF), events.c.id != event_id
    )
    return any(_what(KINDS[kind].model_validate(data)) for kind, data in tx.sql.execute(others).all())


@dataclass
class Announcer(Sender):
    """A channel for staff. Its `kind` starts with `announce_`."""

    shop_name: Callable[[], str]
    public_url: str | None
    # Short, since newer announcements queue behind the one being tried.
    back_off = tuple(timedelta(minutes=minutes) for minutes in (1, 2, 5, 10, 15, 30))

    @abstractmethod
    def body(self, subject: str, text: str) -> dict[str, str]: ...

    def has_news(self, tx: Tx) -> bool:
        """News gathers while a message is being tried, so the end of an outage brings two messages and no flood."""
        oldest_at = tx.sql.scalar(select(func.min(announcements.c.at)).where(announcements.c.channel == self.kind))
        has_gathered = oldest_at is not None and tx.now >= oldest_at + GATHER
        urgent = select(urgent_news.c.handover_id).filter_by(channel=self.kind).limit(1)
        if not (has_gathered or tx.sql.scalar(urgent)) or deliveries.next_due_at(tx, self.kind):
            return False
        last = deliveries.last_ended(tx, self.kind)
        return not (last and last.ended_at and tx.now < last.ended_at + GAP)

    def gather(self, tx: Tx) -> None:
        oldest = select(announcements).filter_by(channel=self.kind).order_by("event_id").limit(MAX_CASES)
        taken = tx.sql.execute(oldest).all()
        these = announcements.c.event_id.in_([each.event_id for each in taken])
        tx.sql.execute(delete(announcements).filter_by(channel=self.kind).where(these))
        latest = {each.case_id: each.what for each in taken}
        found = [cases.get(tx, case_id) for case_id in latest]
        waiting = [case for case in found if case.waits_on not in (None, "provider")]
        news = [(heading := _heading(latest[case.id], case), _line(heading, case)) for case in waiting]
        news += [("change", line) for line in self._take_changes(tx)]
        if not news:
            return
        news.sort(key=lambda item: list(_HEADINGS).index(item[0]))
        counts = Counter(heading for heading, _ in news)
        totals = ", ".join(f"{count} {_HEADINGS[heading][1 if count == 1 else 2]}" for heading, count in counts.items())
        subject = f"{self.shop_name()}: {totals}"
        lines = [f"• {_HEADINGS[heading][0]}: {line}" for heading, line in news[:MAX_LINES]]
        lines += [f"… and {len(news) - MAX_LINES} more."] if len(news) > MAX_LINES else []
        lines += [f"{self.public_url}/staff"] if self.public_url else []
        deliveries.add(tx, f"msg_{uuid.uuid4().hex}", self.kind, self.body(subject, "\n".join(lines)))

    def _take_changes(self, tx: Tx) -> list[str]:
        theirs = select(handovers).join(urgent_news).where(urgent_news.c.channel == self.kind)
        taken = tx.sql.execute(theirs.order_by(handovers.c.id).limit(MAX_CASES)).all()
        these = urgent_news.c.handover_id.in_([each.id for each in taken])
        tx.sql.execute(delete(urgent_news).filter_by(channel=self.kind).where(these))
        return [", ".join(filter(None, (_order(h.order_id), CHANGES[h.why]))) for h in taken if not h.closed_at]


def _heading(what: What, case: Case) -> str:
    return "cancellation" if what == "new" and case.urgent else what


def _waits_for(case: Case) -> str | None:
    if case.status == "needs_payment" and case.request.remedy != "refund":
        return "needs a person"
    return _WAITS_FOR.get("needs_return" if case.waits_on == "goods" else case.status)


def _order(order_id: str) -> str | None:
    number = order_id.removeprefix("#")
    return f"order {number}" if _HARMLESS.fullmatch(number) else None


def _line(heading: str, case: Case) -> str:
    quote = case.quote
    parts = [
        case.id,
        "cancellation" if case.urgent and heading != "cancellation" else None,
        _order(case.order_id),
        None if case.request.remedy == "refund" else case.request.remedy.replace("_", " "),
        display(quote.amount_minor, quote.currency) if quote and quote.amount_minor else None,
        case.request.reason.replace("_", " "),
        _waits_for(case),
        f"held by {case.assignee}" if case.assignee and _HARMLESS.fullmatch(case.assignee) else None,
    ]
    return ", ".join(filter(None, parts))
