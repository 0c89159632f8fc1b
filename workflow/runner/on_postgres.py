"""Drives cases as Procrastinate's jobs, so that any number of processes share the work."""

import asyncio
import contextvars
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress

import psycopg

from workflow.runner import jobs, runner
from workflow.runner.guarded import Guarded
from workflow.runner.jobs import Jobs
from workflow.runner.postgres_checkpoints import open_checkpoints
from workflow.runner.runner import Runner
from workflow.state import Context
from workflow.store.backend import Changes
from workflow.store.database import StorageUnavailable, Tx
from workflow.store.place import Postgres
from workflow.store.postgres import backend, connections

DRIVE = "drive_case"
CONNECTIONS = 2
_IDLE_LOOK_S = 0.005
_SILENCE_LOOK_S = 1.0


class OnPostgres(Runner):
    def __init__(self, checkpoints: Guarded, context: Context, queue: Jobs, drives: Callable[[], bool]) -> None:
        super().__init__(checkpoints, context)
        self._queue = queue
        self._drives = drives
        self._driving: set[str] = set()
        self._woken: set[str] = set()
        self._queueing: asyncio.Task[None] | None = None
        self._stopped = False

    def wake(self, changes: Changes) -> None:
        """Each process queues what its own commits made due. The sweep makes up for one that died first."""
        if changes.elsewhere or self._stopped:
            return
        self._again |= changes.cases & self._driving
        self._woken |= changes.cases - self._driving
        if self._woken and (self._queueing is None or self._queueing.done()):
            self._queueing = asyncio.create_task(self._queue_the_woken(), context=contextvars.Context())

    async def idle(self) -> None:
        """In any process."""
        while True:
            if self._queueing:
                await asyncio.wait([self._queueing])
            unfinished = await self._context.db.read(jobs.statuses, DRIVE)
            if self._stopped or (not unfinished and (self._queueing is None or self._queueing.done())):
                return
            await asyncio.sleep(_IDLE_LOOK_S)

    async def stop(self) -> None:
        self._stopped = True
        await self._queue.stop()
        if self._queueing:
            self._queueing.cancel()
            await asyncio.wait([self._queueing])

    async def drive(self, case_id: str) -> None:
        # The case stays due, and so gets another job.
        if not self._drives():
            return
        self._driving.add(case_id)
        self._again.add(case_id)
        try:
            await self._drive_until_it_rests(case_id)
        finally:
            self._driving.discard(case_id)
            self._again.discard(case_id)

    def start_or_pause(self) -> None:
        if self._drives() and not self._stopped:
            self._queue.start(DRIVE)
        else:
            self._queue.pause(DRIVE)

    async def _start_what_is_due(self) -> None:
        self.start_or_pause()
        await self._queue.drop_stalled()
        await self._queue_what_is_due(woken=())

    async def _queue_the_woken(self) -> None:
        # The sweep reports an outage, and finds these cases after it.
        with suppress(StorageUnavailable):
            while self._woken:
                woken, self._woken = self._woken, set()
                await self._queue_what_is_due(woken)

    async def _queue_what_is_due(self, woken: Collection[str]) -> None:
        for case_id in await self._context.db.read(_without_a_job, woken):
            await self._queue.add(DRIVE, case_id)


def _without_a_job(tx: Tx, woken: Collection[str]) -> list[str]:
    """A running job may already have taken its last look, so it does not serve a case that has just changed."""
    served = {subject for subject, status in jobs.statuses(tx, DRIVE) if status == "todo" or subject not in woken}
    return [case_id for case_id in runner.due(tx) if case_id not in served]


async def _keep_ending_silent_sessions(pool: connections.Pool) -> None:
    while True:
        await asyncio.sleep(_SILENCE_LOOK_S)
        with suppress(psycopg.Error):
            await connections.end_silent_sessions(pool)


@asynccontextmanager
async def running(context: Context, place: Postgres, *, drives: Callable[[], bool]) -> AsyncIterator[Runner]:
    """`drives` is asked at each sweep. One that doesn't drive still queues what is due."""
    await context.db.write(lambda tx: backend.upgrade_libraries(tx.sql))
    async with open_checkpoints(place) as saver, connections.pool(place, CONNECTIONS) as pool:
        queue = Jobs(pool)
        await queue.open()
        on_postgres = OnPostgres(saver, context, queue, drives)
        queue.takes(DRIVE, on_postgres.drive)
        on_postgres.start_or_pause()
        # Not part of the sweep, which may itself be waiting for the lock that such a session holds.
        watching = asyncio.create_task(_keep_ending_silent_sessions(pool))
        try:
            async with on_postgres.running() as started:
                yield started
        finally:
            watching.cancel()
            await asyncio.wait([watching])
