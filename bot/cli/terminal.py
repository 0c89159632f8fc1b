"""A command's dealings with its terminal. Other people's text must not act on that."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.errors import UserError
from bot.presenting.sheets import ACTIVE

if TYPE_CHECKING:
    from bot.app import Shop

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
PasswordStdin = Annotated[bool, typer.Option("--password-stdin", help="Read the password from standard input.")]
PeriodText = Annotated[
    str | None,
    typer.Option("--period", metavar="PERIOD", help="Such as 7d, 2026-11 or 2026-11-01..2026-11-15. Default: all."),
]


@contextmanager
def the_shop() -> Iterator["Shop"]:
    from bot.app import open_shop
    from bot.settings import load_settings

    with open_shop(load_settings()) as shop:
        yield shop


def show(as_json: bool, data: Any, text: str) -> None:
    print(json.dumps(data, ensure_ascii=False) if as_json else text, flush=True)


def read_password(name: str, from_stdin: bool) -> str:
    if from_stdin:
        return sys.stdin.readline().rstrip("\r\n")
    if not sys.stdin.isatty():
        raise UserError("There is no terminal to ask for a password on. Pass it with --password-stdin.")
    return str(typer.prompt(f"Password for {name}", hide_input=True, confirmation_prompt=True))


def shop_timezone(shop: "Shop") -> str:
    import asyncio

    from workflow.reports.period import timezone_of

    policy = shop.desk.policy
    asyncio.run(policy.freshen())
    if not policy.last_good:
        print("warning: The policy can't be read, so days are in UTC.", file=sys.stderr)
    return timezone_of(policy.last_good)


def printable(line: str) -> str:
    """One line, with each active character written as its escape."""
    return ACTIVE.sub(lambda found: json.dumps(found[0])[1:-1].replace("\x7f", r"\u007f"), line)


def json_text(data: object) -> str:
    """The escapes are JSON's own, so a program reads the text unchanged."""
    return printable(json.dumps(data, ensure_ascii=False))
