"""Quotes and cases as programs see them. These shapes are public: fields are only ever added."""

from datetime import date, datetime
from typing import Any, Literal, Self

from pydantic import BaseModel, Field
from sqlalchemy import select

from bot.presenting.summary import Summary
from policies.balance import BONUS
from policies.money import to_text
from policies.order import Order
from policies.request import Adjustment, Fit, Item
from policies.rules import Reason, Remedy, Stage
from policies.verdict import Cause, Clause, NewItem, Quote, Verdict
from workflow.case.cases import Case, Offer
from workflow.case.gifts import Recipient
from workflow.case.status import Status
from workflow.conversations import messages, photos
from workflow.desk import rights
from workflow.ledger import authority, dispatches
from workflow.ledger.payouts import Payout, PayoutStatus
from workflow.returns import labels
from workflow.returns.ports import Progress
from workflow.store.database import Tx
from workflow.store.tables import reservations

# A conversation on another channel can go on for years.
MAX_CONVERSATION = 5_000


class QuotedItem(BaseModel):
    line_id: str
    quantity: int
    name: str
    verdict: Verdict
    why: str
    amount: str
    deadline: date | None
    cancellation: bool


class ArithmeticLine(BaseModel):
    label: str
    amount: str


class QuoteView(BaseModel):
    verdict: Verdict
    amount: str
    """What goes back. It is zero unless the quote is eligible, and for an even exchange."""
    currency: str
    items: list[QuotedItem]
    clauses: list[Clause]
    deadline: date | None
    """The last day to ask."""
    why: str
    arithmetic: list[ArithmeticLine]
    missing: list[str]
    """What has to be known, where the verdict is `needs_info`."""
    notes: list[str]
    return_required: bool
    return_by: date | None
    """The last day for the goods."""
    store_credit: str
    """The part of `amount` that is not money."""
    questions: dict[str, str]
    """For each missing fact that the customer can give."""
    refund_due: date | None
    """The legal deadline. Null where no law applies, and while it waits for the goods."""
    refund_due_rule: str | None
    amount_due: str
    """What the customer would owe for an exchange."""
    exchange_items: list[NewItem]
    bonus: str
    label_fee: str
    pay_on: Stage | None
    ships: Stage | None
    """Like `pay_on`, it is null where nothing has to come back."""

    @classmethod
    def of(cls, quote: Quote) -> Self:
        def text(minor: int) -> str:
            return to_text(minor, quote.currency)

        refunded = [] if quote.exchange else quote.taken
        items = [
            QuotedItem(
                **item.model_dump(include=set(QuotedItem.model_fields)),
                name=item.title,
                amount=text(item.value_minor - item.fee_minor if item.line_id in refunded else 0),
            )
            for item in quote.items
        ]
        return cls(
            **quote.model_dump(include={"verdict", "currency", "clauses", "deadline", "why", "missing", "notes"}),
            amount=text(quote.amount_minor),
            items=items,
            arithmetic=[ArithmeticLine(label=step.label, amount=text(step.amount_minor)) for step in quote.arithmetic],
            return_required=quote.return_required,
            return_by=quote.return_by,
            store_credit=text(quote.store_credit_minor),
            questions=quote.questions,
            refund_due=quote.refund_due,
            refund_due_rule=quote.refund_due_rule,
            amount_due=text(quote.exchange.due_minor if quote.exchange else 0),
            exchange_items=quote.exchange.items if quote.exchange else [],
            bonus=text(quote.bonus_minor),
            label_fee=text(quote.label_fee_minor),
            pay_on=quote.pay_on if quote.return_required else None,
            ships=quote.ships if quote.return_required and quote.exchange else None,
        )


class PayoutView(BaseModel):
    id: str
    kind: Literal["refund", "bonus"]
    """A `bonus` is store credit on top of what the customer paid."""
    status: PayoutStatus
    amount: str
    method: str
    provider: str
    reference: str | None
    detail: str | None

    @classmethod
    def of(cls, payout: Payout) -> Self:
        same = {name: getattr(payout, name) for name in cls.model_fields.keys() - {"amount", "kind"}}
        amount = to_text(payout.amount_minor, payout.currency)
        return cls(**same, amount=amount, kind="bonus" if payout.payment_index == BONUS else "refund")


