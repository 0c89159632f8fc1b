"""What a customer can do about a request that they have already made: ask after it, add to it, take it back."""

from dataclasses import replace

from bot.dialogue.flows import handover, offers, order_status, returns, sold_out
from bot.dialogue.limits import MAX_MESSAGE_LENGTH
from bot.dialogue.memory import Draft
from bot.dialogue.notices import by_day, decided_automatically, localised, wording_of
from bot.dialogue.turn import Turn
from bot.dialogue.wording import Reply, paragraphs
from workflow.case import cases, events, timeline
from workflow.case.acts import Plain, Say
from workflow.case.cases import Case
from workflow.case.status import CLOSED, GIVEN
from workflow.conversations import messages, photos
from workflow.desk import desk
from workflow.ledger import payouts
from workflow.refusal import Refusal

STATUSES_TOLD = 3
MESSAGES_READ = 10
_IN_PASSING = ("withdrawal_received", "label_voided", "difference_returns", "partly_refused")


def of(turn: Turn, order_id: str | None = None) -> list[Case]:
    """Oldest first."""
    found = (
        turn.cases_of(order_id) if order_id else [c for i in turn.known_orders for c in turn.cases_of(i)] + turn.gifts
    )
    return sorted({case.id: case for case in found}.values(), key=lambda case: case.number)


def status_of(turn: Turn, case: Case, among_offers: bool = False) -> Reply:
    turn.told["status"] = case.id
    if offer := offers.open_on(turn.tx, case):
        return offers.put(turn, offer, among_offers)
    if case.is_choosing:
        choice = sold_out.put(turn, case, among_offers)
        return replace(choice, text=paragraphs(returns.of_the_goods(turn, case), choice.text))
    key = "status_of_cancellation" if _cancels_it(case) else "status"
    standing = returns.status(turn, case) if case.status == "needs_return" else _standing(turn, case)
    reply = turn.tell(key, case_id=case.id, order_id=case.order_id, status=standing)
    if case.status == "rejected" and (told := _last_told(turn, case)).get("automatic"):
        text = paragraphs(reply.text, _as_worded(turn, case, told), decided_automatically(turn.voice))
        return Reply(text, [turn.voice.say("choice_contest")])
    return replace(reply, printable=returns.to_print(turn, case))


def _as_worded(turn: Turn, case: Case, told: messages.Body) -> str | None:
    notice = next(message for message in messages.of_case(turn.tx, case.id) if message.body == told)
    turn.vouch_for(text := localised(turn.voice, notice).body.get("text"))
    return text


def is_live(case: Case) -> bool:
    return case.status not in CLOSED or case.waits_for_goods


def _standing(turn: Turn, case: Case) -> str:
    remedy = returns.of_the_exchange(turn, case) or _of_the_decision(turn, case)
    return paragraphs(remedy, returns.of_the_goods(turn, case) if case.status in GIVEN else None)


def _of_the_decision(turn: Turn, case: Case) -> str:
    tx, voice = turn.tx, turn.voice
    if case.status == "needs_customer":
        question = timeline.latest(tx, case.id, events.Asked)
        turn.vouch_for(text := question.texts.get("text", "") if question else "")
        closing = by_day(voice, "answer_by", cases.last_day(tx, case))
        return paragraphs(voice.say("status_needs_customer", text=text), closing)
    told = _last_told(turn, case)
    if told.get("name") in ("expired", "offer_accepted") or told.get("how") == "cancelled":
        return voice.say(f"status_{wording_of(told)}")
    if case.status == "rejected" and told.get("automatic"):
        return voice.say("status_declined")
    if case.status == "resolved":
        return voice.say("status_resolved", how=voice.say(f"how_{told.get('how', 'other')}"))
    if case.status == "needs_review" and case.request.goods_are_back:
        return voice.say("status_goods_back_exchange" if case.request.remedy == "exchange" else "status_goods_back")
    paid = [payout for payout in payouts.current_of_case(tx, case.id) if payout.status == "succeeded"]
    amount = voice.money(sum(payout.amount_minor for payout in paid), paid[0].currency) if paid else ""
    if case.status == "refunded" and paid and all(payout.method == "store_credit" for payout in paid):
        # A gift's recipient may have lost the message with its code.
        turn.vouch_for(how := told.get("text"))
        return paragraphs(voice.say("status_credited", amount=amount), how and voice.say("from_staff", text=how))
    is_cancelled = case.status == "refunded" and _cancels_it(case)
    return voice.say("status_refunded_cancelled" if is_cancelled else f"status_{case.status}", amount=amount)


