"""Customers' e-mail: what calls for a mail, whom it goes to, and whether it is still worth sending when it is due."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from email.headerregistry import Address
from functools import partial

from limits import parse, parse_many

from bot.dialogue import contact
from bot.dialogue.memory import recall
from bot.mail import references
from bot.mail.composer import ANSWER, Composer
from policies.ownership import mail_address, owns
from telemetry import causes
from workflow import processes, rate_limits
from workflow.case import cases, events, timeline
from workflow.conversations import handovers, letters, messages
from workflow.conversations.messages import Message
from workflow.ledger import restores
from workflow.orders.source import SourceDown
from workflow.outbox import mails, smtp
from workflow.outbox.addresses import mailbox
from workflow.outbox.engine import Channel, Ending, Failure, Trouble, Try
from workflow.outbox.mails import Bookmark, Mail
from workflow.outbox.smtp import SenderRefused
from workflow.payouts.outcome import raise_alarm
from workflow.processes import IsThere
from workflow.store import orders
from workflow.store.database import Tx
from workflow.store.locks import Lock, On

# The wait after each try but the last. Together they outlast a night's outage.
BACK_OFF = tuple(timedelta(minutes=minutes) for minutes in (1, 5, 15, 60, 240, 720))
"""Waits between tries at a mail. It then ends as `gave_up`, or at once as `refused` after a 5xx answer."""
# Nobody is still waiting for a link after that.
LINK_BACK_OFF = tuple(timedelta(seconds=seconds) for seconds in (15, 60, 300))
BATCH = 200
# Most payouts finish within this, and the customer then needs only the one mail that says so.
APPROVAL_WAIT = timedelta(minutes=5)
"""How long "approved" waits for newer news before it is mailed."""
# Longer than a dead connection takes to be noticed, so a window that is open after it has shown the reply.
REPLY_WAIT = timedelta(minutes=1)
"""How long a reply from staff waits to be read in the chat before it is mailed."""
# A receipt says that staff will decide, so it waits for the desk's own answer. That takes a moment, unless it is stuck.
RECEIPT_WAIT, RECEIPT_RETRY = timedelta(minutes=1), timedelta(seconds=1)
_WAITS = {"approved": APPROVAL_WAIT, "exchange_approved": APPROVAL_WAIT, "staff": REPLY_WAIT}
LINKS_BY_CONVERSATION = parse("5/hour")
"""Sign-in links that one conversation asks for."""
LINKS_BY_ADDRESS = parse_many("3/hour; 10/day")
"""Sign-in links to one address."""
# Of a live source, for the whole shop, since anyone can ask. Past that, the stored orders are all there is.
SEARCHES = parse("300/hour")
# It sends nothing, and queues the link if the live source has orders of that address.
_SEARCH = "search"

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
    "approved_on_its_way",
    "back_in_review",
    "label_ready",
    "label_failed",
    "exchange_approved",
    "sold_out",
    "choice_received",
    "choice_expired",
)
# These repeat no question, instructions or outcome, so they take the place of nothing.
_ONLY_ADD = (
    *("reminder", "withdrawal_received", "label_ready", "label_failed", "label_voided"),
    *("return_in_transit", "return_delivered", "return_checked_in", "difference_returns", "partly_refused"),
)
_FOR_THE_RETURN = ("send_it_back", "label_ready", "label_failed")
_WHAT = {
    "received": "receipt",
    "staff": "reply from staff",
    "link": "sign-in link",
    _SEARCH: "sign-in link",
    ANSWER: "answer",
    "withdrawal_received": "receipt for a withdrawal from the contract",
}
HOW_IT_FAILED = {"refused": "was refused", "gave_up": "was given up on"}


@dataclass
class Mailer(Channel[Mail]):
    kind = mails.KIND
    # They share one connection.
    per_turn = 20
    # One bad address says nothing of the next.
    pauses_after_trouble = False

    connection: smtp.Connection
    composer: Composer
    is_there: IsThere

    def has_news(self, tx: Tx) -> bool:
        return mails.bookmark(tx) != mails.latest(tx)

    def gather(self, tx: Tx) -> None:
        collect(tx)

    def first_due(self, tx: Tx) -> Mail | None:
        return mails.first_due(tx)

    def waits(self, mail: Mail) -> Sequence[timedelta]:
        return LINK_BACK_OFF if mail.name in ("link", _SEARCH) else BACK_OFF

    def session(self) -> smtp.Connection:
        return self.connection

    def set_aside(self, tx: Tx, mail: Mail) -> bool:
        if mail.case_id:
            # Takes its lock, so that all of these checks see the case at one moment.
            cases.get(tx, mail.case_id)
        if ending := _needless(tx, mail, self.is_there):
            mail.end(tx, ending)
        elif _recipient(tx, mail) is None:
            mail.end(tx, "no_address")
        elif until := _held_until(tx, mail):
            mail.change(tx, {"next_try_at": until})
        else:
            return False
        return True

    def prepare(self, tx: Tx, mail: Mail) -> Try:
        if mail.name == _SEARCH:
            return partial(self._search, mail)
        to = _recipient(tx, mail)
        assert to, "one with no address is set aside"
        if mail.name != "link":
            mail.change(tx, {"recipient": to.addr_spec})
        letter = self.composer.letter(tx, mail, to)
        return lambda: self.connection.send(letter)

    async def _search(self, mail: Mail) -> Trouble | None:
        """Here and not in the chat's turn, whose length would show whether the address has orders."""
        dialogue, chat, email = self.composer.dialogue, str(mail.conversation_id), str(mail.recipient)
        try:
            await dialogue.orders.refresh_address(email)
        except SourceDown as error:
            if not await dialogue.desk.db.read(as_ordered_with, email):
                return Trouble(causes.own_words(str(error)).rstrip("."))
        await dialogue.desk.db.write_on(None, _queue_link, chat, email)
        return None

    def sent(self, tx: Tx, mail: Mail) -> None:
        if mail.name == _SEARCH:
            mail.change(tx, {"recipient": None})

    def failed(self, tx: Tx, mail: Mail, trouble: Trouble, ending: Failure | None) -> None:
        super().failed(tx, mail, trouble, ending)
        mail.change(tx, {"sender_refused": isinstance(trouble, SenderRefused)})
        # A lost receipt asks nothing of anyone. A lost question or outcome leaves the customer waiting.
        if ending and mail.case_id and mail.name != "received":
            alarm = f"The e-mail with the {what_is(mail)} {HOW_IT_FAILED[ending]} ({trouble.why})."
            raise_alarm(tx, cases.get(tx, mail.case_id), f"{alarm} Tell the customer another way.")
        elif ending and mail.name == ANSWER and mail.conversation_id:
            handovers.ask(tx, mail.conversation_id, "by_mail")


