"""Forgets one customer. The tables change in one transaction, and every step around it can be repeated."""

from dataclasses import dataclass

from sqlalchemy import func, select

from workflow.erasure import assistant_threads, erasing, finding, residue
from workflow.erasure.finding import MAX_ORDERS, Footprint, Person, Sightings
from workflow.refusal import Refusal
from workflow.store import orders, tables
from workflow.store.database import Database, StorageUnavailable, Tx
from workflow.store.place import Place

MAX_NAMED = 20


@dataclass(frozen=True)
class Extent:
    orders: list[str]
    cases: list[str]
    conversations: int
    photos: int


def _cleared(tx: Tx, person: Person, seen: Sightings) -> tuple[Footprint, Extent]:
    found = finding.footprint(tx, person, seen)
    if len(found.order_ids) > MAX_ORDERS:
        raise Refusal("invalid", f"Over {MAX_ORDERS} orders have that address, so it is not one person's. Go by order.")
    if obstacles := finding.obstacles(tx, found):
        named = "; ".join(obstacles[:MAX_NAMED]) + ("; and more" if len(obstacles) > MAX_NAMED else "")
        raise Refusal("conflict", f"Nothing was erased, because {named}. Finish these first.")
    case_ids, photos = [case.id for case in found.cases], tables.photos.c
    unfiled = photos.conversation_id.in_(found.conversations) & photos.case_id.is_(None)
    pictures = tx.sql.scalar(select(func.count(photos.id)).where(photos.case_id.in_(case_ids) | unfiled)) or 0
    return found, Extent(found.order_ids, case_ids, len(found.conversations), pictures)


def preview(db: Database, person: Person) -> Extent:
    with db.reading() as tx:
        return _cleared(tx, person, finding.sightings(tx, person))[1]


def forget(db: Database, checkpoints: Place, person: Person) -> Extent:
    with db.reading() as tx:
        seen = finding.sightings(tx, person)
        found, expected = _cleared(tx, person, seen)
        theirs = [orders.get(tx, order_id).order for order_id in found.order_ids]
    about_them = assistant_threads.about(theirs, expected.cases, person.names)
    # First, because once the tables are erased, a second run could not tell which cases were theirs.
    residue.drop_checkpoints(checkpoints, expected.cases)
    assistant_threads.drop(checkpoints, about_them)
    with db.writing() as tx:
        found, extent = _cleared(tx, person, seen)
        _erase(tx, person, seen, found)
        if found.order_ids or found.conversations:
            assistant_threads.mark_erasure(tx)
    try:
        residue.drop_checkpoints(checkpoints, extent.cases)
        assistant_threads.drop(checkpoints, about_them)
        # Even if nothing was found: an earlier run may have been killed just here.
        residue.scrub(db.place, checkpoints)
    except StorageUnavailable as error:
        raise StorageUnavailable(f"The records are erased, but {error} Run this command again.") from error
    return extent


def _erase(tx: Tx, person: Person, seen: Sightings, found: Footprint) -> None:
    for case in found.cases:
        erasing.erase_case(tx, case, person.names)
    for conversation_id in found.conversations:
        erasing.erase_conversation(tx, conversation_id)
    for conversation_id in found.others_conversations:
        erasing.mask_in_conversation(tx, conversation_id, found.mentions)
    erasing.mask_in_events(tx, seen.event_ids, found.mentions)
    if person.email:
        mails = tables.mails.c
        to_them = select(mails.id).where(func.lower(mails.recipient) == func.lower(person.email))
        erasing.erase_mails(tx, tx.sql.scalars(to_them).all())
    erasing.erase_staged(tx, found.order_ids, person.email)
    for order_id in found.order_ids:
        erasing.erase_order(tx, order_id, person.names)
