"""What a letter says, without its greeting, closing and signature. A line that may say more is always kept."""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import pairwise

from mailparser_reply.parser import EmailMessage

from bot.dialogue.languages import LANGUAGES
from bot.dialogue.languages.pack import Cue, Pack, Sign, pack
from bot.dialogue.languages.spelling import is_unspaced, plain
from bot.dialogue.understanding.answers import says_only
from bot.dialogue.understanding.reader import read

MAX_LINES = 80
_SHORT = 80
_MOST_GREETINGS = 3
# Mail programs break lines at 72 to 78 characters, and a line break would read as a pause.
_WRAPS_PAST, _WRAPS_WITHIN = 70, 80
_CLAUSE = re.compile(r"[^,:!\n。]{1,60}(?:[,:!\n。]+\s*|$)")
_LAST_CLAUSE = re.compile(r"[,.!-][^,.!\n-]{2,60}$")
_WORD = re.compile(r"[^\W\d_]+")
_NUMBER = re.compile(r"(?:^|(?<=\s))(?i:zu |re |[qa#(])?([1-9])(?:[):、]|[./](?!\d)| -)\s*")
_SENTENCE = re.compile(r"[^.!;\n。]+")
_LONGEST_CHINESE_NAME = 4


def essence(text: str, names: Collection[str]) -> str:
    """`names` are the sender's, from the From line."""
    own_name = {word.casefold() for name in names for word in _WORD.findall(name)}
    lines = _lines_after_the_greeting(text)
    start = _signature_start(lines[:MAX_LINES], own_name) or len(lines)
    said = "\n".join([*lines[:start], *_afterthoughts(lines[start:], own_name)])
    last = _LAST_CLAUSE.search(said)
    return said[: last.start()].strip() if last and last.start() and _is_their_name(last[0], own_name) else said


def sentences_left_out(text: str, said: str) -> set[str]:
    """Of a letter whose essence is `said`. Each may be a motto, or a condition in words that no phrase knows."""
    lines = _lines_after_the_greeting(text)[:MAX_LINES]
    unread = (line for line in lines if _is_a_sentence(line) and line[:20] not in said)
    return {line for line in unread if not (_is_small_print(line) or is_only_courtesy(line))}


def is_only_courtesy(said: str) -> bool:
    """It needs no answer, and nobody to read it."""
    return any(
        says_only(each, text, [each.remarks["thanks"], each["closing"], each["okay"], each["polite"]], each["yes"])
        or says_only(each, text, [each.remarks["thanks"]], each["closing"], each["okay"], each["yes"])
        for each, text in _as_typed(said[:500])
    )


def is_about_something_else(said: str) -> bool:
    return _in_any_language("off_topic", said[:2000], Cue.__call__)


def points_below(said: str) -> bool:
    """To answers that it doesn't go on to give."""
    return "\n" not in said and _in_any_language("see_below", said[:500], Cue.__call__)


def answers_in(text: str, count: int) -> dict[int, str]:
    """By the number of the question, with 0 for what comes first. Empty unless they have numbered them."""
    before, *pieces = _NUMBER.split(text)
    numbers = [int(number) for number in pieces[::2]]
    starts_a_line = not before or before.endswith("\n")
    if not (numbers and starts_a_line and numbers == sorted(set(numbers)) and numbers[-1] <= count):
        return {}
    return {n: part.strip() for n, part in zip([0, *numbers], [before, *pieces[1::2]], strict=True) if part.strip()}


def sentences_in(text: str) -> list[str]:
    return _SENTENCE.findall(text)


def _lines_after_the_greeting(text: str) -> list[str]:
    return plain(_without_greeting(plain(_unwrapped(text)))).splitlines()


def _unwrapped(text: str) -> str:
    lines = [line.strip() for line in text.splitlines()]
    joined = ""
    for line, following in pairwise([*lines, ""]):
        is_full = len(line) <= _WRAPS_WITHIN and len(f"{line} {following.partition(' ')[0]}") > _WRAPS_PAST
        joined += line + (" " if following and is_full and not line.endswith((".", "!", "?")) else "\n")
    return joined


def _as_typed(text: str) -> Iterator[tuple[Pack, str]]:
    """With no typo mended, since a name may be one slip away from a word of ours."""
    for each in map(pack, LANGUAGES):
        yield each, each.spelling.joined(each.spelling.split(each.spelling.folded(text.lower()))).strip(" ,.!")


