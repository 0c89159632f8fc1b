"""An order as Shopify gives it: what is asked, and the shape of the answer. It is read whole, or not at all.

Page sizes keep each query under Shopify's limit of 1,000 points.
"""

from collections import Counter
from datetime import datetime
from decimal import Decimal
from typing import Annotated, Any

from pydantic import BeforeValidator, ValidationInfo

from workflow.integrations.shopify.client import (
    CHANGED,
    TOO_LARGE,
    Client,
    Denied,
    Fault,
    Json,
    Paged,
    Shape,
    at,
    still_there,
)
from workflow.integrations.shopify.ids import key_in, prefix_of

MONEY = "{ presentmentMoney { amount currencyCode } }"
# Any other status of a transaction may still end with the money moving.
FAILED = ("FAILURE", "ERROR")
NEVER_LEFT = ("CANCELLED", "ERROR", "FAILURE")
_WITH_A_SERVICE = ("SUBMITTED", "ACCEPTED", "CANCELLATION_REQUESTED", "CANCELLATION_REJECTED")
# Each fulfilment and each refund takes a call of its own.
MAX_PARTS = 100
"""Fulfilments and refunds of an order, together."""

_ADDRESS = "{ zip countryCodeV2 provinceCode phone }"
_TAXES = f"taxLines {{ priceSet {MONEY} }}"
_APPLICATION = """
  targetSelection value { ... on PricingPercentageValue { percentage } }
  ... on DiscountCodeApplication { name: code }
  ... on AutomaticDiscountApplication { name: title }
  ... on ScriptDiscountApplication { name: title }
"""
_LINE = f"""
  id name sku quantity currentQuantity taxable requiresShipping isGiftCard
  originalUnitPriceSet {MONEY}
  discountAllocations {{ allocatedAmountSet {MONEY} discountApplication {{ {_APPLICATION} }} }}
  lineItemGroup {{ id title }}
  sellingPlan {{ name }}
  {_TAXES}
  duties {{ price {MONEY} {_TAXES} }}
  image {{ url(transform: {{ maxWidth: 400, maxHeight: 400 }}) }}
  product {{ productType tags category {{ fullName }} }}
"""
_SHIPPING_LINE = f"isRemoved discountedPriceSet {MONEY} {_TAXES}"
_TRACKING = "trackingInfo(first: 10) { company number url }"
_UNITS = "quantity lineItem { id }"

LINES = Paged("MoreLines", "order", "lineItems", _LINE, 40)
SHIPPING = Paged("MoreShipping", "order", "shippingLines", _SHIPPING_LINE, 50, ", includeRemovals: true")
SHIPPED_UNITS = Paged("ShippedUnits", "fulfillment", "fulfillmentLineItems", _UNITS, 100)
REFUNDED_UNITS = Paged("MoreRefundedUnits", "refund", "refundLineItems", _UNITS, 250)
REFUNDED_SHIPPING = Paged("MoreRefundedShipping", "refund", "refundShippingLines", f"subtotalAmountSet {MONEY}", 100)
REFUND_TRANSACTIONS = Paged("MoreRefundTransactions", "refund", "transactions", "id", 100)
RETURNS = Paged("Returns", "order", "returns", "id status returnLineItems(first: 1) { nodes { returnReasonNote } }", 50)
RETURN_REFUNDS = Paged("ReturnRefunds", "return", "refunds", "id", 100)
_RETURN_LINE = "id quantity processedQuantity ... on ReturnLineItem { fulfillmentLineItem { id lineItem { id } } }"
RETURN_LINES = Paged("ReturnLines", "return", "returnLineItems", _RETURN_LINE, 50)
WORK = Paged("FulfilmentOrders", "order", "fulfillmentOrders", "id status requestStatus", 25)
WORK_UNITS = Paged("UnitsToFulfil", "fulfillmentOrder", "lineItems", "quantity: remainingQuantity lineItem { id }", 100)
WORK_SCOPES = ("read_merchant_managed_fulfillment_orders", "read_third_party_fulfillment_orders")

