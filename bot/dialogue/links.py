"""Web and e-mail addresses in a text. Only those that the shop or its staff wrote may be shown as links."""

import re

# All that Markdown would make a link of, ending before a sentence's own punctuation.
ADDRESS = re.compile(
    r"(?:https?://|www\.(?=\S))(?:(?:[\w.~:/?#@!$&'*+,;=%-]|\([\w.%-]*\))*(?:[\w/#=&%-]|\([\w.%-]*\)))?"
    r"|[\w.+-]{1,64}@[\w-]*(?:\.[\w-]+)+",
    re.ASCII | re.IGNORECASE,
)
_HOST = re.compile(r"(?<![\w-])[\w-]{1,63}(?:\.[\w-]{1,63}){0,8}\.[a-z]{2,24}\b(?:/\S*)?")


def links_in(*texts: str | None) -> frozenset[str]:
    return frozenset(link for text in texts for link in ADDRESS.findall(text or ""))


def without_addresses(text: str) -> str:
    """For a stranger's words in the shop's mail, where a mail program makes a link even of a bare host name."""
    return _HOST.sub("…", ADDRESS.sub("…", text))
