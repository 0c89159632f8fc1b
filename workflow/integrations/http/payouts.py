"""Pays through the shop's own service, over signed HTTP."""

import asyncio
import hashlib
import html
import json
import re
import secrets
from typing import Literal

import httpx
from pydantic import BaseModel, ValidationError

from policies.balance import Share
from policies.fields import Text
from policies.money import Amount, to_minor, to_text
from policies.order import Order
from telemetry import causes
from telemetry.spans import trace_headers
from workflow.ledger.payouts import Payout
from workflow.payouts.provider import Refund, Refused, Statement, Unclear
from workflow.signing import signed_headers, signed_question

# A refund is one quick write at any provider. Past this, looking it up is better than waiting.
TIMEOUT_S = 15
MAX_DETAIL_LENGTH = 300
_REFUSALS = (400, 402, 422)
# A gateway gave up waiting, and the service behind it may not have.
_GATEWAY_TIMEOUTS = (504, 524)
_TITLE = re.compile(r"<(title|h1)>([^<]+)", re.IGNORECASE)
_BY_HAND = ("gift_card", "store_credit", "cash")


class _Record(BaseModel):
    id: Text
    key: str | None = None
    status: Literal["succeeded", "pending", "failed"]
    amount: Amount
    currency: str
    payment_reference: str | None = None

    def as_refund(self) -> Refund:
        currency = self.currency.upper()
        return Refund(self.id, self.key, self.status, to_minor(self.amount, currency), currency, self.payment_reference)


class _Listing(BaseModel):
    refunds: list[_Record]
    disputed: bool = False


class _Complaint(BaseModel):
    error: Text | None = None
    message: Text | None = None


def _reason(response: httpx.Response) -> str:
    try:
        complaint = _Complaint.model_validate_json(response.content)
    except ValidationError:
        complaint = _Complaint()
    text = complaint.message or complaint.error or response.text
    if "html" in response.headers.get("content-type", "") or text.lstrip().startswith("<"):
        title = _TITLE.search(text[:10_000])
        text = f"a web page, “{html.unescape(title[2]).strip()}”" if title else "a web page, in place of a reason"
    return text[:MAX_DETAIL_LENGTH]


class HttpProvider:
    name = "http"

    def __init__(self, url: str, secret: str, timeout_s: float = TIMEOUT_S) -> None:
        self._url = httpx.URL(url)
        # A digest, since the address may hold a secret.
        self._service = hashlib.sha256(str(self._url.copy_with(userinfo=b"")).encode()).hexdigest()[:16]
        self._secret = secret
        self._timeout_s = timeout_s
        # Shorter for connecting, so that a call which never left is told from one that may be running.
        self._client = httpx.AsyncClient(timeout=httpx.Timeout(None, connect=timeout_s / 2, pool=timeout_s / 2))

    def can_refund(self, share: Share) -> bool:
        return bool(share.reference) and share.method not in _BY_HAND

    async def look_up(self, order: Order) -> Statement | Unclear:
        return await self._refunds_of(order.id)

    async def check(self) -> Unclear | None:
        """Asks for the refunds of a made-up order."""
        found = await self._refunds_of(f"refundbot-check-{secrets.token_hex(8)}")
        if isinstance(found, Unclear):
            return Unclear(
                f"{found.why} Check REFUNDBOT_PAYOUT_URL and REFUNDBOT_PAYOUT_SECRET. "
                'For an order that it has no refund for, it must answer {"refunds": []}.'
            )
        if found.refunds:
            return Unclear("The payout service lists refunds for a made-up order. It must go by order_id.")
        return None

    async def _refunds_of(self, order_id: str) -> Statement | Unclear:
        url = self._url.copy_merge_params({"order_id": order_id})
        response = await self._call("GET", url, "", signed_question(self._secret, order_id))
        if isinstance(response, Unclear):
            return response
        if response.status_code != 200:
            return Unclear(f"The payout service answered {response.status_code} when asked for the order's refunds.")
        try:
            listing = _Listing.model_validate_json(response.content)
            return Statement(
                [record.as_refund() for record in listing.refunds], listing.disputed, service=self._service
            )
        except (ValidationError, ValueError):
            return Unclear("The payout service's list of refunds could not be read.")

    async def send(self, payout: Payout) -> Refund | Refused | Unclear:
        body = {
            "key": payout.key,
            "order_id": payout.order_id,
            "payment_reference": payout.payment_reference,
            "method": payout.method,
            "amount": to_text(payout.amount_minor, payout.currency),
            "currency": payout.currency,
        }
        headers = {"Idempotency-Key": payout.key, "Content-Type": "application/json"}
        text = json.dumps(body)
        response = await self._call("POST", self._url, text, headers | signed_headers(self._secret, text))
        if isinstance(response, Unclear):
            return response
        if response.status_code in _REFUSALS:
            return Refused(f"The payout service refused ({response.status_code}): {_reason(response)}")
        if not response.is_success:
            why = f"The payout service answered with an error ({response.status_code})."
            return Unclear(why, in_flight=response.status_code in _GATEWAY_TIMEOUTS)
        try:
            refund = _Record.model_validate_json(response.content).as_refund()
        except (ValidationError, ValueError):
            return Unclear("The payout service's answer could not be read.")
        return refund if refund.key == payout.key else Unclear("The payout service answered for another key.")

    async def _call(self, method: str, url: httpx.URL, body: str, headers: dict[str, str]) -> httpx.Response | Unclear:
        try:
            # For the whole call, since httpx's own limit starts again with each byte.
            async with asyncio.timeout(self._timeout_s):
                return await self._client.request(method, url, content=body or None, headers=headers | trace_headers())
        except TimeoutError:
            return Unclear("The payout service did not answer in time.", in_flight=True)
        except httpx.HTTPError as error:
            return Unclear(f"The connection to the payout service failed ({causes.of_connection(error)}).")

    async def close(self) -> None:
        await self._client.aclose()
