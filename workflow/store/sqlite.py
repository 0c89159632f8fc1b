"""The tables in a SQLite file."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DatabaseError, DBAPIError, OperationalError

from workflow.store import moved, schema, storable
from workflow.store.backend import Changes, Purpose
from workflow.store.schema import UnusableDatabase


def is_current(path: Path) -> bool:
    if not path.exists():
        return False
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
            if mark := moved.read(connection):
                raise UnusableDatabase(mark.refusal(path))
            return schema.is_current(str(path), tables, lambda query: connection.execute(query).fetchone())
    except sqlite3.DatabaseError as error:
        raise UnusableDatabase(f"{path} can't be read: {error}. It was not changed.") from None


def _configure(connection: sqlite3.Connection, _record: Any) -> None:
    connection.isolation_level = None
    # FULL, because an approval that a power cut took back could be paid twice.
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")


class Sqlite:
    head_start_s = 0.02

    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    @classmethod
    def in_file(cls, path: Path, lock_timeout_s: float) -> "Sqlite":
        if not path.exists():
            path.touch(mode=0o600)
        url = URL.create("sqlite", database=str(path))
        engine = create_engine(
            url, connect_args={"timeout": lock_timeout_s}, hide_parameters=True, json_serializer=storable.as_json
        )
        event.listen(engine, "connect", _configure)
        return cls(engine)

    def is_current(self) -> bool:
        return is_current(Path(str(self.engine.url.database)))

    def upgrade(self, connection: Connection) -> None:
        schema.upgrade(connection)

    def begin(self, connection: Connection, purpose: Purpose) -> None:
        connection.exec_driver_sql("BEGIN" if purpose == "reading" else "BEGIN IMMEDIATE")

    def outage(self, error: DBAPIError) -> str | None:
        # The bare class is a damaged file. The only triggers are those of a file whose shop has moved.
        has_moved = getattr(error.orig, "sqlite_errorname", None) == "SQLITE_CONSTRAINT_TRIGGER"
        return str(error.orig) if has_moved or type(error) in (OperationalError, DatabaseError) else None

    def was_locked_out(self, error: DBAPIError) -> bool:
        return getattr(error.orig, "sqlite_errorname", None) == "SQLITE_BUSY"

    def tell_others(self, connection: Connection, changes: Changes) -> None:
        """A file has one server, which looks now and then for what commands have done."""

    async def hear_others(self, listener: Callable[[Changes], None]) -> None:
        """There is nothing to hear."""
