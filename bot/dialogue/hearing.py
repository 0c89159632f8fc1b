"""The part of a turn that may wait on a model, and so comes before its transaction."""

import dataclasses
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bot.dialogue import picking
from bot.dialogue.memory import Memory
from bot.dialogue.mentions import words
from bot.dialogue.understanding import Understood, label_of, understand
from policies.order import Line
from policies.rules import Policy, Reason

if TYPE_CHECKING:
    from bot.dialogue.answering.answerer import Answerer
    from bot.dialogue.model import Model

MODEL_CALLS_A_DAY = 20
# Anything shorter, such as "I want a refund", holds nothing more for a model to find.
_WORTH_READING = 8


@dataclass
class Hearing:
    message: str
    heard: Understood
    button: str | None = None
    titles: list[str] = field(default_factory=list)
    """The order's items that a model found in the message."""
    likely_reason: Reason | None = None
    """A model's guess. A reason can waive a fee, so it is only ever put to the customer as a question."""
    read_by_model: bool = False
    passages: list[tuple[str, str]] | None = None
    """For a question that was looked up: each text that answers it, with its source."""
    model_calls: int = 0


def as_a_button(message: str, memory: Memory) -> Hearing | None:
    typed = label_of(message)
    button = next((value for label, value in memory.offered.items() if label_of(label) == typed), None)
    return Hearing(message, understand(""), button) if button else None


async def look_further(
    hearing: Hearing, memory: Memory, lines: list[Line], policy: Policy, model: "Model | None", answerer: "Answerer"
) -> None:
    """Adds what a model reads in the message, and the answer to a side question."""
    if as_a_button(message := hearing.message, memory):
        return
    budget = MODEL_CALLS_A_DAY - memory.model_calls
    if model and budget > 0 and _rules_fall_short(hearing.heard, memory, lines):
        hearing.read_by_model, hearing.model_calls = True, 1
        if reading := await model.read(message, [line.title for line in lines]):
            # A model only fills gaps. What the rules found stands.
            heard = hearing.heard
            hearing.heard = dataclasses.replace(
                heard,
                intent=reading.intent if heard.intent == "other" and not memory.draft else heard.intent,
                order_ids=heard.order_ids or ([reading.order_id] if reading.order_id else []),
            )
            hearing.titles, hearing.likely_reason = reading.items, reading.reason
    if is_a_side_question(hearing.heard):
        answer = await answerer.answer(message, policy, max(0, budget - hearing.model_calls))
        hearing.passages = [(passage.text, passage.source) for passage in answer.passages]
        hearing.model_calls += answer.model_calls


def _is_bare(heard: Understood) -> bool:
    return not (
        heard.case_id
        or heard.language_asked_for
        or heard.wish
        or heard.order_ids
        or heard.email
        or heard.yes
        or heard.no
        or heard.thanks
        or heard.never_mind
        or heard.offer_answer
        or heard.mentions_an_offer
        or heard.tracking
    )


def is_a_side_question(heard: Understood) -> bool:
    if heard.intent == "policy":
        return not heard.names_an_order
    return heard.intent == "other" and heard.is_question and _is_bare(heard) and not heard.reason


def _rules_fall_short(heard: Understood, memory: Memory, lines: list[Line]) -> bool:
    """A request gets one reading, and more only after a misunderstanding, so a plain refund stays cheap."""
    draft = memory.draft
    if draft is None:
        wordy = len(words(heard.text)) >= _WORTH_READING
        return (heard.intent == "other" and _is_bare(heard)) or (
            heard.intent == "refund" and not heard.reason and wordy
        )
    if (draft.read_by_model and not memory.misses) or heard.intent not in ("refund", "other") or not _is_bare(heard):
        return False
    if draft.asked == "items":
        return not picking.pick(heard.text, lines, {}).found_something
    return draft.asked == "reason" and not heard.reason
