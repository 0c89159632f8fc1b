"""Moves an errand on: takes all that the message holds, then asks for one thing that is missing."""

import re

from bot.dialogue import (
    facts,
    identity,
    other_orders,
    own_cases,
    parcels,
    people,
    photo_question,
    picking,
    requesting,
    withdrawal,
)
from bot.dialogue.hearing import Hearing
from bot.dialogue.limits import MAX_MESSAGE_LENGTH
from bot.dialogue.memory import ABOUT_A_CASE, Draft, Errand
from bot.dialogue.scene import Scene
from bot.dialogue.understanding import understand
from bot.dialogue.wording import Reply
from workflow.case.status import CLOSED
from workflow.store import orders

MAX_WORDS_KEPT = 10
# All of it is read again in one turn, once the order is known. Staff have the whole conversation anyway.
MAX_CHARACTERS_KEPT = 2 * MAX_MESSAGE_LENGTH
# To cancel one of these, or to cancel and be paid, is the opposite of taking back a refund request.
_THE_PURCHASE = re.compile(r"order|purchase|sale|transaction|money|refund me|订单|交易|购买|退钱")
_ERRAND_OF_WISH: dict[str | None, Errand] = {
    "replacement": "replacement",
    "shipping": "shipping",
    "overcharge": "overcharge",
    "withdraw": "withdraw",
    "contest": "contest",
}


def wanted(scene: Scene) -> Errand | None:
    """The errand that the message itself asks for."""
    heard = scene.heard
    if leaves_out_an_item(scene):
        return None
    if not scene.memory.draft and _follows_up_news(scene) and not people.is_waiting(scene):
        return "status"
    if scene.pressed("take_back"):
        return "withdraw"
    if heard.wish in _ERRAND_OF_WISH:
        return _ERRAND_OF_WISH[heard.wish]
    if heard.intent == "status" or scene.pressed("status"):
        return "status"
    if not scene.memory.draft and (errand := _about_an_earlier_request(scene)):
        return errand
    asks = heard.intent in ("refund", "cancel", "policy") or heard.wish == "no_order_number"
    return "refund" if asks or scene.pressed("start") or scene.pressed("reason") else None


def _follows_up_news(scene: Scene) -> bool:
    """An offer or a return that they heard of elsewhere, such as by e-mail, is reached by way of its status."""
    heard, answer = scene.heard, scene.heard.offer_answer
    about_an_offer = heard.mentions_an_offer and heard.intent == "other" and not (heard.reason or heard.wish)
    return bool(
        about_an_offer or (answer and answer.stance in ("accept", "decline")) or parcels.announces_a_return(scene)
    )


def _about_an_earlier_request(scene: Scene) -> Errand | None:
    """Once a request has gone in, "cancel it", "never mind" and "any news?" are about that request."""
    heard, found = scene.heard, own_cases.of(scene)
    cancel_it = heard.intent == "cancel" and not (heard.order_ids or _THE_PURCHASE.search(heard.text))
    cancels = cancel_it or (heard.intent == "cancel" and not (heard.order_ids or other_orders.speaks_of_another(scene)))
    still_open = [case for case in found if case.status not in CLOSED]
    if cancels and still_open and own_cases.asks_for_another_item(scene, still_open[-1]):
        return None
    # Whoever has asked to cancel an order, and says "cancel it!" or "forget it, I don't want it", is urging that on.
    urges = cancels or (heard.never_mind and heard.reason == "changed_mind")
    if urges and any(own_cases.is_a_cancellation(scene, case) for case in still_open):
        return "status"
    if (cancel_it and heard.case_id) or ((cancel_it or heard.never_mind) and still_open):
        return "withdraw"
    asks_after_it = found and heard.remark in ("any_news", "how_much") and not (heard.reason or heard.order_ids)
    return "status" if heard.case_id or asks_after_it else None


def leaves_out_an_item(scene: Scene) -> bool:
    """Whether words that would call the request off are about only some of its items."""
    heard, draft = scene.heard, scene.memory.draft
    if not (draft and draft.order_id and (heard.never_mind or heard.wish == "withdraw")):
        return False
    ruled_out = set(picking.pick(heard.text, scene.read(orders.get, draft.order_id).order.lines, {}).ruled_out)
    return bool(ruled_out and draft.quantities.keys() - ruled_out)


def begin(scene: Scene, errand: Errand | None) -> list[Reply]:
    draft = scene.memory.draft = Draft(errand=errand or "refund")
    if draft.errand not in ABOUT_A_CASE:
        draft.typed_ids = other_orders.meant_without_a_number(scene)
    return _take(scene, draft, errand)


