"""Values that a shop has one of: its secrets, its payout prefix, and settings that every transaction must see."""

import secrets
from typing import Literal, get_args

from sqlalchemy import delete, insert, select

from workflow.store.columns import among
from workflow.store.database import Tx
from workflow.store.locks import SHOP, Lock, On
from workflow.store.tables import shop

Setting = Literal[
    "payout_prefix",
    "house_rules",
    "channels",
    "mail_bookmark",
    "inbox",
    "settings_revision",
    "money_settings",
    "last_retention",
    "last_disputes",
    "last_erasure",
    "gaps",
    "last_import",
    "last_search",
]
_NO_RULES: tuple[Setting, ...] = ("mail_bookmark", "last_retention", "last_disputes", "last_import", "last_search")
_SETTINGS = select(shop.c.key, shop.c.value).where(among(shop.c.key, get_args(Setting)))


def setting(tx: Tx, name: Setting) -> str | None:
    return next((value for key, value in tx.sql.rows(shop, _SETTINGS) if key == name), None)


def keep(tx: Tx, name: Setting, value: str | None) -> None:
    tx.hold(Lock(On.NOTE, name) if name in _NO_RULES else SHOP)
    tx.sql.execute(delete(shop).where(shop.c.key == name))
    if value:
        tx.sql.execute(insert(shop), {"key": name, "value": value})


def payout_prefix(tx: Tx) -> str:
    return str(setting(tx, "payout_prefix"))


def has_secret(tx: Tx, name: str) -> bool:
    """For a reader, which can't make one."""
    return tx.sql.scalar(select(shop.c.key).where(shop.c.key == name)) is not None


def secret(tx: Tx, name: str) -> str:
    value: str | None = tx.sql.scalar(select(shop.c.value).where(shop.c.key == name))
    if value is None:
        tx.hold(SHOP)
        value = secrets.token_urlsafe(48)
        tx.sql.execute(insert(shop), {"key": name, "value": value})
    return value
