"""Handing a conversation to staff."""

from datetime import datetime

from bot.dialogue.limits import HANDOVERS_BY_ADDRESS
from bot.dialogue.memory import Draft, Memory
from bot.dialogue.scene import Scene
from bot.dialogue.wording import Reply
from policies.order import Order
from workflow.case import events
from workflow.conversations import handovers, messages
from workflow.conversations.handovers import Handover, Why
from workflow.store.orders import lookup_key

MISSES_BEFORE_A_PERSON = 2


def is_waiting(scene: Scene) -> bool:
    return scene.read(handovers.open_in, scene.conversation_id) is not None


def staff_are_talking(scene: Scene) -> bool:
    """Whether a person has written since the hand-over. The bot then keeps out of it until they are done."""
    handover = scene.read(handovers.open_in, scene.conversation_id)
    if handover is None:
        return False
    recent = messages.of_conversation(scene.tx, scene.conversation_id, 20)
    return any(message.kind == "staff" and message.at >= handover.opened_at for message in recent)


def _is_the_same_outage(memory: Memory, why: Why) -> bool:
    kept, draft = memory.unchecked, memory.draft
    return why == "source_down" and kept is not None and draft is not None and kept.typed_ids == draft.typed_ids


def hand_over(scene: Scene, why: Why, case_id: str | None = None) -> list[Reply]:
    memory, say = scene.memory, scene.voice.say
    memory.misses = 0
    address = scene.address
    if address and not is_waiting(scene) and not scene.limiter.count(scene.tx, (HANDOVERS_BY_ADDRESS, address)):
        cause = [say("source_down")] if why == "source_down" else []
        return [Reply(scene.voice.join([*cause, say("too_many_handovers")]))]
    memory.more_for_staff = is_waiting(scene) and (memory.more_for_staff or not _is_the_same_outage(memory, why))
    handovers.ask(scene.tx, scene.conversation_id, why, case_id)
    typed = [scene.heard.email, *(memory.draft.proofs if memory.draft else [])]
    memory.contact = memory.contact or next((proof for proof in typed if proof and "@" in proof), None)
    # From here on, what they write is for staff, and not an answer to the bot's last question.
    memory.draft = None
    parts = [say("handed_over")]
    if why != "asked":
        parts.insert(0 if why in ("misunderstood", "source_down") else 1, say(f"handed_over_{why}"))
    if scene.send_link:
        parts.append(say("mail_follows" if memory.contact else "ask_contact"))
    return [Reply(scene.voice.join(parts))]


def keep_unchecked(scene: Scene, draft: Draft) -> list[Reply]:
    """Staff get the request, and the customer can still take it up again themselves."""
    if not (is_waiting(scene) and _is_the_same_outage(scene.memory, "source_down")):
        scene.memory.unchecked_since = scene.tx.now
    (reply,) = hand_over(scene, "source_down")
    scene.memory.draft, scene.memory.unchecked = None, draft.model_copy(update={"asked": None})
    return [scene.offer(reply.text, scene.buttons("try_again"))]


def _holding_the_request(scene: Scene, order_id: str) -> Handover | None:
    kept = scene.memory.unchecked
    if kept is None or lookup_key(order_id) not in map(lookup_key, kept.typed_ids):
        return None
    return scene.read(handovers.open_in, scene.conversation_id)


def first_asked(scene: Scene, order: Order) -> datetime | None:
    """An outage on the last day of a return window must not cost the customer their refund."""
    since = scene.memory.unchecked_since if _holding_the_request(scene, order.id) else None
    return since if since and since.date() >= order.placed_at.date() else None


def take_back_unchecked(scene: Scene, order_id: str) -> None:
    """Once the request is a case, staff would otherwise have it twice."""
    if handover := _holding_the_request(scene, order_id):
        scene.memory.unchecked = scene.memory.unchecked_since = None
        if handover.why == "source_down" and not (scene.memory.more_for_staff or staff_are_talking(scene)):
            handovers.close(scene.tx, handover, events.SYSTEM)


def pass_on(scene: Scene) -> list[Reply]:
    if scene.send_link and scene.heard.email and not scene.memory.contact:
        scene.memory.contact = scene.heard.email
        return [scene.tell("contact_noted")]
    scene.memory.more_for_staff = True
    return [scene.tell("passed_on")]


def missed(scene: Scene, otherwise: list[Reply]) -> list[Reply]:
    scene.memory.misses += 1
    return hand_over(scene, "misunderstood") if scene.memory.misses >= MISSES_BEFORE_A_PERSON else otherwise
