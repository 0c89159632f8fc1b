"""What each row of a sheet's order is: goods by the piece or by weight, a charge, a credit, or goods that went back."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from itertools import islice
from typing import Any

from workflow.orders.files import words
from workflow.orders.files.amounts import readings
from workflow.orders.files.cells import Number, Row, quoted
from workflow.orders.files.order_rows import OrderRows

_MEASURE = re.compile(
    r"(.*\d) ?(kgs?|kilos?|lbs?|m|m2|m²|metres?|meters?|yd|yards?|ft|l|公斤|千克|斤|米|g|oz|ml|cm|克)\.?"
)
# A price may be for one of these, for a hundred or for a thousand.
_SMALL_UNITS = ("g", "oz", "ml", "cm", "克")
_REFUND = re.compile(r"refund|return|erstattung|retoure|退款|退货", re.IGNORECASE)
_DISCOUNT = re.compile(r"discount|coupon|promo|rabatt|优惠|折扣", re.IGNORECASE)
_PAYMENT = re.compile(r"gift|voucher|store credit|deposit|prepa|gutschein|anzahlung|礼品卡|定金", re.IGNORECASE)
_OF_THE_LINE = frozenset(
    [
        *("name", "variant", "sku", "category", "tags", "taxable", "quantity", "quantity_left", "refunded_quantity"),
        *("unit_price", "line_total", "line_discount", "line_tax"),
    ]
)
_PROGRESS = frozenset(["status", "payment_status", "shipped_at", "delivered_at"])
_MAX_TRIALS = 5_000


@dataclass
class Items:
    lines: list[dict[str, Any]] = field(default_factory=list)
    """Without their money, one for each row that is left."""
    others: Counter[str] = field(default_factory=Counter)
    """What the other rows come to: shipping, tip, fees, credit and returned, and each one's tax as shipping_tax."""


def items_of(rows: OrderRows, per_line: set[str]) -> Items:
    """Leaves only the goods in `rows`, each with a whole quantity."""
    items, goods, others = Items(), [], []
    for position, row in enumerate(rows.rows, 1):
        quantity, unit = rows.cell(row, "quantity", lambda cell: _quantity(rows, cell)) or (None, "")
        value = _value(rows, row, quantity)
        if kind := _kind(row, quantity, value):
            # Some programs write a discount as minus one of it.
            is_discount = kind == "returned" and _DISCOUNT.search(row.cells.get("name", ""))
            others.append((row, "credit" if is_discount else kind, quantity, value))
            continue
        if quantity and (unit or quantity % 1):
            _weigh(rows, row, quantity, unit, value)
        goods.append(row)
        items.lines.append(rows.item(position, row))
    if not goods and all(value >= 0 for *_, value in others):
        # An order for nothing but a charge, such as extra postage, can still be refunded.
        return Items([rows.item(position, row) for position, row in enumerate(rows.rows, 1)])
    if not goods:
        return items
    for row, kind, quantity, value in others:
        tax_field = "tax" if "tax" in per_line and "line_tax" not in row.cells else "line_tax"
        discount = rows.amount(row, "discount" if "discount" in per_line else "line_discount") or 0
        items.others[kind] += max(0, abs(value) - discount)
        items.others[f"{kind}_tax"] += abs(rows.cell(row, tax_field, rows.signed) or 0)
        if kind == "returned" and quantity and not quantity % 1:
            _count_as_refunded(row, abs(int(quantity)), items.lines)
        if kind == "credit" and _PAYMENT.search(row.cells.get("name", "")):
            rows.guess("a row for a gift card or a deposit was taken as a discount. If it was paid, it is owed too.")
        _hand_over(rows, row, value, goods, per_line)
    rows.rows = goods
    return items


def _quantity(rows: OrderRows, cell: str) -> tuple[Decimal, str]:
    if cell.isascii() and cell.isdigit() and len(cell) < 10:
        return Decimal(cell), ""
    measured = _MEASURE.fullmatch(cell.lower()) if len(cell) <= 40 else None
    number = (
        measured[1] if measured else cell if type(cell) is Number else cell.lower().removesuffix("pcs").strip("x×件个 ")
    )
    found = readings(number)
    if not found or found.sign:
        raise ValueError(f"{quoted(cell)} is not a quantity; write it like 2 or 1.5")
    return rows.survey.amounts.read(number)[0], measured[2] if measured else ""


