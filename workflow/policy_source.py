"""Fetches the shop's policy: a YAML file, a folder with one file for each version, or an HTTP URL."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import httpx
from pydantic import TypeAdapter, ValidationError

from policies.reader import MAX_BYTES, PolicyError, read_versions
from policies.rules import Policy
from telemetry import causes
from workflow.whole_files import write_whole

log = logging.getLogger(__name__)

# Three tries of this must fit into the time that a customer will watch the steps go by.
FETCH_TIMEOUT_S = 5
"""Time for a policy's URL to answer. After three failed tries the case goes to staff."""
# A chat's previews may be this old. A case always fetches afresh.
URL_PREVIEW_AGE_S = 60
WATCH_EVERY_S = 2

_VERSIONS = TypeAdapter(list[Policy])


class PolicyUnavailable(causes.Failure):
    """The policy could not be had, which is not the same as "no rule"."""


def is_url(location: str) -> bool:
    return location.startswith(("http://", "https://"))


async def fetch(location: str) -> dict[str, bytes]:
    """The content of each file, by the name that errors use for it."""
    try:
        if is_url(location):
            return {"the policy's URL": await _download(location)}
        return await asyncio.to_thread(read_files, Path(location))
    except (TimeoutError, httpx.TimeoutException):
        raise PolicyUnavailable(f"The policy's URL gave no answer in {FETCH_TIMEOUT_S} seconds.") from None
    except OSError as error:
        raise PolicyUnavailable(f"The policy can't be read ({error.strerror}): {error.filename or location}.") from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        # Not the error's text, since a URL may hold a secret.
        raise PolicyUnavailable(f"The policy's URL can't be reached ({causes.of_connection(error)}).") from None


def read_files(path: Path) -> dict[str, bytes]:
    files = [path]
    if path.is_dir():
        # Editors leave hidden copies beside the file that they have open.
        files = [f for f in sorted(path.iterdir()) if f.suffix.lower() in (".yaml", ".yml") and f.name[0] not in ".~"]
    contents = {}
    for file in files:
        with file.open("rb") as opened:
            contents[file.name] = opened.read(MAX_BYTES + 1)
    return contents


async def _download(url: str) -> bytes:
    content = b""
    async with (
        asyncio.timeout(FETCH_TIMEOUT_S),
        httpx.AsyncClient(follow_redirects=True, max_redirects=3) as client,
        client.stream("GET", url) as response,
    ):
        if response.status_code != 200:
            raise PolicyUnavailable(f"The policy's URL answered {response.status_code}.")
        async for chunk in response.aiter_bytes():
            content += chunk
            if len(content) > MAX_BYTES:
                break
    return content


class PolicySource:
    def __init__(self, location: str, spare: Path | None = None) -> None:
        """`spare` is where the last good policy is kept, so that a restart after a broken edit still has it."""
        self.location = location
        self.last_good: list[Policy] = []
        """For what can't wait or fail: the shop's name, a customer's preview, the rules that staff pick from."""
        self.problem: str | None = None
        """What staff should be told about the policy."""
        self.on_change: Callable[[], None] = lambda: None
        self._spare = spare
        self._contents: dict[str, bytes] | None = None
        self._broken: PolicyError | None = None
        self._tried_at: float | None = None
        self._is_watched = False
        self._reading = asyncio.Lock()
        if spare:
            with suppress(OSError, ValidationError):
                self.last_good = _VERSIONS.validate_json(spare.read_bytes())

    async def versions(self) -> list[Policy]:
        """The policy as it is now or, after a broken edit, as it last was."""
        self._tried_at = time.monotonic()
        try:
            contents = await fetch(self.location)
        except PolicyUnavailable as error:
            self._report(f"{error} New cases will wait for you to supply a policy.")
            raise
        async with self._reading:
            if contents != self._contents:
                await asyncio.to_thread(self._take, contents)
        if self._broken and not self.last_good:
            self._report(f"The policy has an error, so new cases will wait for you to supply one. {self._broken}")
            raise PolicyUnavailable(f"The policy has an error: {self._broken}")
        in_use = f"The edited policy has an error, so the last good one is in use. {self._broken}"
        self._report(in_use if self._broken else None)
        return self.last_good

    async def freshen(self) -> None:
        """Brings `last_good` up to date for a preview, without making a chat wait on a fetch at every turn."""
        if is_url(self.location):
            recent = self._tried_at is not None and time.monotonic() - self._tried_at <= URL_PREVIEW_AGE_S
        else:
            recent = self._is_watched
        if not recent:
            with suppress(PolicyUnavailable):
                await self.versions()

    async def watch(self) -> None:
        """So that staff hear of a broken edit at once, and not with the next case."""
        logged, self._is_watched = None, True
        try:
            while True:
                if self.problem not in (None, logged):
                    log.warning(self.problem)
                logged = self.problem
                await asyncio.sleep(WATCH_EVERY_S)
                if not is_url(self.location):
                    with suppress(PolicyUnavailable):
                        await self.versions()
        finally:
            self._is_watched = False

    def _take(self, contents: dict[str, bytes]) -> None:
        try:
            self.last_good, self._broken = read_versions(contents), None
        except PolicyError as error:
            self._broken = error
        self._contents = contents
        if self._spare and not self._broken:
            with suppress(OSError):
                write_whole(self._spare, _VERSIONS.dump_json(self.last_good, by_alias=True, exclude_none=True))

    def _report(self, problem: str | None) -> None:
        if problem != self.problem:
            self.problem = problem
            self.on_change()
