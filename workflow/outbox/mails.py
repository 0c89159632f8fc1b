"""The queue of customers' e-mails, and how far the mailer has read in the cases and messages that call for them."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import func, insert, select

from workflow.outbox.engine import FAILURES, Queued, ended, waiting_until
from workflow.store import shop
from workflow.store.database import Tx
from workflow.store.tables import cases, mails, messages

KIND = "mail"
MAX_REPLIES_WATCHED = 500
_LATEST = select(*(select(func.coalesce(func.max(t.c.number), 0)).scalar_subquery() for t in (cases, messages)))
_WAITS = mails.c.status == "waiting"


@dataclass(frozen=True)
class Mail(Queued):
    """Its id is that of the message which it carries, where there is one."""

    table = mails
    name: str
    """`received`, `staff`, `link`, `search`, `answer`, or a notice's name."""
    conversation_id: str | None
    case_id: str | None
    recipient: str | None
    sender_refused: bool
    """At its last try."""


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
    tx.sql.execute(insert(mails), values | {"recipient": recipient, "created_at": tx.now} | waiting_until(due_at))


def send_no_receipt(tx: Tx, case_id: str) -> None:
    values = {"id": f"{case_id}:received", "name": "received", "case_id": case_id, "tries": 0, "created_at": tx.now}
    tx.sql.execute(insert(mails), values | ended(tx, "superseded"))


def first_due(tx: Tx) -> Mail | None:
    """Links first, since someone is waiting for each."""
    return Mail.first(tx, _WAITS, mails.c.next_try_at <= tx.now, by=[mails.c.name.not_in(["link", "search"])])


def of_case(tx: Tx, case_id: str) -> list[Mail]:
    return Mail.where(tx, mails.c.case_id == case_id)


def waiting_replies(tx: Tx) -> list[Mail]:
    """Staff's replies, from the next to be sent."""
    return Mail.where(tx, _WAITS, mails.c.name == "staff", by=[mails.c.next_try_at], limit=MAX_REPLIES_WATCHED)


def held_up_by_the_sender(tx: Tx) -> Mail | None:
    return Mail.first(tx, _WAITS, mails.c.sender_refused)


def failed_since(tx: Tx, since: datetime, limit: int) -> list[Mail]:
    latest_first = mails.c.ended_at.desc(), mails.c.number.desc()
    return Mail.where(tx, mails.c.status.in_(FAILURES), mails.c.ended_at > since, by=latest_first, limit=limit)


class Bookmark(NamedTuple):
    case: int
    message: int


def bookmark(tx: Tx) -> Bookmark | None:
    """None while mail is off."""
    value = shop.setting(tx, "mail_bookmark")
    return Bookmark(*map(int, value.split())) if value else None


def set_bookmark(tx: Tx, mark: Bookmark | None) -> None:
    shop.keep(tx, "mail_bookmark", mark and f"{mark.case} {mark.message}")


def latest(tx: Tx) -> Bookmark:
    return Bookmark(*tx.sql.execute(_LATEST).one())


def latest_with_no_gap(tx: Tx) -> Bookmark:
    """The bookmark must pass no row that is still to be committed. Messages come first, so each has its case in it."""
    message = tx.last_with_no_gap(messages)
    return Bookmark(tx.last_with_no_gap(cases), message)
