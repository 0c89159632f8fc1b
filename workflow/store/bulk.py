"""Statements about many rows at once."""

from collections.abc import Mapping, Sequence
from itertools import repeat
from typing import Any

from sqlalchemy import BindParameter, Table, bindparam

from workflow.store.database import Tx

# A list that is built into a statement stays in memory until a full garbage collection, which a long job may not see.
MANY: BindParameter[Any] = bindparam("many", expanding=True)
"""For `in_`. Its values are given when the statement is run, as `{"many": [...]}`."""


def insert_many(tx: Tx, table: Table, columns: Mapping[str, Sequence[object]], **in_every_row: object) -> None:
    """SQLAlchemy's own way costs more for each row than SQLite takes to store it.

    Each value is cleaned by its column's type, as in any other statement. No column gets a default from Python.
    """
    dialect = tx.sql.dialect
    cleaners = {
        name: table.c[name].type.dialect_impl(dialect).bind_processor(dialect) for name in (*columns, *in_every_row)
    }
    values = [map(clean, column) if (clean := cleaners[name]) else column for name, column in columns.items()]
    shared = [clean(value) if (clean := cleaners[name]) else value for name, value in in_every_row.items()]
    if rows := list(zip(*values, *map(repeat, shared), strict=False)):
        names = ", ".join(map(dialect.identifier_preparer.quote, cleaners))
        marks = ", ".join("?" if dialect.paramstyle == "qmark" else "%s" for _ in cleaners)
        tx.sql.exec_driver_sql(f"INSERT INTO {table.name} ({names}) VALUES ({marks})", rows)
