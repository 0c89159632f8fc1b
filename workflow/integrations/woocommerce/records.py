"""An order and its refunds as WooCommerce gives them, and how one is found by the number that its customer knows.

`Order.id` is that number, and `Line.id` the id of the order's item. A payment's `reference` is the gateway's
transaction id, and a refund's is the number that the order's page in wp-admin shows for it.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from decimal import ROUND_FLOOR, ROUND_HALF_UP, Decimal
from math import ceil
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError, model_validator

from policies.fields import first_problem
from policies.money import digits
from workflow.integrations.woocommerce.client import PAGE_SIZE, Client, Fault, Json, plain
from workflow.store.orders import lookup_key

# Left to itself, WooCommerce rounds each figure to the decimals that the shop shows, and the parts miss the total.
DECIMALS = 6
MAX_REMEMBERED = 10_000
MAX_STEPS = 5
NO_ORDERS = ("trash", "auto-draft", "draft", "checkout-draft")
# Subscriptions are served as orders too, with the payment date of the last real one. None has these statuses.
_ONLY_ORDERS_ARE = ("processing", "completed", "refunded", "failed")
OFFLINE = {"cod": "cash", "bacs": "bank", "cheque": "other"}
_SHIPPED = ("completed", "shipped", "delivered")
_PARTLY_SHIPPED = ("partial-shipped", "partially-shipped")
KNOWN_STATUSES = (*_ONLY_ORDERS_ARE, *_SHIPPED, *_PARTLY_SHIPPED, "pending", "on-hold", "cancelled")
_KEY = re.compile(r"\[refundbot:([\w-]+)\]")

Figure = Annotated[Decimal, Field(gt=-(10**12), lt=10**12)]
Words = Annotated[str, BeforeValidator(lambda value: plain(str(value)))]
Code = Annotated[str, BeforeValidator(lambda value: str(value).strip())]
Gmt = Annotated[datetime, AfterValidator(lambda moment: moment.replace(tzinfo=moment.tzinfo or UTC))]


def minor(amount: Decimal, currency: str, rounding: str = ROUND_HALF_UP) -> int:
    return int(amount.scaleb(digits(currency)).to_integral_value(rounding))


class Shape(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _blank_means_absent(cls, data: Any) -> Any:
        """PHP has many ways to say nothing, and an empty map is one with an empty list."""
        if not isinstance(data, dict):
            return data
        return {name: value for name, value in data.items() if not (value in (None, "", []) or value is False)}


class Meta(Shape):
    key: Code = ""
    value: Any = None
    display_value: Any = None


class WithMeta(Shape):
    id: int
    meta_data: list[Meta] = []

    def meta(self, ending: str) -> Any:
        """By the end of its key, which a gateway begins with its own name."""
        return next((each.value for each in self.meta_data if each.key.endswith(ending)), None)


class Tax(Shape):
    id: int | str
    """A tax service's plugin may name its rates."""
    total: Figure = Decimal(0)


class Charge(WithMeta):
    """An item, a shipping line or a fee. No figure includes tax, however the shop enters its prices."""

    total: Figure = Decimal(0)
    total_tax: Figure = Decimal(0)
    taxes: list[Tax] = []

    @property
    def gross(self) -> Decimal:
        return self.total + self.total_tax


class Picture(Shape):
    src: str | None = None


class Item(Charge):
    name: Words = ""
    sku: Code | None = None
    product_id: int = 0
    variation_id: int = 0
    quantity: Figure = Decimal(0)
    """Below zero in a refund. A plugin may sell by the metre."""
    subtotal: Figure = Decimal(0)
    subtotal_tax: Figure = Decimal(0)
    image: Picture = Picture()

    @property
    def units(self) -> int:
        """A length or a weight goes back whole."""
        return 1 if self.quantity % 1 else int(self.quantity)

    @property
    def variant(self) -> str | None:
        """The name leaves out what was chosen if there were over two choices, or the variation fits any."""
        chosen = (plain(str(m.display_value or m.value)) for m in self.meta_data if m.key.startswith("pa_"))
        named = self.name.rpartition(" - ")[2].casefold().split(", ")
        return ", ".join(value for value in chosen if value.casefold() not in named) or None

    @property
    def title(self) -> str:
        name = self.name or "Unnamed item"
        return f"{name} ({self.variant})" if self.variant else name