# Transactions, refunds and fulfilments are plain lists: `first` would cut them short without a word.
ORDER = f"""
query Order($id: ID!, $named: Boolean!) {{
  order(id: $id) {{
    id name email phone processedAt updatedAt cancelledAt edited test tags discountCodes displayFulfillmentStatus
    presentmentCurrencyCode taxesIncluded dutiesIncluded
    customer {{ tags }}
    shippingAddress {_ADDRESS}
    shippingAddress {{ name @include(if: $named) address1 address2 city }}
    billingAddress {_ADDRESS}
    totalPriceSet {MONEY}
    totalTipReceivedSet {MONEY}
    additionalFees {{ price {MONEY} {_TAXES} }}
    {LINES.first(15)}
    {SHIPPING.first(5)}
    fulfillmentsCount {{ count precision }}
    fulfillments {{ id status displayStatus createdAt estimatedDeliveryAt deliveredAt {_TRACKING} }}
    transactionsCount {{ count precision }}
    transactions {{
      id kind status gateway
      amountSet {MONEY}
      parentTransaction {{ id }}
      paymentDetails {{ __typename ... on CardPaymentDetails {{ company }} }}
    }}
    refunds {{ id note createdAt }}
    disputes {{ status }}
  }}
}}
"""
REFUND = f"""
query Refund($id: ID!) {{
  refund(id: $id) {{ id {REFUNDED_UNITS.first(50)} {REFUND_TRANSACTIONS.first(10)} {REFUNDED_SHIPPING.first(10)} }}
}}
"""
LAST_CHANGE = "query LastChange($id: ID!) { order(id: $id) { updatedAt } }"
FIRST_ORDER = "query FirstOrder { orders(first: 1, sortKey: ORDER_NUMBER) { nodes { name } } }"
CUSTOMER_NAME = "query CustomerName { orders(first: 1, reverse: true) { nodes { shippingAddress { name } } } }"
CUSTOMER_DATA = f"""
query CustomerData {{
  orders(first: 1, reverse: true) {{
    nodes {{ email phone customer {{ tags }} shippingAddress {_ADDRESS} billingAddress {_ADDRESS} }}
  }}
}}
"""


def _presented(bag: Any, info: ValidationInfo) -> Any:
    money = bag["presentmentMoney"]
    if money["currencyCode"] != info.context:
        raise ValueError(f"an amount is in {money['currencyCode']}, and the order in {info.context}")
    return money["amount"]


Money = Annotated[Decimal, BeforeValidator(_presented)]


class Tax(Shape):
    price_set: Money


class Taxed(Shape):
    tax_lines: list[Tax]

    @property
    def tax(self) -> Decimal:
        return sum((line.price_set for line in self.tax_lines), Decimal(0))


class Fee(Taxed):
    """A duty, or another fee for crossing a border."""

    price: Money


class Discount(Shape):
    allocated_amount_set: Money
    target: str = at("discountApplication.targetSelection")
    name: str | None = at("discountApplication.name", None)
    """Its code or title. One that staff gave by hand has none."""
    percent: Decimal | None = at("discountApplication.value.percentage", None)


class Bundle(Shape):
    id: str
    title: str


class Product(Shape):
    product_type: str
    tags: list[str]
    taxonomy: str | None = at("category.fullName", None)


class LineItem(Taxed):
    id: str
    name: str
    sku: str | None
    quantity: int
    """Like the discounts and taxes, it includes units that were refunded or edited out."""
    current_quantity: int
    taxable: bool
    requires_shipping: bool
    is_gift_card: bool
    original_unit_price_set: Money
    discount_allocations: list[Discount]
    duties: list[Fee]
    product: Product | None
    image_url: str | None = at("image.url", None)
    line_item_group: Bundle | None
    selling_plan: str | None = at("sellingPlan.name", None)

    @property
    def price(self) -> Decimal:
        return self.original_unit_price_set * self.quantity

    @property
    def discount(self) -> Decimal:
        return sum((each.allocated_amount_set for each in self.discount_allocations), Decimal(0))

    @property
    def after_discounts(self) -> Decimal:
        return self.price - self.discount


