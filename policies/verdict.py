"""The shape of a quote. Cases store these, so fields are only ever added, with defaults."""

import hashlib
import json
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal, Self

from pydantic import BaseModel, Field

from policies.balance import Elsewhere, Share
from policies.fields import Rare
from policies.rules import Bonus, Decider, Fee, LabelFee, ReturnAddress, Stage, Wording, latest

Verdict = Literal["eligible", "ineligible", "needs_info"]
Flag = Literal["not_applied", "another_order", "gone_back", "second_copy"]
"""Why the stored order may not be what the shop has: its latest report was not applied, or it is stored twice."""
Cause = Literal[
    "switched_off", "rule", "limit", "daily_cap", "refusal", "legal_right", "missing_fact", "date", "product", "order",
    "promotion", "lost_parcel", "cancellation", "change", "gift", "adjustment", "replacement", "reason", "addresses",
    "customer", "with_staff", "trouble",
]  # fmt: skip


class Hold(BaseModel, frozen=True):
    """A reason why a person has to decide."""

    cause: Cause
    why: str


class Clause(BaseModel, frozen=True):
    id: str
    text: str


class Step(BaseModel, frozen=True):
    """One line of arithmetic. A quote's steps add up to its amount."""

    label: str
    amount_minor: int


class LegalRight(BaseModel, frozen=True):
    """A statutory right that the request was made in time for."""

    clause: Clause
    shipping_if_all_goes_back: bool
    due_rule: str
    due: date | None
    """None while it waits for the goods."""
    due_days: int


class ItemQuote(BaseModel, frozen=True):
    line_id: str
    title: str
    quantity: int
    verdict: Verdict
    why: str
    value_minor: int
    """What was paid for these units."""
    fee_minor: int = 0
    ground: str | None = None
    """The policy's own words for why it is ineligible."""
    clauses: list[Clause] = Field(default_factory=list)
    deadline: date | None = None
    missing: list[str] = Field(default_factory=list)
    cancellation: bool = False
    return_required: bool = False
    refund_shipping: bool = False
    notes: list[str] = Field(default_factory=list)
    store_credit: bool = False
    return_by: date | None = None
    right: LegalRight | None = None
    wait_until: date | None = None
    """For a parcel that is reported lost while it is on its way: the first day on which it is overdue."""
    pay_on: Stage = "inspection"
    ships: Stage = "inspection"
    label: LabelFee | Literal["free", "none"] = "free"
    bonus: Bonus | None = None
    return_address: Rare[ReturnAddress | None] = None
    return_instructions: Rare[Wording | None] = None
    """These two are a rule's, in place of the shop's."""
    goes_with: Rare[dict[str, int]] = Field(default_factory=dict)
    """By line id, the units of its group that must be added for it to go back."""
    is_late: Rare[bool] = False
    decide: Rare[Decider | None] = None
    holds: Rare[list[Hold]] = Field(default_factory=list)

    @property
    def missed_day(self) -> date | None:
        """The last day to ask, where it is refused for being later."""
        return self.deadline if self.is_late and self.verdict == "ineligible" else None

    def holding(self, cause: Cause, why: str) -> Self:
        """Staff get it as a note too."""
        hold = Hold(cause=cause, why=why)
        return self.model_copy(update={"notes": [*self.notes, why], "holds": [*self.holds, hold]})


class NewItem(BaseModel, frozen=True):
    """What is sent for the units of one line."""

    line_id: str
    sku: str | None
    title: str
    quantity: int


class Exchange(BaseModel, frozen=True):
    items: list[NewItem]
    value_minor: int
    """What the new goods are worth at the customer's prices."""
    due_minor: int
    """What the customer owes for them."""
    is_a_replacement: bool


