"""The only code that touches Chainlit: its socket, sessions, routes, tokens and page. `boot` must have run first.

Most of this is no public interface of Chainlit's, so its version is exact and browser tests guard an upgrade.
"""

import asyncio
import functools
import logging
import re
import time
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import chainlit as cl
from chainlit import server
from chainlit import socket as chainlit_socket
from chainlit.auth.jwt import create_jwt, decode_jwt
from chainlit.session import WebsocketSession
from chainlit.user import PersistedUser, User
from engineio.async_socket import AsyncSocket
from engineio.packet import PING, Packet
from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.routing import APIRoute
from jwt import InvalidTokenError
from pydantic import UUID4, BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bot.chat.bubbles import Bubble, Outcome, Typed

log = logging.getLogger(__name__)

COOKIE = "access_token"
SIGNED_OUT = "Your sign-in has run out. Reload the page to sign in again."
# Chainlit looks for a file of that name, and fails on one that no file can have.
MAX_PATH_BYTES = 200
_ROUTES = {
    "/public/{filename:path}",
    "/assets/{filename:path}",
    "/auth/config",
    "/user",
    "/set-session-cookie",
    "/project/translations",
    "/project/settings",
    "/project/action",
    "/avatars/{avatar_id:str}",
    "/favicon",
    "/logo",
}
_SOCKET_EVENTS = {"connect", "disconnect", "connection_successful", "client_message", "clear_session"}
_SESSION_ID = re.compile(r"[A-Za-z0-9_-]{1,100}")


@dataclass(frozen=True)
class Pass:
    """What a visitor's signed cookie says."""

    identifier: str
    claims: dict[str, Any]

    @property
    def language(self) -> str | None:
        """That of the shop's page from which a customer came."""
        return self.claims.get("language")

    def signed(self, display_name: str) -> str:
        return create_jwt(User(self.identifier, display_name, self.claims))


def _pass_of(user: User | PersistedUser | None) -> Pass | None:
    return Pass(user.identifier, user.metadata) if user else None


def pass_at(request: Request) -> Pass | None:
    try:
        return _pass_of(decode_jwt(request.cookies.get(COOKIE, "")))
    except InvalidTokenError:
        return None


@functools.cache
def bundle_tags(path: str) -> str:
    """The script and the styles that Chainlit's own page loads, from under `path`."""
    index = (Path(server.build_dir) / "index.html").read_text(encoding="utf-8")
    tags = re.findall(r'<(?:script|link)[^>]*"/assets/[^>]*>(?:</script>)?', index)
    return "\n".join(tags).replace('"/assets/', f'"{path}/assets/')


class Page:
    """A browser's tab, at the other end of a socket."""

    def __init__(self, session: WebsocketSession) -> None:
        self._session = session
        self.id, self.holder, environ = session.id, _pass_of(session.user), session.environ or {}
        self.accept_language: str | None = environ.get("HTTP_ACCEPT_LANGUAGE")
        # The socket library's own REMOTE_ADDR is always 127.0.0.1.
        self.address: str | None = (environ["asgi.scope"].get("client") or [None])[0]

    async def _emit(self, event: str, data: Any) -> None:
        await _emit(self._session.socket_id, event, data)

    async def replace_all(self, bubbles: list[Bubble]) -> None:
        steps, elements = [*map(_step, bubbles)], [_element(bubble) for bubble in bubbles if bubble.element]
        await self._emit("resume_thread", {"id": self._session.thread_id, "steps": steps, "elements": elements})

    async def draw(self, bubble: Bubble, before: Bubble | None = None) -> None:
        """Sends only what differs from `before`."""
        if bubble.element and bubble != before:
            await self._emit("element", _element(bubble))
        if before is None or before.text != bubble.text:
            await self._emit("new_message", _step(bubble))

    async def remove(self, bubble_id: str) -> None:
        await self._emit("delete_message", {"id": bubble_id})

    async def tell_scripts(self, data: dict[str, str]) -> None:
        # The one event that reaches the page's scripts without making Chainlit draw anything again.
        await self._emit("window_message", data)

    async def reload(self) -> None:
        await self._emit("reload", {})


