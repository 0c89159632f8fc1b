"""What a window shows, and its form on Chainlit's socket."""

import re
from dataclasses import dataclass
from typing import Any

from bot.dialogue.links import ADDRESS

_MARKUP = re.compile(r"([\\`*_\[\]<>~|&]|^[#+=-]|:(?=\w))", re.MULTILINE)
_NUMBERED = re.compile(r"^(\d{1,9})([.)])(?!\S)", re.MULTILINE)
_ADDRESSES = re.compile(f"((?:{ADDRESS.pattern})+)", ADDRESS.flags)


@dataclass(frozen=True)
class Bubble:
    """Its id is stable, so drawing it again replaces it."""

    id: str
    text: str = ""
    from_customer: bool = False
    element: str | None = None
    props: dict[str, Any] | None = None
    links: frozenset[str] = frozenset()
    """The addresses in its text that may be followed."""

    def as_step(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "name": "Refund desk",
            "type": "user_message" if self.from_customer else "assistant_message",
            "output": self.text if self.from_customer else _as_markdown(self.text, self.links),
        }

    def as_element(self) -> dict[str, Any]:
        place = {"id": f"{self.id}:element", "forId": self.id, "type": "custom", "display": "inline"}
        return place | {"name": self.element, "props": self.props}


def _as_markdown(text: str, links: frozenset[str]) -> str:
    """Messages are rendered as Markdown, and a product's name must not become a link or an image."""
    # Markdown ends a line at a lone carriage return too, and sees a heading or code behind spaces.
    pieces = _ADDRESSES.split("\n".join(line.strip() for line in text.splitlines()))
    escaped = "".join(_address(p, links) if n % 2 else _MARKUP.sub(r"\\\1", p) for n, p in enumerate(pieces))
    return _NUMBERED.sub(r"\1\\\2", escaped)


def _address(address: str, links: frozenset[str]) -> str:
    if address not in links:
        # Escaping is not enough: the page looks for bare addresses after it has removed the escapes, except in code.
        return f"`{address}`"
    return f"<https://{address}>" if address.lower().startswith("www.") else f"<{address}>"
