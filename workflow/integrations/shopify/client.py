"""Calls Shopify's Admin GraphQL API. A request is sent again only if Shopify certainly did not run it."""

import asyncio
import math
import re
import time
from dataclasses import dataclass
from typing import Any

import httpx
from opentelemetry.trace import SpanKind
from pydantic import AliasPath, BaseModel, ConfigDict, Field, PositiveFloat, ValidationError
from pydantic.alias_generators import to_camel

from telemetry import causes, names
from telemetry.spans import span, trace_headers
from workflow.integrations.shopify.settings import Settings
from workflow.integrations.vendor import call_span

MAX_DETAIL_LENGTH = 300
# Shopify's advice for a throttled call that comes with no figures.
DEFAULT_WAIT_S = 1.0
_GATEWAY_TIMEOUTS = (504, 524)
_TURNED_AWAY = {
    400: "Shopify could not read the request.",
    402: "The Shopify store is frozen until its bill is paid.",
    403: "Shopify forbids this app access to the store.",
    404: "Shopify knows no such store. Check REFUNDBOT_SHOPIFY_STORE.",
    423: "The Shopify store is locked.",
}

TOKEN_TIMEOUT_S = 10
# A token must outlast the call that it is fetched for.
RENEW_EARLY_S = 300

API_VERSION = "2026-10"

TIMEOUT_S = 15
MAX_TRIES = 5
# The smallest plan restores the cost of the dearest allowed query in this time.
MAX_THROTTLED_S = 10
"""The longest wait for Shopify's rate limit in one call."""
MIN_WAIT_S = 0.05
SCOPES = "query Scopes { currentAppInstallation { accessScopes { handle } } }"
_OPERATION = re.compile(r"^\s*(query|mutation)\b\s*(\w*)", re.MULTILINE)

MAX_PAGES = 40
"""Pages of one list."""
TOO_LARGE = "The order is too large to be read from Shopify in full."
CHANGED = "The order changed at Shopify while it was being read."

Json = dict[str, Any]


class Fault(causes.Failure):
    """Shopify gave no usable answer. Its message is for staff, and holds no secret."""


class NotExecuted(Fault):
    """Shopify certainly did not run the request."""


class Denied(NotExecuted):
    """The app lacks a scope, or approval for customer data."""


class MaybeExecuted(Fault):
    """Shopify may have run the request. With `in_flight`, it may be running still."""

    def __init__(self, why: str, in_flight: bool = False) -> None:
        super().__init__(why)
        self.in_flight = in_flight


class Shape(BaseModel):
    """A part of an answer, under our spelling of its names."""

    model_config = ConfigDict(alias_generator=to_camel)


def at(path: str, default: Any = ...) -> Any:
    """A field of a shape that lies deeper in the answer."""
    return Field(default, validation_alias=AliasPath(*path.split(".")))


class Throttled(NotExecuted):
    def __init__(self, wait_s: float) -> None:
        super().__init__("Shopify is limiting this app's calls. It will take more in a moment.")
        self.wait_s = wait_s


class _Cost(Shape):
    requested_query_cost: float
    available: float = at("throttleStatus.currentlyAvailable")
    restore_rate: PositiveFloat = at("throttleStatus.restoreRate")


class _Error(Shape):
    message: str = ""
    locations: list[Any] | None = None
    path: list[str | int] | None = None
    extensions: dict[str, Any] | None = None

    @property
    def code(self) -> object:
        return (self.extensions or {}).get("code")

    @property
    def is_denial(self) -> bool:
        # Withheld customer data has not always come with a code.
        return self.code == "ACCESS_DENIED" or "not approved to" in self.message


class _Body(Shape):
    data: dict[str, Any] | None = None
    errors: list[_Error] | None = None
    extensions: dict[str, Any] | None = None

    @property
    def wait_s(self) -> float:
        try:
            cost = _Cost.model_validate((self.extensions or {}).get("cost"))
        except ValidationError:
            return DEFAULT_WAIT_S
        return (cost.requested_query_cost - cost.available) / cost.restore_rate


