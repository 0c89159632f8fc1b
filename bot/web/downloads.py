"""The report's files, for staff who are signed in."""

import asyncio
import io
import tempfile
from collections.abc import Iterator
from typing import IO

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse, StreamingResponse

from bot.app import Shop
from bot.chat import passes
from bot.chat.passes import STAFF_PATH
from bot.chat.reports import DEFAULT_PERIOD, DOWNLOAD_PATH
from bot.presenting import sheets
from bot.presenting.exports import EXPORTS, Export
from workflow.refusal import Refusal
from workflow.reports.period import Period, read_period, timezone_of
from workflow.store import storable

TYPES = {"csv": "text/csv", "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}
MOST_WAITING = 5
CHUNK_BYTES = 256 * 1024
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


def _refused(status: int, why: str) -> Response:
    return PlainTextResponse(storable.text(why), status, _HEADERS)


def _written(shop: Shop, export: Export, period: Period, kind: str) -> IO[bytes]:
    """All of it before any is sent: half of the books would look like all of them. The file has no name on disk."""
    file = tempfile.TemporaryFile(dir=shop.settings.data_dir)  # noqa: SIM115
    try:
        with shop.db.reading() as tx:
            sheet = export.sheet(tx, period.timezone, period)
            if kind == "xlsx":
                sheets.write_workbook(sheet, file)
            else:
                # Without the byte order mark, Excel takes the text for Windows' own encoding.
                text = io.TextIOWrapper(file, "utf-8-sig", newline="")
                sheets.write_csv(sheet, text)
                text.detach()
    except BaseException:
        file.close()
        raise
    return file


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while chunk := file.read(CHUNK_BYTES):
            yield chunk


def download_routes(shop: Shop) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    # One at a time, and on a thread of its own, so that a year's books keep no reader from the desk.
    turn = asyncio.Lock()
    waiting = 0

    @router.get(DOWNLOAD_PATH + "/{file}")
    async def download(request: Request, file: str, period: str = DEFAULT_PERIOD) -> Response:
        nonlocal waiting
        account = await shop.db.read(passes.staff_at, request)
        if account is None:
            return RedirectResponse(f"{STAFF_PATH}/login", 303, _HEADERS)
        name, _, kind = file.partition(".")
        if name not in EXPORTS or kind not in TYPES:
            return _refused(404, f"There is no such download. There are {', '.join(EXPORTS)}, each as .xlsx or .csv.")
        if not EXPORTS[name].is_open_to(account):
            return _refused(403, "Only a manager or an admin can download the list of customers.")
        if waiting >= MOST_WAITING:
            return _refused(429, "Several downloads are being prepared. Try again when they are done.")
        waiting += 1
        try:
            await shop.desk.policy.freshen()
            days = read_period(period, shop.db.clock(), timezone_of(shop.desk.policy.last_good))
            async with turn:
                written = await asyncio.to_thread(_written, shop, EXPORTS[name], days, kind)
        except Refusal as refusal:
            return _refused(422, str(refusal))
        finally:
            waiting -= 1
        about = {
            "Content-Disposition": f'attachment; filename="{name}-{days.first}-to-{days.last}.{kind}"',
            "Content-Length": str(written.tell()),
        }
        return StreamingResponse(_chunks(written), headers=_HEADERS | about, media_type=TYPES[kind])

    return router
