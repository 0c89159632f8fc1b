"""Threads for transactions, so that a slow disk or another program's lock does not hold up the event loop."""

import asyncio
import contextvars
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")


class Threads(ThreadPoolExecutor):
    """The loop stands still for up to `head_start_s` while a piece of work runs, and goes on only if it takes longer.

    A thread gives up the interpreter at each SQL statement. Trading it with a busy loop costs both a lot of CPU.
    """

    def __init__(self, count: int, name: str, head_start_s: float) -> None:
        super().__init__(count, name)
        self._head_start_s = head_start_s
        self._slow: Future[Any] | None = None

    async def run(self, work: Callable[[], T]) -> T:
        running = self.submit(contextvars.copy_context().run, work)
        # Behind work that is stuck, each in the line would stop the loop for nothing.
        if self._head_start_s and (self._slow is None or self._slow.done()):
            with suppress(TimeoutError):
                running.exception(self._head_start_s)
            self._slow = None if running.done() else running
            if self._slow is None:
                # Other tasks get their turn, and a commit's listeners hear of it before its caller goes on.
                await asyncio.sleep(0)
                return running.result()
        return await asyncio.wrap_future(running)
