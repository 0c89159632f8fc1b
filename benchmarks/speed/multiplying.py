"""Makes a big shop out of a small one that the product wrote, by copying its rows under new keys."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import JSON, Column

from benchmarks.speed.workload import MARK
from workflow.store.columns import Integer, Text
from workflow.store.tables import metadata

COPIED = (
    *("orders", "conversations", "known_orders", "cases", "events", "event_texts", "messages"),
    *("reservations", "payouts"),
)
# The product made these up at random, so they have no MARK.
_RANDOM_KEYS = ("cases.id", "cases.request_id", "messages.id", "messages.reply_to", "payouts.id", "payouts.key")


def mark_of(copy: int) -> str:
    return f"WS{copy:03}"


def _in_a_copy(tables: sqlite3.Connection, column: Column) -> str:
    key = next((foreign.column for foreign in column.foreign_keys), column)
    name = f'"{column.name}"'
    if str(key) in _RANDOM_KEYS:
        return f"{name} || 'X' || :copy"
    if key.primary_key and isinstance(key.type, Integer):
        (last,) = tables.execute(f"SELECT max({key.name}) FROM small.{key.table.name}").fetchone()
        return f"{name} + :copy * {last}"
    if isinstance(column.type, Text | JSON):
        return f"replace(replace({name}, '{MARK}', :mark), '{MARK.lower()}', lower(:mark))"
    return name


def multiply(small: Path, big: Path, times: int) -> None:
    with closing(sqlite3.connect(small)) as source, closing(sqlite3.connect(big)) as tables:
        source.backup(tables)
        tables.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000")
        tables.execute("ATTACH ? AS small", (str(small),))
        copies = [{"copy": copy, "mark": mark_of(copy)} for copy in range(1, times)]
        for name in COPIED:
            columns = metadata.tables[name].columns
            names = ", ".join(f'"{column.name}"' for column in columns)
            values = ", ".join(_in_a_copy(tables, column) for column in columns)
            with tables:
                tables.executemany(f"INSERT INTO main.{name} ({names}) SELECT {values} FROM small.{name}", copies)
        # Or the first timed commit would wait for all of this to reach the disk.
        tables.executescript("DETACH small; PRAGMA synchronous = FULL; PRAGMA journal_mode = WAL")
