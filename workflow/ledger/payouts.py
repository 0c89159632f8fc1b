"""Payout rows: one for each payment that a refund goes back to, and for each new attempt at it."""

import dataclasses
import secrets
from datetime import datetime
from typing import Any, Literal, TypedDict, Unpack

from sqlalchemy import Row, Select, bindparam, func, insert, select, update

from policies.balance import BONUS, NO_PAYMENT, Share
from workflow.case.cases import Case
from workflow.store import shop
from workflow.store.columns import made
from workflow.store.database import Tx
from workflow.store.tables import payouts

PayoutStatus = Literal[
    "reserved",  # Approved and not sent: it is for staff to pay, or the provider can't be reached.
    "held",  # The case was paid already, as a restore found. Staff record that payment.
    "sending",  # A call is under way, so the money may have moved.
    "unknown",  # A call got no clear answer, so the money may have moved.
    "pending",  # The provider has taken it on.
    "succeeded",  # It is paid.
    "failed",  # The provider refused, or handed the refund back.
    "cancelled",  # It is no longer wanted.
]
BY_HAND = "manual"
# A provider's list may tell new credit from money by nothing else, and after a restore that list is all there is.
_KEY_ENDS = {NO_PAYMENT: "-credit", BONUS: "-bonus"}

# The provider's list outranks the ledger. After a restore it may show a refund for a payout that looks unsent, and
# one for another amount makes a payout `unknown`.
_AS_LISTED: tuple[PayoutStatus, ...] = ("pending", "succeeded", "failed", "unknown")
TRANSITIONS: dict[PayoutStatus, tuple[PayoutStatus, ...]] = {
    "reserved": ("sending", "held", "cancelled", *_AS_LISTED),
    "held": ("cancelled", *_AS_LISTED),
    "sending": ("cancelled", *_AS_LISTED),
    "unknown": ("sending", "cancelled", *_AS_LISTED),
    "pending": ("cancelled", *_AS_LISTED),
    "succeeded": ("cancelled", "failed", "unknown"),
    "failed": (),
    "cancelled": _AS_LISTED,
}
"""What each status may become. Nothing is ever reserved again, and only a new row with a new key follows a failure."""

_NAMES = tuple(str(column.name) for column in payouts.c)
_ALL = select(payouts).order_by(payouts.c.approval_id, payouts.c.payment_index, payouts.c.part)
_BY_ID, _BY_KEY, _OF_CASE, _OF_ORDER = (
    _ALL.where(payouts.c[name] == bindparam("id")) for name in ("id", "key", "case_id", "order_id")
)
_DUE_OF_CASE = _OF_CASE.where(payouts.c.next_check_at <= bindparam("now"))
_CASES_DUE = (
    select(payouts.c.case_id)
    .where(payouts.c.next_check_at <= bindparam("now"))
    .order_by(payouts.c.next_check_at)
    .limit(bindparam("most"))
)
_ADD = insert(payouts).returning(payouts)
_CHANGE = update(payouts).where(payouts.c.id == bindparam("payout_id"), payouts.c.version == bindparam("seen"))


class PaidInstead(TypedDict):
    """The provider's refund, where that is for another amount than the payout's."""

    amount_minor: int
    status: PayoutStatus


class Change(TypedDict, total=False):
    """The fields that may change. A payout's key, case, currency and provider never do."""

    status: PayoutStatus
    amount_minor: int
    part: int
    reference: str | None
    payment_reference: str | None
    detail: str | None
    needs_staff: bool
    replaced: bool
    resend_refused: bool
    tries: int
    sent_at: datetime | None
    next_check_at: datetime | None
    in_flight_until: datetime | None
    paid_instead: PaidInstead | None


@dataclasses.dataclass(frozen=True)
class Payout:
    id: str
    key: str
    case_id: str
    order_id: str
    approval_id: int
    payment_index: int
    method: str
    payment_reference: str | None
    amount_minor: int
    currency: str
    provider: str
    status: PayoutStatus
    """`held` is a payout that was never sent, because the provider already has a refund for its case."""
    reference: str | None
    detail: str | None
    needs_staff: bool
    replaced: bool
    """A later row took over from this one: a new attempt, or a payment by hand."""
    resend_refused: bool
    tries: int
    version: int
    sent_at: datetime | None
    next_check_at: datetime | None
    created_at: datetime
    in_flight_until: datetime | None = None
    """Until then the last call may still be running at the provider, and its list would not show that."""
    part: int = 0
    """Above zero where a share was split, because a payment covered only some of it. No part is ever sent again."""
    paid_instead: PaidInstead | None = None

    def in_flight(self, now: datetime) -> bool:
        return self.unclear and self.in_flight_until is not None and now < self.in_flight_until

    @property
    def current(self) -> bool:
        return not self.replaced and self.status != "cancelled"

    @property
    def unclear(self) -> bool:
        return self.status in ("sending", "unknown")

    @property
    def surely_unpaid(self) -> bool:
        return self.status in ("reserved", "failed", "cancelled")

    @property
    def counts(self) -> bool:
        """Whether this money is gone from the order, or spoken for."""
        return self.current or self.status in ("pending", "succeeded")

    @property
    def owed_minor(self) -> int:
        """What is left to pay by hand."""
        paid = self.paid_instead["amount_minor"] if self.paid_instead else 0
        return max(0, self.amount_minor - paid)

    @property
    def share(self) -> Share:
        return Share(
            payment_index=self.payment_index,
            method=self.method,
            reference=self.payment_reference,
            amount_minor=self.amount_minor,
        )


