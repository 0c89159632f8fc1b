"""Finds where a message names an order's products, allowing for plurals, typos and half names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile

from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from bot.dialogue.language.script import plain, simplified
from policies.order import Line

# Keeps a long message about a long order quick. No one names one product more often than this.
MAX_REPEATS = 8
MAX_MENTIONS = 60

_WORD = re.compile(r"[\u3400-\u9fff]|\d+(?:\.\d+)?|[^\W\d_\u3400-\u9fff]+|[,;()]")
# Or "I'm" and "it's" would name the sizes M and S.
_CONTRACTED = re.compile(r"(?<=\w)'(?:s|m|d|ll|re|ve)\b")
_NOT = re.compile(r"(?<=\w)n't\b|(?<=\bdo)nt\b|(?<=\b(?:did|was))nt\b|(?<=\bis)nt\b|(?<=\bca)nn?o?t\b")
_FULL_STOP = re.compile(r"[!?。]|\.(?!\d)|(?<!\d)\.")
_FILLER = {"the", "and", "for", "with", "of", "a", "an", "in", "to", "by", "on", "my", "i", "t", "的"}
# Words of any complaint, which are one letter away from a product: "changed" and "charged" from "charger".
_EVERYDAY = set(
    _WORD.findall(
        "change changed charge charged order ordered broken return money month would should could still later right "
        "other item product small large size work wrong thank please about there where which these those back "
        "refund cancel"
    )
)
_DENIED_VARIANT = re.compile(r"\bnot (the |that )?\w+( one)?|不 [是要] \w 色( 的)?|\btoo \w+")
_JOINS = {"and", "plus", "also", "but", "not", "except", ",", ";", "和", "跟", "还", "及"}


@dataclass
class Mention:
    start: int
    end: int
    lines: list[Line]
    is_exact: bool = False
    """Whether it is a line's whole title, variant and all."""
    maybe_several: bool = False
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)


def words(text: str) -> list[str]:
    text = _NOT.sub(" not", _CONTRACTED.sub("", simplified(plain(text)).casefold()))
    return _WORD.findall(_FULL_STOP.sub(";", text).replace("、", ","))


def stem(word: str) -> str:
    if word.endswith(("ches", "shes", "sses", "xes")):
        return word[:-2]
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith("ss") else word


@lru_cache(maxsize=8192)
def _stems(text: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in words(text) if word[0].isalnum())


def variant_words(line: Line) -> frozenset[str]:
    return _telling_words(line.variant or "")


def name_words(line: Line) -> frozenset[str]:
    return _telling_words(line.name)


@lru_cache(maxsize=8192)
def _telling_words(text: str) -> frozenset[str]:
    return frozenset(_stems(text)) - _FILLER


def _is_chinese(word: str) -> bool:
    return "\u3400" <= word[0] <= "\u9fff"


def _same(said: str, wanted: str) -> bool:
    if said == wanted:
        return True
    if min(len(said), len(wanted)) < 4 or len(wanted) < 5 or said in _EVERYDAY or said[0] != wanted[0]:
        return False
    return said.isalpha() and DamerauLevenshtein.distance(said, wanted, score_cutoff=2) <= (1 if len(wanted) < 9 else 2)


def _runs(said: list[str], starts: dict[str, list[int]], wanted: tuple[str, ...]) -> Iterator[tuple[int, int]]:
    """Each stretch of `said` that is a stretch of `wanted`, as its first word and its length."""
    for offset, target in enumerate(wanted):
        for first in starts[target]:
            pairs = zip(said[first : first + len(wanted)], wanted[offset:], strict=False)
            yield first, len(list(takewhile(lambda pair: _same(*pair), pairs)))


def _starts(said: list[str], vocabulary: set[str]) -> dict[str, list[int]]:
    """Where each of the order's words stands in the message."""
    places: dict[str, list[int]] = {}
    for place, word in enumerate(said):
        places.setdefault(word, []).append(place)
    spelt = [word for word in places if word.isalpha() and len(word) >= 4]

    def like(target: str) -> list[str]:
        near = process.extract(target, spelt, scorer=DamerauLevenshtein.distance, score_cutoff=2, limit=MAX_REPEATS)
        return [word for word, _, _ in near if word != target and _same(word, target)]

    return {
        target: [place for word in (target, *like(target)) for place in places.get(word, ())][:MAX_REPEATS]
        for target in vocabulary
    }


