"""Looks orders up in a Shopify store, and puts them into our format."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from pydantic import ValidationError

from policies.balance import what_was_paid, without_units
from policies.fields import first_problem
from policies.money import to_major
from policies.order import ZERO, Order, Shipment, are_within_bounds
from policies.order import Product as Variant
from workflow.integrations import registry
from workflow.integrations.shopify import catalogue, offers
from workflow.integrations.shopify.client import API_VERSION, Client, Denied, Fault
from workflow.integrations.shopify.ids import (
    EXCHANGE_TAG,
    FIND_BY_EMAIL,
    UNPAID_GOODS,
    is_searchable,
    key_in,
    line_gid,
    line_id,
    order_gid_as_typed,
    order_gid_by_confirmation,
    prefix_of,
    search_for_address,
)
from workflow.integrations.shopify.records import (
    CUSTOMER_DATA,
    CUSTOMER_NAME,
    FAILED,
    FIRST_ORDER,
    Fulfilment,
    LineItem,
    Product,
    Record,
    Refund,
    Taxed,
    Tracking,
    Transaction,
    read,
)
from workflow.integrations.shopify.settings import Settings
from workflow.integrations.vendor import Finding
from workflow.orders.files import words
from workflow.orders.own_refunds import Recorded
from workflow.orders.source import Found, Mention, SourceDown

NEEDED_SCOPES = ("read_orders", "read_products", "read_customers")
ALL_ORDERS = "read_all_orders"
_SIXTY_DAYS = f"Shopify hides orders older than 60 days from this app. Give it the scope {ALL_ORDERS}."

GIFT_CARD_TAG = "gift-card"
TEST_ORDER = "Shopify marks this as a test order, so no real money was paid for it."
AN_EXCHANGE = "This order was sent in exchange, and nothing was paid for it. Its note at Shopify names the paid order."
TAKEN_ON = "The warehouse or a fulfilment service has taken this on. Have them stop it before you cancel it."
MAY_BE_TAKEN_ON = "Shopify doesn't show this app whether the warehouse has started on this. Check before you cancel it."
MATE_CAME_BACK = "Shopify shows another item of its bundle or offer as returned with no refund, so more may be owed."
# The order's own status sums up all of its lines, so some statuses say nothing of any one.
_DOUBT_OF_STATUS = {
    "IN_PROGRESS": TAKEN_ON,
    "PENDING_FULFILLMENT": TAKEN_ON,
    "PARTIALLY_FULFILLED": MAY_BE_TAKEN_ON,
    "REQUEST_DECLINED": MAY_BE_TAKEN_ON,
}

Parcels = list[tuple[Fulfilment, int]]

# A cancellation's record of its units is written at about the time that the order gives for it.
_CANCELLING_TAKES = timedelta(minutes=1)
_METHOD_OF_DETAILS = {"CardPaymentDetails": "card", "PaypalWalletPaymentDetails": "paypal"}


@dataclass
class Refunds:
    listed: list[dict[str, Any]] = field(default_factory=list)
    transactions: list[Transaction] = field(default_factory=list)
    units_still_owed: Counter[str] = field(default_factory=Counter)
    """By the line's gid: what Shopify has taken off a line, though it should not count as refunded."""
    units_refunded: Counter[str] = field(default_factory=Counter)
    units_for_nothing: Counter[str] = field(default_factory=Counter)
    """Taken off by staff with no money: edited out, or returned and not refunded."""
    shipping: Decimal = ZERO


