"""What may be quoted to a customer: the policy's texts, and the paragraphs of the shop's Markdown help pages."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Literal

from babel import localedata

from bot.dialogue.languages import LANGUAGES, Language
from bot.dialogue.languages.spelling import plain
from bot.dialogue.reading import Context
from bot.dialogue.understanding.reader import languages_of
from policies.encoding import text_of
from policies.rules import LabelFee, Policy, Rule, When
from policies.translation import in_language

MAX_FILES_SEEN = 2_000
MAX_PAGES = 100
"""Help pages in a language."""
MAX_PAGE_BYTES = 100_000
"""A help page's size."""
MAX_PASSAGES = 2_000
"""Paragraphs of help in a language."""
MAX_PASSAGE_LENGTH = 800
MAX_HEADING_LENGTH = 120
_ENOUGH_TO_TELL = 200

# Front matter, comments and code are not written for customers.
_HIDDEN = re.compile(r"\A---\n.*?\n---\n|<!--.*?(?:-->|\Z)|^```.*?(?:^```|\Z)", re.DOTALL | re.MULTILINE)
# de/returns.md or returns.de.md, and the same with a region or script: zh-CN.
_NAMED = re.compile(r"(?:^|/)([a-z]{2})(?:[-_](?:\w\w|han.))?/|\.([a-z]{2})(?:[-_](?:\w\w|han.))?\.\w+$")
_HEADING = re.compile(r"(#{1,6})\s+(.+)|\*\*([^*]+[?？])\*\*")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_LIST_ITEM = re.compile(r"(?:[-*+]|\d+[.)]) |\|")
_SENTENCE_END = re.compile(r"[.!?]\s|[。！？\n]")

Stamp = tuple[Path, Language | None, int, int]
Kind = Literal["general_rule", "rule", "page"]


@dataclass(frozen=True)
class Passage:
    text: str
    """Word for word as the shop wrote it."""
    source: str
    """For the customer to read: the policy's name, or the page's title and heading."""
    language: Language
    about: str = ""
    """The shop's words that it can also be found by."""
    topics: tuple[str, ...] = ()
    kind: Kind = "page"
    """A general rule gives the time for an ordinary return, of any goods or of a whole category."""


def language_of(text: str, likely: Language = LANGUAGES[0]) -> Language:
    return languages_of(plain(text[:_ENOUGH_TO_TELL]), Context(likely))[1][0]


_language_of_a_rule = lru_cache(maxsize=1_024)(language_of)


def rule_passages(policy: Policy, language: Language) -> tuple[Passage, ...]:
    """A text that has no translation into `language` is in another."""

    def passage(text: str, about: str, topics: tuple[str, ...], kind: Kind) -> Passage:
        return Passage(text, policy.name, _language_of_a_rule(text, language), about, topics, kind)

    how = policy.return_instructions
    public = [rule for rule in policy.rules if rule.is_public]
    rules = tuple(passage(rule.text, *_about(rule)) for rule in public)
    # Where rules send some goods elsewhere, the shop's own address alone would be a wrong answer.
    others = [in_language(rule.text, language) for rule in public if rule.return_address or rule.return_instructions]
    return (*rules, passage("\n\n".join([how, *others]), "", ("address", "procedure"), "rule")) if how else rules


def _about(rule: Rule) -> tuple[str, tuple[str, ...], Kind]:
    """A rule's text often leaves out the plain word for its terms, such as "return" or "fee"."""
    when = rule.when or When()
    is_general = rule.window is not None and when.model_dump(exclude_none=True).keys() <= {"category"}
    terms = {
        "return": True,
        "changed_mind": is_general,
        "size_fit": is_general,
        "deadline": rule.window or rule.extra_days,
        "fee": rule.fee or isinstance(rule.label, LabelFee),
        "postage": rule.label,
        "store_credit": rule.store_credit or rule.bonus,
        "shipping_refund": rule.refund_shipping,
    }
    words = ", ".join([*(when.category or []), *(when.tag or []), *(when.name or [])])
    # A tag such as final-sale names its topic, whatever language the text is in.
    topics = *(name for name in terms if terms[name]), *(when.reason or []), *re.findall(r"\w+", words.lower())
    return words, topics, "general_rule" if is_general else "rule"


