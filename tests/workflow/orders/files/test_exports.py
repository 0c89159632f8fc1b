"""The sample exports, from the file to the quote."""

from datetime import UTC, date, datetime

import pytest

from policies.balance import Balance, Elsewhere, what_was_paid
from policies.ownership import owns
from tests.policies.quoting import quote_for
from tests.support.shop import units
from tests.workflow.orders.files.samples import EXPORTS, values

ASKED = datetime(2026, 11, 22, 15, tzinfo=UTC)


@pytest.fixture(scope="module")
def shopify():
    return {order.id: order for order in values(EXPORTS / "shopify.csv")}


def quoted(order, line_id=None, **fields):
    return quote_for(order, asked_at=ASKED, **fields, **({"items": units(1, line_id)} if line_id else {}))


def test_every_order_adds_up(shopify):
    assert [what_was_paid(order).problem for order in shopify.values()] == [None] * 10


@pytest.mark.parametrize(
    ("order_id", "line_id", "amount_minor"),
    [
        ("#1010", "1", 7776),
        ("#1010", "2", 972),
        ("#1009", "1", 3200),
        ("#1009", "2", 1600),
        ("#1008", "1", 2700),
        ("#1008", "2", 1800),
        ("#1007", "1", 1210),
    ],
)
def test_one_unit_gives_back_what_was_paid_for_it(shopify, order_id, line_id, amount_minor):
    refund = quoted(shopify[order_id], line_id)
    assert (refund.verdict, refund.amount_minor) == ("eligible", amount_minor)


def test_a_tip_is_not_an_item(shopify):
    assert [line.name for line in shopify["#1010"].lines] == ["Trail jacket - Blue / M", "Wool socks"]
    assert shopify["#1010"].tip == 3


def test_the_delivery_date_is_shown_as_an_estimate(shopify):
    refund = quoted(shopify["#1009"])
    assert refund.deadline == date(2026, 12, 9)
    assert any("2026-11-09" in note and "estimate" in note for note in refund.notes)


def test_an_earlier_refund_caps_the_next_and_staff_see_why(shopify):
    order = shopify["#1006"]
    refund = quoted(order, balance=Balance(Elsewhere(amount_minor=order.minor(order.refunded))))
    assert refund.amount_minor == 3000
    assert any("$30.00" in note and "unknown items" in note for note in refund.notes)


def test_an_order_with_no_email_is_known_by_postcode_or_phone_and_can_be_cancelled(shopify):
    order = shopify["#1005"]
    assert (owns(order, "02134"), owns(order, "202 555 0143"), owns(order, "2134")) == (True, True, False)
    assert quoted(order).amount_minor == 2200


def test_an_unpaid_order_has_nothing_to_refund_but_can_be_cancelled(shopify):
    refund = quoted(shopify["#1004"])
    assert (refund.verdict, refund.amount_minor, refund.items[0].cancellation) == ("ineligible", 0, True)
    assert refund.why.endswith("it can still be cancelled.")


def test_a_part_shipment_is_a_return_and_a_cancellation(shopify):
    items = quoted(shopify["#1003"]).items
    assert {item.title: item.cancellation for item in items} == {"Chair": False, "Cushion": True}
    assert quoted(shopify["#1003"], "2").amount_minor == 2000


def test_a_delivery_date_from_staff_leaves_what_has_not_shipped_a_cancellation(shopify):
    long_ago = {"delivered_at": "2026-11-04"}
    refund = quote_for(shopify["#1003"], asked_at="2026-12-20", facts=long_ago)
    assert [(item.verdict, item.cancellation) for item in refund.items] == [("ineligible", False), ("eligible", True)]
    assert (refund.amount_minor, refund.return_required) == (2000, False)
    assert quoted(shopify["#1003"], "2", facts=long_ago).return_required


def test_an_unknown_line_is_answered_with_the_orders_own(shopify):
    assert quoted(shopify["#1003"], "Chair").why == "Order #1003 has no line Chair. It has 1 (Chair), 2 (Cushion)."


def test_a_free_order_has_nothing_to_pay_out(shopify):
    refund = quoted(shopify["#1002"])
    assert (refund.verdict, refund.amount_minor, refund.shares) == ("ineligible", 0, [])


def test_two_payment_methods_leave_nothing_for_a_provider_to_refund(shopify):
    shares = quoted(shopify["#1001"]).shares
    assert [(share.method, share.reference, share.amount_minor) for share in shares] == [("other", None, 7000)]


def test_a_clean_sheet_and_excels_german_one_are_the_same_orders():
    orders = values(EXPORTS / "sheet.csv")
    assert values(EXPORTS / "sheet-excel-de.csv") == orders
    paid = {order.id: (sum(item.value_minor for item in quoted(order).items), order.currency) for order in orders}
    assert paid == {"00731": (5290, "EUR"), "00732": (124900, "EUR"), "00733": (8550, "EUR")}


def test_a_chinese_sheet_keeps_its_long_ids():
    orders = values(EXPORTS / "sheet-zh-gbk.csv")
    assert [(order.id, quoted(order).amount_minor, order.currency, order.status) for order in orders] == [
        ("2026110200000000731", 16860, "CNY", "delivered"),
        ("2026112100000000733", 5900, "CNY", "paid"),
    ]
    assert (orders[0].phone, orders[0].lines[0].name) == ("13800000001", "电热水壶")
