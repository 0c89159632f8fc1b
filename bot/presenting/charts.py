"""Each report's chart, as data. One element draws them all, and shows every string as plain text."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from typing import Literal, Self, TypeVar

from bot.presenting import labels as words
from policies.money import display
from policies.rules import Reason
from workflow.case.status import CLOSED, Status
from workflow.reports.figures import (
    Decisions,
    Kept,
    ProductCount,
    ProductReasons,
    Refunded,
    commonest_first,
    kept_in_all,
    refunded_in_all,
)
from workflow.reports.period import Grouping
from workflow.reports.requests import HANDED_OVER, Ending, Requests, Touch, Waits
from workflow.reports.return_rates import ENOUGH_SOLD, ProductRate, Returner, ReturnRates, Units

N = TypeVar("N", int, float)
Kind = Literal["bar", "line", "table"]
Tone = Literal["good", "bad", "careful", "quiet"]
_AXES: dict[Grouping, str] = {"day": "Day", "week": "Week from", "month": "Month"}
_ENDINGS: dict[Status, Tone | None] = {"refunded": None, "resolved": "good", "rejected": "bad", "withdrawn": "quiet"}
MOST_COLUMNS = 4
_TONES: tuple[Tone | None, ...] = (None, "careful", "good", "bad", "quiet")
OUTCOMES: dict[Ending, str] = {
    "settled": "Settled by the desk",
    "approved": "Approved by the desk, still under way",
    "answered": "Answered in the chat",
    "staff": "Needed staff",
    "unfinished": "Chat left unfinished",
    "not_understood": "Chat not understood, or had no answer",
    "withdrawn": "Taken back, or ran out of time",
    "undecided": "Not decided yet",
}
_TOUCHES: dict[Touch, str] = {
    "opened_by_staff": "Opened by staff, or through the API",
    "reopened": "Reopened",
    "no_policy": "No rule covered it",
    "by_hand": "Paid or sent by hand",
    "parcel": "Something was wrong with the parcel",
    "not_recorded": "Left to staff by an earlier release",
    "other_act": "A note, or another act of staff",
}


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


def volume_chart(opened: dict[date, Counter[Status]], by: Grouping) -> Chart:
    groups = opened.values()
    series = [Series.of(end.capitalize(), (group[end] for group in groups), tone=t) for end, t in _ENDINGS.items()]
    still_open = (sum(count for status, count in group.items() if status not in CLOSED) for group in groups)
    series.append(Series.of("Still open", still_open, tone="careful"))
    top = f"{max(group.total() for group in groups):,}"
    note = "By where each stands now." + " An exchange ends as resolved." * any(group["resolved"] for group in groups)
    return Chart("bar", "Cases opened", _AXES[by], _labels(opened, by), series, note, top)


def amount_charts(paid: dict[str, dict[date, Refunded]], by: Grouping) -> list[Chart]:
    """One for each currency."""
    note = "Payouts that succeeded, on the day they were sent."

    def chart(currency: str, groups: dict[date, Refunded]) -> Chart:
        def write(minor: int) -> str:
            return display(minor, currency)

        series = [Series.of("Money", (group.money_minor for group in groups.values()), write)]
        if any(credit := [group.credit_minor for group in groups.values()]):
            series.append(Series.of("Store credit and gift cards", credit, write, "careful"))
        top = write(max(group.money_minor + group.credit_minor for group in groups.values()))
        return Chart("bar", f"Refunded in {currency}", _AXES[by], _labels(groups, by), series, note, top)

    return [chart(*pair) for pair in paid.items()] or [Chart("bar", "Refunded", _AXES[by], [], [], note)]


def amount_totals(paid: dict[str, dict[date, Refunded]]) -> dict[str, str]:
    """By label. Credit is never added to money: it is still owed, and no bank statement shows it."""
    totals = {}
    for currency, groups in paid.items():
        whole = refunded_in_all(groups)
        totals[f"Refunded in {currency}"] = display(whole.money_minor, currency)
        if whole.credit_minor:
            totals[f"Plus store credit and gift cards in {currency}"] = display(whole.credit_minor, currency)
        if whole.sandbox_minor:
            totals[f"Of which sandbox, not real {currency}"] = display(whole.sandbox_minor, currency)
    return totals


def kept_charts(kept: dict[str, dict[date, Kept]], by: Grouping) -> list[Chart]:
    """One for each currency."""
    note = "What customers had paid for goods that they swapped or took credit for. Bonuses are not in it."

    def chart(currency: str, groups: dict[date, Kept]) -> Chart:
        write, parts = partial(display, currency=currency), groups.values()
        series = [
            Series.of("Exchanges", (part.exchanges_minor for part in parts), write),
            Series.of("Replacements", (part.replacements_minor for part in parts), write, "good"),
            Series.of("Store credit", (part.credit_minor for part in parts), write, "careful"),
        ]
        top = write(max(part.exchanges_minor + part.replacements_minor + part.credit_minor for part in parts))
        return Chart("bar", f"Revenue kept in {currency}", _AXES[by], _labels(groups, by), series, note, top)

    return [chart(*pair) for pair in kept.items()]


def kept_totals(kept: dict[str, dict[date, Kept]]) -> dict[str, str]:
    """By label."""
    totals: dict[str, str] = {}
    for currency, groups in kept.items():
        whole = kept_in_all(groups)
        parts = {
            "Kept by exchanges": whole.exchanges_minor,
            "Kept by replacements": whole.replacements_minor,
            "Kept by store credit": whole.credit_minor,
            "Cost of bonuses on exchanges": whole.exchange_bonus_minor,
            "Cost of bonuses on store credit": whole.credit_bonus_minor,
        }
        totals |= {f"{label} in {currency}": display(minor, currency) for label, minor in parts.items() if minor}
    return totals


def product_reasons_chart(rows: list[ProductReasons], axis: Literal["Product", "Variant"], limit: int = 10) -> Chart:
    """A phone has room for only a few columns, so the rarest reasons share the last."""
    rows = rows[:limit]
    ranked = list(commonest_first(sum((Counter(row.units) for row in rows), Counter[Reason]())))
    parts, note = _with_the_rest(ranked, MOST_COLUMNS)
    series = [
        Series.of("Units", (sum(row.units.values()) for row in rows)),
        *(Series.of(name, (sum(row.units.get(r, 0) for r in each) for row in rows)) for name, each in parts.items()),
    ]
    note = f"Units asked for, whatever came of it. {note}".strip()
    return Chart("table", f"Reasons by {axis.lower()}", axis, [row.title for row in rows], series, note)


def _with_the_rest(ranked: list[Reason], most: int) -> tuple[dict[str, list[Reason]], str]:
    """The reasons under each name, and a note that says which the rest are."""
    named = ranked if len(ranked) <= most else ranked[: most - 1]
    parts, rest = {_reason(reason): [reason] for reason in named}, ranked[len(named) :]
    return (parts | {"The rest": rest}, f"The rest: {', '.join(map(_reason, rest)).lower()}.") if rest else (parts, "")


def reason_chart(counts: dict[Reason, int]) -> Chart:
    return Chart("bar", "Reasons", "Reason", list(map(_reason, counts)), [Series.of("Cases", counts.values())])


def reasons_over_time_chart(counts: dict[date, Counter[Reason]], by: Grouping) -> Chart:
    """There are only so many colours that can be told apart, so the rarest reasons share the last."""
    groups = counts.values()
    ranked = [reason for reason, _ in sum(groups, Counter[Reason]()).most_common()]
    parts, note = _with_the_rest(ranked, len(_TONES))
    series = [
        Series.of(name, (sum(group[reason] for reason in reasons) for group in groups), tone=tone)
        for (name, reasons), tone in zip(parts.items(), _TONES, strict=False)
    ]
    # A chart of one series has no legend.
    note = f"All: {_reason(ranked[0]).lower()}." if len(ranked) == 1 else note
    top = f"{max(group.total() for group in groups):,}"
    return Chart("bar", f"Reasons by {by}", _AXES[by], _labels(counts, by), series, note, top)


def _reason(reason: Reason) -> str:
    return reason.replace("size_fit", "size or fit").replace("_", " ").capitalize()


def product_chart(products: list[ProductCount]) -> Chart:
    series = [Series.of("Cases", (p.cases for p in products)), Series.of("Units", (p.units for p in products))]
    return Chart("table", "Top products", "Product", [p.title for p in products], series, "Asked for, refunded or not.")


def wait_chart(decided: dict[date, Decisions], by: Grouping) -> Chart:
    def seconds(waits: Iterable[timedelta | None]) -> list[float | None]:
        return [None if wait is None else wait.total_seconds() for wait in waits]

    long_waits = seconds(group.long_wait for group in decided.values())
    series = [
        Series.of("Median", seconds(group.median_wait for group in decided.values()), duration),
        Series.of("9 in 10 within", long_waits, duration, "careful"),
    ]
    note = "From opening to the first decision by a person, nights and weekends included."
    top = duration(max(wait or 0 for wait in long_waits))
    return Chart("line", "Time to decision", _AXES[by], _labels(decided, by), series, note, top)


def override_chart(decided: dict[date, Decisions], by: Grouping) -> Chart:
    groups = decided.values()
    series = [
        Series.of("Overridden", (group.overridden for group in groups), tone="careful"),
        Series.of("Followed", (group.followed for group in groups)),
    ]
    top = f"{max(group.followed + group.overridden for group in groups):,}"
    note = "Approvals and rejections by staff, against the suggestion or with it."
    return Chart("bar", "Overrides", _AXES[by], _labels(decided, by), series, note, top)


def share(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,} ({percent(part / whole)})" if whole else "–"


def percent(rate: float) -> str:
    """Only all reads 100%, and only none 0%."""
    return f"{min(max(rate, 0.001), 0.999) if 0 < rate < 1 else rate:.1%}".replace(".0%", "%")


def outcome_chart(found: Requests) -> Chart:
    endings, total = [ending for ending in OUTCOMES if found.endings[ending]], found.endings.total()
    series = Series.of("Requests", (found.endings[e] for e in endings), lambda n: f"{n:,} ({percent(n / total)})")
    note = "No staff touch means settled or approved by the desk, or answered in the chat."
    if found.checked_in:
        note += f" Checking in a sound parcel is not a touch: {found.checked_in:,} of these had one."
    return Chart("bar", "How requests ended", "Outcome", [OUTCOMES[ending] for ending in endings], [series], note)


def causes_in_order(found: Requests) -> dict[str, str]:
    """The most common first, each with its words."""
    handed = {HANDED_OVER + why: f"In the chat: {text[0].lower()}{text[1:]}" for why, text in words.HANDOVER.items()}
    known: dict[str, str] = dict([*words.CAUSE.items(), *_TOUCHES.items(), *handed.items()])
    return {cause: known.get(cause, cause) for cause in sorted(found.causes, key=lambda c: (-found.causes[c], c))}


def cause_chart(found: Requests) -> Chart:
    causes = causes_in_order(found)
    series = [
        Series.of("Requests", (found.causes[cause] for cause in causes)),
        Series.of("Only cause", (found.only_causes[cause] for cause in causes)),
    ]
    note = "A request can have several causes. “Only cause” counts those that nothing else held."
    return Chart("table", "Why staff were needed", "Cause", list(causes.values()), series, note)


def waits_by_group(found: Requests) -> dict[str, Waits]:
    groups = {"All cases": found.waits, "No staff touch": found.waits_alone, "With staff": found.waits_with_staff}
    return {name: waits for name, waits in groups.items() if waits}


def resolution_chart(found: Requests) -> Chart:
    groups = waits_by_group(found)
    series = [
        Series.of("Cases", map(len, groups.values())),
        Series.of("Median", (waits.median for waits in groups.values()), duration),
        Series.of("9 in 10 within", (waits.nine_in_ten for waits in groups.values()), duration),
    ]
    note = "From asking to the refund, the new goods or the refusal, with the parcel's time in the post."
    if found.still_open:
        note += f" Still open, and not in this: {found.still_open:,}."
    return Chart("table", "Time to resolution", "Which", list(groups), series, note)


def _rate_series(units: list[Units]) -> list[Series]:
    rates: list[float | None] = [one.rate for one in units]
    return [
        Series("Returned", [one.returned for one in units], [f"{one.returned:,} of {one.sold:,}" for one in units]),
        Series("Rate", rates, [percent(one.rate or 0) for one in units]),
    ]


def rate_chart(
    found: ReturnRates, rows: list[ProductRate], axis: Literal["Product", "Variant"], limit: int = 10
) -> Chart:
    rows = [row for row in rows if row.units.returned][:limit]
    units = [row.units for row in rows]
    series = [
        *_rate_series(units),
        Series.of("Too small", (one.too_small for one in units)),
        Series.of("Too big", (one.too_big for one in units)),
    ]
    notes = {
        "Of the units ordered in this period, those returned or exchanged so far.": True,
        "Too high: the desk knows only some orders.": found.knows_only_some_orders,
        f"* Fewer than {ENOUGH_SOLD} sold, so listed last.": not all(one.are_enough for one in units),
    }
    labels = [row.title if row.units.are_enough else f"{row.title}\u00a0*" for row in rows]
    note = " ".join(text for text, holds in notes.items() if holds)
    return Chart("table", f"Return rate by {axis.lower()}", axis, labels, series, note)


def customer_chart(customers: list[Returner], limit: int = 10) -> Chart:
    customers = customers[:limit]
    units = [customer.units for customer in customers]
    series = [*_rate_series(units), Series.of("Faulty", (one.faulty for one in units))]
    note = "By units returned, of those ordered in this period. Only managers and admins see this."
    return Chart("table", "Customers who return most", "Customer", [one.email for one in customers], series, note)


def _labels(first_days: Iterable[date], by: Grouping) -> list[str]:
    return [f"{day:%b %Y}" if by == "month" else f"{day.day} {day:%b}" for day in first_days]


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    if seconds < 90 * 60:
        return f"{seconds / 60:.0f} min"
    return f"{seconds / 3600:.1f} h" if seconds < 48 * 3600 else f"{seconds / 86400:.1f} days"
