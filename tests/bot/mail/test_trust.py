"""What a From line can't do, and which mail the desk leaves alone."""

import pytest

from bot.chat.cards import conversation_card
from bot.mail import inbox
from tests.support.mail_programs import gmail
from tests.support.mail_server import text_of
from tests.support.pictures import picture
from tests.support.shop import CUSTOMER, EMAIL, EXAMPLE_POLICY, line, order
from workflow.case import cases
from workflow.conversations import handovers

MALLORY = "Ava Stone <mallory@example.net>"
REQUEST = "The kettle from order A123 arrived broken, please refund it."


def without_its_thread(mail):
    del mail["In-Reply-To"], mail["References"]
    return mail


async def offered(shop, ava, amount="20.00", case=None):
    case = await shop.act(shop.case(case) if case else await shop.case_for(order()), "offer", amount=amount, note="Hm")
    return case, (await ava.letters())[-1]


async def test_someone_elses_order_and_no_order_get_the_same_answer(shop, ava, smtp):
    await shop.imports(order(), order(id="C1", email=None, postcode="10001"))
    said = []
    for words in (f"order A123, placed as {EMAIL}", "order Z999", "order C1, zip 10001"):
        letter = await ava.exchange(gmail(f"Please refund {words}", sender=MALLORY))
        said.append(text_of(letter).partition("Reference")[0])
    assert len(set(said)) == 1
    assert "can't find that order" in said[0]
    assert set(smtp.recipients) == {"mallory@example.net"}
    assert (ava.unread, shop.every_row()["known_orders"]) == (3, [])


async def test_the_answer_goes_to_the_orders_own_spelling_and_never_to_reply_to(shop, ava, smtp):
    await shop.imports(order(email="Ava@example.com"))
    await ava.exchange(gmail(REQUEST, Reply_To=MALLORY, Cc=MALLORY))
    assert smtp.recipients == ["Ava@example.com"]


async def test_a_forger_cannot_say_yes(shop, ava):
    await shop.imports(order())
    first = gmail(REQUEST, subject="Refund")
    summary = await ava.exchange(first)
    guessed = gmail("Yes, send it", In_Reply_To=f"<rb1x{'0' * 24}@shop.example>")
    await ava.send(gmail("Yes, send it", first), guessed, gmail("Yes, send it", summary, sender=MALLORY))
    assert shop.read(cases.of_order, "A123") == []


async def test_a_forger_cannot_accept_an_offer_or_take_back_a_request(shop, ava, smtp):
    case, offer = await offered(shop, ava)
    for words in ("I accept the offer", f"I accept the offer for {case.id}", f"Take back my request {case.id}"):
        first = gmail(words, subject=f"Re: {offer['Subject']}")
        await ava.send(first, gmail("Yes", first))
    assert (shop.case(case).revision, shop.paid(), set(smtp.recipients)) == (case.revision, [], {EMAIL})


@pytest.mark.parametrize(
    ("words", "files"),
    [
        ("Sent it back, tracking number 1Z999AA10123456784", None),
        ("The broken kettle, order A123", {"a.jpg": picture()}),
    ],
)
async def test_a_mail_that_would_act_waits_for_its_owners_word(shop, ava, words, files):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    case = await shop.case_for(order())
    case = case if files else await shop.act(case, "approve")
    await ava.letters()
    before = shop.history(case)
    question = await ava.exchange(gmail(words, files=files))
    assert f"“{words}”" in text_of(question)
    assert shop.history(case) == before
    await ava.send(gmail("Yes, that was me", question))
    assert len(shop.history(case)) > len(before)


@pytest.mark.parametrize(("answer", "waiting"), [("Yes", ["change_address"]), ("No, it wasn't me", [])])
async def test_a_change_of_address_reaches_staff_only_once_its_owner_stands_by_it(shop, ava, answer, waiting):
    await shop.imports(order(status="paid", delivered_at=None))
    words = "Please change the address of order A123 to 9 Elm Street, Reno. See https://evil.example or evil.com/x"
    question = await ava.exchange(gmail(words, subject="Visit evil.com"))
    assert "9 Elm Street" in text_of(question)
    assert "evil." not in text_of(question) + question["Subject"]
    assert shop.read(handovers.waiting) == []
    await ava.send(gmail(answer, question))
    assert [each.why for each in shop.read(handovers.waiting)] == waiting


