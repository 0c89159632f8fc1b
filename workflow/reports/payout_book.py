"""Every payout, for whoever keeps the shop's books. The fields are public: they are only ever added, at the end."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal
from zoneinfo import ZoneInfo

from sqlalchemy import Row, case, func, select

from policies.balance import BONUS
from policies.money import to_text
from workflow.case.events import SYSTEM
from workflow.payouts.sandbox import Sandbox
from workflow.reports.figures import CREDIT_METHODS, PAYOUT_TIME
from workflow.reports.period import Period
from workflow.reports.selection import REASON, ROWS_AT_A_TIME, payout_within
from workflow.store.database import Tx
from workflow.store.tables import cases, events, payouts

Moved = Literal["money", "credit", "sandbox", "unconfirmed", "nothing"]
# No account can have this name, since it holds brackets.
AUTOMATIC = "(automatic)"
_earlier = events.alias()
# A new attempt or a payment by hand points to that act, and the refund's approval is the last one before it.
APPROVAL = (
    select(func.max(case((_earlier.c.kind == "approve", _earlier.c.id))))
    .where(_earlier.c.case_id == payouts.c.case_id, _earlier.c.id <= payouts.c.approval_id)
    .correlate(payouts)
    .scalar_subquery()
)


@dataclass(frozen=True)
class Entry:
    """One row for each payout, as it stands now. A failed one and its new attempt are two rows."""

    date: str
    """The day that it was sent or marked as paid, or else the day that it was made."""
    payout_id: str
    case_id: str
    order_id: str
    status: str
    moved: Moved
    """`credit` is store credit or a gift card. `unconfirmed` means that the provider may have paid it."""
    amount: str
    currency: str
    method: str
    provider: str
    """`manual` is by hand."""
    reference: str | None
    """The refund's id at the provider, or as staff gave it."""
    payment_reference: str | None
    """The original payment's."""
    reason: str
    approved_by: list[str]
    """In a sheet they are joined by ` & `. The desk itself is `(automatic)`."""
    approved_at: str | None
    sent_at: str | None
    detail: str | None
    """What the provider said."""
    kind: Literal["refund", "bonus"]


def moved(payout: Row[Any]) -> Moved:
    if payout.status != "succeeded":
        return "unconfirmed" if payout.status in ("sending", "unknown", "pending") else "nothing"
    if payout.provider == Sandbox.name:
        return "sandbox"
    return "credit" if payout.method in CREDIT_METHODS else "money"


def entries(tx: Tx, timezone: str, period: Period | None = None) -> Iterator[Entry]:
    """Oldest first, read a few at a time."""
    zone = ZoneInfo(timezone)

    def local(moment: datetime | None) -> str | None:
        return moment.astimezone(zone).isoformat(timespec="seconds") if moment else None

    extras = (REASON.label("reason"), events.c.actor, events.c.at, events.c.data["approvers"].label("approvers"))
    query = select(payouts, *extras).join_from(payouts, cases)
    query = query.outerjoin(events, events.c.id == APPROVAL)
    if period:
        query = query.where(payout_within(period))
    query = query.order_by(PAYOUT_TIME, payouts.c.approval_id, payouts.c.payment_index, payouts.c.id)
    for row in tx.sql.execute(query.execution_options(yield_per=ROWS_AT_A_TIME)):
        yield Entry(
            date=(row.sent_at or row.created_at).astimezone(zone).date().isoformat(),
            payout_id=row.id,
            case_id=row.case_id,
            order_id=row.order_id,
            status=row.status,
            moved=moved(row),
            amount=to_text(row.amount_minor, row.currency),
            currency=row.currency,
            method=row.method,
            provider=row.provider,
            reference=row.reference,
            payment_reference=row.payment_reference,
            reason=row.reason,
            approved_by=[AUTOMATIC if name == SYSTEM else name for name in row.approvers or ()],
            approved_at=local(row.at),
            sent_at=local(row.sent_at),
            detail=row.detail,
            kind="bonus" if row.payment_index == BONUS else "refund",
        )
