"""Finds a table's header row, its layout, and the column of each field."""

import difflib
import re
from dataclasses import dataclass
from datetime import tzinfo
from typing import Literal

from workflow.orders.files import headers
from workflow.orders.files.amounts import currency_sign
from workflow.orders.files.cells import BadRow, clean, key, keys, quoted
from workflow.orders.files.contract import BadFile
from workflow.orders.files.dates import title_and_zone

Kind = Literal["shopify", "woocommerce", "etsy", "sheet", "shopify_products", "products"]

_HEADERS: dict[Kind, headers.Headers] = {
    "shopify": headers.SHOPIFY,
    "woocommerce": headers.WOOCOMMERCE,
    "etsy": headers.ETSY,
    "sheet": headers.SHEET,
    "shopify_products": headers.SHOPIFY_PRODUCTS,
    "products": headers.PRODUCTS,
}
_ALL_NAMES = {name for fields in _HEADERS.values() for names in fields.values() for name in names}
_DATE_NAMES = {name for fields in _HEADERS.values() for field in headers.DATE_FIELDS for name in fields.get(field, ())}
_ALL_FIELDS = {field for fields in _HEADERS.values() for field in fields}
_UNIT = re.compile(r"(.+?)\s*(?:[(\[（](.{1,5})[)\]）]|\s(?:in )?([A-Z]{3}|[€£$¥]))")
_OTHER_FIELD_NAMES = {"order_id": "id", "price": "unit_price", "product": "name", "item": "name", "qty": "quantity"}
_SAME_MONEY = {"discount", "tax", "shipping", "total"}
_FEE = re.compile(r"fee(?!d)|charge(?!back)|gebühr|frais|费")
_NOT_A_FEE = re.compile(r"refund|discount|credit(?!card)|coffee|退|优惠")
MAYBE_FEES = tuple(f"maybe_fee_{number}" for number in range(4))
"""Columns with a fee that may be the customer's or the shop's own. An order's total shows which."""


@dataclass(frozen=True)
class Layout:
    kind: Kind
    row: int
    titles: list[str]
    columns: dict[str, int]
    signs: set[str]
    """Currencies that the headers name, as in "Price (EUR)"."""
    unread: list[int]
    """Columns that no field reads, and that were not set aside with --map ignore."""
    zones: dict[str, tzinfo]
    """By field, where its header names a time zone."""

    def title(self, field: str) -> str:
        return self.titles[self.columns[field]] if field in self.columns else field


def score(cells: list[str], mapped: dict[str, str]) -> int:
    """How much a row looks like a header."""
    names = {_name_and_sign(clean(cell[:200]))[0] for cell in cells}
    return len(names & (_ALL_NAMES | {key(title) for title in mapped.values()}) - {""})


def checked_map(given: dict[str, str]) -> dict[str, str]:
    mapped = {}
    for spelling, title in given.items():
        field = re.sub(r"[\s.-]+", "_", spelling.strip().lower())
        field = _OTHER_FIELD_NAMES.get(field, field)
        if field not in _ALL_FIELDS and field != "ignore":
            nearest = difflib.get_close_matches(field, _ALL_FIELDS, n=1)
            hint = f"Did you mean {nearest[0]}?" if nearest else f"The fields are {', '.join(headers.SHEET)}."
            raise BadFile(f"--map {spelling}: there is no such field. {hint}")
        mapped[field] = title
    return mapped


