"""A request by e-mail, from a real mailbox to a real SMTP server."""

import pytest

from bot.chat.cards import conversation_card
from tests.support.mail_programs import PROGRAMS, gmail, iphone, outlook
from tests.support.mail_server import text_of
from tests.support.pictures import picture
from tests.support.shop import AGENT, CUSTOMER, EMAIL, EXAMPLE_POLICY, NO_RETURN_POLICY, line, order
from workflow.case import cases, events, timeline
from workflow.conversations import handovers, photos
from workflow.desk import desk

FACTS = NO_RETURN_POLICY.replace(
    "rules:\n", "facts:\n  opened: Has the box been opened?\n  used: Has it been used?\nrules:\n"
) + (
    "  - {id: opened, text: An opened box costs 10%., when: {facts: {opened: true}}, fee: {percent: 10}}\n"
    "  - {id: used, text: Used goods stay., when: {facts: {used: true}, reason: [changed_mind]}, refundable: false}\n"
    "  - {id: proof, text: We need a photo., when: {reason: [damaged]}, photo_required: true}\n"
)
TWO = order(line(), line("Lamp", "25.00"))


def opened(shop, order_id="A123"):
    return shop.read(cases.of_order, order_id)


async def staff_write(shop, text, done=False):
    (waiting,) = shop.read(handovers.waiting)
    await shop.db.write(desk.reply, AGENT, desk.StaffReply(handover_id=waiting.id, id=text, text=text, done=done))


@pytest.mark.parametrize("write", PROGRAMS)
async def test_a_request_takes_one_mail_and_one_yes(shop, ava, write):
    await shop.imports(TWO)
    text = (
        "Hello,\nthe kettle arrived broken, and I would like my money back.\nKind regards\nAva Stone\n+44 20 7946 0123"
    )
    first = write(text, subject="Order A123", files={"IMG_1.jpg": picture()})
    summary = await ava.exchange(first)
    assert (summary["To"], summary["Subject"]) == (EMAIL, "Re: Order A123")
    assert (summary["In-Reply-To"], summary["Auto-Submitted"]) == (first["Message-ID"], "auto-replied")
    assert "1 × Kettle, paid $40.00\nReason: It arrived damaged" in text_of(summary)
    assert "• Yes, send it" in text_of(summary)
    assert opened(shop) == []

    receipt = await ava.exchange(write("Hi,\nYes please.\nThanks,\nAva", summary))
    (case,) = opened(shop)
    assert f"We have your request {case.id}" in text_of(receipt)
    assert len(shop.read(photos.of_case, case.id)) == 1
    assert ava.unread == 0

    await shop.act(case, "approve")
    (paid,) = await ava.letters()
    assert "We have refunded $40.00" in text_of(paid)
    assert await ava.send(write("Thank you!\nAva", paid)) == []
    assert shop.read(handovers.waiting) == []


@pytest.mark.parametrize(
    "answer",
    [
        "1. The lamp\n2. I changed my mind\n3. No\n4. No",
        "1) lamp 2) changed my mind 3) no 4) no",
        "The lamp\nI changed my mind\nno\nno",
        "It's the lamp, I changed my mind. It is unopened. It has never been used.",
    ],
)
async def test_one_mail_asks_for_all_that_is_missing(shop, ava, answer):
    shop.policy_file.write_text(FACTS)
    await shop.imports(TWO)
    questions = await ava.exchange(gmail("I would like a refund for order A123.", subject="Refund"))
    for asked in ("1. Which item", "2. What went wrong", "3. Has the box", "4. Has it been used", "5. If something"):
        assert asked in text_of(questions)
    summary = text_of(await ava.exchange(gmail(answer, questions)))
    assert "1 × Lamp, paid $25.00\nReason: I changed my mind" in summary
    assert "Has the box been opened? No" in summary
    assert "Has it been used? No" in summary
    assert opened(shop) == []


async def test_no_answer_to_a_question_is_a_yes_to_the_summary(shop, ava):
    shop.policy_file.write_text(FACTS)
    await shop.imports(TWO)
    questions = await ava.exchange(gmail("I would like a refund for order A123."))
    summary = await ava.exchange(gmail("1. lamp\n2. it doesn't work\n3. yes\n4. yes\n5. yes", questions))
    assert "Has the box been opened? Yes" in text_of(summary)
    assert "Shall I send it" in text_of(summary)
    assert opened(shop) == []


