"""A period's report. The chat draws it, and the command prints it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from bot.presenting import charts
from bot.presenting.charts import Chart
from policies.money import to_text
from workflow.case.status import Status
from workflow.reports import figures, requests, return_rates
from workflow.reports.period import Period
from workflow.reports.selection import Selection
from workflow.store.database import Tx

Figure = tuple[str, str, int | float | str | None, str | None]
"""Its section, name, value and unit."""


class Report:
    def __init__(self, tx: Tx, period: Period, *, with_customers: bool = False) -> None:
        selection, by = Selection(period), period.readable_grouping
        self.period = period
        self.opened = figures.volume(tx, selection, by)
        self.paid = figures.refunded(tx, selection, by)
        self.kept = figures.kept(tx, selection, by)
        self.decided = figures.decisions(tx, selection, by)
        self.asked = figures.asked(tx, selection)
        self.by_product, self.by_variant = figures.reasons_by_product(tx, self.asked)
        self.requests = requests.of_period(tx, period)
        self.rates = return_rates.of_period(tx, period, with_customers=with_customers)
        self._with_customers = with_customers

    @property
    def title(self) -> str:
        days = dict.fromkeys([self.period.first, self.period.last])
        return "Report: " + " to ".join(f"{day.day} {day:%b %Y}" for day in days)

    def headlines(self) -> dict[str, str]:
        decided = figures.decisions_in_all(self.decided)
        wait, judged = decided.median_wait, decided.followed + decided.overridden
        asked, goods, resolution = self.requests, self.rates.whole, self.requests.waits.median
        rate = "Return rate, of known orders only" if self.rates.knows_only_some_orders else "Return rate, in units"
        return {
            "Requests with no staff touch": charts.share(asked.no_touch, asked.endings.total()),
            "Median time to resolution": "–" if resolution is None else charts.duration(resolution),
            "Rated good": charts.share(asked.rated_good, asked.rated_good + asked.rated_bad),
            rate: charts.share(goods.returned, goods.sold),
            "Cases opened": f"{sum(group.total() for group in self.opened.values()):,}",
            **(charts.amount_totals(self.paid) or {"Refunded": "Nothing"}),
            **charts.kept_totals(self.kept),
            "Median time to decision": "–" if wait is None else charts.duration(wait.total_seconds()),
            "Suggestions overridden": charts.share(decided.overridden, judged),
            **({"Decided automatically": f"{decided.automatic:,}"} if decided.automatic else {}),
        }

    def warnings(self) -> list[str]:
        """What would make a figure mislead."""
        said = {
            "The desk knows only the orders that someone asked about, so the return rates are too high. "
            "Upload an export of all of the period's orders to put them right.": self.rates.knows_only_some_orders,
            "Some of this period's chats may have been erased. The share with no staff touch leaves out those that "
            "opened no case, and an erased case no longer shows that its customer asked for a person.": (
                self.requests.has_erased_chats
            ),
            "Chats from an earlier release, which did not note how they ended, are left out: "
            f"{self.requests.unrecorded_chats:,}.": self.requests.unrecorded_chats,
        }
        return [text for text, holds in said.items() if holds]

    def service(self) -> list[Chart]:
        return [draw(self.requests) for draw in (charts.outcome_chart, charts.cause_chart, charts.resolution_chart)]

    def rate_charts(self) -> list[Chart]:
        rates = self.rates
        variants = [row for row in rates.variants if row.variant and row.units.returned]
        return [
            charts.rate_chart(rates, rates.products, "Product"),
            *([charts.rate_chart(rates, variants, "Variant")] if variants else []),
            *([charts.customer_chart(rates.customers)] if self._with_customers else []),
        ]

    def product_reasons(self) -> list[Chart]:
        by_variant = [charts.product_reasons_chart(self.by_variant, "Variant")] if self.by_variant else []
        return [charts.product_reasons_chart(self.by_product, "Product"), *by_variant]

    def charts(self) -> list[Chart]:
        by = self.period.readable_grouping
        return [
            *self.service(),
            *self.rate_charts(),
            charts.volume_chart(self.opened, by),
            *charts.amount_charts(self.paid, by),
            *charts.kept_charts(self.kept, by),
            charts.reason_chart(figures.commonest_first(self.asked.reasons)),
            charts.product_chart(self.asked.top_products()),
            *self.product_reasons(),
            charts.wait_chart(self.decided, by),
            charts.override_chart(self.decided, by),
        ]

    def as_rows(self) -> Iterator[Figure]:
        """For a spreadsheet, where each value must be a plain number."""
        asked, goods, whole = self.requests, self.rates.whole, self.for_programs()

        def percent(part: int, of: int) -> float | None:
            return round(100 * part / of, 1) if of else None

        yield (
            "Period",
            f"{self.period.first} to {self.period.last}, {self.period.timezone} time",
            self.period.days,
            "days",
        )
        yield from (("Warning", text, None, None) for text in self.warnings())
        yield "Requests", "All", asked.endings.total(), "requests"
        yield "Requests", "No staff touch", asked.no_touch, "requests"
        yield "Requests", "Share with no staff touch", percent(asked.no_touch, asked.endings.total()), "%"
        yield from (("How requests ended", text, asked.endings[e], "requests") for e, text in charts.OUTCOMES.items())
        for cause, text in charts.causes_in_order(asked).items():
            yield "Why staff were needed", text, asked.causes[cause], "requests"
        for name, waits in charts.waits_by_group(asked).items():
            for measure, seconds in (("median", waits.median), ("9 in 10 within", waits.nine_in_ten)):
                yield "Time to resolution", f"{name}: {measure}", round((seconds or 0) / 3600, 2), "hours"
        yield "Time to resolution", "Still open", asked.still_open, "cases"
        yield "Ratings", "Good", asked.rated_good, "ratings"
        yield "Ratings", "Bad", asked.rated_bad, "ratings"
        yield from (("Goods ordered", _in_words(name), count, "units") for name, count in asdict(goods).items())
        yield "Goods ordered", "Return rate", percent(goods.returned, goods.sold), "%"
        for section in ("refunded", "kept"):
            for currency, amounts in whole[section].items():
                yield from ((_in_words(section), _in_words(name), text, currency) for name, text in amounts.items())

    def for_programs(self) -> dict[str, Any]:
        """What `refundbot report --json` prints. This shape is public: fields are only ever added.

        - `period`: `{first, last, timezone}`
        - `cases`, `reasons`: the cases opened, by their status now and by reason
        - `refunded`: by currency, `{money, credit, sandbox}`
        - `kept`: by currency, `{exchanges, replacements, credit, exchange_bonus, credit_bonus}`
        - `reasons_by_product`, `reasons_by_variant`: `{product, units}`, the second with `variant`. `units` is by
          reason
        - `requests`: `{total, no_touch, endings, causes}`
        - `resolution`: `{cases, median_s, p90_s, still_open}`
        - `ratings`: `{good, bad}`
        - `returns`, `returns_by_product`: the Units, the first with `knows_only_some_orders` and the second with
          `product`
        - `warnings`: sentences on what would make a figure mislead
        """

        def amounts(whole: figures.Refunded | figures.Kept, currency: str) -> dict[str, str]:
            return {name.removesuffix("_minor"): to_text(minor, currency) for name, minor in asdict(whole).items()}

        period, asked, rates = self.period, self.requests, self.rates
        waits = asked.waits
        return {
            "period": {"first": str(period.first), "last": str(period.last), "timezone": period.timezone},
            "cases": dict(sorted(sum(self.opened.values(), Counter[Status]()).items())),
            "refunded": {code: amounts(figures.refunded_in_all(groups), code) for code, groups in self.paid.items()},
            "kept": {code: amounts(figures.kept_in_all(groups), code) for code, groups in self.kept.items()},
            "reasons": figures.commonest_first(self.asked.reasons),
            "reasons_by_product": [{"product": row.product, "units": row.units} for row in self.by_product],
            "reasons_by_variant": [asdict(row) for row in self.by_variant],
            "requests": {
                "total": asked.endings.total(),
                "no_touch": asked.no_touch,
                "endings": {ending: asked.endings[ending] for ending in charts.OUTCOMES},
                "causes": {cause: asked.causes[cause] for cause in charts.causes_in_order(asked)},
            },
            "resolution": {
                "cases": len(waits),
                "median_s": waits.median,
                "p90_s": waits.nine_in_ten,
                "still_open": asked.still_open,
            },
            "ratings": {"good": asked.rated_good, "bad": asked.rated_bad},
            "returns": asdict(rates.whole) | {"knows_only_some_orders": rates.knows_only_some_orders},
            "returns_by_product": [{"product": row.product, **asdict(row.units)} for row in rates.products],
            "warnings": self.warnings(),
        }


def _in_words(name: str) -> str:
    unclear = {"sandbox": "Of which sandbox", "other_fit": "Didn't fit, and not said how"}
    return unclear.get(name, name.replace("_", " ").capitalize())
