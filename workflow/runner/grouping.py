"""Runs the library's SQLite saver on one thread, and commits the calls that came in together at once.

Its async saver crosses to a thread four times for each row, and syncs the disk for each. Here too no caller is
answered before the commit that holds its rows.
"""

import asyncio
import contextvars
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from typing import Any, TypeVar

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.checkpoint.serde.base import SerializerProtocol
from langgraph.checkpoint.sqlite import SqliteSaver

T = TypeVar("T")
Work = Callable[[SqliteSaver], T]


class _Uncommitted(SqliteSaver):
    @contextmanager
    def cursor(self, transaction: bool = True) -> Iterator[sqlite3.Cursor]:
        with closing(self.conn.cursor()) as cursor:
            yield cursor


class Grouping(BaseCheckpointSaver[str]):
    def __init__(self, serde: SerializerProtocol) -> None:
        super().__init__(serde=serde)
        self._thread = ThreadPoolExecutor(1, "checkpoints")
        self._saver: SqliteSaver | None = None
        self._waiting: list[tuple[Work[Any], asyncio.Future[Any]]] = []
        self._serving: asyncio.Task[None] | None = None

    def _connect(self) -> sqlite3.Connection:
        raise NotImplementedError

    def _recover(self, error: sqlite3.DatabaseError) -> None:
        """On the thread, after a group has been rolled back."""
        raise NotImplementedError

    async def run(self, work: Work[T]) -> T:
        """A fault of the file fails the whole group. Any other fails only the work that raised it."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, answer))
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve(), context=contextvars.Context())
        return await answer

    async def close(self) -> None:
        if self._serving:
            await asyncio.wait([self._serving])
        await asyncio.wrap_future(self._thread.submit(self._disconnect))
        self._thread.shutdown()

    async def _serve(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            try:
                outcomes = await asyncio.wrap_future(self._thread.submit(self._commit, [work for work, _ in group]))
            except Exception as error:
                outcomes = [(None, error)] * len(group)
            for (_, answer), (result, fault) in zip(group, outcomes, strict=True):
                if answer.cancelled():
                    continue
                if fault:
                    answer.set_exception(fault)
                else:
                    answer.set_result(result)

    def _commit(self, group: list[Work[Any]]) -> list[tuple[Any, Exception | None]]:
        try:
            saver = self._saver = self._saver or _Uncommitted(self._connect(), serde=self.serde)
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


def _outcome(work: Work[T], saver: SqliteSaver) -> tuple[T | None, Exception | None]:
    try:
        return work(saver), None
    except sqlite3.DatabaseError:
        raise
    except Exception as error:
        return None, error