async def test_the_order_is_asked_for_with_the_rest(shop, ava):
    await shop.imports(TWO, order(line("Rug"), line("Vase"), id="B234"))
    questions = await ava.exchange(iphone("I want to send something back for a refund"))
    assert "• A123 · Kettle, Lamp" in text_of(questions)
    summary = await ava.exchange(iphone("1. B234\n2. the vase\n3. it arrived cracked", questions))
    assert "order B234:\n• 1 × Vase, paid $40.00\nReason: It arrived damaged" in text_of(summary)


async def test_a_reply_to_the_shops_own_confirmation_takes_only_the_number_from_its_subject(shop, ava):
    await shop.imports(TWO, order(id="B234"))
    mail = gmail("The kettle doesn't work, refund please.", subject="Re: Your order B234 is on its way")
    assert "order B234:\n• 1 × Kettle" in text_of(await ava.exchange(mail))


async def test_a_follow_up_to_their_own_mail_joins_it(shop, ava):
    await shop.imports(order())
    first = gmail("My kettle arrived broken, please refund it.", subject="Kettle")
    *_, summary = await ava.send(first, gmail("Here is the photo.", first, files={"a.jpg": picture()}))
    await ava.send(gmail("yes", summary))
    assert len(shop.read(photos.of_case, opened(shop)[0].id)) == 1


async def test_a_request_counts_from_the_day_of_its_first_mail(shop, ava):
    await shop.imports(order())
    await shop.wait(days=24)
    summary = await ava.exchange(gmail("I changed my mind about the kettle, please refund it."))
    await shop.wait(days=2)
    await ava.send(gmail("yes", summary))
    assert opened(shop)[0].quote.verdict == "eligible"


@pytest.mark.parametrize("write", PROGRAMS)
async def test_replies_answer_a_question_and_an_offer_and_give_the_tracking_number(shop, ava, write):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    case = await shop.case_for(order(), CUSTOMER)
    await shop.act(case, "ask", text="Where should a new lid go?")
    *_, question = await ava.letters()
    await ava.send(write("For order A123, send it to:\nAva Stone\n1 Main St\nReno", question))
    said = shop.read(timeline.latest, case.id, events.Answered).texts["text"]
    assert all(part in said for part in ("send it to", "1 Main St", "Reno"))
    assert "Where should" not in said

    await shop.act(shop.case(case), "offer", amount="30.00", note="Fair", keep_items=False)
    (offer,) = await ava.letters()
    assert "• Accept $30.00" in text_of(offer)
    *_, approval = await ava.send(write("Hello,\nI accept the offer.\nBest regards,\nAva", offer))
    assert shop.case(case).status == "needs_return"
    assert "reply with the tracking number" in text_of(approval)

    noted = await ava.exchange(write("Posted today, tracking number 1Z999AA10123456784\nAva", approval))
    assert "I've noted tracking number 1Z999AA10123456784" in text_of(noted)
    assert shop.read(timeline.latest, case.id, events.TrackingGiven)


async def test_what_the_desk_cannot_read_goes_to_staff_who_answer_from_the_desk(shop, ava):
    await shop.case_for(order())
    (receipt,) = await ava.letters()
    theirs = outlook("Could you also put my company's VAT number on the paperwork", receipt)
    assert "passed your e-mail to our team" in text_of(await ava.exchange(theirs))
    (waiting,) = shop.read(handovers.waiting)
    card = shop.read(conversation_card, waiting)
    assert (card["lines"][0]["who"], card["about"]) == ("Customer, by e-mail", [])

    await staff_write(shop, "Of course. What is it?", done=True)
    (answer,) = await ava.letters()
    assert "Of course. What is it?" in text_of(answer)
    assert answer["In-Reply-To"] == theirs["Message-ID"]
    assert await ava.send(outlook("GB123456789", answer)) == []
    assert shop.read(conversation_card, shop.read(handovers.waiting)[0])["lines"][-1]["text"] == "GB123456789"


async def test_a_reply_to_staffs_answer_from_the_chat_reaches_that_conversation(shop, ava, chat):
    await chat.say("talk to a person", "sam@example.com")
    await staff_write(shop, "How can I help?")
    (letter,) = await ava.letters(minutes=1)
    assert await ava.send(gmail("Refund order A123", letter, sender="sam@example.com")) == []
    (waiting,) = shop.read(handovers.waiting)
    assert shop.read(conversation_card, waiting)["lines"][-1]["text"] == "Refund order A123"
    await staff_write(shop, "I will look.")
    ava.account.deliver(gmail("Any news?", letter, sender="sam@example.com"))
    assert "I will look." in text_of((await ava.letters(minutes=1))[0])


