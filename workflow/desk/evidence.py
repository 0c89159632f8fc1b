"""Photos that a customer adds to a case that is already open."""

from collections.abc import Sequence

from workflow.case import cases, events
from workflow.case.cases import Case
from workflow.case.status import UNDECIDED
from workflow.conversations import photos
from workflow.desk.actors import Customer
from workflow.desk.acts import Say
from workflow.desk.desk import Desk
from workflow.store import orders
from workflow.store.database import Tx

ANSWER_WITHOUT_WORDS = "(a photo)"


def waits_for_a_photo(case: Case) -> bool:
    """Goes by the items, since an amount that staff set hides what the policy misses."""
    items = case.quote.items if case.quote and case.status in UNDECIDED else []
    return not case.request.has_photo and any("photo" in item.missing for item in items)


def add_photos(tx: Tx, desk: Desk, customer: Customer, case: Case, photo_ids: Sequence[str], words: str) -> list[str]:
    """For a case that is known to be the customer's. Returns the photos that it had room for."""
    orders.get(tx, case.order_id, lock=True)
    case = cases.get(tx, case.id)
    filed = photos.file_with(tx, case.id, photo_ids)
    if not filed and not words:
        return []
    # A run that is under way may already have assessed the case without the photo.
    outdated = waits_for_a_photo(case) or (case.status == "working" and not case.request.has_photo)
    if filed and case.status in UNDECIDED:
        case = cases.change(tx, case, request=case.request.model_copy(update={"has_photo": True}))
    # An answer would end the offer, which the customer may yet want.
    if case.status == "needs_customer" and not case.offer:
        answer = Say(action="answer", revision=case.revision, text=words or ANSWER_WITHOUT_WORDS)
        desk.sit(tx, customer, case.id, answer)
        return filed
    if outdated and case.status not in ("needs_policy", "needs_customer"):
        case = cases.move(tx, case, "photo", "working")
    events.add(tx, case, "photo", events.CUSTOMER, {"photos": filed}, text=words)
    return filed
