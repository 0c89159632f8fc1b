"""A new database is made from `tables.py` and an old one is migrated, so the two must come out the same.

Only the names of primary, foreign and unique keys may differ, since some released tables left those to the database.
"""

import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import inspect

from tests.support.databases import another_program, databases, on_postgres, rows
from tests.system.releases.past import RELEASES
from workflow.store.database import Database
from workflow.store.schema import MIGRATIONS

SEEDED = "SELECT key FROM shop WHERE key IN ('payout_prefix', 'hits_secret') ORDER BY key"
IN_POSTGRES = (
    """SELECT table_name, column_name, data_type, is_nullable, column_default, collation_name
    FROM information_schema.columns WHERE table_schema = 'public'""",
    """SELECT conrelid::regclass::text, CASE contype WHEN 'c' THEN conname END, pg_get_constraintdef(oid)
    FROM pg_constraint WHERE connamespace = 'public'::regnamespace""",
    """SELECT indexdef FROM pg_indexes
    WHERE schemaname = 'public' AND indexname NOT IN (SELECT conname FROM pg_constraint)""",
    "SELECT sequencename, data_type::text FROM pg_sequences",
    "SELECT * FROM alembic_version",
    SEEDED,
)


def in_postgres(place):
    Database(place).close()
    return {row for query in IN_POSTGRES for row in rows(place, query)}


def in_sqlite(path):
    found = set()
    with closing(Database(path)) as db, db.reading() as tx:
        ask = inspect(tx.sql)
        for table in ask.get_table_names():
            keys = [ask.get_pk_constraint(table), *ask.get_foreign_keys(table), *ask.get_unique_constraints(table)]
            parts = [*ask.get_columns(table), *ask.get_check_constraints(table), *(key | {"name": ""} for key in keys)]
            found |= {(table, repr(part)) for part in parts}
    indexes = rows(path, "SELECT sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL")
    found |= {re.sub(r"\s+", " ", sql) for (sql,) in indexes}
    return found | {*rows(path, "SELECT * FROM alembic_version"), *rows(path, SEEDED)}


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_released_file_is_migrated_to_what_a_new_one_is(release, tmp_path):
    old = shutil.copy(release / "data" / "refundbot.sqlite", tmp_path / "old.sqlite")
    assert in_sqlite(old) == in_sqlite(tmp_path / "new.sqlite")


@on_postgres
def test_a_released_postgres_database_is_migrated_to_what_a_new_one_is():
    old = databases.empty()
    with another_program(old) as connection:
        connection.execute(Path(__file__).with_name("postgres-0012.sql").read_text())
    assert in_postgres(old) == in_postgres(databases.new())


def test_no_migration_imports_the_product():
    """What it does to a shop's data would then depend on the release that runs it."""
    files = list((MIGRATIONS / "versions").glob("*.py"))
    ours = re.compile(r"^\s*(?:from|import) (?:bot|workflow|policies|telemetry)\b", re.MULTILINE)
    assert files
    assert [file.name for file in files if ours.search(file.read_text(encoding="utf-8"))] == []
