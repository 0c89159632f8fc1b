"""All that can happen to a case. A class's `kind` and its fields' names are stored, so they never change."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal, Self, get_args

from pydantic import BaseModel, Field, JsonValue
from typing_extensions import TypeVar

from policies.money import Amount
from policies.request import Item, Request, Wanted
from policies.rules import Remedy, Rule, Stage
from policies.verdict import Hold, Quote, Verdict
from workflow.case.acts import Condition, EditedFacts, Settlement
from workflow.case.cases import Offer, Party
from workflow.case.status import Status

# Staff names can't hold a colon, so neither is ever mistaken for an account.
SYSTEM = ":system"
CUSTOMER = ":customer"

TextName = Literal["note", "message", "text", "words", "proof", "recipient", "ship_to"]
"""What people wrote is kept apart from an event's data, so that it can be erased."""
Awaited = Literal["goods", "offer", "answer", "choice"]


class EventData(BaseModel, frozen=True, defer_build=True):
    kind: ClassVar[str]
    label: ClassVar[str]
    """For staff. Who did it is added, where that is a person."""

    def __init_subclass__(cls, kind: str = "", label: str = "") -> None:
        cls.kind, cls.label = kind, label

    def stored(self) -> dict[str, Any]:
        fields = type(self).model_fields
        absent = {name for name, field in fields.items() if field.default is None and getattr(self, name) is None}
        return self.model_dump(mode="json", exclude=absent)


class Bare(EventData):
    """Its kind and its texts say it all."""


# From the request to a proposal.


class Opened(EventData, kind="opened", label="Opened", extra="allow"):
    """The request's own fields stand beside this one."""

    reopened_from: str | None = None

    @classmethod
    def of(cls, request: Request, reopened_from: str | None = None) -> Self:
        return cls(**request.model_dump(mode="json", exclude_defaults=True), reopened_from=reopened_from)

    @property
    def request(self) -> Request:
        return Request.model_validate(self.model_extra)


class OrderFound(EventData, kind="order_found", label="The order was read"):
    """Once at the start, and again each time that the case takes on another version of its order."""

    before: dict[str, JsonValue] | None = None
    refunded_elsewhere_minor: int | None = None


class OrderUnchecked(EventData, kind="order_unchecked", label="The order could not be checked with the shop's system"):
    why: str


class OwnershipUnconfirmed(
    Bare, kind="ownership_unconfirmed", label="The order could not be shown to be this customer's"
): ...


class PolicyMissing(EventData, kind="policy_missing", label="No policy was found"):
    tries: int
    why: str
    source_down: bool


class Proposed(EventData, kind="proposed", label="Suggestion made"):
    automatic: bool
    verdict: Verdict
    amount_minor: int
    digest: str
    drafted_by: str
    holds: list[Hold] | None = None
    """Why it went to a person."""


class ProposalChanged(Bare, kind="proposal_changed", label="The order changed, so the approval was not taken"): ...


# Shaping the proposal.


class Edited(EventData, kind="edit", label="Edited"):
    keep_items: bool | None = None
    items: list[Item] | None = None
    amount: Amount | None = None
    facts: EditedFacts | None = None
    grant_exchange: bool | None = None
    message_removed: bool = False

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_none=True)


class PolicySet(EventData, kind="set_policy", label="Policy supplied"):
    rule: Rule

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True, exclude_none=True)


class FeedbackGiven(Bare, kind="feedback", label="Feedback"): ...


class Asked(Bare, kind="ask", label="Question"): ...


class Answered(Bare, kind="answer", label="Answer"): ...


class QuestionWithdrawn(Bare, kind="withdraw_question", label="Question taken back"): ...


class PhotoAdded(EventData, kind="photo", label="Photo added"):
    photos: list[str]


class LineShipped(EventData, kind="line_shipped", label="Another case showed that it had already shipped"):
    """Staff's word on another case, `case_id`, of the same order."""

    case_id: str
    shipped: dict[str, datetime]


