""" "Where is my order?", answered from the order."""

from bot.dialogue.memory import Draft
from bot.dialogue.turn import Turn
from bot.dialogue.wording import Reply, paragraphs
from policies.delivery import Parcel, parcels
from policies.rules import in_force
from workflow.ledger import ledger
from workflow.store import orders

MAX_PARCELS = 10
MAX_TITLES = 5
_UNDER_WAY = ("on_its_way", "overdue")


def _parcels(turn: Turn, order_id: str) -> list[Parcel]:
    stored = turn.look_up(orders.get, order_id)
    policy = in_force(turn.policies, stored.order.placed_at)
    return parcels(stored.order, policy, turn.tx.now, ledger.balance(turn.tx, stored))


def has_all_come(turn: Turn, order_id: str) -> bool:
    return all(parcel.state == "delivered" for parcel in _parcels(turn, order_id))


def answer(turn: Turn, order_id: str, *, with_buttons: bool = True) -> Reply:
    order, say = turn.order(order_id), turn.voice.say
    found = [] if order.status == "cancelled" else _parcels(turn, order_id)[:MAX_PARCELS]
    if not found:
        return turn.tell("order_cancelled", order_id=order_id)
    free = turn.free(order_id)
    states = {parcel.state for parcel in found if with_buttons and any(line.id in free for line in parcel.lines)}
    if "overdue" in states:
        closing, buttons = say("ask_claim"), [f"claim:{order_id}"]
    elif "delivered" in states:
        closing, buttons = "", [f"start:{order_id}", f"claim:{order_id}", "person"]
    elif states == {"unshipped"}:
        closing, buttons = "", [f"change_order:{order_id}", f"cancel:{order_id}", "person"]
    else:
        closing, buttons = "", [f"start:{order_id}", "person"] if states else []
    stories = [_story(turn, parcel, unpaid=order.status == "unpaid") for parcel in found]
    turn.told["order_heading"] = None
    heading = say("order_heading", order_id=order_id, day=turn.voice.day(order.placed_at.date()))
    return turn.offer(paragraphs(heading, *stories, closing), turn.buttons(*buttons))


def _story(turn: Turn, parcel: Parcel, *, unpaid: bool) -> str:
    voice = turn.voice
    days = {
        "parcel_shipped_on": parcel.shipped_on,
        "parcel_expected_on": parcel.expected_on if parcel.state != "overdue" else None,
        "parcel_was_expected_on": parcel.expected_on if parcel.state == "overdue" else None,
        "parcel_delivered_on": parcel.delivered_on,
        "parcel_come_back": parcel.overdue_on if parcel.state == "on_its_way" else None,
    }
    state = voice.say("parcel_unpaid" if unpaid and parcel.state == "unshipped" else f"parcel_{parcel.state}")
    lines = [voice.say("item", quantity=line.quantity, title=line.title) for line in parcel.lines[:MAX_TITLES]]
    lines += ["…"] * (len(parcel.lines) > MAX_TITLES)
    in_part = voice.say("parcel_in_part") if any(line.partly_shipped for line in parcel.lines) else ""
    lines.append(
        voice.join([in_part, state, *(voice.say(key, day=voice.day(day)) for key, day in days.items() if day)])
    )
    for shipment in parcel.shipments[:MAX_PARCELS]:
        turn.vouch_for(shipment.tracking_url)
        facts = {"carrier": shipment.carrier, "number": shipment.tracking_number, "url": shipment.tracking_url}
        lines += [voice.say(f"parcel_{name}", **{name: value}) for name, value in facts.items() if value]
    is_traced = any(shipment.tracking_number or shipment.tracking_url for shipment in parcel.shipments)
    return "\n".join(lines + [voice.say("where_is_order")] * (parcel.state in _UNDER_WAY and not is_traced))


def claim(turn: Turn, order_id: str) -> Draft:
    """For what is overdue. Of parcels that are shown as delivered, they are asked which."""
    found = _parcels(turn, order_id)
    lost = [parcel for parcel in found if parcel.state == "overdue"]
    delivered = [parcel for parcel in found if parcel.state == "delivered"]
    draft = Draft(typed_ids=[order_id], reason="not_received")
    if lost or len(delivered) == 1:
        draft.quantities = {line.id: line.quantity for parcel in lost or delivered for line in parcel.lines}
    else:
        draft.rivals = [[line.id for parcel in delivered for line in parcel.lines]]
    return draft
