"""What a From line can't do, and which mail the desk leaves alone."""

import pytest
from limits import parse_many

from bot.chat.cards import conversation_card
from bot.mail import inbox
from bot.mail.imap import MailboxDown
from tests.support.mail_programs import gmail, outlook, outlook_html
from tests.support.mail_server import text_of
from tests.support.pictures import picture
from tests.support.shop import AGENT, CUSTOMER, EMAIL, EXAMPLE_POLICY, line, order
from workflow.case import cases
from workflow.conversations import handovers
from workflow.desk import opening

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


async def test_a_message_id_puts_no_header_into_the_answer_and_a_long_one_comes_back_whole(shop, ava):
    await shop.imports(order())
    long = f"<{'AM0PR01MB4786' * 4}@AM0PR01MB4786.eurprd01.prod.exchangelabs.example>"
    loaded = f"<=?utf-8?q?a=0D=0AReply-To:_mallory@example.net=0D=0AX-A:_?={'x' * 30}@mail.example>"
    written = (f"From: {EMAIL}\r\nMessage-ID: {each}\r\n\r\n{REQUEST}\r\n".encode() for each in (long, loaded))
    answers = await ava.send(*written)
    assert {dict(each.raw_items()).get("In-Reply-To") for each in answers} == {long, None}
    assert [each["Reply-To"] for each in answers] == [None, None]


async def test_forged_words_are_shown_to_the_customer_before_staff_take_them_for_theirs(shop, ava):
    await shop.imports(order(status="paid", delivered_at=None))
    which = await ava.exchange(gmail("Please change the delivery address of order Z999 to 9 Elm Street, Reno."))
    check = await ava.exchange(gmail("My order is A123", which))
    assert "9 Elm Street" in text_of(check)
    assert shop.read(handovers.waiting) == []
    await ava.exchange(gmail("Yes it was me", check))
    (waiting,) = shop.read(handovers.waiting)
    assert (waiting.why, waiting.order_id) == ("change_address", "A123")
    theirs = [each["who"] for each in shop.read(conversation_card, waiting)["lines"] if each["kind"] == "customer"]
    assert ["not confirmed" in who for who in theirs] == [True, False, False]


async def test_an_offer_is_accepted_only_in_reply_to_a_mail_that_shows_it(shop, ava):
    case, first = await offered(shop, ava)
    await offered(shop, ava, "10.00", case)
    aside = await ava.exchange(gmail("What is your return policy?", first))
    again = await ava.exchange(gmail("I accept the offer", aside))
    assert shop.paid() == []
    await ava.send(gmail("I accept the offer", again))
    assert shop.paid() == ["10.00"]


async def test_a_mail_from_before_a_restore_accepts_no_offer_that_was_made_since(shop, ava):
    case = await shop.case_for(order())
    await ava.letters()
    restore = await shop.back_up()
    ava.inbox = ava.another_reader()
    _, first = await offered(shop, ava, "30.00", case)
    await restore()
    ava.inbox = ava.another_reader()
    await shop.wait(minutes=1)
    await offered(shop, ava, "10.00", case)
    await ava.send(gmail("I accept", first))
    assert (shop.paid(), shop.case(case).status) == ([], "needs_customer")


@pytest.mark.parametrize(
    ("words", "waiting"),
    [("Thanks. I am disputing this with my bank.", 1), ("Great, thank you for your help!\nAva", 0)],
)
async def test_only_mere_thanks_go_unread_and_unanswered(shop, ava, words, waiting):
    await shop.act(await shop.case_for(order()), "approve")
    paid = (await ava.letters(minutes=10))[-1]
    assert await ava.send(gmail(words, paid)) == []
    assert len(shop.read(handovers.waiting)) == waiting


async def test_answers_inside_outlooks_quotation_are_left_for_a_person(shop, ava):
    case = await shop.act(await shop.case_for(order()), "ask", text="Where should a new lid go?")
    await ava.exchange(outlook("See my answer below.", (await ava.letters())[-1]))
    assert (ava.unread, len(shop.read(handovers.waiting)), shop.case(case).has_a_question) == (1, 1, True)


