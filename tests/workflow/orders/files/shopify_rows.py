"""Rows of Shopify's export."""

USUAL = {"Financial Status": "paid", "Fulfillment Status": "fulfilled", "Currency": "USD", "Created at": "2026-03-01"}
FIGURES = ("Subtotal", "Shipping", "Taxes", "Total", "Discount Amount")


def row(price, discount="0", name="Mug", quantity="1", state="fulfilled", taxable="true"):
    cells = {"name": name, "price": price, "discount": discount, "quantity": quantity, "taxable": taxable}
    return {"Name": "#1", "Lineitem fulfillment status": state} | {f"Lineitem {k}": v for k, v in cells.items()}


def export(figures, *rows, **cells):
    """`figures` are Subtotal, Shipping, Taxes, Total and Discount Amount. The usual lines are 60 and 40."""
    first, *rest = rows or [row("60"), row("40")]
    extra = {title.replace("_", " "): cell for title, cell in cells.items()}
    return [first | USUAL | dict(zip(FIGURES, figures.split(), strict=True)) | extra, *rest]
