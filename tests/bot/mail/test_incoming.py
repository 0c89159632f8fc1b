"""A mail taken apart, with no server."""

import time

import pytest

from bot.dialogue.understanding.letter_form import answers_in, essence
from bot.mail import incoming
from bot.mail.incoming import open_safely, take_apart
from tests.support.mail_programs import PROGRAMS, SHOP, gmail, iphone, outlook
from tests.support.pictures import picture

OURS = {"refunds@shop.example"}
NAMES = ["Ava Stone", "ava"]
OFFER = gmail("Do you accept?\n• Accept $20.00\n• Decline the offer", subject="An offer", sender=SHOP)


def read(mail):
    return take_apart(mail if isinstance(mail, bytes) else mail.as_bytes(), OURS)


@pytest.mark.parametrize("write", PROGRAMS)
def test_what_a_reply_quotes_is_left_out(write):
    mail = read(write("Nö, it’s <b>too</b> little", OFFER))
    assert essence(mail.text, NAMES) == "Nö, it's <b>too</b> little"
    assert (mail.subject, mail.is_passed_on, mail.earlier_ids[0]) == ("An offer", True, OFFER["Message-ID"])


@pytest.mark.parametrize(
    "labels",
    [
        ("Von: ", "Gesendet: ", "An: ", "Betreff: "),
        ("De\xa0: ", "Envoyé\xa0: ", "À\xa0: ", "Objet\xa0: "),
        ("De: ", "Enviado el: ", "Para: ", "Asunto: "),
        ("发件人: ", "发送时间: ", "收件人: ", "主题: "),
    ],
)
def test_outlook_quotes_in_any_language(labels):
    offer = gmail("Do you accept?", subject="An offer", sender=SHOP)
    assert read(outlook("No", offer, labels=labels)).text == "No"


def test_answers_between_and_below_quotations_are_kept():
    inline = f"On Tuesday, {SHOP} wrote:\n> 1. Which item?\n\nThe lamp\n\n> 2. Why?\n\nIt is broken\n"
    raw = b"From: ava@example.com\r\n\r\n" + inline.encode()
    assert read(raw).text == "The lamp\n\nIt is broken"


def test_a_forwarded_confirmation_is_not_their_words():
    text = "I want to return this.\n\n---------- Forwarded message ---------\nFrom: Shop <orders@shop.example>\n"
    assert read(gmail(f"{text}Subject: Order\n\nTo cancel your order, click here.")).text == "I want to return this."


def test_a_sentence_that_names_the_shops_address_is_theirs():
    text = "I wrote to refunds@shop.example last week.\nIt is still broken."
    assert read(gmail(text)).text == text


@pytest.mark.parametrize("charset", ["utf-8", "gb2312", "gb18030"])
@pytest.mark.parametrize("kind", ["plain", "html"])
def test_a_mail_is_read_in_the_encoding_that_it_names(charset, kind):
    head = f"From: li@example.com\r\nContent-Type: text/{kind}; charset={charset}\r\nContent-Transfer-Encoding: 8bit"
    assert read(f"{head}\r\n\r\n我要退款".encode(charset)).text == "我要退款"


@pytest.mark.parametrize(
    "how",
    [
        {"Auto_Submitted": "auto-replied"},
        {"Precedence": "Bulk"},
        {"List_Unsubscribe": "<mailto:x@list.example>"},
        {"X_Auto_Response_Suppress": "All"},
        {"X_Autoreply": "yes"},
        {"Return_Path": "<>"},
        {"X_Failed_Recipients": "x@example.com"},
        {"Authentication_Results": "mx.shop.example; spf=fail; dmarc=fail header.from=example.com"},
        {"subject": "Automatic reply: your refund"},
        {"subject": "Réponse automatique : votre demande"},
        {"subject": "自动回复：退款"},
        {"sender": "Mail Delivery Subsystem <MAILER-DAEMON@example.com>"},
        {"sender": "do-not-reply@bank.example"},
        {"sender": "Refunds@Shop.example"},
        {"sender": "ava@example.com, mallory@example.net"},
    ],
    ids=str,
)
def test_mail_from_no_one_person_has_no_sender(how):
    assert read(gmail("Refund order A123", **how)).sender is None


def test_a_person_may_say_that_they_are_one():
    assert read(gmail("Refund order A123", Auto_Submitted="no")).sender == "ava@example.com"


def test_its_own_process_gives_the_same_and_ends_in_time(monkeypatch):
    raw = iphone("Kaputt ✓", subject="Größe", files={"a.heic": picture("HEIF")}).as_bytes()
    assert open_safely(raw, OURS) == read(raw)
    assert open_safely(b"From: a@example.com\r\nContent-Type: text/plain; charset=nonsense\r\n\r\nx", OURS) is None
    monkeypatch.setattr(incoming, "MAX_SECONDS", 0.01)
    assert open_safely(raw, OURS) is None


@pytest.mark.parametrize(
    "text",
    [
        "Yes",
        "Hi, Yes",
        "Dear Mr. Brown,\n\nYes\n\nYours sincerely,\nAva Stone",
        "Hello team,\nYes\nCheers\nA.",
        "Yes\n\nAva",
        "Yes, Ava",
        "Yes\n-- \nAva | Returns manager\nCome and visit our new shop",
        "Yes\n\nSent from my iPhone",
        "Yes\n\nGet Outlook for iOS<https://aka.example/x>",
        "Yes\nMany thanks and best wishes,\nDr A. Stone\nHead of Returns, The Acme Company\nTel. 020 7946 0123\n"
        "This e-mail is confidential. If you received it in error, please return it to the sender.",
        "Yes\n\nThis message and its attachments are confidential and may be privileged.",
    ],
)
def test_the_frame_of_a_letter_says_nothing(text):
    assert essence(text, NAMES) == "Yes"


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Yes\nThanks, but only the blue one\nAva", "only the blue one"),
        ("Yes\nThanks\nonly the blue one though\nAva", "only the blue one"),
        ("Yes\n\nBest,\nAva\n\nP.S. make it the blue one", "the blue one"),
        ("Yes\nAva\nOh and leave out the lamp", "leave out the lamp"),
        ("Please refund:\n- the kettle\n- the lamp", "- the lamp"),
        ("It is broken.\nRegards,\nAva Stone\nOrder number: A123", "A123"),
        ("Hi I want a refund,\nit is broken", "I want a refund"),
        ("Dear me it broke,\nplease help", "it broke"),
        ("Here is a sentence that is long enough for a mail program, I want my money\nback please", "money back"),
    ],
)
def test_what_may_say_more_is_kept(text, kept):
    assert kept in essence(text, NAMES)


@pytest.mark.parametrize(
    "text",
    ["On a " * 4_000, "From: a\n" * 2_500, "-" * 20_000, "Hi,\n" * 5_000, "x\nThanks\n" + "a b\n" * 4_000],
    ids=len,
)
def test_no_text_takes_long(text):
    started = time.process_time()
    essence(text, NAMES)
    assert time.process_time() - started < 3


@pytest.mark.parametrize("text", ["2 mugs", "It cost 1.50", "I got 2. One is broken", "2. lamp\n1. broken", "7. lamp"])
def test_a_figure_is_not_always_an_answers_number(text):
    assert answers_in(text, 3) == {}
