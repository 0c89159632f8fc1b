"""Charts as a message in the chat, and `/report`, which draws a period's figures with them."""

import uuid
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import date

from bot.app import Shop
from bot.chat.bubbles import Bubble
from bot.presenting import charts
from bot.presenting.charts import Chart
from workflow.case.status import Status
from workflow.refusal import Refusal
from workflow.reports import figures
from workflow.reports.figures import Decisions, Refunded
from workflow.reports.period import FORMS, read_period, timezone_of
from workflow.reports.selection import Selection
from workflow.store.database import Tx

DEFAULT_PERIOD = "30d"


@dataclass(frozen=True)
class Headline:
    label: str
    value: str


def chart_bubble(title: str, note: str, drawn: Sequence[Chart], headlines: Sequence[Headline] = ()) -> Bubble:
    parts = {"headlines": [asdict(one) for one in headlines], "charts": [asdict(chart) for chart in drawn]}
    return Bubble(f"report:{uuid.uuid4()}", element="Report", props={"title": title, "note": note, **parts})


def report(tx: Tx, shop: Shop, argument: str) -> Bubble:
    """The caller has checked that the reader is staff."""
    try:
        period = read_period(argument.strip() or DEFAULT_PERIOD, tx.now, timezone_of(shop.desk.policy.last_good))
    except Refusal as refusal:
        return chart_bubble("No report", str(refusal), [])
    selection, by = Selection(period), period.readable_grouping
    opened = figures.volume(tx, selection, by)
    paid = figures.refunded(tx, selection, by)
    decided = figures.decisions(tx, selection, by)
    drawn = [
        charts.volume_chart(opened, by),
        *charts.amount_charts(paid, by),
        charts.reason_chart(figures.reasons(tx, selection)),
        charts.product_chart(figures.top_products(tx, selection)),
        charts.wait_chart(decided, by),
        charts.override_chart(decided, by),
    ]
    days = " to ".join(f"{day.day} {day:%b %Y}" for day in dict.fromkeys([period.first, period.last]))
    note = f"Days are in {period.timezone} time. For another period, follow /report with {FORMS}."
    return chart_bubble(f"Report: {days}", note, drawn, _headlines(opened, paid, figures.decisions_in_all(decided)))


def _headlines(
    opened: dict[date, Counter[Status]], paid: dict[str, dict[date, Refunded]], decided: Decisions
) -> list[Headline]:
    refunded = [Headline(label, total) for label, total in charts.amount_totals(paid).items()]
    wait, judged = decided.median_wait, decided.followed + decided.overridden
    overridden = f"{decided.overridden:,} of {judged:,} ({decided.overridden / judged:.0%})" if judged else "–"
    return [
        Headline("Cases opened", f"{sum(group.total() for group in opened.values()):,}"),
        *(refunded or [Headline("Refunded", "Nothing")]),
        Headline("Median time to decision", "–" if wait is None else charts.duration(wait.total_seconds())),
        Headline("Suggestions overridden", overridden),
        *([Headline("Decided automatically", f"{decided.automatic:,}")] if decided.automatic else []),
    ]
