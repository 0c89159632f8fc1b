"""Copies a shop from one database to another, a row at a time, and then checks the copy against what was sent."""

import hashlib
import json
import marshal
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sqlalchemy import Table

from workflow.graph import RefundGraph, build_graph
from workflow.moving.faults import NotCopied
from workflow.moving.mending import Mender
from workflow.moving.parts import WRITES, Row, Saved, Side, shop_tables
from workflow.runner.drive import thread_of
from workflow.time_travel.savers import UNREADABLE

T = TypeVar("T")
CHECKPOINTS = "checkpoints"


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
    """By table, the rows with text that PostgreSQL could not have held as it was."""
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
        mender = Mender(self.result.altered)
        for table in self._tables:
            with closing(self._source.rows(table)) as rows:
                self._target.add_rows(table, self._sent[table.name].passing(mender.rows(table, rows), _row_as_bytes))
        with closing(self._source.checkpoints()) as checkpoints:
            usable = self._usable(checkpoints, mender)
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

    def _usable(self, checkpoints: Iterable[Saved], mender: Mender) -> Iterator[Saved]:
        for saved in checkpoints:
            if saved.checkpoint is None:
                self.result.unreadable_checkpoints += 1
                continue
            mended = mender.checkpoint(CHECKPOINTS, saved)
            if mended is not saved:
                self._altered_threads.add(saved.thread_id)
            yield mended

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