class LineDated(EventData, kind="line_dated", label="Another case gave a date for these goods"):
    case_id: str


class WithdrawalDeclared(Bare, kind="withdrawal_statement", label="Withdrawal from the contract declared"): ...


# Offers.


class Offered(Offer, EventData, kind="offer", label="Offer made"):
    digest: str | None = None
    """Of the quote that a refund on these terms comes to."""


class OfferAccepted(Offer, EventData, kind="accept_offer", label="Offer accepted"): ...


class OfferDeclined(Offer, EventData, kind="decline_offer", label="Offer declined"): ...


class OfferWithdrawn(Offer, EventData, kind="withdraw_offer", label="Offer taken back"): ...


class OfferExpired(Bare, kind="offer_expired", label="The offer ran out unanswered"): ...


class ChangedToRefund(EventData, kind="refund_instead", label="Changed to a refund"):
    how: str


# The approval and the return.


class Approved(EventData, kind="approve", label="Approved"):
    digest: str
    final: bool
    """False for the first of two."""
    approvers: list[str]
    total_minor: int
    """All that the order gives back, which is what the limits count."""
    override: bool
    quote: Quote | None = None


class ApprovalWithdrawn(EventData, kind="withdraw_approval", label="Approval taken back"):
    final: bool


class ApprovalLapsed(EventData, kind="lapsed", label="The approval lapsed"):
    why: str
    only_rights: bool = False
    """The order is as it was, and what changed is who may approve this."""


class TrackingGiven(Bare, kind="tracking", label="Tracking number given"): ...


class ReturnReceived(EventData, kind="return_received", label="Goods received"):
    received: dict[str, int]
    condition: Condition
    corrects: bool = False
    restock: bool | None = None


class ReturnWaived(Bare, kind="waive_return", label="Return waived"): ...


class LabelBought(EventData, kind="label_bought", label="Return label bought"):
    carrier: str | None


class LabelFailed(EventData, kind="label_failed", label="No return label could be bought"):
    detail: str


class LabelVoided(Bare, kind="label_voided", label="The unused return label was voided"): ...


class ReturnedToSender(Bare, kind="returned_to_sender", label="The carrier took the parcel back to the customer"): ...


class LabelRetried(Bare, kind="new_label", label="New label asked for"): ...


class Scanned(EventData, kind="scan", label="The carrier scanned the parcel"):
    status: Literal["in_transit", "delivered"]
    at: datetime
    vouched: bool
    """False where only the customer says that this is the return's number. Such a scan releases nothing."""
    label_id: str | None = None
    """The label that has this number, where that is known."""

    @property
    def stage(self) -> Stage:
        return "delivery" if self.status == "delivered" else "first_scan"


# Exchanges.


class SoldOut(EventData, kind="sold_out", label="The new goods ran out, so the customer is asked to choose again"):
    line_ids: list[str]
    was_approved: bool


class Chose(EventData, kind="choose", label="Chosen again"):
    remedy: Remedy
    wanted: dict[str, Wanted]


class ChoiceExpired(Bare, kind="choice_expired", label="Nothing else was chosen, so it is now for a refund"): ...


class DifferenceSettled(EventData, kind="settle_difference", label="Difference in price settled"):
    amount_minor: int
    waived: bool
    reference: str | None


class ExchangeMade(EventData, kind="exchange_made", label="The exchange was created"):
    reference: str | None


class ExchangeHeld(EventData, kind="exchange_held", label="The exchange needs a person"):
    detail: str


class ExchangeClaimed(Bare, kind="exchange_claimed", label="Claimed for sending by hand"): ...


class ExchangeRetried(Bare, kind="retry_exchange", label="The exchange was tried again"): ...


class MarkedSent(EventData, kind="mark_sent", label="Sent by hand"):
    reference: str | None


class AwaitingGoods(Bare, kind="awaiting_goods", label="The difference in price waits for the goods"): ...


class Exchanged(EventData, kind="exchanged", label="Exchanged"):
    is_a_replacement: bool


# Payouts.


