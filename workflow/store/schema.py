"""Makes a new database, brings an older one up to this release's schema, and refuses any other."""

import secrets
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, insert, inspect, text

from workflow.store.tables import metadata, shop

MIGRATIONS = Path(__file__).parent / "migrations"
# As Alembic makes it, which is slow to load.
_VERSION_TABLE = """CREATE TABLE alembic_version (
    version_num VARCHAR(32) NOT NULL, CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
)"""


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
    if row[0] < revisions()[0]:
        raise UnusableDatabase(f"{name} is older than refundbot's first release. It was not changed.")
    if row[0] not in revisions():
        raise UnusableDatabase(f"{name} was written by a newer refundbot. Upgrade to use it. It was not changed.")
    return bool(row[0] == revisions()[-1])


def upgrade(connection: Connection) -> None:
    if inspect(connection).has_table("alembic_version"):
        _migrate(connection)
        return
    metadata.create_all(connection, checkfirst=False)
    # The prefix is made now, so that every backup has it.
    made_up = {"payout_prefix": "rb" + secrets.token_hex(4), "hits_secret": secrets.token_urlsafe(48)}
    connection.execute(insert(shop), [{"key": key, "value": value} for key, value in made_up.items()])
    connection.execute(text(_VERSION_TABLE))
    connection.execute(text("INSERT INTO alembic_version VALUES (:latest)"), {"latest": revisions()[-1]})


def _migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
