"""A conversation as staff see it."""

from typing import Any

from bot.dialogue.memory import recall
from bot.dialogue.notices import read_out
from bot.dialogue.wording import shipped
from bot.presenting import labels
from workflow.case.cases import Case
from workflow.conversations import known_orders, messages
from workflow.conversations.handovers import Handover
from workflow.conversations.messages import Message
from workflow.store.database import Tx

SHOWN = 100


def _line(message: Message) -> dict[str, Any]:
    if message.kind == "staff":
        return {"id": message.id, "kind": "staff", "who": message.body["by"], "text": message.body["text"]}
    who = "Customer" if message.kind == "customer" else "Bot"
    text = read_out(shipped("en"), message).text
    return {"id": message.id, "kind": who.lower(), "who": who, "text": text, "photos": message.body.get("photos", [])}


def _lines(stored: list[Message]) -> list[dict[str, Any]]:
    return [_line(message) for message in stored if message.kind != "step"]


def lines_of_case(tx: Tx, case: Case) -> list[dict[str, Any]]:
    """Its conversation or, where it has none, the notices that were written for the customer."""
    if case.conversation_id:
        return _lines(messages.of_conversation(tx, case.conversation_id, SHOWN))
    return _lines(messages.of_case(tx, case.id)[-SHOWN:])


def conversation_card(tx: Tx, handover: Handover) -> dict[str, Any]:
    proved = known_orders.of_conversation(tx, handover.conversation_id)
    facts = [
        ("Proved orders", ", ".join(proved) or "None, so don't give out order details"),
        ("E-mail", recall(tx, handover.conversation_id).contact),
    ]
    return {
        "id": handover.id,
        "title": labels.HANDOVER[handover.why],
        "closedBy": handover.closed_by,
        "openedAt": handover.opened_at.isoformat(),
        "caseId": handover.case_id,
        "orders": list(proved),
        "facts": [(label, value) for label, value in facts if value],
        "lines": _lines(messages.of_conversation(tx, handover.conversation_id, SHOWN)),
    }
