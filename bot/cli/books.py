"""Keeping the books safe: reconciling, backing up and restoring."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import AsJson, show, the_shop

if TYPE_CHECKING:
    from bot.app import Shop
    from bot.settings import Settings
    from workflow.moving.copying import Copied
    from workflow.payouts.reconcile import Reconciliation

app = typer.Typer()


def _reconciled(shop: "Shop", every_order: bool) -> "Reconciliation":
    import asyncio

    from workflow.payouts.reconcile import reconcile

    async def run() -> "Reconciliation":
        try:
            return await reconcile(shop.db, shop.desk.provider, every_order=every_order)
        finally:
            await shop.desk.provider.close()

    return asyncio.run(run())


def _report(result: "Reconciliation", payouts: str) -> str:
    lines = [" ".join(filter(None, [d.order_id, d.case_id])) + f": {d.text}" for d in result.differences]
    lines.append(f"Orders checked: {result.orders}. Differences: {len(result.differences)}.")
    if payouts == "manual":
        lines.append("This shop pays by hand, and payments by hand can't be checked.")
    return "\n".join(lines)


@app.command()
def reconcile(
    every_order: Annotated[bool, typer.Option("--all", help="Also check orders that have no case.")] = False,
    as_json: AsJson = False,
) -> None:
    """List where the ledger and the payout provider differ. Exits with 1 if they do."""
    with the_shop() as shop:
        result = _reconciled(shop, every_order)
    show(as_json, asdict(result), _report(result, shop.settings.payouts))
    sys.exit(1 if result.differences else 0)


@app.command()
def backup(file: Path, as_json: AsJson = False) -> None:
    """Write a consistent copy of the shop to FILE. The server can keep running."""
    from bot.backups import back_up

    with the_shop() as shop:
        back_up(shop.settings, file.resolve())
    show(as_json, {"file": str(file), "bytes": file.stat().st_size}, f"Wrote {file}.")


@app.command()
def restore(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)], as_json: AsJson = False) -> None:
    """Put a backup in place, and flag the cases that the provider has paid since. Stop the server first."""
    from bot import backups
    from bot.app import only_server
    from bot.settings import load_settings

    settings = load_settings()
    with only_server(settings):
        kept, copied = backups.restore(settings, file)
        result, report = flag_what_was_paid_since(settings, "backup")
    lines = [f"Restored {file}." + (f" What was there before is in {kept}." if kept else "")]
    if copied:
        lines += [*what_was_altered(copied), "Copy the policies, help and wording folders to any other machines."]
    show(as_json, {"kept": kept and str(kept), **asdict(result)}, "\n".join([*lines, report]))


def flag_what_was_paid_since(settings: "Settings", moment: str) -> tuple["Reconciliation", str]:
    """For tables that have gone back in time. Also gives the text to show."""
    from bot.app import open_shop
    from workflow.payouts import outcome
    from workflow.store import cases

    with open_shop(settings) as shop:
        result = _reconciled(shop, every_order=False)
        with shop.db.writing() as tx:
            for difference in result.differences:
                if difference.kind == "forgotten" and (case := cases.find(tx, str(difference.case_id))):
                    outcome.raise_alarm(tx, case, difference.text)
    return result, f"{_report(result, settings.payouts)}\nCheck any payments made by hand since the {moment} yourself."


def what_was_altered(copied: "Copied") -> list[str]:
    lines = []
    if copied.altered:
        where = ", ".join(f"{count:,} of {table}" for table, count in copied.altered.items())
        how = "A NUL or half a character became U+FFFD, and an overlong search key was shortened."
        lines.append(f"Rows with text that PostgreSQL can't store: {where}. {how}")
    if copied.unreadable_checkpoints:
        count = copied.unreadable_checkpoints
        lines.append(f"Checkpoints left out because they are damaged: {count:,}. Their cases go on from the tables.")
    return lines
