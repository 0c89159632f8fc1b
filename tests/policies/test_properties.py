"""What holds for any order, any terms and any sequence of returns."""

import ast
from collections import Counter
from pathlib import Path

from hypothesis import given, seed, settings
from hypothesis import strategies as st

import policies
from policies.balance import Balance, what_was_paid
from policies.request import all_that_is_left
from tests.policies.quoting import after, policy_of, quote_for
from tests.policies.strategies import REASONS, SEED, orders, paid_minor, rules, some_of

FREE_RETURNS = policy_of("window: unlimited, refund_shipping: true")


def leaves(value):
    if isinstance(value, dict | list):
        return [leaf for each in (value.values() if isinstance(value, dict) else value) for leaf in leaves(each)]
    return [value]


@seed(SEED)
@settings(max_examples=100, deadline=None, database=None)
@given(orders(), rules(), st.data())
def test_no_sequence_of_refunds_exceeds_what_was_paid_or_holds_a_negative_or_a_float(bought, rules, data):
    policy, balance, back = policy_of(*rules, top="law: [eu, cn]"), Balance(), Counter()
    for _ in range(6):
        left = all_that_is_left(bought, balance)
        asked = {"items": some_of(left, data) if left else []}
        asked["adjustment"] = data.draw(st.sampled_from([None, None, {"kind": "goodwill", "amount": "7"}]))
        asked["staff_amount_minor"] = data.draw(st.sampled_from([None, None, None, 1, 4_000]))
        result = quote_for(bought, data.draw(REASONS), policy=policy, balance=balance, **asked)

        assert result.amount_minor == sum(s.amount_minor for s in result.shares) >= 0
        assert result.amount_minor == sum(step.amount_minor for step in result.arithmetic)
        assert all(share.amount_minor > 0 for share in result.shares)
        assert all(0 <= item.fee_minor <= item.value_minor for item in result.items)
        assert not any(isinstance(leaf, float) for leaf in leaves(result.model_dump()))
        back.update({share.method: share.amount_minor for share in result.shares})
        balance = after(result, balance)
    assert back.total() <= paid_minor(bought)
    assert all(back[payment.method] <= bought.minor(payment.amount) for payment in bought.payments)
    assert balance.shipping_minor <= what_was_paid(bought).shipping_minor


@seed(SEED)
@settings(max_examples=100, deadline=None, database=None)
@given(orders(), st.data())
def test_returning_everything_gives_each_payment_back_exactly(bought, data):
    balance = Balance()
    while left := all_that_is_left(bought, balance):
        result = quote_for(bought, policy=FREE_RETURNS, balance=balance, items=some_of(left, data))
        # Units that are worth nothing on their own are refused, and go back with the rest.
        result = result if result.taken else quote_for(bought, policy=FREE_RETURNS, balance=balance)
        if not result.taken:
            break
        balance = after(result, balance)
    assert [balance.by_payment_minor.get(i, 0) for i in (0, 1)] == [bought.minor(p.amount) for p in bought.payments]


@seed(SEED)
@settings(max_examples=100, deadline=None, database=None)
@given(orders(), rules(), REASONS, st.integers(4, 31))
def test_the_law_never_makes_a_refund_worse(bought, rules, reason, day):
    plain, lawful = (
        quote_for(bought, reason, policy=policy_of(*rules, top=top), asked_at=f"2026-03-{day:02}")
        for top in ("", "law: [eu, uk, cn]")
    )
    assert lawful.amount_minor >= plain.amount_minor
    assert lawful.store_credit_minor <= plain.store_credit_minor
    assert lawful.deadline >= plain.deadline


def test_the_code_that_works_out_money_has_no_way_to_make_a_float():
    def makes_a_float(node):
        return (
            isinstance(node, ast.Div)
            or (isinstance(node, ast.Constant) and isinstance(node.value, float))
            or (isinstance(node, ast.Name) and node.id in ("float", "round"))
        )

    folder = Path(policies.__file__).parent
    for name in ("balance", "doubts", "judging", "law", "matching", "money", "quote", "totals", "values"):
        assert not any(map(makes_a_float, ast.walk(ast.parse((folder / f"{name}.py").read_text("utf-8"))))), name
