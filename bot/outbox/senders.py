"""The ways out for a delivery: its body posted as JSON, signed or not, or mailed as a subject and a text."""

import asyncio
import functools
import json
from contextlib import aclosing
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.headerregistry import Address
from email.utils import parsedate_to_datetime

import httpx

from bot.mail import smtp
from bot.mail.letters import plain_letter
from bot.mail.relay import Relay
from bot.mail.smtp import Trouble
from bot.outbox.courier import Busy
from workflow.outbox.deliveries import Delivery
from workflow.signing import signed_headers

# For the whole call, so that a receiver which trickles can't hold the queue.
TIMEOUT_S = 15
LONGEST_WAIT = timedelta(hours=6)
_WORTH_ANOTHER_TRY = (408, 429)

# Loading the certificates takes long enough to hold up everything else, so it is done once.
tls = functools.cache(httpx.create_ssl_context)


async def _post(url: str, body: str, headers: dict[str, str], timeout_s: float) -> httpx.Response | Trouble:
    """The URL is a secret, so no trouble quotes it, nor the library's errors or the answer, which might."""
    headers = headers | {"Content-Type": "application/json"}
    try:
        async with (
            asyncio.timeout(timeout_s),
            httpx.AsyncClient(timeout=None, verify=tls()) as client,
            client.stream("POST", url, content=body, headers=headers) as answer,
        ):
            return answer
    except TimeoutError:
        return Trouble("the webhook did not answer in time")
    except (httpx.HTTPError, httpx.InvalidURL):
        return Trouble("no usable connection to the webhook")


def _asked_wait(retry_after: str) -> timedelta:
    """The header holds seconds or a date. One that can't be read asks for nothing."""
    try:
        if retry_after.isdecimal():
            seconds = float(retry_after)
        else:
            seconds = (parsedate_to_datetime(retry_after) - datetime.now(UTC)).total_seconds()
    except (ValueError, TypeError, OverflowError):
        seconds = 0
    return timedelta(seconds=min(seconds, LONGEST_WAIT.total_seconds()))


@dataclass(frozen=True)
class Poster:
    url: str = field(repr=False)
    timeout_s: float = TIMEOUT_S

    async def __call__(self, delivery: Delivery) -> Trouble | None:
        answer = await _post(self.url, json.dumps(delivery.body), {"webhook-id": delivery.id}, self.timeout_s)
        if isinstance(answer, Trouble):
            return answer
        if answer.is_success:
            return None
        status = answer.status_code
        return Trouble(f"the webhook answered {status}", final=status < 500 and status not in _WORTH_ANOTHER_TRY)


@dataclass(frozen=True)
class SignedPoster:
    """As in the Standard Webhooks specification. No answer is final, since a wrong secret or route can be mended."""

    url: str = field(repr=False)
    secret: str = field(repr=False)
    timeout_s: float = TIMEOUT_S

    async def __call__(self, delivery: Delivery) -> Trouble | None:
        body = json.dumps(delivery.body)
        answer = await _post(self.url, body, signed_headers(self.secret, body, delivery.id), self.timeout_s)
        if isinstance(answer, Trouble):
            return answer
        if answer.is_success:
            return None
        wait = _asked_wait(answer.headers.get("Retry-After", ""))
        return Busy(f"the webhook answered {answer.status_code}", wait=wait)


@dataclass(frozen=True)
class Letterbox:
    relay: Relay
    sender: Address
    to: Address

    async def __call__(self, delivery: Delivery) -> Trouble | None:
        subject, text = delivery.body["subject"], delivery.body["text"]
        letter = plain_letter(delivery.id, self.sender, self.to, subject, text, delivery.created_at)
        async with aclosing(smtp.deliver(self.relay, [letter])) as answers:
            (trouble,) = [answer async for answer in answers]
        return trouble
