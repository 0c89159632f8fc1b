"""What a conversation remembers between turns. It is stored, so fields are only ever added, with defaults."""

from datetime import datetime
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, Field

from bot.dialogue.languages import Language
from bot.dialogue.reading import Change, Question
from policies.request import Fit
from policies.rules import Reason
from workflow.conversations import messages
from workflow.store.database import Tx

Errand = Literal[
    "refund", "replacement", "store_credit", "shipping", "overcharge", "contract",
    "order_status", "status", "withdraw", "contest", "gift",
]  # fmt: skip
ABOUT_A_CASE: tuple[Errand, ...] = ("status", "withdraw", "contest")
WISHES: dict[str | None, Errand] = {
    "replacement": "replacement",
    "store_credit": "store_credit",
    "shipping": "shipping",
    "overcharge": "overcharge",
}


class Draft(BaseModel):
    """What the customer has begun and not yet finished."""

    errand: Errand = "refund"
    asked: Question | None = None
    typed_ids: list[str] = Field(default_factory=list)
    proofs: list[str] = Field(default_factory=list)
    order_id: str | None = None
    """Set once the order is known to be theirs."""
    case_id: str | None = None
    quantities: dict[str, int | None] = Field(default_factory=dict)
    """By line id. None stands for a number that is still to be asked."""
    rivals: list[list[str]] = Field(default_factory=list)
    """For each mention that fits several lines equally well, their ids."""
    kept: list[str] = Field(default_factory=list)
    """The ids of the lines that they have said are not part of it."""
    reason: Reason | None = None
    likely_reason: Reason | None = None
    reason_is_unread: bool = False
    fit: Fit | None = None
    """Where it was picked by its button."""
    change: Change | None = None
    asks_for_money: bool = False
    course: Literal["change", "cancel"] | None = None
    """What they have chosen for goods that have not shipped."""
    gift: Literal["mentioned", "bought"] | None = None
    goes_with: dict[str, int] = Field(default_factory=dict)
    """By line id, the units of a bundle that the last summary lacked."""
    remedy: Literal["settled", "in_doubt", "both"] | None = None
    """In doubt where they ask for something that we couldn't read, and have named no refund. Both, where they name
    money and goods in one breath."""
    is_one_of_several: bool = False
    """Their goods had different reasons or remedies, so each is a request of its own."""
    was_asked_why: bool = False
    was_offered_the_closest: bool = False
    was_asked_for_what: bool = False
    wanted: dict[str, list[str] | None] = Field(default_factory=dict)
    """By line id, the SKUs that they may want in its place. None stands for a size or colour that the product lacks."""
    picking: str | None = None
    """The id of the line for which new goods were last offered."""
    suggested: list[str] = Field(default_factory=list)
    """The SKUs of those."""
    sold_out_in: str | None = None
    """The id of the case for which this is a second choice."""
    cancelling: bool = False
    amount: Decimal | None = None
    words: list[str] = Field(default_factory=list)
    """What they wrote about it, for staff."""
    fact: str | None = None
    """The policy's fact that was last asked about."""
    leant_to_yes_on: str | None = None
    """The fact, or the summary, for which they were last asked whether they meant yes."""
    question: str = ""
    """As the policy words it."""
    answers: dict[str, bool | None] = Field(default_factory=dict)
    """None stands for "not sure", which is left for staff."""
    answers_about: list[str] = Field(default_factory=list)
    """The ids of the lines that the answers were given for."""
    was_asked_about_the_bundle: bool = False
    has_no_photo: bool = False
    """They were asked for one, and chose to go on without."""
    shown: str | None = None
    """The summary that awaits their yes."""
    tracking: str | None = None
    """A tracking number that was given before the order was known."""
    name: str | None = None
    receipt_to: str | None = None
    """These two are for a withdrawal from the contract. An empty address stands for none."""
    unmatched: bool = False
    """They have chosen to withdraw from an order that could not be found."""
    next_up: list["Draft"] = Field(default_factory=list)
    """For the other orders that were named with this one, and for a request that this one has interrupted."""
    photos: list[str] = Field(default_factory=list)
    """Its own, while it waits its turn."""
    was_lined_up: bool = False
    """It came from another draft's `next_up`, so the orders in its words have been seen to."""
    written_at: datetime | None = None
    """When the e-mail that began it arrived."""

    @property
    def is_a_request(self) -> bool:
        return self.errand not in (*ABOUT_A_CASE, "order_status")

    @property
    def uncounted(self) -> str | None:
        return next((line_id for line_id, quantity in self.quantities.items() if quantity is None), None)

    @property
    def in_question(self) -> list[str]:
        """The ids of the lines that an answer which names none is about."""
        if self.asked == "items":
            return next(iter(self.rivals), [])
        if self.asked == "quantity" and self.uncounted:
            return [self.uncounted]
        return list(self.quantities) if len(self.quantities) == 1 else []