def layout_of(row: int, cells: list[str], mapped: dict[str, str]) -> Layout:
    titles = [" ".join(clean(cell).split()) for cell in cells]
    names, signs = zip(*map(_name_and_sign, titles), strict=True)
    kind = _kind(set(names), mapped)
    fields = _HEADERS[kind]
    ignored = {*keys(mapped.get("ignore", "")), key(mapped.get("ignore", ""))}
    columns = {}
    for field, title in mapped.items():
        if kind == "shopify" and field.removeprefix("order_") in _SAME_MONEY:
            field = field.removeprefix("order_")
        # One --map may be given for an order file and a product file together.
        if field in fields and (not kind.endswith("products") or key(title) in names):
            columns[field] = _column_called(title, titles, row)
    free = {i for i, title in enumerate(titles) if key(title) not in ignored} - set(columns.values())
    for field, known in fields.items():
        name = next((name for name in known if name in names and names.index(name) in free), None)
        if name and field not in columns:
            columns[field] = _only_column(name, list(names), titles, row, field)
            free.discard(columns[field])
    money_signs = {sign for field, i in columns.items() if field in headers.MONEY_FIELDS and (sign := signs[i])}
    if kind in ("sheet", "woocommerce", "etsy"):
        fees = (i for i in sorted(free) if _FEE.search(names[i]) and not _NOT_A_FEE.search(names[i]))
        columns |= zip(MAYBE_FEES, fees, strict=False)
    zones = {field: zone for field, i in columns.items() if (zone := title_and_zone(titles[i])[1])}
    layout = Layout(kind, row, titles, columns, money_signs, sorted(free - set(columns.values())), zones)
    _check_complete(layout)
    return layout


def _name_and_sign(title: str) -> tuple[str, str | None]:
    if (found := _UNIT.fullmatch(title)) and (sign := currency_sign(found[2] or found[3])):
        return key(found[1]), sign
    untimed = key(title_and_zone(title)[0])
    return untimed if untimed in _DATE_NAMES else key(title), None


def _kind(names: set[str], mapped: dict[str, str]) -> Kind:
    def has(field: str) -> bool:
        return field in mapped or not names.isdisjoint(headers.SHEET[field])

    if {"lineitemname", "lineitemprice"} <= names:
        return "shopify"
    if "title" in names and names & {"handle", "urlhandle"}:
        return "shopify_products"
    order_signs = {*headers.SHEET["id"], *headers.SHEET["placed_at"], *headers.SHEET["email"]} - {"id"}
    order_signs |= {key(mapped[field]) for field in ("id", "placed_at") if field in mapped}
    if names.isdisjoint(order_signs) and (has("sku") or has("name")) and (has("category") or has("tags")):
        return "products"
    if "itemcost" in names and names & {"ordertotalamount", "cartdiscountamount", "emailbilling", "orderlinetax"}:
        return "woocommerce"
    return "etsy" if {"saledate", "itemname", "ordersalestax"} <= names else "sheet"


def _column_called(title: str, titles: list[str], row: int) -> int:
    if title in titles:
        return titles.index(title)
    if key(title) in (names := [key(other) for other in titles]):
        return names.index(key(title))
    nearest = difflib.get_close_matches(title, titles, n=1)
    hint = f"Did you mean {quoted(nearest[0])}?" if nearest else f"The columns are {_listed(titles)}."
    raise BadRow(row, f"--map names the column {quoted(title)}, which is not there. {hint}")


def _only_column(name: str, names: list[str], titles: list[str], row: int, field: str) -> int:
    first = names.index(name)
    if names.count(name) > 1:
        raise BadRow(row, f"two columns are called {quoted(titles[first])}. Rename the one that is not the {field}.")
    return first


def _check_complete(layout: Layout) -> None:
    if layout.kind.endswith("products"):
        return
    have = set(layout.columns) | ({"unit_price"} if "line_total" in layout.columns else set())
    have |= {"name"} if "sku" in have else set()
    have |= {"quantity"} if "quantity_left" in have else set()
    needed = ["id", "placed_at", "name", "quantity", "unit_price"]
    if missing := [field for field in needed if field not in have]:
        flags = " ".join(f"--map {field}=COLUMN" for field in missing)
        unread = _listed([layout.titles[i] for i in layout.unread])
        left = f" Not recognised: {unread}." if unread else ""
        raise BadRow(layout.row, f"no column was found for {', '.join(missing)}. Pass {flags}.{left}")


def _listed(titles: list[str]) -> str:
    return ", ".join(quoted(title) for title in titles[:20] if title)
