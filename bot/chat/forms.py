"""The staff's forms: the one for a new case, and reading what is typed into any, or refusing it in the form's words."""

from typing import Annotated, Any

from pydantic import Field, ValidationError

from bot.app import Shop
from bot.chat.buttons import variants
from bot.chat.screen import Search
from policies.balance import what_was_paid
from policies.fields import Count, Strict, describe
from policies.money import digits, display
from policies.rules import FAULTS
from workflow.case import queue
from workflow.case.acts import Remark
from workflow.desk import desk, opening
from workflow.ledger import ledger
from workflow.orders.files.amounts import SHARED_SIGNS, readings
from workflow.orders.source import SourceDown
from workflow.refusal import Refusal
from workflow.staff import Account
from workflow.store import orders
from workflow.store.database import Tx
from workflow.store.orders import StoredOrder

_FIELDS: dict[int | str, str] = {
    "amount": "The amount",
    "quantity": "The quantity",
    "note": "The note for staff",
    "message": "The message to the customer",
    "text": "The text",
    "title": "The title",
    "words": "What they said",
    "reference": "The reference",
    "number": "The tracking number",
    "reason": "The reason",
    "exchange_sku": "What to send",
    "email": "The recipient's e-mail",
    "address": "The recipient's address",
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
MOST_CHOICES = 30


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


class OrderRequest(Strict):
    text: Search
    with_variants: bool = False


class Opening(Strict):
    new: opening.NewCase
    words: Remark = None
    handover_id: Annotated[Count, Field(ge=1, lt=2**31)] | None = None
    """The conversation of a gift's recipient."""


async def find_order(shop: Shop, viewer: Account, payload: Any) -> dict[str, Any]:
    asked = OrderRequest.model_validate(payload)
    text = asked.text.strip()
    if "@" in text:
        await _search(shop, text)
    may_exist = "@" in text or await desk.has_order(shop.orders, text)
    if asked.with_variants and may_exist:
        await desk.fetch_stock(shop.orders, (await shop.db.read(opening.find_order, text)).order.id)
    return await shop.db.read(_found, text, may_exist, asked.with_variants)


async def _search(shop: Shop, email: str) -> None:
    try:
        await shop.orders.refresh_address(email)
    except SourceDown as error:
        # The stored orders are better than none, but "no order" would be untrue.
        if not await shop.db.read(queue.orders_of_customer, email, 1):
            raise Refusal("unavailable", f"The shop's orders could not be searched. {error}") from None


def _found(tx: Tx, text: str, may_exist: bool, with_variants: bool) -> dict[str, Any]:
    named = [order.id for order in orders.named(tx, text)] if may_exist else []
    order_ids = [text] if text in named else named or queue.orders_of_customer(tx, text, MOST_CHOICES)
    found = [orders.get(tx, order_id) for order_id in order_ids]
    if not found:
        raise Refusal("not_found", f"No order has the number or e-mail “{text}”.")
    if len(found) == 1:
        return {"order": _order_form(tx, found[0], with_variants)}
    newest_first = sorted((stored.order for stored in found), key=lambda order: order.placed_at.date(), reverse=True)
    return {"choices": [(order.id, f"{order.id}, {order.placed_at.date()}") for order in newest_first]}


def _order_form(tx: Tx, stored: StoredOrder, with_variants: bool) -> dict[str, Any]:
    order = stored.order
    free = {item.line_id: item.quantity for item in opening.free_items(tx, stored)}
    left = ledger.balance(tx, stored).available_minor(order, what_was_paid(order))
    facts = [
        ("Order", order.id),
        ("Customer", order.email or order.phone or order.postcode),
        ("Ordered", str(order.placed_at.date())),
        ("Order status", order.status.capitalize()),
        ("Left to refund", display(left, order.currency)),
    ]
    only_one = sum(free.values()) == 1
    return {
        "id": order.id,
        "currency": order.currency,
        "facts": [(label, value) for label, value in facts if value],
        "lines": [
            {"id": line.id, "title": f"{line.title} (of {most})", "quantity": int(only_one), "most": most}
            for line in order.lines
            if (most := free.get(line.id))
        ],
        "faults": FAULTS,
        "choices": {line.id: variants(tx, order, line) for line in order.lines if with_variants and line.id in free},
    }
