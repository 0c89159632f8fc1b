"""Reads what staff type into a card's forms, and tells them what is wrong with it in the form's own words."""

from pydantic import ValidationError

from policies.fields import describe
from policies.money import digits
from workflow.orders.files.amounts import SHARED_SIGNS, readings
from workflow.refusal import Refusal

_FIELDS: dict[int | str, str] = {
    "amount": "The amount",
    "quantity": "The quantity",
    "note": "The note for staff",
    "message": "The message to the customer",
    "text": "The text",
    "words": "What they said",
    "reference": "The reference",
    "number": "The tracking number",
    "reason": "The reason",
    "category": "The category",
    "country": "The country",
    "region": "The state or region",
    "days": "The number of days",
    "percent": "The fee",
    "to": "The colleague",
    "paid_on": "The day of the payment",
    "delivered_at": "The delivery date",
    "requested_at": "The day they asked",
    **dict.fromkeys(("shipped_at", "shipped"), "The shipment date"),
}


def typed_amount(typed: str, currency: str) -> str:
    """An amount as people write it, in the form that acts take. One that could mean two things is asked for again."""
    found, shown = readings(typed.strip()), f"“{typed.strip()[:40]}”"
    if found is None:
        raise Refusal("invalid", f"{shown} is not an amount. Write it like 12.50.")
    if found.sign not in ("", currency) and currency not in SHARED_SIGNS.get(found.sign, ()):
        raise Refusal("invalid", f"{shown} is in another currency. This order is in {currency}.")
    values = sorted({value.normalize() for value in (found.point, found.comma) if value is not None})
    if found.point is not None and len(typed.strip().partition(".")[2]) == digits(currency) > 0:
        # As the card itself writes it, which matters for a currency with three decimals.
        return f"{found.point:f}"
    if len(values) > 1 and digits(currency):
        raise Refusal("invalid", f"{shown} could mean {values[0]:f} or {values[1]:f}. Write the one that you mean.")
    return f"{values[-1]:f}"


def in_the_forms_words(error: ValidationError) -> str:
    """People know a field by its label, not by its path."""
    problem = error.errors()[0]
    label = next((_FIELDS[part] for part in reversed(problem["loc"]) if part in _FIELDS), None)
    blank = problem["type"] in ("missing", "string_too_short", "too_short")
    cause = "please fill this in" if blank and label else describe({**problem, "loc": ()})
    if problem["type"] == "too_long" and isinstance(problem["input"], str):
        cause = f"this takes at most {problem['ctx']['max_length']:,} characters"
    return f"{label}: {cause.removesuffix('.')}." if label else cause[:1].upper() + cause[1:]
