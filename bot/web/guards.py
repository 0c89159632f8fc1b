"""Checks that come before any route: the size of a body, and the origin of a browser's request."""

import logging

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bot import pictures
from bot.app import Shop
from bot.chat.commands import IMPORT_PATH, MAX_IMPORT_BYTES

log = logging.getLogger(__name__)

MAX_BODY_BYTES = 256 * 1024
"""A request's body."""
MAX_ORDERS_BYTES = 10 * 1024 * 1024
"""A body of orders."""
ADMIN_PATH = "/staff/admin"
MAX_ADMIN_BYTES = 5 * 1024 * 1024 + 64 * 1024
UPLOAD_PATH = "/chat/project/file"
MAX_UPLOAD_BYTES = pictures.MAX_BYTES + 16 * 1024
# Browsers take these for secure without HTTPS.
_LOOPBACK = ("127.0.0.1", "localhost")
_LARGER_BODIES = {"/api/v1/orders": MAX_ORDERS_BYTES, UPLOAD_PATH: MAX_UPLOAD_BYTES, IMPORT_PATH: MAX_IMPORT_BYTES}


class Guards:
    def __init__(self, app: ASGIApp, shop: Shop) -> None:
        self._app, self._shop = app, shop
        self._may_warn = not shop.settings.trusted_proxies

    @property
    def _public_url(self) -> str | None:
        return self._shop.settings.public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        if self._may_warn and ("x-forwarded-for" in headers or "x-forwarded-proto" in headers):
            self._may_warn = False
            log.warning("Proxy headers were ignored. If you run a proxy, name it in REFUNDBOT_TRUSTED_PROXIES.")
        if self._is_public_https(headers):
            scope["scheme"] = "wss" if scope["type"] == "websocket" else "https"
        if not self._from_another_site(scope, headers):
            await self._app(scope, _bounded(scope, receive), send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await PlainTextResponse("Requests from other sites are refused.", 403)(scope, receive, send)

    def _is_public_https(self, headers: Headers) -> bool:
        """The shop's own word that this address is HTTPS, which holds whatever its proxy passes on."""
        names = (f"https://{headers.get('host')}".lower(), headers.get("origin"))
        return self._public_url is not None and self._public_url.startswith("https:") and self._public_url in names

    def _from_another_site(self, scope: Scope, headers: Headers) -> bool:
        """Cookies go along with another site's requests, so those could act as whoever is signed in. Tokens don't."""
        origin, host = headers.get("origin"), headers.get("host", "").lower()
        if origin is None or scope["path"].startswith("/api/"):
            return False
        # A request that seems plain may have been HTTPS as far as a proxy, but never the other way round.
        is_plain = scope["scheme"] in ("http", "ws") or host.partition(":")[0] in _LOOPBACK
        return origin not in (self._public_url, f"https://{host}", is_plain and f"http://{host}")


def _most_bytes(path: str) -> int:
    if path.startswith("/api/v1/conversations/") and path.endswith("/photos"):
        return pictures.MAX_BYTES
    return MAX_ADMIN_BYTES if path.startswith(f"{ADMIN_PATH}/") else _LARGER_BODIES.get(path, MAX_BODY_BYTES)


def _bounded(scope: Scope, receive: Receive) -> Receive:
    limit, size = _most_bytes(scope["path"]), 0

    async def counted() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > limit:
            raise HTTPException(413, f"The body is larger than {limit // 1024} KB.")
        return message

    return counted
