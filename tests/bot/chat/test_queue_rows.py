import pytest

from bot.chat.screen import case_row, conversation_row
from tests.support.shop import AGENT, EMAIL, OTHER_AGENT, order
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


async def test_every_change_is_on_some_page_of_what_is_to_do_and_is_counted(shop):
    case = await shop.case_for(order())
    for chat in "abcd":
        await shop.db.write(messages.save_conversation, chat, {})
        await shop.db.write(handovers.ask, chat, "asked" if chat == "b" else "change_address", None, "A123")
    for size in (1, 2, 3, 4):
        pages = [shop.read(queue.to_do, None, size)]
        while pages[-1].next:
            pages.append(shop.read(queue.to_do, pages[-1].next, size))
        assert [key for page in pages for key in page.ids] == ["1", "3", "4", case.id]
        assert {page.total for page in pages} == {4}


async def test_the_row_of_a_change_or_a_gift_shows_the_wish(shop, chat):
    await shop.imports(order(status="paid", delivered_at=None))
    address, code = "There's a typo in my address on order A123", "I also forgot my discount code"
    for text in ("hello", address, EMAIL, code):
        await shop.wait(minutes=1)
        await chat.say(text)
    await chat.another("gil").say("I got this as a gift, order A123", "the kettle, broken", "Store credit", "g@x.net")
    shown = [shop.read(conversation_row, each)["detail"] for each in shop.read(handovers.waiting)]
    assert shown == [address, code, "the kettle, broken → credit"]
