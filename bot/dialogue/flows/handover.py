"""Handing a conversation to staff. A request that was under way is put aside, and can be taken up again."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.dialogue.limits import HANDOVERS_BY_ADDRESS
from bot.dialogue.memory import Draft, Memory
from bot.dialogue.turn import Turn
from bot.dialogue.wording import Reply
from policies.order import Order
from workflow.case import events, gifts
from workflow.conversations import handovers, messages
from workflow.conversations.handovers import Handover, Why
from workflow.store.orders import lookup_key

MISSES_BEFORE_A_PERSON = 2
MAIL_COUNTS_FOR = timedelta(days=14)


def is_waiting(turn: Turn) -> bool:
    return turn.look_up(handovers.open_in, turn.conversation_id) is not None


def all_open(turn: Turn) -> list[Handover]:
    return turn.look_up(handovers.all_open_in, turn.conversation_id) if is_waiting(turn) else []


def awaiting_details(turn: Turn) -> list[Handover]:
    """With any, what they write next is likely to be an address, a size or a code, which may read like anything."""
    return [each for each in all_open(turn) if each.is_urgent or each.why in ("shipped_change", "gift")]


def has_a_recipients_address(turn: Turn) -> bool:
    """Or their word that they want no mail. Any other address that they give may be the buyer's."""
    memory = turn.memory
    has_a_case = memory.may_have_gifts and turn.look_up(gifts.ever_in, turn.conversation_id)
    return bool(has_a_case or (memory.gift and memory.gift.was_sent))


def staff_are_talking(turn: Turn) -> bool:
    """Whether a person has written since the hand-over. The bot then keeps out of it until they are done."""
    handover = turn.look_up(handovers.open_in, turn.conversation_id)
    if handover is None:
        return False
    recent = messages.of_conversation(turn.tx, turn.conversation_id, 20)
    return any(message.kind == "staff" and message.at >= handover.opened_at for message in recent)


def way_back(turn: Turn) -> list[str]:
    """The button for a request that was put aside."""
    return ["resume"] if turn.memory.put_aside and not staff_are_talking(turn) else []


def _is_the_same_outage(memory: Memory, why: Why) -> bool:
    kept, draft = memory.unchecked, memory.draft
    return why == "source_down" and kept is not None and draft is not None and kept.typed_ids == draft.typed_ids


def hand_over(
    turn: Turn, why: Why, case_id: str | None = None, *, order_id: str | None = None, about_it: Sequence[str] = ()
) -> list[Reply]:
    """`about_it` takes the place of the usual words."""
    memory, say, draft, address = turn.memory, turn.voice.say, turn.memory.draft, turn.address
    memory.misses = 0
    if address and not is_waiting(turn) and not turn.limiter.count(turn.tx, (HANDOVERS_BY_ADDRESS, address)):
        cause = [say("source_down")] if why == "source_down" else []
        return [Reply(turn.voice.join([*cause, say("too_many_handovers")]))]
    if order_id:
        take_back_unchecked(turn, order_id)
    memory.more_for_staff = is_waiting(turn) and (memory.more_for_staff or not _is_the_same_outage(memory, why))
    handovers.ask(turn.tx, turn.conversation_id, why, case_id, order_id)
    # An address that has just failed as a proof is likely to be mistyped, and may be a stranger's.
    unchecked = [proof for proof in draft.proofs if "@" in proof] if draft and why == "source_down" else []
    if not (is_settled := has_a_recipients_address(turn)):
        memory.contact = turn.reading.email or memory.contact or next(iter(unchecked), None)
    if (
        draft
        and draft.is_a_request
        and why != "source_down"
        and (draft.order_id or draft.typed_ids or draft.words or memory.photos)
    ):
        memory.put_aside = draft.model_copy(update={"asked": None, "proofs": []})
    # From here on, what they write is for staff, and not an answer to the bot's last question.
    memory.draft = None
    parts = [say("handed_over")]
    if about_it:
        parts = [*about_it, say("answer_follows")]
    elif why not in ("asked", "by_mail"):
        parts.insert(0 if why in ("misunderstood", "source_down") else 1, say(f"handed_over_{why}"))
    if turn.send_link and (memory.contact or not (about_it or is_settled)):
        parts.append(say("mail_follows", email=memory.contact) if memory.contact else say("ask_contact"))
    buttons = way_back(turn) if why != "source_down" else []
    return [turn.offer(turn.voice.join([*parts, say("draft_kept") if buttons else ""]), turn.buttons(*buttons))]


def pass_on(turn: Turn) -> list[Reply]:
    reading, memory = turn.reading, turn.memory
    corrects_it = reading.has("correction") or reading.length <= 6
    takes_an_address = turn.send_link and not has_a_recipients_address(turn)
    if takes_an_address and reading.email and (corrects_it or not memory.contact):
        memory.contact = reading.email
        return [turn.tell("contact_noted", *way_back(turn), email=reading.email)]
    memory.more_for_staff = True
    return [turn.tell("broken_email" if takes_an_address and reading.broken_email else "passed_on", *way_back(turn))]


def missed(turn: Turn, otherwise: list[Reply]) -> list[Reply]:
    turn.memory.misses += 1
    # By e-mail, a second try may cost a day.
    if turn.memory.misses < MISSES_BEFORE_A_PERSON and not turn.memory.by_mail:
        return otherwise
    turn.memory.offered = {}
    return hand_over(turn, "misunderstood")


def keep_unchecked(turn: Turn, draft: Draft) -> list[Reply]:
    """The order source is down. Staff get the request, and the customer can still take it up again themselves."""
    if not (is_waiting(turn) and _is_the_same_outage(turn.memory, "source_down")):
        turn.memory.unchecked_since = turn.tx.now
    (reply,) = hand_over(turn, "source_down")
    turn.memory.draft, turn.memory.unchecked = None, draft.model_copy(update={"asked": None})
    return [turn.offer(reply.text, turn.buttons("try_again"))]


def _holding_the_request(turn: Turn, order_id: str) -> Handover | None:
    kept = turn.memory.unchecked
    if kept is None or lookup_key(order_id) not in map(lookup_key, kept.typed_ids):
        return None
    return turn.look_up(handovers.open_in, turn.conversation_id)


def first_asked(turn: Turn, order: Order) -> datetime | None:
    """Neither an outage nor a wait for mail, on the last day of a return window, may cost them their refund."""
    since = turn.memory.unchecked_since if _holding_the_request(turn, order.id) else None
    if (draft := turn.memory.draft) and draft.written_at and turn.tx.now - draft.written_at < MAIL_COUNTS_FOR:
        since = draft.written_at
    return since if since and since.date() >= order.placed_at.date() else None


def take_back_unchecked(turn: Turn, order_id: str) -> None:
    """Once the request is a case or a change, staff would otherwise have it twice."""
    if handover := _holding_the_request(turn, order_id):
        turn.memory.unchecked = turn.memory.unchecked_since = None
        if handover.why == "source_down" and not (turn.memory.more_for_staff or staff_are_talking(turn)):
            handovers.close(turn.tx, handover, events.SYSTEM)
