"""Which conversation a customer's mail belongs to."""

import uuid

from bot.dialogue import contact
from bot.dialogue.memory import Correspondence, Memory, recall
from bot.mail import references
from bot.mail.composer import ANSWER
from bot.mail.incoming import Incoming
from bot.mail.mailer import as_ordered_with
from workflow.case import cases, gifts
from workflow.case.cases import Case
from workflow.conversations import known_orders, letters, messages
from workflow.outbox.addresses import mailbox
from workflow.outbox.mails import Mail
from workflow.store.database import Tx


def _went_to(sent: Mail, address: str | None) -> bool:
    return (box := mailbox(address)) is not None and box.addr_spec.lower() == str(sent.recipient).lower()


def answered(tx: Tx, mail: Incoming) -> Mail | None:
    """The desk's mail that it replies to, if that went to its sender. Some providers replace a mail's own id."""
    sent = references.answered(tx, references.references_in(" ".join([*mail.earlier_ids, mail.with_quotes])))
    return sent if sent and _went_to(sent, mail.sender) else None


def conversation_of(tx: Tx, sent: Mail, mail: Incoming) -> str | None:
    """None where such mail would now go to another address."""
    if case := cases.find(tx, sent.case_id) if sent.case_id else None:
        return _conversation_about(tx, case, mail) if _went_to(sent, references.address_of(tx, case)) else None
    chat = sent.conversation_id
    is_for_words = chat and (sent.name in (ANSWER, "staff") or recall(tx, chat).by_mail)
    if not (chat and is_for_words and _went_to(sent, contact.for_replies(tx, chat))):
        return None
    # Opening a gift's link takes its case to that chat.
    for given in gifts.ever_in(tx, chat) if recall(tx, chat).by_mail else []:
        if given.conversation_id != chat and _went_to(sent, references.address_of(tx, given)):
            gifts.follow_in(tx, given, chat)
    return chat


def of_a_first_mail(tx: Tx, mail: Incoming) -> str:
    """A new one, so that a forger can't add to a customer's own. "And here is the photo" joins the mail before it."""
    earlier, sender = letters.named_in(tx, mail.earlier_ids), str(mail.sender)
    chat = earlier.conversation_id if earlier else None
    post = recall(tx, chat).by_mail
    if chat and post and post.address.lower() == sender.lower() and not letters.any_is_confirmed(tx, chat):
        return chat
    return _begin(tx, f"mail:{uuid.uuid4().hex}", sender, mail)


def _begin(tx: Tx, chat: str, address: str, mail: Incoming, memory: Memory | None = None) -> str:
    memory = memory or Memory()
    name = mail.name if mail.name and not set(mail.name) & set("@/<>0123456789") else None
    memory.by_mail = Correspondence(address=as_ordered_with(tx, address) or address, name=name)
    memory.signed_in_as = memory.proof = address.casefold()
    memory.contact = memory.by_mail.address
    messages.save_conversation(tx, chat, memory.model_dump(mode="json", exclude_defaults=True))
    return chat


def _conversation_about(tx: Tx, case: Case, mail: Incoming) -> str:
    """Not the chat that opened the case, whose visitor may be someone else who knew the order's details."""
    address, own = str(references.address_of(tx, case)), recall(tx, case.conversation_id)
    if case.conversation_id and own.by_mail and own.by_mail.address.casefold() == address.casefold():
        return case.conversation_id
    chat = references.conversation_about(tx, case, address)
    if messages.conversation_state(tx, chat) is None:
        _begin(tx, chat, address, mail, Memory(language=own.language, may_have_gifts=case.request.gift))
        messages.copy_notices(tx, case, chat)
    if case.request.gift:
        gifts.follow_in(tx, case, chat)
    else:
        known_orders.add(tx, chat, case.order_id)
    return chat