class HoldView(BaseModel):
    cause: Cause
    why: str


class OfferView(BaseModel):
    how: str
    amount: str
    keep_items: bool

    @classmethod
    def of(cls, offer: Offer | None) -> Self | None:
        if offer is None:
            return None
        return cls(how=offer.how, amount=to_text(offer.amount_minor, offer.currency), keep_items=offer.keep_items)


class LabelView(BaseModel):
    status: dispatches.Status
    carrier: str | None
    tracking_number: str | None
    url: str | None
    """Where there is no carrier's label to use, the path of the desk's own page."""
    qr_url: str | None
    detail: str | None

    @classmethod
    def of(cls, row: dispatches.Dispatch | None) -> Self | None:
        if row is None:
            return None
        same = {name: getattr(row, name) for name in cls.model_fields}
        is_coming = row.wanted and row.status != "succeeded"
        return cls(**same | {"url": None if is_coming or not row.token else row.url or labels.slip_path(row)})


class ExchangeView(BaseModel):
    status: dispatches.Status
    reference: str | None
    items: list[NewItem]
    amount_due: str
    """What the customer has still to pay before it is sent."""
    detail: str | None

    @classmethod
    def of(cls, shown: Summary) -> Self | None:
        row, quote = shown.exchange, shown.case.quote
        if not (row and quote and quote.exchange):
            return None
        due = to_text(shown.story.difference_owed(quote), quote.currency)
        return cls(
            status=row.status, reference=row.reference, items=quote.exchange.items, amount_due=due, detail=row.detail
        )


class CaseView(BaseModel):
    id: str
    status: Status
    revision: int
    """Send it back with an act."""
    order_id: str
    items: list[Item]
    reason: Reason
    adjustment: Adjustment | None
    facts: dict[str, bool]
    requested_at: datetime
    refund_due: date | None
    suggestion: QuoteView | None
    """Null while the case is `working`."""
    draft: str | None
    payouts: list[PayoutView]
    refunded: str
    """The sum of the payouts that succeeded."""
    actions: list[str]
    """The acts that it allows now."""
    claimed_by: str | None
    warning: str | None
    """What staff must know until it closes."""
    alarm: str | None
    """A fault that someone must look into."""
    closed_at: datetime | None
    assignee: str | None
    due_at: datetime | None
    overdue: bool
    approved_by: list[str]
    offer: OfferView | None
    tracking_number: str | None
    reopened_from: str | None
    signals: list[str]
    """The customer's other refunds and open cases."""
    accepted_offer: OfferView | None
    returned: list[Item]
    """The units that have come back, over all parcels."""
    held_message: str | None
    """What an edit left for the customer, which goes with the approval."""
    cancellation: bool
    """Whether any of its units had not shipped."""
    remedy: Remedy
    label: LabelView | None
    exchange: ExchangeView | None
    scan: Progress | None
    waits_for_goods: bool
    """It stays true on a case that was paid early."""
    restocked: list[Item]
    sold_out: list[str]
    """The ids of the lines for which the customer is asked to choose again."""
    held_by: list[HoldView]
    """Why it needed a person."""
    fit: Fit | None
    gift: bool
    recipient: Recipient | None
    """Who was given the gift."""


def case_view(tx: Tx, case: Case) -> CaseView:
    return _view(Summary(tx, case))


def _view(shown: Summary) -> CaseView:
    tx, case, story, quote = shown.tx, shown.case, shown.story, shown.suggestion
    same = ("id", "status", "revision", "order_id", "claimed_by", "alarm", "closed_at")
    return CaseView(
        **{name: getattr(case, name) for name in (*same, "assignee", "due_at", "overdue", "reopened_from")},
        approved_by=authority.approved_by(tx, case) if quote else [],
        warning=" ".join(story.warnings()) or None,
        offer=OfferView.of(case.offer),
        accepted_offer=OfferView.of(story.accepted),
        returned=shown.returned,
        held_message=story.message,
        cancellation=bool(case.cancelled_lines),
        tracking_number=shown.tracking_number,
        signals=shown.signals,
        held_by=[HoldView(cause=hold.cause, why=hold.why) for hold in shown.holds],
        fit=case.request.fit,
        gift=case.request.gift,
        recipient=shown.recipient if case.request.gift else None,
        remedy=case.request.remedy,
        label=LabelView.of(shown.label),
        exchange=ExchangeView.of(shown),
        scan=shown.scan and shown.scan.status,
        waits_for_goods=case.waits_for_goods,
        restocked=[Item(line_id=line_id, quantity=units) for line_id, units in story.restocked.items()],
        sold_out=case.request.sold_out if case.is_choosing else [],
        items=shown.items,
        reason=case.request.reason,
        adjustment=case.request.adjustment,
        facts=case.request.facts.answers,
        requested_at=case.request.asked_at,
        refund_due=quote.refund_due if quote else None,
        suggestion=QuoteView.of(quote) if quote else None,
        draft=case.draft if quote else None,
        payouts=[PayoutView.of(payout) for payout in shown.payouts],
        refunded=to_text(shown.refunded_minor, shown.order.currency),
        actions=list(rights.acts_for_anyone(tx, story)),
    )


