"""Erasing one customer."""

import sys
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import AsJson, show, the_shop
from bot.errors import UserError

if TYPE_CHECKING:
    from workflow.erasure.forgetting import Extent

app = typer.Typer()
MAX_LISTED = 10
OUT_OF_REACH = "backups, order exports, sent e-mail, and your payout and model providers"
LEFT_IN_POSTGRES = "PostgreSQL's write-ahead log, its archives, or the unused space in its files"


def _listed(extent: "Extent") -> str:
    def some(ids: list[str]) -> str:
        return f"{len(ids)} ({', '.join(ids[:MAX_LISTED])}{', …' if len(ids) > MAX_LISTED else ''})" if ids else "0"

    counts = f"Conversations: {extent.conversations}. Photos: {extent.photos}."
    return f"Orders: {some(extent.orders)}. Cases: {some(extent.cases)}. {counts}"


@app.command()
def forget(
    email: Annotated[str | None, typer.Argument(help="The customer's e-mail address.", show_default=False)] = None,
    order: Annotated[str | None, typer.Option(help="Go by this one order, for a customer with no address.")] = None,
    name: Annotated[
        list[str] | None,
        typer.Option(help="Their name, to take it out of what is kept. Repeat it for other spellings."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what would be erased.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Don't ask first.")] = False,
    as_json: AsJson = False,
) -> None:
    """Erase one customer's personal data, and keep the money records. It can't be undone."""
    from bot.ops.backups import UNPACKED
    from workflow.erasure import forgetting
    from workflow.erasure.forgetting import Person

    if (email is None) == (order is None):
        raise UserError("Name the customer by their e-mail address, or with --order, but not both.")
    if email is not None and not all(email.strip().rpartition("@")):
        raise UserError("That is not an e-mail address. To go by an order, pass --order.")
    if not (dry_run or yes or sys.stdin.isatty()):
        raise UserError("This can't be undone, and there is no terminal to ask on. Pass --dry-run or --yes.")
    if any(len(each.strip()) < 2 for each in name or ()):
        raise UserError("A --name needs at least two letters.")
    person = Person(email and email.strip(), order, tuple(each.strip() for each in name or ()))
    with the_shop() as shop:
        if dry_run:
            extent = forgetting.preview(shop.db, person)
        else:
            if not yes:
                question = f"{_listed(forgetting.preview(shop.db, person))}\nErase their personal data for good?"
                typer.confirm(question, abort=True, err=True)
            extent = forgetting.forget(shop.db, person)
        folder = shop.settings.data_dir
        copies = sorted(
            str(copy) for start in ("before-restore-", UNPACKED, "incoming/") for copy in folder.glob(f"{start}*")
        )
        if postgres := shop.settings.postgres:
            copies += [
                str(file) for file in (shop.settings.database_path, shop.settings.checkpoints_path) if file.exists()
            ]

    if dry_run:
        lines = ["Nothing was changed. This would be erased:", _listed(extent)]
    elif extent.orders or extent.conversations:
        lines = ["Erased their personal data, and kept the money records.", _listed(extent)]
    else:
        lines = ["No order or conversation has that address. It may be misspelt, or already erased."]
    lines.append(f"This doesn't reach {OUT_OF_REACH}.")
    if postgres:
        lines.append(f"Nor does it reach {LEFT_IN_POSTGRES}.")
    lines += [f"Nor does it reach the copy in {copy}." for copy in copies]
    show(as_json, {"dry_run": dry_run, **asdict(extent), "copies": copies}, "\n".join(lines))
