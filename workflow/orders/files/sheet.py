"""Builds an order from its rows in a sheet with one row per item: its goods, charges, credits and state."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from itertools import islice
from typing import Any, NamedTuple

from policies.order import Order
from workflow.orders.files import words
from workflow.orders.files.amounts import readings
from workflow.orders.files.cells import Number, Row, quoted
from workflow.orders.files.layout import MAYBE_FEES
from workflow.orders.files.order_rows import OrderRows, may_be_a_free_gift
from workflow.orders.files.sheet_sums import Sums, fee_in, once_or_summed, sums_of

_PROGRESS = ("paid", "partially_shipped", "shipped", "delivered")
_ONLY_A_CREDIT = (
    "the order has only rows with a price or a quantity below zero. If they are a refund on another order, import "
    "them with that order's rows and under its number."
)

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
        *("unit_price", "line_total", "line_discount", "line_tax", "image_url", "group"),
    ]
)
_OF_PROGRESS = frozenset(["status", "payment_status", "shipped_at", "delivered_at"])
_MAX_TRIALS = 5_000


class _Stage(NamedTuple):
    status: str
    shipped_at: datetime | None
    delivered_at: datetime | None


def sheet_order(rows: OrderRows, per_line: set[str]) -> Order | None:
    listed = _items_of(rows, per_line)
    items, others = listed.lines, listed.others
    if not items:
        rows.pass_over(_ONLY_A_CREDIT)
        return None
    sums = _sums_with_what_was_paid(rows, items, per_line, others)
    if not all(item["quantity"] for item in items):
        rows.note("a line with a quantity of 0 was left out, as is an order with no other line.")
    if not any(item["quantity"] for item in items):
        return None
    stages = _stages(rows)
    if any(s.status in ("shipped", "delivered") and not (s.shipped_at or s.delivered_at) for s in stages):
        rows.note(
            "the order has shipped but has no shipping or delivery date, so staff will be asked for one where the "
            "policy counts from it. If a column has it, pass --map shipped_at=COLUMN or --map delivered_at=COLUMN."
        )
    in_parts = len(set(stages)) > 1
    lines = []
    for row, item, money, stage in zip(rows.rows, items, sums.lines, stages, strict=True):
        if not money.quantity:
            continue
        if not item["name"]:
            raise rows.bad(row, "name", "it is empty")
        # A line that does not divide by its quantity gets the next price up, and the excess as a discount.
        unit_price = -(-money.price // money.quantity)
        discount = money.discount + unit_price * money.quantity - money.price
        item |= {"unit_price": rows.major(unit_price), "discount": rows.major(discount), "tax": rows.major(money.tax)}
        if in_parts:
            has_left = stage.status != "paid" or bool(stage.shipped_at or stage.delivered_at)
            item |= {"shipped": has_left, "shipped_at": stage.shipped_at, "delivered_at": stage.delivered_at}
        if stage.status == "partially_shipped":
            item |= {"shipped": True, "partly_shipped": True}
        lines.append(item)

    amounts = {name: getattr(sums, name) for name in ("tax", "shipping", "shipping_tax", "tip", "duties", "fees")}
    amounts["discount"] = sums.discount + sums.credit
    returned = others["returned"] + (0 if sums.tax_included else others["returned_tax"])
    return rows.order(
        **{name: rows.major(amount) for name, amount in amounts.items() if amount},
        **_state(rows, stages, max(0, sums.parts) if sums.total is None else sums.total, per_line, returned),
        discount_is_guessed=len(lines) > 1 and _may_be_one_lines(rows, sums),
        total=None if sums.total is None else rows.major(sums.total),
        tax_included=sums.tax_included,
        shipped_at=None if in_parts else stages[0].shipped_at,
        delivered_at=None if in_parts else stages[0].delivered_at,
        lines=lines,
    )


def _may_be_one_lines(rows: OrderRows, sums: Sums) -> bool:
    """Whether what is shared over the order may have been given on one of its items."""
    on_one_row = sum(bool(rows.amount(row, "discount")) for row in rows.rows) == 1
    prices = [(line.price // line.quantity, line.quantity) for line in sums.lines if line.quantity]
    return bool(sums.credit or (sums.discount and (on_one_row or may_be_a_free_gift(sums.discount, prices))))


def _sums_with_what_was_paid(
    rows: OrderRows, items: list[dict[str, Any]], per_line: set[str], others: Counter[str]
) -> Sums:
    """In many sheets, the amount paid is the only total."""
    is_the_orders = "paid" not in per_line and rows.order_amount("paid")
    if is_the_orders and not rows.first("order_total") and not _is_partly_paid(rows):
        cells, quantities = rows.rows[0].cells, [item["quantity"] for item in items]
        cells["order_total"] = next(row.cells["paid"] for row in rows.rows if "paid" in row.cells)
        has_its_own = "total" not in per_line and rows.first("total")
        if has_its_own and not sums_of(rows, quantities, per_line, others).adds_up:
            del cells["order_total"]
    return _sums_before_refunds(rows, items, per_line, others)


def _is_partly_paid(rows: OrderRows) -> bool:
    told = {rows.status(row, field) for row in rows.rows for field in ("status", "payment_status")}
    return "partially_paid" in told or (rows.one("outstanding", rows.signed) or 0) > 0


def _sums_before_refunds(
    rows: OrderRows, items: list[dict[str, Any]], per_line: set[str], others: Counter[str]
) -> Sums:
    """Some exports give the quantity that is left after refunds. This puts the refunded units back on `items`."""
    quantities = [item["quantity"] for item in items]
    sums = sums_of(rows, quantities, per_line, others)
    columns = rows.layout.columns
    if {"quantity", "quantity_left"} <= columns.keys():
        for row, item in zip(rows.rows, items, strict=True):
            if _refunded(rows, per_line) and (left := rows.cell(row, "quantity_left", rows.count)) is not None:
                item["refunded_quantity"] = max(0, item["quantity"] - left)
        return sums
    if all(quantities) and ("quantity" in columns or sums.total == sums.parts):
        return sums
    refunded = _refunded(rows, per_line)
    is_over = refunded or any(rows.status(row, "status") in ("refunded", "cancelled") for row in rows.rows)
    if not is_over and ("quantity" in columns or all(quantities) or sums.adds_up):
        return sums
    if any(quantities) and sums.total == sums.parts:
        return sums

    def with_units(more: list[int]) -> Sums:
        return sums_of(rows, [left + back for left, back in zip(quantities, more, strict=True)], per_line, others)

    least = [0 if quantity else 1 for quantity in quantities]
    prices = [int(rows.cell(row, "unit_price", rows.exact) or 0) for row in rows.rows]
    target = refunded if sums.total is None else sums.total - sums.parts
    discount = once_or_summed(rows, "order_discount", per_line=False)
    ways = [
        more
        for more in _refunded_units(prices, least, target, slack=discount + sums.tax + 100)
        if with_units(more).parts == (sums.parts + refunded if sums.total is None else sums.total)
    ]
    if len(ways) > 1 or (not ways and sums.total is None):
        rows.guess("it has the quantities that are left after refunds, and how many of each were bought is unclear.")
    more = ways[0] if ways else least
    for item, back in zip(items, more, strict=True):
        item |= {"quantity": item["quantity"] + back, "refunded_quantity": back if is_over else 0}
    return sums_of(rows, [item["quantity"] for item in items], per_line, others)


def _refunded(rows: OrderRows, per_line: set[str]) -> int:
    return once_or_summed(rows, "refunded", "refunded" in per_line)


def _stages(rows: OrderRows) -> list[_Stage]:
    """Each row's. A row that leaves the order's columns blank follows the row that fills them."""
    own = {
        row.number: _stage(rows, row)
        for row in rows.rows
        if not row.cells.keys().isdisjoint(["status", "shipped_at", "delivered_at"])
        or ("placed_at" in row.cells and "status" not in rows.layout.columns)
    }
    first = next(iter(own.values()), None) or _stage(rows, rows.rows[0])
    stages = [own.get(row.number, first) for row in rows.rows]
    for row, stage in zip(rows.rows, stages, strict=True):
        if stage.status != first.status and not {stage.status, first.status} <= set(_PROGRESS):
            cause = f"order {rows.id} is both {first.status} and {stage.status}"
            raise rows.bad(row, "status", f"{cause}. Give it one status, and put any refund in a Refunded column")
    return stages


def _stage(rows: OrderRows, row: Row) -> _Stage:
    shipped_at, delivered_at = rows.date(row, "shipped_at"), rows.date(row, "delivered_at")
    columns = rows.layout.columns
    status = rows.status(row, "status")
    if status is None and (shipped_at or delivered_at):
        status = "delivered" if delivered_at else "shipped"
    elif status is None and "status" in columns:
        raise rows.bad(row, "status", "it is empty")
    elif status is None and "shipped_at" in columns:
        status = "unpaid" if "paid_at" in columns and not rows.first("paid_at") else "paid"
    elif status is None:
        # Taking it as not shipped would let it be cancelled, with no window and no return.
        rows.note("no column gives a status or a shipping date, so the order was taken as paid and shipped.")
        status = "shipped"
    return _Stage(status, shipped_at, delivered_at)


def _state(rows: OrderRows, stages: list[_Stage], total: int, per_line: set[str], returned: int) -> dict[str, Any]:
    """The order's status, payment and earlier refunds."""
    statuses = {stage.status for stage in stages}
    status = "shipped" if len(statuses) > 1 else stages[0].status
    told = {status, rows.one("payment_status", words.status)}
    refunded = max(returned, _refunded(rows, per_line))
    field = "status" if status == "partially_refunded" else "payment_status"
    stated = _captured(rows, total, told, per_line)
    captured = total if stated is None else stated
    if "partially_refunded" in told and not refunded:
        cause = f"order {rows.id} is partly refunded, but no column says by how much. Pass --map refunded=COLUMN"
        raise rows.bad(rows.rows[0], field, cause)
    if "refunded" in told:
        refunded = refunded or captured
    if status in ("refunded", "partially_refunded"):
        status = "delivered" if stages[0].delivered_at else "shipped"
    if status == "partially_paid":
        # As with no status at all: taken as not shipped, it could be cancelled with no window and no return.
        undated = "shipped_at" in rows.layout.columns and not (stages[0].shipped_at or stages[0].delivered_at)
        status = "paid" if undated else "delivered" if stages[0].delivered_at else "shipped"
    status = "shipped" if status == "partially_shipped" else status
    payment = rows.payment(captured)
    awaits_cash = rows.layout.format.cash_comes_later and status == "paid" and payment["method"] == "cash"
    if status != "cancelled" and ("unpaid" in told or awaits_cash or (total and not captured)):
        status = "unpaid"
    is_known = status not in ("unpaid", "cancelled") and rows.first("payment_method", "payment_reference")
    listed = is_known or (stated is not None and status != "unpaid" and (status != "cancelled" or captured != total))
    return {
        "status": status,
        "payments": [payment] if listed else [],
        "payments_are_assumed": bool(listed) and stated is None and not _is_settled(rows),
        "refunded": rows.major(refunded),
    }


