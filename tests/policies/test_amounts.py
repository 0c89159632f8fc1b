import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policies.balance import Balance, Elsewhere, what_was_paid
from policies.money import to_text
from policies.order import Order
from tests.policies.quoting import after, quote_for
from tests.support.shop import line, order, units

EXAMPLES = [json.loads(text) for text in Path(__file__).with_name("amounts.jsonl").read_text().splitlines()]
TWO_CARDS = [{"method": "card", "amount": "30.00"}, {"method": "card", "amount": "20.00"}]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["rule"])
def test_a_refund_divides_what_was_paid(example):
    bought, balance = Order.model_validate(example["order"]), Balance()
    for step in example["returns"]:
        result = quote_for(bought, items=units(step["quantity"], step["line_id"]), balance=balance)
        assert to_text(result.amount_minor, result.currency) == step["amount"]
        balance = after(result, balance)


@st.composite
def orders(draw):
    def cents(most):
        return draw(st.integers(0, most))

    lines, value = [], 0
    for _ in range(draw(st.integers(1, 3))):
        price, quantity = cents(5_000) + 50, cents(3) + 1
        discount = cents(price // 2)
        value += price * quantity - discount
        amounts = {"discount": to_text(discount, "USD"), "tax": to_text(cents(300), "USD")}
        lines.append(line(unit_price=to_text(price, "USD"), quantity=quantity, **amounts))
    limits = {"discount": value // 2, "tax": 500, "shipping": 900, "shipping_tax": 90}
    amounts = {name: to_text(cents(most), "USD") for name, most in limits.items()}
    return order(*lines, tax_included=draw(st.booleans()), **amounts)


@settings(max_examples=60, deadline=None)
@given(orders(), st.randoms())
def test_returning_each_unit_in_any_order_gives_back_all_and_the_steps_add_up(bought, random):
    line_ids = [each.id for each in bought.lines for _ in range(each.quantity)]
    random.shuffle(line_ids)
    balance = Balance()
    for line_id in line_ids:
        result = quote_for(bought, "damaged", items=units(1, line_id), balance=balance)
        assert sum(step.amount_minor for step in result.arithmetic) == result.amount_minor > 0
        balance = after(result, balance)
    assert balance.by_payment_minor == {0: bought.minor(what_was_paid(bought).payments[0].amount)}


def test_order_level_tax_falls_only_on_taxable_lines():
    bought = order(line(), line("Bread", taxable=False), tax="4.00")
    assert [item.value_minor for item in quote_for(bought).items] == [4400, 4000]


def test_shipping_goes_back_whole_and_once():
    bought = order(line(unit_price="15.00"), line(unit_price="25.00"), shipping="6.00")
    first = quote_for(bought, "damaged", items=units())
    assert (first.amount_minor, quote_for(bought, "damaged", balance=after(first)).amount_minor) == (2100, 2500)


def test_a_tip_is_not_refunded():
    assert quote_for(order(tip="3.00"), "damaged").amount_minor == 4000


def test_a_refund_is_capped_at_what_is_left_and_says_so():
    result = quote_for(order(), balance=Balance(Elsewhere(amount_minor=3000)))
    assert result.amount_minor == 1000
    assert [step.amount_minor for step in result.arithmetic] == [4000, -3000]
    assert "$30.00 was refunded outside this desk, for unknown items" in result.notes[0]


def test_no_more_than_was_captured_goes_back_even_if_staff_say_so():
    bought = order(line(unit_price="100.00"), payments=[{"method": "card", "amount": "70.00"}])
    result = quote_for(bought, balance=Balance(by_payment_minor={0: 5000}), staff_amount_minor=2500)
    assert result.amount_minor == sum(step.amount_minor for step in result.arithmetic) == 2000


def test_gift_card_value_never_becomes_cash():
    payments = [{"method": "card", "amount": "10.00"}, {"method": "gift_card", "amount": "30.00"}]
    bought = order(line(unit_price="20.00", quantity=2), payments=payments)
    shares = quote_for(bought, items=units()).shares
    assert [(share.method, share.amount_minor) for share in shares] == [("card", 500), ("gift_card", 1500)]


def test_no_payment_gets_more_than_is_left_on_it():
    balance = Balance(Elsewhere(amount_minor=500, by_payment_minor={1: 500}))
    result = quote_for(order(line(unit_price="50.00"), payments=TWO_CARDS), balance=balance)
    assert [(share.amount_minor, share.by_hand) for share in result.shares] == [(3000, False), (1500, False)]


def test_shares_that_an_unplaced_refund_makes_unsure_are_paid_by_hand():
    result = quote_for(
        order(line(unit_price="50.00"), payments=TWO_CARDS), balance=Balance(Elsewhere(amount_minor=500))
    )
    assert (result.amount_minor, [share.by_hand for share in result.shares]) == (4500, [True, True])


def test_the_digest_changes_with_the_items_the_amount_or_the_payment():
    def digest(reference="pi_1", **fields):
        bought = order(line(), line(), payments=[{"method": "card", "amount": "80.00", "reference": reference}])
        return quote_for(bought, **{"items": units()} | fields).digest()

    assert digest() == digest()
    assert len({digest(), digest("pi_2"), digest(items=units(1, "2")), digest(staff_amount_minor=1)}) == 4
