"""A shop in PostgreSQL, as one end of a copy. Everything happens in one transaction, on one connection."""

import json
import time
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import groupby
from sys import getsizeof
from typing import Any, TypeVar

import psycopg
from langgraph.checkpoint.postgres import PostgresSaver
from sqlalchemy import Table
from sqlalchemy.exc import DBAPIError

from workflow.moving.copying import (
    PAYOUT_PREFIX,
    SANDBOX,
    WAITING,
    WRITES,
    Kind,
    NotCopied,
    Row,
    Saved,
    kind_of,
    records,
    shop_tables,
)
from workflow.store.backend import Purpose
from workflow.store.checkpoints import UNREADABLE, strict_serializer
from workflow.store.database import LOCK_TIMEOUT_S
from workflow.store.postgres import Postgres, connections
from workflow.store.postgres.backend import OPEN_THE_BOOKS, PostgresBackend

T = TypeVar("T")

# The driver buffers whatever the server has not yet taken, so one COPY for a whole table would have no bound.
BATCH_BYTES = 8 * 2**20
# The session of a command that has just ended can outlast it by a moment.
LEAVING_S = 1.0
# How each kind of column is selected, and its type then.
_AS_IN_SQLITE: dict[Kind, tuple[str, str]] = {
    "whole": ("{}::int8", "int8"),
    "real": ("{}::float8", "float8"),
    "truth": ("{}::int::int8", "int8"),
    "time": ("to_char({}, 'YYYY-MM-DD HH24:MI:SS.US')", "text"),
    "json": ("{}::text", "text"),
    "bytes": ("{}", "bytea"),
    "text": ("{}::text", "text"),
}
_CHECKPOINTS = "checkpoints (thread_id, checkpoint_ns, checkpoint_id, parent_checkpoint_id, checkpoint, metadata)"
_BLOBS = "checkpoint_blobs (thread_id, checkpoint_ns, channel, version, type, blob)"
_EVERY_CHECKPOINT = """
    SELECT thread_id, checkpoint_ns, checkpoint_id, parent_checkpoint_id, checkpoint::text, metadata::text,
           kept.channels, kept.types, kept.blobs
    FROM checkpoints c, LATERAL (
        SELECT array_agg(b.channel) AS channels, array_agg(b.type) AS types, array_agg(b.blob) AS blobs
        FROM jsonb_each_text(c.checkpoint -> 'channel_versions') v, LATERAL (
            SELECT * FROM checkpoint_blobs
            WHERE (thread_id, checkpoint_ns, channel, version) = (c.thread_id, c.checkpoint_ns, v.key, v.value) LIMIT 1
        ) b WHERE b.type <> 'empty'
    ) kept ORDER BY thread_id
"""
_CHECKPOINT_TYPES = [*["text"] * 6, "text[]", "text[]", "bytea[]"]
_OTHERS = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = %s AND pid <> pg_backend_pid()
"""


class InPostgres:
    def __init__(self, place: Postgres, connection: psycopg.Connection[Any]) -> None:
        self._place = place
        self._connection = connection
        self.saver = PostgresSaver(connection, serde=strict_serializer())

    def holds_a_shop(self) -> bool:
        return any(self._first(f'SELECT 1 FROM "{table.name}" LIMIT 1') for table in records())

    def payout_prefix(self) -> str | None:
        prefix: str | None = self._first("SELECT to_regclass('shop')") and self._first(PAYOUT_PREFIX)
        return prefix

    def waiting_cases(self) -> list[str]:
        return [case_id for (case_id,) in self._connection.execute(WAITING)]

    def refuse_if_in_use(self) -> None:
        """Also just before a commit, since a process that started meanwhile would not notice that all has changed."""
        deadline = time.monotonic() + LEAVING_S
        while True:
            self._connection.execute("SELECT pg_stat_clear_snapshot()")
            if not self._first(_OTHERS, connections.APPLICATION):
                return
            if time.monotonic() > deadline:
                raise NotCopied(f"Another refundbot server, worker or command is using {self._place}. Stop it first.")
            time.sleep(LEAVING_S / 20)

    @contextmanager
    def refilled(self, *, sandbox: bool) -> Iterator[None]:
        """Empties the shop's tables for the caller to fill. The bank's books stay, unless `sandbox` says so."""
        tables = [*shop_tables(), WRITES, *([SANDBOX] if sandbox else [])]
        names = ", ".join([*(f'"{table.name}"' for table in tables), "checkpoints", "checkpoint_blobs"])
        if sandbox:
            self._connection.execute(OPEN_THE_BOOKS)
        self._connection.execute(f"SET LOCAL lock_timeout = {LOCK_TIMEOUT_S * 1000}")
        # A job is only a prompt, and may be about a case that will be gone.
        self._connection.execute(f"TRUNCATE {names}; DELETE FROM procrastinate_jobs")
        yield
        for table in tables:
            if (numbered := table.autoincrement_column) is not None:
                # Never back, since a rollback would not undo it.
                self._connection.execute(
                    f'SELECT setval(sequence, greatest(nextval(sequence), (SELECT max("{numbered.name}") FROM '
                    f'"{table.name}"))) FROM pg_get_serial_sequence(%s, %s) AS sequence WHERE sequence IS NOT NULL',
                    (table.name, numbered.name),
                )
        self._connection.execute(f"ANALYZE {names}")

    def rows(self, table: Table) -> Generator[Row, None, None]:
        forms = [(_AS_IN_SQLITE[kind_of(column)], f'"{column.name}"') for column in table.columns]
        listed = ", ".join(selected.format(name) for (selected, _), name in forms)
        return self._stream(f'SELECT {listed} FROM "{table.name}"', [sql_type for (_, sql_type), _ in forms])

    def add_rows(self, table: Table, rows: Iterable[Row]) -> None:
        columns = ", ".join(f'"{column.name}"' for column in table.columns)
        for batch in _batches((row, sum(map(getsizeof, row))) for row in rows):
            self._copy(f'"{table.name}" ({columns})', batch)

    def checkpoints(self) -> Generator[Saved, None, None]:
        load, found = self.saver.serde.loads_typed, self._stream(_EVERY_CHECKPOINT, _CHECKPOINT_TYPES)
        with closing(found):
            for thread_id, namespace, checkpoint_id, parent_id, body, metadata, *blobs in found:
                try:
                    checkpoint = json.loads(body)
                    for channel, form, blob in zip(*(column or () for column in blobs), strict=True):
                        checkpoint["channel_values"][channel] = load((form, blob))
                except UNREADABLE:
                    checkpoint = None
                yield Saved(thread_id, namespace, checkpoint_id, parent_id, checkpoint, json.loads(metadata))

    def add_checkpoints(self, checkpoints: Iterable[Saved]) -> None:
        """As the library's `put` stores them, which takes several round trips for each."""
        for batch in _batches(self._split(checkpoints)):
            self._copy(_CHECKPOINTS, (row for row, _ in batch))
            self._copy(_BLOBS, (blob for _, blobs in batch for blob in blobs))

    def _split(self, checkpoints: Iterable[Saved]) -> Iterator[tuple[tuple[Row, list[Row]], int]]:
        """A plain value stays in its checkpoint. Any other is stored once for each version, which later ones name."""
        for _, thread in groupby(checkpoints, lambda one: one.thread_id):
            stored: set[Row] = set()
            for one in thread:
                assert one.checkpoint is not None, "one that can't be read is left out"
                plain, blobs, versions = {}, [], one.checkpoint["channel_versions"]
                for channel, value in one.checkpoint["channel_values"].items():
                    if value is None or isinstance(value, str | int | float) or channel not in versions:
                        plain[channel] = value
                    elif (key := (one.thread_id, one.namespace, channel, str(versions[channel]))) not in stored:
                        stored.add(key)
                        blobs.append((*key, *self.saver.serde.dumps_typed(value)))
                body = json.dumps(one.checkpoint | {"channel_values": plain})
                size = len(body) + sum(getsizeof(part) for blob in blobs for part in blob)
                yield ((*one[:4], body, json.dumps(one.metadata)), blobs), size

    def _first(self, query: str, *values: str) -> Any:
        row = self._connection.execute(query, values or None).fetchone()
        return row and row[0]

    def _stream(self, query: str, types: Sequence[str]) -> Generator[Row, None, None]:
        with self._connection.cursor().copy(f"COPY ({query}) TO STDOUT (FORMAT BINARY)") as copy:
            copy.set_types(types)
            yield from copy.rows()

    def _copy(self, into: str, rows: Iterable[Row]) -> None:
        try:
            with self._connection.cursor().copy(f"COPY {into} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        except (psycopg.DataError, psycopg.IntegrityError, psycopg.errors.ProgramLimitExceeded) as error:
            table = into.partition(" ")[0]
            raise NotCopied(f"PostgreSQL refuses a row of the table {table}: {connections.in_brief(error)}.") from error


def _batches(sized: Iterable[tuple[T, int]]) -> Iterator[list[T]]:
    batch, total = [], 0
    for item, size in sized:
        batch.append(item)
        if (total := total + size) >= BATCH_BYTES:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


@contextmanager
def opened(place: Postgres, purpose: Purpose) -> Iterator[InPostgres]:
    """For `migrating`, the caller has the database to itself, and the migration is part of its transaction."""
    backend = PostgresBackend(place, LOCK_TIMEOUT_S)
    try:
        backend.is_current()
        with backend.engine.begin() as connection:
            backend.begin(connection, purpose)
            # A server's limits for ordinary work would end a large copy.
            connection.exec_driver_sql(
                "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0"
            )
            driver = connection.connection.driver_connection
            assert driver is not None, "a connection in a transaction is open"
            side = InPostgres(place, driver)
            if purpose == "migrating":
                side.refuse_if_in_use()
                backend.upgrade(connection)
            yield side
    except (psycopg.Error, DBAPIError) as error:
        why = connections.in_brief(getattr(error, "orig", error))
        raise NotCopied(f"{place} can't be used right now ({why}).") from error
    finally:
        backend.close()
