"""A real server's resident memory with many chats open, and as more customers come and go.

It holds 500 sockets and a staff page. The first reading follows the turns of the `chat` measure, and the rest are taken
as 10,000 more customers ask and leave.
"""

import asyncio
from pathlib import Path

from benchmarks.speed.chat_load.crowd import Crowd
from benchmarks.speed.chat_load.customers import shortest_request_of
from benchmarks.speed.chat_load.pages import CustomerPage
from benchmarks.speed.chat_load.shop import ServedShop
from benchmarks.speed.chat_load.visit import AT_ONCE, FULL, QUICK, Sizes, check_cases, each, visited
from benchmarks.speed.row import Row

MEMORY_UNDER_MB = 400
# The allocator and SQLite's page caches move the figure by some megabytes with no leak.
LEVEL_WITHIN = 0.05


def measure(folder: Path, quick: bool) -> list[Row]:
    sizes = QUICK if quick else FULL
    with ServedShop(folder / "shop") as shop:
        shop.start().sell_to(sizes.chats + sizes.cases)
        return asyncio.run(_measure(shop, sizes))


async def _measure(shop: ServedShop, sizes: Sizes) -> list[Row]:
    async with visited(shop, sizes) as crowd:
        await crowd.talk((1 + sizes.rounds) * sizes.turns_a_round)
        await shop.at_rest()
        return await _memory(shop, crowd, sizes)


async def _memory(shop: ServedShop, crowd: Crowd, sizes: Sizes) -> list[Row]:
    async def visit(number: int) -> None:
        page = CustomerPage(shop.url, number)
        await page.open()
        for text in shortest_request_of(number):
            await crowd.say(page, text)
        await page.close()

    readings = [shop.memory_mb()]
    visitors = range(sizes.chats, sizes.chats + sizes.cases)
    step = max(sizes.cases // 10, AT_ONCE)
    for first in range(0, sizes.cases, step):
        await each(visitors[first : first + step], visit)
        await shop.at_rest()
        readings.append(shop.memory_mb())
        print(f"{readings[-1]:.1f} MB after {min(first + step, sizes.cases):,} cases", flush=True)
    check_cases(shop, crowd)
    before, after = readings[0], readings[-1]
    return [
        Row(
            f"Server memory with {sizes.chats} chats",
            f"{before:.0f} MB",
            "",
            f"{max(readings):.0f} MB at most",
            f"< {MEMORY_UNDER_MB} MB",
            max(readings) < MEMORY_UNDER_MB,
        ),
        Row(
            f"Server memory after {sizes.cases:,} more cases, against before",
            f"{after:.0f} MB",
            f"{before:.0f} MB",
            f"{after / before:.2f}×",
            f"level (≤ {1 + LEVEL_WITHIN}×)",
            after / before <= 1 + LEVEL_WITHIN,
        ),
    ]
