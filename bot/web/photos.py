"""Takes what the chat's attach button uploads, and serves each photo to its sender and to staff."""

import asyncio
import logging
from collections import Counter
from weakref import WeakValueDictionary

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from limits import parse
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import ClientDisconnect

from bot import pictures
from bot.app import Shop
from bot.chat import passes
from bot.chat.passes import CUSTOMER_PATH, STAFF_PATH
from bot.web.customer_door import language_at
from bot.web.guards import MAX_UPLOAD_BYTES, UPLOAD_PATH
from workflow.conversations import photos
from workflow.conversations.photos import Picture
from workflow.desk.context import Customer
from workflow.rate_limits import Limiter
from workflow.store.backend import StorageUnavailable

log = logging.getLogger(__name__)

UPLOADS_BY_VISITOR = parse("40/hour")
"""Uploads by a visitor."""
UPLOADS_BY_ADDRESS = parse("120/hour")
"""Uploads from a network address."""
MAX_WAITING_TO_BE_DECODED = 20
MAX_AT_ONCE_FROM_ONE_ADDRESS = 12
_STATUS = {
    "page_reload": 401,
    "photo_too_large": 413,
    "photo_too_many_pixels": 413,
    "photo_unreadable": 415,
    "photo_too_fast": 429,
    "away": 503,
}
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "private, max-age=3600",
    "Vary": "Cookie",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class _InMemory(MultiPartParser):
    """Starlette would put a large file on disk, with its metadata still in it."""

    spool_max_size = MAX_UPLOAD_BYTES


class _Intake:
    def __init__(self, limiter: Limiter) -> None:
        self._limiter = limiter
        self._waiting = 0
        self._under_way: Counter[str] = Counter()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def take(self, request: Request, conversation_id: str) -> Picture | str:
        """A refusal is the key of its message."""
        address = request.client.host if request.client else ""
        if not await self._limiter.admit((UPLOADS_BY_VISITOR, conversation_id), (UPLOADS_BY_ADDRESS, address)):
            return "photo_too_fast"
        if self._under_way[address] >= MAX_AT_ONCE_FROM_ONE_ADDRESS:
            return "photo_too_fast"
        self._under_way[address] += 1
        try:
            return await self._decoded(request, address)
        finally:
            self._under_way -= Counter([address])

    async def _decoded(self, request: Request, address: str) -> Picture | str:
        try:
            data = await _file_in(request)
        except HTTPException:
            return "photo_too_large"
        except (MultiPartException, ClientDisconnect, ValueError):
            return "photo_unreadable"
        if self._waiting >= MAX_WAITING_TO_BE_DECODED:
            return "photo_too_fast"
        self._waiting += 1
        try:
            # Addresses take turns, so that one visitor's photos are never all ahead of another's.
            async with self._turns.setdefault(address, asyncio.Lock()):
                return await pictures.clean_in_turn(data)
        finally:
            self._waiting -= 1


async def _file_in(request: Request) -> bytes:
    if not request.headers.get("content-type", "").startswith("multipart/form-data"):
        return b""
    form = await _InMemory(request.headers, request.stream(), max_files=1, max_fields=0).parse()
    try:
        file = form.get("file")
        return await file.read() if isinstance(file, UploadFile) else b""
    finally:
        await form.close()


def photo_routes(shop: Shop) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    intake = _Intake(Limiter(shop.db, "photos"))

    @router.post(UPLOAD_PATH)
    async def upload(request: Request) -> Response:
        """Chainlit's page shows a refusal's `detail`, and leaves what has been typed in place."""
        visitor = passes.holder(request)
        chat = visitor.conversation_id if isinstance(visitor, Customer) else None
        try:
            taken = await intake.take(request, chat) if chat else "page_reload"
            if isinstance(taken, Picture):
                return JSONResponse({"id": await shop.db.write_on(None, photos.add, str(chat), taken)})
        except StorageUnavailable as error:
            log.error("A photo could not be taken. %s", error)
            taken = "away"
        voice = shop.dialogue.voices[await language_at(shop, request, chat)]
        detail = voice.say(taken, megabytes=pictures.MAX_MEGABYTES, megapixels=pictures.MAX_MEGAPIXELS)
        return JSONResponse({"detail": detail}, _STATUS[taken])

    @router.post(f"{STAFF_PATH}/project/file")
    async def refuse_a_dropped_file() -> Response:
        return JSONResponse({"detail": "Only customers can attach photos."}, 403)

    @router.get(CUSTOMER_PATH + "/photos/{photo_id}")
    async def own_photo(request: Request, photo_id: str, small: bool = False) -> Response:
        visitor = passes.holder(request)
        if not isinstance(visitor, Customer):
            return _served(None)
        return _served(await shop.db.read(photos.content, photo_id, small=small, sent_by=visitor.conversation_id))

    @router.get(STAFF_PATH + "/photos/{photo_id}")
    async def any_photo(request: Request, photo_id: str, small: bool = False) -> Response:
        if not await shop.db.read(passes.staff_at, request):
            return _served(None)
        return _served(await shop.db.read(photos.content, photo_id, small=small, sent_by=None))

    return router


def _served(content: bytes | None) -> Response:
    if content is None:
        raise HTTPException(404, "There is no such photo.")
    return Response(content, media_type="image/jpeg", headers=_HEADERS)
