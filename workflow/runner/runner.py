"""What every runner does. Normal running and recovery are one path: whatever is due gets driven."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from workflow.case import cases
from workflow.desk import clocks
from workflow.graph import build_graph
from workflow.ledger import payouts
from workflow.runner.drive import drive
from workflow.runner.guarded import Guarded
from workflow.state import Context
from workflow.store.backend import Changes
from workflow.store.database import StorageUnavailable, Tx

log = logging.getLogger(__name__)

SWEEP_EVERY_S = 1.0
SWEEP_BATCH = 500
AT_ONCE = 50
# Time for a call to the provider to finish. One that doesn't is recovered like any crash.
STOP_TIMEOUT_S = 5


class Runner(ABC):
    def __init__(self, checkpoints: Guarded, context: Context) -> None:
        self.checkpoints = checkpoints
        self.graph = build_graph(checkpoints)
        self._context = context
        self._again: set[str] = set()
        """The cases that have changed since their drive last looked."""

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
    async def running(self) -> AsyncIterator["Runner"]:
        try:
            with self._context.db.listening(self.wake):
                sweeping = asyncio.create_task(self._sweep_forever())
                try:
                    yield self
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
            await asyncio.sleep(SWEEP_EVERY_S)


def due(tx: Tx) -> list[str]:
    return list(dict.fromkeys([*cases.ids_due(tx, SWEEP_BATCH), *payouts.case_ids_due(tx, SWEEP_BATCH)]))
