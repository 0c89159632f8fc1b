"""The sandbox bank's books in the shop's PostgreSQL database, so that every process sees one bank.

They are no part of the shop's schema, and never wait for its write lock.
"""

from collections.abc import Sequence
from typing import Any

import psycopg

from workflow.store.postgres import Postgres, connections

TABLE = "sandbox_refunds"
# Of two processes that make one table at once, one would fail. The lock is the bytes of "sandbox!".
OPEN_THE_BOOKS = f"""
    SELECT pg_advisory_xact_lock({0x73616E64626F7821});
    CREATE TABLE IF NOT EXISTS {TABLE} (
        number bigserial PRIMARY KEY, key text UNIQUE, order_id text, payment_reference text,
        amount_minor bigint, currency text
    );
    CREATE INDEX IF NOT EXISTS {TABLE}_by_order ON {TABLE} (order_id)
"""


class InPostgres:
    table = TABLE
    outages: tuple[type[Exception], ...] = (psycopg.OperationalError, psycopg.InternalError)

    def __init__(self, place: Postgres) -> None:
        self._conninfo = connections.conninfo(place)

    def run(self, statement: str, values: Sequence[object]) -> list[Any]:
        statement = statement.replace("?", "%s")
        with psycopg.connect(self._conninfo, autocommit=True) as books:
            # A bank that lost a refund in a power cut would pay it again.
            books.execute("SET synchronous_commit = on")
            try:
                answer = books.execute(statement, values)
            except psycopg.errors.UndefinedTable:
                books.execute(OPEN_THE_BOOKS)
                answer = books.execute(statement, values)
            return answer.fetchall() if answer.description else []
