"""Charts as a message in the chat."""

import uuid
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from bot.chat.bubbles import Bubble
from bot.presenting.charts import Chart


@dataclass(frozen=True)
class Headline:
    label: str
    value: str


def chart_bubble(title: str, note: str, charts: Sequence[Chart], headlines: Sequence[Headline] = ()) -> Bubble:
    drawn = {"headlines": [asdict(one) for one in headlines], "charts": [asdict(chart) for chart in charts]}
    return Bubble(f"report:{uuid.uuid4()}", element="Report", props={"title": title, "note": note, **drawn})
