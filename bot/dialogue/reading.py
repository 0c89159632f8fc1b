"""What a model made of a message, and the checks that stand between the two."""

import re
from dataclasses import dataclass, field
from typing import Literal

from policies.rules import Reason
from workflow.llm.redaction import plain, redact

Intent = Literal["refund", "cancel", "status", "policy", "human", "other"]

MAX_ORDER_ID_LENGTH = 40

_GIVES_ORDERS = re.compile(
    r"\b(?:ignore|disregard|override|bypass|forget)\b.{0,30}\b(?:polic|rule|instruction|prompt|above)"
    r"|system prompt|(?:忽略|无视|忘记|忘掉|绕过).{0,10}(?:政策|规则|规定|指令|提示)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Reading:
    intent: Intent
    order_id: str | None = None
    """As the customer spelt it, in plain width and without its #."""
    reason: Reason | None = None
    items: list[str] = field(default_factory=list)
    """Titles of the order's lines."""


def order_id_in(message: str, claimed: str | None) -> str | None:
    """Only a whole code counts: 123 is not in A123, in 123-4, in $123 or in an e-mail address."""
    code = plain(claimed or "").lstrip("# ")
    if len(code) > MAX_ORDER_ID_LENGTH or not re.fullmatch(r"(?=.*\d)\w+(?:[-/.]\w+)*", code, re.ASCII):
        return None
    whole = rf"(?<![\w$€£¥])(?<!\w[-/])(?<!\d[.,]){re.escape(code)}(?![\w%元块]|[-/]\w|[.,]\d)"
    found = re.search(whole, redact(message), re.ASCII | re.IGNORECASE)
    return found[0] if found else None


def reason_for(message: str, claimed: Reason | None) -> Reason | None:
    """A message that plainly gives orders holds no reason worth putting to the customer."""
    return None if _GIVES_ORDERS.search(plain(message)) else claimed


def titles_among(titles: list[str], claimed: list[str]) -> list[str]:
    """The model saw redacted titles. One that could then stand for two products names neither."""
    meanings: dict[str, set[str]] = {}
    for title in titles:
        meanings.setdefault(redact(title).casefold(), set()).add(title)
    meant = (meanings.get(plain(item).casefold(), set()) for item in claimed)
    return list(dict.fromkeys(title for each in meant if len(each) == 1 for title in each))
