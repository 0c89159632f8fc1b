"""What a fork is given in place of the shop's database, policy source and payout provider."""

from collections.abc import Awaitable, Callable
from datetime import datetime
from pathlib import Path
from typing import Concatenate

from sqlalchemy import StaticPool, create_engine

from policies.balance import Share
from policies.order import Order
from policies.rules import Policy
from workflow.ledger.payouts import BY_HAND, Payout
from workflow.payouts.provider import Refund, Statement
from workflow.policy_source import PolicySource, PolicyUnavailable
from workflow.store import tables
from workflow.store.database import Database, P, T, Tx
from workflow.store.sqlite import Sqlite


class Scratch(Database):
    """Empty tables in memory, with no file, thread or listener, on a clock that is set by hand."""

    def __init__(self, now: datetime) -> None:
        self.now = now
        self.clock = lambda: self.now
        self._listeners = []
        self.backend = Sqlite(Path(":memory:"), lock_timeout_s=0)
        self.backend.engine = create_engine("sqlite://", poolclass=StaticPool, hide_parameters=True)
        tables.metadata.create_all(self.backend.engine)

    def close(self) -> None:
        self.backend.close()

    async def read(self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        with self.reading() as tx:
            return work(tx, *args, **kwargs)

    async def write(self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        with self.writing() as tx:
            return work(tx, *args, **kwargs)


class RecordedPolicy(PolicySource):
    """Fetches nothing. It is down as often as the real source was."""

    def __init__(self, versions: list[Policy], failures: int) -> None:
        super().__init__("")
        self.last_good = versions
        self._failures = failures

    async def versions(self) -> list[Policy]:
        if self._failures:
            self._failures -= 1
            raise PolicyUnavailable("It was down for the real case.")
        return self.last_good


class NoBank:
    """Has no account and no connection. Every payout stays pending until the record says what became of it."""

    def __init__(self, real: list[Payout], when_asked: Callable[[], Awaitable[None]]) -> None:
        sent = [payout for payout in real if payout.provider != BY_HAND]
        # The desk decides by the name whether store credit is paid by hand.
        self.name = sent[0].provider if sent else "none"
        self._payments = {payout.payment_index for payout in sent}
        self._when_asked = when_asked

    def can_refund(self, share: Share) -> bool:
        return share.payment_index in self._payments

    async def look_up(self, order: Order) -> Statement:
        await self._when_asked()
        return Statement([])

    async def send(self, payout: Payout) -> Refund:
        return Refund("none", payout.key, "pending", payout.amount_minor, payout.currency)

    async def close(self) -> None:
        """There is nothing to close."""
