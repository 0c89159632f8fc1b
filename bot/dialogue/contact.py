"""Where a conversation's own e-mail goes. From the chat of a gift's recipient, none goes to the buyer."""

from bot.dialogue.memory import recall
from policies.order import Order
from policies.ownership import owns
from workflow.case import gifts
from workflow.conversations import known_orders
from workflow.store import orders
from workflow.store.database import Tx


def gift_orders(tx: Tx, conversation_id: str, claimed: list[str]) -> list[Order]:
    """Those that its gifts came from: by their cases, and by the numbers that were `claimed`."""
    by_case = [orders.get(tx, case.order_id).order for case in gifts.ever_in(tx, conversation_id)]
    return by_case + [order for typed in claimed for order in orders.named(tx, typed)]


def is_the_buyers(tx: Tx, conversation_id: str, email: str) -> bool:
    return any(owns(order, email) for order in gift_orders(tx, conversation_id, recall(tx, conversation_id).claimed))


def for_replies(tx: Tx, conversation_id: str) -> str | None:
    memory, given = recall(tx, conversation_id), gifts.ever_in(tx, conversation_id)
    if memory.by_mail:
        return memory.by_mail.address
    email = (gifts.recipient_of(tx, given[-1]).email if given else None) or memory.contact
    if email is None or is_the_buyers(tx, conversation_id, email):
        return None
    if memory.gift is None or given or email.casefold() == memory.signed_in_as:
        return email
    # Until the gift's order is known, any customer may be its buyer.
    is_known = memory.gift.order_id and orders.named(tx, memory.gift.order_id)
    proved = (orders.get(tx, order_id).order for order_id in known_orders.of_conversation(tx, conversation_id))
    is_safe = is_known or not orders.latest_of_address(tx, email, 1) or any(owns(order, email) for order in proved)
    return email if is_safe else None
