"""What staff can type. Most commands are also buttons above the queue."""

import re
import uuid
from collections.abc import Callable
from dataclasses import dataclass

from bot.app import Shop
from bot.chat.bubbles import Bubble, remark
from bot.chat.reports import report
from bot.chat.screen import LONGEST_SEARCH
from workflow.case import queue
from workflow.orders.files.contract import MB
from workflow.staff import Account
from workflow.store import orders
from workflow.store.database import Tx

IMPORT_PATH = "/staff/orders/import"
MAX_IMPORT_BYTES = 100 * MB
"""Files that are uploaded together in the browser."""
MAX_FILES = 10
"""Files in one upload."""
ADMINS_ONLY = "Only an admin can upload orders."
NO_ASSISTANT = (
    "No model is set, so there is no assistant to ask. Search by order number, e-mail or case id, or type /report."
)
# Chinese has no spaces, so one word is not enough to tell a search from a question.
_IDENTIFIER = re.compile(r"[!-~]*|[^\s\u3400-\u9fff]+@[!-~]+|[\W\d]+")

_KEYS = """Type an order number, e-mail, case id or tracking number to search. \
Anything longer is a question for the assistant.

Keys: Esc goes to the queue. ↑ and ↓ move through it, Enter goes into the card, and Tab reaches its buttons. \
→ moves to a row's Approve button, which Enter presses. J and K open the next and the previous case, and / searches."""


@dataclass(frozen=True)
class Cue:
    """An answer that the desk itself shows, in place of a message below it."""

    cue: str
    text: str = ""


@dataclass(frozen=True)
class ForAssistant:
    name: str
    question: str | None
    """None asks it to start afresh."""


@dataclass(frozen=True)
class Command:
    run: Callable[[Tx, Shop, Account, str], Bubble | Cue | ForAssistant]
    explanation: str
    button: str | None = None
    admins_only: bool = False


def _help(tx: Tx, shop: Shop, viewer: Account, argument: str) -> Bubble:
    listed = [f"{name} {command.explanation}" for name, command in open_to(viewer).items()]
    return remark("\n".join([*listed, "", _KEYS]))


def _upload_card(tx: Tx, shop: Shop, viewer: Account, argument: str) -> Bubble:
    card_id = f"upload:{uuid.uuid4()}"
    if viewer.role != "admin":
        return Bubble(card_id, ADMINS_ONLY)
    props = {"id": card_id, "path": IMPORT_PATH, "maxMegabytes": MAX_IMPORT_BYTES // MB, "maxFiles": MAX_FILES}
    return Bubble(card_id, element="Upload", props=props)


COMMANDS = {
    "/queue": Command(lambda tx, shop, viewer, text: Cue("queue", text), "shows what is to do, from the top", "Queue"),
    "/plain": Command(
        lambda tx, shop, viewer, text: Cue("plain"),
        "lists the cases that need no look, for you to approve together",
        "Approve many",
    ),
    "/new": Command(
        lambda tx, shop, viewer, text: Cue("new", text),
        "opens a case for a customer who phoned or wrote. Add their order number or e-mail if you have it",
        "New case",
    ),
    "/receive": Command(
        lambda tx, shop, viewer, text: Cue("receive", text),
        "checks in returned parcels, by scanning or typing a tracking number or a case id",
        "Receive",
    ),
    "/report": Command(
        lambda tx, shop, viewer, text: report(tx, shop, viewer, text),
        "charts the last 30 days, or a period such as 7d",
        "Report",
    ),
    "/upload": Command(
        _upload_card,
        "imports an export of orders",
        "Upload orders",
        admins_only=True,
    ),
    "/clear": Command(
        lambda tx, shop, viewer, text: ForAssistant(viewer.name, None),
        "stops the assistant, and makes it forget what you have asked",
    ),
    "/help": Command(_help, "shows this list", "Help"),
}


def open_to(viewer: Account) -> dict[str, Command]:
    return {name: command for name, command in COMMANDS.items() if viewer.role == "admin" or not command.admins_only}


def respond(tx: Tx, shop: Shop, viewer: Account, typed: str) -> Bubble | Cue | ForAssistant:
    whole = " ".join(typed.replace("\x00", "").split())
    typed = whole[:LONGEST_SEARCH]
    name, _, argument = typed.partition(" ")
    if command := COMMANDS.get(name.lower()):
        return command.run(tx, shop, viewer, argument)
    if typed.startswith("/"):
        return remark(f"There is no command {name}. Try {', '.join(open_to(viewer))}.")
    if typed and queue.of_cases(tx, queue.Wanted(search=typed), None, 1).ids:
        return Cue("queue", typed)
    if not (_IDENTIFIER.fullmatch(orders.lookup_key(typed)) or orders.named(tx, typed)):
        return ForAssistant(viewer.name, whole)
    return remark("No case matches that. Type an order number, an e-mail or a case id, or /new to open a case.")
