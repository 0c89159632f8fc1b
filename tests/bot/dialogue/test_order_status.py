"""Where is my order?"""

import pytest

from bot.dialogue.memory import recall
from tests.support.chat import items_of, only_case
from tests.support.shop import EMAIL, line, order
from workflow.case import cases
from workflow.conversations import messages

WHERE = f"Where is my order A123? {EMAIL}"
LINK = "https://carrier.example/track?n=1Z999"
PARCEL = {"carrier": "UPS", "tracking_number": "1Z999", "tracking_url": LINK, "shipped_at": "2026-03-09"}
SHIPPED = {"status": "shipped", "delivered_at": None}


async def test_a_parcel_on_its_way_is_told_with_its_carrier_link_and_dates(shop, chat):
    await shop.imports(order(**SHIPPED, shipments=[PARCEL | {"expected_at": "2026-03-12"}]))
    assert "order number" in await chat.say("wheres my parcel")
    assert "UPS" not in await chat.say("A123", "eve@example.com")
    told = await chat.say(EMAIL)
    assert all(part in told for part in ("on its way", "UPS", "1Z999", LINK, "March 9", "March 12", "by March 15"))
    assert chat.choices == ["Ask for a refund", "Talk to a person"]
    assert shop.read(messages.of_conversation, chat.id, 1)[0].body["links"] == [LINK]
    assert (shop.read(cases.of_order, "A123"), shop.read(recall, chat.id).draft) == ([], None)


@pytest.mark.parametrize("text", ["where is A123", "wo bleibt A123", "où en est A123", "dónde está A123", "A123到哪了"])
async def test_the_number_alone_can_stand_for_the_order(shop, chat, text):
    await shop.imports(order(**SHIPPED, shipments=[PARCEL]))
    assert LINK in await chat.say(f"{text} {EMAIL}")


async def test_only_the_overdue_parcel_is_claimed(shop, chat):
    shipments = [
        PARCEL | {"line_ids": ["1"], "delivered_at": "2026-03-10"},
        PARCEL | {"line_ids": ["2"], "expected_at": "2026-03-12"},
    ]
    await shop.imports(order(line(), line("Mug", "5.00", 4), **SHIPPED, shipments=shipments))
    await shop.wait(days=6)
    assert "shall I start a claim" in await chat.say(WHERE)
    assert "would get back" in await chat.say("yes")
    await chat.say("yes")
    assert (items_of(only_case(chat)), only_case(chat).request.reason) == ({"2": 4}, "not_received")
    told = await chat.say("where is my order?")
    assert only_case(chat).id in told and "claim" not in told


async def test_an_order_that_has_not_left_can_be_cancelled_from_there(shop, chat):
    await shop.imports(order(line(), line("Lamp"), status="paid", delivered_at=None))
    assert "hasn't been sent yet" in await chat.say(WHERE)
    assert "would be a cancellation" in await chat.say("Cancel the order")
    await chat.say("yes")
    assert items_of(only_case(chat)) == {"1": 1, "2": 1}


@pytest.mark.parametrize(
    ("bought", "told"),
    [
        (order(), "shown as delivered"),
        (order(status="cancelled", delivered_at=None), "has been cancelled"),
        (order(status="unpaid", delivered_at=None), "hasn't been paid for"),
        (order(**SHIPPED, shipped_at="2026-03-09"), "no tracking details"),
        (order(line(quantity=4, partly_shipped=True), **SHIPPED, shipped_at="2026-03-09"), "about the rest"),
    ],
)
async def test_every_state_has_its_answer(shop, chat, bought, told):
    await shop.imports(bought)
    assert told in await chat.say(WHERE)


async def test_what_follows_the_answer_is_about_that_order(shop, chat):
    await shop.imports(order(status="paid", delivered_at=None))
    assert "would be a cancellation" in await chat.say(WHERE, "too slow, cancel it")


