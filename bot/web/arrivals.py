"""Which conversation a browser gets when someone signs in. People share browsers, so it may not be the one it had."""

import uuid

from bot.dialogue.conversation import Dialogue
from bot.dialogue.live_orders import Asked
from bot.dialogue.memory import Memory, recall
from bot.dialogue.wording import Language
from bot.web.shop_tokens import ShopToken
from policies.ownership import owns
from workflow.conversations import known_orders, messages, sign_in_links
from workflow.desk.context import Customer
from workflow.store import orders
from workflow.store.database import Tx


def new_guest() -> Customer:
    return Customer(f"guest:{uuid.uuid4()}")


def by_link(tx: Tx, dialogue: Dialogue, visitor: Customer, token: str) -> Customer | None:
    """Signs in the browser that opened the link. Whoever asked for it may have typed a stranger's address."""
    mail = sign_in_links.spend(tx, token)
    if mail is None or mail.recipient is None:
        return None
    if not _is_theirs(tx, visitor, mail.recipient, asked_here=mail.conversation_id == visitor.conversation_id):
        visitor = _fresh(tx, recall(tx, mail.conversation_id).language)
    dialogue.sign_in(tx, visitor.conversation_id, mail.recipient)
    return visitor


def by_token(
    tx: Tx, dialogue: Dialogue, visitor: Customer, token: ShopToken, language: Language, asked: Asked | None = None
) -> Customer:
    if not _is_theirs(tx, visitor, token.email):
        visitor = _fresh(tx, language)
    draft, order_id = recall(tx, visitor.conversation_id).draft, token.order_id
    # Reloading the shop's page must not throw away a request that is under way.
    if order_id and draft and orders.lookup_key(order_id) == orders.lookup_key(draft.order_id or ""):
        order_id = None
    dialogue.sign_in(tx, visitor.conversation_id, token.email, order_id, asked)
    return visitor


def unvouched(tx: Tx, visitor: Customer) -> Customer:
    """For a token that is no good: its bearer may not be who was signed in here before."""
    return new_guest() if recall(tx, visitor.conversation_id).signed_in_as else visitor


def _is_theirs(tx: Tx, visitor: Customer, email: str, asked_here: bool = False) -> bool:
    memory = recall(tx, visitor.conversation_id)
    if memory.signed_in_as:
        return memory.signed_in_as == email.casefold()
    if proved := known_orders.of_conversation(tx, visitor.conversation_id):
        return all(owns(orders.get(tx, order_id).order, email) for order_id in proved)
    return asked_here or (memory.contact or "").casefold() == email.casefold()


def _fresh(tx: Tx, language: Language | None) -> Customer:
    guest = new_guest()
    messages.save_conversation(tx, guest.conversation_id, Memory(language=language).model_dump(exclude_defaults=True))
    return guest