def _payout(row: Row[*tuple[Any, ...]]) -> Payout:
    return made(Payout, dict(zip(_NAMES, row, strict=True)))


def _found(tx: Tx, query: Select[*tuple[Any, ...]], **values: str | datetime) -> list[Payout]:
    return [_payout(row) for row in tx.sql.rows(payouts, query, **values)]


def get(tx: Tx, payout_id: str) -> Payout:
    (payout,) = _found(tx, _BY_ID, id=payout_id)
    return payout


def by_key(tx: Tx, key: str) -> Payout | None:
    return next(iter(_found(tx, _BY_KEY, id=key)), None)


def of_case(tx: Tx, case_id: str) -> list[Payout]:
    return _found(tx, _OF_CASE, id=case_id)


def current_of_case(tx: Tx, case_id: str) -> list[Payout]:
    return [payout for payout in of_case(tx, case_id) if payout.current]


def of_order(tx: Tx, order_id: str) -> list[Payout]:
    return _found(tx, _OF_ORDER, id=order_id)


def due_of_case(tx: Tx, case_id: str) -> list[Payout]:
    return _found(tx, _DUE_OF_CASE, id=case_id, now=tx.now)


def case_ids_due(tx: Tx, limit: int) -> list[str]:
    return list(tx.sql.scalars(_CASES_DUE, {"now": tx.now, "most": limit}))


def any_is_being_sent(tx: Tx) -> bool:
    calling = payouts.c.next_check_at.is_not(None), payouts.c.status == "sending", payouts.c.in_flight_until > tx.now
    return tx.sql.scalar(select(payouts.c.id).where(*calling).limit(1)) is not None


def count_unfinished(tx: Tx, provider: str) -> int:
    unfinished = payouts.c.status.in_(("reserved", "sending", "pending", "unknown")) & ~payouts.c.replaced
    return tx.sql.scalar(select(func.count()).where(payouts.c.provider == provider, unfinished)) or 0


def key_prefix(tx: Tx, case_id: str) -> str:
    """A key names its case, so a refund that a restored backup has forgotten can still be told from another's."""
    return f"{shop.payout_prefix(tx)}_{case_id}_"


def credit_under(key: str | None) -> int | None:
    """The `payment_index` of the new store credit that has this key. None for money."""
    return next((index for index, end in _KEY_ENDS.items() if key and key.endswith(end)), None)


def add(
    tx: Tx, case: Case, approval_id: int, share: Share, provider: str, key: str | None = None, **values: Unpack[Change]
) -> Payout:
    row = {
        "id": "P-" + secrets.token_hex(8),
        "key": key or key_prefix(tx, case.id) + secrets.token_hex(12) + _KEY_ENDS.get(share.payment_index, ""),
        "case_id": case.id,
        "order_id": case.order_id,
        "approval_id": approval_id,
        "payment_index": share.payment_index,
        "method": share.method,
        "payment_reference": share.reference,
        "amount_minor": share.amount_minor,
        "currency": case.order.currency,
        "provider": provider,
        "status": "reserved",
        "needs_staff": provider == BY_HAND,
        "replaced": False,
        "resend_refused": False,
        "tries": 0,
        "version": 1,
        "created_at": tx.now,
    }
    tx.changes.cases.add(case.id)
    return _payout(tx.sql.execute(_ADD, {**row, **values}).one())


def change(tx: Tx, payout: Payout, **values: Unpack[Change]) -> Payout:
    status = values.get("status", payout.status)
    if status != payout.status and status not in TRANSITIONS[payout.status]:
        raise RuntimeError(f"payout {payout.id} can't go from {payout.status} to {status}")
    return overwrite(tx, payout, **values)


def overwrite(tx: Tx, payout: Payout, **values: Unpack[Change]) -> Payout:
    """With no regard to `TRANSITIONS`. For a replay, whose one row stands for all the attempts at a payment."""
    changed = dataclasses.replace(payout, version=payout.version + 1, **values)
    row = {"payout_id": payout.id, "seen": payout.version, "version": changed.version, **values}
    if tx.sql.execute(_CHANGE, row).rowcount != 1:
        raise RuntimeError(f"payout {payout.id} changed inside a transaction that should have held it")
    tx.changes.cases.add(payout.case_id)
    return changed