def what_is(mail: Mail) -> str:
    return _WHAT.get(mail.name, f"“{mail.name.replace('_', ' ')}” notice")


def send_link(tx: Tx, conversation_id: str, email: str, *, is_live: bool = False) -> None:
    """Returns nothing, so that the dialogue can't let slip whether the address has orders."""
    # Stored on either database, so that no restart lets a mailbox be flooded again.
    counts = rate_limits.StoredCounts("links")
    # Any address counts, or whether a later link arrives would show which addresses have orders.
    if not counts.hit(tx, (LINKS_BY_CONVERSATION, conversation_id)):
        return
    if is_live and mailbox(email) and counts.hit(tx, (SEARCHES, "")):
        mails.add(tx, f"L-{uuid.uuid4().hex}", _SEARCH, conversation_id, tx.now, recipient=email.strip())
    else:
        _queue_link(tx, conversation_id, email)


def _queue_link(tx: Tx, conversation_id: str, email: str) -> None:
    # For any address, or whether requests wait for each other would show which have orders.
    tx.hold(Lock(On.RATE_LIMIT, email.strip().casefold()))
    recipient, counts = as_ordered_with(tx, email), rate_limits.StoredCounts("links")
    if recipient and counts.hit(tx, *((limit, recipient) for limit in LINKS_BY_ADDRESS)):
        mails.add(tx, f"L-{uuid.uuid4().hex}", "link", conversation_id, tx.now, recipient=recipient)


def as_ordered_with(tx: Tx, email: str) -> str | None:
    """As its latest order spells it, since another spelling that matches may be another mailbox."""
    order = orders.last_of_address(tx, email.strip())
    return mail_address(order) if order and owns(order, email) else None


def collect(tx: Tx) -> None:
    """Queues a mail for each new case, notice and reply from staff."""
    latest = mails.latest_with_no_gap(tx)
    mark = mails.bookmark(tx) or latest
    opened = [case for case in cases.page(tx, None, None, mark.case, BATCH) if case.number <= latest.case]
    # A reopened case has a notice of its own, and one that a restore brought back has had its receipt.
    for case in (case for case in opened if not (case.reopened_from or mails.of_case(tx, case.id))):
        mails.add(tx, f"{case.id}:received", "received", case.conversation_id, tx.now, case_id=case.id)
    if len(opened) == BATCH:
        # Notices wait their turn, so that none is queued before its case's receipt.
        mails.set_bookmark(tx, Bookmark(opened[-1].number, mark.message))
        return
    news = [one for one in messages.news_after(tx, mark.message, BATCH) if one.number <= latest.message]
    for message in (one for one in news if _is_for_mail(one) and not _is_a_repeat(tx, one)):
        name = message.body.get("name", message.kind)
        has_no_window = name == "staff" and recall(tx, message.conversation_id).by_mail
        due_at = message.at if has_no_window else message.at + _WAITS.get(name, timedelta())
        mails.add(tx, message.id, name, message.conversation_id, due_at, case_id=message.case_id)
    mails.set_bookmark(tx, Bookmark(latest.case, news[-1].number) if len(news) == BATCH else latest)


