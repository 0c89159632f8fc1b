"""Customers who don't answer in the order asked."""

import pytest

from bot.dialogue.wording import shipped
from tests.support.shop import EMAIL, line, order
from workflow.case import cases
from workflow.conversations import handovers

BROKEN = f"My kettle from order A123 arrived broken. {EMAIL}"
RETURN = f"I want to return something from order A123. {EMAIL}"
CUPS = f"订单C900要退货，{EMAIL}"
say = shipped("en").say


@pytest.fixture(autouse=True)
async def stock(shop):
    cups = [line("保温杯", quantity=2, variant="蓝色"), line("保温杯", variant="红色"), line("蓝牙耳机")]
    await shop.imports(
        order(line("Kettle"), line("Lamp"), line("Mug", "5.00", 4)),
        order(line("Headphones"), id="G789"),
        order(line("Shirt", variant="Blue"), line("Shirt", variant="Red"), id="#1001"),
        order(*cups, id="C900"),
        order(line("Vase"), id="5544", email=None, postcode="78234", phone="13812345678"),
    )


def requests(shop, order_id="A123"):
    found = shop.read(cases.of_order, order_id)
    return [({item.line_id: item.quantity for item in case.request.items}, case.request.reason) for case in found]


@pytest.mark.parametrize(
    ("texts", "order_id"),
    [
        (["order 5544 78234 the vase is broken"], "5544"),
        (["78234", "I want to return my vase", "5544", "broken"], "5544"),
        (["13812345678", "5544", "broken"], "5544"),
        (["refund A123", "sorry I meant G789", EMAIL, "broken"], "G789"),
        ([BROKEN, "sorry, it was G789"], "G789"),
        (["refund G789, eve@example.com", *["it is broken", "it doesn't work"] * 3, "it is broken", EMAIL], "G789"),
        ([f"Where is my refund for order G789? {EMAIL}", "yes", "broken"], "G789"),
    ],
)
async def test_details_come_in_any_order(shop, chat, texts, order_id):
    await chat.say(*texts, "yes")
    assert requests(shop, order_id) == [({"1": 1}, "damaged")]


async def test_naming_an_order_of_ones_own_buys_no_free_guesses(chat):
    await chat.say(BROKEN, "never mind")
    for guess in range(5):
        await chat.say(f"refund 5544 G789 postcode 1000{guess}", "never mind")
    assert "too many tries" in await chat.say("refund 5544 G789 postcode 78234")


@pytest.mark.parametrize(
    ("texts", "order_id", "items"),
    [
        ([RETURN, "two mugs", "broken", "actually three"], "A123", {"3": 3}),
        ([RETURN, "two mugs", "broken", "3"], "A123", {"3": 3}),
        ([f"A123 mug broken, {EMAIL}"], "A123", {"3": 1}),
        ([RETURN, "lamp", "why do you ask?", "broken"], "A123", {"2": 1}),
        ([RETURN, "everything but the mugs", "broken"], "A123", {"1": 1, "2": 1}),
        ([RETURN, "the second one", "broken"], "A123", {"2": 1}),
        ([RETURN, "kettle", "no, the lamp", "broken"], "A123", {"2": 1}),
        ([RETURN, "kettle", "and the lamp too", "broken"], "A123", {"1": 1, "2": 1}),
        ([f"order 1001 is torn, {EMAIL}", "blue", "not the blue one, the red one"], "#1001", {"2": 1}),
        ([CUPS, "蓝色的那个", "坏了", "不对，是红色的"], "C900", {"2": 1}),
        ([CUPS, "杯子", "红色", "坏了"], "C900", {"2": 1}),
        ([CUPS, "全部", "坏了", "耳机不退了"], "C900", {"1": 2, "2": 1}),
    ],
)
async def test_items_are_picked_and_corrected(shop, chat, texts, order_id, items):
    await chat.say(*texts, "yes")
    assert requests(shop, order_id) == [(items, "damaged")]


