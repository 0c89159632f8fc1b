"""Which orders a conversation has proved to be its own. A proof lapses when the details that it rested on change."""

from sqlalchemy import bindparam, delete, insert, select

from workflow.store import orders
from workflow.store.database import Tx
from workflow.store.tables import conversations, known_orders

# An order that is followed from more devices than this gets its notices in those that were used last.
MAX_FOLLOWERS = 20
_STANDS = ~known_orders.c.lapsed
_ORDERS = select(known_orders.c.order_id).filter_by(conversation_id=bindparam("id")).order_by("order_id")
_OF_CONVERSATION = _ORDERS.where(_STANDS)
_IS_FIRST = known_orders.c.conversation_id == bindparam("first")
_FOLLOWERS = (
    select(known_orders.c.conversation_id, known_orders.c.lapsed)
    .join(conversations)
    .where(known_orders.c.order_id == bindparam("id"), _STANDS | _IS_FIRST)
    .order_by(_IS_FIRST.desc(), conversations.c.updated_at.desc())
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


def drop(tx: Tx, conversation_id: str, order_id: str) -> None:
    orders.hold(tx, order_id)
    tx.sql.execute(delete(known_orders).filter_by(conversation_id=conversation_id, order_id=order_id))


def add(tx: Tx, conversation_id: str, order_id: str) -> None:
    if order_id not in of_conversation(tx, conversation_id):
        pair = {"conversation_id": conversation_id, "order_id": order_id}
        drop(tx, conversation_id, order_id)
        tx.sql.execute(insert(known_orders), pair | {"lapsed": False})
