"""The kinds of value that a policy's conditions and terms are written in. Places are ISO 3166 codes."""

import calendar
import functools
import re
from collections.abc import Callable
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Generic, Self, TypeVar

from babel import Locale
from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, TypeAdapter, model_validator

from policies.fields import Count, Strict, Text
from policies.money import Amount, check_currency, to_minor

ELSEWHERE = "ZZ"
_OTHER_NAMES = {"uk": "GB", "great britain": "GB", "usa": "US", "czech republic": "CZ", "chn": "CN", "el": "GR"}
_NATIONS_OF_THE_UK = ("england", "scotland", "wales", "northern ireland")
_PART = re.compile(r"(?:[A-Z]{2}-)?([A-Z0-9]{1,3})")

T = TypeVar("T")

Days = Annotated[Count, Field(ge=0, le=36_500)]
Currency = Annotated[str, AfterValidator(check_currency)]

Word = Annotated[Text, Field(min_length=1, max_length=200)]

_AMOUNT: TypeAdapter[Decimal] = TypeAdapter(Amount)
_AMOUNTS: TypeAdapter[dict[str, Decimal]] = TypeAdapter(dict[Currency, Amount])
_LEAP_YEAR = 2000


@functools.cache
def _codes_by_name() -> dict[str, str]:
    codes = {}
    for language in ("zh", "nl", "it", "es", "fr", "de", "en"):
        for code, name in Locale(language).territories.items():
            if code.isalpha() and code not in (ELSEWHERE, "EU", "EZ", "UN"):
                codes[name.casefold()] = codes[code.casefold()] = code
    return codes | _OTHER_NAMES | dict.fromkeys(_NATIONS_OF_THE_UK, "GB")


def country_code(text: str | None) -> str | None:
    """Exports give a code or a name. None stands for one that is missing or not recognised."""
    return _codes_by_name().get(text.strip().casefold()) if text else None


def part_code(text: str | None) -> str | None:
    """The "CA" of "CA" or "US-CA"."""
    match = _PART.fullmatch((text or "").strip().upper())
    return match[1] if match else None


def _read_country(value: object) -> str:
    # YAML reads Norway's bare NO as false.
    code = "NO" if value is False else country_code(str(value))
    if code is None:
        raise ValueError(f"{str(value)[:40]!r} is not a country code, such as DE or US")
    return code


def _read_region(value: object) -> str:
    if not isinstance(value, str) or "-" not in value or country_code(value):
        return _read_country(value)
    country, _, part = value.partition("-")
    if part_code(part) is None:
        raise ValueError(f"{value[:40]!r} is not a region, such as US or US-CA")
    return f"{_read_country(country)}-{part_code(part)}"


Country = Annotated[str, BeforeValidator(_read_country)]
Region = Annotated[str, BeforeValidator(_read_region)]


def one_or_many(value: object) -> object:
    return value if isinstance(value, list) else [value]


Words = Annotated[list[Word], BeforeValidator(one_or_many, json_schema_input_type=list[Word | int] | Word | int)]
Regions = Annotated[list[Region], BeforeValidator(one_or_many, json_schema_input_type=list[str] | str)]


def _read_price(value: object) -> str | dict[str, str]:
    if not isinstance(value, dict):
        return f"{_AMOUNT.validate_python(value):f}"
    amounts = _AMOUNTS.validate_python(value)
    for currency, amount in amounts.items():
        to_minor(amount, currency)
    return {currency: f"{amount:f}" for currency, amount in amounts.items()}


Price = Annotated[str | dict[str, str], PlainValidator(_read_price, json_schema_input_type=Amount | dict[str, Amount])]
"""An amount in the policy's currency, or one for each currency, kept as decimal text."""


def price_minor(price: Price, currency: str, policy_currency: str | None) -> int | None:
    """None where the policy gives no amount in this currency. Nothing is ever converted."""
    amount = price.get(currency) if isinstance(price, dict) else price if currency == policy_currency else None
    return None if amount is None else to_minor(Decimal(amount), currency)


class _Range(Strict, Generic[T]):
    at_least: T | None = None
    over: T | None = None
    at_most: T | None = None
    under: T | None = None

    @model_validator(mode="after")
    def _has_a_bound(self) -> Self:
        if not self.bounds:
            raise ValueError("give at_least, over, at_most or under")
        return self

    @property
    def bounds(self) -> list[T]:
        return [bound for bound in (self.at_least, self.over, self.at_most, self.under) if bound is not None]

    def holds(self, value: int | Fraction, measure: Callable[[T], int | Fraction]) -> bool:
        return (
            (self.at_least is None or value >= measure(self.at_least))
            and (self.over is None or value > measure(self.over))
            and (self.at_most is None or value <= measure(self.at_most))
            and (self.under is None or value < measure(self.under))
        )


class CountRange(_Range[Days]):
    pass


class PercentRange(_Range[Annotated[Amount, Field(le=100)]]):
    pass


class PriceRange(_Range[Price]):
    pass


def _read_day(value: object) -> str:
    text = str(value).strip()
    try:
        if not re.fullmatch(r"(\d{4}-)?\d\d-\d\d", text):
            raise ValueError(text)
        date.fromisoformat(f"{_LEAP_YEAR}-{text}" if recurs(text) else text)
    except ValueError:
        raise ValueError(f"{text[:40]!r} is not a date like 2026-12-31, or a month and day like 12-31") from None
    return text


Day = Annotated[str, BeforeValidator(_read_day)]
"""A date, or a month and day that come round each year."""


def recurs(day: Day) -> bool:
    return len(day) == len("12-31")


def next_on_or_after(day: Day, start: date) -> date:
    if not recurs(day):
        return date.fromisoformat(day)
    year = start.year if day >= f"{start:%m-%d}" else start.year + 1
    month, number = map(int, day.split("-"))
    return date(year, month, min(number, calendar.monthrange(year, month)[1]))


class Period(Strict):
    """Both ends are included. A yearly period may run over New Year."""

    first: Day | None = Field(default=None, alias="from")
    last: Day | None = Field(default=None, alias="to")

    @model_validator(mode="after")
    def _ends_agree(self) -> Self:
        yearly = [recurs(day) for day in (self.first, self.last) if day]
        if not yearly or (any(yearly) and yearly != [True, True]):
            raise ValueError("give 'from' or 'to' as a date, or both as a month and day like 10-31")
        return self

    def holds(self, day: date) -> bool:
        first, last = self.first or date.min.isoformat(), self.last or date.max.isoformat()
        if not recurs(first):
            return first <= day.isoformat() <= last
        text = f"{day:%m-%d}"
        return first <= text <= last if first <= last else text >= first or text <= last
