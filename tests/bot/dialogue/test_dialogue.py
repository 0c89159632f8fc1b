import pytest

from tests.support.shop import EMAIL, line, order
from workflow.case import cases

BOTTLES = order(
    line("Water bottle", "10.00", variant="blue, 500 ml"),
    line("Water bottle", "12.00", variant="red, 750 ml"),
    line("Electric kettle", "40.00"),
    line("Electric toothbrush", "25.00"),
    line("Wool socks", "5.00", 3),
)


def opened(chat):
    return chat.shop.read(cases.of_conversation, chat.id)


async def test_only_what_is_missing_is_asked_and_nothing_is_sent_before_a_yes(shop, chat):
    await shop.imports(order())
    assert "e-mail" in await chat.say("My kettle from order A123 arrived broken")
    summary = await chat.say(EMAIL)
    assert "1 × Kettle" in summary
    assert "$40.00" in summary
    assert opened(chat) == []

    await chat.say("yes")

    (case,) = opened(chat)
    assert (case.status, case.request.reason) == ("needs_review", "damaged")


async def test_another_customers_order_gets_the_same_answers_as_an_unknown_one(shop, chat):
    await shop.imports(order())
    answers = []
    for order_id in ("A123", "Z999"):
        stranger = chat.another(order_id)
        said = [await stranger.say(text) for text in (f"Refund order {order_id}", "eve@example.com", "yes")]
        answers.append([text.replace(order_id, "ID") for text in said])
        assert opened(stranger) == []
    assert answers[0] == answers[1]


async def test_guessing_is_cut_off_even_when_the_guess_is_right(shop, chat):
    await shop.imports(order())
    await chat.say("Refund order A123", *(f"guess{n}@example.com" for n in range(5)))
    assert "too many tries" in await chat.say(EMAIL)


@pytest.mark.parametrize(
    ("texts", "items"),
    [
        (["the electric kettle"], {"3": 1}),
        (["the kettel and the toothbrush"], {"3": 1, "4": 1}),
        (["the bottle", "the blue one"], {"1": 1}),
        (["the red bottle"], {"2": 1}),
        (["the socks", "two of them"], {"5": 2}),
        (["all of it"], {"1": 1, "2": 1, "3": 1, "4": 1, "5": 3}),
        (["the kettle", "no", "the toothbrush"], {"4": 1}),
    ],
)
async def test_items_are_picked_as_people_name_them(shop, chat, texts, items):
    await shop.imports(BOTTLES)
    await chat.say(f"Order a123 arrived damaged, {EMAIL}", *texts, "Yes, send it")
    (case,) = opened(chat)
    assert {item.line_id: item.quantity for item in case.request.items} == items


async def test_an_order_with_no_e_mail_is_proved_by_its_postcode(shop, chat):
    await shop.imports(order(id="#1005", email=None, postcode="02134"))
    assert "Shall I send it" in await chat.say("order 1005 is broken", "02134")


async def test_a_repeated_message_gets_the_same_replies_and_opens_one_case(shop, chat):
    await shop.imports(order())
    await chat.say(f"Order A123 arrived broken. {EMAIL}")
    first, again = [await chat.dialogue.hear(chat.id, "same", "yes") for _ in range(2)]
    assert first == again
    assert len(opened(chat)) == 1


async def test_asking_twice_for_an_item_leads_to_the_open_case(shop, chat):
    await shop.imports(order())
    answer = await chat.say(f"Order A123 arrived broken. {EMAIL}", "yes", "I want a refund for order A123")
    (case,) = opened(chat)
    assert case.id in answer


async def test_a_relayed_customer_gets_the_outcome_with_their_next_message(shop, chat):
    await shop.imports(order())
    await chat.say(f"Order A123 arrived broken. {EMAIL}", "yes")
    await shop.act(opened(chat)[0], "approve")
    assert "We have refunded $40.00" in await chat.say("hello")
    assert "We have refunded" not in await chat.say("hello")
