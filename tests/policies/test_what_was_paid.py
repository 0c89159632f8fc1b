"""Orders whose payments, extras or free goods make a refund more than the sum of its items."""

import pytest

from policies.balance import Balance, Elsewhere, what_was_paid, without_units
from tests.policies.quoting import after, policy_of, quote_for
from tests.support.shop import line, order, units

UNSHIPPED = {"status": "paid", "delivered_at": None}
NO_LIMIT = policy_of("window: unlimited")
LAMP, MUG = line("Lamp", "40.00"), line("Mug", "30.00")


def card(amount):
    return [{"method": "card", "amount": amount}]


def test_goods_that_were_not_paid_for_are_not_refunded_and_staff_are_told_what_is_outstanding():
    result = quote_for(order(LAMP, MUG, payments=card("40.00")), items=units(1, "2"))
    assert (result.verdict, result.amount_minor) == ("ineligible", 0)
    assert "$30.00 of this order is outstanding" in result.why
    assert "$30.00 is outstanding" in result.notes[0]


def test_what_is_outstanding_is_set_off_once():
    partly_paid = order(LAMP, MUG, payments=card("40.00"))
    first = quote_for(partly_paid, items=units())
    second = quote_for(partly_paid, balance=after(first))
    assert (first.amount_minor, second.amount_minor) == (1000, 3000)
    assert not any("outstanding" in note for note in second.notes)


@pytest.mark.parametrize("paid", [10, 72, 75, 80, 95])
def test_a_cancellation_gives_back_exactly_what_was_paid(paid):
    result = quote_for(order(LAMP, MUG, shipping=4, tip=6, payments=card(paid), **UNSHIPPED))
    assert result.amount_minor == sum(step.amount_minor for step in result.arithmetic) == paid * 100


def test_a_return_says_what_was_paid_above_the_total():
    result = quote_for(order(LAMP, payments=card("70.00")))
    assert result.amount_minor == 4000
    assert "owed $30.00 more" in result.notes[0]


@pytest.mark.parametrize(
    ("state", "reason", "amount"),
    [(UNSHIPPED, "changed_mind", 24700), ({}, "changed_mind", 20000), ({}, "damaged", 21500)],
)
def test_duties_tip_and_fees_go_back_with_a_cancellation(state, reason, amount):
    abroad = order(line(unit_price=200), shipping=15, duties=24, tip=5, fees=3, total=247, **state)
    assert quote_for(abroad, reason).amount_minor == amount


def test_duties_and_tip_go_back_once_even_if_the_first_of_two_cancellations_is_approved_again():
    abroad = order(LAMP, MUG, duties=24, tip=5, **UNSHIPPED)
    first = quote_for(abroad, items=units())
    second = quote_for(abroad, balance=after(first))
    first_again = quote_for(abroad, balance=after(second))
    assert [each.amount_minor for each in (first, second, first_again)] == [4000, 5900, 4000]
    assert "$24.00 of duties" in first.notes[0]


@pytest.mark.parametrize("free", [line("Socks", 10, discount=10), line("Socks", 0), line("Tote", 15, discount=15)])
@pytest.mark.parametrize("returned", [1, 2])
def test_a_free_item_that_stays_is_pointed_out(free, returned):
    result = quote_for(order(line("Socks", 10, 2), free), items=units(returned))
    assert result.amount_minor == returned * 1000
    assert f"keeps {free['name']}, which came free" in result.notes[0]


def test_a_second_one_at_half_price_that_stays_is_pointed_out():
    bought = order(line("Socks", 10), line("Socks", 10, discount=5))
    assert "keeps Socks at a discount" in quote_for(bought, items=units()).notes[0]
    assert quote_for(bought, items=units(1, "2"), policy=NO_LIMIT).notes == []


@pytest.mark.parametrize(
    ("bought", "items"),
    [
        (order(line("Socks", 10, 2), line("Socks", 10, discount=10)), units(2) + units(1, "2")),
        (order(line("Socks", 10, 3, discount=10)), units(2)),
        (order(LAMP, line("Mug", 30, discount=15), discount=5), units()),
        (order(LAMP, MUG, line("Sample", 0)), units()),
        (order(LAMP, MUG, discount=30, discount_is_guessed=True), units() + units(1, "2")),
    ],
    ids=["it comes back too", "its price is shared", "a sale", "a sample", "the split makes no difference"],
)
def test_an_ordinary_discount_needs_no_person(bought, items):
    assert quote_for(bought, items=items, policy=NO_LIMIT).notes == []


def test_a_lines_doubts_are_told_only_with_that_line():
    unsure = order(LAMP, MUG | {"doubts": ["It was weighed twice."], "partly_shipped": True})
    assert quote_for(unsure, items=units(), policy=NO_LIMIT).notes == []
    assert [note[:16] for note in quote_for(unsure, policy=NO_LIMIT).notes] == ["Mug: It was weig", "Only part of the"]


def test_a_case_for_a_line_that_has_gone_says_what_it_was():
    cap, coat = order(line("Cap"), line("Coat")).lines
    balance = Balance(Elsewhere(former_lines=[cap]))
    result = quote_for(order(coat), items=units(), balance=balance)
    assert (result.verdict, result.amount_minor) == ("needs_info", 0)
    assert "It was Cap, which is no longer on the order" in result.why


@pytest.mark.parametrize(("included", "total", "left"), [(False, "113.90", [3960, 500]), (True, "104.00", [3600, 500])])
def test_units_that_stay_after_an_edit_cost_what_they_did(included, total, left):
    whole = order(LAMP | {"quantity": 2}, MUG, discount=11, tax="9.90", shipping=5, total=total, tax_included=included)
    paid = what_was_paid(without_units(whole, {"1": 1, "2": 1}))
    assert (paid.problem, [*(each.total_minor for each in paid.lines.values()), paid.shipping_minor]) == (None, left)
