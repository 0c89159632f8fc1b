"""The fixed set of charts, as data. One element draws them all, and shows every string as plain text."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, Self, TypeVar

N = TypeVar("N", int, float)
Kind = Literal["bar", "line", "table"]
Tone = Literal["good", "bad", "careful", "quiet"]


@dataclass(frozen=True)
class Series:
    name: str
    values: list[float | None]
    """One for each of the chart's labels, and never negative. None is a gap."""
    texts: list[str]
    """Each value as people read it, so that the browser never formats money."""
    tone: Tone | None = None

    @classmethod
    def of(
        cls, name: str, values: Iterable[N | None], write: Callable[[N], str] = "{:,}".format, tone: Tone | None = None
    ) -> Self:
        listed = list(values)
        return cls(name, list(listed), ["–" if value is None else write(value) for value in listed], tone)


@dataclass(frozen=True)
class Chart:
    kind: Kind
    """A bar stacks its series, so they must share a unit. So must those of a line."""
    title: str
    axis: str
    """What the labels are, such as "Day" or "Product"."""
    labels: list[str]
    series: list[Series]
    note: str = ""
    top: str = ""
    """How the highest point reads. A bar chart with none lies on its side, with each value beside its bar."""

    def __post_init__(self) -> None:
        if any(len(series.values) != len(self.labels) for series in self.series):
            raise ValueError(f"the chart {self.title} needs one value for each label")
