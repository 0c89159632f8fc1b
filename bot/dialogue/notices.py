"""A stored message as the customer reads it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from bot.dialogue.links import links_in
from bot.dialogue.memory import Errand
from bot.dialogue.wording import Printable, Reply, Voice, paragraphs
from policies.rules import Stage
from workflow.conversations.messages import Body, Details, Message

SOLD_OUT_BUTTONS: dict[str, Errand] = {
    "choose_again": "replacement",
    "money_instead": "refund",
    "credit_instead": "store_credit",
}


def sold_out_buttons(is_a_gift: bool) -> list[str]:
    return [name for name, errand in SOLD_OUT_BUTTONS.items() if not (is_a_gift and errand == "refund")]


def about_credit(voice: Voice, credit_minor: int, amount_minor: int, currency: str) -> str:
    key = "all_credit" if credit_minor == amount_minor else "part_credit"
    return voice.say(key, amount=voice.money(credit_minor, currency))


def by_day(voice: Voice, key: str, day: str | None) -> str:
    return voice.say(key, day=voice.day(date.fromisoformat(day))) if day else ""


def localised(voice: Voice, message: Message) -> Message:
    """With the policy's texts in the customer's language."""
    return message.in_language(
        voice.language, lambda code, day: voice.say(f"ground_{code}", day=day and voice.day(day))
    )


def offer_choices(voice: Voice, offer: Body) -> list[str]:
    """The first names what it accepts, so that pressing it can't accept another offer."""
    return [voice.say(f"choice_accept_{offer['how']}", amount=amount_in(voice, offer)), voice.say("choice_decline")]


def offer_text(voice: Voice, notice: Message) -> str:
    offer, how = notice.body, notice.body["how"]
    terms = voice.say(f"offer_{how}", amount=amount_in(voice, offer))
    about_it = []
    if how == "refund":
        about_it.append(voice.say("outlook_return" if offer["return_required"] else "offer_keep"))
    if credit := offer.get("store_credit_minor"):
        about_it.append(about_credit(voice, credit, offer["amount_minor"], offer["currency"]))
    opening = voice.say("notice_offer", case_id=notice.about, order_id=offer["order_id"], terms=terms)
    closing = [by_day(voice, "offer_closes", offer.get("closes_on")), voice.say("offer_question")]
    return paragraphs(
        voice.join([opening, *about_it]),
        offer.get("text") and voice.say("from_staff", text=offer["text"]),
        voice.join(closing),
    )


def how_to_return(voice: Voice, body: Body, closes_on: str | None) -> str:
    # The policy's own last day is the one to keep. The case may stay open for longer.
    deadline = by_day(voice, "send_by" if body.get("by_law") else "return_by", body.get("return_by"))
    label = body.get("label")
    is_prepaid = label in ("coming", "ready")
    closing = by_day(voice, "label_closes" if is_prepaid else "return_closes", closes_on)
    steps = [voice.say(f"label_{label}") if label else "", deadline, "" if is_prepaid else voice.say("ask_tracking")]
    return paragraphs(body.get("instructions"), voice.join([*steps, closing]))


def printable(details: Details, name: str | None = None) -> Printable | None:
    if "link" not in details:
        return None
    return Printable(details["link"], details.get("qr_link"), details.get("label") == "slip" or name == "label_failed")


def with_links(voice: Voice, reply: Reply, public_url: str | None) -> Reply:
    """For a channel that has only text."""
    if (paper := reply.printable) is None:
        return reply
    lines = [
        voice.say("named_link", name=name, url=(public_url or "") + url if url.startswith("/") else url)
        for name, url in zip(paper.names(voice), (paper.url, paper.qr_url), strict=True)
        if url
    ]
    return replace(reply, text=paragraphs(reply.text, *lines), printable=None)


def statement(voice: Voice, content: Body) -> str:
    """A withdrawal from the contract, in the same words before it is confirmed, in its receipt and for staff."""
    goods = [voice.say("item", **item) for item in content["items"]]
    receipt = voice.say("receipt_by_mail", email=content["email"]) if content["email"] else voice.say("receipt_here")
    opening = voice.say("statement_goods" if goods else "statement_order", order_id=content["order_id"])
    return "\n".join([opening, *goods, voice.say("statement_name", customer=content["customer"]), receipt])


