import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.balance import Balance, Elsewhere, what_was_paid
from tests.policies.quoting import after, policy_of, quote_for
from tests.support.shop import line, order

ANY_TIME = "window: unlimited, return_required: true"
WHOLE = policy_of(ANY_TIME, "whole_group: true")
L = {"1": {"sku": "L", "title": "Shirt (L)", "price_minor": 30_00}}


def items(*line_ids):
    return [{"line_id": line_id, "quantity": 1} for line_id in line_ids]


def shirts(tax="0", **fields):
    """Buy two, get one, and some jeans."""
    paid, free = line("Shirt", "30.00", tax=tax, group="3for2"), line("Shirt", "30.00", discount="30.00", group="3for2")
    return order(paid, paid, free, line("Jeans", "80.00"), **fields)


def test_the_two_paid_shirts_do_not_leave_the_third_free():
    two = quote_for(shirts(), policy=policy_of(ANY_TIME), items=items("1", "2"))
    assert (two.amount_minor, two.holds) == (40_00, [])
    assert quote_for(shirts(), items=items("3"), balance=after(two)).amount_minor == 20_00
    assert quote_for(shirts(), items=items("4")).amount_minor == 80_00


def test_tax_follows_the_shared_value():
    assert [quote_for(shirts(tax="3.00"), items=items(n)).amount_minor for n in "123"] == [22_00] * 3


def test_an_untaxed_part_of_a_bundle_takes_no_tax():
    bought = order(line("Book", "10.00", group="set"), line("Bag", "30.00", discount="8.00", tax="2.20", group="set"))
    assert [each.total_minor for each in what_was_paid(bought).lines.values()] == [8_00, 26_20]


@pytest.mark.parametrize(
    ("gone", "amount", "asked", "right"), [("12", 60_00, "3", 0), ("1", 30_00, "2", 15_00), ("3", 0, "12", 60_00)]
)
def test_what_the_shop_refunded_at_its_own_prices_leaves_the_rest_of_the_group(gone, amount, asked, right):
    balance = Balance(Elsewhere(amount_minor=amount, units=dict.fromkeys(gone, 1)))
    assert quote_for(shirts(), items=items(*asked), balance=balance).amount_minor == right


@given(
    st.lists(
        st.tuples(
            st.integers(0, 9999), st.integers(1, 3), st.integers(0, 100), st.integers(0, 25), st.sampled_from("ab ")
        ),
        min_size=1,
        max_size=5,
    ),
    st.randoms(use_true_random=False),
)
def test_unit_by_unit_in_any_order_gives_back_what_was_paid(parts, chance):
    def money(minor):
        return f"{minor // 100}.{minor % 100:02}"

    lines, paid = [], 0
    for price, count, off, rate, group in parts:
        discount = price * count * off // 100
        tax = (price * count - discount) * rate // 100
        paid += price * count - discount + tax
        lines.append(line("X", money(price), count, discount=money(discount), tax=money(tax), group=group.strip()))
    bought, balance, back = order(*lines, total=money(paid)), Balance(), 0
    units = [each.id for each in bought.lines for _ in range(each.quantity)]
    for line_id in chance.sample(units, len(units)):
        # A unit that comes to less than a cent is used up all the same.
        refund = quote_for(bought, items=items(line_id), balance=balance).model_copy(update={"taken": [line_id]})
        balance, back = after(refund, balance), back + refund.amount_minor
    assert back == paid


def test_a_rule_can_ask_for_a_group_whole():
    part = quote_for(shirts(), policy=WHOLE, items=items("1", "4"))
    assert (part.amount_minor, part.taken) == (80_00, ["4"])
    assert (part.items[0].ground, part.items[0].goes_with) == ("Rule 1.", {"2": 1, "3": 1})
    assert quote_for(shirts(), policy=WHOLE, items=items("1", "2", "3")).amount_minor == 60_00


def test_a_refused_part_keeps_the_rest_of_its_group_from_going_back():
    policy = policy_of(ANY_TIME, "whole_group: true", "when: {name: briefs}, refundable: false")
    refund = quote_for(order(line("Top", group="set"), line("Briefs", group="set")), policy=policy)
    assert (refund.verdict, refund.items[0].goes_with) == ("ineligible", {})


def test_another_size_a_lost_parcel_and_a_withdrawal_need_not_be_whole():
    lawful = policy_of(ANY_TIME, "whole_group: true", top="law: eu")
    assert quote_for(shirts(), policy=WHOLE, items=items("1"), remedy="exchange", wanted=L).exchange
    assert quote_for(shirts(), "not_received", policy=WHOLE, items=items("1")).amount_minor == 20_00
    assert quote_for(shirts(country="DE"), policy=lawful, items=items("1")).amount_minor == 20_00


@pytest.mark.parametrize(
    ("when", "bought", "holds"),
    [
        ("discount_code: [Last50]", order(discount_codes=["WELCOME", "LAST50"]), True),
        ("discount_code: LAST50", order(discount_codes=["LAST5"]), False),
        ("discount_percent: {at_least: 50}", order(line(unit_price="19.99", discount="9.99")), True),
        ("discount_percent: {at_least: 50}", order(line(discount="19.90")), False),
        ("discount_percent: {at_least: 50}", order(line(discount="10.00"), discount="10.00"), True),
        ("discount_percent: {over: 0}", order(), False),
        ("discount_percent: {at_least: 50}", shirts(), False),
        ("email: [AVA@example.com]", order(), True),
        ("email: [ava@example.com]", order(email=None), False),
        ("remedy: [exchange, store_credit]", order(), False),
    ],
)
def test_a_rule_can_match_a_promotion_or_a_customer(when, bought, holds):
    refund = quote_for(bought, policy=policy_of(ANY_TIME, f"when: {{{when}}}, refundable: false"))
    assert bool(refund.refused_items) == holds


def test_exchanges_can_be_free_also_when_the_new_size_sells_out():
    policy = policy_of(f"{ANY_TIME}, fee: {{percent: 10}}", "when: {remedy: exchange}, fee: none")
    bought = order(line("Shirt", "30.00"))
    assert quote_for(bought, policy=policy).amount_minor == 27_00
    assert quote_for(bought, policy=policy, remedy="exchange", wanted=L).exchange.due_minor == 0
    assert quote_for(bought, policy=policy, was_sold_out=True).amount_minor == 30_00


def test_a_group_takes_none_of_another_lines_tax():
    shoes, bag = line("Shoes", "100.00", taxable=False, group="g"), line("Bag", "50.00", discount="50.00", group="g")
    paid = what_was_paid(order(shoes, bag, line("Watch", "100.00"), tax="8.88"))
    assert [each.total_minor for each in paid.lines.values()] == [66_67, 33_33, 108_88]


def test_a_bundle_is_not_broken_up_by_an_exchange_or_a_second_case():
    bought = order(line("Shirt", "30.00", group="set"), line("Trousers", group="set"))
    socks = {"2": {"sku": "S", "title": "Socks", "price_minor": 5_00, "is_another_product": True}}
    assert quote_for(bought, policy=WHOLE, remedy="exchange", wanted=L | socks).taken == ["1"]
    rest = quote_for(bought, policy=WHOLE, balance=Balance(units={"1": 1}, line_value_minor={"1": 30_00}))
    assert [hold.cause for hold in rest.holds] == ["promotion"]
