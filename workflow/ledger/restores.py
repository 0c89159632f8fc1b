"""The times that the tables went back, and what is known of each case from the time that they lost."""

from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel, TypeAdapter

from workflow.case import cases, events
from workflow.case.cases import Case
from workflow.case.events import Event
from workflow.ledger import payouts
from workflow.ledger.payouts import BY_HAND, Payout
from workflow.store import shop
from workflow.store.database import Tx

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
    key: str | None = None
    nth: int = 1
    """Parts may share a reference, such as "cash". This counts those to one payment."""


_GAPS = TypeAdapter(list[Gap])


def gaps(tx: Tx) -> list[Gap]:
    stored = shop.setting(tx, "gaps")
    return _GAPS.validate_json(stored) if stored else []


def add_gap(tx: Tx, gap: Gap) -> None:
    shop.keep(tx, "gaps", _GAPS.dump_json([*gaps(tx), gap]).decode())


def when(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M} UTC"


def note(tx: Tx, case: Case, text: str, paid: list[Paid], *, alarm: str | None, **more: object) -> int:
    """`text` stays on the card until the case closes. With `alarm`, which says what to do, the case waits for staff."""
    data: dict[str, object] = {"detail": text, "paid": [one.model_dump(mode="json") for one in paid], **more}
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


def unrecorded(tx: Tx, case_id: str) -> list[Paid]:
    """The payments that the ledger still lacks."""
    paid = {(one.reference, one.payment_index, one.nth): one for one in paid_in(notes(tx, case_id))}
    rows = payouts.of_case(tx, case_id) if paid else []
    return [one for one in paid.values() if not _is_recorded(one, rows)]


def _is_recorded(paid: Paid, rows: list[Payout]) -> bool:
    same = [row for row in rows if row.reference == paid.reference]
    if paid.provider != BY_HAND:
        return any(row.status != "held" for row in same)
    return sum(row.status == "succeeded" and _is_for(paid, row, rows) for row in same) >= paid.nth


def _is_for(paid: Paid, payout: Payout, rows: list[Payout]) -> bool:
    """The approval that was lost may have sent the money another way, such as to store credit."""
    payments = {row.payment_index for row in rows if row.current}
    return paid.payment_index == payout.payment_index or paid.payment_index not in payments


def _by_hand(tx: Tx, case_id: str) -> list[Paid]:
    """Those of the provider are on its own list, which is read before anything is sent."""
    return [one for one in unrecorded(tx, case_id) if one.provider == BY_HAND]


def paid_by_hand(tx: Tx, payout: Payout) -> Paid | None:
    paid = _by_hand(tx, payout.case_id)
    return next((one for one in paid if _is_for(one, payout, payouts.of_case(tx, payout.case_id))), None)


def mailed_minor(tx: Tx, case_id: str) -> int:
    """The refund that the customer was mailed of in a gap. Zero once a payout has failed, since the next is news."""
    since = events.of_case(tx, case_id, EVENT, "payout_failed") if gaps(tx) else []
    last = next((event for event in reversed(since) if event.kind != EVENT or event.data.get("mailed_minor")), None)
    return int(last.data.get("mailed_minor", 0)) if last else 0


def why_not_unpaid(tx: Tx, case: Case) -> str | None:
    """A case that ends as unpaid frees its items for another."""
    if paid := _by_hand(tx, case.id):
        return f"Money has been paid on this case since the backup, as {paid[0].reference}. Record that payment."
    if is_unchecked(tx, case):
        return "Money may have been paid since the backup. Check that, and acknowledge the alarm."
    return None