def _cancels_it(case: Case) -> bool:
    return messages.is_a_cancellation(case.quote)


def _last_told(turn: Turn, case: Case) -> messages.Body:
    told = (message.body for message in reversed(messages.of_case(turn.tx, case.id)) if message.kind == "notice")
    return next((body for body in told if body["name"] not in _IN_PASSING), messages.Body())


def statuses(turn: Turn, found: list[Case]) -> list[Reply]:
    """The latest, with open ones before closed ones in line for a place."""
    told = sorted(_current(found), key=is_live)[-STATUSES_TOLD:]
    return [status_of(turn, case, sum(bool(other.offer or other.is_choosing) for other in told) > 1) for case in told]


def _current(found: list[Case]) -> list[Case]:
    """A case that was reopened lives on in the new one."""
    reopened = {case.reopened_from for case in found}
    return [case for case in found if case.id not in reopened]


def asks_for_another_item(turn: Turn, case: Case) -> bool:
    if turn.reading.intent not in ("refund", "cancel") or case.request.gift:
        return False
    others = turn.free(case.order_id).keys() - {item.line_id for item in case.request.items}
    return bool(others & turn.about(case.order_id).goods.named)


def is_a_cancellation(turn: Turn, case: Case) -> bool:
    """Also where they asked for one, and it had to become a return."""
    if case.quote and any(item.cancellation for item in case.quote.items):
        return True
    opened = timeline.latest(turn.tx, case.id, events.Opened)
    said = opened.texts.get("words", "").split("\n") if opened else []
    return any(reading.sure_intent == "cancel" for reading in turn.reread(said[:MESSAGES_READ]))


def answer_staff(turn: Turn) -> list[Reply]:
    """In the middle of another request, a message answers staff only if their question came last."""
    waiting = [case for case in of(turn) if case.has_a_question]
    if not waiting:
        return []
    last = [m for m in messages.of_conversation(turn.tx, turn.conversation_id, 10) if m.kind != "customer"][-1:]
    just_asked = next((case for case in waiting for message in last if message.about == case.id), None)
    case = just_asked or (None if turn.memory.draft else waiting[0])
    return answer(turn, case) if case else []


def answer(turn: Turn, case: Case) -> list[Reply]:
    # What looks like a signature may be the address that staff asked for.
    in_full = turn.letter.in_full if turn.letter and turn.verbatim == turn.letter.said else ""
    text = in_full if 0 < len(in_full) <= MAX_MESSAGE_LENGTH else turn.verbatim
    turn.desk.act(turn.tx, turn.customer, case.id, Say(action="answer", revision=case.revision, text=text))
    return [turn.tell("answered")]


def add_photos(turn: Turn, case: Case, photo_ids: list[str], words: str = "") -> list[Reply]:
    if not photo_ids:
        return []
    filed = desk.add_photos(turn.tx, turn.desk, turn.customer, case, photo_ids, words)
    added = [turn.tell("photo_added", case_id=case.id)] if filed else []
    return added if len(filed) == len(photo_ids) else [*added, turn.tell("photos_full", limit=photos.MAX_PER_CASE)]


