"""The researcher's figures. They are the queries and charts of `/report`, for any choice of cases."""

from dataclasses import replace
from typing import Any

from pydantic import Field

from bot.presenting import charts
from bot.presenting.charts import Chart
from bot.staff.assistant.findings import Finding, as_figures, fit, views
from policies.fields import Strict
from policies.rules import Policy, Reason
from workflow.case.status import Status
from workflow.llm.redaction import REMOVED
from workflow.refusal import Refusal
from workflow.reports import figures, requests, return_rates
from workflow.reports.period import FORMS, Grouping, read_period, timezone_of
from workflow.reports.selection import Selection
from workflow.store.database import Tx

MOST_NAMESAKES = 1_000


class When(Strict):
    period: str = Field(max_length=40, description=f"Like {FORMS}")


class Scope(When):
    product: str | None = Field(default=None, max_length=1_000, description="A product's name, or part of it")
    reason: Reason | None = None
    status: Status | None = Field(default=None, description="Only cases that now have it, such as refunded")


class OverTime(Scope):
    by: Grouping | None = None


def top_products(tx: Tx, policies: list[Policy], asked: Scope) -> Finding:
    """The ten products in the most cases opened in a period. For the most refunds, set status to refunded."""
    selection = _selection(tx, policies, asked)
    table = charts.product_chart(figures.top_products(tx, selection))
    table = replace(table, note="") if asked.status else table
    found = _finding(selection, [table], {})
    (drawn,) = found.drawable
    # Cases and units can't be stacked.
    drawn["bar"] = replace(drawn["table"], kind="bar", title="Top products, by cases", series=table.series[:1])
    return found


def reasons(tx: Tx, policies: list[Policy], asked: OverTime) -> Finding:
    """Counts the cases opened in a period by the customer's reason. With `by`, for each day, week or month too."""
    selection = _selection(tx, policies, asked)
    counts = figures.reasons(tx, selection)
    if asked.by:
        chart = charts.reasons_over_time_chart(figures.reasons_over_time(tx, selection, asked.by), asked.by)
    else:
        chart = charts.reason_chart(counts)
    return _finding(selection, [chart], {"cases": sum(counts.values()), "by_reason": counts})


def cases_opened(tx: Tx, policies: list[Policy], asked: OverTime) -> Finding:
    """Counts the cases opened in a period, by the status that they have now."""
    selection = _selection(tx, policies, asked)
    by = asked.by or selection.period.readable_grouping
    opened = figures.volume(tx, selection, by)
    seen = sorted({status for group in opened.values() for status in group})
    totals = {status: sum(group[status] for group in opened.values()) for status in seen}
    return _finding(selection, [charts.volume_chart(opened, by)], {"cases": sum(totals.values()), "by_status": totals})


def amounts_refunded(tx: Tx, policies: list[Policy], asked: OverTime) -> Finding:
    """The money and store credit paid out in a period, and the revenue kept. With a product, its cases count whole."""
    selection = _selection(tx, policies, asked)
    by = asked.by or selection.period.readable_grouping
    paid = figures.refunded(tx, selection, by)
    totals = charts.amount_totals(paid) | charts.kept_totals(figures.kept(tx, selection, by))
    return _finding(selection, charts.amount_charts(paid, by), totals)


def staff_decisions(tx: Tx, policies: list[Policy], asked: OverTime) -> Finding:
    """How soon staff decided in a period, and how often they overrode the suggestion."""
    selection = _selection(tx, policies, asked)
    by = asked.by or selection.period.readable_grouping
    decided = figures.decisions(tx, selection, by)
    whole = figures.decisions_in_all(decided)
    totals = {
        "followed": whole.followed,
        "overridden": whole.overridden,
        "automatic": whole.automatic,
        "median_wait": None if whole.median_wait is None else charts.duration(whole.median_wait.total_seconds()),
    }
    drawn = [charts.wait_chart(decided, by), charts.override_chart(decided, by)]
    return _finding(selection, drawn, totals)


def staff_touch(tx: Tx, policies: list[Policy], asked: When) -> Finding:
    """The share of a period's requests that needed no staff, why the rest did, time to resolution, and ratings."""
    period = read_period(asked.period, tx.now, timezone_of(policies))
    found = requests.of_period(tx, period)
    totals = {
        "no_staff_touch": charts.share(found.no_touch, found.endings.total()),
        "rated_good": charts.share(found.rated_good, found.rated_good + found.rated_bad),
        "some_chats_are_missing": found.has_erased_chats or found.unrecorded_chats > 0,
    }
    drawn = [charts.outcome_chart(found), charts.cause_chart(found), charts.resolution_chart(found)]
    return _finding(Selection(period), drawn, totals)


def return_rate(tx: Tx, policies: list[Policy], asked: When) -> Finding:
    """Of the units ordered in a period, the share that came back, by product and variant, too small or too big."""
    period = read_period(asked.period, tx.now, timezone_of(policies))
    found = return_rates.of_period(tx, period)
    drawn = [charts.rate_chart(found, found.products, "Product"), charts.rate_chart(found, found.variants, "Variant")]
    return _finding(Selection(period), drawn, {"returned": charts.share(found.whole.returned, found.whole.sold)})


def _selection(tx: Tx, policies: list[Policy], asked: Scope) -> Selection:
    period = read_period(asked.period, tx.now, timezone_of(policies))
    selection = Selection(period, asked.reason, status=asked.status)
    if not (wanted := (asked.product or "").strip()):
        return selection
    # The model knows a name only as it was sent, perhaps with a long model number removed.
    part = max(wanted.split(REMOVED), key=len).strip()
    titles = [product.title for product in figures.top_products(tx, Selection(period, product=part), MOST_NAMESAKES)]
    same = [title for title in titles if wanted.casefold() in (title.casefold(), str(fit(title)).casefold())]
    if len(same) == 1:
        return replace(selection, product=same[0], whole_name=True)
    if not part:
        raise Refusal("invalid", "Give a word of the product's name.")
    return replace(selection, product=part)


def _finding(selection: Selection, drawn: list[Chart], totals: dict[str, Any]) -> Finding:
    """The chart says which cases it counts, so a model that chose the wrong ones can't hide it."""
    period = selection.period
    scope = [" to ".join(f"{day.day} {day:%b %Y}" for day in dict.fromkeys([period.first, period.last]))]
    if selection.product:
        scope.append(f"product {'is' if selection.whole_name else 'has'} “{selection.product}”")
    chosen = {"reason": selection.reason, "status": selection.status}
    scope += [f"{name} is {value.replace('_', ' ')}" for name, value in chosen.items() if value]
    said = "; ".join(scope)
    facts = {"scope": fit(said), "days": period.days, "totals": totals, "tables": list(map(as_figures, drawn))}
    return Finding(facts, [views(replace(chart, note=f"{said}. {chart.note}".strip())) for chart in drawn])
