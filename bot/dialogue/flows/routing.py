"""Decides whom a message is for, and which flow takes it."""

from dataclasses import replace

from bot.dialogue.flows import (
    changes,
    earlier_requests,
    errands,
    exchanges,
    gifts,
    handover,
    offers,
    order_status,
    rating,
    returns,
    sold_out,
    withdrawal,
)
from bot.dialogue.memory import Draft
from bot.dialogue.reading import Change, Reading
from bot.dialogue.turn import Turn
from bot.dialogue.wording import Reply
from workflow.case.cases import Case
from workflow.store.orders import lookup_key

MAX_ORDERS_READ = 5
_BUTTONS_TO_AGREE_TO = ("person", "leave_request", "unmatched", "start", "try_again", "claim")


def take(turn: Turn) -> list[Reply]:
    """The first step that has a reply takes the message."""
    memory, misses = turn.memory, turn.memory.misses
    # Buttons last one turn.
    offered, memory.offered = memory.offered, {}
    if turn.reading.pressed("rate"):
        return [rating.take(turn, offered), *errands.resume(turn)]
    turn.just_looked_up, memory.looked_up = memory.looked_up, None
    asked, found = list(offered.values()), earlier_requests.of(turn)
    if turn.model or "intent" in turn.reading.doubts:
        # What may be meant for staff goes to them, whatever a guess or a model would make of it.
        if handover.is_waiting(turn) or any(case.has_a_question or case.offer for case in found):
            turn.reading = replace(turn.reading, intent=turn.reading.sure_intent)
        else:
            turn.ask_the_model()
    replies = offers.take(turn, found, asked) if not withdrawal.is_meant(turn) else None
    if replies is not None:
        replies = _and_go_on(turn, replies)
    else:
        agrees = turn.reading.is_plain or (turn.reading.answer == "yes" and not turn.reading.has("thanks"))
        if agrees and len(asked) == 1 and asked[0].partition(":")[0] in _BUTTONS_TO_AGREE_TO:
            turn.reading = replace(turn.reading, button=asked[0])
        elif picked := _order_by_its_place(turn, found, asked):
            turn.reading = Reading(button=picked)
        replies = (
            withdrawal.take(turn)
            or _take_up_again(turn)
            or _return_a_gift(turn)
            or _ask_for_staff(turn)
            or _choose_goods(turn)
            or sold_out.begin(turn, found)
            or _report_a_parcel(turn, found, asked)
            or _discuss_an_offer(turn, found, asked)
            or _tell_staff(turn)
            or _drop(turn)
            or _aside(turn)
            or _errand(turn)
        )
    if memory.misses == misses:
        memory.misses, memory.missed_words = 0, []
    return replies


def _order_by_its_place(turn: Turn, found: list[Case], asked: list[str]) -> str | None:
    """Not "the last one", which may as well be their latest, at the top of the list."""
    listed, place = [button for button in asked if button.startswith("order:")], turn.reading.goods.place
    if place is None or not 0 <= place < len(listed):
        return None
    may_answer_staff = handover.staff_are_talking(turn) or any(case.has_a_question for case in found)
    return None if may_answer_staff else listed[place]


def _return_a_gift(turn: Turn) -> list[Reply]:
    return errands.resume(turn) if gifts.is_the_buyer_after_all(turn) else gifts.take(turn)


def _choose_goods(turn: Turn) -> list[Reply]:
    """Before anything else reads "42" as an order, or "in blue?" as a question about the policy."""
    draft = turn.memory.draft
    return errands.resume(turn) if draft and draft.order_id and exchanges.take(turn, draft) else []


def _report_a_parcel(turn: Turn, found: list[Case], asked: list[str]) -> list[Reply]:
    replies = returns.take(turn, found, asked)
    return replies and _and_go_on(turn, replies)


def _and_go_on(turn: Turn, replies: list[Reply]) -> list[Reply]:
    """A request that was being made is taken up again, unless there is now another question to answer."""
    if turn.memory.draft and turn.memory.draft.errand == "status":
        turn.memory.draft = None
    return replies if turn.memory.offered else [*replies, *errands.resume(turn)]