def _value(rows: OrderRows, row: Row, quantity: Decimal | None) -> int:
    """Below zero if the price or the quantity is."""
    if (price := rows.cell(row, "unit_price", rows.exact)) is not None:
        value = price * (1 if quantity is None else quantity)
    else:
        value = rows.cell(row, "line_total" if "line_total" in row.cells else "total", rows.exact) or Decimal(0)
    return int((-abs(value) if (quantity or 0) < 0 else value).to_integral_value(ROUND_HALF_UP))


def _kind(row: Row, quantity: Decimal | None, value: int) -> str | None:
    """None for goods."""
    name = row.cells.get("name", "")
    if (quantity or 0) < 0 or (value < 0 and _REFUND.search(f"{name} {row.cells.get('status', '')}")):
        return "returned"
    if value < 0:
        return "credit"
    has_a_price = not row.cells.keys().isdisjoint(["unit_price", "line_total"])
    kind = words.charge(name) if has_a_price and "sku" not in row.cells else None
    return None if kind == "tip" and (quantity or 1) != 1 else kind


def _weigh(rows: OrderRows, row: Row, quantity: Decimal, unit: str, value: int) -> None:
    """It becomes one item, at the price of its whole weight or length."""
    cells = row.cells
    stated = rows.amount(row, "line_total")
    if unit in _SMALL_UNITS and "unit_price" in cells:
        if stated is None:
            cause = f"{quoted(cells['quantity'])} doesn't say how much the price is for. Add a Line total column"
            raise rows.bad(row, "quantity", cause)
        value = stated
    elif "unit_price" not in cells:
        value = -1
    # Scales and tills round in their own ways.
    elif stated is not None and abs(stated - value) <= 1:
        value = stated
    if value >= 0:
        cells["unit_price"] = Number(rows.major(value))
    measure = f"{quantity.normalize():f} {unit}" if unit else f"× {quantity.normalize():f}"
    for name in ("quantity_left", "refunded_quantity"):
        if part := rows.cell(row, name, lambda cell: _quantity(rows, cell)):
            # A part of it that was refunded shows in the order's refunded amount.
            cells[name] = str(int(part[0] >= quantity if name == "refunded_quantity" else part[0] > 0))
    cells |= {"quantity": "1", "variant": f"{cells['variant']}, {measure}" if "variant" in cells else measure}


def _count_as_refunded(row: Row, units: int, lines: list[dict[str, Any]]) -> None:
    by = "sku" if "sku" in row.cells else "name"
    for line in lines:
        if line.get(by) == row.cells.get(by) and row.cells.get("variant") in (None, line.get("variant")):
            before = line.get("refunded_quantity") or 0
            line["refunded_quantity"] = min(line["quantity"], before + units)
            units -= line["refunded_quantity"] - before


def _hand_over(rows: OrderRows, row: Row, value: int, goods: list[Row], per_line: set[str]) -> None:
    """The order's own cells may be on any of its rows, this one included."""
    for name, cell in row.cells.items():
        is_own = name in _OF_THE_LINE or name in per_line or (name == "total" and rows.signed(cell) == value)
        if not is_own and not (name in _PROGRESS and _REFUND.search(cell)) and not any(name in r.cells for r in goods):
            goods[0].cells[name] = cell


def refunded_units(prices: list[int], least: list[int], target: int, slack: int) -> list[list[int]]:
    """The ways in which units at these prices come to about `target`, closest first."""

    def ways(start: int, left: int, chosen: dict[int, int]) -> Iterator[tuple[int, dict[int, int]]]:
        yield left, chosen
        for i in range(start, len(prices)) if len(chosen) < 6 else ():
            for units in range((left + slack) // prices[i] if prices[i] else 0, 0, -1):
                yield from ways(i + 1, left - units * prices[i], chosen | {i: units})

    rest = target - sum(price * units for price, units in zip(prices, least, strict=True))
    found = sorted(islice(ways(0, rest, {}), _MAX_TRIALS), key=lambda way: abs(way[0]))
    return [[units + chosen.get(i, 0) for i, units in enumerate(least)] for _, chosen in found[:20]]
