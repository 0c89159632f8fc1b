"""The order format: what a shop tells us about a sale.

A file is a JSON array, JSON Lines or one object. Amounts are decimal strings in major units. Times are ISO 8601, in
the policy's time zone where they have no offset. An unknown key is an error. A link that is not a plain `http://` or
`https://` address is dropped.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, ValidationError, model_validator

from policies.fields import Count, Moment, Rare, Strict, Text, local_day, with_zone
from policies.money import Amount, check_currency, to_major, to_minor

MAX_LINES = 2_000
"""Lines in an order."""
MAX_PAYMENTS = 50
"""Payments in an order."""
MAX_LABEL_LENGTH = 1_000
"""Characters in a name or another text."""
MAX_QUANTITY = 1_000_000
MAX_SHIPMENTS = 250
"""Shipments in an order."""
_MAX_SHIPPED_LINES = 2 * MAX_LINES
ZERO = Decimal(0)
_LONGEST_LINK = 2_000
# A line's doubts that matter only if some goods are kept, and money goes back for others.
SHARED_ON_A_GUESS = (
    "The order doesn't say which goods earned its offer, so the discount was shared over the units of the reduced "
    "product only. Check the amount."
)
MAY_HAVE_EARNED = (
    "The order doesn't say which goods earned the offer on another item. If this one did, and the customer keeps the "
    "other, lower the amount."
)


def _lowered(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def web_address(value: object) -> str | None:
    """None for anything but a plain http(s) address. No money rests on a link, so a bad one refuses no order."""
    try:
        url = HttpUrl(value) if isinstance(value, str) else None
    except ValidationError:
        return None
    # https://carrier.example@elsewhere.example is not where it seems to be. Escapes may have made it too long.
    return str(url) if url and not (url.username or url.password) and len(url) <= _LONGEST_LINK else None


Link = Annotated[str | None, BeforeValidator(web_address)]
OrderStatus = Annotated[Literal["unpaid", "paid", "shipped", "delivered", "cancelled"], BeforeValidator(_lowered)]
Method = Annotated[
    Literal["card", "paypal", "bank", "gift_card", "store_credit", "cash", "other"], BeforeValidator(_lowered)
]
NOT_BY_A_GATEWAY = ("gift_card", "store_credit", "cash")
Id = Annotated[Text, Field(min_length=1, max_length=200)]
Label = Annotated[Text, Field(max_length=MAX_LABEL_LENGTH)]
# Only the first error is ever shown, and a million of them would fill the memory.
Labels = Annotated[list[Label], Field(fail_fast=True)]
_LONGEST = {"lines": MAX_LINES, "payments": MAX_PAYMENTS, "refunds": MAX_LINES, "shipments": MAX_SHIPMENTS}


class _Part(Strict):
    @model_validator(mode="before")
    @classmethod
    def _blank_means_absent(cls, data: Any) -> Any:
        return {k: v for k, v in data.items() if v is not None and v != ""} if isinstance(data, dict) else data

    @classmethod
    @cache
    def _amount_names(cls) -> list[str]:
        return [name for name, field in cls.model_fields.items() if field.annotation in (Decimal, Amount | None)]


class Line(_Part):
    id: Id
    """Left out, it is the line's position, from `"1"`."""
    name: Annotated[Label, Field(min_length=1)]
    variant: Label | None = None
    sku: Label | None = None
    """Finds the line's product."""
    image_url: Link = None
    """The product's picture, which the customer's browser loads from there."""
    category: Label | None = None
    """It may be a path, such as `home/kitchen`."""
    other_categories: Rare[Labels] = Field(default_factory=list)
    """Where the product is in several. A rule about any of them covers it."""
    tags: Labels = Field(default_factory=list)
    group: Label | None = None
    """Lines with the same one are one bundle or offer, and share their discounts by value."""
    quantity: Annotated[Count, Field(ge=1, le=MAX_QUANTITY)]
    unit_price: Amount
    discount: Amount = ZERO
    """For the whole line."""
    tax: Amount = ZERO
    """For the whole line."""
    taxable: bool = True
    """If false, the line bears none of the order's `tax`."""
    refunded_quantity: Annotated[Count, Field(ge=0)] = 0
    """Units that have been refunded already."""
    # These three are for an order that ships in parts. Where absent, the order's own apply.
    shipped: bool | None = None
    """Give false for a line that is still to come in a shipped order."""
    shipped_at: Moment | None = None
    """The line's own dates come first, then the order's, and then its shipments'."""
    delivered_at: Moment | None = None
    partly_shipped: bool = False
    """Only some of its units have left."""
    doubts: Labels = Field(default_factory=list)
    """As for the order, when this line is asked for. Give one once your warehouse has started on it."""

    @property
    def title(self) -> str:
        return f"{self.name} ({self.variant})" if self.variant else self.name


