"""What the two checkpointers share. They hold only the graph's progress, so a fault of theirs is no case's crash."""

import logging
from contextlib import AbstractAsyncContextManager
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from workflow.store.place import Place

log = logging.getLogger(__name__)


def strict_serializer() -> JsonPlusSerializer:
    """State is plain JSON, so a checkpoint has no reason to name a class to be loaded."""
    return JsonPlusSerializer(allowed_msgpack_modules=None)


class Guarded(BaseCheckpointSaver[str]):
    """Goes before one of the library's savers."""

    place: Place

    def _guarded(self) -> AbstractAsyncContextManager[None]:
        """Reports a fault of the database as `StorageUnavailable`."""
        raise NotImplementedError

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        async with self._guarded():
            try:
                return await super().aget_tuple(config)
            except (ValueError, TypeError, NotImplementedError):
                case_id = config["configurable"]["thread_id"]
                log.error("The checkpoint of case %s can't be read. The case goes on from the tables.", case_id)
                await super().adelete_thread(case_id)
                return None

    async def aput(self, *args: Any, **kwargs: Any) -> RunnableConfig:
        async with self._guarded():
            return await super().aput(*args, **kwargs)

    async def aput_writes(self, *args: Any, **kwargs: Any) -> None:
        async with self._guarded():
            await super().aput_writes(*args, **kwargs)

    async def adelete_thread(self, thread_id: str) -> None:
        async with self._guarded():
            await super().adelete_thread(thread_id)
