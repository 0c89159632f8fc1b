"""What a customer can do about a request that they have already made: ask after it, answer, withdraw, contest."""

from typing import Any

from bot.dialogue import offers, parcels, people, picking
from bot.dialogue.memory import Draft
from bot.dialogue.notices import by_day, paragraphs, wording_of
from bot.dialogue.scene import Scene
from bot.dialogue.understanding import label_of, understand
from bot.dialogue.wording import Reply
from workflow.case import cases, events, timeline
from workflow.case.acts import Plain, Say
from workflow.case.cases import Case
from workflow.case.status import CLOSED
from workflow.conversations import known_orders, messages
from workflow.desk import opening
from workflow.ledger import payouts
from workflow.refusal import Refusal
from workflow.store import orders

STATUSES_TOLD = 3
MESSAGES_READ = 10
_YES_IN_FULL = ("yes, withdraw it", "yes withdraw it", "确定撤销")


def of(scene: Scene, order_id: str | None = None) -> list[Case]:
    """Oldest first."""
    order_ids = [order_id] if order_id else scene.read(known_orders.of_conversation, scene.conversation_id)
    return sorted((case for i in order_ids for case in scene.read(cases.of_order, i)), key=lambda case: case.number)


def status_of(scene: Scene, case: Case, among_offers: bool = False) -> Reply:
    if offer := offers.open_on(scene.tx, case):
        return offers.put(scene, offer, among_offers)
    return scene.tell("status", case_id=case.id, order_id=case.order_id, status=_standing(scene, case))


def _standing(scene: Scene, case: Case) -> str:
    tx, voice = scene.tx, scene.voice
    if case.status == "needs_return":
        return parcels.status(scene, case)
    if case.status == "needs_customer":
        question = timeline.latest(tx, case.id, events.Asked)
        scene.vouch_for(text := question.texts.get("text", "") if question else "")
        closing = by_day(voice, "answer_by", cases.last_day(tx, case))
        return paragraphs(voice.say("status_needs_customer", text=text), closing)
    told = _last_told(scene, case)
    if told.get("name") in ("expired", "offer_accepted") or told.get("how") == "cancelled":
        return voice.say(f"status_{wording_of(told)}")
    if case.status == "resolved":
        return voice.say("status_resolved", how=voice.say(f"how_{told.get('how', 'other')}"))
    if case.status == "needs_review" and case.request.goods_are_back:
        return voice.say("status_goods_back")
    paid = [payout for payout in payouts.current_of_case(tx, case.id) if payout.status == "succeeded"]
    amount = voice.money(sum(payout.amount_minor for payout in paid), paid[0].currency) if paid else ""
    return voice.say(f"status_{case.status}", amount=amount)


def _last_told(scene: Scene, case: Case) -> dict[str, Any]:
    told = (message.body for message in reversed(messages.of_case(scene.tx, case.id)) if message.kind == "notice")
    return next((body for body in told if body["name"] != "withdrawal_received"), {})


def statuses(scene: Scene, found: list[Case]) -> list[Reply]:
    """The latest, with open ones before closed ones in line for a place."""
    told = sorted(_current(found), key=lambda case: case.status not in CLOSED)[-STATUSES_TOLD:]
    return [status_of(scene, case, sum(bool(other.offer) for other in told) > 1) for case in told]


def _current(found: list[Case]) -> list[Case]:
    """A case that was reopened lives on in the new one."""
    reopened = {case.reopened_from for case in found}
    return [case for case in found if case.id not in reopened]


def asks_for_another_item(scene: Scene, case: Case) -> bool:
    if scene.heard.intent not in ("refund", "cancel"):
        return False
    stored = scene.read(orders.get, case.order_id)
    others = {i.line_id for i in opening.free_items(scene.tx, stored)} - {i.line_id for i in case.request.items}
    lines = [line for line in stored.order.lines if line.id in others]
    return bool(lines) and picking.pick(scene.heard.text, lines, {}).found_something


def is_a_cancellation(scene: Scene, case: Case) -> bool:
    """Also where they asked for one, and it had to become a return."""
    if case.quote and any(item.cancellation for item in case.quote.items):
        return True
    opened = timeline.latest(scene.tx, case.id, events.Opened)
    said = opened.texts.get("words", "").split("\n") if opened else []
    return any(understand(message).intent == "cancel" for message in said[:MESSAGES_READ])


