import pytest

from policies.balance import Balance, Elsewhere
from policies.order import MAY_HAVE_EARNED
from tests.policies.quoting import answers, policy_of, quote_for
from tests.support.shop import line, order, units

THIRTY_DAYS = "window: {days: 30}, return_required: true, decide: automatic"
FINAL = "when: {tag: final}, refundable: false"
L = {"1": {"sku": "L", "title": "Kettle (L)", "price_minor": 40_00}}


def causes(quote):
    return [hold.cause for hold in quote.holds]


def shipped_on(day, **fields):
    return order(status="shipped", placed_at="2025-11-01", shipped_at=day, delivered_at=None, **fields)


@pytest.mark.parametrize(
    ("day", "verdict", "held_by"),
    [
        ("2026-02-26", "eligible", []),
        ("2026-02-08", "eligible", []),
        ("2026-02-07", "eligible", ["date"]),
        ("2026-02-01", "ineligible", ["date"]),
        ("2026-01-04", "ineligible", ["date"]),
        ("2026-01-03", "ineligible", []),
    ],
)
def test_an_estimated_delivery_holds_a_case_only_where_the_real_one_could_change_it(day, verdict, held_by):
    quote = quote_for(shipped_on(day), policy=policy_of(THIRTY_DAYS, top="transit_days: 5"))
    assert (quote.verdict, causes(quote), "is an estimate" in quote.notes[0]) == (verdict, held_by, True)


def test_an_estimate_matters_where_a_fee_or_the_law_turns_on_it():
    in_between = "when: {days_since: {delivery: {at_least: 2, at_most: 3}}}, fee: {percent: 10}"
    policy = policy_of(THIRTY_DAYS, in_between, top="transit_days: 5")
    assert causes(quote_for(shipped_on("2026-02-26"), policy=policy)) == ["date"]
    policy = policy_of(THIRTY_DAYS, top="transit_days: 5\nlaw: eu")
    assert causes(quote_for(shipped_on("2026-02-16", country="DE", shipping="5.00"), policy=policy)) == ["date"]
    assert causes(quote_for(shipped_on("2026-02-16", country="DE"), policy=policy)) == []


@pytest.mark.parametrize(
    ("reason", "country", "held_by"),
    [
        ("changed_mind", "US", []),
        ("size_fit", None, []),
        *((reason, "US", ["legal_right"]) for reason in ("damaged", "defective", "wrong_item", "late", "other")),
        *(("changed_mind", country, ["legal_right"]) for country in ("DE", "GB", "CN")),
    ],
)
def test_the_desk_refuses_nothing_that_the_law_may_allow_though_the_policy_names_no_law(reason, country, held_by):
    quote = quote_for(order(line(tags=["final"]), country=country), reason, policy=policy_of(THIRTY_DAYS, FINAL))
    assert (quote.verdict, causes(quote)) == ("ineligible", held_by)


def test_nor_an_exchange_to_someone_who_could_have_their_money():
    policy = policy_of(f"{THIRTY_DAYS}, exchange: false", top="law: eu")
    assert causes(quote_for(order(country="DE"), policy=policy, remedy="exchange", wanted=L)) == ["legal_right"]


def test_goods_that_the_law_exempts_can_be_refused():
    bought = order(line(tags=["final", "personalised"]), country="DE")
    assert causes(quote_for(bought, policy=policy_of(THIRTY_DAYS, FINAL, top="law: eu"))) == []


def test_a_fact_that_changes_only_who_decides_is_asked_and_holds_until_it_is_known():
    policy = policy_of(THIRTY_DAYS, "when: {facts: {worn: true}}, decide: staff", top="facts: {worn: Is it worn}")
    unknown = quote_for(order(), policy=policy)
    assert (unknown.verdict, list(unknown.questions), causes(unknown)) == ("eligible", ["worn"], ["rule"])
    assert causes(quote_for(order(), policy=policy, facts=answers(worn=False))) == []


def test_an_unknown_category_holds_where_it_could_change_who_decides():
    assert causes(quote_for(order(), policy=policy_of(THIRTY_DAYS, "when: {category: art}, decide: staff"))) == [
        "product"
    ]


def test_an_outside_refund_holds_only_where_it_may_have_been_for_these_goods():
    bought, policy = order(line(), line("Mug", "10.00")), policy_of(THIRTY_DAYS)
    unknown, the_mug = Balance(Elsewhere(amount_minor=5_00)), Balance(Elsewhere(amount_minor=10_00, units={"2": 1}))
    assert causes(quote_for(bought, policy=policy, balance=unknown, items=units())) == ["order"]
    assert causes(quote_for(bought, policy=policy, balance=unknown)) == []
    assert causes(quote_for(bought, policy=policy, balance=the_mug)) == []


