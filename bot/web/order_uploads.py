"""Takes the order files that an admin uploads in the chat, and hands them to `refundbot orders import`."""

import asyncio
import json
import logging
import os
import shutil
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from filelock import FileLock, Timeout
from pydantic import Field, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from bot.app import Shop
from bot.chat import passes
from bot.chat.adapter import SIGNED_OUT
from bot.chat.commands import ADMINS_ONLY, IMPORT_PATH, MAX_FILES, MAX_IMPORT_BYTES
from bot.settings import PREFIX, SQLITE, Settings
from policies.fields import Strict, first_problem
from workflow.orders.files.contract import MB
from workflow.store.database import Tx

log = logging.getLogger(__name__)

# Only one upload runs at a time, so a stalled one must not keep its place.
RECEIVE_TIMEOUT_S = 600
"""Time to upload files in the browser."""
IMPORT_TIMEOUT_S = 900
"""Time to import them."""
MAX_NAME_BYTES = 200
_COMMAND = (sys.executable, "-P", "-c", "from bot.cli.main import main; main()", "orders", "import", "--json")
_UNFINISHED = "The import was cut short. Check the files again: either all of their orders go in, or none."

Answer = Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")]


class _File(Strict):
    name: str
    size: Annotated[int, Field(ge=0)]

    @property
    def name_on_disk(self) -> str:
        """Close to the browser's, because the importer's messages quote it."""
        plain = "".join(letter if letter.isalnum() or letter in " .-()" else "_" for letter in self.name)
        return plain.encode()[-MAX_NAME_BYTES:].decode(errors="ignore").strip(" .") or "file"


class _Column(Strict):
    field: Answer
    column: Answer


class _Upload(Strict):
    """The body is the files' bytes, one after another. A multipart parser would spool them outside the data folder."""

    files: Annotated[list[_File], Field(min_length=1, max_length=MAX_FILES)]
    dry_run: bool = True
    currency: Answer | None = None
    dates: Literal["dmy", "mdy", "ymd"] | None = None
    decimal: Literal["point", "comma"] | None = None
    encoding: Answer | None = None
    columns: Annotated[list[_Column], Field(max_length=100)] = Field(default_factory=list)
    correct: bool = False

    @property
    def flags(self) -> list[str]:
        answers = self.model_dump(include={"currency", "dates", "decimal", "encoding"}, exclude_none=True)
        return [
            *(f"--{name}={value}" for name, value in answers.items()),
            *(f"--map={pair.field}={pair.column}" for pair in self.columns),
            *(["--correct"] if self.correct else []),
            *(["--dry-run"] if self.dry_run else []),
        ]


def _check_admin(tx: Tx, request: Request) -> None:
    account = passes.staff_at(tx, request)
    if account is None:
        raise HTTPException(401, SIGNED_OUT)
    if account.role != "admin":
        raise HTTPException(403, ADMINS_ONLY)


def _described(request: Request) -> _Upload:
    try:
        upload = _Upload.model_validate_json(request.query_params.get("upload", ""))
    except ValidationError as error:
        raise HTTPException(422, first_problem(error)) from None
    if sum(file.size for file in upload.files) > MAX_IMPORT_BYTES:
        limit = f"{MAX_IMPORT_BYTES // MB} MB"
        raise HTTPException(413, f"The files are larger than {limit}. 'refundbot orders import' takes more.")
    return upload


async def _save(chunks: AsyncIterator[bytes], files: list[_File], folder: Path) -> list[Path]:
    incomplete = HTTPException(422, "The files did not arrive whole. Nothing was imported. Choose them again.")
    paths, waiting = [], b""
    try:
        async with asyncio.timeout(RECEIVE_TIMEOUT_S):
            for number, file in enumerate(files):
                paths.append(path := folder / str(number) / file.name_on_disk)
                path.parent.mkdir()
                with path.open("wb") as saved:
                    while left := file.size - saved.tell():
                        waiting = waiting or await anext(chunks)
                        await asyncio.to_thread(saved.write, waiting[:left])
                        waiting = waiting[left:]
            if waiting or await anext(chunks, b""):
                raise incomplete
    except (StopAsyncIteration, ClientDisconnect, TimeoutError):
        raise incomplete from None
    return paths


def _environment(settings: Settings) -> dict[str, str]:
    """The server's own shop. The demo's is not the one that the environment names."""
    own = {
        "DATA_DIR": str(settings.data_dir),
        "DATABASE_URL": settings.database_url or f"{SQLITE}{settings.database_path}",
        "ORDERS": settings.orders,
        "PAYOUTS": settings.payouts,
    }
    return {**os.environ, **{PREFIX + name: value for name, value in own.items()}, "PYTHONIOENCODING": "utf-8"}


async def _run_importer(settings: Settings, flags: list[str], paths: list[Path]) -> object:
    """In a process of its own, since reading a large file would hold the interpreter that every chat shares."""
    pipe, nothing = asyncio.subprocess.PIPE, asyncio.subprocess.DEVNULL
    process = await asyncio.create_subprocess_exec(
        *_COMMAND, *flags, "--", *paths, env=_environment(settings), stdin=nothing, stdout=pipe, stderr=pipe
    )
    try:
        async with asyncio.timeout(IMPORT_TIMEOUT_S):
            output, errors = await process.communicate()
    except TimeoutError:
        raise HTTPException(503, _UNFINISHED) from None
    finally:
        # Safe at any moment: the server finishes an import that was accepted, and drops one that was not.
        if process.returncode is None:
            process.kill()
            await process.wait()
    if process.returncode == 0:
        return json.loads(output)
    last_line = errors.decode(errors="replace").rstrip().rpartition("\n")[2]
    if last_line.startswith("refundbot: "):
        raise HTTPException(422, last_line.removeprefix("refundbot: "))
    log.error("An uploaded import ended with status %s", process.returncode)
    raise HTTPException(500, _UNFINISHED)


@contextmanager
def _alone_in(incoming: Path) -> Iterator[None]:
    """Raises `Timeout` while any server on this data folder has an upload. What a killed one left is removed."""
    with FileLock(incoming.with_suffix(".lock"), timeout=0, mode=0o600):
        shutil.rmtree(incoming, ignore_errors=True)
        yield


def order_upload_routes(shop: Shop) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    incoming = shop.settings.data_dir / "incoming"
    with suppress(Timeout), _alone_in(incoming):
        pass

    @router.post(IMPORT_PATH)
    async def upload_orders(request: Request) -> Response:
        await shop.db.read(_check_admin, request)
        upload = _described(request)
        try:
            with _alone_in(incoming):
                incoming.mkdir(mode=0o700, exist_ok=True)
                with tempfile.TemporaryDirectory(dir=incoming) as folder:
                    paths = await _save(request.stream(), upload.files, Path(folder))
                    # Again, since receiving may have taken minutes.
                    await shop.db.read(_check_admin, request)
                    return JSONResponse(await _run_importer(shop.settings, upload.flags, paths))
        except Timeout:
            raise HTTPException(429, "Another upload is being read. Try again when it is done.") from None
        except OSError as error:
            raise HTTPException(503, f"The server can't keep the files ({error.strerror}).") from None

    return router
