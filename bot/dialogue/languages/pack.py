"""A language's phrases.yaml, ready to match.

A phrase is a regular expression, matched against whole words of the tidied message: lower case, with slang and typos
mended, single spaces, and only `. , ? !` left of the punctuation, each as a word. Accents are dropped from phrases
and messages alike, after `spelling.letters` has replaced any such as `ä: ae`. Any line of an entry will do.

- `<name>` is any phrase of that list under `words`.
- `refund~` takes any ending.
- `a … b` allows up to six words between, in one sentence. With no spaces, as in Chinese, up to eight characters.
- `a & b & !c` is `a`, if `b` is somewhere in the message and `c` is not.
- `_` is a product of the order. Its name has been masked, so no word of it can be a reason, a number or a yes.
- `@`, in a sign, is the thing that the sign is about. A gap beside it crosses no comma and no other product.

Keep every repetition bounded, since anyone can send 2,000 characters. When in doubt, leave a phrase out: what isn't
read is asked about, and what is misread may be paid.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from importlib import import_module
from typing import Any, Literal, get_args

import yaml

from bot.dialogue.languages import FOLDER, Language
from bot.dialogue.languages.spelling import Spelling
from bot.dialogue.reading import Changed, Echo, Gift, Intent, Remark, Wish
from policies.request import Fit
from policies.rules import Reason

Sign = Literal[
    "yes", "agree", "okay", "no", "wait", "never_mind", "accept", "decline", "offer_words", "plea", "polite",
    "hedge", "but", "same_verb", "asks_language", "introduction",
    "denied", "supposed", "declined", "no_fault", "casts_doubt", "missing", "no_complaint",
    "order_number", "either_number", "other_number", "tracking_number", "phone", "postcode", "mistyped",
    "year", "measure", "sum", "cents", "no_sum",
    "new_clause", "no_name", "variant", "no_variant", "variant_link", "list_link",
    "count_link", "no_count", "just_one", "only_came", "recount",
    "asked_anyway", "excepted", "kept", "asked", "told", "all_of_them", "only", "adds",
    "everything", "all_is_well", "whole_order", "explains", "bare_cancel", "a_part", "the_whole",
    "cancels_it", "only_if", "the_other", "sent_wrong", "money_back", "alters", "new_details",
    "salutation", "closing", "postscript", "small_print", "see_below", "off_topic",
]  # fmt: skip
"""What the engine looks for on its way to a reading. languages/en/phrases.yaml explains each."""

_ABOUT_VARIANTS = ("wanted", "unwanted", "same", "size_up", "size_down", "several_sizes")
GOODS, FOCUS = "_", "@"
_REACH = 80
_LIST = re.compile(r"(?<!\?P)<([a-z_]+)>")


class Cue:
    """Phrases, any of which will do. Every gap is bounded, so matching takes time only in step with the text."""

    def __init__(self, phrases: str, pack: "Pack") -> None:
        self._phrases, self._pack = _lines(phrases), pack

    @cached_property
    def _rules(self) -> list[tuple[re.Pattern[str], list[tuple[re.Pattern[str], bool]]]]:
        """Each pattern, with those that must or must not be elsewhere in the text."""
        compiled = self._pack.compiled
        plain = [phrase for phrase in self._phrases if " & " not in phrase]
        joined = [phrase.split(" & ") for phrase in self._phrases if " & " in phrase]
        return [
            *([(compiled(*plain), [])] if plain else []),
            *((compiled(first), [(compiled(p.lstrip("!")), p[0] != "!") for p in rest]) for first, *rest in joined),
        ]

    def matches(self, text: str) -> Iterator[re.Match[str]]:
        for pattern, conditions in self._rules:
            if pattern.search(text) and _hold(conditions, text):
                yield from pattern.finditer(text)

    def __call__(self, text: str) -> bool:
        # A reading asks over a hundred cues, and a generator would cost as much as the search.
        for pattern, conditions in self._rules:  # noqa: SIM110
            if pattern.search(text) and _hold(conditions, text):
                return True
        return False

    def is_all(self, text: str) -> bool:
        return any(pattern.fullmatch(text) for pattern, _ in self._rules)

    def covers(self, text: str, place: int) -> bool:
        start = max(0, place - _REACH)
        return any(m.start() <= place - start < m.end() for m in self.matches(text[start : place + _REACH]))

    def reach(self, text: str, place: int) -> int:
        """Where a run of its phrases that starts here ends."""
        while True:
            ahead = place + text.startswith(" ", place)
            end = max((match.end() for pattern, _ in self._rules if (match := pattern.match(text, ahead))), default=0)
            if end <= ahead:
                return place
            place = end

    def near(self, text: str, start: int, end: int) -> bool:
        """With @ standing for this stretch of the text."""
        return self(f"{text[max(0, start - _REACH) : start]}{FOCUS}{text[end : end + _REACH]}")


class Pack:
    """`pack["kept"]` is a sign's cue. Patterns are compiled when they are first needed."""

    def __init__(self, language: Language) -> None:
        folder = FOLDER / language
        # Every value stays text, or YAML would read the word "no" as false.
        loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        self.data: dict[str, Any] = yaml.load((folder / "phrases.yaml").read_bytes(), loader)
        has_its_own = (folder / "spelling.py").exists()
        kind = import_module(f"{__package__}.{language}.spelling").OwnSpelling if has_its_own else Spelling
        self.language = language
        self.spelling: Spelling = kind(language, self.data["spelling"])
        self._signs: dict[Sign, Cue] = self._cues("signs", get_args(Sign))
        self.wishes: dict[Wish, Cue] = self._cues("wishes", get_args(Wish))
        self.reasons: dict[Reason, Cue] = self._cues("reasons", get_args(Reason))
        self.remarks: dict[Remark, Cue] = self._cues("remarks", get_args(Remark))
        self.echoes: dict[Echo, Cue] = self._cues("echoes", get_args(Echo))
        self.changes: dict[Changed, Cue] = self._cues("changes", get_args(Changed))
        self.gifts: dict[Gift, Cue] = self._cues("gifts", get_args(Gift))
        self.fits: dict[Fit, Cue] = self._cues("fits", get_args(Fit))
        self.offers: dict[str, Cue] = self._cues("offers", ("refund", "replacement", "exchange", "repair"))
        self.states: dict[str, Cue] = self._cues("states", ("sealed", "opened", "unused", "used"))
        self.variants: dict[str, Cue] = self._cues("variants", _ABOUT_VARIANTS)
        self.places = {int(place): Cue(phrases, self) for place, phrases in self.data["places"].items()}
        self.intents: list[tuple[Intent, float, Cue]] = [
            (intent, float(name.split()[0]), Cue(phrases, self))
            for intent in get_args(Intent)
            for name, phrases in self.data["intents"].get(intent, {}).items()
        ]

    def __getitem__(self, sign: Sign) -> Cue:
        return self._signs[sign]

    def _cues(self, section: str, names: tuple[str, ...]) -> dict[Any, Cue]:
        given: Mapping[str, str] = self.data[section]
        if odd := sorted(given.keys() ^ set(names)):
            raise ValueError(f"{self.language}/phrases.yaml: missing or unknown under '{section}': {', '.join(odd)}")
        return {name: Cue(phrases, self) for name, phrases in given.items()}

    def compiled(self, *phrases: str) -> re.Pattern[str]:
        """It matches whole words."""
        letter = r"\w" if self.spelling.is_spaced else "[a-z]"
        start = f"(?<!{letter})" if self.spelling.is_spaced else f"(?:(?<!{letter})|(?!{letter}))"
        return re.compile(f"{start}(?:{'|'.join(map(self._expanded, phrases))})(?:(?!{letter})|(?<!{letter}))")

    def _expanded(self, phrase: str) -> str:
        while _LIST.search(phrase):
            phrase = _LIST.sub(lambda name: f"(?:{'|'.join(_lines(self.data['words'][name[1]]))})", phrase)
        # What is said past a comma or another product is not said of the thing in focus.
        word, sign = (r"[^\W_]+", r"[^\W_]") if FOCUS in phrase else (r"[\w,]+", "[^.?!]")
        phrase = phrase.replace(" … ", f" (?:{word} ){{0,6}}?").replace("…", f"{sign}{{0,8}}?")
        return self.spelling.folded(phrase.replace("~", r"\w*"))

    @cached_property
    def _synonyms(self) -> list[tuple[re.Pattern[str], str]]:
        folded = self.spelling.folded
        return [(self.compiled(phrase), folded(meaning)) for phrase, meaning in self.data["synonyms"].items()]

    def reworded(self, text: str) -> str:
        """With one word for each thing that can be said in many."""
        for pattern, meaning in self._synonyms:
            text = pattern.sub(meaning, text)
        return " ".join(text.split())

    def tidy(self, text: str) -> str:
        return self.spelling.joined(self.spelling.words(text))


def _hold(conditions: list[tuple[re.Pattern[str], bool]], text: str) -> bool:
    return all(bool(other.search(text)) == wanted for other, wanted in conditions)


def _lines(phrases: str) -> list[str]:
    return [line for line in phrases.splitlines() if line and not line.startswith("# ")]


@cache
def pack(language: Language) -> Pack:
    return Pack(language)
