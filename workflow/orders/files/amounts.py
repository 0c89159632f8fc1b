"""Reads amounts as people write them. The whole file decides what 1.234 means."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from babel.numbers import is_currency

from workflow.orders.files.cells import Number, quoted

_SIGNS_OF = {
    "AUD": "A$ AU$",
    "BRL": "R$",
    "CAD": "C$ CA$",
    "CNY": "元 RMB 人民币 CN¥",
    "CZK": "KČ",
    "EUR": "€ EURO 欧元",
    "GBP": "£",
    "HKD": "HK$",
    "ILS": "₪",
    "INR": "₹",
    "JPY": "円 JP¥ 日元",
    "KRW": "₩",
    "MXN": "MX$",
    "NZD": "NZ$",
    "PHP": "₱",
    "PLN": "ZŁ",
    "SGD": "S$",
    "THB": "฿",
    "TRY": "₺",
    "TWD": "NT$",
    "USD": "US$ 美元",
    "VND": "₫",
}
SIGNS = {sign: code for code, signs in _SIGNS_OF.items() for sign in signs.split()}
SHARED_SIGNS = {
    "$": {"USD", "CAD", "AUD", "NZD", "HKD", "SGD", "MXN", "TWD", "ARS", "CLP", "COP", "BRL", "UYU", "DOP", "JMD"},
    "¥": {"CNY", "JPY"},
    "KR": {"SEK", "NOK", "DKK", "ISK"},
    "RS": {"INR", "PKR", "LKR", "NPR"},
    "FR": {"CHF"},
}
_PLAIN = re.compile(r"[0-9]{1,15}(\.[0-9]{1,2})?")
_EXPONENT = re.compile(r"[0-9]([.,][0-9]{1,15})?[eE][+-]0?[0-9]")
_AROUND = re.compile(r"([^0-9]*?)([.,]?[0-9](?:[0-9.,' ’]*[0-9])?)(?:[.,]-+)?([^0-9]*)")
_GROUPS = r"(?:[0-9]*|[1-9][0-9]{{0,2}}(?:[{0}' ’][0-9]{{2,3}})*[{0}' ’][0-9]{{3}})"
_WITH_POINT = re.compile(rf"({_GROUPS.format(',')})(?:\.([0-9]+))?")
_WITH_COMMA = re.compile(rf"({_GROUPS.format('.')})(?:,([0-9]+))?")
_ZERO_WORDS = ("free", "none", "免费", "包邮")


class Readings(NamedTuple):
    """What a cell comes to with a decimal point and with a decimal comma, where it can be read so."""

    point: Decimal | None
    comma: Decimal | None
    sign: str = ""


def currency_sign(text: str) -> str | None:
    """The currency's code, or the sign itself where several currencies share it."""
    sign = unicodedata.normalize("NFKC", text).upper().replace(" ", "").rstrip(".")
    if sign in SHARED_SIGNS or (len(sign) == 3 and is_currency(sign)):
        return sign
    if len(sign) == 4 and is_currency(code := sign.strip("$¥€£")):
        return code
    return SIGNS.get(sign)


@lru_cache(maxsize=4096, typed=True)
def readings(cell: str) -> Readings | None:
    if _PLAIN.fullmatch(cell):
        value = Decimal(cell)
        return Readings(value, None if "." in cell and type(cell) is not Number else value)
    if _EXPONENT.fullmatch(cell):
        value = Decimal(cell.replace(",", "."))
        # With fewer digits than its whole part, it has been rounded for display.
        return Readings(value, value) if int(value.as_tuple().exponent) <= 0 else None
    if cell.lower() in _ZERO_WORDS:
        return Readings(Decimal(0), Decimal(0))
    found = len(cell) <= 40 and _AROUND.fullmatch(unicodedata.normalize("NFKC", cell).replace("−", "-"))
    if not found:
        return None
    before, digits, after = found.groups()
    if digits[0] == "." and before[-1:].isalpha():
        digits = digits[1:]
    negative = "-" in before + after or ("(" in before and ")" in after)
    marks = re.sub(r"[-+() ]", "", before + after)
    sign = currency_sign(marks) if marks else ""
    point, comma = (_value(pattern, digits, negative) for pattern in (_WITH_POINT, _WITH_COMMA))
    if sign is None or (point is None and comma is None):
        return None
    return Readings(point, point if type(cell) is Number else comma, sign)


def _value(pattern: re.Pattern[str], digits: str, negative: bool) -> Decimal | None:
    found = pattern.fullmatch(digits)
    whole = re.sub(r"\D", "", found[1]) if found else ""
    if not found or len(whole) > 15:
        return None
    return Decimal(f"{'-' if negative else ''}{whole or 0}.{found[2] or 0}")


class Amounts:
    def __init__(self, given: str | None) -> None:
        self.given = given
        self.marks: set[str] = set()
        self.signs: set[str] = set()

    def observe(self, cell: str) -> None:
        if found := readings(cell):
            if found.point is None or found.comma is None:
                self.marks.add("comma" if found.point is None else "point")
            if found.sign:
                self.signs.add(found.sign)

    def read(self, cell: str, *, whole: bool = False) -> tuple[Decimal, str]:
        """The amount and its currency sign. `whole` says that the currency has no decimals."""
        found = readings(cell)
        if found is None:
            if cell.startswith("="):
                raise ValueError(f"{quoted(cell)} is a formula with no result. Open the file and save it again")
            raise ValueError(f"{quoted(cell)} is not an amount; write it like 12.50")
        point, comma, sign = found
        mark = self.given
        if mark is None and point is not None and comma is not None and point != comma:
            mark = next(iter(self.marks)) if len(self.marks) == 1 else None
            if mark is None and whole:
                return max(point, comma), sign
            if mark is None:
                low, high = (f"{value.normalize():f}" for value in sorted([point, comma]))
                raise ValueError(f"{quoted(cell)} could be {low} or {high}. Pass --decimal point or --decimal comma")
        value = comma if mark == "comma" or (mark is None and point is None) else point
        if value is None:
            raise ValueError(f"{quoted(cell)} does not fit --decimal {mark}")
        return value, sign
