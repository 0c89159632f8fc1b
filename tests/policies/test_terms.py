"""Terms that real shops publish. Unless a test says otherwise, the goods came on 4 March and it is 10 March."""

import time
from datetime import date

import pytest

from policies.reader import PolicyError
from policies.request import History, Request
from policies.rules import Policy, in_force
from tests.policies.quoting import TERMS, answers, policy_of, quote_for, terms
from tests.support.shop import NOW, line, order, units

PHONE = line("Pixel", "500.00", category="phones")


def gist(result):
    return result.verdict, result.amount_minor


def test_members_have_longer_except_for_phones():
    def last_day(item, *tags):
        return quote_for(order(item, customer_tags=tags), policy=terms("members"), facts=answers(opened=False)).deadline

    assert (last_day(line()), last_day(line(), "Member")) == (date(2026, 3, 19), date(2026, 5, 3))
    for phone in (PHONE, line("Two Phones"), line("小米手机5G"), line(sku="ph-1")):
        assert last_day(phone, "member") == date(2026, 3, 18)
    assert last_day(line("Headphones")) == date(2026, 3, 19)


def test_a_phone_has_a_flat_fee_unless_unopened():
    def ask(**fields):
        return quote_for(order(PHONE, line()), policy=terms("members"), **fields)

    assert [ask(facts=answers(opened=known)).amount_minor for known in (True, False)] == [49500, 54000]
    unknown = ask()
    assert (*gist(unknown), unknown.missing) == ("needs_info", 0, ["opened"])
    assert unknown.questions == {"opened": "Has the box been opened?"}
    assert [item.verdict for item in unknown.items] == ["needs_info", "eligible"]
    assert gist(ask(items=units(1, "2"))) == ("eligible", 4000)
    assert gist(ask(items=units(), asked_at="2026-04-01")) == ("ineligible", 0)


@pytest.mark.parametrize(
    ("category", "brand", "last_day"),
    [
        ("home", "Visa", "05-30"),
        ("electronics", None, "03-31"),
        ("home", "shopcard", "06-29"),
        ("electronics", "ShopCard", "04-30"),
    ],
)
def test_the_shops_card_adds_days_to_either_window(category, brand, last_day):
    bought = order(line(category=category), payments=[{"method": "card", "amount": "40.00", "brand": brand}])
    assert str(quote_for(bought, policy=terms("shop_card")).deadline) == f"2026-{last_day}"


def test_an_unknown_way_of_payment_is_only_missed_when_it_decides():
    assert quote_for(order(), policy=terms("shop_card")).verdict == "eligible"
    assert quote_for(order(), policy=terms("shop_card"), asked_at="2026-06-10").missing == ["payments"]


@pytest.mark.parametrize(
    ("placed_at", "last_day"),
    [
        ("2025-10-30", "2025-11-13"),
        ("2025-10-31", "2026-01-15"),
        ("2023-12-31", "2024-01-15"),
        ("2026-01-02", "2026-01-16"),
    ],
)
def test_holiday_purchases_can_come_back_until_january_each_year(placed_at, last_day):
    assert str(quote_for(order(placed_at=placed_at), policy=terms("holidays")).deadline) == last_day


@pytest.mark.parametrize(
    ("day", "shares"),
    [
        ("03-11", [("other", 3880)]),
        ("03-12", [("store_credit", 4000)]),
        ("04-03", [("store_credit", 4000)]),
        ("04-04", []),
    ],
)
def test_money_less_a_fee_at_first_and_store_credit_later(day, shares):
    result = quote_for(order(), policy=terms("money_then_credit"), asked_at=f"2026-{day}")
    assert [(share.method, share.amount_minor) for share in result.shares] == shares


@pytest.mark.parametrize(
    ("reason", "day", "methods"),
    [("size_fit", 11, ["store_credit"]), ("damaged", 11, ["other"]), ("damaged", 12, []), ("defective", 20, ["other"])],
)
def test_store_credit_only_unless_the_shop_is_at_fault(reason, day, methods):
    result = quote_for(order(), reason, policy=terms("credit_only"), asked_at=f"2026-03-{day}")
    assert [share.method for share in result.shares] == methods


