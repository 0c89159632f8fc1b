"""Each turn at a chore is one of Procrastinate's jobs, whose lock keeps the other processes out of it."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from workflow.chores import Chore, in_the_background
from workflow.runner import jobs
from workflow.runner.jobs import Jobs
from workflow.store.database import Database, StorageUnavailable, Tx
from workflow.store.place import Postgres
from workflow.store.postgres import connections

log = logging.getLogger(__name__)

LOOK_EVERY_S = 1.0
# Another process may still try sooner.
REST_AFTER_A_FAULT_S = 60


class _Turns:
    def __init__(self, db: Database, queue: Jobs, chores: Sequence[Chore]) -> None:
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
        unfinished = jobs.statuses(tx, *self._chores)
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
async def taking_turns(db: Database, place: Postgres, chores: Sequence[Chore]) -> AsyncIterator[None]:
    """Apart from the cases' jobs, so that neither waits behind the other. The runner's sweep drops stalled ones."""
    async with connections.pool(place, 1) as pool:
        queue = Jobs(pool)
        await queue.open()
        try:
            async with in_the_background(_Turns(db, queue, chores).keep_looking):
                yield
        finally:
            await queue.stop()
