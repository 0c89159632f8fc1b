import asyncio
import threading
import time

import pytest

from workflow.store.threads import Threads


async def test_the_loop_does_nothing_else_during_short_work_and_gets_a_turn_after_it():
    order = []

    def work():
        time.sleep(0.02)
        order.append("work")
        return "answer"

    with Threads(1, "test", 5) as threads:
        asyncio.get_running_loop().call_soon(order.append, "another task")
        order.append(await threads.run(work))
    assert order == ["work", "another task", "answer"]


async def test_stuck_work_stops_the_loop_once_however_many_are_in_line():
    freed = threading.Event()
    with Threads(1, "test", 0.1) as threads:
        started = time.monotonic()
        line = [asyncio.create_task(threads.run(lambda: freed.wait(20))) for _ in range(50)]
        await asyncio.sleep(0)
        stood_still = time.monotonic() - started
        freed.set()
        assert await asyncio.gather(*line) == [True] * 50
    assert 0.1 <= stood_still < 2.5


@pytest.mark.parametrize("head_start_s", [0, 0.001, 5])
async def test_the_works_own_timeout_reaches_its_caller(head_start_s):
    def work():
        time.sleep(0.02)
        raise TimeoutError("the work's")

    with Threads(1, "test", head_start_s) as threads, pytest.raises(TimeoutError, match="the work's"):
        await threads.run(work)


async def test_a_bare_next_that_finds_nothing_is_a_fault_and_no_endless_wait():
    with Threads(1, "test", 0) as threads, pytest.raises(RuntimeError, match="StopIteration"):
        await asyncio.wait_for(threads.run(lambda: next(iter(()))), 5)
