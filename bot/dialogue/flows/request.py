"""Builds a request one question at a time, and submits it on the customer's yes."""

from dataclasses import replace

from bot.dialogue.flows import changes, earlier_requests, gifts, handover, items, reasons, remedies, sold_out
from bot.dialogue.flows.exchanges import Prospect
from bot.dialogue.flows.summary import (
    FACT_BUTTONS,
    about_the_bundles,
    promised_the_shipping,
    rest_of_the_bundles,
    summary,
)
from bot.dialogue.memory import WISHES, Draft
from bot.dialogue.reading import Reading
from bot.dialogue.turn import Turn
from bot.dialogue.wording import Reply, paragraphs
from policies.balance import what_was_paid
from policies.money import digits, to_major
from policies.order import Order
from policies.request import Adjustment, Item
from policies.rules import FAULTS, Reason, in_force
from policies.verdict import Quote
from workflow.case import cases
from workflow.case.status import CLOSED
from workflow.conversations import photos
from workflow.desk import opening
from workflow.ledger import ledger
from workflow.store import orders
from workflow.store.orders import StoredOrder

MAX_PARTED = 4


def take(turn: Turn, draft: Draft, reading: Reading) -> None:
    """All that a message says of the request."""
    pressed = reasons.pressed(draft, reading)
    # Asked for an item, "none of these" is no reason. Asked about a seal, neither is "it's torn".
    if draft.asked != "fact" and not (reading.reason == "other" and draft.asked in ("items", "variant")):
        reason = pressed or reading.reason or (None if "reason" in reading.doubts else draft.reason)
        # The same again is chosen for them only while the reason is a fault.
        draft.wanted = {} if draft.reason in FAULTS and reason not in FAULTS else draft.wanted
        draft.reason, draft.reason_is_unread = reason, draft.reason_is_unread and not (pressed or reading.reason)
    if reading.likely_reason:
        draft.likely_reason = reading.likely_reason
    elif draft.reason is None and draft.asked == "reason" and reading.answer:
        draft.reason, draft.likely_reason = draft.likely_reason if reading.answer == "yes" else None, None
    is_for_money = reading.names_a_refund and not reading.declines_money
    if draft.asked == "remedy" and not (reading.button or reading.wish or is_for_money):
        remedies.take_other_words(turn, draft)
    elif reading.declines_money and not (reading.wish or draft.asked):
        draft.remedy = "in_doubt"
    elif reading.names_a_refund or reading.wish or draft.asked in ("remedy", "confirm"):
        draft.remedy = "settled"
    elif reading.has("wants"):
        draft.remedy = draft.remedy or "in_doubt"
    if reading.wish == "replacement" and reading.asks_for_money and draft.errand == "refund" and not draft.asked:
        draft.remedy = "both"
    elif reading.wish in WISHES and draft.errand in ("refund", *WISHES):
        draft.errand = WISHES[reading.wish]
    else:
        remedies.take(draft, reading)
    draft.cancelling |= reading.sure_intent == "cancel"
    changes.take(draft, reading)
    gifts.note(draft, reading)
    if reading.pressed("add_the_rest"):
        draft.quantities |= {i: (draft.quantities.get(i) or 0) + count for i, count in draft.goes_with.items()}
        draft.kept = [line_id for line_id in draft.kept if line_id not in draft.goes_with]
    if reading.amount is not None or draft.asked == "amount":
        draft.amount = reading.amount
    if draft.order_id:
        before = dict(draft.quantities)
        items.take(draft, reading, turn.free(draft.order_id))
        says_nothing_else = not (
            reading.answer or "reason" in reading.doubts or reading.likely_reason or reading.has("question")
        )
        if draft.asked == "reason" and not draft.reason and draft.quantities == before and says_nothing_else:
            draft.reason = "other" if reading.length and not reading.has("thanks", "greeting") else None
            draft.reason_is_unread = draft.reason is not None


def read_again(turn: Turn, draft: Draft, order_id: str) -> None:
    """What was said before the order was known may have been only a product's name: ripped jeans, a repair kit."""
    for blind in turn.reread(draft.words):
        draft.reason = None if blind.reason else draft.reason
        draft.errand = "refund" if blind.wish == draft.errand else draft.errand
        draft.amount = None if blind.amount else draft.amount
        draft.change = None if blind.change else draft.change
    draft.asked = draft.course = None
    for words, reading in zip(draft.words, turn.reread(draft.words, order_id, by_model=True), strict=True):
        take(turn, draft, reading)
        if not (draft.was_lined_up or draft.next_up):
            draft.next_up = [
                Draft(errand=draft.errand, typed_ids=[code], words=[words], was_lined_up=True)
                for code in reading.other_orders
                if code != turn.memory.proof
            ]
        # In "cancel A1, and also B2", the verb is both orders'.
        for other in draft.next_up if reading.other_orders else []:
            other.cancelling = draft.cancelling and turn.reread([words])[0].sure_intent == "cancel"


