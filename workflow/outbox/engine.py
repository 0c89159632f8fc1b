"""The one way that anything is sent: take what is due, send it outside any transaction, and record how it went.

Each channel is a chore of its own, so a dead receiver delays nothing else.
"""

import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from sqlalchemy import ColumnElement, Table, select, update

from workflow.chores import Chore
from workflow.store.database import Database, Tx
from workflow.store.locks import Lock, On

log = logging.getLogger(__name__)

Failure = Literal["refused", "gave_up"]
Ending = Literal["sent", "seen", "superseded", "no_address", "switched_off"] | Failure
FAILURES = ("refused", "gave_up")


@dataclass(frozen=True)
class Trouble:
    why: str
    """In our own words, since a receiver's may quote an address or a secret."""
    final: bool = False
    wait: timedelta = timedelta()
    """How long the receiver has asked us to stay away."""


Try = Callable[[], Awaitable[Trouble | None]]


@dataclass(frozen=True)
class Queued:
    """A row of the outbox. It keeps its id through every try, and stays after its end to say how it ended."""

    table: ClassVar[Table]
    number: int
    id: str
    status: Literal["waiting"] | Ending
    detail: str | None
    tries: int
    next_try_at: datetime | None
    created_at: datetime
    ended_at: datetime | None

    @classmethod
    def where(
        cls, tx: Tx, *conditions: ColumnElement[bool], by: Sequence[ColumnElement[Any]] = (), limit: int | None = None
    ) -> list[Self]:
        query = select(cls.table).where(*conditions).order_by(*by, cls.table.c.number).limit(limit)
        return [cls(**row._asdict()) for row in tx.sql.execute(query)]

    @classmethod
    def first(cls, tx: Tx, *conditions: ColumnElement[bool], by: Sequence[ColumnElement[Any]] = ()) -> Self | None:
        return next(iter(cls.where(tx, *conditions, by=by, limit=1)), None)

    @classmethod
    def find(cls, tx: Tx, row_id: str) -> Self | None:
        return cls.first(tx, cls.table.c.id == row_id)

    def change(self, tx: Tx, values: dict[str, object]) -> None:
        tx.sql.execute(update(self.table).filter_by(id=self.id), values)

    def end(self, tx: Tx, how: Ending, detail: str | None = None) -> None:
        self.change(tx, ended(tx, how) | {"detail": detail})


def waiting_until(due_at: datetime) -> dict[str, object]:
    """The columns of a row that has all of its tries before it."""
    return {"status": "waiting", "tries": 0, "detail": None, "next_try_at": due_at, "ended_at": None}


def ended(tx: Tx, how: Ending) -> dict[str, object]:
    return {"status": how, "next_try_at": None, "ended_at": tx.now}


Item = TypeVar("Item", bound=Queued)


class Channel(ABC, Generic[Item]):
    """One way out. If what it sends is written ready to go, subclass `deliveries.Sender`, which needs only `send`."""

    kind: str
    per_turn = 100
    pauses_after_trouble = True
    """Whether a failed try ends the turn, which spares a receiver in trouble."""
    unfinished = "no try was finished"

    @property
    def job(self) -> str:
        return f"send_{self.kind}"

    @abstractmethod
    def first_due(self, tx: Tx) -> Item | None: ...

    @abstractmethod
    def waits(self, item: Item, /) -> Sequence[timedelta]:
        """The wait after each try but the last."""

    @abstractmethod
    def prepare(self, tx: Tx, item: Item, /) -> Try:
        """In the transaction that counts the try."""

    def has_news(self, tx: Tx) -> bool:
        """For a channel whose rows are not written ready to go: whether to `gather`."""
        return False

    def gather(self, tx: Tx) -> None:
        """Queues the news."""

    def prune(self, tx: Tx) -> None:
        """Deletes rows that ended long ago."""

    def set_aside(self, tx: Tx, item: Item, /) -> bool:
        """May end an item or put it off, in place of a try, and says whether it did."""
        return False

    def session(self) -> AbstractAsyncContextManager[object]:
        """Is open for one turn."""
        return nullcontext()

    def sent(self, tx: Tx, item: Item, /) -> None:
        """In the transaction that records it."""

    def failed(self, tx: Tx, item: Item, trouble: Trouble, ending: Failure | None, /) -> None:
        """In the transaction that records a failed try. With no `ending`, there will be another."""
        log.warning("%s (%s) was not sent at try %d: %s", item.id, self.kind, item.tries, trouble.why)

    def is_due(self, tx: Tx) -> bool:
        return self.has_news(tx) or self.first_due(tx) is not None


def chore(db: Database, channel: Channel[Any]) -> Chore:
    return Chore(channel.job, channel.is_due, lambda: take_a_turn(db, channel))


async def take_a_turn(db: Database, channel: Channel[Item]) -> None:
    lock = Lock(On.JOB, channel.job)
    async with channel.session():
        for _ in range(channel.per_turn):
            is_due, has_news = await db.read(lambda tx: (channel.is_due(tx), channel.has_news(tx)))
            if not is_due:
                return
            if has_news:
                await db.write_on(lock, _gather, channel)
            if taken := await db.write_on(lock, _take, channel):
                item, send = taken
                trouble = await send()
                await db.write_on(lock, _record, channel, item, trouble)
                if trouble and channel.pauses_after_trouble:
                    return


def _gather(tx: Tx, channel: Channel[Item]) -> None:
    if channel.has_news(tx):
        channel.gather(tx)


def _take(tx: Tx, channel: Channel[Item]) -> tuple[Item, Try] | None:
    """A try is counted before it is made, so even one that kills the process is made only so often."""
    channel.prune(tx)
    item = channel.first_due(tx)
    if item is None or channel.set_aside(tx, item):
        return None
    waits = channel.waits(item)
    if item.tries > len(waits):
        _fail(tx, channel, item, Trouble(item.detail or channel.unfinished), "gave_up")
        return None
    item.change(tx, {"tries": item.tries + 1, "next_try_at": tx.now + waits[min(item.tries, len(waits) - 1)]})
    item = replace(item, tries=item.tries + 1)
    try:
        return item, channel.prepare(tx, item)
    except (LookupError, ValueError):
        # One that can't be written must not hold up those behind it.
        log.exception("%s (%s) could not be written", item.id, channel.kind)
        _fail(tx, channel, item, Trouble("it could not be written; the server's log says why"), "gave_up")
        return None


def _record(tx: Tx, channel: Channel[Item], item: Item, trouble: Trouble | None) -> None:
    stored, waits = item.find(tx, item.id), channel.waits(item)
    # It may have ended meanwhile, or another process may have taken it over while this one was frozen.
    if stored is None or (stored.status, stored.tries) != ("waiting", item.tries):
        return
    if trouble is None:
        item.end(tx, "sent")
        channel.sent(tx, stored)
    elif trouble.final or item.tries > len(waits):
        _fail(tx, channel, stored, trouble, "refused" if trouble.final else "gave_up")
    else:
        item.change(tx, {"detail": trouble.why, "next_try_at": tx.now + max(waits[item.tries - 1], trouble.wait)})
        channel.failed(tx, stored, trouble, None)


def _fail(tx: Tx, channel: Channel[Item], item: Item, trouble: Trouble, how: Failure) -> None:
    item.end(tx, how, trouble.why)
    tx.changes.for_staff = True
    channel.failed(tx, item, trouble, how)
