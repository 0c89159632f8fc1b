"""Asks the shop's own service for an order, over signed HTTP."""

import asyncio
import base64
import secrets

import httpx
from pydantic import ValidationError

from policies.fields import first_problem
from policies.order import Order
from telemetry import causes
from telemetry.spans import trace_headers
from workflow.orders.files.json_orders import DECODER
from workflow.orders.files.limits import MAX_LINE_CHARS, MB
from workflow.orders.source import SourceDown
from workflow.signing import signed_question
from workflow.store.orders import lookup_key

# One order is one quick read, and a customer is waiting for it.
TIMEOUT_S = 5
MAX_ANSWER_BYTES = MAX_LINE_CHARS
MAX_DETAIL_LENGTH = 300
_UNAUTHORISED = (401, 403)


class HttpFetcher:
    def __init__(self, url: str, secret: str, timeout_s: float = TIMEOUT_S) -> None:
        self._url = httpx.URL(url)
        self._secret = secret
        self._timeout_s = timeout_s
        self._client = httpx.AsyncClient(timeout=None, follow_redirects=False)

    async def fetch(self, order_id: str) -> Order | None:
        status, body = await self._get(order_id, self._secret)
        if status == 404:
            return None
        if status != 200:
            raise SourceDown(_complaint(status))
        order = await asyncio.to_thread(_read, body)
        if lookup_key(order.id) != lookup_key(order_id):
            raise SourceDown("The order service answered with another order than the one asked for.")
        return order

    async def check(self) -> None:
        made_up = f"refundbot-check-{secrets.token_hex(8)}"
        if await self.fetch(made_up):
            raise SourceDown("The order service has an order for a made-up id. It should answer 404.")
        # A wrong address answers 404 too, and every customer would be told that their order is unknown.
        status, _ = await self._get(made_up, base64.b64encode(secrets.token_bytes(32)).decode())
        if status not in (*_UNAUTHORISED, 400):
            raise SourceDown(
                f"The order service answered {status}, not 401, to a wrong signature. "
                "Either REFUNDBOT_ORDER_URL is not its address, or it does not check signatures."
            )

    async def _get(self, order_id: str, secret: str) -> tuple[int, bytes]:
        url = self._url.copy_merge_params({"id": order_id})
        headers = {"Accept": "application/json", "Accept-Encoding": "identity"}
        headers |= signed_question(secret, order_id) | trace_headers()
        try:
            # For the whole call, since httpx's own limit starts again with each byte.
            async with asyncio.timeout(self._timeout_s), self._client.stream("GET", url, headers=headers) as response:
                return response.status_code, await _body(response) if response.status_code == 200 else b""
        except TimeoutError:
            raise SourceDown("The order service did not answer in time.") from None
        except httpx.HTTPError as error:
            raise SourceDown(
                f"The connection to the order service at REFUNDBOT_ORDER_URL failed ({causes.of_connection(error)})."
            ) from None

    async def close(self) -> None:
        await self._client.aclose()


def _complaint(status: int) -> str:
    if status in _UNAUTHORISED:
        return f"The order service refused the signature ({status}). Check REFUNDBOT_ORDER_SECRET, and both clocks."
    if 300 <= status < 400:
        return f"The order service answered with a redirect ({status}). Set REFUNDBOT_ORDER_URL to the final address."
    return f"The order service answered {status}, not 200 or 404."


async def _body(response: httpx.Response) -> bytes:
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > MAX_ANSWER_BYTES:
            raise SourceDown(f"The order service's answer is over the limit of {MAX_ANSWER_BYTES // MB} MB.")
    return bytes(body)


def _read(body: bytes) -> Order:
    try:
        return Order.model_validate(DECODER.decode(body.decode("utf-8-sig")))
    except ValidationError as error:
        problem = f"is not a valid order: {first_problem(error)}"
    except UnicodeError:
        problem = "is not UTF-8"
    except (ValueError, ArithmeticError, RecursionError) as error:
        problem = f"can't be read as JSON: {error}"
    raise SourceDown(f"The order service's answer {problem[:MAX_DETAIL_LENGTH]}.")