def _receipt(voice: Voice, body: Body) -> str:
    at = datetime.fromisoformat(body["at"])
    when = {"day": voice.day(at.date()), "time": f"{at:%H:%M:%S} (UTC{body['at'][-6:]})"}
    return voice.say("notice_withdrawal_received", shop=body["shop"], statement=statement(voice, body), **when)


def trusted_links(voice: Voice, message: Message) -> frozenset[str]:
    """The addresses in it that the shop or its staff wrote."""
    body = localised(voice, message).body
    if message.kind in ("notice", "staff"):
        return voice.links | links_in(body.get("text"), body.get("instructions"), body.get("reference"))
    return voice.links | frozenset(body.get("links", ()))


def read_out(voice: Voice, message: Message) -> Reply:
    message = localised(voice, message)
    body = message.body
    if message.kind == "step":
        return Reply(voice.say(f"step_{body['name']}"))
    if message.kind == "staff":
        return Reply(voice.say("from_staff", text=body["text"]))
    if message.kind != "notice":
        return Reply(body["text"] or "", body.get("choices", []), body.get("pictures", {}), printable=printable(body))
    if body["name"] == "offer":
        return Reply(offer_text(voice, message), offer_choices(voice, body))
    if body["name"] == "withdrawal_received":
        return Reply(_receipt(voice, body))
    if body.get("automatic"):
        return Reply(paragraphs(_notice(voice, message), decided_automatically(voice)), [voice.say("choice_contest")])
    buttons = sold_out_buttons(body.get("gift", False)) if asks_to_choose(message) else []
    choices = [voice.say(f"choice_{name}") for name in buttons]
    return Reply(_notice(voice, message), choices, printable=printable(body, body["name"]))


def decided_automatically(voice: Voice) -> str:
    return voice.say("decided_automatically", button=voice.say("choice_contest"))


def asks_to_choose(message: Message) -> bool:
    body = message.body
    return message.kind == "notice" and (body["name"] == "sold_out" or body.get("waits_for") == "choice")


def amount_in(voice: Voice, body: Details) -> str:
    return voice.money(body["amount_minor"], body["currency"]) if body.get("amount_minor") is not None else ""


def listed(voice: Voice, items: Sequence[Mapping[str, Any]]) -> str:
    return "\n".join(voice.say("item", **item) for item in items)


def _notice(voice: Voice, message: Message) -> str:
    body, name, key = message.body, message.body["name"], wording_of(message.body)
    values = {**body, "case_id": message.about, "amount": amount_in(voice, body), "shares": _shares(voice, body)}
    values["items"] = listed(voice, body.get("items", []))
    values["new_items"] = listed(voice, body.get("new_items", []))
    values["how"] = voice.say(f"how_{body.get('how', 'other')}")
    values["when"] = voice.say(f"when_{body.get('ships') or body.get('pay_on', 'inspection')}")
    values["reference"] = voice.say("reference", reference=body["reference"]) if body.get("reference") else ""
    values["day"] = voice.day(date.fromisoformat(day)) if (day := body.get("closes_on")) else ""
    if name == "rejected" and not (body.get("text") or body.get("because")):
        values["text"] = voice.say("no_reason")
    if body.get("gift") and f"notice_{key}_gift" in voice.templates:
        key += "_gift"
    text = voice.say(f"notice_{key}", **values).strip()
    text = voice.join([*(voice.say(f"because_{why}") for why in body.get("because", ())), text])
    said = voice.say("from_staff", text=body["text"]) if body.get("text") else None
    match name:
        case "resolved":
            return paragraphs(text, str(values["items"]), said)
        case "approved" | "exchange_approved" | "refund_instead":
            return paragraphs(text, said, about_the_money(voice, body))
        case "exchange_sent":
            return paragraphs(text, about_the_parcel(voice, body), str(values["reference"]), said)
        case "send_it_back":
            has_own_list = key in ("send_it_back_early", "send_it_back_exchange")
            goods = voice.say("send_these_back", items=values["items"]) if has_own_list else None
            how = how_to_return(voice, body, body.get("closes_on"))
            return paragraphs(text, said, about_the_money(voice, body), goods, how)
        case "approved_on_its_way":
            return paragraphs(text, said, about_the_money(voice, body), voice.say("sent_already"))
        case "label_ready":
            return paragraphs(text, about_the_parcel(voice, body))
        case "label_failed":
            return paragraphs(text, how_to_return(voice, {"label": "slip"}, None))
        case "question":
            return paragraphs(text, by_day(voice, "answer_by", body.get("closes_on")))
        case "refunded":
            is_pretend = any(share["provider"] == "sandbox" for share in body.get("shares", []))
            bonus = _with_amount(voice, "with_bonus", body.get("bonus_minor"), body)
            return paragraphs(voice.join([text, bonus, voice.say("sandbox") if is_pretend else ""]), said)
    return text


