"""Queues a mail for each new case, notice and reply from staff."""

from datetime import timedelta

from workflow.case import cases
from workflow.conversations.messages import Message
from workflow.ledger import restores
from workflow.outbox import mails
from workflow.store import mail_feed
from workflow.store.database import Tx
from workflow.store.mail_feed import Bookmark

BATCH = 200
# Most payouts finish within this, and the customer then needs only the one mail that says so.
APPROVAL_WAIT = timedelta(minutes=5)
# Longer than a dead connection takes to be noticed, so a window that is open after it has shown the reply.
REPLY_WAIT = timedelta(minutes=1)
_WAITS = {"approved": APPROVAL_WAIT, "staff": REPLY_WAIT}


def switch_on(tx: Tx) -> None:
    """Mail starts from now, unless it was on when the server last ran."""
    if mail_feed.bookmark(tx) is None:
        mail_feed.set_bookmark(tx, mail_feed.latest(tx))


def switch_off(tx: Tx) -> None:
    mail_feed.set_bookmark(tx, None)
    for mail in mails.waiting(tx):
        mails.end(tx, mail.id, "switched_off")


def is_behind(tx: Tx) -> bool:
    return mail_feed.bookmark(tx) != mail_feed.latest(tx)


def collect(tx: Tx) -> None:
    latest = mail_feed.latest(tx)
    mark = mail_feed.bookmark(tx) or latest
    opened = cases.page(tx, None, None, mark.case, BATCH)
    # A reopened case has a notice of its own, and one that a restore brought back has had its receipt.
    for case in (case for case in opened if not (case.reopened_from or mails.of_case(tx, case.id))):
        mails.add(tx, f"{case.id}:received", "received", case.conversation_id, tx.now, case_id=case.id)
    if len(opened) == BATCH:
        # Notices wait their turn, so that none is queued before its case's receipt.
        mail_feed.set_bookmark(tx, Bookmark(opened[-1].number, mark.message))
        return
    news = mail_feed.news_after(tx, mark.message, BATCH)
    for message in (one for one in news if _is_for_mail(one) and not _is_a_repeat(tx, one)):
        name = message.body.get("name", message.kind)
        due_at = message.at + _WAITS.get(name, timedelta())
        mails.add(tx, message.id, name, message.conversation_id, due_at, case_id=message.case_id)
    mail_feed.set_bookmark(tx, Bookmark(latest.case, news[-1].number) if len(news) == BATCH else latest)


def _is_for_mail(message: Message) -> bool:
    if message.kind == "staff":
        return True
    if message.body["name"] == "withdrawal_received":
        return bool(message.body["email"])
    # "Unconfirmed" is for someone who turned out not to be the order's owner.
    return message.case_id is not None and "original" not in message.body and message.body["name"] != "unconfirmed"


def _is_a_repeat(tx: Tx, message: Message) -> bool:
    """Recording a payment that a restore lost takes the case through its steps again. The chat lost them too."""
    if message.case_id is None or message.body.get("name") not in ("send_it_back", "approved", "refunded"):
        return False
    return bool(0 < message.body.get("amount_minor", 0) <= restores.mailed_minor(tx, message.case_id))
