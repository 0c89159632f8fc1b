"""The shop's data as a whole: backing it up, restoring it, moving it to PostgreSQL, and erasing a customer from it."""

import shlex
import sys
from contextlib import closing, suppress
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.books import differences_text, findings_text, lists_exchanges, reconciled
from bot.cli.terminal import AsJson, show, the_shop
from bot.errors import UserError

if TYPE_CHECKING:
    from bot.settings import Settings
    from workflow.erasure.forgetting import Extent
    from workflow.moving.copying import Copied
    from workflow.restoring.restoring import Since
    from workflow.store.database import Tx
    from workflow.store.postgres import Postgres

app = typer.Typer()
# Each takes a call to the provider, and the shop is down meanwhile.
MOST_ORDERS_ASKED = 2_000
_FORM = "postgresql://USER@HOST:PORT/NAME"
_ABOUT_THE_URL = f"{_FORM}. The password may be in it, in PGPASSWORD or in ~/.pgpass."
_ABOUT_UNDOING = "Use the SQLite file again, as it was at the move. Stop everything that uses PostgreSQL first."
MAX_LISTED = 10
OUT_OF_REACH = "backups, order exports, sent e-mail, and your payout and model providers"
LEFT_IN_POSTGRES = "PostgreSQL's write-ahead log, its archives, or the unused space in its files"


@app.command()
def backup(file: Path, as_json: AsJson = False) -> None:
    """Write a consistent copy of the shop to FILE. The server can keep running."""
    from bot.ops.backups import back_up

    with the_shop() as shop:
        back_up(shop.settings, file.resolve())
    show(as_json, {"file": str(file), "bytes": file.stat().st_size}, f"Wrote {file}.")


@app.command()
def restore(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)], as_json: AsJson = False) -> None:
    """Put a backup in place, and carry over what was paid, ended or erased since. Stop the server first.

    --json prints what reconcile does, with backup_at, carried_over, and the cases flagged, brought_back and gone.
    """
    from bot.app import only_server
    from bot.ops import backups
    from bot.settings import load_settings

    settings = load_settings()
    with only_server(settings):
        restored = backups.restore(settings, file)
        data, report = _after_going_back(settings, restored.since, "backup")
    kept, copied = restored.kept, restored.copied
    lines = [f"Restored {file}." + (f" What was there before is in {kept}." if kept else "")]
    if copied:
        lines += [*_what_was_altered(copied), "Copy the policies, help and wording folders to any other machines."]
    if carried := restored.files.carried:
        lines.append(f"Policy versions that were published since the backup stay in force: {', '.join(carried)}.")
    if dropped := restored.files.dropped:
        lines.append(
            f"Not carried over, so the backup's own are in force: {', '.join(dropped)}. "
            "Copy back any that you still want, before you start the server."
        )
    show(as_json, {"kept": kept and str(kept), "files": asdict(restored.files), **data}, "\n".join([*lines, report]))


def _after_going_back(settings: "Settings", since: "Since", moment: str) -> tuple[dict[str, Any], str]:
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
        may_lack_cases = not since.gap.known and (settings.payouts != "manual" or lists_exchanges(settings))
        result = reconciled(shop, every_order=may_lack_cases and few)
        with shop.db.writing() as tx:
            flagged, recorded = money.record(
                tx, result.differences, shop.desk.provider.name, settings.exchanges, afresh=True
            )
    found = {"flagged": since.flagged + flagged, "brought_back": since.brought_back + recorded, "gone": since.gone}
    listed = {one.case_id for one in (*found["flagged"], *found["brought_back"])}
    lines = [differences_text(result, settings.payouts, listed), *findings_text(found), ""]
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
            "1. Check your payment and shipping records. "
            f"Open cases that now warn that they may have been paid or exchanged: {since.warned}.",
            "2. Run 'refundbot forget' again for each customer who was erased since.",
            "3. If you import orders, import your latest export."
            + " Then run 'refundbot reconcile --all --record', to find cases that were paid or exchanged since."
            * may_lack_cases,
            "4. End any access that was ended since, and repeat any 'staff reset' or 'staff role'. "
            "Staff are signed out, but these work:",
            *access,
        ]
    data = {name: [asdict(finding) for finding in findings] for name, findings in found.items()}
    about = {"backup_at": since.gap.start.isoformat(timespec="seconds"), "carried_over": since.gap.known}
    return {**asdict(result), **about, **data}, "\n".join(lines)


