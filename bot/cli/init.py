"""Setting a real shop up."""

import os
import re
import secrets
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, get_args

import typer

from bot.cli.terminal import AsJson, PasswordStdin, read_password, show, the_shop
from bot.errors import UserError
from bot.ops.starter import KINDS, choices_of, settings_of, write_starter_files
from workflow.integrations.vendor import Question, ShopKind

app = typer.Typer()
Starter = Literal["us", "eu", "uk", "cn"]
if TYPE_CHECKING:
    KindName = str
else:
    KindName = Literal[*KINDS]
_KINDS = " ".join(f"{name}: {kind.about}." for name, kind in KINDS.items())


@app.command()
def init(
    name: Annotated[str | None, typer.Option(help="The shop's name, as customers see it.")] = None,
    kind: Annotated[KindName | None, typer.Option(help=f"The kind of shop. {_KINDS}")] = None,
    starter: Annotated[Starter | None, typer.Option(help="The policy to start from. Default: us.")] = None,
    admin: Annotated[str, typer.Option(help="The first account's name.")] = "admin",
    password_stdin: PasswordStdin = False,
    as_json: AsJson = False,
) -> None:
    """Set up a real shop's data folder: a starter policy, the first admin and the settings for its kind.

    This is the terminal's way to do what the link from 'serve' does. It overwrites nothing. What you leave for later
    is marked FILL IN in .env. With no terminal and no password given, it makes one up and prints it.
    """
    from bot.staff.accounts import add_account
    from workflow import staff

    with the_shop() as shop:
        folder = shop.settings.data_dir
        env, asking = folder / ".env", sys.stdin.isatty() and not as_json
        had_env = env.exists()
        if asking and not any((folder / "policies").iterdir()):
            name = name or typer.prompt("Your shop's name")
            while starter not in get_args(Starter):
                starter = typer.prompt(f"Starter policy ({', '.join(get_args(Starter))})", default="us").lower()
        chosen: dict[str, str] = {}
        if not had_env and (kind := kind or (_which_kind() if asking else None)):
            chosen = _with_answers(KINDS[kind]) if asking else settings_of(KINDS[kind])
        if shop.settings.postgres:
            # Without it, a command in another shell would start a second shop on SQLite.
            chosen["DATABASE_URL"] = shop.settings.postgres.url
        with shop.db.reading() as tx:
            has_staff = staff.any_exist(tx)
        made_up = None if has_staff or asking or password_stdin else secrets.token_urlsafe(12)
        if not has_staff:
            password = made_up or (read_password(admin, True) if password_stdin else _password_for(admin))
            add_account(shop.db, admin, "admin", password)
        written = [str(path) for path in write_starter_files(folder, name or "My shop", starter or "us", chosen)]
        from_files = chosen.get("ORDERS", shop.settings.orders) == "imported"

    missing = [f"REFUNDBOT_{each}" for each, value in chosen.items() if not (value or os.getenv(f"REFUNDBOT_{each}"))]
    lines = [f"Wrote {path}" for path in written]
    if not has_staff:
        lines.append(f"Added the account '{admin}'" + (f", with the password {made_up}" if made_up else "."))
    lines = lines or [f"{folder} is already set up. Nothing was changed."]
    if kind and had_env:
        lines.append(_for_an_existing_file(env, kind))
    elif kind and KINDS[kind].signing_secrets:
        lines.append(f"Give your services the signing secrets that were made for them, in {env}.")
    if shop.settings.postgres and not had_env:
        lines.append(_for_postgres(env, str(shop.settings.postgres), joining=has_staff))
    if missing:
        lines.append(f"Fill in the lines marked FILL IN in {env}: {', '.join(missing)}.")
    importing = ", run 'refundbot orders import FILE'" if from_files else ""
    lines.append(f"Next: put your own terms in the policy{importing}, and check it all with 'refundbot doctor'.")
    account = {"admin": None if has_staff else admin, "password": made_up}
    show(as_json, {"data_dir": str(folder), "written": written, **account, "missing": missing}, "\n".join(lines))


def _for_postgres(env: Path, place: str, joining: bool) -> str:
    if joining:
        return f"{place} already holds a shop. Replace this .env and the policies folder with its other machines'."
    return f"The shop is kept in {place}, and {env} says so."


def _for_an_existing_file(env: Path, name: KindName) -> str:
    fixed = choices_of(KINDS[name])
    lines = [f"REFUNDBOT_{each}{f'={fixed[each]}' if each in fixed else ''}" for each in settings_of(KINDS[name])]
    return f"{env} was left as it is. For this kind of shop it needs {', '.join(lines)}."


def _which_kind() -> str:
    print("Which kind of shop is this?")
    answers: dict[str, str] = {}
    for number, (name, kind) in enumerate(KINDS.items(), 1):
        print(f"  {number}. {name:<{max(map(len, KINDS))}} {kind.about}")
        answers |= {name: name, str(number): name}
    while (typed := typer.prompt("Number or name", default="manual").strip().lower()) not in answers:
        print(f"Type a number from 1 to {len(KINDS)}.")
    return answers[typed]


def _with_answers(kind: ShopKind) -> dict[str, str]:
    """A wrong answer is asked for again, so no earlier one is lost."""
    settings = settings_of(kind)
    questions = {each.setting: each for each in kind.questions if not os.environ.get(f"REFUNDBOT_{each.setting}")}
    if questions:
        print("Press Enter to leave any of these for later.")
    for name, question in questions.items():
        if question.otherwise and question.goes_with in questions and not settings[question.goes_with]:
            if answer := _ask(question.otherwise):
                del settings[question.goes_with], settings[name]
                settings[question.otherwise.setting] = answer
        else:
            settings[name] = _ask(question)
    return settings


def _ask(question: Question) -> str:
    wording = f"{question.wording}, not shown" if question.secret else question.wording
    while True:
        typed: str = typer.prompt(wording, default="", show_default=False, hide_input=question.secret).strip()
        if not (typed and (problem := _problem_with(question.setting.lower(), typed))):
            return typed
        print(f"REFUNDBOT_{question.setting}: {problem}.")


def _problem_with(field: str, typed: str) -> str | None:
    from pydantic import ValidationError

    from bot.settings import Settings

    if not re.fullmatch(r"[!-~]+", typed) or re.search(r"^#|['\"]", typed):
        return "must be the value alone, with no spaces or quotes"
    try:
        Settings(data_dir=Path(), **{field: typed})  # type: ignore[arg-type]
    except ValidationError as error:
        # The other settings are not complete yet.
        for problem in error.errors():
            if problem["loc"][:1] == (field,):
                not_a_url = problem["type"].startswith("url_")
                return (
                    "must be an https:// or http:// URL" if not_a_url else problem["msg"].removeprefix("Value error, ")
                )
    return None


def _password_for(name: str) -> str:
    from bot.staff.accounts import hashed

    while True:
        try:
            hashed(password := read_password(name, from_stdin=False))
        except UserError as error:
            print(error)
        else:
            return password
