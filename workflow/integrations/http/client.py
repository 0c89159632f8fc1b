"""One signed call to one of the shop's own services, bounded in time and in size.

- Requests are signed as in Standard Webhooks, with `webhook-id`, `webhook-timestamp` and `webhook-signature`. Answer
  401 if the signature is wrong.
- A GET or a DELETE signs an empty body, so its `webhook-id` ends with `_` and the SHA-256, in hex, of the id or
  address that it asks for. Check that too, or someone who sees one request can read any order.
- A POST has `Idempotency-Key`, and the same `key` in its body. Act at most once for a key, and list what you have
  taken on from that moment: the desk can't see a call that is still running.
- To a POST, 400, 402 and 422 are refusals, which say that nothing was done. Any other error, or silence, is unknown.
"""

import asyncio
import html
import json
import re
import secrets
from typing import Any, NamedTuple
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ValidationError

from policies.fields import Text
from telemetry import causes
from telemetry.spans import trace_headers
from workflow.orders.files.contract import MAX_LINE_CHARS
from workflow.payouts.provider import Unclear
from workflow.signing import signed_headers, signed_question

MAX_ANSWER_BYTES = MAX_LINE_CHARS
"""An answer's size."""
MAX_DETAIL_LENGTH = 300
REFUSALS = (400, 402, 422)
# A gateway gave up waiting, and the service behind it may not have.
GATEWAY_TIMEOUTS = (504, 524)
_TITLE = re.compile(r"<(title|h1)>([^<]+)", re.IGNORECASE)


class _Complaint(BaseModel):
    error: Text | None = None
    message: Text | None = None


class Answer(NamedTuple):
    response: httpx.Response
    body: bytes
    """Cut short once it is over the limit."""

    @property
    def status(self) -> int:
        return self.response.status_code

    @property
    def reason(self) -> str:
        response, body = self
        try:
            complaint = _Complaint.model_validate_json(body)
        except ValidationError:
            complaint = _Complaint()
        text = complaint.message or complaint.error or body.decode(response.encoding or "utf-8", "replace")
        if "html" in response.headers.get("content-type", "") or text.lstrip().startswith("<"):
            title = _TITLE.search(text[:10_000])
            text = f"a web page, “{html.unescape(title[2]).strip()}”" if title else "a web page, in place of a reason"
        return text[:MAX_DETAIL_LENGTH]


def made_up_order_id() -> str:
    return f"refundbot-check-{secrets.token_hex(8)}"


class Service:
    def __init__(self, name: str, url: str, timeout_s: float, *, connect_s: float | None = None, at: str = "") -> None:
        """`name` and `at` are for messages to staff."""
        self.url = httpx.URL(url)
        self._name, self._at, self._timeout_s = name, at, timeout_s
        self._client = httpx.AsyncClient(timeout=httpx.Timeout(None, connect=connect_s, pool=connect_s))

    async def get(self, parameter: str, about: str, secret: str) -> Answer | Unclear:
        url = self.url.copy_merge_params({parameter: about})
        return await self._call("GET", url, None, {"Accept": "application/json"} | signed_question(secret, about))

    async def post(self, key: str, body: dict[str, Any], secret: str) -> Answer | Unclear:
        text = json.dumps({"key": key} | body)
        headers = {"Idempotency-Key": key, "Content-Type": "application/json"}
        return await self._call("POST", self.url, text, headers | signed_headers(secret, text))

    async def delete(self, record_id: str, secret: str) -> Answer | Unclear:
        path, mark, query = self.url.raw_path.partition(b"?")
        url = self.url.copy_with(raw_path=path.rstrip(b"/") + b"/" + quote(record_id, safe="").encode() + mark + query)
        return await self._call("DELETE", url, None, signed_question(secret, record_id))

    async def _call(self, method: str, url: httpx.URL, text: str | None, headers: dict[str, str]) -> Answer | Unclear:
        headers = headers | {"Accept-Encoding": "identity"} | trace_headers()
        try:
            # For the whole call, since httpx's own limit starts again with each byte.
            async with (
                asyncio.timeout(self._timeout_s),
                self._client.stream(method, url, content=text, headers=headers) as response,
            ):
                is_wanted = method != "GET" or response.status_code == 200
                return Answer(response, await _body(response) if is_wanted else b"")
        except TimeoutError:
            return Unclear(f"The {self._name} did not answer in time.", in_flight=True)
        except httpx.HTTPError as error:
            return Unclear(f"The connection to the {self._name}{self._at} failed ({causes.of_connection(error)}).")

    async def close(self) -> None:
        await self._client.aclose()


async def _body(response: httpx.Response) -> bytes:
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > MAX_ANSWER_BYTES:
            break
    return bytes(body)
