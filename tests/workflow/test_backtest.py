from policies.reader import read_policy
from tests.support.shop import NO_RETURN_POLICY, line, order
from tests.workflow.time_travel.replaying import replayed
from workflow.case import house_rules
from workflow.case.house_rules import HouseRules
from workflow.time_travel.backtest import backtest


def draft(old, new):
    return [read_policy(NO_RETURN_POLICY.replace(old, new).replace("2020-01-01", "2099-01-01").encode(), "draft")]


async def test_a_draft_shows_what_changes_and_its_cost_in_each_currency_and_changes_nothing(shop):
    paid = await shop.act(await shop.case_for(order()), "approve")
    yen = await shop.case_for(order(line(unit_price="300"), id="J1", currency="JPY"))
    await shop.case_for(order(line(category="electronics"), id="E1"))
    before = shop.every_row()

    result = shop.read(backtest, draft("days: 30", "days: 2"), HouseRules(), shop.provider)

    assert [(change.case_id, change.before.verdict, change.after.verdict) for change in result.changes] == [
        (paid.id, "eligible", "ineligible"),
        (yen.id, "eligible", "ineligible"),
    ]
    assert (result.replayed, result.cost_minor) == (3, {"USD": -4000, "JPY": -300})
    assert shop.every_row() == before
    latest = shop.read(backtest, draft("days: 30", "days: 2"), HouseRules(), shop.provider, 2)
    assert (result.is_whole, latest.is_whole, latest.replayed, latest.cost_minor) == (True, False, 2, {"JPY": -300})
    hurried = shop.read(backtest, draft("days: 30", "days: 2"), HouseRules(), shop.provider, None, -1)
    assert (hurried.is_whole, hurried.replayed) == (False, 0)


async def test_the_same_terms_change_nothing_whatever_staff_did(shop):
    case = await shop.act(await shop.case_for(order()), "edit", note="less", amount="5.00")
    await shop.act(case, "approve")
    result = shop.read(backtest, draft("Example shop", "Renamed"), HouseRules(), shop.provider)
    assert (result.replayed, result.changes) == (1, [])


async def test_it_says_how_many_would_need_a_person_and_why(shop):
    rules = HouseRules(auto_approve_limit={"USD": 50_00}, auto_approve_daily_cap={"USD": 90_00})
    await shop.db.write(house_rules.keep, rules)
    lines = [line(tags=["final-sale"]), line(unit_price="60.00"), line(), line(), line()]
    bought = [order(each | {"category": "home"}, id=f"A{n}", email=f"{n}@example.com") for n, each in enumerate(lines)]
    real = [await shop.case_for(each, reason="changed_mind") for each in bought]
    await shop.act(await shop.act(real[1], "edit", note="Less", amount="5.00"), "approve")

    same = shop.read(backtest, draft("Example shop", "Renamed"), rules, shop.provider)
    freer = shop.read(
        backtest, draft("refundable: false", "refundable: false\n    decide: automatic"), rules, shop.provider
    )

    assert same.need_a_person == same.need_a_person_before == sum(case.status == "needs_review" for case in real) == 3
    assert same.held_by == {"refusal": 1, "limit": 1, "daily_cap": 1}
    assert (freer.need_a_person_before, freer.need_a_person, freer.held_by) == (3, 2, {"limit": 1, "daily_cap": 1})


async def test_an_export_that_shows_the_cases_own_refund_changes_no_replay(shop):
    rules = HouseRules(auto_approve_limit={"USD": 50_00}, auto_approve_daily_cap={"USD": 90_00})
    await shop.db.write(house_rules.keep, rules)
    case = await shop.case_for(order())
    await shop.imports(order(refunded="40.00"))
    assert shop.read(backtest, draft("Example shop", "Renamed"), rules, shop.provider).need_a_person == 0
    assert (await replayed(shop, case)).fork.case.status == "refunded"
