"""How soon staff decided, and how often against the suggestion. A decision counts on the day that it was made."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from math import ceil
from statistics import median

from sqlalchemy import ColumnElement, FromClause, and_, case, func, select

from workflow.case.events import SYSTEM
from workflow.reports.period import Grouping, Groups
from workflow.reports.selection import Selection, within
from workflow.store.database import Tx
from workflow.store.tables import cases, events


@dataclass
class Decisions:
    automatic: int = 0
    followed: int = 0
    """With `overridden`, the approvals and rejections by staff."""
    overridden: int = 0
    waits_s: list[float] = field(default_factory=list)
    """From opening to the first decision, of each case that a person decided."""

    @property
    def median_wait(self) -> timedelta | None:
        return timedelta(seconds=median(self.waits_s)) if self.waits_s else None

    @property
    def long_wait(self) -> timedelta | None:
        """Nine cases in ten waited no longer than this."""
        return timedelta(seconds=sorted(self.waits_s)[ceil(len(self.waits_s) * 9 / 10) - 1]) if self.waits_s else None


def together(groups: dict[date, Decisions]) -> Decisions:
    parts = groups.values()
    return Decisions(
        automatic=sum(part.automatic for part in parts),
        followed=sum(part.followed for part in parts),
        overridden=sum(part.overridden for part in parts),
        waits_s=[wait for part in parts for wait in part.waits_s],
    )


def _decides(event: FromClause) -> ColumnElement[bool]:
    """The first of two approvals decides nothing."""
    final = func.coalesce(event.c.data["final"].as_boolean(), True)
    return and_(event.c.kind.in_(["approve", "reject", "resolve"]), final)


def decisions(tx: Tx, selection: Selection, by: Grouping) -> dict[date, Decisions]:
    """By each group's first day."""
    period, earlier = selection.period, events.alias()
    groups = Groups(period, by)
    # With `kind` out of the WHERE, the database can only take the index on the case, which is the quick one.
    before = select(func.count(case((_decides(earlier), 1)))).where(
        earlier.c.case_id == cases.c.id, earlier.c.at < period.start
    )
    decided_before = case((cases.c.opened_at < period.start, before.scalar_subquery()), else_=0)
    override = events.c.data["override"].as_boolean()
    query = select(events.c.case_id, events.c.at, events.c.actor, override, cases.c.opened_at, decided_before)
    query = query.join_from(events, cases).where(_decides(events), within(period, events.c.at))

    found = {day: Decisions() for day in groups.first_days}
    seen: set[str] = set()
    for case_id, at, actor, overrode, opened_at, again in selection.rows(tx, query.order_by(events.c.at, events.c.id)):
        group = found[groups.first_day_of(at)]
        if actor == SYSTEM:
            group.automatic += 1
        else:
            if not again and case_id not in seen:
                group.waits_s.append(max(0.0, (at - opened_at).total_seconds()))
            if overrode is not None:
                group.overridden += overrode
                group.followed += not overrode
        seen.add(case_id)
    return found
