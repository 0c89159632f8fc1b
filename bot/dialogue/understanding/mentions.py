"""Finds where a message names an order's products: whole or in part, by name or by variant."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from bot.dialogue.languages.pack import FOCUS, GOODS, Cue, Pack, Sign
from bot.dialogue.languages.spelling import is_unspaced
from bot.dialogue.reading import Context
from policies.order import Line

# Keeps a long message about a long order quick. No one names one product more often than this.
MAX_REPEATS = 8
MAX_MENTIONS = 60
_LONGEST_LINK = 3
_SHORTEST_HEAD = 4


@dataclass
class Mention:
    start: int
    end: int
    lines: list[Line]
    """Those that it may mean. None for a word such as "ripped", which is only masked."""
    by_name: bool = True
    maybe_several: bool = False
    variant: frozenset[str] = frozenset()
    is_faint: bool = False
    """It is one of a name's lesser words, which may be there by chance."""


@lru_cache(maxsize=16_384)
def _words(pack: Pack, name: str) -> tuple[str, ...]:
    return tuple(pack.spelling.folded(word) for word in pack.spelling.split(name) if word[0].isalnum())


@lru_cache(maxsize=16_384)
def _stems(pack: Pack, name: str) -> tuple[str, ...]:
    return tuple(map(pack.spelling.stem, _words(pack, name)))


@lru_cache(maxsize=16_384)
def _telling(pack: Pack, variant: str | None) -> frozenset[str]:
    words = _words(pack, variant or "")
    return frozenset(pack.spelling.stem(word) for word in words if word not in pack.spelling.common or len(word) == 1)


def words_of(pack: Pack, lines: Sequence[Line]) -> frozenset[str]:
    return frozenset(word for line in lines for word in _words(pack, line.title))


