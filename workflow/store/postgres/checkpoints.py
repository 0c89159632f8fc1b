"""The checkpoints in PostgreSQL, beside the tables."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import psycopg
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import Checkpoint
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from psycopg.rows import dict_row

from workflow.store import storable
from workflow.store.backend import StorageUnavailable
from workflow.store.checkpoints import Checkpointer, strict_serializer
from workflow.store.postgres import Postgres, connections

_OUTAGES = (psycopg.OperationalError, psycopg.InterfaceError, psycopg.InternalError)


class PostgresCheckpointer(Checkpointer, AsyncPostgresSaver):
    def __init__(self, pool: connections.Pool) -> None:
        AsyncPostgresSaver.__init__(self, pool, serde=strict_serializer())

    async def aput(self, config: RunnableConfig, checkpoint: Checkpoint, *args: Any, **kwargs: Any) -> RunnableConfig:
        """The library keeps a value that is plain text in jsonb, and some are a model's words or a person's."""
        values = checkpoint["channel_values"]
        texts = {name: storable.text(value) for name, value in values.items() if isinstance(value, str)}
        return await super().aput(config, {**checkpoint, "channel_values": values | texts}, *args, **kwargs)

    async def aprune(self, thread_ids: Sequence[str], *, strategy: str = "keep_latest") -> None:
        async with self._guarded():
            await super().aprune(thread_ids, strategy=strategy)

    @asynccontextmanager
    async def _guarded(self) -> AsyncIterator[None]:
        try:
            yield
        except _OUTAGES as error:
            why = connections.in_brief(error)
            raise StorageUnavailable(f"The checkpoints can't be used right now ({why}).") from error


@asynccontextmanager
async def open_checkpoints(place: Postgres) -> AsyncIterator[PostgresCheckpointer]:
    # The library's saver uses one connection at a time.
    async with connections.pool(place, size=1) as pool:
        yield PostgresCheckpointer(pool)


@contextmanager
def read_checkpoints(place: Postgres) -> Iterator[PostgresSaver]:
    try:
        with psycopg.connect(connections.conninfo(place), row_factory=dict_row) as connection:
            connection.read_only = True
            yield PostgresSaver(connection, serde=strict_serializer())
    except psycopg.Error as error:
        raise StorageUnavailable(f"The checkpoints can't be read right now ({connections.in_brief(error)}).") from error