class PayoutMoved(EventData):
    """A payout has a new status, which the kind names."""

    payout_id: str
    reference: str | None
    detail: str | None


class PayoutReserved(PayoutMoved, kind="payout_reserved", label="Payout reserved"): ...


class PayoutHeld(PayoutMoved, kind="payout_held", label="The refund was held back"): ...


class PayoutSending(PayoutMoved, kind="payout_sending", label="Refund sent to the provider"):
    call: dict[str, Any] | None = None
    service: str | None = None


class PayoutUnknown(
    PayoutMoved, kind="payout_unknown", label="No clear answer, so it may or may not have been paid"
): ...


class PayoutPending(PayoutMoved, kind="payout_pending", label="The provider has the refund as pending"): ...


class PayoutSucceeded(PayoutMoved, kind="payout_succeeded", label="The provider has paid the refund"): ...


class PayoutFailed(PayoutMoved, kind="payout_failed", label="The refund failed"): ...


class PayoutCancelled(PayoutMoved, kind="payout_cancelled", label="Payout cancelled"): ...


class PayoutUnchanged(EventData, kind="payout_unchanged", label="Still no clear outcome"):
    payout_id: str
    status: str
    detail: str


class PayoutQueued(EventData, kind="payout_queued", label="The provider has queued the refund"):
    payout_id: str


class Paying(Bare, kind="paying", label="The desk is seeing to the payout again"): ...


class NeedsPayment(Bare, kind="needs_payment", label="Handed to staff, since the payout needs a person"): ...


class Refunded(Bare, kind="refunded", label="Refunded"): ...


class CancellationPassedOn(
    Bare, kind="cancellation_passed_on", label="The order was cancelled in the shop's system"
): ...


class RefundedItemsPassedOn(
    Bare, kind="refunded_items_passed_on", label="The refunded items were noted in the shop's system"
): ...


# What staff do about a payout.


class Claimed(Bare, kind="claim", label="Claimed for payment by hand"): ...


class ClaimReleased(Bare, kind="release", label="Claim released"): ...


class LookedAgain(Bare, kind="look_again", label="Provider checked again"): ...


class PayoutRetried(EventData, kind="retry_payout", label="New attempt approved"):
    payout_ids: list[str]
    digest: str


class MarkedPaid(EventData, kind="mark_paid", label="Paid by hand"):
    payout_id: str
    reference: str
    amount_minor: int
    paid_on: date | None = None


class PaymentDetails(BaseModel, frozen=True):
    reference: str | None
    paid_on: date


class PaymentCorrected(PaymentDetails, EventData, kind="correct_payment", label="Payment corrected"):
    payout_id: str
    was: PaymentDetails


# The ends of a case.


class Rejected(EventData, kind="reject", label="Rejected"):
    override: bool


class SettlementAgreed(EventData, kind="settlement_agreed", label="Settlement agreed"):
    """The first word for goods that take two people."""

    how: Settlement
    reference: str | None
    value_minor: int


class Resolved(EventData, kind="resolve", label="Resolved"):
    how: Settlement
    reference: str | None
    value_minor: int | None = None
    approvers: list[str] | None = None


class Withdrawn(Bare, kind="withdraw", label="Request taken back"): ...


class Expired(EventData, kind="expired", label="Closed, since the customer's time ran out"):
    waits_for: Awaited


class Closed(EventData, kind="closed", label="Closed"):
    status: Status


class Reopened(EventData, kind="reopened", label="Reopened"):
    case_id: str


class Erased(Bare, kind="erased", label="Erased"): ...


# Who has the case, and what they must know.


class Taken(EventData, kind="take", label="Taken"):
    to: str


class Assigned(EventData, kind="assign", label="Assigned"):
    to: str


class Unassigned(EventData, kind="unassign", label="Released"):
    to: None


class Noted(Bare, kind="note", label="Note"): ...


class Reminded(EventData, kind="reminded", label="Reminded"):
    who: Literal["staff", "customer"]


class Escalated(EventData, kind="escalated", label="Became overdue"):
    waits_on: Party | None


