"""Forgets one customer: finds what there is of them, and what stands in the way, and then erases it.

The tables change in one transaction, and every step around it can be repeated.

A conversation is theirs if it has proved one of their orders, or names their address or phone number and belongs to
nobody else. A gift's recipient is forgotten by their own address, which leaves the buyer's order.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Select, func, or_, select

from workflow.case import cases, gifts
from workflow.case.cases import Case
from workflow.case.status import CLOSED
from workflow.conversations import known_orders, messages
from workflow.desk import opening
from workflow.erasure import assistant_threads, erasing
from workflow.ledger import dispatches, payouts
from workflow.orders.masking import Mentions
from workflow.refusal import Refusal
from workflow.store import orders, tables
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Database, Tx
from workflow.store.orders import latest_of_address

# A marketplace may give all of its buyers one address, and they did not all ask.
MAX_ORDERS = 5_000
_ROWS_AT_ONCE = 1_000
_FIRST_CHINESE = "\u2e80"

MAX_NAMED = 20
# A case that was paid early is closed while its goods are still to come.
IS_UNDER_WAY = tables.cases.c.status.not_in(CLOSED) | (tables.cases.c.waits_on == "goods")


@dataclass(frozen=True)
class Person:
    """One of the first two is given."""

    email: str | None = None
    order_id: str | None = None
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Sightings:
    """The records whose text names the customer."""

    conversations: set[str]
    by_name_alone: set[str]
    """Conversations that a name does not make theirs, since it may be a namesake's."""
    event_ids: set[int]


@dataclass(frozen=True)
class Footprint:
    order_ids: list[str]
    cases: list[Case]
    conversations: set[str]
    others_conversations: set[str]
    """Other people's, in which only the customer's address, number or name is to go."""
    mentions: Mentions


def _order_ids(tx: Tx, person: Person) -> list[str]:
    if person.order_id is not None:
        return [opening.find_order(tx, person.order_id).order.id]
    return sorted(latest_of_address(tx, person.email or "", MAX_ORDERS + 1))


def _mentions(tx: Tx, person: Person, order_ids: list[str]) -> Mentions:
    """In anyone's records. A first name alone is too many people's."""
    theirs = [orders.get(tx, order_id).order for order_id in order_ids]
    # By order, its address is left out, since it may be a marketplace's or a placeholder.
    spellings = [person.email, *(order.email for order in theirs)] if person.email else []
    whole_names = [name for name in person.names if len(name.split()) > 1 or name[0] >= _FIRST_CHINESE]
    return Mentions(spellings, [order.phone for order in theirs], whole_names)


def _sightings(tx: Tx, person: Person) -> Sightings:
    """Reads all that people have written, so it is kept out of the transaction that holds the write lock."""
    order_ids = _order_ids(tx, person)
    at_all, surely = _mentions(tx, person, order_ids), _mentions(tx, replace(person, names=()), order_ids)

    def naming(*queries: Select[Any, Any]) -> list[tuple[Any, Any]]:
        rows = (row for query in queries for row in tx.sql.execute(query.execution_options(yield_per=_ROWS_AT_ONCE)))
        return [(key, text) for key, text in rows if key and at_all.are_in(text)]

    said = select(tables.messages.c.conversation_id, tables.messages.c.body).where(tables.messages.c.kind != "step")
    remembered = select(tables.conversations.c.id, tables.conversations.c.state)
    relayed = select(tables.conversations.c.id, tables.conversations.c.id.label("text"))
    noted = select(tables.event_texts.c.event_id, tables.event_texts.c.text)
    found = naming(said, remembered, relayed)
    theirs = {key for key, text in found if surely.are_in(text)}
    return Sightings(theirs, {key for key, _ in found} - theirs, {key for key, _ in naming(noted)})


def _footprint(tx: Tx, person: Person, seen: Sightings) -> Footprint:
    order_ids = _order_ids(tx, person)
    theirs = [case for order_id in order_ids for case in cases.of_order(tx, order_id)]
    given = [cases.get(tx, case_id) for case_id in gifts.case_ids_of(tx, person.email)] if person.email else []
    theirs += [case for case in given if case.order_id not in order_ids]
    followers = select(tables.known_orders.c.conversation_id).where(tables.known_orders.c.order_id.in_(order_ids))
    own = {*tx.sql.scalars(followers), *(case.conversation_id for case in theirs if case.conversation_id)}
    own.update(chat for case in theirs if case.request.gift for chat in gifts.chats_of(tx, case.id))
    likely = seen.conversations | _begun_in(tx, own | seen.conversations)
    others = {i for i in likely - own if _is_someone_elses(tx, i, person)}
    own |= likely - others
    return Footprint(order_ids, theirs, own, others | (seen.by_name_alone - own), _mentions(tx, person, order_ids))


