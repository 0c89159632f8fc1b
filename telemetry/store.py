"""The newest spans, by default in a file of their own. It is a view: any fault here loses spans and nothing else."""

import json
import logging
import sqlite3
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from opentelemetry.sdk.trace import ReadableSpan
from opentelemetry.sdk.trace.export import SpanExporter, SpanExportResult
from opentelemetry.trace import format_span_id, format_trace_id

from telemetry import names

POLL = "payout_poll"
_TALLY = (names.TIMES, names.SINCE_NS)

log = logging.getLogger(__name__)

MAX_SPANS = 50_000
"""Spans that are kept for the cards."""
MAX_EARLIER_TURNS = 10
MAX_READ = 5_000
LOCK_TIMEOUT_S = 2

# A list of what is kept, so that captured content never is and `forget` has nothing to do here.
_KEPT = (
    *(names.CASE_STATUS, names.TRY, names.ROUTE, names.PAUSED, names.SUPERSEDED, names.REFUSED, names.ERROR_TYPE),
    *(names.CHANNEL, names.ACT, names.TRIGGER, names.PROVIDER, names.OUTCOME, names.SEARCH_ROUND),
    *(names.INPUT_TOKENS, names.OUTPUT_TOKENS, names.ACTOR, names.REFUSAL, names.CAUSE, names.ORDER_FOUND),
    *(names.FOUND, names.OTHER_REFUNDS),
)
_SET_UP = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS spans (
    number INTEGER PRIMARY KEY, case_id TEXT, conversation TEXT, trace_id TEXT NOT NULL, id TEXT NOT NULL,
    parent_id TEXT, name TEXT NOT NULL, start_ns INTEGER NOT NULL, end_ns INTEGER NOT NULL, attributes TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS by_case ON spans (case_id, conversation);
"""
_COLUMNS = "trace_id, id, parent_id, name, start_ns, end_ns, attributes"

Row = tuple[object, ...]

# The turns in which the customer explained themselves came before the case.
OF_CASE = f"""
    WITH opening AS (SELECT conversation, start_ns FROM spans WHERE case_id = :case ORDER BY start_ns LIMIT 1),
    turns AS (
        SELECT spans.* FROM opening JOIN spans
        ON case_id IS NULL AND spans.conversation = opening.conversation AND spans.start_ns < opening.start_ns
    ),
    latest AS (SELECT trace_id FROM turns WHERE parent_id IS NULL ORDER BY start_ns DESC LIMIT {MAX_EARLIER_TURNS})
    SELECT {_COLUMNS} FROM spans WHERE case_id = :case
    UNION ALL SELECT {_COLUMNS} FROM turns WHERE trace_id IN (SELECT trace_id FROM latest)
    ORDER BY start_ns DESC LIMIT {MAX_READ}
"""
_DROP = "DELETE FROM spans WHERE case_id = :case AND trace_id = :trace"
_RETALLY = "UPDATE spans SET attributes = :attributes WHERE case_id = :case AND id = :id"
# By count, since folding leaves gaps in the numbers.
TOO_OLD = "number <= (SELECT number FROM spans ORDER BY number DESC LIMIT 1 OFFSET :most)"


@dataclass(frozen=True)
class StoredSpan:
    trace_id: str
    id: str
    parent_id: str | None
    name: str
    start_ns: int
    end_ns: int
    attributes: dict[str, Any]


def by_trace(spans: list[StoredSpan]) -> list[list[StoredSpan]]:
    """Given the spans oldest first, a trace's root is its first, unless it was lost."""
    traces = defaultdict(list)
    for span in spans:
        traces[span.trace_id].append(span)
    return list(traces.values())


def _told(trace: list[StoredSpan]) -> str:
    steps = [(span.name, {k: v for k, v in span.attributes.items() if k not in _TALLY}) for span in trace]
    return json.dumps(steps, sort_keys=True)


def fold(traces: list[list[StoredSpan]]) -> list[list[StoredSpan]]:
    """The last of like polls stands for all, so that no length of waiting can push a case's story out.

    Nothing is folded across a decision, which may be why they changed.
    """
    kept: dict[str, list[StoredSpan]] = {}
    last_alike: dict[str, str] = {}
    for root, *steps in traces:
        if root.name == names.DECISION_SPAN:
            last_alike.clear()
        elif root.attributes.get(names.TRIGGER) == POLL:
            told = _told([root, *steps])
            if told in last_alike:
                earlier = kept.pop(last_alike[told])[0]
                times = earlier.attributes.get(names.TIMES, 1) + root.attributes.get(names.TIMES, 1)
                since_ns = earlier.attributes.get(names.SINCE_NS, earlier.start_ns)
                root = replace(root, attributes=root.attributes | {names.TIMES: times, names.SINCE_NS: since_ns})
            last_alike[told] = root.trace_id
        kept[root.trace_id] = [root, *steps]
    return list(kept.values())


class StoreUnreadable(Exception):
    pass


def _spans(rows: list[Any]) -> list[StoredSpan]:
    return [StoredSpan(*row[:-1], attributes=json.loads(row[-1])) for row in reversed(rows)]  # type: ignore[misc]


def _row(span: ReadableSpan) -> Row:
    attributes = span.attributes or {}
    return (
        attributes.get(names.CASE_ID),
        attributes.get(names.CONVERSATION),
        span.context and format_trace_id(span.context.trace_id),
        span.context and format_span_id(span.context.span_id),
        span.parent and format_span_id(span.parent.span_id),
        span.name,
        span.start_time,
        span.end_time,
        json.dumps({name: attributes[name] for name in _KEPT if name in attributes}),
    )


class Store(SpanExporter, ABC):
    """Is written on a batch processor's thread, so no request waits for it."""

    name: str
    faults: tuple[type[Exception], ...]
    trim: str
    _failing = False
    _room = 0
    """How many more spans may come before the next trim, which has to count them all."""

    def __init__(self, max_spans: int) -> None:
        self._max_spans = max_spans
        self._connection: Any = None

    def shutdown(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    @abstractmethod
    def _keep(self, rows: list[Row]) -> None: ...

    @abstractmethod
    def _run(self, statement: str, values: dict[str, Any]) -> list[Any]:
        """On the connection that `_keep` has just used."""

    @abstractmethod
    def _read(self, case_id: str) -> list[Any]: ...

    def of_case(self, case_id: str) -> list[StoredSpan]:
        """The newest MAX_READ, oldest first. Any thread may ask."""
        faults: tuple[type[Exception], ...] = (*self.faults, ValueError)
        try:
            return _spans(self._read(case_id))
        except faults as error:
            raise StoreUnreadable from error

    def export(self, spans: Sequence[ReadableSpan]) -> SpanExportResult:
        ours = [span for span in spans if getattr(span.instrumentation_scope, "name", None) == names.SERVICE]
        try:
            self._write(ours)
        except self.faults as error:
            self.shutdown()
            if not self._failing:
                why = str(error).partition("\n")[0]
                log.warning("Spans can't be kept in %s (%s). Refunds are not affected.", self.name, why)
            self._failing = True
            return SpanExportResult.FAILURE
        self._failing = False
        return SpanExportResult.SUCCESS

    def _write(self, spans: list[ReadableSpan]) -> None:
        polls = [has for span in spans if (has := span.attributes) and has.get(names.TRIGGER) == POLL]
        self._keep(list(map(_row, spans)))
        for case_id in {str(poll.get(names.CASE_ID)) for poll in polls}:
            self._fold(case_id)
        self._room -= len(spans)
        if self._room < 0:
            self._run(self.trim, {"most": self._max_spans})
            self._room = self._max_spans // 100

    def _fold(self, case_id: str) -> None:
        # The newest trace is left alone, since the run that it causes may be still to come.
        traces = by_trace(_spans(self._run(OF_CASE, {"case": case_id})))[:-1]
        kept = {root.id: root for root, *_ in fold(traces)}
        for root, *_ in traces:
            if root.id not in kept:
                self._run(_DROP, {"case": case_id, "trace": root.trace_id})
            elif kept[root.id] != root:
                self._run(
                    _RETALLY, {"case": case_id, "id": root.id, "attributes": json.dumps(kept[root.id].attributes)}
                )


class SpanStore(Store):
    faults = (sqlite3.Error, OSError)
    trim = f"DELETE FROM spans WHERE {TOO_OLD}"

    def __init__(self, path: Path, max_spans: int = MAX_SPANS) -> None:
        super().__init__(max_spans)
        self.name, self._path = path.name, path

    def _read(self, case_id: str) -> list[Any]:
        if not self._path.exists():
            return []
        with closing(sqlite3.connect(f"{self._path.absolute().as_uri()}?mode=rw", LOCK_TIMEOUT_S, uri=True)) as file:
            return file.execute(OF_CASE, {"case": case_id}).fetchall()

    def _write(self, spans: list[ReadableSpan]) -> None:
        try:
            super()._write(spans)
        except sqlite3.DatabaseError as error:
            # The bare class is a damaged file. A full disk or a lock is one of its subclasses.
            if type(error) is not sqlite3.DatabaseError:
                raise
            log.warning("%s was damaged, and starts again empty.", self.name)
            self._discard()
            super()._write(spans)

    def _keep(self, rows: list[Row]) -> None:
        if not self._path.exists():
            self._discard()
            self._path.touch(mode=0o600)
        if self._connection is None:
            self._connection = sqlite3.connect(self._path, LOCK_TIMEOUT_S, check_same_thread=False)
            self._connection.executescript(_SET_UP)
        with self._connection as file:
            file.executemany(f"INSERT INTO spans (case_id, conversation, {_COLUMNS}) VALUES (?,?,?,?,?,?,?,?,?)", rows)

    def _run(self, statement: str, values: dict[str, Any]) -> list[Any]:
        with self._connection as file:
            return list(file.execute(statement, values))

    def _discard(self) -> None:
        self.shutdown()
        for end in ("", "-wal", "-shm"):
            Path(f"{self._path}{end}").unlink(missing_ok=True)
