"""What PostgreSQL still holds once rows have gone: the checkpoints, dead rows, and the planner's samples."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg import sql

from workflow.store.database import LOCK_TIMEOUT_S, StorageUnavailable
from workflow.store.place import Postgres
from workflow.store.postgres import connections

_OUR_TABLES = """
    SELECT relname FROM pg_class
    WHERE relkind = 'r' AND relnamespace = to_regnamespace(quote_ident(current_schema()))
      AND pg_has_role(relowner, 'USAGE')
"""
# One statement, so that no checkpoint is left without its values, and a frozen process holds no lock.
_DROP = """
    WITH writes AS (DELETE FROM checkpoint_writes WHERE thread_id = ANY(%(ids)s)),
         blobs AS (DELETE FROM checkpoint_blobs WHERE thread_id = ANY(%(ids)s))
    DELETE FROM checkpoints WHERE thread_id = ANY(%(ids)s)
"""


@contextmanager
def _opened(place: Postgres) -> Iterator[psycopg.Connection[Any]]:
    try:
        with psycopg.connect(connections.conninfo(place), autocommit=True) as connection:
            connection.execute(f"SET lock_timeout = {LOCK_TIMEOUT_S * 1000}")
            yield connection
    except psycopg.Error as error:
        raise StorageUnavailable(f"{place} could not be cleaned ({connections.in_brief(error)}).") from error


def checkpoints_named(place: Postgres, prefix: str) -> list[tuple[str, str]]:
    with _opened(place) as connection:
        query = "SELECT thread_id, metadata::text FROM checkpoints WHERE starts_with(thread_id, %s)"
        return connection.execute(query, (prefix,)).fetchall()


def drop_checkpoints(place: Postgres, thread_ids: Collection[str]) -> None:
    with _opened(place) as connection:
        connection.execute(_DROP, {"ids": list(thread_ids)})


def scrub(place: Postgres) -> None:
    """Not VACUUM FULL, nor cutting a table's file short, since either would shut the running servers out."""
    with _opened(place) as connection:
        tables = sql.SQL(", ").join(sql.Identifier(name) for (name,) in connection.execute(_OUR_TABLES))
        # ANALYZE, because the planner's statistics quote some of each column's values.
        connection.execute(sql.SQL("VACUUM (ANALYZE, INDEX_CLEANUP ON, TRUNCATE OFF) {}").format(tables))
