"""The policy format: a shop's rules, each with the conditions under which it applies and the terms that it sets."""

import difflib
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from datetime import date, datetime, time
from functools import cached_property
from typing import Annotated, Any, Literal, Self, get_args
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)
from pydantic_core import InitErrorDetails

from policies.fields import Count, Strict, Text, with_zone
from policies.money import Amount
from policies.order import Label, Method
from policies.translation import Translatable, in_language
from policies.values import (
    CountRange,
    Country,
    Currency,
    Day,
    Days,
    PercentRange,
    Period,
    Price,
    PriceRange,
    Regions,
    Words,
    one_or_many,
    price_minor,
)

Reason = Literal[
    "damaged",
    "defective",
    "wrong_item",
    "not_as_described",
    "size_fit",
    "not_received",
    "late",
    "changed_mind",
    "duplicate_charge",
    "other",
]
Event = Literal["purchase", "shipment", "delivery"]
Law = Literal["eu", "uk", "cn"]
FAULTS: tuple[Reason, ...] = ("damaged", "defective", "wrong_item", "not_as_described", "not_received")
"""The reasons for which the same product, sent again, is a remedy."""
Remedy = Literal["refund", "exchange", "store_credit"]
Stage = Literal["approval", "first_scan", "delivery", "inspection"]
"""How far a return has come."""
STAGES: tuple[Stage, ...] = get_args(Stage)
Decider = Literal["staff", "automatic"]

MAX_FACTS = 20
"""Facts that a policy declares."""
# A declared fact shares a quote's `missing` and an edit's `facts` with these.
_TAKEN_NAMES = (
    *("answers", "category", "country", "currency", "delivered_at", "dispute", "items", "payment_check"),
    *("payments", "photo", "photo_waived", "policy", "reason", "region", "shipped_at", "total"),
)


def _known_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"{name!r} is not a time zone, such as Europe/Berlin") from None
    return name


def _fact_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w-]{0,39}", name):
        raise ValueError(f"{name[:40]!r} is not a name for a fact, such as opened or has_receipt")
    if name in _TAKEN_NAMES:
        raise ValueError(f"'{name}' already has a meaning; give the fact another name")
    return name


Wording = Translatable[Annotated[Text, Field(min_length=1, max_length=2_000)]]
Question = Translatable[Annotated[Text, Field(min_length=1, max_length=500)]]
FactName = Annotated[str, AfterValidator(_fact_name)]
Answers = Annotated[dict[FactName, bool], Field(max_length=MAX_FACTS)]
Reasons = Annotated[list[Reason], BeforeValidator(one_or_many, json_schema_input_type=list[Reason] | Reason)]
Methods = Annotated[list[Method], BeforeValidator(one_or_many, json_schema_input_type=list[Method] | Method)]
Remedies = Annotated[list[Remedy], BeforeValidator(one_or_many, json_schema_input_type=list[Remedy] | Remedy)]
_Needed = Annotated[Label, Field(min_length=1)]


class ReturnAddress(Strict):
    name: _Needed
    line1: _Needed
    line2: Label | None = None
    city: _Needed
    region: Label | None = None
    postcode: Label | None = None
    country: Country
    phone: Label | None = None

    @property
    def as_text(self) -> str:
        # These countries put the postcode after the town, and most others before it.
        is_after = self.country in ("US", "CA", "AU", "GB", "IE", "NZ")
        town = (self.city, self.region, self.postcode) if is_after else (self.postcode, self.city, self.region)
        return "\n".join(filter(None, (self.name, self.line1, self.line2, " ".join(filter(None, town)), self.country)))


class Habits(Strict):
    """Conditions on the customer's last 365 days."""

    orders: CountRange | None = None
    """With the same e-mail address, this one included and unpaid ones left out."""
    returns: CountRange | None = None
    """Other approved cases of this desk, for goods that arrived."""
    return_rate: PercentRange | None = None
    """The percentage of those orders that have one."""


