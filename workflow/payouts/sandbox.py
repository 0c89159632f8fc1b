"""A stand-in bank. Its books are apart from the shop's tables, so they survive and lose what a real bank's would."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, Protocol

from policies.balance import Share
from policies.order import Order
from workflow.ledger.payouts import Payout
from workflow.payouts.provider import Refund, Statement, Unclear
from workflow.store.database import Place

COLUMNS = "key, order_id, payment_reference, amount_minor, currency"
_BOOKS = """CREATE TABLE IF NOT EXISTS refunds (
    number INTEGER PRIMARY KEY, key TEXT UNIQUE, order_id TEXT, payment_reference TEXT,
    amount_minor INTEGER, currency TEXT
); CREATE INDEX IF NOT EXISTS refunds_by_order ON refunds (order_id)"""


class Books(Protocol):
    table: str
    outages: tuple[type[Exception], ...]

    def run(self, statement: str, values: Sequence[object]) -> list[Any]:
        """In a transaction of its own. `statement` marks its values with `?`."""


class _InFile:
    table = "refunds"
    outages: tuple[type[Exception], ...] = (sqlite3.OperationalError,)

    def __init__(self, path: Path) -> None:
        self._path = path
        with closing(sqlite3.connect(path)) as books:
            books.execute("PRAGMA journal_mode = WAL")
            books.executescript(_BOOKS)

    def run(self, statement: str, values: Sequence[object]) -> list[Any]:
        with closing(sqlite3.connect(self._path)) as books, books:
            return books.execute(statement, values).fetchall()


def _books_in(place: Place) -> Books:
    if isinstance(place, Path):
        return _InFile(place)
    from workflow.payouts.sandbox_on_postgres import InPostgres

    return InPostgres(place)


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]


class Sandbox:
    name = "sandbox"

    def __init__(self, place: Place) -> None:
        self._books = _books_in(place)

    def can_refund(self, share: Share) -> bool:
        return True

    def refunds(self, order_id: str) -> list[Refund]:
        columns = "number, key, amount_minor, currency, payment_reference"
        query = f"SELECT {columns} FROM {self._books.table} WHERE order_id = ? ORDER BY number"
        rows = self._books.run(query, (order_id,))
        return [Refund(f"sandbox-{number}", key, "succeeded", *rest) for number, key, *rest in rows]

    async def look_up(self, order: Order) -> Statement | Unclear:
        try:
            return Statement(await asyncio.to_thread(self.refunds, order.id))
        except self._books.outages as error:
            return Unclear(f"The sandbox bank's books can't be read: {_first_line(error)}.")

    async def send(self, payout: Payout) -> Refund | Unclear:
        try:
            return await asyncio.to_thread(self._pay, payout)
        except self._books.outages as error:
            return Unclear(f"The sandbox bank's books can't be written: {_first_line(error)}.")

    def _pay(self, payout: Payout) -> Refund:
        row = (payout.key, payout.order_id, payout.payment_reference, payout.amount_minor, payout.currency)
        pay = f"INSERT INTO {self._books.table} ({COLUMNS}) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
        self._books.run(pay, row)
        return next(refund for refund in self.refunds(payout.order_id) if refund.key == payout.key)

    async def close(self) -> None:
        """Each call opens and closes the books itself."""
