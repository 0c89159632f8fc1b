"""Looks orders up in a WooCommerce shop, and puts them into our format."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from pydantic import ValidationError

from policies.balance import what_was_paid
from policies.money import digits, split, to_major
from policies.order import MAX_SHIPMENTS, Order, Product, Shipment
from workflow.integrations import registry
from workflow.integrations.vendor import Finding
from workflow.integrations.woocommerce.catalogue import Catalogue, Listed, sku_of
from workflow.integrations.woocommerce.client import Client, Fault, Json
from workflow.integrations.woocommerce.records import (
    KNOWN_STATUSES,
    NO_ORDERS,
    OFFLINE,
    Charge,
    Item,
    Orders,
    Record,
    Summary,
    minor,
    reading,
)
from workflow.integrations.woocommerce.settings import Settings
from workflow.orders.files import words
from workflow.orders.own_refunds import Recorded
from workflow.orders.source import Found, Mention, SourceDown

GIFT_CARD_TAG = "gift-card"
ON_HOLD = "WooCommerce has this paid order on hold, as some gateways do for a dispute. See its notes there."
PAID_BEFORE = "WooCommerce shows this order as not paid, though it once was. See its notes there."
UNKNOWN_STATUS = "Its status in WooCommerce, “{0}”, doesn't say whether it has shipped. Check that first."


class WooCommerceFetcher:
    def __init__(self, client: Client) -> None:
        self._client, self._orders, self._catalogue = client, Orders(client), Catalogue(client)

    async def fetch(self, order_id: str) -> Order | None:
        return await self.fetch_knowing(order_id, Recorded())

    async def fetch_knowing(self, order_id: str, recorded: Recorded) -> Order | None:
        with _as_source_down():
            record = await self._orders.find(order_id)
            if record is None or not record.goods:
                return None
            products = await self._catalogue.products_of(record.goods)
            categories = {key: await self._catalogue.categories_of(product) for key, product in products.items()}
            return _order_of(record, products, categories, recorded)

    async def search(self, email: str) -> Found:
        with _as_source_down():
            rows, is_all = await self._client.rows("orders", 1, search=email, _fields=",".join(Summary.model_fields))
            listed = [each for each in map(Summary.model_validate, rows) if not _came_to_nothing(each)]
        mentions = []
        for each in listed:
            self._orders.remember(each)
            changed_at = each.date_modified_gmt or datetime.now(UTC)
            mentions.append(Mention(each.number, each.billing.email, each.date_created_gmt, changed_at))
        return Found(mentions, is_all)

    async def variants(self, order: Order) -> list[Product]:
        with _as_source_down():
            record = await self._orders.find(order.id)
            return await self._catalogue.variants_of(record.goods) if record else []

    async def check(self) -> Finding:
        """Reads the latest order as a customer's question would."""
        with _as_source_down():
            newest = await self._orders.headings(per_page=1, status="processing,completed")
        order = await self.fetch(newest[0].number) if newest else None
        if order is None:
            return Finding("ok", "WooCommerce answers, and accepts the key.")
        if problem := what_was_paid(order).problem:
            advice = "A plugin may take gift cards or points off the total. Staff set the amount for such orders."
            return Finding("warning", f"WooCommerce's latest order, {order.id}, doesn't add up: {problem}. {advice}")
        return Finding("ok", f"WooCommerce answers, and accepts the key. Its latest order, {order.id}, adds up.")

    async def close(self) -> None:
        await self._client.close()


def connect(settings: Settings) -> WooCommerceFetcher:
    return WooCommerceFetcher(Client.of(settings))


@contextmanager
def _as_source_down() -> Iterator[None]:
    try:
        with reading():
            yield
    except Fault as fault:
        raise SourceDown(str(fault)) from None
    except (LookupError, TypeError, ValueError, ArithmeticError, AttributeError):
        raise SourceDown("WooCommerce's answer could not be read.") from None