def _is_for_mail(message: Message) -> bool:
    if message.kind == "staff":
        return True
    if message.body["name"] == "withdrawal_received":
        return bool(message.body["email"])
    # "Unconfirmed" is for someone who turned out not to be the order's owner. An opened gift has its receipt.
    is_for_the_chat = message.body["name"] in ("unconfirmed", "gift_opened")
    return message.case_id is not None and "original" not in message.body and not is_for_the_chat


def _is_a_repeat(tx: Tx, message: Message) -> bool:
    """Recording a payment that a restore lost takes the case through its steps again. The chat lost them too."""
    if message.case_id is None or message.body.get("name") not in ("send_it_back", "approved", "refunded"):
        return False
    return bool(0 < message.body.get("amount_minor", 0) <= restores.mailed_minor(tx, message.case_id))


def _needless(tx: Tx, mail: Mail, is_there: IsThere) -> Ending | None:
    if mail.name == "staff" and mail.conversation_id:
        reply = messages.find(tx, mail.id)
        if reply and letters.latest_in(tx, mail.conversation_id):
            # They wait for it by e-mail, whatever else they write or have open.
            return None
        if (
            reply is None
            or is_there(mail.conversation_id)
            or messages.customer_wrote_after(tx, mail.conversation_id, reply.number)
        ):
            return "seen"
        if any(mail.id in server.showing for server in processes.running(tx)):
            return "seen"
    elif mail.case_id and mail.name == "received" and _the_desk_has_decided(tx, mail.case_id):
        return "superseded"
    elif mail.name == "refunded" and (notice := messages.find(tx, mail.id)) and notice.body.get("text"):
        # It may hold the only copy of a credit's code, which no later news repeats.
        return None
    elif mail.case_id and mail.name not in ("withdrawal_received", "exchange_sent", "partly_refused"):
        later = [other for other in mails.of_case(tx, mail.case_id) if other.number > mail.number]
        # The remedy may be given before the goods are back, and the customer must still learn how to send them.
        if mail.name in _FOR_THE_RETURN and cases.get(tx, mail.case_id).waits_for_goods:
            return "superseded" if any(other.name == mail.name for other in later) else None
        later = [other for other in later if other.name not in _ONLY_ADD]
        if any(mail.name in _TRUE_UNTIL_THE_NEXT_NOTICE or other.status == "sent" for other in later):
            return "superseded"
    return None


def _the_desk_has_decided(tx: Tx, case_id: str) -> bool:
    return any(
        event.actor == events.SYSTEM for event in timeline.of_case(tx, case_id, events.Approved, events.Rejected)
    )


def _held_until(tx: Tx, mail: Mail) -> datetime | None:
    if mail.name == "received" and mail.case_id:
        case = cases.get(tx, mail.case_id)
        return tx.now + RECEIPT_RETRY if case.status == "working" and tx.now < case.opened_at + RECEIPT_WAIT else None
    # A payout that finishes just after "approved" has gone out is not mailed on its heels.
    others = mails.of_case(tx, mail.case_id) if mail.name == "refunded" and mail.case_id else []
    sent = [other.ended_at for other in others if (other.name, other.status) == ("approved", "sent") and other.ended_at]
    return until if sent and (until := max(sent) + APPROVAL_WAIT) > tx.now else None


def _recipient(tx: Tx, mail: Mail) -> Address | None:
    if mail.name in ("staff", ANSWER):
        email = contact.for_replies(tx, mail.conversation_id) if mail.conversation_id else None
        is_by_mail = recall(tx, mail.conversation_id).by_mail is not None
        return mailbox((as_ordered_with(tx, email) if email and is_by_mail else None) or email)
    if mail.name == "withdrawal_received":
        receipt = messages.find(tx, mail.id)
        return mailbox(receipt.body["email"]) if receipt else None
    if mail.case_id is None:
        chat, email = mail.conversation_id, mail.recipient
        return None if chat and email and contact.is_the_buyers(tx, chat, email) else mailbox(email)
    return mailbox(references.address_of(tx, cases.get(tx, mail.case_id)))
