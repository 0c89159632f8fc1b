"""Makes a question fit to send to a model, without losing which order or customer it is about."""

import re

from workflow.case import cases
from workflow.redaction import plain, redact
from workflow.store import orders
from workflow.store.database import Tx

_WORD = re.compile(r"#?\w(?:[\w.@+%-]*\w)?", re.ASCII)
_DAYS = re.compile(r"20\d\d-\d\d(?:-\d\d)?\.\.20\d\d-\d\d(?:-\d\d)?")


def for_the_model(tx: Tx, question: str) -> str:
    question, pieces, done = plain(question), [], 0
    for word in _WORD.finditer(question):
        # Only words that would be lost anyway, or an order 1001 would split a phone number and save its halves.
        if redact(word[0]) != word[0] and (kept := _stand_in(tx, word[0])):
            pieces += [redact(question[done : word.start()]), kept]
            done = word.end()
    return " ".join(filter(None, [*pieces, redact(question[done:])]))


def _stand_in(tx: Tx, word: str) -> str | None:
    if "@" in word:
        return next((f"(the customer of order {one})" for one in orders.latest_of_address(tx, word, 1)), None)
    return word if _DAYS.fullmatch(word) or orders.named(tx, word) or cases.find(tx, word.upper()) else None
