"""What happened to a case: who, when, and what they saw. Rows are only ever added."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import bindparam, insert, select

from workflow.case import announcements, webhooks
from workflow.case.cases import Case
from workflow.store.database import Tx
from workflow.store.tables import event_texts, events

# Staff names can't hold a colon, so neither is ever mistaken for an account.
SYSTEM = ":system"
CUSTOMER = ":customer"

_ADD = insert(events).returning(events.c.id)
_ADD_TEXTS = insert(event_texts)
_WITH_TEXTS = select(events, event_texts.c.name, event_texts.c.text).outerjoin(event_texts)
_OF_CASE = _WITH_TEXTS.where(events.c.case_id == bindparam("id")).order_by(events.c.id, event_texts.c.name)
_OF_KINDS = _OF_CASE.where(
    # As an expression, or SQLite may pick the index of kinds, which runs through every case.
    events.c.kind.concat("").in_(bindparam("kinds", expanding=True))
)


@dataclass(frozen=True)
class Event:
    id: int
    case_id: str
    revision: int
    kind: str
    actor: str
    at: datetime
    data: dict[str, Any]
    texts: dict[str, str]

    @property
    def who(self) -> str:
        return who_is(self.actor)

    @property
    def cause(self) -> str | None:
        # These two still carry the detail of the try before.
        if self.kind in ("payout_sending", "payout_succeeded"):
            return None
        return self.data.get("why") or self.data.get("alarm") or self.data.get("detail")


def who_is(actor: str) -> str:
    return {SYSTEM: "the desk", CUSTOMER: "the customer"}.get(actor, actor)


def add(
    tx: Tx,
    case: Case,
    kind: str,
    actor: str = SYSTEM,
    data: Mapping[str, Any] | None = None,
    **texts: str | None,
) -> int:
    values = {"case_id": case.id, "revision": case.revision, "kind": kind, "actor": actor, "at": tx.now}
    event_id: int = tx.sql.execute(_ADD, values | {"data": data or {}}).scalar_one()
    if rows := [{"event_id": event_id, "name": name, "text": text} for name, text in texts.items() if text]:
        tx.sql.execute(_ADD_TEXTS, rows)
    announcements.note(tx, case.id, event_id, kind, data or {})
    webhooks.note(tx, case, event_id, kind, (data or {}).get("how"))
    return event_id


def of_case(tx: Tx, case_id: str, *kinds: str) -> list[Event]:
    """Oldest first. With `kinds`, only those."""
    rows = tx.sql.execute(_OF_KINDS if kinds else _OF_CASE, {"id": case_id, "kinds": kinds})
    found: dict[int, Event] = {}
    for event_id, _, revision, kind, actor, at, data, name, text in rows.all():
        event = found.setdefault(event_id, Event(event_id, case_id, revision, kind, actor, at, data, {}))
        if name:
            event.texts[name] = text
    return list(found.values())


def latest(tx: Tx, case_id: str, *kinds: str) -> Event | None:
    return next(reversed(of_case(tx, case_id, *kinds)), None)
