import pytest

from tests.policies.quoting import policy_of, quote_for
from tests.support.shop import order

RULE = "window: {days: 30}, photo_required: true"
POLICY = policy_of(RULE)
OLD = {"placed_at": "2026-02-10T15:00:00Z", "delivered_at": "2026-02-15T15:00:00Z"}


def test_without_a_photo_an_eligible_item_needs_one():
    quote = quote_for(order(), "damaged", policy=POLICY)
    assert (quote.verdict, quote.missing, quote.amount_minor) == ("needs_info", ["photo"], 0)


@pytest.mark.parametrize("fields", [{"has_photo": True}, {"facts": {"photo_waived": True}}])
def test_a_photo_or_a_waiver_settles_it(fields):
    assert quote_for(order(), "damaged", policy=POLICY, **fields).amount_minor == 4000


def test_no_photo_is_wanted_for_what_would_be_refused_anyway():
    quote = quote_for(order(**OLD), "damaged", policy=policy_of("window: {days: 5}, photo_required: true"))
    assert (quote.verdict, quote.missing) == ("ineligible", [])


def test_a_cancellation_and_a_lost_parcel_need_none():
    assert quote_for(order(status="paid", delivered_at=None), policy=POLICY).verdict == "eligible"
    assert quote_for(order(shipped_at="2026-03-02"), "not_received", policy=POLICY).verdict == "eligible"


@pytest.mark.parametrize(("law", "country"), [("eu", "DE"), ("uk", "GB"), ("cn", "CN")])
def test_none_is_needed_while_the_customer_may_withdraw_by_law(law, country):
    policy = policy_of(RULE, top=f"law: {law}")
    assert quote_for(order(country=country), "damaged", policy=policy).verdict == "eligible"
    assert quote_for(order(country=country, **OLD), "damaged", policy=policy).missing == ["photo"]


def test_a_later_rule_can_lift_it():
    policy = policy_of(RULE, "when: {reason: changed_mind}, photo_required: false")
    assert quote_for(order(), policy=policy).verdict == "eligible"
