"""Threads for a database's work, so that a slow disk or another program's lock does not hold up the event loop."""

import asyncio
import contextvars
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Job = TypeVar("Job")
Outcome = tuple[Any, BaseException | None]
"""What a job returned, and what it raised."""

# The first of a group waits for the last, so no job is begun later than this.
GROUP_FOR_S = 0.01


_may_go_on: contextvars.ContextVar[threading.Event] = contextvars.ContextVar("may_go_on")


def let_the_loop_go_on() -> None:
    """For work that has nothing left to do but wait for the disk."""
    _may_go_on.get().set()


def _on_a_thread(work: Callable[[], T], may_go_on: threading.Event) -> T:
    _may_go_on.set(may_go_on)
    try:
        return work()
    except StopIteration as error:
        # No future of asyncio's can carry this, so whoever waited would wait for ever.
        raise RuntimeError("The work raised StopIteration.") from error


class Threads(ThreadPoolExecutor):
    """The loop stands still for up to `head_start_s` while a piece of work runs, and goes on only if it takes longer.

    A thread gives up the interpreter at each SQL statement. Trading it with a busy loop costs both a lot of CPU.
    """

    def __init__(self, count: int, name: str, head_start_s: float) -> None:
        super().__init__(count, name)
        self._head_start_s = head_start_s
        self._slow: Future[Any] | None = None

    async def run(self, work: Callable[[], T]) -> T:
        may_go_on = threading.Event()
        running = self.submit(contextvars.copy_context().run, _on_a_thread, work, may_go_on)
        # Behind work that is stuck, each in the line would stop the loop for nothing.
        if self._head_start_s and (self._slow is None or self._slow.done()):
            running.add_done_callback(lambda _: may_go_on.set())
            may_go_on.wait(self._head_start_s)
            self._slow = None if running.done() else running
            if self._slow is None:
                # Other tasks get their turn, and a commit's listeners hear of it before its caller goes on.
                await asyncio.sleep(0)
                return running.result()
        return await asyncio.wrap_future(running)


class Groups(Generic[Job]):
    """Hands the jobs that come in together to one call of `do`, so that they can share a commit.

    `do` gives an outcome for each, and no caller is answered before it returns. What it raises fails the whole group.
    """

    def __init__(self, threads: Threads, do: Callable[[Iterator[Job]], list[Outcome]]) -> None:
        self._threads, self._do = threads, do
        self._lines: dict[asyncio.AbstractEventLoop, deque[tuple[Job, asyncio.Future[Outcome]]]] = {}
        self._serving: set[asyncio.Task[None]] = set()

    async def run(self, job: Job) -> Any:
        loop = asyncio.get_running_loop()
        if loop not in self._lines:
            self._lines[loop] = deque()
            self._serving.add(task := loop.create_task(self._serve(loop), context=contextvars.Context()))
            task.add_done_callback(self._serving.discard)
        self._lines[loop].append((job, answer := loop.create_future()))
        result, fault = await answer
        if fault:
            raise fault
        return result

    async def finish(self) -> None:
        if self._serving:
            await asyncio.wait(self._serving)

    async def _serve(self, loop: asyncio.AbstractEventLoop) -> None:
        line = self._lines[loop]
        taken: list[asyncio.Future[Outcome]] = []

        def jobs() -> Iterator[Job]:
            until = time.monotonic() + GROUP_FOR_S
            # One that comes later may know of a commit that this group's transaction can't see.
            for _ in range(len(line)):
                if taken and time.monotonic() > until:
                    return
                job, answer = line.popleft()
                if not answer.cancelled():
                    taken.append(answer)
                    yield job

        try:
            while line:
                taken.clear()
                try:
                    outcomes = await self._threads.run(lambda: self._do(jobs()))
                except asyncio.CancelledError:
                    raise
                except BaseException as error:
                    # What kept the group from beginning, such as another program's lock, would stop these too.
                    taken += [] if taken else [line.popleft()[1] for _ in range(len(line))]
                    outcomes = [(None, error)] * len(taken)
                for answer, outcome in zip(taken, outcomes, strict=True):
                    if not answer.cancelled():
                        answer.set_result(outcome)
        finally:
            del self._lines[loop]
            for answer in [*taken, *(answer for _, answer in list(line))]:
                answer.cancel()
