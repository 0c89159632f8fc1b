"""Procrastinate, set up to outlast outages and the death of a worker. A job is only a prompt to read the tables."""

import asyncio
import contextvars
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path

import psycopg
from langgraph.checkpoint.postgres.base import BasePostgresSaver
from procrastinate import App, PsycopgConnector
from procrastinate.exceptions import AlreadyEnqueued, ConnectorException
from procrastinate.jobs import Job, Status
from procrastinate.manager import JobManager
from procrastinate.schema import SchemaManager
from psycopg import errors
from sqlalchemy import Connection, text

from workflow.store.backend import STOP_TIMEOUT_S, JobQueue, StorageUnavailable
from workflow.store.postgres import Postgres, connections

log = logging.getLogger(__name__)
# It reports each job, and each try in an outage. What matters of that is reported here.
logging.getLogger("procrastinate").setLevel(logging.CRITICAL)

HEARTBEAT_EVERY_S = 2.0
# Taking a case from a worker that was only slow does no harm, so this can be brief.
STALLED_AFTER_S = 10.0
"""Silence after which another worker takes a worker's cases."""
# A new job wakes the workers at once. One that waited for a lock is found this often.
POLL_EVERY_S = 0.5
AGAIN_AFTER_S = 0.5
_SILENCE_LOOK_S = 1.0
# The server's own limit on silence does not run in the middle of a batch of statements, or of a long answer.
# And it would start afresh for each of a frozen process's writers, as they got their locks one after another.
_END_SILENT_SESSIONS = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user AND application_name = %s
      AND wait_event IN ('ClientRead', 'ClientWrite') AND query_start < now() - make_interval(secs => %s)
      AND (state = 'active' OR starts_with(query, %s) AND state_change < now() - interval '0.25 s')
      AND (backend_xid IS NOT NULL OR pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND granted))
"""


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


def upgrade_libraries(connection: Connection) -> None:
    """The checkpointer's and Procrastinate's own tables, from the migrations that those libraries ship.

    They run in the caller's transaction, so that processes which start together apply them once, and whole.
    """
    _upgrade_the_checkpointer(connection)
    _upgrade_the_queue(connection)


def _run(connection: Connection, script: str) -> None:
    connection.exec_driver_sql(script, execution_options={"no_parameters": True})


def _upgrade_the_checkpointer(connection: Connection) -> None:
    scripts = BasePostgresSaver.MIGRATIONS
    _run(connection, scripts[0])
    first = connection.scalar(text("SELECT coalesce(max(v) + 1, 0) FROM checkpoint_migrations"))
    for number in range(first, len(scripts)):
        # That way of building an index can't run in a transaction, and would wait for the processes that wait for it.
        _run(connection, scripts[number].replace(" CONCURRENTLY", ""))
        connection.execute(text("INSERT INTO checkpoint_migrations VALUES (:number)"), {"number": number})


def _upgrade_the_queue(connection: Connection) -> None:
    """Procrastinate leaves it to its user to remember the last migration applied. A comment on its table does."""
    files = sorted(Path(SchemaManager.get_migrations_path()).glob("*.sql"))
    last = connection.scalar(text("SELECT obj_description(to_regclass('procrastinate_jobs'), 'pg_class')"))
    scripts = [file.read_text() for file in files if file.name > last] if last else [SchemaManager.get_schema()]
    for script in scripts:
        _run(connection, script)
    if scripts:
        _run(connection, f"COMMENT ON TABLE procrastinate_jobs IS '{files[-1].name}'")


class Jobs(JobQueue):
    def __init__(self, pool: connections.Pool, app: App) -> None:
        self._pool, self._app = pool, app
        self._manager = self._app.job_manager = _Persistent(self._app.connector)
        self._working: dict[str, asyncio.Task[None]] = {}

    def upgrade(self, connection: Connection) -> None:
        upgrade_libraries(connection)

    def statuses(self, connection: Connection, *kinds: str) -> set[tuple[str, str]]:
        unfinished = text(
            "SELECT lock, status FROM procrastinate_jobs WHERE status IN ('todo', 'doing') AND queue_name = ANY(:kinds)"
        )
        return {(lock, status) for lock, status in connection.execute(unfinished, {"kinds": list(kinds)})}

    def takes(self, kind: str, work: Callable[[str], Awaitable[None]]) -> None:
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

    async def keep_ending_silent_sessions(self) -> None:
        while True:
            await asyncio.sleep(_SILENCE_LOOK_S)
            with suppress(psycopg.Error):
                async with self._pool.connection() as connection:
                    limits = connections.APPLICATION, connections.SILENCE_LIMIT_S, connections.WAITS_FOR_A_LOCK
                    await connection.execute(_END_SILENT_SESSIONS, limits)

    def start(self, kind: str, at_once: int) -> None:
        self._begin(kind, partial(self._keep_working, at_once))

    def work_off(self, kind: str) -> None:
        self._begin(kind, self._work_off)

    def pause(self, kind: str) -> None:
        if (task := self._working.get(kind)) and not task.cancelling():
            task.cancel()

    async def stop(self) -> None:
        if self._working:
            for kind in self._working:
                self.pause(kind)
            _, unfinished = await asyncio.wait(self._working.values(), timeout=STOP_TIMEOUT_S + 1)
            # The database is away. What is left is dropped as stalled once it is back.
            self._manager.gave_up = True
            if unfinished:
                await self._pool.close()
                await asyncio.wait(unfinished)

    def _begin(self, kind: str, work: Callable[[str], Coroutine[None, None, None]]) -> None:
        if kind not in self._working or self._working[kind].done():
            self._working[kind] = asyncio.create_task(work(kind), context=contextvars.Context())

    async def _keep_working(self, at_once: int, kind: str) -> None:
        """Procrastinate's worker ends when it loses the database, or wakes to find itself struck off."""
        me = asyncio.current_task()
        while me and not me.cancelling():
            await self._run_a_worker(kind, at_once, wait=True)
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
                    shutdown_graceful_timeout=STOP_TIMEOUT_S,
                )
        except StorageUnavailable as error:
            log.error("The worker will start again. %s", error)
        except Exception:
            log.exception("The worker failed, and will start again")


@asynccontextmanager
async def open_jobs(place: Postgres, size: int) -> AsyncIterator[Jobs]:
    async with connections.pool(place, size) as pool:
        app = App(connector=PsycopgConnector())
        await app.open_async(pool)
        yield Jobs(pool, app)