def _is_settled(rows: OrderRows) -> bool:
    return rows.one("payment_status", words.status) == "paid" or words.says_yes(rows.first("is_paid") or "")


def _captured(rows: OrderRows, total: int, told: set[str | None], per_line: set[str]) -> int | None:
    """What the customer has paid, if the file says."""

    def amount(field: str) -> int | None:
        each = [value for row in rows.rows if (value := rows.amount(row, field))]
        is_per_line = len(set(each)) > 1 or (field in per_line and 0 < sum(each) <= total)
        return min(total, sum(each)) if is_per_line else each[0] if each else rows.order_amount(field)

    paid, outstanding = amount("paid"), rows.one("outstanding", rows.signed)
    is_settled = _is_settled(rows)
    if cell := rows.first("is_paid"):
        # A column called Paid has a yes or a no, a date, or an amount.
        is_money = (found := readings(cell)) and (found.sign or (not cell.isdigit() and len(cell) < 11))
        paid = 0 if words.says_no(cell) else amount("is_paid") if is_money else paid
    if paid is None and outstanding is None and not is_settled:
        paid = amount("deposit") or None
    # What the shop received may be given after its payment provider's fee.
    if paid and any(paid + fee_in(rows, field) == total for field in MAYBE_FEES):
        paid = total
    # On an invoice, "Amount due" stays the total once it has been paid.
    if is_settled and outstanding == total:
        outstanding = 0
    if paid is not None:
        is_just_the_total = rows.layout.columns.keys().isdisjoint(["total", "order_total", "payment_status"])
        return None if paid == total and is_just_the_total else paid
    if outstanding and outstanding > 0:
        return max(0, total - outstanding)
    if "partially_paid" in told:
        rows.guess(
            "the order is partly paid, but not by how much, so it was taken as unpaid.", "Pass --map paid=COLUMN."
        )
        return 0
    return None if outstanding is None else total


