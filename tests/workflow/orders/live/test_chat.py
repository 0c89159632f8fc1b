import asyncio

import pytest

from bot.dialogue.limits import HANDOVERS_BY_ADDRESS, LOOK_UPS_BY_VISITOR, WRONG_GUESSES_BY_VISITOR
from tests.support.databases import on_both
from tests.support.shop import EMAIL, Gate, order
from workflow.case import cases
from workflow.conversations import handovers

REQUEST = f"The kettle in order A123 arrived broken, refund please. {EMAIL}"
GUESSES = WRONG_GUESSES_BY_VISITOR.amount


def waiting(shop):
    return [handover.why for handover in shop.read(handovers.waiting)]


def statuses(shop, order_id="A123"):
    return [case.status for case in shop.read(cases.of_order, order_id)]


async def test_an_order_that_only_the_source_has_becomes_a_case(chat, shop, service):
    await chat.say("Refund order a123, it arrived broken")
    assert service.asked == []

    assert "$40.00" in await chat.say(EMAIL)
    await chat.say("yes")

    assert (statuses(shop), len(service.asked)) == (["needs_review"], 2)


async def test_a_second_order_in_the_same_message_is_fetched_in_its_turn(chat, shop, service):
    service.has(order(id="B456"))

    await chat.say(f"Order A123 arrived broken and order B456 arrived broken, refund please. {EMAIL}", "yes", "yes")

    assert statuses(shop) == statuses(shop, "B456") == ["needs_review"]


async def test_no_transaction_is_open_while_the_source_is_asked(chat, shop, fetcher, monkeypatch):
    gate, fetch = Gate(), fetcher.fetch

    async def slowly(order_id):
        await gate()
        return await fetch(order_id)

    monkeypatch.setattr(fetcher, "fetch", slowly)
    turn = asyncio.create_task(chat.say(REQUEST))
    await gate.reached.wait()
    assert await asyncio.wait_for(chat.another("bob-chat").say("Hello"), 5)
    gate.opened.set()

    assert "$40.00" in await turn
    assert [row.kind for row in shop.every_row()["messages"] if row.conversation_id == chat.id] == ["customer", "reply"]


@pytest.mark.parametrize("fault", [None, 503])
async def test_a_stranger_stores_nothing_and_hears_the_same_of_every_order(chat, shop, service, fault):
    await shop.imports(order(id="C789"))
    service.has(order(id="C789"))
    service.fault = fault

    heard = {await chat.another(i).say(f"Refund order {i}, eve@example.com") for i in ("A123", "C789", "Z999")}

    assert len(heard) == 1
    assert [row.id for row in shop.every_row()["orders"]] == ["C789"]


async def test_the_source_is_not_asked_once_the_guesses_are_spent(chat, service):
    for number in range(GUESSES + 5):
        reply = await chat.say(f"Refund order Z{100 + number}, eve@example.com")

    assert "too many tries" in reply
    assert len(service.asked) == GUESSES


@on_both
async def test_signing_in_gives_no_endless_look_ups(chat, shop, service):
    await shop.db.write(chat.dialogue.sign_in, chat.id, "eve@example.com")

    await chat.say(*(f"Refund order Z{100 + number}" for number in range(LOOK_UPS_BY_VISITOR.amount + 5)))

    assert len(service.asked) == LOOK_UPS_BY_VISITOR.amount


@pytest.mark.parametrize(
    ("request_", "saved", "again", "yes"),
    [
        (REQUEST, "Your request is saved", "Try again", "yes"),
        (f"订单A123的东西坏了，我要退款，邮箱 {EMAIL}", "您的申请已保存", "再试一次", "是的"),
    ],
    ids=["en", "zh"],
)
async def test_an_outage_keeps_the_request_and_costs_no_guess(chat, shop, service, request_, saved, again, yes):
    service.fault = 503

    assert saved in await chat.say(request_)
    assert (chat.choices, waiting(shop)) == ([again], ["source_down"])
    assert saved in await chat.say(*[again] * (GUESSES + 1))

    service.fault = None
    assert "40.00" in await chat.say(again)
    await chat.say(yes)
    assert (statuses(shop), waiting(shop)) == (["needs_review"], [])


async def test_past_the_limit_of_hand_overs_nobody_is_told_that_staff_have_their_request(chat, shop, service):
    service.fault = 503
    for number in range(HANDOVERS_BY_ADDRESS.amount + 1):
        (reply,) = await chat.dialogue.hear(f"visitor-{number}", "1", REQUEST, address="127.0.0.1")

    assert len(waiting(shop)) == HANDOVERS_BY_ADDRESS.amount
    assert all(truth in reply.text for truth in ("can't reach our order system", "haven't passed", "contact the shop"))
    assert reply.choices == ["Try again"]

    service.fault = None
    for text in ("Try again", "yes"):
        await chat.dialogue.hear(f"visitor-{number}", text, text, address="127.0.0.1")
    await shop.rest()
    assert statuses(shop) == ["needs_review"]


async def test_a_request_kept_in_an_outage_keeps_its_day(chat, shop, service):
    service.fault, first_asked = 503, shop.clock.now
    await chat.say(REQUEST)
    await shop.wait(days=1)
    await chat.say("Try again")
    await shop.wait(days=30)
    service.fault = None

    await chat.say("Try again", "yes")

    (case,) = shop.read(cases.of_order, "A123")
    assert (case.request.asked_at, case.verdict) == (first_asked, "eligible")


async def test_what_was_added_for_staff_in_an_outage_stays_with_them(chat, shop, service):
    service.fault = 503
    await chat.say(REQUEST, "It scalded my hand, so do call me")
    service.fault = None

    await chat.say(REQUEST, "yes")

    assert (statuses(shop), waiting(shop)) == (["needs_review"], ["source_down"])


async def test_with_a_copy_of_the_order_an_outage_still_gives_a_case(chat, shop, service):
    await shop.imports(order())
    service.fault = 503

    await chat.say(REQUEST, "yes")

    (case,) = shop.read(cases.of_order, "A123")
    assert (case.status, waiting(shop)) == ("needs_review", [])
    assert "could not be checked" in case.warning


async def test_an_outage_does_not_open_the_copies_to_endless_guesses(chat, shop, service):
    await shop.imports(order())
    service.fault = 503
    await chat.say(*(f"Refund order A123, guess{number}@example.com" for number in range(GUESSES)))

    assert "Your request is saved" in await chat.say(REQUEST)
    service.fault = None
    assert "$40.00" in await chat.say("Try again")


async def test_an_order_that_the_shop_removed_takes_no_request_but_its_case_can_be_asked_after(chat, shop, service):
    case = await shop.case_for(order())
    service.orders.clear()

    assert "couldn't find" in await chat.say(REQUEST)
    assert case.id in await chat.another("other-device").say(f"Where is my refund for order A123? {EMAIL}")