def _came_to_nothing(order: Summary) -> bool:
    """Each checkout that is given up leaves an order behind."""
    return order.status in NO_ORDERS or (order.status in ("failed", "cancelled") and not order.date_paid_gmt)


@dataclass
class _Part:
    """In minor units."""

    gross: int
    tax: int
    was_rounded: bool

    @classmethod
    def of(cls, charges: list[Charge], currency: str) -> "_Part":
        exact = sum((each.gross for each in charges), Decimal(0))
        gross, tax = minor(exact, currency), minor(sum((each.total_tax for each in charges), Decimal(0)), currency)
        return cls(abs(gross), abs(tax), to_major(gross, currency) != exact)

    def shown(self, with_tax: bool) -> int:
        return self.gross if with_tax else self.gross - self.tax


@dataclass
class _Sums:
    """WooCommerce keeps fractions of a cent, and rounds only the total. These are whole, and come to that total."""

    lines: list[_Part]
    shipping: _Part
    fees: _Part
    reduction: _Part
    """Fees and items below zero."""
    by_gift_card: int = 0

    @classmethod
    def of(cls, record: Record) -> "_Sums":
        currency, total = record.currency, record.total_minor
        sums = cls(
            [_Part.of([item], currency) for item in record.goods],
            _Part.of(record.shipping_lines, currency),
            _Part.of([fee for fee in record.fee_lines if fee.gross > 0], currency),
            _Part.of([each for each in (*record.fee_lines, *record.line_items) if each.gross < 0], currency),
        )
        parts = [*sums.lines, sums.shipping, sums.fees]
        # A shop may show no decimals in a currency that has them.
        step = 10 ** digits(currency) if record.total % 1 == 0 else 1
        slack = sum(step if part.gross % step or part.tax % step else 1 for part in parts if part.gross)
        missed = total + sums.reduction.gross - sum(part.gross for part in parts)
        cards = minor(sum((card.amount for card in record.gift_cards), Decimal(0)), currency)
        if cards > 0 and abs(missed + cards) < min(abs(missed), slack + 1):
            sums.by_gift_card, missed = cards, missed + cards
        if abs(missed) <= slack:
            rounded = [part.gross * part.was_rounded for part in parts]
            weights = rounded if any(rounded) and abs(missed) <= len(parts) else [part.gross for part in parts]
            for part, share in zip(parts, split(abs(missed), weights), strict=True):
                change = share if missed > 0 else -share
                part.gross += change
                part.tax = max(0, part.tax + change) if part.tax else 0
        # Our format has no tax below zero, so the reduction's comes off that of the goods, and then of the shipping.
        for taxed in (sums.lines, [sums.shipping]):
            taxes = [part.tax for part in taxed]
            for part, less in zip(taxed, split(min(sums.reduction.tax, sum(taxes)), taxes), strict=True):
                part.tax, sums.reduction.tax = part.tax - less, sums.reduction.tax - less
                if not record.prices_include_tax:
                    part.gross, sums.reduction.gross = part.gross - less, sums.reduction.gross - less
        return sums


