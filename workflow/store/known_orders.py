"""Which orders a conversation has proved to be its own."""

from sqlalchemy import bindparam, insert, select

from workflow.store.database import Tx
from workflow.store.tables import known_orders, orders

# An order that is followed from more devices than this gets its notices in only some of them.
MAX_FOLLOWERS = 20
_OF_CONVERSATION = select(known_orders.c.order_id).filter_by(conversation_id=bindparam("id")).order_by("order_id")
_FOLLOWERS = select(known_orders.c.conversation_id).filter_by(order_id=bindparam("id")).limit(MAX_FOLLOWERS)


def of_conversation(tx: Tx, conversation_id: str) -> list[str]:
    return list(tx.sql.scalars(_OF_CONVERSATION, {"id": conversation_id}))


def followers(tx: Tx, order_id: str) -> list[str]:
    return list(tx.sql.scalars(_FOLLOWERS, {"id": order_id}))


def add(tx: Tx, conversation_id: str, order_id: str) -> None:
    if order_id not in of_conversation(tx, conversation_id):
        tx.sql.execute(insert(known_orders), {"conversation_id": conversation_id, "order_id": order_id})


def latest_of_address(tx: Tx, email: str, limit: int) -> list[str]:
    newest_first = orders.c.updated_at.desc(), orders.c.id.desc()
    return list(
        tx.sql.scalars(select(orders.c.id).filter_by(email=email.casefold()).order_by(*newest_first).limit(limit))
    )
