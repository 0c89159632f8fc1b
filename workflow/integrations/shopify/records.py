"""An order as Shopify gives it, with every list whole. Amounts are in the currency that the customer paid in."""

from datetime import datetime
from decimal import Decimal
from typing import Annotated, Any

from pydantic import AliasPath, BeforeValidator, Field, ValidationInfo

from workflow.integrations.shopify.answers import Shape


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


class Product(Shape):
    product_type: str
    tags: list[str]
    taxonomy: str | None = Field(None, validation_alias=AliasPath("category", "fullName"))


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


class ShippingLine(Taxed):
    is_removed: bool
    discounted_price_set: Money


class Units(Shape):
    line_gid: str = Field(validation_alias=AliasPath("lineItem", "id"))
    quantity: int | None


class Fulfilment(Shape):
    display_status: str | None
    created_at: datetime
    delivered_at: datetime | None
    units: list[Units]


class Transaction(Shape):
    id: str
    kind: str
    status: str
    gateway: str | None
    amount_set: Money
    parent_gid: str | None = Field(None, validation_alias=AliasPath("parentTransaction", "id"))
    details_kind: str | None = Field(None, validation_alias=AliasPath("paymentDetails", "__typename"))
    brand: str | None = Field(None, validation_alias=AliasPath("paymentDetails", "company"))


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


class Address(Shape):
    zip: str | None
    country_code_v2: str | None
    province_code: str | None
    phone: str | None


class Record(Shape):
    name: str
    email: str | None
    phone: str | None
    customer_tags: list[str] = Field([], validation_alias=AliasPath("customer", "tags"))
    shipping_address: Address | None
    billing_address: Address | None
    processed_at: datetime
    cancelled_at: datetime | None
    edited: bool
    test: bool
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
    transactions: list[Transaction]
    refunds: list[Refund]
    disputes: list[Dispute]
