"""Transactions. Queries are plain functions of a `Tx`; a server runs each whole transaction on a thread."""

import asyncio
import contextvars
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import islice
from math import inf
from pathlib import Path
from typing import Any, Concatenate, NoReturn, ParamSpec, TypeVar, cast

from sqlalchemy import Table, func, select
from sqlalchemy.exc import DBAPIError

from workflow.store.backend import MAY_HAVE_CHANGED, NOTHING_CHANGED, Backend, Changes, Purpose, StorageUnavailable
from workflow.store.locks import MOST_HELD, SHOP, BeginAgain, Lock, On
from workflow.store.postgres import Postgres, need_the_postgres_extra
from workflow.store.remembering import Remembering
from workflow.store.sqlite import Sqlite
from workflow.store.threads import Groups, Outcome, Threads, let_the_loop_go_on

T = TypeVar("T")
P = ParamSpec("P")
Place = Path | Postgres

# Long enough to outlast another process's transaction, short enough that a person gets an answer.
LOCK_TIMEOUT_S = 10
READERS = WRITERS = 4
# Then it takes the whole shop, which needs no second try.
TRIES_BESIDE_OTHERS = 3


@dataclass
class Tx:
    sql: Remembering
    now: datetime
    changes: Changes = field(default_factory=Changes)
    known: dict[str, Any] = field(default_factory=dict)
    """What this process has worked out from rows that never change. Other threads read it too."""
    beside: Backend | None = None
    """Set where others write at the same time."""
    _held: set[Lock] = field(default_factory=set)

    def hold(self, *wanted: Lock) -> bool:
        """Until the commit. True if one is new, so that what was read under it before has to be read again."""
        if self.beside is None or not (new := sorted(set(wanted) - self._held)):
            return False
        needed = self._held.union(new)
        if SHOP in needed or len(needed) > MOST_HELD:
            raise BeginAgain([SHOP])
        if not self.beside.take(self.sql, new, wait=new[0] > max(self._held, default=SHOP)):
            raise BeginAgain(needed)
        self._held = needed
        if any(lock.on == On.ORDER for lock in new):
            self.sql.forget()
        return True

    def begin_again(self) -> NoReturn:
        """Undoes the work, and runs it again with all that it holds now."""
        raise BeginAgain(self._held)

    def last_with_no_gap(self, table: Table) -> int:
        """The highest `number` so far, once no writer is left that could still commit a lower one."""
        last = self.sql.scalar(select(func.max(table.c.number))) or 0
        if self.beside:
            # Those writers might be waiting for anything else that this one holds, and PostgreSQL could not see it.
            self.hold(*(SHOP for lock in self._held if lock.on != On.JOB))
            self.beside.wait_for_gaps(self.sql, table)
        return last