def go_on(turn: Turn, draft: Draft) -> list[Reply]:
    found = of(turn, draft.order_id)
    if not found or draft.errand == "status":
        turn.memory.draft = None
        if found and draft.tracking:
            return returns.file(turn, found, draft.tracking)
        return statuses(turn, found) or _with_no_request(turn, str(draft.order_id))
    if draft.asked == "grounds" and draft.case_id:
        return _take_grounds(turn, draft, _as_it_lives_on(found, draft.case_id))
    fitting = [case for case in _current(found) if _fits(turn, draft, case)]
    if not fitting:
        turn.memory.draft = None
        if draft.errand == "contest":
            return [*statuses(turn, found), turn.tell("nothing_to_contest", "person")]
        return [turn.tell("nothing_to_withdraw"), *statuses(turn, found)]
    named = [case for case in fitting if case.id in (turn.reading.case_id, turn.reading.pressed("case"), draft.case_id)]
    named = named or [c for c in fitting if turn.about(c.order_id).goods.named & {i.line_id for i in c.request.items}]
    if len(named or fitting) > 1:
        buttons = {f"{case.id} · {case.order_id}": f"case:{case.id}" for case in fitting}
        return [turn.ask(draft, "case", turn.voice.say("ask_case"), buttons)]
    (case,) = named or fitting
    already_chosen, draft.case_id = draft.case_id == case.id, case.id
    if draft.errand == "contest":
        return [turn.ask(draft, "grounds", turn.voice.say("ask_grounds", case_id=case.id))]
    return _withdraw(turn, draft, case, asked=already_chosen and draft.asked == "confirm")


def _take_grounds(turn: Turn, draft: Draft, case_id: str) -> list[Reply]:
    """They were asked what staff should know, so staff get it, whatever has become of the case since."""
    if not turn.verbatim:
        return [turn.ask(draft, "grounds", turn.voice.say("ask_grounds", case_id=case_id))]
    turn.memory.draft = None
    return handover.hand_over(turn, "contest", case_id)


def latest_of(turn: Turn, case: Case) -> Case:
    """The case itself, unless it was reopened."""
    return cases.get(turn.tx, _as_it_lives_on(turn.cases_of(case.order_id), case.id))


def _as_it_lives_on(found: list[Case], case_id: str) -> str:
    for case in found:
        if case.reopened_from == case_id:
            case_id = case.id
    return case_id


def _fits(turn: Turn, draft: Draft, case: Case) -> bool:
    if draft.errand == "contest":
        in_part = any(told.body.get("name") == "partly_refused" for told in messages.of_case(turn.tx, case.id))
        return case.status == "rejected" or in_part or _last_told(turn, case).get("name") == "expired"
    return case.status not in CLOSED


def _with_no_request(turn: Turn, order_id: str) -> list[Reply]:
    """ "Any news?" and "is it cancelled?" may as well be about the order itself."""
    standing = order_status.answer(turn, order_id, with_buttons=False)
    return [standing, turn.tell("no_cases", f"start:{order_id}", order_id=order_id)]


def _withdraw(turn: Turn, draft: Draft, case: Case, asked: bool) -> list[Reply]:
    if asked and (turn.reading.answer == "no" or turn.reading.pressed("keep")):
        turn.memory.draft = None
        return [turn.tell("kept")]
    # "Yes, cancel it" may mean the order, and "I withdraw" the contract. Each is the opposite of this.
    reading = turn.reading
    means_the_order = reading.echo == "cancel" and (reading.has("the_purchase") or is_a_cancellation(turn, case))
    agrees = reading.is_plain or (reading.echo in ("withdraw", "cancel") and not means_the_order)
    # While the graph is working on it no act is taken, and that is over in a moment.
    if not (asked and (agrees or turn.reading.pressed("withdraw"))) or case.status == "working":
        key = "confirm_withdraw_cancellation" if case.urgent else "confirm_withdraw"
        key = "confirm_withdraw_exchange" if case.request.remedy == "exchange" else key
        text = turn.voice.say(key, case_id=case.id, order_id=case.order_id)
        return [turn.ask(draft, "confirm", text, turn.buttons("withdraw", "keep"))]
    turn.memory.draft = None
    try:
        turn.desk.act(turn.tx, turn.customer, case.id, Plain(action="withdraw", revision=case.revision))
    except Refusal:
        # The desk's own words name staff.
        return [turn.tell("cannot_withdraw", "person", case_id=case.id)]
    # The desk has written the notice.
    return []
