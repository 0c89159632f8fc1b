"""Staff names, addresses and passwords."""

import functools
import re

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from bot.errors import UserError
from workflow import staff
from workflow.outbox.addresses import mailbox
from workflow.staff import Account, Role
from workflow.store.database import Database, Tx

MIN_PASSWORD_LENGTH = 8
"""Characters in a password, at least."""
MAX_PASSWORD_LENGTH = 1_000
"""Characters in a password, at most."""
MAX_NAME_LENGTH = 64
_NAME = re.compile(rf"\w[\w.@+ -]{{0,{MAX_NAME_LENGTH - 1}}}")
_hasher = PasswordHasher()


def hashed(password: str) -> str:
    if len(password) < MIN_PASSWORD_LENGTH:
        raise UserError(f"The password needs at least {MIN_PASSWORD_LENGTH} characters.")
    if len(password) > MAX_PASSWORD_LENGTH or re.search("[\x00-\x1f\ud800-\udfff]", password):
        raise UserError(f"The password must be up to {MAX_PASSWORD_LENGTH} characters that a sign-in form can take.")
    return _hasher.hash(password)


def hashed_if_alike(password: str, again: str) -> str:
    if password != again:
        raise UserError("The two passwords differ.")
    return hashed(password)


def plain_email(typed: str) -> str | None:
    """ASCII only, since lowering or encoding other letters could make two people's addresses one."""
    box = mailbox(typed) if typed.isascii() else None
    return box.addr_spec.lower() if box else None


def checked_email(tx: Tx, typed: str, name: str) -> str | None:
    if not typed.strip():
        return None
    if not (email := plain_email(typed)):
        raise UserError("Give one e-mail address, such as name@shop.example, with no accented letters.")
    if (holder := staff.by_email(tx, email)) and holder.name != name:
        raise UserError("Another account has that e-mail address.")
    return email


def checked_name(typed: str) -> str:
    if not _NAME.fullmatch(name := typed.strip()):
        raise UserError(f"A name has up to {MAX_NAME_LENGTH} letters, digits, spaces and the signs . @ + - _")
    return name


def add_account(db: Database, name: str, role: Role, password: str) -> None:
    name, password_hash = checked_name(name), hashed(password)
    with db.writing() as tx:
        if staff.find(tx, name):
            raise UserError(f"There is already an account named {name}.")
        staff.add(tx, name, role, password_hash)


@functools.cache
def _decoy() -> str:
    return _hasher.hash("")


def password_is_right(account: Account | None, password: str) -> bool:
    """An unknown name takes as long as a wrong password, so the time gives no names away."""
    own = account.password_hash if account else ""
    try:
        return _hasher.verify(own or _decoy(), password) and bool(own)
    except VerificationError:
        return False
