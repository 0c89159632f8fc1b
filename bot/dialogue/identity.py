"""Finds the order that a customer means, if it is theirs. Someone else's order and no order get the same answers."""

import re

from bot.dialogue import finding, people
from bot.dialogue.memory import Draft
from bot.dialogue.other_orders import look_alike
from bot.dialogue.scene import Scene
from bot.dialogue.understanding import plain, understand
from bot.dialogue.wording import Reply
from policies.balance import what_was_paid
from policies.order import Order
from policies.ownership import owns
from workflow.conversations import known_orders
from workflow.store import orders

ORDERS_OFFERED = 10
# Imports don't arrive in the order of sale, so the latest orders are picked from a wider net.
_ORDERS_READ = 100
_MAX_TYPED = 40
_CODE = re.compile(r"#?[A-Z0-9][A-Z0-9_-]*")
_PHONE_OR_POSTCODE = re.compile(r"\+?\d[\d ()-]{2,}\d|\b[A-Za-z]{1,2}\d\w? ?\d[A-Za-z]{2}\b")


def forget_a_lapsed_order(scene: Scene) -> None:
    """The order's contact details may have changed in mid-request. They are then asked for their proof again."""
    draft = scene.memory.draft
    if draft and draft.order_id not in (None, *scene.read(known_orders.of_conversation, scene.conversation_id)):
        draft.typed_ids, draft.proofs = [str(draft.order_id)], []
        draft.order_id = draft.asked = draft.shown = draft.case_id = None


def gave_details(scene: Scene) -> bool:
    heard = scene.heard
    return bool(
        scene.hearing.button or heard.email or heard.order_ids or heard.case_id or heard.phone or heard.postcode
    )


def take_details(scene: Scene, draft: Draft) -> None:
    """Notes the order number and the proof in a message."""
    heard, whole = scene.heard, plain(scene.hearing.message)
    if picked := scene.pressed("order"):
        draft.typed_ids = [picked]
    if scene.hearing.button:
        return
    labelled = [proof for proof in (heard.email, heard.phone, heard.postcode) if proof]
    bare = [whole] if len(whole) <= _MAX_TYPED else []
    if heard.case_id:
        draft.typed_ids, draft.proofs = [heard.case_id], labelled or draft.proofs
    elif draft.asked == "proof" and _corrects_the_order(scene, draft):
        draft.typed_ids, draft.proofs = heard.order_ids, labelled
    elif labelled or heard.names_an_order:
        draft.proofs = labelled or draft.proofs
        if heard.names_an_order or draft.asked != "proof":
            draft.typed_ids = heard.order_ids or draft.typed_ids
        if draft.asked == "order" and not draft.typed_ids and bare and whole.isdigit():
            # Asked for the order, they sent only a number, even if it looks like a phone's.
            draft.typed_ids, draft.proofs = bare, []
    elif draft.asked == "proof":
        if any(character.isdigit() for character in whole):
            draft.proofs = [*bare, *_PHONE_OR_POSTCODE.findall(whole)[:1]]
            if whole.isdigit() and draft.typed_ids and draft.typed_ids[0].isdigit():
                # What was taken for the order may have been the postcode.
                draft.typed_ids, draft.proofs = [draft.typed_ids[0], *bare], [*bare, draft.typed_ids[0]]
    elif heard.order_ids and draft.proofs and draft.typed_ids and "@" not in draft.proofs[0]:
        # After a failed look-up, a bare code may correct either half.
        draft.typed_ids, draft.proofs = [heard.order_ids[0], draft.typed_ids[0]], [draft.proofs[0], *bare]
    elif heard.order_ids:
        draft.typed_ids = heard.order_ids
    elif draft.asked == "order" and bare and _CODE.fullmatch(whole) and not (heard.yes or heard.no):
        draft.typed_ids = bare


def _corrects_the_order(scene: Scene, draft: Draft) -> bool:
    heard = scene.heard
    if not heard.order_ids or not draft.typed_ids:
        return False
    code = heard.order_ids[0]
    return look_alike(code, draft.typed_ids[0]) and (heard.remark == "correction" or not code.isdigit())


