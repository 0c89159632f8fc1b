from datetime import timedelta

from telemetry import metrics
from tests.support.databases import on_both
from tests.support.shop import EXAMPLE_POLICY, MANAGER, NO_RETURN_POLICY, order
from tests.workflow.banks import faulty
from workflow.gauges import gauges_of


def read(shop, gauge):
    return {key: value for key, value in gauges_of(shop.db)[gauge]().items() if value}


@on_both
async def test_the_tables_give_the_figures_so_a_restart_keeps_them(shop):
    await shop.act(await shop.case_for(order(id="PAID")), "approve")
    await shop.act(await shop.case_for(order(id="NO")), "reject", note="No.")
    await shop.case_for(order(id="OLD"))
    await shop.wait(hours=2)
    shop.policy_file.write_text(EXAMPLE_POLICY)
    await shop.case_for(order(id="NEW"))
    await shop.act(await shop.case_for(order(id="BACK")), "approve")
    await shop.wait(hours=1)
    await shop.restart()
    assert read(shop, metrics.CASES) == {"refunded": 1, "rejected": 1, "needs_review": 2, "needs_return": 1}
    assert read(shop, metrics.QUEUE_DEPTH) == {"staff": 2, "goods": 1}
    assert read(shop, metrics.OLDEST_WAIT) == {"staff": 3 * 3600, "goods": 3600}
    assert read(shop, metrics.PAYOUTS) == {"succeeded": 1, "reserved": 1}


async def test_a_payout_is_unclear_until_someone_settles_it(shop):
    bank = await faulty(shop, "drop")
    case = await shop.act(await shop.case_for(order()), "approve")
    bank.lists = False
    for _ in range(6):
        await shop.wait(minutes=5)
    assert read(shop, metrics.OLDEST_UNCLEAR) == {"": 30 * 60}
    await shop.act(await shop.act(shop.case(case), "claim", MANAGER), "mark_paid", MANAGER, reference="T-1")
    assert (read(shop, metrics.OLDEST_UNCLEAR), read(shop, metrics.PAYOUTS)) == ({}, {"succeeded": 1})


@on_both
async def test_the_legal_deadline_is_the_end_of_its_day_in_the_shops_zone(shop):
    shop.policy_file.write_text(NO_RETURN_POLICY.replace("law: []", "law: [eu]"))
    await shop.case_for(order(id="US", country="US"))
    assert gauges_of(shop.db)[metrics.LEGAL_TIME_LEFT]() == {}
    case = await shop.case_for(order(country="DE", status="paid", delivered_at=None), reason="changed_mind")
    assert str(case.proposal.refund_due) == "2026-03-24"
    # It is 11:00 on the 10th in New York.
    assert read(shop, metrics.LEGAL_TIME_LEFT) == {"": timedelta(days=14, hours=13).total_seconds()}
    await shop.wait(days=15)
    assert read(shop, metrics.LEGAL_TIME_LEFT) == {"": -11 * 3600}
    await shop.act(shop.case(case), "approve")
    assert gauges_of(shop.db)[metrics.LEGAL_TIME_LEFT]() == {}
