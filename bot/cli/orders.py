"""Importing order and product files, and exporting the stored orders."""

import json
import signal
import sys
import time
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.cli.terminal import AsJson, show, the_shop
from bot.errors import UserError
from workflow.integrations import registry

if TYPE_CHECKING:
    from workflow.orders.importing import Counts, Importer

app = typer.Typer(help="The shop's orders.", no_args_is_help=True)

PROGRESS_EVERY_S = 1.0
NOTHING_IMPORTED = "Nothing was imported."


class _Progress:
    """Silent for the first second, so that a small file's error is the only line."""

    def __init__(self) -> None:
        self.stage = ""
        self._shown_at = time.monotonic()

    def __call__(self, done: int) -> None:
        if time.monotonic() - self._shown_at >= PROGRESS_EVERY_S:
            self.show(done)

    def show(self, done: int) -> None:
        self._shown_at = time.monotonic()
        print(f"{self.stage}: {done:,}", file=sys.stderr, flush=True)


@app.command("import")
def import_orders(
    files: Annotated[list[Path], typer.Argument(help="Order and product files: CSV, TSV, XLSX, JSON or JSON Lines.")],
    currency: Annotated[str | None, typer.Option(help="For a file that doesn't name its currency.")] = None,
    columns: Annotated[
        list[str] | None, typer.Option("--map", metavar="FIELD=COLUMN", help="The column that holds a field.")
    ] = None,
    dates: Annotated[Literal["dmy", "mdy", "ymd"] | None, typer.Option(help="How to read 03/04/2026.")] = None,
    decimal: Annotated[Literal["point", "comma"] | None, typer.Option(help="The decimal mark.")] = None,
    encoding: Annotated[str | None, typer.Option(help="Such as utf-8, cp1252 or gbk.")] = None,
    correct: Annotated[
        bool, typer.Option("--correct", help="Believe the files even where they undo a status, dispute or refund.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Give the counts, and change nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Add or update orders and products, all or none.

    --correct can free money, so use it only with a current export. --map ignore=A,B sets columns aside. --json
    prints {added, updated, unchanged, flagged, problems, products, remarks, dry_run}.
    """
    from workflow.orders.files.contract import BadFile, Options
    from workflow.orders.files.reading import read_file
    from workflow.orders.importing import importing
    from workflow.store.backend import StorageUnavailable

    progress = _Progress()
    importer = None
    try:
        options = Options(currency, _mapping(columns or []), dates, decimal, encoding)
        if missing := next((file for file in files if not file.exists() or file.is_dir()), None):
            raise UserError(f"{missing}: there is no such file.")
        with the_shop() as shop, importing(shop.db, correcting=correct) as importer:
            for file in files:
                progress.stage = f"Reading {file.name}"
                importer.read(read_file(file, options, registry.exports()), progress)
            progress.stage = (
                f"{'Comparing' if dry_run else 'Saving'} {importer.size:,} record{'s' * (importer.size != 1)}"
            )
            if dry_run:
                counts = importer.preview(progress)
            else:
                signal.signal(signal.SIGINT, _too_late_to_stop)
                importer.accept()
                counts = importer.apply(progress)
            progress.show(importer.size)
    except KeyboardInterrupt:
        print(f"refundbot: Stopped. {NOTHING_IMPORTED}", file=sys.stderr)
        raise typer.Exit(130) from None
    except (BadFile, UserError, OSError, StorageUnavailable) as error:
        if importer and importer.may_take_effect:
            raise
        said = error.cause if isinstance(error, StorageUnavailable) else str(error)
        cause = said.removesuffix(NOTHING_IMPORTED).rstrip(". ")
        raise UserError(f"{cause}{'' if cause.endswith('?') else '.'} {NOTHING_IMPORTED}") from None
    _report(importer, counts, dry_run, as_json)


def _too_late_to_stop(*_: object) -> None:
    print("The import is accepted, so it is being finished.", file=sys.stderr, flush=True)


def _mapping(pairs: list[str]) -> dict[str, str]:
    columns: dict[str, str] = {}
    for pair in pairs:
        field, _, column = (part.strip() for part in pair.partition("="))
        if not field or not column:
            raise UserError(f'--map {pair}: write it as FIELD=COLUMN, such as --map "sku=Item code".')
        if columns.setdefault(field, column) != column:
            raise UserError(f"--map gives {field} two columns, {columns[field]} and {column}.")
    return columns


def _report(importer: "Importer", counts: "Counts", dry_run: bool, as_json: bool) -> None:
    orders, products = counts.orders, counts.products
    remarks = list(importer.remarks)
    if importer.remarks_left_out:
        remarks.append(f"There are {importer.remarks_left_out:,} more remarks.")
    lines = [*remarks, *(f"{problem['order_id']}: {problem['problem']}" for problem in orders.problems)]
    if unlisted := orders.flagged - len(orders.problems):
        lines.append(f"{unlisted:,} more orders are flagged.")
    product_counts = {"added": products.added, "updated": products.updated, "unchanged": products.unchanged}
    if any(product_counts.values()):
        lines.append(f"Products: {products.added} added, {products.updated} updated, {products.unchanged} unchanged.")
    if importer.size == 0 or importer.size > sum(product_counts.values()):
        lines.append(
            f"{orders.added} added, {orders.updated} updated, {orders.unchanged} unchanged, {orders.flagged} flagged."
        )
    if dry_run:
        lines.append(f"This was a dry run. {NOTHING_IMPORTED}")
    data = {**asdict(orders), "products": product_counts, "remarks": remarks, "dry_run": dry_run}
    show(as_json, data, "\n".join(lines))


@app.command()
def export(as_json: AsJson = False) -> None:
    """Print all orders as JSON Lines, in the order format."""
    from workflow.store import orders

    with the_shop() as shop, shop.db.reading() as tx:
        for order in orders.every(tx):
            print(json.dumps(order.model_dump(mode="json"), ensure_ascii=False))
