"""A wish to change an order. Before it ships, that goes to staff at once, and never turns into a cancellation."""

from dataclasses import replace
from datetime import timedelta

from bot.dialogue.flows import exchanges, handover, order_status
from bot.dialogue.memory import Draft
from bot.dialogue.reading import Change, Changed, Reading
from bot.dialogue.turn import Turn
from bot.dialogue.wording import Reply
from policies.order import Order
from policies.rules import FAULTS
from workflow.assessing import lines_dated_by_staff
from workflow.case.status import CLOSED, GIVEN
from workflow.conversations.handovers import Why

_WHY: dict[Changed, Why] = {
    "address": "change_address",
    "code": "change_code",
    "item": "change_item",
    "variant": "change_variant",
    "other": "change_other",
}
_SOON = timedelta(hours=1)
# No return can put these right.
_OF_THE_ORDER = ("address", "code", "item")
_MAY_MEAN_A_CHANGE = ("size_fit", "wrong_item", "other")
_BUTTONS_FOR_MONEY = ("start", "cancel", "claim", "money", "money_instead", "credit_instead")


def take(draft: Draft, reading: Reading) -> None:
    new, old = reading.change, draft.change
    if new and old and (new.what == "other" or (new.what == "variant" and old.what in _OF_THE_ORDER)):
        new = replace(old, is_asked_for=old.is_asked_for or new.is_asked_for)
    draft.change = new or old or (Change("other") if reading.pressed("change_order") and not draft.order_id else None)
    money = reading.asks_for_money or reading.wish == "store_credit" or any(map(reading.pressed, _BUTTONS_FOR_MONEY))
    draft.asks_for_money |= money
    undoes = money or reading.sure_intent == "cancel" or reading.echo == "cancel"
    alters = (reading.change and reading.change.is_asked_for) or reading.wish == "replacement"
    if reading.pressed("change_order") or reading.pressed("change_instead") or (alters and not undoes):
        draft.course = "change"
    elif alters or (undoes and draft.course == "change"):
        draft.course = None
    elif draft.asked == "course" and reading.is_conditional:
        # Only a person can see whether the condition holds.
        draft.course = "change"
    elif reading.pressed("cancel_it") or (draft.asked == "course" and undoes):
        draft.course, draft.cancelling, draft.change = "cancel", True, None
        draft.errand = "refund" if draft.errand == "replacement" else draft.errand


def _shipped(turn: Turn, order: Order) -> set[str]:
    dated = {line.id for case in turn.cases_of(order.id) for line in lines_dated_by_staff(case, order)}
    return dated | {line.id for line in order.lines if order.has_shipped(line)}


def _unshipped(turn: Turn, order: Order) -> set[str]:
    """Without what has been cancelled, which the order itself may not show yet."""
    if all(map(order.has_shipped, order.lines)):
        return set()
    in_hand = {item.line_id for c in turn.cases_of(order.id) if c.status not in CLOSED for item in c.request.items}
    return (in_hand | turn.free(order.id).keys()) - _shipped(turn, order)


def are_in_time(turn: Turn, draft: Draft) -> bool:
    """Of an order that has shipped in part, it depends on which goods they mean."""
    order = turn.order(str(draft.order_id))
    unshipped, named = _unshipped(turn, order), set(draft.quantities).union(*draft.rivals)
    if order.status == "cancelled" or draft.reason == "duplicate_charge":
        return False
    if draft.change and draft.change.what != "variant":
        return bool(unshipped) or any(line.partly_shipped for line in order.lines)
    return bool(named & unshipped if named else unshipped and not _shipped(turn, order))


def go_on(turn: Turn, draft: Draft) -> list[Reply]:
    """For a request whose order is known. Empty if it is to go on as a return or a cancellation."""
    change, wants_goods = draft.change, draft.errand == "replacement"
    if not are_in_time(turn, draft):
        return _too_late(turn, draft, change) if change and _is_no_exchange(turn, draft, change) else []
    if draft.course == "cancel" and not wants_goods:
        return []
    undoes = _undoes(draft)
    if draft.course == "change" or (not undoes and (change or wants_goods)):
        return _pass_to_staff(turn, draft)
    # A wish to change something has endless wordings, so words that give no reason may be one.
    is_unread = draft.reason is None and not any(each.names_a_refund for each in turn.reread(draft.words))
    is_unsure = not undoes and draft.errand == "refund" and (is_unread or draft.reason in _MAY_MEAN_A_CHANGE)
    is_unsure = is_unsure or (draft.errand == "refund" and not _says_to_cancel(turn, draft))
    if (change and change.is_asked_for) or wants_goods or (is_unsure and turn.free(str(draft.order_id))):
        buttons = turn.buttons("change_order") | {turn.voice.say("choice_cancel"): "cancel_it"} | turn.buttons("person")
        return [turn.ask(draft, "course", turn.voice.say("ask_course", order_id=draft.order_id), buttons)]
    return []


