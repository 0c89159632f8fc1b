"""The notation of cues: regular expressions over tidied text, in which `…` is a short gap within one sentence.

Every gap is bounded, so the time to read a message grows only in step with its length.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

Intent = Literal["refund", "cancel", "status", "policy", "human", "other"]
Cue = tuple[Intent, float, re.Pattern[str]]
"""What a pattern speaks for, and how strongly. A negative weight speaks against."""


def english(*alternatives: str) -> re.Pattern[str]:
    """Matches whole words. A gap, written with a space on each side, is up to six words."""
    pattern = "|".join(alternatives).replace(" … ", r" (?:[\w,]+ ){0,6}?")
    return re.compile(rf"\b(?:{pattern})(?!\w)", re.ASCII)


def chinese(*alternatives: str) -> re.Pattern[str]:
    """A gap is up to eight characters."""
    return re.compile("|".join(alternatives).replace("…", "[^.?!]{0,8}?"))


def either(*patterns: re.Pattern[str]) -> re.Pattern[str]:
    return re.compile("|".join(pattern.pattern for pattern in patterns), re.ASCII)


_SMALL_WORDS = frozenset(("a", "an", "the", "has", "with", "is", "was", "are", "were", "very", "little"))
_ENDING = re.compile(r"s$|(?<=\w{4})ed$")
_PREDICATE = re.compile(r"(?:\b(?:is|are|was|were|arrived|came|got|been|all|too) |[是都了也就])$")


@dataclass(frozen=True)
class Names:
    """The tidied names of an order's products. A cue that is made of their words only names the goods."""

    names: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()
    """These hide a cue only outside a statement: "the stained one", but not "it is stained"."""

    def explain(self, match: re.Match[str]) -> bool:
        stated = _PREDICATE.search(match.string, max(0, match.start() - 12), match.start())
        return self.hold(match[0]) or (not stated and _among(match[0], self._variant_text))

    def hold(self, words: str) -> bool:
        return _among(words, self._name_text)

    @cached_property
    def _name_text(self) -> str:
        return " " + " | ".join(self.names)

    @cached_property
    def _variant_text(self) -> str:
        return " " + " | ".join(self.variants)


def _among(said: str, names: str) -> bool:
    """By its beginning, so that "leak" is in "leakproof", and "crushed" in "crush velvet"."""
    if not said.isascii():
        return said.rstrip("了的") in names
    words = [word for word in said.split() if word not in _SMALL_WORDS]
    return bool(words) and all(f" {_ENDING.sub('', word)}" in names for word in words)
