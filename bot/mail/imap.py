"""The shop's mailbox. Looking at a mail doesn't mark it as read, and nothing is ever moved or deleted."""

import asyncio
import hashlib
import logging
import ssl
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from imaplib import IMAP4
from typing import TypeVar

from imapclient import ANSWERED, DELETED, DRAFT, SEEN, IMAPClient
from imapclient.exceptions import LoginError

from telemetry import causes
from telemetry.causes import Failure
from workflow.outbox.addresses import MailServer

T = TypeVar("T")

# At its lower levels, the library logs the whole exchange with the server.
logging.getLogger("imapclient").setLevel(logging.WARNING)

# For each answer, and for a whole step, so that a server which trickles can't hold the desk.
SILENCE_S, STEP_S = 15, 180
# Gmail's 25 MB of attachments come to 35 once they are encoded.
MAX_MEGABYTES = 40
"""Megabytes in a mail that is read."""
BATCH = 50
_FAULTS = (IMAP4.error, OSError, ValueError, LookupError, AssertionError)


class MailboxDown(Failure):
    pass


@dataclass(frozen=True)
class Arrival:
    uid: int
    at: datetime
    is_too_large: bool
    is_seen: bool
    is_dealt_with: bool


class Mailbox:
    """It keeps one connection, since providers limit sign-ins."""

    def __init__(self, server: MailServer) -> None:
        self._server = server
        self._client: IMAPClient | None = None

    async def open(self) -> str:
        """Returns what its UIDs are good for. A connection that has idled may be dead, so that one gets two tries."""
        if self._client:
            with suppress(MailboxDown):
                return await self._step(self._select)
        token = await self._server.token() if self._server.token else None
        await self._step(lambda: self._connect(token))
        return await self._step(self._select)

    def close(self) -> None:
        client, self._client = self._client, None
        if client:
            with suppress(*_FAULTS):
                client.socket().shutdown(2)
            with suppress(*_FAULTS):
                client.shutdown()

    async def last_before(self, day: date) -> int:
        """The UID to read on from, for the mail that has come since that day."""

        def look() -> int:
            recent = self._imap.search(["SINCE", day])
            return int(min(recent) - 1 if recent else max(self._imap.search(["UID", "*"]), default=0))

        return await self._step(look)

    async def after(self, uid: int) -> list[Arrival]:
        def look() -> list[Arrival]:
            # A range that ends in * always holds the last mail.
            uids = sorted(each for each in self._imap.search(["UID", f"{uid + 1}:*"]) if each > uid)[:BATCH]
            found = self._imap.fetch(uids, ["FLAGS", "INTERNALDATE", "RFC822.SIZE"]) if uids else {}
            return [
                Arrival(
                    each,
                    about[b"INTERNALDATE"].astimezone(UTC),
                    about[b"RFC822.SIZE"] > MAX_MEGABYTES * 1024 * 1024,
                    SEEN in about[b"FLAGS"],
                    not {ANSWERED, DELETED, DRAFT}.isdisjoint(about[b"FLAGS"]),
                )
                for each, about in sorted(found.items())
                if b"INTERNALDATE" in about
            ]

        return await self._step(look)

    async def content(self, arrival: Arrival) -> bytes | None:
        """Only the headers of one that is too large. None if someone has moved it meanwhile."""
        part = "HEADER" if arrival.is_too_large else ""
        found = await self._step(lambda: self._imap.fetch([arrival.uid], [f"BODY.PEEK[{part}]"]))
        content: bytes | None = found.get(arrival.uid, {}).get(f"BODY[{part}]".encode())
        return content

    async def mark(self, arrival: Arrival, *, as_read: bool) -> None:
        await self._step(lambda: self._imap.add_flags([arrival.uid], [ANSWERED, *[SEEN] * as_read], silent=True))

    @property
    def _imap(self) -> IMAPClient:
        assert self._client, "it was closed"
        return self._client

    async def _step(self, work: Callable[[], T]) -> T:
        try:
            async with asyncio.timeout(STEP_S):
                return await asyncio.to_thread(work)
        except BaseException as error:
            self.close()
            if isinstance(error, LoginError):
                raise MailboxDown("the mail server refused the sign-in; check REFUNDBOT_IMAP_URL") from None
            if isinstance(error, _FAULTS):
                raise MailboxDown(f"no usable connection to the mail server: {causes.of_connection(error)}") from None
            raise

    def _connect(self, token: str | None) -> None:
        server = self._server
        secure = ssl.create_default_context() if server.tls != "none" else None
        client = IMAPClient(
            server.host, server.port, ssl=server.tls == "implicit", ssl_context=secure, timeout=SILENCE_S
        )
        self._client, client.normalise_times = client, False
        if server.tls == "required":
            if not client.has_capability("STARTTLS"):
                raise MailboxDown("the mail server offers no TLS there; use imaps:// in REFUNDBOT_IMAP_URL")
            client.starttls(secure)
        if token:
            client.oauth2_login(server.user, token)
        elif f"{server.user}{server.password}".isascii():
            client.login(server.user, server.password)
        else:
            client.plain_login(server.user, server.password)

    def _select(self) -> str:
        server = self._server
        try:
            folder = self._imap.select_folder(server.folder)
        except IMAP4.abort:
            raise
        except IMAP4.error:
            raise MailboxDown(f"the folder {server.folder} can't be opened; check REFUNDBOT_IMAP_URL") from None
        place = server.host, server.user, server.folder, folder[b"UIDVALIDITY"]
        return hashlib.sha256(ascii(place).encode()).hexdigest()[:16]
