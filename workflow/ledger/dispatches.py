"""Dispatches: the labels and exchanges that approvals call for. Each is made at most once, under its own key."""

import dataclasses
import secrets
from datetime import datetime
from typing import Any, Literal, TypedDict, Unpack

from sqlalchemy import Select, bindparam, insert, select, update

from workflow.case.cases import Case
from workflow.ledger import payouts
from workflow.store.database import Tx
from workflow.store.orders import tracking_key as tracking_key
from workflow.store.tables import dispatches

Kind = Literal["label", "exchange"]
Status = Literal["reserved", "sending", "unknown", "pending", "succeeded", "failed", "cancelled", "voided"]
SLIP = "slip"

# The other side's list outranks the table: after a restore it may show what looks unsent here.
_AS_LISTED: tuple[Status, ...] = ("pending", "succeeded", "failed", "voided")
TRANSITIONS: dict[Status, tuple[Status, ...]] = {
    "reserved": ("sending", "unknown", "cancelled", *_AS_LISTED),
    "sending": ("unknown", *_AS_LISTED),
    "unknown": ("sending", *_AS_LISTED),
    "pending": _AS_LISTED,
    "succeeded": ("voided",),
    "failed": (),
    "cancelled": (),
    "voided": (),
}

_ALL = select(dispatches).order_by(dispatches.c.number)
_BY_ID, _OF_CASE, _OF_ORDER, _BY_TOKEN, _BY_TRACKING = (
    _ALL.where(dispatches.c[name] == bindparam("id")) for name in ("id", "case_id", "order_id", "token", "tracking_key")
)
_IS_DUE = dispatches.c.next_check_at <= bindparam("now")
_DUE_OF_CASE = _OF_CASE.where(_IS_DUE)
_CASES_DUE = select(dispatches.c.case_id).where(_IS_DUE).order_by(dispatches.c.next_check_at).limit(bindparam("most"))
_CHANGE = update(dispatches).where(dispatches.c.id == bindparam("row_id"), dispatches.c.version == bindparam("seen"))


class Change(TypedDict, total=False):
    status: Status
    wanted: bool
    needs_staff: bool
    handle: str | None
    reference: str | None
    carrier: str | None
    tracking_number: str | None
    url: str | None
    qr_url: str | None
    token: str | None
    detail: str | None
    resend_refused: bool
    sold_out: list[str] | None
    tries: int
    sent_at: datetime | None
    next_check_at: datetime | None
    in_flight_until: datetime | None


@dataclasses.dataclass(frozen=True)
class Dispatch:
    number: int
    id: str
    key: str
    kind: Kind
    case_id: str
    order_id: str
    approval_id: int
    provider: str
    status: Status
    wanted: bool
    """False once the case has no more use for it. One that may have been made all the same is still looked for."""
    needs_staff: bool
    handle: str | None
    """The other side's name for a draft of it, which can be completed only once."""
    reference: str | None
    carrier: str | None
    tracking_number: str | None
    tracking_key: str | None
    url: str | None
    qr_url: str | None
    token: str | None
    """Opens the case's return slip."""
    detail: str | None
    resend_refused: bool
    """That says nothing of the first call, so it has failed only once a later list is without it too."""
    sold_out: list[str] | None
    """The SKUs that such a refusal named, if it was for lack of stock."""
    tries: int
    version: int
    sent_at: datetime | None
    next_check_at: datetime | None
    in_flight_until: datetime | None
    created_at: datetime

    @property
    def unclear(self) -> bool:
        return self.status in ("sending", "unknown")

    @property
    def surely_unmade(self) -> bool:
        return self.status in ("reserved", "failed", "cancelled")

    def in_flight(self, now: datetime) -> bool:
        return self.unclear and self.in_flight_until is not None and now < self.in_flight_until


def _found(tx: Tx, query: Select[*tuple[Any, ...]], **values: object) -> list[Dispatch]:
    return [Dispatch(**row._asdict()) for row in tx.sql.execute(query, values).all()]


