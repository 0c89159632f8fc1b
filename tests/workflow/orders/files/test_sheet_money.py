"""Sheets whose rows are more than a count of items at a price."""

from datetime import date

import pytest

from policies.balance import what_was_paid
from policies.fields import local_day
from tests.support.shop import units
from tests.workflow.orders.files.samples import item, remarks, values
from workflow.integrations.registry import card_gateways
from workflow.orders.files import words
from workflow.orders.files.contract import BadFile
from workflow.orders.merging import combined
from workflow.refusal import Refusal

WOOCOMMERCE = (
    "Order Number,Order Status,Order Date,Email (Billing),Order Refund Amount,Order Total Amount,Item Name,"
    "Quantity (- Refund),Item Cost\n"
)


def woocommerce(save, status, refund, total, *lines):
    rows = (f"A123,{status},2026-03-01 10:00,a@example.com,{refund},{total},{line}\n" for line in lines)
    return values(save(WOOCOMMERCE + "".join(rows)), currency="USD")[0]


def paid_for(order):
    paid = what_was_paid(order)
    assert paid.problem is None
    return [line.total_minor for line in paid.lines.values()]


async def test_an_order_that_woocommerce_has_refunded_is_not_paid_again(shop, save):
    await shop.imports(woocommerce(save, "Completed", 0, 20, "Mug,1,20"))
    tally = await shop.imports(woocommerce(save, "Refunded", 20, 20, "Mug,0,20"))
    assert (tally.updated, tally.flagged) == (1, 0)
    with pytest.raises(Refusal, match="has been refunded"):
        await shop.open()


async def test_our_own_refund_in_woocommerces_next_export_changes_no_line(shop, save):
    case = await shop.case_for(woocommerce(save, "Completed", 0, 60, "Mug,3,20"), items=units())
    await shop.act(await shop.act(case, "edit", amount="20.00", note="No date."), "approve")
    assert not (await shop.imports(woocommerce(save, "Completed", 20, 60, "Mug,2,20"))).flagged
    rest = (await shop.open()).quote
    assert (rest.items[0].quantity, rest.available_minor) == (2, 4000)


@pytest.mark.parametrize(
    ("refund", "total", "lines", "bought", "doubts"),
    [
        (20, 60, ["Mug,2,20"], [(3, 1)], 0),
        (5, 60, ["Mug,3,20"], [(3, 0)], 0),
        (60, 60, ["Mug,0,20"], [(3, 3)], 0),
        (50, 105, ["Mug,1,20", "Pot,0,35", "Lid,2,15"], [(2, 1), (1, 1), (2, 0)], 0),
        (0, 55, ["Mug,1,20", "Pot,0,35"], [(1, 0), (1, 0)], 0),
        (20, 60, ["Mug,1,20", "Cup,1,20"], [(2, 1), (1, 0)], 1),
        (20, "", ["Mug,2,20"], [(3, 1)], 0),
    ],
)
def test_the_units_that_were_bought_are_worked_out_from_those_that_are_left(save, refund, total, lines, bought, doubts):
    order = woocommerce(save, "Completed", refund, total, *lines)
    assert [(line.quantity, line.refunded_quantity) for line in order.lines] == bought
    assert (what_was_paid(order).problem, order.refunded, len(order.doubts)) == (None, refund, doubts)


def test_a_refunded_order_with_no_units_is_not_passed_over(save):
    [order] = values(save([item(Status="refunded", Qty="0")]))
    assert (order.refunded, order.lines[0].refunded_quantity) == (10, 1)