class ShopifyFetcher:
    def __init__(self, client: Client) -> None:
        self._client = client

    async def fetch(self, order_id: str) -> Order | None:
        return await self.fetch_knowing(order_id, Recorded())

    async def fetch_knowing(self, order_id: str, recorded: Recorded) -> Order | None:
        if not is_searchable(order_id):
            return None
        with _as_source_down():
            gid = await order_gid_as_typed(self._client, order_id)
            if gid := gid or await order_gid_by_confirmation(self._client, order_id):
                return _recognised(recorded, await read(self._client, gid))
            if await self._may_be_hidden(order_id):
                raise SourceDown(f"The order may be too old to be seen. {_SIXTY_DAYS}")
            return None

    async def search(self, email: str) -> Found | None:
        if (search := search_for_address(email)) is None:
            return None
        with _as_source_down():
            page = (await self._client.call(FIND_BY_EMAIL, {"search": search}))["orders"]
            mentions = [
                Mention(
                    each["name"], each["email"], *map(datetime.fromisoformat, (each["processedAt"], each["updatedAt"]))
                )
                for each in page["nodes"]
            ]
            return Found(mentions, not page["pageInfo"]["hasNextPage"] and ALL_ORDERS in await self._client.scopes())

    async def variants(self, order: Order) -> list[Variant]:
        with _as_source_down(), suppress(Denied):
            return await catalogue.variants_for(self._client, order)
        return []

    async def check(self) -> Finding:
        with _as_source_down():
            scopes = await self._client.scopes()
            if missing := [scope for scope in NEEDED_SCOPES if scope not in scopes]:
                raise SourceDown(f"The Shopify app lacks {', '.join(missing)}. Add that to the app's scopes.")
            # No query tells which customer data is approved, so the fields are tried on the newest order.
            await self._client.call(CUSTOMER_DATA)
        if self._client.served_version not in (None, API_VERSION):
            raise SourceDown(f"Shopify no longer serves version {API_VERSION} of its API. Update refundbot.")
        if ALL_ORDERS not in scopes:
            raise SourceDown(f"Only recent orders can be looked up. {_SIXTY_DAYS}")
        try:
            await self._client.call(CUSTOMER_NAME)
        except Denied:
            advice = "Enable the field name under the app's protected customer data."
            return Finding("warning", f"Shopify withholds customers' names, which labels and exchanges need. {advice}")
        return Finding("ok", "Shopify answers, and accepts the credentials.")

    async def close(self) -> None:
        await self._client.close()

    async def _may_be_hidden(self, name: str) -> bool:
        """Shopify numbers orders in sequence, so a hidden one comes before the first that can be seen."""
        if (number := _number_in(name)) is None:
            return False
        if ALL_ORDERS in await self._client.scopes():
            return False
        seen = await self._client.call(FIRST_ORDER)
        first = next((_number_in(order["name"]) for order in seen["orders"]["nodes"]), None)
        return first is None or number < first


def connect(settings: Settings) -> ShopifyFetcher:
    return ShopifyFetcher(Client.of(settings))


def _number_in(name: str) -> int | None:
    digits = re.sub(r"\D", "", name)
    return int(digits) if digits else None


@contextmanager
def _as_source_down() -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise SourceDown(str(fault)) from None
    except ValidationError as error:
        raise SourceDown(f"Shopify's order can't be used: {first_problem(error)}.") from None
    except (LookupError, TypeError, ValueError, ArithmeticError, AttributeError):
        raise SourceDown("Shopify's answer could not be read.") from None


def _recognised(recorded: Recorded, record: Record) -> Order:
    """Keeps what this desk did at Shopify from coming back as someone else's refund, or hiding one."""
    keys = {refund.id: key for refund in record.refunds if (key := key_in(refund.note))}
    # The ledger's units are taken off the order's for just these cases, so the order must include them, even where
    # they went with a refund that failed. Otherwise they would be taken off someone else's.
    succeeded = {prefix_of(keys[each["reference"]]) for each in _refunds_of(record, {}).listed if each["reference"]}
    paid = recorded.refunded_prefixes | succeeded
    units_count = {gid: True for gid, key in keys.items() if prefix_of(key) in paid}
    # The ledger holds these units, and with no payout to match they would be counted again.
    units_count |= {gid: False for gid, key in keys.items() if key.endswith(f"_{UNPAID_GOODS}")}
    unnamed = sum((_unnamed_units(recorded, record, prefix, prefix in succeeded) for prefix in paid), Counter[str]())
    order = _order_of(_without_our_returns(record), units_count)
    lines = [
        line.model_copy(update={"refunded_quantity": min(line.quantity, line.refunded_quantity + more)})
        if (more := unnamed[line_gid(line.id)])
        else line
        for line in order.lines
    ]
    # After a lost reply the ledger knows only the key. Once staff have recorded the refund by hand, only its id counts.
    names: dict[str | None, str] = {gid: key for gid, key in keys.items() if gid not in recorded.references}
    refunds = [
        each.model_copy(update={"reference": names.get(each.reference, each.reference)}) for each in order.refunds
    ]
    return order.model_copy(update={"refunds": refunds, "lines": lines})


