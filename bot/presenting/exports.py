"""What can be downloaded. The browser and the command give the same rows, and columns are only added, at the end."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, fields
from datetime import date
from typing import Any

from bot.presenting.report import Report
from bot.presenting.sheets import Sheet
from workflow.reports import payout_book, refund_lines, return_rates
from workflow.reports.period import FIRST_YEAR, LAST_YEAR, Period
from workflow.reports.return_rates import Units
from workflow.staff import Account
from workflow.store.database import Tx

_UNITS = [*(part.name for part in fields(Units)), "return_rate_percent"]
ONLY_SOME_ORDERS = "Too high: the desk knows only some orders"


@dataclass(frozen=True)
class Export:
    title: str
    explanation: str
    sheet: Callable[[Tx, str, Period | None], Sheet]
    """Takes the shop's time zone. No period means all."""
    is_personal: bool = False

    def is_open_to(self, account: Account) -> bool:
        return not self.is_personal or account.role != "agent"


def _payouts(tx: Tx, timezone: str, period: Period | None) -> Sheet:
    """Those of Payouts, below."""
    columns = [column.name for column in fields(payout_book.Entry)]
    return Sheet(columns, map(vars, payout_book.entries(tx, timezone, period)), {"amount"})


def _refunds(tx: Tx, timezone: str, period: Period | None) -> Sheet:
    """Those of Refunds by SKU, below."""
    columns = [column.name for column in fields(refund_lines.RefundLine)]
    numbers = {*refund_lines.PARTS, "quantity", "total"}
    return Sheet(columns, map(vars, refund_lines.lines(tx, timezone, period)), numbers)


def _or_all(period: Period | None, timezone: str) -> Period:
    return period or Period(date(FIRST_YEAR, 1, 1), date(LAST_YEAR, 12, 31), timezone)


def _figures(tx: Tx, timezone: str, period: Period | None) -> Sheet:
    """`section`, `figure`, `value` and `unit`."""
    columns = ("section", "figure", "value", "unit")
    rows = Report(tx, _or_all(period, timezone)).as_rows()
    return Sheet(columns, (dict(zip(columns, row, strict=True)) for row in rows), {"value"})


def _with_rate(units: Units) -> dict[str, Any]:
    return asdict(units) | {"return_rate_percent": round(100 * (units.rate or 0.0), 1)}


def _products(tx: Tx, timezone: str, period: Period | None) -> Sheet:
    """`product`, `variant`, `sku`, those of Units, `return_rate_percent` and `note`."""
    found = return_rates.of_period(tx, _or_all(period, timezone))

    def rows() -> Iterator[dict[str, Any]]:
        for row in found.variants:
            doubts = {ONLY_SOME_ORDERS: found.knows_only_some_orders, "Few sold": not row.units.are_enough}
            note = ". ".join(doubt for doubt, holds in doubts.items() if holds) or None
            yield {
                "product": row.product,
                "variant": row.variant,
                "sku": row.sku,
                **_with_rate(row.units),
                "note": note,
            }

    return Sheet(["product", "variant", "sku", *_UNITS, "note"], rows(), _UNITS)


def _customers(tx: Tx, timezone: str, period: Period | None) -> Sheet:
    """`email`, `orders`, `orders_with_a_return`, those of Units, `return_rate_percent` and `note`."""
    found = return_rates.of_period(tx, _or_all(period, timezone), with_customers=True)
    note, counts = ONLY_SOME_ORDERS if found.knows_only_some_orders else None, ["orders", "orders_with_a_return"]
    rows = (
        {name: getattr(one, name) for name in ("email", *counts)} | _with_rate(one.units) | {"note": note}
        for one in found.customers
    )
    return Sheet(["email", *counts, *_UNITS, "note"], rows, [*counts, *_UNITS])


EXPORTS = {
    "refunds": Export("Refunds by SKU", "For the accountant: goods, tax, shipping, fees and country.", _refunds),
    "payouts": Export("Payouts", "To match with the bank. Failed ones are listed too.", _payouts),
    "figures": Export("Figures", "Staff touch, time to resolution, ratings and totals.", _figures),
    "products": Export("Return rates", "Every product and variant.", _products),
    "customers": Export(
        "Customers who return", "Personal data: for managers and admins.", _customers, is_personal=True
    ),
}
