"""Words what staff have still to be told as one message, however much has gathered."""

import html
import re
import uuid
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from policies.money import display
from workflow.case import announcements, cases
from workflow.case.announcements import What
from workflow.case.cases import Case
from workflow.case.status import CLOSED
from workflow.outbox import deliveries
from workflow.outbox.deliveries import Kind
from workflow.store.database import Tx

# Cases that come in together go out together.
GATHER = timedelta(seconds=5)
GAP = timedelta(minutes=1)
# Each is read from the database under the write lock.
MAX_CASES = 500
MAX_LINES = 15

# The most pressing first. Each has its line's label, then its name in a count of one and of more.
_HEADINGS = {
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


@dataclass(frozen=True)
class Digest:
    shop_name: Callable[[], str]
    public_url: str | None

    def ready_at(self, tx: Tx, kind: Kind) -> datetime | None:
        """News gathers while a message is being tried, so the end of an outage brings two messages and no flood."""
        oldest_at = announcements.oldest_at(tx, kind)
        if oldest_at is None or deliveries.next_due_at(tx, kind):
            return None
        last = deliveries.last_ended(tx, kind)
        return max(oldest_at + GATHER, last.ended_at + GAP if last and last.ended_at else oldest_at)

    def pack(self, tx: Tx, kind: Kind) -> None:
        latest = {each.case_id: each.what for each in announcements.take(tx, kind, MAX_CASES)}
        found = [cases.get(tx, case_id) for case_id in latest]
        news = [(_heading(latest[case.id], case), case) for case in found if case.status not in (*CLOSED, "paying")]
        if not news:
            return
        news.sort(key=lambda item: list(_HEADINGS).index(item[0]))
        counts = Counter(heading for heading, _ in news)
        totals = ", ".join(f"{count} {_HEADINGS[heading][1 if count == 1 else 2]}" for heading, count in counts.items())
        subject = f"{self.shop_name()}: {totals}"
        lines = [_line(heading, case) for heading, case in news[:MAX_LINES]]
        lines += [f"… and {len(news) - MAX_LINES} more."] if len(news) > MAX_LINES else []
        lines += [f"{self.public_url}/staff"] if self.public_url else []
        body = {"subject": subject, "text": "\n".join(lines)}
        if kind == "announce_url":
            body = {"text": html.escape("\n".join([subject, *lines]), quote=False)}
        deliveries.add(tx, f"msg_{uuid.uuid4().hex}", kind, body)


def _heading(what: What, case: Case) -> str:
    return "cancellation" if what == "new" and case.urgent else what


def _line(heading: str, case: Case) -> str:
    order_id, quote = case.order_id.removeprefix("#"), case.quote
    parts = [
        case.id,
        "cancellation" if case.urgent and heading != "cancellation" else None,
        f"order {order_id}" if _HARMLESS.fullmatch(order_id) else None,
        display(quote.amount_minor, quote.currency) if quote and quote.amount_minor else None,
        case.request.reason.replace("_", " "),
        _WAITS_FOR.get(case.status),
        f"held by {case.assignee}" if case.assignee and _HARMLESS.fullmatch(case.assignee) else None,
    ]
    return f"• {_HEADINGS[heading][0]}: {', '.join(filter(None, parts))}"