def _unnamed_units(recorded: Recorded, record: Record, prefix: str, paid_here: bool) -> Counter[str]:
    """The units of a paid case that no refund with money names: they are on its Return, or were exchanged."""
    returns = [each for each in record.returns if each.key_prefix == prefix]
    tied = {gid for each in returns for gid in each.refund_gids}
    if not paid_here:
        held = sum((each.processed for each in returns), Counter[str]())
    elif prefix in recorded.units:
        held = Counter({line_gid(line): quantity for line, quantity in recorded.units[prefix].items()})
    else:
        # A restored backup has forgotten the case.
        held = sum((each.units for each in returns), Counter[str]())
    for refund in record.refunds:
        if (key_in(refund.note) or "").startswith(prefix) or (refund.id in tied and refund.transaction_gids):
            for units in refund.units:
                held[units.line_gid] -= units.quantity or 0
    return +held


def _without_our_returns(record: Record) -> Record:
    """A Return lowers a line's current quantity, and may leave a refund of no money. Both would read as an edit."""
    tied = {gid for each in record.returns for gid in each.refund_gids}
    refunds = [each for each in record.refunds if each.id not in tied or each.transaction_gids or key_in(each.note)]
    returned = sum((each.units for each in record.returns), Counter[str]())
    taken_off = _units_in(refunds)
    lines = []
    for item in record.line_items:
        unexplained = max(0, item.quantity - item.current_quantity - taken_off[item.id])
        current = item.current_quantity + min(unexplained, returned[item.id])
        lines.append(item.model_copy(update={"current_quantity": current}))
    return record.model_copy(update={"refunds": refunds, "line_items": lines})


def _units_in(refunds: list[Refund]) -> Counter[str]:
    return sum((Counter({each.line_gid: each.quantity or 0}) for refund in refunds for each in refund.units), Counter())


def _order_of(record: Record, units_count: Mapping[str, bool]) -> Order:
    """Its total stays Shopify's own, so parts that miss it get the order flagged."""
    refunds = _refunds_of(record, units_count)
    payments = _payments_of(record, refunds)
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
            "disputed": any(dispute.blocks_a_refund for dispute in record.disputes),
            "tax_included": record.taxes_included,
            "placed_at": record.processed_at,
            "lines": lines,
            "discount_codes": record.discount_codes,
            "shipments": _shipments(record, items),
            "shipping": sum((line.discounted_price_set for line in shipping), ZERO),
            "shipping_tax": sum((line.tax for line in shipping), ZERO),
            "tip": record.total_tip_received_set,
            "duties": _duties(record),
            "total": record.total_price_set,
            "payments": payments,
            "refunded": sum((refund["amount"] for refund in refunds.listed), ZERO),
            "refunds": refunds.listed,
            "doubts": [TEST_ORDER] * record.test + [AN_EXCHANGE] * (EXCHANGE_TAG in record.tags),
        }
    )
    order = _with_refunded_shipping(_without_removed_shipping(order, record), refunds.shipping)
    # Shopify takes edited units off at its own amounts, so lines are tied only afterwards.
    order = _with_ties(_as_edited(order, record, refunds, items, parcels), record)
    return _with_doubts(order, _warehouse_doubts(record, [item for item in items if not parcels[item.id]]))


