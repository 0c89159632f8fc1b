"""The mark on a SQLite file whose shop has gone to PostgreSQL. Opened again, it could pay what is paid there."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

TABLE = "moved"


class Mark(NamedTuple):
    target: str
    finished: bool
    """False from just before PostgreSQL's commit until just after it."""

    def refusal(self, path: Path) -> str:
        if not self.finished:
            return (
                f"The move of {path} to {self.target} was cut short at its last step. "
                "Run the same 'refundbot move' again, which finishes it."
            )
        return (
            f"The shop in {path} has moved to {self.target}. Set REFUNDBOT_DATABASE_URL to that. To use this file "
            "again as it was at the move, stop everything that uses PostgreSQL, then run 'refundbot move --undo'."
        )


def read(connection: sqlite3.Connection) -> Mark | None:
    if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (TABLE,)).fetchone():
        return None
    target, finished = connection.execute(f"SELECT target, finished FROM {TABLE}").fetchone()
    return Mark(target, bool(finished))


def on_file(path: Path) -> Mark | None:
    """None too for a file that is missing or can't be read, since that can pay nothing."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True)) as connection:
            return read(connection)
    except sqlite3.DatabaseError:
        return None


def begin(connection: sqlite3.Connection, target: str) -> None:
    """The triggers stop a process that opened the file earlier, and so never looks for the mark."""
    for (table,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        if table.isidentifier() and not table.startswith("sqlite_"):
            for verb in ("insert", "update", "delete"):
                connection.execute(
                    f'CREATE TRIGGER {TABLE}_{verb}_{table} BEFORE {verb} ON "{table}" '
                    "BEGIN SELECT RAISE(ABORT, 'the shop has moved to PostgreSQL'); END"
                )
    connection.execute(f"CREATE TABLE {TABLE} (target TEXT NOT NULL, finished INTEGER NOT NULL)")
    connection.execute(f"INSERT INTO {TABLE} VALUES (?, 0)", (target,))


def finish(connection: sqlite3.Connection) -> None:
    connection.execute(f"UPDATE {TABLE} SET finished = 1")


def remove(connection: sqlite3.Connection) -> None:
    ours = f"SELECT name FROM sqlite_master WHERE type = 'trigger' AND name GLOB '{TABLE}_*'"
    for (trigger,) in connection.execute(ours).fetchall():
        connection.execute(f"DROP TRIGGER {trigger}")
    connection.execute(f"DROP TABLE {TABLE}")
