"""Checks a PostgreSQL database, which is not migrated here."""

import time
from collections.abc import Iterator

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from bot.ops.doctor.finding import Finding, worst_of
from bot.settings import Settings
from workflow.store import moved
from workflow.store.database import LOCK_TIMEOUT_S
from workflow.store.postgres import Postgres, connections
from workflow.store.postgres.backend import PostgresBackend
from workflow.store.postgres.jobs import STALLED_AFTER_S

# Deadlines and waits are written by one machine's clock and read by another's.
CLOCKS_WITHIN_S = 2.0
_WORKERS = f"SELECT count(*) FROM procrastinate_workers WHERE last_heartbeat > now() - interval '{STALLED_AFTER_S} s'"


def examine(settings: Settings, place: Postgres) -> Finding:
    backend = PostgresBackend(place, LOCK_TIMEOUT_S)
    try:
        current = backend.is_current()
        with backend.engine.begin() as connection:
            backend.begin(connection, "reading")
            problems = [*_of_the_shop(connection, settings, current), *_of_the_server(connection)]
            workers = connection.exec_driver_sql(_WORKERS).scalar() if current else None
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
