"""LangGraph's checkpoints, and how they are kept in a SQLite file.

They hold only the graph's progress. So a fault of theirs is no case's crash, and a damaged file is set aside.
"""

import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver

from workflow.store.backend import StorageUnavailable
from workflow.store.threads import Groups, Outcome, Threads

log = logging.getLogger(__name__)

T = TypeVar("T")
Work = Callable[[SqliteSaver], T]

# Only a stray program ever locks this file, and the sweep comes back for the case anyway.
LOCK_TIMEOUT_S = 2.0
# SQLITE_ERROR, SQLITE_CORRUPT and SQLITE_NOTADB. The queries are fixed, so the first means a missing table or column.
_DAMAGED = (1, 11, 26)

UNREADABLE = (ValueError, TypeError, LookupError, NotImplementedError)
"""What the libraries raise for a checkpoint that is damaged."""


def strict_serializer() -> JsonPlusSerializer:
    """State is plain JSON, so a checkpoint has no reason to name a class to be loaded."""
    return JsonPlusSerializer(allowed_msgpack_modules=None)


class Checkpointer(BaseCheckpointSaver[str]):
    """Goes before one of the library's savers."""

    def _guarded(self) -> AbstractAsyncContextManager[None]:
        """Reports a fault of the database as `StorageUnavailable`."""
        raise NotImplementedError

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        async with self._guarded():
            try:
                return await super().aget_tuple(config)
            except (ValueError, TypeError, NotImplementedError):
                case_id = config["configurable"]["thread_id"]
                log.error("The checkpoint of case %s can't be read. The case goes on from the tables.", case_id)
                await super().adelete_thread(case_id)
                return None

    async def aput(self, *args: Any, **kwargs: Any) -> RunnableConfig:
        async with self._guarded():
            return await super().aput(*args, **kwargs)

    async def aput_writes(self, *args: Any, **kwargs: Any) -> None:
        async with self._guarded():
            await super().aput_writes(*args, **kwargs)

    async def adelete_thread(self, thread_id: str) -> None:
        async with self._guarded():
            await super().adelete_thread(thread_id)


class _Uncommitted(SqliteSaver):
    @contextmanager
    def cursor(self, transaction: bool = True) -> Iterator[sqlite3.Cursor]:
        with closing(self.conn.cursor()) as cursor:
            yield cursor


class _GroupingSaver(BaseCheckpointSaver[str]):
    """Runs the library's SQLite saver on one thread, and commits the calls that came in together at once.

    Its async saver crosses to a thread four times for each row, and syncs the disk for each. Here too no caller is
    answered before the commit that holds its rows.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(serde=strict_serializer())
        self.path = path
        self._thread = Threads(1, "checkpoints", head_start_s=0)
        self._groups = Groups(self._thread, self._commit)
        self._saver: SqliteSaver | None = None

    async def run(self, work: Work[T]) -> T:
        """A fault of the file fails the whole group. Any other fails only the work that raised it."""
        return cast(T, await self._groups.run(work))

    async def close(self) -> None:
        await self._groups.finish()
        await self._thread.run(self._disconnect)
        self._thread.shutdown()

    def _commit(self, group: Iterator[Work[Any]]) -> list[Outcome]:
        try:
            if self._saver is None:
                self._saver = _Uncommitted(sqlite3.connect(self.path, timeout=LOCK_TIMEOUT_S), serde=self.serde)
            saver = self._saver
            saver.setup()
            outcomes = [_outcome(work, saver) for work in group]
            saver.conn.commit()
        except sqlite3.DatabaseError as error:
            if self._saver:
                with suppress(sqlite3.Error):
                    self._saver.conn.rollback()
            self._recover(error)
            raise
        return outcomes

    def _recover(self, error: sqlite3.DatabaseError) -> None:
        """On the thread, after a group has been rolled back."""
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

    def _disconnect(self) -> None:
        if self._saver:
            self._saver.conn.close()
        self._saver = None

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return await self.run(lambda saver: saver.get_tuple(config))

    async def alist(self, *args: Any, **kwargs: Any) -> AsyncIterator[CheckpointTuple]:
        for found in await self.run(lambda saver: list(saver.list(*args, **kwargs))):
            yield found

    async def aput(self, *args: Any, **kwargs: Any) -> RunnableConfig:
        return await self.run(lambda saver: saver.put(*args, **kwargs))

    async def aput_writes(self, *args: Any, **kwargs: Any) -> None:
        await self.run(lambda saver: saver.put_writes(*args, **kwargs))

    async def adelete_thread(self, thread_id: str) -> None:
        await self.run(lambda saver: saver.delete_thread(thread_id))

    def get_next_version(self, current: str | None, channel: None) -> str:
        """The library's form without its random tail, which is a third of a checkpoint and tells only forks apart."""
        return f"{int(str(current or 0).partition('.')[0]) + 1:032}"


def _outcome(work: Work[T], saver: SqliteSaver) -> Outcome:
    try:
        return work(saver), None
    except sqlite3.DatabaseError:
        raise
    except Exception as error:
        return None, error


class FileCheckpointer(Checkpointer, _GroupingSaver):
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


@asynccontextmanager
async def open_file(path: Path) -> AsyncIterator[FileCheckpointer]:
    saver = FileCheckpointer(path)
    try:
        # Each later use tries the set-up again.
        with suppress(sqlite3.DatabaseError):
            await saver.run(SqliteSaver.setup)
        yield saver
    finally:
        await saver.close()


@contextmanager
def read_file(path: Path) -> Iterator[BaseCheckpointSaver[str]]:
    if not path.exists():
        yield InMemorySaver()
        return
    uri = f"{path.resolve().as_uri()}?mode=ro"
    with closing(sqlite3.connect(uri, uri=True, timeout=LOCK_TIMEOUT_S, check_same_thread=False)) as connection:
        saver = SqliteSaver(connection, serde=strict_serializer())
        saver.is_setup = True
        yield saver
