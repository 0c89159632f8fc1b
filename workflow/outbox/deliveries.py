"""The outbox for staff's channels and other programs. A row keeps its id and body through every try."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ColumnElement, delete, func, insert, select, update

from workflow.outbox.mails import Failure
from workflow.store.database import Tx
from workflow.store.tables import deliveries

Kind = Literal["announce_email", "announce_url", "webhook", "order_update"]
Ending = Literal["sent", "switched_off"] | Failure


@dataclass(frozen=True)
class Delivery:
    number: int
    id: str
    kind: Kind
    body: dict[str, Any]
    status: Literal["waiting"] | Ending
    detail: str | None
    tries: int
    next_try_at: datetime | None
    created_at: datetime
    ended_at: datetime | None


def _first(tx: Tx, order: ColumnElement[Any], *conditions: ColumnElement[bool]) -> Delivery | None:
    row = tx.sql.execute(select(deliveries).where(*conditions).order_by(order).limit(1)).first()
    return Delivery(**row._asdict()) if row else None


def add(tx: Tx, delivery_id: str, kind: Kind, body: dict[str, Any]) -> None:
    values = {"id": delivery_id, "kind": kind, "body": body, "status": "waiting", "tries": 0}
    tx.sql.execute(insert(deliveries), values | {"next_try_at": tx.now, "created_at": tx.now})


def change(tx: Tx, delivery_id: str, **values: Any) -> None:
    tx.sql.execute(update(deliveries).where(deliveries.c.id == delivery_id), values)


def end(tx: Tx, delivery_id: str, how: Ending, detail: str | None = None) -> None:
    change(tx, delivery_id, status=how, detail=detail, next_try_at=None, ended_at=tx.now)


def is_at_try(tx: Tx, delivery_id: str, tries: int) -> bool:
    """False once it has ended, or another process has taken it over from one that froze."""
    waiting = select(deliveries.c.id).filter_by(id=delivery_id, status="waiting", tries=tries)
    return tx.sql.scalar(waiting) is not None


def switch_off(tx: Tx, kind: Kind) -> None:
    waiting = update(deliveries).filter_by(kind=kind, status="waiting")
    tx.sql.execute(waiting, {"status": "switched_off", "next_try_at": None, "ended_at": tx.now})


def revive(tx: Tx, kind: Kind, prefix: str) -> int:
    """Gives those that failed, and whose id starts so, all of their tries again. Returns how many."""
    failed = deliveries.c.status.in_(["refused", "gave_up"])
    these = update(deliveries).filter_by(kind=kind).where(failed, deliveries.c.id.startswith(prefix, autoescape=True))
    afresh = {"status": "waiting", "tries": 0, "detail": None, "next_try_at": tx.now, "ended_at": None}
    return len(tx.sql.execute(these.values(afresh).returning(deliveries.c.id)).all())


def first_due(tx: Tx, kind: Kind) -> Delivery | None:
    return _first(tx, deliveries.c.number, deliveries.c.kind == kind, deliveries.c.next_try_at <= tx.now)


def next_due_at(tx: Tx, kind: Kind) -> datetime | None:
    due_at: datetime | None = tx.sql.scalar(select(func.min(deliveries.c.next_try_at)).where(deliveries.c.kind == kind))
    return due_at


def last_ended(tx: Tx, kind: Kind) -> Delivery | None:
    return _first(tx, deliveries.c.ended_at.desc(), deliveries.c.kind == kind, deliveries.c.ended_at.is_not(None))


def last_failed(tx: Tx, kind: Kind, since: datetime) -> Delivery | None:
    failed = deliveries.c.status.in_(["refused", "gave_up"])
    return _first(tx, deliveries.c.ended_at.desc(), deliveries.c.kind == kind, deliveries.c.ended_at > since, failed)


def last_starting(tx: Tx, prefix: str) -> Delivery | None:
    """Of those whose id is `prefix` and hex digits. A range, since LIKE would not use the index."""
    return _first(tx, deliveries.c.number.desc(), deliveries.c.id.between(f"{prefix}0", f"{prefix}z"))


def oldest_failing(tx: Tx, kind: Kind) -> Delivery | None:
    waiting = deliveries.c.next_try_at.is_not(None)
    return _first(tx, deliveries.c.number, deliveries.c.kind == kind, waiting, deliveries.c.detail.is_not(None))


def drop_ended(tx: Tx, kind: Kind, before: datetime) -> None:
    tx.sql.execute(delete(deliveries).where(deliveries.c.kind == kind, deliveries.c.ended_at < before))
