"""Three everyday tasks in a big shop, against the same in a small one. The two shops take turns.

The small shop has 1,000 orders and 100 cases, and the big one is those rows copied 1,000 times. The figures are
medians.
"""

import asyncio
import random
import statistics
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from benchmarks.speed.multiplying import mark_of, multiply
from benchmarks.speed.row import Row
from benchmarks.speed.workload import AGENT, MARK, People, as_in_a_server, at_once, order_id, working
from bot.chat.screen import PAGE_SIZE, QueueRequest, queue_page
from workflow import staff
from workflow.desk.opening import find_order

AT_MOST = 2
ORDERS_PER_CASE = 10
# High, so that the small shop's first page is full too.
WAITING_IN_TEN = 3


async def _small_shop(folder: Path, count: int) -> Path:
    async with working(folder) as people:
        await people.stock(count * ORDERS_PER_CASE)

        async def one_case(number: int) -> None:
            case_id = await people.ask_in_chat(number * ORDERS_PER_CASE)
            await (people.proposed if number % 10 < WAITING_IN_TEN else people.see_through)(case_id)

        await at_once(one_case, range(count))
        await people.rest()
        return people.shop.settings.database_path


class Tasks:
    """Each is done once, on rows picked at random, and returns the seconds that it took."""

    def __init__(self, people: People, count: int, copies: int) -> None:
        self._people, self._db = people, people.shop.db
        self._orders, self._copies = count * ORDERS_PER_CASE, copies
        self._chance = random.Random(1)
        sizes = people.tables.execute("SELECT (SELECT count(*) FROM orders), count(*) FROM cases").fetchall()
        if sizes != [(self._orders * copies, count * copies)]:
            raise RuntimeError(f"The shop has {sizes} orders and cases.")
        waiting = "SELECT id, revision, order_id FROM cases WHERE status = 'needs_review'"
        self._waiting = people.tables.execute(waiting).fetchall()
        self._chance.shuffle(self._waiting)

    async def look_up(self) -> float:
        mark = mark_of(self._chance.randrange(self._copies))
        wanted = order_id(self._chance.randrange(self._orders)).replace(MARK, mark)
        started = time.perf_counter()
        stored = await self._db.read(find_order, f"#{wanted}")
        took = time.perf_counter() - started
        if stored.order.id != wanted:
            raise RuntimeError(f"Looking up {wanted} gave {stored.order.id}.")
        return took

    async def first_page(self) -> float:
        viewer = await self._db.read(staff.active, AGENT.name)
        started = time.perf_counter()
        page = await self._db.read(queue_page, self._people.shop, viewer, QueueRequest())
        took = time.perf_counter() - started
        if sum(row["routine"] for row in page["rows"]) != min(PAGE_SIZE, len(self._waiting)):
            raise RuntimeError(f"The first page is {page}.")
        return took

    async def approve(self) -> float:
        case_id, revision, its_order = self._waiting.pop()
        started = time.perf_counter()
        await self._people.approve(case_id, revision)
        took = time.perf_counter() - started
        await self._people.closed(case_id)
        await self._people.rest()
        self._people.check_paid_once([its_order])
        return took


async def compared(folder: Path, count: int, copies: int) -> list[Row]:
    small_file = await _small_shop(folder / "small", count)
    (folder / "big").mkdir()
    multiply(small_file, folder / "big" / small_file.name, copies)
    async with working(folder / "big") as in_big, working(folder / "small") as in_small:
        shops = Tasks(in_big, count, copies), Tasks(in_small, count, 1)
        sizes = f"{count * copies * ORDERS_PER_CASE:,} orders against {count * ORDERS_PER_CASE:,}"

        async def compare(name: str, task: Callable[[Tasks], Awaitable[float]], times: int) -> Row:
            pairs = [[await task(shop) for shop in shops] for _ in range(times)]
            big, small = map(statistics.median, zip(*pairs, strict=True))
            figures = f"{big * 1000:.2f} ms", f"{small * 1000:.2f} ms", f"{big / small:.2f}×"
            return Row(f"{name}, {sizes}", *figures, f"≤ {AT_MOST}×", big / small <= AT_MOST)

        return [
            await compare("Order look-up", Tasks.look_up, 10 * count),
            await compare("The queue's first page", Tasks.first_page, count),
            await compare("An approval", Tasks.approve, count * WAITING_IN_TEN // 10),
        ]


def measure(folder: Path, quick: bool) -> list[Row]:
    with as_in_a_server(folder):
        return asyncio.run(compared(folder, *((4, 3) if quick else (100, 1000))))
