"""Which order a number means, and what it becomes in our format."""

from datetime import UTC, datetime

import pytest

from policies.balance import what_was_paid
from policies.matching import product_fits
from policies.rules import When
from tests.workflow.integrations.woocommerce.store import charge, days_ago, item
from workflow.orders.source import SourceDown


@pytest.fixture
def read(store, fetcher):
    return lambda *items, **fields: fetcher.fetch(store.add_order(*items, **fields)["number"])


def paid_for(order):
    paid = what_was_paid(order)
    assert (paid.problem, paid.outstanding_minor) == (None, 0)
    return [line.total_minor for line in paid.lines.values()], paid.shipping_minor, paid.extras_minor


async def test_an_order_is_found_by_its_number_and_never_by_an_id_that_is_not_that(store, fetcher):
    store.searches_numbers = True
    store.add_order(id=7, number="#WC-8")
    store.add_order(id=8, number="7", email="bo@example.com")
    store.add_order(id=9)
    found = [await fetcher.fetch(typed) for typed in ("7", "wc-8", " #９ ", "8", "WC", "../9", "9" * 30)]
    assert [order and order.id for order in found] == ["7", "#WC-8", "9", None, None, None, None]


async def test_a_plugins_number_that_cannot_be_searched_for_is_found_in_the_list(woo, store, fetcher):
    for number in (n for n in range(1000, 1500) if n % 3):
        store.add_order(number=f"S-{number}", date_created_gmt=days_ago(2000 - number))
    assert [(await fetcher.fetch(number)).id for number in ("S-1001", "s-1250")] == ["S-1001", "S-1250"]
    woo.requests.clear()
    assert (await fetcher.fetch("S-1251"), await fetcher.fetch("S-2")) == (None, None)
    assert len(woo.requests) <= 14


@pytest.mark.parametrize(
    "fields", [{"status": "trash"}, {"status": "checkout-draft"}, {"status": "cancelled", "type": "shop_subscription"}]
)
async def test_what_is_served_as_an_order_and_is_none_is_not_found(read, fields):
    assert await read(**fields) is None


async def test_a_search_leaves_out_checkouts_that_were_given_up(store, fetcher):
    kept = [store.add_order(), store.add_order(status="cancelled", date_paid_gmt=days_ago(3))]
    for status in ("failed", "cancelled", "checkout-draft"):
        store.add_order(status=status)
    assert {each.id for each in (await fetcher.search("AVA@example.com")).orders} == {each["number"] for each in kept}


HELD = {"status": "on-hold", "date_paid_gmt": days_ago(5)}
COD = {"payment_method": "cod", "transaction_id": ""}


@pytest.mark.parametrize(
    ("fields", "status", "is_paid", "is_doubted"),
    [
        ({"status": "pending"}, "unpaid", False, False),
        ({"status": "on-hold"}, "unpaid", False, False),
        ({"status": "failed"}, "unpaid", False, False),
        ({"status": "cancelled"}, "cancelled", False, False),
        ({"status": "cancelled", "date_paid_gmt": days_ago(5)}, "cancelled", True, False),
        ({"status": "processing"}, "paid", True, False),
        ({"status": "processing", "meta_data": [{"key": "_stripe_charge_captured", "value": "no"}]}, "unpaid", 0, 1),
        ({"status": "processing", **COD}, "unpaid", False, False),
        ({"status": "completed", **COD}, "shipped", True, False),
        ({"status": "packing", "date_paid_gmt": days_ago(5)}, "paid", True, True),
        (HELD, "paid", True, True),
        (HELD | {"payment_method": "bacs", "transaction_id": ""}, "unpaid", False, True),
    ],
)
async def test_statuses(read, fields, status, is_paid, is_doubted):
    order = await read(**fields)
    assert (order.status, any(payment.amount for payment in what_was_paid(order).payments)) == (status, is_paid)
    assert (bool(order.doubts or order.lines[0].doubts), order.disputed) == (is_doubted, False)


