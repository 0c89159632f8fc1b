"""The acts, and the fields that each takes. The API and the chat's cards both send these.

Every act has its `action`, the `revision` that you last read, and optionally a `note`, which only staff see. A
`message` goes to the customer. A case's `actions` lists what it allows now, and any case with an `alarm` allows
`acknowledge`. `take`, `unassign`, `assign`, `note`, `tracking` and `correct_payment` need no `revision`.
"""

from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import Field, TypeAdapter, model_validator

from policies.fields import Count, Moment, Strict, Text
from policies.money import Amount
from policies.order import MAX_LINES, Id, Label
from policies.request import Item
from policies.rules import Answers, Reason, Remedy, Terms
from policies.values import Country

MAX_TEXT = 4_000
"""Characters in a note or a message from staff."""
Prose = Annotated[Text, Field(min_length=1, max_length=MAX_TEXT)]
Remark = Annotated[Text, Field(max_length=MAX_TEXT)] | None
Items = Annotated[list[Item], Field(max_length=MAX_LINES)]
Condition = Literal["as_expected", "worse"]
Settlement = Literal["replacement", "exchange", "repair", "cancelled", "other"]
OfferOf = Literal["refund", "replacement", "exchange", "repair"]


class _Act(Strict):
    revision: Count
    note: Remark = None


class Approve(_Act):
    """The first of two approvals leaves the case in `needs_review`. After accepted goods, `refund_instead` first."""

    action: Literal["approve"]


class Reject(_Act):
    action: Literal["reject"]
    note: Prose
    message: Remark = None
    """Left out, the customer gets the policy's reason. An empty one is refused where the policy gives none."""


class EditedFacts(Strict):
    reason: Reason | None = None
    shipped_at: Moment | None = None
    delivered_at: Moment | None = None
    category: Label | dict[str, Label] | None = None
    """One for all of the case's items, or one for each line id."""
    shipped: Annotated[dict[Id, Moment | None], Field(max_length=MAX_LINES)] | None = None
    """By line id, when a line that the order shows as unshipped left. Null takes that back."""
    country: Country | None = None
    region: Label | None = None
    photo_waived: bool | None = None
    answers: Answers = Field(default_factory=dict)
    """The facts that the policy declares. Each may also stand beside the other keys, as `"opened": true`."""

    @model_validator(mode="before")
    @classmethod
    def _gather_answers(cls, data: Any) -> Any:
        if not isinstance(data, dict) or not isinstance(answers := data.get("answers", {}), dict):
            return data
        # A policy may declare a fact called `shipped`, and ours is never a yes or a no.
        ours = cls.model_fields.keys() - {"shipped"}
        loose = {key: value for key, value in data.items() if isinstance(value, bool) and key not in ours}
        return {key: value for key, value in data.items() if key not in loose} | {"answers": answers | loose}


class Edit(_Act):
    """Changes the proposal, and never approves it."""

    action: Literal["edit"]
    note: Prose
    message: Remark = None
    """Reaches the customer with the approval. Left out, an earlier edit's stays; empty, it is removed."""
    keep_items: bool | None = None
    """True lets the customer keep the goods."""
    items: Items | None = None
    amount: Amount | None = None
    """Left out, the policy's amount is used again."""
    facts: EditedFacts | None = None
    grant_exchange: bool | None = None
    """True allows an exchange that the policy does not."""

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        given = (self.items, self.amount, self.keep_items, self.grant_exchange)
        if all(part is None for part in given) and self.facts in (None, EditedFacts()):
            raise ValueError("an edit needs items, an amount or facts")
        return self


class Say(_Act):
    """`ask` puts a question to the customer, `answer` records their answer, and `feedback` has the draft reworded."""

    action: Literal["feedback", "ask", "answer"]
    text: Prose


class OneOffTerms(Terms):
    text: Prose | None = None
    """What the customer is told if they refuse. Left out, it is worded from the terms."""


class SetPolicy(_Act):
    """Gives a case that no rule covers one of the shop's rules, or terms of its own."""

    action: Literal["set_policy"]
    rule_id: Id | None = None
    terms: OneOffTerms | None = None

    @model_validator(mode="after")
    def _one_of_the_two(self) -> Self:
        if (self.rule_id is None) == (self.terms is None):
            raise ValueError("give either rule_id or terms")
        return self


class ReturnReceived(_Act):
    """Records one parcel."""

    action: Literal["return_received"]
    items: Items | None = None
    """Left out, all that is still awaited. Empty, the parcel came without the goods."""
    condition: Condition = "as_expected"
    corrects: bool = False
    """True if this is all that has come back, in place of what was recorded before."""
    restock: bool | None = None
    """Whether the goods can be sold again. Left out, they can if they are as expected and no fault was claimed."""


class Choice(Strict):
    line_id: Id
    exchange_sku: Annotated[Label, Field(min_length=1)]


class Choose(_Act):
    """Records what the customer wants in place of goods that have sold out."""

    action: Literal["choose"]
    remedy: Remedy
    items: Annotated[list[Choice], Field(max_length=MAX_LINES)] = Field(default_factory=list)


