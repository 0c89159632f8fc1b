"""Checks the database, which is neither made nor migrated here."""

import os
import shutil
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from bot.ops.doctor.blocking import on_a_thread
from bot.ops.doctor.finding import Finding
from bot.settings import Settings
from workflow.store import moved, schema, sqlite
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Database, Tx, backend_for
from workflow.store.postgres import Postgres, need_the_postgres_extra

T = TypeVar("T")

SCAN_FOR_S = 10
LITTLE_ROOM_MB = 200
_RESTORE = "Stop the server, and run 'refundbot restore FILE' with your latest backup."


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


async def check(settings: Settings) -> Finding:
    place = settings.database
    found = await on_a_thread(lambda: _examine(place) if isinstance(place, Path) else _examine_server(settings, place))
    # The path of anything like a URL would be hidden as a secret, and here it is the database's name.
    return Finding(found.status, found.message.replace("postgresql://", ""))


def _examine_server(settings: Settings, place: Postgres) -> Finding:
    try:
        need_the_postgres_extra()
        from bot.ops.doctor import postgres

        return postgres.examine(settings, place)
    except schema.UnusableDatabase as error:
        return Finding("failed", str(error))


def _examine(path: Path) -> Finding:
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
