"""What happened to a case: who, when, and what they saw. Rows are only ever added."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import insert, select

from workflow.store import announcements, webhooks
from workflow.store.cases import Case
from workflow.store.database import Tx
from workflow.store.tables import event_texts, events

# Staff names can't hold a colon, so neither is ever mistaken for an account.
SYSTEM = ":system"
CUSTOMER = ":customer"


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
        return {SYSTEM: "the desk", CUSTOMER: "the customer"}.get(self.actor, self.actor)


def add(
    tx: Tx,
    case: Case,
    kind: str,
    actor: str = SYSTEM,
    data: Mapping[str, Any] | None = None,
    **texts: str | None,
) -> int:
    values = {"case_id": case.id, "revision": case.revision, "kind": kind, "actor": actor, "at": tx.now}
    event_id: int = tx.sql.execute(insert(events).returning(events.c.id), values | {"data": data or {}}).scalar_one()
    if rows := [{"event_id": event_id, "name": name, "text": text} for name, text in texts.items() if text]:
        tx.sql.execute(insert(event_texts), rows)
    announcements.note(tx, case.id, event_id, kind, data or {})
    webhooks.note(tx, case, event_id, kind, (data or {}).get("how"))
    return event_id


def of_case(tx: Tx, case_id: str) -> list[Event]:
    rows = tx.sql.execute(select(events).where(events.c.case_id == case_id).order_by(events.c.id))
    found = {row.id: Event(**row._asdict(), texts={}) for row in rows}
    texts = select(event_texts).join(events).where(events.c.case_id == case_id).order_by(event_texts.c.name)
    for row in tx.sql.execute(texts):
        found[row.event_id].texts[row.name] = row.text
    return list(found.values())


def latest(tx: Tx, case_id: str, *kinds: str) -> Event | None:
    return next((event for event in reversed(of_case(tx, case_id)) if event.kind in kinds), None)
