import pytest
from pydantic import ValidationError

from policies.balance import what_was_paid
from policies.fields import first_problem
from tests.policies.quoting import quote_for
from tests.support.shop import line, order


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"currency": "ZZZ"}, "currency: 'ZZZ' is not a currency code"),
        ({"status": "lost"}, "status: "),
        ({"placed_at": "03/04/2026"}, "placed_at: '03/04/2026' is not a time"),
        ({"placed_at": None}, "placed_at: is required"),
        ({"discont": "1.00"}, "did you mean 'discount'?"),
        ({"lines": []}, "lines: "),
        ({"lines": [line(quantity=0)]}, "lines[0].quantity: "),
        ({"lines": [line(quantity=True)]}, "lines[0].quantity: "),
        ({"lines": [line(quantity=1.5)]}, "lines[0].quantity: "),
        ({"lines": [line(unit_price="-1")]}, "lines[0].unit_price: -1 is below zero"),
        ({"lines": [line(unit_price="1.001")]}, "too many decimals"),
        ({"lines": [line(refunded_quantity=2)]}, "refunded_quantity is more than quantity"),
        ({"lines": [line(id="2"), line()]}, "two lines have the same id"),
    ],
)
def test_a_bad_order_is_refused_with_the_place_and_the_cause(fields, problem):
    with pytest.raises(ValidationError) as refused:
        order(**fields)
    assert problem in first_problem(refused.value)


def test_lines_are_numbered_from_one():
    assert [each.id for each in order(line(), line(id="x"), line()).lines] == ["1", "x", "3"]


def test_with_no_payments_one_payment_of_the_total_is_assumed():
    assert [str(payment.amount) for payment in what_was_paid(order(shipping="5", tip="1")).payments] == ["46.00"]


@pytest.mark.parametrize("fields", [{"total": "41.00"}, {"discount": "50.00"}, {"lines": [line(discount="50.00")]}])
def test_an_order_that_does_not_add_up_is_kept_and_gets_no_amount(fields):
    result = quote_for(order(**fields))
    assert (result.verdict, result.amount_minor, result.missing) == ("needs_info", 0, ["total"])
