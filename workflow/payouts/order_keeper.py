"""A provider that keeps the order too, and so must be told which goods the money is for."""

from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

from workflow.ledger.payouts import Payout
from workflow.payouts.goods import Goods
from workflow.payouts.provider import Provider, Refund, Refused, Unclear

Call = dict[str, Any]
"""All that is sent for a payout. It is stored with the first send, so that a resend is the same to the letter."""


@dataclass(frozen=True)
class Started:
    """The provider is changing the order in the background."""

    job: str


@runtime_checkable
class OrderKeeper(Provider, Protocol):
    async def prepare(self, payout: Payout, goods: Goods) -> Call | Refused | Unclear:
        """Only reads. The call names those of the goods that the provider has not yet taken off the order."""

    async def send(self, payout: Payout, call: Call | None = None) -> Refund | Refused | Unclear: ...

    async def update_order(self, goods: Goods, job: str | None) -> Started | Refused | Unclear | None:
        """Takes off the order whatever of the goods is still on it, and cancels it if nothing is left to ship.

        It moves no money, and is safe to repeat. None means that the order is as it should be.
        """
