"""Puts a Shopify order into our format. Its total stays Shopify's own, so parts that miss it get the order flagged."""

import re
from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from decimal import Decimal
from typing import Any

from policies.money import to_major
from policies.order import ZERO, Order
from policies.paid import what_was_paid, without_units
from workflow.integrations.shopify.ids import line_id
from workflow.integrations.shopify.money import Refunds, payments_of, refunds_of
from workflow.integrations.shopify.records import Fulfilment, LineItem, Product, Record, Taxed

GIFT_CARD_TAG = "gift-card"
TEST_ORDER = "Shopify marks this as a test order, so no real money was paid for it."

Parcels = list[tuple[Fulfilment, int]]


def order_of(record: Record, units_count: Mapping[str, bool] | None = None) -> Order:
    refunds = refunds_of(record, units_count)
    payments = payments_of(record, refunds)
    parcels: dict[str, Parcels] = defaultdict(list)
    for fulfilment in record.fulfillments:
        for units in fulfilment.units:
            parcels[units.line_gid].append((fulfilment, units.quantity or 0))
    tips = _tip_lines(record)
    goods = [item for item in record.line_items if item.requires_shipping and item.current_quantity]
    if goods and all(parcels[item.id] for item in goods):
        # A service or a fee that nobody fulfils is not a parcel still to come. It goes with the last one.
        last = max((parcel for item in goods for parcel, _ in parcels[item.id]), key=lambda parcel: parcel.created_at)
        for item in record.line_items:
            if item.current_quantity and not (item.requires_shipping or item.is_gift_card or parcels[item.id]):
                parcels[item.id].append((last, item.current_quantity))
    items = [item for item in record.line_items if item.quantity and item.id not in tips]
    lines = [_line(item, refunds.units_refunded[item.id]) | _journey(item, parcels[item.id]) for item in items]
    status = _status(record, items, lines, is_paid=bool(payments) or not record.total_price_set)
    if not payments and status != "unpaid":
        # With no payment listed, one of the whole total would be assumed.
        payments = [{"method": "other", "amount": ZERO}]
    shipping = [line for line in record.shipping_lines if not line.is_removed]
    order = Order.model_validate(
        {
            "id": record.name,
            **_customer(record),
            "currency": record.presentment_currency_code,
            "status": status,
            # A dispute that was lost, accepted or prevented may have repaid the customer.
            "disputed": any(dispute.status != "WON" for dispute in record.disputes),
            "tax_included": record.taxes_included,
            "placed_at": record.processed_at,
            "lines": lines,
            "shipping": sum((line.discounted_price_set for line in shipping), ZERO),
            "shipping_tax": sum((line.tax for line in shipping), ZERO),
            "tip": record.total_tip_received_set,
            "duties": _duties(record),
            "total": record.total_price_set,
            "payments": payments,
            "refunded": sum((refund["amount"] for refund in refunds.listed), ZERO),
            "refunds": refunds.listed,
            "doubts": [TEST_ORDER] if record.test else [],
        }
    )
    order = _with_refunded_shipping(_without_removed_shipping(order, record), refunds.shipping)
    return _as_edited(order, record, refunds, items, parcels)


def _with_refunded_shipping(order: Order, before_tax: Decimal) -> Order:
    if not (before_tax and order.shipping):
        return order
    share = order.minor(min(before_tax, order.shipping))
    with_tax = what_was_paid(order).shipping_minor * share // order.minor(order.shipping)
    return order.model_copy(update={"refunded_shipping": to_major(with_tax, order.currency)})


def _as_edited(
    order: Order, record: Record, refunds: Refunds, items: list[LineItem], parcels: Mapping[str, Parcels]
) -> Order:
    """Shopify lowers a line's current quantity alike for a refund, an edit and a return with no refund."""
    edited_off, came_back = {}, {}
    for item in items:
        with_no_money = item.quantity - item.current_quantity - refunds.units_refunded[item.id]
        with_no_money = max(0, with_no_money - refunds.units_still_owed[item.id])
        # Units that have shipped can't be edited off.
        unshipped = item.quantity - sum(units for _, units in parcels[item.id])
        back = min(refunds.units_for_nothing[item.id], max(0, with_no_money - unshipped))
        edited_off[line_id(item.id)], came_back[line_id(item.id)] = with_no_money - back, back
    edited = _without(order, edited_off)
    if what_was_paid(edited).outstanding_minor > 0:
        # An exchange: what came back has paid for what was added.
        return _without(edited, came_back)
    lines = [
        line.model_copy(update={"doubts": [f"Shopify shows {back} as returned, with no refund for them."]})
        if (back := came_back[line.id])
        else line
        for line in edited.lines
    ]
    return edited.model_copy(update={"lines": lines})