async def _emit(socket_id: str, event: str, data: Any) -> None:
    """Queues it at once. Socket.IO's own waits for a task, which lets everyone else's work in between two packets."""
    if connection := server.sio.manager.eio_sid_from_sid(socket_id, "/"):
        await server.sio.eio.send(connection, server.sio.packet_class(data=[event, data], binary=False).encode())


def _step(bubble: Bubble) -> dict[str, Any]:
    kind, output = ("user_message", bubble.text) if bubble.from_customer else ("assistant_message", bubble.markdown)
    return {"id": bubble.id, "name": "Refund desk", "type": kind, "output": output}


def _element(bubble: Bubble) -> dict[str, Any]:
    place = {"id": f"{bubble.id}:element", "forId": bubble.id, "type": "custom", "display": "inline"}
    return place | {"name": bubble.element, "props": bubble.props}


class Listener(Protocol):
    """Chainlit would show the visitor any exception from these."""

    async def may_see_the_page(self, holder: Pass | None) -> bool: ...

    async def opened(self, page: Page) -> None:
        """Also after a reconnect."""

    def closed(self, page_id: str) -> None: ...

    async def heard(self, page_id: str, message: Typed) -> Outcome | None:
        """None if the page has no window yet."""

    async def clicked(self, holder: Pass | None, name: str, payload: Any) -> dict[str, Any]: ...


class _Action(BaseModel, extra="forbid"):
    name: str
    payload: dict[str, Any]
    label: str = ""
    tooltip: str = ""
    icon: str | None = None
    id: str = ""
    for_id: str | None = Field(None, alias="forId")


class _Click(BaseModel):
    session_id: str = Field(alias="sessionId")
    action: _Action


class _Step(BaseModel):
    id: UUID4
    output: str


class _File(BaseModel):
    id: str


class _Sent(BaseModel):
    message: _Step
    files: list[_File] | None = Field(None, alias="fileReferences")
    # outbox.js adds these two.
    age_s: float = 0
    seen: frozenset[str] | None = None


