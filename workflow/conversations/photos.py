"""Customers' photos. One is uploaded, then sent with a message, and then may be filed with a case."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import and_, bindparam, delete, insert, or_, select, update

from workflow.conversations import messages
from workflow.store.database import Tx
from workflow.store.tables import photos

MAX_UNSENT = 10
"""Photos in a message."""
MAX_PER_CASE = 20
"""Photos on a case."""
UNSENT_KEPT = timedelta(days=1)
"""How long one that was never sent is kept."""
# Anyone can open the chat, so what never became part of a case is not kept for ever.
UNFILED_KEPT = timedelta(days=30)
"""How long one that is on no case is kept."""
_OF_CASE = select(photos.c.id).where(photos.c.case_id == bindparam("id")).order_by(photos.c.number)


@dataclass(frozen=True)
class Picture:
    """Both are JPEGs."""

    full: bytes
    thumbnail: bytes


def add(tx: Tx, conversation_id: str, picture: Picture) -> str:
    """The browser doesn't say when an attachment is taken off again, so the oldest unsent one makes room."""
    if messages.conversation_state(tx, conversation_id) is None:
        messages.save_conversation(tx, conversation_id, {})
    unsent = photos.c.message_id.is_(None)
    theirs = select(photos.c.id).where(photos.c.conversation_id == conversation_id, unsent)
    surplus = list(tx.sql.scalars(theirs.order_by(photos.c.number.desc()).offset(MAX_UNSENT - 1)))
    tx.sql.execute(delete(photos).where(photos.c.id.in_(surplus)))
    old = or_(photos.c.at < tx.now - UNFILED_KEPT, and_(unsent, photos.c.at < tx.now - UNSENT_KEPT))
    tx.sql.execute(delete(photos).where(photos.c.case_id.is_(None), old))
    photo_id = secrets.token_hex(16)
    values = {"id": photo_id, "conversation_id": conversation_id, "at": tx.now}
    tx.sql.execute(insert(photos), values | {"thumbnail": picture.thumbnail, "picture": picture.full})
    return photo_id


def send(tx: Tx, conversation_id: str, photo_ids: Sequence[str], message_id: str) -> list[str]:
    """Returns those of the ids that were this conversation's to send."""
    if not photo_ids:
        return []
    theirs = select(photos.c.id).where(photos.c.conversation_id == conversation_id, photos.c.message_id.is_(None))
    unsent = set(tx.sql.scalars(theirs))
    sent = [photo_id for photo_id in dict.fromkeys(photo_ids) if photo_id in unsent]
    tx.sql.execute(update(photos).where(photos.c.id.in_(sent)), {"message_id": message_id})
    return sent


def copy_to(tx: Tx, conversation_id: str, photo_ids: Sequence[str], message_id: str) -> list[str]:
    """Returns the copies' ids. They count as sent with that message. What a case holds is not copied."""
    copies = {photo_id: secrets.token_hex(16) for photo_id in unfiled(tx, photo_ids)}
    for photo_id, copy_id in copies.items():
        content = tx.sql.execute(select(photos.c.thumbnail, photos.c.picture).filter_by(id=photo_id)).one()
        values = {"id": copy_id, "conversation_id": conversation_id, "message_id": message_id, "at": tx.now}
        tx.sql.execute(insert(photos), values | content._asdict())
    return list(copies.values())


def unfiled(tx: Tx, photo_ids: Sequence[str]) -> list[str]:
    if not photo_ids:
        return []
    query = select(photos.c.id).where(photos.c.id.in_(photo_ids), photos.c.case_id.is_(None))
    return list(tx.sql.scalars(query.order_by(photos.c.number)))


def file_with(tx: Tx, case_id: str, photo_ids: Sequence[str]) -> list[str]:
    """Returns those that the case had room for."""
    if not photo_ids:
        return []
    wanted = unfiled(tx, photo_ids)[: max(0, MAX_PER_CASE - len(of_case(tx, case_id)))]
    # Anyone's upload clears old ones away.
    filing = update(photos).where(photos.c.id.in_(wanted)).values(case_id=case_id).returning(photos.c.id)
    tx.changes.cases.add(case_id)
    return sorted(tx.sql.scalars(filing), key=wanted.index)


def unfile(tx: Tx, case_id: str, photo_ids: Sequence[str]) -> list[str]:
    """Returns those that were on the case."""
    taken = [photo_id for photo_id in of_case(tx, case_id) if photo_id in photo_ids]
    tx.sql.execute(update(photos).where(photos.c.id.in_(taken)), {"case_id": None})
    tx.changes.cases.add(case_id)
    return taken


def of_case(tx: Tx, case_id: str) -> list[str]:
    return list(tx.sql.scalars(_OF_CASE, {"id": case_id}))


def content(tx: Tx, photo_id: str, *, small: bool, sent_by: str | None) -> bytes | None:
    """Only of a photo that has been sent; with `sent_by`, only if that conversation sent it."""
    query = select(photos.c.thumbnail if small else photos.c.picture)
    query = query.where(photos.c.id == photo_id, photos.c.message_id.is_not(None))
    found: bytes | None = tx.sql.scalar(query if sent_by is None else query.where(photos.c.conversation_id == sent_by))
    return found
