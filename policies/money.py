"""Money as integers in a currency's minor unit, and the ways in and out of that form."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Annotated

from babel import Locale
from babel.numbers import format_currency, is_currency
from pydantic import BeforeValidator, PlainSerializer, WithJsonSchema

# ISO 4217's exponents. Babel's follow CLDR, which changes between releases, and stored minor units must not.
_DIGITS = {
    **dict.fromkeys(["BIF", "CLP", "DJF", "GNF", "ISK", "JPY", "KMF", "KRW", "PYG", "RWF", "UGX", "VND", "VUV"], 0),
    **dict.fromkeys(["XAF", "XOF", "XPF"], 0),
    **dict.fromkeys(["BHD", "IQD", "JOD", "KWD", "LYD", "OMR", "TND"], 3),
}
_UNITS = [Decimal(1).scaleb(-places) for places in range(4)]
# Twelve whole digits keep every sum inside a 64-bit column.
_DECIMAL = re.compile(r"[0-9]{1,12}(\.[0-9]{1,12})?")


def _read_amount(value: object) -> Decimal:
    text = str(value).strip()
    if _DECIMAL.fullmatch(text):
        return value if type(value) is Decimal else Decimal(text)
    if text.startswith("-"):
        raise ValueError(f"{text[:40]} is below zero")
    raise ValueError(f'{text[:40]!r} is not an amount; write it like "12.50"')


Amount = Annotated[
    Decimal,
    BeforeValidator(_read_amount),
    PlainSerializer(lambda amount: f"{amount:f}", when_used="json"),
    WithJsonSchema({"type": ["string", "number"], "examples": ["12.50"]}),
]
"""An exact amount in major units, as files and requests give it. Never negative."""


# Babel lists every currency anew for each question.
@lru_cache(256)
def check_currency(code: str) -> str:
    code = code.strip().upper()
    if not is_currency(code):
        raise ValueError(f"{code[:20]!r} is not a currency code, such as USD or EUR")
    return code


def digits(currency: str) -> int:
    return _DIGITS.get(currency, 2)


def to_minor(amount: Decimal, currency: str) -> int:
    if not amount:
        return 0
    scaled = amount.scaleb(digits(currency))
    if (minor := int(scaled)) != scaled:
        raise ValueError(f"{amount} has too many decimals: {currency} has {digits(currency)}")
    return minor


def to_major(minor: int, currency: str) -> Decimal:
    return minor * _UNITS[digits(currency)]


def to_text(minor: int, currency: str) -> str:
    """The form for programs: "12.50", or "300" for yen."""
    return f"{to_major(minor, currency):f}"


@lru_cache(1024)
def display(minor: int, currency: str, locale: str = "en") -> str:
    """The form for people: "$12.50"."""
    decimals = "." + "0" * digits(currency) if digits(currency) else ""
    pattern = Locale.parse(locale).currency_formats["standard"].pattern.replace(".00", decimals)
    return format_currency(to_major(minor, currency), currency, pattern, locale, currency_digits=False)


def split(total: int, weights: Sequence[int]) -> list[int]:
    """Share `total` by weight with no unit lost: largest remainder, ties to the earlier share."""
    whole = sum(weights)
    if not (whole and total):
        return [0] * len(weights)
    shares = [total * weight // whole for weight in weights]
    by_remainder = sorted(range(len(weights)), key=lambda i: -(total * weights[i] % whole))
    for i in by_remainder[: total - sum(shares)]:
        shares[i] += 1
    return shares
