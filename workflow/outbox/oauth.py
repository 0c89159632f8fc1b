"""Access tokens for a mail provider that takes no password, by OAuth 2's refresh token or client credentials."""

import asyncio
import hashlib
import re
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import httpx
from pydantic import BaseModel, Field, ValidationError

from telemetry import causes
from telemetry.causes import Failure
from workflow.outbox.deliveries import tls
from workflow.whole_files import write_whole

TIMEOUT_S = 15
# A token must outlast the sign-in that it is fetched for.
MARGIN_S = 120
RENEWED_FILE = "mail-refresh-token"
_ERROR_CODE = re.compile(r'"error"\s*:\s*"([a-z_]{1,40})"')


class NoToken(Failure):
    def __init__(self, why: str, *, is_refused: bool = False) -> None:
        super().__init__(f"the mail provider gave no token ({why}); check the REFUNDBOT_MAIL_OAUTH_ settings")
        self.is_refused = is_refused


class _Granted(BaseModel):
    access_token: str = Field(pattern=r"^[!-~]+$")
    expires_in: float = 0
    refresh_token: str | None = None


@dataclass
class Tokens:
    url: str
    client_id: str
    client_secret: str | None = field(repr=False)
    refresh_token: str | None = field(repr=False)
    scope: str | None
    folder: Path
    _current: str = field(default="", repr=False)
    _good_until: float = 0

    async def __call__(self) -> str:
        if time.time() >= self._good_until:
            granted = await self._ask()
            self._current, self._good_until = granted.access_token, time.time() + granted.expires_in - MARGIN_S
            if self.refresh_token and granted.refresh_token:
                await asyncio.to_thread(self._keep, granted.refresh_token)
        return self._current

    async def _ask(self) -> _Granted:
        form = {
            "grant_type": "refresh_token" if self.refresh_token else "client_credentials",
            "client_id": self.client_id,
            "client_secret": self.client_secret,
            "refresh_token": self.refresh_token and await asyncio.to_thread(self._latest),
            "scope": self.scope,
        }
        try:
            async with asyncio.timeout(TIMEOUT_S), httpx.AsyncClient(timeout=TIMEOUT_S, verify=tls()) as client:
                answer = await client.post(self.url, data={name: value for name, value in form.items() if value})
        except (httpx.HTTPError, TimeoutError) as error:
            raise NoToken(causes.of_connection(error)) from None
        with suppress(ValidationError):
            return _Granted.model_validate_json(answer.content)
        code = _ERROR_CODE.search(answer.text)
        raise NoToken(code[1] if code else f"it answered {answer.status_code}", is_refused=answer.is_client_error)

    # Microsoft sends a new refresh token with each answer, and lets the one in the settings run out. The file names
    # the setting that it came from, so a new setting wins.

    @property
    def _origin(self) -> str:
        return hashlib.sha256(str(self.refresh_token).encode()).hexdigest()

    def _keep(self, renewed: str) -> None:
        write_whole(self.folder / RENEWED_FILE, f"{self._origin} {renewed}".encode(), mode=0o600)

    def _latest(self) -> str | None:
        with suppress(FileNotFoundError):
            origin, _, renewed = (self.folder / RENEWED_FILE).read_text(encoding="utf-8").partition(" ")
            if origin == self._origin:
                return renewed
        return self.refresh_token
