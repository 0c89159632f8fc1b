"""Which of a product's variants a message asks for: "the L", "one size up", "in blue"."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby

from bot.dialogue.languages import LANGUAGES
from bot.dialogue.languages.pack import FOCUS, Pack, pack
from bot.dialogue.languages.spelling import plain
from bot.dialogue.reading import Context
from bot.dialogue.understanding.reader import languages_of
from policies.order import Product
from policies.request import Fit

Option = tuple[str, ...]
"""The words of one of a variant's properties, such as its size. Sizes and colours have their English names."""

SIZES = ("xxs", "xs", "s", "m", "l", "xl", "xxl", "xxxl", "xxxxl")
_BETWEEN_OPTIONS = re.compile(r" / |, | - | · |[|，、]|(?<!\d)/|/(?!\d)")
# The L of order L678, or of l.smith@example.com, is no size.
_DETAILS = re.compile(r"[\w.+-]{1,64}@[\w.-]+|(?<![a-z])[a-z]{1,2}-?\d{3,}", re.ASCII | re.IGNORECASE)
_NUMBER = re.compile(r"\d+(\.\d+)?")
_LONGEST_NAME = 4
_WORDS_AROUND = 10


def variants_in(
    message: str, context: Context, own: Product, family: Sequence[Product], *, is_an_answer: bool
) -> list[Product] | None:
    """None if it asks for none. Several are a doubt, and an empty list is a size or colour that the product lacks.

    Unless it is the answer to "which one?", a size or a colour counts only beside words that ask for it.
    """
    text = _DETAILS.sub(" ", plain(message))
    said_in = pack(languages_of(text, context)[1][0])
    options = {each.sku: _options(said_in, each.variant or "") for each in [own, *family]}
    own_options = options[own.sku]
    words = said_in.spelling.words(text, {word for each in options.values() for option in each for word in option})
    runs = list(_runs(said_in, words, _telling(said_in, own, options.values(), is_an_answer), is_an_answer))
    if whole := [each for each in family if [sum(options[each.sku], ())] == runs and each != own]:
        return whole
    named = {word for run in runs for word in run}
    axes = [{each[n] for each in options.values() if n < len(each)} for n in range(len(own_options))]
    wanted = [_best(axis, named, option) for axis, option in zip(axes, own_options, strict=True)]
    if named - {word for axis in axes for option in axis for word in option}:
        return []
    if any(sum(any(word in option for option in axis) for axis in axes) > 1 for word in named):
        # A 34 may be the waist or the leg.
        return [each for each in family if named <= set(sum(options[each.sku], ()))]
    said = said_in.reworded(said_in.spelling.joined(words))
    sized = next((n for n, option in enumerate(own_options) if _rank(option) is not None), None)
    if sized is not None and wanted[sized] <= {own_options[sized]}:
        steps = _steps(said_in, said, axes[sized], own_options[sized])
        if steps == set():
            return []
        wanted[sized] = steps or wanted[sized]
    if all(each <= {option} for each, option in zip(wanted, own_options, strict=True)):
        # Outside an answer, their own size is more likely what they have than what they want.
        return [own] if is_an_answer and (named or said_in.variants["same"](said)) else None
    fitting = [
        e for e in family if all(not w or w.intersection(options[e.sku][n : n + 1]) for n, w in enumerate(wanted))
    ]
    # What they don't name stays as it is, where there is such a variant.
    kept = [(n, option) for n, option in enumerate(own_options) if not wanted[n]]
    return [each for each in fitting if all(options[each.sku][n : n + 1] == (o,) for n, o in kept)] or fitting


def nearest_first(own: Product, family: Sequence[Product]) -> list[Product]:
    """Other sizes of the same colour, from small to large, and then the rest."""
    english = pack("en")
    own_options = set(_options(english, own.variant or ""))

    def place(variant: Product) -> tuple[object, ...]:
        options = _options(english, variant.variant or "")
        others = [option for option in options if _rank(option) is None and option not in own_options]
        return others, [rank for option in options if (rank := _rank(option)) is not None]

    return sorted(family, key=place)


def has_a_size(variant: str | None) -> bool:
    return bool(_sizes(variant))


