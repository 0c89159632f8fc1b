import pytest

from policies.warnings import warnings_for
from tests.policies.quoting import EXAMPLE, TERMS, policy_of, terms
from tests.support.shop import line, order


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (["when: {tag: x}"], "sets no term"),
        (["when: {tag: []}, fee: none"], "'tag' is an empty list"),
        (["when: {price: {over: 10, at_most: 10}}, fee: none"], "range of 'price'"),
        (["when: {days_since: {delivery: {over: 3, under: 4}}}, fee: none"], "range of 'days_since delivery'"),
        (["when: {history: {returns: {under: 0}}}, fee: none"], "range of 'returns'"),
        (["when: {purchased: {from: 2026-02-01, to: 2026-01-01}}, fee: none"], "ends before it begins"),
        (["when: {any: [{sku: []}]}, fee: none"], "none of its alternatives"),
        (["when: {tag: a}, unless: {tag: [a, b]}, fee: none"], "'unless'"),
        (["when: {tag: a}, window: {days: 5}", "window: {days: 30}"], "by 'r1'"),
        (["when: {category: a/b}, fee: none", "when: {category: a}, fee: {percent: 1}"], "by 'r1'"),
    ],
)
def test_a_rule_that_can_have_no_effect_is_named_with_the_cause(rules, cause):
    ((index, found),) = warnings_for(policy_of(*rules, top="currency: USD"), None)
    assert index == 0
    assert cause in found


def test_a_rule_that_is_only_partly_overridden_is_fine():
    assert warnings_for(policy_of("when: {tag: a}, window: {days: 5}, fee: none", "window: {days: 30}"), None) == []
    assert [path.stem for path in TERMS.iterdir() if warnings_for(terms(path.stem), None)] == []


def test_a_rule_that_matches_no_imported_product_is_named():
    lines = iter(order(line(), line(category="Electronics > Audio")).lines)
    assert warnings_for(EXAMPLE, lines) == [(3, "rule 'final-sale' matches no imported product")]


def test_a_discount_code_that_no_imported_order_has_is_named():
    policy = policy_of("when: {discount_code: [LASTCAL, vip]}, refundable: false")
    ((_, found),) = warnings_for(policy, None, {"LASTCALL", "VIP"})
    assert found.endswith("matches no imported order: 'LASTCAL'")
    assert warnings_for(policy, None, None) == []