def _data_of(response: httpx.Response, is_mutation: bool) -> dict[str, Any]:
    """Most errors come with the status 200.

    Data that comes with an error is never used: a field that failed looks just like an empty one.
    """
    status = response.status_code
    if status == 429:
        raise Throttled(_retry_after_s(response))
    if status in _TURNED_AWAY or response.is_redirect:
        raise NotExecuted(_TURNED_AWAY.get(status, _TURNED_AWAY[404]))
    if status != 200:
        raise MaybeExecuted(f"Shopify answered with an error ({status}).", in_flight=status in _GATEWAY_TIMEOUTS)
    try:
        body = _Body.model_validate_json(response.content)
    except ValidationError:
        body = _Body()
    if body.errors:
        raise _fault(body, body.errors, is_mutation)
    if body.data is None:
        raise MaybeExecuted("Shopify's answer could not be read.")
    return body.data


def _fault(body: _Body, errors: list[_Error], is_mutation: bool) -> Fault:
    words = errors[0].message[:MAX_DETAIL_LENGTH]
    if body.data is None and all(error.code == "THROTTLED" and not error.path for error in errors):
        return Throttled(body.wait_s)
    # A field that is denied inside a mutation's result is read after the mutation has run.
    ran = is_mutation and (any((body.data or {}).values()) or any(len(error.path or ()) > 1 for error in errors))
    if not ran and all(error.is_denial for error in errors):
        return Denied(f"Shopify denies this app access. Check its scopes and its access to customer data: {words}")
    # GraphQL leaves `data` out when it turns a request down, but so does Shopify after a fault of its own.
    if "data" not in body.model_fields_set and all(map(_is_about_the_request, errors)):
        return NotExecuted(f"Shopify turned the request down: {words}")
    return MaybeExecuted(f"Shopify reported an error: {words}")


def _is_about_the_request(error: _Error) -> bool:
    if error.code in ("INTERNAL_SERVER_ERROR", "TIMEOUT"):
        return False
    return bool(error.locations) or error.code in ("MAX_COST_EXCEEDED", "SHOP_INACTIVE")


def _retry_after_s(response: httpx.Response) -> float:
    try:
        seconds = float(response.headers.get("Retry-After", ""))
    except ValueError:
        return DEFAULT_WAIT_S
    return seconds if math.isfinite(seconds) else DEFAULT_WAIT_S


class FixedToken:
    """Of an older custom app, made in the store's admin."""

    advice = "Check REFUNDBOT_SHOPIFY_ACCESS_TOKEN, and that its app is still installed."

    def __init__(self, token: str) -> None:
        self._token = token

    async def token(self, http: httpx.AsyncClient) -> str:
        return self._token

    def discard(self, token: str) -> bool:
        return False


class _Grant(BaseModel):
    access_token: str = Field(pattern=r"^[!-~]+$")
    expires_in: float = Field(gt=0)


class ClientCredentials:
    """Of an app from the Dev Dashboard, whose tokens last a day. They are kept in memory only."""

    advice = (
        "Check REFUNDBOT_SHOPIFY_CLIENT_ID and REFUNDBOT_SHOPIFY_CLIENT_SECRET, that the app is installed on this "
        "store, and that both belong to the same organisation."
    )

    def __init__(self, client_id: str, secret: str) -> None:
        self._form = {"grant_type": "client_credentials", "client_id": client_id, "client_secret": secret}
        self._token: str | None = None
        self._renew_at = 0.0
        self._asking = asyncio.Lock()

    async def token(self, http: httpx.AsyncClient) -> str:
        try:
            async with asyncio.timeout(TOKEN_TIMEOUT_S), self._asking:
                if self._token is None or time.monotonic() >= self._renew_at:
                    grant = await self._ask(http)
                    self._token = grant.access_token
                    self._renew_at = time.monotonic() + max(grant.expires_in - RENEW_EARLY_S, grant.expires_in / 2)
                return self._token
        except (TimeoutError, httpx.HTTPError) as error:
            why = causes.of_connection(error)
            raise NotExecuted(f"Shopify could not be asked for an access token ({why}).") from None

    def discard(self, token: str) -> bool:
        """Forgets a token that Shopify turned down. True if another can be had."""
        if token == self._token:
            self._token = None
        return True

    async def _ask(self, http: httpx.AsyncClient) -> _Grant:
        response = await http.post("/admin/oauth/access_token", data=self._form)
        if response.status_code == 404:
            raise NotExecuted(_TURNED_AWAY[404])
        if response.status_code in (400, 401, 403):
            raise NotExecuted(f"Shopify gave no access token ({response.status_code}). {self.advice}")
        try:
            return _Grant.model_validate_json(response.content)
        except ValidationError:
            raise NotExecuted(f"Shopify answered {response.status_code} without an access token.") from None