class Mentions:
    """`found` are in the message's order, and each has left one GOODS in `masked`."""

    def __init__(self, pack: Pack, said: list[str], context: Context) -> None:
        self._pack, self._said, self._context = pack, said, context
        self._lines = context.order.lines if context.order else []
        own, other_names = {s for line in self._lines for s in _stems(pack, line.title)}, pack.spelling.other_names
        # Names for one thing stand for each other, whichever of them the order has.
        called = {other_names.get(stem, stem): stem for stem in sorted(own)} | {stem: stem for stem in own}
        stems = map(pack.spelling.stem, said)
        self._stems = [stem if stem in own else called.get(other_names.get(stem, stem), stem) for stem in stems]
        self.found: list[Mention] = []
        self._find_names()
        for links in (0, _LONGEST_LINK):
            for mention in list(self.found):
                while mention in self.found and self._take_in_a_variant(mention, links):
                    pass
        self._find_variants()
        self.found.sort(key=lambda mention: mention.start)
        words = list(said)
        for mention in reversed(self.found):
            words[mention.start : mention.end] = [GOODS]
            if context.asked in ("items", "quantity"):
                mention.lines = [line for line in mention.lines if line.id in context.among] or mention.lines
        self.masked = pack.spelling.joined(words)

    def has_a_variant_of(self, line: Line, unlike: Sequence[Line]) -> bool:
        """Anywhere but beside another product's name, whatever is said of it."""
        elsewhere = [each for each in self.found if all(other.name != line.name for other in each.lines)]
        stems = (s for place, s in enumerate(self._stems) if not any(m.start <= place < m.end for m in elsewhere))
        shared = frozenset[str]().union(*(_telling(self._pack, other.variant) for other in unlike))
        return not (_telling(self._pack, line.variant) - shared).isdisjoint(stems)

    def _at(self, place: int) -> Mention | None:
        return next((mention for mention in self.found if mention.start <= place < mention.end), None)

    def _is(self, sign: Sign, start: int, end: int) -> bool:
        words = [*self._said[max(0, start - 6) : start], FOCUS, *self._said[end : end + 6]]
        return self._pack[sign](self._pack.spelling.joined(words))

    def _runs(self, wanted: tuple[str, ...], places: dict[str, list[int]]) -> Iterator[tuple[int, int, int]]:
        """Each stretch of the message that is a stretch of `wanted`: its start, its end, and how many words."""
        for offset, word in enumerate(wanted):
            for start in places.get(word, [])[:MAX_REPEATS]:
                ahead = [p for p in range(start, min(start + 2 * len(wanted), len(self._said))) if self._said[p] != ","]
                pairs = zip(ahead[1:], wanted[offset + 1 :], strict=False)
                run = [start, *(place for place, _ in takewhile(lambda pair: self._stems[pair[0]] == pair[1], pairs))]
                yield start, run[-1] + 1, len(run)

    def _find_names(self) -> None:
        pack, places = self._pack, dict[str, list[int]]()
        # A "Kaffeetasse" is a "Tasse", whichever of the two is the product's name.
        compounds: dict[str, set[str]] = {}
        for word in {stem for line in self._lines if pack.spelling.has_compounds for stem in _stems(pack, line.name)}:
            for head in _heads(word):
                compounds.setdefault(head, set()).add(word)
        for place, stem in enumerate(self._stems):
            for word in {stem, *compounds.get(stem, ()), *(_heads(stem) if pack.spelling.has_compounds else ())}:
                places.setdefault(word, []).append(place)
        # Whole titles first, then whole names, then parts of names; and the longer before the shorter.
        candidates: dict[tuple[int, int, int, int], list[Line]] = {}
        for line in self._lines:
            name, title = _stems(pack, line.name), _stems(pack, line.title)
            for start, end, length in self._runs(title, places):
                if length == len(title) > len(name):
                    candidates.setdefault((0, -length, start, end), []).append(line)
            for start, end, length in self._runs(name, places):
                is_whole = length == len(name) and (length > 1 or self._stems[start] == name[0])
                # The "for" of "Case for iPhone" belongs to the sentence in "the case for my headphones".
                while pack.spelling.is_spaced and not is_whole and length > 1 and self._is_a_link(end - 1):
                    end, length = end - 1, length - 1
                is_a_noun = self._stems[end - 1] == name[-1] or self._stems[end - 1] in pack.spelling.keywords
                end += is_a_noun and self._said[end : end + 1] == [pack.spelling.noun_ending]
                candidates.setdefault((2 - is_whole, -length, start, end), []).append(line)
        for (rank, _, start, end), meant in sorted(candidates.items(), key=lambda candidate: candidate[0]):
            if len(self.found) < MAX_MENTIONS and not any(start < m.end and m.start < end for m in self.found):
                self._add_a_name(start, end, list({line.id: line for line in meant}.values()), rank)

    def _is_a_link(self, place: int) -> bool:
        return self._said[place] in self._pack.spelling.common

    def _add_a_name(self, start: int, end: int, lines: list[Line], rank: int) -> None:
        pack, words = self._pack, self._said[start:end]
        spelling, text = pack.spelling, pack.spelling.joined(words)
        if rank == 2 and any(cue.is_all(text) for cue in pack.reasons.values()):
            # Asked what went wrong, "they are ripped" is the reason, even for ripped jeans.
            names_it = self._is("variant", start, end)
            if names_it or self._context.asked != "reason":
                self.found.append(Mention(start, end, lines if names_it else []))
            return
        is_as_named = any(set(words) <= set(_words(pack, line.name)) for line in lines)
        if len(words) == 1 and not is_as_named and self._is_within(start, end, pack.reasons["size_fit"]):
            # "Too short" names no shorts.
            return
        if is_unspaced(words[0]):
            # The last character of a name says what the thing is.
            is_last = any(_words(pack, line.name)[-1] == text for line in lines)
            is_a_head = len(words) > 1 or is_last or text in spelling.keywords
            says_enough = rank < 2 or (is_a_head and not spelling.common.issuperset(words))
        else:
            plain = spelling.common.union(spelling.keywords if rank == 2 else ())
            says_enough = any(word not in plain and (rank < 2 or (len(word) > 2 and word.isalpha())) for word in words)
        # In "one plug is missing", a smart plug is no part of something else. The lid of a "Pot with Lid" is.
        plain_names = (_stems(pack, line.name) for line in lines if spelling.common.isdisjoint(_words(pack, line.name)))
        is_the_thing = spelling.is_spaced and any(name[spelling.head] == self._stems[start] for name in plain_names)
        if says_enough and not (rank == 2 and not is_the_thing and self._is_part_of_a_phrase(start, end)):
            name = _words(pack, lines[0].name)
            # A plural is longer than the word in the name, or has its ending.
            shortest = {spelling.stem(word): len(word) for word in name}
            is_longer = any(len(word) > shortest.get(spelling.stem(word), len(word)) for word in words)
            several = is_longer or bool(spelling.plural.search(words[: len(name)][spelling.head]))
            variant = _telling(pack, lines[0].variant) if rank == 0 else frozenset[str]()
            others = _stems(pack, lines[0].name)[1 : None if spelling.head == 0 else -1]
            # "La robe" names a "Linen Dress", whichever end of a name the language puts its noun at.
            is_translated = spelling.stem(words[0]) != self._stems[start] == _stems(pack, lines[0].name)[-1]
            is_faint = rank == 2 and len(words) == 1 and self._stems[start] in others and not is_translated
            self.found.append(Mention(start, end, lines, maybe_several=several, variant=variant, is_faint=is_faint))

    def _is_part_of_a_phrase(self, start: int, end: int) -> bool:
        """As the "heat" of "it won't heat up" is, for an order with a heat mat."""
        pack = self._pack
        return self._is_within(start, end, pack["no_name"], pack.reasons["defective"], pack.reasons["size_fit"])

    def _is_within(self, start: int, end: int, *cues: Cue) -> bool:
        joined = self._pack.spelling.joined
        before, text = joined(self._said[max(0, start - 6) : end]), joined(self._said[max(0, start - 6) : end + 6])
        first = len(before) - len(joined(self._said[start:end]))
        return any(match.start() <= first and match.end() >= len(before) for cue in cues for match in cue.matches(text))

    def _take_in_a_variant(self, mention: Mention, links: int) -> bool:
        """One more word beside it, as long as some line has them all. It may be the name of another product."""
        for skipped in range(links + 1):
            for place in (mention.start - 1 - skipped, mention.end + skipped):
                if not 0 <= place < len(self._said) or (stem := self._stems[place]) in mention.variant:
                    continue
                gap = range(place + 1, mention.start) if place < mention.start else range(mention.end, place)
                lines = [line for line in mention.lines if stem in _telling(self._pack, line.variant)]
                other = self._at(place)
                if not lines or (other and other.end - other.start > 1) or any(map(self._at, gap)):
                    continue
                link = self._pack.spelling.joined([self._said[between] for between in gap])
                counts_them = stem.isdigit() and len(stem) == 1 and not mention.variant and place == mention.start - 1
                if counts_them or (gap and not self._pack["variant_link"].is_all(link)):
                    continue
                if other or not self._is("no_variant", place, place + 1):
                    self.found = [each for each in self.found if each is not other]
                    mention.start, mention.end = min(mention.start, place), max(mention.end, place + 1)
                    mention.lines, mention.variant = lines, mention.variant | {stem}
                    return True
        return False

    def _find_variants(self) -> None:
        """As in "the blue one" and "keeping the M"."""
        named = {line.name for mention in self.found for line in mention.lines}
        names = [line.name for line in self._lines]
        # Beside a name, a variant only tells apart the lines of one product.
        lines = [line for line in self._lines if not named or line.name in named or names.count(line.name) > 1]
        variants = frozenset[str]().union(*(_telling(self._pack, line.variant) for line in lines))
        is_an_answer = self._context.asked == "items" or len(self._said) <= 4
        for place, stem in enumerate(self._stems):
            if stem not in variants or self._at(place) or len(self.found) >= MAX_MENTIONS:
                continue
            having = [line for line in lines if stem in _telling(self._pack, line.variant)]
            mention = Mention(place, place + 1, having, by_name=False, variant=frozenset([stem]))
            while self._take_in_a_variant(mention, _LONGEST_LINK):
                pass
            mention.lines = [line for line in mention.lines if line.name in named] or mention.lines
            mention.maybe_several = True
            words = self._said[mention.start : mention.end]
            # A lone number is a count, unless it is called a size or they were asked to choose.
            is_plain = all(word in self._pack.spelling.common or word.isdigit() for word in words)
            chooses = is_an_answer and (not is_plain or (self._context.asked == "items" and bool(self._context.among)))
            span = mention.start, mention.end
            if (chooses or self._is("variant", *span)) and not self._is("no_variant", *span):
                self.found.append(mention)


def _heads(word: str) -> list[str]:
    """The endings that could be words of their own, after another."""
    return [word[start:] for start in range(3, min(len(word) - _SHORTEST_HEAD, 30) + 1)]