def _who_gets_in(tx: "Tx") -> list[str]:
    from workflow import staff

    active = {account.name: account.role for account in staff.every(tx) if not account.disabled}
    return [f"  {name}, {role}: refundbot staff disable {shlex.quote(name)}" for name, role in active.items()] + [
        f"  {token.name}'s token of {token.created_at:%Y-%m-%d}: refundbot staff revoke {token.id}"
        for token in staff.every_token(tx)
        if token.name in active
    ]


def _what_was_altered(copied: "Copied") -> list[str]:
    lines = []
    if copied.altered:
        where = ", ".join(f"{count:,} of {table}" for table, count in copied.altered.items())
        how = "A NUL or half a character became U+FFFD."
        lines.append(f"Rows with text that PostgreSQL can't store: {where}. {how}")
    if copied.unreadable_checkpoints:
        count = copied.unreadable_checkpoints
        lines.append(f"Checkpoints left out because they are damaged: {count:,}. Their cases go on from the tables.")
    return lines


@app.command()
def move(
    url: Annotated[str | None, typer.Argument(help=_ABOUT_THE_URL, show_default=False)] = None,
    undo: Annotated[bool, typer.Option("--undo", help=_ABOUT_UNDOING)] = False,
    as_json: AsJson = False,
) -> None:
    """Move this SQLite shop to an empty PostgreSQL database, and check the result. Stop the server first.

    If it is interrupted, run it again. --json prints {database, kept, copied}. `copied` is {rows, altered,
    unreadable_checkpoints, waiting, paused}, or null if an earlier run made the copy.
    """
    from bot.settings import load_settings

    if undo == (url is not None):
        raise UserError(f"Name the database, as {_FORM}, or pass --undo, but not both.")
    if url is None:
        _undo(load_settings(), as_json)
    else:
        _move(load_settings(), url, as_json)


def _move(settings: "Settings", url: str, as_json: bool) -> None:
    from bot.app import only_server
    from telemetry.logs import set_up_logs
    from workflow.moving.in_files import Files
    from workflow.store.postgres import Postgres, need_the_postgres_extra

    target, file = Postgres.named_by(url), settings.database_path
    if target is None:
        raise UserError(f"That is not a PostgreSQL URL. Write {_FORM}.")
    set_up_logs([*settings.secret_values, *target.passwords])
    for_one_run = "To move a SQLite file, run this with REFUNDBOT_DATABASE_URL=sqlite:///PATH in the environment."
    if settings.postgres and str(settings.postgres) != str(target):
        raise UserError(
            f"REFUNDBOT_DATABASE_URL names {settings.postgres}. From one PostgreSQL database to another, use "
            f"'refundbot backup' and 'restore'. {for_one_run}"
        )
    if not file.exists():
        raise UserError(f"There is no shop in {file}. Check REFUNDBOT_DATA_DIR. {for_one_run}")
    need_the_postgres_extra()
    from workflow.moving import moving

    with only_server(settings):
        copied = moving.move(Files(file, settings.sandbox_path), target, _progress)
    _report_the_policy(settings, target)
    lines = _summary(copied, str(target)) if copied else [f"The shop has already moved to {target}."]
    lines += _next_steps(settings)
    data = {"database": str(target), "kept": str(file), "copied": copied and vars(copied)}
    show(as_json, data, "\n".join(lines))


