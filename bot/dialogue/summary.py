"""A request as it is put to the customer for their yes. It says what they would get, and promises nothing."""

from bot.dialogue.notices import about_credit
from bot.dialogue.wording import Voice
from policies.verdict import Quote
from workflow.conversations.messages import sending_counts
from workflow.desk.opening import Enquiry

_TOO_LATE_TO_CANCEL: dict[str, str] = {
    "shipped": "outlook_shipped",
    "delivered": "outlook_shipped",
    "cancelled": "outlook_cancelled",
}


def summary(
    voice: Voice,
    asked: Enquiry,
    quote: Quote,
    order_status: str,
    cancelling: bool,
    dated: set[str],
    answers: list[str],
    shipping_in: str | None,
) -> str:
    """`dated` holds the ids of the lines that staff have said, on another case, have shipped.

    `shipping_in` is the id of an open case that already asks for the shipping.
    """
    if asked.adjustment:
        item = voice.say(f"item_{asked.adjustment.kind}", amount=voice.money(quote.amount_minor, quote.currency))
        return voice.say("confirm_adjustment", order_id=asked.order_id, items=item)
    items = "\n".join(
        voice.say("item_paid", quantity=i.quantity, title=i.title, amount=voice.money(i.value_minor, quote.currency))
        for i in quote.items
    )
    outlook = (
        voice.say("outlook_replacement") if asked.wants_replacement else _outlook(voice, quote, dated, shipping_in)
    )
    if "legal_remedy" in quote.missing and not asked.wants_replacement:
        undelivered = asked.reason in ("not_received", "late")
        outlook = voice.say("outlook_legal_delivery" if undelivered else "outlook_legal_fault")
    if order_status == "unpaid" and not quote.available_minor:
        items = "\n".join(voice.say("item", quantity=i.quantity, title=i.title) for i in quote.items)
        outlook = voice.say("outlook_unpaid")
    elif cancelling and order_status in _TOO_LATE_TO_CANCEL:
        outlook = voice.join([voice.say(_TOO_LATE_TO_CANCEL[order_status]), outlook])
    reason = "\n".join([voice.say(f"reason_{asked.reason}"), *answers])
    return voice.say("confirm", order_id=asked.order_id, items=items, reason=reason, outlook=outlook)


def _outlook(voice: Voice, quote: Quote, dated: set[str], shipping_in: str | None) -> str:
    def with_amount(key: str, minor: int) -> str:
        return voice.say(key, amount=voice.money(minor, quote.currency))

    refused = [item for item in quote.items if item.ground and not item.wait_until]
    awaited = {item.title: voice.day(item.wait_until) for item in quote.items if item.wait_until}
    on_their_way = [voice.say("outlook_partly_on_its_way", title=title, day=day) for title, day in awaited.items()]
    if quote.verdict == "ineligible" and refused:
        grounds = " ".join(dict.fromkeys(str(item.ground) for item in refused))
        return voice.join([*on_their_way, voice.say("outlook_ineligible", ground=grounds)])
    if quote.verdict == "ineligible" and awaited:
        first = min(item.wait_until for item in quote.items if item.wait_until)
        return voice.say("outlook_on_its_way", day=voice.day(first))
    if "payment_check" in quote.missing:
        return voice.say("outlook_payment_check")
    if "photo" in quote.missing:
        return voice.say("outlook_no_photo")
    if quote.verdict != "eligible":
        return voice.say("outlook_unknown" if quote.available_minor else "outlook_nothing")
    if any(item.cancellation and item.line_id in dated for item in quote.items):
        return voice.say("outlook_may_have_shipped")
    parts = [voice.say("outlook_cancellation")] if all(item.cancellation for item in quote.items) else []
    amount = max(0, quote.amount_minor - quote.shipping_minor) if shipping_in else quote.amount_minor
    parts.append(with_amount("outlook_eligible", amount))
    if credit := min(quote.store_credit_minor, amount):
        parts.append(about_credit(voice, credit, amount, quote.currency))
    if shipping_in:
        parts.append(voice.say("outlook_shipping_once", case_id=shipping_in))
    elif quote.shipping_minor:
        parts.append(with_amount("outlook_shipping", quote.shipping_minor))
    if fee := sum(item.fee_minor for item in quote.items):
        parts.append(with_amount("outlook_fee", fee))
    parts += [voice.say("outlook_partly", title=item.title, ground=item.ground) for item in refused]
    parts += on_their_way
    if quote.return_required:
        parts.append(voice.say("outlook_return"))
    if quote.return_by:
        parts.append(voice.say("send_by" if sending_counts(quote) else "return_by", day=voice.day(quote.return_by)))
    return voice.join(parts)
