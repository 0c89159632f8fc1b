from datetime import date, timedelta
from importlib.resources import files

import pytest

from policies.reader import read_policy
from policies.statutes import RIGHTS
from policies.warnings import warnings_for
from tests.policies.quoting import after, answers, policy_of, quote_for
from tests.support.shop import line, order, units

ALL_LAWS = "law: [eu, uk, cn]"
HARSH = "window: {days: 2}, fee: {percent: 20}, store_credit: true, return_required: true"
STARTERS = {"us": "US", "eu": "FR", "uk": "GB", "cn": "CN"}


def ask(country, *rules, reason="changed_mind", lines=(), top=ALL_LAWS, **fields):
    bought = order(*lines, country=country, shipping="5.00")
    return quote_for(bought, reason, policy=policy_of(*rules or [HARSH], top=top), **fields)


def ids(result):
    return [clause.id for clause in result.clauses]


def starter(name):
    return read_policy((files("policies") / "starters" / f"{name}.yaml").read_bytes(), name)


@pytest.mark.parametrize(
    ("country", "reason", "last_day", "amount_minor", "clause"),
    [
        ("DE", "changed_mind", date(2026, 3, 18), 4500, "law-eu"),
        ("United Kingdom", "size_fit", date(2026, 3, 18), 4500, "law-uk"),
        ("RE", "changed_mind", date(2026, 3, 18), 4500, "law-eu"),
        ("Åland Islands", "changed_mind", date(2026, 3, 18), 4500, "law-eu"),
        ("IC", "changed_mind", date(2026, 3, 18), 4500, "law-eu"),
        ("Norway", "changed_mind", date(2026, 3, 18), 4500, "law-eu"),
        ("中国", "changed_mind", date(2026, 3, 11), 4000, "law-cn"),
    ],
)
def test_the_law_overrides_harsher_terms_to_its_last_day_and_says_so(country, reason, last_day, amount_minor, clause):
    result = ask(country, reason=reason, asked_at=last_day)
    assert (result.amount_minor, result.store_credit_minor, result.deadline) == (amount_minor, 0, last_day)
    assert ids(result) == ["r0", clause]
    late = ask(country, reason=reason, asked_at=date.fromordinal(last_day.toordinal() + 1))
    assert (late.verdict, late.deadline, late.refund_due) == ("ineligible", last_day, None)


@pytest.mark.parametrize(
    ("country", "last_day", "clause"), [("GB", date(2026, 4, 3), "law-uk"), ("CN", date(2026, 3, 11), "law-cn")]
)
def test_faulty_goods_can_be_rejected_for_a_while_and_are_then_repaired_or_replaced(country, last_day, clause):
    made = [line(tags=["custom-made"])]
    result = ask(country, reason="defective", lines=made, asked_at=last_day)
    assert (result.amount_minor, result.store_credit_minor, result.deadline) == (4500, 0, last_day)
    assert ids(result) == ["r0", f"{clause}-faulty"]
    later = ask(country, reason="defective", lines=made, asked_at=last_day + timedelta(1))
    assert (later.verdict, later.missing, ids(later)) == ("needs_info", ["legal_remedy"], ["r0", f"{clause}-repair"])


@pytest.mark.parametrize("name", ["eu", "uk", "cn"])
@pytest.mark.parametrize("reason", ["damaged", "defective", "wrong_item", "not_as_described"])
@pytest.mark.parametrize("days", [45, 730])
def test_a_starter_sends_a_later_fault_to_staff_and_names_the_right(name, reason, days):
    result = quote_for(order(), reason, policy=starter(name), asked_at=date(2026, 3, 4) + timedelta(days))
    assert (result.verdict, result.amount_minor) == ("needs_info", 0)
    assert "repair or replacement" in result.why


@pytest.mark.parametrize(("country", "verdict"), [("DE", "ineligible"), ("IC", "needs_info"), ("GB", "needs_info")])
def test_some_guarantees_last_longer_than_two_years(country, verdict):
    assert ask(country, reason="defective", asked_at="2028-09-01").verdict == verdict
    assert ask(country, reason="defective", asked_at="2032-09-01").verdict == "ineligible"


