"""A request as it is put to the customer for their yes. It says what they would get, and promises nothing."""

from typing import Literal

from bot.dialogue.memory import Draft
from bot.dialogue.notices import about_credit, comes_early
from bot.dialogue.turn import Turn
from bot.dialogue.wording import Voice, paragraphs
from policies.order import Order
from policies.request import Request
from policies.rules import in_force
from policies.verdict import Exchange, Quote
from workflow.assessing import lines_dated_by_staff, quote_now
from workflow.case import cases
from workflow.case.status import UNDECIDED
from workflow.case.story import story_of
from workflow.conversations.messages import sending_counts
from workflow.store import orders
from workflow.store.orders import StoredOrder

_Postage = Literal["prepaid", "theirs", "sent"]
FACT_BUTTONS = {"fact_yes": True, "fact_no": False, "not_sure": None}
_TOO_LATE_TO_CANCEL: dict[str, str] = {
    "shipped": "outlook_shipped",
    "delivered": "outlook_shipped",
    "cancelled": "outlook_cancelled",
}


def promised_the_shipping(turn: Turn, stored: StoredOrder, except_case: str | None = None) -> str | None:
    """The id of an undecided case that would get it. Such a case has reserved nothing, so the quote can't know."""
    policy = in_force(turn.policies, stored.order.placed_at)
    undecided = (case for case in turn.cases_of(stored.order.id) if case.status in UNDECIDED)
    undecided = (case for case in undecided if case.id != except_case)
    return next(
        (c.id for c in undecided if (c.quote or quote_now(turn.tx, stored, c.request, policy)).shipping_minor), None
    )


def rest_of_the_bundles(quote: Quote) -> dict[str, int]:
    return {line_id: count for item in quote.items for line_id, count in item.goes_with.items()}


def about_the_bundles(voice: Voice, quote: Quote, order: Order) -> str:
    rest = rest_of_the_bundles(quote)
    lacking = (voice.say("item", quantity=rest[line.id], title=line.title) for line in order.lines if line.id in rest)
    titles = voice.say("and").join(item.title for item in quote.items if item.goes_with)
    return voice.say("outlook_bundle", titles=titles, items="\n".join(lacking))


def summary(turn: Turn, draft: Draft, asked: Request, quote: Quote, also: str = "") -> str:
    """`also` tells of other remedies, and is no part of what they say yes to."""
    voice, stored = turn.voice, turn.look_up(orders.get, str(draft.order_id))
    order = stored.order
    if asked.adjustment:
        item = voice.say(f"item_{asked.adjustment.kind}", amount=voice.money(quote.amount_minor, quote.currency))
        return voice.say("confirm_adjustment", order_id=order.id, items=item)
    postage: _Postage = "prepaid" if asked.prepaid_label else "theirs"
    if draft.sold_out_in and story_of(turn.tx, cases.get(turn.tx, draft.sold_out_in)).is_on_its_way:
        postage = "sent"
    is_unpaid = order.status == "unpaid" and not quote.available_minor
    items = "\n".join(
        voice.say(
            "item" if is_unpaid or asked.gift else "item_paid",
            quantity=item.quantity,
            title=item.title,
            amount=voice.money(item.value_minor, quote.currency),
        )
        for item in quote.items
    )
    if is_unpaid:
        outlook = voice.say("outlook_unpaid")
    elif quote.exchange and quote.verdict == "eligible":
        outlook = _of_an_exchange(voice, quote, quote.exchange, postage)
    elif asked.remedy == "exchange" and quote.verdict == "needs_info":
        outlook = voice.say("outlook_no_photo" if "photo" in quote.missing else "outlook_replacement")
    elif asked.wants_replacement:
        outlook = voice.say("outlook_replacement")
    elif "legal_remedy" in quote.missing:
        outlook = voice.say(
            "outlook_legal_delivery" if asked.reason in ("not_received", "late") else "outlook_legal_fault"
        )
    else:
        dated = {line.id for case in turn.cases_of(order.id) for line in lines_dated_by_staff(case, order)}
        has_shipping = quote.shipping_minor and not asked.gift
        shipping_in = promised_the_shipping(turn, stored, draft.sold_out_in) if has_shipping else None
        outlook = _outlook(voice, quote, dated, shipping_in, postage)
    if rest_of_the_bundles(quote) and not asked.gift:
        outlook = paragraphs(outlook, about_the_bundles(voice, quote, order))
    if asked.remedy == "exchange":
        new = (voice.say("item", quantity=i.quantity, title=asked.wanted[i.line_id].title) for i in asked.items)
        items = "\n".join([items, voice.say("in_its_place"), *new])
    elif asked.remedy == "store_credit" and not quote.store_credit_minor:
        outlook = voice.join([voice.say("outlook_credit"), outlook])
    if draft.cancelling and order.status in _TOO_LATE_TO_CANCEL:
        outlook = voice.join([voice.say(_TOO_LATE_TO_CANCEL[order.status]), outlook])
    questions = in_force(turn.policies, order.placed_at).facts
    labels = {answer: voice.say(f"choice_{button}") for button, answer in FACT_BUTTONS.items()}
    answers = [
        voice.say("answer_given", question=questions.get(n, n), answer=labels[a]) for n, a in draft.answers.items()
    ]
    reason = "\n".join([voice.say(f"reason_{asked.reason}"), *answers])
    return voice.say("confirm", order_id=order.id, items=items, reason=reason, outlook=paragraphs(outlook, also))