class ShippingLine(Taxed):
    is_removed: bool
    discounted_price_set: Money


class Units(Shape):
    line_gid: str = at("lineItem.id")
    quantity: int | None


class Tracking(Shape):
    company: str | None = None
    number: str | None = None
    url: str | None = None


class Fulfilment(Shape):
    display_status: str | None
    created_at: datetime
    estimated_delivery_at: datetime | None
    delivered_at: datetime | None
    tracking_info: list[Tracking]
    units: list[Units]


class FulfilmentOrder(Shape):
    """What one location is to send."""

    status: str
    request_status: str
    units: list[Units]

    @property
    def is_taken_on(self) -> bool:
        return self.status == "IN_PROGRESS" or self.request_status in _WITH_A_SERVICE


class Transaction(Shape):
    id: str
    kind: str
    status: str
    gateway: str | None
    amount_set: Money
    parent_gid: str | None = at("parentTransaction.id", None)
    details_kind: str | None = at("paymentDetails.__typename", None)
    brand: str | None = at("paymentDetails.company", None)


class Refund(Shape):
    """Also what Shopify records when an edit or a cancellation removes units and no money moves."""

    id: str
    note: str | None
    created_at: datetime
    units: list[Units]
    shipping: list[Money]
    """Without any tax that was added to it."""
    transaction_gids: list[str]


class Dispute(Shape):
    status: str

    @property
    def blocks_a_refund(self) -> bool:
        """An open inquiry can become a chargeback, and any other ending but a win may have repaid the customer."""
        return self.status != "WON"


class ReturnLine(Shape):
    id: str
    quantity: int
    processed_quantity: int
    shipped_gid: str = at("fulfillmentLineItem.id")
    line_gid: str = at("fulfillmentLineItem.lineItem.id")


class OwnReturn(Shape):
    """A Return that this desk opened, and that has not been cancelled."""

    id: str
    status: str
    key_prefix: str
    lines: list[ReturnLine]
    refund_gids: list[str]

    @property
    def units(self) -> Counter[str]:
        return sum((Counter({line.line_gid: line.quantity}) for line in self.lines), Counter())

    @property
    def processed(self) -> Counter[str]:
        return sum((Counter({line.line_gid: line.processed_quantity}) for line in self.lines), Counter())


class Address(Shape):
    name: str | None = None
    address1: str | None = None
    address2: str | None = None
    city: str | None = None
    zip: str | None
    country_code_v2: str | None
    province_code: str | None
    phone: str | None


class Record(Shape):
    """With every list whole. Amounts are in the currency that the customer paid in."""

    name: str
    email: str | None
    phone: str | None
    customer_tags: list[str] = at("customer.tags", [])
    shipping_address: Address | None
    billing_address: Address | None
    processed_at: datetime
    cancelled_at: datetime | None
    edited: bool
    test: bool
    tags: list[str]
    discount_codes: list[str]
    display_fulfillment_status: str
    presentment_currency_code: str
    taxes_included: bool
    duties_included: bool
    total_price_set: Money
    total_tip_received_set: Money
    additional_fees: list[Fee]
    line_items: list[LineItem]
    shipping_lines: list[ShippingLine]
    fulfillments: list[Fulfilment]
    """Without those that were cancelled or failed."""
    fulfillment_orders: list[FulfilmentOrder]
    """Those still open that the app may see."""
    transactions: list[Transaction]
    refunds: list[Refund]
    disputes: list[Dispute]
    returns: list[OwnReturn]