class Client:
    def __init__(
        self, base_url: str, credentials: FixedToken | ClientCredentials, timeout_s: float = TIMEOUT_S
    ) -> None:
        self._base_url = base_url
        self._credentials = credentials
        self._timeout_s = timeout_s
        self._http: httpx.AsyncClient | None = None
        self.served_version: str | None = None
        """Shopify answers a retired version's requests with its oldest supported one."""

    @classmethod
    def of(cls, settings: Settings) -> "Client":
        base_url = str(settings.shopify_api_base or f"https://{settings.shopify_store}")
        if settings.shopify_client_id and settings.shopify_client_secret:
            secret = settings.shopify_client_secret.get_secret_value()
            return cls(base_url, ClientCredentials(settings.shopify_client_id, secret))
        assert settings.shopify_access_token, "a store's settings hold one of the two kinds of credentials"
        return cls(base_url, FixedToken(settings.shopify_access_token.get_secret_value()))

    async def scopes(self) -> set[str]:
        """Those that the app has. One to write lets it read too."""
        granted = {scope["handle"] for scope in (await self.call(SCOPES))["currentAppInstallation"]["accessScopes"]}
        return granted | {scope.replace("write_", "read_") for scope in granted}

    async def lacking(self, *scopes: str) -> str:
        """Those of them that the app lacks, in words. Empty if it has them all."""
        granted = await self.scopes()
        return " and ".join(scope for scope in scopes if scope not in granted)

    async def call(self, query: str, variables: dict[str, Any] | None = None) -> dict[str, Any]:
        """The answer's `data`. Raises `NotExecuted` or `MaybeExecuted`. `userErrors` are data, left to the caller."""
        operation = _OPERATION.search(query)
        kind, name = operation.groups() if operation else ("query", "")
        attributes = {names.GRAPHQL_OPERATION_TYPE: kind, names.GRAPHQL_OPERATION_NAME: name}
        with span(call_span("shopify"), attributes, kind=SpanKind.CLIENT):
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
                return _data_of(response, is_mutation)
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
            why = f"The connection to Shopify failed ({causes.of_connection(error)})."
            never_left = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.PoolTimeout)
            raise (NotExecuted(why) if never_left else MaybeExecuted(why)) from None

    def _connection(self) -> httpx.AsyncClient:
        if self._http is None:
            # Shorter for connecting, so that a call which never left is told from one that may be running.
            timeout = httpx.Timeout(None, connect=self._timeout_s / 2, pool=self._timeout_s / 2)
            self._http = httpx.AsyncClient(base_url=self._base_url, timeout=timeout)
        return self._http


class _Page(Shape):
    nodes: list[Json]
    has_more: bool = at("pageInfo.hasNextPage")
    cursor: str | None = at("pageInfo.endCursor")


@dataclass(frozen=True)
class Paged:
    """One of Shopify's paged lists. It is read to its end, or the reading fails."""

    name: str
    """Of the query for a further page."""
    owner: str
    field: str
    node: str
    page_size: int
    arguments: str = ""
    variables: str = ""
    """Declares any that `node` uses."""

    def first(self, size: int, after: str = "") -> str:
        """For the owner's own query."""
        page = f"nodes {{ {self.node} }} pageInfo {{ hasNextPage endCursor }}"
        return f"{self.field}(first: {size}{after}{self.arguments}) {{ {page} }}"

    @property
    def query(self) -> str:
        page = self.first(self.page_size, ", after: $after")
        declared = f"$id: ID!, $after: String{self.variables}"
        return f"query {self.name}({declared}) {{ owner: {self.owner}(id: $id) {{ {page} }} }}"

    async def whole(self, client: Client, owner: Json, **variables: object) -> list[Json]:
        """Goes on from the page that `owner` has, if its query asked for one."""
        unread = {"nodes": [], "pageInfo": {"hasNextPage": True, "endCursor": None}}
        page = _Page.model_validate(owner.get(self.field, unread))
        nodes = page.nodes
        for _ in range(MAX_PAGES):
            if not page.has_more:
                break
            if nodes and not page.cursor:
                # Asking again would give the first page twice, and double its amounts.
                raise Fault("One of Shopify's lists for this order could not be read to its end.")
            answer = await client.call(self.query, {"id": owner["id"], "after": page.cursor, **variables})
            page = _Page.model_validate(still_there(answer["owner"])[self.field])
            nodes += page.nodes
        if page.has_more:
            raise Fault(TOO_LARGE)
        return nodes


def still_there(found: Json | None) -> Json:
    if found is None:
        raise Fault(CHANGED)
    return found