@pytest.mark.parametrize("text", ["ok", "great thanks"])
async def test_thanks_for_the_answer_calls_nobody(shop, chat, text):
    await shop.imports(order(**SHIPPED, shipments=[PARCEL]))
    assert await chat.say(WHERE, text) == "You're welcome."


async def test_two_orders_each_get_their_answer(shop, chat):
    await shop.imports(order(), order(id="B456", status="paid", delivered_at=None))
    told = await chat.say(f"where are my orders A123 and B456? {EMAIL}")
    assert "shown as delivered" in told and "hasn't been sent yet" in told


async def test_asking_in_mid_request_loses_nothing(shop, chat):
    await shop.imports(order())
    told = await chat.say(f"The kettle from A123 is broken, {EMAIL}", "where is my order?")
    assert "shown as delivered" in told and told.endswith("Shall I send it to our team?")


async def test_orders_and_items_are_chosen_by_name_and_picture(shop, chat):
    lamp, mug = (line(name, image_url=f"https://shop.example/{name}.jpg") for name in ("Lamp", "Mug"))
    await shop.imports(order(), order(lamp, mug, id="B7"))
    await shop.db.write(chat.dialogue.sign_in, chat.id, EMAIL)
    (offered,) = await chat.dialogue.hear(chat.id, "a", "I want a refund")
    assert [label.split(" · ")[:2] for label in sorted(offered.choices)] == [["A123", "Kettle"], ["B7", "Lamp, Mug"]]
    assert list(offered.pictures.values()) == ["https://shop.example/Lamp.jpg"]
    (items,) = await chat.dialogue.hear(chat.id, "b", next(iter(offered.pictures)))
    assert items.pictures == {name: f"https://shop.example/{name}.jpg" for name in ("Lamp", "Mug")}
    assert "order A123" in await chat.say("never mind", "I want a refund", "the kettle", "broken")


@pytest.mark.parametrize(
    "text",
    [
        *("Thanks, and B456?", "what about my other order, B456", "B456", "Danke, und was ist mit B456?"),
        *("那订单B456呢", "et pour la commande B456 ?", "¿Y qué tal el pedido B456?"),
    ],
)
async def test_another_number_after_a_status_asks_for_that_orders(shop, chat, text):
    await shop.imports(order(), order(id="B456", **SHIPPED, shipments=[PARCEL]))
    assert LINK in await chat.say(WHERE, text)


@pytest.mark.parametrize(
    "texts",
    [
        ["B456 arrived broken"],
        ["take B456 back please"],
        ["the kettle from B456"],
        ["I want a refund", "never mind", "B456"],
    ],
)
async def test_a_complaint_or_another_errand_after_a_status_is_not_answered_with_one(shop, chat, texts):
    await shop.imports(order(), order(id="B456"))
    await chat.say(WHERE, *texts)
    assert shop.read(recall, chat.id).draft.errand == "refund"


@pytest.mark.parametrize(
    ("text", "picked"),
    [
        ("the first one", "A123"),
        ("die zweite", "B456"),
        ("第二个", "B456"),
        ("the third", None),
        ("the last one", None),
    ],
)
async def test_an_order_is_picked_by_its_place_in_the_list_and_none_of_its_items_is(shop, chat, text, picked):
    await shop.imports(order(line(), line("Mug")), order(line("Lamp"), line("Bulb"), id="B456"))
    await chat.say(WHERE, "Where is B456?", "I want a refund", text)
    draft = shop.read(recall, chat.id).draft
    assert (draft.order_id, draft.quantities) == (picked, {})


async def test_a_place_that_answers_staffs_question_picks_no_order(shop, chat):
    await shop.imports(order(), order(line("Lamp"), id="B456"))
    await chat.say(f"The kettle of order A123 arrived broken. {EMAIL}", "yes", "Where is B456?")
    await chat.say("I want a refund for another order")
    await shop.act(only_case(chat), "ask", text="Which photo shows it, the first or the second?")
    await chat.say("the second one")
    assert only_case(chat).status == "needs_review"