class SettleDifference(_Act):
    """Records that the customer has paid what a dearer exchange costs, or need not."""

    action: Literal["settle_difference"]
    reference: Annotated[Label, Field(min_length=1)] | None = None
    waived: bool = False

    @model_validator(mode="after")
    def _one_of_the_two(self) -> Self:
        if self.waived == (self.reference is not None):
            raise ValueError("give either the reference of the customer's payment, or waived")
        return self


class MarkSent(_Act):
    """Records new goods that were sent by hand. It needs your `claim` first."""

    action: Literal["mark_sent"]
    reference: Label | None = None
    message: Remark = None


class Resolve(_Act):
    """Settles the case with no refund. An unpaid order is cancelled this way, as `cancelled`."""

    action: Literal["resolve"]
    how: Settlement | None = None
    """Left out, it is what the customer accepted. Any other needs a `note`."""
    reference: Label | None = None
    message: Remark = None


class RefundInstead(_Act):
    """Changes accepted goods, an exchange or credit to a refund, and tells the customer."""

    action: Literal["refund_instead"]
    message: Remark = None


class MarkPaid(_Act):
    """Records a payment by hand. It needs your `claim` first."""

    action: Literal["mark_paid"]
    reference: Annotated[Label, Field(min_length=1)]
    payout_id: Id | None = None
    amount: Amount | None = None
    """What this payment was for. Left out, all that is still owed. Any rest stays to be paid by hand."""
    paid_on: date | None = None
    """Left out, today."""
    together: bool = False
    """Every payout that waits to be paid by hand, in full, such as credit and its bonus."""
    message: Remark = None
    """Goes with the news that all is paid, such as a credit's code and how to use it."""

    @model_validator(mode="after")
    def _together_is_all_in_full(self) -> Self:
        if self.together and (self.payout_id or self.amount is not None):
            raise ValueError("together takes no payout_id and no amount")
        return self


class Offer(_Act):
    """Offers an amount or goods, in place of any offer that is out."""

    action: Literal["offer"]
    how: OfferOf = "refund"
    amount: Amount | None = None
    keep_items: bool = False
    message: Remark = None

    @model_validator(mode="after")
    def _money_has_an_amount(self) -> Self:
        if (self.how == "refund") != (self.amount is not None):
            raise ValueError("an offer of a refund needs an amount, and no other offer takes one")
        return self


PlainAction = Literal[
    "withdraw",  # Takes the request back for the customer.
    "waive_return",  # Stops waiting for the goods.
    "claim",  # Says that you will pay or send by hand, so that nobody else does.
    "release",  # Gives that claim up.
    "look_again",  # Asks the provider about a payout, and sends it again only where that is safe.
    "retry_payout",  # Approves a new attempt at a payout that failed.
    "acknowledge",  # Clears an alarm, and tries again what had failed.
    "accept_offer",  # On the customer's word.
    "decline_offer",  # On the customer's word.
    "reopen",  # Answers with a new case, which keeps the day first asked.
    "withdraw_offer",  # Takes back an offer that has no answer yet.
    "withdraw_question",  # Takes back a question.
    "withdraw_approval",  # Takes back an approval, while nothing has been sent.
    "sold_out",  # Says that the new goods have run out, so the customer chooses again.
    "retry_exchange",  # Tries again to send an exchange that is stuck.
    "new_label",  # Buys a new return label.
]


class Plain(_Act):
    action: PlainAction


class Handling(_Act):
    """Changes neither the status nor the proposal, so any revision will do."""

    revision: Count = 0


class Hold(Handling):
    """Takes the case for yourself, or lets go of it."""

    action: Literal["take", "unassign"]


class Assign(Handling):
    """Gives the case to the account that `to` names."""

    action: Literal["assign"]
    to: Annotated[Label, Field(min_length=1)]


class Note(Handling):
    """The same note from the same person within 15 minutes is taken for a repeat."""

    action: Literal["note"]
    note: Prose


class Tracking(Handling):
    """Records the return's tracking number."""

    action: Literal["tracking"]
    number: Annotated[Label, Field(min_length=1, max_length=100)]


class CorrectPayment(Handling):
    """Corrects the reference or the day of a payment by hand."""

    action: Literal["correct_payment"]
    payout_id: Id | None = None
    reference: Annotated[Label, Field(min_length=1)] | None = None
    paid_on: date | None = None

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if self.reference is None and self.paid_on is None:
            raise ValueError("a correction needs a reference or paid_on")
        return self


_Decision = Approve | Reject | Edit | Say | SetPolicy | ReturnReceived | Resolve | MarkPaid | Offer | Plain
_OnAnExchange = Choose | SettleDifference | MarkSent
Act = Annotated[
    _Decision | _OnAnExchange | RefundInstead | Hold | Assign | Note | Tracking | CorrectPayment,
    Field(discriminator="action"),
]
ACT: TypeAdapter[Act] = TypeAdapter(Act)
Action = (
    Literal["approve", "reject", "resolve", "offer", "refund_instead", "return_received", "mark_paid"]
    | Literal["edit", "set_policy", "feedback", "ask", "answer"]
    | Literal["take", "unassign", "assign", "note", "tracking", "correct_payment"]
    | Literal["choose", "settle_difference", "mark_sent"]
    | PlainAction
)
