from datetime import UTC, datetime, timedelta

import pytest

from tests.support.shop import CUSTOMER, EXAMPLE_POLICY, NO_RETURN_POLICY, NOW, order
from workflow.conversations import messages
from workflow.desk import clocks
from workflow.payouts.provider import Manual
from workflow.refusal import Refusal


def notice(shop, case, name):
    return next(m.body for m in shop.read(messages.of_case, case.id) if m.body["name"] == name)


@pytest.fixture
async def returning(shop):
    shop.policy_file.write_text(EXAMPLE_POLICY + "return_instructions: Send it to 1 Mill Lane.\n")
    return await shop.act(await shop.case_for(order(), CUSTOMER), "approve")


async def test_staff_are_reminded_then_escalated_once_and_nothing_is_approved(shop):
    case = await shop.case_for(order())
    await shop.wait(hours=23)
    assert "reminded" not in shop.history(case)
    for _ in range(10):
        await shop.wait(hours=12)
    later = shop.case(case)
    assert shop.history(case)[-2:] == ["reminded", "escalated"]
    assert (later.status, later.revision, later.overdue, shop.paid()) == ("needs_review", case.revision, True, [])


async def test_an_edit_does_not_set_the_clock_back_but_the_customers_answer_does(shop):
    case = await shop.case_for(order(), CUSTOMER)
    await shop.wait(hours=10)
    case = await shop.act(case, "edit", note="Less", amount="5.00")
    assert case.due_at == NOW + timedelta(hours=72)
    case = await shop.act(await shop.act(case, "ask", text="Why?"), "answer", CUSTOMER, text="So.")
    assert case.due_at == NOW + timedelta(hours=82)


async def test_the_laws_deadline_comes_first(shop):
    shop.policy_file.write_text(NO_RETURN_POLICY.replace("law: []", "law: [eu]"))
    placed = {"placed_at": "2026-02-20T15:00:00Z", "delivered_at": "2026-02-23T15:00:00Z"}
    case = await shop.case_for(order(country="DE", **placed), reason="changed_mind", requested_at="2026-02-26T15:00Z")
    assert (str(case.proposal.refund_due), case.due_at) == ("2026-03-12", datetime(2026, 3, 12, 4, tzinfo=UTC))


async def test_a_customer_who_never_answers_is_reminded_and_has_all_of_the_last_day(shop):
    case = await shop.act(await shop.case_for(order(), CUSTOMER), "ask", text="Why?")
    assert notice(shop, case, "question")["closes_on"] == "2026-03-24"
    await shop.wait(days=8)
    await shop.wait(days=6, hours=12, minutes=59)
    assert (shop.case(case).status, shop.told(case)) == ("needs_customer", ["question", "reminder"])
    await shop.wait(minutes=1)
    case = shop.case(case)
    assert (case.status, shop.told(case)[-1], case.due_at, shop.paid()) == ("withdrawn", "expired", None, [])
    assert case.closed_at


async def test_after_a_long_outage_the_customer_still_gets_notice(shop):
    case = await shop.act(await shop.case_for(order(), CUSTOMER), "ask", text="Why?")
    await shop.wait(days=40)
    await shop.wait(days=1)
    assert (shop.case(case).status, notice(shop, case, "reminder")["closes_on"]) == ("needs_customer", "2026-04-21")


async def test_goods_that_never_come_close_the_case_and_free_its_units(shop, returning):
    assert notice(shop, returning, "send_it_back")["instructions"] == "Send it to 1 Mill Lane."
    await shop.wait(days=16)
    await shop.wait(days=15)
    with pytest.raises(Refusal):
        await shop.act(returning, "return_received")
    assert (shop.case(returning).status, shop.paid()) == ("withdrawn", [])
    assert (await shop.open()).status == "needs_review"


async def test_a_parcel_with_a_tracking_number_goes_to_staff_and_is_not_closed(shop, returning):
    await shop.act(returning, "tracking", CUSTOMER, number="1Z999AA10123456784")
    await shop.wait(days=16)
    await shop.wait(days=15)
    case = shop.case(returning)
    assert (case.status, case.overdue, shop.told(case)) == ("needs_return", True, ["send_it_back"])
    await shop.act(returning, "return_received")
    assert shop.paid() == ["40.00"]


async def test_an_unanswered_offer_costs_the_customer_nothing(shop):
    case = await shop.act(await shop.case_for(order(), CUSTOMER), "offer", amount="5.00", note="A scratch")
    await shop.wait(days=8)
    await shop.wait(days=8)
    case = shop.case(case)
    assert (case.status, case.offer, case.proposal.amount_minor, shop.paid()) == ("needs_review", None, 40_00, [])


async def test_a_clock_that_fails_raises_an_alarm_and_stops_no_other(shop, monkeypatch):
    asked = await shop.act(await shop.case_for(order(), CUSTOMER), "ask", text="Why?")
    other = await shop.case_for(order(id="B1"))
    monkeypatch.setattr(clocks, "_remind_the_customer", lambda *_: 1 / 0)
    await shop.wait(days=8)
    assert shop.case(asked).alarm
    assert shop.case(other).overdue


async def test_a_reminder_just_before_closing_puts_the_closing_off(shop):
    case = await shop.act(await shop.case_for(order(), CUSTOMER), "ask", text="Why?")
    await shop.wait(days=14, hours=12)
    await shop.wait(days=2)
    assert shop.case(case).status == "needs_customer"


@pytest.mark.parametrize("why", ["the shop has the goods", "the customer has no chat"])
async def test_silence_does_not_close_a_case_where(shop, returning, why):
    if "goods" in why:
        case = await shop.act(returning, "return_received", condition="worse")
    else:
        case = await shop.case_for(order(id="B1"))
    case = await shop.act(case, "ask", text="What happened?")
    await shop.wait(days=8)
    await shop.wait(days=8)
    assert (shop.case(case).status, shop.case(case).overdue) == ("needs_customer", True)


async def test_an_overdue_case_that_must_be_paid_by_hand_starts_a_new_clock(shop):
    shop.provider = Manual()
    await shop.restart()
    case = await shop.case_for(order())
    await shop.wait(days=4)
    assert not (await shop.act(case, "approve")).overdue
    await shop.wait(days=4)
    assert shop.history(case).count("escalated") == 2


async def test_the_time_for_the_goods_does_not_run_while_staff_decide(shop):
    within = "    return_required: true\n    goods_back_within: {days: 14, from: request}\n"
    shop.policy_file.write_text(EXAMPLE_POLICY.replace("    return_required: true\n", within))
    case = await shop.case_for(order(), CUSTOMER)
    await shop.wait(days=20)
    case = await shop.act(case, "approve")
    assert notice(shop, case, "send_it_back")["return_by"] == "2026-04-06"
    await shop.wait(days=7)
    assert (await shop.act(case, "return_received")).status == "refunded"
