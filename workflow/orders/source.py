"""Where orders come from. Whatever the source, the desk works on the copy in its own table."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol, runtime_checkable

from policies.order import Order, Product
from policies.ownership import mail_address
from telemetry.causes import Failure
from telemetry.spans import explain
from workflow.orders.own_refunds import Recorded


class SourceDown(Failure):
    """The source gave no answer, which is not the same as "no such order". Its text is safe to show staff and log."""


class MayLackSearch(SourceDown):
    """The answer is one that a source with no search by address gives, and also one whose search is broken."""


class Fetcher(Protocol):
    """A shop's live system."""

    async def fetch(self, order_id: str) -> Order | None:
        """One try, with the id as someone typed it or as it is stored. None means that there is no such order."""

    async def close(self) -> None: ...


@runtime_checkable
class Bookkeeper(Protocol):
    """A fetcher that reads the very records that refunds and fulfilments are made in, so its answer is never stale."""

    async def fetch_knowing(self, order_id: str, recorded: Recorded) -> Order | None:
        """In place of `fetch`, so that this desk's own refunds don't come back as someone else's."""


@runtime_checkable
class Stockist(Protocol):
    """A fetcher that knows the shop's products too."""

    async def variants(self, order: Order) -> list[Product]:
        """Every variant of the products of its lines, with its stock and its price in the order's currency.

        Empty if the shop doesn't say, which leaves the stored products as they are. Raises `SourceDown`.
        """


@dataclass(frozen=True)
class Mention:
    """An order that a search names, and that has to be fetched."""

    id: str
    email: str | None
    placed_at: datetime
    changed_at: datetime


@dataclass(frozen=True)
class Found:
    orders: Sequence[Order | Mention]
    """In any order. A search may be loose, so some may have another address."""
    is_all: bool = True
    """False if the source has more that fit, or may be hiding some."""


@runtime_checkable
class Searcher(Protocol):
    """A fetcher that finds orders by their e-mail address too."""

    async def search(self, email: str) -> Found | None:
        """The latest ones. The address is a stranger's text. None if it can't be searched for. Raises `SourceDown`."""


class OrderSource(Protocol):
    async def refresh(self, order_id: str) -> bool:
        """Brings the stored copy up to date. False if the source has no such order. Raises `SourceDown`."""

    async def refresh_stock(self, order_id: str) -> None:
        """For a stored order: brings the variants of its lines' products up to date. Raises `SourceDown`."""

    async def refresh_address(self, email: str) -> None:
        """Brings the stored copies of that address's latest orders up to date. Raises `SourceDown`.

        Does nothing where the source can't search. Orders that came before a failure stay stored.
        """


class Imported:
    """Orders from files and the API."""

    async def refresh(self, order_id: str) -> bool:
        """The stored copy is all that there is."""
        return True

    async def refresh_stock(self, order_id: str) -> None:
        """So are the stored products."""

    async def refresh_address(self, email: str) -> None:
        """And an address has no orders but the stored ones."""


async def why_unchecked(source: OrderSource, order_id: str) -> str | None:
    """Refreshes a stored order. None means that the copy can now be relied on."""
    try:
        if await source.refresh(order_id):
            return None
    except SourceDown as error:
        explain(str(error))
        return f"The order could not be checked: {error}"
    explain("The shop's system says that it has no such order.")
    return f"The shop's system says that it has no order {order_id}."


async def why_stock_is_unchecked(source: OrderSource, order_id: str) -> str | None:
    try:
        await source.refresh_stock(order_id)
    except SourceDown as error:
        return f"The stock could not be checked: {error}"
    return None


async def why_history_is_unchecked(source: OrderSource, order: Order) -> str | None:
    """Refreshes the other orders of this one's customer."""
    try:
        if email := mail_address(order):
            await source.refresh_address(email)
    except SourceDown as error:
        explain(str(error))
        return f"The customer's other orders could not be checked: {error}"
    return None