class When(Strict):
    """All keys must hold; any value of a list will do, and one value needs no list. Letter case is ignored."""

    category: Words | None = None
    """The item is in it or below it, as `electronics/audio` or `Electronics > Audio`."""
    tag: Words | None = None
    """The item has it."""
    sku: Words | None = None
    """The item has it."""
    name: Words | None = None
    """The item's name or variant has these whole words, or their plural."""
    price: PriceRange | None = None
    """The unit price before discounts."""
    discount_code: Words | None = None
    """The order used it."""
    discount_percent: PercentRange | None = None
    """The item's share of all discounts, against its price."""
    reason: Reasons | None = None
    """What the customer says went wrong. `duplicate_charge` is a payment check for staff, and refunds no goods."""
    remedy: Remedies | None = None
    """What the customer asks for."""
    shipped: bool | None = None
    """False for a cancellation."""
    purchased: Period | None = None
    """The day of the order, such as `{from: 10-31, to: 12-31}`."""
    days_since: dict[Event, CountRange] | None = None
    """Until the request, such as `{delivery: {at_most: 7}}`."""
    region: Regions | None = None
    """The order's country, or a part of one, such as `DE` or `US-CA`."""
    customer_tag: Words | None = None
    """The order's `customer_tags` have it."""
    email: Words | None = None
    """The order's address. Visitors never see such a rule. Erasure doesn't edit a policy, so prefer a tag."""
    payment: Methods | None = None
    """One of the order's payments has this `method`."""
    card_brand: Words | None = None
    """One of them has this `brand`."""
    history: Habits | None = None
    """The customer's other orders and returns."""
    facts: Answers | None = None
    """The customer's answers, such as `{opened: true}`."""
    any: list["When"] | None = None
    """One of these conditions holds."""

    def with_alternatives(self) -> Iterator["When"]:
        yield self
        for alternative in self.any or []:
            yield from alternative.with_alternatives()


class Window(Strict):
    """With both `days` and `until`, it ends on the later of the two."""

    days: Days | None = None
    start: Event = Field(default="delivery", alias="from")
    until: Day | None = None
    """A date, or a month and day such as `01-15`: the next one from the purchase."""

    @model_validator(mode="after")
    def _has_an_end(self) -> Self:
        if self.days is None and self.until is None:
            raise ValueError("give days, or a last day with until")
        return self


class ReturnTime(Strict):
    days: Days
    start: Event | Literal["request"] = Field(default="delivery", alias="from")


class Fee(Strict):
    """The percentage plus the flat amount, and no less than the minimum."""

    percent: Annotated[Amount, Field(le=100)] | None = None
    flat: Price | None = None
    minimum: Price | None = None
    per: Literal["item", "return"] = "item"
    """Whether the flat amount and the minimum are for each unit, or once."""

    @model_validator(mode="after")
    def _charges_something(self) -> Self:
        if self.percent is None and not self.prices:
            raise ValueError("give percent, flat or minimum, or write 'fee: none'")
        return self

    @property
    def prices(self) -> list[Price]:
        return [price for price in (self.flat, self.minimum) if price is not None]


class Exchanges(Strict):
    ships: Stage = "inspection"
    """The stage of the return at which the new goods leave."""


class LabelFee(Strict):
    fee: Price
    """Comes out of what goes back. It is not kept where the shop buys no labels, or for a fault that the law covers."""


class Bonus(Strict):
    percent: Annotated[Amount, Field(le=100)] | None = None
    flat: Price | None = None
    """Given once for an order, however many requests it is split into."""

    @model_validator(mode="after")
    def _gives_something(self) -> Self:
        if self.percent is None and self.flat is None:
            raise ValueError("give percent or flat, or write 'bonus: none'")
        return self


_YES_OR_NO = TypeAdapter(bool)
# For each term that is a word or a mapping: the mapping's form, the words, and what to write.
_FORMS: dict[str | None, tuple[type[Strict], tuple[object, ...], str]] = {
    "window": (Window, ("unlimited",), "'unlimited', or terms like {days: 30}"),
    "fee": (Fee, ("none",), "'none', or terms like {percent: 15}"),
    "exchange": (Exchanges, (False,), "true, false, or terms like {ships: first_scan}"),
    "label": (LabelFee, ("free", "none"), "'free', 'none', or terms like {fee: 6.00}"),
    "bonus": (Bonus, ("none",), "'none', or terms like {percent: 10}"),
}


