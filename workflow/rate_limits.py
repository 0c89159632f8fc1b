"""Counts what people do against the rate limits: in memory for a lone server, and in a table for several.

A limit that must outlast a restart uses `StoredCounts` itself. `processes.Membership` drops the rows that have run out.
"""

import hmac
import secrets
import threading
import time
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from sqlalchemy import delete, func, insert, select

from workflow.store import shop
from workflow.store.database import Database, Tx
from workflow.store.locks import Lock, On
from workflow.store.tables import hits

if TYPE_CHECKING:
    from limits import RateLimitItem

T = TypeVar("T")

Budget = tuple["RateLimitItem", str]
"""A limit, and whom it is counted against."""
TakeBack = Callable[[Any], None]
"""Undoes a hit. It takes a write transaction, or None for a count in memory."""

DROPPED_AT_ONCE = 10_000


class Limiter:
    """Equal limits of different scopes are counted apart. A hit counts against all of its budgets, or against none."""

    def __init__(self, db: Database, scope: str) -> None:
        self._db = db
        self._counts = StoredCounts(scope) if db.backend.is_shared else _CountsInMemory()

    def has_room(self, tx: Tx, *budgets: Budget) -> bool:
        return self._counts.has_room(tx, *budgets)

    def count(self, tx: Tx, *budgets: Budget) -> bool:
        """Inside a write transaction, with which the count may be undone. False if a limit was already reached."""
        return self._counts.hit(tx, *budgets) is not None

    async def admit(self, *budgets: Budget) -> bool:
        """As `count`, outside any transaction."""
        return await self._hit(budgets) is not None

    async def guess(self, check: Callable[[], Awaitable[T | None]], *budgets: Budget) -> T | Literal["too_many"] | None:
        """Counted as wrong until `check` finds something, or guesses that came together would all find room."""
        if (take_back := await self._hit(budgets)) is None:
            return "too_many"
        if (found := await check()) is None:
            return None
        if isinstance(self._counts, _CountsInMemory):
            take_back(None)
        else:
            await self._db.write_on(None, take_back)
        return found

    async def _hit(self, budgets: Sequence[Budget]) -> TakeBack | None:
        if isinstance(self._counts, _CountsInMemory):
            return self._counts.hit(None, *budgets)
        # Read first, so that a flood never queues for the write lock.
        has_room = await self._db.read(self._counts.has_room, *budgets)
        return await self._db.write_on(None, self._counts.hit, *budgets) if has_room else None


class MovingWindow:
    """Recent hits against one limit.

    The memory storage of `limits` keeps every key for ever, and after each hit starts a thread that looks at them all.
    """

    def __init__(self, limit: "RateLimitItem") -> None:
        self._limit = limit
        self._hits: deque[tuple[float, str]] = deque()
        self.counts: Counter[str] = Counter()

    def has_room(self, who: str, now_s: float) -> bool:
        while self._hits and self._hits[0][0] < now_s - self._limit.get_expiry():
            self.take_back(*self._hits[0])
        return self.counts[who] < self._limit.amount

    def hit(self, who: str, now_s: float) -> bool:
        """False, and not counted, if the limit was already reached."""
        if room := self.has_room(who, now_s):
            self._hits.append((now_s, who))
            self.counts[who] += 1
        return room

    def take_back(self, at_s: float, who: str) -> None:
        # It may have left the window already.
        with suppress(ValueError):
            self._hits.remove((at_s, who))
            self.counts[who] -= 1
            if not self.counts[who]:
                del self.counts[who]


class _CountsInMemory:
    def __init__(self) -> None:
        self._window_of = cache(MovingWindow)
        # The event loop and the database's threads all count here.
        self._lock = threading.RLock()

    def has_room(self, tx: Tx | None, *budgets: Budget) -> bool:
        with self._lock:
            return all(self._window_of(limit).has_room(who, time.monotonic()) for limit, who in budgets)

    def hit(self, tx: Tx | None, *budgets: Budget) -> TakeBack | None:
        def take_back(tx: None) -> None:
            with self._lock:
                for limit, who in budgets:
                    self._window_of(limit).take_back(now_s, who)

        with self._lock:
            if not self.has_room(tx, *budgets):
                return None
            now_s = time.monotonic()
            for limit, who in budgets:
                self._window_of(limit).hit(who, now_s)
        return take_back


class StoredCounts:
    """They outlast a restart. A row lasts as long as its limit's window, and names nobody."""

    def __init__(self, scope: str) -> None:
        self._scope = scope
        self._secret = b""

    def has_room(self, tx: Tx, *budgets: Budget) -> bool:
        limits = self._by_digest(tx, budgets)
        # So that nothing comes between this check and the count.
        tx.hold(*(Lock(On.RATE_LIMIT, digest) for digest in limits))
        live = select(hits.c.digest, func.count()).where(hits.c.digest.in_(limits), hits.c.until > tx.now)
        return all(
            count < limits[digest].amount for digest, count in tx.sql.execute(live.group_by(hits.c.digest)).all()
        )

    def hit(self, tx: Tx, *budgets: Budget) -> TakeBack | None:
        if not self.has_room(tx, *budgets):
            return None
        hit_id, limits = secrets.token_hex(8), self._by_digest(tx, budgets)
        ends = {digest: tx.now + timedelta(seconds=limit.get_expiry()) for digest, limit in limits.items()}
        tx.sql.execute(insert(hits), [{"digest": digest, "id": hit_id, "until": end} for digest, end in ends.items()])

        def take_back(tx: Tx) -> None:
            tx.sql.execute(delete(hits).where(hits.c.digest.in_(limits), hits.c.id == hit_id))

        return take_back

    def _by_digest(self, tx: Tx, budgets: Sequence[Budget]) -> dict[str, "RateLimitItem"]:
        # The secret is there from the start, so a reader can have it.
        self._secret = self._secret or shop.secret(tx, "hits_secret").encode()
        keys = {ascii((self._scope, limit.key_for(), who)).encode(): limit for limit, who in budgets}
        return {hmac.digest(self._secret, key, "sha256")[:16].hex(): limit for key, limit in keys.items()}


def drop_old(tx: Tx) -> bool:
    """Says whether more may be left."""
    old = select(hits.c.id).where(hits.c.until <= tx.now).limit(DROPPED_AT_ONCE)
    return tx.sql.execute(delete(hits).where(hits.c.until <= tx.now, hits.c.id.in_(old))).rowcount >= DROPPED_AT_ONCE
