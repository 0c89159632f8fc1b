"""The form on which staff open a case for a customer who phoned or wrote."""

from typing import Any

from bot.app import Shop
from bot.chat.screen import Search
from policies.fields import Strict
from policies.money import display
from policies.paid import what_was_paid
from workflow.case import queue
from workflow.case.acts import Remark
from workflow.desk import desk, opening
from workflow.ledger import ledger
from workflow.refusal import Refusal
from workflow.staff import Account
from workflow.store import orders
from workflow.store.database import Tx
from workflow.store.orders import StoredOrder

MOST_CHOICES = 30


class OrderRequest(Strict):
    text: Search


class Opening(Strict):
    new: opening.NewCase
    words: Remark = None


async def find_order(shop: Shop, viewer: Account, payload: Any) -> dict[str, Any]:
    text = OrderRequest.model_validate(payload).text.strip()
    # A source finds orders by number only, and an address must not end up in its access log.
    may_exist = "@" in text or await desk.has_order(shop.orders, text)
    return await shop.db.read(_found, text, may_exist)


def _found(tx: Tx, text: str, may_exist: bool) -> dict[str, Any]:
    named = [order.id for order in orders.named(tx, text)] if may_exist else []
    order_ids = [text] if text in named else named or queue.orders_of_customer(tx, text, MOST_CHOICES)
    found = [orders.get(tx, order_id) for order_id in order_ids]
    if not found:
        raise Refusal("not_found", f"No order has the number or e-mail “{text}”.")
    if len(found) == 1:
        return {"order": _form(tx, found[0])}
    newest_first = sorted((stored.order for stored in found), key=lambda order: order.placed_at.date(), reverse=True)
    return {"choices": [(order.id, f"{order.id}, {order.placed_at.date()}") for order in newest_first]}


def _form(tx: Tx, stored: StoredOrder) -> dict[str, Any]:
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
    }
