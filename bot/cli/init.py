"""Setting a real shop up."""

import os
import secrets
import sys
from pathlib import Path
from typing import Annotated, Literal, get_args

import typer

from bot.cli.common import AsJson, PasswordStdin, read_password, show, the_shop
from bot.ops.shop_kinds import KINDS, KindName

app = typer.Typer()
Starter = Literal["us", "eu", "uk", "cn"]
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
    """Set up a real shop's data folder: a starter policy, the first admin and the settings for its kind."""
    from bot.cli import interview
    from bot.ops.starter import write_starter_files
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
        if not had_env and (kind := kind or (interview.which_kind() if asking else None)):
            chosen = interview.with_answers(kind, KINDS[kind].settings()) if asking else KINDS[kind].settings()
        if shop.settings.postgres:
            # Without it, a command in another shell would start a second shop on SQLite.
            chosen["DATABASE_URL"] = shop.settings.postgres.url
        with shop.db.reading() as tx:
            has_staff = staff.any_exist(tx)
        made_up = None if has_staff or asking or password_stdin else secrets.token_urlsafe(12)
        if not has_staff:
            password = made_up or (read_password(admin, True) if password_stdin else interview.password_for(admin))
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
    kind = KINDS[name]
    lines = [f"REFUNDBOT_{each}{f'={kind.fixed[each]}' if each in kind.fixed else ''}" for each in kind.settings()]
    return f"{env} was left as it is. For this kind of shop it needs {', '.join(lines)}."
