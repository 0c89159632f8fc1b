"""Hands letters to the SMTP server, and says how each fared."""

import asyncio
import hashlib
import re
from contextlib import closing, suppress
from datetime import datetime
from email.header import Header
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime
from typing import Self

import aiosmtplib
from aiosmtplib.email import extract_recipients, extract_sender

from telemetry import causes
from workflow.outbox.addresses import MailServer
from workflow.outbox.engine import Trouble
from workflow.outbox.oauth import NoToken

# For connecting, and again for each letter, so that a server which stalls or trickles can't hold the queue.
TIMEOUT_S = 30
QUIT_TIMEOUT_S = 2
_STARTTLS = {"implicit": False, "required": True, "if_offered": None, "none": False}
# Folding a raw header again would decode what a stranger has put in it, and spoil a long Message-ID.
_ANY_SERVER = SMTP.clone(cte_type="7bit", refold_source="none")
_FAULTS = (aiosmtplib.SMTPException, OSError, ValueError)


_ADVICE = "check REFUNDBOT_MAIL_FROM, and the user and password in REFUNDBOT_SMTP_URL"
# Many servers put off refusing a sender until the recipient is named or the text is sent, so only the words tell.
_ABOUT_THE_SENDER = re.compile(
    r"\b5\.(1\.[78]|7\.8)\b|sender(?! (is |was )?(blocked|denied) by)|send ?as|\bfrom:? (address|header|domain|field)"
    r"|authenticat|not (been )?verified|relay(ing)?( access)? (is )?(denied|not)|(unable|permitted) to relay",
    re.IGNORECASE,
)
_LOGIN_NEEDED = (530, 535)


class SenderRefused(Trouble):
    """Never final: the shop can still mend its settings, and the customer's address may be good."""


def _sender_refused(code: int) -> Trouble:
    return SenderRefused(f"the mail server refused the shop's own address or login with {code}; {_ADVICE}")


def _blames_the_sender(error: aiosmtplib.SMTPResponseException) -> bool:
    # A quoted address, such as sender@example.com, says nothing.
    said = " ".join(word for word in error.message.split() if "@" not in word)
    in_words = error.code in _LOGIN_NEEDED or _ABOUT_THE_SENDER.search(said)
    return error.code >= 500 and bool(in_words or isinstance(error, aiosmtplib.SMTPSenderRefused))


def plain_letter(
    stable_id: str, sender: Address, to: Address, subject: str, text: str, at: datetime, reference: str | None = None
) -> EmailMessage:
    letter = EmailMessage(_ANY_SERVER)
    letter["From"], letter["To"] = sender, to
    subject = " ".join(subject.split())
    if subject.isascii():
        letter["Subject"] = subject
    else:
        # The policy's own folding adds or drops a space where it breaks a line beside an encoded word.
        letter.set_raw("Subject", Header(subject, "utf-8", header_name="Subject").encode(maxlinelen=76))
    letter["Date"] = format_datetime(at)
    # The same for every try, so that a mailbox can drop a second copy.
    letter["Message-ID"] = f"<{reference or hashlib.sha256(stable_id.encode()).hexdigest()[:32]}@{sender.domain}>"
    letter["Auto-Submitted"] = "auto-generated"
    # Exchange sends its out-of-office replies unless it is told in its own words.
    letter["X-Auto-Response-Suppress"] = "OOF, AutoReply"
    letter.set_content(text)
    return letter


def client_for(relay: MailServer) -> aiosmtplib.SMTP:
    return aiosmtplib.SMTP(
        hostname=relay.host,
        port=relay.port,
        username=relay.user,
        password=relay.password,
        oauth_token_generator=relay.token,
        use_tls=relay.tls == "implicit",
        start_tls=_STARTTLS[relay.tls],
    )


class Connection:
    """Connects at the first letter of a `with` block. A failure to connect answers for all that follow in it."""

    def __init__(self, relay: MailServer) -> None:
        self._relay = relay

    async def __aenter__(self) -> Self:
        self._down: Trouble | None = None
        self._client = client_for(self._relay)
        return self

    async def __aexit__(self, error: object, *_: object) -> None:
        with closing(self._client), suppress(*_FAULTS):
            if error is None:
                await self._client.quit(timeout=QUIT_TIMEOUT_S)

    async def send(self, letter: EmailMessage) -> Trouble | None:
        if not (self._down or self._client.is_connected):
            self._down = await _connect(self._client)
        return self._down or await _send(self._client, letter)


def _why_unconnected(error: Exception) -> str:
    if isinstance(error, aiosmtplib.SMTPResponseException):
        return f"it answered {error.code}"
    if type(error) in (aiosmtplib.SMTPException, aiosmtplib.SMTPNotSupported):
        # The library's own words for what the server lacks, such as STARTTLS.
        return str(error)
    return causes.of_connection(error)


async def _connect(client: aiosmtplib.SMTP) -> Trouble | None:
    try:
        async with asyncio.timeout(TIMEOUT_S):
            await client.connect()
    except aiosmtplib.SMTPAuthenticationError as error:
        return _sender_refused(error.code)
    except NoToken as error:
        client.close()
        return (SenderRefused if error.is_refused else Trouble)(str(error))
    except _FAULTS as error:
        return Trouble(f"no usable connection to the mail server: {_why_unconnected(error)}")
    return None


async def _send(client: aiosmtplib.SMTP, letter: EmailMessage) -> Trouble | None:
    try:
        # The library's `send_message` writes it out by a policy of its own.
        sender, recipients = str(extract_sender(letter)), extract_recipients(letter)
        is_utf8 = not "".join([sender, *recipients]).isascii()
        written = letter.as_bytes(policy=_ANY_SERVER.clone(utf8=is_utf8))
        async with asyncio.timeout(TIMEOUT_S):
            await client.sendmail(sender, recipients, written, mail_options=["SMTPUTF8"] * is_utf8)
    except aiosmtplib.SMTPRecipientsRefused as error:
        code = error.recipients[0].code
        if _blames_the_sender(error.recipients[0]):
            return _sender_refused(code)
        return Trouble(f"the mail server answered {code} to the address", final=code >= 500)
    except aiosmtplib.SMTPNotSupported:
        return Trouble("the mail server takes only ASCII addresses", final=True)
    except aiosmtplib.SMTPResponseException as error:
        client.close()
        if _blames_the_sender(error):
            return _sender_refused(error.code)
        final = error.code >= 500 and isinstance(error, aiosmtplib.SMTPDataError)
        return Trouble(f"the mail server answered {error.code}", final)
    except _FAULTS:
        client.close()
        return Trouble("the mail server stopped answering")
    return None
