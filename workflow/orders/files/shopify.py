"""Builds an order from its rows in Shopify's order export."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import combinations
from typing import Any

from policies.order import Order
from policies.paid import what_was_paid, without_units
from workflow.orders.files import words
from workflow.orders.files.cells import Row, keys
from workflow.orders.files.order_rows import OrderRows, may_be_a_free_gift
from workflow.orders.files.shopify_sums import Figures, Reading, at_face_value, reconcile

_PARTLY_SHIPPED = keys("partial, partially fulfilled")
_SHIPPED = [*keys("fulfilled, shipped, delivered"), *_PARTLY_SHIPPED]
_NOT_SHIPPED = keys(
    "unfulfilled, pending, restocked, on hold, scheduled, in progress, open, unshipped, not eligible,"
    "cancelled, canceled"
)
_RATE = re.compile(r"(\d+(?:[.,]\d+)?) ?%$")
# Keeps the search for removed lines to a few hundred trials.
_MAX_REMOVABLE = 8


@dataclass
class _Item:
    row: Row
    line: dict[str, Any]
    unit_price: int
    discount: int

    @property
    def price(self) -> int:
        return self.unit_price * int(self.line["quantity"])


def shopify_order(rows: OrderRows) -> Order | None:
    if any(row.cells.get("total", "").startswith("-") for row in rows.rows):
        rows.note("passed over: an order with a total below zero is an exchange or a credit.")
        return None
    if "total" in rows.survey.layout.columns and not any("total" in row.cells for row in rows.rows):
        raise rows.bad(rows.rows[0], "total", f"it is empty on every row of {rows.id}, so its first row is missing")
    items, others = _items(rows)
    tip, fees, credit = others["tip"], others["fees"], others["credit"]
    if not items:
        rows.note("passed over: the order has no items.")
        return None
    stated = Figures(
        goods=sum(item.price for item in items),
        line_discounts=sum(item.discount for item in items),
        tip=tip + fees,
        discount=(rows.order_amount("discount") or 0) + credit,
        subtotal=rows.order_amount("subtotal"),
        shipping=rows.order_amount("shipping") or 0,
        tax=rows.order_amount("tax") or 0,
        duties=rows.order_amount("duties") or 0,
        total=rows.order_amount("total"),
    )
    reading = reconcile(stated)
    if reading is None:
        items, reading = _without_removed_lines(rows, items, stated) or (items, at_face_value(stated))
    shipping_tax = 0 if reading.tax_included else _place_tax(rows, items, stated.tax, reading)
    goods = sum(item.price - item.discount for item in items) - reading.discount
    parts = max(0, goods) + reading.shipping + stated.tax + stated.tip + reading.duties
    total = parts if stated.total is None else stated.total
    money = {
        "discount": reading.discount,
        "tax": stated.tax - shipping_tax,
        "shipping": reading.shipping,
        "shipping_tax": shipping_tax,
        "tip": tip,
        "fees": fees,
        "duties": reading.duties,
    }
    state = _state(rows, items, total)
    order = rows.order(
        **{field: rows.major(amount) for field, amount in money.items() if amount},
        **state,
        total=rows.major(total),
        tax_included=reading.tax_included,
        discount_is_guessed=len(items) > 1 and bool(credit or _may_be_one_lines(reading.discount, items)),
        shipped_at=rows.first_date("shipped_at"),
        delivered_at=rows.first_date("delivered_at"),
        lines=[
            item.line | {"unit_price": rows.major(item.unit_price), "discount": rows.major(item.discount)}
            for item in items
        ],
    )
    return _without_what_was_never_sent(rows, order)


def _may_be_one_lines(discount: int, items: list[_Item]) -> bool:
    """A round percentage of all the goods, to within a cent a line, is taken to be just that."""
    goods = sum(item.price - item.discount for item in items)
    is_round = any(abs(goods * percent - discount * 100) <= 100 * len(items) for percent in range(0, 101, 5))
    return not is_round or may_be_a_free_gift(discount, ((item.unit_price, item.line["quantity"]) for item in items))


def _without_what_was_never_sent(rows: OrderRows, order: Order) -> Order:
    """In a fulfilled order nothing is left to ship, so a line that never shipped was edited off, or refunded."""
    unsent = {line.id: line.quantity for line in order.lines if not line.shipped}
    if not 0 < len(unsent) < len(order.lines) or words.word(rows.first("status") or "") != "fulfilled":
        return order
    paid = what_was_paid(order)
    value = sum(paid.lines[line_id].total_minor for line_id in unsent)
    # After an edit, Total counts both the old and the new lines, and what was never charged shows as outstanding.
    if paid.outstanding_minor > 0 and (paid.outstanding_minor >= value or not order.refunded):
        return without_units(order, unsent)
    if order.minor(order.refunded) + paid.outstanding_minor >= value > 0:
        changes: dict[str, Any] = {}
    elif order.refunded:
        changes = {"doubts": ["It never shipped, and the order's refund of less than its price may have been for it."]}
    else:
        return order
    lines = [
        line.model_copy(update=changes or {"refunded_quantity": line.quantity}) if line.id in unsent else line
        for line in order.lines
    ]
    return order.model_copy(update={"lines": lines})


def _items(rows: OrderRows) -> tuple[list[_Item], Counter[str]]:
    """The goods, and what the rows for a tip, for fees and for credit come to."""
    items, others = [], Counter[str]()
    order_has_left = _has_left(rows, rows.first("status"))
    for position, row in enumerate(rows.rows, 1):
        if row.cells.keys().isdisjoint(["name", "quantity", "unit_price"]):
            continue
        price = rows.cell(row, "unit_price", rows.signed)
        if price is None:
            raise rows.bad(row, "unit_price", "it is empty")
        item = _Item(row, rows.item(position, row), price, rows.amount(row, "line_discount") or 0)
        if kind := "credit" if price < 0 else _charge(rows, row):
            others[kind] += abs(item.price)
        elif item.line["quantity"]:
            state = row.cells.get("line_status", "")
            follows_order = words.word(state) in ("", "noteligible")
            item.line["shipped"] = order_has_left if follows_order else _has_left(rows, state)
            if words.word((rows.first("status") or "") if follows_order else state) in _PARTLY_SHIPPED:
                item.line["partly_shipped"] = True
            item.line["name"] = item.line["name"] or "Unnamed item"
            items.append(item)
    return items, others


def _charge(rows: OrderRows, row: Row) -> str | None:
    kind = words.charge(row.cells.get("name", ""))
    is_no_product = kind in ("tip", "fees") and "sku" not in row.cells
    return kind if is_no_product and not rows.cell(row, "needs_shipping", words.yes) else None


def _has_left(rows: OrderRows, state: str | None) -> bool:
    if not state:
        return rows.first("shipped_at") is not None
    if words.word(state) in _NOT_SHIPPED:
        return False
    if words.word(state) not in _SHIPPED:
        cause = f'"{state[:60]}" is not a known fulfillment status. Change it to fulfilled or unfulfilled'
        raise rows.bad(rows.rows[0], "status", cause)
    return True


def _without_removed_lines(rows: OrderRows, items: list[_Item], stated: Figures) -> tuple[list[_Item], Reading] | None:
    """A line that was edited out stays in the export as pending, even where the totals no longer count it."""
    pending = [item for item in items if not item.line["shipped"]]
    if words.word(rows.first("status") or "") != "fulfilled" or not 0 < len(pending) < len(items):
        return None
    sizes = range(len(pending), 0, -1) if len(pending) <= _MAX_REMOVABLE else [len(pending)]
    for removed in (choice for size in sizes for choice in combinations(pending, size)):
        goods = stated.goods - sum(item.price for item in removed)
        line_discounts = stated.line_discounts - sum(item.discount for item in removed)
        if reading := reconcile(replace(stated, goods=goods, line_discounts=line_discounts)):
            rows.note("a line that never shipped and is not in the order's totals was left out, as removed.")
            gone = {item.row.number for item in removed}
            return [item for item in items if item.row.number not in gone], reading
    return None


def _place_tax(rows: OrderRows, items: list[_Item], tax: int, reading: Reading) -> int:
    """The part of Taxes that the stated rates show to be on shipping."""
    if not tax:
        return 0
    goods = sum(item.price - item.discount for item in items)
    taxable = sum(item.price - item.discount for item in items if item.line.get("taxable", True))
    if taxable <= 0 or goods <= reading.discount:
        if 0 < tax * 3 <= reading.shipping or goods <= reading.discount:
            return tax
        # Marketplaces collect tax on lines that the shop has not marked as taxable.
        for item in items:
            item.line["taxable"] = True
        taxable = goods
    base = Decimal(taxable) * (goods - reading.discount) / goods
    on_shipping = 0
    # Each line's tax is rounded apart.
    slack = len(items) + 1
    for n in range(1, 6):
        stated_rate = _RATE.search(rows.first(f"tax_{n}_name") or "")
        if not stated_rate or not reading.shipping:
            break
        rate = Decimal(stated_rate[1].replace(",", ".")) / 100
        value = sum(rows.amount(row, f"tax_{n}_value") or 0 for row in rows.rows)
        off_with_shipping = abs(value - (base + reading.shipping) * rate)
        if off_with_shipping <= slack and off_with_shipping < abs(value - base * rate):
            on_shipping += int(reading.shipping * rate + Decimal("0.5"))
    return min(tax, on_shipping)


def _state(rows: OrderRows, items: list[_Item], total: int) -> dict[str, Any]:
    """The order's status, payment and earlier refunds."""
    payment_status = rows.one("payment_status", words.status)
    if payment_status is None and total:
        rows.note("the order has no Financial Status, and was taken as unpaid.")
    outstanding = max(0, rows.one("outstanding", rows.signed) or 0)
    if payment_status == "partially_paid" and not outstanding:
        rows.guess("the order is partly paid, but not by how much, so it was taken as unpaid.")
        payment_status = "unpaid"
    is_unpaid = payment_status in ("unpaid", "cancelled") or (payment_status is None and total > 0)
    captured = 0 if is_unpaid else max(0, total - outstanding)
    refunded = rows.order_amount("refunded") or 0
    if payment_status == "refunded":
        refunded = max(refunded, captured)
    elif payment_status == "partially_refunded" and "refunded" not in rows.survey.layout.columns:
        cause = f"{rows.id} is partly refunded, but no column says by how much. Pass --map refunded=COLUMN"
        raise rows.bad(rows.rows[0], "payment_status", cause)

    has_shipped = any(item.line["shipped"] for item in items)
    if rows.first("cancelled_at"):
        status = "cancelled"
    else:
        status = "unpaid" if is_unpaid else "shipped" if has_shipped else "paid"
    payments = [] if status == "unpaid" else [rows.payment(captured)]
    return {"status": status, "payments": payments, "refunded": rows.major(refunded)}
