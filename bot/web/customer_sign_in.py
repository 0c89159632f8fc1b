"""Who a customer is, on a shop's token or a link from an e-mail, and which conversation their browser then gets.

People share browsers, so it may not be the one that it had.
"""

import time
import unicodedata
import uuid
from datetime import timedelta

import jwt
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.dialogue.asking import Asked
from bot.dialogue.conversation import Dialogue
from bot.dialogue.languages import Language
from bot.dialogue.links import links_in
from bot.dialogue.memory import Draft, Memory, recall
from bot.mail import references
from policies.ownership import owns
from workflow.conversations import known_orders, messages, photos, sign_in_links
from workflow.desk.context import Customer
from workflow.outbox.addresses import mailbox
from workflow.store import orders
from workflow.store.database import Tx

# A token is as good as a sign-in to whoever sees it, and it passes through proxies' logs.
MAX_LIFE_S = 3600
"""The life of a token from your shop."""
CLOCK_SKEW_S = 30
# A guest's request that was left for longer may be that of whoever had the browser before.
UNDER_WAY_FOR = timedelta(minutes=30)
_LOOKED_BACK = 50
# What is asked for, and nothing that says who asks or for which order.
_CONTENT = {"errand", "words", "reason", "cancelling", "amount"}


class ShopToken(BaseModel):
    """A shop's word that a customer is signed in there."""

    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    email: str
    exp: float
    order_id: str | None = Field(None, max_length=200)


def read_token(token: str, secret: str) -> ShopToken | None:
    try:
        claims = jwt.decode(token, secret, ["HS256"], {"require": ["exp"], "verify_sub": False}, leeway=CLOCK_SKEW_S)
        read = ShopToken.model_validate(claims)
    except (jwt.InvalidTokenError, ValidationError, OverflowError, TypeError):
        return None
    return read if read.exp <= time.time() + MAX_LIFE_S + CLOCK_SKEW_S and mailbox(read.email) else None


def new_guest() -> Customer:
    return Customer(f"guest:{uuid.uuid4()}")


def by_link(tx: Tx, dialogue: Dialogue, visitor: Customer, token: str, asked: Asked | None = None) -> Customer | None:
    """Signs in the browser that opened the link. Whoever asked for it may have typed a stranger's address."""
    mail = sign_in_links.spend(tx, token)
    if mail is None or mail.recipient is None:
        return None
    if not _is_theirs(tx, visitor, mail.recipient, asked_here=mail.conversation_id == visitor.conversation_id):
        visitor = _fresh(tx, recall(tx, mail.conversation_id).language)
    asker = mail.conversation_id
    if asker and asker != visitor.conversation_id and _may_be_their_request(tx, asker, mail.recipient):
        _carry_over(tx, dialogue, asker, visitor.conversation_id)
    dialogue.sign_in(tx, visitor.conversation_id, mail.recipient, asked=asked)
    return visitor


def by_case_link(tx: Tx, dialogue: Dialogue, visitor: Customer, token: str, language: Language) -> Customer | None:
    if (linked := references.linked_case(tx, token)) is None:
        return None
    case, email = linked
    if visitor.conversation_id != case.conversation_id and not _is_theirs(tx, visitor, email):
        visitor = _fresh(tx, recall(tx, case.conversation_id).language or language)
    dialogue.show_case(tx, visitor.conversation_id, case, email)
    return visitor


def by_token(
    tx: Tx, dialogue: Dialogue, visitor: Customer, token: ShopToken, language: Language, asked: Asked | None = None
) -> Customer:
    before, order_id = visitor.conversation_id, token.order_id
    under_way = _is_under_way(tx, before, token.email)
    if not _is_theirs(tx, visitor, token.email):
        visitor = _fresh(tx, recall(tx, before).language if under_way else language)
        if under_way:
            _carry_over(tx, dialogue, before, visitor.conversation_id)
    draft = recall(tx, visitor.conversation_id).draft
    # Signing in for an order starts afresh. Reloading the shop's page must not throw away a request that is under way.
    if under_way or (order_id and draft and orders.lookup_key(order_id) == orders.lookup_key(draft.order_id or "")):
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


def _written(tx: Tx, conversation_id: str) -> list[messages.Message]:
    return [said for said in messages.of_conversation(tx, conversation_id, _LOOKED_BACK) if said.kind == "customer"]


def _may_be_their_request(tx: Tx, conversation_id: str, email: str) -> bool:
    """Not once it has found its order, or another address has been given: they mistyped, or someone else sat down."""
    memory = recall(tx, conversation_id)
    if memory.draft is None or memory.draft.order_id or memory.signed_in_as not in (None, email.casefold()):
        return False
    texts = [
        unicodedata.normalize("NFKC", said.body["text"] or "").casefold() for said in _written(tx, conversation_id)
    ]
    addresses = next(filter(None, map(_addresses_in, reversed(texts))), None)
    return addresses is None or _addresses_in(email.casefold()) <= addresses


def _addresses_in(text: str) -> set[str]:
    return {link for link in links_in(text) if "@" in link}


def _is_under_way(tx: Tx, conversation_id: str, email: str) -> bool:
    """Whether this browser has just begun a request, with nothing to show that it is someone else's."""
    memory, written = recall(tx, conversation_id), _written(tx, conversation_id)
    if not (memory.draft and (memory.draft.words or memory.photos) and written):
        return False
    named = [orders.named(tx, typed_id) for typed_id in memory.draft.typed_ids]
    return (
        tx.now - written[-1].at < UNDER_WAY_FOR
        and _may_be_their_request(tx, conversation_id, email)
        and _is_theirs(tx, Customer(conversation_id), email, asked_here=True)
        and all(any(owns(order, email) for order in found) for found in named if found)
    )


def _carry_over(tx: Tx, dialogue: Dialogue, source: str, target: str) -> None:
    """Copies, so that nothing changes for whoever asked for a link, and shows all of it, as a stranger may have."""
    begun, memory, message_id = recall(tx, source), recall(tx, target), f"M-{uuid.uuid4().hex}"
    draft = memory.draft = Draft.model_validate((begun.draft or Draft()).model_dump(include=_CONTENT))
    memory.photos = photos.copy_to(tx, target, begun.photos, message_id)
    # So that the sign-in takes up the request even where they were signed in already.
    memory.signed_in_as = None
    messages.save_conversation(tx, target, memory.model_dump(mode="json", exclude_defaults=True))
    if draft.words or memory.photos:
        messages.add(
            tx, f"{message_id}:note", target, "reply", {"text": dialogue.voice_of(tx, target).say("carried_over")}
        )
        # An erasure follows `begun_in` to the originals.
        body: messages.Body = {"text": "\n".join(draft.words), "sender_id": message_id, "begun_in": source}
        messages.add(tx, message_id, target, "customer", {**body, "photos": memory.photos})


def _fresh(tx: Tx, language: Language | None) -> Customer:
    guest = new_guest()
    messages.save_conversation(tx, guest.conversation_id, Memory(language=language).model_dump(exclude_defaults=True))
    return guest
