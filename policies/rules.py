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
    returns: CountRange | None = None
    return_rate: PercentRange | None = None


class When(Strict):
    """All keys must hold; any value of a list will do."""

    category: Words | None = None
    tag: Words | None = None
    sku: Words | None = None
    name: Words | None = None
    price: PriceRange | None = None
    discount_code: Words | None = None
    discount_percent: PercentRange | None = None
    reason: Reasons | None = None
    remedy: Remedies | None = None
    shipped: bool | None = None
    purchased: Period | None = None
    days_since: dict[Event, CountRange] | None = None
    region: Regions | None = None
    customer_tag: Words | None = None
    email: Words | None = None
    payment: Methods | None = None
    card_brand: Words | None = None
    history: Habits | None = None
    facts: Answers | None = None
    any: list["When"] | None = None

    def with_alternatives(self) -> Iterator["When"]:
        yield self
        for alternative in self.any or []:
            yield from alternative.with_alternatives()


class Window(Strict):
    """With both `days` and `until`, it ends on the later of the two."""

    days: Days | None = None
    start: Event = Field(default="delivery", alias="from")
    until: Day | None = None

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


class LabelFee(Strict):
    fee: Price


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
    """A term that is None is left as earlier rules set it."""

    window: Window | Literal["unlimited"] | None = None
    extra_days: Days | None = None
    refundable: bool | None = None
    fee: Fee | Literal["none"] | None = None
    store_credit: bool | None = None
    refund_shipping: bool | None = None
    return_required: bool | None = None
    goods_back_within: ReturnTime | None = None
    law_exempt: bool | None = None
    photo_required: bool | None = None
    exchange: Exchanges | Literal[False] | None = None
    pay_on: Stage | None = None
    label: LabelFee | Literal["free", "none"] | None = None
    bonus: Bonus | Literal["none"] | None = None
    whole_group: bool | None = None
    return_address: ReturnAddress | None = None
    return_instructions: Wording | None = None
    decide: Decider | None = None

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
    id: Annotated[Text, Field(min_length=1, max_length=100)]
    text: Wording
    when: When | None = None
    unless: When | None = None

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
    name: Annotated[Text, Field(min_length=1, max_length=200)]
    effective_from: date = date(1970, 1, 1)
    effective_time: time | None = None
    """For a version that starts during that day, so that the morning's orders keep their terms."""
    version: Annotated[Count, Field(ge=1, le=1_000_000)] | None = None
    """Of two that start together, the higher takes the other's place."""
    timezone: Annotated[str, AfterValidator(_known_zone)] = "UTC"
    transit_days: Days | None = None
    currency: Currency | None = None
    country: Country | None = None
    law: Annotated[list[Law], BeforeValidator(one_or_many, json_schema_input_type=list[Law] | Law)] = Field(
        default_factory=list
    )
    facts: dict[FactName, Question] = Field(default_factory=dict, max_length=MAX_FACTS)
    return_instructions: Wording | None = None
    rules: list[Rule]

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
