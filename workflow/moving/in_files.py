"""A shop in SQLite files, as one end of a copy."""

import json
import sqlite3
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from langgraph.checkpoint.sqlite import SqliteSaver
from sqlalchemy import Table

from workflow.moving.copying import SANDBOX, WAITING, WRITES, NotCopied, Row, Saved, kind_of, records
from workflow.store.checkpoints import UNREADABLE, strict_serializer
from workflow.store.database import LOCK_TIMEOUT_S, Database
from workflow.store.sqlite import checkpoints_beside

_CHECKPOINT_COLUMNS = "thread_id, checkpoint_ns, checkpoint_id, parent_checkpoint_id, type, checkpoint, metadata"
_WHOLE_TIME = len("2026-03-10 15:00:00.000000")


@dataclass(frozen=True)
class Files:
    tables: Path
    sandbox: Path | None = None

    @property
    def checkpoints(self) -> Path:
        return checkpoints_beside(self.tables)


class InFiles:
    def __init__(self, tables: sqlite3.Connection, checkpoints: sqlite3.Connection, sandbox: sqlite3.Connection):
        self.tables = tables
        self._checkpoints = checkpoints
        self._sandbox = sandbox
        self.saver = SqliteSaver(checkpoints, serde=strict_serializer())
        self.saver.setup()

    def holds_a_shop(self) -> bool:
        return any(self.tables.execute(f'SELECT 1 FROM "{table.name}"').fetchone() for table in records())

    def waiting_cases(self) -> list[str]:
        return [case_id for (case_id,) in self.tables.execute(WAITING)]

    def rows(self, table: Table) -> Generator[Row, None, None]:
        connection, name, columns = self._home_of(table)
        if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchone():
            return
        kinds = [kind_of(column) for column in table.columns]
        # A JSON column keeps a bare number as a number.
        listed = [
            f"CAST({column} AS TEXT)" if kind == "json" else column for column, kind in zip(columns, kinds, strict=True)
        ]
        times = [index for index, kind in enumerate(kinds) if kind == "time"]
        with closing(connection.execute(f'SELECT {", ".join(listed)} FROM "{name}"')) as found:
            for row in found:
                for index in times:
                    if row[index] is not None and len(row[index]) != _WHOLE_TIME:
                        whole = datetime.fromisoformat(row[index]).isoformat(" ", "microseconds")
                        row = (*row[:index], whole, *row[index + 1 :])
                yield row

    def add_rows(self, table: Table, rows: Iterable[Row]) -> None:
        connection, name, columns = self._home_of(table)
        marks = ", ".join("?" * len(columns))
        connection.executemany(f'INSERT INTO "{name}" ({", ".join(columns)}) VALUES ({marks})', rows)

    def checkpoints(self) -> Generator[Saved, None, None]:
        query = f"SELECT {_CHECKPOINT_COLUMNS} FROM checkpoints ORDER BY thread_id"
        with closing(self._checkpoints.execute(query)) as found:
            for thread_id, namespace, checkpoint_id, parent_id, form, body, metadata in found:
                try:
                    checkpoint, about = dict(self.saver.serde.loads_typed((form, body))), json.loads(metadata or "{}")
                    checkpoint["channel_values"] = dict(checkpoint["channel_values"])
                except UNREADABLE:
                    yield Saved(thread_id, namespace, checkpoint_id, parent_id, None, {})
                else:
                    yield Saved(thread_id, namespace, checkpoint_id, parent_id, checkpoint, about)

    def add_checkpoints(self, checkpoints: Iterable[Saved]) -> None:
        dump = self.saver.serde.dumps_typed
        rows = ((*one[:4], *dump(one.checkpoint), json.dumps(one.metadata).encode()) for one in checkpoints)
        insert = f"INSERT INTO checkpoints ({_CHECKPOINT_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)"
        self._checkpoints.executemany(insert, rows)

    def _home_of(self, table: Table) -> tuple[sqlite3.Connection, str, list[str]]:
        columns = [f'"{column.name}"' for column in table.columns]
        if table is WRITES:
            return self._checkpoints, "writes", [column.replace('"blob"', "value") for column in columns]
        return (self._sandbox, "refunds", columns) if table is SANDBOX else (self.tables, table.name, columns)


def connect(path: Path | None) -> closing[sqlite3.Connection]:
    """A file that is not there reads as an empty one."""
    name = path if path and path.exists() else ":memory:"
    connection = sqlite3.connect(name, timeout=LOCK_TIMEOUT_S, isolation_level=None, check_same_thread=False)
    return closing(connection)


@contextmanager
def _locked(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with connect(path) as connection:
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("BEGIN IMMEDIATE")
            yield connection
    except sqlite3.Error as error:
        # Python's own message for text that is not UTF-8 quotes the text.
        why = str(error).partition(" with text")[0]
        raise NotCopied(f"The shop's files in {path.parent} can't be used ({why}).") from error


def change(path: Path, work: Callable[[sqlite3.Connection], None]) -> None:
    with _locked(path) as connection:
        work(connection)
        connection.commit()


@contextmanager
def opened(files: Files) -> Iterator[InFiles]:
    """Migrates the tables, and keeps every other writer out of them. What the caller doesn't commit is dropped."""
    Database(files.tables).close()
    with _locked(files.tables) as tables, connect(files.checkpoints) as checkpoints, connect(files.sandbox) as sandbox:
        try:
            side = InFiles(tables, checkpoints, sandbox)
        except sqlite3.DatabaseError as error:
            advice = "If it is damaged, move it away: cases then go on from the tables."
            raise NotCopied(f"{files.checkpoints} can't be read ({error}). {advice}") from error
        checkpoints.execute("BEGIN")
        yield side


@contextmanager
def created(files: Files) -> Iterator[InFiles]:
    files.checkpoints.touch(mode=0o600)
    with opened(files) as side:
        # A new database has made up a payout prefix.
        side.tables.execute("DELETE FROM shop")
        yield side
        side.tables.commit()
        side.saver.conn.commit()
