"""Drives whatever is due, after each commit and in a sweep. So normal running and recovery are one path."""

import asyncio
import contextvars
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress

from langgraph.checkpoint.base import BaseCheckpointSaver

from workflow.case import cases
from workflow.chores import in_the_background, to_the_next_beat
from workflow.desk import clocks
from workflow.graph import build_graph
from workflow.ledger import dispatches, payouts
from workflow.runner.drive import drive
from workflow.state import Context
from workflow.store.backend import STOP_TIMEOUT_S, Changes, JobQueue, StorageUnavailable
from workflow.store.database import Tx

log = logging.getLogger(__name__)

SWEEP_EVERY_S = 1.0
SWEEP_BATCH = 500
AT_ONCE = 50

DRIVE = "drive_case"
CONNECTIONS = 2
_IDLE_LOOK_S = 0.005


class Runner(ABC):
    def __init__(self, checkpoints: BaseCheckpointSaver[str], context: Context) -> None:
        self.checkpoints = checkpoints
        self.graph = build_graph(checkpoints)
        self._context = context
        self._again: set[str] = set()
        """The cases that have changed since their drive last looked."""
        self._stopped = False

    @abstractmethod
    def wake(self, changes: Changes) -> None: ...

    @abstractmethod
    async def _start_what_is_due(self) -> None: ...

    @abstractmethod
    async def idle(self) -> None:
        """Returns when no case is being driven."""

    @abstractmethod
    async def stop(self) -> None: ...

    async def sweep(self) -> None:
        await clocks.tick_what_is_due(self._context.db)
        await self._start_what_is_due()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            with self._context.db.listening(self.wake):
                sweeping = asyncio.create_task(self._sweep_forever())
                try:
                    yield
                finally:
                    sweeping.cancel()
        finally:
            await self.stop()

    async def _drive_until_it_rests(self, case_id: str) -> None:
        try:
            while case_id in self._again:
                await drive(self.graph, self._context, case_id, lambda: self._again.discard(case_id))
        except StorageUnavailable as error:
            log.error("Case %s waits for the next sweep. %s", case_id, error)

    async def _sweep_forever(self) -> None:
        while True:
            try:
                await self.sweep()
            except StorageUnavailable as error:
                log.error("The sweep will be tried again. %s", error)
            except Exception:
                log.exception("The sweep failed, and will be tried again")
            await asyncio.sleep(to_the_next_beat(SWEEP_EVERY_S))


def due(tx: Tx) -> list[str]:
    sources = (cases.ids_due, payouts.case_ids_due, dispatches.case_ids_due)
    return list(dict.fromkeys(case_id for ids_due in sources for case_id in ids_due(tx, SWEEP_BATCH)))


class InProcess(Runner):
    """For the one server that a SQLite file has."""

    def __init__(self, checkpoints: BaseCheckpointSaver[str], context: Context) -> None:
        super().__init__(checkpoints, context)
        self._driving: dict[str, asyncio.Task[None]] = {}
        self._slots = asyncio.Semaphore(AT_ONCE)

    def wake(self, changes: Changes) -> None:
        for case_id in changes.cases:
            self._start(case_id)

    async def idle(self) -> None:
        while self._driving:
            await asyncio.wait(list(self._driving.values()))

    async def stop(self) -> None:
        self._stopped = True
        if self._driving:
            _, unfinished = await asyncio.wait(list(self._driving.values()), timeout=STOP_TIMEOUT_S)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)

    async def _start_what_is_due(self) -> None:
        for case_id in await self._context.db.read(due):
            if case_id not in self._driving:
                self._start(case_id)

    def _start(self, case_id: str) -> None:
        # A late wake-up would outlive the checkpointer. The case stays due for the next start.
        if self._stopped:
            return
        self._again.add(case_id)
        if case_id not in self._driving:
            self._driving[case_id] = asyncio.create_task(self._drive(case_id), context=contextvars.Context())

    async def _drive(self, case_id: str) -> None:
        try:
            async with self._slots:
                await self._drive_until_it_rests(case_id)
        finally:
            del self._driving[case_id]


class OnQueue(Runner):
    """Drives cases as jobs, so that any number of processes share the work."""

    def __init__(
        self, checkpoints: BaseCheckpointSaver[str], context: Context, queue: JobQueue, drives: Callable[[], bool]
    ) -> None:
        super().__init__(checkpoints, context)
        self._queue = queue
        self._drives = drives
        self._driving: set[str] = set()
        self._woken: set[str] = set()
        self._queueing: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._context.db.write(lambda tx: self._queue.upgrade(tx.sql))
        self._queue.takes(DRIVE, self._drive)
        self._start_or_pause()
        # Not part of the sweep, which may itself be waiting for the lock that such a session holds.
        async with in_the_background(self._queue.keep_ending_silent_sessions), super().running():
            yield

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
            unfinished = await self._context.db.read(lambda tx: self._queue.statuses(tx.sql, DRIVE))
            if self._stopped or (not unfinished and (self._queueing is None or self._queueing.done())):
                return
            await asyncio.sleep(_IDLE_LOOK_S)

    async def stop(self) -> None:
        self._stopped = True
        await self._queue.stop()
        if self._queueing:
            self._queueing.cancel()
            await asyncio.wait([self._queueing])

    async def _drive(self, case_id: str) -> None:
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

    def _start_or_pause(self) -> None:
        if self._drives() and not self._stopped:
            self._queue.start(DRIVE, AT_ONCE)
        else:
            self._queue.pause(DRIVE)

    async def _start_what_is_due(self) -> None:
        self._start_or_pause()
        await self._queue.drop_stalled()
        await self._queue_what_is_due(woken=())

    async def _queue_the_woken(self) -> None:
        # The sweep reports an outage, and finds these cases after it.
        with suppress(StorageUnavailable):
            while self._woken:
                woken, self._woken = self._woken, set()
                await self._queue_what_is_due(woken)

    async def _queue_what_is_due(self, woken: Collection[str]) -> None:
        for case_id in await self._context.db.read(self._without_a_job, woken):
            await self._queue.add(DRIVE, case_id)

    def _without_a_job(self, tx: Tx, woken: Collection[str]) -> list[str]:
        """A running job may already have taken its last look, so it does not serve a case that has just changed."""
        unfinished = self._queue.statuses(tx.sql, DRIVE)
        served = {subject for subject, status in unfinished if status == "todo" or subject not in woken}
        return [case_id for case_id in due(tx) if case_id not in served]


@asynccontextmanager
async def running(context: Context, *, drives: Callable[[], bool] = lambda: True) -> AsyncIterator[Runner]:
    """Where processes share the work, `drives` is asked at each sweep. One that doesn't still queues what is due."""
    backend = context.db.backend
    async with backend.checkpointer() as saver, backend.job_queue(CONNECTIONS) as queue:
        runner = OnQueue(saver, context, queue, drives) if queue else InProcess(saver, context)
        async with runner.running():
            yield runner