class Terms(Strict):
    """A term that is left out stays as earlier rules set it. A cancellation has no window, fee, credit or return."""

    window: Window | Literal["unlimited"] | None = None
    """The time to ask. It ends with the Nth day after its event. For `not_received`, delivery means shipment."""
    extra_days: Days | None = None
    """Added to whichever window applies."""
    refundable: bool | None = None
    """False refuses, also a cancellation unless the rule has `shipped: true`."""
    fee: Fee | Literal["none"] | None = None
    """Kept from the refund. By default there is none."""
    store_credit: bool | None = None
    """True gives store credit in place of money."""
    refund_shipping: bool | None = None
    """True gives all of the shipping back, once, even on a partial return."""
    return_required: bool | None = None
    """True makes the goods come back. By default the customer keeps them."""
    goods_back_within: ReturnTime | None = None
    """When they must be back. A later parcel goes to staff."""
    law_exempt: bool | None = None
    """The goods have no legal right of return without a reason. By default, those tagged `custom-made`, `personalised`,
    `personalized`, `perishable`, `定制`, `定作` or `鲜活易腐`."""
    photo_required: bool | None = None
    """The customer must send a photo. Not for a cancellation, `not_received` or a legal right to withdraw."""
    exchange: Exchanges | Literal[False] | None = None
    """With `refundable: false` in the same rule, the item can only be exchanged. False never stops the replacement of a
    fault that your `law` covers."""
    pay_on: Stage | None = None
    """The stage of the return at which money goes back. By default, `inspection`."""
    label: LabelFee | Literal["free", "none"] | None = None
    """Who pays for the return label. By default it is `free`."""
    bonus: Bonus | Literal["none"] | None = None
    """Given on top of store credit that the customer chooses. By default there is none."""
    whole_group: bool | None = None
    """The item goes back only with all of its bundle, but for another size, a lost parcel or a legal right."""
    return_address: ReturnAddress | None = None
    """Where the goods go, in place of the shop's address and its general instructions."""
    return_instructions: Wording | None = None
    """In place of the shop's."""
    decide: Decider | None = None
    """`automatic` lets the desk refuse too. By default it approves within its limits, and staff refuse."""

    @field_validator("window", "fee", "exchange", "label", "bonus", mode="before")
    @classmethod
    def _word_or_mapping(cls, value: object, info: ValidationInfo) -> object:
        """Picks the form first, since a union's error would name classes that are not in the file."""
        form, words, advice = _FORMS[info.field_name]
        if form is Exchanges and isinstance(value, str):
            with suppress(ValidationError):
                value = _YES_OR_NO.validate_python(value)
        if value is None or value in words:
            return value
        if value is True and form is Exchanges:
            return Exchanges()
        if not isinstance(value, dict | form):
            raise ValueError(f"write {advice}")
        return form.model_validate(value)

    @property
    def charges(self) -> list[Price]:
        """The amounts that these terms name."""
        fees = self.fee.prices if isinstance(self.fee, Fee) else []
        label = self.label.fee if isinstance(self.label, LabelFee) else None
        bonus = self.bonus.flat if isinstance(self.bonus, Bonus) else None
        return [price for price in (*fees, label, bonus) if price is not None]

    @property
    def are_enough(self) -> bool:
        """Whether these terms are enough to judge an item by."""
        return self.window is not None or self.refundable is False


class Rule(Terms):
    """Every rule whose `when` holds applies, and overrides the terms that earlier ones set. It takes all of `Terms`."""

    id: Annotated[Text, Field(min_length=1, max_length=100)]
    """A name of your own, which quotes cite."""
    text: Wording
    """What customers and staff read. Like any text here, it is one text or `{en: …, de: …}`."""
    when: When | None = None
    """Left out, the rule covers every item."""
    unless: When | None = None
    """Stops the rule where it holds."""

    @property
    def conditions(self) -> list[When]:
        return [each for when in (self.when, self.unless) if when for each in when.with_alternatives()]

    @property
    def is_public(self) -> bool:
        """Who decides, and what holds for a listed customer, is not for any visitor to read."""
        terms = {name for name in Terms.model_fields if getattr(self, name) is not None}
        return terms != {"decide"} and not (self.when and any(when.email for when in self.when.with_alternatives()))

    @property
    def prices(self) -> list[Price]:
        bounds = [bound for when in self.conditions if when.price for bound in when.price.bounds]
        return [*bounds, *self.charges]


