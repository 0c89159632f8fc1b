"""The language of a customer's page, and the page's own labels in it."""

import re
from typing import Any

from bot.dialogue.conversation import Dialogue
from bot.dialogue.languages import Language

_WEIGHED = re.compile(r"([a-z]+)(?:[-_]\w+)*(?:;q=([01](?:\.\d*)?))?")


def browser_language(dialogue: Dialogue, accept_language: str | None) -> Language:
    """The offered one that an Accept-Language header weighs highest. A part that can't be read is passed over."""
    parts = map(_WEIGHED.fullmatch, "".join((accept_language or "").lower().split()).split(","))
    weighed = sorted(((part[1], float(part[2] or 1)) for part in parts if part), key=lambda pair: -pair[1])
    return dialogue.offered(*(code for code, weight in weighed if weight))


def page_labels(dialogue: Dialogue, language: Language) -> dict[str, Any]:
    return {"language": language, "labels": dialogue.voices[language].labels}