def fit_shown_by(own: str | None, new: str | None) -> Fit | None:
    """What an exchange of one variant for another says of the first. A wider waist with a shorter leg says nothing."""
    old_sizes, new_sizes = _sizes(own), _sizes(new)
    if [is_a_number for is_a_number, _ in old_sizes] != [is_a_number for is_a_number, _ in new_sizes]:
        return None
    grows = {after > before for before, after in zip(old_sizes, new_sizes, strict=True) if after != before}
    return None if len(grows) != 1 else "too_small" if grows.pop() else "too_big"


def _sizes(variant: str | None) -> list[tuple[bool, float]]:
    return [rank for option in _options(pack("en"), variant or "") if (rank := _rank(option))]


@cache
def _names(said_in: Pack) -> dict[Option, str]:
    """In every language, since the catalogue's may not be the customer's."""
    return {
        _split(said_in, name): english
        for language in LANGUAGES
        for english, names in pack(language).data["variant_names"].items()
        for name in (english, *names.split())
    }


def _split(said_in: Pack, text: str) -> Option:
    return tuple(said_in.spelling.folded(word) for word in said_in.spelling.split(text) if word[0].isalnum())


def _in_english(said_in: Pack, words: Sequence[str]) -> Iterator[tuple[str, int, int]]:
    """Each word, or run of words that is one name, with its start and end."""
    names, start = _names(said_in), 0
    while start < len(words):
        ends = range(min(start + _LONGEST_NAME, len(words)), start, -1)
        end = next((end for end in ends if tuple(words[start:end]) in names), start + 1)
        yield names.get(tuple(words[start:end]), words[start]), start, end
        start = end


@lru_cache(maxsize=16_384)
def _options(said_in: Pack, variant: str) -> tuple[Option, ...]:
    parts = (_split(said_in, part) for part in _BETWEEN_OPTIONS.split(variant))
    return tuple(tuple(word for word, _, _ in _in_english(said_in, part)) for part in parts if part)


def _telling(said_in: Pack, own: Product, family: Iterable[tuple[Option, ...]], is_an_answer: bool) -> set[str]:
    """The words of its variants, and the sizes and colours that it might have had."""
    words = {word for options in family for option in options for word in option}
    known = set(_names(said_in).values())
    kinds = [kind for kind in (set(SIZES), known - set(SIZES)) if kind & words]
    if is_an_answer and any(word.isdigit() for word in words):
        kinds.append({str(number) for number in range(10, 100)})
    in_its_name = {word for option in _options(said_in, own.name or "") for word in option}
    return (words - (said_in.spelling.common - known)) | (set[str]().union(*kinds) - in_its_name)


def _runs(said_in: Pack, words: list[str], telling: set[str], is_an_answer: bool) -> Iterator[Option]:
    """Each stretch of such words that is asked for."""
    cues, joined = said_in.variants, said_in.spelling.joined
    for tells, group in groupby(_in_english(said_in, words), lambda found: found[0] in telling):
        run = list(group)
        start, end = run[0][1], run[-1][2]
        around = joined([*words[max(0, start - _WORDS_AROUND) : start], FOCUS, *words[end : end + _WORDS_AROUND]])
        if tells and not cues["unwanted"](around) and (is_an_answer or cues["wanted"](around)):
            yield tuple(word for word, _, _ in run)


def _best(axis: set[Option], named: set[str], own: Option) -> set[Option]:
    """ "Blue" is Blue before it is Light blue. Beside another, their own is the one that goes back."""
    scores = {option: (len(named.intersection(option)), named.issuperset(option)) for option in axis}
    best = {option for option, score in scores.items() if score[0] and score == max(scores.values())}
    return best - {own} or best


def _rank(option: Option) -> tuple[bool, float] | None:
    """Numbers first, since the L of "1.5 L" is no size."""
    if number := next((word for word in option if _NUMBER.fullmatch(word)), None):
        return True, float(number)
    return next(((False, SIZES.index(word)) for word in option if word in SIZES), None)


def _steps(said_in: Pack, said: str, sizes: set[Option], own: Option) -> set[Option] | None:
    """The next size up or down. For more than one step, all that lie that way."""
    cues, here = said_in.variants, _rank(own)
    up, down = (
        any(not cues["unwanted"].near(said, *match.span()) for match in cue.matches(said))
        for cue in (cues["size_up"], cues["size_down"])
    )
    if up == down or here is None:
        return None
    ranks = {size: rank for size in sizes if (rank := _rank(size)) and (rank > here if up else rank < here)}
    nearest = (min if up else max)(ranks.values(), default=None)
    return {size for size, rank in ranks.items() if rank == nearest or cues["several_sizes"](said)}
