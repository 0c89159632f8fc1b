"""Brings a database up to this release's schema, and refuses one that a newer release wrote."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any

from sqlalchemy import Connection

MIGRATIONS = Path(__file__).parent / "migrations"


class UnusableDatabase(Exception):
    pass


def revisions() -> list[str]:
    """A migration's file name starts with its revision, so the usual start need not load Alembic."""
    return sorted(file.name.partition("_")[0] for file in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def is_current(name: str, tables: Collection[str], first_row: Callable[[str], Sequence[Any] | None]) -> bool:
    if not tables:
        return False
    row = first_row("SELECT version_num FROM alembic_version") if {"alembic_version", "payouts"} <= {*tables} else None
    if row is None:
        raise UnusableDatabase(f"{name} is some other program's database. It was not changed.")
    if row[0] not in revisions():
        raise UnusableDatabase(f"{name} was written by a newer refundbot. Upgrade to use it. It was not changed.")
    return bool(row[0] == revisions()[-1])


def upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
