"""What `settle` needs from whoever moves the money."""

from dataclasses import dataclass
from typing import Literal, Protocol

from policies.balance import Share
from policies.order import Order
from workflow.ledger.payouts import Payout
from workflow.store import storable


class _Storable:
    """Holds its texts as the tables will, so that a later answer is still seen to be the same."""

    def __post_init__(self) -> None:
        vars(self).update({name: storable.text(value) for name, value in vars(self).items() if isinstance(value, str)})


@dataclass(frozen=True)
class Refund(_Storable):
    """A refund as the provider has it."""

    id: str
    key: str | None
    status: Literal["succeeded", "pending", "failed"]
    amount_minor: int
    currency: str
    payment_reference: str | None = None
    detail: str | None = None


@dataclass(frozen=True)
class Statement:
    """All that the provider knows of an order. A list that may be incomplete is never a statement."""

    refunds: list[Refund]
    disputed: bool = False
    dispute_is_over: bool = False
    """The provider took all of the order's payments, and every dispute of them has ended in the shop's favour."""
    service: str | None = None
    """Tells one service from another, where a setting can point the provider at either."""


@dataclass(frozen=True)
class Refused(_Storable):
    """This call certainly moved no money."""

    why: str


@dataclass(frozen=True)
class Unclear(_Storable):
    """No usable answer: a time-out, a lost reply, a server error."""

    why: str
    queued: bool = False
    """The provider keeps the call and may carry it out days later, so it must never be sent again."""
    in_flight: bool = False
    """The provider may still be working on the call, and can't be trusted to merge a second one with it."""


class Provider(Protocol):
    name: str

    def can_refund(self, share: Share) -> bool:
        """If not, staff pay that share by hand."""

    async def look_up(self, order: Order) -> Statement | Unclear: ...

    async def send(self, payout: Payout) -> Refund | Refused | Unclear:
        """Makes one call, with `payout.key` as its idempotency key. Retrying is the caller's business."""

    async def close(self) -> None: ...
