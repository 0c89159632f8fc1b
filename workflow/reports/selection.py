"""Which cases a figure or a list is about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Select, and_, case, or_, select

from policies.order import Order
from policies.rules import Reason
from workflow.case.cases import Case, get
from workflow.case.status import Status
from workflow.reports.period import Period
from workflow.store.database import Tx
from workflow.store.tables import cases, payouts

REASON = cases.c.request["reason"].as_string()
ITEMS = cases.c.quote["items"]
# A case that no policy covers has no quote, so its items take their names from its order.
UNQUOTED = tuple(case((cases.c.quote.is_(None), part)) for part in (cases.c.request["items"], cases.c.order_snapshot))
ROWS_AT_A_TIME = 1_000


def items_in(quoted: Any, requested: Any, order: Any) -> list[tuple[str, int]]:
    """Each item's title and quantity, from the values of `ITEMS` and `UNQUOTED`."""
    if not order:
        return [(item["title"], item["quantity"]) for item in quoted or ()]
    titles = {line.id: line.title for line in Order.model_validate(order).lines}
    return [(titles[item["line_id"]], item["quantity"]) for item in requested if item["line_id"] in titles]


@dataclass(frozen=True)
class Selection:
    period: Period
    reason: Reason | None = None
    product: str | None = None
    """Part of a product's name, in any letter case. A case that has such an item counts whole."""
    whole_name: bool = False
    """So that "Mug" leaves out "Mug warmer"."""
    status: Status | None = None

    def has(self, title: str) -> bool:
        wanted = (self.product or "").casefold()
        return wanted == title.casefold() if self.whole_name else wanted in title.casefold()

    def rows(self, tx: Tx, query: Select[*tuple[Any, ...]]) -> Iterator[tuple[Any, ...]]:
        """Those of the query's rows whose case is among those selected. The query must draw on `cases`."""
        if self.reason:
            query = query.where(self.reason == REASON)
        if self.status:
            query = query.where(cases.c.status == self.status)
        query = query.execution_options(yield_per=ROWS_AT_A_TIME)
        if not self.product:
            return map(tuple, tx.sql.execute(query))
        # SQLite and PostgreSQL share no way to look inside a JSON array, or to fold letters beyond ASCII.
        rows = tx.sql.execute(query.add_columns(ITEMS, *UNQUOTED))
        return (tuple(row[:-3]) for row in rows if any(self.has(title) for title, _ in items_in(*row[-3:])))


def within(period: Period, moment: ColumnElement[Any]) -> ColumnElement[bool]:
    return and_(moment >= period.start, moment < period.end)


def payout_within(period: Period) -> ColumnElement[bool]:
    """A payout is dated by its sending or, if it was never sent, by its making."""
    unsent = and_(payouts.c.sent_at.is_(None), within(period, payouts.c.created_at))
    return or_(within(period, payouts.c.sent_at), unsent)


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
    column = cases.c
    conditions = [
        *([column.status.in_(statuses)] if statuses else []),
        *([column.order_id == order_id] if order_id else []),
        *([reason == REASON] if reason else []),
        *([within(period, column.opened_at)] if period else []),
        *([column.number < before] if before else []),
    ]
    query = select(column.id).where(*conditions).order_by(column.number.desc()).limit(limit)
    return [get(tx, case_id) for case_id in tx.sql.scalars(query).all()]
