"""What goes to staff's channels and to other programs. A delivery has the same body at every try."""

import asyncio
import functools
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

import httpx
from sqlalchemy import ColumnElement, and_, bindparam, delete, func, insert, select, update

from workflow.outbox.engine import FAILURES, Channel, Queued, Trouble, Try, waiting_until
from workflow.store.database import Tx
from workflow.store.tables import deliveries

# For the whole call, so that a receiver which trickles can't hold the queue.
TIMEOUT_S = 15
"""Time for a receiver to answer."""
_HAS_FAILED = deliveries.c.status.in_(FAILURES)
_IF_ENDED = update(deliveries).where(deliveries.c.id == bindparam("delivery_id"), deliveries.c.ended_at.is_not(None))
_LAST_TO_END = [deliveries.c.ended_at.desc()]

# Loading the certificates takes long enough to hold up everything else, so it is done once.
tls = functools.cache(httpx.create_ssl_context)


@dataclass(frozen=True)
class Delivery(Queued):
    table = deliveries
    kind: str
    body: dict[str, Any]


class Sender(Channel[Delivery]):
    """Sends the deliveries of its `kind`, oldest first."""

    back_off: Sequence[timedelta]
    """The wait after each try but the last."""
    kept_for: timedelta | None = timedelta(days=30)

    @abstractmethod
    async def send(self, delivery: Delivery, /) -> Trouble | None: ...

    def first_due(self, tx: Tx) -> Delivery | None:
        return Delivery.first(tx, _waiting(self.kind), deliveries.c.next_try_at <= tx.now)

    def waits(self, item: Delivery) -> Sequence[timedelta]:
        return self.back_off

    def prepare(self, tx: Tx, item: Delivery) -> Try:
        return lambda: self.send(item)

    def prune(self, tx: Tx) -> None:
        if self.kept_for:
            old = deliveries.c.ended_at < tx.now - self.kept_for
            tx.sql.execute(delete(deliveries).where(deliveries.c.kind == self.kind, old))


async def post(url: str, body: str, headers: dict[str, str]) -> httpx.Response | Trouble:
    """The URL is a secret, so no trouble quotes it, nor the library's errors or the answer, which might."""
    headers = headers | {"Content-Type": "application/json"}
    try:
        async with (
            asyncio.timeout(TIMEOUT_S),
            httpx.AsyncClient(timeout=None, verify=tls()) as client,
            client.stream("POST", url, content=body, headers=headers) as answer,
        ):
            return answer
    except TimeoutError:
        return Trouble("the webhook did not answer in time")
    except (httpx.HTTPError, httpx.InvalidURL):
        return Trouble("no usable connection to the webhook")


def _waiting(kind: str) -> ColumnElement[bool]:
    """By `ended_at`, which the index has, or each second's look would read all that were ever sent."""
    return and_(deliveries.c.kind == kind, deliveries.c.ended_at.is_(None))


def add(tx: Tx, delivery_id: str, kind: str, body: dict[str, Any]) -> None:
    values = {"id": delivery_id, "kind": kind, "body": body, "created_at": tx.now}
    tx.sql.execute(insert(deliveries), values | waiting_until(tx.now))


def revive(tx: Tx, kind: str, prefix: str) -> int:
    """Gives those that failed, and whose id starts so, all of their tries again. Returns how many."""
    these = update(deliveries).filter_by(kind=kind).where(deliveries.c.id.startswith(prefix, autoescape=True))
    return len(tx.sql.execute(these.where(_HAS_FAILED).values(waiting_until(tx.now)).returning(deliveries.c.id)).all())


def repeat(tx: Tx, delivery_id: str) -> None:
    """If it has ended. One that still waits keeps its time."""
    tx.sql.execute(_IF_ENDED, {"delivery_id": delivery_id} | waiting_until(tx.now))


def next_due_at(tx: Tx, kind: str) -> datetime | None:
    due_at: datetime | None = tx.sql.scalar(select(func.min(deliveries.c.next_try_at)).where(_waiting(kind)))
    return due_at


def last_ended(tx: Tx, kind: str) -> Delivery | None:
    return Delivery.first(tx, deliveries.c.kind == kind, deliveries.c.ended_at.is_not(None), by=_LAST_TO_END)


def last_failed(tx: Tx, kind: str, since: datetime) -> Delivery | None:
    return Delivery.first(tx, deliveries.c.kind == kind, deliveries.c.ended_at > since, _HAS_FAILED, by=_LAST_TO_END)


def last_starting(tx: Tx, prefix: str) -> Delivery | None:
    """Of those whose id is `prefix` and hex digits. A range, since LIKE would not use the index."""
    return Delivery.first(tx, deliveries.c.id.between(f"{prefix}0", f"{prefix}z"), by=[deliveries.c.number.desc()])


def oldest_failing(tx: Tx, kind: str) -> Delivery | None:
    return Delivery.first(tx, _waiting(kind), deliveries.c.detail.is_not(None))
