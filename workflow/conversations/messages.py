"""Conversations, and the outbox of what customers are told. A row is written with the change that causes it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any, Literal, TypedDict, Unpack, cast

from sqlalchemy import bindparam, insert, select, update

from policies.rules import Stage
from policies.translation import AsWritten, Translated, in_language
from policies.verdict import Quote
from workflow.case.cases import Case
from workflow.conversations import known_orders
from workflow.store.database import Tx
from workflow.store.locks import Lock, On
from workflow.store.tables import conversations, messages

Kind = Literal["customer", "reply", "staff", "notice", "step"]
Step = Literal["order_found", "policy_found", "policy_missing", "amount_worked_out", "with_staff"]
Outcome = Literal["small_talk", "answered", "unfinished", "not_understood", "follow_up"]
Notice = Literal[
    "question",
    "send_it_back",
    "approved_on_its_way",
    "approved",
    "back_in_review",
    "refunded",
    "payout_failed",
    "rejected",
    "partly_refused",
    "resolved",
    "withdrawn",
    "unconfirmed",
    "offer",
    "offer_accepted",
    "offer_declined",
    "offer_expired",
    "offer_withdrawn",
    "question_withdrawn",
    "refund_instead",
    "reminder",
    "expired",
    "reopened",
    "gift_opened",
    "withdrawal_received",
    "label_ready",
    "label_failed",
    "label_voided",
    "return_in_transit",
    "return_delivered",
    "return_checked_in",
    "return_waived",
    "exchange_approved",
    "exchange_sent",
    "sold_out",
    "choice_received",
    "choice_expired",
    "difference_returns",
]
_WORDED_FOR_AN_EXCHANGE: tuple[Notice, ...] = (
    *("send_it_back", "approved_on_its_way", "back_in_review", "refunded", "rejected"),
)


class Ground(TypedDict, total=False):
    """One reason for a rejection that staff did not word themselves."""

    text: AsWritten
    code: Literal[
        "on_its_way", "too_late", "not_refundable", "nothing_paid", "all_refunded", "all_used", "nothing_back"
    ]
    """For a sentence of the desk's own. The customer's wording has it, for each language that `text` lacks."""
    day: str


class Details(TypedDict, total=False):
    """What a notice's wording is filled in with. Days are in ISO form."""

    text: str | None
    grounds: list[Ground]
    because: Sequence[str]
    automatic: bool
    """No person has seen this refusal."""
    amount_minor: int
    currency: str
    store_credit_minor: int
    shares: list[dict[str, Any]]
    items: list[dict[str, Any]]
    how: str
    reference: str | None
    keep_items: bool
    return_required: bool
    return_by: str | None
    instructions: str | None
    closes_on: str | None
    waits_for: str
    is_given: bool
    """The customer has their remedy, and still owes the goods."""
    earlier: str
    new_items: list[dict[str, Any]]
    amount_due_minor: int
    bonus_minor: int
    label_fee_minor: int
    pay_on: Stage
    ships: Stage
    label: Literal["coming", "ready", "slip"]
    link: str
    """To a label or a slip. One that starts with a slash is on the desk's own address."""
    qr_link: str | None
    carrier: str | None
    tracking_number: str | None


class Body(Details, total=False):
    """What was said is `text`. A notice or a step has its `name`, and the values that its wording takes."""

    name: str
    order_id: str
    by_law: bool
    cancellation: bool
    is_an_exchange: bool
    gift: bool
    translations: dict[str, dict[str, str]]
    original: str
    case_id: str
    """These two are in a notice's copy for another conversation."""
    sender_id: str
    photos: list[str]
    begun_in: str
    by_mail: bool
    is_unconfirmed: bool
    """Anyone may have written this e-mail."""
    files: list[str]
    """The names of an e-mail's attachments that are only in the mailbox."""
    by: str
    choices: list[str]
    pictures: dict[str, str]
    links: list[str]
    may_be_rated: bool
    outcome: Outcome
    follows: str
    """These two are in a reply: where its turn left the customer, and the id of the case that they asked after."""
    customer: str
    email: str | None
    shop: str
    at: str
    """These four are in the receipt for a withdrawal from the contract."""


