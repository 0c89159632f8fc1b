"""The new goods of an exchange have run out, so the customer chooses again: other goods, money or store credit."""

from bot.dialogue.flows import exchanges, handover, remedies
from bot.dialogue.flows.exchanges import Prospect
from bot.dialogue.flows.summary import summary
from bot.dialogue.memory import WISHES, Draft
from bot.dialogue.notices import SOLD_OUT_BUTTONS, asks_to_choose, read_out, sold_out_buttons
from bot.dialogue.turn import Turn
from bot.dialogue.wording import Reply
from workflow.case import acts, cases, policy_versions
from workflow.case.cases import Case
from workflow.conversations import messages
from workflow.ledger import stock
from workflow.store import orders


def put(turn: Turn, case: Case, among_others: bool = False) -> Reply:
    """The notice again, for someone who asks after the case."""
    notice = [message for message in messages.of_case(turn.tx, case.id) if message.body.get("name") == "sold_out"][-1]
    buttons = turn.buttons(*(f"{name}:{case.id}" for name in sold_out_buttons(case.request.gift)))
    buttons = {f"{label} · {case.id}" if among_others else label: value for label, value in buttons.items()}
    return turn.offer(read_out(turn.voice, notice).text, buttons)


def begin(turn: Turn, found: list[Case]) -> list[Reply]:
    """Empty if the message makes no such choice. A notice's buttons outlast the turn, so they go by their labels."""
    reading, choosing = turn.reading, [case for case in found if case.is_choosing]
    if not choosing:
        return []
    name, _, case_id = (reading.button or "").partition(":")
    name = name or next((n for n in SOLD_OUT_BUTTONS if turn.typed(turn.voice.say(f"choice_{n}"))), "")
    begun = turn.memory.draft if turn.memory.draft and turn.memory.draft.is_a_request else None
    if name not in ("", *SOLD_OUT_BUTTONS) or (begun and not (case_id or (name and _came_last(turn)))):
        return []
    if case_id or reading.case_id:
        choosing = [case for case in choosing if case.id in (case_id, reading.case_id)]
    elif reading.names_an_order:
        choosing = [c for c in choosing if orders.lookup_key(c.order_id) == orders.lookup_key(reading.order_ids[0])]
    drafts = [draft for case in choosing if (draft := _draft_for(turn, case, name))]
    if not drafts:
        is_unread = not (reading.means_something or reading.gives_details or reading.has("question"))
        if not (is_unread and turn.verbatim and _came_last(turn)) or handover.is_waiting(turn):
            return []
        return [turn.tell("not_understood"), *(put(turn, case, len(choosing) > 1) for case in choosing)]
    if len(drafts) > 1:
        return [put(turn, case, among_others=True) for case in choosing]
    if begun and not begun.sold_out_in:
        turn.memory.put_aside = begun
    (turn.memory.draft,) = drafts
    return go_on(turn, drafts[0])


def _came_last(turn: Turn) -> bool:
    """A summary has buttons of the same names."""
    last = [m for m in messages.of_conversation(turn.tx, turn.conversation_id, 2) if m.id != turn.message_id][-1:]
    return any(asks_to_choose(message) and (message.reply_to or not turn.relayed) for message in last)


def _draft_for(turn: Turn, case: Case, button: str) -> Draft | None:
    reading, units = turn.reading, {item.line_id: item.quantity for item in case.request.items}
    lines = {line_id: units.get(line_id) for line_id in case.request.sold_out}
    draft = Draft(errand="replacement", order_id=case.order_id, sold_out_in=case.id, quantities=lines)
    if button:
        draft.errand = SOLD_OUT_BUTTONS[button]
        return draft
    is_elsewhere = reading.sure_intent in ("status", "order_status", "policy", "human") or reading.takes_back
    if is_elsewhere or turn.about(case.order_id).goods.named - units.keys() or handover.staff_are_talking(turn):
        return None
    draft.asked, draft.picking = "variant", case.request.sold_out[0]
    if exchanges.take(turn, draft):
        return draft
    if reading.wish in ("replacement", "store_credit") or (reading.names_a_refund and not reading.wish):
        draft.errand = WISHES.get(reading.wish, "refund")
        return draft
    return None


def take(turn: Turn, draft: Draft) -> list[Reply]:
    """A message in the midst of it. The items and the reason stay as they were."""
    reading, before = turn.reading, draft.errand
    agrees = reading.answer == "yes" or reading.pressed("yes") or reading.echo == draft.errand
    if draft.asked == "confirm" and agrees:
        return go_on(turn, draft, agreed=True)
    if reading.wish in ("replacement", "store_credit"):
        draft.errand = WISHES[reading.wish]
    elif reading.answer == "no":
        turn.memory.draft, case = None, cases.get(turn.tx, str(draft.sold_out_in))
        return [turn.tell("dropped"), *([put(turn, case)] if case.is_choosing else [])]
    else:
        remedies.take(draft, reading)
    replies = go_on(turn, draft)
    is_understood = draft.errand != before or reading.button or reading.wish or turn.memory.draft is None
    return replies if is_understood else handover.missed(turn, [turn.tell("not_understood"), *replies])


def go_on(turn: Turn, draft: Draft, *, agreed: bool = False) -> list[Reply]:
    case = cases.get(turn.tx, str(draft.sold_out_in))
    if not case.is_choosing:
        turn.memory.draft = None
        return [turn.tell("choice_over", "status", case_id=case.id)]
    policy = policy_versions.get(turn.tx, case.policy_id).in_language(turn.voice.language)
    # What was chosen for its other lines may have run out since.
    gone = dict.fromkeys([*case.request.sold_out, *stock.sold_out(turn.tx, case.id, case.proposal.exchange)])
    asked = case.request.model_copy(update={"sold_out": list(gone)})
    prospect = Prospect(turn, turn.look_up(orders.get, case.order_id), asked, policy, case.id)
    if case.request.gift and draft.errand == "refund":
        draft.errand = "store_credit"
    choice = remedies.chosen(prospect, draft)
    if isinstance(choice, Reply):
        return [choice]
    if choice.remedy == "refund" and draft.errand == "replacement":
        draft.errand, title = "refund", prospect.lines[0].title
        choice = remedies.Choice(why_no_goods=turn.tell("nothing_in_stock", title=title))
    if case.request.gift and choice.remedy == "refund":
        why = turn.tell("gift_no_goods") if choice.why_no_goods else None
        draft.errand, choice = "store_credit", remedies.Choice("store_credit", why_no_goods=why)
    request = prospect.asking_for(choice.remedy, choice.skus)
    quote = prospect.quote(request)
    text = summary(turn, draft, request, quote)
    if agreed and text == draft.shown:
        items = [acts.Choice(line_id=line_id, exchange_sku=sku) for line_id, sku in choice.skus.items()]
        act = acts.Choose(action="choose", revision=case.revision, remedy=choice.remedy, items=items)
        turn.desk.act(turn.tx, turn.customer, case.id, act)
        turn.memory.draft = None
        # The desk has written the notice.
        return []
    draft.shown = text
    also, others = remedies.others(prospect, draft, choice, quote)
    buttons = turn.buttons("yes", *dict.fromkeys([*others, *["credit_instead"] * (choice.remedy != "store_credit")]))
    confirmation = turn.ask(draft, "confirm", summary(turn, draft, request, quote, also), buttons)
    return [*filter(None, [choice.why_no_goods]), confirmation]