class EventRecord(BaseModel, from_attributes=True):
    id: int
    revision: int
    kind: str
    actor: str
    """An account, `:customer` or `:system`."""
    at: datetime
    data: dict[str, Any] = Field(validation_alias="stored")
    """As stored. Its keys depend on the kind, and `amount_minor` is in the currency's minor unit."""
    texts: dict[str, str]
    """What people wrote."""


class MessageRecord(BaseModel, from_attributes=True):
    id: str
    kind: str
    at: datetime
    body: dict[str, Any]


class ReservationRecord(BaseModel):
    kind: str
    """`line`, `shipping`, `money`, `bonus`, or `goods` for the value that pays for an exchange."""
    line_id: str | None
    quantity: int | None
    amount: str
    released_at: datetime | None


class PayoutRecord(PayoutView):
    currency: str
    key: str
    payment_reference: str | None
    approval_id: int
    """An event's id."""
    replaced: bool
    created_at: datetime
    sent_at: datetime | None


class CaseRecord(CaseView):
    """`case show --json` prints the API's case with these added. It holds personal data."""

    request_id: str
    conversation_id: str | None
    opened_at: datetime
    currency: str
    order: Order | None
    """As the case last saw it."""
    policy_id: str | None
    policy: dict[str, Any] | None
    events: list[EventRecord]
    messages: list[MessageRecord]
    """The case's notices, and the conversation that it came from."""
    photos: list[str]
    """Their ids. Staff see each at `/staff/photos/ID`."""
    reservations: list[ReservationRecord]
    all_payouts: list[PayoutRecord]
    """With the cancelled ones, which `payouts` leaves out."""


def case_record(tx: Tx, case: Case) -> CaseRecord:
    shown = Summary(tx, case)
    currency, policy = shown.order.currency, shown.policy if case.policy_id else None
    more = {
        **{name: getattr(case, name) for name in ("request_id", "conversation_id", "opened_at", "policy_id")},
        "currency": currency,
        "order": case.order_snapshot,
        "policy": policy and policy.model_dump(mode="json", by_alias=True, exclude_none=True),
        "events": shown.events,
        "messages": _messages(tx, case),
        "photos": photos.of_case(tx, case.id),
        "reservations": _reservations(tx, case, currency),
        "all_payouts": [vars(payout) | dict(PayoutView.of(payout)) for payout in shown.all_payouts],
    }
    return CaseRecord.model_validate(dict(_view(shown)) | more)


def _messages(tx: Tx, case: Case) -> list[messages.Message]:
    """The case's own, and the conversation that it came from, less what that says of other cases."""
    talk = messages.of_conversation(tx, case.conversation_id, MAX_CONVERSATION) if case.conversation_id else []
    found = {one.number: one for one in [*talk, *messages.of_case(tx, case.id)] if one.about in (None, case.id)}
    return [found[number] for number in sorted(found)]


def _reservations(tx: Tx, case: Case, currency: str) -> list[ReservationRecord]:
    rows = tx.sql.execute(select(reservations).where(reservations.c.case_id == case.id).order_by(reservations.c.id))
    return [
        ReservationRecord(
            kind=row.kind,
            line_id=row.part if row.kind == "line" else None,
            quantity=row.taken if row.kind == "line" else None,
            amount=to_text(row.value_minor, currency),
            released_at=row.released_at,
        )
        for row in rows
    ]