# Every turn runs these, and building a statement takes longer than running it.
_ADD = insert(messages)
_NUMBER = select(messages.c.number).where(messages.c.id == bindparam("id"))
_OF_CONVERSATION = select(messages).where(messages.c.conversation_id == bindparam("id"))
_LATEST = _OF_CONVERSATION.order_by(messages.c.number.desc()).limit(bindparam("limit"))
_OF_CASE = select(messages).where(messages.c.case_id == bindparam("id")).order_by(messages.c.number)
_STATE = select(conversations.c.state).where(conversations.c.id == bindparam("id"))
_SAVE = update(conversations).where(conversations.c.id == bindparam("conversation_id"))


@dataclass(frozen=True)
class Message:
    number: int
    id: str
    conversation_id: str | None
    case_id: str | None
    kind: Kind
    body: Body
    reply_to: str | None
    at: datetime

    @property
    def about(self) -> str | None:
        """The id of the case that it concerns."""
        return self.case_id or self.body.get("case_id")

    def in_language(self, language: str, word: Callable[[str, date | None], str]) -> "Message":
        """With what it has from the policy in that language. `word` gives the sentence for a ground's code and day."""

        def sentence(ground: Ground) -> str:
            if "code" not in ground or language in ground.get("text", {}):
                return in_language(ground["text"], language)
            return word(ground["code"], date.fromisoformat(ground["day"]) if "day" in ground else None)

        texts = {key: in_language(text, language) for key, text in self.body.get("translations", {}).items()}
        if grounds := self.body.get("grounds"):
            texts["text"] = " ".join(dict.fromkeys(map(sentence, grounds))).replace("。 ", "。")
        return replace(self, body=cast(Body, self.body | texts)) if texts else self


def lock(conversation_id: str) -> Lock:
    """With its messages, photos and hand-overs."""
    return Lock(On.CONVERSATION, conversation_id)


def add(
    tx: Tx,
    message_id: str,
    conversation_id: str | None,
    kind: Kind,
    body: Body,
    *,
    case_id: str | None = None,
    reply_to: str | None = None,
) -> None:
    values = {"id": message_id, "conversation_id": conversation_id, "case_id": case_id, "reply_to": reply_to}
    if conversation_id:
        tx.hold(lock(conversation_id))
        tx.changes.conversations.add(conversation_id)
    tx.sql.execute(_ADD, values | {"kind": kind, "body": body, "at": tx.now})


def exists(tx: Tx, message_id: str) -> bool:
    return tx.sql.scalar(_NUMBER, {"id": message_id}) is not None


def find(tx: Tx, message_id: str) -> Message | None:
    row = tx.sql.execute(select(messages).where(messages.c.id == message_id)).first()
    return Message(**row._asdict()) if row else None


def chat_of(tx: Tx, case: Case) -> str | None:
    """The conversation that opened the case, unless its proof has lapsed since."""
    chat = case.conversation_id
    return None if chat and not case.request.gift and known_orders.has_lapsed(tx, chat, case.order_id) else chat


def sending_counts(quote: Quote | None) -> bool:
    """Under the EU's and the UK's right to withdraw, sending the goods meets the deadline and ends the shop's wait."""
    return quote is not None and any(i.right and i.right.clause.id in ("law-eu", "law-uk") for i in quote.taken_items)


def is_a_cancellation(quote: Quote | None) -> bool:
    return quote is not None and bool(quote.items) and all(item.cancellation for item in quote.items)


def notify(tx: Tx, case: Case, name: Notice, *, about: str = "", **values: Unpack[Details]) -> None:
    """Other conversations that have proved the order get a copy, which names the `original` and belongs to no case.

    A revision has each notice once, or once for each thing that it is `about`. Of a gift, only its recipient
    hears.
    """
    message_id = f"{case.id}:{case.revision}:{name}{about}"
    if exists(tx, message_id):
        return
    body = cast(Body, {"name": name, "order_id": case.order_id, **values})
    if name == "send_it_back" and sending_counts(case.quote):
        body["by_law"] = True
    if name == "refunded" and is_a_cancellation(case.quote):
        body["cancellation"] = True
    if name in _WORDED_FOR_AN_EXCHANGE and case.request.remedy == "exchange":
        body["is_an_exchange"] = True
    if translations := {key: text.versions for key, text in values.items() if isinstance(text, Translated)}:
        body["translations"] = translations
    if case.request.gift:
        add(tx, message_id, case.conversation_id, "notice", body | {"gift": True}, case_id=case.id)
        return
    followers = known_orders.followers(tx, case.order_id, case.conversation_id)
    tx.hold(*map(lock, followers))
    own_chat = case.conversation_id if case.conversation_id in followers else None
    add(tx, message_id, own_chat, "notice", body, case_id=case.id)
    for number, follower in enumerate(followers):
        if follower != case.conversation_id:
            add(tx, f"{message_id}:{number}", follower, "notice", body | {"original": message_id, "case_id": case.id})


