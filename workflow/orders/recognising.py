"""For a source that is also the payout provider, and needs the ledger to tell this desk's refunds from others."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from policies.order import Order
from workflow.ledger import payouts
from workflow.orders.own_refunds import Ours
from workflow.store.database import Tx


@dataclass(frozen=True)
class Recorded:
    references: frozenset[str] = frozenset()
    """Of the payouts that count."""
    refunded_prefixes: frozenset[str] = frozenset()
    """How the keys of each refunded case begin."""

    @classmethod
    def on(cls, tx: Tx, order_id: str) -> "Recorded":
        ours = Ours.on(tx, order_id)
        return cls(
            frozenset(payout.reference for payout in ours.payouts if payout.reference),
            frozenset(payouts.key_prefix(tx, case_id) for case_id in ours.refunded_cases),
        )


@runtime_checkable
class Recognising(Protocol):
    async def fetch_knowing(self, order_id: str, recorded: Recorded) -> Order | None: ...
