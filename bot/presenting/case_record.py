"""All that the tables hold on one case. This shape is public: fields are only ever added."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel
from sqlalchemy import select

from bot.presenting.views import CaseView, PayoutView, case_view
from policies.money import to_text
from policies.order import Order
from workflow.case import events, policy_versions
from workflow.case.cases import Case
from workflow.conversations import messages, photos
from workflow.ledger import payouts
from workflow.store import orders
from workflow.store.database import Tx
from workflow.store.tables import reservations

# A conversation on another channel can go on for years.
MAX_CONVERSATION = 5_000


class EventRecord(BaseModel, from_attributes=True):
    id: int
    revision: int
    kind: str
    actor: str
    at: datetime
    data: dict[str, Any]
    texts: dict[str, str]


class MessageRecord(BaseModel, from_attributes=True):
    id: str
    kind: str
    at: datetime
    body: dict[str, Any]


class ReservationRecord(BaseModel):
    kind: str
    line_id: str | None
    quantity: int | None
    amount: str
    released_at: datetime | None


class PayoutRecord(PayoutView):
    currency: str
    key: str
    payment_reference: str | None
    approval_id: int
    replaced: bool
    created_at: datetime
    sent_at: datetime | None


class CaseRecord(CaseView):
    """The API's `payouts` leaves out the cancelled ones. `all_payouts` has them too."""

    request_id: str
    conversation_id: str | None
    opened_at: datetime
    currency: str
    order: Order | None
    policy_id: str | None
    policy: dict[str, Any] | None
    events: list[EventRecord]
    messages: list[MessageRecord]
    photos: list[str]
    reservations: list[ReservationRecord]
    all_payouts: list[PayoutRecord]


def currency_of(tx: Tx, case: Case) -> str:
    return (case.order_snapshot or orders.get(tx, case.order_id).order).currency


def case_record(tx: Tx, case: Case) -> CaseRecord:
    currency = currency_of(tx, case)
    policy = policy_versions.get(tx, case.policy_id) if case.policy_id else None
    more = {
        **{name: getattr(case, name) for name in ("request_id", "conversation_id", "opened_at", "policy_id")},
        "currency": currency,
        "order": case.order_snapshot,
        "policy": policy and policy.model_dump(mode="json", by_alias=True, exclude_none=True),
        "events": events.of_case(tx, case.id),
        "messages": _messages(tx, case),
        "photos": photos.of_case(tx, case.id),
        "reservations": _reservations(tx, case, currency),
        "all_payouts": [vars(payout) | dict(PayoutView.of(payout)) for payout in payouts.of_case(tx, case.id)],
    }
    return CaseRecord.model_validate(dict(case_view(tx, case)) | more)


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
