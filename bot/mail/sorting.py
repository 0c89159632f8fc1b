"""Whether a mail that has come due is still worth sending, and to whom."""

from collections.abc import Callable
from datetime import datetime

from bot.dialogue.memory import recall
from bot.mail.collecting import APPROVAL_WAIT
from policies.ownership import mail_address
from workflow.case import cases
from workflow.outbox import mails
from workflow.outbox.mails import Ending, Mail
from workflow.store import mail_feed, orders, processes
from workflow.store.database import Tx

IsThere = Callable[[str], bool]
"""Whether a conversation has an open window in this process."""

_TRUE_UNTIL_THE_NEXT_NOTICE = (
    "question",
    "offer",
    "offer_accepted",
    "offer_declined",
    "offer_expired",
    "offer_withdrawn",
    "question_withdrawn",
    "reminder",
    "approved",
    "send_it_back",
    "back_in_review",
)


def needless(tx: Tx, mail: Mail, is_there: IsThere) -> Ending | None:
    if mail.name == "staff" and mail.conversation_id:
        reply = mail_feed.message(tx, mail.id)
        if reply is None or is_there(mail.conversation_id) or mail_feed.customer_wrote_after(tx, reply):
            return "seen"
        if any(mail.id in server.showing for server in processes.running(tx)):
            return "seen"
    elif mail.case_id and mail.name != "withdrawal_received":
        later = [other for other in mails.of_case(tx, mail.case_id) if other.number > mail.number]
        # A reminder or a receipt repeats no question or instructions, so it takes the place of nothing.
        later = [other for other in later if other.name not in ("reminder", "withdrawal_received")]
        if any(mail.name in _TRUE_UNTIL_THE_NEXT_NOTICE or other.status == "sent" for other in later):
            return "superseded"
    return None


def held_until(tx: Tx, mail: Mail) -> datetime | None:
    """A payout that finishes just after "approved" has gone out is not mailed on its heels."""
    others = mails.of_case(tx, mail.case_id) if mail.name == "refunded" and mail.case_id else []
    sent = [other.ended_at for other in others if (other.name, other.status) == ("approved", "sent") and other.ended_at]
    return until if sent and (until := max(sent) + APPROVAL_WAIT) > tx.now else None


def recipient(tx: Tx, mail: Mail) -> str | None:
    if mail.name == "staff":
        return recall(tx, mail.conversation_id).contact
    if mail.name == "withdrawal_received":
        receipt = mail_feed.message(tx, mail.id)
        return receipt.body["email"] if receipt else None
    if mail.case_id:
        return mail_address(orders.get(tx, cases.get(tx, mail.case_id).order_id).order)
    return mail.recipient
