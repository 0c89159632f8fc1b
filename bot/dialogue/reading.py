"""The boundary: what understanding is told about a message, and all that the flows get to know of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from policies.order import Order
from policies.request import Fit
from policies.rules import Reason

Intent = Literal["human", "policy", "status", "cancel", "refund", "order_status", "other"]
"""`status` asks after an earlier request, and `order_status` after the parcel."""

Wish = Literal[
    "contract", "either_withdrawal", "withdraw", "contest", "no_order_number", "shipping", "overcharge",
    "store_credit", "replacement",
]  # fmt: skip
"""`contract` is the legal withdrawal from a purchase. `withdraw` is its opposite: taking back a refund request."""

Remark = Literal[
    "question",
    "greeting",
    "thanks",
    "upset",
    "correction",
    "unsure",
    "why",
    "why_details",
    "how_much",
    "any_news",
    "money",
    "wants",
    "the_purchase",
    "another_order",
    "no_photo",
    "name",
    "sent",
    "about_sending",
    "no_printer",
    "my_return",
    "offer",
    "show_offer",
    "bossy",
    "no_why",
    "their_clothes",
    "likewise",
]
"""What else a message may do. languages/en/phrases.yaml explains each."""
_IN_PASSING = frozenset(
    ("question", "no_why", "their_clothes", "money", "wants", "the_purchase", "another_order", "name", "likewise")
)

Changed = Literal["address", "code", "item", "variant", "other"]
"""What a customer may want changed on an order: `code` is a forgotten discount, and `item` one more product."""
Gift = Literal["bought", "received", "mentioned"]

Answer = Literal["yes", "no", "never_mind"]
Doubt = Literal["intent", "reason"]
"""The intent is only a guess. Or the reason could be read in two ways that would pay differently, and so is None."""
Echo = Literal["refund", "cancel", "withdraw"]
Question = Literal[
    "order",
    "proof",
    "email",
    "items",
    "quantity",
    "reason",
    "remedy",
    "variant",
    "amount",
    "fact",
    "photo",
    "confirm",
    "change",
    "case",
    "grounds",
    "name",
    "receipt",
    "details",
    "course",
    "giver",
    "packing_slip",
    "buyer",
    "gift",
    "wanted",
    "address",
    "own_email",
]


@dataclass(frozen=True)
class Context:
    language: str = "en"
    """The conversation's, for a message that doesn't show its own."""
    asked: Question | None = None
    question: str = ""
    """The policy's own, where that is what was asked."""
    order: Order | None = None
    free: Mapping[str, int] = field(default_factory=dict)
    """By line id, the units that can still be asked for."""
    among: Sequence[str] = ()
    """The ids of the lines that the open question is about."""


@dataclass
class Goods:
    """What a message says of the order's lines, by their ids."""

    quantities: dict[str, int | None] = field(default_factory=dict)
    """None stands for a number that is in doubt."""
    rivals: list[list[str]] = field(default_factory=list)
    """For each mention that is in doubt, the lines that it may mean."""
    kept: list[str] = field(default_factory=list)
    everything: bool = False
    count: int | None = None
    """A number that names no product: "two of them"."""
    place: int | None = None
    """The index of "the second one" among the choices."""
    adds: bool = False
    only: bool = False
    scope: Literal["whole", "part"] | None = None
    """Whether it speaks of the order as a whole or of some of it, though it may name no product that we know."""

    @property
    def named(self) -> set[str]:
        return {*self.quantities, *(line_id for among in self.rivals for line_id in among)}

    @property
    def says_something(self) -> bool:
        return bool(self.named or self.kept or self.everything) or self.count is not None or self.place is not None


@dataclass(frozen=True)
class Tracking:
    code: str
    sureness: Literal["called", "shaped", "possible"]
    """Called a tracking number, shaped like no other kind of number, or only long enough to be one."""


@dataclass(frozen=True)
class Change:
    what: Changed
    is_asked_for: bool = True
    """Unlike "I gave the wrong address", which may be only why they cancel."""
    is_given: bool = False
    """The message holds the new address, size or code."""


@dataclass(frozen=True)
class OfferAnswer:
    stance: Literal["accept", "decline", "yes", "no", "okay"]
    """An "okay" may only mean "I see"."""
    kinds: frozenset[str] = frozenset()
    """The kinds of offer that it names."""
    sums: tuple[Decimal, ...] = ()


