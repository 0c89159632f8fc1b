"""What a tool found: facts for the model, and charts that the model can pick but never fill."""

import json
from dataclasses import dataclass, field, replace
from typing import Any

from bot.presenting.charts import Chart, Kind
from workflow.llm.redaction import redact

CUSTOMER_WROTE = "customer_wrote"
"""The key of a customer's own words, which prove nothing."""
LONGEST_TEXT = 600
LONGEST_FINDING = 12_000
MOST_ROWS = 62

Views = dict[Kind, Chart]
"""The ways in which one set of figures can be drawn, the usual one first."""


@dataclass(frozen=True)
class Finding:
    facts: dict[str, Any]
    drawable: list[Views] = field(default_factory=list)

    @property
    def text(self) -> str:
        whole = json.dumps(self.facts, ensure_ascii=False, default=str)
        return whole if len(whole) <= LONGEST_FINDING else f"{whole[:LONGEST_FINDING]}… (cut short)"


def fit(text: str | None) -> str | None:
    """Any text that a person wrote, made fit to send to a model."""
    # Cut afterwards too, since half of an address would not be recognised.
    return text and redact(text[: 4 * LONGEST_TEXT])[:LONGEST_TEXT]


def views(chart: Chart) -> Views:
    found: Views = {chart.kind: chart}
    if chart.kind == "bar" and chart.top:
        points = [point for series in chart.series for point in zip(series.values, series.texts, strict=True)]
        _, top = max(points, key=lambda point: point[0] or 0, default=(0, chart.top))
        found["line"] = replace(chart, kind="line", top=top)
    return found | {"table": replace(chart, kind="table")}


def as_figures(chart: Chart) -> dict[str, Any]:
    rows = [[fit(label), *(series.texts[at] for series in chart.series)] for at, label in enumerate(chart.labels)]
    columns = [chart.axis, *(series.name for series in chart.series)]
    told = {"title": chart.title, "note": chart.note, "columns": columns, "rows": rows[:MOST_ROWS]}
    return told | ({"rows_left_out": len(rows) - MOST_ROWS} if len(rows) > MOST_ROWS else {})