def _begun_in(tx: Tx, conversation_ids: set[str]) -> set[str]:
    """Those from which a sign-in copied a request's words and photos into these."""
    said = tables.messages.c
    bodies = tx.sql.scalars(
        select(said.body).where(said.conversation_id.in_(conversation_ids), said.kind == "customer")
    )
    sources = {body["begun_in"] for body in bodies if "begun_in" in body}
    return {source for source in sources if messages.conversation_state(tx, source) is not None}


def _is_someone_elses(tx: Tx, conversation_id: str, person: Person) -> bool:
    state = messages.conversation_state(tx, conversation_id) or {}
    address = state.get("signed_in_as") or state.get("contact")
    has_orders = known_orders.of_conversation(tx, conversation_id) or cases.of_conversation(tx, conversation_id)
    return bool(has_orders) or (address is not None and address.casefold() != (person.email or "").casefold())


def _obstacles(tx: Tx, found: Footprint) -> list[str]:
    # In a shared browser, someone else's open case would lose its only way to them.
    sharing = select(tables.cases.c.id).where(
        tables.cases.c.conversation_id.in_(found.conversations),
        or_(IS_UNDER_WAY, tables.cases.c.alarm.is_not(None)),
    )
    concerned = {case.id: case for case in (*found.cases, *(cases.get(tx, i) for i in tx.sql.scalars(sharing).all()))}
    return unfinished(tx, concerned.values())


def unfinished(tx: Tx, concerned: Iterable[Case]) -> list[str]:
    """What staff may still need to reach the customer about."""
    found = []
    for case in concerned:
        if case.status not in CLOSED:
            found.append(f"case {case.id} is {case.status}")
        elif case.alarm:
            found.append(f"case {case.id} has an alarm")
        elif case.waits_for_goods:
            found.append(f"case {case.id} waits for its goods")
        elif unsettled := [row.kind for row in dispatches.of_case(tx, case.id) if row.next_check_at]:
            found.append(f"the {unsettled[0]} of case {case.id} is still being followed")
        for payout in payouts.of_case(tx, case.id):
            # One that was settled by hand keeps its status for ever, and leaves staff nothing to finish.
            if (payout.unclear or payout.status == "pending") and payout.current:
                found.append(f"payout {payout.id} of case {case.id} is {payout.status}")
    return found


@dataclass(frozen=True)
class Extent:
    orders: list[str]
    cases: list[str]
    conversations: int
    photos: int


def _cleared(tx: Tx, person: Person, seen: Sightings) -> tuple[Footprint, Extent]:
    found = _footprint(tx, person, seen)
    if len(found.order_ids) > MAX_ORDERS:
        raise Refusal("invalid", f"Over {MAX_ORDERS} orders have that address, so it is not one person's. Go by order.")
    if in_the_way := _obstacles(tx, found):
        named = "; ".join(in_the_way[:MAX_NAMED]) + ("; and more" if len(in_the_way) > MAX_NAMED else "")
        raise Refusal("conflict", f"Nothing was erased, because {named}. Finish these first.")
    case_ids, photos = [case.id for case in found.cases], tables.photos.c
    unfiled = photos.conversation_id.in_(found.conversations) & photos.case_id.is_(None)
    pictures = tx.sql.scalar(select(func.count(photos.id)).where(photos.case_id.in_(case_ids) | unfiled)) or 0
    return found, Extent(found.order_ids, case_ids, len(found.conversations), pictures)


def preview(db: Database, person: Person) -> Extent:
    with db.reading() as tx:
        return _cleared(tx, person, _sightings(tx, person))[1]


def forget(db: Database, person: Person) -> Extent:
    with db.reading() as tx:
        seen = _sightings(tx, person)
        found, expected = _cleared(tx, person, seen)
        theirs = [orders.get(tx, order_id).order for order_id in found.order_ids]
    about_them = assistant_threads.about(theirs, expected.cases, person.names)
    # First, because once the tables are erased, a second run could not tell which cases were theirs.
    db.backend.drop_checkpoints(expected.cases)
    assistant_threads.drop(db.backend, about_them)
    with db.writing() as tx:
        found, extent = _cleared(tx, person, seen)
        _erase(tx, person, seen, found)
        if found.order_ids or found.cases or found.conversations:
            assistant_threads.mark_erasure(tx)
    try:
        db.backend.drop_checkpoints(extent.cases)
        assistant_threads.drop(db.backend, about_them)
        # Even if nothing was found: an earlier run may have been killed just here.
        db.backend.scrub()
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