async def read(client: Client, gid: str) -> Record:
    try:
        order = still_there((await client.call(ORDER, {"id": gid, "named": True}))["order"])
    except Denied:
        # Only a label needs the customer's name, which Shopify approves apart from the rest.
        order = still_there((await client.call(ORDER, {"id": gid, "named": False}))["order"])
    for name in ("transactions", "fulfillments"):
        stated = order[f"{name}Count"]
        if stated and (stated["count"] > len(order[name]) or stated["precision"] != "EXACT"):
            raise Fault(f"Shopify listed only some of the order's {name}.")
    sent = [
        each
        for each in order["fulfillments"]
        if each["status"] not in NEVER_LEFT and each["displayStatus"] != "CANCELED"
    ]
    if len(sent) + len(order["refunds"]) > MAX_PARTS:
        raise Fault(TOO_LARGE)
    whole = order | {
        "lineItems": await LINES.whole(client, order),
        "shippingLines": await SHIPPING.whole(client, order),
        "fulfillments": [each | {"units": await SHIPPED_UNITS.whole(client, each)} for each in sent],
        "refunds": [each | await _parts_of_refund(client, each["id"]) for each in order["refunds"]],
    }
    is_touched = order["refunds"] or any(line["currentQuantity"] < line["quantity"] for line in whole["lineItems"])
    whole["returns"] = await returns_if_allowed(client, gid) if is_touched else []
    is_over = order["cancelledAt"] or order["displayFulfillmentStatus"] == "FULFILLED"
    whole["fulfillmentOrders"] = [] if is_over else await _open_work(client, gid)
    # Fulfilments and refunds keep their units, but a later page of lines could show a refund that the first did not.
    if order["lineItems"]["pageInfo"]["hasNextPage"]:
        latest = still_there((await client.call(LAST_CHANGE, {"id": gid}))["order"])
        if latest["updatedAt"] != order["updatedAt"]:
            raise Fault(CHANGED)
    return Record.model_validate(whole, context=order["presentmentCurrencyCode"])


async def _open_work(client: Client, gid: str) -> list[Json]:
    if (await client.scopes()).isdisjoint(WORK_SCOPES):
        return []
    found = [each for each in await WORK.whole(client, {"id": gid}) if each["status"] not in ("CLOSED", "CANCELLED")]
    if len(found) > MAX_PARTS:
        raise Fault(TOO_LARGE)
    return [each | {"units": await WORK_UNITS.whole(client, each)} for each in found]


async def own_returns(client: Client, gid: str, key_prefix: str = "") -> list[OwnReturn]:
    """From the order's own list, which does not lag as a search does."""
    found = []
    for each in await RETURNS.whole(client, {"id": gid}):
        key = next((key_in(line["returnReasonNote"]) for line in each["returnLineItems"]["nodes"]), None)
        if key and key.startswith(key_prefix) and each["status"] in ("OPEN", "CLOSED"):
            lines, refunds = [await part.whole(client, {"id": each["id"]}) for part in (RETURN_LINES, RETURN_REFUNDS)]
            parts = {"keyPrefix": prefix_of(key), "lines": lines, "refundGids": [refund["id"] for refund in refunds]}
            found.append(OwnReturn.model_validate(each | parts))
    return found


async def returns_if_allowed(client: Client, gid: str) -> list[OwnReturn]:
    """An app that may not read returns has opened none."""
    try:
        return await own_returns(client, gid)
    except Denied:
        return []


async def _parts_of_refund(client: Client, gid: str) -> Json:
    refund = still_there((await client.call(REFUND, {"id": gid}))["refund"])
    return {
        "transactionGids": [each["id"] for each in await REFUND_TRANSACTIONS.whole(client, refund)],
        "shipping": [each["subtotalAmountSet"] for each in await REFUNDED_SHIPPING.whole(client, refund)],
        "units": await REFUNDED_UNITS.whole(client, refund),
    }
