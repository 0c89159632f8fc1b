"""No money moves on an order that the source has not just vouched for."""

import asyncio

import pytest

from tests.support.shop import EXAMPLE_POLICY, NO_RETURN_POLICY, order, units
from tests.workflow.banks import faulty
from tests.workflow.time_travel.replaying import replayed
from workflow.case import house_rules
from workflow.case.house_rules import HouseRules
from workflow.orders.importing import import_posted
from workflow.payouts.provider import Manual
from workflow.refusal import Refusal

OUTAGES = pytest.mark.parametrize(("fault", "code"), [(503, "unavailable"), (404, "conflict")])


@OUTAGES
async def test_an_outage_at_the_look_up_ends_with_staff_who_approve_when_it_is_over(shop, service, fault, code):
    limit = {"USD": 100_000}
    await shop.db.write(house_rules.keep, HouseRules(auto_approve_limit=limit, auto_approve_daily_cap=limit))
    service.fault = fault

    case = await shop.case_for(order())

    assert (case.status, case.crashes, case.alarm) == ("needs_review", 0, None)
    assert "rests on the stored copy" in case.warning
    before = shop.every_row() | {"order_checks": None}
    with pytest.raises(Refusal) as refusal:
        await shop.act(case, "approve")
    assert (refusal.value.code, shop.every_row() | {"order_checks": None}) == (code, before)

    service.fault = None
    assert ((await shop.act(case, "approve")).status, shop.paid()) == ("refunded", ["40.00"])


async def test_an_approval_sees_a_refund_made_in_the_shop_a_moment_ago(shop, service):
    case = await shop.case_for(order())
    service.has(order(refunded="15.00"))

    with pytest.raises(Refusal, match="order changed"):
        await shop.act(case, "approve")

    assert (shop.case(case).proposal.amount_minor, shop.paid()) == (2500, [])


async def test_a_late_approval_is_told_who_decided_even_in_an_outage(shop, service):
    case = await shop.case_for(order())
    service.fault = 503
    await shop.act(case, "reject", note="No.")

    with pytest.raises(Refusal, match="ann chose 'reject'"):
        await shop.act(case, "approve")


@OUTAGES
@pytest.mark.parametrize("outage_s", [1, 300])
async def test_a_payout_waits_for_the_source(shop, service, fault, code, outage_s):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    case = await shop.act(await shop.case_for(order()), "approve")
    service.fault = fault

    case = await shop.act(case, "return_received")
    for _ in range(outage_s // 30):
        await shop.wait(seconds=30)

    assert (shop.paid(), shop.case(case).crashes) == ([], 0)
    if outage_s > 1:
        asked = len(service.asked)
        for _ in range(10):
            await shop.wait(seconds=30)
        assert len(service.asked) - asked <= 3 * 2
        with pytest.raises(Refusal) as refusal:
            await shop.act(shop.case(case), "claim")
        assert refusal.value.code == code
    service.fault = None
    await shop.wait(seconds=max(2, outage_s))
    assert (shop.case(case).status, shop.paid()) == ("refunded", ["40.00"])


@pytest.mark.parametrize(("first_call", "paid_in_the_outage"), [("drop", []), ("lose reply", ["40.00"])])
async def test_an_outage_holds_a_resend_but_not_news_of_a_refund(shop, service, first_call, paid_in_the_outage):
    bank = await faulty(shop, first_call)
    case = await shop.act(await shop.case_for(order()), "approve")
    service.fault = 503

    await shop.wait(seconds=5)
    assert (len(bank.keys), shop.paid()) == (1, paid_in_the_outage)
    assert (shop.case(case).status == "refunded") == bool(paid_in_the_outage)

    service.fault = None
    await shop.wait(seconds=30)
    assert (shop.case(case).status, shop.paid(), len(set(bank.keys))) == ("refunded", ["40.00"], 1)


async def test_a_payment_made_by_hand_can_be_recorded_in_an_outage(shop, service):
    shop.provider = Manual()
    await shop.restart()
    case = await shop.act(await shop.act(await shop.case_for(order()), "approve"), "claim")
    service.fault = 503

    assert (await shop.act(case, "mark_paid", reference="bank-1")).status == "refunded"


@pytest.mark.parametrize(
    ("habit", "first", "second"),
    [
        ("return_rate: {at_least: 50}", "eligible", "needs_info"),
        ("return_rate: {at_least: 51}", "eligible", "eligible"),
        ("returns: {at_least: 1}", "eligible", "ineligible"),
        ("orders: {at_least: 3}, returns: {at_least: 1}", "eligible", "needs_info"),
        ("orders: {at_least: 2}, returns: {at_least: 1}", "eligible", "ineligible"),
    ],
)
async def test_orders_that_the_source_was_never_asked_about_are_not_taken_to_be_none(
    shop, service, habit, first, second
):
    service.search_fault = 404
    shop.policy_file.write_text(
        f"{NO_RETURN_POLICY}  - {{id: often, text: Too often., when: {{history: {{{habit}}}}}, refundable: false}}\n"
    )

    async def opened(order_id):
        await shop.orders.refresh(order_id)
        return await shop.open(order_id=order_id)

    case = await shop.act(await opened("A123"), "approve")
    service.has(order(id="B2"))
    other = await opened("B2")
    assert (case.proposal.verdict, other.proposal.verdict) == (first, second)
    assert (await replayed(shop, other)).warning is None

    await asyncio.to_thread(import_posted, shop.db, [order(id="C3", email="bo@example.com").model_dump(mode="json")])
    assert (await shop.act(other, "edit", items=units(), note="Imported.")).proposal.verdict != "needs_info"
