"""Chainlit's callbacks, and the few of its routes that the desk uses."""

import logging
import re
from typing import Any

import chainlit as cl
from chainlit import server
from chainlit import socket as chainlit_socket
from chainlit.chat_context import chat_contexts
from chainlit.session import WebsocketSession
from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.routing import APIRoute

from bot.app import Shop
from bot.chat import actions, attachments
from bot.chat.staff_window import StaffWindow
from bot.chat.window import CustomerWindow
from bot.chat.windows import Windows
from bot.dialogue.conversation import TurnRefused
from workflow.store.backend import StorageUnavailable

log = logging.getLogger(__name__)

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
_SESSION_ID = re.compile(r"[A-Za-z0-9_-]{1,100}")
_SOCKET_EVENTS = {"connect", "disconnect", "connection_successful", "client_message", "clear_session"}


class Chat:
    def __init__(self, shop: Shop) -> None:
        self._shop = shop
        self.windows = Windows(shop)
        self.app = _only_what_we_use()
        # With none registered, a DATABASE_URL meant for something else would switch on Chainlit's own.
        no_data_layer: Any = lambda: None  # noqa: E731
        cl.data_layer(no_data_layer)
        cl.on_message(self._on_message)
        cl.on_chat_end(self._on_end)
        for name in actions.ACTIONS:
            cl.action_callback(name)(self._on_action)
        server.sio.on("connect", _on_connect)
        # on_chat_start is not called for a reconnect, and what was sent meanwhile would be missing.
        server.sio.on("connection_successful", self._on_connected)
        server.sio.on("client_message", attachments.on_client_message)

    async def _on_connected(self, socket_id: str) -> None:
        await chainlit_socket.connection_successful(socket_id)
        # The page may have gone meanwhile, and then nothing would ever close its window.
        if server.sio.manager.is_connected(socket_id, "/"):
            await self.windows.open(WebsocketSession.require(socket_id))

    async def _on_end(self) -> None:
        session = cl.context.session
        self.windows.close(session.id)
        # Chainlit keeps the session for a minute, and this would keep the dead socket too. A reconnect brings its own.
        session.environ = {}

    async def _on_message(self, message: cl.Message) -> None:
        # The tables hold the conversation. Chainlit's own copy would only grow, and it never drops a session's entry.
        chat_contexts.pop(cl.context.session.id, None)
        window = self.windows.of(cl.context.session.id)
        photo_ids = attachments.photo_ids(message)
        if window is None or not (message.content.strip() or photo_ids):
            return
        try:
            if isinstance(window, StaffWindow):
                await window.hear(message.id, message.content)
            elif isinstance(window, CustomerWindow):
                await self._shop.dialogue.hear(
                    window.conversation_id,
                    message.id,
                    message.content,
                    address=window.address,
                    language=window.language,
                    photo_ids=photo_ids,
                )
                await window.drawn_with(message.id)
        except TurnRefused as refusal:
            await window.say(str(refusal))
        except StorageUnavailable as error:
            log.error("A chat message could not be taken. %s", error)
            await window.say(str(error) if isinstance(window, StaffWindow) else window.trouble)
        except Exception:
            # Chainlit would show the exception to the visitor.
            log.exception("A chat message could not be handled")
            await window.say(window.trouble)

    async def _on_action(self, action: cl.Action) -> actions.Answer:
        return await actions.answer(self._shop, cl.context.session.user, action.name, action.payload)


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