def _discuss_an_offer(turn: Turn, found: list[Case], asked: list[str]) -> list[Reply]:
    reading = turn.reading
    if turn.memory.draft or reading.button or not turn.verbatim or reading.language_asked_for:
        return []
    offer = offers.is_in_question(turn, found, asked)
    if offer is None or reading.takes_back or reading.answer == "never_mind":
        return []
    asks_after_it = reading.intent == "status" or reading.has("how_much", "any_news")
    if reading.has("show_offer") or (asks_after_it and reading.wish != "contest" and not reading.has("why")):
        return earlier_requests.statuses(turn, found) if not reading.names_an_order else []
    elsewhere = reading.intent == "order_status" or (reading.intent == "policy" and turn.passages())
    another_order = reading.names_an_order and lookup_key(reading.order_ids[0]) != lookup_key(offer.case.order_id)
    if elsewhere or another_order or earlier_requests.asks_for_another_item(turn, offer.case):
        return []
    return offers.discuss(turn, offer)


def _take_up_again(turn: Turn) -> list[Reply]:
    memory = turn.memory
    if memory.unchecked and (turn.reading.pressed("try_again") or turn.typed(turn.voice.say("choice_try_again"))):
        memory.draft = memory.unchecked.model_copy(deep=True)
    elif memory.put_aside and not memory.draft and turn.typed(turn.voice.say("choice_resume")):
        memory.draft, memory.put_aside = memory.put_aside, None
    else:
        return []
    return errands.resume(turn)


def _ask_for_staff(turn: Turn) -> list[Reply]:
    reading = turn.reading
    if reading.pressed("leave_request"):
        return handover.hand_over(turn, "no_order")
    # A contest and a change reach a person too, and the change sooner.
    if reading.pressed("person") or (reading.intent == "human" and reading.wish != "contest" and not reading.change):
        return handover.hand_over(turn, "asked")
    return []


def _tell_staff(turn: Turn) -> list[Reply]:
    """An answer to their question, or more for a conversation that they have been handed."""
    reading = turn.reading
    if (order_ids := _order_of_a_new_change(turn)) is not None:
        answered = [] if reading.names_an_order else earlier_requests.answer_staff(turn)
        return [*answered, *errands.begin(turn, errands.wanted(turn), order_ids)]
    if _gives_the_details(turn):
        return earlier_requests.answer_staff(turn) or handover.pass_on(turn)
    if reading.button or reading.intent == "status" or reading.takes_back:
        return []
    if not reading.names_an_order and (replies := earlier_requests.answer_staff(turn)):
        return replies
    if turn.memory.draft or (reading.intent in ("refund", "cancel") and reading.names_an_order):
        return []
    explains = reading.reason and not reading.order_ids and handover.is_waiting(turn)
    return handover.pass_on(turn) if explains or handover.staff_are_talking(turn) else []


def _order_of_a_new_change(turn: Turn) -> list[str] | None:
    """None unless the chat waits for staff, who don't have this change yet. Empty if it is still to be found."""
    reading, memory, change = turn.reading, turn.memory, turn.reading.change
    if not change or memory.draft or reading.sure_intent == "cancel" or not (waiting := handover.all_open(turn)):
        return None
    alike = (f"change_{change.what}", "change_other")
    covered = {h.order_id for h in waiting if h.is_urgent and (h.why in alike or change.what == "other")}
    others = (order_id for order_id in turn.known_orders if order_id not in covered)
    in_time = [i for i in others if changes.are_in_time(turn, Draft(order_id=i, change=Change("other")))]
    if reading.names_an_order:
        seen_to = {lookup_key(i) for i in (*turn.known_orders, *memory.claimed) if i not in in_time}
        return None if seen_to.issuperset(map(lookup_key, reading.order_ids)) else []
    latest = waiting[-1]
    # These are about an order that has shipped or is not known, and so is what follows them.
    if covered or latest.why in ("gift", "shipped_change", "no_order", "source_down"):
        return None
    if in_time:
        return [i for i in in_time if i == latest.order_id or len(in_time) == 1]
    return None if turn.known_orders or memory.may_have_gifts or handover.staff_are_talking(turn) else []


def _gives_the_details(turn: Turn) -> bool:
    reading = turn.reading
    if turn.memory.draft or reading.button or reading.language_asked_for:
        return False
    if not (waiting := handover.awaiting_details(turn)):
        return False
    its_orders = [*(each.order_id for each in waiting if each.order_id), *turn.memory.claimed]
    is_another = reading.names_an_order and not {*map(lookup_key, reading.order_ids)} <= {*map(lookup_key, its_orders)}
    asks_for_more = reading.sure_intent in ("cancel", "policy", "status", "order_status") or reading.takes_back
    if waiting[-1].why == "gift":
        return not (is_another or reading.sure_intent == "policy" or reading.case_id)
    return not is_another and bool(reading.change or not asks_for_more)


