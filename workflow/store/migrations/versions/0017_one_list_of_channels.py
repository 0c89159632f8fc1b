"""The channels that are on are one list, and rows that earlier releases wrote are as this one would write them."""

import hashlib
import re
from collections.abc import Callable

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"

shop = sa.table("shop", sa.column("key"), sa.column("value"))
messages = sa.table("messages", sa.column("id"), sa.column("kind"), sa.column("body", sa.JSON()))
JSON_KEPT_AS_TEXT = ("body", "elsewhere", "elsewhere_before", "elsewhere_after")
KEYS = ("lookup_key", "email", "alias_key", "name_key", "recipient")
MAX_KEY_BYTES = 2_000
# An escaped backslash and a whole pair are matched too, so that no part of either is taken for the start of a fault.
ESCAPES = re.compile(r"\\(?:\\|ud[89ab]..\\ud[c-f]..|(u0000|ud[89a-f]..))")


def upgrade() -> None:
    sql = op.get_bind()
    if sql.dialect.name == "sqlite":
        _clean_text(sql)
    _list_the_channels(sql)
    for table in ("tokens", "sign_ins"):
        op.execute(f"DELETE FROM {table} WHERE staff_name IN (SELECT name FROM staff WHERE disabled_at IS NOT NULL)")
    offers = sa.select(messages).where(messages.c.kind == "notice", messages.c.body["name"].as_string() == "offer")
    for offer in sql.execute(offers).all():
        if offer.body["how"] == "refund" and "return_required" not in offer.body:
            body = offer.body | {"return_required": not offer.body["keep_items"]}
            sql.execute(sa.update(messages).filter_by(id=offer.id), {"body": body})


def _list_the_channels(sql: sa.Connection) -> None:
    stored = {row.key: row.value for row in sql.execute(sa.select(shop))}
    channels = stored.get("announce_channels", "").split()
    channels += [channel for key, channel in (("mail_bookmark", "mail"), ("webhooks", "webhook")) if key in stored]
    sql.execute(sa.delete(shop).where(shop.c.key.in_(["announce_channels", "webhooks"])))
    if channels:
        sql.execute(sa.insert(shop), {"key": "channels", "value": " ".join(channels)})


def _text(value: str) -> str:
    return value.replace("\x00", "\ufffd")


def _json(value: str) -> str:
    return ESCAPES.sub(lambda escape: r"\ufffd" if escape[1] else escape[0], _text(value))


def _key(value: str) -> str:
    encoded = (value := _text(value)).encode()
    return value if len(encoded) <= MAX_KEY_BYTES else f"{value[:400]}…{hashlib.sha256(encoded).hexdigest()}"


def _clean_text(sql: sa.Connection) -> None:
    """An older file may hold text that PostgreSQL refuses, and so could not be moved there."""
    file, inspector = sql.connection.driver_connection, sa.inspect(sql)
    assert file is not None, "a connection in a transaction is open"
    cleaners: dict[str, Callable[[str], str]] = {"clean_text": _text, "clean_json": _json, "clean_key": _key}
    for name, clean in cleaners.items():
        file.create_function(name, 1, clean)
    # An id changes in its own row and in those that name it, one after another.
    file.execute("PRAGMA defer_foreign_keys = ON")
    for table in inspector.get_table_names():
        for column in inspector.get_columns(table):
            name, how = f'"{column["name"]}"', "clean_text"
            odd = f"instr(CAST({name} AS BLOB), x'00')"
            if isinstance(column["type"], sa.JSON) or column["name"] in JSON_KEPT_AS_TEXT:
                how, odd = "clean_json", f"{odd} OR instr({name}, '\\u0000') OR instr({name}, '\\ud')"
            elif column["name"] in KEYS:
                how, odd = "clean_key", f"{odd} OR length(CAST({name} AS BLOB)) > {MAX_KEY_BYTES}"
            wanted = f"typeof({name}) = 'text' AND ({odd}) AND {name} <> {how}({name})"
            # An id that would become another row's stays as it is, so that the shop still opens.
            file.execute(f'UPDATE OR IGNORE "{table}" SET {name} = {how}({name}) WHERE {wanted}')
