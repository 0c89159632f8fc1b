"""Builds a request one question at a time, and submits it on the customer's yes."""

from typing import get_args

from bot.dialogue import facts, items, own_cases, people, photo_filing, photo_question
from bot.dialogue.language.numbers import only_sum_in
from bot.dialogue.memory import Draft
from bot.dialogue.scene import Scene
from bot.dialogue.summary import summary
from bot.dialogue.understanding import names_of, understand
from bot.dialogue.wording import Reply
from policies.balance import what_was_paid
from policies.money import digits, to_major
from policies.request import Adjustment, Item
from policies.rules import Reason, in_force
from workflow.assessing import lines_dated_by_staff, quote_now
from workflow.case import cases
from workflow.case.status import CLOSED, UNDECIDED
from workflow.conversations import photos
from workflow.desk import opening
from workflow.ledger import ledger
from workflow.store import orders
from workflow.store.orders import StoredOrder

_REASONS: tuple[Reason, ...] = get_args(Reason)


def take_reason(scene: Scene, draft: Draft) -> None:
    heard = scene.heard
    pressed = next((reason for reason in _REASONS if scene.pressed("reason") == reason), None)
    # Asked for an item, "none of these" is no reason. Asked about a seal, neither is "it's torn".
    beside_the_point = draft.asked == "fact" or (heard.reason == "other" and draft.asked == "items")
    if not beside_the_point:
        draft.reason = pressed or heard.reason or (None if heard.doubts_the_reason else draft.reason)
    if scene.hearing.likely_reason:
        draft.likely_reason = scene.hearing.likely_reason
    elif draft.reason is None and draft.asked == "reason" and (heard.yes or heard.no):
        draft.reason, draft.likely_reason = draft.likely_reason if heard.yes else None, None
    draft.cancelling |= heard.intent == "cancel"
    if draft.order_id and (draft.asked == "amount" or heard.amount is not None):
        draft.amount = only_sum_in(heard.text, digits(scene.read(orders.get, draft.order_id).order.currency))
    elif heard.amount is not None:
        draft.amount = heard.amount


def read_again(scene: Scene, draft: Draft) -> None:
    """What was said before the order was known may have been only a product's name: ripped jeans, a repair kit."""
    order = scene.read(orders.get, str(draft.order_id)).order
    names = names_of(order.lines)
    readings = [(understand(message), understand(message, names)) for message in draft.words]
    if draft.reason and any(before.reason != after.reason for before, after in readings):
        # In a message about several orders, which reason is this one's can no longer be told.
        reasons = [] if draft.was_lined_up or draft.next_up else [after.reason for _, after in readings]
        draft.reason = next(filter(None, reversed(reasons)), None)
    elif draft.reason is None and not draft.was_lined_up:
        draft.reason = next((after.reason for before, after in readings if before.doubts_the_reason), None)
    wished = [after.wish for before, after in readings if before.wish == draft.errand]
    if wished and draft.errand not in wished:
        draft.errand = "refund"
    if digits(order.currency) == 3:
        draft.amount = None


def take_items(scene: Scene, draft: Draft, *, from_the_start: bool) -> None:
    """Items can't be read until the order is known, so then all that was said so far is read."""
    stored = scene.read(orders.get, str(draft.order_id))
    free = _free(scene, stored)
    before = dict(draft.quantities)
    items.take_button(scene, draft, free)
    for heard in map(understand, draft.words) if from_the_start else [scene.heard]:
        items.take_text(draft, heard, stored.order, free)
    items.take_titles(draft, scene.hearing.titles, stored.order, free)
    if draft.asked == "reason" and draft.reason is None and draft.quantities == before and _is_own_reason(scene):
        draft.reason = "other"


def _is_own_reason(scene: Scene) -> bool:
    heard = scene.heard
    asks_back = heard.is_question and heard.text.endswith("?")
    in_doubt = scene.hearing.likely_reason or heard.doubts_the_reason
    return len(heard.text) > 3 and not (heard.yes or heard.no or asks_back or in_doubt)


def _free(scene: Scene, stored: StoredOrder) -> dict[str, int]:
    free = scene.once(("free", stored.order.id), lambda: opening.free_items(scene.tx, stored))
    return {item.line_id: item.quantity for item in free}


def go_on(scene: Scene, draft: Draft, *, agreed: bool = False) -> list[Reply]:
    """Asks for the next thing that is missing, or for the yes. With `agreed`, submits what was shown."""
    stored = scene.read(orders.get, str(draft.order_id))
    adjusting = draft.errand in ("shipping", "overcharge")
    asked = _adjustment(scene, draft, stored) if adjusting else _goods(scene, draft, stored)
    if isinstance(asked, list):
        return asked
    asked = asked.model_copy(update={"requested_at": people.first_asked(scene, stored.order)})
    quote = opening.preview(scene.tx, asked, scene.desk.policy.last_good, asked.requested_at)
    if not asked.wants_replacement and (question := facts.next_question(scene, draft, quote)):
        return [question]
    if question := photo_question.next_question(scene, draft, quote):
        return [question]
    earlier = scene.read(cases.of_order, stored.order.id)
    dated = {line.id for case in earlier for line in lines_dated_by_staff(case, stored.order)}
    answers = facts.as_given(scene.voice, draft, in_force(scene.desk.policy.last_good, stored.order.placed_at))
    shipping_in = _promised_the_shipping(scene, stored) if quote.shipping_minor else None
    text = summary(scene.voice, asked, quote, stored.order.status, draft.cancelling, dated, answers, shipping_in)
    if agreed and text == draft.shown:
        words = "\n".join(draft.words)
        case, _ = opening.open_case(scene.tx, scene.customer, asked, proof=scene.memory.proof, words=words)
        photos.file_with(scene.tx, case.id, scene.memory.photos)
        scene.memory.draft = None
        people.take_back_unchecked(scene, case.order_id)
        return [scene.tell("submitted", case_id=case.id)]
    draft.shown = text
    or_a_person = ["person"] if any(item.wait_until for item in quote.items) else []
    confirmation = scene.ask(draft, "confirm", text, scene.buttons("yes", "change", "never_mind", *or_a_person))
    return [scene.tell("cannot_open"), confirmation] if agreed else [confirmation]


