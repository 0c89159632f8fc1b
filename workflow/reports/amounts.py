"""What was refunded: succeeded payouts only, on the day that each was sent."""

from collections import defaultdict
from dataclasses import astuple, dataclass
from datetime import date

from sqlalchemy import func, select

from workflow.payouts.sandbox import Sandbox
from workflow.reports.period import Grouping, Groups
from workflow.reports.selection import Selection, payout_within
from workflow.store.database import Tx
from workflow.store.tables import cases, payouts

CREDIT_METHODS = ("gift_card", "store_credit")
PAYOUT_TIME = func.coalesce(payouts.c.sent_at, payouts.c.created_at)


@dataclass
class Refunded:
    money_minor: int = 0
    credit_minor: int = 0
    """Given back as store credit or onto a gift card."""
    sandbox_minor: int = 0
    """The part of those two that only the sandbox bank paid."""


def together(groups: dict[date, Refunded]) -> Refunded:
    return Refunded(*map(sum, zip(*map(astuple, groups.values()), strict=True)))


def refunded(tx: Tx, selection: Selection, by: Grouping) -> dict[str, dict[date, Refunded]]:
    """By currency, and then by each group's first day."""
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
