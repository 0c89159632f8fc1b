import shutil
import sqlite3
from contextlib import closing

import pytest
from procrastinate.schema import SchemaManager
from sqlalchemy import text

from tests.support.databases import databases, on_postgres, rows
from tests.support.postgres import PASSWORD, name_of
from workflow.store.database import Database
from workflow.store.postgres import Postgres, jobs
from workflow.store.schema import UnusableDatabase


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def assert_refused_untouched(path, why):
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase, match=why):
        Database(path)
    assert path.read_bytes() == before


def test_a_database_from_before_the_first_release_is_refused_untouched(tmp_path):
    Database(tmp_path / "db").close()
    run_sql(tmp_path / "db", "UPDATE alembic_version SET version_num = '0009'")
    assert_refused_untouched(tmp_path / "db", "older than refundbot's first release")


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    Database(tmp_path / "db").close()
    run_sql(tmp_path / "db", "UPDATE alembic_version SET version_num = '9999'")
    assert_refused_untouched(tmp_path / "db", "newer refundbot")


def test_another_programs_database_is_refused_untouched(tmp_path):
    run_sql(tmp_path / "db", "CREATE TABLE recipes (name)")
    assert_refused_untouched(tmp_path / "db", "other program")


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (tmp_path / "db").write_text("Not a database. " * 20)
    assert_refused_untouched(tmp_path / "db", "can't be read")


@on_postgres
@pytest.mark.parametrize(
    ("migrated", "statement", "why"),
    [
        (True, "UPDATE alembic_version SET version_num = '9999'", "newer refundbot"),
        (False, "CREATE TABLE recipes (name text)", "other program"),
        (False, "CREATE TABLE alembic_version AS SELECT '0001' AS version_num", "other program"),
        (False, "REVOKE CREATE ON SCHEMA public FROM pg_database_owner", "Make this user its owner"),
    ],
)
def test_a_postgres_database_that_is_not_ours_to_change_is_refused_untouched(migrated, statement, why):
    place = databases.new() if migrated else databases.empty()
    rows(place, statement)
    before = rows(place, "SELECT count(*) FROM pg_class")
    with pytest.raises(UnusableDatabase, match=why) as refusal:
        Database(place)
    assert (rows(place, "SELECT count(*) FROM pg_class"), PASSWORD in str(refusal.value)) == (before, False)


@on_postgres
def test_a_postgres_database_that_cannot_hold_every_language_is_refused():
    with pytest.raises(UnusableDatabase, match="ENCODING 'UTF8'"):
        Database(databases.empty("TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C' LOCALE_PROVIDER libc"))


@on_postgres
def test_careless_defaults_of_the_server_weaken_no_transaction():
    place = databases.new()
    for setting in ("synchronous_commit = off", "default_transaction_isolation = 'repeatable read'"):
        rows(place, f"ALTER DATABASE {name_of(place)} SET {setting}")
    with closing(Database(place)) as db, db.writing() as tx:
        used = [tx.sql.scalar(text(f"SHOW {name}")) for name in ("synchronous_commit", "transaction_isolation")]
    assert used == ["on", "read committed"]


@on_postgres
def test_a_newer_procrastinates_migrations_are_applied_once(tmp_path, monkeypatch):
    place = databases.new()
    shutil.copytree(SchemaManager.get_migrations_path(), tmp_path / "migrations")
    (tmp_path / "migrations" / "99.00.00_01_pre_more.sql").write_text("CREATE TABLE more AS SELECT '100%' AS share")
    monkeypatch.setattr(SchemaManager, "get_migrations_path", lambda: tmp_path / "migrations")
    with closing(Database(place)) as db:
        for _ in range(2):
            with db.writing() as tx:
                jobs.upgrade_libraries(tx.sql)
    assert rows(place, "SELECT * FROM more") == [("100%",)]


@pytest.mark.parametrize(
    ("url", "password"),
    [
        ("postgresql://shop:s%40cret@db:5432/refunds", "s@cret"),
        ("postgres://shop:p%2Fss&k=1@db:5432/refunds?sslmode=require", "p/ss&k=1"),
        ("postgresql+psycopg://shop@db:5432/refunds?sslmode=require&password=secret", "secret"),
    ],
)
def test_a_url_is_shown_without_its_password(url, password):
    place = Postgres.named_by(url)
    assert (str(place), password in place.passwords, "shop" in repr(place)) == (
        "postgresql://db:5432/refunds",
        True,
        False,
    )