@pytest.mark.parametrize(
    ("program", "more"),
    [
        (outlook, "PS: Lieber doch Ersatz statt Geld."),
        (outlook, "Replacement Preferred"),
        (outlook_html, "Just the one change: I'd rather have a new kettle than the money."),
    ],
)
async def test_what_stands_under_the_name_can_take_back_a_yes(shop, ava, program, more):
    await shop.imports(order())
    summary = await ava.exchange(outlook(REQUEST))
    await ava.exchange(program(f"Yes please.\n\nKind regards\nAva\n\n{more}", summary))
    assert shop.read(cases.of_order, "A123") == []


async def test_a_gift_claimed_from_the_buyers_mailbox_is_not_reported_there(shop, ava):
    await shop.imports(order())
    asked = await ava.exchange(gmail("I got this kettle as a gift and want to exchange it."))
    (waiting,) = shop.read(handovers.waiting)
    gift = {"reason": "changed_mind", "items": [{"line_id": "1", "quantity": 1}], "gift": {"email": "sam@example.com"}}
    new = opening.NewCase.model_validate({"request_id": "g", "order_id": "A123", **gift})
    case, _ = await shop.db.write(lambda tx: opening.open_case(tx, AGENT, new, handover_id=waiting.id))
    await shop.rest()
    await ava.letters()
    assert case.id not in text_of(await ava.exchange(gmail("Any news on my request?", asked)))


async def test_strangers_get_few_answers_and_none_under_their_own_subject(shop, ava, monkeypatch):
    monkeypatch.setattr(inbox, "BY_STRANGERS", parse_many("2/hour"))
    words = "I got this scarf as a gift and want to exchange it."
    answers = await ava.send(*(gmail(words, subject="Ring us now", sender=f"v{n}@example.net") for n in range(3)))
    assert [each["Subject"] for each in answers] == ["Example shop: your e-mail to us"] * 2


async def test_a_mail_that_cannot_be_fetched_holds_up_no_other(shop, ava, monkeypatch):
    await shop.imports(order())
    fetch = ava.inbox.mailbox.content

    async def all_but_the_first(arrival):
        if arrival.uid == 1:
            raise MailboxDown("it can't be read")
        return await fetch(arrival)

    monkeypatch.setattr(ava.inbox.mailbox, "content", all_but_the_first)
    answers = await ava.send(gmail("Hello"), gmail(REQUEST))
    for _ in range(inbox.MAX_TRIES):
        answers += await ava.letters(minutes=2)
    assert len(answers) == 1


async def test_an_unanswered_request_goes_to_staff_though_another_was_made(shop, ava):
    await shop.imports(order(), order(line("Rug"), id="B234"))
    first, _ = await ava.send(gmail(REQUEST), gmail("The rug from order B234 arrived torn, please refund it."))
    await shop.wait(minutes=5)
    await ava.send(gmail("Yes", first))
    await ava.letters(days=4)
    assert [each.why for each in shop.read(handovers.waiting)] == ["unanswered"]


@pytest.mark.parametrize(
    ("words", "is_taken"),
    [
        ("I am applying for the warehouse role, and have processed returns and refunds.", False),
        ("I signed up to the newsletter but never received the welcome code.", False),
        (f"{REQUEST} And take me off your newsletter.", True),
    ],
)
async def test_a_customers_mail_on_another_subject_is_left(shop, ava, words, is_taken):
    await shop.imports(order())
    assert (len(await ava.send(gmail(words))), ava.unread) == (is_taken, not is_taken)


@pytest.mark.parametrize(
    "more",
    [
        "subject to free collection",
        "Das gilt nur, wenn Sie das Rückporto übernehmen.",
        "That holds as long as somebody comes round to fetch the thing, because we live a long way from the "
        "nearest post office and there has been no car in this house since the spring.",
    ],
)
async def test_any_new_sentence_under_the_name_keeps_an_offer_open_for_staff(shop, ava, more):
    case, offer = await offered(shop, ava)
    await ava.exchange(gmail(f"I accept.\n\nKind regards\nAva Stone\n\n{more}", offer))
    assert (shop.case(case).status, shop.paid(), len(shop.read(handovers.waiting))) == ("needs_customer", [], 1)


async def test_a_motto_that_stands_under_each_of_their_mails_takes_back_no_yes(shop, ava):
    await shop.imports(order())
    signed = "\n\nKind regards\nAva Stone\nMaking the world a little greener"
    await ava.send(gmail(f"Yes{signed}", await ava.exchange(gmail(REQUEST + signed))))
    assert len(shop.read(cases.of_order, "A123")) == 1