async def test_a_gateways_marks_of_a_dispute(read):
    opened = await read(**HELD, meta_data=[{"key": "_stripe_status_before_hold", "value": "completed"}])
    assert (opened.disputed, (await read(**HELD | {"status": "failed"})).disputed) == (True, True)


async def test_completed_means_shipped_and_dates_are_in_gmt(read):
    parcel = {"tracking_provider": "ups", "tracking_number": "1Z99", "date_shipped": "1772582400"}
    dates = {"date_created_gmt": "2026-03-01T23:30:00", "date_completed_gmt": "2026-03-03T08:00:00"}
    plain = await read(**dates)
    assert (plain.placed_at, plain.delivered_at) == (datetime(2026, 3, 1, 23, 30, tzinfo=UTC), None)
    assert plain.left_at(plain.lines[0]) == datetime(2026, 3, 3, 8, tzinfo=UTC)

    tracking = [{"key": "_wc_shipment_tracking_items", "value": {"1": parcel, "2": "junk"}}]
    tracked = await read(status="processing", meta_data=tracking, **dates | {"date_completed_gmt": None})
    assert [(each.carrier, each.tracking_number) for each in tracked.shipments] == [("ups", "1Z99")]
    assert (tracked.status, tracked.shipped_at) == ("shipped", datetime(2026, 3, 4, 12, tzinfo=UTC))


async def test_tax_coupons_shipping_and_fees(read):
    mugs = item("Mug", "27.00", 3, "2.16", subtotal="30.00", subtotal_tax="2.40")
    parts = {"shipping": [charge("5.00", "0.40")], "fees": [charge("2.00", "0.16")]}
    order = await read(mugs, item(tax="3.20"), **parts, coupon_lines=[{"code": "ten"}])
    assert paid_for(order) == ([2916, 4320], 540, 216)
    assert (str(order.lines[0].unit_price), str(order.lines[0].discount), order.discount_codes) == (
        "10.00",
        "3.00",
        ["ten"],
    )
    assert [(each.method, each.reference) for each in order.payments] == [("card", f"ch_{order.id}")]


async def test_prices_that_include_tax_are_those_that_the_customer_saw(read):
    tees = [item("Tee", "50.394958", 3, "9.575042"), *[item("Cap", "8.394958", 1, "1.595042")] * 2]
    order = await read(*tees, shipping=[charge("4.117647", "0.782353")], prices_include_tax=True)
    assert [(str(line.unit_price), line.discount) for line in order.lines] == [("19.99", 0), ("9.99", 0), ("9.99", 0)]
    assert paid_for(order) == ([5997, 999, 999], 490, 0)


@pytest.mark.parametrize("with_tax", [False, True])
async def test_a_fee_below_zero_comes_off_the_goods_with_its_tax(read, with_tax):
    goods = item("Mug", "10.00", tax="1.00"), item(tax="4.00")
    order = await read(*goods, fees=[charge("-5.00", "-0.50")], prices_include_tax=with_tax)
    assert (paid_for(order), order.discount_is_guessed) == (([990, 3960], 0, 0), True)


@pytest.mark.parametrize(
    ("currency", "decimals", "total", "expected"),
    [("USD", 2, "3.335", 1001), ("JPY", 0, "333.4", 1000), ("KWD", 3, "1.2345", 3704), ("HUF", 0, "333.4", 100000)],
)
async def test_parts_with_fractions_come_to_the_total_that_was_charged(
    store, read, currency, decimals, total, expected
):
    store.currency, store.decimals = currency, decimals
    lines, _, _ = paid_for(await read(*(item(name, total) for name in "ABC")))
    assert (sum(lines), max(lines) - min(lines) <= 1) == (expected, True)