def _order_of(
    record: Record, products: Mapping[int, Listed], categories: Mapping[int, list[str]], recorded: Recorded
) -> Order:
    """Its total stays WooCommerce's own, so parts that miss it get the order flagged."""
    currency, with_tax, sums = record.currency, record.prices_include_tax, _Sums.of(record)
    refunds, units = _refunds(record, recorded), _refunded_units(record, recorded)
    refunded = sum((refund["amount"] for refund in refunds), Decimal(0))
    shipments = _shipments(record)
    left_at = [moment for moment in (record.date_completed_gmt, *(each.shipped_at for each in shipments)) if moment]
    lines = [
        _prices(item, part, record)
        | _goods(item, products.get(item.product_id), categories.get(item.product_id, []))
        | _journey(record, products.get(item.product_id))
        | {"refunded_quantity": min(item.units, units[str(item.id)])}
        for item, part in zip(record.goods, sums.lines, strict=True)
    ]
    once_paid = not record.is_paid and record.date_paid_gmt and record.payment_method != "cod"
    return Order.model_validate(
        {
            "id": record.number,
            **_customer(record),
            "currency": currency,
            "status": _status(record),
            "disputed": record.is_disputed,
            "tax_included": with_tax,
            "placed_at": record.date_created_gmt,
            # With several dates, the last never cuts a customer's time short.
            "shipped_at": max(left_at, default=None),
            "shipments": shipments,
            "lines": lines,
            "discount": to_major(sums.reduction.gross, currency),
            "discount_is_guessed": sums.reduction.gross > 0,
            "discount_codes": [coupon.code for coupon in record.coupon_lines if coupon.code],
            "shipping": to_major(sums.shipping.shown(with_tax), currency),
            "shipping_tax": to_major(sums.shipping.tax, currency),
            "fees": to_major(sums.fees.gross, currency),
            "total": to_major(record.total_minor + sums.by_gift_card, currency),
            "payments": _payments(record, refunded, sums.by_gift_card),
            "refunds": refunds,
            "refunded": refunded,
            "refunded_shipping": to_major(min(sums.shipping.gross, _refunded_shipping(record)), currency),
            "doubts": [ON_HOLD] if record.is_in_question else [PAID_BEFORE] if once_paid else [],
        }
    )


