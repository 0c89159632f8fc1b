"""Staff accounts and what opens them: API tokens, one-time links, and sign-ins, one for each browser."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import Row, bindparam, delete, insert, select, update

from workflow.store.database import Tx
from workflow.store.tables import sign_ins, staff, staff_links, tokens

Role = Literal["agent", "manager", "admin"]
Purpose = Literal["invitation", "reset", "second_step"]
"""A second step's token is in the cookie of someone who has yet to give their second factor."""
TOKEN_ID_LENGTH = 10
SIGN_IN_LIFE = timedelta(hours=12)
"""How long a sign-in lasts."""
_BY_NAME = select(staff).where(staff.c.name == bindparam("name"))
_SIGN_IN = select(sign_ins.c.id).filter_by(id=bindparam("digest"), staff_name=bindparam("name"))


@dataclass(frozen=True)
class Account:
    name: str
    role: Role
    password_hash: str = field(repr=False)
    """Empty for someone who is only invited, or who only ever came through the shop's provider."""
    disabled: bool
    is_invited: bool
    email: str | None
    totp_secret: str | None = field(repr=False)
    """Sealed."""
    totp_step: int
    """The half minute of the last code that was taken."""
    recovery_codes: tuple[str, ...] = field(repr=False)
    """The digests of those that are unused."""
    identity: tuple[str, str] | None
    """An OpenID Connect issuer, and its subject."""

    @property
    def can_sign_in(self) -> bool:
        return not (self.disabled or self.is_invited)


@dataclass(frozen=True)
class Link:
    digest: str
    staff_name: str
    purpose: Purpose
    made_by: str | None
    expires_at: datetime


@dataclass(frozen=True)
class Token:
    id: str
    """The start of its digest, which gives nothing of the token away."""
    name: str
    created_at: datetime


def _account(row: Row[Any]) -> Account:
    return Account(
        row.name,
        row.role,
        row.password_hash,
        row.disabled_at is not None,
        row.is_invited,
        row.email,
        row.totp_secret,
        row.totp_step or 0,
        tuple((row.recovery_codes or "").split()),
        (row.oidc_issuer, row.oidc_subject) if row.oidc_subject else None,
    )


def find(tx: Tx, name: str) -> Account | None:
    row = tx.sql.execute(_BY_NAME, {"name": name.strip().casefold()}).first()
    return _account(row) if row else None


def _the_one_with(tx: Tx, **values: str) -> Account | None:
    rows = tx.sql.execute(select(staff).filter_by(**values).limit(2)).all()
    return _account(rows[0]) if len(rows) == 1 else None


def by_email(tx: Tx, email: str) -> Account | None:
    return _the_one_with(tx, email=email)


def by_identity(tx: Tx, issuer: str, subject: str) -> Account | None:
    return _the_one_with(tx, oidc_issuer=issuer, oidc_subject=subject)


def active(tx: Tx, name: str) -> Account | None:
    account = find(tx, name)
    return account if account and not account.disabled else None


def every(tx: Tx) -> list[Account]:
    rows = tx.sql.execute(select(staff).order_by(staff.c.name))
    return [_account(row) for row in rows]


def add(tx: Tx, name: str, role: Role, password_hash: str) -> None:
    values = {"name": name.casefold(), "role": role, "password_hash": password_hash, "created_at": tx.now}
    tx.sql.execute(insert(staff), values)


def invite(tx: Tx, name: str, role: Role, email: str | None) -> Account:
    values = {"name": name.casefold(), "role": role, "password_hash": "", "created_at": tx.now}
    added = insert(staff).values(values | {"is_invited": True, "email": email})
    return _account(tx.sql.execute(added.returning(staff)).one())


def any_exist(tx: Tx) -> bool:
    return tx.sql.scalar(select(staff.c.name).limit(1)) is not None


def _change(tx: Tx, account: Account, **values: object) -> None:
    tx.sql.execute(update(staff).where(staff.c.name == account.name), values | {"changed_at": tx.now})


def disable(tx: Tx, account: Account) -> None:
    _change(tx, account, disabled_at=tx.now)
    _sign_out_everywhere(tx, account.name)
    tx.sql.execute(delete(tokens).where(tokens.c.staff_name == account.name))
    _end_links_made_by(tx, account)


def enable(tx: Tx, account: Account) -> None:
    if account.disabled:
        _change(tx, account, disabled_at=None)


def set_role(tx: Tx, account: Account, role: Role) -> None:
    _change(tx, account, role=role)
    if role != "admin":
        _end_links_made_by(tx, account)


def set_password(tx: Tx, account: Account, password_hash: str) -> Account:
    _change(tx, account, password_hash=password_hash, is_invited=False)
    _sign_out_everywhere(tx, account.name)
    return replace(account, password_hash=password_hash, is_invited=False)


def set_email(tx: Tx, account: Account, email: str | None) -> None:
    """What the old address let in goes with it."""
    _change(tx, account, email=email, oidc_issuer=None, oidc_subject=None)
    _sign_out_everywhere(tx, account.name)