@pytest.mark.parametrize(
    ("price", "reason", "fields", "amount_minor", "missing"),
    [
        ("100", "size_fit", {"country": "US", "region": "TX"}, 8500, []),
        ("20", "size_fit", {"country": "Canada"}, 1500, []),
        ("3", "size_fit", {"country": "CA"}, 0, []),
        ("2000", "size_fit", {"country": "JP", "currency": "JPY"}, 1300, []),
        ("20", "defective", {}, 2000, []),
        ("20", "size_fit", {"country": "United States", "region": "ca"}, 2000, []),
        ("20", "size_fit", {"region": "US-HI"}, 2000, []),
        ("20", "size_fit", {"country": "NO"}, 2000, []),
        ("20", "size_fit", {"country": "US"}, 0, ["region"]),
        ("20", "size_fit", {}, 0, ["country", "region"]),
        ("20", "size_fit", {"country": "DE", "currency": "EUR"}, 0, ["currency"]),
    ],
)
def test_a_fee_has_a_minimum_and_is_waived_for_defects_and_in_some_regions(
    price, reason, fields, amount_minor, missing
):
    result = quote_for(order(line(unit_price=price), **fields), reason, policy=terms("minimum_fee"))
    assert (result.amount_minor, result.missing) == (amount_minor, missing)


@pytest.mark.parametrize(
    ("item", "known", "verdict"),
    [
        (line(category="swimwear"), {"sealed": True}, "eligible"),
        (line(category="swimwear"), {"sealed": False}, "ineligible"),
        (line(category="swimwear"), {}, "needs_info"),
        (line(category="swimwear", tags=["custom"]), {}, "ineligible"),
        (line("Gift Card 50"), {}, "ineligible"),
    ],
)
def test_swimwear_needs_its_seal_and_some_goods_never_go_back(item, known, verdict):
    assert quote_for(order(item), policy=terms("sealed"), facts=answers(**known)).verdict == verdict


def test_asking_and_sending_back_have_their_own_last_days():
    result = quote_for(order(), policy=terms("goods_back"), asked_at="2026-03-08")
    assert (result.verdict, result.deadline, result.return_by) == ("eligible", date(2026, 3, 8), date(2026, 3, 16))
    assert quote_for(order(), policy=terms("goods_back"), asked_at="2026-03-09").verdict == "ineligible"


@pytest.mark.parametrize(("returned", "amount_minor"), [(1, 9000), (2, 8501)])
def test_a_high_return_rate_costs_one_fee_for_the_whole_return(returned, amount_minor):
    history = History(orders=4, returns=returned, orders_with_a_return=returned)
    result = quote_for(order(line(quantity=2), line("Mug", "10.00")), policy=terms("return_rate"), history=history)
    assert result.amount_minor == amount_minor


@pytest.mark.parametrize(("price", "must_go_back"), [("9.99", False), ("10.00", True)])
def test_cheap_items_need_not_be_sent_back(price, must_go_back):
    result = quote_for(order(line(unit_price=price, quantity=3)), policy=terms("keep_it"))
    assert (result.verdict, result.return_required) == ("eligible", must_go_back)


@pytest.mark.parametrize(
    ("asked_at", "known", "verdict", "missing"),
    [
        (NOW, {}, "eligible", []),
        ("2027-01-01", {}, "needs_info", ["receipt", "boxed"]),
        ("2027-01-01", {"boxed": True}, "eligible", []),
        ("2027-01-01", {"receipt": False}, "needs_info", ["boxed"]),
        ("2027-01-01", {"receipt": False, "boxed": False}, "ineligible", []),
    ],
)
def test_any_one_alternative_will_do(asked_at, known, verdict, missing):
    result = quote_for(order(), policy=terms("alternatives"), asked_at=asked_at, facts=answers(**known))
    assert (result.verdict, result.missing) == (verdict, missing)


def test_an_answer_that_needs_no_fact_cites_no_clause_that_rests_on_one():
    result = quote_for(order(), policy=terms("alternatives"))
    assert ([clause.id for clause in result.clauses], result.deadline) == (["standard"], date(2026, 6, 2))


@pytest.mark.parametrize(("placed_at", "verdict"), [("2026-05-31", "eligible"), ("2026-06-01", "ineligible")])
def test_older_orders_keep_the_old_policy(placed_at, verdict):
    bought = order(placed_at=placed_at, delivered_at="2026-06-03")
    policy = in_force([terms("from_june"), terms("before_june")], bought.placed_at)
    assert quote_for(bought, policy=policy, asked_at="2026-07-01").verdict == verdict


@pytest.mark.parametrize("name", sorted(path.stem for path in TERMS.iterdir()))
def test_policies_and_requests_survive_being_stored(name):
    policy = terms(name)
    assert Policy.model_validate(policy.model_dump(mode="json", by_alias=True, exclude_none=True)) == policy
    request = Request(items=[], reason="late", asked_at=NOW, facts=answers(opened=True), staff_rule=policy.rules[-1])
    assert Request.model_validate_json(request.model_dump_json(by_alias=True)) == request


