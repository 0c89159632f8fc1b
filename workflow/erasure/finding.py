"""What there is of one customer, and what stands in the way of erasing it. It only reads."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Select, or_, select

from workflow.case import cases
from workflow.case.cases import Case
from workflow.case.status import CLOSED
from workflow.conversations import messages
from workflow.desk import opening
from workflow.ledger import payouts
from workflow.orders.masking import Mentions
from workflow.store import known_orders, orders, tables
from workflow.store.database import Tx

# A marketplace may give all of its buyers one address, and they did not all ask.
MAX_ORDERS = 5_000
_ROWS_AT_ONCE = 1_000
_FIRST_CHINESE = "\u2e80"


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
    return sorted(known_orders.latest_of_address(tx, person.email or "", MAX_ORDERS + 1))


def _mentions(tx: Tx, person: Person, order_ids: list[str]) -> Mentions:
    """In anyone's records. A first name alone is too many people's."""
    theirs = [orders.get(tx, order_id).order for order_id in order_ids]
    # By order, its address is left out, since it may be a marketplace's or a placeholder.
    spellings = [person.email, *(order.email for order in theirs)] if person.email else []
    whole_names = [name for name in person.names if len(name.split()) > 1 or name[0] >= _FIRST_CHINESE]
    return Mentions(spellings, [order.phone for order in theirs], whole_names)


def sightings(tx: Tx, person: Person) -> Sightings:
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


def footprint(tx: Tx, person: Person, seen: Sightings) -> Footprint:
    order_ids = _order_ids(tx, person)
    theirs = [case for order_id in order_ids for case in cases.of_order(tx, order_id)]
    followers = select(tables.known_orders.c.conversation_id).where(tables.known_orders.c.order_id.in_(order_ids))
    own = {*tx.sql.scalars(followers), *(case.conversation_id for case in theirs if case.conversation_id)}
    others = {i for i in seen.conversations - own if _is_someone_elses(tx, i, person)}
    own |= seen.conversations - others
    return Footprint(order_ids, theirs, own, others | (seen.by_name_alone - own), _mentions(tx, person, order_ids))


def _is_someone_elses(tx: Tx, conversation_id: str, person: Person) -> bool:
    state = messages.conversation_state(tx, conversation_id) or {}
    address = state.get("signed_in_as") or state.get("contact")
    has_orders = known_orders.of_conversation(tx, conversation_id) or cases.of_conversation(tx, conversation_id)
    return bool(has_orders) or (address is not None and address.casefold() != (person.email or "").casefold())


def obstacles(tx: Tx, found: Footprint) -> list[str]:
    # In a shared browser, someone else's open case would lose its only way to them.
    sharing = select(tables.cases.c.id).where(
        tables.cases.c.conversation_id.in_(found.conversations),
        or_(tables.cases.c.status.not_in(CLOSED), tables.cases.c.alarm.is_not(None)),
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
        for payout in payouts.of_case(tx, case.id):
            # One that was settled by hand keeps its status for ever, and leaves staff nothing to finish.
            if (payout.unclear or payout.status == "pending") and payout.current:
                found.append(f"payout {payout.id} of case {case.id} is {payout.status}")
    return found
