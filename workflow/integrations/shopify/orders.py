"""Looks orders up in a Shopify store."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from policies.fields import first_problem
from policies.order import Order
from workflow.integrations.shopify import queries
from workflow.integrations.shopify.client import API_VERSION, Client
from workflow.integrations.shopify.faults import Fault
from workflow.integrations.shopify.ids import is_searchable, order_gid_as_typed, order_gid_by_confirmation
from workflow.integrations.shopify.order import order_of
from workflow.integrations.shopify.order_reading import read
from workflow.integrations.shopify.records import Record
from workflow.orders.source import SourceDown

NEEDED_SCOPES = ("read_orders", "read_products", "read_customers")
ALL_ORDERS = "read_all_orders"
_SIXTY_DAYS = f"Shopify hides orders older than 60 days from this app. Give it the scope {ALL_ORDERS}."


class ShopifyFetcher:
    def __init__(self, client: Client) -> None:
        self._client = client

    async def fetch(self, order_id: str) -> Order | None:
        return await self._fetch(order_id, order_of)

    async def _fetch(self, order_id: str, as_order: Callable[[Record], Order]) -> Order | None:
        if not is_searchable(order_id):
            return None
        with _as_source_down():
            gid = await order_gid_as_typed(self._client, order_id)
            if gid := gid or await order_gid_by_confirmation(self._client, order_id):
                return as_order(await read(self._client, gid))
            if await self._may_be_hidden(order_id):
                raise SourceDown(f"The order may be too old to be seen. {_SIXTY_DAYS}")
            return None

    async def check(self) -> None:
        with _as_source_down():
            scopes = _scopes(await self._client.call(queries.SCOPES))
            if missing := [scope for scope in NEEDED_SCOPES if scope not in scopes]:
                raise SourceDown(f"The Shopify app lacks {', '.join(missing)}. Add that to the app's scopes.")
            # No query tells which customer data is approved, so the fields are tried on the newest order.
            await self._client.call(queries.CUSTOMER_DATA)
        if self._client.served_version not in (None, API_VERSION):
            raise SourceDown(f"Shopify no longer serves version {API_VERSION} of its API. Update refundbot.")
        if ALL_ORDERS not in scopes:
            raise SourceDown(f"Only recent orders can be looked up. {_SIXTY_DAYS}")

    async def close(self) -> None:
        await self._client.close()

    async def _may_be_hidden(self, name: str) -> bool:
        """Shopify numbers orders in sequence, so a hidden one comes before the first that can be seen."""
        if (number := _number_in(name)) is None:
            return False
        reach = await self._client.call(queries.REACH)
        first = next((_number_in(order["name"]) for order in reach["orders"]["nodes"]), None)
        return ALL_ORDERS not in _scopes(reach) and (first is None or number < first)


def _number_in(name: str) -> int | None:
    digits = re.sub(r"\D", "", name)
    return int(digits) if digits else None


def _scopes(answer: dict[str, Any]) -> set[str]:
    granted = {scope["handle"] for scope in answer["currentAppInstallation"]["accessScopes"]}
    return granted | {scope.replace("write_", "read_") for scope in granted}


@contextmanager
def _as_source_down() -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise SourceDown(str(fault)) from None
    except ValidationError as error:
        raise SourceDown(f"Shopify's order can't be used: {first_problem(error)}.") from None
    except (LookupError, TypeError):
        raise SourceDown("Shopify's answer could not be read.") from None
