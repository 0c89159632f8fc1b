import uuid

import pytest

from tests.support.shop import EMAIL, NO_RETURN_POLICY, Gate, line, order
from workflow.case import cases, events, timeline
from workflow.conversations import photos

ASKING = f"The kettle in order A123 arrived damaged, I want a refund, {EMAIL}"
PHOTO_RULE = "  - {id: show-us, text: Show us the damage., when: {reason: damaged}, photo_required: true}\n"
NO_PHOTO = "I can't add a photo"


@pytest.fixture(autouse=True)
async def careful_shop(shop):
    shop.policy_file.write_text(NO_RETURN_POLICY + PHOTO_RULE)
    await shop.imports(order(line(), line("Mug", "8.00")))


async def upload(chat, count=1):
    return [await chat.shop.db.write(photos.add, chat.id, photos.Picture(b"full", b"small")) for _ in range(count)]


async def send(chat, text="", ids=None):
    replies = await chat.dialogue.hear(chat.id, str(uuid.uuid4()), text, photo_ids=ids or await upload(chat))
    await chat.shop.rest()
    return "\n".join(reply.text for reply in replies)


def latest(chat):
    return chat.shop.read(cases.of_order, "A123")[-1]


def on_file(chat, case=None):
    return len(chat.shop.read(photos.of_case, (case or latest(chat)).id))


@pytest.mark.parametrize("caption", ["", "here you go"])
async def test_a_photo_is_asked_for_before_the_confirmation(chat, caption):
    assert "attach a photo of Kettle" in await chat.say(ASKING)
    assert "attach a photo" in await chat.say("ok")
    assert "get back $40.00" in await send(chat, caption)
    await chat.say("yes")
    assert (latest(chat).quote.verdict, on_file(chat)) == ("eligible", 1)


async def test_a_photo_can_open_the_conversation(chat):
    assert "order number" in await send(chat)
    await chat.say(ASKING, "yes")
    assert (latest(chat).quote.verdict, on_file(chat)) == ("eligible", 1)


async def test_the_photos_of_a_dropped_request_do_not_go_with_the_next(chat):
    await send(chat, ASKING)
    assert "attach a photo" in await chat.say("never mind", ASKING)


@pytest.mark.parametrize("words", [NO_PHOTO, "no", "I don't have a camera", "skip", "没有照片"])
async def test_someone_with_no_photo_can_go_on(chat, words):
    await chat.say(ASKING, words, "yes")
    assert (latest(chat).status, latest(chat).quote.missing) == ("needs_review", ["photo"])


async def test_a_yes_beside_a_late_photo_gets_the_new_summary_first(chat):
    await chat.say(ASKING, NO_PHOTO)
    assert "get back $40.00" in await send(chat, "yes")
    assert chat.shop.read(cases.of_order, "A123") == []


async def test_a_later_photo_brings_a_new_proposal(shop, chat):
    await chat.say(ASKING, NO_PHOTO, "yes")
    before = latest(chat)
    assert before.id in await send(chat, "the lid is cracked")
    case = latest(chat)
    assert (case.status, case.quote.amount_minor, on_file(chat)) == ("needs_review", 4000, 1)
    assert case.revision > before.revision
    assert shop.read(timeline.latest, case.id, events.PhotoAdded).texts == {"text": "the lid is cracked"}
    await shop.act(case, "approve")
    assert shop.paid() == ["40.00"]


async def test_a_photo_that_comes_while_the_case_is_being_worked_on_counts(shop, chat):
    await chat.say(ASKING, NO_PHOTO)
    gate = shop.orders.before = Gate()
    await chat.dialogue.hear(chat.id, "the yes", "yes")
    await gate.reached.wait()
    await chat.dialogue.hear(chat.id, "the photo", "", photo_ids=await upload(chat))
    gate.opened.set()
    await shop.rest()
    await shop.rest()
    assert (latest(chat).status, latest(chat).quote.verdict) == ("needs_review", "eligible")


async def test_a_photo_answers_a_question_from_staff(shop, chat):
    await chat.say(ASKING, NO_PHOTO, "yes")
    await shop.act(latest(chat), "ask", text="Could you show us?")
    await send(chat)
    assert (latest(chat).status, latest(chat).quote.verdict) == ("needs_review", "eligible")
    assert "answer" in shop.history(latest(chat))


async def test_one_more_photo_does_not_take_the_proposal_from_under_staff(chat):
    await send(chat, ASKING)
    await chat.say("yes")
    before = latest(chat)
    await send(chat)
    assert (latest(chat).revision, on_file(chat)) == (before.revision, 2)


async def test_a_photo_of_another_item_goes_with_a_new_request(chat):
    await chat.say(ASKING, NO_PHOTO, "yes")
    first = latest(chat)
    await send(chat, "the mug in order A123 arrived damaged too, refund please")
    await chat.say("yes")
    assert (on_file(chat, first), on_file(chat)) == (0, 1)


@pytest.mark.parametrize("words", [ASKING, f"Where is my refund for order A123? {EMAIL}"])
async def test_a_photo_from_another_device_reaches_the_case(chat, words):
    await chat.say(ASKING, NO_PHOTO, "yes")
    await send(chat.another("phone"), words)
    assert (latest(chat).quote.verdict, on_file(chat)) == ("eligible", 1)


async def test_staff_can_waive_the_photo_and_it_stays_waived(shop, chat):
    await chat.say(ASKING, NO_PHOTO, "yes")
    case = await shop.act(latest(chat), "edit", note="Seen in the shop", facts={"photo_waived": True})
    case = await shop.act(case, "edit", note="Carrier's date", facts={"delivered_at": "2026-03-05"})
    assert case.quote.verdict == "eligible"


async def test_another_visitors_photo_cannot_be_sent_and_the_text_still_counts(chat):
    told = await send(chat, ASKING, await upload(chat.another("stranger")))
    assert "Not every photo came through" in told
    assert "attach a photo of Kettle" in told


async def test_counts_are_bounded(shop, chat):
    await chat.say(ASKING, NO_PHOTO, "yes")
    assert "at most 10 at a time" in await send(chat, ids=await upload(chat, photos.MAX_UNSENT + 2))
    await send(chat, ids=await upload(chat, photos.MAX_UNSENT))
    assert "can hold 20 photos" in await send(chat)
    assert on_file(chat) == photos.MAX_PER_CASE


async def test_only_photos_on_a_case_are_kept_for_good(shop, chat):
    await send(chat, ASKING)
    await chat.say("yes")
    await send(chat.another("idler"))
    await upload(chat)
    for days, kept in ((2, 3), (31, 2)):
        await shop.wait(days=days)
        await upload(chat.another("later"))
        assert len(shop.every_row()["photos"]) == kept


@pytest.mark.parametrize(("caption", "paid"), [("", []), ("I accept", ["20.00"])])
async def test_a_photo_leaves_an_offer_open_unless_its_words_accept(shop, chat, caption, paid):
    await chat.say(ASKING, NO_PHOTO, "yes")
    await shop.act(latest(chat), "offer", amount="20.00", note="Half")

    await send(chat, caption)
    assert (shop.paid(), on_file(chat), bool(latest(chat).offer)) == (paid, 1, not paid)