def _promised_the_shipping(scene: Scene, stored: StoredOrder) -> str | None:
    """The id of an undecided case that would get it. Such a case has reserved nothing, so the quote can't know."""
    policy = in_force(scene.desk.policy.last_good, stored.order.placed_at)
    for case in scene.read(cases.of_order, stored.order.id):
        if (
            case.status in UNDECIDED
            and (case.quote or quote_now(scene.tx, stored, case.request, policy)).shipping_minor
        ):
            return case.id
    return None


def _goods(scene: Scene, draft: Draft, stored: StoredOrder) -> opening.NewCase | list[Reply]:
    order, free = stored.order, _free(scene, stored)
    if not free or (draft.quantities and not draft.rivals and not draft.quantities.keys() & free):
        wanted = set(draft.quantities) or {line.id for line in order.lines}
        held = opening.units_in_open_cases(scene.tx, order.id)
        case_id = next((case_id for case_id, units in held.items() if wanted & set(units)), None)
        return _nothing_to_ask_for(scene, case_id, "item_settled" if free else "nothing_left", order.id)
    if question := items.next_question(scene, draft, order, free):
        return [question]
    if draft.reason is None and draft.cancelling:
        draft.reason = "changed_mind"
    if draft.reason is None:
        return [_ask_for_the_reason(scene, draft)]
    facts.forget_stale_answers(draft, scene.desk.policy.last_good)
    return opening.NewCase(
        request_id=scene.message_id,
        order_id=order.id,
        reason=draft.reason,
        items=[Item(line_id=line_id, quantity=count or 1) for line_id, count in draft.quantities.items()],
        wants_replacement=draft.errand == "replacement",
        has_photo=bool(photos.unfiled(scene.tx, scene.memory.photos)),
        facts={name: answer for name, answer in draft.answers.items() if answer is not None} or None,
    )


def _ask_for_the_reason(scene: Scene, draft: Draft) -> Reply:
    say, likely = scene.voice.say, draft.likely_reason
    buttons = {say(f"reason_{reason}"): f"reason:{reason}" for reason in sorted(_REASONS, key=lambda r: r != likely)}
    text = say("ask_likely_reason", reason=say(f"reason_{likely}")) if likely else say("ask_reason")
    return scene.ask(draft, "reason", text, buttons)


def _adjustment(scene: Scene, draft: Draft, stored: StoredOrder) -> opening.NewCase | list[Reply]:
    order, balance = stored.order, ledger.balance(scene.tx, stored)
    paid = what_was_paid(order)
    kind = "shipping" if draft.errand == "shipping" else "price"
    earlier = [c for c in scene.read(cases.of_order, order.id) if c.request.adjustment and c.status not in CLOSED]
    case_id = next((c.id for c in earlier if c.request.adjustment and c.request.adjustment.kind == kind), None)
    most = balance.available_minor(order, paid)
    if kind == "shipping":
        most = min(most, paid.shipping_minor - balance.shipping_minor)
        draft.amount = to_major(most, order.currency)
        case_id = case_id or _promised_the_shipping(scene, stored)
    if case_id or most <= 0:
        return _nothing_to_ask_for(scene, case_id, "no_shipping" if kind == "shipping" else "nothing_left", order.id)
    if draft.amount is None:
        return [scene.ask(draft, "amount", scene.voice.say("ask_amount"))]
    if not 0 < draft.amount <= to_major(most, order.currency) or draft.amount != round(
        draft.amount, digits(order.currency)
    ):
        draft.amount = None
        limit = scene.voice.say("bad_amount", amount=scene.voice.money(most, order.currency))
        return [scene.ask(draft, "amount", f"{limit} {scene.voice.say('ask_amount')}")]
    adjustment = Adjustment.model_validate({"kind": kind, "amount": draft.amount})
    reason: Reason = "late" if draft.reason == "late" else "other"
    return opening.NewCase(request_id=scene.message_id, order_id=order.id, reason=reason, adjustment=adjustment)


def _nothing_to_ask_for(scene: Scene, open_case_id: str | None, otherwise: str, order_id: str) -> list[Reply]:
    scene.memory.draft = None
    if open_case_id:
        case = cases.get(scene.tx, open_case_id)
        added = photo_filing.add_to(scene, case, scene.memory.photos)
        return [scene.tell("already_open", case_id=case.id), *(added or [own_cases.status_of(scene, case)])]
    parts = [scene.voice.say(otherwise, order_id=order_id), scene.voice.say("still_wrong")]
    return [scene.offer(scene.voice.join(parts), scene.buttons("person"))]
