"""Charts as a message in the chat, and the report, which draws a period's figures with them and offers its files."""

import uuid
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import date, timedelta

from bot.app import Shop
from bot.chat.bubbles import Bubble
from bot.presenting.charts import Chart
from bot.presenting.exports import EXPORTS
from bot.presenting.report import Report
from policies.fields import local_day
from workflow.refusal import Refusal
from workflow.reports.period import read_period, timezone_of
from workflow.staff import Account
from workflow.store.database import Tx

DEFAULT_PERIOD = "30d"
DOWNLOAD_PATH = "/staff/downloads"


def chart_bubble(
    title: str, note: str, drawn: Sequence[Chart], headlines: Mapping[str, str] | None = None, **more: object
) -> Bubble:
    listed = [{"label": label, "value": value} for label, value in (headlines or {}).items()]
    parts = {"headlines": listed, "charts": [asdict(chart) for chart in drawn], **more}
    return Bubble(f"report:{uuid.uuid4()}", element="Report", props={"title": title, "note": note, **parts})


def _usual_periods(today: date) -> list[tuple[str, str]]:
    quarter = today.replace(month=(today.month - 1) // 3 * 3 + 1, day=1) - timedelta(1)
    return [
        ("Last 30 days", DEFAULT_PERIOD),
        ("This month", f"{today:%Y-%m}..today"),
        ("Last month", f"{today.replace(day=1) - timedelta(1):%Y-%m}"),
        ("Last quarter", f"{quarter.replace(month=quarter.month - 2, day=1):%Y-%m}..{quarter:%Y-%m}"),
        ("This year", f"{today.year}..today"),
        ("Last year", str(today.year - 1)),
    ]


def report(tx: Tx, shop: Shop, viewer: Account, argument: str) -> Bubble:
    timezone = timezone_of(shop.desk.policy.last_good)
    choice = {"usual": _usual_periods(local_day(tx.now, timezone))}
    try:
        period = read_period(argument.strip() or DEFAULT_PERIOD, tx.now, timezone)
    except Refusal as refusal:
        return chart_bubble("No report", "", [], period=choice, warnings=[str(refusal)])
    found = Report(tx, period, with_customers=EXPORTS["customers"].is_open_to(viewer))
    downloads = [
        {"title": export.title, "explanation": export.explanation, "path": f"{DOWNLOAD_PATH}/{name}"}
        for name, export in EXPORTS.items()
        if export.is_open_to(viewer)
    ]
    days = {"first": str(period.first), "last": str(period.last)}
    more = {"period": choice | days, "warnings": found.warnings(), "downloads": downloads}
    return chart_bubble(found.title, f"Days are in {timezone} time.", found.charts(), found.headlines(), **more)
