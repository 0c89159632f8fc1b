"""The served shop, and what its tables and its process show from outside."""

import asyncio
import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import Any

import psutil

from benchmarks.served import DEMO, Served
from benchmarks.speed.chat_load.customers import order_of
from benchmarks.speed.chat_load.pages import CustomerPage
from benchmarks.speed.multiplying import add_copies

_ORDERS_A_REQUEST = 200
_SETTLE_TIMEOUT_S = 300


class ServedShop(Served):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, REFUNDBOT_TRUSTED_PROXIES="127.0.0.1")
        self.set_up(DEMO / "policy.yaml")
        shutil.copytree(DEMO / "help", self.data / "help")

    def sell_to(self, customers: int) -> None:
        for first in range(0, customers, _ORDERS_A_REQUEST):
            numbers = range(first, min(first + _ORDERS_A_REQUEST, customers))
            self.post("/orders", [order_of(number) for number in numbers]).raise_for_status()

    def rows(self, query: str) -> list[Any]:
        with closing(sqlite3.connect(self.data / "refundbot.sqlite")) as tables:
            return tables.execute(query).fetchall()

    def add_copies(self, of: Path, count: int) -> None:
        with closing(sqlite3.connect(self.data / "refundbot.sqlite")) as tables:
            add_copies(of, tables, count)

    def count(self, what: str) -> int:
        return int(self.rows(f"SELECT count(*) FROM {what}")[0][0])

    async def at_rest(self) -> None:
        deadline = time.monotonic() + _SETTLE_TIMEOUT_S
        while self.count("cases WHERE next_run_at IS NOT NULL"):
            if time.monotonic() > deadline:
                raise TimeoutError(f"Cases were still being driven after {_SETTLE_TIMEOUT_S} seconds.")
            await asyncio.sleep(0.1)

    def lost(self, pages: list[CustomerPage]) -> int:
        """Messages that were sent and are not stored just once, or are stored as replies and never reached a page."""
        stored = self.rows("SELECT id, body FROM messages WHERE kind = 'customer'")
        sender_ids = {message_id: json.loads(body)["sender_id"] for message_id, body in stored}
        replies = self.rows("SELECT id, reply_to FROM messages WHERE kind = 'reply'")
        answered = {sender_ids[message_id] for _, message_id in replies}
        sent = {sender_id for page in pages for sender_id in page.sent}
        unseen = {reply_id for reply_id, _ in replies}.difference(*(page.received for page in pages))
        return len(sent - answered) + len(stored) - len(set(sender_ids.values())) + len(unseen)

    def memory_mb(self) -> float:
        return psutil.Process(self.process.pid).memory_info().rss / 1e6

    async def share_of_a_core(self, seconds: float) -> float:
        process = psutil.Process(self.process.pid)
        process.cpu_percent()
        await asyncio.sleep(seconds)
        return process.cpu_percent() / 100
