"""Work in the background that belongs to no case, and that only one process may do at a time."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from workflow.store import shop
from workflow.store.backend import JobQueue, StorageUnavailable
from workflow.store.database import Database, Tx

log = logging.getLogger(__name__)

LOOK_EVERY_S = 1.0
# Another process may still try sooner.
REST_AFTER_A_FAULT_S = 60
# A round is heavy work, so one that has failed is not begun again at once.
REST_AFTER_A_ROUND = timedelta(minutes=10)


@dataclass(frozen=True)
class Chore:
    kind: str
    """It is stored with the chore's jobs, so it never changes."""
    is_due: Callable[[Tx], bool]
    take_a_turn: Callable[[], Awaitable[None]]


def periodic(
    db: Database, kind: str, key: shop.Setting, period: timedelta, work: Callable[[], Awaitable[None]]
) -> Chore:
    """Due at each start too. `key` holds when a round last finished, so one that a kill cuts short is made again."""
    started_at = not_before = db.clock()

    def is_due(tx: Tx) -> bool:
        last = shop.setting(tx, key)
        is_old = last is None or datetime.fromisoformat(last) < max(started_at, tx.now - period)
        return is_old and tx.now >= not_before

    async def take_a_turn() -> None:
        nonlocal not_before
        if await db.read(is_due):
            not_before = db.clock() + min(period, REST_AFTER_A_ROUND)
            await work()
            await db.write_on(None, lambda tx: shop.keep(tx, key, tx.now.isoformat()))

    return Chore(kind, is_due, take_a_turn)


class _Turns:
    def __init__(self, db: Database, chores: Sequence[Chore]) -> None:
        self._db = db
        self._chores = {chore.kind: chore for chore in chores}
        self._not_before = dict.fromkeys(self._chores, 0.0)

    async def take(self, kind: str) -> None:
        # The worker whose turn failed goes straight on to a job that was queued meanwhile. The chore stays due.
        if self._rests(kind):
            return
        try:
            await self._chores[kind].take_a_turn()
        except StorageUnavailable as error:
            log.error("The chore %s will be tried again. %s", kind, error)
        except Exception:
            self._not_before[kind] = time.monotonic() + REST_AFTER_A_FAULT_S
            log.exception("The chore %s failed, and will be tried again", kind)

    async def take_if_due(self, kind: str) -> None:
        if await self._db.read(self._chores[kind].is_due):
            await self.take(kind)

    async def queue_what_is_due(self, queue: JobQueue) -> None:
        """Each turn is a job, whose lock keeps the other processes out. The runner's sweep drops stalled ones."""
        for kind, is_queued in await self._db.read(self._due, queue):
            if not is_queued:
                await queue.add(kind, kind)
            queue.work_off(kind)

    def _due(self, tx: Tx, queue: JobQueue) -> list[tuple[str, bool]]:
        """A job that waits is taken even if nothing is due, as its process may have died since it queued it."""
        unfinished = queue.statuses(tx.sql, *self._chores)
        return [
            (kind, is_queued)
            for kind, chore in self._chores.items()
            if (kind, "doing") not in unfinished and not self._rests(kind)
            if (is_queued := (kind, "todo") in unfinished) or chore.is_due(tx)
        ]

    def _rests(self, kind: str) -> bool:
        return time.monotonic() < self._not_before[kind]


async def _keep_looking(look: Callable[..., Awaitable[None]], at: object) -> None:
    while True:
        try:
            # The runner's sweep reports an outage.
            with suppress(StorageUnavailable):
                await look(at)
        except Exception:
            log.exception("The chores could not be looked at, and will be again")
        await asyncio.sleep(LOOK_EVERY_S)


@asynccontextmanager
async def doing(db: Database, chores: Sequence[Chore]) -> AsyncIterator[None]:
    """No chore waits behind another, nor behind the cases' jobs."""
    turns = _Turns(db, chores)
    async with db.backend.job_queue(1) as queue:
        if queue is None:
            async with in_the_background(*(partial(_keep_looking, turns.take_if_due, each.kind) for each in chores)):
                yield
            return
        for chore in chores:
            queue.takes(chore.kind, turns.take)
        try:
            async with in_the_background(partial(_keep_looking, turns.queue_what_is_due, queue)):
                yield
        finally:
            await queue.stop()


@asynccontextmanager
async def in_the_background(*loops: Callable[[], Coroutine[None, None, None]]) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(loop()) for loop in loops]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
