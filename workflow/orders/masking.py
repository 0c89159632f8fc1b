"""Takes a person out of records that are kept, and finds them in text that may be someone else's."""

import glob
import re
import unicodedata
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from itertools import count
from typing import Any, Self

from policies.order import Order

ERASED = "[erased]"
# The country stays, since tax records need it.
PERSONAL_FIELDS = ("email", "phone", "address", "postcode", "region", "customer_tags")
# A carrier's page gives the address, and the picture of something made to order may be of the customer.
PERSONAL_IN_PARTS = ("tracking_number", "tracking_url", "image_url")

_OF_A_TITLE = ("name", "variant")
_ADDRESS = re.compile(r"[\w.+%'-]{1,64}@[\w-]+(?:\.[\w-]+)+")
# As in proving an order: enough to be someone's own, with or without the country code and the trunk zero.
_PHONE_DIGITS = 9
_SHORTEST_PHONE = 7
_NOBODYS_NAME = ("admin", "buyer", "contact", "customer", "hello", "info", "mail", "office", "orders", "sales", "shop")
_CAPITALISED = r"[A-ZÀ-Þ][a-zß-ÿ]+"
_SOMEONES_NAME = re.compile(rf"\b{_CAPITALISED}(?: {_CAPITALISED})+\b")
_INSCRIPTION = re.compile(
    r"(\b(?:engrav|personali[sz]|monogram|inscri|embroider|gravur)\w*(?: \w+)? ?: ?|\bname ?: ?|(?:刻字|姓名)[:：] ?)"
    r"[^()/|]*[^()/|\s]",
    re.IGNORECASE,
)


def _whole(pattern: str) -> str:
    """Chinese has no spaces, so only other letters continue a word."""
    return rf"(?<![^\W_\u2e80-\u9fff])(?:{pattern})(?![^\W_\u2e80-\u9fff])"


class Mentions:
    """A customer's addresses, phone numbers and whole names, however they are cased or spaced."""

    def __init__(
        self,
        emails: Iterable[str | None] = (),
        phones: Iterable[str | None] = (),
        names: Iterable[str] = (),
        words: Iterable[str] = (),
    ) -> None:
        """`words` are parts of a name, which count only with a capital, and take a surname after them along."""
        patterns = {rf"(?<![a-z0-9])(?<![a-z0-9][._+-]){re.escape(e)}(?![.-]?[a-z0-9])" for e in emails if e}
        for phone in phones:
            digits = re.sub(r"\D", "", phone or "")[-_PHONE_DIGITS:]
            # A placeholder such as 0000000 is no one's.
            if len(digits) >= _SHORTEST_PHONE and len(set(digits)) > 1:
                patterns.add("[ ().-]{0,2}".join(digits) + r"(?!\d)")
        for name in names:
            parts = [re.escape(part) for part in name.split()]
            patterns.add(_whole("|".join(r"[\s,._-]{0,2}".join(order) for order in (parts, parts[::-1]))))
        spellings = sorted({re.escape(form) for word in words for form in (word.capitalize(), word.upper())})
        by_part = [_whole(rf"(?-i:(?:{'|'.join(spellings)})(?: {_CAPITALISED})?)")] if spellings else []
        self._pattern = (
            re.compile("|".join([*sorted(patterns), *by_part]), re.IGNORECASE) if patterns or by_part else None
        )

    @classmethod
    def on_their_own(cls, orders: Sequence[Order], names: Sequence[str] = (), email: str | None = None) -> Self:
        """For records that are surely theirs, where even a first name is theirs. An address often spells it."""
        emails = [email, *(order.email for order in orders)]
        local_parts = [each.partition("@")[0].partition("+")[0] for each in emails if each]
        spelt = [
            [word for word in re.findall(r"[^\W\d_]{3,}", part) if word.lower() not in _NOBODYS_NAME]
            for part in local_parts
        ]
        names = [*names, *(order.address.name for order in orders if order.address and order.address.name)]
        streets = [order.address.line1 for order in orders if order.address and order.address.line1]
        whole = [*names, *streets, *(" ".join(words) for words in spelt if len(words) > 1)]
        words = [word for parts in (*spelt, *(name.split() for name in names)) for word in parts if len(word) > 1]
        return cls(emails, [order.phone for order in orders], whole, words)

    def masked(self, value: Any) -> Any:
        """Takes text, or JSON of any shape."""
        if isinstance(value, dict):
            return {key: self.masked(part) for key, part in value.items()}
        if isinstance(value, list):
            return [self.masked(part) for part in value]
        if isinstance(value, str) and self._pattern:
            text, found = self._pattern.subn(ERASED, unicodedata.normalize("NFKC", value))
            return text if found else value
        return value

    def are_in(self, value: Any) -> bool:
        return bool(self.masked(value) != value)


