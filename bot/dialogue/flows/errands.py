"""Moves an errand on: takes all that the message holds, then asks for one thing that is missing."""

from collections.abc import Sequence

from bot.dialogue.flows import (
    changes,
    earlier_requests,
    gifts,
    handover,
    identity,
    order_status,
    request,
    returns,
    sold_out,
    withdrawal,
)
from bot.dialogue.limits import MAX_MESSAGE_LENGTH
from bot.dialogue.memory import ABOUT_A_CASE, WISHES, Draft, Errand
from bot.dialogue.reading import Reading
from bot.dialogue.turn import Turn
from bot.dialogue.wording import Reply
from workflow.case.status import CLOSED
from workflow.ledger import dispatches
from workflow.store.orders import lookup_key

_NO_PROGRESS = {"words", "remedy"}
_KEPT_WITH_A_NEW_NUMBER = (
    *("errand", "reason", "reason_is_unread", "cancelling", "asks_for_money", "change", "gift", "next_up"),
)
MAX_WAITING = 5
MAX_WORDS_KEPT = 10
# All of it is read again in one turn, once the order is known. Staff have the whole conversation anyway.
MAX_CHARACTERS_KEPT = 2 * MAX_MESSAGE_LENGTH


def wanted(turn: Turn) -> Errand | None:
    """The errand that the message itself asks for."""
    reading, draft = turn.reading, turn.memory.draft
    if leaves_out_an_item(turn):
        return None
    if not draft and (errand := _the_same_for_another_order(turn)):
        return errand
    if (change := reading.change) and (change.is_asked_for or change.what != "variant"):
        is_for_goods = change.what in ("variant", "other") and not (
            reading.asks_for_money or reading.intent == "cancel"
        )
        return WISHES.get(reading.wish, "replacement" if is_for_goods else "refund")
    if not draft and _follows_up_news(turn) and not handover.is_waiting(turn):
        return "status"
    if reading.takes_back or reading.pressed("take_back"):
        return "withdraw"
    if reading.wish == "contest":
        return "contest"
    if reading.wish in WISHES:
        return WISHES[reading.wish]
    if reading.intent == "status" or reading.pressed("status"):
        return "status"
    if not draft and (errand := _about_an_earlier_request(turn)):
        return errand
    if (reading.intent == "order_status" and not reading.change) or reading.pressed("order_status"):
        return "order_status"
    asks = reading.intent in ("refund", "cancel", "policy") or (reading.wish == "no_order_number" and not draft)
    asks = asks or reading.change is not None
    return (
        "refund" if asks or any(map(reading.pressed, ("start", "reason", "claim", "cancel", "change_order"))) else None
    )


def _the_same_for_another_order(turn: Turn) -> Errand | None:
    """After a status, "and B456?" asks for that order's."""
    reading = turn.reading
    says_no_more = (reading.has("likewise") or not reading.length) and not turn.photos
    return turn.just_looked_up if reading.order_ids and says_no_more else None


def _follows_up_news(turn: Turn) -> bool:
    """An offer or a return that they heard of elsewhere, such as by e-mail, is reached by way of its status."""
    reading = turn.reading
    about_an_offer = reading.has("offer") and reading.sure_intent == "other" and not (reading.reason or reading.wish)
    return bool(about_an_offer or reading.answers_an_offer or returns.announced(turn))


def _about_an_earlier_request(turn: Turn) -> Errand | None:
    """Once a request has gone in, "cancel it", "never mind" and "any news?" are about that request."""
    reading, found = turn.reading, earlier_requests.of(turn)
    still_open = [case for case in found if case.status not in CLOSED]
    cancels = reading.sure_intent == "cancel" and not (reading.order_ids or reading.has("another_order"))
    # To cancel the purchase, or to cancel and be paid, is the opposite of taking back a refund request.
    cancel_it, never_mind = cancels and not reading.has("the_purchase"), reading.answer == "never_mind"
    if cancels and still_open and earlier_requests.asks_for_another_item(turn, still_open[-1]):
        return None
    # Whoever has asked to cancel an order, and says "cancel it!" or "forget it, I don't want it", is urging that on.
    urges = cancels or (never_mind and reading.reason == "changed_mind")
    if urges and any(earlier_requests.is_a_cancellation(turn, case) for case in still_open):
        return "status"
    if (cancel_it and reading.case_id) or ((cancel_it or never_mind) and still_open):
        return "withdraw"
    asks_after_it = found and reading.has("any_news", "how_much") and not (reading.reason or reading.order_ids)
    return "status" if reading.case_id or asks_after_it else None


def leaves_out_an_item(turn: Turn) -> bool:
    """Whether words that would call the request off are about only some of its items."""
    reading, draft = turn.reading, turn.memory.draft
    calls_it_off = reading.answer == "never_mind" or reading.takes_back
    return bool(draft and calls_it_off and reading.goods.kept and draft.quantities.keys() - reading.goods.kept)