class Quote(BaseModel, frozen=True):
    verdict: Verdict
    amount_minor: int
    currency: str
    why: str
    items: list[ItemQuote]
    clauses: list[Clause]
    deadline: date | None
    arithmetic: list[Step]
    missing: list[str]
    """A request is worked out for each way that its unknown facts could be. If the outcome differs, the quote is
    `needs_info`, and `missing` names what decides. The chat asks for the policy's own facts and for a `photo`. Staff
    set `shipped_at`, `delivered_at`, `country` and `region` with an edit. For `order_count`, an edit asks the live
    source again. For `legal_remedy`, `payments` and `currency`, staff set an amount or offer goods."""
    notes: list[str]
    """What staff should know before they decide."""
    taken: list[str]
    """The ids of the lines whose units an approval uses up."""
    shipping_minor: int
    shares: list[Share]
    available_minor: int
    refunded_elsewhere_minor: int
    policy_verdict: Verdict
    policy_amount_minor: int
    """With `policy_verdict`, what the policy gave before staff set an amount."""
    questions: dict[str, str] = Field(default_factory=dict)
    """For each fact that only the customer knows, and that changes the answer or who gives it."""
    holds: Rare[list[Hold]] = Field(default_factory=list)
    """What keeps the desk from deciding by itself, as far as the policy and the order show."""
    refund_due: date | None = None
    refund_due_rule: str | None = None
    elsewhere: Rare[Elsewhere | None] = None
    """What had come off the order outside the desk, if anything, for a replay."""
    extras_minor: int = 0
    """The duties, tip and fees in the amount."""
    notes_a_debt: bool = False
    flag: Flag | None = None
    """With `notes_a_debt`, what the notes told whoever approved. Anything else of the kind is news to them."""
    exchange: Exchange | None = None
    label_fee_minor: int = 0
    bonus_minor: int = 0
    """In the amount, for store credit. In an exchange it only lowers what the customer owes."""

    def with_legal_deadline(self, goods_back_on: date | None = None) -> Self:
        """The earliest day by which the law wants any of this refund paid."""

        def due(right: LegalRight) -> date | None:
            return right.due or (goods_back_on and goods_back_on + timedelta(right.due_days))

        rights = [item.right for item in self.items if item.right and self.verdict != "ineligible"]
        first = min(rights, key=lambda right: due(right) or date.max, default=None)
        return self.model_copy(update={"refund_due": due(first), "refund_due_rule": first.due_rule}) if first else self

    def with_return_put_off(self, delay: timedelta) -> Self:
        items = [i.model_copy(update={"return_by": i.return_by and i.return_by + delay}) for i in self.items]
        return self.model_copy(update={"items": items})

    @property
    def is_override(self) -> bool:
        """Where the policy could give no answer, staff's amount goes against nothing."""
        if self.exchange:
            return self.policy_verdict == "ineligible"
        return self.policy_verdict != "needs_info" and self.amount_minor != self.policy_amount_minor

    @property
    def return_by(self) -> date | None:
        return min((i.return_by for i in self.taken_items if i.return_required and i.return_by), default=None)

    @property
    def store_credit_minor(self) -> int:
        return sum(share.amount_minor for share in self.shares if share.is_new_credit)

    @property
    def taken_items(self) -> list[ItemQuote]:
        return [item for item in self.items if item.line_id in self.taken]

    @property
    def return_required(self) -> bool:
        return any(item.return_required for item in self.taken_items)

    @property
    def worth_minor(self) -> int:
        """All that leaves the shop, in money, credit and goods. This is what limits count."""
        return self.amount_minor + (self.exchange.value_minor if self.exchange else 0)

    @property
    def pay_on(self) -> Stage:
        """Where items differ, the one that waits longest decides."""
        return latest(item.pay_on for item in self.taken_items if item.return_required)

    @property
    def ships(self) -> Stage:
        return latest(item.ships for item in self.taken_items if item.return_required)

    @property
    def has_a_label(self) -> bool:
        return any(item.return_required and item.label != "none" for item in self.taken_items)

    @property
    def return_addresses(self) -> list[ReturnAddress | None]:
        """None stands for the shop's own."""
        return list(dict.fromkeys(item.return_address for item in self.taken_items if item.return_required))

    @property
    def refused_items(self) -> list[ItemQuote]:
        return [item for item in self.items if item.verdict == "ineligible" and item.line_id not in self.taken]

    def digest(self) -> str:
        """What an approval binds to: these items, this amount, to these payments, and these new goods."""
        items = [(i.line_id, i.title, i.quantity, i.cancellation, i.return_required) for i in self.taken_items]
        shares = [(s.payment_index, s.method, s.reference, s.amount_minor, s.by_hand) for s in self.shares]
        bound = [self.currency, self.amount_minor, self.shipping_minor, self.refunded_elsewhere_minor, items, shares]
        # Only where they apply, since stored proposals have the digests of the plain form.
        if self.pay_on != "inspection":
            bound.append(self.pay_on)
        if self.exchange:
            bound += [self.exchange.model_dump(), self.ships]
        return hashlib.sha256(json.dumps(bound).encode()).hexdigest()


@dataclass(frozen=True)
class Judged:
    """An item before its fee is worked out, which may take the other items too."""

    item: ItemQuote
    fee: Fee | None = None
    fee_rule_id: str = ""
    whole_group: str | None = None
    """The words of the rule by which it goes back only with all of its group."""
