"""The checkpoint file. It holds only the graph's progress, so a damaged one is set aside and begun again."""

import logging
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiosqlite
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from workflow.runner.guarded import Guarded, strict_serializer
from workflow.store.database import StorageUnavailable

log = logging.getLogger(__name__)

# Only a stray program ever locks this file, and the sweep comes back for the case anyway.
LOCK_TIMEOUT_S = 2.0
# SQLITE_ERROR, SQLITE_CORRUPT and SQLITE_NOTADB. The queries are fixed, so the first means a missing table or column.
_DAMAGED = (1, 11, 26)


class Checkpoints(Guarded, AsyncSqliteSaver):
    def __init__(self, path: Path, connection: aiosqlite.Connection) -> None:
        AsyncSqliteSaver.__init__(self, connection, serde=strict_serializer())
        self.place = self.path = path

    async def prepare(self) -> None:
        async with self._guarded():
            await self.setup()

    async def aprune(self, thread_ids: Sequence[str], *, strategy: str = "keep_latest") -> None:
        """The library's SQLite saver can't prune."""
        if strategy != "keep_latest":
            raise ValueError(f"{strategy} is not a way to prune")
        latest = "SELECT max(checkpoint_id) FROM checkpoints WHERE thread_id = :id"
        async with self._guarded():
            await self.setup()
            async with self.lock:
                for table in ("writes", "checkpoints"):
                    older = f"DELETE FROM {table} WHERE thread_id = :id AND checkpoint_id < ({latest})"
                    await self.conn.executemany(older, [{"id": thread_id} for thread_id in thread_ids])
                await self.conn.commit()

    @asynccontextmanager
    async def _guarded(self) -> AsyncIterator[None]:
        used = self.conn
        try:
            yield
        except sqlite3.DatabaseError as error:
            async with self.lock:
                # Otherwise another case met the same fault first, and the file is already a new one.
                if self.conn is used:
                    await self._recover(error)
            raise StorageUnavailable(f"{self.path} can't be used right now ({error}).") from error

    async def _recover(self, error: sqlite3.DatabaseError) -> None:
        with suppress(sqlite3.Error):
            await self.conn.rollback()
        # Python's own error for text that is not UTF-8 has no code.
        code = getattr(error, "sqlite_errorcode", None)
        if code is not None and code & 0xFF not in _DAMAGED:
            return
        aside = self.path.with_name(f"{self.path.name}.damaged")
        log.error("%s is damaged (%s). It is kept as %s, and cases go on from the tables.", self.path, error, aside)
        await self.conn.close()
        with suppress(OSError):
            self.path.replace(aside)
            for suffix in ("-wal", "-shm"):
                self.path.with_name(self.path.name + suffix).unlink(missing_ok=True)
        self.conn = await aiosqlite.connect(self.path, timeout=LOCK_TIMEOUT_S)
        self.is_setup = False


@asynccontextmanager
async def open_checkpoints(path: Path) -> AsyncIterator[Checkpoints]:
    saver = Checkpoints(path, await aiosqlite.connect(path, timeout=LOCK_TIMEOUT_S))
    try:
        # Each later use tries the set-up again.
        with suppress(StorageUnavailable):
            await saver.prepare()
        yield saver
    finally:
        await saver.conn.close()
