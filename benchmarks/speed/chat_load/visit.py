"""What both of the chat's measures begin with: a staff page and a crowd of customers, connected throughout."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TypeVar

from benchmarks.speed.chat_load.crowd import Crowd
from benchmarks.speed.chat_load.pages import CustomerPage, Page, StaffPage
from benchmarks.speed.chat_load.shop import ServedShop

T = TypeVar("T")

AT_ONCE = 8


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


async def each(things: Iterable[T], do: Callable[[T], Awaitable[object]]) -> None:
    left = iter(things)

    async def work() -> None:
        for thing in left:
            await do(thing)

    await asyncio.gather(*(work() for _ in range(AT_ONCE)))


async def crowd_at(url: str, sizes: Sizes) -> Crowd:
    crowd = Crowd([CustomerPage(url, number) for number in range(sizes.chats)])
    await each(crowd.pages, CustomerPage.open)
    return crowd


@asynccontextmanager
async def visited(shop: ServedShop, sizes: Sizes) -> AsyncIterator[Crowd]:
    async with asyncio.TaskGroup() as tasks:
        staff = StaffPage(shop.url)
        await staff.open("manager")
        looking = [tasks.create_task(staff.keep_up(part)) for part in ("queue", "card")]
        yield (crowd := await crowd_at(shop.url, sizes))
        pages = [staff, *crowd.pages]
        if not (staff.rows and all(page.socket.connected for page in pages)):
            raise RuntimeError("A chat was dropped or the staff page is empty, so the load was less than stated.")
        for task in looking:
            task.cancel()
        await each(pages, Page.close)


def check_cases(shop: ServedShop, crowd: Crowd) -> None:
    """Conversations that went astray would be cheap ones."""
    if (waiting := shop.count("cases WHERE status = 'needs_review'")) != crowd.confirmed:
        raise RuntimeError(f"{crowd.confirmed} requests were confirmed, but {waiting} cases wait for review.")