class Refund(WithMeta):
    amount: Figure
    reason: str = ""
    refunded_payment: bool = False
    """The gateway has said yes. The record is saved before it is asked, and stays if PHP dies meanwhile."""
    date_created_gmt: Gmt
    line_items: list[Item] = []
    shipping_lines: list[Charge] = []

    @property
    def key(self) -> str | None:
        found = _KEY.search(self.reason)
        return found[1] if found else None

    @property
    def key_prefix(self) -> str | None:
        return self.key and self.key.rpartition("_")[0] + "_"

    @property
    def units(self) -> Counter[str]:
        """By the id of the order's item."""
        named = (Counter({str(each.meta("_refunded_item_id")): ceil(abs(each.quantity))}) for each in self.line_items)
        return sum(named, Counter())


def reason_for(case_id: str, key: str) -> str:
    """The reason is saved with the record. `meta_data` comes only after the gateway, and a crash would lose it."""
    return f"Request {case_id} [refundbot:{key}]"


class Address(Shape):
    first_name: Words = ""
    last_name: Words = ""
    address_1: Words = ""
    address_2: Words = ""
    city: Words = ""
    state: Words = ""
    postcode: Code = ""
    country: Code = ""
    email: Code = ""
    phone: Code = ""


class Coupon(Shape):
    code: Words = ""


class GiftCard(Shape):
    amount: Figure = Decimal(0)


class Heading(Shape):
    id: int
    number: Code


class Summary(Heading):
    status: str
    billing: Address = Address()
    date_created_gmt: Gmt
    date_modified_gmt: Gmt | None = None
    date_paid_gmt: Gmt | None = None


class Record(Summary, WithMeta):
    currency: str
    total: Figure
    prices_include_tax: bool = False
    shipping: Address = Address()
    payment_method: Code = ""
    payment_method_title: Words = ""
    transaction_id: Code = ""
    date_completed_gmt: Gmt | None = None
    line_items: list[Item] = []
    shipping_lines: list[Charge] = []
    fee_lines: list[Charge] = []
    coupon_lines: list[Coupon] = []
    gift_cards: list[GiftCard] = []
    refunds: list[Refund] = []

    @property
    def goods(self) -> list[Item]:
        """Some plugins add a discount as an item."""
        return [item for item in self.line_items if item.quantity > 0 and item.gross >= 0]

    @property
    def total_minor(self) -> int:
        """Never more than WooCommerce would let go back."""
        return minor(self.total, self.currency, ROUND_FLOOR)

    @property
    def left_minor(self) -> int:
        return minor(self.total - sum(refund.amount for refund in self.refunds), self.currency, ROUND_FLOOR)

    @property
    def parcels(self) -> list[Json]:
        """As Shipment Tracking keeps them, and the plugins that copy it."""
        kept = self.meta("_wc_shipment_tracking_items")
        listed = kept.values() if isinstance(kept, dict) else kept if isinstance(kept, list) else ()
        return [each for each in listed if isinstance(each, dict) and each.get("tracking_number")]

    @property
    def is_partly_shipped(self) -> bool:
        return self.status in _PARTLY_SHIPPED

    @property
    def has_shipped(self) -> bool:
        """A refund or a dispute changes the status, and leaves the date."""
        return self.status in _SHIPPED or self.is_partly_shipped or bool(self.date_completed_gmt or self.parcels)

    @property
    def is_in_question(self) -> bool:
        """A gateway took the money, and then it or staff set the order back, as gateways do for a dispute."""
        return self.status in ("on-hold", "failed") and bool(self.date_paid_gmt and self.transaction_id)

    @property
    def is_disputed(self) -> bool:
        return self.is_in_question and (self.status == "failed" or self.meta("_status_before_hold") is not None)

    @property
    def is_paid(self) -> bool:
        if self.meta("_charge_captured") == "no":
            return False
        if self.status in ("pending", "on-hold", "failed"):
            return self.is_in_question
        if self.payment_method == "cod":
            # It is `processing` from the checkout on.
            return self.status in ("completed", "delivered") or self.date_completed_gmt is not None
        return self.status in ("processing", *_SHIPPED) or self.date_paid_gmt is not None


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise Fault(f"WooCommerce's answer can't be used: {first_problem(error)}.") from None


