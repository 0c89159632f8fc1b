"""Builds orders and products from the rows of Shopify's CSV exports."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import combinations
from typing import Any, NamedTuple

from policies.balance import what_was_paid, without_units
from policies.order import Order, Product
from workflow.orders.files import words
from workflow.orders.files.cells import Row, key, keys, quoted
from workflow.orders.files.layout import FOR_SHOW, SHEET, headers_of
from workflow.orders.files.order_rows import OrderRows, may_be_a_free_gift
from workflow.orders.files.products import product_of
from workflow.orders.files.reading import OrderExport, ProductExport
from workflow.orders.files.survey import MONEY_WORDS

_ORDER_HEADERS = headers_of(
    id="name, order name, order number, order",
    email="email",
    phone="phone",
    shipping_phone="shipping phone",
    billing_phone="billing phone",
    recipient="shipping name",
    street="shipping address1",
    street_2="shipping address2",
    city="shipping city",
    postcode="shipping zip",
    billing_postcode="billing zip",
    country="shipping country",
    billing_country="billing country",
    region="shipping province",
    billing_region="billing province",
    customer_tags="customer tags",
    currency="currency",
    payment_status="financial status",
    status="fulfillment status",
    placed_at="created at",
    shipped_at="fulfilled at",
    delivered_at="delivered at",
    cancelled_at="cancelled at, canceled at",
    name="lineitem name",
    sku="lineitem sku",
    category="category",
    tags="lineitem tags",
    quantity="lineitem quantity",
    unit_price="lineitem price",
    line_discount="lineitem discount",
    taxable="lineitem taxable",
    needs_shipping="lineitem requires shipping",
    line_status="lineitem fulfillment status",
    subtotal="subtotal",
    discount="discount amount",
    shipping="shipping",
    tax="taxes",
    duties="duties",
    total="total",
    refunded="refunded amount",
    outstanding="outstanding balance",
    payment_method="payment method",
    payment_reference="payment reference, payment id",
    **{f"tax_{n}_{part}": f"tax {n} {part}" for n in range(1, 6) for part in ("name", "value")},
) | {field: SHEET[field] for field in (*FOR_SHOW, "discount_codes", "group")}
_PRODUCT_HEADERS = headers_of(
    handle="handle, url handle",
    name="title",
    sku="variant sku, sku",
    category="type, custom product type",
    taxonomy="product category, standardized product type",
    tags="tags",
    price="variant price, price",
    stock="variant inventory qty, inventory quantity",
    tracker="variant inventory tracker, inventory tracker",
    oversells="variant inventory policy, continue selling when out of stock",
    status="status",
    image_url="image src, product image url",
    variant_image="variant image, variant image url",
    **{f"option_{n}": f"option{n} value" for n in range(1, 4)},
)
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


class Figures(NamedTuple):
    """As the export states them, in minor units."""

    goods: int
    line_discounts: int
    tip: int
    discount: int
    subtotal: int | None
    shipping: int
    tax: int
    duties: int
    total: int | None


class Reading(NamedTuple):
    discount: int
    """What came off the goods, beyond the lines' own discounts."""
    shipping: int
    duties: int
    tax_included: bool


def _order(rows: OrderRows) -> Order | None:
    totals = [row.cells["total"] for row in rows.rows if "total" in row.cells]
    if any(total.startswith("-") for total in totals):
        rows.note("passed over: an order with a total below zero is an exchange or a credit.")
        return None
    if "total" in rows.layout.columns and not totals:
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
    reading = _reconcile(stated)
    if reading is None:
        items, reading = _without_removed_lines(rows, items, stated) or (items, _at_face_value(stated))
    shipping_tax = 0 if reading.tax_included else _place_tax(rows, items, stated.tax, reading)
    if (total := stated.total) is None:
        goods = sum(item.price - item.discount for item in items) - reading.discount
        total = max(0, goods) + reading.shipping + stated.tax + stated.tip + reading.duties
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
    return _with_a_split_line_tied(_without_what_was_never_sent(rows, order))


def _with_a_split_line_tied(order: Order) -> Order:
    """The export names no offer. It shows one only where all the goods are one product, and some units were reduced."""
    lines = order.lines
    if len({bool(line.discount) for line in lines}) == 1 or any(line.group for line in lines):
        return order
    if len({(line.name, line.sku, line.unit_price) for line in lines}) > 1:
        return order
    return order.model_copy(update={"lines": [line.model_copy(update={"group": "Offer"}) for line in lines]})


def _may_be_one_lines(discount: int, items: list[_Item]) -> bool:
    """A round percentage of all the goods, to within a cent a line, is taken to be just that."""
    if not discount:
        return False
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


def _items(rows: OrderRows) -> tuple[list[_Item], dict[str, int]]:
    """The goods, and what the rows for a tip, for fees and for credit come to."""
    items, others = [], {"tip": 0, "fees": 0, "credit": 0}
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
    kind = None if "sku" in row.cells else words.charge(row.cells.get("name", ""))
    return kind if kind in ("tip", "fees") and not rows.cell(row, "needs_shipping", words.yes) else None


def _has_left(rows: OrderRows, state: str | None) -> bool:
    if not state:
        return rows.first("shipped_at") is not None
    if words.word(state) in _SHIPPED:
        return True
    if words.word(state) not in _NOT_SHIPPED:
        cause = f"{quoted(state)} is not a known fulfillment status. Change it to fulfilled or unfulfilled"
        raise rows.bad(rows.rows[0], "status", cause)
    return False


