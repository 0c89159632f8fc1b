"""The times that the tables went back, and what is known of each case from the time that they lost."""

from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel, TypeAdapter

from workflow.store import cases, events, payouts, shop
from workflow.store.cases import Case
from workflow.store.database import Tx
from workflow.store.events import Event
from workflow.store.payouts import BY_HAND, Payout

EVENT = "restored"


@dataclass(frozen=True)
class Gap:
    """From a backup to its restore."""

    start: datetime
    end: datetime
    known: bool
    """Whether the payments, the access and the erasures of that time could be read from the shop that was replaced."""

    def holds(self, moment: datetime) -> bool:
        return self.start <= moment <= self.end


class Paid(BaseModel):
    """A payment that was made in a gap."""

    amount_minor: int
    reference: str | None
    provider: str
    payment_index: int | None = None
    at: datetime | None = None


_GAPS = TypeAdapter(list[Gap])


def gaps(tx: Tx) -> list[Gap]:
    stored = shop.setting(tx, "gaps")
    return _GAPS.validate_json(stored) if stored else []


def add_gap(tx: Tx, gap: Gap) -> None:
    shop.keep(tx, "gaps", _GAPS.dump_json([*gaps(tx), gap]).decode())


def when(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M} UTC"


def note(tx: Tx, case: Case, text: str, paid: list[Paid], *, alarm: str | None, items_lost: bool = False) -> int:
    """`text` stays on the card until the case closes. With `alarm`, which says what to do, the case waits for staff."""
    data: dict[str, object] = {"detail": text, "paid": [one.model_dump(mode="json") for one in paid]}
    if items_lost:
        data["items_lost"] = True
    if alarm:
        data["alarm"] = said = f"{text} {alarm}"
        if said not in (case.alarm or ""):
            case = cases.change(tx, case, alarm=f"{case.alarm} {said}" if case.alarm else said)
    return events.add(tx, case, EVENT, data=data)


def notes(tx: Tx, case_id: str) -> list[Event]:
    return events.of_case(tx, case_id, EVENT) if shop.setting(tx, "gaps") else []


def paid_in(found: list[Event]) -> list[Paid]:
    return [Paid.model_validate(one) for event in found for one in event.data["paid"]]


def is_unchecked(tx: Tx, case: Case) -> bool:
    """Whether a restore's alarm stands. Until it is acknowledged, nothing is sent."""
    since = events.of_case(tx, case.id, EVENT, "acknowledge") if case.alarm else []
    last = next((event for event in reversed(since) if event.kind != EVENT or "alarm" in event.data), None)
    return last is not None and last.kind == EVENT


def _unrecorded(tx: Tx, case_id: str) -> list[Paid]:
    """The payments by hand that the ledger still lacks. Those of the provider are on its own list."""
    paid = [one for one in paid_in(notes(tx, case_id)) if one.provider == BY_HAND]
    recorded = {row.reference for row in payouts.of_case(tx, case_id) if row.status == "succeeded"} if paid else set()
    return [one for one in paid if one.reference not in recorded]


def paid_by_hand(tx: Tx, payout: Payout) -> Paid | None:
    return next((one for one in _unrecorded(tx, payout.case_id) if one.payment_index == payout.payment_index), None)


def why_not_unpaid(tx: Tx, case: Case) -> str | None:
    """A case that ends as unpaid frees its items for another."""
    if paid := _unrecorded(tx, case.id):
        return f"Money has been paid on this case since the backup, as {paid[0].reference}. Record that payment."
    if is_unchecked(tx, case):
        return "Money may have been paid since the backup. Check that, and acknowledge the alarm."
    return None