def answer_staff(scene: Scene) -> list[Reply]:
    """In the middle of another request, a message answers staff only if their question came last."""
    waiting = [case for case in of(scene) if case.status == "needs_customer" and not case.offer]
    if not waiting:
        return []
    last = [m for m in messages.of_conversation(scene.tx, scene.conversation_id, 10) if m.kind != "customer"][-1:]
    just_asked = next((case for case in waiting for message in last if message.about == case.id), None)
    case = just_asked or (None if scene.memory.draft else waiting[0])
    if case is None:
        return []
    answer = Say(action="answer", revision=case.revision, text=scene.hearing.message)
    scene.desk.act(scene.tx, scene.customer, case.id, answer)
    return [scene.tell("answered")]


def go_on(scene: Scene, draft: Draft) -> list[Reply]:
    found = of(scene, draft.order_id)
    if not found or draft.errand == "status":
        scene.memory.draft = None
        if found and draft.tracking:
            return parcels.file(scene, found, draft.tracking)
        return statuses(scene, found) or [_offer_to_start(scene, str(draft.order_id))]
    if draft.asked == "grounds" and draft.case_id:
        return _take_grounds(scene, draft, _as_it_lives_on(found, draft.case_id))
    fitting = [case for case in _current(found) if _fits(scene, draft, case)]
    if not fitting:
        scene.memory.draft = None
        if draft.errand == "contest":
            return [*statuses(scene, found), scene.tell("nothing_to_contest", "person")]
        return [scene.tell("nothing_to_withdraw"), *statuses(scene, found)]
    typed = [scene.hearing.message.upper(), *draft.typed_ids]
    named = [case for case in fitting if any(case.id in text for text in typed) or case.id == draft.case_id]
    named = named or [case for case in fitting if _names_its_goods(scene, case)]
    if len(named or fitting) > 1:
        buttons = {f"{case.id} · {case.order_id}": f"case:{case.id}" for case in fitting}
        return [scene.ask(draft, "case", scene.voice.say("ask_case"), buttons)]
    (case,) = named or fitting
    already_chosen, draft.case_id = draft.case_id == case.id, case.id
    if draft.errand == "contest":
        return [scene.ask(draft, "grounds", scene.voice.say("ask_grounds", case_id=case.id))]
    return _withdraw(scene, draft, case, asked=already_chosen and draft.asked == "confirm")


def _take_grounds(scene: Scene, draft: Draft, case_id: str) -> list[Reply]:
    """They were asked what staff should know, so staff get it, whatever has become of the case since."""
    if not scene.heard.text:
        return [scene.ask(draft, "grounds", scene.voice.say("ask_grounds", case_id=case_id))]
    scene.memory.draft = None
    return people.hand_over(scene, "contest", case_id)


def _as_it_lives_on(found: list[Case], case_id: str) -> str:
    for case in found:
        if case.reopened_from == case_id:
            case_id = case.id
    return case_id


def _fits(scene: Scene, draft: Draft, case: Case) -> bool:
    if draft.errand == "contest":
        return case.status == "rejected" or _last_told(scene, case).get("name") == "expired"
    return case.status not in CLOSED


def _offer_to_start(scene: Scene, order_id: str) -> Reply:
    buttons = {scene.voice.say("choice_start"): f"start:{order_id}"}
    return scene.offer(scene.voice.say("no_cases", order_id=order_id), buttons)


def _names_its_goods(scene: Scene, case: Case) -> bool:
    asked_for = {item.line_id for item in case.request.items}
    lines = [line for line in scene.read(orders.get, case.order_id).order.lines if line.id in asked_for]
    return picking.pick(scene.heard.text, lines, {}).names_an_item


def _withdraw(scene: Scene, draft: Draft, case: Case, asked: bool) -> list[Reply]:
    if asked and (scene.heard.no or scene.pressed("keep")):
        scene.memory.draft = None
        return [scene.tell("kept")]
    # While the graph is working on it no act is taken, and that is over in a moment.
    agrees = scene.heard.yes or scene.pressed("withdraw") or label_of(scene.hearing.message) in _YES_IN_FULL
    if not (asked and agrees) or case.status == "working":
        key = "confirm_withdraw_cancellation" if case.urgent else "confirm_withdraw"
        text = scene.voice.say(key, case_id=case.id, order_id=case.order_id)
        return [scene.ask(draft, "confirm", text, scene.buttons("withdraw", "keep"))]
    scene.memory.draft = None
    try:
        scene.desk.act(scene.tx, scene.customer, case.id, Plain(action="withdraw", revision=case.revision))
    except Refusal:
        # The desk's own words name staff.
        return [scene.tell("cannot_withdraw", "person", case_id=case.id)]
    # The desk has written the notice.
    return []
