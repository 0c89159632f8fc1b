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
        highest = (f"SELECT coalesce(max({key.name}), 0) FROM {shop}.{key.table.name}" for shop in ("small", "main"))
        in_a_copy, before = (tables.execute(query).fetchone()[0] for query in highest)
        return f"{name} + {before} + (:copy - 1) * {in_a_copy}"
    if isinstance(column.type, Text | JSON):
        return f"replace(replace({name}, '{MARK}', :mark), '{MARK.lower()}', lower(:mark))"
    return name


def add_copies(small: Path, tables: sqlite3.Connection, count: int) -> None:
    tables.execute("ATTACH ? AS small", (str(small),))
    copies = [{"copy": copy, "mark": mark_of(copy)} for copy in range(1, count + 1)]
    # All before the first row is added, since they count on from the highest numbers.
    values = {name: [_in_a_copy(tables, column) for column in metadata.tables[name].columns] for name in COPIED}
    with tables:
        tables.execute("INSERT OR IGNORE INTO main.policy_versions SELECT * FROM small.policy_versions")
        for name, copied in values.items():
            names = ", ".join(f'"{column.name}"' for column in metadata.tables[name].columns)
            tables.executemany(
                f"INSERT INTO main.{name} ({names}) SELECT {', '.join(copied)} FROM small.{name}", copies
            )
    tables.execute("DETACH small")


def multiply(small: Path, big: Path, times: int) -> None:
    with closing(sqlite3.connect(small)) as source, closing(sqlite3.connect(big)) as tables:
        source.backup(tables)
        tables.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000")
        add_copies(small, tables, times - 1)
        # Or the first timed commit would wait for all of this to reach the disk.
        tables.executescript("PRAGMA synchronous = FULL; PRAGMA journal_mode = WAL")