def begin(turn: Turn, errand: Errand | None, order_ids: Sequence[str] = ()) -> list[Reply]:
    reading, memory, aside = turn.reading, turn.memory, turn.memory.put_aside
    draft = Draft(errand=errand or "refund", words=memory.missed_words, remedy="settled" if reading.button else None)
    draft.typed_ids = list(order_ids)
    if order_id := reading.pressed("claim"):
        draft = order_status.claim(turn, order_id)
    elif (order_id := reading.pressed("cancel") or reading.pressed("start")) and order_id != "start":
        draft = Draft(typed_ids=[order_id], cancelling=bool(reading.pressed("cancel")))
    elif (order_id := reading.pressed("change_order")) and order_id != "change_order":
        draft = Draft(typed_ids=[order_id])
    elif aside and draft.is_a_request and _goes_on_with(reading, aside):
        memory.draft, memory.put_aside = aside, None
        turn.hear(turn.verbatim)
        if turn.reading.goods.named - aside.quantities.keys():
            aside.reason = None
        return _take(turn, aside, "refund")
    if draft.is_a_request and aside:
        memory.put_aside, memory.photos = None, list(turn.photos)
    memory.draft = draft
    return _take(turn, draft, errand)


def _goes_on_with(reading: Reading, aside: Draft) -> bool:
    its_order = [aside.order_id] if aside.order_id else aside.typed_ids or reading.order_ids
    is_another = reading.has("another_order") or set(map(lookup_key, reading.order_ids)) - set(
        map(lookup_key, its_order)
    )
    return (
        aside.errand not in ("contract", "gift") and not is_another and (aside.cancelling or reading.intent != "cancel")
    )


def carry_on(turn: Turn, draft: Draft, errand: Errand | None) -> list[Reply]:
    reading = turn.reading
    if draft.asked == "confirm" and draft.errand == "withdraw" and reading.echo:
        return _go_on(turn, draft)
    if draft.sold_out_in:
        if not (errand in ABOUT_A_CASE or identity.named_instead(turn, draft)):
            return sold_out.take(turn, draft)
        # The case still waits for the choice, so nothing is lost.
        turn.memory.draft = None
        return begin(turn, errand)
    if replies := _take_an_answer(turn, draft):
        return replies
    if order_id := identity.named_instead(turn, draft):
        return _take(turn, _turn_to(turn, draft, order_id, errand), errand)
    # With a request in hand, "my request" is that one.
    means_this_one = (draft.order_id and not reading.case_id) or not earlier_requests.of(turn)
    if errand == "withdraw" and draft.errand not in ABOUT_A_CASE and means_this_one:
        turn.memory.draft = None
        return [turn.tell("dropped")]
    # "Refund" says less than what they are doing already, and "it hasn't come" may be their reason.
    says_less = (
        draft.errand != "order_status" if errand == "refund" else errand == "order_status" and draft.is_a_request
    )
    if errand and (not says_less or (reading.change and not draft.is_a_request)) and draft.asked != "grounds":
        draft.errand = errand
    return _take(turn, draft, errand)


def _turn_to(turn: Turn, draft: Draft, order_id: str, errand: Errand | None) -> Draft:
    """A corrected number keeps what was said. Anything else about another order puts this request next in line."""
    memory = turn.memory
    if turn.reading.has("correction") or not (errand or turn.reading.reason):
        memory.draft = Draft(**{name: getattr(draft, name) for name in _KEPT_WITH_A_NEW_NUMBER})
    else:
        waiting = [draft, *draft.next_up] if draft.is_a_request else draft.next_up
        draft.photos, draft.next_up = [photo for photo in memory.photos if photo not in turn.photos], []
        memory.draft, memory.photos = Draft(errand=errand or "refund", next_up=waiting[:MAX_WAITING]), list(turn.photos)
    memory.draft.typed_ids = [order_id]
    return memory.draft


def resume(turn: Turn) -> list[Reply]:
    """Asks the open question again, as if nothing had been said."""
    if turn.memory.draft is None:
        return []
    turn.fall_silent()
    return _go_on(turn, turn.memory.draft)


def _take_an_answer(turn: Turn, draft: Draft) -> list[Reply]:
    reading = turn.reading
    if draft.asked == "confirm" and draft.is_a_request and draft.errand != "contract":
        acts = ["cancel"] * draft.cancelling + ["refund"] * (draft.errand not in ("replacement", "store_credit"))
        says_more = reading.goods.named or reading.goods.kept or reading.reason or reading.wish or reading.echo
        leans = reading.leans_to_yes and not (reading.answer or says_more or reading.gives_details or reading.amount)
        was_checked, draft.leant_to_yes_on = draft.leant_to_yes_on == draft.shown, None
        if reading.answer == "yes" or reading.echo in acts or reading.pressed("yes") or (leans and was_checked):
            return _request(turn, draft, agreed=True)
        if leans and not (reading.goods.says_something or reading.has("money", "correction")):
            draft.leant_to_yes_on = draft.shown
            return [turn.tell("ask_yes_again", "yes", "change", "never_mind")]
        if reading.answer == "no" or reading.pressed("change") or reading.echo in ("cancel", "withdraw"):
            draft.answers = {}
            return [turn.ask(draft, "change", turn.voice.say("ask_change"), turn.buttons("never_mind"))]
    return _request(turn, draft) if request.take_an_answer(turn, draft) else []