def take_an_answer(turn: Turn, draft: Draft) -> bool:
    """To a question of the policy's, or to the request for a photo. "OK" states no fact, and promises the photo."""
    reading = turn.reading
    if reading.names_an_order:
        return False
    if draft.asked == "fact" and draft.fact:
        if reading.button in FACT_BUTTONS:
            draft.answers[draft.fact] = FACT_BUTTONS[reading.button]
        elif reading.has("unsure") or reading.fact is not None:
            draft.answers[draft.fact] = None if reading.has("unsure") else reading.fact
        elif reading.leans_to_yes and draft.leant_to_yes_on == draft.fact:
            draft.answers[draft.fact] = True
        draft.leant_to_yes_on = draft.fact if reading.leans_to_yes and draft.fact not in draft.answers else None
        return draft.fact in draft.answers or reading.leans_to_yes
    if draft.asked == "photo" and not turn.memory.photos:
        draft.has_no_photo = bool(reading.pressed("no_photo") or reading.answer == "no" or reading.has("no_photo"))
        return draft.has_no_photo or reading.answer == "yes"
    return False


def go_on(turn: Turn, draft: Draft, *, agreed: bool = False) -> list[Reply]:
    """Asks for the next thing that is missing, or for the yes. With `agreed`, submits what was shown."""
    if draft.sold_out_in:
        return sold_out.go_on(turn, draft, agreed=agreed)
    stored = turn.look_up(orders.get, str(draft.order_id))
    adjusting = draft.errand in ("shipping", "overcharge")
    if (draft.change or not adjusting) and (replies := changes.go_on(turn, draft)):
        return replies
    asked = _adjustment(turn, draft, stored) if adjusting else _goods(turn, draft, stored)
    if isinstance(asked, list):
        return asked
    # Only now is it known which goods are meant.
    if not adjusting and (replies := changes.go_on(turn, draft)):
        return replies
    asked = asked.model_copy(update={"requested_at": handover.first_asked(turn, stored.order)})
    request = asked.request_for(turn.tx, stored.order, asked.items or [], asked.requested_at or turn.tx.now)
    prospect = Prospect(turn, stored, request, in_force(turn.policies, stored.order.placed_at))
    choice = remedies.chosen(prospect, draft)
    if isinstance(choice, Reply):
        return [choice]
    by_staff = {"wants_replacement": draft.errand == "replacement" and choice.remedy == "refund"}
    request = prospect.asking_for(choice.remedy, choice.skus).model_copy(update=by_staff)
    quote, preface = prospect.quote(request), [*filter(None, [choice.why_no_goods])]
    question = _ask_about_the_bundle(turn, draft, quote, stored.order) or reasons.ask_why(turn, draft, request, quote)
    if question := question or _ask_what_the_policy_needs(turn, draft, quote, request.wants_replacement):
        return [*preface, question]
    text = summary(turn, draft, request, quote)
    if agreed and text == draft.shown:
        goods = [item.model_copy(update={"exchange_sku": choice.skus.get(item.line_id)}) for item in request.items]
        chosen = {"remedy": choice.remedy, "items": goods or None, "fit": reasons.fit(turn, draft, request)}
        asked, words = asked.model_copy(update=by_staff | chosen), "\n".join(draft.words)
        doubt = reasons.doubt(turn, draft, request, quote)
        case, _ = opening.open_case(
            turn.tx, turn.customer, asked, proof=turn.memory.proof, words=words, reason_doubt=doubt
        )
        photos.file_with(turn.tx, case.id, turn.memory.photos)
        turn.memory.draft = None
        handover.take_back_unchecked(turn, case.order_id)
        return [turn.tell("submitted", case_id=case.id)]
    draft.shown = text
    reasons.note_what_was_shown(turn, draft, request, quote)
    also, others = ("", []) if adjusting else remedies.others(prospect, draft, choice, quote)
    text = summary(turn, draft, request, quote, also) if also else text
    if any(item.cancellation for item in quote.items) and changes.are_in_time(turn, draft):
        others = ["change_instead", *(button for button in others if button != "goods_instead")]
    draft.goes_with, free = rest_of_the_bundles(quote), turn.free(stored.order.id)
    can_add = all(count + (draft.quantities.get(i) or 0) <= free.get(i, 0) for i, count in draft.goes_with.items())
    first = ["add_the_rest"] * (bool(draft.goes_with) and can_add)
    others += ["person"] * any(item.wait_until for item in quote.items)
    confirmation = turn.ask(draft, "confirm", text, turn.buttons(*first, "yes", "change", "never_mind", *others))
    return [turn.tell("cannot_open"), *preface, confirmation] if agreed else [*preface, confirmation]


