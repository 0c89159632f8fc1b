"""Erases old closed cases and idle conversations from the running server, a few at a time."""

import asyncio
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, exists, select

from workflow.case import cases
from workflow.case.cases import Case
from workflow.case.events import Erased
from workflow.case.status import CLOSED
from workflow.chores import Chore, periodic
from workflow.erasure import assistant_threads, erasing, forgetting
from workflow.orders.masking import Mentions
from workflow.store import orders, tables
from workflow.store.database import Database, Tx

LOOK_EVERY = timedelta(hours=6)
"""How often old cases are erased."""
BATCH = 20
# Leaves the write lock to the desk for most of the time.
PAUSE_S = 0.25
# A rewrite holds the write lock. At this size that is about a second.
MAX_BYTES_REWRITTEN = 100 * 1024 * 1024
"""The largest SQLite file that is then rewritten. A larger one may keep stray copies until `forget`."""

_CASES, _EVENTS, _CONVERSATIONS = tables.cases.c, tables.events.c, tables.conversations.c


def _holds_personal_data() -> ColumnElement[bool]:
    """Again after its erasure, if a late failure reopened it or someone has added a note."""
    own = _EVENTS.case_id == _CASES.id
    erased = exists().where(own, _EVENTS.kind == Erased.kind, _EVENTS.at >= _CASES.closed_at)
    return ~erased | exists().where(own, tables.event_texts.c.event_id == _EVENTS.id)


def _old_cases(tx: Tx, cutoff: datetime, *conditions: ColumnElement[bool]) -> list[Case]:
    touched = exists().where(_EVENTS.case_id == _CASES.id, _EVENTS.at >= cutoff, _EVENTS.kind != Erased.kind)
    old = select(_CASES.id).where(_CASES.status.in_(CLOSED), _CASES.closed_at < cutoff, ~touched, *conditions)
    found = tx.sql.scalars(old.where(_holds_personal_data()).order_by(_CASES.number).limit(BATCH)).all()
    return [cases.get(tx, case_id) for case_id in found]


def _finished(tx: Tx, old: list[Case]) -> list[str]:
    return [case.id for case in old if not forgetting.unfinished(tx, [case])]


def _signs_of(tx: Tx, case_ids: list[str]) -> list[Mentions]:
    return assistant_threads.about([orders.get(tx, cases.get(tx, i).order_id).order for i in case_ids], case_ids)


def _erase_cases(tx: Tx, cutoff: datetime, case_ids: list[str]) -> None:
    for case_id in _finished(tx, _old_cases(tx, cutoff, _CASES.id.in_(case_ids))):
        case = cases.get(tx, case_id)
        erasing.erase_case(tx, case)
        assistant_threads.mark_erasure(tx)
        if not tx.sql.scalar(select(_CASES.id).where(_CASES.order_id == case.order_id, _holds_personal_data())):
            erasing.erase_staged(tx, [case.order_id])
            erasing.erase_order(tx, case.order_id)


def _idle_conversations(tx: Tx, cutoff: datetime, *conditions: ColumnElement[bool]) -> list[str]:
    said, photos, waiting, known = tables.messages.c, tables.photos.c, tables.handovers.c, tables.known_orders.c
    in_use = (
        exists().where(said.conversation_id == _CONVERSATIONS.id, said.at >= cutoff),
        exists().where(photos.conversation_id == _CONVERSATIONS.id, photos.at >= cutoff),
        exists().where(waiting.conversation_id == _CONVERSATIONS.id, waiting.closed_at.is_(None)),
        # An erased case names no conversation.
        exists().where(_CASES.conversation_id == _CONVERSATIONS.id),
        exists().where(
            known.conversation_id == _CONVERSATIONS.id, _CASES.order_id == known.order_id, forgetting.IS_UNDER_WAY
        ),
    )
    idle = select(_CONVERSATIONS.id).where(_CONVERSATIONS.updated_at < cutoff, *conditions, *(~use for use in in_use))
    return list(
        tx.sql.scalars(idle.where(_CONVERSATIONS.id != erasing.NOBODY).order_by(_CONVERSATIONS.id).limit(BATCH))
    )


def _erase_conversations(tx: Tx, cutoff: datetime, conversation_ids: list[str]) -> None:
    for conversation_id in _idle_conversations(tx, cutoff, _CONVERSATIONS.id.in_(conversation_ids)):
        erasing.erase_conversation(tx, conversation_id)


@dataclass
class Retention:
    db: Database
    kept_for: timedelta
    # True at first, as the last server may have been killed between erasing and scrubbing.
    _needs_scrubbing: bool = True

    @property
    def chore(self) -> Chore:
        return periodic(self.db, "retention", "last_retention", LOOK_EVERY, self.erase_what_is_old)

    async def erase_what_is_old(self) -> None:
        """Each batch is found by a reader, and checked again under the write lock."""
        cutoff, last_number, last_id = self.db.clock() - self.kept_for, 0, ""
        while old := await self.db.read(_old_cases, cutoff, _CASES.number > last_number):
            last_number = old[-1].number
            if case_ids := await self.db.read(_finished, old):
                self._needs_scrubbing = True
                await asyncio.to_thread(self.db.backend.drop_checkpoints, case_ids)
                about_them = await self.db.read(_signs_of, case_ids)
                # Before, in case of a kill in between, and after, for an answer that ended meanwhile.
                await asyncio.to_thread(assistant_threads.drop, self.db.backend, about_them)
                await self.db.write(_erase_cases, cutoff, case_ids)
                await asyncio.to_thread(assistant_threads.drop, self.db.backend, about_them)
                await asyncio.sleep(PAUSE_S)
        while idle := await self.db.read(_idle_conversations, cutoff, _CONVERSATIONS.id > last_id):
            last_id, self._needs_scrubbing = idle[-1], True
            await self.db.write(_erase_conversations, cutoff, idle)
            await asyncio.sleep(PAUSE_S)
        self._needs_scrubbing |= await asyncio.to_thread(assistant_threads.drop_older, self.db.backend, cutoff)
        if self._needs_scrubbing:
            await asyncio.to_thread(self.db.backend.scrub, MAX_BYTES_REWRITTEN)
            self._needs_scrubbing = False
