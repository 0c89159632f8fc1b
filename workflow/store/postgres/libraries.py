"""The checkpointer's and Procrastinate's own tables, from the migrations that those libraries ship.

They run in the caller's transaction, so that processes which start together apply them once, and whole.
"""

from pathlib import Path

from langgraph.checkpoint.postgres.base import BasePostgresSaver
from procrastinate.schema import SchemaManager
from sqlalchemy import Connection, text


def upgrade(connection: Connection) -> None:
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
