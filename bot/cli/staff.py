"""Staff accounts and their API tokens."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.cli.terminal import AsJson, PasswordStdin, read_password, show, the_shop
from bot.errors import UserError

if TYPE_CHECKING:
    from workflow.staff import Account
    from workflow.store.database import Tx

app = typer.Typer(help="Staff accounts and their API tokens.", no_args_is_help=True)
Role = Literal["agent", "manager", "admin"]


def _account(tx: "Tx", name: str) -> "Account":
    from workflow import staff

    account = staff.find(tx, name)
    if account is None:
        raise UserError(f"There is no account named {name}. Add one with 'refundbot staff add'.")
    return account


def _columns(rows: list[tuple[str, ...]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


@app.command()
def add(
    name: str, role: Annotated[Role, typer.Option()], password_stdin: PasswordStdin = False, as_json: AsJson = False
) -> None:
    """Add an account."""
    from bot.staff.accounts import add_account

    with the_shop() as shop:
        add_account(shop.db, name, role, read_password(name, password_stdin))
    show(as_json, {"name": name, "role": role}, f"Added {name} as {role}.")


@app.command("list")
def list_accounts(as_json: AsJson = False) -> None:
    """List the accounts."""
    from workflow import staff

    with the_shop() as shop, shop.db.reading() as tx:
        accounts = staff.every(tx)
    data = [{"name": account.name, "role": account.role, "disabled": account.disabled} for account in accounts]
    text = _columns([(account.name, account.role, "disabled" if account.disabled else "") for account in accounts])
    show(as_json, {"staff": data}, text or "There are no accounts. Add one with 'refundbot staff add'.")


@app.command()
def reset(name: str, password_stdin: PasswordStdin = False, as_json: AsJson = False) -> None:
    """Give an account a new password, and sign it out everywhere."""
    from bot.staff.accounts import hashed
    from workflow import staff

    with the_shop() as shop:
        with shop.db.reading() as tx:
            account = _account(tx, name)
        password_hash = hashed(read_password(account.name, password_stdin))
        with shop.db.writing() as tx:
            staff.set_password(tx, account, password_hash)
            tokens = sum(token.name == account.name for token in staff.every_token(tx))
    text = f"{account.name} has a new password, and is signed out everywhere."
    text += " Its API tokens still work: see 'refundbot staff tokens'." if tokens else ""
    text += " It still needs its second factor: see 'refundbot staff drop-second-factor'." * bool(account.totp_secret)
    text += " It is still disabled." if account.disabled else ""
    show(as_json, {"name": account.name, "disabled": account.disabled, "tokens": tokens}, text)


@app.command()
def drop_second_factor(name: str, as_json: AsJson = False) -> None:
    """Take away an account's second factor and recovery codes, for someone who has lost both."""
    from bot.ops.saved_settings import BY
    from workflow import staff
    from workflow.store import admin

    with the_shop() as shop, shop.db.writing() as tx:
        account = _account(tx, name)
        if not account.totp_secret:
            raise UserError(f"{account.name} has no second factor.")
        staff.set_second_factor(tx, account, None)
        admin.record(tx, BY, f"Took away {account.name}'s second factor.")
    text = f"{account.name} has no second factor now, and is signed out everywhere."
    show(as_json, {"name": account.name, "second_factor": False}, text)


@app.command("role")
def set_role(name: str, role: Role, as_json: AsJson = False) -> None:
    """Change an account's role. It counts from its next act."""
    from workflow import staff

    with the_shop() as shop, shop.db.writing() as tx:
        staff.set_role(tx, _account(tx, name), role)
    show(as_json, {"name": name, "role": role}, f"{name}'s role is now {role}.")


@app.command()
def disable(name: str, as_json: AsJson = False) -> None:
    """End an account's access, in the chat and by token."""
    from workflow import staff

    with the_shop() as shop, shop.db.writing() as tx:
        staff.disable(tx, _account(tx, name))
    show(as_json, {"name": name, "disabled": True}, f"Disabled {name}.")


@app.command()
def enable(name: str, as_json: AsJson = False) -> None:
    """Let a disabled account sign in again. Its old tokens stay revoked."""
    from workflow import staff

    with the_shop() as shop, shop.db.writing() as tx:
        staff.enable(tx, _account(tx, name))
    show(as_json, {"name": name, "disabled": False}, f"Enabled {name}.")


@app.command()
def token(name: str, as_json: AsJson = False) -> None:
    """Print a new API token. It can't be shown again."""
    from workflow import staff

    with the_shop() as shop, shop.db.writing() as tx:
        account = _account(tx, name)
        if account.disabled:
            raise UserError(f"There is no active account named {name}. 'refundbot staff enable' brings it back.")
        new = staff.new_token(tx, account)
    show(as_json, {"token": new, "id": staff.token_id(new)}, new)


@app.command("tokens")
def list_tokens(as_json: AsJson = False) -> None:
    """List the API tokens, by id."""
    from workflow import staff

    with the_shop() as shop, shop.db.reading() as tx:
        rows = [(t.id, t.name, t.created_at.isoformat(timespec="seconds")) for t in staff.every_token(tx)]
    data = [dict(zip(("id", "name", "created_at"), row, strict=True)) for row in rows]
    show(as_json, {"tokens": data}, _columns([*rows]) or "There are no tokens.")


@app.command()
def revoke(token: str, as_json: AsJson = False) -> None:
    """End one API token. Give its id, or the token itself."""
    from workflow import staff

    with the_shop() as shop, shop.db.writing() as tx:
        found = next((t for t in staff.every_token(tx) if t.id in (token, staff.token_id(token))), None)
        if found is None:
            raise UserError("There is no such token. 'refundbot staff tokens' lists them.")
        staff.revoke(tx, found)
    show(as_json, {"id": found.id, "name": found.name, "revoked": True}, f"Revoked {found.name}'s token {found.id}.")