def _without(order: Order, removed: dict[str, int]) -> Order:
    """Shopify documents a total that keeps removed units. One that has dropped them already adds up too."""
    lower = without_units(order, removed)
    as_stated = lower.model_copy(update={"total": order.total})
    return as_stated if what_was_paid(lower).problem and not what_was_paid(as_stated).problem else lower


def _customer(record: Record) -> dict[str, Any]:
    addresses = [address for address in (record.shipping_address, record.billing_address) if address]
    where = next((address for address in addresses if address.country_code_v2), None)
    return {
        "email": record.email and record.email.lower(),
        "phone": record.phone or next((address.phone for address in addresses if address.phone), None),
        "postcode": next((address.zip for address in addresses if address.zip), None),
        # ZZ is Shopify's code for an unknown country.
        "country": where.country_code_v2 if where and where.country_code_v2 != "ZZ" else None,
        "region": where and where.province_code,
        "customer_tags": record.customer_tags,
    }


def _tip_lines(record: Record) -> set[str]:
    """No field marks a tip's line, and its name is in the customer's language."""
    tip = record.total_tip_received_set
    bare = [item for item in record.line_items if not (item.product or item.sku or item.requires_shipping or item.tax)]
    prices = {item.id: item.original_unit_price_set * item.quantity for item in bare}
    if not tip or sum(prices.values()) == tip:
        return set(prices) if tip else set()
    # The tip is added last, at the checkout.
    return set([gid for gid, price in prices.items() if price == tip][-1:])


def _line(item: LineItem, units_refunded: int) -> dict[str, Any]:
    tags = item.product.tags if item.product else []
    return {
        "id": line_id(item.id),
        # With its variant, as in the CSV export, so that a line imported earlier is recognised.
        "name": item.name.strip() or "Unnamed item",
        "sku": item.sku,
        "category": item.product and _category(item.product),
        "tags": list(dict.fromkeys([*tags, GIFT_CARD_TAG])) if item.is_gift_card else tags,
        "quantity": item.quantity,
        "unit_price": item.original_unit_price_set,
        "discount": sum((discount.allocated_amount_set for discount in item.discount_allocations), ZERO),
        "tax": item.tax,
        "taxable": item.taxable,
        "refunded_quantity": min(item.quantity, units_refunded),
    }


def _category(product: Product) -> str | None:
    category = product.product_type or (None if product.taxonomy == "Uncategorized" else product.taxonomy)
    return category and re.sub(r"\s*>\s*", "/", category)


def _journey(item: LineItem, parcels: Parcels) -> dict[str, Any]:
    """A line has one date for all its units. The last parcel's never cuts a customer's time short."""
    if not parcels:
        return {"shipped": False}
    arrivals = [moment for parcel, _ in parcels if (moment := _arrival(parcel, item))]
    all_left = sum(units for _, units in parcels) >= item.current_quantity
    all_came = all_left and len(arrivals) == len(parcels)
    return {
        "shipped": True,
        "partly_shipped": not all_left,
        "shipped_at": max(parcel.created_at for parcel, _ in parcels),
        "delivered_at": max(arrivals) if all_came else None,
    }


def _arrival(parcel: Fulfilment, item: LineItem) -> datetime | None:
    handed_over = parcel.display_status == "PICKED_UP" or not item.requires_shipping
    return parcel.delivered_at or (parcel.created_at if handed_over else None)


def _status(record: Record, items: list[LineItem], lines: list[dict[str, Any]], is_paid: bool) -> str:
    if record.cancelled_at:
        return "cancelled"
    if not is_paid:
        return "unpaid"
    if not any(line["shipped"] for line in lines):
        return "paid"
    due = [line for item, line in zip(items, lines, strict=True) if line["shipped"] or item.current_quantity]
    return "delivered" if all(line.get("delivered_at") for line in due) else "shipped"


def _duties(record: Record) -> Decimal:
    duties = [] if record.duties_included else [duty for item in record.line_items for duty in item.duties]
    return sum((fee.price + _added_tax(fee, record) for fee in (*duties, *record.additional_fees)), ZERO)


def _added_tax(part: Taxed, record: Record) -> Decimal:
    return ZERO if record.taxes_included else part.tax


def _without_removed_shipping(order: Order, record: Record) -> Order:
    """Shopify's total keeps lines that were edited out. It doesn't say whether that goes for shipping too."""
    removed = sum(
        (line.discounted_price_set + _added_tax(line, record) for line in record.shipping_lines if line.is_removed),
        ZERO,
    )
    if not ZERO < removed <= record.total_price_set:
        return order
    lower = order.model_copy(update={"total": to_major(order.minor(record.total_price_set - removed), order.currency)})
    return order if what_was_paid(lower).problem else lower