def find_mentions(said: list[str], lines: list[Line]) -> list[Mention]:
    places = [place for place, word in enumerate(said) if word[0].isalnum()]
    stems = [stem(said[place]) for place in places]
    starts = _starts(stems, {word for line in lines for word in _stems(line.name)})
    # Whole titles first, then whole names, then parts of names; and the longer before the shorter.
    candidates: dict[tuple[int, int, int, int], list[Line]] = {}
    for line in lines:
        name, title = _stems(line.name), _stems(line.title)
        for first, length in _runs(stems, starts, name):
            rank = 1 if length == len(name) else 2
            if rank == 1 and line.variant and tuple(stems[first : first + len(title)]) == title:
                rank, length = 0, len(title)
            # 杯子 is the everyday word for anything whose name ends in 杯.
            everyday = stems[first : first + 2] == [name[-1], "子"]
            if rank < 2 or everyday or _says_enough(stems[first : first + length]):
                span = places[first], places[first + length - 1] + 1
                candidates.setdefault((rank, -length, *span), []).append(line)

    found: list[Mention] = []
    for (rank, _, start, end), meant in sorted(candidates.items(), key=lambda candidate: candidate[0]):
        if len(found) < MAX_MENTIONS and not any(start < other.end and other.start < end for other in found):
            plural = _is_chinese(said[end - 1]) or (rank > 0 and stem(said[end - 1]) != said[end - 1])
            found.append(Mention(start, end, list({line.id: line for line in meant}.values()), rank == 0, plural))
    found = sorted((m for m in found if not _describes_another(m, found, said)), key=lambda mention: mention.start)
    return _with_context(found, said) if found else _by_variant_alone(said, lines)


def _says_enough(part: list[str]) -> bool:
    if _is_chinese(part[0]):
        return len(part) > 1
    return any(len(word) > 2 and word.isalpha() and word not in _FILLER | _EVERYDAY for word in part)


def _describes_another(mention: Mention, found: list[Mention], said: list[str]) -> bool:
    """The "laptop" of "the backpack with the laptop pocket" is no laptop."""
    own = {stem(word) for word in said[mention.start : mention.end]}
    for other in found:
        if other is mention or other.is_exact or not any(own <= variant_words(line) for line in other.lines):
            continue
        between = said[other.end : mention.start] if other.start < mention.start else said[mention.end : other.start]
        if not {"and", "also", "plus", "和", ")"} & set(between):
            return True
    return False


def _with_context(found: list[Mention], said: list[str]) -> list[Mention]:
    """The words between two mentions are split at the last "and" or comma."""
    edge = 0
    for mention, following in zip(found, [*found[1:], None], strict=True):
        cut = len(said)
        if following:
            gap = range(mention.end, following.start)
            cut = max((place for place in gap if said[place] in _JOINS), default=following.start)
            if cut == following.start:
                cut = max((place for place in gap if said[place] in ("the", "my")), default=mention.end)
        mention.before, mention.after, edge = said[edge : mention.start], said[mention.end : cut], cut
    return found


def _by_variant_alone(said: list[str], lines: list[Line]) -> list[Mention]:
    """As in "the blue one"."""
    said = _DENIED_VARIANT.sub(" ", " ".join(said)).split()
    telling = {stem(word) for word in said if word.isalpha() and word not in ("yes", "no", "色", "号", "码")}
    if len({line.name for line in lines}) == 1:
        telling |= {word for word in said if len(word) > 1 and word[0].isdigit()}
    elif not telling & {"one", "个", "件", "款"} and len(said) > (8 if "色" in said else 4):
        return []
    meant = [line for line in lines if variant_words(line) & telling]
    described = [word for word in said if word != "one"]
    return [Mention(0, 0, meant, before=described)] if meant else []
