"""Every error leaves as {"error": {"code", "message"}}, and none shows a stack trace.

Only a person who opens a page during an outage gets plain words instead.
"""

import logging
from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, PlainTextResponse, Response
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from bot.chat.labels import browser_language
from bot.dialogue.conversation import TurnRefused
from policies.fields import describe
from workflow.policy_source import PolicyUnavailable
from workflow.refusal import Refusal
from workflow.store import storable
from workflow.store.backend import MAY_HAVE_CHANGED, NOTHING_CHANGED, StorageUnavailable

log = logging.getLogger(__name__)

PAGE_TRIES_AGAIN_S = 5
_STATUS = {
    "forbidden": 403,
    "not_found": 404,
    "stale_revision": 409,
    "conflict": 409,
    "invalid": 422,
    "unavailable": 503,
}
_CODES = {
    401: "unauthorized",  # There is no valid token.
    403: "forbidden",
    404: "not_found",
    413: "too_large",  # The body or the message is over its limit.
    422: "invalid",
    429: "too_fast",  # One conversation has had too many messages.
}


class Problem(BaseModel):
    code: str
    message: str
    case_id: str | None = None
    """Where another case is the cause."""


class ErrorBody(BaseModel):
    error: Problem


def _error(status: int, message: str, code: str | None = None, case_id: str | None = None) -> JSONResponse:
    code = code or _CODES.get(status) or HTTPStatus(status).name.lower()
    # It may quote the caller, and half a surrogate pair can't be sent.
    problem = Problem(code=code, message=storable.text(message), case_id=case_id)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    return JSONResponse(ErrorBody(error=problem).model_dump(exclude_none=True), status, headers)


def _described(error: RequestValidationError) -> str:
    problem = error.errors()[0]
    place = problem["loc"][1:] or problem["loc"]
    if problem["type"] == "json_invalid":
        return f"The body is not valid JSON, at character {place[0]}: {problem['ctx']['error']}."
    if isinstance(problem.get("input"), bytes):
        return "Send the body as JSON, with the header 'Content-Type: application/json'."
    if problem["type"] == "union_tag_invalid":
        return f"action: should be one of {problem['ctx']['expected_tags']}"
    if problem["type"] == "union_tag_not_found":
        return "action: is required"
    return describe({**problem, "loc": place})


def _respond(request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            return _error(_STATUS[error.code], error.message, error.code, error.case_id)
        case TurnRefused():
            return _error(413 if error.why == "too_long" else 429, str(error))
        case RequestValidationError():
            return _error(422, _described(error))
        case HTTPException():
            return _error(422 if error.status_code == 400 else error.status_code, error.detail)
        case StorageUnavailable() | PolicyUnavailable() if hasattr(request.state, "caller"):
            return _error(503, str(error), "unavailable")
        case StorageUnavailable() | PolicyUnavailable():
            # The cause may name the server's files, so only someone with a token is told it.
            log.error("A request was turned away. %s", error)
            in_doubt = isinstance(error, StorageUnavailable) and error.in_doubt
            outcome = MAY_HAVE_CHANGED if in_doubt else f"{NOTHING_CHANGED} Try again soon."
            message = f"The desk can't be used right now. {outcome}"
            if request.headers.get("sec-fetch-mode") == "navigate":
                if request.url.path.startswith("/chat"):
                    dialogue = request.app.state.shop.dialogue
                    language = browser_language(dialogue, request.headers.get("accept-language"))
                    message = dialogue.voices[language].say("away")
                again = {"Refresh": str(PAGE_TRIES_AGAIN_S)} if request.method == "GET" else None
                return PlainTextResponse(message, 503, again)
            return _error(503, message, "unavailable")
        case ClientDisconnect():
            return _error(400, "The request ended early.")
    return _error(500, "Something went wrong on the server. Its log has the details.")


def handle_errors(app: FastAPI) -> None:
    expected = (Refusal, TurnRefused, RequestValidationError, HTTPException, StorageUnavailable, PolicyUnavailable)
    for kind in (*expected, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _respond)