def _says_to_cancel(turn: Turn, draft: Draft) -> bool:
    """Neither "I changed my mind, black please" does, nor "cancel the gift wrap", nor "if it's late, I'll cancel"."""
    readings = turn.reread(draft.words, draft.order_id)
    cancelling = [reading for reading in readings if reading.sure_intent == "cancel"]
    if exchanges.name_another_variant(turn, draft):
        return False
    if cancelling:
        return any(reading.cancels_plainly and not reading.is_conditional for reading in cancelling)
    by_a_button = draft.cancelling or draft.asks_for_money or draft.reason in ("not_received", "late", *FAULTS)
    return by_a_button or any(reading.names_a_refund for reading in readings)


def _is_no_exchange(turn: Turn, draft: Draft, change: Change) -> bool:
    """Of goods that have come, "I'd like to change my order" asks for one."""
    is_under_way = change.what == "other" and not order_status.has_all_come(turn, str(draft.order_id))
    return is_under_way or change.what in _OF_THE_ORDER


def _undoes(draft: Draft) -> bool:
    """Whoever has forgotten a code and speaks of money wants the discount, and still wants the goods."""
    return draft.cancelling or (draft.asks_for_money and not (draft.change and draft.change.what == "code"))


def _pass_to_staff(turn: Turn, draft: Draft) -> list[Reply]:
    order_id, say = str(draft.order_id), turn.voice.say
    is_about_goods = draft.errand == "replacement" or draft.reason in ("size_fit", "wrong_item")
    change = draft.change or Change("variant" if is_about_goods else "other")
    is_given = change.is_given or any(
        reading.change and reading.change.is_given for reading in turn.reread(draft.words)
    )
    about_it = [say("change_passed_on", order_id=order_id), "" if is_given else say(f"ask_new_{change.what}")]
    # Staff must not approve a cancellation that the customer has just thought better of.
    racing = next((c.id for c in turn.cases_of(order_id) if c.status not in CLOSED and c.cancelled_lines), None)
    turn.memory.draft = None
    replies = handover.hand_over(turn, _WHY[change.what], racing, order_id=order_id, about_it=about_it)
    if racing:
        text = say("change_beside_a_cancellation", case_id=racing)
        replies.append(turn.offer(text, turn.buttons("take_back")))
    return replies


def second_thoughts(turn: Turn) -> list[Reply]:
    """Words that we can't read, on the heels of a cancellation, may be "wait, I only meant the gift wrap"."""
    theirs = (case for order_id in turn.known_orders for case in turn.cases_of(order_id))
    case = next(
        (c for c in theirs if c.cancelled_lines and c.status in GIVEN and turn.tx.now - c.opened_at < _SOON), None
    )
    if case is None or not turn.verbatim:
        return []
    return handover.hand_over(
        turn, "change_other", case.id, order_id=case.order_id, about_it=[turn.voice.say("passed_on")]
    )


def _too_late(turn: Turn, draft: Draft, change: Change) -> list[Reply]:
    order_id, say = str(draft.order_id), turn.voice.say
    draft.change = None
    if _undoes(draft.model_copy(update={"change": change})) and not change.is_asked_for:
        return []
    if (order := turn.order(order_id)).status == "cancelled" or not _shipped(turn, order):
        turn.memory.draft = None
        return [turn.tell("order_cancelled", "person", order_id=order_id)]
    if not (draft.reason in (*FAULTS, "size_fit") or draft.shown):
        turn.memory.draft = None
    ask = "" if change.is_given else say(f"ask_new_{change.what}")
    about_it = [say("change_shipped", order_id=order_id), say("change_shipped_passed_on"), ask]
    replies = handover.hand_over(turn, "shipped_change", order_id=order_id, about_it=about_it)
    # A request that was put aside has taken them with it.
    draft.next_up = [] if turn.memory.put_aside else draft.next_up
    return replies


def say_it_has_shipped(turn: Turn, draft: Draft) -> list[Reply]:
    """Once, where the change that they ask for becomes an exchange, and they may think that nothing has left yet."""
    change, order = draft.change, turn.order(str(draft.order_id))
    if not (change and change.is_asked_for) or _is_no_exchange(turn, draft, change) or _unshipped(turn, order):
        return []
    draft.change = None
    is_news = (
        draft.errand == "replacement" and order.status != "cancelled" and not order_status.has_all_come(turn, order.id)
    )
    return [turn.tell("change_is_an_exchange", order_id=order.id)] if is_news else []
