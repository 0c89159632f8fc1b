"""Stands before the routes that Chainlit serves, which trust their input and any pass that was ever signed."""

from typing import Any

from chainlit.session import WebsocketSession
from pydantic import UUID4, BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bot.app import Shop
from bot.chat import actions, passes
from workflow.store.backend import StorageUnavailable

SIGNED_OUT = "Your sign-in has run out. Reload the page to sign in again."
# Chainlit looks for a file of that name, and fails on one that no file can have.
MAX_PATH_BYTES = 200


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


class _Typed(BaseModel):
    id: UUID4
    output: str


def typed_message(payload: Any) -> dict[str, Any] | None:
    """None for what no page sends. Chainlit would fail on it, and show the visitor the exception."""
    try:
        typed = _Typed.model_validate(payload.get("message") if isinstance(payload, dict) else None)
    except ValidationError:
        return None
    return {"id": payload["message"]["id"], "output": typed.output, "type": "user_message", "createdAt": ""}


class Gate:
    def __init__(self, app: ASGIApp, shop: Shop) -> None:
        self._app = app
        self._shop = shop

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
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
                    if not await self._may_see_the_page(request):
                        raise HTTPException(401, SIGNED_OUT)
        await app(scope, receive, send)

    async def _may_see_the_page(self, request: Request) -> bool:
        user = passes.user_at(request)
        try:
            return await self._shop.db.read(passes.still_valid, user)
        except StorageUnavailable:
            # The page takes any error for a sign-out, and reloads. These routes tell only what the cookie holds.
            return passes.actor_of(user) is not None

    async def _taker_of(self, request: Request) -> ASGIApp:
        user = passes.user_at(request)
        if user is None:
            raise HTTPException(401, SIGNED_OUT)
        try:
            click = _Click.model_validate_json(await request.body())
        except ValidationError:
            raise HTTPException(422, "Send a sessionId, and an action with a name and a payload.") from None
        session, action = WebsocketSession.get_by_id(click.session_id), click.action
        # The chat's socket may be at another server. An action needs only the pass, which it checks.
        if session is None and self._shop.db.backend.is_shared and action.name in actions.ACTIONS:
            answer = await actions.answer(self._shop, user, action.name, action.payload)
            return JSONResponse({"success": True, "response": answer})
        if session is None or session.user is None or session.user.identifier != user.identifier:
            raise HTTPException(403, "This chat is no longer connected. Reload the page.")
        return self._app


def _again(body: bytes) -> Receive:
    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    return receive
