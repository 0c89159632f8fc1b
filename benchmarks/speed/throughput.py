"""Whole cases a second, against a bare LangGraph graph. The two take turns, so that noise hits both.

A case is opened, approved and paid to the sandbox bank, with spans and metrics on. The bare graph has six empty
nodes and one interrupt. The result is the median ratio of five rounds of 200 cases, 50 at a time.
"""

import asyncio
import statistics
import time
from pathlib import Path

from benchmarks.speed.bare_graph import bare_graph
from benchmarks.speed.row import Row
from benchmarks.speed.workload import AT_ONCE, as_in_a_server, at_once, order_id, working
from telemetry.store import SpanStore

AT_LEAST = 0.6


async def _rates(folder: Path, rounds: int, size: int) -> list[tuple[float, float]]:
    """Ours and the bare graph's, for each round."""
    async with working(folder) as people, bare_graph(folder / "bare.sqlite") as bare_case:
        await people.stock(rounds * size)
        opened, rates = [], []

        async def whole_case(number: int) -> None:
            opened.append(case_id := await people.open(number))
            await people.see_through(case_id)

        for first in range(0, rounds * size, size):
            started = time.perf_counter()
            await at_once(whole_case, range(first, first + size))
            await people.rest()
            ours_s = time.perf_counter() - started
            # The last spans are stored on a thread, which must not slow the baseline.
            async with asyncio.timeout(10):
                spans = SpanStore(folder / "traces.sqlite")
                while "close_case" not in {span.name for span in spans.of_case(opened[-1])}:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
            started = time.perf_counter()
            await at_once(bare_case, range(first, first + size))
            rates.append((size / ours_s, size / (time.perf_counter() - started)))
        people.check_paid_once(map(order_id, range(rounds * size)))
        return rates


def measure(folder: Path, quick: bool) -> list[Row]:
    with as_in_a_server(folder):
        # The first round only warms up.
        rates = asyncio.run(_rates(folder, *((2, 5) if quick else (6, 200))))[1:]
    ours, bare = map(statistics.median, zip(*rates, strict=True))
    ratios = [one / other for one, other in rates]
    ratio = statistics.median(ratios)
    figures = f"{ours:.0f}/s", f"{bare:.0f}/s", f"{ratio:.2f}× ({min(ratios):.2f}–{max(ratios):.2f})"
    return [
        Row(f"Whole cases, {AT_ONCE} at a time, against a bare graph", *figures, f"≥ {AT_LEAST}×", ratio >= AT_LEAST)
    ]