@dataclass(frozen=True)
class Reading:
    language: str | None = None
    """None where it can't be told, as with a number, "ok" or a product's name."""
    language_asked_for: str | None = None
    length: int = 0
    """In words, without codes and addresses."""
    button: str | None = None
    """What the button stands for. A message that is a button's label says nothing else."""

    intent: Intent = "other"
    wish: Wish | None = None
    declines_money: bool = False
    cancels_plainly: bool = False
    """The goods themselves, in so many words."""
    is_conditional: bool = False
    names_a_refund: bool = False
    """Or a return, in so many words. A complaint alone leaves open what would put it right."""
    asks_for_money: bool = False
    change: Change | None = None
    gift: Gift | None = None
    fits: frozenset[Fit] = frozenset()
    reason: Reason | None = None
    likely_reason: Reason | None = None
    """A reason can waive a fee, so a guess at one is only ever put to the customer as a question."""
    goods: Goods = field(default_factory=Goods)
    amount: Decimal | None = None
    """In major units, where just one sum is named."""
    doubts: frozenset[Doubt] = frozenset()
    """`goods` holds its own."""
    remarks: frozenset[Remark] = frozenset()

    answer: Answer | None = None
    """A yes or a no holds nothing else, since a yes submits a request."""
    is_plain: bool = False
    """Unlike "ok" and "go ahead", its yes can't mean "I see" or "go on with my request"."""
    echo: Echo | None = None
    """The act in "yes, cancel it". That is a yes only to a question about this act, so `answer` is None."""
    fact: bool | None = None
    """The answer to the policy's question."""
    leans_to_yes: bool = False
    offer_answer: OfferAnswer | None = None

    order_ids: list[str] = field(default_factory=list)
    """What could be an order number, the likeliest first."""
    names_an_order: bool = False
    """Whether the first of them was called an order, and isn't just a code."""
    other_orders: list[str] = field(default_factory=list)
    """Those that are named beside the order in hand. What is said of them is left out of this reading."""
    case_id: str | None = None
    email: str | None = None
    broken_email: bool = False
    phone: str | None = None
    postcode: str | None = None
    code: str | None = None
    """The whole message, if it is one code."""
    maybe_proofs: list[str] = field(default_factory=list)
    """What could be a phone or a postcode, and isn't called one."""
    tracking: tuple[Tracking, ...] = ()
    name: str | None = None

    def has(self, *remarks: Remark) -> bool:
        return not self.remarks.isdisjoint(remarks)

    def pressed(self, kind: str) -> str | None:
        """The value of the button that was pressed, if it is of this kind."""
        button, _, value = (self.button or "").partition(":")
        return value or button if button == kind else None

    @property
    def proofs(self) -> list[str]:
        return [proof for proof in (self.email, self.phone, self.postcode) if proof]

    @property
    def sure_intent(self) -> Intent:
        return "other" if "intent" in self.doubts else self.intent

    @property
    def takes_back(self) -> bool:
        return self.wish in ("withdraw", "either_withdrawal")

    @property
    def is_a_side_question(self) -> bool:
        if self.change:
            return False
        if self.intent == "policy":
            return not self.names_an_order
        is_bare = not (self.wish or self.gives_details or self.tracking or self.has("offer", "greeting"))
        may_be_one = self.intent == "other" or (self.intent == "refund" and self.doubts == {"intent"})
        return may_be_one and is_bare and self.has("question") and not self.answer

    @property
    def answers_an_offer(self) -> bool:
        """In so many words, unlike a yes that could be for anything."""
        return self.offer_answer is not None and self.offer_answer.stance in ("accept", "decline")

    @property
    def means_something(self) -> bool:
        """In words. Codes and products' names are the same in any language."""
        asks = (
            self.sure_intent != "other"
            or self.wish
            or self.reason
            or "reason" in self.doubts
            or self.language_asked_for
            or self.change
            or self.gift == "received"
        )
        answers = self.answer or self.echo or self.offer_answer or self.fact is not None
        return bool(asks or answers or self.amount or self.remarks - _IN_PASSING)

    @property
    def gives_details(self) -> bool:
        return bool(self.button or self.order_ids or self.case_id or self.proofs)
