"""Sums of money, as people write them. One that can't be read whole is not read at all."""

import re
from decimal import Decimal

from babel.numbers import get_decimal_symbol
from price_parser import Price

from bot.dialogue.languages.pack import FOCUS, Pack

MAX_FIGURES = 20

_SYMBOL = r"(?:[$€£¥₹]|\b(?:usd|eur|gbp|cny|rmb|chf|rs)(?![a-z])\.?)"
_FIGURE = re.compile(
    rf"(?:(?P<before>{_SYMBOL}) ?|(?<![\w#-])(?<!\d[.,']))"
    r"(?P<figure>\d{1,3}(?:[ ,.']\d{3}|,\d\d(?=,\d\d))+(?:[.,]\d\d?)?|\d{1,9}(?:[.,]\d{1,3})?|\.\d\d)(?![.,']?\d)"
    rf"(?P<thousands>k\b)?(?: ?(?P<after>{_SYMBOL})(?:(?P<cents>\d\d)\b|(?!\d)))?",
    re.ASCII | re.IGNORECASE,
)


def _value(match: re.Match[str], decimals: int, language: str) -> Decimal | None:
    """A last mark before three digits groups thousands, unless the currency has three decimals.

    There, only the language's own decimal mark is sure, and any other gives None.
    """
    written = match["figure"]
    is_a_fraction = bool(re.fullmatch(r"0[.,]\d{3}", written))
    if decimals == 3 and not is_a_fraction and re.search(r"[.,]\d{3}$", written):
        if written[-4] != get_decimal_symbol(language) or written[-4] in written[:-4]:
            return None
        is_a_fraction = True
    value = Price.fromstring(written, decimal_separator=written[-4] if is_a_fraction else None).amount or Decimal(0)
    return value * (1000 if match["thousands"] else 1) + Decimal(match["cents"] or 0) / 100


def sums_in(pack: Pack, text: str, decimals: int, *, bare: bool) -> list[Decimal]:
    """The different ones. With `bare`, as in an answer to "how much?", a number needs no currency."""
    spelling, sums, numbers = pack.spelling, list[Decimal](), list[Decimal]()
    text, last = spelling.in_figures(text), sums
    for match in list(_FIGURE.finditer(text))[:MAX_FIGURES]:
        before, after = text[max(0, match.start() - 40) : match.start()], text[match.end() : match.end() + 20]
        around = spelling.joined([*spelling.words(before), FOCUS, *spelling.words(after)])
        value, has_a_symbol = _value(match, decimals, pack.language), match["before"] or match["after"]
        if after.lstrip().startswith("%") or pack["no_sum"](around):
            continue
        if value is None:
            return []
        if not has_a_symbol and value < 100 and pack["cents"](around):
            if last and re.search(r"\d\D{1,16}$", before):
                last[-1] += value / 100
            else:
                sums.append(value / 100)
        elif has_a_symbol or pack["sum"](around):
            (last := sums).append(value)
        elif not pack["measure"](around) and not re.match(r"[a-z-]", after):
            (last := sums if re.fullmatch(r"\d+[.,]\d\d", match["figure"]) else numbers).append(value)
    return list(dict.fromkeys(sums or (numbers if bare else [])))