class Orders:
    """The API goes by an order's id. A plugin may have given it another number, and then only that may find it."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._ids: dict[str, int] = {}

    def remember(self, heading: Heading) -> None:
        if len(self._ids) >= MAX_REMEMBERED:
            del self._ids[next(iter(self._ids))]
        self._ids[lookup_key(heading.number)] = heading.id

    async def find(self, number: str) -> Record | None:
        """With all of its refunds. Raises `Fault`."""
        key = lookup_key(number)
        if not (key.isprintable() and any(map(str.isalnum, key))):
            return None
        with reading():
            likely = self._ids.get(key) or (int(key) if re.fullmatch(r"[0-9]{1,15}", key) else None)
            found = await self._numbered(key, likely)
            found = found or await self._numbered(key, await self._search(key) or await self._count_back(key))
            if found is None:
                self._ids.pop(key, None)
                return None
            record = Record.model_validate(found | {"refunds": await self._refunds_of(found)})
        self.remember(record)
        return record

    async def headings(self, **query: object) -> list[Heading]:
        """One page, the newest first."""
        return list(
            map(Heading.model_validate, (await self._client.rows("orders", 1, _fields="id,number", **query))[0])
        )

    async def _numbered(self, key: str, order_id: int | None) -> Json | None:
        found = await self._client.one(f"orders/{order_id}", dp=DECIMALS) if order_id else None
        if found is None or lookup_key((summary := Summary.model_validate(found)).number) != key:
            return None
        if summary.status in _ONLY_ORDERS_ARE:
            return found
        is_listed = summary.status not in NO_ORDERS and order_id in {
            h.id for h in await self.headings(include=order_id)
        }
        return found if is_listed else None

    async def _search(self, key: str) -> int | None:
        return _id_of(key, await self.headings(search=key))

    async def _count_back(self, key: str) -> int | None:
        """Some plugins' numbers can be searched for only in wp-admin. They are in sequence, so the list will do."""
        if (wanted := _figure_in(key)) is None:
            return None
        page, offset, tried = await self.headings(per_page=1), 0, set[int]()
        if all(lookup_key(each.number) == str(each.id) for each in page):
            return None
        for _ in range(MAX_STEPS):
            figures = [(place, n) for place, each in enumerate(page) if (n := _figure_in(each.number)) is not None]
            if figures:
                place, nearest = min(figures, key=lambda each: abs(each[1] - wanted))
                offset = max(0, offset + place + nearest - wanted - PAGE_SIZE // 2)
            else:
                # Past the oldest order, since numbers were skipped or orders deleted.
                offset //= 2
            if offset in tried:
                break
            tried.add(offset)
            if found := _id_of(key, page := await self.headings(offset=offset)):
                return found
        return None

    async def _refunds_of(self, order: Json) -> list[Json]:
        """The order has only their amounts."""
        if not (stated := order.get("refunds", [None])):
            return []
        rows, is_whole = await self._client.rows(f"orders/{order['id']}/refunds", dp=DECIMALS)
        listed = {WithMeta.model_validate(each).id for each in rows}
        if not (is_whole and listed >= {WithMeta.model_validate(each).id for each in stated if each}):
            raise Fault("WooCommerce did not list all of the order's refunds.")
        return rows


def _figure_in(number: str) -> int | None:
    figure = re.sub(r"[^0-9]", "", number)
    return int(figure) if 0 < len(figure) <= 15 else None


def _id_of(key: str, headings: list[Heading]) -> int | None:
    ids = {each.id for each in headings if lookup_key(each.number) == key}
    if len(ids) > 1:
        raise Fault(f"WooCommerce has {len(ids)} orders with this number, and it is not clear which is meant.")
    return ids.pop() if ids else None
