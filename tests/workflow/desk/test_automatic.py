import asyncio

import pytest

from tests.support.databases import on_both
from tests.support.shop import CUSTOMER, EXAMPLE_POLICY, line, order, units
from workflow import signals
from workflow.case import events, house_rules, timeline
from workflow.case.house_rules import HouseRules

OPTED_IN = {"auto_approve_limit": {"USD": 40_00}, "auto_approve_daily_cap": {"USD": 100_00}}


@pytest.fixture
async def opted_in(shop):
    await shop.db.write(house_rules.keep, HouseRules(**OPTED_IN))
    return shop


def strangers(number):
    return order(id=f"S{number}", email=f"s{number}@example.com")


async def test_it_is_off_by_default(shop):
    assert (await shop.case_for(order(line(unit_price="0.50")))).status == "needs_review"


async def test_a_small_eligible_case_is_paid_and_recorded_like_any_decision(opted_in):
    case = await opted_in.case_for(order(), CUSTOMER)
    assert (case.status, opted_in.paid(), opted_in.told(case)) == ("refunded", ["40.00"], ["approved", "refunded"])
    approval = opted_in.read(timeline.latest, case.id, events.Approved)
    assert (approval.actor, opted_in.payouts(case)[0].approval_id) == (events.SYSTEM, approval.id)
    assert "approve" in (await opted_in.checkpoint(case)).values["evidence"]


@pytest.mark.parametrize(
    ("the_order", "fields"),
    [
        (order(line(unit_price="40.01")), {}),
        (order(line(unit_price="5.00"), currency="EUR"), {}),
        (order(placed_at="2025-01-01T00:00:00Z", delivered_at="2025-01-04T00:00:00Z"), {}),
        (order(status="paid", delivered_at=None), {}),
        (order(disputed=True), {}),
        (order(), {"reason": "not_received"}),
        (order(), {"wants_replacement": True}),
        (order(), {"adjustment": {"kind": "goodwill", "amount": "5.00"}}),
    ],
    ids=["large", "other currency", "late", "cancellation", "disputed", "shown delivered", "replacement", "goodwill"],
)
async def test_anything_else_waits_for_a_person(opted_in, the_order, fields):
    case = await opted_in.case_for(the_order, **fields)
    assert (case.status, opted_in.paid()) == ("needs_review", [])


@pytest.mark.parametrize("reason", ["not_received", "late"])
@pytest.mark.parametrize(
    "parcel",
    [
        {"status": "shipped", "shipped_at": "2026-03-10T12:00:00Z"},
        {"status": "shipped", "shipped_at": "2026-03-01T16:00:00Z"},
        {"status": "delivered", "shipped_at": "2026-03-01T16:00:00Z"},
    ],
    ids=["on its way", "overdue", "marked delivered"],
)
async def test_a_parcel_is_never_refunded_as_lost_without_a_person(opted_in, parcel, reason):
    opted_in.policy_file.write_text("name: Shop\nrules: [{id: all, text: Any time., window: unlimited}]")
    case = await opted_in.case_for(order(delivered_at=None, **parcel), reason=reason)
    paid_at_once = reason == "late" and parcel["status"] == "delivered"
    assert case.status == ("refunded" if paid_at_once else "needs_review")


@pytest.mark.parametrize(
    ("goods", "status"),
    [
        *(({"name": name}, "needs_review") for name in ("Gift card", "E-Gift $40", "Geschenkgutschein", "礼品卡")),
        ({"name": "Treat a friend", "tags": ["gift-card"]}, "needs_review"),
        ({"name": "Cadeaubon"}, "needs_review"),
        ({"name": "Store credit"}, "needs_review"),
        ({"name": "Gift card holder"}, "refunded"),
    ],
)
async def test_a_person_checks_that_a_gift_card_is_unspent(opted_in, goods, status):
    case = await opted_in.case_for(order(line(category="home", **goods)))
    assert (case.status, any("unspent" in note for note in case.proposal.notes)) == (status, status != "refunded")


async def test_an_edit_never_approves(opted_in):
    case = await opted_in.case_for(order(line(quantity=2)))
    assert (await opted_in.act(case, "edit", note="One only", items=units())).status == "needs_review"


async def test_it_does_not_skip_the_return(opted_in):
    opted_in.policy_file.write_text(EXAMPLE_POLICY)
    assert ((await opted_in.case_for(order())).status, opted_in.paid()) == ("needs_return", [])


async def test_it_has_no_more_right_than_an_agent(shop):
    await shop.db.write(house_rules.keep, HouseRules(**OPTED_IN, agent_limit={"USD": 10_00}))
    assert (await shop.case_for(order())).status == "needs_review"


@on_both
async def test_the_cap_holds_for_cases_that_arrive_together_and_frees_after_a_day(opted_in):
    opened = await asyncio.gather(*(opted_in.case_for(strangers(number)) for number in range(5)))
    assert sorted(opted_in.case(case).status for case in opened) == ["needs_review"] * 3 + ["refunded"] * 2
    await opted_in.wait(hours=24)
    assert (await opted_in.case_for(strangers(9))).status == "refunded"
    assert [opted_in.case(case).status for case in opened].count("needs_review") == 3


async def test_a_signal_brings_in_a_person_and_changes_no_verdict(opted_in):
    lost = await opted_in.case_for(order(id="B1"), reason="not_received")
    await opted_in.act(lost, "approve")
    await opted_in.case_for(strangers(1))
    case = await opted_in.case_for(order(email="AVA@example.com"))
    assert (case.status, case.verdict, case.proposal.amount_minor) == ("needs_review", "eligible", 40_00)
    assert opted_in.read(signals.of_case, case) == [
        "This customer has had 1 other refund within a year: $40.00.",
        "This customer has reported 1 other order as not received within a year.",
    ]


async def test_orders_with_no_address_are_not_one_customers(shop):
    await shop.act(await shop.case_for(order(id="B1", email=None)), "approve")
    assert shop.read(signals.of_case, await shop.case_for(order(email=None))) == []


async def test_withdrawing_and_asking_again_with_a_better_reason_goes_to_a_person(opted_in):
    first = await opted_in.case_for(order(line(tags=["final-sale"])), CUSTOMER, reason="changed_mind")
    await opted_in.act(first, "withdraw", CUSTOMER)
    assert (await opted_in.open(CUSTOMER, reason="damaged")).status == "needs_review"


async def test_a_refund_made_outside_the_desk_is_a_signal_too(opted_in):
    await opted_in.imports(order(id="B1", refunded="40.00"))
    assert (await opted_in.case_for(order())).status == "needs_review"