def _in_any_language(sign: Sign, text: str, how: Callable[[Cue, str], object]) -> bool:
    return any(how(each[sign], said) for each, said in _as_typed(text))


def _opens(cue: Cue, text: str) -> bool:
    return any(match.start() == 0 for match in cue.matches(text))


def _is_prose(text: str) -> bool:
    """Unlike a name, a title or an address."""
    words = _WORD.findall(text)
    if any(map(is_unspaced, words)):
        return max(map(len, words)) > _LONGEST_CHINESE_NAME or read(text).means_something
    return any(pack(language).spelling.own_words([w for w in words[1:] if w.islower()]) for language in LANGUAGES) or (
        bool(words) and (words[0].islower() or read(text).means_something)
    )


def _is_a_sentence(line: str) -> bool:
    """Unlike a job's title or an address on the web."""
    words = [word for word in (each.strip(",.:;!?\"'") for each in line.split()) if word.isalpha()]
    if any(map(is_unspaced, _WORD.findall(line))):
        return max(map(len, _WORD.findall(line))) > _LONGEST_CHINESE_NAME
    return (small := sum(map(str.islower, words))) > 1 and 2 * small >= len(words)


def _without_greeting(text: str) -> str:
    for _ in range(_MOST_GREETINGS):
        clause = _CLAUSE.match(text)
        if not (clause and clause.end() < len(text) and _in_any_language("salutation", clause[0], Cue.is_all)):
            break
        reading = read(clause[0])
        if reading.order_ids or reading.reason or reading.answer or reading.sure_intent in ("refund", "cancel"):
            break
        text = text[clause.end() :]
    return text


def _is_their_name(text: str, own_name: set[str]) -> bool:
    words = [word.casefold() for word in _WORD.findall(text)]
    is_only_that = all(word in own_name or len(word) == 1 for word in words) and not re.search(r"\d", text)
    return is_only_that and any(len(word) > 1 and word in own_name for word in words)


def _is_a_closing(line: str, own_name: set[str]) -> bool:
    """Unlike "Thanks, but only the blue one"."""
    rest = line
    while (clause := _CLAUSE.match(rest)) and _in_any_language("closing", clause[0], Cue.is_all):
        rest = rest[clause.end() :]
    # As in "LG Ava".
    first, _, others = line.partition(" ")
    if _is_their_name(others, own_name) and _in_any_language("closing", first, Cue.is_all):
        return True
    return rest != line and (_is_their_name(rest, own_name) or not _is_prose(rest))


def _signature_start(lines: list[str], own_name: set[str]) -> int | None:
    # The library's patterns take very long over a long line.
    short = "\n".join(line[:_SHORT] for line in lines)
    found = EmailMessage(short, list(LANGUAGES), keep_hyphen_lists=True).read().replies
    by_library = next(iter(found[0].signatures.splitlines()), None) if found else None
    for place, line in enumerate(lines[1:], 1):
        if lines[place - 1].endswith(":"):
            continue
        # The library takes any line that begins as a closing does for one.
        is_marked = line == by_library and not _in_any_language("closing", line, _opens)
        if is_marked or _is_a_closing(line, own_name) or _is_their_name(line, own_name) or _is_small_print(line):
            return place
    return None


def _is_small_print(line: str) -> bool:
    return _in_any_language("small_print", line[:500], Cue.__call__)


def _afterthoughts(signature: list[str], own_name: set[str]) -> list[str]:
    """Sentences between the closing and the name, a postscript, and any line that asks or gives something."""
    kept, is_signed = [], not (signature and _in_any_language("closing", signature[0], _opens))
    for line in signature[1:MAX_LINES]:
        if _is_small_print(line) or _in_any_language("closing", line, Cue.is_all):
            is_signed = is_signed or _is_small_print(line)
            continue
        reading = read(line[:500])
        is_signed = is_signed or not _is_prose(line[:500])
        has_a_number = reading.names_an_order or any(number.sureness == "called" for number in reading.tracking)
        # A job's title may read as a call for a person, and a disclaimer as anything.
        is_a_sentence = len(line) <= 2 * _SHORT and (is_unspaced(line) or _is_a_sentence(line))
        asks = reading.means_something if is_a_sentence else len(line) <= _SHORT and (reading.wish or reading.answer)
        says_more = has_a_number or (asks and not _is_their_name(line, own_name))
        if says_more or not is_signed or _in_any_language("postscript", line[:_SHORT], _opens):
            kept.append(line)
    return kept
