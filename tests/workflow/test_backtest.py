from policies.reader import read_policy
from tests.support.shop import NO_RETURN_POLICY, line, order
from workflow.time_travel.backtest import backtest


def draft(old, new):
    return [read_policy(NO_RETURN_POLICY.replace(old, new).replace("2020-01-01", "2099-01-01").encode(), "draft")]


async def test_a_draft_shows_what_changes_and_its_cost_in_each_currency_and_changes_nothing(shop):
    paid = await shop.act(await shop.case_for(order()), "approve")
    yen = await shop.case_for(order(line(unit_price="300"), id="J1", currency="JPY"))
    await shop.case_for(order(line(category="electronics"), id="E1"))
    before = shop.every_row()

    result = shop.read(backtest, draft("days: 30", "days: 2"))

    assert [(change.case_id, change.before.verdict, change.after.verdict) for change in result.changes] == [
        (paid.id, "eligible", "ineligible"),
        (yen.id, "eligible", "ineligible"),
    ]
    assert (result.replayed, result.cost_minor) == (3, {"USD": -4000, "JPY": -300})
    assert shop.every_row() == before


async def test_the_same_terms_change_nothing_whatever_staff_did(shop):
    case = await shop.act(await shop.case_for(order()), "edit", note="less", amount="5.00")
    await shop.act(case, "approve")
    result = shop.read(backtest, draft("Example shop", "Renamed"))
    assert (result.replayed, result.changes) == (1, [])