def _take(turn: Turn, draft: Draft, errand: Errand | None) -> list[Reply]:
    reading = turn.reading
    before = draft.model_dump(exclude=_NO_PROGRESS)
    if draft.errand == "status":
        draft.tracking = returns.announced(turn) or draft.tracking
    # A button or a bare code tells staff nothing.
    if reading.length and draft.asked != "fact":
        draft.words = [*draft.words, turn.verbatim][-MAX_WORDS_KEPT:]
        while sum(map(len, draft.words)) > MAX_CHARACTERS_KEPT:
            del draft.words[0]
    request.take(turn, draft, reading)
    if draft.order_id is None:
        identity.take_details(turn, draft)
        draft.typed_ids = [typed for typed in draft.typed_ids if typed.upper() != draft.tracking]
    if reading.broken_email and draft.asked in ("order", "proof", "email"):
        return [turn.tell("broken_email")]
    replies = _go_on(turn, draft)
    understood = (
        errand
        or reading.wish
        or reading.reason
        or reading.goods.says_something
        or reading.gives_details
        or reading.has("thanks", "greeting")
    )
    moved_on = turn.memory.draft is not draft or not draft.asked or draft.model_dump(exclude=_NO_PROGRESS) != before
    if understood or moved_on or turn.photos:
        return replies
    return handover.missed(turn, [turn.tell("sorry" if reading.has("upset") else "not_understood"), *replies])


def _go_on(turn: Turn, draft: Draft) -> list[Reply]:
    if draft.errand == "contract":
        return withdrawal.go_on(turn, draft)
    if draft.errand == "gift":
        return gifts.go_on(turn, draft)
    if question := gifts.ask_who_bought_it(turn, draft):
        return question
    identity.look_for_a_gift(turn, draft)
    about_a_case, just_identified = draft.errand in ABOUT_A_CASE, draft.order_id is None
    known_already = about_a_case and not draft.typed_ids and earlier_requests.of(turn)
    if just_identified and not known_already and (questions := identity.identify(turn, draft)):
        return questions
    if about_a_case:
        turn.memory.looked_up = "status" if draft.errand == "status" else None
        return then_the_next(turn, draft, earlier_requests.go_on(turn, draft))
    order_id = str(draft.order_id)
    if just_identified and _only_speaks_of_the_goods(turn, draft) and not order_status.has_all_come(turn, order_id):
        draft.errand = "order_status"
    if draft.errand == "order_status":
        turn.memory.draft, turn.memory.looked_up = None, "order_status"
        found = earlier_requests.of(turn, order_id)
        still_open = [case for case in found if earlier_requests.is_live(case)]
        others = [code for reading in turn.reread(draft.words, order_id) for code in reading.other_orders]
        draft.next_up[:0] = [Draft(errand="order_status", typed_ids=[code]) for code in others[:MAX_WAITING]]
        exchanged = [case for case in found if dispatches.exchange_of(turn.tx, case)]
        if exchanged and order_status.has_all_come(turn, order_id):
            # The first parcel's delivery would read as that of the new goods.
            told = [case for case in found if case in exchanged or case in still_open]
            return then_the_next(turn, draft, earlier_requests.statuses(turn, told))
        answer = order_status.answer(turn, order_id, with_buttons=not draft.next_up)
        return then_the_next(turn, draft, [*earlier_requests.statuses(turn, still_open), answer])
    if just_identified:
        request.read_again(turn, draft, order_id)
    return _request(turn, draft)


def _only_speaks_of_the_goods(turn: Turn, draft: Draft) -> bool:
    """Before they have come, "I need the dress by Friday" asks where it is, and for no refund."""
    readings = turn.reread(draft.words) if draft.errand == "refund" else []
    asks = (each.sure_intent != "other" or each.reason or each.change or each.gift for each in readings)
    return any(each.has("their_clothes") for each in readings) and not any(asks)


def _request(turn: Turn, draft: Draft, *, agreed: bool = False) -> list[Reply]:
    preface = [] if draft.sold_out_in else changes.say_it_has_shipped(turn, draft)
    return then_the_next(turn, draft, [*preface, *request.go_on(turn, draft, agreed=agreed)])


def then_the_next(turn: Turn, draft: Draft, replies: list[Reply]) -> list[Reply]:
    """Once the draft is over, goes on with the next one that waits."""
    if turn.memory.draft or not draft.next_up:
        return replies
    following, *rest = draft.next_up
    following.next_up = rest
    turn.memory.draft, turn.memory.photos, turn.memory.offered = following, following.photos, {}
    return [*replies, turn.tell("next_order", order_id=following.order_id or following.typed_ids[0]), *resume(turn)]
