"""Sends the deliveries of one kind, outside any transaction, so a dead receiver delays nothing else."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Protocol

from bot.mail import rounds
from bot.mail.smtp import Trouble
from workflow.chores import Chore
from workflow.outbox import deliveries
from workflow.outbox.deliveries import Delivery, Kind
from workflow.store.database import Database, Tx

log = logging.getLogger(__name__)

# The wait after each try but the last. Short, since newer announcements queue behind the one being tried.
BACK_OFF = tuple(timedelta(minutes=minutes) for minutes in (1, 2, 5, 10, 15, 30))
KEPT_FOR = timedelta(days=30)
MAX_PER_TURN = 100

Send = Callable[[Delivery], Awaitable[Trouble | None]]
Alert = Callable[[Tx, Delivery, str, bool], None]
"""Gets each failed try, with why it failed and whether it was the last."""


@dataclass(frozen=True)
class Busy(Trouble):
    """The receiver has said how long to stay away."""

    wait: timedelta = timedelta()


class Source(Protocol):
    """Makes deliveries out of what has gathered."""

    def ready_at(self, tx: Tx, kind: Kind) -> datetime | None: ...

    def pack(self, tx: Tx, kind: Kind) -> None: ...


@dataclass(frozen=True)
class Courier:
    db: Database
    kind: Kind
    send: Send
    source: Source | None = None
    """None where deliveries are written ready to go."""
    back_off: tuple[timedelta, ...] = BACK_OFF
    alert: Alert | None = None

    @property
    def chore(self) -> Chore:
        return Chore(f"send_{self.kind}", self.run, lambda tx: self._rest_s(tx) <= 0, self.take_a_turn)

    async def run(self) -> None:
        await rounds.keep_sending(self.db, self.take_a_turn, f"A delivery for {self.kind}")

    async def take_a_turn(self) -> float:
        """Returns the seconds until the next look. A failure ends the turn, which spares a receiver in trouble."""
        for _ in range(MAX_PER_TURN):
            if (rest_s := await self.db.read(self._rest_s)) > 0:
                return rest_s
            if not (delivery := await self.db.write(self._take)):
                break
            unfinished = delivery.tries > len(self.back_off) + 1
            trouble = Trouble(delivery.detail or "no try was finished") if unfinished else await self.send(delivery)
            await self.db.write(self._record, delivery, trouble)
            if trouble:
                log.warning("Delivery %s was not made at try %d: %s", delivery.id, delivery.tries, trouble.why)
                break
        return await self.db.read(self._rest_s)

    def _rest_s(self, tx: Tx) -> float:
        times = [deliveries.next_due_at(tx, self.kind), self.source.ready_at(tx, self.kind) if self.source else None]
        return rounds.rest_until(min(filter(None, times), default=None), tx.now)

    def _take(self, tx: Tx) -> Delivery | None:
        """A try is counted before it is made, so even one that kills the process is made only so often."""
        deliveries.drop_ended(tx, self.kind, tx.now - KEPT_FOR)
        if self.source and (ready_at := self.source.ready_at(tx, self.kind)) and ready_at <= tx.now:
            self.source.pack(tx, self.kind)
        if delivery := deliveries.first_due(tx, self.kind):
            again_at = tx.now + self.back_off[min(delivery.tries, len(self.back_off) - 1)]
            deliveries.change(tx, delivery.id, tries=delivery.tries + 1, next_try_at=again_at)
            return replace(delivery, tries=delivery.tries + 1)
        return None

    def _record(self, tx: Tx, delivery: Delivery, trouble: Trouble | None) -> None:
        if not deliveries.is_at_try(tx, delivery.id, delivery.tries):
            return
        if trouble is None:
            deliveries.end(tx, delivery.id, "sent")
            return
        ended = trouble.final or delivery.tries > len(self.back_off)
        if ended:
            deliveries.end(tx, delivery.id, "refused" if trouble.final else "gave_up", trouble.why)
            tx.changes.for_staff = True
        else:
            wait = max(self.back_off[delivery.tries - 1], trouble.wait if isinstance(trouble, Busy) else timedelta())
            deliveries.change(tx, delivery.id, detail=trouble.why, next_try_at=tx.now + wait)
        if self.alert:
            self.alert(tx, delivery, trouble.why, ended)
