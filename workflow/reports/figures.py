"""What was asked for, refunded and decided in a period.

A case counts on the day that it was opened, a refund on the day that it was sent, and a decision on its own day.
"""

from collections import Counter, defaultdict
from dataclasses import astuple, dataclass, field
from datetime import date, timedelta
from math import ceil
from statistics import median
from typing import Any

from sqlalchemy import ColumnElement, FromClause, and_, case, func, select

from policies.rules import Reason
from workflow.case.events import SYSTEM
from workflow.case.status import Status
from workflow.payouts.sandbox import Sandbox
from workflow.reports.period import Grouping, Groups
from workflow.reports.selection import ITEMS, REASON, UNQUOTED, Selection, items_in, payout_within, within
from workflow.store.database import Tx
from workflow.store.tables import cases, events, payouts

CREDIT_METHODS = ("gift_card", "store_credit")
PAYOUT_TIME = func.coalesce(payouts.c.sent_at, payouts.c.created_at)


@dataclass(frozen=True)
class ProductCount:
    title: str
    cases: int
    units: int


def volume(tx: Tx, selection: Selection, by: Grouping) -> dict[date, Counter[Status]]:
    """By each group's first day, the cases opened in it, counted by the status that they have now."""
    return _opened(tx, selection, by, cases.c.status)


def _opened(tx: Tx, selection: Selection, by: Grouping, counted: ColumnElement[Any]) -> dict[date, Counter[Any]]:
    groups = Groups(selection.period, by)
    counts: dict[date, Counter[Any]] = {day: Counter() for day in groups.first_days}
    query = select(cases.c.opened_at, counted).where(within(selection.period, cases.c.opened_at))
    for opened_at, value in selection.rows(tx, query):
        counts[groups.first_day_of(opened_at)][value] += 1
    return counts


def reasons(tx: Tx, selection: Selection) -> dict[Reason, int]:
    """The most common first."""
    query = select(REASON).where(within(selection.period, cases.c.opened_at))
    counts = Counter(reason for (reason,) in selection.rows(tx, query))
    return dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])))


def reasons_over_time(tx: Tx, selection: Selection, by: Grouping) -> dict[date, Counter[Reason]]:
    """By each group's first day."""
    return _opened(tx, selection, by, REASON)


def top_products(tx: Tx, selection: Selection, limit: int = 10) -> list[ProductCount]:
    """Those in the most cases."""
    quote = cases.c.quote
    # Most cases have one item, and the database picks out its two fields far faster than Python parses all of it.
    several = case((quote["items", 1, "title"].as_string().is_not(None), ITEMS))
    first = (quote["items", 0, "title"].as_string(), quote["items", 0, "quantity"].as_integer())
    query = select(*first, several, *UNQUOTED).where(within(selection.period, cases.c.opened_at))
    in_cases: Counter[str] = Counter()
    units: Counter[str] = Counter()
    for title, quantity, *others in selection.rows(tx, query):
        asked = items_in(*others) or [(title, quantity)]
        for title in {title for title, _ in asked if title}:
            in_cases[title] += 1
            units[title] += sum(quantity for other, quantity in asked if other == title)
    ranked = sorted(filter(selection.has, in_cases), key=lambda title: (-in_cases[title], -units[title], title))
    return [ProductCount(title, in_cases[title], units[title]) for title in ranked[:limit]]


@dataclass
class Refunded:
    money_minor: int = 0
    credit_minor: int = 0
    """Given back as store credit or onto a gift card."""
    sandbox_minor: int = 0
    """The part of those two that only the sandbox bank paid."""


def refunded_in_all(groups: dict[date, Refunded]) -> Refunded:
    return Refunded(*map(sum, zip(*map(astuple, groups.values()), strict=True)))


def refunded(tx: Tx, selection: Selection, by: Grouping) -> dict[str, dict[date, Refunded]]:
    """Succeeded payouts only: by currency, and then by each group's first day."""
    groups = Groups(selection.period, by)
    query = select(PAYOUT_TIME, payouts.c.currency, payouts.c.method, payouts.c.provider, payouts.c.amount_minor)
    query = query.where(payouts.c.status == "succeeded", payout_within(selection.period))
    if selection.reason or selection.product or selection.status:
        query = query.join_from(payouts, cases)
    sums: dict[str, dict[date, Refunded]] = defaultdict(lambda: {day: Refunded() for day in groups.first_days})
    for moment, currency, method, provider, amount_minor in selection.rows(tx, query):
        group = sums[currency][groups.first_day_of(moment)]
        if method in CREDIT_METHODS:
            group.credit_minor += amount_minor
        else:
            group.money_minor += amount_minor
        if provider == Sandbox.name:
            group.sandbox_minor += amount_minor
    return dict(sorted(sums.items()))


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


def decisions_in_all(groups: dict[date, Decisions]) -> Decisions:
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