@pytest.mark.parametrize(
    ("cells", "title", "paid"),
    [
        ({"Qty": "1.5", "Price": "20.00"}, "Mug (× 1.5)", 3000),
        ({"Qty": "0,75 kg", "Price": "12,99"}, "Mug (0.75 kg)", 974),
        ({"Qty": "0.335", "Price": "9.90", "Line_total": "3.31"}, "Mug (× 0.335)", 331),
        ({"Qty": "250 g", "Price": "4.00", "Line_total": "10.00"}, "Mug (250 g)", 1000),
        ({"Qty": "2.5m", "Price": "8.00", "Variant": "Red", "Total": "20.00"}, "Mug (Red, 2.5 m)", 2000),
        ({"Qty": "2.0"}, "Mug", 2000),
    ],
)
def test_goods_by_weight_are_one_item(save, cells, title, paid):
    [order] = values(save([item(**cells)]))
    assert (order.lines[0].title, paid_for(order)) == (title, [paid])


LAMP = {"Item": "Lamp", "Price": "120.00"}


@pytest.mark.parametrize(
    "rows",
    [
        [item(**LAMP), item(Item="Credit", Price="-15.00")],
        [item(Item="Coupon", Price="(15.00)", Qty="", Order_total="105.00"), item(**LAMP)],
        [item(**LAMP, Total="120.00"), item(Item="Goodwill", Price="", Total="-15.00")],
        [item(**LAMP, Total="105.00"), item(Item="Discount", Price="15.00", Qty="-1", Total="105.00")],
    ],
)
def test_a_credit_line_lowers_what_was_paid(save, rows):
    [order] = values(save(rows))
    assert (paid_for(order), order.refunded, order.doubts, order.discount_is_guessed) == ([10500], 0, [], False)


@pytest.mark.parametrize("total", ["", "30.00", "20.00"])
def test_a_row_of_minus_one_is_a_refund_of_that_item(save, total):
    [order] = values(save([item(Qty="3", Order_total=total), item(Qty="-1", Status="refunded", Date="2026-03-09")]))
    assert (paid_for(order), order.lines[0].refunded_quantity, order.refunded) == ([3000], 1, 10)


def test_a_credit_note_does_not_stop_the_other_orders(save):
    path = save([item(), item(Order="CN-1", Price="-10.00")])
    assert [order.id for order in values(path)] == ["1"]
    assert "row 3: passed over" in remarks(path)


HATS = {"Item": "Hat", "Qty": "2", "Price": "20.00", "Shipping": "5.00"}


@pytest.mark.parametrize(
    ("rows", "fees"),
    [
        ([item(**HATS, COD_fee="3.00", Total="48.00")], 3),
        ([item(**HATS, COD_fee="3.00")], 3),
        ([item(**HATS, Payment_fee="3.00", Listing_fee="0.20", Total="48.00")], 3),
        ([item(**HATS, PayPal_fee="1.61", Total="45.00")], 0),
        ([item(**HATS, Order_total="48.00"), item(Item="Cash on delivery fee", Price="3.00")], 3),
        ([item(**HATS | {"Shipping": ""}), item(Item="Shipping (DHL)", Price="5.00")], 0),
    ],
)
def test_a_fee_that_the_customer_paid_is_part_of_the_order(save, rows, fees):
    [order] = values(save(rows))
    assert (paid_for(order), order.shipping, order.fees) == ([4000], 5, fees)


@pytest.mark.parametrize(
    ("cells", "outstanding"),
    [
        ({"Total": "70.00", "Amount_paid": "40.00"}, 3000),
        ({"Order_total": "70.00", "Balance_due": "30.00"}, 3000),
        ({"Payment_status": "partially paid", "Amount_paid": "40.00"}, 3000),
        ({"Payment_status": "partially paid"}, 7000),
        ({"Paid": "no"}, 7000),
        ({"Paid": "40.00"}, 3000),
        ({"Paid": "yes"}, 0),
        ({"Total": "70.00", "Deposit_paid": "10.00"}, 6000),
        ({"Total": "70.00", "Deposit_paid": "10.00", "Balance_due": "0.00"}, 0),
        ({"Total": "70.00", "Deposit_paid": "10.00", "Payment_status": "paid"}, 0),
        ({"Amount_due": "70.00"}, 7000),
        ({"Amount_due": "70.00", "Payment_status": "paid"}, 0),
        ({"Balance_due": "30.00", "Payment_status": "paid"}, 3000),
        ({"Total": "70.00", "PayPal_fee": "2.10", "Amount_received": "67.90"}, 0),
        ({"Paid": "2026-03-01"}, 0),
        ({"Total": "70.00", "Shipping": "5.00", "Amount_paid": "75.00"}, 0),
    ],
)
def test_payments_are_compared_with_the_total(save, cells, outstanding):
    paid = what_was_paid(*values(save([item(Price="70.00", **cells)])))
    assert (paid.problem, paid.outstanding_minor) == (None, outstanding)


