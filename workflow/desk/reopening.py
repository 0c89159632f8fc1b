"""A closed case stays as it was decided. Reopening makes a new one, which keeps the day first asked."""

from policies.money import display
from workflow.case import cases, events
from workflow.case.cases import Case
from workflow.case.story import story_of
from workflow.conversations import messages
from workflow.desk import opening
from workflow.desk.actors import name_of
from workflow.desk.sitting import Sitting
from workflow.ledger import ledger
from workflow.store.database import Tx


def reopen(sitting: Sitting) -> None:
    """Leaves the sitting with the new case."""
    tx, old, name = sitting.tx, sitting.case, name_of(sitting.actor)
    # A settlement had used up the units.
    ledger.release(tx, old)
    request = old.request.model_copy(update={"staff_amount_minor": None, "return_waived": False})
    opening.check_items(tx, sitting.stored, request.items)

    # With no snapshot, the conversation never showed that the order was its own.
    conversation_id = old.conversation_id if old.order_snapshot else None
    new = cases.add(tx, f"reopen:{old.id}", old.request_digest, old.order_id, conversation_id, request)
    new = cases.change(tx, new, reopened_from=old.id, assignee=name, warning=_what_went_before(tx, old))
    data = request.model_dump(mode="json", exclude_defaults=True) | {"reopened_from": old.id}
    events.add(tx, new, "opened", name, data, note=sitting.act.note)
    messages.notify(tx, new, "reopened", earlier=old.id)

    old = cases.advance(tx, old, last_act={"action": "reopen", "pause": "", "revision": old.revision + 1})
    events.add(tx, old, "reopened", name, {"case_id": new.id}, note=sitting.act.note)
    sitting.case = new


def _what_went_before(tx: Tx, old: Case) -> str:
    said = [f"This reopens {old.id}, which was {old.status}."]
    if old.request.goods_are_back and (parcels := story_of(tx, old).parcels):
        state = "worn or damaged" if any(parcel.data["condition"] == "worse" for parcel in parcels) else "as expected"
        said.append(f"The goods are already back ({state}), so an approval pays at once.")
    if old.request.staff_amount_minor is not None:
        said.append(f"Staff had set its amount to {display(old.request.staff_amount_minor, old.order.currency)}.")
    return " ".join(said)
