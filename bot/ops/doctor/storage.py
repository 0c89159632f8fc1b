"""Checks the database, which is neither made nor migrated here."""

import asyncio
import os
import shutil
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from bot.settings import Settings
from workflow.integrations.vendor import Finding, worst_of
from workflow.store import moved, schema, sqlite
from workflow.store.backend import StorageUnavailable
from workflow.store.database import LOCK_TIMEOUT_S, Database, Tx, backend_for
from workflow.store.postgres import Postgres, need_the_postgres_extra

T = TypeVar("T")

SCAN_FOR_S = 10
LITTLE_ROOM_MB = 200
_RESTORE = "Stop the server, and run 'refundbot restore FILE' with your latest backup."

# Deadlines and waits are written by one machine's clock and read by another's.
CLOCKS_WITHIN_S = 2.0
"""How far a machine's clock may be from PostgreSQL's before `doctor` warns."""
_WORKERS = "SELECT count(*) FROM procrastinate_workers WHERE last_heartbeat > now() - interval '{} s'"


async def on_a_thread(work: Callable[[], T]) -> T:
    """One that can be left behind. One of asyncio's own would hold up the exit."""
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(outcome)


async def read(settings: Settings, query: Callable[[Tx], T]) -> T | None:
    """None if the tables can't be read as they are, which the database's own check reports."""

    def run() -> T | None:
        with suppress(schema.UnusableDatabase, StorageUnavailable):
            with closing(backend_for(settings.database)) as backend:
                is_current = backend.is_current()
            if is_current:
                with closing(Database(settings.database)) as db, db.reading() as tx:
                    return query(tx)
        return None

    return await on_a_thread(run)


async def check_database(settings: Settings) -> Finding:
    found = await on_a_thread(lambda: _examine(settings))
    # The path of anything like a URL would be hidden as a secret, and here it is the database's name.
    return Finding(found.status, found.message.replace("postgresql://", ""))


def _examine(settings: Settings) -> Finding:
    if not settings.postgres:
        return _examine_file(settings.database_path)
    try:
        need_the_postgres_extra()
        return _examine_postgres(settings, settings.postgres)
    except schema.UnusableDatabase as error:
        return Finding("failed", str(error))


def _examine_file(path: Path) -> Finding:
    if not path.exists():
        where = "REFUNDBOT_DATA_DIR and REFUNDBOT_DATABASE_URL"
        return Finding("failed", f"There is no {path}. Run 'refundbot init', or check {where}.")
    if shut := next((place for place in (path, path.parent) if not os.access(place, os.R_OK | os.W_OK)), None):
        return Finding("failed", f"This user can't read and write {shut}. Run as its owner, or change its rights.")
    if mark := moved.on_file(path):
        return Finding("failed", mark.refusal(path))
    try:
        current = sqlite.is_current(path)
    except schema.UnusableDatabase as error:
        return Finding("failed", f"{error} Check REFUNDBOT_DATABASE_URL, or restore a backup.")
    whole = _is_whole(path)
    if whole is False:
        return Finding("failed", f"{path} is damaged. {_RESTORE}")
    if (free_mb := shutil.disk_usage(path.parent).free // 2**20) < LITTLE_ROOM_MB:
        return Finding("warning", f"Only {free_mb} MB are free beside {path}. Make room.")
    if not current:
        return Finding("warning", f"{path} is from an earlier release. Copy it before the next command migrates it.")
    return Finding("ok", f"{path} is sound." if whole else f"{path} can be read, and is too large to scan in full.")


def _is_whole(path: Path) -> bool | None:
    """None if time ran out."""
    deadline = time.monotonic() + SCAN_FOR_S
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
        connection.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)
        try:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
        except sqlite3.DatabaseError as error:
            return None if error.sqlite_errorname == "SQLITE_INTERRUPT" else False


def _examine_postgres(settings: Settings, place: Postgres) -> Finding:
    from workflow.store.postgres import connections
    from workflow.store.postgres.backend import PostgresBackend
    from workflow.store.postgres.jobs import STALLED_AFTER_S

    backend = PostgresBackend(place, LOCK_TIMEOUT_S)
    try:
        current = backend.is_current()
        with backend.engine.begin() as connection:
            backend.begin(connection, "reading")
            problems = [*_of_the_shop(connection, settings, current), *_of_the_server(connection)]
            workers = connection.exec_driver_sql(_WORKERS.format(STALLED_AFTER_S)).scalar() if current else None
    except DBAPIError as error:
        return Finding("failed", f"{place} can't be used: {connections.in_brief(error.orig or error)}")
    finally:
        backend.close()
    if workers == 0:
        advice = "Run 'refundbot worker', or 'refundbot serve' without --no-worker."
        problems.append(Finding("warning", f"No worker is alive, so no case moves. {advice}"))
    return worst_of(problems, Finding("ok", f"{place} is up to date. Workers alive: {workers}."))


def _of_the_shop(connection: Connection, settings: Settings, current: bool) -> Iterator[Finding]:
    place, file = settings.postgres, settings.database_path
    is_set_up = connection.exec_driver_sql("SELECT to_regclass('staff')").scalar()
    has_staff = is_set_up and connection.exec_driver_sql("SELECT 1 FROM staff LIMIT 1").scalar()
    if not has_staff and file.exists() and not getattr(moved.on_file(file), "finished", False):
        yield Finding("failed", f"{place} holds no shop. To bring the one in {file} there, run 'refundbot move URL'.")
    elif not is_set_up:
        yield Finding(
            "failed", f"{place} is empty. Run 'refundbot init' or 'restore', or check REFUNDBOT_DATABASE_URL."
        )
    elif not current:
        yield Finding("warning", f"{place} is from an earlier release. Dump it before the next command migrates it.")


def _of_the_server(connection: Connection) -> Iterator[Finding]:
    asked_at = time.time()
    its_time, fsync, is_standby = connection.exec_driver_sql(
        "SELECT extract(epoch FROM clock_timestamp())::float8, current_setting('fsync'), pg_is_in_recovery()"
    ).one()
    if is_standby:
        yield Finding("failed", "The server is a standby, which takes no writes. Name the primary.")
    if fsync == "off":
        yield Finding("warning", "The server has fsync off, so a power cut can lose payouts. Switch it on.")
    # The server read its clock at some moment between the question and the answer.
    if (apart_s := max(asked_at - its_time, its_time - time.time())) > CLOCKS_WITHIN_S:
        way = "ahead of" if asked_at > its_time else "behind"
        yield Finding("warning", f"This machine's clock is {apart_s:.0f} seconds {way} the server's. Run NTP on both.")
