"""Keeping the books safe: reconciling, backing up and restoring."""

import shlex
import sys
from collections.abc import Container
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.common import AsJson, show, the_shop

if TYPE_CHECKING:
    from bot.app import Shop
    from bot.settings import Settings
    from workflow.moving.copying import Copied
    from workflow.payouts.reconcile import Reconciliation
    from workflow.restoring.money import Finding
    from workflow.restoring.restoring import Since
    from workflow.store.database import Tx

app = typer.Typer()
# Each takes a call to the provider, and the shop is down meanwhile.
MOST_ORDERS_ASKED = 2_000
_HEADINGS = {
    "flagged": "These cases have an alarm, and are not paid again. Each one's card says what to do:",
    "brought_back": "These cases were not in the backup, and are now in the books:",
    "gone": "These cases were not in the backup, and are gone. Nothing was paid on them, so open any that still stand:",
}


def _reconciled(shop: "Shop", every_order: bool) -> "Reconciliation":
    import asyncio

    from workflow.payouts.reconcile import reconcile

    async def run() -> "Reconciliation":
        try:
            return await reconcile(shop.db, shop.desk.provider, every_order=every_order)
        finally:
            await shop.desk.provider.close()

    return asyncio.run(run())


def _report(result: "Reconciliation", payouts: str, listed: Container[str | None] = ()) -> str:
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
    record: Annotated[bool, typer.Option("--record", help="Record the refunds that a restore has lost.")] = False,
    as_json: AsJson = False,
) -> None:
    """List where the ledger and the payout provider differ. Exits with 1 if they do."""
    from workflow.restoring import money

    with the_shop() as shop:
        result = _reconciled(shop, every_order)
        data, lines = asdict(result), [_report(result, shop.settings.payouts)]
        if record:
            with shop.db.writing() as tx:
                flagged, recorded = money.record(tx, result.differences, shop.desk.provider.name, afresh=False)
            found = {"flagged": flagged, "brought_back": recorded}
            data |= {name: [asdict(finding) for finding in findings] for name, findings in found.items()}
            lines += _listed(found)
    show(as_json, data, "\n".join(lines))
    sys.exit(1 if result.differences else 0)


@app.command()
def backup(file: Path, as_json: AsJson = False) -> None:
    """Write a consistent copy of the shop to FILE. The server can keep running."""
    from bot.ops.backups import back_up

    with the_shop() as shop:
        back_up(shop.settings, file.resolve())
    show(as_json, {"file": str(file), "bytes": file.stat().st_size}, f"Wrote {file}.")


@app.command()
def restore(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)], as_json: AsJson = False) -> None:
    """Put a backup in place, and carry over what was paid, ended or erased since. Stop the server first."""
    from bot.app import only_server
    from bot.ops import backups
    from bot.settings import load_settings

    settings = load_settings()
    with only_server(settings):
        restored = backups.restore(settings, file)
        data, report = after_going_back(settings, restored.since, "backup")
    kept, copied = restored.kept, restored.copied
    lines = [f"Restored {file}." + (f" What was there before is in {kept}." if kept else "")]
    if copied:
        lines += [*what_was_altered(copied), "Copy the policies, help and wording folders to any other machines."]
    show(as_json, {"kept": kept and str(kept), **data}, "\n".join([*lines, report]))


def after_going_back(settings: "Settings", since: "Since", moment: str) -> tuple[dict[str, Any], str]:
    """Asks the provider about tables that have gone back in time. Gives all that was found, as data and as text."""
    from sqlalchemy import func, select

    from bot.app import open_shop
    from workflow.ledger import restores
    from workflow.restoring import money
    from workflow.store import tables

    with open_shop(settings) as shop:
        with shop.db.reading() as tx:
            few = tx.sql.execute(select(func.count()).select_from(tables.orders)).scalar_one() <= MOST_ORDERS_ASKED
            access = [] if since.gap.known else _who_gets_in(tx)
        may_lack_cases = not since.gap.known and settings.payouts != "manual"
        result = _reconciled(shop, every_order=may_lack_cases and few)
        with shop.db.writing() as tx:
            flagged, recorded = money.record(tx, result.differences, shop.desk.provider.name, afresh=True)
    found = {"flagged": since.flagged + flagged, "brought_back": since.brought_back + recorded, "gone": since.gone}
    listed = {one.case_id for one in (*found["flagged"], *found["brought_back"])}
    lines = [_report(result, settings.payouts, listed), *_listed(found), ""]
    if since.erased:
        counts = f"Orders: {since.erased.orders}. Cases: {len(since.erased.case_ids)}."
        lines.append(f"What was erased stays erased. {counts} Conversations: {since.erased.conversations}.")
    if since.contacts:
        lines.append(f"Orders that keep the contact details that they were given since: {since.contacts}.")
    if since.gap.known:
        lines.append("Accounts and API tokens are as they were just now. Staff must sign in again.")
        lines.append("If you import orders, import your latest export before you start the server.")
    else:
        lines += [
            f"Nothing here shows what happened since the {moment}, at {restores.when(since.gap.start)}. "
            "If the shop ran after that, then before you start the server:",
            f"1. Check your payment records. Open cases that now warn that they may have been paid: {since.warned}.",
            "2. Run 'refundbot forget' again for each customer who was erased since.",
            "3. If you import orders, import your latest export."
            + " Then run 'refundbot reconcile --all --record', to find cases that were paid since." * may_lack_cases,
            "4. End any access that was ended since, and repeat any 'staff reset' or 'staff role'. "
            "Staff are signed out, but these work:",
            *access,
        ]
    data = {name: [asdict(finding) for finding in findings] for name, findings in found.items()}
    about = {"backup_at": since.gap.start.isoformat(timespec="seconds"), "carried_over": since.gap.known}
    return {**asdict(result), **about, **data}, "\n".join(lines)


def _listed(found: dict[str, list["Finding"]]) -> list[str]:
    lines = []
    for name, findings in found.items():
        if findings:
            lines += ["", _HEADINGS[name], *(f"  {one.order_id} {one.case_id}: {one.text}" for one in findings)]
    return lines


def _who_gets_in(tx: "Tx") -> list[str]:
    from workflow import staff

    active = {account.name: account.role for account in staff.every(tx) if not account.disabled}
    return [f"  {name}, {role}: refundbot staff disable {shlex.quote(name)}" for name, role in active.items()] + [
        f"  {token.name}'s token of {token.created_at:%Y-%m-%d}: refundbot staff revoke {token.id}"
        for token in staff.every_token(tx)
        if token.name in active
    ]


def what_was_altered(copied: "Copied") -> list[str]:
    lines = []
    if copied.altered:
        where = ", ".join(f"{count:,} of {table}" for table, count in copied.altered.items())
        how = "A NUL or half a character became U+FFFD."
        lines.append(f"Rows with text that PostgreSQL can't store: {where}. {how}")
    if copied.unreadable_checkpoints:
        count = copied.unreadable_checkpoints
        lines.append(f"Checkpoints left out because they are damaged: {count:,}. Their cases go on from the tables.")
    return lines
