"""What goes into the file readers, and what comes out."""

from dataclasses import dataclass, field
from typing import Literal

from policies.order import Order, Product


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