def _report_the_policy(settings: "Settings", target: "Postgres") -> None:
    """Another machine may start on the new database before this one does."""
    from workflow import policy_folders
    from workflow.policy_source import read_files
    from workflow.store.backend import StorageUnavailable
    from workflow.store.database import Database

    # The move is done, and this machine's server reports it too.
    with suppress(OSError, StorageUnavailable), closing(Database(target)) as db, db.writing() as tx:
        policy_folders.report(tx, policy_folders.id_of(settings.data_dir), read_files(Path(settings.policy_location)))


def _progress(step: str) -> None:
    if sys.stderr.isatty():
        print(step, file=sys.stderr, flush=True)


def _summary(copied: "Copied", target: str) -> list[str]:
    counts = " ".join(
        f"{name.title()}: {copied.rows[name]:,}." for name in ("orders", "cases", "payouts", "checkpoints")
    )
    waiting = f"Waiting cases: {copied.waiting:,}. Paused where they were: {copied.paused:,}."
    if copied.paused < copied.waiting:
        waiting += " The rest were at no pause in the file either, and go on from the tables."
    checked = f"All {sum(copied.rows.values()):,} rows were read back and match."
    return [f"Moved the shop to {target}.", f"{counts} {checked}", waiting, *_what_was_altered(copied)]


def _next_steps(settings: "Settings") -> list[str]:
    env, file = settings.data_dir / ".env", settings.database_path
    setting = f"In {env}, set REFUNDBOT_DATABASE_URL to the URL that you gave. It needs the password, unless the "
    setting += "server's user has that in PGPASSWORD or ~/.pgpass."
    if settings.postgres:
        setting = f"REFUNDBOT_DATABASE_URL already names it here. Make sure that it is in {env}, for the server too."
    return [
        "Next:",
        f"1. {setting}",
        "2. Run 'refundbot serve', then 'refundbot doctor'.",
        f"3. For each further machine, copy .env and any policies, help and wording folders from {settings.data_dir}.",
        f"{file} is kept, and now refuses to open. It still holds customers' details, so delete it and "
        f"{settings.checkpoints_path.name} once you have a backup from PostgreSQL. Earlier traces have not moved.",
    ]


def _undo(settings: "Settings", as_json: bool) -> None:
    from bot.app import only_server
    from workflow.moving import in_files
    from workflow.restoring.restoring import go_back, last_activity
    from workflow.store import moved
    from workflow.store.database import Database

    file = settings.database_path
    if settings.postgres:
        raise UserError(f"REFUNDBOT_DATABASE_URL still names {settings.postgres}. Take that setting out first.")
    with only_server(settings):
        if (mark := moved.on_file(file)) is None:
            raise UserError(f"{file} has not been moved, so there is nothing to undo.")
        in_files.change(file, moved.remove)
        with closing(Database(file)) as db, db.writing() as tx:
            since = go_back(tx, last_activity(tx) or tx.now)
        data, report = _after_going_back(settings, since, "move")
    lines = [
        f"{file} is the shop again, as it was at the move. Never start anything on {mark.target} again.",
        "To have what happened there since, run 'refundbot restore' with a backup from it before you start the server.",
    ]
    show(as_json, {"database": str(file), **data}, "\n".join([*lines, report]))


def _extent_text(extent: "Extent") -> str:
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
    """Erase one customer's personal data, and keep the money records. It can't be undone.

    --json prints {dry_run, orders, cases, conversations, photos, copies}.
    """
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
                question = f"{_extent_text(forgetting.preview(shop.db, person))}\nErase their personal data for good?"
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
        lines = ["Nothing was changed. This would be erased:", _extent_text(extent)]
    elif extent.orders or extent.conversations:
        lines = ["Erased their personal data, and kept the money records.", _extent_text(extent)]
    else:
        lines = ["No order or conversation has that address. It may be misspelt, or already erased."]
    lines.append(f"This doesn't reach {OUT_OF_REACH}.")
    if postgres:
        lines.append(f"Nor does it reach {LEFT_IN_POSTGRES}.")
    lines += [f"Nor does it reach the copy in {copy}." for copy in copies]
    show(as_json, {"dry_run": dry_run, **asdict(extent), "copies": copies}, "\n".join(lines))
