"""A shop wired as a server wires it, and the customers and staff who work its cases."""

import asyncio
import sqlite3
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from benchmarks.served import DEMO
from bot.app import Shop, driving, open_shop
from bot.settings import load_settings
from bot.web import server
from policies.order import Order
from telemetry.setup import Tracing, measuring
from telemetry.store import SpanStore
from workflow import staff
from workflow.case import cases
from workflow.case.acts import Approve
from workflow.desk.context import Staff
from workflow.desk.opening import NewCase
from workflow.orders import merging
from workflow.store.database import Changes

AT_ONCE = 50
PATIENCE_S = 120
AGENT = Staff("agent")
POLICY = DEMO / "policy.yaml"
ORDERS_PER_CUSTOMER = 5
# The kettle, its share of the tax, and the shipping.
OWED_MINOR = 4_820
# In every order number and address, so that a copy of the shop can have its own.
MARK = "WS000"


def order_id(number: int) -> str:
    return f"{MARK}{number:04}"


def email(number: int) -> str:
    return f"customer{number // ORDERS_PER_CUSTOMER}{MARK.lower()}@example.com"


def order_of(number: int) -> Order:
    now = datetime.now(UTC)
    lines = [
        {"name": "Kettle", "sku": "KET-1", "category": "home", "unit_price": "40.00", "quantity": 1},
        {"name": "Linen napkin", "sku": "NAP-4", "category": "home", "unit_price": "5.00", "quantity": 4},
    ]
    times = {"placed_at": now - timedelta(days=9), "delivered_at": now - timedelta(days=6)}
    money = {"currency": "USD", "shipping": "5.00", "tax": "4.80"}
    return Order(id=order_id(number), email=email(number), status="delivered", lines=lines, **times, **money)


@contextmanager
def as_in_a_server(folder: Path) -> Iterator[None]:
    """Spans to the local store, metrics, and a server's settings of the interpreter. Once for a process."""
    with Tracing(SpanStore(folder / "traces.sqlite")), measuring({}):
        server.tune_the_interpreter()
        yield


async def at_once(work: Callable[[int], Awaitable[object]], numbers: Iterable[int]) -> None:
    left = iter(numbers)

    async def one_after_another() -> None:
        for number in left:
            await work(number)

    await asyncio.gather(*(one_after_another() for _ in range(AT_ONCE)))


class People:
    """They hear of each commit as a chat window does, and then look at their case."""

    def __init__(self, shop: Shop, tables: sqlite3.Connection) -> None:
        self.shop = shop
        self.tables = tables
        self._news: dict[str, asyncio.Event] = defaultdict(asyncio.Event)

    def hear(self, changes: Changes) -> None:
        for case_id in changes.cases & self._news.keys():
            self._news[case_id].set()

    async def stock(self, orders: int) -> None:
        await self.shop.db.write(staff.add, AGENT.name, "agent", "no password")
        await self.shop.db.write(merging.merge_all, [order_of(number) for number in range(orders)])

    async def until(self, case_id: str, condition: str) -> int:
        """Returns the case's revision, once its row meets this condition."""
        news, query = self._news[case_id], f"SELECT revision FROM cases WHERE id = ? AND {condition}"
        async with asyncio.timeout(PATIENCE_S):
            while not (found := self.tables.execute(query, (case_id,)).fetchall()):
                await news.wait()
                news.clear()
        del self._news[case_id]
        return found[0][0]

    async def open(self, number: int) -> str:
        items = [{"line_id": "1", "quantity": 1}]
        new = NewCase(request_id=f"request-{number}", order_id=order_id(number), reason="damaged", items=items)
        return (await self.shop.desk.open(AGENT, new, "api"))[0].id

    async def ask_in_chat(self, number: int) -> str:
        conversation = f"chat-{order_id(number)}"
        said = ["Hello, I would like a refund", order_id(number), email(number), "The kettle arrived broken", "Yes"]
        for turn, text in enumerate(said):
            await self.shop.dialogue.hear(conversation, str(turn), text)
        (case,) = await self.shop.db.read(cases.of_conversation, conversation)
        return case.id

    async def proposed(self, case_id: str) -> int:
        return await self.until(case_id, "status = 'needs_review'")

    async def approve(self, case_id: str, revision: int) -> None:
        await self.shop.desk.decide(AGENT, case_id, Approve(action="approve", revision=revision))

    async def closed(self, case_id: str) -> None:
        await self.until(case_id, "closed_at IS NOT NULL")

    async def see_through(self, case_id: str) -> None:
        await self.approve(case_id, await self.proposed(case_id))
        await self.closed(case_id)

    async def rest(self) -> None:
        """Returns when the runner has written the last checkpoint of every case."""
        async with asyncio.timeout(PATIENCE_S):
            # The runner tells no one that it has finished.
            while self.tables.execute("SELECT 1 FROM cases WHERE next_run_at > '' LIMIT 1").fetchall():  # noqa: ASYNC110
                await asyncio.sleep(0.005)

    def check_paid_once(self, order_ids: Iterable[str]) -> None:
        """Against the bank's own books."""
        for paid in order_ids:
            at_the_bank = [refund.amount_minor for refund in self.shop.desk.provider.refunds(paid)]
            statuses = self.tables.execute("SELECT status FROM cases WHERE order_id = ?", (paid,)).fetchall()
            if (at_the_bank, statuses) != ([OWED_MINOR], [("refunded",)]):
                raise RuntimeError(f"Order {paid} has cases {statuses}, and refunds of {at_the_bank} at the bank.")


@asynccontextmanager
async def working(folder: Path, policy: Path = POLICY) -> AsyncIterator[People]:
    with (
        open_shop(load_settings(folder, payouts="sandbox", policy=str(policy))) as shop,
        closing(sqlite3.connect(shop.settings.database_path)) as tables,
    ):
        people = People(shop, tables)
        with shop.db.listening(people.hear):
            async with driving(shop):
                yield people