def test_a_free_item_that_stays_holds_a_refund_and_not_another_size():
    bought, policy = order(line(), line("Mug", "10.00", discount="10.00")), policy_of(THIRTY_DAYS)
    assert causes(quote_for(bought, policy=policy, items=units())) == ["promotion"]
    assert causes(quote_for(bought, policy=policy, items=units(), remedy="exchange", wanted=L)) == []


def test_a_gift_with_no_price_has_no_share_to_bear_so_a_person_looks():
    bought = order(line(group="offer"), line("Mug", "0", group="offer"), line("Rug"))
    assert causes(quote_for(bought, policy=policy_of(THIRTY_DAYS), items=units())) == ["promotion"]
    assert causes(quote_for(bought, policy=policy_of(THIRTY_DAYS), items=units(line_id="3"))) == []


def test_a_reason_that_was_not_read_holds_only_where_a_fault_would_get_more():
    kinder = policy_of(THIRTY_DAYS, "when: {reason: defective}, refund_shipping: true")
    assert causes(quote_for(order(shipping="5.00"), "other", policy=kinder, reason_doubt="unread")) == ["reason"]
    assert causes(quote_for(order(), "other", policy=kinder, reason_doubt="unread")) == []


def test_a_gift_gives_only_credit_by_a_person_and_has_none_of_the_buyers_rights():
    policy = policy_of(THIRTY_DAYS, "pay_on: first_scan", top="law: eu")
    quote = quote_for(order(country="DE", shipping="5.00"), policy=policy, gift=True)
    assert quote.pay_on == "inspection"
    assert (quote.amount_minor, quote.store_credit_minor, causes(quote)) == (40_00, 40_00, ["gift"])


@pytest.mark.parametrize(
    "bought",
    [
        order(line(tags=["final"]), currency="EUR"),
        order(line(tags=["final"]), country="Deutschlnd"),
        order(line(tags=["final"]), country="DE", placed_at="2026-02-01", shipped_at="2026-02-18", delivered_at=None),
    ],
    ids=["no country", "misspelt country", "estimated date"],
)
def test_nor_does_it_refuse_where_an_unlisted_law_only_may_apply(bought):
    assert causes(quote_for(bought, policy=policy_of(THIRTY_DAYS, FINAL, top="transit_days: 5"))) == ["legal_right"]


@pytest.mark.parametrize("term", ["fee: {percent: 20}", "store_credit: true"])
def test_nor_keep_a_fee_or_give_credit_against_one(term):
    policy = policy_of(THIRTY_DAYS, term)
    assert [causes(quote_for(order(country=code), policy=policy)) for code in ("DE", "US")] == [["legal_right"], []]


def test_a_free_bundle_and_a_refused_gift_are_kept_too():
    free, policy = line("Mug", "10.00", discount="10.00"), policy_of(THIRTY_DAYS, FINAL)
    with_a_bundle = order(line(), free | {"group": "set"}, free | {"group": "set"})
    assert causes(quote_for(with_a_bundle, policy=policy, items=units())) == ["promotion"]
    assert causes(quote_for(order(line(), free | {"tags": ["final"]}), policy=policy)) == ["promotion"]


def test_what_earned_an_offer_does_not_matter_if_all_goes_back():
    bought, policy = order(line(doubts=[MAY_HAVE_EARNED]), line("Mug", discount="5.00")), policy_of(THIRTY_DAYS)
    assert causes(quote_for(bought, policy=policy)) == []
    assert causes(quote_for(bought, policy=policy, items=units())) == ["promotion"]


def test_a_file_with_no_column_for_codes_leaves_a_rule_about_one_in_doubt():
    bought, rule = (
        order(discount="5.00", discount_codes_are_unknown=True),
        "when: {discount_code: X}, refundable: false",
    )
    assert causes(quote_for(bought, policy=policy_of(THIRTY_DAYS, rule))) == ["promotion"]
    assert causes(quote_for(bought, policy=policy_of(THIRTY_DAYS))) == []


@pytest.mark.parametrize(("condition", "cause"), [("discount_code", "promotion"), ("category", "product")])
def test_a_rule_past_those_that_are_tried_still_holds_the_case(condition, cause):
    bought = order(line(category=None), discount="5.00", discount_codes_are_unknown=True)
    harmless = [f"when: {{{condition}: a{n}}}, window: {{days: 30}}" for n in range(20)]
    refusing = f"when: {{{condition}: last}}, refundable: false"
    assert causes(quote_for(bought, policy=policy_of(THIRTY_DAYS, *harmless))) == []
    assert causes(quote_for(bought, policy=policy_of(THIRTY_DAYS, *harmless, refusing))) == [cause]
