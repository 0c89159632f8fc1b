"""Moving a shop from SQLite to PostgreSQL."""

import sys
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.books import after_going_back, what_was_altered
from bot.cli.common import AsJson, show
from bot.errors import UserError

if TYPE_CHECKING:
    from bot.settings import Settings
    from workflow.moving.copying import Copied

app = typer.Typer()
_FORM = "postgresql://USER@HOST:PORT/NAME"
_ABOUT_THE_URL = f"{_FORM}. The password may be in it, in PGPASSWORD or in ~/.pgpass."
_ABOUT_UNDOING = "Use the SQLite file again, as it was at the move. Stop everything that uses PostgreSQL first."


@app.command()
def move(
    url: Annotated[str | None, typer.Argument(help=_ABOUT_THE_URL, show_default=False)] = None,
    undo: Annotated[bool, typer.Option("--undo", help=_ABOUT_UNDOING)] = False,
    as_json: AsJson = False,
) -> None:
    """Move this SQLite shop to an empty PostgreSQL database, and check the result. Stop the server first."""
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
        copied = moving.move(Files(file, settings.checkpoints_path, settings.sandbox_path), target, _progress)
    lines = _summary(copied, str(target)) if copied else [f"The shop has already moved to {target}."]
    lines += _next_steps(settings)
    data = {"database": str(target), "kept": str(file), "copied": copied and vars(copied)}
    show(as_json, data, "\n".join(lines))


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
    return [f"Moved the shop to {target}.", f"{counts} {checked}", waiting, *what_was_altered(copied)]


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
        data, report = after_going_back(settings, since, "move")
    lines = [
        f"{file} is the shop again, as it was at the move. Never start anything on {mark.target} again.",
        "To have what happened there since, run 'refundbot restore' with a backup from it before you start the server.",
    ]
    show(as_json, {"database": str(file), **data}, "\n".join([*lines, report]))
