"""The books: reporting on them, reconciling them with the provider, and exporting them for the accountant."""

import os
import sys
import tempfile
from collections.abc import Container, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from bot.cli import terminal
from bot.cli.terminal import AsJson, PeriodText, shop_timezone, show, the_shop
from bot.errors import UserError
from bot.presenting import sheets

if TYPE_CHECKING:
    from bot.app import Shop
    from bot.settings import Settings
    from workflow.payouts.reconcile import Reconciliation
    from workflow.restoring.money import Finding

app = typer.Typer()
_HEADINGS = {
    "flagged": "These cases have an alarm, and nothing goes out again. Each one's card says what to do:",
    "brought_back": "These cases were opened or went further after the backup, and are now in the books:",
    "gone": "These cases were not in the backup, and are gone. Nothing was paid on them, so open any that still stand:",
}
_EXPORT_STARTS = (
    *(b"date,payout_id,", b"section,figure,value,unit\n", b"product,variant,sku,sold,returned,too_small,"),
    *(b"email,orders,orders_with_a_return,", b"[\n]"),
    *(b'[\n{"%s": ' % first for first in (b"date", b"section", b"product", b"email")),
)


def lists_exchanges(settings: "Settings") -> bool:
    return settings.exchanges not in ("manual", "sandbox")


def reconciled(shop: "Shop", every_order: bool) -> "Reconciliation":
    import asyncio

    from bot.app import makers_for
    from workflow.payouts.reconcile import reconcile
    from workflow.restoring import goods

    async def run() -> "Reconciliation":
        makers = makers_for(shop.settings)
        try:
            result = await reconcile(shop.db, shop.desk.provider, every_order=every_order)
            if makers.exchange and lists_exchanges(shop.settings):
                result.differences += await goods.differences(shop.db, makers.exchange, every_order=every_order)
                result.differences.sort(key=lambda difference: difference.order_id)
            return result
        finally:
            await makers.close()
            await shop.desk.provider.close()

    return asyncio.run(run())


def differences_text(result: "Reconciliation", payouts: str, listed: Container[str | None] = ()) -> str:
    """`listed` are the cases whose refunds the caller tells of in plainer words."""
    rest = [d for d in result.differences if not (d.case_id in listed and d.kind in ("status", "unclear", "forgotten"))]
    lines = [" ".join(filter(None, [d.order_id, d.case_id])) + f": {d.text}" for d in rest]
    lines.append(f"Orders checked: {result.orders}. Differences: {len(result.differences)}.")
    if payouts == "manual":
        lines.append("This shop pays by hand, and payments by hand can't be checked.")
    return "\n".join(lines)


