"""The two ways in which an app gets its access token."""

import asyncio
import time
from typing import Protocol

import httpx
from pydantic import BaseModel, Field, ValidationError

from telemetry import causes
from workflow.integrations.shopify.faults import NotExecuted

TIMEOUT_S = 10
# A token must outlast the call that it is fetched for.
RENEW_EARLY_S = 300


class Credentials(Protocol):
    @property
    def advice(self) -> str:
        """What to check when Shopify turns the token down."""

    async def token(self, http: httpx.AsyncClient) -> str: ...

    def discard(self, token: str) -> bool:
        """Forgets a token that Shopify turned down. True if another can be had."""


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
            async with asyncio.timeout(TIMEOUT_S), self._asking:
                if self._token is None or time.monotonic() >= self._renew_at:
                    grant = await self._ask(http)
                    self._token = grant.access_token
                    self._renew_at = time.monotonic() + max(grant.expires_in - RENEW_EARLY_S, grant.expires_in / 2)
                return self._token
        except (TimeoutError, httpx.HTTPError) as error:
            why = causes.of_connection(error)
            raise NotExecuted(f"Shopify could not be asked for an access token ({why}).") from None

    def discard(self, token: str) -> bool:
        if token == self._token:
            self._token = None
        return True

    async def _ask(self, http: httpx.AsyncClient) -> _Grant:
        response = await http.post("/admin/oauth/access_token", data=self._form)
        if response.status_code == 404:
            raise NotExecuted("Shopify knows no such store. Check REFUNDBOT_SHOPIFY_STORE.")
        if response.status_code in (400, 401, 403):
            raise NotExecuted(f"Shopify gave no access token ({response.status_code}). {self.advice}")
        try:
            return _Grant.model_validate_json(response.content)
        except ValidationError:
            raise NotExecuted(f"Shopify answered {response.status_code} without an access token.") from None
