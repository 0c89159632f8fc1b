"""The checkpoint file. It holds only the graph's progress, so a damaged one is set aside and begun again."""

import logging
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from langgraph.checkpoint.sqlite import SqliteSaver

from workflow.runner.grouping import Grouping
from workflow.runner.guarded import Guarded, strict_serializer
from workflow.store.database import StorageUnavailable

log = logging.getLogger(__name__)

# Only a stray program ever locks this file, and the sweep comes back for the case anyway.
LOCK_TIMEOUT_S = 2.0
# SQLITE_ERROR, SQLITE_CORRUPT and SQLITE_NOTADB. The queries are fixed, so the first means a missing table or column.
_DAMAGED = (1, 11, 26)


class Checkpoints(Guarded, Grouping):
    def __init__(self, path: Path) -> None:
        Grouping.__init__(self, strict_serializer())
        self.place = self.path = path

    async def prepare(self) -> None:
        async with self._guarded():
            await self.run(SqliteSaver.setup)

    async def aprune(self, thread_ids: Sequence[str], *, strategy: str = "keep_latest") -> None:
        """The library's SQLite saver can't prune."""
        if strategy != "keep_latest":
            raise ValueError(f"{strategy} is not a way to prune")
        latest = "SELECT max(checkpoint_id) FROM checkpoints WHERE thread_id = :id"

        def prune(saver: SqliteSaver) -> None:
            for table in ("writes", "checkpoints"):
                older = f"DELETE FROM {table} WHERE thread_id = :id AND checkpoint_id < ({latest})"
                saver.conn.executemany(older, [{"id": thread_id} for thread_id in thread_ids])

        async with self._guarded():
            await self.run(prune)

    @asynccontextmanager
    async def _guarded(self) -> AsyncIterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise StorageUnavailable(f"{self.path} can't be used right now ({error}).") from error

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path, timeout=LOCK_TIMEOUT_S)

    def _recover(self, error: sqlite3.DatabaseError) -> None:
        # Python's own error for text that is not UTF-8 has no code.
        code = getattr(error, "sqlite_errorcode", None)
        if code is not None and code & 0xFF not in _DAMAGED:
            return
        aside = self.path.with_name(f"{self.path.name}.damaged")
        log.error("%s is damaged (%s). It is kept as %s, and cases go on from the tables.", self.path, error, aside)
        self._disconnect()
        with suppress(OSError):
            self.path.replace(aside)
            for suffix in ("-wal", "-shm"):
                self.path.with_name(self.path.name + suffix).unlink(missing_ok=True)


@asynccontextmanager
async def open_checkpoints(path: Path) -> AsyncIterator[Checkpoints]:
    saver = Checkpoints(path)
    try:
        # Each later use tries the set-up again.
        with suppress(StorageUnavailable):
            await saver.prepare()
        yield saver
    finally:
        await saver.close()
