"""Procrastinate, set up to outlast outages and the death of a worker. A job is only a prompt to read the tables."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress

from procrastinate import App, PsycopgConnector
from procrastinate.exceptions import AlreadyEnqueued, ConnectorException
from procrastinate.jobs import Job, Status
from procrastinate.manager import JobManager
from psycopg import errors
from sqlalchemy import text

from workflow.runner import runner
from workflow.store.database import StorageUnavailable, Tx
from workflow.store.postgres import connections

log = logging.getLogger(__name__)
# It reports each job, and each try in an outage. What matters of that is reported here.
logging.getLogger("procrastinate").setLevel(logging.CRITICAL)

HEARTBEAT_EVERY_S = 2.0
# Taking a case from a worker that was only slow does no harm, so this can be brief.
STALLED_AFTER_S = 10.0
# A new job wakes the workers at once. One that waited for a lock is found this often.
POLL_EVERY_S = 0.5
AGAIN_AFTER_S = 0.5


@contextmanager
def _guarded() -> Iterator[None]:
    try:
        yield
    except ConnectorException as error:
        why = connections.in_brief(error.__cause__ or error)
        raise StorageUnavailable(f"The job queue can't be used right now ({why}).") from error


class _Persistent(JobManager):
    gave_up = False

    async def finish_job(self, job: Job, status: Status, delete_job: bool) -> None:
        """Left unfinished by a worker that lives on, a job would keep its lock for ever."""
        while not self.gave_up:
            try:
                return await super().finish_job(job, status, delete_job)
            except ConnectorException as error:
                # Procrastinate's own refusal: the job is gone, because it was taken for stalled.
                if isinstance(error.__cause__, errors.RaiseException):
                    return None
            await asyncio.sleep(AGAIN_AFTER_S)
        return None


def statuses(tx: Tx, *kinds: str) -> set[tuple[str, str]]:
    """The subject of each unfinished job of these kinds, with `todo` or `doing`."""
    unfinished = text(
        "SELECT lock, status FROM procrastinate_jobs WHERE status IN ('todo', 'doing') AND queue_name = ANY(:kinds)"
    )
    return {(lock, status) for lock, status in tx.sql.execute(unfinished, {"kinds": list(kinds)})}


class Jobs:
    """Of the jobs about one subject, at most one runs and one waits, across all processes."""

    def __init__(self, pool: connections.Pool) -> None:
        self._pool = pool
        self._app = App(connector=PsycopgConnector())
        self._manager = self._app.job_manager = _Persistent(self._app.connector)
        self._working: dict[str, asyncio.Task[None]] = {}

    async def open(self) -> None:
        await self._app.open_async(self._pool)

    def takes(self, kind: str, work: Callable[[str], Awaitable[None]]) -> None:
        """`work` gets the subject. A kind's name is stored with its jobs, so it never changes."""

        async def run(subject: str) -> None:
            try:
                await work(subject)
            except Exception:
                log.exception("The job for %s failed", subject)

        self._app.task(name=kind, queue=kind)(run)

    async def add(self, kind: str, subject: str) -> None:
        job = self._app.configure_task(kind, queue=kind, lock=subject, queueing_lock=subject)
        with _guarded(), suppress(AlreadyEnqueued):
            await job.defer_async(subject=subject)

    async def drop_stalled(self) -> None:
        """Not Procrastinate's retry, which keeps the job's id: a frozen worker that woke would finish its heir's job.

        What the job was for is still due in the tables, so it gets a new one.
        """
        with _guarded():
            for job in await self._manager.get_stalled_jobs(seconds_since_heartbeat=STALLED_AFTER_S):
                # Another process may be dropping it too.
                with suppress(ConnectorException):
                    await JobManager.finish_job(self._manager, job, Status.ABORTED, delete_job=True)
                    log.warning("The worker that had %s has gone silent, so another takes over.", job.lock)

    def start(self, kind: str) -> None:
        """Takes jobs of this kind as they come, until `pause` or `stop`."""
        self._begin(kind, self._keep_working)

    def work_off(self, kind: str) -> None:
        """Takes the jobs of this kind that can run now, one after another."""
        self._begin(kind, self._work_off)

    def pause(self, kind: str) -> None:
        if (task := self._working.get(kind)) and not task.cancelling():
            task.cancel()

    async def stop(self) -> None:
        if self._working:
            for kind in self._working:
                self.pause(kind)
            _, unfinished = await asyncio.wait(self._working.values(), timeout=runner.STOP_TIMEOUT_S + 1)
            # The database is away. What is left is dropped as stalled once it is back.
            self._manager.gave_up = True
            if unfinished:
                await self._pool.close()
                await asyncio.wait(unfinished)

    def _begin(self, kind: str, work: Callable[[str], Coroutine[None, None, None]]) -> None:
        if kind not in self._working or self._working[kind].done():
            self._working[kind] = asyncio.create_task(work(kind), context=contextvars.Context())

    async def _keep_working(self, kind: str) -> None:
        """Procrastinate's worker ends when it loses the database, or wakes to find itself struck off."""
        me = asyncio.current_task()
        while me and not me.cancelling():
            await self._run_a_worker(kind, runner.AT_ONCE, wait=True)
            if not me.cancelling():
                await asyncio.sleep(AGAIN_AFTER_S)

    async def _work_off(self, kind: str) -> None:
        # With room for a second job, the worker would find none and begin to stop, which ends its heartbeat.
        await self._run_a_worker(kind, 1, wait=False)

    async def _run_a_worker(self, kind: str, at_once: int, *, wait: bool) -> None:
        try:
            with _guarded():
                await self._app.run_worker_async(
                    queues=[kind],
                    concurrency=at_once,
                    wait=wait,
                    listen_notify=wait,
                    delete_jobs="always",
                    install_signal_handlers=False,
                    fetch_job_polling_interval=POLL_EVERY_S,
                    update_heartbeat_interval=HEARTBEAT_EVERY_S,
                    stalled_worker_timeout=STALLED_AFTER_S,
                    shutdown_graceful_timeout=runner.STOP_TIMEOUT_S,
                )
        except StorageUnavailable as error:
            log.error("The worker will start again. %s", error)
        except Exception:
            log.exception("The worker failed, and will start again")
