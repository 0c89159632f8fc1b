"""What happened to a case: who, when, and what they saw. Rows are only ever added."""

from functools import cache
from typing import Any, TypedDict, Unpack

from sqlalchemy import Select, bindparam, insert, select

from workflow.case import announcements, return_job, webhooks
from workflow.case.cases import Case
from workflow.case.events import SYSTEM, D, Data, Event, EventData, last, only
from workflow.store.columns import among
from workflow.store.database import Tx
from workflow.store.tables import event_texts, events

_ADD = insert(events).returning(events.c.id)
_ADD_TEXTS = insert(event_texts)
_WITH_TEXTS = select(events, event_texts.c.name, event_texts.c.text).outerjoin(event_texts)
_OF_CASE = _WITH_TEXTS.where(events.c.case_id == bindparam("id")).order_by(events.c.id, event_texts.c.name)


class Texts(TypedDict, total=False):
    note: str | None
    message: str | None
    text: str | None
    words: str | None
    proof: str | None
    recipient: str | None
    ship_to: str | None


def add(tx: Tx, case: Case, data: Data, actor: str = SYSTEM, **texts: Unpack[Texts]) -> int:
    values = {"case_id": case.id, "revision": case.revision, "kind": data.kind, "actor": actor, "at": tx.now}
    event_id: int = tx.sql.execute(_ADD, values | {"data": data.stored()}).scalar_one()
    if rows := [{"event_id": event_id, "name": name, "text": text} for name, text in texts.items() if text]:
        tx.sql.execute(_ADD_TEXTS, rows)
    announcements.note(tx, case.id, event_id, data)
    webhooks.note(tx, case, event_id, data)
    return_job.note(tx, case.id, data)
    return event_id


@cache
def _of_kinds(kinds: tuple[type[EventData], ...]) -> Select[*tuple[Any, ...]]:
    # As an expression, or SQLite may pick the index of kinds, which runs through every case.
    return _OF_CASE.where(among(events.c.kind.concat(""), (kind.kind for kind in kinds))) if kinds else _OF_CASE


def of_case(tx: Tx, case_id: str, *kinds: type[EventData]) -> list[Event]:
    """Oldest first. With `kinds`, only those."""
    rows = tx.sql.execute(_of_kinds(kinds), {"id": case_id})
    found: dict[int, Event] = {}
    for event_id, _, revision, kind, actor, at, data, name, text in rows.all():
        event = found.setdefault(event_id, Event(event_id, case_id, revision, kind, actor, at, data, {}))
        if name:
            event.texts[name] = text
    return list(found.values())


def of_kind(tx: Tx, case_id: str, kind: type[D]) -> list[Event[D]]:
    return only(of_case(tx, case_id, kind), kind)


def latest(tx: Tx, case_id: str, kind: type[D]) -> Event[D] | None:
    return last(of_case(tx, case_id, kind), kind)