class AlarmRaised(EventData, kind="alarm", label="Alarm"):
    alarm: str


class Acknowledged(Bare, kind="acknowledge", label="Alarm acknowledged"): ...


class Paid(BaseModel, frozen=True):
    """A payment that was made between a backup and its restore."""

    amount_minor: int
    reference: str | None
    provider: str
    payment_index: int | None = None
    at: datetime | None = None
    key: str | None = None
    nth: int = 1
    """Parts may share a reference, such as "cash". This counts those to one payment."""


class Sent(BaseModel, frozen=True):
    """An exchange that was made between a backup and its restore."""

    reference: str | None
    key: str | None


class Restored(EventData, kind="restored", label="Restored from a backup"):
    detail: str
    paid: list[Paid] = Field(default_factory=list)
    sent: list[Sent] | None = None
    alarm: str | None = None
    mailed_minor: int = 0
    items_lost: bool = False


_Proposing = Opened | OrderFound | OrderUnchecked | OwnershipUnconfirmed | PolicyMissing | Proposed | ProposalChanged
_Talking = FeedbackGiven | Asked | Answered | QuestionWithdrawn | PhotoAdded | WithdrawalDeclared
_Shaping = Edited | PolicySet | LineShipped | LineDated
_Offering = Offered | OfferAccepted | OfferDeclined | OfferWithdrawn | OfferExpired | ChangedToRefund
_Approving = Approved | ApprovalWithdrawn | ApprovalLapsed | TrackingGiven | ReturnReceived | ReturnWaived
_Travelling = LabelBought | LabelFailed | LabelVoided | LabelRetried | Scanned | ReturnedToSender
_Choosing = SoldOut | Chose | ChoiceExpired | DifferenceSettled
_Exchanging = ExchangeMade | ExchangeHeld | ExchangeClaimed | ExchangeRetried | MarkedSent | AwaitingGoods | Exchanged
_Returning = _Approving | _Travelling | _Choosing | _Exchanging
_Unsettled = PayoutReserved | PayoutHeld | PayoutSending | PayoutUnknown | PayoutPending
OfAPayout = _Unsettled | PayoutSucceeded | PayoutFailed | PayoutCancelled | PayoutUnchanged | PayoutQueued
_Paying = Paying | NeedsPayment | Refunded | CancellationPassedOn | RefundedItemsPassedOn
_ByHand = Claimed | ClaimReleased | LookedAgain | PayoutRetried | MarkedPaid | PaymentCorrected
_Ending = Rejected | SettlementAgreed | Resolved | Withdrawn | Expired | Closed | Reopened | Erased
_Handling = Taken | Assigned | Unassigned | Noted | Reminded | Escalated | AlarmRaised | Acknowledged | Restored
Data = _Proposing | _Talking | _Shaping | _Offering | _Returning | OfAPayout | _Paying | _ByHand | _Ending | _Handling
KINDS: dict[str, Any] = {data.kind: data for data in get_args(Data)}

D = TypeVar("D", bound=Data, default=Data, covariant=True)


@dataclass(frozen=True)
class Event(Generic[D]):
    id: int
    case_id: str
    revision: int
    kind: str
    actor: str
    at: datetime
    stored: dict[str, Any]
    texts: dict[TextName, str]

    @cached_property
    def data(self) -> D:
        data: D = KINDS[self.kind].model_validate(self.stored)
        return data

    @property
    def who(self) -> str:
        return who_is(self.actor)

    def is_a(self, *kinds: type[EventData]) -> bool:
        return KINDS[self.kind] in kinds


def who_is(actor: str) -> str:
    return {SYSTEM: "the desk", CUSTOMER: "the customer"}.get(actor, actor)


def only(history: Iterable[Event], kind: type[D]) -> list[Event[D]]:
    found: list[Any] = [event for event in history if event.is_a(kind)]
    return found


def last(history: Iterable[Event], kind: type[D]) -> Event[D] | None:
    return next(reversed(only(history, kind)), None)
