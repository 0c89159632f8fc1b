import asyncio
from dataclasses import replace
from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.header import decode_header, make_header

import pytest

from bot.channels import recent_failures
from bot.dialogue.conversation import Dialogue
from bot.dialogue.languages import LANGUAGES
from bot.mail import mailer
from tests.support.databases import on_both
from tests.support.mail_server import text_of
from tests.support.post import send_what_is_due
from tests.support.shop import AGENT, CUSTOMER, EMAIL, order
from tests.workflow.returns.tees import approved
from workflow.conversations import handovers, known_orders, messages
from workflow.desk import desk
from workflow.outbox import engine
from workflow.outbox.addresses import sender
from workflow.outbox.channels import use_only
from workflow.outbox.smtp import plain_letter
from workflow.returns.ports import SandboxMaker


async def test_a_customer_is_mailed_the_receipt_the_question_and_one_outcome(shop, post, smtp):
    case = await shop.case_for(order(), CUSTOMER)
    await shop.db.write(messages.save_conversation, "her-phone", {})
    await shop.db.write(known_orders.add, "her-phone", "A123")
    (receipt,) = await post.after()
    assert f"We have your request {case.id} for order A123" in receipt
    assert "https://refunds.shop.example/chat" in receipt
    assert shop.told(case) == []

    case = await shop.act(case, "ask", text="Is the lid cracked?")
    (question,) = await post.after()
    assert "Is the lid cracked?" in question

    await shop.act(await shop.act(case, "answer", text="Yes"), "approve")
    (outcome,) = await post.after()
    assert "We have refunded $40.00" in outcome
    assert await post.after(days=1) == []
    assert smtp.recipients == [EMAIL] * 3
    assert smtp.letters[1]["Subject"] == f"Example shop: a question about your request {case.id}"


async def test_a_slow_payout_gets_both_mails_but_not_together(shop, post):
    case = await shop.case_for(order())
    await post.after()
    paid = {"amount_minor": 4000, "currency": "USD", "shares": []}
    await shop.db.write(messages.notify, case, "approved", **paid)
    assert await post.after(minutes=4) == []
    assert "is approved" in (await post.after(minutes=1))[0]
    await shop.db.write(messages.notify, case, "refunded", **paid)
    assert await post.after(seconds=2) == []
    assert "We have refunded" in (await post.after(minutes=5))[0]


async def test_mail_is_in_the_conversations_language(shop, post, smtp):
    case = await shop.case_for(order(), CUSTOMER)
    await shop.db.write(messages.save_conversation, CUSTOMER.conversation_id, {"language": "zh"})
    assert "我们已收到订单 A123" in (await post.after())[0]
    assert smtp.letters[0]["Subject"] == f"Example shop：已收到您的申请 {case.id}"


@pytest.mark.parametrize(
    "email", [None, "noemail@shop.example", "ava,eve@example.com", "=?utf-8?q?a=0Ab?=@example.com"]
)
async def test_only_one_real_address_is_mailed(shop, post, email):
    await shop.case_for(order(email=email, postcode="78234"))
    assert await post.after() == []
    assert post.endings() == [("received", "no_address")]


async def test_what_people_write_stays_in_the_body(shop, post, smtp):
    case = await shop.case_for(order())
    await shop.act(case, "reject", note="No", message="No.\r\nBcc: eve@example.com\r\n.\r\nQUIT")
    assert "Bcc: eve@example.com\n.\nQUIT" in (await post.after())[1]
    assert set(smtp.recipients) == {EMAIL}


async def test_what_happened_while_mail_was_off_is_never_mailed(shop, post, smtp):
    smtp.to_letter = "451 Later"
    case = await shop.case_for(order())
    await post.after()
    await shop.db.write(use_only, set())
    await shop.act(case, "approve")
    await shop.case_for(order(id="B234"))
    smtp.to_letter = "250 OK"
    await shop.db.write(use_only, {"mail"})
    await shop.case_for(order(id="C345"))
    (receipt,) = await post.after(days=1)
    assert "C345" in receipt


@on_both
async def test_a_backlog_is_mailed_once_each(shop, post, monkeypatch):
    monkeypatch.setattr(mailer, "BATCH", 2)
    monkeypatch.setattr(mailer.Mailer, "per_turn", 2)
    for order_id in ("A1", "A2", "A3"):
        await shop.act(await shop.case_for(order(id=order_id)), "reject", note="No")
    assert len(set(await post.after())) == 6
    assert post.endings() == [("received", "sent")] * 3 + [("rejected", "sent")] * 3


async def test_a_retry_survives_a_restart_and_keeps_its_message_id(shop, post, smtp):
    smtp.to_letter = "451 Later"
    await shop.case_for(order())
    await post.after()
    smtp.to_letter = "250 OK"
    await shop.restart()
    await shop.db.write(use_only, {"mail"})
    assert await post.after(seconds=59) == []
    assert len(await post.after(seconds=1)) == 1
    first, second = smtp.offered
    assert first["Message-ID"] == second["Message-ID"]


