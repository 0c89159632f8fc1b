"""Tells the other processes what each commit touched, by LISTEN and NOTIFY. It only prompts them to read the tables."""

import asyncio
import json
import secrets
from collections.abc import Callable

import psycopg
from sqlalchemy import Connection, text

from workflow.store.changes import Changes

CHANNEL = "refundbot_changes"
# PostgreSQL's own limit is 8,000.
MAX_BYTES = 7_900
RECONNECT_EVERY_S = 0.5
_LISTS = ("cases", "conversations", "handovers")
_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', :news)")


class News:
    def __init__(self, conninfo: str) -> None:
        self._conninfo = conninfo
        self._me = secrets.token_hex(8)

    def tell(self, connection: Connection, changes: Changes) -> None:
        lists = {name: sorted(getattr(changes, name)) for name in _LISTS}
        news = json.dumps({"from": self._me, "for_staff": changes.for_staff, **lists})
        if changes.unlisted or len(news) > MAX_BYTES:
            news = json.dumps({"from": self._me})
        connection.execute(_NOTIFY, {"news": news})

    async def hear(self, listener: Callable[[Changes], None]) -> None:
        """Until it is cancelled."""
        while True:
            try:
                async with await psycopg.AsyncConnection.connect(self._conninfo, autocommit=True) as connection:
                    await connection.execute(f"LISTEN {CHANNEL}")
                    listener(Changes(elsewhere=True, unlisted=True))
                    async for notice in connection.notifies():
                        if changes := self._read(notice.payload):
                            listener(changes)
            except psycopg.Error:
                await asyncio.sleep(RECONNECT_EVERY_S)

    def _read(self, payload: str) -> Changes | None:
        try:
            news = json.loads(payload)
            if news["from"] == self._me:
                return None
            cases, conversations, handovers = (set(news[name]) for name in _LISTS)
            return Changes(cases, conversations, handovers, for_staff=bool(news.get("for_staff")), elsewhere=True)
        except (ValueError, KeyError, TypeError):
            return Changes(elsewhere=True, unlisted=True)
