"""Copies a shop from one database to another, a row at a time, and then checks the copy against what was sent."""

import hashlib
import json
import marshal
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from langgraph.checkpoint.base import BaseCheckpointSaver
from sqlalchemy import JSON, Boolean, Column, Float, Integer, LargeBinary, MetaData, Table, Text

from workflow.case.status import PAUSE_OF
from workflow.graph import RefundGraph, build_graph
from workflow.runner.drive import thread_of
from workflow.store import storable, tables
from workflow.store.checkpoints import UNREADABLE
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


T = TypeVar("T")
CHECKPOINTS = "checkpoints"


class NotCopied(Exception):
    """The text says why, and is for the shop's owner."""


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
    return [table for table in tables.metadata.sorted_tables if table.name not in _OF_THE_MOMENT]


def records() -> list[Table]:
    """All that is empty in a database that has only been migrated."""
    return [table for table in shop_tables() if table is not tables.shop]


def kind_of(column: Column[Any]) -> Kind:
    return next((kind for sql_type, kind in _KINDS.items() if isinstance(column.type, sql_type)), "text")


@dataclass
class _Tally:
    """A sum of digests, so the order in which each database gives its rows doesn't matter."""

    count: int = 0
    total: int = 0

    def passing(self, items: Iterable[T], as_bytes: Callable[[T], bytes]) -> Iterator[T]:
        for item in items:
            self.count += 1
            self.total += int.from_bytes(hashlib.blake2b(as_bytes(item), digest_size=16).digest())
            yield item


def _row_as_bytes(row: Row) -> bytes:
    # Later versions of the format also record which objects are shared.
    return marshal.dumps(row, 2)


def _checkpoint_as_bytes(saved: Saved) -> bytes:
    return json.dumps(saved, sort_keys=True, default=repr).encode()


@dataclass
class Copied:
    rows: dict[str, int] = field(default_factory=dict)
    """By table."""
    altered: Counter[str] = field(default_factory=Counter)
    """The checkpoints with text that PostgreSQL could not have held as it was."""
    unreadable_checkpoints: int = 0
    waiting: int = 0
    paused: int = 0
    """The other waiting cases were at no pause before the copy either, and go on from the tables."""


class Copy:
    def __init__(self, source: Side, target: Side, others: Sequence[Table] = ()) -> None:
        self.result = Copied()
        self._source, self._target = source, target
        self._tables = [*shop_tables(), WRITES, *others]
        self._sent = {name: _Tally() for name in (*(table.name for table in self._tables), CHECKPOINTS)}
        self._altered_threads: set[str] = set()

    def send(self) -> None:
        for table in self._tables:
            with closing(self._source.rows(table)) as rows:
                self._target.add_rows(table, self._sent[table.name].passing(rows, _row_as_bytes))
        with closing(self._source.checkpoints()) as checkpoints:
            usable = self._usable(checkpoints)
            self._target.add_checkpoints(self._sent[CHECKPOINTS].passing(usable, _checkpoint_as_bytes))
        self.result.rows = {name: sent.count for name, sent in self._sent.items()}

    def check(self) -> None:
        for table in self._tables:
            with closing(self._target.rows(table)) as rows:
                self._compare(table.name, rows, _row_as_bytes)
        with closing(self._target.checkpoints()) as checkpoints:
            self._compare(CHECKPOINTS, checkpoints, _checkpoint_as_bytes)

    def check_pauses(self) -> None:
        """Through LangGraph itself, as the runner will ask."""
        before, after = build_graph(self._source.saver), build_graph(self._target.saver)
        for case_id in self._source.waiting_cases():
            self.result.waiting += 1
            was, is_now = _pause(before, case_id), _pause(after, case_id)
            # Of an altered thread, only the place can be the same.
            compared = slice(2 if case_id in self._altered_threads else None)
            if was and was[compared] != is_now[compared]:
                raise NotCopied(f"The check failed: in the copy, case {case_id} is not paused as it was.")
            self.result.paused += bool(was)

    def _usable(self, checkpoints: Iterable[Saved]) -> Iterator[Saved]:
        for saved in checkpoints:
            if saved.checkpoint is None:
                self.result.unreadable_checkpoints += 1
                continue
            # Only plain values and metadata, since PostgreSQL keeps the rest as bytes.
            values = saved.checkpoint["channel_values"]
            clean = {key: storable.text(value) if isinstance(value, str) else value for key, value in values.items()}
            metadata = json.loads(storable.as_json(saved.metadata))
            if (clean, metadata) != (values, saved.metadata):
                self.result.altered[CHECKPOINTS] += 1
                self._altered_threads.add(saved.thread_id)
            yield saved._replace(checkpoint=saved.checkpoint | {"channel_values": clean}, metadata=metadata)

    def _compare(self, name: str, items: Iterable[T], as_bytes: Callable[[T], bytes]) -> None:
        sent, found = self._sent[name], _Tally()
        for _ in found.passing(items, as_bytes):
            pass
        if found != sent:
            raise NotCopied(f"The check failed: the copy of {name} differs ({found.count} rows, of {sent.count}).")


def _pause(graph: RefundGraph, case_id: str) -> tuple[Any, ...]:
    try:
        snapshot = graph.get_state(thread_of(case_id))
    except UNREADABLE:
        return ()
    return (snapshot.next, snapshot.interrupts, snapshot.values) if snapshot.interrupts else ()
