"""Fault points, wrapped around the product from outside. The product has none, so none can be on in production."""

import signal
import threading
from collections import Counter
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

from sqlalchemy.engine.default import DefaultDialect

from bot import app
from bot.mail import inbox
from workflow import chores, processes
from workflow.payouts import order_returns, order_updates, schedule, settle
from workflow.payouts.provider import Statement
from workflow.returns import labels
from workflow.runner import runner
from workflow.store.checkpoints import Checkpointer
from workflow.store.database import Database
from workflow.store.postgres import connections, jobs

SWEEP_EVERY_S = 0.1
_CALLS = {"send": "the call", "update_order": "updating the order", "draft": "the draft", "void": "voiding"}


class Journal:
    """Once its file exists, notes each durable step there, and kills the process after the one named `kill_at`.

    With `freeze`, the process is only stopped there, and the moment before each commit counts as a step too.
    A step is named by what it is and how often that has happened, so the name holds if two steps swap places.
    """

    def __init__(self, path, kill_at, freeze):
        self._path, self._kill_at, self.freeze = Path(path), kill_at, freeze
        self._seen = Counter()
        self._lock = threading.Lock()

    def passed(self, what):
        with self._lock:
            if not self._path.exists():
                return
            self._seen[what] += 1
            step = f"{what} #{self._seen[what]}"
            with self._path.open("a") as file:
                print(step, file=file)
            if step == self._kill_at:
                signal.raise_signal(signal.SIGSTOP if self.freeze else signal.SIGKILL)


def install(
    journal=None,
    kill_at=None,
    freeze=False,
    retry_wait_s=None,
    call_timeout_s=None,
    in_flight_s=None,
    silence_s=None,
    without_look_up=False,
    now=None,
    sweep_s=SWEEP_EVERY_S,
):
    _replace(jobs, "POLL_EVERY_S", sweep_s)
    _replace(runner, "SWEEP_EVERY_S", sweep_s)
    _replace(chores, "LOOK_EVERY_S", 2 * sweep_s)
    _replace(inbox, "LOOK_EVERY_S", 2 * SWEEP_EVERY_S)
    _replace(processes, "REPORT_EVERY_S", 4 * SWEEP_EVERY_S)
    if now:
        import time_machine

        time_machine.travel(now).start()
    if retry_wait_s:
        _replace(order_updates.OrderUpdater, "back_off", (timedelta(seconds=retry_wait_s),) * len(order_updates.WAITS))
        _replace(order_returns.ReturnUpdater, "back_off", (timedelta(seconds=retry_wait_s),) * len(order_returns.WAITS))
        _replace(schedule, "RETRY_WAITS", (timedelta(seconds=retry_wait_s),) * len(schedule.RETRY_WAITS))
        _replace(labels, "VOID_WAITS", (timedelta(seconds=retry_wait_s),) * len(labels.VOID_WAITS))
    if call_timeout_s:
        _replace(settle, "CALL_TIMEOUT_S", call_timeout_s)
    if in_flight_s:
        _replace(schedule, "IN_FLIGHT_LIMIT", timedelta(seconds=in_flight_s))
    if silence_s:
        _replace(connections, "SILENCE_LIMIT_S", silence_s)
        _replace(jobs, "STALLED_AFTER_S", silence_s)
        _replace(jobs, "HEARTBEAT_EVERY_S", silence_s / 5)
        _replace(schedule, "START_WITHIN", schedule.RETRY_WAITS[-1] / 3)
    if without_look_up:
        _alter_provider(lambda provider: _blind(provider, Statement([])))
        _alter_makers(lambda maker, _: _blind(maker, []))
    if journal:
        steps = Journal(journal, kill_at, freeze)
        _watch_transactions(steps)
        _watch_checkpoints(steps)
        _watch_jobs(steps)
        _alter_provider(lambda provider: _watch_calls(provider, "provider", steps))
        _alter_makers(lambda maker, name: _watch_calls(maker, name, steps))


def _replace(owner, name, value):
    """Unlike an assignment, this fails if the product has renamed the thing."""
    patch.object(owner, name, value).start()


def _alter_provider(alter):
    make = app._provider

    def altered(*arguments, **options):
        provider = make(*arguments, **options)
        alter(provider)
        return provider

    _replace(app, "_provider", altered)


def _alter_makers(alter):
    make = app.makers_for

    def altered(settings):
        makers = make(settings)
        for name, maker in (("carrier", makers.label), ("warehouse", makers.exchange)):
            if maker:
                alter(maker, name)
        return makers

    _replace(app, "makers_for", altered)


def _blind(service, nothing):
    async def nothing_found(*arguments, **options):
        return nothing

    _replace(service, "look_up", nothing_found)


def _watch_calls(service, name, steps):
    def watch(method, what):
        call = getattr(service, method)

        async def watched(*arguments, **options):
            steps.passed(f"{name}: before {what}")
            answer = await call(*arguments, **options)
            steps.passed(f"{name}: after {what}")
            return answer

        _replace(service, method, watched)

    for method, what in _CALLS.items():
        if hasattr(service, method):
            watch(method, what)


def _watch_transactions(steps):
    """At the driver's commit, which no write can go round and which comes before any listener hears of it."""
    begin, commit, write = DefaultDialect.do_begin, DefaultDialect.do_commit, Database.write_on

    def watched_begin(dialect, connection):
        if dialect.name == "sqlite":
            connection.info["changes_before"] = connection.total_changes
        begin(dialect, connection)

    def has_written(dialect, connection):
        if dialect.name == "sqlite":
            return connection.total_changes != connection.info["changes_before"]
        return connection.execute("SELECT pg_current_xact_id_if_assigned()").fetchone()[0] is not None

    def watched_commit(dialect, connection):
        # A report to the other processes comes by the clock, and is no step of a case.
        work = connection.info.pop("work", "unnamed")
        written = not work.startswith(processes.__name__) and has_written(dialect, connection)
        if written and steps.freeze:
            steps.passed(f"holding the write lock: {work}")
        commit(dialect, connection)
        if written:
            steps.passed(f"transaction: {work}")

    def named_write(db, subject, work, /, *arguments, **options):
        def named(tx):
            tx.sql.info["work"] = f"{work.__module__}.{getattr(work, '__name__', 'partial')}"
            return work(tx, *arguments, **options)

        return write(db, subject, named)

    _replace(DefaultDialect, "do_begin", watched_begin)
    _replace(DefaultDialect, "do_commit", watched_commit)
    _replace(Database, "write_on", named_write)


def _watch_checkpoints(steps):
    put, put_writes = Checkpointer.aput, Checkpointer.aput_writes

    async def watched_put(saver, *arguments, **options):
        saved = await put(saver, *arguments, **options)
        steps.passed("checkpoint")
        return saved

    async def watched_put_writes(saver, config, writes, task_id, task_path=""):
        await put_writes(saver, config, writes, task_id, task_path)
        steps.passed("pending writes")

    _replace(Checkpointer, "aput", watched_put)
    _replace(Checkpointer, "aput_writes", watched_put_writes)


def _watch_jobs(steps):
    add, fetch = jobs.Jobs.add, jobs.JobManager.fetch_job

    async def watched_add(queue, kind, *arguments, **options):
        await add(queue, kind, *arguments, **options)
        steps.passed(f"job: queued {kind}")

    async def watched_fetch(*arguments, **options):
        if job := await fetch(*arguments, **options):
            steps.passed(f"job: taken {job.task_name}")
        return job

    _replace(jobs.Jobs, "add", watched_add)
    _replace(jobs.JobManager, "fetch_job", watched_fetch)
