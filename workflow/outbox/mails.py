"""The queue of e-mails. A row stays after its end, to say how it ended."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ColumnElement, func, insert, select, update

from workflow.store.database import Tx
from workflow.store.tables import mails

MAX_REPLIES_WATCHED = 500

Failure = Literal["refused", "gave_up"]
Ending = Literal["sent", "seen", "superseded", "no_address", "switched_off"] | Failure


@dataclass(frozen=True)
class Mail:
    number: int
    id: str
    """That of the message which it carries, where there is one."""
    name: str
    """`received`, `staff`, `link`, or a notice's name."""
    conversation_id: str | None
    case_id: str | None
    recipient: str | None
    status: Literal["waiting"] | Ending
    detail: str | None
    tries: int
    next_try_at: datetime | None
    created_at: datetime
    ended_at: datetime | None


def _where(tx: Tx, *conditions: ColumnElement[bool]) -> list[Mail]:
    return [Mail(**row._asdict()) for row in tx.sql.execute(select(mails).where(*conditions).order_by(mails.c.number))]


def get(tx: Tx, mail_id: str) -> Mail:
    (mail,) = _where(tx, mails.c.id == mail_id)
    return mail


def add(
    tx: Tx,
    mail_id: str,
    name: str,
    conversation_id: str | None,
    due_at: datetime,
    *,
    case_id: str | None = None,
    recipient: str | None = None,
) -> None:
    values = {"id": mail_id, "name": name, "conversation_id": conversation_id, "case_id": case_id}
    values["recipient"] = recipient
    tx.sql.execute(
        insert(mails), values | {"status": "waiting", "tries": 0, "next_try_at": due_at, "created_at": tx.now}
    )


def change(tx: Tx, mail_id: str, **values: Any) -> None:
    tx.sql.execute(update(mails).where(mails.c.id == mail_id), values)


def end(tx: Tx, mail_id: str, how: Ending, detail: str | None = None) -> None:
    change(tx, mail_id, status=how, detail=detail, next_try_at=None, ended_at=tx.now)


def waiting(tx: Tx) -> list[Mail]:
    return _where(tx, mails.c.status == "waiting")


def waiting_replies(tx: Tx) -> list[tuple[str, str]]:
    """The id and the conversation of each of staff's replies, from the next to be sent."""
    query = select(mails.c.id, mails.c.conversation_id).filter_by(status="waiting", name="staff")
    return list(tx.sql.execute(query.order_by(mails.c.next_try_at).limit(MAX_REPLIES_WATCHED)).tuples())


def due(tx: Tx, limit: int) -> list[Mail]:
    """Links first, since someone is waiting for each."""
    query = select(mails).where(mails.c.status == "waiting", mails.c.next_try_at <= tx.now)
    rows = tx.sql.execute(query.order_by(mails.c.name != "link", mails.c.number).limit(limit))
    return [Mail(**row._asdict()) for row in rows]


def next_due_at(tx: Tx) -> datetime | None:
    due_at: datetime | None = tx.sql.scalar(select(func.min(mails.c.next_try_at)))
    return due_at


def of_case(tx: Tx, case_id: str) -> list[Mail]:
    return _where(tx, mails.c.case_id == case_id)


def holding_up(tx: Tx, cause: str) -> str | None:
    """The detail of a waiting mail whose last try failed with words that begin so."""
    query = select(mails.c.detail).filter_by(status="waiting").where(mails.c.detail.startswith(cause))
    detail: str | None = tx.sql.scalar(query.limit(1))
    return detail


def failed_since(tx: Tx, since: datetime, limit: int) -> list[Mail]:
    """The latest first."""
    query = select(mails).where(mails.c.status.in_(["refused", "gave_up"]), mails.c.ended_at > since)
    rows = tx.sql.execute(query.order_by(mails.c.ended_at.desc(), mails.c.number.desc()).limit(limit))
    return [Mail(**row._asdict()) for row in rows]