def test_staff_can_refund_where_the_law_gives_a_repair():
    result = ask("GB", reason="defective", asked_at="2026-06-01", staff_amount_minor=4000)
    assert (result.verdict, result.amount_minor, result.taken, result.is_override) == ("eligible", 4000, ["1"], False)


def test_the_shops_store_credit_for_a_fault_is_not_the_customers_only_remedy():
    result = ask("DE", "window: {days: 100}, store_credit: true", reason="defective", asked_at="2026-05-01")
    assert result.verdict == "eligible"
    assert "repair or replacement" in result.notes[0]


@pytest.mark.parametrize("name", ["eu", "uk", "cn"])
@pytest.mark.parametrize("reason", ["not_received", "late"])
@pytest.mark.parametrize("tags", [[], ["custom-made"]])
@pytest.mark.parametrize("delivered_at", [None, "2026-03-20"])
def test_a_starter_never_refuses_a_lost_or_late_parcel(name, reason, tags, delivered_at):
    sent = order(line(tags=tags), status="shipped", shipped_at="2026-03-02", delivered_at=delivered_at)
    result = quote_for(sent, reason, policy=starter(name), asked_at="2026-04-20")
    assert (result.verdict, ids(result)[-1]) == ("needs_info", f"law-{name}-delivery")


def test_a_parcel_that_never_came_costs_no_fee_and_is_refunded_in_money():
    sent = order(status="shipped", shipped_at="2026-03-02", delivered_at=None, country="DE", shipping="5.00")
    policy = policy_of("window: {days: 90}, fee: {percent: 20}, store_credit: true", top=ALL_LAWS)
    result = quote_for(sent, "not_received", policy=policy, asked_at="2026-04-20")
    assert (result.amount_minor, result.store_credit_minor) == (4500, 0)


@pytest.mark.parametrize(
    ("country", "delivered", "last_day"),
    [
        ("DE", "2026-03-07", date(2026, 3, 23)),
        ("DE", "2026-03-20", date(2026, 4, 7)),
        ("GB", "2026-03-08", date(2026, 3, 23)),
        ("CN", "2026-04-24", date(2026, 5, 6)),
    ],
    ids=["Saturday", "Easter", "Sunday", "Labour Day"],
)
def test_a_period_that_ends_on_a_day_off_runs_to_the_next_working_day(country, delivered, last_day):
    result = ask(country, lines=[line(delivered_at=delivered)], asked_at=last_day)
    assert (result.verdict, result.deadline) == ("eligible", last_day)


def test_every_country_with_a_right_has_a_calendar():
    assert {ask(country).verdict for right in RIGHTS for country in right.countries} == {"eligible"}


@pytest.mark.parametrize("name", ["eu", "uk"])
@pytest.mark.parametrize(
    "other", [{"shipped": False}, {"shipped_at": "2026-03-05"}, {"delivered_at": "2026-03-04", "partly_shipped": True}]
)
def test_the_period_does_not_run_while_a_line_is_back_ordered_or_in_transit(name, other):
    lines = line(delivered_at="2026-03-04"), line("Lamp", quantity=2, **other)
    bought = order(*lines, status="shipped", delivered_at=None)
    result = quote_for(bought, policy=starter(name), items=units(), asked_at="2026-03-30")
    assert (result.verdict, result.amount_minor, result.deadline) == ("eligible", 4000, None)
    assert "Lamp has not been delivered" in result.why


def test_a_line_that_will_never_come_does_not_hold_the_period_open():
    bought, policy = order(line(), line("Lamp", shipped=False)), starter("eu")
    cancelled = after(quote_for(bought, policy=policy, items=[{"line_id": "2", "quantity": 1}]))
    result = quote_for(bought, policy=policy, balance=cancelled, asked_at="2026-03-30")
    assert result.verdict == "ineligible"
    assert "Lamp was cancelled before it shipped" in result.notes[0]


def test_the_law_overrides_a_refusal_but_not_abroad_or_where_the_policy_leaves_it_out():
    assert ask("FR", "refundable: false").verdict == "eligible"
    assert ask("US").verdict == ask("GB", top="law: [eu]").verdict == "ineligible"


def test_kinder_terms_stay_and_still_get_the_legal_deadline():
    result = ask("DE", "window: {days: 100}, refund_shipping: true")
    assert (ids(result), result.deadline, result.return_required) == (["r0"], date(2026, 6, 12), False)
    assert result.refund_due == date(2026, 3, 24)