class Shipment(_Part):
    carrier: Label | None = None
    tracking_number: Label | None = None
    """With no date it may be a label that was only printed, so a person checks before a cancellation."""
    tracking_url: Link = None
    shipped_at: Moment | None = None
    """With this or `delivered_at`, its lines have shipped."""
    expected_at: Moment | None = None
    """The carrier's estimate."""
    delivered_at: Moment | None = None
    line_ids: Annotated[list[Id], Field(max_length=MAX_LINES, fail_fast=True)] = Field(default_factory=list)
    """Empty for the whole order, but for lines that are said not to have shipped."""

    def holds(self, line: Line) -> bool:
        return line.id in self.line_ids if self.line_ids else line.shipped is not False


def renumbered(shipments: Sequence[Shipment], new_ids: Mapping[str, str]) -> list[Shipment]:
    """One whose lines are all gone is left out, since with no lines it would stand for the whole order."""
    return [
        shipment.model_copy(update={"line_ids": ids})
        for shipment in shipments
        if (ids := [new_ids[old] for old in shipment.line_ids if old in new_ids]) or not shipment.line_ids
    ]


def are_within_bounds(shipments: Sequence[Shipment]) -> bool:
    return len(shipments) <= MAX_SHIPMENTS and sum(len(each.line_ids) for each in shipments) <= _MAX_SHIPPED_LINES


class Payment(_Part):
    method: Method
    amount: Amount
    reference: Label | None = None
    """The provider's id for it, which a refund goes back to."""
    brand: Label | None = None
    refunded: Amount = ZERO


class EarlierRefund(_Part):
    reference: Label | None = None
    """For one of the desk's own, its payout's `key` or the provider's id. Any other counts as made elsewhere."""
    amount: Amount


class Address(_Part):
    name: Label | None = None
    line1: Label | None = None
    line2: Label | None = None
    city: Label | None = None


