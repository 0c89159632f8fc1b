"""Builds products from Shopify's product export, or from a sheet of SKUs, categories and tags."""

import re
from collections.abc import Iterator

from policies.order import Product
from workflow.orders.files.cells import SCIENTIFIC, BadRow, Row, quoted, tags_in

# As long as an order's line may hold.
_MAX_LABEL_CHARS = 1_000


def sheet_product(row: Row) -> Product:
    cells = row.cells
    if "sku" not in cells and "name" not in cells:
        raise BadRow(row.number, "the product has neither a SKU nor a name.")
    return _product(row, cells.get("name"), cells.get("category"), cells.get("tags", ""))


def shopify_products(rows: list[Row]) -> Iterator[tuple[Row, Product]]:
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
                yield row, _product(row, name, category, head.cells.get("tags", ""))


def _product(row: Row, name: str | None, category: str | None, tags: str) -> Product:
    sku = row.cells.get("sku")
    if sku and SCIENTIFIC.fullmatch(sku):
        cause = f"a spreadsheet rounded the SKU to {quoted(sku)}, and its digits are lost."
        raise BadRow(row.number, f"{cause} Import the export as it was downloaded.")
    if any(len(text or "") > _MAX_LABEL_CHARS for text in (sku, name, category, *tags_in(tags))):
        raise BadRow(row.number, f"a SKU, name, category or tag is over the limit of {_MAX_LABEL_CHARS:,} characters.")
    return Product(sku and str(sku), name and str(name), category and re.sub(r"\s*>\s*", "/", category), tags_in(tags))
