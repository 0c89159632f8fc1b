"""Conversations that wait for a person. Each has an open hand-over for each order and reason, closed one by one."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import ColumnElement, bindparam, insert, select, update

from workflow.case import announcements
from workflow.conversations import messages
from workflow.store.database import Tx
from workflow.store.tables import handovers

Why = Literal[
    "asked", "misunderstood", "no_order", "contest", "source_down", "withdrawal", "gift", "shipped_change",
    "change_address", "change_variant", "change_item", "change_code", "change_other", "by_mail", "unanswered",
]  # fmt: skip
_FOR_ANYTHING = ("asked", "misunderstood", "by_mail", "unanswered")
_OPEN = handovers.c.closed_at.is_(None)
_OPEN_IN = select(handovers).where(_OPEN, handovers.c.conversation_id == bindparam("id")).order_by(handovers.c.id)


@dataclass(frozen=True)
class Handover:
    id: int
    conversation_id: str
    case_id: str | None
    why: Why
    opened_at: datetime
    closed_at: datetime | None
    closed_by: str | None
    order_id: str | None
    """The one that it is about, where the conversation has proved it."""

    @property
    def is_urgent(self) -> bool:
        """A change to an order races the warehouse."""
        return self.why in announcements.CHANGES

    @property
    def may_be_for_a_gift(self) -> bool:
        return self.why in ("gift", "no_order", "source_down", *_FOR_ANYTHING)


def _where(tx: Tx, *conditions: ColumnElement[bool]) -> list[Handover]:
    query = select(handovers).where(*conditions).order_by(handovers.c.id)
    return [Handover(**row._asdict()) for row in tx.sql.execute(query)]


def find(tx: Tx, handover_id: int) -> Handover | None:
    found = next(iter(_where(tx, handovers.c.id == handover_id)), None)
    return find(tx, handover_id) if found and tx.hold(messages.lock(found.conversation_id)) else found


def waiting(tx: Tx) -> list[Handover]:
    return _where(tx, _OPEN)


def contests(tx: Tx, case_ids: list[str], since: datetime) -> list[Handover]:
    """`since` is when the first of the cases was opened. It lets an index skip all that were closed before."""
    lately = _OPEN | (handovers.c.closed_at >= since)
    return _where(tx, lately, handovers.c.why == "contest", handovers.c.case_id.in_(case_ids))


def any_open_about(tx: Tx, order_id: str, case_id: str, conversation_ids: Collection[str]) -> bool:
    about = (handovers.c.order_id == order_id) | (handovers.c.case_id == case_id)
    return bool(_where(tx, _OPEN, about | handovers.c.conversation_id.in_(conversation_ids)))


def open_in(tx: Tx, conversation_id: str) -> Handover | None:
    """The oldest."""
    return next(iter(all_open_in(tx, conversation_id)), None)


def all_open_in(tx: Tx, conversation_id: str) -> list[Handover]:
    tx.hold(messages.lock(conversation_id))
    return [Handover(**row._asdict()) for row in tx.sql.execute(_OPEN_IN, {"id": conversation_id})]


def ask(tx: Tx, conversation_id: str, why: Why, case_id: str | None = None, order_id: str | None = None) -> None:
    """One that says only that a person is needed takes on the next reason. No other is ever overwritten."""
    tx.changes.handovers.add(conversation_id)
    earlier = all_open_in(tx, conversation_id)
    if earlier and why in (*_FOR_ANYTHING, "no_order", "source_down"):
        return
    values = {"why": why, "case_id": case_id, "order_id": order_id}
    for each in earlier:
        if (each.why, each.order_id) == (why, order_id) and (order_id or case_id in (None, each.case_id)):
            _change(tx, each, case_id=case_id or each.case_id)
            return
    if earlier and earlier[0].why in _FOR_ANYTHING:
        _change(tx, earlier[0], **values)
        handover_id = earlier[0].id
    else:
        new = {"conversation_id": conversation_id, "opened_at": tx.now, **values}
        handover_id = tx.sql.execute(insert(handovers).returning(handovers.c.id), new).scalar_one()
    if why in announcements.CHANGES:
        announcements.note_change(tx, handover_id)


def _change(tx: Tx, handover: Handover, **values: object) -> None:
    tx.sql.execute(update(handovers).where(handovers.c.id == handover.id), values)


def take_up(tx: Tx, handover: Handover, case_id: str, by: str) -> None:
    """The conversation goes on with a gift's case, so that the bot takes the recipient's answers again."""
    if handover.may_be_for_a_gift:
        _change(tx, handover, case_id=handover.case_id or case_id)
        if not handover.closed_at:
            close(tx, handover, by)


def close(tx: Tx, handover: Handover, by: str) -> None:
    _change(tx, handover, closed_at=tx.now, closed_by=by)
    tx.changes.handovers.add(handover.conversation_id)
    tx.changes.conversations.add(handover.conversation_id)
