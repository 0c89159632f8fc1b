"""A real server with many chats open: a turn's wait against a bare Chainlit app, and its CPU at rest.

Each server holds 500 sockets, and ours has a staff page open too. After a warm-up come six rounds of 200 turns,
arriving at random at 20 a second. A wait counts from when its message was due. Then 10,000 more waiting cases are put
into its tables, as copies of 100 that were opened in chats. Idle CPU is the processor time over the next 30 seconds.
"""

import asyncio
import gc
import statistics
import sys
from pathlib import Path

from benchmarks.served import Served
from benchmarks.speed.chat_load.crowd import TURNS_A_SECOND, Crowd
from benchmarks.speed.chat_load.pages import Page
from benchmarks.speed.chat_load.shop import ServedShop
from benchmarks.speed.chat_load.visit import FULL, QUICK, Sizes, check_cases, crowd_at, each, visited
from benchmarks.speed.row import Row
from benchmarks.speed.workload import at_once, working

SLOWER_AT_MOST = 4
IDLE_UNDER = 0.01
ORIGINALS = 100
ECHO = [sys.executable, "-m", "benchmarks.speed.chat_load.echo"]


def measure(folder: Path, quick: bool) -> list[Row]:
    sizes = QUICK if quick else FULL
    count = min(ORIGINALS, sizes.cases)
    originals = asyncio.run(_waiting_cases(folder / "originals", count))
    with ServedShop(folder / "shop") as shop, Served(folder / "echo") as echo:
        echo.start(program=ECHO)
        shop.start().sell_to(sizes.chats + sizes.cases)

        async def both() -> list[Row]:
            async with visited(shop, sizes) as ours:
                bare = await crowd_at(echo.url, sizes)
                turns = await _turns(shop, ours, bare, sizes)
                await each(bare.pages, Page.close)
                echo.stop()
                await asyncio.to_thread(shop.add_copies, originals, sizes.cases // count)
                return [turns, await _idle(shop, sizes)]

        return asyncio.run(both())


async def _waiting_cases(folder: Path, count: int) -> Path:
    async with working(folder) as people:

        async def one_case(number: int) -> None:
            await people.proposed(await people.ask_in_chat(number))

        await people.stock(count)
        await at_once(one_case, range(count))
        await people.rest()
        return people.shop.settings.database_path


async def _turns(shop: ServedShop, ours: Crowd, bare: Crowd, sizes: Sizes) -> Row:
    # The client's own pauses to collect garbage are no part of either server's wait.
    gc.freeze()
    waits: dict[Crowd, list[float]] = {ours: [], bare: []}
    # In turn, so that whatever else the machine is doing falls on both. The first round only warms up.
    for _ in range(1 + sizes.rounds):
        for crowd in waits:
            waits[crowd] += await crowd.talk(sizes.turns_a_round)
            await shop.at_rest()
    if bare.unanswered:
        raise RuntimeError(f"The echo app left {bare.unanswered} messages unanswered.")
    check_cases(shop, ours)
    cuts = [statistics.quantiles(seconds[sizes.turns_a_round :], n=20) for seconds in waits.values()]
    ratio, lost = cuts[0][-1] / cuts[1][-1], max(ours.unanswered, shop.lost(ours.pages))
    return Row(
        f"p95 of a chat turn, {sizes.chats} connected, {TURNS_A_SECOND} a second, against a Chainlit echo",
        *(f"{cut[-1] * 1000:.1f} ms (median {cut[9] * 1000:.1f})" for cut in cuts),
        f"{ratio:.1f}×, {lost} of {sum(len(page.sent) for page in ours.pages):,} lost",
        f"≤ {SLOWER_AT_MOST}×, none lost",
        ratio <= SLOWER_AT_MOST and not lost,
    )


async def _idle(shop: ServedShop, sizes: Sizes) -> Row:
    waiting, share = shop.count("cases WHERE status = 'needs_review'"), await shop.share_of_a_core(sizes.idle_s)
    measure = f"Idle CPU with {sizes.chats} chats and {waiting:,} waiting cases"
    return Row(measure, f"{share:.2%}", "", f"{share:.2%} of a core", f"< {IDLE_UNDER:.0%}", share < IDLE_UNDER)
