"""The `refundbot` command. Commands import what they need when they run, so that `--help` stays quick."""

import gc
import io
import os
import sys

import typer

from bot.cli import books, cases, data, init, orders, policy, shop, staff
from bot.errors import UserError
from telemetry import logs

app = typer.Typer(
    help="A refund desk that a shop runs itself.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.add_typer(init.app)
app.add_typer(shop.app)
app.add_typer(orders.app, name="orders")
app.add_typer(cases.app)
app.add_typer(books.app)
app.add_typer(data.app)
app.add_typer(policy.app, name="policy")
app.add_typer(staff.app, name="staff")


@app.callback()
def _before_any_command() -> None:
    from bot.settings import data_dir

    # SQLite's temporary files hold customers' details too. It reads this once, when it is first imported.
    os.environ.setdefault("SQLITE_TMPDIR", str(data_dir()))


def _is_expected(error: Exception) -> bool:
    from policies.reader import PolicyError
    from workflow.moving.copying import NotCopied
    from workflow.orders.files.contract import BadFile
    from workflow.policy_source import PolicyUnavailable
    from workflow.refusal import Refusal
    from workflow.store.backend import StorageUnavailable
    from workflow.store.schema import UnusableDatabase

    known = (
        UserError,
        OSError,
        Refusal,
        BadFile,
        PolicyError,
        PolicyUnavailable,
        StorageUnavailable,
        UnusableDatabase,
        NotCopied,
    )
    return isinstance(error, known)


def main() -> None:
    # The data folder holds customers' details and the shop's secrets.
    os.umask(0o077)
    logs.set_up_logs()
    # Starting up makes a great many objects that are never garbage. Python's default would scan them again and again.
    gc.set_threshold(20_000)
    # What is printed goes on into files and other programs, which expect UTF-8 whatever the terminal's locale.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        sys.exit(app(standalone_mode=False, prog_name="refundbot"))
    except (typer.Abort, KeyboardInterrupt):
        sys.exit(130)
    except Exception as error:
        if describe_usage := getattr(error, "format_message", None):
            print(describe_usage(), file=sys.stderr)
            sys.exit(2)
        if not _is_expected(error):
            sys.exit(f"refundbot stopped unexpectedly. {logs.describe(error)}")
        sys.exit(f"refundbot: {' '.join(str(error).split())}")