async def test_staff_get_a_request_that_was_begun_and_never_confirmed(shop, ava):
    await shop.imports(order())
    summary = await ava.exchange(gmail("My kettle arrived broken, please refund it."))
    await ava.letters(days=2)
    assert shop.read(handovers.waiting) == []
    await ava.letters(days=1)
    (waiting,) = shop.read(handovers.waiting)
    assert "Not confirmed" in dict(shop.read(conversation_card, waiting)["about"])["Sender"]
    await ava.send(gmail("Yes", summary))
    assert (len(opened(shop)), shop.read(handovers.waiting)) == (1, [])


async def test_a_mail_too_long_to_read_goes_to_staff_whole(shop, ava):
    await shop.imports(order())
    await ava.exchange(gmail("I want a refund for order A123. " + "It is a long story. " * 200 + "The end."))
    card = shop.read(conversation_card, shop.read(handovers.waiting)[0])
    assert card["lines"][0]["text"].replace("\n", " ").endswith("The end.")


async def test_other_files_keep_the_mail_unread_and_a_signatures_logo_is_no_photo(shop, ava):
    await shop.imports(order())
    files = {"receipt.pdf": b"%PDF-1.7", "logo.png": picture("PNG", (300, 80)), "IMG_2.heic": picture("HEIF")}
    summary = await ava.exchange(iphone("The kettle arrived broken, refund please.", files=files))
    assert "stays in our mailbox" in text_of(summary)
    assert (ava.unread, len(shop.every_row()["photos"])) == (1, 1)


async def test_a_gift_is_asked_about_in_one_mail_and_given_to_staff(shop, ava):
    letter = await ava.exchange(gmail("I got this scarf as a gift and want to exchange it.", sender="sam@example.com"))
    assert "packing slip" in text_of(letter)
    assert [waiting.why for waiting in shop.read(handovers.waiting)] == ["gift"]


async def test_a_withdrawal_from_the_contract_gets_its_receipt(shop, ava):
    await shop.imports(order())
    statement = await ava.exchange(gmail("I hereby withdraw from the contract for order A123."))
    assert "Name: Ava Stone\nReceipt: by e-mail to ava@example.com" in text_of(statement)
    letters = await ava.send(gmail("Confirm withdrawal", statement))
    assert any("has received your withdrawal" in text_of(letter) for letter in letters)


@pytest.mark.parametrize(
    ("first", "reason", "yes", "wrote"),
    [
        (
            "Sehr geehrte Damen und Herren,\nder Kettle ist kaputt angekommen, ich möchte mein Geld zurück.\n"
            "Mit freundlichen Grüßen\nAva Stone",
            "Grund:",
            "Guten Tag,\nja, bitte.\nViele Grüße\nA. Stone",
            "Am Di., 10. März 2026 um 15:00 Uhr schrieb Example shop <\nrefunds@shop.example>:",
        ),
        (
            "Madame, Monsieur,\nLe Kettle est arrivé cassé, je voudrais un remboursement.\nCordialement,\nAva",
            "Motif",
            "Bonjour,\nOui.\nBien cordialement,\nAva\nEnvoyé de mon iPhone",
            "Le mar. 10 mars 2026 à 15:00, Example shop <refunds@shop.example> a écrit\xa0:",
        ),
        (
            "Estimados señores:\nEl Kettle llegó roto y quiero un reembolso.\nUn saludo,\nAva",
            "Motivo",
            "Hola,\nSí, por favor.\nMuchas gracias,\nAva",
            "El mar, 10 mar 2026 a las 15:00, Example shop (<refunds@shop.example>) escribió:",
        ),
        (
            "您好！\nKettle 收到时就碎了，我要退款。\n谢谢\n李明",
            "原因",
            "您好，\n确认提交\n谢谢！\n李明\n发自我的iPhone",
            "Example shop <refunds@shop.example> 于2026年3月10日周二 15:00写道：",
        ),
    ],
    ids=["de", "fr", "es", "zh"],
)
async def test_each_language_has_its_own_letter_form(shop, ava, first, reason, yes, wrote):
    await shop.imports(order())
    summary = await ava.exchange(gmail(first, subject="A123"))
    assert reason in text_of(summary)
    receipt = await ava.exchange(gmail(yes, summary, wrote=wrote))
    assert opened(shop)[0].request.reason == "damaged"
    assert receipt["Content-Language"] == summary["Content-Language"] != "en"


async def test_a_mail_may_be_only_a_subject_or_only_a_photo(shop, ava):
    shop.policy_file.write_text(FACTS)
    await shop.imports(order())
    questions = await ava.exchange(gmail("", subject="Kettle arrived broken, box opened, refund please"))
    assert "photo of Kettle" in text_of(questions)
    assert "Shall I send it" in text_of(await ava.exchange(gmail("", questions, files={"a.jpg": picture()})))
