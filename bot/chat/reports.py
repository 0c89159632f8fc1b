"""Charts as a message in the chat, and `/report`, which draws a period's figures with them."""

import uuid
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import date

from bot.app import Shop
from bot.chat.bubbles import Bubble
from bot.presenting.charts import (
    Chart,
    amount_charts,
    amount_totals,
    duration,
    override_chart,
    product_chart,
    reason_chart,
    volume_chart,
    wait_chart,
)
from workflow.case.status import Status
from workflow.refusal import Refusal
from workflow.reports import amounts, decisions, requests
from workflow.reports.amounts import Refunded
from workflow.reports.decisions import Decisions
from workflow.reports.period import FORMS, read_period, timezone_of
from workflow.reports.selection import Selection
from workflow.store.database import Tx

DEFAULT_PERIOD = "30d"


@dataclass(frozen=True)
class Headline:
    label: str
    value: str


def chart_bubble(title: str, note: str, charts: Sequence[Chart], headlines: Sequence[Headline] = ()) -> Bubble:
    drawn = {"headlines": [asdict(one) for one in headlines], "charts": [asdict(chart) for chart in charts]}
    return Bubble(f"report:{uuid.uuid4()}", element="Report", props={"title": title, "note": note, **drawn})


def report(tx: Tx, shop: Shop, argument: str) -> Bubble:
    """The caller has checked that the reader is staff."""
    try:
        period = read_period(argument.strip() or DEFAULT_PERIOD, tx.now, timezone_of(shop.desk.policy.last_good))
    except Refusal as refusal:
        return chart_bubble("No report", str(refusal), [])
    selection, by = Selection(period), period.readable_grouping
    opened = requests.volume(tx, selection, by)
    paid = amounts.refunded(tx, selection, by)
    decided = decisions.decisions(tx, selection, by)
    charts = [
        volume_chart(opened, by),
        *amount_charts(paid, by),
        reason_chart(requests.reasons(tx, selection)),
        product_chart(requests.top_products(tx, selection)),
        wait_chart(decided, by),
        override_chart(decided, by),
    ]
    days = " to ".join(f"{day.day} {day:%b %Y}" for day in dict.fromkeys([period.first, period.last]))
    note = f"Days are in {period.timezone} time. For another period, follow /report with {FORMS}."
    return chart_bubble(f"Report: {days}", note, charts, _headlines(opened, paid, decisions.together(decided)))


def _headlines(
    opened: dict[date, Counter[Status]], paid: dict[str, dict[date, Refunded]], decided: Decisions
) -> list[Headline]:
    refunded = [Headline(label, total) for label, total in amount_totals(paid).items()]
    wait, judged = decided.median_wait, decided.followed + decided.overridden
    overridden = f"{decided.overridden:,} of {judged:,} ({decided.overridden / judged:.0%})" if judged else "–"
    return [
        Headline("Cases opened", f"{sum(group.total() for group in opened.values()):,}"),
        *(refunded or [Headline("Refunded", "Nothing")]),
        Headline("Median time to decision", "–" if wait is None else duration(wait.total_seconds())),
        Headline("Suggestions overridden", overridden),
        *([Headline("Decided automatically", f"{decided.automatic:,}")] if decided.automatic else []),
    ]
