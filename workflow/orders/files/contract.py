"""What goes into the file readers, what comes out, and the bounds on what a file may hold."""

from dataclasses import dataclass, field
from typing import Literal

from policies.order import Order, Product

MB = 1024 * 1024

# Each bound is well above what a shop really exports.
# A million orders take about 1 GB.
MAX_FILE_BYTES = 2048 * MB
"""A file's size."""
# Room for an order of 2,000 lines in JSON, on one line or many.
MAX_LINE_CHARS = 4 * MB
"""Characters in a line of text, or in one order as JSON."""
# Excel holds 32,767 characters in a cell, but the notes of an order can be longer.
MAX_CELL_CHARS = 128 * 1024
"""Characters in a cell."""
MAX_COLUMNS = 1_000
"""Columns."""
MAX_ROWS = 10_000_000
"""Rows."""
HEADER_WITHIN_ROWS = 50
"""Rows within which the header must come."""


class BadFile(Exception):
    """The message names the file, the place, the cause and, where there is one, the flag that settles it."""


@dataclass(frozen=True)
class Options:
    currency: str | None = None
    columns: dict[str, str] = field(default_factory=dict)
    """The file's column for each of our fields, from --map."""
    dates: Literal["dmy", "mdy", "ymd"] | None = None
    decimal: Literal["point", "comma"] | None = None
    encoding: str | None = None


@dataclass(frozen=True)
class Record:
    place: str
    """Such as "orders.csv, row 14"."""
    value: Order | Product


@dataclass(frozen=True)
class Remark:
    """Something that the reader assumed or passed over, which whoever imports should be told."""

    text: str
