import pytest

from policies.balance import what_was_paid
from tests.policies.quoting import quote_for
from tests.support.shop import units
from tests.workflow.orders.files.samples import remarks, values
from tests.workflow.orders.files.shopify_rows import export, row
from workflow.orders.files.contract import BadFile

ADDING_UP = {
    "line discount inside": (export("90 0 0 90 10", row("60", "10"), row("40")), [50, 40], 0),
    "line discount beside": (export("81 0 0 81 9", row("60", "10"), row("40")), [45, 36], 0),
    "free shipping code": (export("100 8 0 100 8"), [60, 40], 0),
    "shipping stated after its discount": (export("100 0 0 100 8"), [60, 40], 0),
    "goods and shipping discounts": (export("90 8 0 95 13"), [54, 36], 5),
    "code worth more than the basket": (export("0 8 0 8 150"), [0, 0], 8),
    "subtotal before the discount": (export("100 5 0 85 20"), [48, 32], 5),
    "tax included": (export("100 5 17.50 105 0"), [60, 40], 5),
    "tax on shipping": (export("100 10 11 121 0", Tax_1_Name="State 10%", Tax_1_Value="11"), [66, 44], 11),
    "no tax on shipping": (export("100 10 10 120 0", Tax_1_Name="State 10%", Tax_1_Value="10"), [66, 44], 10),
    "one line exempt": (export("100 0 6 106 0", row("60"), row("40", taxable="false")), [66, 40], 0),
    "tax on a line marked exempt": (export("60 0 6 66 0", row("60", taxable="false")), [66], 0),
    "tip inside the subtotal": (export("65 0 0 65 0", row("60"), row("5", name="Tip")), [60], 0),
    "duties": (export("100 5 0 112 0", Duties="7"), [60, 40], 5),
    "quantity 0": (export("60 0 0 60 0", row("60"), row("40", quantity="0")), [60], 0),
    "line edited out": (export("60 0 0 60 0", row("60"), row("40", state="pending")), [60], 0),
}


@pytest.mark.parametrize(("rows", "lines", "shipping"), ADDING_UP.values(), ids=ADDING_UP)
def test_the_figures_are_reconciled(save, rows, lines, shipping):
    paid = what_was_paid(*values(save(rows)))
    assert paid.problem is None
    assert [line.total_minor for line in paid.lines.values()] == [amount * 100 for amount in lines]
    assert paid.shipping_minor == shipping * 100


@pytest.mark.parametrize(
    "figures", ["100 5 0 104.99 0", "100 5 8 120 0", "90 0 0 90 0", "110 0 0 110 0", "80 0 0 80 10"]
)
def test_an_inconsistent_order_is_not_bent_into_adding_up(save, figures):
    assert "its parts come to" in what_was_paid(*values(save(export(figures)))).problem


@pytest.mark.parametrize(
    ("cells", "status", "captured", "refunded"),
    [
        ({"Financial_Status": "authorized"}, "unpaid", 0, 0),
        ({"Financial_Status": "voided", "Cancelled_at": "2026-03-02"}, "cancelled", 0, 0),
        ({"Financial_Status": "partially_paid", "Outstanding_Balance": "30"}, "shipped", 70, 0),
        ({"Financial_Status": "refunded", "Fulfillment_Status": "restocked"}, "shipped", 100, 100),
        ({"Cancelled_at": "2026-03-02"}, "cancelled", 100, 0),
    ],
)
def test_only_money_that_came_in_counts_as_paid(save, cells, status, captured, refunded):
    [order] = values(save(export("100 0 0 100 0", **cells)))
    assert (order.status, sum(p.amount for p in order.payments), order.refunded) == (status, captured, refunded)


def test_a_swapped_line_cannot_be_refunded_as_well_as_its_replacement(save):
    [order] = values(save(export("80 0 0 80 0", row("40", state="pending"), row("40"), Outstanding_Balance="40")))
    assert [(line.id, line.refunded_quantity) for line in order.lines] == [("2", 0)]
    assert order.total == order.payments[0].amount == 40


@pytest.mark.parametrize(("refunded", "units", "doubts"), [("40", 1, 0), ("5", 0, 1), ("0", 0, 0)])
def test_a_line_that_never_shipped_is_refunded_only_if_its_price_went_back(save, refunded, units, doubts):
    [order] = values(save(export("100 0 0 100 0", row("60"), row("40", state="pending"), Refunded_Amount=refunded)))
    assert (order.lines[1].refunded_quantity, len(order.lines[1].doubts)) == (units, doubts)


@pytest.mark.parametrize(("discount", "guessed"), [(50, True), (35, True), (25, False), (0, False)])
def test_a_discount_that_may_be_one_lines_is_a_guess(save, discount, guessed):
    figures = f"{250 - discount} 0 0 {250 - discount} {discount}"
    [order] = values(save(export(figures, row("200", name="Sink"), row("50", name="Tap"))))
    assert any("free gift" in note for note in quote_for(order, items=units()).notes) is guessed


def test_how_many_of_a_partial_line_have_shipped_is_unknown(save):
    [order] = values(save(export("100 0 0 100 0", row("10", quantity="10", state="partial"))))
    assert any("Only some of the 10" in note for note in quote_for(order).notes)


def test_a_credit_and_a_fee_are_no_items(save):
    [order] = values(save(export("108 0 0 108 0", row("120"), row("-15", name="Trade-in"), row("3", name="COD fee"))))
    paid = what_was_paid(order)
    assert (paid.problem, [line.total_minor for line in paid.lines.values()], order.fees) == (None, [10500], 3)


def test_a_refund_of_just_the_shipping_is_not_quoted_again(save):
    [order] = values(save(export("100 7 0 107 0", Refunded_Amount="7")))
    assert order.refunded_shipping == 7
    assert "taken to be for the shipping" in order.doubts[0]


def test_an_order_with_no_items_is_passed_over_aloud(save):
    path = save(export("0 0 0 5 0", row("5", name="Tip")))
    assert values(path) == []
    assert "row 2: passed over" in remarks(path)


def test_an_unknown_financial_status_is_refused(save):
    with pytest.raises(BadFile, match='row 2: Financial Status: "escrow" is not a known status'):
        values(save(export("100 0 0 100 0", Financial_Status="escrow")))


@pytest.mark.parametrize(
    ("shipping", "place"),
    [
        ({"Shipping_Country": "US", "Shipping_Province": "CA"}, ("US", "CA")),
        ({"Shipping_Country": "BE"}, ("BE", None)),
        ({}, ("US", "NY")),
    ],
)
def test_the_region_comes_from_the_same_address_as_the_country(save, shipping, place):
    [order] = values(save(export("100 0 0 100 0", Billing_Country="US", Billing_Province="NY", **shipping)))
    assert (order.country, order.region) == place


def test_an_export_that_a_spreadsheet_saved_again_is_not_taken_to_have_decimal_points(save):
    [order] = values(save(export("1.500 0 0 1.500 0", row("1.500"), Currency="VND")))
    assert order.total == 1500
    with pytest.raises(BadFile, match=r"could be 46\.816 or 46816\. Pass --decimal"):
        values(save(export("46,816 0 0 46,816 0", row("46,816"), Currency="KWD")))
