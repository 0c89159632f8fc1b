"""Chooses the trace for each piece of a drive: that of the act which caused it, or a recovery's own."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from telemetry import names, spans
from workflow.case import case_traces
from workflow.case.cases import Case
from workflow.store.database import Database

Trigger = Literal["restart", "retry", "sweep", "payout_poll"]


@dataclass
class DriveTrace:
    db: Database
    _so_far: str | None = None
    """Work that the drive itself makes due, such as an automatic approval, stays in its trace."""

    @asynccontextmanager
    async def of(self, case: Case, due_at: datetime, otherwise: Trigger) -> AsyncIterator[None]:
        if case.caused_at and due_at <= case.caused_at and otherwise != "restart":
            self._so_far = case.cause_trace
        if self._so_far:
            with spans.continued(self._so_far, case.id):
                yield
            return
        with spans.new_trace(names.RECOVERY_SPAN, {names.TRIGGER: otherwise}):
            if spans.is_joinable():
                await self.db.write(case_traces.join, case.id)
            self._so_far = spans.join(case.id, None)
            yield
