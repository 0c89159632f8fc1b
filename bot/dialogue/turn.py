"""One turn of a conversation: decides whom the message is for, and what it is about."""

import re
from dataclasses import replace

from bot.dialogue import asides, errands, offers, own_cases, parcels, people, withdrawal
from bot.dialogue.scene import Scene
from bot.dialogue.understanding import names_of, understand
from bot.dialogue.wording import Reply
from workflow.case.cases import Case
from workflow.store import orders
from workflow.store.orders import lookup_key

_WHY = re.compile("why|为什么|为啥")
_IT_IS = re.compile(r"(it|they)('s|'re| is| are| was| were| came| arrived)( \w+)? \w+\W*$")
_BUTTONS_TO_AGREE_TO = ("person", "leave_request", "start", "try_again")


def take(scene: Scene) -> list[Reply]:
    """The first step that has a reply takes the message."""
    memory, misses = scene.memory, scene.memory.misses
    asked, memory.offered = list(memory.offered.values()), {}
    found = own_cases.of(scene)
    _hear_names_as_names(scene)
    if asked == ["unmatched"] and scene.heard.yes:
        scene.hearing.button = "unmatched"
    replies = withdrawal.take(scene) or _answer_an_offer(scene, found, asked)
    if replies is None:
        _press_the_only_button(scene, asked)
        replies = (
            _try_again(scene)
            or _ask_for_staff(scene)
            or _report_a_parcel(scene, found, asked)
            or _discuss_an_offer(scene, found, asked)
            or _tell_staff(scene)
            or _drop(scene)
            or _aside(scene)
            or _errand(scene)
        )
    if memory.misses == misses:
        memory.misses = 0
    return replies


def _hear_names_as_names(scene: Scene) -> None:
    """Asked what went wrong, "they are ripped" is the reason, even for ripped jeans."""
    heard, draft = scene.heard, scene.memory.draft
    if not (draft and draft.order_id and (heard.reason or heard.wish or heard.doubts_the_reason)):
        return
    if draft.asked == "reason" and _IT_IS.match(heard.text):
        return
    again = understand(scene.hearing.message, names_of(scene.read(orders.get, draft.order_id).order.lines))
    scene.hearing.heard = replace(
        heard, reason=again.reason, wish=again.wish, doubts_the_reason=again.doubts_the_reason
    )


def _press_the_only_button(scene: Scene, asked: list[str]) -> None:
    """Buttons last one turn. Where there was only one, a yes presses it."""
    if scene.heard.yes and len(asked) == 1 and asked[0].partition(":")[0] in _BUTTONS_TO_AGREE_TO:
        scene.hearing.button = asked[0]


def _answer_an_offer(scene: Scene, found: list[Case], asked: list[str]) -> list[Reply] | None:
    replies = offers.take(scene, found, asked)
    return replies if replies is None else _and_go_on(scene, replies)


def _report_a_parcel(scene: Scene, found: list[Case], asked: list[str]) -> list[Reply]:
    replies = parcels.take(scene, found, asked)
    return replies and _and_go_on(scene, replies)


def _and_go_on(scene: Scene, replies: list[Reply]) -> list[Reply]:
    """A request that was being made is taken up again, unless there is now another question to answer."""
    if scene.memory.draft and scene.memory.draft.errand == "status":
        scene.memory.draft = None
    return replies if scene.memory.offered else [*replies, *errands.resume(scene)]


def _discuss_an_offer(scene: Scene, found: list[Case], asked: list[str]) -> list[Reply]:
    heard = scene.heard
    if scene.memory.draft or scene.hearing.button or not scene.hearing.message or heard.language_asked_for:
        return []
    offer = offers.is_in_question(scene, found, asked)
    if offer is None or heard.wish == "withdraw" or heard.never_mind:
        return []
    asks_after_it = heard.intent == "status" or heard.remark in ("how_much", "any_news")
    if heard.asks_to_see_the_offer or (asks_after_it and heard.wish != "contest" and not _WHY.match(heard.text)):
        return own_cases.statuses(scene, found) if not heard.names_an_order else []
    about_policy = heard.intent == "policy" and scene.hearing.passages
    another_order = heard.names_an_order and lookup_key(heard.order_ids[0]) != lookup_key(offer.case.order_id)
    if about_policy or another_order or own_cases.asks_for_another_item(scene, offer.case):
        return []
    return offers.discuss(scene, offer)


def _try_again(scene: Scene) -> list[Reply]:
    if not (scene.pressed("try_again") and scene.memory.unchecked):
        return []
    scene.memory.draft = scene.memory.unchecked.model_copy(deep=True)
    return errands.resume(scene)


def _ask_for_staff(scene: Scene) -> list[Reply]:
    if scene.pressed("leave_request"):
        return people.hand_over(scene, "no_order")
    if scene.pressed("person") or (scene.heard.intent == "human" and scene.heard.wish != "contest"):
        return people.hand_over(scene, "asked")
    return []


def _tell_staff(scene: Scene) -> list[Reply]:
    """An answer to their question, or more for a conversation that they have been handed."""
    heard = scene.heard
    if scene.hearing.button or heard.intent == "status" or heard.wish == "withdraw":
        return []
    if not heard.names_an_order and (replies := own_cases.answer_staff(scene)):
        return replies
    if scene.memory.draft or (heard.intent in ("refund", "cancel") and heard.names_an_order):
        return []
    explains = heard.reason and not heard.order_ids and people.is_waiting(scene)
    return people.pass_on(scene) if explains or people.staff_are_talking(scene) else []


def _drop(scene: Scene) -> list[Reply]:
    heard, draft = scene.heard, scene.memory.draft
    if draft is None or errands.leaves_out_an_item(scene):
        return []
    if heard.never_mind or scene.pressed("never_mind") or (heard.no and draft.asked == "change"):
        scene.memory.draft = None
        if draft.was_lined_up:
            return [scene.tell("rest_dropped")]
        return [scene.tell("kept" if draft.errand == "withdraw" else "dropped")]
    return []


def _aside(scene: Scene) -> list[Reply]:
    """A side question gets its answer, and then the question that was open is asked again."""
    replies = asides.answer(scene)
    return [*replies, *errands.resume(scene)] if replies else []


def _errand(scene: Scene) -> list[Reply]:
    wanted = errands.wanted(scene)
    if draft := scene.memory.draft:
        return errands.carry_on(scene, draft, wanted)
    if wanted is None and people.is_waiting(scene):
        return people.pass_on(scene)
    if wanted or _gives_a_lead(scene):
        return errands.begin(scene, wanted)
    return asides.small_talk(scene)


def _gives_a_lead(scene: Scene) -> bool:
    """Asking where order A123 is makes no request, but saying that it has not come starts one."""
    heard = scene.heard
    leads = [heard.order_ids or heard.email or heard.phone or heard.postcode, heard.reason]
    return all(leads) if heard.wish == "where_is_order" else any(leads)