def get(tx: Tx, dispatch_id: str) -> Dispatch:
    (found,) = _found(tx, _BY_ID, id=dispatch_id)
    return found


def of_case(tx: Tx, case_id: str, kind: Kind | None = None) -> list[Dispatch]:
    return [row for row in _found(tx, _OF_CASE, id=case_id) if kind in (None, row.kind)]


def of_order(tx: Tx, order_id: str) -> list[Dispatch]:
    return _found(tx, _OF_ORDER, id=order_id)


def exchange_of(tx: Tx, case: Case) -> Dispatch | None:
    """The one that stands."""
    if case.request.remedy != "exchange":
        return None
    return next((row for row in of_case(tx, case.id, "exchange") if row.wanted), None)


def label_of(tx: Tx, case_id: str) -> Dispatch | None:
    """The latest, whatever has become of it."""
    return next(reversed(of_case(tx, case_id, "label")), None)


def by_token(tx: Tx, token: str) -> Dispatch | None:
    return next(iter(_found(tx, _BY_TOKEN, id=token)), None)


def by_tracking_number(tx: Tx, number: str) -> list[Dispatch]:
    return _found(tx, _BY_TRACKING, id=tracking_key(number))


def due_of_case(tx: Tx, case_id: str) -> list[Dispatch]:
    return _found(tx, _DUE_OF_CASE, id=case_id, now=tx.now)


def case_ids_due(tx: Tx, limit: int) -> list[str]:
    return list(tx.sql.scalars(_CASES_DUE, {"now": tx.now, "most": limit}))


def any_is_being_sent(tx: Tx) -> bool:
    row = dispatches.c
    calling = row.next_check_at.is_not(None), row.status == "sending", row.in_flight_until > tx.now
    return tx.sql.scalar(select(row.id).where(*calling).limit(1)) is not None


def add(
    tx: Tx, case: Case, kind: Kind, approval_id: int, provider: str, key: str | None = None, **values: Unpack[Change]
) -> Dispatch:
    row_id = "D-" + secrets.token_hex(8)
    row = {
        "id": row_id,
        "key": key or payouts.key_prefix(tx, case.id) + secrets.token_hex(12),
        "kind": kind,
        "case_id": case.id,
        "order_id": case.order_id,
        "approval_id": approval_id,
        "provider": provider,
        "status": "reserved",
        "wanted": True,
        "needs_staff": False,
        "resend_refused": False,
        "token": secrets.token_urlsafe(24) if kind == "label" else None,
        "tries": 0,
        "version": 1,
        "created_at": tx.now,
    }
    tx.sql.execute(insert(dispatches), {**row, **values})
    tx.changes.cases.add(case.id)
    return get(tx, row_id)


def change(tx: Tx, row: Dispatch, **changes: Unpack[Change]) -> Dispatch:
    status = changes.get("status", row.status)
    if status != row.status and status not in TRANSITIONS[row.status]:
        raise RuntimeError(f"{row.kind} {row.id} can't go from {row.status} to {status}")
    values: dict[str, Any] = {**changes, "version": row.version + 1}
    if "tracking_number" in changes:
        values["tracking_key"] = tracking_key(changes["tracking_number"] or "") or None
    if tx.sql.execute(_CHANGE, {"row_id": row.id, "seen": row.version, **values}).rowcount != 1:
        raise RuntimeError(f"{row.kind} {row.id} changed inside a transaction that should have held it")
    tx.changes.cases.add(row.case_id)
    return dataclasses.replace(row, **values)


def drop(tx: Tx, row: Dispatch) -> Dispatch:
    """The case has no more use for it. One that was made, or may have been, is looked at again."""
    if not row.surely_unmade:
        return change(tx, row, wanted=False, needs_staff=False, tries=0, next_check_at=tx.now)
    status: Status = "cancelled" if row.status == "reserved" else row.status
    return change(tx, row, wanted=False, needs_staff=False, status=status, next_check_at=None)
