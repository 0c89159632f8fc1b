"""Goods on their way back: takes the tracking number, and says where the return stands."""

from bot.dialogue import people
from bot.dialogue.language.tracking import Number
from bot.dialogue.memory import Draft
from bot.dialogue.notices import by_day, how_to_return, paragraphs
from bot.dialogue.scene import Scene
from bot.dialogue.wording import Reply
from workflow.case import cases, events, timeline
from workflow.case.acts import Tracking
from workflow.case.cases import Case
from workflow.conversations import messages
from workflow.refusal import Refusal
from workflow.store import orders

_ABOUT_THE_SHOPS_PARCEL = ("not_received", "late")


def status(scene: Scene, case: Case) -> str:
    if number := _number_of(scene, case):
        return scene.voice.say(_as_the_law_has_it("status_on_its_way", case), number=number)
    told = [m.body for m in messages.of_case(scene.tx, case.id) if m.body.get("name") == "send_it_back"]
    body = told[-1] if told else {}
    scene.vouch_for(body.get("instructions"))
    closes_on = None if case.overdue else cases.last_day(scene.tx, case)
    standing = scene.voice.say(_as_the_law_has_it("status_needs_return", case))
    return paragraphs(
        standing, how_to_return(scene.voice, {**body, "by_law": messages.sending_counts(case.quote)}, closes_on)
    )


def _as_the_law_has_it(key: str, case: Case) -> str:
    return f"{key}_by_law" if messages.sending_counts(case.quote) else key


def announces_a_return(scene: Scene) -> str | None:
    """The tracking number in a message that can only be about goods sent back, whichever order they are from."""
    heard, draft = scene.heard, scene.memory.draft
    # Once they have been asked for an order's number or a proof, a bare code is that.
    enough = ("called",) if draft and draft.asked else ("called", "shaped")
    sure = [number.code for number in heard.tracking if number.sureness in enough]
    plain = heard.says_sent or (heard.intent == "other" and not (heard.reason or heard.is_question))
    return sure[0] if len(sure) == 1 and plain and heard.reason not in _ABOUT_THE_SHOPS_PARCEL else None


def take(scene: Scene, found: list[Case], asked: list[str]) -> list[Reply]:
    """Empty if the message is not about a return that the desk waits for."""
    heard, draft = scene.heard, scene.memory.draft
    awaited = [case for case in found if case.status == "needs_return"]
    checked = [value.removeprefix("tracking:") for value in asked if value.startswith("tracking:")]
    if "not_tracking" in asked and (scene.pressed("not_tracking") or heard.no):
        return [scene.tell("not_tracking")]
    if chosen := scene.pressed("tracking") or (checked[0] if heard.yes and len(checked) == 1 else None):
        case_id, _, code = chosen.partition(":")
        return file(scene, [case for case in found if case.id == case_id or not case_id], code)
    # "单号" may be an order's or a parcel's.
    could_be_a_parcels = heard.order_ids and heard.order_ids[0].upper() in [number.code for number in heard.tracking]
    if heard.case_id or (heard.names_an_order and not could_be_a_parcels):
        awaited = [case for case in awaited if _is_named(scene, case)]
    if not awaited or {heard.reason, draft and draft.reason} & set(_ABOUT_THE_SHOPS_PARCEL):
        return []
    numbers = _numbers(scene, found, awaited, draft)
    if len(numbers) == 1 and numbers[0].sureness != "possible":
        return file(scene, awaited, numbers[0].code)
    if numbers:
        return [_check(scene, awaited, [number.code for number in numbers])]
    if draft or people.staff_are_talking(scene) or heard.reason or heard.wish in ("withdraw", "contest"):
        return []
    if (heard.about_sending and not heard.says_sent) or (
        heard.says_sent and all(_number_of(scene, case) for case in awaited)
    ):
        return [scene.tell("status", "person", **_ids(case), status=status(scene, case)) for case in awaited]
    if heard.says_sent and not heard.is_question:
        closing = by_day(scene.voice, "return_closes", cases.last_day(scene.tx, awaited[0]))
        return [scene.offer(scene.voice.join([scene.voice.say("sent_no_number"), closing]), scene.buttons("person"))]
    return []


def file(scene: Scene, found: list[Case], code: str) -> list[Reply]:
    awaited = [case for case in found if case.status == "needs_return"]
    if not awaited:
        return [scene.tell("no_return", "status", "person")]
    if len(awaited) > 1:
        buttons = {f"{case.id} · {case.order_id}": f"tracking:{case.id}:{code}" for case in awaited}
        return [scene.offer(scene.voice.say("ask_parcel_case", number=code), buttons)]
    (case,) = awaited
    earlier = _number_of(scene, case)
    if earlier != code:
        try:
            scene.desk.act(scene.tx, scene.customer, case.id, Tracking(action="tracking", number=code))
        except Refusal:
            # It has been changed too many times.
            return people.hand_over(scene, "asked", case.id)
    key = _as_the_law_has_it("tracking_noted", case) if earlier in (None, code) else "tracking_changed"
    return [scene.tell(key, number=code, case_id=case.id)]


def _numbers(scene: Scene, found: list[Case], awaited: list[Case], draft: Draft | None) -> list[Number]:
    heard = scene.heard
    own_orders = {orders.lookup_key(case.order_id) for case in found}
    numbers = [number for number in heard.tracking if orders.lookup_key(number.code) not in own_orders]
    # In "not that one, this one", the number on file is the one being taken back.
    on_file = {_number_of(scene, case) for case in awaited}
    numbers = [number for number in numbers if number.code not in on_file] or numbers
    if sure := [number for number in numbers if number.sureness == "called"]:
        return sure
    # A bare number may be what the bot or staff have just asked for.
    if draft or people.staff_are_talking(scene) or any(c.status == "needs_customer" and not c.offer for c in found):
        return numbers if heard.says_sent else []
    starts_a_request = heard.intent in ("refund", "cancel") or heard.reason in ("damaged", "defective") or heard.email
    shaped = [number for number in numbers if number.sureness == "shaped"]
    return shaped or ([] if starts_a_request and not heard.says_sent else numbers)


def _check(scene: Scene, awaited: list[Case], codes: list[str]) -> Reply:
    say, case_id = scene.voice.say, awaited[0].id if len(awaited) == 1 else ""
    labels = {code: code for code in codes} if len(codes) > 1 else {say("choice_is_tracking"): codes[0]}
    buttons = {label: f"tracking:{case_id}:{code}" for label, code in labels.items()} | scene.buttons("not_tracking")
    return scene.offer(say("ask_which_tracking" if len(codes) > 1 else "ask_is_tracking", number=codes[0]), buttons)


def _is_named(scene: Scene, case: Case) -> bool:
    named = map(orders.lookup_key, scene.heard.order_ids)
    return case.id == scene.heard.case_id or orders.lookup_key(case.order_id) in named


def _ids(case: Case) -> dict[str, str]:
    return {"case_id": case.id, "order_id": case.order_id}


def _number_of(scene: Scene, case: Case) -> str | None:
    event = timeline.latest(scene.tx, case.id, events.TrackingGiven)
    return event.texts.get("text") if event else None