async def test_a_total_that_a_plugin_has_lowered_is_flagged_unless_gift_cards_explain_it(read):
    assert "its total is $30.00" in what_was_paid(await read(total="30.00")).problem
    order = await read(total="30.00", gift_cards=[{"amount": 10}])
    assert [(each.method, str(each.amount)) for each in order.payments] == [("card", "30.00"), ("gift_card", "10.00")]
    assert paid_for(order) == ([4000], 0, 0)


async def test_earlier_refunds_by_line_and_by_amount_over_several_pages(store, fetcher):
    order = store.add_order(item("Mug", "30.00", 3), item())
    store.refund_in_admin(order, "10.00", 0)
    for _ in range(100):
        store.refund_in_admin(order, "0.01", through_the_gateway=False)
    found = await fetcher.fetch(order["number"])
    assert (str(found.refunded), [line.refunded_quantity for line in found.lines]) == ("11.00", [1, 0])

    answers = [store.refunds_of(order), []]
    store.refunds_of = lambda order: answers.pop(0)
    with pytest.raises(SourceDown, match="all of the order's refunds"):
        await fetcher.fetch(order["number"])


async def test_a_line_has_its_products_categories_tags_and_picture(store, read):
    shirts = store.add_category("Shirts &amp; Tops", store.add_category("Clothing"))
    tee = store.add_product("Tee", categories=[store.add_category("Sale"), shirts], tags=[{"name": "final-sale"}])
    tee["images"] = [{"src": "https://shop.example/tee.jpg"}]
    size = [{"key": "pa_size", "value": "l", "display_value": "L"}, {"key": "Engraving", "value": "For Ava"}]
    order = await read(item("Ben &amp; Jo&#8217;s <b>Tee</b>", product_id=tee["id"], meta_data=size), item(sku=None))

    line, deleted = order.lines
    assert (line.title, line.category) == ("Ben & Jo\u2019s Tee (L)", "Clothing/Shirts & Tops")
    assert (line.tags, line.image_url, line.sku) == (["final-sale"], "https://shop.example/tee.jpg", f"#{tee['id']}")
    rules = [When(category=[name]) for name in ("clothing", "shirts & tops", "sale", "shoes")]
    assert [product_fits(when, line, line.category) for when in rules] == [True, True, True, False]
    assert not product_fits(rules[2], line, "a category that staff chose")
    assert (deleted.category, deleted.sku) == (None, None)


async def test_a_download_has_arrived_though_the_rest_of_its_order_has_not_shipped(store, read):
    book = store.add_product("E-book", virtual=True, downloadable=True)
    order = await read(item("E-book", product_id=book["id"]), item("Cloth", quantity=2.5), status="processing")
    assert [(order.has_shipped(line), line.quantity) for line in order.lines] == [(True, 1), (False, 1)]


async def test_variations_and_their_stock(store, read, fetcher):
    def size(name, **fields):
        return {"attributes": [{"name": "Size", "option": name}], **fields}

    tee = store.add_product(
        "Tee",
        size("S", sku="TEE-S", manage_stock=True, stock_quantity=-2),
        size("M", manage_stock="parent", stock_quantity=7),
        size("L", manage_stock=True, stock_quantity=0, backorders_allowed=True, price="22.5"),
        size("XL", stock_status="outofstock"),
        size("XXL", status="private", price="12,50"),
        *(size(f"Other {n}") for n in range(100)),
        sku="TEE",
        manage_stock=True,
        stock_quantity=7,
    )
    found = await fetcher.variants(await read(item("Tee - M", product_id=tee["id"], sku="TEE")))

    assert [(each.variant, each.stock, each.price) for each in found[:6]] == [
        *[("S", 0, "20"), ("M", 7, "20"), ("L", None, "22.5"), ("XL", 0, "20"), ("XXL", 0, None)],
        ("Other 0", None, "20"),
    ]
    assert (len({each.sku for each in found}), len({each.family for each in found})) == (106, 1)
    assert (found[0].sku, found[0].currency, found[-1].sku, found[-1].price) == ("TEE-S", "USD", "TEE", None)