def _without_removed_lines(rows: OrderRows, items: list[_Item], stated: Figures) -> tuple[list[_Item], Reading] | None:
    """A line that was edited out stays in the export as pending, even where the totals no longer count it."""
    pending = [item for item in items if not item.line["shipped"]]
    if words.word(rows.first("status") or "") != "fulfilled" or not 0 < len(pending) < len(items):
        return None
    sizes = range(len(pending), 0, -1) if len(pending) <= _MAX_REMOVABLE else [len(pending)]
    for removed in (choice for size in sizes for choice in combinations(pending, size)):
        goods = stated.goods - sum(item.price for item in removed)
        line_discounts = stated.line_discounts - sum(item.discount for item in removed)
        if reading := _reconcile(stated._replace(goods=goods, line_discounts=line_discounts)):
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
    elif payment_status == "partially_refunded" and "refunded" not in rows.layout.columns:
        cause = f"{rows.id} is partly refunded, but no column says by how much. Pass --map refunded=COLUMN"
        raise rows.bad(rows.rows[0], "payment_status", cause)

    has_shipped = any(item.line["shipped"] for item in items)
    if rows.first("cancelled_at"):
        status = "cancelled"
    else:
        status = "unpaid" if is_unpaid else "shipped" if has_shipped else "paid"
    payments = [] if status == "unpaid" else [rows.payment(captured)]
    return {"status": status, "payments": payments, "refunded": rows.major(refunded)}


def _reconcile(stated: Figures) -> Reading | None:
    """The export does not say whether prices include tax, nor how much of Discount Amount fell on lines or on shipping.

    Subtotal and Total show it. A reading is accepted only if it explains both exactly.
    """
    for off_goods, off_shipping in _discounts(stated):
        if not stated.line_discounts <= off_goods <= stated.goods:
            continue
        shipping = stated.shipping - off_shipping
        for duties in dict.fromkeys([stated.duties, 0]):
            untaxed = stated.goods - off_goods + shipping + stated.tip + duties
            if stated.total in (None, untaxed + stated.tax):
                return Reading(off_goods - stated.line_discounts, shipping, duties, tax_included=False)
            if stated.total == untaxed and stated.tax < untaxed:
                return Reading(off_goods - stated.line_discounts, shipping, duties, tax_included=True)
    return None


def _at_face_value(stated: Figures) -> Reading:
    """For an order that no reading explains, so that it shows as not adding up."""
    return Reading(max(0, stated.discount - stated.line_discounts), stated.shipping, stated.duties, tax_included=False)


def _discounts(stated: Figures) -> Iterator[tuple[int, int]]:
    """The ways to place the discounts on goods and on shipping, likeliest first."""
    # Line discounts are inside Discount Amount in newer exports, and beside it in older ones.
    wholes = list(dict.fromkeys([stated.discount, stated.discount + stated.line_discounts]))
    if stated.subtotal is not None:
        for tip_in_subtotal in dict.fromkeys([0, stated.tip]):
            off_goods = stated.goods + tip_in_subtotal - stated.subtotal
            for whole in wholes:
                rest = whole - off_goods
                if 0 <= rest <= stated.shipping:
                    yield off_goods, rest
                # Shipping may be stated after its discount, and a code may be worth more than the whole basket.
                if rest > 0 and (not stated.shipping or off_goods in (stated.line_discounts, stated.goods)):
                    yield off_goods, 0
                if rest > stated.shipping and off_goods == stated.goods:
                    yield off_goods, stated.shipping
    # Orders from other sales channels may state Subtotal before the order's discount.
    if stated.subtotal in (None, stated.goods, stated.goods - stated.line_discounts):
        for whole in wholes:
            yield whole, 0


def _products(rows: list[Row]) -> Iterator[tuple[Row, Product]]:
    """One for each variant, under the name that the order export gives it. The other rows only add images."""
    head = next((row for row in rows if "name" in row.cells), rows[0])
    title, taxonomy = head.cells.get("name"), head.cells.get("taxonomy")
    category = head.cells.get("category") or (None if taxonomy == "Uncategorized" else taxonomy)
    for row in rows:
        options = [row.cells[field] for field in ("option_1", "option_2", "option_3") if field in row.cells]
        if row is head or options or "sku" in row.cells:
            variant = " / ".join(options)
            name = f"{title} - {variant}" if title and variant not in ("", "Default Title") else title
            if name or "sku" in row.cells:
                picture = row.cells.get("variant_image") or head.cells.get("image_url")
                product = product_of(row, name, category, head.cells.get("tags", ""), picture)
                product = replace(product, family=head.cells.get("handle"), variant=variant if name != title else None)
                yield _with_its_real_stock(row, head), product


def _with_its_real_stock(row: Row, head: Row) -> Row:
    """An untracked variant has a quantity of 0 all the same, and a product that is not for sale may have plenty."""
    cells = dict(row.cells)
    if key(head.cells.get("status", "")) in ("draft", "archived"):
        cells["stock"] = "0"
    elif "tracker" not in cells or key(cells.get("oversells", "")) in ("continue", "true"):
        cells.pop("stock", None)
    return Row(row.number, cells)


def _is_harmless(name: str) -> bool:
    is_standard = name.startswith(("shipping", "billing", "tax", "paid")) or name == "lineitemcompareatprice"
    return is_standard or not MONEY_WORDS.search(name)


FORMATS = (
    OrderExport(
        headers=_ORDER_HEADERS,
        fits={"lineitemname", "lineitemprice"}.issubset,
        order=_order,
        is_harmless=_is_harmless,
    ),
    ProductExport(
        headers=_PRODUCT_HEADERS,
        fits=lambda names: "title" in names and not names.isdisjoint(["handle", "urlhandle"]),
        products=_products,
    ),
)
