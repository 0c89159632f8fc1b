"""Connections to PostgreSQL. None of them waits for ever, and none lets a frozen process hold up the rest."""

import logging
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.rows import DictRow, dict_row
from psycopg_pool import AsyncConnectionPool

from workflow.store.postgres import Postgres
from workflow.store.schema import UnusableDatabase

APPLICATION = "refundbot"
CONNECT_TIMEOUT_S = 5
# The server ends a session that has written and then says nothing for this long. Shorter than a writer's wait for
# its turn, so that a frozen process delays the others and fails none.
SILENCE_LIMIT_S = 8
WAITS_FOR_A_LOCK = "/* waiting */"
"""Starts a statement after which a live writer goes straight on."""
# A dead network is noticed in about 25 seconds. The URL may say otherwise.
_USUAL: dict[str, Any] = {
    "connect_timeout": CONNECT_TIMEOUT_S,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 25_000,
}

Pool = AsyncConnectionPool[psycopg.AsyncConnection[DictRow]]

# It would report each try of an outage, which its users report once.
logging.getLogger("psycopg.pool").setLevel(logging.ERROR)


def conninfo(place: Postgres) -> str:
    try:
        if place.has_a_stray_at_sign:
            raise psycopg.ProgrammingError
        given: dict[str, Any] = conninfo_to_dict(place.url)
    except psycopg.ProgrammingError:
        # Its own message may quote the password.
        raise UnusableDatabase(
            "The database's URL can't be read. Write postgresql://USER:PASSWORD@HOST:PORT/NAME, with any of "
            "@ : / ? % in the password percent-encoded."
        ) from None
    given.update(application_name=APPLICATION, client_encoding="UTF8")
    return make_conninfo(**_USUAL | given)


def in_brief(error: BaseException) -> str:
    """The later lines are hints, or quote the row."""
    return " ".join(str(error).partition("\n")[0].split()) or type(error).__name__


def pool(place: Postgres, size: int) -> Pool:
    """For the checkpointer and the queue. It opens without waiting, and checks each connection before lending it."""

    async def configure(connection: psycopg.AsyncConnection[DictRow]) -> None:
        await connection.set_autocommit(True)
        await connection.execute(f"SET idle_in_transaction_session_timeout = {int(SILENCE_LIMIT_S * 1000)}")

    return AsyncConnectionPool(
        conninfo(place),
        connection_class=psycopg.AsyncConnection[DictRow],
        kwargs={"row_factory": dict_row},
        min_size=1,
        max_size=size,
        open=False,
        configure=configure,
        check=AsyncConnectionPool.check_connection,
        timeout=CONNECT_TIMEOUT_S,
        # Its waits between tries double. Giving up early has the next borrower try at once instead.
        reconnect_timeout=2,
    )
