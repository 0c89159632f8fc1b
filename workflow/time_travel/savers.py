"""Checkpointers that only read. Not the runner's, which deletes what it can't read."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.sqlite import SqliteSaver

from workflow.runner.checkpoints import LOCK_TIMEOUT_S
from workflow.runner.guarded import strict_serializer
from workflow.store.database import StorageUnavailable
from workflow.store.place import Postgres

UNREADABLE = (ValueError, TypeError, LookupError, NotImplementedError)
"""What the libraries raise for a checkpoint that is damaged."""


@contextmanager
def of_file(path: Path) -> Iterator[BaseCheckpointSaver[str]]:
    uri = f"{path.resolve().as_uri()}?mode=ro"
    with closing(sqlite3.connect(uri, uri=True, timeout=LOCK_TIMEOUT_S, check_same_thread=False)) as connection:
        saver = SqliteSaver(connection, serde=strict_serializer())
        saver.is_setup = True
        yield saver


@contextmanager
def of_postgres(place: Postgres) -> Iterator[BaseCheckpointSaver[str]]:
    import psycopg
    from langgraph.checkpoint.postgres import PostgresSaver
    from psycopg.rows import dict_row

    from workflow.store.postgres import connections

    try:
        with psycopg.connect(connections.conninfo(place), row_factory=dict_row) as connection:
            connection.read_only = True
            yield PostgresSaver(connection, serde=strict_serializer())
    except psycopg.Error as error:
        raise StorageUnavailable(f"The checkpoints can't be read right now ({connections.in_brief(error)}).") from error