def _prices(item: Item, part: _Part, record: Record) -> dict[str, Any]:
    with_tax, currency = record.prices_include_tax, record.currency
    value, is_reduced = part.shown(with_tax), item.subtotal > item.total
    listed = minor((item.subtotal + item.subtotal_tax * with_tax) / item.units, currency) if is_reduced else 0
    # Where three cost 10.00, each is 3.34 and the line has 0.02 off.
    unit_price = max(listed, -(-value // item.units))
    amounts = {"unit_price": unit_price, "discount": unit_price * item.units - value, "tax": part.tax}
    return {"quantity": item.units} | {name: to_major(amount, currency) for name, amount in amounts.items()}


def _goods(item: Item, product: Listed | None, categories: list[str]) -> dict[str, Any]:
    tags = [tag.name for tag in product.tags] + [GIFT_CARD_TAG] * product.is_gift_card if product else []
    return {
        "id": str(item.id),
        "name": item.name or "Unnamed item",
        "variant": item.variant,
        "sku": sku_of(item),
        "image_url": item.image.src or (product.images[0].src if product and product.images else None),
        "category": next(iter(categories), None),
        "other_categories": categories[1:],
        "tags": tags,
    }


def _journey(record: Record, product: Listed | None) -> dict[str, Any]:
    """WooCommerce knows no day of delivery, but what is not sent in a parcel arrives at once."""
    if product and product.virtual and record.is_paid:
        arrival = (record.date_paid_gmt if product.downloadable else None) or record.date_completed_gmt
        if arrival:
            return {"shipped": True, "shipped_at": arrival, "delivered_at": arrival}
    is_unclear = not (record.has_shipped or record.status in KNOWN_STATUSES)
    return {
        "shipped": record.has_shipped,
        "partly_shipped": record.is_partly_shipped,
        "doubts": [UNKNOWN_STATUS.format(record.status[:100])] * is_unclear,
    }


def _status(record: Record) -> str:
    if record.status == "cancelled" or (record.status == "refunded" and not record.has_shipped):
        return "cancelled"
    if not record.is_paid:
        return "unpaid"
    return "delivered" if record.status == "delivered" else "shipped" if record.has_shipped else "paid"


def _customer(record: Record) -> dict[str, Any]:
    to = record.shipping if record.shipping.address_1 else record.billing
    street = {"name": f"{to.first_name} {to.last_name}".strip(), "line1": to.address_1, "line2": to.address_2}
    return {
        "email": record.billing.email,
        "phone": record.billing.phone or record.shipping.phone,
        "address": street | {"city": to.city} if to.address_1 else None,
        "postcode": to.postcode,
        "country": to.country,
        "region": to.state,
    }


def _shipments(record: Record) -> list[Shipment]:
    """No money rests on one, so one that can't be read refuses no order."""
    found = []
    for parcel in record.parcels[:MAX_SHIPMENTS]:
        with suppress(ValidationError):
            shipment = Shipment(
                carrier=parcel.get("custom_tracking_provider") or parcel.get("tracking_provider"),
                tracking_number=str(parcel["tracking_number"]),
                tracking_url=parcel.get("custom_tracking_link"),
                shipped_at=_day_shipped(parcel, record),
            )
            found.append(shipment)
    return found


def _day_shipped(parcel: Json, record: Record) -> datetime | None:
    """It is a day, kept as the seconds to its first moment in UTC. Noon is that same day in the shop's own zone."""
    with suppress(ValueError, OverflowError, OSError):
        day = datetime.fromtimestamp(int(str(parcel.get("date_shipped"))), UTC)
        moment = day if day.hour or day.minute or day.second else day.replace(hour=12)
        return max(moment, record.date_created_gmt) if day.year >= record.date_created_gmt.year else None
    return None


def payment_reference(record: Record) -> str | None:
    """None where no gateway is known to have taken the money, so that staff pay it back by hand."""
    if record.payment_method in OFFLINE or not record.payment_method:
        return None
    is_online = _method(record) in ("card", "paypal")
    return record.transaction_id or (f"{record.payment_method}:{record.id}" if is_online else None)


def _method(record: Record) -> str:
    """The gateway's id says more than its title, which is the shop's own words and may name several ways to pay."""
    names = (record.payment_method, record.payment_method_title)
    methods = (words.payment_method(name, registry.card_gateways()) for name in names)
    return OFFLINE.get(record.payment_method) or next((each for each in methods if each != "other"), "other")


def _payments(record: Record, refunded: Decimal, by_gift_card: int) -> list[dict[str, Any]]:
    if not record.is_paid:
        # With no payment listed, one of the whole total would be assumed.
        return [{"method": "other", "amount": 0}] if _status(record) == "cancelled" else []
    amount = to_major(record.total_minor, record.currency)
    own = {"method": _method(record), "amount": amount, "reference": payment_reference(record), "refunded": refunded}
    return [own] + [{"method": "gift_card", "amount": to_major(by_gift_card, record.currency)}] * bool(by_gift_card)


def _refunds(record: Record, recorded: Recorded) -> list[dict[str, Any]]:
    """One that no gateway has confirmed counts too, since it may have been paid."""
    found = []
    for refund in record.refunds:
        # A refund from wp-admin may be a payout that staff paid by hand. Under a name of its own, it would count twice.
        # So would one of ours that never was confirmed, once a manager has settled it.
        is_settled = not refund.refunded_payment and refund.key_prefix in recorded.refunded_prefixes
        name = str(refund.id) if str(refund.id) in recorded.references else None if is_settled else refund.key
        if amount := minor(abs(refund.amount), record.currency):
            found.append({"reference": name, "amount": to_major(amount, record.currency)})
    return found


def _refunded_units(record: Record, recorded: Recorded) -> Counter[str]:
    """The ledger's units are taken off these for each case that is paid, so for such a case they must be the same."""
    units, paid_cases, ids = Counter[str](), set[str](), {str(item.id) for item in record.line_items}
    for refund in record.refunds:
        prefix = refund.key_prefix or ""
        if prefix not in recorded.units or not ids.issuperset(recorded.units[prefix]):
            units += refund.units
        elif refund.amount or prefix in recorded.refunded_prefixes:
            paid_cases.add(prefix)
    return sum((Counter(recorded.units[prefix]) for prefix in paid_cases), units)


def _refunded_shipping(record: Record) -> int:
    lines = (line for refund in record.refunds for line in refund.shipping_lines)
    return minor(abs(sum((line.gross for line in lines), Decimal(0))), record.currency)
