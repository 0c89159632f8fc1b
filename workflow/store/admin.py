"""What admins save in the browser: settings, the data folder's files, and the record of who changed what."""

import secrets
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, inspect, select

from workflow.store import shop
from workflow.store.database import Tx
from workflow.store.tables import admin_log, settings, shop_files
from workflow.whole_files import write_whole

PUBLISHED = "Policy: published "
"""Begins the record of a version. Its file's name and a comma follow."""


class Saved(NamedTuple):
    value: str
    is_sealed: bool


class Entry(NamedTuple):
    number: int
    at: datetime
    by: str
    what: str


def revision(tx: Tx) -> str | None:
    """It changes with every save, which is how each process knows to look again."""
    return shop.setting(tx, "settings_revision")


def saved(sql: Connection) -> dict[str, Saved]:
    """Also from a database that has yet to be migrated."""
    rows = sql.execute(select(settings)).all() if inspect(sql).has_table(settings.name) else []
    return {row.name: Saved(row.value, row.is_sealed) for row in rows}


def save(tx: Tx, values: Mapping[str, Saved | None]) -> None:
    tx.sql.execute(delete(settings).where(settings.c.name.in_(values)))
    if rows := [{"name": name, **value._asdict()} for name, value in values.items() if value]:
        tx.sql.execute(insert(settings), rows)
    shop.keep(tx, "settings_revision", secrets.token_hex(8))


def share_file(tx: Tx, path: str, content: bytes | None) -> None:
    """For the other machines' data folders. None stands for one that is deleted."""
    tx.sql.execute(delete(shop_files).filter_by(path=path))
    tx.sql.execute(insert(shop_files), {"path": path, "content": content, "at": tx.now})


def put_file(file: Path, content: bytes | None) -> None:
    if content is None:
        file.unlink(missing_ok=True)
    else:
        write_whole(file, content)


def lay_out_files(tx: Tx, folder: Path) -> None:
    """A file that was edited on this machine since is left as it is, and so is any policy: past orders rest on it."""
    for row in tx.sql.execute(select(shop_files)).all():
        file = folder / row.path
        is_policy = row.path.startswith("policies/")
        if not file.exists() or (not is_policy and file.stat().st_mtime < row.at.timestamp()):
            put_file(file, row.content)


def published_policies(tx: Tx) -> dict[str, bytes | None]:
    """By path, the earliest first. The content is None where only the data folder has it."""
    said = select(admin_log.c.what).where(admin_log.c.what.startswith(PUBLISHED)).order_by(admin_log.c.number)
    paths = [f"policies/{what.removeprefix(PUBLISHED).partition(',')[0]}" for what in tx.sql.scalars(said)]
    return {path: tx.sql.scalar(select(shop_files.c.content).filter_by(path=path)) for path in paths}


def record(tx: Tx, by: str, what: str) -> None:
    """`what` is a sentence for people, and holds no secret."""
    tx.sql.execute(insert(admin_log), {"at": tx.now, "by": by, "what": what})


def entries(tx: Tx, limit: int, before: int | None = None, starting: str = "") -> list[Entry]:
    """The latest first."""
    query = select(admin_log).where(*([admin_log.c.number < before] if before else []))
    query = query.where(admin_log.c.what.startswith(starting, autoescape=True))
    return [Entry(*row) for row in tx.sql.execute(query.order_by(admin_log.c.number.desc()).limit(limit))]


def keep_from(tx: Tx, later: Tx) -> None:
    """For a restore. An old key or limit must not come back, nor a change go unrecorded."""
    if revision(later) is None:
        return
    save(tx, dict.fromkeys(saved(tx.sql)) | saved(later.sql))
    known = {entry[1:] for entry in tx.sql.execute(select(admin_log))}
    for row in later.sql.execute(select(admin_log).order_by(admin_log.c.number)).all():
        if row[1:] not in known:
            tx.sql.execute(insert(admin_log), {"at": row.at, "by": row.by, "what": row.what})