def identify(scene: Scene, draft: Draft) -> list[Reply]:
    """Sets `draft.order_id`, or returns what to ask."""
    if draft.asked == "email" and scene.heard.email and not scene.heard.order_ids:
        return _send_link(scene, draft, scene.heard.email)
    if not draft.typed_ids or scene.pressed("no_number") or scene.heard.wish == "no_order_number":
        return _without_a_number(scene, draft)
    # The same details again would only cost another guess.
    tried = draft.asked in ("order", "proof") and not gave_details(scene) and not _is_a_bare_code(scene)
    if not tried:
        found = _look_up(scene, draft)
        if isinstance(found, finding.Match):
            return []
        if found == "source_down" and draft.errand == "contract":
            return [scene.ask(draft, "order", scene.voice.say("source_down"), scene.buttons(_way_out(draft)))]
        if found == "source_down":
            return people.keep_unchecked(scene, draft)
        if found == "too_many_guesses":
            return [scene.tell("too_many_guesses", _way_out(draft))]
    if not draft.proofs:
        typed = draft.typed_ids[0]
        key = "ask_case_proof" if understand(typed).case_id else "ask_proof"
        return [scene.ask(draft, "proof", scene.voice.say(key, order_id=typed, case_id=typed))]
    buttons = scene.buttons(_way_out(draft), *(["no_number"] if scene.send_link else []))
    return [scene.ask(draft, "order", scene.voice.say("not_found"), buttons)]


def _way_out(draft: Draft) -> str:
    """The button for someone whose order can't be found. That must not cost them their right to withdraw."""
    return "unmatched" if draft.errand == "contract" else "leave_request"


def _is_a_bare_code(scene: Scene) -> bool:
    message = plain(scene.hearing.message)
    return any(character.isdigit() for character in message) or bool(_CODE.fullmatch(message))


def _look_up(scene: Scene, draft: Draft) -> finding.Match | finding.Miss:
    memory = scene.memory
    offered = [*(draft.proofs or _unlabelled_proof(scene, draft)), memory.signed_in_as, memory.proof]
    found = finding.find(scene, draft, [proof for proof in offered if proof])
    if isinstance(found, finding.Match):
        draft.order_id, memory.proof = found.order.id, found.proof
        memory.contact = found.order.email if "@" in found.proof else memory.contact
        known_orders.add(scene.tx, scene.conversation_id, found.order.id)
    elif found == "source_down":
        draft.proofs = draft.proofs or _unlabelled_proof(scene, draft)
    # A live source's answer may have replaced a stored order, and the conversation may have gained one.
    scene.read_afresh()
    return found


def _unlabelled_proof(scene: Scene, draft: Draft) -> list[str]:
    """A number beside the order's may be a postcode or a phone's."""
    codes = understand(scene.heard.text).order_ids
    return [code for code in codes if code.isdigit() and len(code) >= 4 and code != draft.typed_ids[0]][:1]


def _without_a_number(scene: Scene, draft: Draft) -> list[Reply]:
    say = scene.voice.say
    if email := scene.memory.signed_in_as:
        if theirs := _orders_of(scene, email):
            return [
                scene.ask(draft, "order", say("ask_own_order"), {_label(scene, o): f"order:{o.id}" for o in theirs})
            ]
        return [scene.ask(draft, "order", say("no_orders"), scene.buttons(_way_out(draft)))]
    if not (scene.pressed("no_number") or scene.heard.wish == "no_order_number" or draft.asked == "email"):
        return [scene.ask(draft, "order", say("ask_order"), scene.buttons("no_number"))]
    if scene.send_link is None:
        return [scene.ask(draft, "order", say("no_number"), scene.buttons(_way_out(draft)))]
    draft.typed_ids = []
    if scene.heard.email:
        return _send_link(scene, draft, scene.heard.email)
    return [scene.ask(draft, "email", say("ask_email"), scene.buttons(_way_out(draft)))]


def _send_link(scene: Scene, draft: Draft, email: str) -> list[Reply]:
    if scene.send_link:
        scene.send_link(scene.tx, scene.conversation_id, email)
    return [scene.ask(draft, "email", scene.voice.say("link_sent"), scene.buttons(_way_out(draft)))]


def _orders_of(scene: Scene, email: str) -> list[Order]:
    found = [scene.read(orders.get, i).order for i in orders.latest_of_address(scene.tx, email, _ORDERS_READ)]
    theirs = [order for order in found if owns(order, email)]
    return sorted(theirs, key=lambda order: order.placed_at.date(), reverse=True)[:ORDERS_OFFERED]


def _label(scene: Scene, order: Order) -> str:
    paid = sum(order.minor(payment.amount) for payment in what_was_paid(order).payments)
    day, amount = scene.voice.day(order.placed_at.date()), scene.voice.money(paid, order.currency)
    return scene.voice.say("own_order", order_id=order.id, day=day, amount=amount)
