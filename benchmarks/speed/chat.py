"""A real server with many chats open: a turn's wait against a bare Chainlit app, its memory, and its CPU at rest.

Each server holds 500 sockets, and ours has a staff page open too. After a warm-up come six rounds of 200 turns,
arriving at random at 20 a second. A wait counts from when its message was due. Memory is the resident size then, and
as 10,000 more customers ask and leave. Idle CPU is the processor time over the next 30 seconds.
"""

import asyncio
import gc
import statistics
import sys
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from benchmarks.served import Served
from benchmarks.speed.chat_load.crowd import TURNS_A_SECOND, Crowd
from benchmarks.speed.chat_load.customers import shortest_request_of
from benchmarks.speed.chat_load.pages import CustomerPage, Page, StaffPage
from benchmarks.speed.chat_load.shop import ServedShop
from benchmarks.speed.row import Row

T = TypeVar("T")

SLOWER_AT_MOST = 5
MEMORY_UNDER_MB = 400
# The allocator and SQLite's page caches move the figure by some megabytes with no leak.
LEVEL_WITHIN = 0.05
IDLE_UNDER = 0.03
AT_ONCE = 8
ECHO = [sys.executable, "-m", "benchmarks.speed.chat_load.echo"]


@dataclass(frozen=True)
class Sizes:
    chats: int
    turns_a_round: int
    rounds: int
    cases: int
    idle_s: float


# Half a minute at rest holds one of everything that recurs: the sockets' pings, and the staff page's refresh.
FULL = Sizes(chats=500, turns_a_round=200, rounds=6, cases=10_000, idle_s=30)
QUICK = Sizes(chats=8, turns_a_round=12, rounds=1, cases=4, idle_s=0.2)


def measure(folder: Path, quick: bool) -> list[Row]:
    sizes = QUICK if quick else FULL
    with ServedShop(folder / "shop") as shop, Served(folder / "echo") as echo:
        echo.start(program=ECHO)
        shop.start().sell_to(sizes.chats + sizes.cases)
        return asyncio.run(_measure(shop, echo, sizes))


async def _measure(shop: ServedShop, echo: Served, sizes: Sizes) -> list[Row]:
    async with asyncio.TaskGroup() as tasks:
        staff = StaffPage(shop.url)
        await staff.open("manager")
        looking = [tasks.create_task(staff.keep_up(part)) for part in ("queue", "card")]
        ours, bare = [Crowd([CustomerPage(s.url, n) for n in range(sizes.chats)]) for s in (shop, echo)]
        await _each([*ours.pages, *bare.pages], CustomerPage.open)
        rows = [await _turns(shop, ours, bare, sizes)]
        await _each(bare.pages, Page.close)
        echo.stop()
        rows += await _memory(shop, ours, sizes)
        rows.append(await _idle(shop, sizes))
        pages = [staff, *ours.pages]
        if not (staff.rows and all(page.socket.connected for page in pages)):
            raise RuntimeError("A chat was dropped or the staff page is empty, so the load was less than stated.")
        for task in looking:
            task.cancel()
        await _each(pages, Page.close)
        return rows


async def _each(things: Iterable[T], do: Callable[[T], Awaitable[object]]) -> None:
    left = iter(things)

    async def work() -> None:
        for thing in left:
            await do(thing)

    await asyncio.gather(*(work() for _ in range(AT_ONCE)))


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
    _check_cases(shop, ours)
    cuts = [statistics.quantiles(seconds[sizes.turns_a_round :], n=20) for seconds in waits.values()]
    ratio, lost = cuts[0][-1] / cuts[1][-1], max(ours.unanswered, shop.lost(ours.pages))
    return Row(
        f"p95 of a chat turn, {sizes.chats} connected, {TURNS_A_SECOND} a second, against a Chainlit echo",
        *(f"{cut[-1] * 1000:.1f} ms (median {cut[9] * 1000:.1f})" for cut in cuts),
        f"{ratio:.1f}×, {lost} of {sum(len(page.sent) for page in ours.pages):,} lost",
        f"≤ {SLOWER_AT_MOST}×, none lost",
        ratio <= SLOWER_AT_MOST and not lost,
    )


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
        await _each(visitors[first : first + step], visit)
        await shop.at_rest()
        readings.append(shop.memory_mb())
        print(f"{readings[-1]:.1f} MB after {min(first + step, sizes.cases):,} cases", flush=True)
    _check_cases(shop, crowd)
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


async def _idle(shop: ServedShop, sizes: Sizes) -> Row:
    waiting, share = shop.count("cases WHERE status = 'needs_review'"), await shop.share_of_a_core(sizes.idle_s)
    measure = f"Idle CPU with {sizes.chats} chats and {waiting:,} waiting cases"
    return Row(measure, f"{share:.1%}", "", f"{share:.1%} of a core", f"< {IDLE_UNDER:.0%}", share < IDLE_UNDER)


def _check_cases(shop: ServedShop, crowd: Crowd) -> None:
    """Conversations that went astray would be cheap ones."""
    if (waiting := shop.count("cases WHERE status = 'needs_review'")) != crowd.confirmed:
        raise RuntimeError(f"{crowd.confirmed} requests were confirmed, but {waiting} cases wait for review.")