@pytest.mark.parametrize(
    "text",
    [
        f"The kettle from order A123 is broken and the headphones from G789 don't work. {EMAIL}",
        f"A123的kettle坏了，G789没声音，{EMAIL}",
    ],
)
async def test_two_orders_in_one_message_each_get_their_reason_and_their_yes(shop, chat, text):
    assert "Headphones" in await chat.say(text, "yes")
    assert (requests(shop), requests(shop, "G789")) == ([({"1": 1}, "damaged")], [])
    await chat.say("yes")
    assert requests(shop, "G789") == [({"1": 1}, "defective")]


async def test_dropping_the_second_order_does_not_deny_the_first(chat):
    assert await chat.say(f"The kettle from A123 and G789 are broken. {EMAIL}", "yes", "never mind") == say(
        "rest_dropped"
    )


async def test_a_second_order_needs_to_be_theirs_too(shop, chat):
    await shop.imports(order(line("Chair"), id="B234", email="bob@example.com"))
    answer = await chat.say(f"The kettle from A123 is broken and so is B234. {EMAIL}", "yes")
    assert answer.endswith(say("ask_proof", order_id="B234"))


async def test_another_item_needs_no_order_number_again(shop, chat):
    await chat.say(BROKEN, "yes", "the lamp is cracked too", "yes")
    assert requests(shop) == [({"1": 1}, "damaged"), ({"2": 1}, "damaged")]


@pytest.mark.parametrize(
    ("before", "question", "key", "after"),
    [
        (["My kettle from order A123 is broken"], "why do you need my email?", "why_details", [EMAIL]),
        ([BROKEN], "how much will I get?", "amount_in_summary", []),
        ([BROKEN], "when will I get the money?", "not_sent_yet", []),
        (["订单A123的kettle坏了"], "English please", "language_changed", [EMAIL]),
        (["My kettle from order A123 is broken"], "you useless bot", "sorry", [EMAIL]),
    ],
)
async def test_an_aside_is_answered_and_loses_nothing(shop, chat, before, question, key, after):
    assert (await chat.say(*before, question)).startswith(say(key))
    await chat.say(*after, "yes")
    assert requests(shop) == [({"1": 1}, "damaged")]


async def test_a_case_id_gets_the_status_only_with_the_proof(shop, chat):
    await chat.say(BROKEN, "yes")
    (case,) = shop.read(cases.of_order, "A123")
    answers = [await chat.another(i).say(i, "eve@example.com") for i in (case.id, "R-ABCDEFGH")]
    assert "waiting for our team" in await chat.another("phone").say(case.id.lower(), EMAIL)
    assert answers == [say("not_found")] * 2


@pytest.mark.parametrize("text", ["any news?", "did it go through?", "why?"])
async def test_a_short_question_after_a_request_gets_its_status(chat, text):
    assert "waiting for our team" in await chat.say(BROKEN, "yes", text)


async def test_never_mind_after_sending_offers_to_withdraw(chat):
    assert "Do you want to take back" in await chat.say(BROKEN, "yes", "never mind, I'll keep it")


async def test_a_request_is_picked_by_its_goods(shop, chat):
    await chat.say(BROKEN, "yes", "order G789 is broken", "yes", "withdraw my request", "the headphones", "yes")
    assert [shop.read(cases.of_order, i)[0].status for i in ("A123", "G789")] == ["needs_review", "withdrawn"]


async def test_a_second_no_ends_the_request(chat):
    assert await chat.say(BROKEN, "no thanks", "no") == say("dropped")


async def test_what_is_explained_after_a_hand_over_goes_to_staff(chat):
    assert await chat.say("talk to a person", "it was broken") == say("passed_on")


async def test_anger_gets_an_apology_and_empty_text_no_hand_over(shop, chat):
    assert await chat.say("", " ", "什么垃圾东西，骗子！") == shipped("zh").say("upset")
    assert shop.read(handovers.waiting) == []


@pytest.mark.parametrize(("status", "key"), [("shipped", "outlook_shipped"), ("cancelled", "outlook_cancelled")])
async def test_a_cancellation_that_comes_too_late_says_so(shop, chat, status, key):
    await shop.imports(order(id="S200", status=status, delivered_at=None))
    assert say(key) in await chat.say(f"Cancel order S200, {EMAIL}")
