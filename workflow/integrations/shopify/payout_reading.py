"""Reads an order's refunds and goods from Shopify. A list is read to its end, or the reading fails."""

from datetime import datetime
from decimal import Decimal
from typing import Generic, TypeVar

from policies.money import to_minor
from workflow.integrations.shopify import ids
from workflow.integrations.shopify.answers import Shape
from workflow.integrations.shopify.client import Client
from workflow.integrations.shopify.faults import Fault
from workflow.integrations.shopify.notes import key_in
from workflow.integrations.shopify.pages import all_nodes

# An order's refunds are a plain list, with no sign of having been cut short. One this long may have been.
MAX_REFUNDS = 250

_MORE = "pageInfo { hasNextPage endCursor }"
_MONEY = "presentmentMoney { amount currencyCode }"
_TRANSACTIONS = f"nodes {{ kind status errorCode parentTransaction {{ id }} amountSet {{ {_MONEY} }} }} {_MORE}"
_REFUNDED_LINES = f"nodes {{ quantity lineItem {{ id }} }} {_MORE}"
_LINES = f"""
  nodes {{ id quantity refundableQuantity unfulfilledQuantity nonFulfillableQuantity requiresShipping duties {{ id }} }}
  {_MORE}
"""
REFUND_FIELDS = f"id note transactions(first: 10) {{ {_TRANSACTIONS} }}"

BOOKS = f"""
query RefundsOfOrder($id: ID!) {{
  order(id: $id) {{ presentmentCurrencyCode disputes {{ status }} refunds {{ {REFUND_FIELDS} }} }}
}}
"""
STATE = f"""
query GoodsOfOrder($id: ID!) {{
  order(id: $id) {{
    id cancelledAt
    totalReceivedSet {{ {_MONEY} }}
    totalRefundedSet {{ {_MONEY} }}
    fulfillments {{ status }}
    transactions {{ id gateway manualPaymentGateway }}
    lineItems(first: 100) {{ {_LINES} }}
    refunds {{
      id note createdAt
      refundLineItems(first: 25) {{ {_REFUNDED_LINES} }}
      refundShippingLines(first: 1) {{ nodes {{ id }} {_MORE} }}
    }}
  }}
}}
"""
MORE_TRANSACTIONS = f"""
query MoreRefundTransactions($id: ID!, $after: String) {{
  owner: refund(id: $id) {{ page: transactions(first: 100, after: $after) {{ {_TRANSACTIONS} }} }}
}}
"""
MORE_REFUNDED_LINES = f"""
query MoreRefundedGoods($id: ID!, $after: String) {{
  owner: refund(id: $id) {{ page: refundLineItems(first: 250, after: $after) {{ {_REFUNDED_LINES} }} }}
}}
"""
MORE_LINES = f"""
query MoreGoods($id: ID!, $after: String) {{
  owner: order(id: $id) {{ page: lineItems(first: 250, after: $after) {{ {_LINES} }} }}
}}
"""

Node = TypeVar("Node", bound=Shape)


class _PageInfo(Shape):
    has_next_page: bool
    end_cursor: str | None


class Page(Shape, Generic[Node]):
    nodes: list[Node]
    page_info: _PageInfo


class Named(Shape):
    id: str


class _Money(Shape):
    amount: Decimal
    currency_code: str


class MoneyBag(Shape):
    presentment_money: _Money

    @property
    def currency(self) -> str:
        return self.presentment_money.currency_code

    @property
    def minor(self) -> int:
        return to_minor(self.presentment_money.amount, self.currency)


class _Standing(Shape):
    status: str


class Transaction(Shape):
    kind: str
    status: str
    error_code: str | None
    parent_transaction: Named | None
    amount_set: MoneyBag


class _Noted(Shape):
    id: str
    note: str | None

    @property
    def key(self) -> str | None:
        return key_in(self.note)


class MoneyRefund(_Noted):
    transactions: Page[Transaction]


class Books(Shape):
    presentment_currency_code: str
    disputes: list[_Standing]
    refunds: list[MoneyRefund]


class Payment(Shape):
    id: str
    gateway: str | None
    manual_payment_gateway: bool


class Line(Shape):
    id: str
    quantity: int
    refundable_quantity: int
    unfulfilled_quantity: int
    non_fulfillable_quantity: int
    requires_shipping: bool
    duties: list[Named]

    @property
    def is_a_tip(self) -> bool:
        return not self.requires_shipping and self.non_fulfillable_quantity >= self.quantity


class _RefundedLine(Shape):
    quantity: int
    line_item: Named


class GoodsRefund(_Noted):
    created_at: datetime
    refund_line_items: Page[_RefundedLine]
    refund_shipping_lines: Page[Named]


class State(Shape):
    id: str
    cancelled_at: datetime | None
    total_received_set: MoneyBag
    total_refunded_set: MoneyBag
    fulfillments: list[_Standing]
    transactions: list[Payment]
    line_items: Page[Line]
    refunds: list[GoodsRefund]

    @property
    def has_shipped(self) -> bool:
        return any(each.status not in ("CANCELLED", "ERROR", "FAILURE") for each in self.fulfillments)


async def books(client: Client, name: str) -> Books:
    found = Books.model_validate(await _order(client, BOOKS, name))
    _check_length(len(found.refunds))
    for refund in found.refunds:
        await complete(client, refund)
    return found


async def complete(client: Client, refund: MoneyRefund) -> None:
    await _read_on(client, MORE_TRANSACTIONS, refund.id, refund.transactions)


async def state(client: Client, name: str) -> State:
    found = State.model_validate(await _order(client, STATE, name))
    _check_length(len(found.refunds))
    await _read_on(client, MORE_LINES, found.id, found.line_items)
    for refund in found.refunds:
        await _read_on(client, MORE_REFUNDED_LINES, refund.id, refund.refund_line_items)
    return found


async def _order(client: Client, query: str, name: str) -> object:
    gid = await ids.order_gid_as_typed(client, name)
    order = gid and (await client.call(query, {"id": gid}))["order"]
    if not order:
        # Not an empty list: in another store, a refund that we did make would look like this too.
        raise Fault(
            f"Shopify shows no order {name}. Check REFUNDBOT_SHOPIFY_STORE, and that the app has the scope "
            "read_all_orders if the order is over 60 days old."
        )
    return order


def _check_length(refunds: int) -> None:
    if refunds >= MAX_REFUNDS:
        raise Fault("Shopify has too many refunds on this order to be sure that it lists them all.")


async def _read_on(client: Client, query: str, owner: str, page: Page[Node]) -> None:
    """Adds the rest of the list to its first page."""
    if page.page_info.has_next_page:
        nodes = await all_nodes(client, query, owner, page.model_dump(by_alias=True))
        whole = type(page).model_validate({"nodes": nodes, "pageInfo": {"hasNextPage": False, "endCursor": None}})
        page.nodes, page.page_info = whole.nodes, whole.page_info
