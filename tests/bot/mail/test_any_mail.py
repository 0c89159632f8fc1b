"""A person's own words come out of any mail as they went in, and what they only quote never does."""

import traceback
from email.message import EmailMessage
from pathlib import Path

from hypothesis import assume, given
from hypothesis import strategies as st

from bot.dialogue.understanding.letter_form import essence
from bot.dialogue.understanding.reader import read
from bot.mail.incoming import _AS_JSON, take_apart
from tests.support.mail_programs import AVA, PROGRAMS, SHOP, gmail, outlook
from tests.support.properties import examples, mangled, odd_text

OURS = {"refunds@shop.example"}
NAMES = ["Ava Stone", "ava"]
QUOTED = "Yes\nI accept ZZZ"
OFFER = gmail(QUOTED, subject="An offer", sender=SHOP)
SENTENCES = [
    "No, that is too little.",
    "Only if you pay 12.50 for the postage.",
    "But not the blue one.",
    "Order A123, 2 of them.",
    "Die Größe stimmt nicht.",
    "Je préfère un échange.",
    "我不接受这个方案。",
    "It says <b> & =20 on the box.",
]
letters = st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=4, unique=True)
WITH_EVERY_PART = b"""\
From: =?utf-8?q?Ava_St=C3=B6ne?= <ava@example.com>
Reply-To: ava@example.com
Subject: =?iso-8859-1?q?Gr=F6=DFe?=
Message-ID: <1@example.com>
Content-Type: multipart/mixed; boundary=a

--a
Content-Type: text/html; charset=iso-8859-1
Content-Transfer-Encoding: quoted-printable

<p>Zu gro=DF</p><blockquote>Yes</blockquote>
--a
Content-Type: image/png; name="a.png"
Content-Disposition: attachment; filename*=utf-8''%C3%A4.png
Content-Transfer-Encoding: base64

AAAA
--a--
"""


def squeezed(text):
    return "".join(text.split())


@examples(30)
@given(st.sampled_from(PROGRAMS), letters, st.sampled_from([" ", "\n", "\n\n"]))
def test_a_reply_is_its_own_words_without_the_quotation(write, sentences, between):
    # This Outlook writes Windows-1252.
    assume(write is not outlook or SENTENCES[6] not in sentences)
    text = take_apart(write(between.join(sentences), OFFER).as_bytes(), OURS).text
    assert squeezed(text).startswith(squeezed("".join(sentences)))
    assert "ZZZ" not in text


@examples(40)
@given(
    letters.map(" ".join),
    st.sampled_from(["utf-8", "utf-16", "gb18030", "iso-8859-1", "windows-1252", "gb2312"]),
    st.sampled_from(["base64", "quoted-printable"]),
    st.sampled_from([None, "utf8", "unknown-8bit", "us-ascii", ""]),
)
def test_words_survive_any_character_set_and_a_useless_name_for_utf_8(text, charset, transfer, misnamed):
    if misnamed is not None or text.encode(charset, "replace").decode(charset) != text:
        charset = "utf-8"
    mail = EmailMessage()
    mail["From"] = AVA
    mail.set_content(text.encode(charset), "text", "plain", cte="base64" if charset == "utf-16" else transfer)
    mail.set_param("charset", charset if misnamed is None else misnamed)
    assert take_apart(mail.as_bytes(), OURS).text == text


@examples(30)
@given(
    st.sampled_from(["", "Hi,\n\n", "Dear team,\n"]),
    st.sampled_from(["Yes", "Yes please.", "ok", "I accept"]),
    st.sampled_from(SENTENCES[:3]),
    st.sampled_from([" ", "\n", "\n\n", "\n\nThanks\n", "\n\nBest,\nAva\n\nPS: "]),
    st.sampled_from(["", "\n\nAva", "\n\nKind regards,\nAva Stone\nSent from my iPhone"]),
)
def test_a_condition_is_never_cut_off_a_yes(greeting, yes, condition, between, signature):
    heard = read(essence(greeting + yes + between + condition + signature, NAMES))
    assert heard.answer != "yes"
    assert heard.offer_answer is None


@examples(80)
@given(mangled(WITH_EVERY_PART, odd_text | st.sampled_from(["=?", "?=", "\n\n", "\n--a\n", "<", "\n "])))
def test_a_damaged_mail_is_still_taken_apart_and_can_be_handed_back(raw):
    try:
        mail = take_apart(raw, OURS)
    except Exception as error:
        # Python's own parser gives up on a broken sender or an unknown character set. That mail is left for people.
        assert Path(traceback.extract_tb(error.__traceback__)[-1].filename).parent.name == "email"
        return
    assert _AS_JSON.validate_json(_AS_JSON.dump_json(mail)) == mail
    assert "\0" not in mail.text + mail.subject + mail.name
