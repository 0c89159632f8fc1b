"""Takes amounts, numbers and ids that no tool gave out of the model's text, even while that is still arriving."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from babel.numbers import list_currencies

from bot.staff.assistant.findings import CUSTOMER_WROTE

UNVERIFIED = "[unverified]"

_NUMBER = r"\d+(?:,\d{3}(?!\d))*(?:\.\d+)?"
_CODE = rf"(?<![A-Za-z])(?:{'|'.join(sorted(list_currencies()))})(?![A-Za-z])"
_SIGN = r"[$¢£¥\u20a0-\u20c0]"
_UNIT = r"(?i:dollars?|euros?|pounds?|yuan|yen|bucks)(?![A-Za-z])|[美欧日]?[元块]|英镑"
_CLAIM = re.compile(
    rf"(?P<money>(?:(?:(?<![A-Za-z])[A-Z]{{1,3}})?{_SIGN}|{_CODE}) ?{_NUMBER}"
    rf"|{_NUMBER} ?(?:{_SIGN}(?!\d)|{_CODE}(?! ?\d)|{_UNIT}))"
    r"|(?P<id>(?<![A-Za-z0-9])(?:R-[A-Z0-9]{4,}|[A-Za-z]{1,20}[_-]?[0-9][A-Za-z0-9]*))"
    rf"|(?P<bullet>^[1-9][.)] )|(?P<number>{_NUMBER})",
    re.MULTILINE,
)
# The word that is still being written, and a number before it, which that word may yet turn into money.
_UNSETTLED = re.compile(rf"(?:(?:[!-~]|{_SIGN}){{0,60}}\d ?[美欧日英]?)?(?:[!-~]|{_SIGN})*\Z")
_TAIL = 80


def _plain(text: str) -> str:
    """Other widths and invisible characters could carry a figure past the check."""
    return "".join(
        sign if unicodedata.category(sign) == "Po" and sign != "．" else unicodedata.normalize("NFKC", sign)
        for sign in text
        if sign == "\n" or unicodedata.category(sign) not in ("Cf", "Cs", "Cc")
    )


def _value(claim: str) -> Decimal:
    return Decimal(re.findall(_NUMBER, claim)[0].replace(",", ""))


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        value = [part for key, part in value.items() if key != CUSTOMER_WROTE]
    if isinstance(value, list):
        for part in value:
            yield from _texts(part)
    else:
        yield str(value)


class Evidence:
    def __init__(self, found: Any, asked: Any) -> None:
        """Both are JSON of any shape. What was only `asked` vouches for an id or a number, but not for money."""
        self._known: set[tuple[str, str | Decimal]] = set()
        for source, trusted in ((found, True), (asked, False)):
            for claim in _CLAIM.finditer(_plain("\n".join(_texts(source)))):
                if claim["id"]:
                    self._known.add(("id", claim[0].casefold()))
                elif trusted or not claim["money"]:
                    self._known |= {("number", _value(claim[0])), (str(claim.lastgroup), _value(claim[0]))}

    def checked(self, text: str) -> str:
        def judge(claim: re.Match[str]) -> str:
            stated = claim[0].casefold() if claim["id"] else _value(claim[0])
            return claim[0] if claim["bullet"] or (claim.lastgroup, stated) in self._known else UNVERIFIED

        return _CLAIM.sub(judge, _plain(text)).strip()

    def checked_so_far(self, text: str) -> str:
        text = _plain(text)
        return self.checked(text[:-_TAIL] + _UNSETTLED.sub("", text[-_TAIL:], count=1))
