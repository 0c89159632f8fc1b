"""What `settle` needs from whoever moves the money."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, Protocol, runtime_checkable

from pydantic import BaseModel

from policies.balance import BONUS, Share
from policies.order import Order
from policies.rules import Reason
from workflow.ledger.payouts import BY_HAND, Payout, credit_under
from workflow.store import storable


class Storable:
    """Holds its texts as the tables will, so that a later answer is still seen to be the same."""

    def __post_init__(self) -> None:
        vars(self).update({name: storable.text(value) for name, value in vars(self).items() if isinstance(value, str)})


@dataclass(frozen=True)
class Refund(Storable):
    """A refund as the provider has it."""

    id: str
    key: str | None
    status: Literal["succeeded", "pending", "failed"]
    amount_minor: int
    currency: str
    payment_reference: str | None = None
    detail: str | None = None

    @property
    def is_bonus(self) -> bool:
        """Store credit on top of what was paid, and so no refund of the order."""
        return credit_under(self.key) == BONUS


@dataclass(frozen=True)
class Statement:
    """All that the provider knows of an order. A list that may be incomplete is never a statement."""

    refunds: list[Refund]
    disputed: bool = False
    dispute_is_over: bool = False
    """The provider took all of the order's payments, and every dispute of them has ended in the shop's favour."""
    service: str | None = None
    """Tells one service from another, where `setting` can point the provider at either."""
    setting: str = ""
    undecided: Mapping[str, str] = field(default_factory=dict)
    """By key, why a refund is not among `refunds`: the provider has begun it, and can't say whether the money moved."""


@dataclass(frozen=True)
class Refused(Storable):
    """This call certainly moved no money."""

    why: str


@dataclass(frozen=True)
class Unclear(Storable):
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


@runtime_checkable
class Keyless(Protocol):
    """A provider that would pay a repeated call again, and whose list can lack a refund that was paid.

    A payout is sent to it once. If that gets no clear answer, it is looked for, and otherwise left to a manager.
    """

    why_not_again: str


@runtime_checkable
class CreditIssuer(Protocol):
    """A provider that takes shares of new store credit. Any other might send them to the card, as money."""

    def issues_credit(self, order: Order) -> bool: ...


def can_pay(provider: Provider, share: Share, order: Order) -> bool:
    if share.is_new_credit:
        return isinstance(provider, CreditIssuer) and provider.issues_credit(order)
    return provider.can_refund(share)


class Units(BaseModel, frozen=True):
    line_id: str
    title: str
    quantity: int
    cancelled: bool
    """They have not shipped, and now must not."""
    on_a_return: bool = False
    """They come off the order with the case's `Return`, if the provider keeps it, and so not with the money."""


class Goods(BaseModel, frozen=True):
    """The outbox stores these, so fields are only ever added, with defaults."""

    case_id: str
    order_id: str
    currency: str
    key_prefix: str
    since: datetime
    """What staff have taken off these lines by hand since then is taken to be for this case."""
    units: list[Units]
    shipping_minor: int = 0
    """Without any tax that was added to it."""
    value_minor: int = 0
    """What was paid for the units, the shipping and any extras."""
    has_fee: bool = False
    unpaid: bool = False
    with_extras: bool = False
    """The duties and the tip go back too."""

    @property
    def cancels(self) -> bool:
        return any(units.cancelled for units in self.units)


Call = dict[str, Any]
"""All that is sent for a payout. It is stored with the first send, so that a resend is the same to the letter."""


@dataclass(frozen=True)
class Started:
    """The provider is changing the order in the background."""

    job: str


@runtime_checkable
class OrderKeeper(Provider, Protocol):
    """A provider that keeps the order too, and so must be told which goods the money is for."""

    async def prepare(self, payout: Payout, goods: Goods) -> Call | Refused | Unclear:
        """Only reads. The call names those of the goods that the provider has not yet taken off the order."""

    async def send(self, payout: Payout, call: Call | None = None) -> Refund | Refused | Unclear: ...

    async def update_order(self, goods: Goods, job: str | None) -> Started | Refused | Unclear | None:
        """Takes off the order whatever of the goods is still on it, and cancels it if nothing is left to ship.

        It moves no money, and is safe to repeat. None means that the order is as it should be.
        """


class Return(BaseModel, frozen=True):
    """How a case's return stands. Units are counted by their line's id."""

    case_id: str
    order_id: str
    key_prefix: str
    reason: Reason
    awaited: dict[str, int]
    received: dict[str, int]
    restocked: dict[str, int]
    """Of those received."""
    has_parcels: bool
    """Staff have recorded what came, even if that was nothing."""
    tracking_number: str | None
    paid_for: Goods | None
    """Once money or credit has gone back. An exchange has no units here."""
    is_decided: bool

    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()


@runtime_checkable
class ReturnKeeper(Provider, Protocol):
    """A provider that keeps a record of returns, and the stock that they go back into."""

    async def update_return(self, wanted: Return) -> Refused | Unclear | None:
        """Changes whatever differs. It moves no money, and is safe to repeat. None means that nothing is left to do."""


class Manual:
    """No provider: staff pay every refund by hand."""

    name = BY_HAND

    def can_refund(self, share: Share) -> bool:
        return False

    async def look_up(self, order: Order) -> Statement:
        return Statement([])

    async def send(self, payout: Payout) -> Refused:
        return Refused("This shop pays by hand.")

    async def close(self) -> None:
        """There is nothing to close."""