def test_the_shops_fee_is_back_once_the_legal_period_is_over():
    rule = "window: {days: 30}, fee: {percent: 10}"
    assert [ask("DE", rule, asked_at=f"2026-03-{day}").amount_minor for day in (18, 19)] == [4500, 3600]


def test_delivery_goes_back_only_when_all_of_the_order_does():
    part = ask("DE", "window: {days: 30}", lines=[line(quantity=2)], items=units())
    whole = ask("DE", "window: {days: 30}", lines=[line(quantity=2)])
    assert [(r.amount_minor, ids(r)) for r in (part, whole)] == [(4000, ["r0"]), (8500, ["r0", "law-eu"])]


def test_an_order_in_several_parcels_counts_from_the_last():
    assert ask("DE", lines=[line(), line(delivered_at="2026-03-09")], items=units()).deadline == date(2026, 3, 23)


def test_the_customer_has_14_days_to_send_goods_back():
    rule = "window: {days: 30}, return_required: true, goods_back_within: {days: 3, from: request}"
    assert [ask(country, rule).return_by for country in ("US", "DE")] == [date(2026, 3, 13), date(2026, 3, 24)]


def test_exempt_goods_have_no_right_of_withdrawal_but_keep_the_right_to_reject_faults():
    made = [line(tags=["Custom-made"])]
    assert ask("DE", lines=made).verdict == ask("CN", f"{HARSH}, law_exempt: true").verdict == "ineligible"
    assert ask("GB", lines=made, reason="defective").verdict == "eligible"


@pytest.mark.parametrize(("country", "due"), [("CN", date(2026, 3, 27)), ("GB", date(2026, 4, 3))])
def test_some_deadlines_run_from_the_goods_return(country, due):
    waiting = ask(country)
    assert waiting.refund_due is None
    assert "goods' return" in waiting.refund_due_rule
    assert ask(country, goods_are_back=True, goods_back_at="2026-03-20").refund_due == due


def test_an_unknown_country_is_the_policys_own_or_else_asked_for_when_it_matters():
    assert ask(None, top="law: [eu]\ncountry: DE").verdict == "eligible"
    assert ask(None).missing == ask("Atlantis", top="law: [eu]\ncountry: DE").missing == ["country"]
    assert ask(None, facts={"country": "de"}).verdict == "eligible"
    kind = ask(None, "window: {days: 30}, refund_shipping: true")
    assert (kind.verdict, kind.refund_due) == ("eligible", None)


def test_an_unknown_delivery_date_is_asked_for_only_once_the_legal_period_could_be_over():
    bought, policy = order(country="DE", delivered_at=None), policy_of("refundable: false", top=ALL_LAWS)
    assert quote_for(bought, policy=policy).verdict == "eligible"
    assert quote_for(bought, policy=policy, asked_at="2026-03-16").missing == ["delivered_at"]


@pytest.mark.parametrize(("name", "country"), STARTERS.items())
def test_a_starter_refunds_a_fault_and_a_final_sale_cancellation_and_draws_no_warning(name, country):
    policy, sale = starter(name), line(tags=["final-sale"])
    waiting = order(sale, status="paid", delivered_at=None, shipping="5.00", country=country)
    assert quote_for(waiting, policy=policy).amount_minor == 4500
    assert quote_for(order(sale, shipping="5.00"), "damaged", policy=policy).amount_minor == 4500
    assert quote_for(order(), policy=policy, asked_at="2026-06-01").verdict == "ineligible"
    assert warnings_for(policy, None) == []


@pytest.mark.parametrize(
    ("name", "tag", "known", "verdict"),
    [
        ("us", "final-sale", {}, "ineligible"),
        ("eu", "final-sale", {}, "eligible"),
        ("eu", "perishable", {}, "ineligible"),
        ("uk", "hygiene", {}, "needs_info"),
        ("uk", "hygiene", {"sealed": False}, "ineligible"),
        ("cn", "清仓", {"intact": True}, "eligible"),
        ("cn", "定制", {}, "ineligible"),
    ],
)
def test_a_starter_refuses_only_what_its_law_allows_it_to(name, tag, known, verdict):
    assert quote_for(order(line(tags=[tag])), policy=starter(name), facts=answers(**known)).verdict == verdict