def _ask_about_the_bundle(turn: Turn, draft: Draft, quote: Quote, order: Order) -> Reply | None:
    """They may have meant all of it, and a refusal must not rest on how we read "the pyjamas"."""
    rest, free = rest_of_the_bundles(quote), turn.free(order.id)
    if not rest or draft.was_asked_about_the_bundle or rest.keys() & draft.kept or not rest.keys() <= free.keys():
        return None
    tied = rest.keys() | {item.line_id for item in quote.items if item.goes_with}
    draft.was_asked_about_the_bundle, draft.rivals = True, [[line.id for line in order.lines if line.id in tied]]
    draft.quantities = {line_id: count for line_id, count in draft.quantities.items() if line_id not in tied}
    question = items.next_question(turn, draft, order, free)
    text = paragraphs(about_the_bundles(turn.voice, quote, order), turn.voice.say("ask_bundle"))
    return question and replace(question, text=text)


def _ask_what_the_policy_needs(turn: Turn, draft: Draft, quote: Quote, is_for_staff: bool) -> Reply | None:
    """Only what changes the quote."""

    def titles(missing: str) -> str:
        return turn.voice.say("and").join(item.title for item in quote.items if missing in item.missing)

    draft.fact = next((name for name in quote.questions if name not in draft.answers), None)
    if draft.fact and not is_for_staff:
        draft.question = quote.questions[draft.fact]
        text = turn.voice.say("ask_fact", titles=titles(draft.fact), question=draft.question)
        text = (
            turn.voice.say("ask_fact_again", question=draft.question) if draft.leant_to_yes_on == draft.fact else text
        )
        return turn.ask(draft, "fact", text, turn.buttons(*FACT_BUTTONS))
    if "photo" in quote.missing and not draft.has_no_photo:
        return turn.ask(draft, "photo", turn.voice.say("ask_photo", titles=titles("photo")), turn.buttons("no_photo"))
    return None


def _goods(turn: Turn, draft: Draft, stored: StoredOrder) -> opening.NewCase | list[Reply]:
    order, free = stored.order, turn.free(stored.order.id)
    if not free or (draft.quantities and not draft.rivals and not draft.quantities.keys() & free):
        wanted = set(draft.quantities) or {line.id for line in order.lines}
        held = opening.units_in_open_cases(turn.tx, order.id)
        theirs = {case.id for case in turn.cases_of(order.id)}
        case_id = next((case_id for case_id, units in held.items() if case_id in theirs and wanted & set(units)), None)
        if not case_id and _went_as_a_gift(turn, order.id, wanted):
            return _leave_it_to_a_person(turn)
        return _nothing_to_ask_for(turn, draft, case_id, "item_settled" if free else "nothing_left")
    if question := items.next_question(turn, draft, order, free):
        return [question]
    _take_one_at_a_time(turn, draft, order)
    # A reason that they were asked for, or left in doubt, is not guessed.
    if draft.reason is None and draft.cancelling and not any("reason" in r.doubts for r in turn.reread(draft.words)):
        draft.reason = "changed_mind"
    if question := reasons.ask_for_the_closest(turn, draft):
        return [_of_this_item(turn, draft, order, question)]
    if draft.reason is None:
        return [_of_this_item(turn, draft, order, reasons.ask(turn, draft))]
    if remedies.is_in_doubt(turn, draft):
        draft.was_asked_for_what = True
        question = turn.ask(draft, "remedy", turn.voice.say("ask_remedy"), turn.buttons("money", "goods"))
        return [_of_this_item(turn, draft, order, question)]
    # An answer is about the items that it was given for, and a fact that the policy still has.
    declared = {name for policy in turn.policies for name in policy.facts}
    same_items, draft.answers_about = draft.answers_about == sorted(draft.quantities), sorted(draft.quantities)
    draft.answers = {name: answer for name, answer in draft.answers.items() if same_items and name in declared}
    return opening.NewCase(
        request_id=turn.message_id,
        order_id=order.id,
        reason=draft.reason,
        items=[Item(line_id=line_id, quantity=count or 1) for line_id, count in draft.quantities.items()],
        has_photo=bool(photos.unfiled(turn.tx, turn.memory.photos)),
        facts={name: answer for name, answer in draft.answers.items() if answer is not None} or None,
    )