@app.command()
def reconcile(
    every_order: Annotated[bool, typer.Option("--all", help="Also check orders that have no case.")] = False,
    record: Annotated[
        bool, typer.Option("--record", help="Record the refunds and exchanges that a restore has lost.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """List where the ledger differs from the payout provider, or the sender of exchanges. Exits with 1 if they do."""
    from workflow.restoring import money

    with the_shop() as shop:
        result = reconciled(shop, every_order)
        data, lines = asdict(result), [differences_text(result, shop.settings.payouts)]
        if record:
            with shop.db.writing() as tx:
                flagged, recorded = money.record(
                    tx, result.differences, shop.desk.provider.name, shop.settings.exchanges, afresh=False
                )
            found = {"flagged": flagged, "brought_back": recorded}
            data |= {name: [asdict(finding) for finding in findings] for name, findings in found.items()}
            lines += findings_text(found)
    show(as_json, data, "\n".join(lines))
    sys.exit(1 if result.differences else 0)


def findings_text(found: dict[str, list["Finding"]]) -> list[str]:
    lines = []
    for name, findings in found.items():
        if findings:
            lines += ["", _HEADINGS[name], *(f"  {one.order_id} {one.case_id}: {one.text}" for one in findings)]
    return lines


@app.command()
def report(
    period: Annotated[str, typer.Option("--period", metavar="PERIOD", help="Such as 7d or 2026-11.")] = "30d",
    as_json: AsJson = False,
) -> None:
    """Show how many requests needed staff, what was refunded and kept, and which goods came back.

    A period is whole days in the policy's time zone: 7d, today, yesterday, 2026-11-05, 2026-11, 2026, or two of them
    as in 2026-01..today.
    """
    from bot.presenting.report import Report
    from workflow.reports.period import read_period

    with the_shop() as shop:
        timezone = shop_timezone(shop)
        with shop.db.reading() as tx:
            found = Report(tx, read_period(period, tx.now, timezone))
    lines = [found.title, *(f"{label}: {value}" for label, value in found.headlines().items()), *found.warnings()]
    tables = [*found.service(), *found.rate_charts(), *found.product_reasons()]
    for table in (chart for chart in tables if any(any(series.values) for series in chart.series)):
        widths = [max(map(len, [series.name, *series.texts])) for series in table.series]
        columns = [[series.name, *series.texts] for series in table.series]
        lines += ["", f"{table.title}. {table.note}"]
        for at, label in enumerate([table.axis, *table.labels]):
            lines.append("  ".join([*(texts[at].rjust(n) for texts, n in zip(columns, widths, strict=True)), label]))
    show(as_json, found.for_programs(), "\n".join(map(terminal.printable, lines)))


@app.command()
def export(
    what: Annotated[
        str, typer.Argument(metavar="[WHAT]", help="payouts, refunds (by SKU), figures, products or customers.")
    ] = "payouts",
    period: PeriodText = None,
    first: Annotated[str | None, typer.Option("--from", metavar="DATE", help="The first day.")] = None,
    last: Annotated[str | None, typer.Option("--to", metavar="DATE", help="The last day.")] = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="One named .xlsx is for Excel. Default: standard output.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Write payouts, or another of the report's downloads, as CSV. The column `moved` says which were paid."""
    from bot.presenting.exports import EXPORTS
    from workflow.reports.period import FIRST_YEAR, LAST_YEAR, read_period

    if what not in EXPORTS:
        raise UserError(f"There is no export {terminal.printable(what)}. Choose from {', '.join(EXPORTS)}.")
    for_excel = output is not None and output.suffix.lower() == ".xlsx"
    if for_excel and as_json:
        raise UserError("Give either --json, or a file named .xlsx.")
    if first is not None or last is not None:
        if period is not None:
            raise UserError("Give either --period, or --from and --to.")
        period = f"{FIRST_YEAR if first is None else first}..{LAST_YEAR if last is None else last}"
    with the_shop() as shop:
        timezone = shop_timezone(shop)
        with shop.db.reading() as tx:
            days = None if period is None else read_period(period, tx.now, timezone)
            with _opened(output) as file:
                sheet = EXPORTS[what].sheet(tx, timezone, days)
                if for_excel:
                    sheets.write_workbook(sheet, file.buffer)
                else:
                    (_write_json if as_json else sheets.write_csv)(sheet, file)
    if output:
        print(f"Wrote {output}.", file=sys.stderr)


def _write_json(sheet: sheets.Sheet, file: TextIO) -> None:
    file.write("[")
    for number, row in enumerate(sheet.rows):
        file.write(("," if number else "") + "\n" + terminal.json_text(row))
    file.write("\n]\n")


@contextmanager
def _opened(output: Path | None) -> Iterator[TextIO]:
    """A file appears whole or not at all, since half of the books would look like all of them."""
    if output is None:
        yield sys.stdout
        return
    target = output.resolve()
    if not target.parent.is_dir():
        raise UserError(f"There is no folder {target.parent}.")
    if target.exists() and not _is_an_export(target):
        raise UserError(f"{output} exists and is not an export, so it was not overwritten.")
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".export-") as folder:
        unfinished = Path(folder) / "payouts"
        with unfinished.open("w", encoding="utf-8", newline="") as file:
            yield file
        unfinished.replace(target)


def _is_an_export(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(64)
        file.seek(-min(len(start), len(sheets.WORKBOOK_MARK)), os.SEEK_END)
        is_a_workbook = start.startswith(b"PK") and file.read() == sheets.WORKBOOK_MARK
    return not start or start.startswith(_EXPORT_STARTS) or is_a_workbook