def link_identity(tx: Tx, account: Account, issuer: str, subject: str) -> None:
    """It takes up an invitation too."""
    _change(tx, account, oidc_issuer=issuer, oidc_subject=subject, is_invited=False)
    end_links(tx, account.name)


def unlink_identity(tx: Tx, account: Account) -> None:
    _change(tx, account, oidc_issuer=None, oidc_subject=None)
    _sign_out_everywhere(tx, account.name)


def set_second_factor(tx: Tx, account: Account, sealed_secret: str | None, step: int | None = None) -> None:
    """None takes it away. Either way, the old one's recovery codes and sign-ins end."""
    _change(tx, account, totp_secret=sealed_secret, totp_step=step, recovery_codes=None)
    _sign_out_everywhere(tx, account.name)


def set_totp_step(tx: Tx, account: Account, step: int) -> None:
    _change(tx, account, totp_step=step)


def set_recovery_codes(tx: Tx, account: Account, digests: Sequence[str]) -> None:
    _change(tx, account, recovery_codes=" ".join(digests))


def digest_of(token: str) -> str:
    # A token is random and long, so a fast hash is enough to make a stolen table useless.
    return hashlib.sha256(token.encode()).hexdigest()


def new_token(tx: Tx, account: Account) -> str:
    token = "rbt_" + secrets.token_urlsafe(32)
    tx.sql.execute(insert(tokens), {"digest": digest_of(token), "staff_name": account.name, "created_at": tx.now})
    return token


def by_token(tx: Tx, token: str) -> Account | None:
    name = tx.sql.scalar(select(tokens.c.staff_name).where(tokens.c.digest == digest_of(token)))
    return active(tx, name) if name else None


def token_id(token: str) -> str:
    return digest_of(token)[:TOKEN_ID_LENGTH]


def every_token(tx: Tx) -> list[Token]:
    rows = tx.sql.execute(select(tokens).order_by(tokens.c.staff_name, tokens.c.created_at, tokens.c.digest))
    return [Token(row.digest[:TOKEN_ID_LENGTH], row.staff_name, row.created_at) for row in rows]


def revoke(tx: Tx, token: Token) -> None:
    tx.sql.execute(delete(tokens).where(tokens.c.staff_name == token.name, tokens.c.digest.startswith(token.id)))


def new_link(tx: Tx, name: str, purpose: Purpose, until: datetime, made_by: str | None = None) -> str:
    """Gives its token, which is kept nowhere."""
    tx.sql.execute(delete(staff_links).where(staff_links.c.expires_at <= tx.now))
    token = secrets.token_urlsafe(32)
    values = {"staff_name": name, "purpose": purpose, "made_by": made_by, "expires_at": until}
    tx.sql.execute(insert(staff_links), values | {"digest": digest_of(token)})
    return token


def live_link(tx: Tx, **having: str) -> Link | None:
    query = select(staff_links).filter_by(**having).where(staff_links.c.expires_at > tx.now)
    row = tx.sql.execute(query.limit(1)).first()
    return Link(*row) if row else None


def by_link(tx: Tx, token: str, *purposes: Purpose) -> Account | None:
    link = live_link(tx, digest=digest_of(token))
    return active(tx, link.staff_name) if link and link.purpose in purposes else None


def spend_link(tx: Tx, token: str) -> None:
    tx.sql.execute(delete(staff_links).filter_by(digest=digest_of(token)))


def end_links(tx: Tx, staff_name: str) -> None:
    tx.sql.execute(delete(staff_links).filter_by(staff_name=staff_name))


def _end_links_made_by(tx: Tx, account: Account) -> None:
    """An admin has seen the links that they made, and could come back in by one."""
    tx.sql.execute(delete(staff_links).filter_by(made_by=account.name))


def sign_in(tx: Tx, staff_name: str) -> str:
    tx.sql.execute(delete(sign_ins).where(sign_ins.c.at < tx.now - SIGN_IN_LIFE))
    sign_in_id = secrets.token_hex(16)
    # A backup holds the key that signs passes, so with this id too it would get past a second factor.
    tx.sql.execute(insert(sign_ins), {"id": digest_of(sign_in_id), "staff_name": staff_name, "at": tx.now})
    return sign_in_id


def is_signed_in(tx: Tx, staff_name: str, sign_in_id: str) -> bool:
    """A pass is good only while its row is here."""
    return tx.sql.scalar(_SIGN_IN, {"digest": digest_of(sign_in_id), "name": staff_name}) is not None


def signed_in_at(tx: Tx, sign_in_id: str) -> datetime | None:
    at: datetime | None = tx.sql.scalar(select(sign_ins.c.at).filter_by(id=digest_of(sign_in_id)))
    return at


def sign_out(tx: Tx, sign_in_id: str) -> None:
    tx.sql.execute(delete(sign_ins).filter_by(id=digest_of(sign_in_id)))


def _sign_out_everywhere(tx: Tx, staff_name: str) -> None:
    tx.sql.execute(delete(sign_ins).filter_by(staff_name=staff_name))
    end_links(tx, staff_name)