def carry_on(scene: Scene, draft: Draft, errand: Errand | None) -> list[Reply]:
    if errand == "refund":
        if draft.errand == "replacement" and draft.asked in ("change", "confirm") and not scene.heard.reason:
            draft.errand = errand
    elif errand and draft.asked != "grounds":
        if errand == "withdraw" and draft.errand not in ABOUT_A_CASE and not own_cases.of(scene):
            scene.memory.draft = None
            return [scene.tell("dropped")]
        draft.errand = errand
    return _yes_or_no(scene, draft) or _take(scene, draft, errand)


def resume(scene: Scene) -> list[Reply]:
    """Asks the open question again, as if nothing had been said."""
    draft = scene.memory.draft
    if draft is None:
        return []
    scene.hearing = Hearing("", understand(""))
    return _go_on(scene, draft)


def _yes_or_no(scene: Scene, draft: Draft) -> list[Reply]:
    """Takes an answer to the summary, to a question of the policy's, or to the request for a photo."""
    heard = scene.heard
    if draft.errand not in (*ABOUT_A_CASE, "contract") and draft.asked == "confirm":
        if (heard.yes and not heard.order_ids) or scene.pressed("yes"):
            return _request(scene, draft, agreed=True)
        if heard.no or scene.pressed("change"):
            draft.answers = {}
            return [scene.ask(draft, "change", scene.voice.say("ask_change"))]
    if facts.take_answer(scene, draft) or photo_question.take_answer(scene, draft):
        return _request(scene, draft)
    return []


def _take(scene: Scene, draft: Draft, errand: Errand | None) -> list[Reply]:
    draft.read_by_model |= scene.hearing.read_by_model
    if order_id := other_orders.named_instead(scene, draft):
        draft = scene.memory.draft = Draft(errand=draft.errand, reason=draft.reason, typed_ids=[order_id])
    before = _progress(draft)
    if draft.errand == "status":
        draft.tracking = parcels.announces_a_return(scene) or draft.tracking
    if _is_worth_keeping(scene, draft):
        draft.words = [*draft.words, scene.hearing.message][-MAX_WORDS_KEPT:]
        while sum(map(len, draft.words)) > MAX_CHARACTERS_KEPT:
            del draft.words[0]
    requesting.take_reason(scene, draft)
    if draft.order_id is None:
        identity.take_details(scene, draft)
        draft.typed_ids = [typed for typed in draft.typed_ids if typed.upper() != draft.tracking]
    replies = _go_on(scene, draft)
    understood = errand or scene.heard.wish or identity.gave_details(scene) or _progress(draft) != before
    if understood or scene.memory.draft is not draft or not draft.asked:
        return replies
    return people.missed(scene, [scene.tell("sorry" if scene.heard.remark == "upset" else "not_understood"), *replies])


def _go_on(scene: Scene, draft: Draft) -> list[Reply]:
    if draft.errand == "contract":
        return withdrawal.go_on(scene, draft)
    about_a_case = draft.errand in ABOUT_A_CASE
    just_identified = draft.order_id is None
    known_already = about_a_case and not draft.typed_ids and own_cases.of(scene)
    if just_identified and not known_already and (questions := identity.identify(scene, draft)):
        return questions
    if about_a_case:
        return own_cases.go_on(scene, draft)
    if just_identified and not draft.was_lined_up:
        other_orders.line_up(scene, draft)
    if just_identified:
        requesting.read_again(scene, draft)
    requesting.take_items(scene, draft, from_the_start=just_identified)
    return _request(scene, draft)


def _request(scene: Scene, draft: Draft, *, agreed: bool = False) -> list[Reply]:
    """Goes on with the request, and when that is over, with the next order that was named."""
    replies = requesting.go_on(scene, draft, agreed=agreed)
    if scene.memory.draft or not draft.next_up:
        return replies
    following, *rest = draft.next_up
    following.next_up = rest
    scene.memory.draft, scene.memory.photos = following, []
    return [*replies, scene.tell("next_order", order_id=following.typed_ids[0]), *resume(scene)]


def _progress(draft: Draft) -> dict[str, object]:
    return draft.model_dump(exclude={"words", "read_by_model"})


def _is_worth_keeping(scene: Scene, draft: Draft) -> bool:
    """Whether the message tells staff something, unlike a button or a bare code."""
    message = scene.hearing.message
    only_details = draft.asked in ("order", "proof", "email") and message.isascii() and len(message.split()) == 1
    return not (scene.hearing.button or draft.asked == "fact" or only_details) and len(scene.heard.text) > 1