class Policy(Strict):
    """One version of a shop's terms. Save it as UTF-8; UTF-16, Windows-1252 and GBK are recognised too."""

    name: Annotated[Text, Field(min_length=1, max_length=200)]
    """The shop's name, unless a setting gives one."""
    effective_from: date = date(1970, 1, 1)
    """An order keeps the version that was in force when it was placed."""
    effective_time: time | None = None
    """For a version that starts during that day, so that the morning's orders keep their terms."""
    version: Annotated[Count, Field(ge=1, le=1_000_000)] | None = None
    """Of two that start together, the higher takes the other's place."""
    timezone: Annotated[str, AfterValidator(_known_zone)] = "UTC"
    """Days end in it."""
    transit_days: Days | None = None
    """Estimates a missing delivery date from the shipment. A parcel is overdue 3 days after its `expected_at`, or else
    after this many days in transit, or 5."""
    currency: Currency | None = None
    """Of the amounts in the file. An amount may name its own, as `{USD: 5.00, JPY: 700}`. Nothing is converted."""
    country: Country | None = None
    """For orders that name none."""
    law: Annotated[list[Law], BeforeValidator(one_or_many, json_schema_input_type=list[Law] | Law)] = Field(
        default_factory=list
    )
    """The statutory rights that override the rules."""
    facts: dict[FactName, Question] = Field(default_factory=dict, max_length=MAX_FACTS)
    """Yes-or-no questions that only the customer can answer, by name."""
    return_instructions: Wording | None = None
    """Customers get those of the version in force today."""
    rules: list[Rule]
    """Read top to bottom for each item. One that no rule gives a window or refuses goes to staff."""

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        ids = [rule.id for rule in self.rules]
        if twice := next((rule_id for rule_id in ids if ids.count(rule_id) > 1), None):
            raise ValueError(f"two rules have the id '{twice}'")
        return self

    @field_validator("rules", mode="wrap")
    @classmethod
    def _rules_fit_the_policy(
        cls, value: object, read: ValidatorFunctionWrapHandler, info: ValidationInfo
    ) -> list[Rule]:
        """Raises each problem at its own rule, so that the error has that rule's place."""
        rules: list[Rule] = read(value)
        if not {"facts", "currency"} <= info.data.keys():
            return rules
        for index, rule in enumerate(rules):
            try:
                _check_rule(rule, info.data["facts"], info.data["currency"])
            except ValueError as error:
                problem = InitErrorDetails(type="value_error", loc=(index,), input=rule, ctx={"error": error})
                raise ValidationError.from_exception_data(cls.__name__, [problem]) from None
        return rules

    @property
    def conditions(self) -> list[When]:
        return [when for rule in self.rules for when in rule.conditions]

    @property
    def starts_at(self) -> datetime:
        return with_zone(datetime.combine(self.effective_from, self.effective_time or time.min), self.timezone)

    @property
    def precedence(self) -> tuple[float, int]:
        """Sorts versions, the one that prevails last."""
        return self.starts_at.timestamp(), self.version or 0

    def in_language(self, language: str) -> "Policy":
        """For showing to a customer: it quotes the same amounts. A case is judged under the policy as written."""
        if language not in self._by_language:
            texts: dict[str, Any] = {
                "rules": [rule.model_copy(update={"text": in_language(rule.text, language)}) for rule in self.rules],
                "facts": {name: in_language(question, language) for name, question in self.facts.items()},
                "return_instructions": self.return_instructions and in_language(self.return_instructions, language),
            }
            self._by_language[language] = Policy.model_construct(None, **dict(self) | texts)
        return self._by_language[language]

    @cached_property
    def _by_language(self) -> dict[str, "Policy"]:
        return {}


def latest(stages: Iterable[Stage]) -> Stage:
    return max(stages, key=STAGES.index, default="inspection")


def problem_with_facts(names: Iterable[str], declared: Collection[str]) -> str | None:
    for name in names:
        if name not in declared:
            nearest = difflib.get_close_matches(name, declared, n=1)
            hint = f"; did you mean '{nearest[0]}'?" if nearest else "."
            return f"The policy declares no fact '{name}' under 'facts'{hint}"
    return None


def _check_rule(rule: Rule, facts: Collection[str], currency: str | None) -> None:
    if problem := problem_with_facts((name for when in rule.conditions for name in when.facts or {}), facts):
        raise ValueError(problem)
    for price in rule.prices:
        if currency:
            price_minor(price, currency, currency)
        elif isinstance(price, str):
            raise ValueError(f"{price} is in no currency; add a line like 'currency: USD' at the top of the policy")


NO_POLICY = Policy(name="No policy", rules=[])


def in_force(versions: list[Policy], placed_at: datetime) -> Policy:
    """The version that an order keeps: the latest that had begun when it was placed."""
    begun = [policy for policy in versions if policy.starts_at <= with_zone(placed_at, policy.timezone)]
    return max(begun, key=lambda policy: policy.precedence, default=NO_POLICY)