class GiftClaim(BaseModel):
    """What someone who was given a gift has told us. None of it has been checked."""

    order_id: str | None = None
    buyer: str | None = None
    goods: str | None = None
    reason: Reason | None = None
    fit: Fit | None = None
    remedy: Literal["store_credit", "exchange"] | None = None
    wanted: str | None = None
    address: str | None = None
    email: str | None = None

    @property
    def was_sent(self) -> bool:
        """The address is asked for last. An empty one stands for none."""
        return self.email is not None


class Drawback(BaseModel):
    """A summary that showed a refusal or a fee, and what the customer had said by then."""

    order_id: str
    reason: Reason
    answers: dict[str, bool]
    refused: list[str]
    charged: list[str]
    """These two hold the ids of lines."""


class Held(BaseModel):
    """An e-mail that would act on an order, and waits for word that it was theirs."""

    text: str
    photos: list[str]
    written_at: datetime
    offered: dict[str, str] = Field(default_factory=dict)
    """The choices that it may name."""


class Correspondence(BaseModel):
    """A conversation by e-mail. It knows only the orders of this address, and all of its mail goes there."""

    address: str
    name: str | None = None
    asked: dict[str, str] = Field(default_factory=dict)
    """The last mail's questions, in order. A fact's key is `fact:` and its name, and has the policy's question."""
    facts: dict[str, bool | None] = Field(default_factory=dict)
    """Answers that came before the request had got to their questions."""
    held: Held | None = None
    unvouched: str = ""
    """What has been written in their name, and neither shown to them nor summed up."""


class Memory(BaseModel):
    by_mail: Correspondence | None = None
    draft: Draft | None = None
    put_aside: Draft | None = None
    """The request that was under way when the conversation went to staff."""
    unchecked: Draft | None = None
    """A request that went to staff because the order source was down, kept so that it can be taken up again."""
    unchecked_since: datetime | None = None
    more_for_staff: bool = False
    """The open hand-over has come to hold more than it was opened for."""
    looked_up: Errand | None = None
    """The kind of status that the last turn gave."""
    language: Language | None = None
    proof: str | None = None
    """What last proved an order to be theirs, so that a second order needs no second asking."""
    signed_in_as: str | None = None
    """An e-mail address that a link or the shop has vouched for."""
    searched_at: datetime | None = None
    """When a live source last gave that address's orders."""
    contact: str | None = None
    """Where staff's replies go by e-mail. It may be only the visitor's word."""
    offered: dict[str, str] = Field(default_factory=dict)
    """The buttons on offer: each label, and what it stands for."""
    checking_offer: str | None = None
    """The id of the offer's notice, where the last turn asked for a clear answer to it."""
    photos: list[str] = Field(default_factory=list)
    """The ids of those that will go with the draft."""
    uncaptioned: dict[str, list[str]] = Field(default_factory=dict)
    """By case id, photos that have just been filed unasked. The next message may say that they show something else."""
    gift: GiftClaim | None = None
    claimed_before: list[str] = Field(default_factory=list)
    """The order numbers of earlier claims, as typed."""
    may_have_gifts: bool = False
    """Spares the turns of every other conversation a query."""
    drawbacks: list[Drawback] = Field(default_factory=list)
    rating_id: str | None = None
    """For a conversation with no case. It is random, so that a rating leads back to nobody."""
    misses: int = 0
    missed_words: list[str] = Field(default_factory=list)
    """The last message, if it was not understood. It may name the goods of the request that comes next."""
    model_overruled: bool = False
    """The model had its way against a sure phrase, in the last message that it read."""
    model_calls: int = 0
    """Since `model_day` began."""
    model_day: str | None = None
    traced_as: str | None = None
    """The conversation's id in traces."""

    @property
    def claimed(self) -> list[str]:
        return [*self.claimed_before, *([self.gift.order_id] if self.gift and self.gift.order_id else [])]


def recall(tx: Tx, conversation_id: str | None) -> Memory:
    state = messages.conversation_state(tx, conversation_id) if conversation_id else None
    return Memory.model_validate(state or {})