async def test_retries_end_and_staff_are_told(shop, post, smtp):
    case = await shop.case_for(order())
    await post.after()
    smtp.to_letter = "451 Later"
    await shop.act(case, "reject", note="No")
    for _ in range(9):
        await post.after(days=0.5)
    assert len(smtp.offered) == 1 + 7
    assert post.endings()[-1] == ("rejected", "gave_up")
    assert "“rejected” notice was given up on (the mail server answered 451)" in shop.case(case).alarm


async def test_a_refused_address_is_not_tried_again(shop, post, smtp):
    smtp.to_address = "550 No such user"
    case = await shop.case_for(order())
    await post.after()
    assert post.endings() == [("received", "refused")]
    assert f"The receipt to {EMAIL} was refused" in shop.read(recent_failures)
    assert shop.case(case).alarm is None


async def test_a_silent_server_delays_no_refund(shop, post, smtp):
    connections = asyncio.Queue()
    silent = await asyncio.start_server(lambda _, writer: connections.put_nowait(writer), "127.0.0.1", 0)
    smtp.url = f"smtp://127.0.0.1:{silent.sockets[0].getsockname()[1]}"
    case = await shop.case_for(order())
    running = asyncio.create_task(engine.take_a_turn(shop.db, post.mailer))
    connection = await connections.get()
    await shop.act(case, "approve")
    assert shop.paid() == ["40.00"]
    assert post.endings()[0] == ("received", "waiting")
    running.cancel()
    await asyncio.wait([running])
    connection.close()
    silent.close()


async def test_an_idle_mailer_writes_nothing_and_rests(shop, post, monkeypatch):
    await shop.case_for(order())
    await post.after()
    with monkeypatch.context() as patch:
        patch.setattr(shop.db, "write_on", None)
        await engine.take_a_turn(shop.db, post.mailer)
    assert not shop.read(post.mailer.is_due)


@pytest.mark.parametrize(("customer", "ending"), [("leaves", "sent"), ("stays", "seen"), ("answers", "seen")])
async def test_a_reply_from_staff_is_mailed_only_to_someone_who_has_left(shop, post, smtp, chat, customer, ending):
    await chat.say("talk to a person", "bea@example.com")
    reply = desk.StaffReply(handover_id=shop.read(handovers.open_in, chat.id).id, id="1", text="How can I help?")
    await shop.db.write(desk.reply, AGENT, reply)
    assert await post.after() == []
    if customer == "stays":
        post.there.add(chat.id)
    if customer == "answers":
        await chat.say("It is about a lamp")
    texts = await post.after(minutes=1)
    assert post.endings() == [("staff", ending)]
    assert ["How can I help?" in text for text in texts] == [True] * (ending == "sent")
    assert smtp.recipients == ["bea@example.com"] * (ending == "sent")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_mail_with_no_conversation_is_in_the_shops_own_language_and_arrives_whole(shop, post, smtp, language):
    name = "Crème & Größe — «Señor Müller» Küchengeräte für Zuhause 茶具专卖店"
    dialogue = Dialogue(shop.desk, shop.orders, languages=[language, "en"])
    case = await shop.case_for(order())
    as_itself = {"dialogue": dialogue, "shop_name": lambda: name, "sender": sender(f'"{name}" <a@shop.example>')}
    own = replace(post.mailer, composer=replace(post.mailer.composer, **as_itself))
    await send_what_is_due(shop.db, own)

    (letter,), say = smtp.letters, dialogue.voices[language].say
    assert letter["Subject"] == " ".join(say("mail_subject_received", shop=name, case_id=case.id).split())
    assert say("notice_received", case_id=case.id, order_id="A123") in text_of(letter)
    assert str(make_header(decode_header(dict(letter.raw_items())["From"]))).replace('"', "").startswith(name)
    assert (letter["Content-Language"], letter.get_body(("plain",)).get_content_charset()) == (language, "utf-8")
    assert letter.as_bytes().isascii()


@pytest.mark.parametrize(
    "words", ["Rückfrage zu Ihrer Anfrage", "accusé de réception à vérifier", "我们已收到 R-1 的申请"]
)
def test_a_subject_keeps_its_spaces_wherever_its_line_breaks(words):
    me = sender("a@shop.example")
    for length in range(1, 80):
        subject = f"{('Juniper & Pine ' * 6)[:length].strip()}: {words}"
        sent = plain_letter("id", me, me, subject, "", datetime.now(UTC)).as_bytes()
        assert message_from_bytes(sent, policy=policy.default)["Subject"] == subject


async def test_how_to_send_the_goods_is_mailed_though_the_remedy_came_first(shop, post, smtp):
    await shop.uses(SandboxMaker("Sandbox Post"))
    case = await approved(shop, "pay_on: approval")
    *_, instructions, one, other = await post.after()
    refunded, label = sorted((one, other), key=lambda text: "prepaid" in text)
    assert "Please send the following back:\n• 1 × Tee (M)" in instructions
    assert "We have refunded $20.00" in refunded
    assert f"https://refunds.shop.example/returns/{shop.label(case).token}" in label
    assert f"Example shop: your return label for request {case.id}" in [letter["Subject"] for letter in smtp.letters]
