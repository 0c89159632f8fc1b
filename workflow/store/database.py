"""Transactions. Queries are plain functions of a `Tx`; a server runs each whole transaction on a thread."""

import asyncio
import contextvars
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from workflow.store.backend import MAY_HAVE_CHANGED, NOTHING_CHANGED, Backend, Changes, Purpose, StorageUnavailable
from workflow.store.postgres import Postgres, need_the_postgres_extra
from workflow.store.sqlite import Sqlite

T = TypeVar("T")
P = ParamSpec("P")
Place = Path | Postgres

# Long enough to outlast another process's transaction, short enough that a person gets an answer.
LOCK_TIMEOUT_S = 10
READERS = 4


class Threads(ThreadPoolExecutor):
    """For transactions, so that a slow disk or another program's lock does not hold up the event loop.

    The loop stands still for up to `head_start_s` while a piece of work runs, and goes on only if it takes longer.

    A thread gives up the interpreter at each SQL statement. Trading it with a busy loop costs both a lot of CPU.
    """

    def __init__(self, count: int, name: str, head_start_s: float) -> None:
        super().__init__(count, name)
        self._head_start_s = head_start_s
        self._slow: Future[Any] | None = None

    async def run(self, work: Callable[[], T]) -> T:
        running = self.submit(contextvars.copy_context().run, work)
        # Behind work that is stuck, each in the line would stop the loop for nothing.
        if self._head_start_s and (self._slow is None or self._slow.done()):
            with suppress(TimeoutError):
                running.exception(self._head_start_s)
            self._slow = None if running.done() else running
            if self._slow is None:
                # Other tasks get their turn, and a commit's listeners hear of it before its caller goes on.
                await asyncio.sleep(0)
                return running.result()
        return await asyncio.wrap_future(running)


@dataclass
class Tx:
    sql: Connection
    now: datetime
    changes: Changes = field(default_factory=Changes)
    known: dict[str, Any] = field(default_factory=dict)
    """By table, what is asked for so often that it is read once. Whoever writes to that table drops it."""


def utc_now() -> datetime:
    return datetime.now(UTC)


def _unavailable(why: str, *, in_doubt: bool = False) -> StorageUnavailable:
    outcome = MAY_HAVE_CHANGED if in_doubt else NOTHING_CHANGED
    return StorageUnavailable(f"The database can't be used right now ({why}).", outcome, in_doubt=in_doubt)


def backend_for(place: Place) -> Backend:
    """The one choice between the two databases."""
    if isinstance(place, Path):
        return Sqlite(place, LOCK_TIMEOUT_S)
    need_the_postgres_extra()
    from workflow.store.postgres.backend import PostgresBackend

    return PostgresBackend(place, LOCK_TIMEOUT_S)


class Database:
    def __init__(self, place: Place, clock: Callable[[], datetime] = utc_now) -> None:
        self.place = place
        self.clock = clock
        self.backend = backend_for(place)
        self._writer = Threads(1, "database-writer", self.backend.head_start_s)
        self._readers = Threads(READERS, "database-reader", self.backend.head_start_s)
        self._listeners: list[Callable[[Changes], None]] = []
        self._locked_out_at, self._locked_out_by = -1.0, ""
        try:
            if not self.backend.is_current():
                with self._transaction("migrating") as tx:
                    self.backend.upgrade(tx.sql)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self.backend.close()

    @contextmanager
    def listening(self, listener: Callable[[Changes], None]) -> Iterator[None]:
        """Calls `listener` on the running event loop after each commit that changed something.

        On SQLite these are only this process's commits.
        """
        loop = asyncio.get_running_loop()

        def relay(changes: Changes) -> None:
            loop.call_soon_threadsafe(listener, changes, context=contextvars.Context())

        if not self._listeners:
            self._hearing = loop.create_task(self.backend.hear_others(self._tell), context=contextvars.Context())
        self._listeners = [*self._listeners, relay]
        try:
            yield
        finally:
            self._listeners = [other for other in self._listeners if other is not relay]
            if not self._listeners:
                self._hearing.cancel()

    def reading(self) -> AbstractContextManager[Tx]:
        return self._transaction("reading")

    def writing(self) -> AbstractContextManager[Tx]:
        """Writers take turns, in every process, so nothing that the transaction reads can change under it."""
        return self._transaction("writing")

    async def read(self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._on_thread(self._readers, self.reading, lambda tx: work(tx, *args, **kwargs))

    async def write(self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._on_thread(self._writer, self.writing, lambda tx: work(tx, *args, **kwargs))

    async def _on_thread(
        self, threads: Threads, begin: Callable[[], AbstractContextManager[Tx]], work: Callable[[Tx], T]
    ) -> T:
        asked_at = time.monotonic()

        def run() -> T:
            # Writes queue on one thread, so the tenth in line would otherwise wait out the lock ten times.
            if threads is self._writer and asked_at < self._locked_out_at:
                raise _unavailable(self._locked_out_by)
            with begin() as tx:
                return work(tx)

        return await threads.run(run)

    @contextmanager
    def _transaction(self, purpose: Purpose) -> Iterator[Tx]:
        backend, committing = self.backend, False
        try:
            with backend.engine.begin() as connection:
                backend.begin(connection, purpose)
                tx = Tx(connection, self.clock())
                yield tx
                if changed := tx.changes != Changes():
                    backend.tell_others(connection, tx.changes)
                committing = purpose != "reading"
        except DBAPIError as error:
            if (why := backend.outage(error)) is None:
                raise
            if backend.was_locked_out(error):
                self._locked_out_at, self._locked_out_by = time.monotonic(), why
            raise _unavailable(why, in_doubt=committing and error.connection_invalidated) from error
        if changed:
            self._tell(tx.changes)

    def _tell(self, changes: Changes) -> None:
        for listener in self._listeners:
            listener(changes)


class PacedWriter:
    """Lets a long job write in many short transactions without shutting other writers out.

    SQLite has no queue for its write lock: a waiter sleeps and looks again, so it can miss every brief gap.
    This leaves the lock free for as long as it last held it, which gives each look an even chance.
    """

    def __init__(self, db: Database) -> None:
        self.db = db
        self._free_until = 0.0

    @contextmanager
    def writing(self) -> Iterator[Tx]:
        time.sleep(max(0.0, self._free_until - time.monotonic()))
        with self.db.writing() as tx:
            taken = time.monotonic()
            yield tx
        released = time.monotonic()
        self._free_until = released + (released - taken)
