"""A visitor's request for a sign-in link."""

import uuid

from limits import parse, parse_many

from policies.ownership import mail_address, owns
from workflow import rate_limits
from workflow.outbox import mails
from workflow.store import orders
from workflow.store.database import Tx

LINK_PATH = "/chat/link"
LINKS_BY_CONVERSATION = parse("5/hour")
LINKS_BY_ADDRESS = parse_many("3/hour; 10/day")


def send_link(tx: Tx, conversation_id: str, email: str) -> None:
    """Returns nothing, so that the dialogue can't let slip whether the address has orders."""
    # Stored on either database, so that no restart lets a mailbox be flooded again.
    counts = rate_limits.StoredCounts("links")
    rate_limits.drop_old(tx)
    # Any address counts, or whether a later link arrives would show which addresses have orders.
    if not counts.hit(tx, (LINKS_BY_CONVERSATION, conversation_id)):
        return
    latest = [orders.get(tx, order_id).order for order_id in orders.latest_of_address(tx, email.strip(), 1)]
    recipient = next((mail_address(order) for order in latest if owns(order, email)), None)
    if recipient and counts.hit(tx, *((limit, recipient) for limit in LINKS_BY_ADDRESS)):
        mails.add(tx, f"L-{uuid.uuid4().hex}", "link", conversation_id, tx.now, recipient=recipient)