@dataclass
class Items:
    lines: list[dict[str, Any]] = field(default_factory=list)
    """Without their money, one for each row that is left."""
    others: Counter[str] = field(default_factory=Counter)
    """What the other rows come to: shipping, tip, fees, credit and returned, and each one's tax as shipping_tax."""


def _items_of(rows: OrderRows, per_line: set[str]) -> Items:
    """A row is goods by the piece or by weight, a charge, a credit, or goods that went back.

    Leaves only the goods in `rows`, each with a whole quantity.
    """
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
        if (
            not is_own
            and not (name in _OF_PROGRESS and _REFUND.search(cell))
            and not any(name in r.cells for r in goods)
        ):
            goods[0].cells[name] = cell


def _refunded_units(prices: list[int], least: list[int], target: int, slack: int) -> list[list[int]]:
    """The ways in which units at these prices come to about `target`, closest first."""

    def ways(start: int, left: int, chosen: dict[int, int]) -> Iterator[tuple[int, dict[int, int]]]:
        yield left, chosen
        for i in range(start, len(prices)) if len(chosen) < 6 else ():
            for units in range((left + slack) // prices[i] if prices[i] else 0, 0, -1):
                yield from ways(i + 1, left - units * prices[i], chosen | {i: units})

    rest = target - sum(price * units for price, units in zip(prices, least, strict=True))
    found = sorted(islice(ways(0, rest, {}), _MAX_TRIALS), key=lambda way: abs(way[0]))
    return [[units + chosen.get(i, 0) for i, units in enumerate(least)] for _, chosen in found[:20]]
