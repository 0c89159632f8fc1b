"""The suggestion that staff read: the template's wording, a model's, and the check on that."""

import json
import re
from decimal import Decimal
from typing import Any, Protocol

from pydantic import BaseModel, Field

from policies.money import display, to_text
from policies.rules import Reason, Stage
from policies.verdict import Exchange, Quote, Verdict
from workflow.llm.client import ModelClient, ModelDown
from workflow.llm.redaction import redact

MAX_DRAFT_LENGTH = 1_200
_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
# A customer is watching the steps go by, and the template is a good enough answer.
TIMEOUT_S = 30
"""Time to word a draft for staff."""
_INSTRUCTIONS = (
    "You write a short suggestion for a shop's staff about a refund request. The quote was worked out by the shop's "
    "own rules and is final: repeat its verdict, its amount and all of its clause ids exactly, and use no number that "
    "is not in it. Say what is suggested and why, in two or three plain sentences. "
    "Feedback may change the wording only."
)
_WHEN: dict[Stage, str] = {
    "approval": " before the goods are back",
    "first_scan": " once the carrier has the return",
    "delivery": " once the return is delivered",
    "inspection": " once the goods are back",
}
# A draft must repeat these, and a large amount would pass for a phone number.
_EXACT_KEYS = ("amount", "paid", "store_credit", "id")


class Draft(BaseModel):
    """A suggestion for a shop's staff about one refund request."""

    verdict: Verdict
    amount: str = Field(description="The quote's amount, exactly as given")
    clause_ids: list[str]
    text: str = Field(description="Two or three plain sentences for staff")


class DraftingFailed(Exception):
    """The model is down or slow, so another round would only keep the customer waiting."""


class Drafter(Protocol):
    name: str

    async def draft(self, brief: dict[str, Any], feedback: str | None, problem: str | None) -> Draft | None:
        """None stands for an answer that could not be read."""


def brief_for(quote: Quote, reason: Reason) -> dict[str, Any]:
    """All that a model is told: nothing about the customer, and none of their words."""

    def amount(minor: int) -> str:
        return to_text(minor, quote.currency)

    return {
        "verdict": quote.verdict,
        "amount": amount(quote.amount_minor),
        "currency": quote.currency,
        "reason": reason,
        "why": quote.why,
        "clauses": [clause.model_dump() for clause in quote.clauses],
        "items": [
            {"name": item.title, "quantity": item.quantity, "verdict": item.verdict, "paid": amount(item.value_minor)}
            for item in quote.items
        ],
        "arithmetic": [{"label": step.label, "amount": amount(step.amount_minor)} for step in quote.arithmetic],
        "return_required": quote.return_required,
        "store_credit": amount(quote.store_credit_minor),
        "notes": quote.notes,
    }


def template_draft(quote: Quote) -> str:
    if quote.verdict == "ineligible":
        return f"Suggest rejecting. {quote.why}"
    if "legal_remedy" in quote.missing:
        by_law = ", ".join(item.title for item in quote.items if "legal_remedy" in item.missing)
        owed = ", ".join(item.title for item in quote.items if item.verdict == "eligible")
        if owed:
            return f"{owed} can be refunded: under Edit, leave out the rest or set an amount. For {by_law}: {quote.why}"
        return f"Suggest making an offer. To refund, set an amount under Edit. {quote.why}"
    if quote.verdict == "needs_info":
        return f"More is needed before a refund can be worked out. {quote.why}"
    if quote.exchange:
        return f"Suggest sending {_about(quote.exchange, quote)}. {quote.why}"
    when = _WHEN[quote.pay_on] if quote.return_required else ""
    credit = quote.store_credit_minor
    form = " as store credit" if credit else ""
    if 0 < credit < quote.amount_minor:
        form = f", {display(credit, quote.currency)} of it as store credit{',' if when else ''}"
    return f"Suggest refunding {display(quote.amount_minor, quote.currency)}{form}{when}. {quote.why}"


def _about(exchange: Exchange, quote: Quote) -> str:
    said = ", ".join(f"{new.quantity} × {new.title}" for new in exchange.items)
    said += " as a replacement" if exchange.is_a_replacement else " in exchange"
    said += _WHEN[quote.ships] if quote.return_required else ""
    if exchange.due_minor:
        return f"{said}, for {display(exchange.due_minor, quote.currency)} more"
    return f"{said}, and giving back {display(quote.amount_minor, quote.currency)}" if quote.amount_minor else said


def draft_for_goods(promised: str, quote: Quote) -> str:
    return f"Suggest settling with {promised}, which the customer expects in place of money. {quote.why}"


def _numbers(text: str) -> set[Decimal]:
    return {Decimal(number.replace(",", "")) for number in _NUMBER.findall(text)}


def problem_with(draft: Draft | None, brief: dict[str, Any]) -> str | None:
    if draft is None:
        return "The answer was not in the required form."
    if draft.verdict != brief["verdict"]:
        return f"The verdict must be {brief['verdict']}."
    if _numbers(draft.amount) != {Decimal(brief["amount"])}:
        return f"The amount must be {brief['amount']}."
    clause_ids = [clause["id"] for clause in brief["clauses"]]
    if set(draft.clause_ids) != set(clause_ids):
        return f"The clause ids must be {clause_ids}."
    if not 0 < len(draft.text.strip()) <= MAX_DRAFT_LENGTH:
        return f"The text must have between 1 and {MAX_DRAFT_LENGTH} characters."
    if invented := _numbers(draft.text) - _numbers(str(brief)):
        return f"The text has a number that the quote does not: {min(invented)}."
    # A number from elsewhere in the quote, such as the 30 of "30 days", must not pass as money either.
    amounts = [brief["amount"], *(step["amount"] for step in brief["arithmetic"]), *(i["paid"] for i in brief["items"])]
    known = _numbers(" ".join([*amounts, brief["store_credit"]])) | _money(str(brief), brief["currency"])
    if invented := _money(draft.text, brief["currency"]) - known:
        return f"The text has an amount that the quote does not: {min(invented)}."
    return None


def _money(text: str, currency: str) -> set[Decimal]:
    sign = rf"(?:[$€£¥￥元]|{currency}|dollars?|euros?|pounds?|yuan|yen)"
    pattern = rf"{sign}\s?{_NUMBER.pattern}|{_NUMBER.pattern}\s?{sign}"
    return _numbers(" ".join(re.findall(pattern, text, re.IGNORECASE)))


def _redacted(part: Any) -> Any:
    """A product's name or a rule's text can hold an address too."""
    if isinstance(part, dict):
        return {key: value if key in _EXACT_KEYS else _redacted(value) for key, value in part.items()}
    if isinstance(part, list | tuple):
        return [_redacted(value) for value in part]
    return redact(part) if isinstance(part, str) else part


class ModelDrafter:
    """Through any OpenAI-compatible server."""

    def __init__(self, name: str, timeout_s: float = TIMEOUT_S) -> None:
        self.name = name
        self._client = ModelClient(name, Draft, timeout_s)

    async def draft(self, brief: dict[str, Any], feedback: str | None, problem: str | None) -> Draft | None:
        texts = [json.dumps(_redacted(brief), ensure_ascii=False)]
        if feedback:
            texts.append(f"Feedback from staff on the last wording: {redact(feedback)}")
        if problem:
            texts.append(f"Your last draft failed its check. {problem}")
        try:
            return await self._client.ask(_INSTRUCTIONS, *texts)
        except ModelDown as error:
            raise DraftingFailed(str(error)) from error
