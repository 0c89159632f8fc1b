"""What SQLite's files still hold once rows have gone: free space, the write-ahead log, and the checkpoints."""

import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from workflow.store.database import StorageUnavailable

# Writers queue behind a log that is waiting to be emptied, so each try is brief.
LOCK_TIMEOUT_S = 1
TRIES = 15
PAUSE_S = 0.2


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(path, timeout=LOCK_TIMEOUT_S, isolation_level=None)) as connection:
            connection.execute("PRAGMA secure_delete = ON")
            yield connection
    except sqlite3.Error as error:
        raise StorageUnavailable(f"{path.name} could not be cleaned ({error}).") from error


def _insist(connection: sqlite3.Connection, statement: str, *values: str) -> None:
    for _ in range(TRIES):
        try:
            answer = connection.execute(statement, values).fetchone()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
        else:
            # Only the log's pragma answers, and it starts with whether it was kept waiting.
            if not (answer and answer[0]):
                return
            time.sleep(PAUSE_S)
    raise sqlite3.OperationalError("another program keeps it busy")


def checkpoints_named(path: Path, prefix: str) -> list[tuple[str, bytes]]:
    if not path.exists():
        return []
    with _opened(path) as connection:
        if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'checkpoints'").fetchone():
            return []
        query = "SELECT thread_id, metadata FROM checkpoints WHERE thread_id GLOB ?"
        return connection.execute(query, (f"{prefix}*",)).fetchall()


def drop_checkpoints(path: Path, case_ids: Collection[str]) -> None:
    if not (case_ids and path.exists()):
        return
    # Nothing can be picked out of a damaged file, and nothing needs it.
    path.with_name(f"{path.name}.damaged").unlink(missing_ok=True)
    with _opened(path) as connection:
        present = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        _insist(connection, "BEGIN IMMEDIATE")
        for table in present & {"checkpoints", "writes"}:
            connection.executemany(f"DELETE FROM {table} WHERE thread_id = ?", [(i,) for i in case_ids])
        connection.execute("COMMIT")


def scrub(path: Path, *, rewrite: bool) -> None:
    """Deleting zeroes a row, but moving rows between pages leaves stray copies, which only a `rewrite` removes."""
    with _opened(path) as connection:
        if rewrite:
            _insist(connection, "VACUUM")
        _insist(connection, "PRAGMA wal_checkpoint(TRUNCATE)")
