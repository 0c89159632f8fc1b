"""Keeps a running server or worker on the settings that admins save, with no restart."""

import asyncio
import logging
import signal
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from bot.app import Role, Shop, check_policy, driving, tracing_for
from bot.errors import UserError
from telemetry.logs import set_up_logs
from workflow import policy_folders
from workflow.chores import to_the_next_beat
from workflow.ledger import dispatches, payouts
from workflow.policy_source import PolicyUnavailable, fetch, is_url
from workflow.processes import IsThere
from workflow.store import admin
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Tx

log = logging.getLogger(__name__)

LOOK_EVERY_S = 1.0
# A call that is cut short has to be looked for, and at some providers by a person.
CALLS_END_WITHIN_S = 30
_CALLS_LOOKED_AT_EVERY_S = 0.1


class Reloader:
    def __init__(self, shop: Shop, role: Role, is_there: IsThere | None = None) -> None:
        self._shop, self._role, self._is_there = shop, role, is_there
        self.on_change: Callable[[], None] = lambda: None
        self._wanted, self._drives = asyncio.Event(), asyncio.Event()
        self._passed_over: str | None = None
        self._reported: object = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """What goes wrong in the first start is raised here."""
        task, started = asyncio.create_task(self._drive()), asyncio.create_task(self._drives.wait())
        try:
            await asyncio.wait([task, started], return_when=asyncio.FIRST_COMPLETED)
            if task.done():
                task.result()
            yield
        finally:
            started.cancel()
            task.cancel()
            await asyncio.wait([task])

    async def caught_up(self) -> bool:
        """For after a save. False if the change is not in force here yet."""
        revision, until = await self._shop.db.read(admin.revision), time.monotonic() + CALLS_END_WITHIN_S + 10
        self._wanted.set()
        while not (self._drives.is_set() and self._shop.settings.revision == revision):
            if time.monotonic() > until or self._passed_over == revision:
                return False
            await asyncio.sleep(0.02)
            revision = await self._shop.db.read(admin.revision)
        return True

    async def _drive(self) -> None:
        is_first = True
        while True:
            try:
                async with driving(self._shop, self._role, self._is_there):
                    is_first = False
                    await self._report_the_policy()
                    self._drives.set()
                    renewed = await self._next_change()
                    await self._calls_ended()
                    self._drives.clear()
                self._shop.become(renewed)
                set_up_logs(renewed.settings.secret_values)
                self.on_change()
            except Exception:
                if is_first:
                    raise
                log.exception("The desk could not start on its new settings, and will try again")
                await asyncio.sleep(5 * LOOK_EVERY_S)

    async def _next_change(self) -> Shop:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(to_the_next_beat(LOOK_EVERY_S)):
                    await self._wanted.wait()
            self._wanted.clear()
            await self._report_the_policy()
            # The runner's sweep reports an outage.
            with suppress(StorageUnavailable):
                revision = await self._shop.db.read(admin.revision)
                try:
                    if revision != self._shop.settings.revision:
                        return await asyncio.to_thread(self._shop.renewed, serves=self._is_there is not None)
                except (UserError, OSError) as error:
                    if self._passed_over != revision:
                        log.error("This process keeps its settings, since the new ones don't work here. %s", error)
                    self._passed_over = revision

    async def _report_the_policy(self) -> None:
        db, settings = self._shop.db, self._shop.settings
        if not db.backend.is_shared or is_url(settings.policy_location):
            return
        with suppress(StorageUnavailable, PolicyUnavailable, OSError):
            contents = await fetch(settings.policy_location)
            if (now := (contents, time.time() // policy_folders.REPORT_EVERY_S)) != self._reported:
                await db.write(policy_folders.report, policy_folders.id_of(settings.data_dir), contents)
                self._reported = now

    async def _calls_ended(self) -> None:
        with suppress(StorageUnavailable):
            for _ in range(int(CALLS_END_WITHIN_S / _CALLS_LOOKED_AT_EVERY_S)):
                if not await self._shop.db.read(_is_calling):
                    return
                await asyncio.sleep(_CALLS_LOOKED_AT_EVERY_S)


def _is_calling(tx: Tx) -> bool:
    return payouts.any_is_being_sent(tx) or dispatches.any_is_being_sent(tx)


def be_a_worker(shop: Shop, announce: Callable[[], None]) -> None:
    """Drives cases and serves nobody, until it is stopped."""
    from telemetry.setup import measuring

    set_up_logs(shop.settings.secret_values)
    check_policy(shop)
    # The gauges describe the tables, and the servers report them.
    with tracing_for(shop), measuring({}):
        asyncio.run(_until_stopped(shop, announce))


async def _until_stopped(shop: Shop, announce: Callable[[], None]) -> None:
    stopped = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    async with Reloader(shop, "worker").running():
        announce()
        await stopped.wait()