def has_told(tx: Tx, case_id: str, name: Notice, *, about: str) -> bool:
    """At any revision."""
    return any(notice.id.endswith(f":{name}{about}") for notice in of_case(tx, case_id))


def copy_notices(tx: Tx, case: Case, conversation_id: str) -> None:
    """For a conversation that takes up a case in the middle."""
    for notice in of_case(tx, case.id):
        if notice.kind == "notice" and notice.body["name"] != "withdrawal_received":
            body = notice.body | {"original": notice.id, "case_id": case.id}
            add(tx, f"{notice.id}:{conversation_id}", conversation_id, "notice", body)


def show_step(tx: Tx, case: Case, name: Step) -> None:
    """Each step is shown once, however often its node runs."""
    if case.conversation_id and not exists(tx, message_id := f"{case.id}:{name}"):
        add(tx, message_id, case.conversation_id, "step", {"name": name}, case_id=case.id)


def of_conversation(tx: Tx, conversation_id: str, limit: int) -> list[Message]:
    """The latest messages, oldest first."""
    rows = tx.sql.execute(_LATEST, {"id": conversation_id, "limit": limit})
    return [Message(**row._asdict()) for row in rows][::-1]


def from_the_customer(tx: Tx, conversation_id: str, start: datetime, end: datetime | None, limit: int) -> list[str]:
    """The first texts that they wrote in that time."""
    theirs = select(messages.c.body).filter_by(conversation_id=conversation_id, kind="customer")
    query = theirs.where(messages.c.at.between(start, end or tx.now)).order_by(messages.c.number).limit(limit)
    return [body["text"] for body in tx.sql.scalars(query) if body.get("text")]


def of_case(tx: Tx, case_id: str) -> list[Message]:
    return [Message(**row._asdict()) for row in tx.sql.execute(_OF_CASE, {"id": case_id})]


def news_after(tx: Tx, number: int, limit: int) -> list[Message]:
    """Notices and staff's replies, oldest first."""
    query = select(messages).where(messages.c.number > number, messages.c.kind.in_(["notice", "staff"]))
    return [Message(**row._asdict()) for row in tx.sql.execute(query.order_by(messages.c.number).limit(limit))]


def customer_wrote_after(tx: Tx, conversation_id: str, number: int) -> bool:
    theirs = select(messages.c.number).filter_by(conversation_id=conversation_id, kind="customer")
    return tx.sql.scalar(theirs.where(messages.c.number > number).limit(1)) is not None


def replies_to(tx: Tx, message_id: str) -> list[Message]:
    query = select(messages).where(messages.c.reply_to == message_id).order_by(messages.c.number)
    return [Message(**row._asdict()) for row in tx.sql.execute(query)]


def hand_over_notices(tx: Tx, conversation_id: str, message_id: str) -> None:
    """For a channel that can't be pushed to: news not yet passed on goes out with the replies to this message."""
    waiting = update(messages).where(
        messages.c.conversation_id == conversation_id,
        messages.c.kind.in_(["notice", "staff"]),
        messages.c.reply_to.is_(None),
    )
    tx.sql.execute(waiting, {"reply_to": message_id})


def conversation_state(tx: Tx, conversation_id: str) -> dict[str, Any] | None:
    tx.hold(lock(conversation_id))
    state: dict[str, Any] | None = tx.sql.scalar(_STATE, {"id": conversation_id})
    return state


def save_conversation(tx: Tx, conversation_id: str, state: dict[str, Any]) -> None:
    values = {"state": state, "updated_at": tx.now}
    if not tx.sql.execute(_SAVE, {"conversation_id": conversation_id, **values}).rowcount:
        tx.sql.execute(insert(conversations), {"id": conversation_id, **values})
