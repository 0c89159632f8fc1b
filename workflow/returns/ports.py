"""What the desk needs from whoever sells labels or sends exchanges, and the stand-ins for trying it out."""

import hashlib
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Protocol, runtime_checkable

from policies.order import Order
from policies.rules import Reason, ReturnAddress
from workflow.payouts.provider import Refused, Storable, Unclear

Progress = Literal["in_transit", "delivered"]


@dataclass(frozen=True)
class Units:
    line_id: str
    sku: str | None
    title: str
    quantity: int


@dataclass(frozen=True)
class Job:
    """One label or one exchange. It is the same at every try."""

    key: str
    case_id: str
    order: Order
    reason: Reason
    items: list[Units]
    """For a label, what comes back. For an exchange, the new goods."""
    handle: str | None = None
    """What `Drafting.draft` gave."""
    reference: str | None = None
    """The other side's id, once it is known."""
    to: ReturnAddress | None = None
    """For a label: where a rule sends the goods, in place of the shop's own address."""


@dataclass(frozen=True)
class Made(Storable):
    """A label or an exchange as the other side has it."""

    id: str
    key: str | None
    status: Literal["succeeded", "pending", "failed", "voided"]
    carrier: str | None = None
    tracking_number: str | None = None
    url: str | None = None
    qr_url: str | None = None
    detail: str | None = None

    @property
    def is_live(self) -> bool:
        return self.status in ("succeeded", "pending")


@dataclass(frozen=True)
class SoldOut(Refused):
    """Nothing was sent, because there is not enough of it."""

    skus: tuple[str, ...] = ()
    """Empty if the other side doesn't say which."""


@dataclass(frozen=True)
class Scan:
    tracking_number: str
    status: Progress
    at: datetime | None = None


@dataclass(frozen=True)
class SentBack(Unclear):
    """The carrier is taking the parcel back to the customer."""


class Maker(Protocol):
    name: str

    async def look_up(self, job: Job) -> list[Made] | Unclear:
        """All that it has made for the order, or at least all that may be this job. Never a list with gaps."""

    async def send(self, job: Job) -> Made | Refused | Unclear:
        """Makes one call, with `job.key` as its idempotency key. Retrying is the caller's business."""

    async def close(self) -> None: ...


@runtime_checkable
class Drafting(Protocol):
    """A maker with no idempotency keys, whose drafts cost nothing and can each be completed only once."""

    async def draft(self, job: Job) -> str | Refused | Unclear:
        """The draft's id. It is committed as `job.handle` before `send`, and a spare draft does no harm."""


class Carrier(Maker, Protocol):
    async def void(self, job: Job) -> Refused | Unclear | None:
        """Safe to repeat. None means that the label is void, or that its refund has been asked for."""


@runtime_checkable
class Tracking(Protocol):
    """A carrier that can be asked where a parcel is."""

    async def track(self, job: Job) -> Scan | Unclear | None:
        """None means that the label has not been used."""


@dataclass(frozen=True)
class Makers:
    """None is a return slip, or staff sending the goods by hand."""

    label: Carrier | None = None
    exchange: Maker | None = None

    async def close(self) -> None:
        for maker in (self.label, self.exchange):
            if maker:
                await maker.close()


class SandboxMaker:
    """Makes nothing real. What it answers follows from the key, so it needs no books to answer the same twice."""

    name = "sandbox"

    def __init__(self, carrier: str | None = None) -> None:
        self._carrier = carrier

    async def look_up(self, job: Job) -> list[Made]:
        return [await self.send(job)] if job.reference else []

    async def send(self, job: Job) -> Made:
        digits = f"{int(hashlib.sha256(job.key.encode()).hexdigest(), 16) % 10**12:012}"
        return Made(f"sandbox-{digits[:6]}", job.key, "succeeded", self._carrier, self._carrier and f"SBX{digits}")

    async def void(self, job: Job) -> None:
        """There is no postage to get back."""

    async def close(self) -> None:
        """There is nothing to close."""
