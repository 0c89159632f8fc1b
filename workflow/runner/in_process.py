"""Drives cases inside the one server that a SQLite file has."""

import asyncio
import contextvars
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from workflow.runner import runner
from workflow.runner.checkpoints import open_checkpoints
from workflow.runner.guarded import Guarded
from workflow.runner.runner import Runner
from workflow.state import Context
from workflow.store.backend import Changes


class InProcess(Runner):
    def __init__(self, checkpoints: Guarded, context: Context) -> None:
        super().__init__(checkpoints, context)
        self._driving: dict[str, asyncio.Task[None]] = {}
        self._slots = asyncio.Semaphore(runner.AT_ONCE)
        self._stopped = False

    def wake(self, changes: Changes) -> None:
        for case_id in changes.cases:
            self._start(case_id)

    async def idle(self) -> None:
        while self._driving:
            await asyncio.wait(list(self._driving.values()))

    async def stop(self) -> None:
        self._stopped = True
        if self._driving:
            _, unfinished = await asyncio.wait(list(self._driving.values()), timeout=runner.STOP_TIMEOUT_S)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)

    async def _start_what_is_due(self) -> None:
        for case_id in await self._context.db.read(runner.due):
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


@asynccontextmanager
async def running(context: Context, checkpoints: Path) -> AsyncIterator[Runner]:
    async with open_checkpoints(checkpoints) as saver, InProcess(saver, context).running() as started:
        yield started
