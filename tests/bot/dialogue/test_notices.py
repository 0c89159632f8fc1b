"""Every notice can be read out, in every language, and says what its details mean."""

from typing import get_args

import pytest

from bot.dialogue.languages import LANGUAGES
from bot.dialogue.notices import read_out, with_links
from bot.dialogue.wording import shipped
from policies.rules import STAGES
from tests.support.shop import NOW
from workflow.case.events import Awaited
from workflow.conversations.messages import Message, Notice

CREDIT = [{"method": "store_credit", "amount_minor": minor, "provider": "shop"} for minor in (2000, 200)]
CARD = [{"method": "card", "amount_minor": 2200, "provider": "shop"}]
USUAL = {
    "order_id": "A123",
    "amount_minor": 2200,
    "currency": "USD",
    "text": "Hello",
    "items": [{"title": "Tee (M)", "quantity": 1}],
    "closes_on": "2026-04-01",
    "waits_for": "goods",
    "earlier": "R-0",
    "how": "refund",
    "return_required": True,
    "shop": "Tees",
    "at": NOW.isoformat(),
    "customer": "Ava",
    "email": None,
}
EXCHANGE = {"is_an_exchange": True, "new_items": [{"title": "Tee (L)", "quantity": 1}], "amount_minor": 0}
LABEL = {"label": "ready", "link": "https://post.example/1.pdf", "qr_link": "https://post.example/1.png"}
KINDS = [
    *((name, {}) for name in get_args(Notice)),
    *(("send_it_back", {"pay_on": stage, "by_law": by_law}) for stage in STAGES for by_law in (True, False)),
    *(("send_it_back", EXCHANGE | {"ships": stage, "amount_due_minor": 500}) for stage in STAGES),
    *(("send_it_back", {"label": label, "label_fee_minor": 600}) for label in ("coming", "ready", "slip")),
    *(("reminder", more) for more in (LABEL, {"is_given": True}, *({"waits_for": w} for w in get_args(Awaited)))),
    *((name, EXCHANGE | {"shares": CARD}) for name in ("refunded", "rejected", "back_in_review")),
    *((name, {"how": how}) for name in ("refund_instead", "choice_received") for how in ("store_credit", "exchange")),
    ("refunded", {"shares": CREDIT, "bonus_minor": 200}),
]


def told(name, language="en", **details):
    voice, body = shipped(language), USUAL | {"name": name} | details
    reply = read_out(voice, Message(1, "m", "chat", "R-1", "notice", body, None, NOW))
    return with_links(voice, reply, "https://desk.example").text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_notice_reads_out(language):
    for name, details in KINDS:
        text = told(name, language, **details)
        assert "R-1" in text or "A123" in text, name
        assert not any(sign in text for sign in ("{", "None")), name


def test_an_exchange_speaks_of_no_refund_and_charges_nobody():
    text = told("send_it_back", **EXCHANGE, ships="first_scan", amount_due_minor=500, text=None)
    assert "once the carrier has scanned your parcel:\n• 1 × Tee (L)" in text
    assert "$5.00 to pay first. Nothing is charged automatically" in text
    assert "back:\n• 1 × Tee (M)" in text
    assert "refund" not in text


def test_credit_and_its_bonus_are_one_sum():
    assert told("refunded", shares=CREDIT, bonus_minor=200, text=None) == (
        "We have given you $22.00 as store credit for order A123. That includes a bonus of $2.00."
    )


def test_only_a_customer_who_pays_the_postage_is_asked_for_a_tracking_number():
    prepaid, slip = told("send_it_back", **LABEL), told("send_it_back", label="slip", link="/returns/x")
    assert "tracking number" not in prepaid + told("reminder", **LABEL) + told("send_it_back", label="coming")
    assert LABEL["link"] in prepaid
    assert LABEL["qr_link"] in prepaid
    assert "tracking number" in slip
    assert slip.endswith("Open the return slip:\nhttps://desk.example/returns/x")
