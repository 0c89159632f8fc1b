import pytest

from tests.policies.quoting import publish
from tests.support.shop import EMAIL, line, order
from workflow.case import cases

ASKING = f"I changed my mind about the phone in order A123, {EMAIL}"


@pytest.fixture(autouse=True)
async def phone_shop(shop):
    publish(shop, "members")
    await shop.imports(order(line("Phone", "500.00"), line()))


@pytest.mark.parametrize(
    ("answer", "outlook", "known"),
    [
        ("Yes", "$455.00", {"opened": True}),
        ("no, it's still sealed", "get back $500.00", {"opened": False}),
        ("I'm not sure", "A person on our team", {}),
    ],
)
async def test_a_fact_is_asked_before_the_confirmation(shop, chat, answer, outlook, known):
    assert await chat.say(ASKING) == "One question about Phone: Has the box been opened?"
    assert chat.choices == ["Yes", "No", "I'm not sure"]
    assert outlook in await chat.say(answer)
    assert shop.read(cases.of_conversation, chat.id) == []

    await chat.say("yes")

    (case,) = shop.read(cases.of_conversation, chat.id)
    assert case.request.facts.answers == known


async def test_a_fact_that_changes_nothing_is_not_asked(chat):
    assert "Shall I send it" in await chat.say(ASKING.replace("phone", "kettle"))


async def test_what_is_no_answer_is_not_taken_for_one_and_an_answer_can_be_changed(chat):
    assert "opened?" in await chat.say(ASKING, "ok")
    assert "opened?" in await chat.say("yes", "Change something", "the phone")


async def test_the_customer_is_told_of_store_credit_before_and_after_the_approval(shop, chat):
    publish(shop, "credit_only")
    assert "store credit, not money" in await chat.say(ASKING)
    await chat.say("yes")
    await shop.act(shop.read(cases.of_conversation, chat.id)[0], "approve")
    told = await chat.say("hello")
    assert "store credit, not money" in told
    assert "$500.00 as store credit" in told


async def test_the_customer_is_told_when_the_goods_must_be_back(shop, chat):
    publish(shop, "goods_back")
    await shop.imports(order(line("Phone"), delivered_at="2026-03-09"))
    assert "by March 21, 2026" in await chat.say(ASKING)
    await chat.say("yes")
    await shop.act(shop.read(cases.of_conversation, chat.id)[0], "approve")
    assert "by March 21, 2026" in await chat.say("hello")


async def test_a_yes_that_goes_on_in_other_words_is_checked_once(chat):
    await chat.say(f"I changed my mind about the phone, order A123 {EMAIL}")
    assert "is that a yes?" in await chat.say("yep, had a quick peek")
    assert "$455.00" in await chat.say("yep, like I said")
