"""The metrics that describe stored state. Each is read from the tables when asked for, so a restart changes none."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import get_args
from zoneinfo import ZoneInfo

from sqlalchemy import false, func, select

from telemetry import metrics
from workflow.case import policy_versions
from workflow.case.cases import Party
from workflow.case.status import Status
from workflow.ledger.payouts import PayoutStatus
from workflow.store import tables
from workflow.store.database import Database, Tx

Values = dict[str, float]
_cases, _payouts = tables.cases.c, tables.payouts.c
# Spelt as a list, so that the queue's index is used and closed cases cost nothing.
_OPEN = _cases.waits_on.in_(get_args(Party))


def _age(tx: Tx, since: datetime | None) -> float:
    return max(0, (tx.now - since).total_seconds()) if since else 0


def _cases_by_status(tx: Tx) -> Values:
    found = tx.sql.execute(select(_cases.status, func.count()).group_by(_cases.status))
    return dict.fromkeys(get_args(Status), 0) | dict(found.all())


def _queue_depth(tx: Tx) -> Values:
    found = tx.sql.execute(select(_cases.waits_on, func.count()).where(_OPEN).group_by(_cases.waits_on))
    return dict.fromkeys(get_args(Party), 0) | dict(found.all())


def _oldest_wait(tx: Tx) -> Values:
    oldest = select(_cases.waits_on, func.min(_cases.waiting_since)).where(_OPEN).group_by(_cases.waits_on)
    return dict.fromkeys(get_args(Party), 0) | {party: _age(tx, since) for party, since in tx.sql.execute(oldest)}


def _conversations(tx: Tx) -> Values:
    return {"": tx.sql.scalar(select(func.count()).where(tables.handovers.c.closed_at.is_(None))) or 0}


def _alarms(tx: Tx) -> Values:
    return {"": tx.sql.scalar(select(func.count()).where(_cases.alarm.is_not(None))) or 0}


def _payouts_by_status(tx: Tx) -> Values:
    counted = select(_payouts.status, func.count()).where(_payouts.replaced == false()).group_by(_payouts.status)
    return dict.fromkeys(get_args(PayoutStatus), 0) | dict(tx.sql.execute(counted).all())


def _oldest_unclear(tx: Tx) -> Values:
    """One that a manager has settled by hand keeps its status for ever, and is no longer anyone's job."""
    oldest = select(func.min(func.coalesce(_payouts.sent_at, _payouts.created_at))).where(
        _payouts.status.in_(["sending", "unknown"]), _payouts.replaced == false()
    )
    return {"": _age(tx, tx.sql.scalar(oldest))}


def _legal_time_left(tx: Tx) -> Values:
    """To the end of the last day, in the zone of the case's policy. No value while no open case has such a day."""
    day = _cases.quote["refund_due"].as_string()
    nearest = select(_cases.policy_id, func.min(day)).where(_OPEN).group_by(_cases.policy_id)
    ends = [
        datetime.combine(date.fromisoformat(last_day) + timedelta(1), time(), _zone(tx, policy_id))
        for policy_id, last_day in tx.sql.execute(nearest).all()
        if last_day
    ]
    return {"": (min(ends) - tx.now).total_seconds()} if ends else {}


def _zone(tx: Tx, policy_id: str | None) -> ZoneInfo:
    return ZoneInfo(policy_versions.get(tx, policy_id).timezone)


_QUERIES = {
    metrics.CASES: _cases_by_status,
    metrics.QUEUE_DEPTH: _queue_depth,
    metrics.OLDEST_WAIT: _oldest_wait,
    metrics.CONVERSATIONS: _conversations,
    metrics.ALARMS: _alarms,
    metrics.PAYOUTS: _payouts_by_status,
    metrics.OLDEST_UNCLEAR: _oldest_unclear,
    metrics.LEGAL_TIME_LEFT: _legal_time_left,
}


def gauges_of(db: Database) -> dict[metrics.Gauge, Callable[[], Values]]:
    def read(query: Callable[[Tx], Values]) -> Values:
        with db.reading() as tx:
            return query(tx)

    return {gauge: partial(read, query) for gauge, query in _QUERIES.items()}