def _of_an_exchange(voice: Voice, quote: Quote, exchange: Exchange, postage: _Postage) -> str:
    def with_amount(key: str, minor: int) -> str:
        return voice.say(key, amount=voice.money(minor, quote.currency)) if minor else ""

    credit, ships = quote.store_credit_minor, quote.ships if quote.return_required else "approval"
    parts = [
        voice.say("outlook_exchange", when=voice.say(f"when_{ships}")),
        with_amount("outlook_due", exchange.due_minor),
        with_amount("outlook_difference", quote.amount_minor),
        "" if exchange.due_minor or quote.amount_minor else voice.say("outlook_even"),
        about_credit(voice, credit, quote.amount_minor, quote.currency) if credit else "",
        with_amount("outlook_fee", sum(item.fee_minor for item in quote.items)),
        with_amount("outlook_bonus", quote.bonus_minor),
        *(voice.say("outlook_partly", title=item.title, ground=item.ground) for item in quote.items if item.ground),
    ]
    return voice.join([*parts, *_of_the_return(voice, quote, "outlook_return_too", postage)])


def _of_the_return(voice: Voice, quote: Quote, key: str, postage: _Postage) -> list[str]:
    if not quote.return_required:
        return []
    if postage == "sent":
        return [voice.say("sent_already")]
    parts = [voice.say(key, when=voice.say(f"when_{quote.pay_on}"))]
    if quote.return_by:
        parts.append(voice.say("send_by" if sending_counts(quote) else "return_by", day=voice.day(quote.return_by)))
    if fee := quote.label_fee_minor:
        parts.append(voice.say("outlook_label_fee", amount=voice.money(fee, quote.currency)))
    elif postage == "prepaid" and quote.has_a_label and len(quote.return_addresses) == 1:
        parts.append(voice.say("outlook_label"))
    return parts


def _outlook(voice: Voice, quote: Quote, dated: set[str], shipping_in: str | None, postage: _Postage) -> str:
    """`dated` holds the ids of the lines that staff have said, on another case, have shipped.

    `shipping_in` is the id of an open case that already asks for the shipping.
    """

    def with_amount(key: str, minor: int) -> str:
        return voice.say(key, amount=voice.money(minor, quote.currency))

    refused = [item for item in quote.items if item.ground and not item.wait_until]
    awaited = {item.title: voice.day(item.wait_until) for item in quote.items if item.wait_until}
    on_their_way = [voice.say("outlook_partly_on_its_way", title=title, day=day) for title, day in awaited.items()]
    if quote.verdict == "ineligible" and refused:
        last_days = (voice.say("ground_too_late", day=voice.day(day)) for item in refused if (day := item.missed_day))
        grounds = voice.join(list(dict.fromkeys([*(str(item.ground) for item in refused), *last_days])))
        key = "outlook_refused" if all(item.decide == "automatic" for item in refused) else "outlook_ineligible"
        return voice.join([*on_their_way, voice.say(key, ground=grounds)])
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
    if quote.bonus_minor:
        parts.append(with_amount("with_bonus", quote.bonus_minor))
    if shipping_in:
        parts.append(voice.say("outlook_shipping_once", case_id=shipping_in))
    elif quote.shipping_minor:
        parts.append(with_amount("outlook_shipping", quote.shipping_minor))
    if fee := sum(item.fee_minor for item in quote.items):
        parts.append(with_amount("outlook_fee", fee))
    parts += [voice.say("outlook_partly", title=item.title, ground=item.ground) for item in refused]
    parts += on_their_way
    key = "outlook_return_early" if comes_early(quote.pay_on, sending_counts(quote)) else "outlook_return"
    return voice.join([*parts, *_of_the_return(voice, quote, key, postage)])