class Order(_Part):
    id: Id
    """`#1001`, `1001` and `001001` are one order."""
    email: Label | None = None
    """Proves whose order it is."""
    phone: Label | None = None
    """Proves it where there is no e-mail address, as does `postcode`."""
    address: Address | None = None
    """For return labels and exchanges."""
    postcode: Label | None = None
    country: Label | None = None
    region: Label | None = None
    """The state or province, as a code such as `CA`."""
    customer_tags: Labels = Field(default_factory=list)
    currency: Annotated[str, AfterValidator(check_currency)]
    status: OrderStatus
    """`paid` has not shipped, so a request is a cancellation."""
    disputed: bool = False
    """The customer has disputed the payment. From a live source, false ends a dispute."""
    tax_included: bool = False
    """If true, the `tax` fields only say how much of the price is tax."""
    placed_at: Moment
    shipped_at: Moment | None = None
    delivered_at: Moment | None = None
    lines: Annotated[list[Line], Field(min_length=1, max_length=MAX_LINES)]
    shipments: Annotated[list[Shipment], Field(max_length=MAX_SHIPMENTS)] = Field(default_factory=list)
    """The chat answers "Where is my order?" from these."""
    discount: Amount = ZERO
    """What the lines don't carry."""
    discount_codes: Rare[Labels] = Field(default_factory=list)
    discount_codes_are_unknown: Rare[bool] = False
    """A person then decides where a rule about a code would change the answer."""
    discount_is_guessed: bool = False
    """`discount` may have been for one line, so a person approves a return of part of the order."""
    tax: Amount = ZERO
    """What the lines don't carry."""
    shipping: Amount = ZERO
    shipping_tax: Amount = ZERO
    tip: Amount = ZERO
    duties: Amount = ZERO
    fees: Amount = ZERO
    """Surcharges, as for cash on delivery."""
    total: Amount | None = None
    """Must equal the parts, or the order is flagged."""
    payments: Annotated[list[Payment], Field(max_length=MAX_PAYMENTS)] = Field(default_factory=list)
    """Left out, there is one of the total."""
    payments_are_assumed: bool = False
    """The source named the method and not the amount, so this settles no earlier part payment."""
    refunded: Amount = ZERO
    """The total so far."""
    refunds: Annotated[list[EarlierRefund], Field(max_length=MAX_LINES)] = Field(default_factory=list)
    refunded_shipping: Amount = ZERO
    """How much of `refunded` was for shipping, with its tax."""
    doubts: Labels = Field(default_factory=list)
    """Sentences for whoever approves, which stop automatic approval. Erasure keeps them, so put nothing personal
    there."""

    @model_validator(mode="before")
    @classmethod
    def _number_the_lines(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        for name, most in _LONGEST.items():
            if name in data and isinstance(data[name], list) and len(data[name]) > most:
                raise ValueError(f"{name}: an order can have at most {most:,}")
        if isinstance(data.get("lines"), list):
            lines = [
                {**line, "id": str(position)} if isinstance(line, dict) and line.get("id") in (None, "") else line
                for position, line in enumerate(data["lines"], 1)
            ]
            return {**data, "lines": lines}
        return data

    @model_validator(mode="after")
    def _check_parts(self) -> Self:
        ids = {line.id for line in self.lines}
        if len(ids) < len(self.lines):
            raise ValueError("two lines have the same id")
        if self.shipments and not are_within_bounds(self.shipments):
            raise ValueError(f"shipments: together they can name at most {_MAX_SHIPPED_LINES:,} lines")
        for index, shipment in enumerate(self.shipments):
            if strangers := set(shipment.line_ids) - ids:
                raise ValueError(f"shipments[{index}].line_ids: the order has no line {min(strangers)}")
        for line in self.lines:
            if line.refunded_quantity > line.quantity:
                raise ValueError(f"line {line.id}: refunded_quantity is more than quantity")
        zero = to_major(0, self.currency)
        parts: list[_Part] = [self, *self.lines, *self.payments, *self.refunds]
        for part in parts:
            # Equal amounts get one spelling, so that importing an order again is seen to change nothing.
            values = part.__dict__
            for name in part._amount_names():
                if (value := values[name]) is ZERO:
                    values[name] = zero
                elif value is not None and not value.same_quantum(zero):
                    try:
                        values[name] = to_major(self.minor(value), self.currency)
                    except ValueError as error:
                        raise ValueError(f"{name}: {error}") from None
        return self

    def minor(self, amount: Decimal) -> int:
        return to_minor(amount, self.currency)

    def line(self, line_id: str) -> Line | None:
        return next((line for line in self.lines if line.id == line_id), None)

    def has_shipped(self, line: Line) -> bool:
        if line.shipped is not None:
            return line.shipped
        dated = line.shipped_at or line.delivered_at or self.shipped_at or self.delivered_at
        if dated or self.status in ("shipped", "delivered"):
            return True
        # A tracking number alone may be a label that was only printed.
        return any(shipment.shipped_at or shipment.delivered_at for shipment in self.shipments_of(line))

    def shipments_of(self, line: Line) -> list[Shipment]:
        return [shipment for shipment in self.shipments if shipment.holds(line)]

    def left_at(self, line: Line) -> datetime | None:
        """The line's own date, or the order's, or that of the last of its shipments."""
        return line.shipped_at or self.shipped_at or _latest(each.shipped_at for each in self.shipments_of(line))

    def arrived_at(self, line: Line, timezone: str) -> datetime | None:
        """As `left_at`, once all of its shipments have come. No delivery is that of a line which left after it."""
        if line.delivered_at:
            return line.delivered_at
        arrivals = [shipment.delivered_at for shipment in self.shipments_of(line)]
        all_came = all(arrivals) and line.shipped is not False and not line.partly_shipped
        left_on = local_day(line.shipped_at, timezone) if line.shipped_at else date.min
        known = (self.delivered_at, _latest(arrivals) if all_came else None)
        return next((moment for moment in known if moment and local_day(moment, timezone) >= left_on), None)


def _latest(moments: Iterable[datetime | None]) -> datetime | None:
    return max(filter(None, moments), key=lambda moment: with_zone(moment, "UTC"), default=None)


@dataclass(frozen=True)
class Product:
    """Gives a category, tags and a picture to order lines that have its SKU or, failing that, its name.

    One with a SKU and a price can also be sent in exchange.
    """

    sku: str | None
    name: str | None
    category: str | None
    tags: list[str]
    image_url: str | None = None
    family: str | None = None
    """The id of the product that this is one variant of."""
    variant: str | None = None
    price: str | None = None
    currency: str | None = None
    stock: int | None = None
    """None where the shop does not count it."""

    @property
    def title(self) -> str:
        name = self.name or self.sku or ""
        return f"{name.removesuffix(f' - {self.variant}')} ({self.variant})" if self.variant else name

    def updating(self, known: "Product") -> "Product":
        """A sheet of categories leaves prices and stock as they are, and a sheet of those the categories."""
        sells, changes = self.price is not None or self.stock is not None, dict[str, Any]()
        if self.price is None:
            changes |= {name: getattr(known, name) for name in ("family", "variant", "price", "currency")}
            changes["stock"] = known.stock if self.stock is None else self.stock
        if sells and not (self.category or self.tags):
            changes |= {"category": known.category, "tags": known.tags, "image_url": self.image_url or known.image_url}
        if sells and not self.name:
            given = {name: getattr(self, name) for name in ("name", "family", "variant", "currency", "stock")}
            changes |= {name: getattr(known, name) if value is None else value for name, value in given.items()}
        return replace(self, **changes)
