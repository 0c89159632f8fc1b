"""How far the mailer has read in the cases and the outbox. With no bookmark, mail is off."""

from typing import NamedTuple

from sqlalchemy import delete, func, insert, select

from workflow.conversations.messages import Message
from workflow.store.database import Tx
from workflow.store.tables import cases, messages, shop

_KEY = "mail_bookmark"


class Bookmark(NamedTuple):
    case: int
    message: int


def bookmark(tx: Tx) -> Bookmark | None:
    value = tx.sql.scalar(select(shop.c.value).where(shop.c.key == _KEY))
    return Bookmark(*map(int, value.split())) if value else None


def set_bookmark(tx: Tx, mark: Bookmark | None) -> None:
    tx.sql.execute(delete(shop).where(shop.c.key == _KEY))
    if mark:
        tx.sql.execute(insert(shop), {"key": _KEY, "value": f"{mark.case} {mark.message}"})


def latest(tx: Tx) -> Bookmark:
    return Bookmark(*(tx.sql.scalar(select(func.max(table.c.number))) or 0 for table in (cases, messages)))


def news_after(tx: Tx, number: int, limit: int) -> list[Message]:
    """Notices and staff's replies, oldest first."""
    query = select(messages).where(messages.c.number > number, messages.c.kind.in_(["notice", "staff"]))
    return [Message(**row._asdict()) for row in tx.sql.execute(query.order_by(messages.c.number).limit(limit))]


def message(tx: Tx, message_id: str) -> Message | None:
    row = tx.sql.execute(select(messages).where(messages.c.id == message_id)).first()
    return Message(**row._asdict()) if row else None


def customer_wrote_after(tx: Tx, earlier: Message) -> bool:
    theirs = select(messages.c.number).filter_by(conversation_id=earlier.conversation_id, kind="customer")
    return tx.sql.scalar(theirs.where(messages.c.number > earlier.number).limit(1)) is not None