@pytest.mark.parametrize("title", ["Paid", "Amount paid"])
def test_what_was_paid_may_be_given_for_each_row(save, title):
    amounts = [("1", "30.00"), ("1", "10.00"), ("2", "20.00"), ("2", "20.00"), ("3", "40.00"), ("3", "40.00")]
    found = values(save([item(Order=number, Price="20.00") | {title: paid} for number, paid in amounts]))
    assert [what_was_paid(order).payments[0].amount for order in found] == [40, 40, 40]


@pytest.mark.parametrize(
    "cells",
    [
        {"Surcharge": "0%"},
        {"Handling_fee": "-2.00"},
        {"Outstanding": "no"},
        {"Deposit_paid": "yes"},
        {"Shipping_refunded": "no"},
        {"Net_quantity": "500 g"},
    ],
)
def test_a_column_that_only_sounds_like_an_amount_does_not_stop_the_file(save, cells):
    [order] = values(save([item(**cells)]))
    assert (paid_for(order), what_was_paid(order).payments[0].amount, order.refunded_shipping) == ([1000], 10, 0)


def test_a_yes_that_means_less_money_is_not_passed_over(save):
    assert values(save([item(Shipping="5.00", Shipping_refunded="yes")]))[0].refunded_shipping == 5
    with pytest.raises(BadFile, match="row 2: Outstanding"):
        values(save([item(Outstanding="yes")]))


@pytest.mark.parametrize(
    "row", [item(Item="Tips (pack of 100)"), item(Item="Tip", Qty="2"), item(Order="", Date="", Item="Transfer - owl")]
)
def test_goods_that_are_named_like_a_charge_or_a_payout_stay_goods(save, row):
    [order] = values(save([item(), row]))
    assert [line.name for line in order.lines] == ["Mug", row["Item"]]


@pytest.mark.parametrize("status", ["Back-ordered", "on backorder", "Pre-order"])
def test_a_back_ordered_line_has_not_shipped(save, status):
    [order] = values(save([item(), item(Item="Lid", Status=status)]))
    assert [order.has_shipped(line) for line in order.lines] == [True, False]


def test_whoever_approves_is_told_of_a_guess(save):
    assert "tax was added" in values(save([item(Tax="2.00")]))[0].doubts[0]
    assert values(save([item(Tax="2.00", Total="12.00")]))[0].doubts == []


@pytest.mark.parametrize(
    ("header", "cell", "day"),
    [
        ("Delivered (UTC)", "2026-03-05 02:00", 4),
        ("delivered_at_gmt", "2026-03-05 02:00", 4),
        ("Delivery date [GMT+8]", "2026-03-05 11:00", 4),
        ("Delivered (America/Los_Angeles)", "2026-03-05 22:00", 6),
        ("Delivered (UTC)", "2026-03-05", 5),
        ("Delivered (UTC)", "2026-03-05 02:00 -0500", 5),
    ],
)
def test_a_time_is_in_the_zone_that_its_header_names(save, header, cell, day):
    [order] = values(save([item() | {header: cell}]))
    assert local_day(order.delivered_at, "America/New_York") == date(2026, 3, day)


