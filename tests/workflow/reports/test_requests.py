"""Which requests count, and which of them no member of staff touched."""

import pytest
from sqlalchemy import insert, update

from bot.dialogue.conversation import Dialogue
from bot.presenting.report import Report
from tests.support.chat import Chat, only_case
from tests.support.databases import on_both
from tests.support.shop import AGENT, CUSTOMER, EMAIL, EXAMPLE_POLICY, NO_RETURN_POLICY, NOW, line, order
from workflow.case import cases, house_rules
from workflow.conversations import handovers
from workflow.desk.opening import NewCase
from workflow.erasure import erasing
from workflow.reports import requests
from workflow.reports.period import read_period
from workflow.store import tables

HOUR = 3_600
WHERE = f"Where is my order A123? My e-mail is {EMAIL}"
BROKEN = f"The kettle from order A123 arrived broken, my e-mail is {EMAIL}"
PERSON = "I want to talk to a person"


def period(text="2026-03"):
    return read_period(text, NOW, "America/New_York")


def found(shop, text="2026-03"):
    return shop.read(requests.of_period, period(text))


@pytest.fixture
async def chat(shop):
    limits = {"auto_approve_limit": {"USD": 50_00}, "auto_approve_daily_cap": {"USD": 1000_00}}
    await shop.db.write(lambda tx: house_rules.keep(tx, house_rules.current(tx).model_copy(update=limits)))
    await shop.imports(order(line(category="home")))
    return Chat(shop, Dialogue(shop.desk, shop.orders), "ava-chat")


def small(name, price="10.00"):
    return order(line(unit_price=price), id=name, email=EMAIL)


@on_both
async def test_a_chat_with_no_case_counts_by_how_it_ended_and_a_greeting_is_no_request(shop, chat):
    talks = [
        ["Hello", "Thanks"],
        [WHERE, "Thanks"],
        ["How long do I have to return something?"],
        [BROKEN],
        ["I want a refund", "never mind"],
        ["Purple monkey dishwasher"],
        [WHERE, PERSON],
    ]
    for number, texts in enumerate(talks):
        await chat.another(f"chat-{number}").say(*texts)
    await shop.db.write(chat.dialogue.sign_in, "only-signed-in", EMAIL)

    asked = found(shop)
    assert asked.endings == {"answered": 2, "unfinished": 2, "not_understood": 1, "staff": 1}
    assert (asked.no_touch, asked.causes, asked.waits) == (2, {"handover:asked": 1}, [])
    assert found(shop, "2026-03-11").endings == {}


@on_both
async def test_a_case_and_the_chats_about_it_are_one_request_which_a_hand_over_touches(shop, chat):
    await chat.say(BROKEN, "yes")
    elsewhere = chat.another("on-her-phone")
    await elsewhere.say(f"Where is my refund for order A123? My e-mail is {EMAIL}")
    assert (only_case(chat).status, found(shop).endings) == ("refunded", {"settled": 1})

    await shop.wait(days=1)
    await elsewhere.say(PERSON)
    assert (found(shop).endings, found(shop, "2026-03-10").causes) == ({"staff": 1}, {"handover:asked": 1})
    assert found(shop, "2026-03-11").endings == {}


async def test_a_conversation_that_starts_again_weeks_later_is_another_request(shop, chat):
    await chat.say(BROKEN, "yes")
    await shop.wait(days=15)
    await chat.say(PERSON)
    assert found(shop).endings == {"settled": 1, "staff": 1}


@on_both
async def test_whatever_staff_did_or_have_yet_to_do_is_a_touch_with_its_cause(shop, chat):
    await shop.act(await shop.case_for(small("NOTED"), CUSTOMER), "note", note="Rang her.")
    await shop.case_for(small("PHONED"))
    await shop.case_for(small("WAITING", "90.00"), CUSTOMER)
    asked = found(shop)
    assert (asked.no_touch, asked.endings, asked.still_open) == (0, {"staff": 3}, 1)
    assert {"other_act": 1, "opened_by_staff": 1, "limit": 1}.items() <= asked.causes.items()


