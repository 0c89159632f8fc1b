"""Turns what was typed into the words that phrases are written in: lower case, with no accents, slang or typos."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

import simplemma
from rapidfuzz import process
from rapidfuzz.distance import OSA
from Stemmer import Stemmer
from text_to_num import alpha2digit, text2num

from bot.dialogue.languages import Language

UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
"""Scripts in which each character is taken for a word. A product may be named in one, whatever the language."""
ALL, SOME = -1, -2
"""The counts of words such as "all" and "several"."""
UNFRIENDLY = "*"
"""Stands for an emoji, or a letter that could not be decoded, which may take back the words beside it."""

_WORD = re.compile(rf"[{UNSPACED}]|\d+(?:\.\d+)?|[^\W\d_{UNSPACED}]+|[,.?!*]")
_DATE = re.compile(r"(?<![\d./-])(\d\d?|\d{4})([./-])(\d\d?)\2(\d{4}|\d\d?)(?![\d/-])")
_INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff"
_LOOK_ALIKES = str.maketrans("’‘`´‐‑–—−", "''''-----", _INVISIBLE)
_PAUSES = str.maketrans({"。": ".", ";": ".", "、": ",", "\n": ",", "*": " "} | dict.fromkeys("👍👌✅", " ok "))
_EMOJI = re.compile("(?![🙏🙂😊😀😁😃😄☺❤🥰🏻-🏿])[\u2600-\u27bf\U0001f300-\U0001faff\ufffd]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_COUNTS = {"all": ALL, "some": SOME}
_SHORTEST_TO_MEND = 4
_SHORTEST_WITH_TWO_SLIPS = 8


def plain(text: str) -> str:
    """In one width, and with single spaces and line breaks."""
    lines = unicodedata.normalize("NFKC", text.translate(_LOOK_ALIKES)).splitlines()
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))


def is_unspaced(word: str) -> bool:
    return bool(re.match(f"[{UNSPACED}]", word))


@lru_cache(maxsize=16_384)
def _stem(language: Language, word: str) -> str:
    # A stemmer has state, and turns run on several threads.
    stem: str = Stemmer(language).stemWord(word)
    return stem


class Spelling:
    """A language that these libraries don't cover has a subclass, `OwnSpelling`, in its folder's spelling.py."""

    is_spaced = True
    numeral = re.compile(r"[^\W_]+(?:\.\d+)?")

    def __init__(self, language: Language, data: Mapping[str, Any]) -> None:
        self.language = language
        self._letters: dict[str, str] = data.get("letters", {})
        self._spelt = str.maketrans(self._letters)
        self._marks = [(re.compile(pattern), meaning) for pattern, meaning in data["marks"].items()]
        self._slang = {
            typed: self.folded(meaning).split()
            for meaning, forms in data["slang"].items()
            for typed in self.folded(forms).split()
        }
        self.common = frozenset(self.folded(data["common"]).split())
        self.keywords = self.folded(data["keywords"]).split()
        self._own = self.common.union(self.keywords, self._slang)
        self._counts = {self.folded(word): int(_COUNTS.get(n, n)) for word, n in data["counts"].items()}
        self.plural = re.compile(data["plural"])
        self.has_compounds: bool = data.get("compounds") == "true"
        self.head = 0 if data.get("head") == "first" else -1
        """The index of the word in a product's name that says what the thing is."""
        self.noun_ending: str | None = data.get("noun_ending")
        self.other_names = {
            self.stem(other): self.stem(self.folded(name))
            for name, others in data["other_names"].items()
            for other in self.folded(others).split()
        }

    def folded(self, text: str) -> str:
        text = text.translate(self._spelt)
        if text.isascii():
            return text
        return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", text)))

    def split(self, text: str) -> list[str]:
        text = _EMOJI.sub(UNFRIENDLY, text.casefold().translate(_PAUSES)).replace(" - ", ",")
        # Taken apart, a date would give counts. As one figure with a point, it is none.
        text = _DATE.sub(r"\1.\3\4", text)
        for pattern, meaning in self._marks:
            text = pattern.sub(meaning, text)
        return _WORD.findall(text)

    def words(self, text: str, names: Collection[str] = ()) -> list[str]:
        """`names` are the words of the shop's own, such as its products'. Typos of those are mended too."""
        split = self.split(text)
        choices = [*names, *self.keywords]
        mended = {word: self._mended(word, names, choices) for word in set(split)}
        return [part for word in split for part in mended[word]]

    def joined(self, words: Sequence[str]) -> str:
        return " ".join(words)

    def _mended(self, typed: str, names: Collection[str], choices: list[str]) -> list[str]:
        word = self.folded(typed)
        if word in names or not word.isalpha():
            return [word]
        for short in dict.fromkeys((word, _STRETCHED.sub(r"\1\1", word), _STRETCHED.sub(r"\1", word))):
            if short in self._own:
                return self._slang.get(short, [short])
        if len(word) < _SHORTEST_TO_MEND:
            return [word]
        slips = 2 if len(word) >= _SHORTEST_WITH_TWO_SLIPS else 1
        near = process.extract(word, choices, scorer=OSA.distance, score_cutoff=slips)
        # In a short word, another first letter usually makes a name.
        meant = [[other] for other, _, _ in near if len(word) > 5 or other[0] in word[:2]][:1]
        pieces = self._pieces.findall(word)
        if "".join(pieces) == word and len(pieces) <= 4 and any(piece in self.keywords for piece in pieces):
            meant.append([part for piece in pieces for part in self._slang.get(piece, [piece])])
        # The dictionary takes a moment to load, so it is asked last.
        return meant[0] if meant and not self._is_a_word(typed) else [word]

    def _is_a_word(self, typed: str) -> bool:
        return simplemma.is_known(typed, self.language, low_memory=True)

    @cached_property
    def _pieces(self) -> re.Pattern[str]:
        """For words that were typed with no space between."""
        return re.compile("|".join(map(re.escape, sorted(self._own, key=len, reverse=True))))

    def own_words(self, words: Sequence[str]) -> float:
        """How many are among this language's everyday ones."""
        return sum(self.folded(word) in self._own for word in words if len(word) > 1)

    def knows(self, word: str) -> bool:
        return word in self._own

    def stem(self, word: str) -> str:
        return _stem(self.language, word)

    def count(self, word: str) -> int | None:
        if word in self._counts or word.isdecimal():
            return self._counts.get(word, int(word[:9]) if word.isdecimal() else None)
        try:
            return self._number(word)
        except (ValueError, LookupError):
            return None

    def _number(self, word: str) -> int:
        for letter, spelt in self._letters.items():
            word = word.replace(spelt, letter)
        return int(text2num(word, self.language))

    def in_figures(self, text: str) -> str:
        return str(alpha2digit(text, self.language, 0))
