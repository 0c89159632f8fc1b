"""What moved the real case from outside its graph (people, clocks and the provider), done again to a fork."""

from datetime import date
from typing import Any

from pydantic import ValidationError

from policies.money import to_text
from policies.rules import NO_POLICY
from workflow.case import cases, events
from workflow.case.acts import ACT
from workflow.case.cases import Case
from workflow.case.events import Event
from workflow.case.status import CLOSED, PAYABLE, UNDECIDED, Status
from workflow.desk import clocks, review
from workflow.desk.context import Customer, Staff
from workflow.desk.desk import Desk
from workflow.desk.review import ONE_OFF_RULE_ID
from workflow.ledger import dispatches, payouts
from workflow.ledger.payouts import PayoutStatus
from workflow.payouts import lapsing, outcome
from workflow.refusal import Refusal
from workflow.returns import exchanges, progress
from workflow.store.database import Tx
from workflow.time_travel.record import Record
from workflow.time_travel.surroundings import CONVERSATION

DECISIONS = (events.Approved, events.Rejected, events.Offered, events.Resolved)
"""Each was someone's judgement of one proposal, and says nothing of another."""
_ACTS: tuple[type[events.Data], ...] = (
    *DECISIONS,
    *(events.Edited, events.FeedbackGiven, events.Asked, events.Answered, events.PolicySet, events.Withdrawn),
    *(events.OfferAccepted, events.OfferDeclined, events.ReturnReceived, events.ReturnWaived),
    *(events.OfferWithdrawn, events.QuestionWithdrawn, events.ApprovalWithdrawn, events.ChangedToRefund),
    *(events.DifferenceSettled, events.ExchangeRetried),
)
_EXPIRIES: dict[type[events.Data], tuple[Status, ...]] = {
    events.Expired: ("needs_customer", "needs_return"),
    events.OfferExpired: ("needs_customer",),
    events.ChoiceExpired: ("needs_customer",),
}
_PAYOUTS_BECOME: dict[type[events.Data], PayoutStatus] = {
    events.Refunded: "succeeded",
    events.Exchanged: "succeeded",
    events.NeedsPayment: "failed",
    events.Paying: "pending",
    events.PayoutRetried: "pending",
    events.LookedAgain: "pending",
    events.ApprovalLapsed: "reserved",
}
FROM_THE_WAREHOUSE = (events.ExchangeMade, events.ExchangeHeld, events.SoldOut)
_OF_GOODS = (*FROM_THE_WAREHOUSE, events.ExchangeClaimed, events.MarkedSent, events.Chose)
_OF_THE_PARCEL = (events.Scanned, events.LabelFailed, events.ReturnedToSender)
_NEWS = (events.PhotoAdded, events.ProposalChanged, events.LineShipped, events.LineDated)
# What people wrote decides nothing, so none of it is copied.
_WORDS = "As in the real case."


def turns_of(record: Record) -> list[Event]:
    """An automatic decision is the graph's own doing. Notes, labels and reminders move nothing."""
    kinds = (*_ACTS, *_EXPIRIES, *_PAYOUTS_BECOME, *_OF_GOODS, *_OF_THE_PARCEL, *_NEWS)
    turns = (event for event in record.events if event.is_a(*kinds))
    return [turn for turn in turns if not (turn.is_a(events.Approved, events.Rejected) and record.is_automatic(turn))]


async def repeat(desk: Desk, record: Record, fork_id: str, turn: Event) -> None:
    """Raises `Refusal` where the turn does not fit the fork."""
    if turn.is_a(*_EXPIRIES):
        await desk.db.write(_run_out, fork_id, turn)
        await clocks.tick_what_is_due(desk.db)
        return
    with desk.db.writing() as tx:
        case = cases.get(tx, fork_id)
        if _brought_a_photo(record, turn) and case.status in UNDECIDED:
            case = cases.change(tx, case, request=case.request.model_copy(update={"has_photo": True}))
        if turn.is_a(*_PAYOUTS_BECOME):
            _settle(tx, record, case, turn)
        elif turn.is_a(*_OF_GOODS):
            _move_the_goods(tx, case, turn)
        elif isinstance(turn.data, events.Scanned):
            progress.scanned(tx, case, turn.data.status, turn.data.at, turn.data.vouched, turn.data.label_id)
        elif turn.is_a(events.ReturnedToSender):
            progress.sent_back(tx, case)
        elif turn.is_a(events.LabelFailed):
            cases.change(tx, case, request=case.request.model_copy(update={"prepaid_label": False}))
        elif turn.is_a(*_ACTS):
            if case.status == "needs_payment":
                # The desk lets a case be ended only once each payout's outcome is known.
                _set_payouts(tx, record, case, turn, "failed")
            _act(tx, desk, case, turn)
        elif isinstance(turn.data, events.LineShipped):
            if case.status in UNDECIDED:
                review.learn_of_shipment(tx, case, turn.data.shipped, turn.data.case_id)
            else:
                # If the approval lapsed, that is the next turn.
                cases.change(tx, case, request=review.with_shipped(case.request, turn.data.shipped))
        elif _began_a_revision(record, turn):
            _expect(case, ("working", "needs_review"))
            cases.move(tx, case, "photo" if turn.is_a(events.PhotoAdded) else "edit", "working")


def _expect(case: Case, statuses: tuple[str, ...]) -> None:
    if case.status not in statuses:
        raise Refusal("conflict", f"It is not possible while the case is {case.status}.")


def _began_a_revision(record: Record, turn: Event) -> bool:
    return turn is next(event for event in record.events if event.revision == turn.revision)


