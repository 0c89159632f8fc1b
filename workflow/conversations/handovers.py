"""Conversations that wait for a person. Each has at most one open hand-over."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import ColumnElement, bindparam, insert, select, update

from workflow.store.database import Tx
from workflow.store.tables import handovers

Why = Literal["asked", "misunderstood", "no_order", "contest", "source_down", "withdrawal"]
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


def ask(tx: Tx, conversation_id: str, why: Why, case_id: str | None = None) -> None:
    earlier = open_in(tx, conversation_id)
    if earlier is None:
        values = {"conversation_id": conversation_id, "case_id": case_id, "why": why, "opened_at": tx.now}
        tx.sql.execute(insert(handovers), values)
    elif case_id:
        tx.sql.execute(update(handovers).where(handovers.c.id == earlier.id), {"case_id": case_id, "why": why})
    tx.changes.handovers.add(conversation_id)


def close(tx: Tx, handover: Handover, by: str) -> None:
    tx.sql.execute(update(handovers).where(handovers.c.id == handover.id), {"closed_at": tx.now, "closed_by": by})
    tx.changes.handovers.add(handover.conversation_id)
