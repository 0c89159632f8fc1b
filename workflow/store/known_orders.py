"""Which orders a conversation has proved to be its own. A proof lapses when the details that it rested on change."""

from collections.abc import Mapping

from sqlalchemy import bindparam, delete, insert, select, union, update

from policies.order import Order
from policies.ownership import mail_address, proofs_still_hold
from workflow.store.database import Tx
from workflow.store.tables import cases, conversations, known_orders, orders

# An order that is followed from more devices than this gets its notices in only some of them.
MAX_FOLLOWERS = 20
_STANDS = ~known_orders.c.lapsed
_ORDERS = select(known_orders.c.order_id).filter_by(conversation_id=bindparam("id")).order_by("order_id")
_OF_CONVERSATION = _ORDERS.where(_STANDS)
_IS_FIRST = known_orders.c.conversation_id == bindparam("first")
_FOLLOWERS = (
    select(known_orders.c.conversation_id, known_orders.c.lapsed)
    .where(known_orders.c.order_id == bindparam("id"), _STANDS | _IS_FIRST)
    .order_by(_IS_FIRST.desc())
    .limit(MAX_FOLLOWERS)
)
_LAPSED = _ORDERS.filter_by(order_id=bindparam("order_id")).where(known_orders.c.lapsed)


def of_conversation(tx: Tx, conversation_id: str) -> list[str]:
    return list(tx.sql.scalars(_OF_CONVERSATION, {"id": conversation_id}))


def followers(tx: Tx, order_id: str, first: str | None) -> list[str]:
    """The conversations that may hear of the order. `first` is among them unless its proof has lapsed."""
    found = {first: False} | dict(tx.sql.execute(_FOLLOWERS, {"id": order_id, "first": first or ""}).all())
    return [conversation_id for conversation_id, lapsed in found.items() if conversation_id and not lapsed]


def has_lapsed(tx: Tx, conversation_id: str, order_id: str) -> bool:
    return tx.sql.scalar(_LAPSED, {"id": conversation_id, "order_id": order_id}) is not None


def add(tx: Tx, conversation_id: str, order_id: str) -> None:
    if order_id not in of_conversation(tx, conversation_id):
        _keep(tx, conversation_id, order_id, lapsed=False)


def _keep(tx: Tx, conversation_id: str, order_id: str, *, lapsed: bool) -> None:
    pair = {"conversation_id": conversation_id, "order_id": order_id}
    tx.sql.execute(delete(known_orders).filter_by(**pair))
    tx.sql.execute(insert(known_orders), pair | {"lapsed": lapsed})


def lapse_where_changed(tx: Tx, new_bodies: Mapping[str, str]) -> None:
    """Takes orders that are about to be replaced, by id. A lapsed row stays, so that erasure still finds the chat."""
    chats = union(
        *(
            select(table.c.conversation_id, table.c.order_id).where(
                table.c.order_id.in_(list(new_bodies)), table.c.conversation_id.is_not(None)
            )
            for table in (known_orders, cases)
        )
    ).subquery()
    query = select(chats.c.conversation_id, orders.c.id, orders.c.body).join(orders, orders.c.id == chats.c.order_id)
    for conversation_id, order_id, body in tx.sql.execute(query).all():
        before = Order.model_validate_json(body)
        if not proofs_still_hold(before, Order.model_validate_json(new_bodies[order_id])):
            _keep(tx, conversation_id, order_id, lapsed=True)
            _stop_writing_to(tx, conversation_id, mail_address(before))


def _stop_writing_to(tx: Tx, conversation_id: str, address: str | None) -> None:
    """Staff's replies would otherwise go on to an address that the shop has found to be wrong."""
    state = tx.sql.scalar(select(conversations.c.state).filter_by(id=conversation_id)) or {}
    if address and (state.get("contact") or "").strip().casefold() == address.casefold():
        kept = {name: value for name, value in state.items() if name != "contact"}
        tx.sql.execute(update(conversations).filter_by(id=conversation_id), {"state": kept})


def latest_of_address(tx: Tx, email: str, limit: int) -> list[str]:
    newest_first = orders.c.updated_at.desc(), orders.c.id.desc()
    theirs = select(orders.c.id).filter_by(email=email.casefold(), copy_of=None)
    return list(tx.sql.scalars(theirs.order_by(*newest_first).limit(limit)))
