"""A shop in PostgreSQL: its transactions, the news between its processes, and the clearing of erased rows.

The shop's lock and those of `locks` are advisory ones, which also serve for a row that does not exist yet.
"""

import asyncio
import json
import secrets
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, AbstractContextManager, contextmanager
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Any

import psycopg
from psycopg import errors, sql
from sqlalchemy import Connection, Table, create_engine, text
from sqlalchemy.exc import DBAPIError, InternalError, OperationalError, ProgrammingError

from workflow.store import schema, storable
from workflow.store.backend import (
    NOTHING_CHANGED,
    Backend,
    Changes,
    JobQueue,
    Purpose,
    SandboxBooks,
    StorageUnavailable,
)
from workflow.store.locks import Lock
from workflow.store.postgres import Postgres, connections
from workflow.store.postgres.connections import WAITS_FOR_A_LOCK
from workflow.store.schema import UnusableDatabase
from workflow.store.tables import metadata

if TYPE_CHECKING:
    from langgraph.checkpoint.base import BaseCheckpointSaver

    from telemetry.store import Store

# For LISTEN and NOTIFY.
CHANNEL = "refundbot_changes"
# PostgreSQL's own limit is 8,000.
MAX_BYTES = 7_900
RECONNECT_EVERY_S = 0.5
_LISTS = ("cases", "conversations", "handovers")
_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', :news)")

# Every release must take the same lock. These are the bytes of "refunds!".
WRITE_LOCK = 0x726566756E647321
MIGRATION_LIMIT_S = 600
KEPT_CONNECTIONS = 8
_WAIT_FOR, _TRY_FOR = (
    text(f"{WAITS_FOR_A_LOCK} SELECT pg_{how}advisory_xact_lock(n) FROM unnest(CAST(:numbers AS bigint[])) n").columns()
    for how in ("", "try_")
)
# Whoever draws a number has a lock on its sequence until their transaction ends.
_NUMBERING = text("""
    SELECT virtualtransaction FROM pg_locks
    WHERE database = (SELECT oid FROM pg_database WHERE datname = current_database()) AND pid <> pg_backend_pid()
      AND relation = pg_get_serial_sequence(:table, 'number')::regclass
""")
_GAP_LOOK_S = 0.01

_OUR_TABLES = """
    SELECT relname FROM pg_class
    WHERE relkind = 'r' AND relnamespace = to_regnamespace(quote_ident(current_schema()))
      AND pg_has_role(relowner, 'USAGE')
"""
# One statement, so that no checkpoint is left without its values, and a frozen process holds no lock.
_DROP_CHECKPOINTS = """
    WITH writes AS (DELETE FROM checkpoint_writes WHERE thread_id = ANY(%(ids)s)),
         blobs AS (DELETE FROM checkpoint_blobs WHERE thread_id = ANY(%(ids)s))
    DELETE FROM checkpoints WHERE thread_id = ANY(%(ids)s)
"""
SANDBOX_TABLE = "sandbox_refunds"
# Of two processes that make one table at once, one would fail. The lock is the bytes of "sandbox!".
OPEN_THE_BOOKS = f"""
    SELECT pg_advisory_xact_lock({0x73616E64626F7821});
    CREATE TABLE IF NOT EXISTS {SANDBOX_TABLE} (
        number bigserial PRIMARY KEY, key text UNIQUE, order_id text, payment_reference text,
        amount_minor bigint, currency text
    );
    CREATE INDEX IF NOT EXISTS {SANDBOX_TABLE}_by_order ON {SANDBOX_TABLE} (order_id)
"""


def _take_a_turn(wait_s: float, silence_s: float, *, shared: bool = False) -> str:
    # Any stricter level would fix what the transaction sees before its turn has come.
    return (
        f"BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = {int(wait_s * 1000)}; "
        f"SET LOCAL idle_in_transaction_session_timeout = {int(silence_s * 1000)}; "
        f"SELECT pg_advisory_xact_lock{'_shared' * shared}({WRITE_LOCK})"
    )


def _order_text_by_code_point(connection: Connection) -> None:
    """As SQLite and Python do. In a language's order, a range of keys is not the keys that start alike.

    Done after the migrations, so that none of them has to remember it. Only a new column is touched.
    """
    columns = text("""
        SELECT format('ALTER TABLE %I ALTER %I TYPE text COLLATE "C"', table_name, column_name)
        FROM information_schema.columns
        WHERE table_schema = current_schema() AND table_name = ANY(:ours) AND data_type = 'text'
          AND collation_name IS NULL
    """)
    for statement in connection.scalars(columns, {"ours": list(metadata.tables)}).all():
        connection.exec_driver_sql(statement)


