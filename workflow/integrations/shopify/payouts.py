"""Pays through Shopify, which passes each refund on to the gateway that took the payment."""

import re
from collections.abc import Awaitable
from typing import TypeVar

from policies.balance import Share
from policies.money import to_text
from policies.order import Order
from workflow.integrations.shopify import payout_answers, payout_reading, refunding, updating
from workflow.integrations.shopify.client import Client
from workflow.integrations.shopify.faults import Fault
from workflow.ledger.payouts import Payout
from workflow.payouts.provider import Call, Goods, Refund, Refused, Started, Statement, Unclear

T = TypeVar("T")

_REFERENCE = re.compile(r"gid://shopify/OrderTransaction/[0-9]+")
_BY_HAND = ("cash", "bank")


def _is_shopifys(reference: str | None) -> bool:
    return _REFERENCE.fullmatch(reference or "") is not None


async def _answered(work: Awaitable[T]) -> T | Unclear:
    try:
        return await work
    except Fault as fault:
        return Unclear(str(fault))
    except (ValueError, LookupError):
        return Unclear("Shopify's answer could not be read.")


class ShopifyProvider:
    name = "shopify"

    def __init__(self, client: Client) -> None:
        self._client = client

    def can_refund(self, share: Share) -> bool:
        return share.method not in _BY_HAND and _is_shopifys(share.reference)

    async def look_up(self, order: Order) -> Statement | Unclear:
        # Nothing can have been sent for an order that came from a file.
        if not any(_is_shopifys(payment.reference) for payment in order.payments):
            return Statement([])
        return await _answered(self._look_up(order))

    async def _look_up(self, order: Order) -> Statement | Unclear:
        books = await payout_reading.books(self._client, order.id)
        if (charged_in := books.presentment_currency_code) != order.currency:
            return Unclear(f"Shopify charged in {charged_in}, but the order is in {order.currency}.")
        return payout_answers.statement_of(books)

    async def prepare(self, payout: Payout, goods: Goods) -> Call | Refused | Unclear:
        return await _answered(self._prepare(payout, goods))

    async def _prepare(self, payout: Payout, goods: Goods) -> Call | Refused:
        state = await payout_reading.state(self._client, payout.order_id)
        parent = next((each for each in state.transactions if each.id == payout.payment_reference), None)
        if parent is None:
            return Refused("Shopify's order does not have this payment.")
        if parent.manual_payment_gateway or not parent.gateway:
            # Shopify would report success, and the customer would get nothing.
            return Refused("This was paid by a manual method, so Shopify can't send the money back. Pay it by hand.")
        call = await refunding.refund_input(self._client, goods, state, payout.key)
        if (payout.amount_minor, "refundLineItems" in call) != (goods.value_minor, bool(goods.units)):
            call["discrepancyReason"] = "RESTOCK" if goods.has_fee else "OTHER"
        transaction = {"orderId": state.id, "parentId": parent.id, "gateway": parent.gateway, "kind": "REFUND"}
        return call | {"transactions": [transaction | {"amount": to_text(payout.amount_minor, payout.currency)}]}

    async def send(self, payout: Payout, call: Call | None = None) -> Refund | Refused | Unclear:
        if call is None:
            return Refused("This payout was not prepared for Shopify.")
        return await _answered(self._send(payout, call))

    async def _send(self, payout: Payout, call: Call) -> Refund | Refused | Unclear:
        created = await refunding.create(self._client, payout.key, call)
        if isinstance(created, Refused | Unclear):
            return created
        await payout_reading.complete(self._client, created)
        match payout_answers.refunds_in(created, payout.currency):
            case [refund] if refund.key == payout.key and refund.amount_minor:
                return refund
        return Unclear("Shopify answered with a refund that lacks our key or its transaction.")

    async def update_order(self, goods: Goods, job: str | None) -> Started | Refused | Unclear | None:
        return await _answered(updating.update(self._client, goods, job))

    async def close(self) -> None:
        await self._client.close()
