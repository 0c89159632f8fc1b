"""The e-mails that the desk has taken from the shop's mailbox, and how far it has read there."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import ColumnElement, insert, select, update

from workflow.store import shop
from workflow.store.database import Tx
from workflow.store.tables import letters

LAPSED_AT_ONCE = 20


@dataclass(frozen=True)
class Taken:
    """It outlasts an erasure, without its details, so that a copy in the mailbox is never taken again."""

    id: str
    """That of its message."""
    conversation_id: str | None
    header_id: str | None
    subject: str | None
    is_confirmed: bool
    """It answers a mail that the desk sent to its sender, so its From line is true."""
    needs_a_reader: bool
    """It stays unread in the mailbox, since it holds more than the desk could deal with."""
    at: datetime
    lapses_at: datetime | None = None
    """When staff get the request that it began, if the desk's question has had no answer."""


def _where(tx: Tx, *conditions: ColumnElement[bool], limit: int = 1) -> list[Taken]:
    """The latest first."""
    query = select(letters).where(*conditions).order_by(letters.c.at.desc()).limit(limit)
    return [Taken(**row._asdict()) for row in tx.sql.execute(query)]


def add(tx: Tx, letter: Taken) -> None:
    stop_waiting(tx, letter.conversation_id)
    tx.sql.execute(insert(letters), asdict(letter))


def find(tx: Tx, letter_id: str) -> Taken | None:
    return next(iter(_where(tx, letters.c.id == letter_id)), None)


def latest_in(tx: Tx, conversation_id: str | None) -> Taken | None:
    return next(iter(_where(tx, letters.c.conversation_id == conversation_id)), None) if conversation_id else None


def named_in(tx: Tx, header_ids: Sequence[str]) -> Taken | None:
    return next(iter(_where(tx, letters.c.header_id.in_(header_ids))), None)


def any_is_confirmed(tx: Tx, conversation_id: str) -> bool:
    return bool(_where(tx, letters.c.conversation_id == conversation_id, letters.c.is_confirmed))


def lapsed(tx: Tx) -> list[Taken]:
    return _where(tx, letters.c.lapses_at <= tx.now, limit=LAPSED_AT_ONCE)


def stop_waiting(tx: Tx, conversation_id: str | None) -> None:
    tx.sql.execute(update(letters).filter_by(conversation_id=conversation_id), {"lapses_at": None})


def erase(tx: Tx, conversation_id: str) -> None:
    gone = dict.fromkeys(("conversation_id", "header_id", "subject", "lapses_at"))
    tx.sql.execute(update(letters).filter_by(conversation_id=conversation_id), gone)


class Place(BaseModel, frozen=True):
    mailbox: str = ""
    """Stands for the server, the folder and its UIDVALIDITY. A UID means nothing in another."""
    uid: int = 0
    """The last that is done with."""
    tries: int = 0
    """At the next."""
    moved_at: datetime | None = None
    trouble: str | None = None
    trouble_at: datetime | None = None


def place(tx: Tx) -> Place:
    return Place.model_validate_json(shop.setting(tx, "inbox") or "{}")


def keep_place(tx: Tx, new: Place) -> None:
    shop.keep(tx, "inbox", new.model_dump_json(exclude_defaults=True))
