"""What customers asked for. A case counts on the day that it was opened."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from sqlalchemy import case, select

from policies.rules import Reason
from workflow.case.status import Status
from workflow.reports.period import Grouping, Groups
from workflow.reports.selection import ITEMS, REASON, UNQUOTED, Selection, items_in, within
from workflow.store.database import Tx
from workflow.store.tables import cases


@dataclass(frozen=True)
class ProductCount:
    title: str
    cases: int
    units: int


def volume(tx: Tx, selection: Selection, by: Grouping) -> dict[date, Counter[Status]]:
    """By each group's first day, the cases opened in it, counted by the status that they have now."""
    groups = Groups(selection.period, by)
    counts: dict[date, Counter[Status]] = {day: Counter() for day in groups.first_days}
    query = select(cases.c.opened_at, cases.c.status).where(within(selection.period, cases.c.opened_at))
    for opened_at, status in selection.rows(tx, query):
        counts[groups.first_day_of(opened_at)][status] += 1
    return counts


def reasons(tx: Tx, selection: Selection) -> dict[Reason, int]:
    """The most common first."""
    query = select(REASON).where(within(selection.period, cases.c.opened_at))
    counts = Counter(reason for (reason,) in selection.rows(tx, query))
    return dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])))


def reasons_over_time(tx: Tx, selection: Selection, by: Grouping) -> dict[date, Counter[Reason]]:
    """By each group's first day."""
    groups = Groups(selection.period, by)
    counts: dict[date, Counter[Reason]] = {day: Counter() for day in groups.first_days}
    query = select(cases.c.opened_at, REASON).where(within(selection.period, cases.c.opened_at))
    for opened_at, reason in selection.rows(tx, query):
        counts[groups.first_day_of(opened_at)][reason] += 1
    return counts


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
