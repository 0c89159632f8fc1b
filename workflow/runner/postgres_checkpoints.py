"""The checkpoints in PostgreSQL, beside the tables."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import psycopg
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver

from workflow.runner.guarded import Guarded, strict_serializer
from workflow.store.database import StorageUnavailable
from workflow.store.place import Postgres
from workflow.store.postgres import connections

_OUTAGES = (psycopg.OperationalError, psycopg.InterfaceError, psycopg.InternalError)


class PostgresCheckpoints(Guarded, AsyncPostgresSaver):
    def __init__(self, place: Postgres, pool: connections.Pool) -> None:
        AsyncPostgresSaver.__init__(self, pool, serde=strict_serializer())
        self.place = place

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
async def open_checkpoints(place: Postgres) -> AsyncIterator[PostgresCheckpoints]:
    # The library's saver uses one connection at a time.
    async with connections.pool(place, size=1) as pool:
        yield PostgresCheckpoints(place, pool)
