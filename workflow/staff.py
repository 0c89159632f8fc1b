"""Staff accounts, their API tokens, and their sign-ins, one for each browser."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import bindparam, delete, insert, select, update

from workflow.store.database import Tx
from workflow.store.tables import sign_ins, staff, tokens

Role = Literal["agent", "manager", "admin"]
TOKEN_ID_LENGTH = 10
SIGN_IN_LIFE = timedelta(hours=12)
"""How long a sign-in lasts."""
_BY_NAME = select(staff).where(staff.c.name == bindparam("name"))


@dataclass(frozen=True)
class Account:
    name: str
    role: Role
    password_hash: str
    disabled: bool


@dataclass(frozen=True)
class Token:
    id: str
    """The start of its digest, which gives nothing of the token away."""
    name: str
    created_at: datetime


def find(tx: Tx, name: str) -> Account | None:
    row = tx.sql.execute(_BY_NAME, {"name": name.strip().casefold()}).first()
    return Account(row.name, row.role, row.password_hash, row.disabled_at is not None) if row else None


def active(tx: Tx, name: str) -> Account | None:
    account = find(tx, name)
    return account if account and not account.disabled else None


def every(tx: Tx) -> list[Account]:
    rows = tx.sql.execute(select(staff).order_by(staff.c.name))
    return [Account(row.name, row.role, row.password_hash, row.disabled_at is not None) for row in rows]


def add(tx: Tx, name: str, role: Role, password_hash: str) -> None:
    values = {"name": name.casefold(), "role": role, "password_hash": password_hash, "created_at": tx.now}
    tx.sql.execute(insert(staff), values)


def any_exist(tx: Tx) -> bool:
    return tx.sql.scalar(select(staff.c.name).limit(1)) is not None


def _change(tx: Tx, account: Account, **values: object) -> None:
    tx.sql.execute(update(staff).where(staff.c.name == account.name), values | {"changed_at": tx.now})


def disable(tx: Tx, account: Account) -> None:
    _change(tx, account, disabled_at=tx.now)
    _sign_out_everywhere(tx, account.name)
    tx.sql.execute(delete(tokens).where(tokens.c.staff_name == account.name))


def enable(tx: Tx, account: Account) -> None:
    if account.disabled:
        _change(tx, account, disabled_at=None)


def set_role(tx: Tx, account: Account, role: Role) -> None:
    _change(tx, account, role=role)


def set_password(tx: Tx, account: Account, password_hash: str) -> None:
    _change(tx, account, password_hash=password_hash)
    _sign_out_everywhere(tx, account.name)


def _digest(token: str) -> str:
    # A token is random and long, so a fast hash is enough to make a stolen table useless.
    return hashlib.sha256(token.encode()).hexdigest()


def new_token(tx: Tx, account: Account) -> str:
    token = "rbt_" + secrets.token_urlsafe(32)
    tx.sql.execute(insert(tokens), {"digest": _digest(token), "staff_name": account.name, "created_at": tx.now})
    return token


def by_token(tx: Tx, token: str) -> Account | None:
    name = tx.sql.scalar(select(tokens.c.staff_name).where(tokens.c.digest == _digest(token)))
    return active(tx, name) if name else None


def token_id(token: str) -> str:
    return _digest(token)[:TOKEN_ID_LENGTH]


def every_token(tx: Tx) -> list[Token]:
    rows = tx.sql.execute(select(tokens).order_by(tokens.c.staff_name, tokens.c.created_at, tokens.c.digest))
    return [Token(row.digest[:TOKEN_ID_LENGTH], row.staff_name, row.created_at) for row in rows]


def revoke(tx: Tx, token: Token) -> None:
    tx.sql.execute(delete(tokens).where(tokens.c.staff_name == token.name, tokens.c.digest.startswith(token.id)))


def sign_in(tx: Tx, staff_name: str) -> str:
    tx.sql.execute(delete(sign_ins).where(sign_ins.c.at < tx.now - SIGN_IN_LIFE))
    sign_in_id = secrets.token_hex(16)
    tx.sql.execute(insert(sign_ins), {"id": sign_in_id, "staff_name": staff_name, "at": tx.now})
    return sign_in_id


def is_signed_in(tx: Tx, sign_in_id: str) -> bool:
    """A pass is good only while its row is here."""
    return tx.sql.scalar(select(sign_ins.c.id).filter_by(id=sign_in_id)) is not None


def sign_out(tx: Tx, sign_in_id: str) -> None:
    tx.sql.execute(delete(sign_ins).filter_by(id=sign_in_id))


def _sign_out_everywhere(tx: Tx, staff_name: str) -> None:
    tx.sql.execute(delete(sign_ins).filter_by(staff_name=staff_name))
