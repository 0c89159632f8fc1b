"""The message catalogues, with a shop's own wording laid over them."""

import difflib
import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from string import Formatter
from typing import Annotated, Any

from babel import Locale, UnknownLocaleError
from babel.dates import format_date
from pydantic import Field

from bot.dialogue.languages import FOLDER, LANGUAGES, Language
from bot.dialogue.links import links_in
from bot.errors import UserError
from policies.money import display
from policies.reader import BadYaml, Document, read_yaml

_BY_MAIL = "by_mail_"
_LABEL = "page_"
_FROM_ORDERS = {"title", "titles", "order_id", "carrier", "number", "url"}


@dataclass(frozen=True)
class Printable:
    """A return label or slip. An address that starts with a slash is on the desk's own."""

    url: str
    qr_url: str | None
    is_a_slip: bool

    def names(self, voice: "Voice") -> tuple[str, str]:
        """What its link is called, and that of its QR code."""
        return voice.say("open_slip" if self.is_a_slip else "open_label"), voice.say("show_qr_code")


@dataclass(frozen=True)
class Reply:
    text: str
    choices: list[str] = field(default_factory=list)
    pictures: dict[str, str] = field(default_factory=dict)
    """For a choice that is a product or an order, the address of its picture."""
    rating: Annotated[list[str], Field(exclude_if=lambda labels: not labels)] = field(default_factory=list)
    """Where the customer may say how it went: the text for good, and for not good. Neither answers a question."""
    printable: Annotated[Printable | None, Field(exclude=True)] = None


@dataclass(frozen=True)
class Voice:
    """One language's templates. Every amount, date and promise that a customer reads comes through here."""

    language: Language
    templates: Mapping[str, str]

    @functools.cached_property
    def links(self) -> frozenset[str]:
        return links_in(*self.templates.values())

    @functools.cached_property
    def labels(self) -> dict[str, str]:
        """The chat page's own."""
        return {key.removeprefix(_LABEL): self.say(key) for key in self.templates if key.startswith(_LABEL)}

    @functools.cached_property
    def by_mail(self) -> "Voice":
        """For where a reply by e-mail is read. A key with the prefix takes the place of the one without."""
        own = {key.removeprefix(_BY_MAIL): text for key, text in self.templates.items() if key.startswith(_BY_MAIL)}
        return Voice(self.language, {**self.templates, **own})

    def say(self, key: str, **values: object) -> str:
        # A line break in a product's name could pass for a line of ours.
        values |= {name: " ".join(str(values[name]).split()) for name in values.keys() & _FROM_ORDERS}
        return self.templates[key].format(reply_time=self.templates["reply_time"], **values)

    def join(self, sentences: list[str]) -> str:
        """Chinese puts no space after its full stop."""
        return " ".join(filter(None, sentences)).replace("。 ", "。")

    def money(self, minor: int, currency: str) -> str:
        return display(minor, currency, self.templates["locale"])

    def day(self, day: date) -> str:
        return format_date(day, "long", self.templates["locale"])


def paragraphs(*texts: str | None) -> str:
    return "\n\n".join(text.strip() for text in texts if text and text.strip())


@functools.cache
def shipped(language: Language) -> Voice:
    templates: Any = read_yaml((FOLDER / language / "wording.yaml").read_bytes()).data
    return Voice(language, templates)


def say(key: str, **values: object) -> str:
    """In English, for staff."""
    return shipped("en").say(key, **values)


def placeholders(template: str) -> set[str]:
    return {
        name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for _, name, spec, conversion in Formatter().parse(template)
        if name is not None
    }


def voices(folder: Path | None = None, languages: Sequence[Language] = LANGUAGES) -> dict[Language, Voice]:
    """A shop's own file for a language, such as `en.yaml` in `folder` replaces the templates that it names."""
    found = {}
    for language in languages:
        file = folder and folder / f"{language}.yaml"
        templates = shipped(language).templates
        found[language] = Voice(
            language, {**templates, **(_overrides(file, templates) if file and file.exists() else {})}
        )
    return found


def _overrides(file: Path, templates: Mapping[str, str]) -> dict[str, str]:
    try:
        document: Document = read_yaml(file.read_bytes())
    except BadYaml as error:
        raise UserError(f"{file}, line {error.line}: {error}") from None
    if not isinstance(document.data, dict):
        raise UserError(f"{file}, line 1: write one 'key: text' on each line")
    for key, text in document.data.items():
        if problem := problem_with(key, text, templates):
            raise UserError(f"{file}, line {document.line_of((key,))}: {problem}")
    return document.data


def problem_with(key: str, text: object, templates: Mapping[str, str]) -> str | None:
    if key not in templates:
        nearest = difflib.get_close_matches(key, templates, n=1)
        return f"unknown key '{key}'" + (f"; did you mean '{nearest[0]}'?" if nearest else "")
    if not isinstance(text, str):
        return f"'{key}' must be a text; one that starts with a brace needs quotes around it"
    try:
        if key == "locale":
            Locale.parse(text)
        allowed = placeholders(templates[key]) | {"reply_time"}
        if unknown := placeholders(text) - allowed:
            return f"'{key}' has no value {{{min(unknown)}}}; it has {', '.join(sorted(allowed))}"
    except (ValueError, UnknownLocaleError) as error:
        return f"'{key}': {error}"
    return None