def _with_amount(voice: Voice, key: str, minor: int | None, body: Details) -> str:
    return voice.say(key, amount=voice.money(minor, body["currency"])) if minor else ""


def _credit_in(body: Details) -> int:
    return sum(share["amount_minor"] for share in body.get("shares", []) if share["method"] == "store_credit")


def _shares(voice: Voice, body: Body) -> str:
    """A bonus is paid as a share of its own, and is one sum with the rest of the credit to the customer."""
    shares = [(s["method"], s["amount_minor"]) for s in body.get("shares", []) if s["method"] != "store_credit"]
    said = (_with_amount(voice, f"share_{how}", n, body) for how, n in [*shares, ("store_credit", _credit_in(body))])
    return voice.say("and").join(filter(None, said))


def about_the_money(voice: Voice, body: Details) -> str:
    """What an approval's amount is made of or, in an exchange, who owes whom the difference."""
    credit, is_an_exchange = body.get("store_credit_minor") or _credit_in(body), "new_items" in body
    return voice.join(
        [
            _with_amount(voice, "difference_due", body.get("amount_due_minor"), body),
            _with_amount(voice, "difference_back", body.get("amount_minor") if is_an_exchange else 0, body),
            about_credit(voice, credit, body["amount_minor"], body["currency"]) if credit else "",
            _with_amount(voice, "with_bonus", 0 if is_an_exchange else body.get("bonus_minor"), body),
            _with_amount(voice, "label_fee", body.get("label_fee_minor"), body),
        ]
    )


def about_the_parcel(voice: Voice, body: Details) -> str:
    carrier, number = body.get("carrier"), body.get("tracking_number")
    lines = (
        carrier and voice.say("parcel_carrier", carrier=carrier),
        number and voice.say("parcel_number", number=number),
    )
    return "\n".join(filter(None, lines))


def wording_of(body: Body) -> str:
    name = body["name"]
    if name == "reminder" and (body.get("is_given") or body.get("label") == "ready"):
        return "reminder_given" if body.get("is_given") else "reminder_label"
    if name in ("reminder", "expired"):
        return f"{name}_{body['waits_for']}"
    if name == "approved_on_its_way":
        return "send_it_back_exchange" if body.get("is_an_exchange") else "send_it_back_early"
    if body.get("is_an_exchange"):
        return f"{name}_exchange"
    if name == "refunded" and body.get("cancellation"):
        return "refunded_cancelled"
    if name == "refunded" and _credit_in(body) == body["amount_minor"]:
        return "credited"
    if name == "send_it_back" and comes_early(body.get("pay_on", "inspection"), bool(body.get("by_law"))):
        return "send_it_back_early"
    if name == "send_it_back" and body.get("by_law"):
        return "send_it_back_by_law"
    return "cancelled" if name == "resolved" and body.get("how") == "cancelled" else name


def comes_early(pay_on: Stage, by_law: bool) -> bool:
    """Whether the policy pays sooner than it must. By law, proof of sending is enough, which comes before delivery."""
    return pay_on not in (("delivery", "inspection") if by_law else ("inspection",))
