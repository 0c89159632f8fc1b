"""Conversations that wait for a person. Each has at most one open hand-over."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import ColumnElement, bindparam, insert, select, update

from workflow.case import announcements
from workflow.store.database import Tx
from workflow.store.tables import handovers

Why = Literal[
    "asked", "misunderstood", "no_order", "contest", "source_down", "withdrawal", "gift", "shipped_change",
    "change_address", "change_variant", "change_item", "change_code", "change_other",
]  # fmt: skip
_OPEN = handovers.c.closed_at.is_(None)
_OPEN_IN = select(handovers).where(_OPEN, handovers.c.conversation_id == bindparam("id")).order_by(handovers.c.id)


@dataclass(frozen=True)
class Handover:
    id: int
    conversation_id: str
    case_id: str | None
    why: Why
    opened_at: datetime
    closed_at: datetime | None
    closed_by: str | None
    order_id: str | None
    """The one that it is about, where the conversation has proved it."""

    @property
    def is_urgent(self) -> bool:
        """A change to an order races the warehouse."""
        return self.why in announcements.CHANGES


def _where(tx: Tx, *conditions: ColumnElement[bool]) -> list[Handover]:
    query = select(handovers).where(*conditions).order_by(handovers.c.id)
    return [Handover(**row._asdict()) for row in tx.sql.execute(query)]


def find(tx: Tx, handover_id: int) -> Handover | None:
    return next(iter(_where(tx, handovers.c.id == handover_id)), None)


def waiting(tx: Tx) -> list[Handover]:
    return _where(tx, _OPEN)


def open_in(tx: Tx, conversation_id: str) -> Handover | None:
    row = tx.sql.execute(_OPEN_IN, {"id": conversation_id}).first()
    return Handover(**row._asdict()) if row else None


def ask(tx: Tx, conversation_id: str, why: Why, case_id: str | None = None, order_id: str | None = None) -> None:
    """One that is open takes on a more telling reason, but never stops being urgent."""
    earlier, is_urgent = open_in(tx, conversation_id), why in announcements.CHANGES
    values = {"case_id": case_id} if case_id else {}
    if earlier is None or is_urgent or ((case_id or order_id or why == "gift") and not earlier.is_urgent):
        values |= {"why": why} | ({"order_id": order_id} if order_id else {})
    if earlier is None:
        tx.sql.execute(insert(handovers), {"conversation_id": conversation_id, "opened_at": tx.now, **values})
    elif values:
        tx.sql.execute(update(handovers).where(handovers.c.id == earlier.id), values)
    is_news = not (earlier and earlier.is_urgent and earlier.order_id == order_id)
    if is_urgent and is_news and (waiting := open_in(tx, conversation_id)):
        announcements.note_change(tx, waiting.id)
    tx.changes.handovers.add(conversation_id)


def close(tx: Tx, handover: Handover, by: str) -> None:
    tx.sql.execute(update(handovers).where(handovers.c.id == handover.id), {"closed_at": tx.now, "closed_by": by})
    tx.changes.handovers.add(handover.conversation_id)
    tx.changes.conversations.add(handover.conversation_id)
