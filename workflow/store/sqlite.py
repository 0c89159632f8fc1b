"""A shop in SQLite: one file for the tables, and one beside it for the checkpoints."""

import sqlite3
import threading
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    AbstractContextManager,
    ExitStack,
    closing,
    contextmanager,
    nullcontext,
)
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from sqlalchemy import URL, Connection, QueuePool, create_engine, event
from sqlalchemy.exc import DatabaseError, DBAPIError, OperationalError

from workflow.store import moved, schema, storable
from workflow.store.backend import Backend, Changes, Purpose, SandboxBooks, StorageUnavailable
from workflow.store.locks import Lock
from workflow.store.schema import UnusableDatabase

if TYPE_CHECKING:
    from langgraph.checkpoint.base import BaseCheckpointSaver

    from telemetry.store import Store

# Writers queue behind a log that is waiting to be emptied, so each try is brief.
CLEANING_TIMEOUT_S = 1
CLEANING_TRIES = 15
CLEANING_PAUSE_S = 0.2
_SANDBOX_BOOKS = """CREATE TABLE IF NOT EXISTS refunds (
    number INTEGER PRIMARY KEY, key TEXT UNIQUE, order_id TEXT, payment_reference TEXT,
    amount_minor INTEGER, currency TEXT
); CREATE INDEX IF NOT EXISTS refunds_by_order ON refunds (order_id)"""


def checkpoints_beside(path: Path) -> Path:
    return path.with_suffix(".checkpoints.sqlite")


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


class Sqlite(Backend):
    is_shared = False
    head_start_s = 0.02

    def __init__(self, path: Path, lock_timeout_s: float) -> None:
        self._path, self._checkpoints = path, checkpoints_beside(path)
        self.checkpoints_name = str(self._checkpoints)
        url = URL.create("sqlite", database=str(path))
        self.engine = create_engine(
            url,
            connect_args={"timeout": lock_timeout_s},
            hide_parameters=True,
            json_serializer=storable.as_json,
            poolclass=QueuePool,
            # A connection drops all its cached pages once another has written, so the last one used is the warmest.
            pool_use_lifo=True,
        )
        event.listen(self.engine, "do_connect", self._make_the_file)
        event.listen(self.engine, "connect", _configure)
        self._closing = ExitStack()

    def close(self) -> None:
        self._closing.close()
        super().close()

    def _make_the_file(self, *_: object) -> None:
        """SQLite would make it readable by others."""
        if not self._path.exists():
            self._path.touch(mode=0o600)

    def is_current(self) -> bool:
        return is_current(self._path)

    def upgrade(self, connection: Connection) -> None:
        schema.upgrade(connection)

    def begin(self, connection: Connection, purpose: Purpose, locks: Collection[Lock] = ()) -> None:
        # Most writes would make a file for the pages that a savepoint can put back. A report's sort may need one.
        driver = cast(sqlite3.Connection, connection.connection.driver_connection)
        driver.execute(f"PRAGMA temp_store = {'MEMORY' if purpose == 'writing' else 'FILE'}")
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

    def job_queue(self, size: int) -> AbstractAsyncContextManager[None]:
        return nullcontext()

    def checkpointer(self) -> "AbstractAsyncContextManager[BaseCheckpointSaver[str]]":
        from workflow.store.checkpoints import open_file

        return open_file(self._checkpoints)

    def reading_checkpoints(self) -> "AbstractContextManager[BaseCheckpointSaver[str]]":
        from workflow.store.checkpoints import read_file

        return read_file(self._checkpoints)

    def checkpoints_named(self, prefix: str) -> list[tuple[str, bytes]]:
        if not self._checkpoints.exists():
            return []
        with _opened(self._checkpoints) as connection:
            if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'checkpoints'").fetchone():
                return []
            query = "SELECT thread_id, metadata FROM checkpoints WHERE thread_id GLOB ?"
            return connection.execute(query, (f"{prefix}*",)).fetchall()

    def drop_checkpoints(self, thread_ids: Collection[str]) -> None:
        # Nothing can be picked out of a damaged file, and nothing needs it.
        Path(f"{self._checkpoints}.damaged").unlink(missing_ok=True)
        if not (thread_ids and self._checkpoints.exists()):
            return
        with _opened(self._checkpoints) as connection:
            present = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            _insist(connection, "BEGIN IMMEDIATE")
            for table in present & {"checkpoints", "writes"}:
                connection.executemany(f"DELETE FROM {table} WHERE thread_id = ?", [(i,) for i in thread_ids])
            connection.execute("COMMIT")

    def scrub(self, rewrite_up_to_bytes: float = inf) -> None:
        for path in (self._path, self._checkpoints):
            _scrub(path, rewrite_up_to_bytes)

    def scrub_checkpoints(self) -> None:
        _scrub(self._checkpoints, rewrite_up_to_bytes=0)

    def span_store(self, file: Path) -> "Store":
        from telemetry.store import SpanStore

        return SpanStore(file)

    def sandbox_books(self, file: Path) -> SandboxBooks:
        # Kept open, since the last connection to close writes the whole log back.
        books, one_at_a_time = sqlite3.connect(file, check_same_thread=False), threading.Lock()
        # In reverse: it is closed once no call is using it.
        for step in (one_at_a_time.release, books.close, one_at_a_time.acquire):
            self._closing.callback(step)
        books.executescript(f"PRAGMA journal_mode = WAL; {_SANDBOX_BOOKS}")

        def run(statement: str, values: Sequence[object]) -> list[Any]:
            try:
                with one_at_a_time, books:
                    return books.execute(statement.format(refunds="refunds"), values).fetchall()
            except sqlite3.OperationalError as error:
                raise StorageUnavailable(str(error)) from error

        return run


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(path, timeout=CLEANING_TIMEOUT_S, isolation_level=None)) as connection:
            connection.execute("PRAGMA secure_delete = ON")
            yield connection
    except sqlite3.Error as error:
        raise StorageUnavailable(f"{path.name} could not be cleaned ({error}).") from error


def _insist(connection: sqlite3.Connection, statement: str) -> None:
    for _ in range(CLEANING_TRIES):
        try:
            answer = connection.execute(statement).fetchone()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
        else:
            # Only the log's pragma answers, and it starts with whether it was kept waiting.
            if not (answer and answer[0]):
                return
            time.sleep(CLEANING_PAUSE_S)
    raise sqlite3.OperationalError("another program keeps it busy")


def _scrub(path: Path, rewrite_up_to_bytes: float) -> None:
    """Deleting zeroes a row, but moving rows between pages leaves stray copies, which only a rewrite removes."""
    if path.exists():
        with _opened(path) as connection:
            if path.stat().st_size <= rewrite_up_to_bytes:
                _insist(connection, "VACUUM")
            _insist(connection, "PRAGMA wal_checkpoint(TRUNCATE)")
