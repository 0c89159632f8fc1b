"""Who is shown an order, and for how long."""

import pytest

from bot.dialogue.memory import recall
from policies.ownership import proofs_still_hold
from tests.support.shop import EMAIL, line, order
from workflow.case import cases

BROKEN = f"My kettle from order A123 arrived broken. {EMAIL}"


def without_email(number, postcode):
    return order(line(f"Secret {number}"), id=f"#{number}", email=None, postcode=postcode)


async def says(chat, visitor, text, address=None):
    replies = await chat.dialogue.hear(visitor, text, text, address=address)
    return "\n".join(reply.text for reply in replies)


@pytest.mark.parametrize(
    ("before", "after", "hold"),
    [
        ({}, {"email": "AVA@example.com", "phone": "4155550134"}, True),
        ({}, {"email": "eve@example.com"}, False),
        ({}, {"email": None}, False),
        ({"email": None, "postcode": "10001"}, {"email": None, "postcode": "10001-2222", "phone": "4155550134"}, True),
        ({"email": None, "postcode": "10001"}, {"email": None, "postcode": "10002"}, False),
        ({"email": None, "postcode": "10001"}, {"postcode": "10001"}, False),
        ({"email": None, "phone": "4155550134"}, {"email": None, "phone": "4155550135"}, False),
    ],
)
def test_a_proof_holds_while_the_details_that_it_rests_on_do(before, after, hold):
    assert proofs_still_hold(order(**before), order(**after)) == hold


async def test_spelling_an_order_three_ways_locks_nobody_out(shop, chat):
    await shop.imports(order(id="AB123"))
    await chat.another("eve").say(*["refund #AB123 #ab123 #Ab123 x@example.com"] * 8)
    assert "Kettle" in await chat.say(BROKEN.replace("A123", "AB123"))


async def test_dropping_the_cookie_locks_nobody_out(shop, chat):
    await shop.imports(order())
    for number in range(25):
        answer = await says(chat, f"eve{number}", "refund order A123 x@example.com", "127.0.0.9")
    assert "too many tries" in answer
    assert "Kettle" in await says(chat, "ava", BROKEN, "127.0.0.8")


async def test_a_crowd_does_not_lock_out_a_chat_that_has_proved_the_order(shop, chat):
    await shop.imports(order())
    await chat.say(BROKEN, "never mind")
    for number in range(16):
        await says(chat, f"eve{number}", "refund order A123 x@example.com")
    assert "Kettle" in await chat.say("The kettle from order A123 is broken")


@pytest.mark.parametrize(
    "texts",
    [
        ["refund #4001 #4002 #4003 zip 10001"],
        ["refund #4001 #4002 #4003", "10001"],
        ["退款 #4001 #4003 邮编10001"],
        ["broken 4001 4003 postcode 10001"],
    ],
)
async def test_a_postcode_is_tried_on_one_order(shop, chat, texts):
    await shop.imports(without_email(4001, "94110"), without_email(4002, "60601"), without_email(4003, "10001"))
    await chat.say(*texts)
    assert shop.every_row()["known_orders"] == []


async def test_each_order_in_a_message_is_a_guess(shop, chat):
    await shop.imports(order())
    await chat.say("refund #1 #2 #3 x@example.com")
    assert "too many tries" in await chat.say(f"refund #4 #5 #A123 {EMAIL}")


async def test_a_postcode_that_fits_many_orders_opens_only_a_few(shop, chat):
    await shop.imports(*(without_email(number, "10001") for number in range(4001, 4041)))
    for number in range(4001, 4009):
        await says(chat, "eve", f"order #{number} is broken, zip 10001")
    assert len(shop.every_row()["known_orders"]) == 5
    for number in range(4009, 4041):
        await says(chat, f"eve{number}", f"order #{number} is broken, zip 10001", f"127.0.1.{number - 4000}")
    assert len(shop.every_row()["known_orders"]) == 15


async def test_a_proof_lapses_when_the_orders_address_is_corrected(shop, chat):
    await shop.imports(order())
    await chat.say(BROKEN, "never mind")
    await shop.imports(order(email="zoe@example.com"))
    await chat.another("zoe").say(BROKEN.replace(EMAIL, "zoe@example.com"), "yes")
    (case,) = shop.read(cases.of_order, "A123")

    for texts in (["where is my refund?"], ["A123"], ["never mind", "withdraw my request", case.id], ["yes"]):
        assert "waiting for our team" not in await chat.say(*texts)
    assert shop.case(case).status == "needs_review"
    await shop.act(case, "approve")
    assert "refunded" not in await chat.say("hello")
    assert shop.read(recall, chat.id).contact is None


async def test_the_chat_that_opened_a_case_hears_no_more_until_it_proves_the_order_again(shop, chat):
    await shop.imports(order())
    await chat.say(BROKEN, "yes")
    (case,) = shop.read(cases.of_order, "A123")
    await shop.imports(order(email="zoe@example.com"))
    await shop.act(case, "ask", text="Is it the red one?")
    assert "red one" not in await chat.say("hello")
    assert "red one" in await chat.say("where is my refund? order A123, zoe@example.com")


async def test_a_request_under_way_is_not_sent_on_a_lapsed_proof(shop, chat):
    await shop.imports(order())
    await chat.say(BROKEN)
    await shop.imports(order(email="zoe@example.com"))
    assert "Which e-mail" in await chat.say("yes")
    assert shop.read(cases.of_order, "A123") == []


async def test_a_sign_in_gives_no_order_that_has_left_its_address(shop, chat):
    await shop.imports(order())
    await shop.db.write(chat.dialogue.sign_in, chat.id, EMAIL, "A123")
    await shop.imports(order(email="zoe@example.com"))
    assert "Kettle" not in await chat.say("it is broken", "order A123 is broken")