Subject = Lock | Callable[[Tx], Iterable[Lock]] | None
"""The locks that a write begins with. A function looks them up."""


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
        self._writers = Threads(WRITERS if self.backend.is_shared else 1, "database-writer", self.backend.head_start_s)
        self._groups = Groups(self._writers, self._in_one_commit)
        self._readers = Threads(READERS, "database-reader", self.backend.head_start_s)
        self._glances = Groups(self._readers, self._at_one_moment)
        self._listeners: list[Callable[[Changes], None]] = []
        self._watching_gaps = asyncio.Lock()
        self._known: dict[str, Any] = {}
        self._locked_out_at, self._locked_out_by = -1.0, ""
        try:
            if not self.backend.is_current():
                with self._transaction("migrating") as tx:
                    self.backend.upgrade(tx.sql)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._writers.shutdown()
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
        """As the shop's only writer, in any process, so nothing that the transaction reads can change under it."""
        return self._transaction("writing")

    async def read(self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        def run() -> T:
            with self.reading() as tx:
                return work(tx, *args, **kwargs)

        return await self._readers.run(run)

    async def read_page(self, table: Table, work: Callable[[Tx], T], goes_on_after: Callable[[T], int]) -> T:
        """As `read`, for a listing by `number`. The next page must not begin past a row that is yet to be committed."""
        found, settled = await self.read(work), 0
        while self.backend.is_shared and goes_on_after(found) > settled:
            settled = goes_on_after(found)
            # Behind a writer that has stalled, several would take all the readers' threads.
            async with self._watching_gaps:
                await self.read(lambda tx: self.backend.wait_for_gaps(tx.sql, table))
            found = await self.read(work)
        return found

    async def glance(self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """As `read`, for a few rows by their keys. Those that come in together may share a transaction."""
        if self.backend.is_shared:
            return await self.read(work, *args, **kwargs)
        return cast(T, await self._glances.run(lambda tx: work(tx, *args, **kwargs)))

    def _at_one_moment(self, reads: Iterator[Callable[[Tx], Any]]) -> list[Outcome]:
        outcomes: list[Outcome] = []
        with self.reading() as tx:
            for read in reads:
                try:
                    outcomes.append((read(tx), None))
                except DBAPIError:
                    raise
                except Exception as error:
                    outcomes.append((None, error))
        return outcomes

    async def write(self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """As `writing`."""
        return await self.write_on(SHOP, work, *args, **kwargs)

    async def write_on(
        self, subject: Subject, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Beside the writers of other subjects, where the database allows that. `work` may be undone and run again.

        It holds whatever else it touches as it goes, as `locks` describes.
        """
        context, asked_at = contextvars.copy_context(), time.monotonic()

        def write(tx: Tx) -> T:
            return context.run(work, tx, *args, **kwargs)

        if self.backend.is_shared:
            return await self._writers.run(lambda: self.write_now(subject, write, asked_at))
        return cast(T, await self._groups.run(write))

    def write_now(self, subject: Subject, write: Callable[[Tx], T], asked_at: float = inf) -> T:
        """As `write_on`, on the caller's own thread."""
        # Writes queue for the threads, so the tenth in line would otherwise wait out the lock several times.
        if asked_at < self._locked_out_at:
            raise _unavailable(self._locked_out_by)
        needed: Collection[Lock] = [subject] if isinstance(subject, Lock) else []
        for _ in range(TRIES_BESIDE_OTHERS if self.backend.is_shared else 0):
            if SHOP in needed:
                break
            try:
                with self._transaction("sharing", needed) as tx:
                    if callable(subject) and not needed and tx.hold(*subject(tx)):
                        tx.now = self.clock()
                    return write(tx)
            except BeginAgain as again:
                needed = again.needed
        with self.writing() as tx:
            return write(tx)

    def _in_one_commit(self, writes: Iterator[Callable[[Tx], Any]]) -> list[Outcome]:
        """Each is still undone alone, and sees what those before it wrote. A fault of the first ends its group."""
        with self.writing() as group:
            outcomes: list[Outcome] = [(first(group), None) for first in islice(writes, 1)]
            for write in writes:
                tx = Tx(group.sql, self.clock(), known=group.known)
                tx.sql.exec_driver_sql("SAVEPOINT one")
                try:
                    outcomes.append((write(tx), None))
                    group.changes.add(tx.changes)
                except Exception as error:
                    why = isinstance(error, DBAPIError) and self.backend.outage(error)
                    outcomes.append((None, _unavailable(why) if why else error))
                    try:
                        tx.sql.exec_driver_sql("ROLLBACK TO one")
                    except DBAPIError:
                        # A full disk ends the whole transaction.
                        raise error from None
            let_the_loop_go_on()
        return outcomes

    @contextmanager
    def _transaction(self, purpose: Purpose, locks: Collection[Lock] = ()) -> Iterator[Tx]:
        backend, committing = self.backend, False
        try:
            with closing(backend.begun(purpose, locks)) as connection:
                beside = backend if purpose == "sharing" else None
                tx = Tx(connection, self.clock(), known=self._known, beside=beside, _held=set(locks))
                yield tx
                if changed := tx.changes != Changes():
                    backend.tell_others(connection, tx.changes)
                committing = purpose != "reading"
                connection.commit()
        except DBAPIError as error:
            if purpose == "sharing" and backend.was_a_clash(error):
                raise BeginAgain([SHOP]) from None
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

    def write_on(self, lock: Lock, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        time.sleep(max(0.0, self._free_until - time.monotonic()))
        taken, is_alone = 0.0, True

        def write(tx: Tx) -> T:
            nonlocal taken, is_alone
            taken, is_alone = time.monotonic(), tx.beside is None
            return work(tx, *args, **kwargs)

        result = self.db.write_now(lock, write)
        released = time.monotonic()
        self._free_until = released + (released - taken) * is_alone
        return result
