"""Files to read, and what the readers make of them."""

import csv
import io
from pathlib import Path

from workflow.integrations.registry import exports
from workflow.orders.files.contract import Options, Record, Remark
from workflow.orders.files.reading import read_file

EXPORTS = Path(__file__).parent / "exports"
SHEET = (EXPORTS / "sheet.csv").read_text(encoding="utf-8")


def values(path, **options):
    return [found.value for found in read_file(path, Options(**options), exports()) if isinstance(found, Record)]


def remarks(path, **options):
    return "\n".join(
        found.text for found in read_file(path, Options(**options), exports()) if isinstance(found, Remark)
    )


def as_csv(rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(title for row in rows for title in row)))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def item(**cells):
    """A row of a plain sheet. Underscores in a header stand for spaces."""
    usual = {"Order": "1", "Date": "2026-03-01", "Status": "delivered", "Item": "Mug", "Qty": "1", "Price": "10.00"}
    return usual | {"Currency": "USD"} | {title.replace("_", " "): cell for title, cell in cells.items()}
