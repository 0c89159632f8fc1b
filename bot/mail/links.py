"""A visitor's request for a sign-in link."""

import uuid
from datetime import timedelta

from policies.ownership import mail_address, owns
from workflow.outbox import mails
from workflow.store import orders
from workflow.store.database import Tx

LINK_PATH = "/chat/link"
LINKS_BY_CONVERSATION = {timedelta(hours=1): 5}
LINKS_BY_ADDRESS = {timedelta(hours=1): 3, timedelta(days=1): 10}


def send_link(tx: Tx, conversation_id: str, email: str) -> None:
    """Returns nothing, so that the dialogue can't let slip whether the address has orders."""
    if not _has_room(tx, LINKS_BY_CONVERSATION, conversation_id=conversation_id):
        return
    latest = [orders.get(tx, order_id).order for order_id in orders.latest_of_address(tx, email.strip(), 1)]
    recipient = next((mail_address(order) for order in latest if owns(order, email)), None)
    if recipient and not _has_room(tx, LINKS_BY_ADDRESS, recipient=recipient):
        recipient = None
    mail_id = f"L-{uuid.uuid4().hex}"
    mails.add(tx, mail_id, "link", conversation_id, tx.now, recipient=recipient)
    if recipient is None:
        # It counts all the same, or whether a later link arrives would show which addresses have orders.
        mails.end(tx, mail_id, "no_address")


def _has_room(tx: Tx, limits: dict[timedelta, int], **matching: str) -> bool:
    return all(mails.links_since(tx, tx.now - period, **matching) < most for period, most in limits.items())
