"""Quotes and cases as programs see them. These shapes are public: fields are only ever added."""

from datetime import date, datetime
from typing import Any, Self

from pydantic import BaseModel

from policies.money import to_text
from policies.request import Adjustment, Item
from policies.rules import Reason
from policies.verdict import Clause, Quote, Verdict
from workflow import signals
from workflow.case import events
from workflow.case.cases import Case
from workflow.case.status import Status
from workflow.case.story import story_of
from workflow.desk import rights
from workflow.ledger import authority, payouts
from workflow.ledger.payouts import Payout, PayoutStatus
from workflow.store import orders
from workflow.store.database import Tx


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
    currency: str
    items: list[QuotedItem]
    clauses: list[Clause]
    deadline: date | None
    why: str
    arithmetic: list[ArithmeticLine]
    missing: list[str]
    notes: list[str]
    return_required: bool
    return_by: date | None
    store_credit: str
    questions: dict[str, str]
    refund_due: date | None
    refund_due_rule: str | None

    @classmethod
    def of(cls, quote: Quote) -> Self:
        def text(minor: int) -> str:
            return to_text(minor, quote.currency)

        items = [
            QuotedItem(
                **item.model_dump(include=set(QuotedItem.model_fields)),
                name=item.title,
                amount=text(item.value_minor - item.fee_minor if item.line_id in quote.taken else 0),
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
        )


class PayoutView(BaseModel):
    id: str
    status: PayoutStatus
    amount: str
    method: str
    provider: str
    reference: str | None
    detail: str | None

    @classmethod
    def of(cls, payout: Payout) -> Self:
        same = {name: getattr(payout, name) for name in cls.model_fields.keys() - {"amount"}}
        return cls(**same, amount=to_text(payout.amount_minor, payout.currency))


class OfferView(BaseModel):
    how: str
    amount: str
    keep_items: bool


class CaseView(BaseModel):
    id: str
    status: Status
    revision: int
    order_id: str
    items: list[Item]
    reason: Reason
    adjustment: Adjustment | None
    facts: dict[str, bool]
    requested_at: datetime
    refund_due: date | None
    suggestion: QuoteView | None
    draft: str | None
    payouts: list[PayoutView]
    refunded: str
    actions: list[str]
    claimed_by: str | None
    warning: str | None
    alarm: str | None
    closed_at: datetime | None
    assignee: str | None
    due_at: datetime | None
    overdue: bool
    approved_by: list[str]
    offer: OfferView | None
    tracking_number: str | None
    reopened_from: str | None
    signals: list[str]
    accepted_offer: OfferView | None
    returned: list[Item]
    """The units that have come back, over all parcels."""
    held_message: str | None
    """What an edit left for the customer, which goes with the approval."""
    cancellation: bool
    """Whether any of its units had not shipped."""


def case_view(tx: Tx, case: Case) -> CaseView:
    rows = [payout for payout in payouts.of_case(tx, case.id) if payout.status != "cancelled"]
    refunded = sum(payout.amount_minor for payout in rows if payout.status == "succeeded")
    currency = (case.order_snapshot or orders.get(tx, case.order_id).order).currency
    # While the graph is working, the stored quote may be the one that an edit has just outdated.
    quote = case.quote if case.status != "working" else None
    same = ("id", "status", "revision", "order_id", "claimed_by", "alarm", "closed_at")
    tracking, story = events.latest(tx, case.id, "tracking"), story_of(tx, case)

    def offer_view(offer: dict[str, Any] | None) -> OfferView | None:
        return OfferView(**offer, amount=to_text(offer["amount_minor"], currency)) if offer else None

    return CaseView(
        **{name: getattr(case, name) for name in (*same, "assignee", "due_at", "overdue", "reopened_from")},
        approved_by=authority.approved_by(tx, case) if quote else [],
        warning=" ".join(story.warnings()) or None,
        offer=offer_view(case.offer),
        accepted_offer=offer_view(story.accepted),
        returned=[Item(line_id=line_id, quantity=quantity) for line_id, quantity in story.back.items()],
        held_message=story.message,
        cancellation=bool(case.cancelled_lines),
        tracking_number=tracking.texts.get("text") if tracking else None,
        signals=signals.of_case(tx, case),
        items=case.request.items,
        reason=case.request.reason,
        adjustment=case.request.adjustment,
        facts=case.request.facts.answers,
        requested_at=case.request.asked_at,
        refund_due=quote.refund_due if quote else None,
        suggestion=QuoteView.of(quote) if quote else None,
        draft=case.draft if quote else None,
        payouts=[PayoutView.of(payout) for payout in rows],
        refunded=to_text(refunded, currency),
        actions=rights.acts_for_anyone(tx, story),
    )