def _brought_a_photo(record: Record, turn: Event) -> bool:
    if isinstance(turn.data, events.PhotoAdded):
        return bool(turn.data.photos)
    # A photo that answers a question has no event of its own.
    listed = {photo for event in events.only(record.events, events.PhotoAdded) for photo in event.data.photos}
    sent = any(at <= turn.at for photo, at in record.photos.items() if photo not in listed)
    return turn.is_a(events.Answered) and record.case.request.has_photo and (sent or not record.photos)


def _run_out(tx: Tx, fork_id: str, turn: Event) -> None:
    case = cases.get(tx, fork_id)
    _expect(case, _EXPIRIES[type(turn.data)])
    cases.change(tx, case, due_at=tx.now, remind_at=None, overdue=False)


def _set_payouts(tx: Tx, record: Record, case: Case, turn: Event, otherwise: PayoutStatus) -> None:
    """A payment that the real case had refunded by then is refunded here too."""
    if (exchange := dispatches.exchange_of(tx, case)) and exchange.status != "succeeded":
        # Money follows the goods, so the turn is about those.
        return
    payment_of = {payout.id: payout.payment_index for payout in record.payouts}
    paid = {
        payment_of[event.data.payout_id]: not event.is_a(events.PayoutFailed)
        for event in record.events
        if isinstance(event.data, events.PayoutSucceeded | events.MarkedPaid | events.PayoutFailed)
        and event.id < turn.id
    }
    for payout in payouts.current_of_case(tx, case.id):
        status = "succeeded" if paid.get(payout.payment_index) else otherwise
        if status == "pending" and payout.provider == payouts.BY_HAND:
            continue
        payouts.overwrite(tx, payout, status=status, needs_staff=status == "failed")


def _settle(tx: Tx, record: Record, case: Case, turn: Event) -> None:
    _expect(case, (*PAYABLE, *CLOSED, *["needs_return"] * turn.is_a(events.ApprovalLapsed)))
    _set_payouts(tx, record, case, turn, _PAYOUTS_BECOME[type(turn.data)])
    if isinstance(turn.data, events.ApprovalLapsed):
        lapsing.lapse(tx, case, turn.data)
    else:
        outcome.reflect(tx, case)


def _move_the_goods(tx: Tx, case: Case, turn: Event) -> None:
    """Without the desk's checks, which would ask the catalogue of today."""
    row, data = dispatches.exchange_of(tx, case), turn.data
    if isinstance(data, events.Chose):
        _expect(case, ("needs_customer",))
        chosen: dict[str, Any] = {"remedy": data.remedy, "wanted": data.wanted, "sold_out": []}
        request = case.request if data.remedy == "exchange" else case.request.for_money()
        cases.move(tx, case, turn.kind, "working", request=request.model_copy(update=chosen), warning=None)
    elif isinstance(data, events.SoldOut) and case.quote and case.quote.exchange:
        if not case.request.sold_out:
            exchanges.hand_back(tx, case, data.line_ids)
    elif row is None:
        raise Refusal("conflict", "The fork has no exchange to send.")
    elif isinstance(data, events.ExchangeHeld):
        dispatches.change(tx, row, status="failed", needs_staff=True)
        outcome.reflect(tx, case)
    elif isinstance(data, events.ExchangeClaimed):
        cases.move(tx, case, turn.kind, "needs_payment")
    else:
        if row.status == "failed":
            dispatches.drop(tx, row)
            row = dispatches.add(tx, case, "exchange", row.approval_id, row.provider)
        exchanges.note_as_sent(tx, dispatches.change(tx, row, status="succeeded", needs_staff=False))


def _act(tx: Tx, desk: Desk, case: Case, turn: Event) -> None:
    if isinstance(turn.data, events.PolicySet):
        if case.status != "needs_policy" and not case.request.staff_rule:
            # The fork found a rule by itself.
            return
        # Staff may have picked it from a later version, which must not come into force here.
        offered = {"effective_from": date.max, "rules": [turn.data.rule]}
        desk.policy.last_good = [*desk.policy.last_good, NO_POLICY.model_copy(update=offered)]
    try:
        act = ACT.validate_python(
            {"action": turn.kind, "revision": case.revision, "note": _WORDS, **_fields(turn.data)}
        )
    except ValidationError:
        raise Refusal("invalid", "Its details have been erased.") from None
    desk.act(tx, Customer(CONVERSATION) if turn.actor == events.CUSTOMER else Staff(turn.actor), case.id, act)


def _fields(data: events.Data) -> dict[str, Any]:
    match data:
        case events.Edited():
            return data.model_dump(mode="json", exclude={"message_removed"}, exclude_none=True)
        case events.FeedbackGiven() | events.Asked() | events.Answered():
            return {"text": _WORDS}
        case events.PolicySet(rule=rule) if rule.id == ONE_OFF_RULE_ID:
            return {"terms": rule.model_dump(mode="json", by_alias=True, exclude={"id"}, exclude_none=True)}
        case events.PolicySet(rule=rule):
            return {"rule_id": rule.id}
        case events.ReturnReceived():
            items = [{"line_id": line_id, "quantity": units} for line_id, units in data.received.items()]
            return {"items": items, "condition": data.condition, "corrects": data.corrects}
        case events.Offered():
            amount = to_text(data.amount_minor, data.currency) if data.how == "refund" else None
            return {"how": data.how, "amount": amount, "keep_items": data.keep_items}
        case events.DifferenceSettled():
            return {"waived": True} if data.waived else {"reference": "as it was"}
        case events.Resolved():
            return {"how": data.how}
    return {}
