import pytest

from bot.chat.screen import case_row
from tests.support.shop import AGENT, OTHER_AGENT, order
from workflow.case import queue
from workflow.conversations import handovers, messages


def row(shop, case):
    return shop.read(case_row, shop.case(case), AGENT.name)


async def test_a_plain_eligible_case_is_routine_for_whoever_holds_it(shop):
    case = await shop.case_for(order())
    assert row(shop, case)["routine"]
    await shop.act(case, "take")
    assert row(shop, case)["routine"]


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("note", {"note": "Ring her first"}),
        ("take", {"by": OTHER_AGENT}),
        ("take", {"note": "Ring her first"}),
        ("edit", {"amount": "5.00", "note": "Used"}),
    ],
)
async def test_a_case_that_someone_has_worked_on_must_be_read(shop, action, fields):
    case = await shop.act(await shop.case_for(order()), action, **fields)
    assert not row(shop, case)["routine"]


@pytest.mark.parametrize(
    ("facts", "request_fields"),
    [
        ({"status": "paid", "delivered_at": None}, {}),
        ({"placed_at": "2025-01-01", "delivered_at": "2025-01-05"}, {}),
        ({"refunded": "5.00"}, {}),
        ({}, {"reason": "not_received"}),
        ({}, {"adjustment": {"kind": "goodwill", "amount": "5.00"}}),
        ({}, {"wants_replacement": True}),
    ],
)
async def test_a_case_with_something_to_check_must_be_read(shop, facts, request_fields):
    case = await shop.case_for(order(**facts), **request_fields)
    assert case.status == "needs_review"
    assert not row(shop, case)["routine"]


async def test_a_customer_with_a_history_must_be_read(shop):
    await shop.act(await shop.case_for(order(id="A1")), "approve")
    assert row(shop, await shop.case_for(order(id="A2")))["hint"] == "See their history"


async def test_a_change_before_shipping_comes_first_and_stays_urgent(shop):
    case = await shop.case_for(order())
    for chat, why in (("a", "asked"), ("b", "change_address"), ("c", "asked")):
        await shop.db.write(messages.save_conversation, chat, {})
        await shop.db.write(handovers.ask, chat, why, None, "A123")
    await shop.db.write(handovers.ask, "b", "contest", case.id)
    first = shop.read(queue.of_conversations, None, 1)
    assert first.ids + shop.read(queue.of_conversations, first.next, 5).ids == ["2", "1", "3", "4"]