@pytest.mark.parametrize(
    ("rule", "top", "problem"),
    [
        ("when: {facts: {opend: true}}", "facts: {opened: Is it open}", "did you mean 'opened'"),
        ("fee: none", "facts: {total: All of it}", "already has a meaning"),
        ("fee: {flat: 5}", "", "currency: USD"),
        ("fee: {flat: 4.99}", "currency: JPY", "too many decimals"),
        ("fee: {flat: {USD: -1}}", "", "below zero"),
        ("fee: {per: return}", "", "give percent, flat or minimum"),
        ("window: {from: purchase}", "", "give days"),
        ("when: {region: Narnia}", "", "not a country"),
        ("when: {purchased: {from: 31-10, to: 12-31}}", "", "not a date"),
        ("when: {purchased: {from: 10-31}}", "", "both as a month and day"),
    ],
)
def test_terms_that_could_be_misread_are_refused(rule, top, problem):
    with pytest.raises(PolicyError, match=problem):
        policy_of(rule, top=top)


def test_a_missing_category_is_pointed_out_only_where_it_could_change_the_answer():
    assert "'electronics' would change" in quote_for(order()).notes[0]
    assert quote_for(order(), "damaged").notes == quote_for(order(line(category="home"))).notes == []


def test_a_lost_parcel_is_judged_from_its_shipment_and_gives_shipping_back():
    lost = order(status="shipped", delivered_at=None, shipped_at="2026-03-02", shipping="5.00")
    result = quote_for(lost, "not_received", policy=terms("keep_it"))
    assert (result.amount_minor, result.return_required, result.deadline) == (4500, False, date(2026, 4, 1))
    assert quote_for(order(status="shipped", delivered_at=None), "not_received").missing == ["shipped_at"]


def test_a_double_charge_is_a_payment_check_that_uses_up_no_goods():
    assert quote_for(order(), "duplicate_charge").missing == ["payment_check"]
    assert quote_for(order(), "duplicate_charge", staff_amount_minor=4000).taken == []


def test_a_cancellation_is_money_even_where_a_return_is_store_credit():
    result = quote_for(order(status="paid", delivered_at=None), policy=terms("credit_only"))
    assert (result.amount_minor, result.store_credit_minor) == (4000, 0)


def test_more_open_questions_than_can_be_tried_are_asked_and_not_guessed():
    rules = [f"when: {{facts: {{f{n}: true}}}}, fee: {{percent: {n}}}" for n in range(20)]
    policy = policy_of("window: unlimited", *rules, top=f"facts: { {f'f{n}': 'Is it?' for n in range(20)} }")
    assert len(quote_for(order(), policy=policy).questions) == 20


@pytest.mark.parametrize(("top", "overdue_on"), [("", 18), ("transit_days: 2\nlaw: eu\ncountry: DE", 15)])
def test_a_parcel_is_not_lost_until_it_is_overdue(top, overdue_on):
    sent = order(status="shipped", delivered_at=None, shipped_at="2026-03-10T12:00:00Z")

    def on(day):
        policy = policy_of("window: {days: 30}", top=top)
        return quote_for(sent, "not_received", policy=policy, asked_at=date(2026, 3, day))

    for early in (on(10), on(overdue_on - 1)):
        assert (early.verdict, early.amount_minor, early.refund_due) == ("ineligible", 0, None)
        assert early.items[0].wait_until == date(2026, 3, overdue_on)
    assert (on(overdue_on).verdict, on(overdue_on).items[0].wait_until) == ("eligible", None)


def test_waiting_for_a_parcel_does_not_use_up_the_time_to_ask():
    sent = order(status="shipped", delivered_at=None, shipped_at="2026-03-10")
    result = quote_for(sent, "not_received", policy=policy_of("window: {days: 4}"))
    assert result.items[0].wait_until == result.deadline == date(2026, 3, 14)


def test_nobody_is_told_to_wait_once_the_laws_time_for_delivery_is_over():
    sent = order(status="shipped", delivered_at=None, placed_at="2026-01-05", shipped_at="2026-03-10", country="DE")
    assert quote_for(sent, "not_received", policy=policy_of("window: {days: 30}", top="law: eu")).verdict == "eligible"


def test_a_long_request_with_many_unknown_facts_is_quoted_quickly_and_supposes_nothing():
    top = "facts: {" + ", ".join(f"f{n}: Is it so" for n in range(20)) + "}"
    rules = [f"when: {{facts: {{f{n}: true}}}}, fee: {{percent: {n + 1}}}" for n in range(20)]
    rules += [f"when: {{category: c{n}}}, extra_days: 1" for n in range(20)]
    policy, bought = policy_of("window: {days: 30}", *rules, top=top), order(*(line(f"Mug {n}") for n in range(200)))
    for known in range(21):
        began = time.process_time()
        result = quote_for(bought, policy=policy, facts=answers(**{f"f{n}": False for n in range(known)}))
        assert time.process_time() - began < 1
        assert result.missing == [f"f{n}" for n in range(known, 20)]
    assert result.amount_minor == 200 * 40_00