class PostgresBackend(Backend):
    is_shared = True
    # Most of a transaction is spent waiting for the network.
    head_start_s = 0.0

    def __init__(self, place: Postgres, lock_timeout_s: float) -> None:
        self._place, self._lock_timeout_s = place, lock_timeout_s
        self._name = self.checkpoints_name = str(place)
        self._conninfo = connections.conninfo(place)
        self._me = secrets.token_hex(8)
        self._beginnings: dict[Purpose, str] = {
            "reading": "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY",
            "writing": WAITS_FOR_A_LOCK + _take_a_turn(lock_timeout_s, connections.SILENCE_LIMIT_S),
            "sharing": WAITS_FOR_A_LOCK + _take_a_turn(lock_timeout_s, connections.SILENCE_LIMIT_S, shared=True),
            "migrating": _take_a_turn(MIGRATION_LIMIT_S, MIGRATION_LIMIT_S),
        }
        self.engine = create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            pool_size=KEPT_CONNECTIONS,
            # `begin` starts each transaction, in one round trip with its locks.
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            json_serializer=storable.as_json,
        )

    def _connect(self) -> psycopg.Connection[Any]:
        # A prepared statement may keep one plan for all values. That of the commonest status reads every case.
        connection = psycopg.connect(self._conninfo, prepare_threshold=None)
        # An approval that a power cut took back could be paid twice. A stricter setting of the server's is kept.
        connection.execute(
            "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
        )
        connection.commit()
        return connection

    def is_current(self) -> bool:
        try:
            with self.engine.begin() as connection:
                return self._is_current(connection)
        except DBAPIError as error:
            raise UnusableDatabase(f"{self._name} can't be used: {connections.in_brief(error.orig or error)}") from None

    def _is_current(self, connection: Connection) -> bool:
        ask = connection.exec_driver_sql
        if (encoding := ask("SHOW server_encoding").scalar()) != "UTF8":
            raise UnusableDatabase(f"{self._name} has the encoding {encoding}. Create it with ENCODING 'UTF8'.")
        # An extension's tables, which a hosting service may have put there, are no program's data.
        tables = ask(
            "SELECT relname FROM pg_class WHERE relkind = 'r' AND relnamespace = to_regnamespace("
            "quote_ident(current_schema())) AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')"
        )
        return schema.is_current(self._name, tables.scalars().all(), lambda query: ask(query).first())

    def upgrade(self, connection: Connection) -> None:
        if self._is_current(connection):
            return

        from workflow.store.postgres.jobs import upgrade_libraries

        try:
            schema.upgrade(connection)
            _order_text_by_code_point(connection)
            upgrade_libraries(connection)
        except DBAPIError as error:
            if not isinstance(error.orig, errors.InsufficientPrivilege | errors.InvalidSchemaName):
                raise
            why = connections.in_brief(error.orig)
            raise UnusableDatabase(f"{self._name} can't be set up: {why}. Make this user its owner.") from None

    def begin(self, connection: Connection, purpose: Purpose, locks: Collection[Lock] = ()) -> None:
        waits = (f"SELECT pg_advisory_xact_lock({lock.number})" for lock in sorted(locks))
        connection.exec_driver_sql("; ".join([self._beginnings[purpose], *waits]))

    def take(self, connection: Connection, locks: Sequence[Lock], *, wait: bool) -> bool:
        got = connection.scalars(_WAIT_FOR if wait else _TRY_FOR, {"numbers": [lock.number for lock in locks]}).all()
        return wait or all(got)

    def wait_for_gaps(self, connection: Connection, table: Table) -> None:
        """It watches those writers, and keeps none waiting."""
        name, give_up_at = {"table": table.name}, time.monotonic() + self._lock_timeout_s
        writers = set(connection.scalars(_NUMBERING, name))
        while writers:
            if time.monotonic() > give_up_at:
                raise StorageUnavailable("Another writer's transaction did not end in time.", NOTHING_CHANGED)
            time.sleep(_GAP_LOOK_S)
            writers.intersection_update(connection.scalars(_NUMBERING, name))

    def was_a_clash(self, error: DBAPIError) -> bool:
        return isinstance(error.orig, errors.UniqueViolation | errors.DeadlockDetected)

    def outage(self, error: DBAPIError) -> str | None:
        # After a fail-over, the URL may lead to a standby.
        is_out = isinstance(error, OperationalError) or isinstance(error.orig, errors.ReadOnlySqlTransaction)
        return connections.in_brief(error.orig or error) if is_out or error.connection_invalidated else None

    def was_locked_out(self, error: DBAPIError) -> bool:
        return isinstance(error.orig, errors.LockNotAvailable | errors.ConnectionTimeout)

    def tell_others(self, connection: Connection, changes: Changes) -> None:
        """The news only prompts them to read the tables."""
        lists = {name: sorted(getattr(changes, name)) for name in _LISTS}
        news = json.dumps({"from": self._me, "for_staff": changes.for_staff, **lists})
        if changes.unlisted or len(news) > MAX_BYTES:
            news = json.dumps({"from": self._me})
        connection.execute(_NOTIFY, {"news": news})

    async def hear_others(self, listener: Callable[[Changes], None]) -> None:
        """Until it is cancelled."""
        while True:
            try:
                async with await psycopg.AsyncConnection.connect(self._conninfo, autocommit=True) as connection:
                    await connection.execute(f"LISTEN {CHANNEL}")
                    listener(Changes(elsewhere=True, unlisted=True))
                    async for notice in connection.notifies():
                        if changes := self._changes_in(notice.payload):
                            listener(changes)
            except psycopg.Error:
                await asyncio.sleep(RECONNECT_EVERY_S)

    def _changes_in(self, payload: str) -> Changes | None:
        try:
            news = json.loads(payload)
            if news["from"] == self._me:
                return None
            cases, conversations, handovers = (set(news[name]) for name in _LISTS)
            return Changes(cases, conversations, handovers, for_staff=bool(news.get("for_staff")), elsewhere=True)
        except (ValueError, KeyError, TypeError):
            return Changes(elsewhere=True, unlisted=True)

    def job_queue(self, size: int) -> AbstractAsyncContextManager[JobQueue]:
        from workflow.store.postgres.jobs import open_jobs

        return open_jobs(self._place, size)

    def checkpointer(self) -> "AbstractAsyncContextManager[BaseCheckpointSaver[str]]":
        from workflow.store.postgres.checkpoints import open_checkpoints

        return open_checkpoints(self._place)

    def reading_checkpoints(self) -> "AbstractContextManager[BaseCheckpointSaver[str]]":
        from workflow.store.postgres.checkpoints import read_checkpoints

        return read_checkpoints(self._place)

    def checkpoints_named(self, prefix: str) -> list[tuple[str, str]]:
        with self._cleaning() as connection:
            query = "SELECT thread_id, metadata::text FROM checkpoints WHERE starts_with(thread_id, %s)"
            return connection.execute(query, (prefix,)).fetchall()

    def drop_checkpoints(self, thread_ids: Collection[str]) -> None:
        if thread_ids:
            with self._cleaning() as connection:
                connection.execute(_DROP_CHECKPOINTS, {"ids": list(thread_ids)})

    def scrub(self, rewrite_up_to_bytes: float = inf) -> None:
        """Not VACUUM FULL, nor cutting a table's file short, since either would shut the running servers out."""
        with self._cleaning() as connection:
            tables = sql.SQL(", ").join(sql.Identifier(name) for (name,) in connection.execute(_OUR_TABLES))
            # ANALYZE, because the planner's statistics quote some of each column's values.
            connection.execute(sql.SQL("VACUUM (ANALYZE, INDEX_CLEANUP ON, TRUNCATE OFF) {}").format(tables))

    @contextmanager
    def _cleaning(self) -> Iterator[psycopg.Connection[Any]]:
        try:
            with psycopg.connect(self._conninfo, autocommit=True) as connection:
                connection.execute(f"SET lock_timeout = {int(self._lock_timeout_s * 1000)}")
                yield connection
        except psycopg.Error as error:
            raise StorageUnavailable(f"{self._name} could not be cleaned ({connections.in_brief(error)}).") from error

    def span_store(self, file: Path) -> "Store":
        from workflow.store.postgres.spans import PostgresSpanStore

        return PostgresSpanStore(self._conninfo)

    def sandbox_books(self, file: Path) -> SandboxBooks:
        """In this database, so that every process sees one bank."""

        def run(statement: str, values: Sequence[object]) -> list[Any]:
            statement = statement.format(refunds=SANDBOX_TABLE).replace("?", "%s")
            rows: list[Any] = []

            def ask(books: Connection) -> None:
                try:
                    answer = books.exec_driver_sql(statement, tuple(values))
                except ProgrammingError:
                    books.exec_driver_sql(OPEN_THE_BOOKS)
                    answer = books.exec_driver_sql(statement, tuple(values))
                rows.extend(map(tuple, answer) if answer.returns_rows else ())

            try:
                self._connected(ask).close()
                return rows
            except (OperationalError, InternalError) as error:
                raise StorageUnavailable(connections.in_brief(error.orig or error)) from error

        return run