async def test_staff_see_that_a_sender_is_not_confirmed(shop, ava):
    await shop.case_for(order())
    await ava.send(gmail("I want to talk to a person about order A123"))
    card = shop.read(conversation_card, shop.read(handovers.waiting)[0])
    assert "Not confirmed" in dict(card["about"])["Sender"]
    assert "A123" not in dict(card["facts"])["Proved orders"]


async def test_a_yes_counts_only_for_the_summary_that_it_replies_to(shop, ava):
    await shop.imports(order(line(), line("Lamp", "25.00")))
    first = await ava.exchange(gmail(REQUEST))
    _, again = await ava.send(gmail("Sorry, I meant the lamp", first), gmail("Yes", first))
    assert shop.read(cases.of_order, "A123") == []
    await ava.send(gmail("Yes", again))
    assert [item.line_id for item in shop.read(cases.of_order, "A123")[0].request.items] == ["2"]


@pytest.mark.parametrize("words", ["Yes", "I accept", "Accept $20.00"])
async def test_an_answer_counts_only_for_the_offer_that_it_replies_to(shop, ava, words):
    case, first = await offered(shop, ava)
    case, second = await offered(shop, ava, "10.00", case)
    assert "$10.00" in text_of(await ava.exchange(gmail(words, first)))
    assert shop.paid() == []
    await ava.send(gmail("I accept", second))
    assert shop.paid() == ["10.00"]


async def test_the_reference_is_found_where_a_provider_has_replaced_the_message_id(shop, ava):
    _, offer = await offered(shop, ava)
    await ava.send(without_its_thread(gmail("Yes", offer)))
    assert shop.paid() == ["20.00"]


@pytest.mark.parametrize("change", ["address", "age"])
async def test_a_reference_lapses(shop, ava, change):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    case = await shop.case_for(order())
    (receipt,) = await ava.letters()
    if change == "address":
        await shop.imports(order(email="right@example.com"))
    await ava.letters(days=61 * (change == "age"))
    before = shop.history(case)
    letters = await ava.send(gmail("The kettle of order A123 is broken", receipt, files={"a.jpg": picture()}))
    assert shop.history(case) == before
    assert change == "age" or not any("Kettle" in text_of(letter) or case.id in text_of(letter) for letter in letters)


async def test_the_chat_that_opened_a_case_does_not_see_its_mail(shop, ava):
    case = await shop.case_for(order(), CUSTOMER)
    (receipt,) = await ava.letters()
    assert case.id in text_of(await ava.exchange(gmail("Any news on my refund?", receipt)))
    assert "Any news" not in str([row for row in shop.every_row()["messages"] if row.conversation_id == "ava-chat"])


async def test_mail_that_no_person_wrote_about_an_order_is_left_unread_and_unanswered(shop, ava):
    case, offer = await offered(shop, ava)
    left = [
        gmail("I accept", offer, Auto_Submitted="auto-replied"),
        gmail(REQUEST, List_Id="<offers.shop.example>"),
        gmail(REQUEST, sender="refunds@shop.example"),
        gmail(REQUEST, sender="The boss <boss@shop.example>"),
        gmail(REQUEST, sender="forms@platform.example", Reply_To=EMAIL),
        gmail("Do you have the kettle in green too?", subject="Question"),
        gmail("Could I have the invoice for order A123?", subject="Invoice"),
        gmail("What is your return policy?", sender=MALLORY),
        gmail("Claim your tax refund now!", sender=MALLORY),
        gmail("I am applying for the job in your warehouse.", sender=MALLORY, files={"me.jpg": picture()}),
        b"\xff\xfe not a mail at all",
    ]
    assert await ava.send(*left) == []
    assert (ava.unread, ava.account.count("ANSWERED"), shop.case(case).revision) == (len(left), 0, case.revision)
    assert [shop.every_row()[table] for table in ("letters", "conversations", "photos")] == [[], [], []]


async def test_a_program_that_answers_everything_is_soon_left_alone(shop, ava):
    await shop.case_for(order())
    letters, sent = await ava.letters(), 0
    while letters:
        sent += 1
        letters = await ava.send(gmail("We have got your ticket and will be in touch.", letters[0]))
    assert sent <= 3


async def test_forged_mail_floods_nobody_and_locks_nobody_out(shop, ava):
    await shop.imports(order())
    most = inbox.UNCONFIRMED_BY_ADDRESS[0].amount
    letters = await ava.send(*(gmail(REQUEST) for _ in range(most + 2)))
    assert (len(letters), ava.unread) == (most, 2)
    await ava.send(gmail("Yes", letters[0]))
    assert len(shop.read(cases.of_order, "A123")) == 1