class Mount:
    """Stands before those of Chainlit's routes that we use, which trust their input and any pass ever signed."""

    def __init__(self, listener: Listener, actions: Collection[str], *, among_servers: bool) -> None:
        self._listener, self._actions, self._among_servers = listener, actions, among_servers
        self.app = _only_what_we_use()
        # With none registered, a DATABASE_URL meant for something else would switch on Chainlit's own.
        no_data_layer: Any = lambda: None  # noqa: E731
        cl.data_layer(no_data_layer)
        for name in actions:
            cl.action_callback(name)(self._on_action)
        server.sio.on("connect", _on_connect)
        server.sio.on("disconnect", self._on_disconnect)
        # on_chat_start is not called for a reconnect, and what was sent meanwhile would be missing.
        server.sio.on("connection_successful", self._on_connected)
        server.sio.on("client_message", self._on_message)
        server.sio.eio.start_service_task = False
        AsyncSocket._send_ping = _ping_on_a_beat

    async def keep_dropping_silent_sockets(self) -> None:
        """In place of Engine.IO's own round, which takes as long but wakes the process once for each socket."""
        engine = server.sio.eio
        while True:
            await asyncio.sleep(engine.ping_timeout)
            for socket in list(engine.sockets.values()):
                try:
                    if socket.closed:
                        engine.sockets.pop(socket.sid, None)
                    elif not socket.closing:
                        await socket.check_ping_timeout()
                except Exception:
                    log.exception("A silent socket could not be closed")

    async def _on_connected(self, socket_id: str) -> None:
        if WebsocketSession.get(socket_id):
            await chainlit_socket.connection_successful(socket_id)
        # The page may have gone meanwhile, and then nothing would ever close its window. Or it has a newer socket.
        if server.sio.manager.is_connected(socket_id, "/") and (session := WebsocketSession.get(socket_id)):
            await self._listener.opened(Page(session))

    async def _on_disconnect(self, socket_id: str, reason: str) -> None:
        """Chainlit's on_chat_end comes after a wait, in which the page may have reconnected."""
        if session := WebsocketSession.get(socket_id):
            self._listener.closed(session.id)
            # Chainlit keeps the session for a minute, and this would keep the dead socket too.
            session.environ = {}
        await chainlit_socket.disconnect(socket_id)

    async def _on_message(self, socket_id: str, payload: Any) -> Outcome | None:
        """In place of Chainlit's, which acknowledges nothing, and drops any file that it did not store itself."""
        try:
            sent = _Sent.model_validate(payload)
        except ValidationError:
            return "refused"
        if (session := WebsocketSession.get(socket_id)) is None:
            return None
        photo_ids = [file.id for file in sent.files or ()]
        message = Typed(payload["message"]["id"], sent.message.output, photo_ids, sent.age_s, sent.seen)
        # The page locks its input between these two.
        await _emit(socket_id, "task_start", {})
        try:
            return await self._listener.heard(session.id, message)
        finally:
            await _emit(socket_id, "task_end", {})

    async def _on_action(self, action: cl.Action) -> dict[str, Any]:
        return await self._listener.clicked(_pass_of(cl.context.session.user), action.name, action.payload)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app: ASGIApp = self.app
        if scope["type"] == "http":
            if "\x00" in scope["path"] or len(scope["path"].encode()) > MAX_PATH_BYTES:
                raise HTTPException(404, "Not Found")
            request = Request(scope, receive)
            match request.method, scope["path"].removeprefix(scope["root_path"]):
                case "POST", "/project/action":
                    app, receive = await self._taker_of(request), _again(await request.body())
                case "POST", "/set-session-cookie":
                    # The page insists on this call. Chainlit would set a cookie that nothing reads.
                    app = JSONResponse({})
                case "GET", "/user" | "/project/settings":
                    if not await self._listener.may_see_the_page(pass_at(request)):
                        raise HTTPException(401, SIGNED_OUT)
        await app(scope, receive, send)

    async def _taker_of(self, request: Request) -> ASGIApp:
        holder = pass_at(request)
        if holder is None:
            raise HTTPException(401, SIGNED_OUT)
        try:
            click = _Click.model_validate_json(await request.body())
        except ValidationError:
            raise HTTPException(422, "Send a sessionId, and an action with a name and a payload.") from None
        session, action = WebsocketSession.get_by_id(click.session_id), click.action
        # The chat's socket may be at another server. An action needs only the pass, which it checks.
        if session is None and self._among_servers and action.name in self._actions:
            answer = await self._listener.clicked(holder, action.name, action.payload)
            return JSONResponse({"success": True, "response": answer})
        if session is None or session.user is None or session.user.identifier != holder.identifier:
            raise HTTPException(403, "This chat is no longer connected. Reload the page.")
        return self.app


async def _ping_on_a_beat(socket: AsyncSocket) -> None:
    """As Engine.IO's own, but up to a second sooner, so that the pings of one second share a waking."""
    await asyncio.sleep(socket.server.ping_interval - time.monotonic() % 1)
    if not (socket.closing or socket.closed):
        socket.last_ping = time.time()
        await socket.send(Packet(PING))


def _again(body: bytes) -> Receive:
    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    return receive


async def _on_connect(socket_id: str, environ: dict[str, Any], auth: Any = None) -> object:
    """The visitor picks the session's id. Chainlit joins it to a path, and deletes that folder at the end."""
    session_id = auth.get("sessionId") if isinstance(auth, dict) else None
    if not (isinstance(session_id, str) and _SESSION_ID.fullmatch(session_id)):
        return False
    return await chainlit_socket.connect(socket_id, environ, auth)


def _only_what_we_use() -> FastAPI:
    """Chainlit's own app also has uploads, threads, OAuth, MCP and open CORS."""
    handlers = server.sio.handlers["/"]
    for event in handlers.keys() - _SOCKET_EVENTS:
        del handlers[event]
    files = FastAPI(openapi_url=None, telemetry={"tracing": False, "metrics": False, "logs": False})
    files.add_middleware(GZipMiddleware, compresslevel=3)
    for route in server.router.routes:
        if isinstance(route, APIRoute) and route.path in _ROUTES:
            files.add_api_route(route.path, route.endpoint, methods=list(route.methods or ()))
    files.mount("/ws/socket.io", server.asgi_app)
    return files
