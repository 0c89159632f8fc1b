from bot.chat.window import transcript
from tests.support.chat import only_case
from tests.support.shop import AGENT, EMAIL, line, order
from workflow.conversations import handovers
from workflow.desk.desk import StaffReply, reply

GOOD, BAD = "My rating: good", "My rating: not good"


def given(chat):
    return [(row.case_id, row.good) for row in chat.shop.every_row()["ratings"]]


def asked_beside(chat):
    bubbles = chat.shop.read(transcript, chat.dialogue, chat.id, "en")
    return [bubble.text for bubble in bubbles if "rating" in (bubble.props or {})]


async def test_a_case_that_has_ended_has_one_rating_and_a_bad_one_offers_a_person(shop, chat):
    await shop.imports(order())
    await chat.say(f"the kettle from order A123 arrived broken, {EMAIL}", "yes", GOOD)
    assert (asked_beside(chat), given(chat)) == ([], [])
    case = await shop.act(only_case(chat), "approve")
    (beside,) = asked_beside(chat)
    assert beside.startswith("We have refunded")
    await chat.say(GOOD, BAD)
    assert (given(chat), chat.choices) == ([(case.id, False)], ["Talk to a person"])


async def test_it_is_asked_for_once_with_no_case_and_is_no_answer_to_anything(shop, chat):
    await shop.imports(order(line(), line("Lamp")))
    first = await chat.dialogue.hear(chat.id, "a", f"where is my order A123? {EMAIL}", relayed=True)
    again = await chat.dialogue.hear(chat.id, "b", "where is my order?", relayed=True)
    assert (first[-1].rating, again[-1].rating) == ([GOOD, BAD], [])
    await chat.say(GOOD)
    assert chat.choices == again[-1].choices
    await chat.say("the lamp arrived broken")
    assert asked_beside(chat) == []
    assert "Shall I send it" in await chat.say(BAD)
    rows = shop.every_row()
    assert (given(chat), rows["cases"]) == ([(None, False)], [])
    assert chat.id not in rows["ratings"][0].id


async def test_it_is_asked_for_once_staff_have_closed_the_conversation(shop, chat):
    await chat.say("talk to a person")
    handover_id = shop.read(handovers.open_in, chat.id).id
    await shop.db.write(reply, AGENT, StaffReply(handover_id=handover_id, id="1", text="Hello"))
    assert asked_beside(chat) == []
    await shop.db.write(reply, AGENT, StaffReply(handover_id=handover_id, id="2", done=True))
    assert asked_beside(chat) == ["From our team: Hello"]