def _take_one_at_a_time(turn: Turn, draft: Draft, order: Order) -> None:
    """A request has one reason and one remedy, and "the dress is too big and the jeans are torn" has two."""
    lines = [line for line in order.lines if line.id in draft.quantities]
    can_be_parted = 1 < len({line.name for line in lines}) == len(lines) <= MAX_PARTED
    if not can_be_parted or draft.was_asked_why or any(line.group or not order.has_shipped(line) for line in lines):
        return
    has_two_reasons = draft.reason is None and any("reason" in r.doubts for r in turn.reread(draft.words, order.id))
    if has_two_reasons or draft.remedy == "both":
        draft.is_one_of_several = True
        alike = {"next_up": [], "was_lined_up": True, "asked": None}
        rest = [
            draft.model_copy(update=alike | {"quantities": {x.id: draft.quantities[x.id]}}, deep=True)
            for x in lines[1:]
        ]
        draft.quantities, draft.next_up = {lines[0].id: draft.quantities[lines[0].id]}, [*rest, *draft.next_up]


def _of_this_item(turn: Turn, draft: Draft, order: Order, question: Reply) -> Reply:
    if not draft.is_one_of_several:
        return question
    titles = turn.voice.say("and").join(line.title for line in order.lines if line.id in draft.quantities)
    return replace(question, text=turn.voice.join([turn.voice.say("one_at_a_time", titles=titles), question.text]))


def _went_as_a_gift(turn: Turn, order_id: str, line_ids: set[str]) -> bool:
    given = (case for case in turn.look_up(cases.of_order, order_id) if case.request.gift)
    standing = (case for case in given if case.status not in ("rejected", "withdrawn"))
    return any(item.line_id in line_ids for case in standing for item in case.request.items)


def _leave_it_to_a_person(turn: Turn) -> list[Reply]:
    """To say what is left of the order would tell the buyer that their gift went back."""
    turn.memory.draft = None
    return [turn.tell("needs_a_person", "person")]


def _adjustment(turn: Turn, draft: Draft, stored: StoredOrder) -> opening.NewCase | list[Reply]:
    order, balance, say = stored.order, ledger.balance(turn.tx, stored), turn.voice.say
    paid = what_was_paid(order)
    kind = "shipping" if draft.errand == "shipping" else "price"
    still_open = [case for case in turn.cases_of(order.id) if case.status not in CLOSED]
    case_id = next((c.id for c in still_open if c.request.adjustment and c.request.adjustment.kind == kind), None)
    most = balance.available_minor(order, paid)
    if kind == "shipping":
        most = min(most, paid.shipping_minor - balance.shipping_minor)
        draft.amount = to_major(most, order.currency)
        case_id = case_id or promised_the_shipping(turn, stored)
    is_too_much = most <= 0 or (draft.amount or 0) > to_major(most, order.currency)
    if is_too_much and not case_id and _went_as_a_gift(turn, order.id, {line.id for line in order.lines}):
        return _leave_it_to_a_person(turn)
    if case_id or most <= 0:
        return _nothing_to_ask_for(turn, draft, case_id, "no_shipping" if kind == "shipping" else "nothing_left")
    if draft.amount is None:
        return [turn.ask(draft, "amount", say("ask_amount"))]
    is_whole = draft.amount == round(draft.amount, digits(order.currency))
    if not (is_whole and 0 < draft.amount <= to_major(most, order.currency)):
        draft.amount = None
        limit = say("bad_amount", amount=turn.voice.money(most, order.currency))
        return [turn.ask(draft, "amount", turn.voice.join([limit, say("ask_amount")]))]
    adjustment = Adjustment.model_validate({"kind": kind, "amount": draft.amount})
    reason: Reason = "late" if draft.reason == "late" else "other"
    return opening.NewCase(request_id=turn.message_id, order_id=order.id, reason=reason, adjustment=adjustment)


def _nothing_to_ask_for(turn: Turn, draft: Draft, open_case_id: str | None, otherwise: str) -> list[Reply]:
    turn.memory.draft = None
    if open_case_id:
        case = cases.get(turn.tx, open_case_id)
        added = earlier_requests.add_photos(turn, case, turn.memory.photos)
        replies = [turn.tell("already_open", case_id=case.id), *(added or [earlier_requests.status_of(turn, case)])]
        wants_another_remedy = draft.errand in ("replacement", "store_credit") or case.request.remedy != "refund"
        if wants_another_remedy and not (added or turn.memory.offered):
            can_take_back = ledger.nothing_was_paid(turn.tx, case) and not case.request.goods_are_back
            key, buttons = ("to_change_it", ["take_back"]) if can_take_back else ("still_wrong", [])
            replies.append(turn.tell(key, *buttons, "person"))
        return replies
    turn.told[otherwise] = None
    parts = [turn.voice.say(otherwise, order_id=draft.order_id), turn.voice.say("still_wrong")]
    return [turn.offer(turn.voice.join(parts), turn.buttons("person"))]