def _drop(turn: Turn) -> list[Reply]:
    reading, draft = turn.reading, turn.memory.draft
    if draft is None or errands.leaves_out_an_item(turn):
        return []
    if (
        reading.answer == "never_mind"
        or reading.pressed("never_mind")
        or (reading.answer, draft.asked) == ("no", "change")
    ):
        turn.memory.draft = None
        key = "rest_dropped" if draft.was_lined_up else "kept" if draft.errand == "withdraw" else "dropped"
        return errands.then_the_next(turn, draft, [turn.tell(key)])
    return []


def _aside(turn: Turn) -> list[Reply]:
    """A side question gets its answer, and then the question that was open is asked again."""
    reading, draft = turn.reading, turn.memory.draft
    for_a_gift = ["gift"] * (reading.gift == "mentioned" and not draft)
    if reading.language_asked_for:
        is_offered = reading.language_asked_for == turn.voice.language
        replies = [turn.tell("language_missing" if not is_offered else "language_changed" if draft else "help")]
    elif draft and not (reading.gives_details or reading.reason) and (replies := _about_the_errand(turn, draft)):
        pass
    elif passages := turn.passages():
        turn.vouch_for(*(passage.text for passage in passages))
        *first, last = passages
        replies = [turn.tell("policy_answer", text=passage.text, source=passage.source) for passage in first]
        replies.append(turn.tell("policy_answer", *for_a_gift, text=last.text, source=last.source))
        if reading.reason == "size_fit" and not (draft or for_a_gift):
            # "Do you do exchanges? Mine is too big" asks for more than the rule.
            return [*replies, *errands.begin(turn, errands.wanted(turn))]
    elif passages is not None and reading.intent == "policy":
        if not (draft or for_a_gift) and (reading.reason or reading.cancels_plainly):
            # "Is it too late to cancel?" has its answer in their order.
            return errands.begin(turn, errands.wanted(turn))
        replies = [turn.tell("policy_unknown", *([] if draft else ["person", *for_a_gift]))]
    else:
        return []
    return [*replies, *errands.resume(turn)]


def _about_the_errand(turn: Turn, draft: Draft) -> list[Reply]:
    reading = turn.reading
    if reading.has("why_details") and draft.order_id is None:
        return [turn.tell("why_details")]
    if not draft.is_a_request or reading.wish or reading.change:
        return []
    if reading.has("how_much"):
        return [turn.tell("amount_in_summary")]
    if reading.intent == "order_status" and draft.order_id and draft.order_id in turn.known_orders:
        return [order_status.answer(turn, draft.order_id, with_buttons=False)]
    if reading.intent != "status":
        return []
    # Until the order is known, they may have meant an earlier request all along.
    found = earlier_requests.of(turn)
    return earlier_requests.statuses(turn, found) or ([turn.tell("not_sent_yet")] if draft.order_id else [])


def _errand(turn: Turn) -> list[Reply]:
    reading, wanted = turn.reading, errands.wanted(turn)
    if draft := turn.memory.draft:
        return errands.carry_on(turn, draft, wanted)
    if wanted is None and handover.is_waiting(turn):
        return handover.pass_on(turn)
    if wanted or reading.order_ids or reading.proofs or reading.reason or "reason" in reading.doubts:
        return errands.begin(turn, wanted)
    names_goods = not reading.has("thanks") and any(
        turn.about(i).goods.named for i in turn.known_orders[:MAX_ORDERS_READ]
    )
    if names_goods or reading.gift == "mentioned" or (reading.has("their_clothes") and not turn.known_orders):
        return errands.begin(turn, None)
    if reading.has("thanks") or (reading.offer_answer and reading.offer_answer.stance == "okay"):
        return [turn.tell("thanks", *handover.way_back(turn))]
    if not (reading.has("greeting") or reading.answer == "yes") and (replies := changes.second_thoughts(turn)):
        return replies
    if reading.answer in ("no", "never_mind"):
        return [turn.tell("dropped" if reading.answer == "never_mind" and not earlier_requests.of(turn) else "help")]
    buttons = *handover.way_back(turn), "start", "order_status", "status"
    if reading.has("greeting") or reading.answer or not turn.verbatim:
        return [turn.tell("help", *buttons)]
    turn.memory.missed_words = [turn.verbatim]
    if reading.has("question") and (found := earlier_requests.of(turn)):
        # It is most likely about their request, whose standing may answer it.
        standing = earlier_requests.statuses(turn, [case for case in found if case.status == "needs_return"])
        return handover.missed(turn, [*standing, turn.tell("policy_unknown", "person")])
    key = "upset" if reading.has("upset") else "off_topic"
    return handover.missed(turn, [turn.tell(key, *buttons, "change_order", "person")])