@pytest.mark.parametrize(("condition", "ending"), [("as_expected", "settled"), ("worse", "staff")])
async def test_checking_in_a_parcel_is_a_touch_only_if_something_is_wrong_with_it(shop, chat, condition, ending):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    case = await shop.open(CUSTOMER, reason="changed_mind")
    assert (found(shop).endings, found(shop).waits) == ({"approved": 1}, [])
    await shop.wait(hours=72)
    await shop.act(case, "return_received", condition=condition, note="Opened it.")
    asked = found(shop)
    assert (asked.endings, asked.checked_in) == ({ending: 1}, ending == "settled")
    assert (asked.waits_alone, "parcel" in asked.causes) == (([72 * HOUR], False) if asked.no_touch else ([], True))


async def test_a_return_that_is_taken_back_is_not_passed_off_as_resolved(shop, chat):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    await shop.act(await shop.open(CUSTOMER, reason="changed_mind"), "withdraw", CUSTOMER)
    assert (found(shop).endings, found(shop).no_touch, found(shop).still_open) == ({"withdrawn": 1}, 0, 0)


@on_both
async def test_a_reopened_case_is_one_request_and_is_timed_to_its_last_end(shop, chat):
    rule = "  - {id: never, text: No., when: {reason: [changed_mind]}, refundable: false, decide: automatic}\n"
    shop.policy_file.write_text(NO_RETURN_POLICY + rule)
    case = await shop.open(CUSTOMER, reason="changed_mind")
    assert (case.status, found(shop).endings, found(shop).waits) == ("rejected", {"settled": 1}, [0])

    await shop.wait(hours=24)
    await shop.act(case, "reopen", note="She rang.")
    assert (found(shop).endings, found(shop).waits, found(shop).still_open) == ({"staff": 1}, [], 1)
    await shop.wait(hours=2)
    again = shop.read(lambda tx: cases.by_request(tx, f"reopen:{case.id}"))
    await shop.act(again, "resolve", how="other")
    asked = found(shop, "2026-03-10")
    assert (asked.causes, asked.waits_with_staff) == ({"reopened": 1}, [26 * HOUR])
    assert found(shop, "2026-03-11").endings == {}


@on_both
async def test_chats_that_were_erased_or_never_noted_are_owned_up_to_and_ratings_are_counted(shop, chat):
    await chat.say(WHERE)
    assert shop.read(Report, period()).warnings() == []
    await chat.another("erased-later").say(PERSON)
    await shop.db.write(erasing.erase_conversation, "erased-later")
    with shop.db.writing() as tx:
        tx.sql.execute(update(tables.messages).filter_by(kind="reply").values(body={"text": "As it was stored."}))
        tx.sql.execute(insert(tables.ratings), [{"id": str(n), "good": n > 0, "at": NOW} for n in range(3)])

    report = shop.read(Report, period())
    erased, earlier = report.warnings()
    assert ("erased" in erased, earlier.endswith("left out: 1."), report.requests.endings) == (True, True, {})
    assert report.headlines()["Rated good"] == "2 of 3 (66.7%)"


async def test_a_gift_and_its_case_are_one_request(shop, chat):
    await chat.say("I got this as a gift, order A123", "the kettle, broken", "Store credit", "gil@example.net")
    await shop.wait(hours=1)
    new = NewCase.model_validate({"request_id": "g", "order_id": "A123", "reason": "damaged", "gift": {}})
    await shop.desk.open(AGENT, new, handover_id=shop.read(handovers.open_in, chat.id).id)
    await shop.rest()
    assert (found(shop).endings, found(shop).causes) == ({"staff": 1}, {"gift": 1})


async def test_a_later_change_in_the_same_chat_is_a_request_of_its_own(shop, chat):
    await shop.imports(order(id="B234", status="paid", delivered_at=None))
    await chat.say(BROKEN, "yes")
    await shop.wait(days=2)
    await chat.say("typo in my address on order B234")
    assert (found(shop, "2026-03-10").endings, found(shop, "2026-03-12").endings) == ({"settled": 1}, {"staff": 1})


async def test_to_be_told_that_there_is_no_case_or_nothing_left_is_no_answer(shop, chat):
    await chat.another("early").say(f"Where is my refund for order A123? My e-mail is {EMAIL}")
    await shop.open(CUSTOMER)
    await chat.another("late").say(BROKEN)
    assert found(shop).endings == {"not_understood": 2, "settled": 1}