def _with_ties(order: Order, record: Record) -> Order:
    kept = {line_gid(line.id) for line in order.lines}
    ties = offers.ties_among([i for i in record.line_items if i.id in kept], order.currency, edited=record.edited)
    lines = [line.model_copy(update={"group": ties.groups.get(line_gid(line.id))}) for line in order.lines]
    # Shopify's admin gives nothing for a free item, while here it holds a part of what the others cost.
    short = {line.group for line in lines if line.group and line.doubts}
    mates = {line_gid(line.id): MATE_CAME_BACK for line in lines if line.group in short and not line.doubts}
    return _with_doubts(order.model_copy(update={"lines": lines}), ties.doubts | mates)


def _warehouse_doubts(record: Record, unshipped: list[LineItem]) -> dict[str, str]:
    seen = [(units.line_gid, each) for each in record.fulfillment_orders for units in each.units if units.quantity]
    doubts = {item.id: _DOUBT_OF_STATUS.get(record.display_fulfillment_status) for item in unshipped}
    doubts |= {gid: None for gid, _ in seen} | {gid: TAKEN_ON for gid, each in seen if each.is_taken_on}
    return {item.id: doubt for item in unshipped if item.current_quantity and (doubt := doubts[item.id])}


def _with_doubts(order: Order, by_gid: Mapping[str, str]) -> Order:
    lines = [
        line.model_copy(update={"doubts": [*line.doubts, doubt]}) if (doubt := by_gid.get(line_gid(line.id))) else line
        for line in order.lines
    ]
    return order.model_copy(update={"lines": lines})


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
    edited_off, came_back, taken_off = {}, {}, _units_in(record.refunds)
    for item in items:
        with_no_money = item.quantity - item.current_quantity - refunds.units_refunded[item.id]
        with_no_money = max(0, with_no_money - refunds.units_still_owed[item.id])
        # Units that have shipped can't be edited off.
        unshipped = item.quantity - sum(units for _, units in parcels[item.id])
        on_a_return = max(0, item.quantity - item.current_quantity - taken_off[item.id])
        back = min(refunds.units_for_nothing[item.id] + on_a_return, max(0, with_no_money - unshipped))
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
    to = record.shipping_address
    return {
        "address": to and {"name": to.name, "line1": to.address1, "line2": to.address2, "city": to.city},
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
    prices = {item.id: item.price for item in bare}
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
        "image_url": item.image_url,
        "category": item.product and _category(item.product),
        "tags": list(dict.fromkeys([*tags, GIFT_CARD_TAG])) if item.is_gift_card else tags,
        "quantity": item.quantity,
        "unit_price": item.original_unit_price_set,
        "discount": item.discount,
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


def _arrival(parcel: Fulfilment, *items: LineItem) -> datetime | None:
    handed_over = parcel.display_status == "PICKED_UP" or not any(item.requires_shipping for item in items)
    return parcel.delivered_at or (parcel.created_at if handed_over else None)


def _shipments(record: Record, items: list[LineItem]) -> list[Shipment]:
    """One for each tracking number. The lines have their own dates, so one that can't be read refuses no order."""
    by_gid, found = {item.id: item for item in items}, []
    for parcel in record.fulfillments:
        inside = [by_gid[units.line_gid] for units in parcel.units if units.line_gid in by_gid]
        for tracking in (parcel.tracking_info or [Tracking()]) if inside else ():
            with suppress(ValidationError):
                shipment = Shipment(
                    carrier=tracking.company,
                    tracking_number=tracking.number,
                    tracking_url=tracking.url,
                    shipped_at=parcel.created_at,
                    expected_at=parcel.estimated_delivery_at,
                    delivered_at=_arrival(parcel, *inside),
                    line_ids=[line_id(item.id) for item in inside],
                )
                found.append(shipment)
    return found if are_within_bounds(found) else []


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


def _refunds_of(record: Record, units_count: Mapping[str, bool]) -> Refunds:
    """`units_count` says, by a refund's gid, whether its units are refunded, where the caller knows better."""
    unclaimed = {each.id: each for each in record.transactions if each.kind == "REFUND"}
    found = Refunds()
    for refund in record.refunds:
        tried = [unclaimed.pop(gid) for gid in refund.transaction_gids if gid in unclaimed]
        moving = [_apart_if_new_credit(each, record) for each in _counted(refund, tried)]
        _list(found, moving, _reference(refund))
        # Cancelling takes every unit off, even where staff chose to refund later.
        cancelled = record.cancelled_at is not None and (
            not record.edited or refund.created_at >= record.cancelled_at - _CANCELLING_TAKES
        )
        is_ours = key_in(refund.note) is not None
        if units_count.get(refund.id, bool(moving) or (is_ours and not tried and not cancelled)):
            counter = found.units_refunded
            found.shipping += sum(refund.shipping, ZERO)
        else:
            counter = found.units_still_owed if tried or cancelled or is_ours else found.units_for_nothing
        for units in refund.units:
            counter[units.line_gid] += units.quantity or 0
    _list(found, [each for each in unclaimed.values() if each.status not in FAILED], None)
    return found


def _counted(refund: Refund, tried: list[Transaction]) -> list[Transaction]:
    # The ledger holds our own pending refund. A stored order never goes back, so it could not follow one that fails.
    if key_in(refund.note):
        return [each for each in tried if each.status == "SUCCESS"]
    return [each for each in tried if each.status not in FAILED]


def _apart_if_new_credit(refunded: Transaction, record: Record) -> Transaction:
    """New store credit goes back to no payment, whichever one Shopify files it under."""
    parent = next((each for each in record.transactions if each.id == refunded.parent_gid), refunded)
    is_new = _method(refunded) == "store_credit" != _method(parent)
    return refunded.model_copy(update={"parent_gid": None}) if is_new else refunded


def _reference(refund: Refund) -> str | None:
    """A refund made in Shopify's admin may be a payout that staff paid by hand. Named, it would count twice."""
    return refund.id if key_in(refund.note) else None


def _list(found: Refunds, transactions: list[Transaction], reference: str | None) -> None:
    if amount := _total(transactions):
        found.listed.append({"reference": reference, "amount": amount})
        found.transactions += transactions


def _payments_of(record: Record, refunds: Refunds) -> list[dict[str, Any]]:
    """An authorisation is no payment: nothing has been taken until it is captured."""
    done = [each for each in record.transactions if each.status == "SUCCESS"]
    voided = {each.parent_gid for each in done if each.kind == "VOID"}
    taken = [each for each in done if each.kind in ("SALE", "CAPTURE") and each.id not in voided]
    by_gid = {each.id: each for each in record.transactions}
    change = _total(each for each in done if each.kind == "CHANGE")
    payments = []
    for payment in taken:
        # A capture may leave the card's details to its authorisation.
        detailed = payment if payment.details_kind else by_gid.get(payment.parent_gid or "", payment)
        method = _method(detailed)
        given_back = min(change, payment.amount_set) if method == "cash" else ZERO
        change -= given_back
        payments.append(
            {
                "method": method,
                "amount": payment.amount_set - given_back,
                "reference": payment.id,
                "brand": detailed.brand,
                "refunded": _total(each for each in refunds.transactions if each.parent_gid == payment.id),
            }
        )
    return payments


def _method(transaction: Transaction) -> str:
    by_gateway = words.payment_method(transaction.gateway or "", registry.card_gateways())
    if by_gateway in ("gift_card", "store_credit") or transaction.details_kind is None:
        return by_gateway
    return _METHOD_OF_DETAILS.get(transaction.details_kind, "other")


def _total(transactions: Iterable[Transaction]) -> Decimal:
    return sum((each.amount_set for each in transactions), ZERO)
