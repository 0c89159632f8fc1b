"""Work in the background that belongs to no case, and that only one process may do at a time."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from workflow.store import shop
from workflow.store.backend import JobQueue, StorageUnavailable
from workflow.store.database import Database, Tx


@dataclass(frozen=True)
class Chore:
    kind: str
    """It is stored with the chore's jobs, so it never changes."""
    alone: Callable[[], Coroutine[None, None, None]]
    """On SQLite, whose one server has nobody to take turns with. It runs until it is cancelled."""
    is_due: Callable[[Tx], bool]
    take_a_turn: Callable[[], Awaitable[object]]


def periodic(
    db: Database,
    kind: str,
    key: shop.Setting,
    period: timedelta,
    alone: Callable[[], Coroutine[None, None, None]],
    work: Callable[[], Awaitable[None]],
) -> Chore:
    """Due at each start too. `key` holds when a round last finished, so one that a kill cuts short is made again."""
    started_at = db.clock()

    def is_due(tx: Tx) -> bool:
        last = shop.setting(tx, key)
        return last is None or datetime.fromisoformat(last) < max(started_at, tx.now - period)

    async def take_a_turn() -> None:
        if await db.read(is_due):
            await work()
            await db.write(lambda tx: shop.keep(tx, key, tx.now.isoformat()))

    return Chore(kind, alone, is_due, take_a_turn)


@asynccontextmanager
async def in_the_background(*loops: Callable[[], Coroutine[None, None, None]]) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(loop()) for loop in loops]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


log = logging.getLogger(__name__)

LOOK_EVERY_S = 1.0
# Another process may still try sooner.
REST_AFTER_A_FAULT_S = 60


class _Turns:
    def __init__(self, db: Database, queue: JobQueue, chores: Sequence[Chore]) -> None:
        self._db = db
        self._queue = queue
        self._chores = {chore.kind: chore for chore in chores}
        self._not_before = dict.fromkeys(self._chores, 0.0)
        for kind in self._chores:
            queue.takes(kind, self._take)

    async def keep_looking(self) -> None:
        while True:
            try:
                # The runner's sweep reports an outage.
                with suppress(StorageUnavailable):
                    for kind, is_queued in await self._db.read(self._due):
                        if not is_queued:
                            await self._queue.add(kind, kind)
                        self._queue.work_off(kind)
            except Exception:
                log.exception("The chores could not be looked at, and will be again")
            await asyncio.sleep(LOOK_EVERY_S)

    def _due(self, tx: Tx) -> list[tuple[str, bool]]:
        """A job that waits is taken even if nothing is due, as its process may have died since it queued it."""
        unfinished = self._queue.statuses(tx.sql, *self._chores)
        return [
            (kind, is_queued)
            for kind, chore in self._chores.items()
            if (kind, "doing") not in unfinished and time.monotonic() >= self._not_before[kind]
            if (is_queued := (kind, "todo") in unfinished) or chore.is_due(tx)
        ]

    async def _take(self, kind: str) -> None:
        # The worker whose turn failed goes straight on to a job that was queued meanwhile. The chore stays due.
        if time.monotonic() < self._not_before[kind]:
            return
        try:
            await self._chores[kind].take_a_turn()
        except StorageUnavailable as error:
            log.error("The chore %s will be tried again. %s", kind, error)
        except Exception:
            self._not_before[kind] = time.monotonic() + REST_AFTER_A_FAULT_S
            raise


@asynccontextmanager
async def doing(db: Database, chores: Sequence[Chore]) -> AsyncIterator[None]:
    async with db.backend.job_queue(1) as queue:
        try:
            async with in_the_background(
                *([_Turns(db, queue, chores).keep_looking] if queue else (c.alone for c in chores))
            ):
                yield
        finally:
            if queue:
                await queue.stop()
