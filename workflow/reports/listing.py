"""Finds cases by what a person remembers of them."""

from collections.abc import Sequence

from sqlalchemy import select

from policies.rules import Reason
from workflow.case import cases
from workflow.case.cases import Case
from workflow.case.status import Status
from workflow.reports.period import Period
from workflow.reports.selection import REASON, within
from workflow.store import tables
from workflow.store.database import Tx


def newest_cases(
    tx: Tx,
    limit: int,
    *,
    statuses: Sequence[Status] = (),
    order_id: str | None = None,
    reason: Reason | None = None,
    period: Period | None = None,
    before: int | None = None,
) -> list[Case]:
    """`before` is the `number` of the last case that the caller has."""
    column = tables.cases.c
    conditions = [
        *([column.status.in_(statuses)] if statuses else []),
        *([column.order_id == order_id] if order_id else []),
        *([reason == REASON] if reason else []),
        *([within(period, column.opened_at)] if period else []),
        *([column.number < before] if before else []),
    ]
    query = select(column.id).where(*conditions).order_by(column.number.desc()).limit(limit)
    return [cases.get(tx, case_id) for case_id in tx.sql.scalars(query).all()]