@pytest.mark.parametrize(
    ("method", "names"),
    [
        ("card", "Kredi ve Banka Kartları|Bankkarte|Carte bancaire|Tarjeta bancaria|Cartão|Bankkort|shopify_payments"),
        ("gift_card", "Geschenkkarte|Carte cadeau|Tarjeta regalo|gift_card"),
        ("bank", "Direct bank transfer|Banküberweisung|bacs|SEPA|bank_deposit|Online banking"),
        ("cash", "COD|Cash on Delivery (COD)|cash"),
        ("other", "GCash|Cash App Pay|Multibanco|Swedbank Pay|Discount code"),
    ],
)
def test_a_payment_method_is_known_by_its_words(method, names):
    assert {name: words.payment_method(name, card_gateways()) for name in names.split("|")} == dict.fromkeys(
        names.split("|"), method
    )


@pytest.mark.parametrize(
    ("cell", "status"),
    [("Delivered to buyer", "delivered"), ("Order shipped (DHL)", "shipped"), ("Cancelled by buyer", "cancelled")],
)
def test_a_status_with_a_detail_is_read_with_a_remark(save, cell, status):
    path = save([item(Status=cell)])
    assert values(path)[0].status == status
    assert f"was read as {status}" in remarks(path)


@pytest.mark.parametrize("cell", ["Delivered to sender", "Not delivered", "Shipped back", "Delivered - returned"])
def test_a_detail_that_changes_a_status_is_not_passed_over(save, cell):
    with pytest.raises(BadFile, match="not a known status"):
        values(save([item(Status=cell)]))


@pytest.mark.parametrize(
    "payout",
    [
        item(Order="", Item="Payout", Qty="", Price="-250.00", Status="Funds sent"),
        item(Order="--", Item="", Qty="", Price="", Status="", Total="-250.00"),
        item(Order="", Item="Transfer to bank", Price="250.00"),
        item(Order="", Item="Subscription", Price="-9.00"),
        item(Order="", Item="Payout", Qty="", Price="-250.00", Email="shop@example.com"),
    ],
)
def test_the_shops_own_transactions_are_passed_over(save, payout):
    path = save([item(), payout, item(Order="2")])
    assert [paid_for(order) for order in values(path)] == [[1000], [1000]]
    assert "row 3: passed over" in remarks(path)


@pytest.mark.parametrize("closing", [1, 3])
@pytest.mark.parametrize("delimiter", [",", ";", ", "])
def test_two_stray_quotes_swallow_no_rows(save, closing, delimiter):
    rows = [["Order", "Date", "Item", "Qty", "Price"], *([str(n), "2026-03-01", "Pan", "1", "€9"] for n in range(5))]
    rows[1][2], rows[1 + closing][2] = '"Big pan', 'Pan 12"'
    with pytest.raises(BadFile, match=f"row 2: a quotation mark .* line {2 + closing}"):
        values(save("\n".join(map(delimiter.join, rows))))


def test_a_note_of_several_lines_is_one_cell(save):
    note = "Ring twice, wait, knock, wait, then call, and if not, leave it, dry, behind the bin,\nplease, and thanks"
    assert len(values(save([item(Note=note), item(Order="2", Note="1 High St,Leeds\nLS1,UK")]))) == 2
    address = "Jo Smith,Flat 1,Rose House,High St\nLeeds,West Yorkshire,England,UK,LS1 4AB,side door"
    assert len(values(save([item(Note=address)]))) == 1


@pytest.mark.parametrize(
    ("later", "paid"), [({}, "4.00"), ({"Payment_status": "paid"}, "10.00"), ({"Amount_paid": "10.00"}, "10.00")]
)
def test_only_a_sheet_that_says_so_settles_a_part_payment(save, later, paid):
    (known,) = values(save([item(Total="10.00", Payment_method="card", Amount_paid="4.00")]))
    (reported,) = values(save([item(Total="10.00", Payment_method="card", **later)]))
    assert [str(payment.amount) for payment in combined(known, reported).payments] == [paid]