def reference(text: str | None, mentions: Mentions) -> str | None:
    """A reference is a money record, but it may hold the payer's address, or their name as staff typed it."""
    masked: str | None = text and _SOMEONES_NAME.sub(ERASED, mentions.masked(_ADDRESS.sub(ERASED, text)))
    return masked


def title(text: str | None, mentions: Mentions) -> str | None:
    """A product that was made to order can carry a name."""
    masked: str | None = text and mentions.masked(_INSCRIPTION.sub(rf"\1{ERASED}", text))
    return masked


def _texts_in(order: dict[str, Any]) -> list[tuple[dict[str, Any], str]]:
    paid = [(part, "reference") for part in (*order.get("payments", ()), *order.get("refunds", ()))]
    return [(part, key) for part, key in paid + [(x, k) for x in order["lines"] for k in _OF_A_TITLE] if part.get(key)]


def without_person(order: Order, names: Sequence[str] = (), stored: Order | None = None) -> Order:
    """Names are kept nowhere, so a later import of the order loses just the words that `stored` has lost."""
    mentions = Mentions.on_their_own([order], names)
    kept = order.model_dump(mode="json", exclude=set(PERSONAL_FIELDS), exclude_defaults=True)
    for name in ("lines", "shipments"):
        kept[name] = [{k: v for k, v in part.items() if k not in PERSONAL_IN_PARTS} for part in kept.get(name, ())]
    before = {(key, part[key]) for part, key in _texts_in(stored.model_dump())} if stored else set()
    erased = sorted(((key, text) for key, text in before if ERASED in text), key=lambda pair: -len(pair[1]))
    for part, key in _texts_in(kept):
        if (key, part[key]) in before:
            continue
        same = (text for its_key, text in erased if its_key == key and _could_have_been(text, part[key]))
        part[key] = next(same, None) or (reference if key == "reference" else title)(part[key], mentions)
    codes = _impersonal_names(order.discount_codes, stored.discount_codes if stored else [], mentions)
    kept["discount_codes"] = list(codes.values())
    groups = _impersonal_names(_groups_in(order), _groups_in(stored) if stored else [], mentions)
    kept["lines"] = [line | {"group": groups.get(line.get("group"))} for line in kept["lines"]]
    return Order.model_validate(kept)


def _groups_in(order: Order) -> list[str]:
    return [line.group for line in order.lines if line.group]


def _impersonal_names(names: list[str], stored: list[str], mentions: Mentions) -> dict[str, str]:
    """Rules and amounts rest on codes and groups, so only one like AVA10 goes, and no two become the same."""
    lost_some = any(ERASED in name for name in stored)
    free = (label for number in count(1) if (label := f"{ERASED} {number}") not in names)

    def is_theirs(name: str) -> bool:
        if ERASED in name or name in stored:
            return False
        return lost_some or title(name, mentions) != name or mentions.are_in(re.sub(r"\d+", " ", name.upper()))

    return {name: next(free) if is_theirs(name) else name for name in dict.fromkeys(names)}


def _could_have_been(erased: str, text: str) -> bool:
    return fnmatchcase(unicodedata.normalize("NFKC", text), "?*".join(map(glob.escape, erased.split(ERASED))))


def body_without_person(body: str, names: Sequence[str] = ()) -> str:
    """For an order as the tables hold it."""
    return without_person(Order.model_validate_json(body), names).model_dump_json(exclude_defaults=True)