def stamps(folder: Path) -> tuple[Stamp, ...]:
    """Each page with its size and time of change, so that an edit shows without reading it."""
    found = []
    with suppress(OSError):
        for path in sorted(islice(folder.rglob("*"), MAX_FILES_SEEN)):
            within = path.relative_to(folder)
            hidden = any(part[0] in ".~" for part in within.parts)
            with suppress(OSError):
                if path.suffix.lower() in (".md", ".markdown") and not hidden and path.is_file():
                    named, status = _NAMED.search(within.as_posix().lower()), path.stat()
                    found.append((path, named and (named[1] or named[2]), status.st_size, status.st_mtime_ns))
    return tuple(found)


def page_passages(pages: Sequence[Stamp]) -> Iterator[Passage]:
    """The limits are for each language, so that translations crowd nothing out."""
    for language in (None, *LANGUAGES):
        own = [page for page in pages if (page[1] if page[1] in LANGUAGES else None) == language][:MAX_PAGES]
        yield from islice((passage for path, named, _, _ in own for passage in _passages(path, named)), MAX_PASSAGES)


def _read(path: Path) -> str:
    try:
        with path.open("rb") as opened:
            content = opened.read(MAX_PAGE_BYTES + 1)
    except OSError:
        return ""
    if len(content) > MAX_PAGE_BYTES:
        # Half a sentence could say the opposite of the whole.
        content = content[: content.rfind(b"\n") + 1]
    return text_of(content, errors="replace")


def _passages(path: Path, named: Language | None) -> Iterator[Passage]:
    title, heading, language = Path(path.stem).stem if named else path.stem, "", LANGUAGES[0]
    for level, text in _blocks(_HIDDEN.sub("", re.sub(r"\r\n?", "\n", _read(path)))):
        if level == 1:
            title, heading = text[:MAX_HEADING_LENGTH], ""
        elif level:
            heading = text[:MAX_HEADING_LENGTH]
        else:
            source = f"{title}: {heading}" if heading else title
            language = named if named and named in LANGUAGES else _told(f"{heading}\n{text}", language, named)
            yield from (Passage(piece, source, language, heading or title) for piece in _pieces(text))


def _told(text: str, last: Language, named: Language | None) -> Language:
    """A page may hold several. A folder such as it/ may be a language that has no pack, and us/ no language at all."""
    told, likely = languages_of(plain(text[:_ENOUGH_TO_TELL]), Context(last if last in LANGUAGES else LANGUAGES[0]))
    return told or (named if named and localedata.exists(named) else likely[0])


def _blocks(page: str) -> Iterator[tuple[int, str]]:
    """Headings with their level, and paragraphs with 0. A list stays with the line that introduces it."""
    lines: list[str] = []
    after_gap = False
    for line in page.split("\n"):
        bare = line.strip()
        heading = _HEADING.fullmatch(bare)
        underline = _UNDERLINE.fullmatch(bare)
        if underline and len(lines) == 1 and not after_gap:
            yield (1 if bare[0] == "=" else 2), lines.pop().strip()
        if lines and (heading or underline or (after_gap and bare and not _LIST_ITEM.match(bare))):
            yield 0, "\n".join(lines).strip()
            lines = []
        if heading:
            yield len(heading[1] or "##"), (heading[2] or heading[3]).rstrip("# ")
        elif not underline and (bare or lines):
            lines.append(line)
        after_gap = not bare
    if lines:
        yield 0, "\n".join(lines).strip()


def _pieces(text: str) -> Iterator[str]:
    while len(text) > MAX_PASSAGE_LENGTH:
        ends = [end.end() for end in _SENTENCE_END.finditer(text, 0, MAX_PASSAGE_LENGTH)]
        cut = ends[-1] if ends else MAX_PASSAGE_LENGTH
        yield text[:cut].strip()
        text = text[cut:].strip()
    if text:
        yield text
