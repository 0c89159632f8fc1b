"""Calls Shopify's Admin GraphQL API. A request is sent again only if Shopify certainly did not run it."""

import asyncio
import re
from typing import Any

import httpx
from opentelemetry.trace import SpanKind

from telemetry import names
from telemetry.spans import span, trace_headers
from workflow.integrations.shopify import faults
from workflow.integrations.shopify.answers import Throttled, data_of
from workflow.integrations.shopify.credentials import Credentials
from workflow.integrations.shopify.faults import MaybeExecuted, NotExecuted

API_VERSION = "2026-10"

TIMEOUT_S = 15
MAX_TRIES = 5
# The smallest plan restores the cost of the dearest allowed query in this time.
MAX_THROTTLED_S = 10
MIN_WAIT_S = 0.05
_OPERATION = re.compile(r"^\s*(query|mutation)\b\s*(\w*)", re.MULTILINE)


class Client:
    def __init__(self, base_url: str, credentials: Credentials, timeout_s: float = TIMEOUT_S) -> None:
        self._base_url = base_url
        self._credentials = credentials
        self._timeout_s = timeout_s
        self._http: httpx.AsyncClient | None = None
        self.served_version: str | None = None
        """Shopify answers a retired version's requests with its oldest supported one."""

    async def call(self, query: str, variables: dict[str, Any] | None = None) -> dict[str, Any]:
        """The answer's `data`. Raises `NotExecuted` or `MaybeExecuted`. `userErrors` are data, left to the caller."""
        operation = _OPERATION.search(query)
        kind, name = operation.groups() if operation else ("query", "")
        attributes = {names.GRAPHQL_OPERATION_TYPE: kind, names.GRAPHQL_OPERATION_NAME: name}
        with span(names.SHOPIFY_SPAN, attributes, kind=SpanKind.CLIENT):
            return await self._until_run({"query": query, "variables": variables or {}}, kind == "mutation")

    async def close(self) -> None:
        if self._http:
            http, self._http = self._http, None
            await http.aclose()

    async def _until_run(self, request: dict[str, Any], is_mutation: bool) -> dict[str, Any]:
        waited_s, renewed = 0.0, False
        for _ in range(MAX_TRIES):
            token = await self._credentials.token(self._connection())
            response = await self._post(request, token)
            if response.status_code == 401:
                if not self._credentials.discard(token) or renewed:
                    raise NotExecuted(f"Shopify does not accept the access token. {self._credentials.advice}")
                renewed = True
                continue
            self.served_version = response.headers.get("X-Shopify-API-Version", self.served_version)
            try:
                return data_of(response, is_mutation)
            except Throttled as throttled:
                wait_s = max(MIN_WAIT_S, throttled.wait_s)
                waited_s += wait_s
                if waited_s > MAX_THROTTLED_S:
                    raise
                await asyncio.sleep(wait_s)
        raise Throttled(MIN_WAIT_S)

    async def _post(self, request: dict[str, Any], token: str) -> httpx.Response:
        path = f"/admin/api/{API_VERSION}/graphql.json"
        headers = {"X-Shopify-Access-Token": token} | trace_headers()
        try:
            # For the whole call, since httpx's own limit starts again with each byte.
            async with asyncio.timeout(self._timeout_s):
                return await self._connection().post(path, json=request, headers=headers)
        except TimeoutError:
            raise MaybeExecuted("Shopify did not answer in time.", in_flight=True) from None
        except httpx.HTTPError as error:
            raise faults.of_connection(error) from None

    def _connection(self) -> httpx.AsyncClient:
        if self._http is None:
            # Shorter for connecting, so that a call which never left is told from one that may be running.
            timeout = httpx.Timeout(None, connect=self._timeout_s / 2, pool=self._timeout_s / 2)
            self._http = httpx.AsyncClient(base_url=self._base_url, timeout=timeout)
        return self._http
