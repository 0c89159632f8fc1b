"""The newest spans of all processes, in the shop's PostgreSQL database. Any fault here loses spans and nothing else."""

import re
from contextlib import suppress
from typing import Any

import psycopg

from telemetry.store import MAX_SPANS, OF_CASE, TOO_OLD, Row, Store
from workflow.store import storable

_FIELDS = ("case_id", "conversation", "trace_id", "id", "parent_id", "name", "start_ns", "end_ns", "attributes")
_SET_UP = "SET synchronous_commit = off; SET statement_timeout = '5s'"
# Each is a statement that commits by itself, so a process that freezes holds no lock.
_ADD = f"""
INSERT INTO spans ({", ".join(_FIELDS)}) SELECT {", ".join(_FIELDS)} FROM json_populate_recordset(NULL::spans, %s::json)
"""


def _execute(connection: psycopg.Connection[Any], statement: str, values: dict[str, Any]) -> list[Any]:
    """Takes values marked as SQLite marks them."""
    cursor = connection.execute(re.sub(r":(\w+)", r"%(\1)s", statement), values)
    return cursor.fetchall() if cursor.description else []


class PostgresSpanStore(Store):
    """It has a connection of its own, and takes no turn among the desk's writers."""

    name = "the database"
    faults = (psycopg.Error,)
    trim = f"DELETE FROM spans WHERE number IN (SELECT number FROM spans WHERE {TOO_OLD} FOR UPDATE SKIP LOCKED)"

    def __init__(self, conninfo: str, max_spans: int = MAX_SPANS) -> None:
        super().__init__(max_spans)
        self._conninfo = conninfo

    def _connect(self) -> psycopg.Connection[Any]:
        connection = psycopg.connect(self._conninfo, autocommit=True)
        connection.execute(_SET_UP)
        return connection

    def _read(self, case_id: str) -> list[Any]:
        with self._connect() as connection:
            return _execute(connection, OF_CASE, {"case": case_id})

    def _keep(self, rows: list[Row]) -> None:
        # An id may be whatever a caller sent, and one that PostgreSQL refused would cost its whole batch.
        records = storable.as_json([dict(zip(_FIELDS, row, strict=True)) for row in rows])
        if self._connection:
            # The server may have restarted since the last batch.
            with suppress(psycopg.OperationalError):
                self._connection.execute("")
        if self._connection is None or self._connection.closed:
            self._connection = self._connect()
        self._connection.execute(_ADD, (records,))

    def _run(self, statement: str, values: dict[str, Any]) -> list[Any]:
        return _execute(self._connection, statement, values)
