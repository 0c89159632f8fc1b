"""What a shop consists of, in a form that is the same on either database."""

import importlib
import pkgutil
from collections.abc import Generator, Iterable
from typing import Any, Literal, NamedTuple, Protocol

from langgraph.checkpoint.base import BaseCheckpointSaver
from sqlalchemy import JSON, Boolean, Column, Float, Integer, LargeBinary, MetaData, Table, Text

from workflow import store
from workflow.case.status import PAUSE_OF
from workflow.store import tables
from workflow.store.columns import UtcTime

Row = tuple[Any, ...]
"""As SQLite keeps it: times and JSON are text, and truth is 0 or 1."""
Kind = Literal["whole", "real", "truth", "time", "json", "bytes", "text"]
_KINDS: dict[type, Kind] = {
    Integer: "whole",
    Float: "real",
    Boolean: "truth",
    UtcTime: "time",
    JSON: "json",
    LargeBinary: "bytes",
}
# What a lone server keeps in memory or among its traces.
_OF_THE_MOMENT = ("hits", "processes", "spans")
PAYOUT_PREFIX = "SELECT value FROM shop WHERE key = 'payout_prefix'"
WAITING = f"SELECT id FROM cases WHERE status IN ({', '.join(map(repr, PAUSE_OF))})"

_others = MetaData()
WRITES = Table(
    "checkpoint_writes",
    _others,
    *(Column(name, Text) for name in ("thread_id", "checkpoint_ns", "checkpoint_id", "task_id", "task_path")),
    Column("idx", Integer),
    Column("channel", Text),
    Column("type", Text),
    Column("blob", LargeBinary),
)
SANDBOX = Table(
    "sandbox_refunds",
    _others,
    Column("number", Integer, primary_key=True),
    *(Column(name, Text) for name in ("key", "order_id", "payment_reference", "currency")),
    Column("amount_minor", Integer),
)


class Saved(NamedTuple):
    thread_id: str
    namespace: str
    id: str
    parent_id: str | None
    checkpoint: dict[str, Any] | None
    """None if it can't be read."""
    metadata: dict[str, Any]


class Side(Protocol):
    """One end of a copy, inside a transaction."""

    @property
    def saver(self) -> BaseCheckpointSaver[str]: ...

    def rows(self, table: Table) -> Generator[Row, None, None]: ...

    def add_rows(self, table: Table, rows: Iterable[Row]) -> None: ...

    def checkpoints(self) -> Generator[Saved, None, None]:
        """A thread's come together."""

    def add_checkpoints(self, checkpoints: Iterable[Saved]) -> None: ...

    def waiting_cases(self) -> list[str]: ...


def shop_tables() -> list[Table]:
    """Each comes after those that it refers to."""
    # Some tables are declared beside their queries.
    for module in pkgutil.iter_modules(store.__path__):
        importlib.import_module(f"{store.__name__}.{module.name}")
    return [table for table in tables.metadata.sorted_tables if table.name not in _OF_THE_MOMENT]


def records() -> list[Table]:
    """All that is empty in a database that has only been migrated."""
    return [table for table in shop_tables() if table is not tables.shop]


def kind_of(column: Column[Any]) -> Kind:
    return next((kind for sql_type, kind in _KINDS.items() if isinstance(column.type, sql_type)), "text")
