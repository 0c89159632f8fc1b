"""A stand-in bank. Its books are apart from the shop's tables, so they survive and lose what a real bank's would."""

import asyncio

from policies.balance import Share
from policies.order import Order
from workflow.ledger.payouts import Payout
from workflow.payouts.provider import Refund, Statement, Unclear
from workflow.store.backend import SandboxBooks, StorageUnavailable

COLUMNS = "key, order_id, payment_reference, amount_minor, currency"


class Sandbox:
    name = "sandbox"

    def __init__(self, books: SandboxBooks) -> None:
        self._books = books

    def can_refund(self, share: Share) -> bool:
        return True

    def issues_credit(self, order: Order) -> bool:
        return True

    def refunds(self, order_id: str) -> list[Refund]:
        columns = "number, key, amount_minor, currency, payment_reference"
        query = f"SELECT {columns} FROM {{refunds}} WHERE order_id = ? ORDER BY number"
        rows = self._books(query, (order_id,))
        return [Refund(f"sandbox-{number}", key, "succeeded", *rest) for number, key, *rest in rows]

    async def look_up(self, order: Order) -> Statement | Unclear:
        try:
            return Statement(await asyncio.to_thread(self.refunds, order.id))
        except StorageUnavailable as error:
            return Unclear(f"The sandbox bank's books can't be read: {error}.")

    async def send(self, payout: Payout) -> Refund | Unclear:
        try:
            return await asyncio.to_thread(self._pay, payout)
        except StorageUnavailable as error:
            return Unclear(f"The sandbox bank's books can't be written: {error}.")

    def _pay(self, payout: Payout) -> Refund:
        row = (payout.key, payout.order_id, payout.payment_reference, payout.amount_minor, payout.currency)
        pay = f"INSERT INTO {{refunds}} ({COLUMNS}) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
        self._books(pay, row)
        return next(refund for refund in self.refunds(payout.order_id) if refund.key == payout.key)

    async def close(self) -> None:
        """The books are closed with the database."""
