"""Asks the shop's own service for an order, over signed HTTP.

- `GET {url}?id=…` wants 200 and one order in the order format, from current data, or 404 if there is none. Anything
  else means that the service is down, so never answer 404 when your database fails. Match the id in any letter case,
  with or without `#`. It may be whatever a visitor typed.
- `GET {url}?email=…` wants `{"orders": […]}`, with that address's latest 50 orders or an empty list. A service with
  no search answers 404. Keep addresses out of your access log.
- `GET {product url}?order_id=…` wants `{"products": […]}`, with the whole products of that order's lines.
"""

import asyncio
import base64
import secrets
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from policies.fields import first_problem
from policies.order import Order, Product
from workflow.integrations.http.client import (
    MAX_ANSWER_BYTES,
    MAX_DETAIL_LENGTH,
    Answer,
    Service,
    made_up_order_id,
)
from workflow.integrations.http.settings import Settings
from workflow.integrations.vendor import Finding
from workflow.orders.catalogue import Listing
from workflow.orders.files.contract import MB
from workflow.orders.files.text import DECODER
from workflow.orders.source import Found, MayLackSearch, SourceDown
from workflow.payouts.provider import Unclear
from workflow.store.orders import lookup_key

# One order is one quick read, and a customer is waiting for it.
TIMEOUT_S = 5
"""Time to answer about an order."""
_UNAUTHORISED = (401, 403)
_NO_SEARCH = (404, 405, 501)
# Whether or not it can search, a service that answers so has not read the question.
_BUSY = (408, 429, 503)
Form = TypeVar("Form", bound=BaseModel)


class _Listings(BaseModel):
    products: list[Listing]


class _Orders(BaseModel):
    orders: list[Order]


class HttpFetcher:
    def __init__(self, url: str, secret: str, timeout_s: float = TIMEOUT_S, product_url: str | None = None) -> None:
        self._service = Service("order service", url, timeout_s, at=" at REFUNDBOT_ORDER_URL")
        self._products = Service("product service", product_url, timeout_s) if product_url else None
        self._secret = secret

    async def fetch(self, order_id: str) -> Order | None:
        return await _order_in(await self._service.get("id", order_id, self._secret), order_id)

    async def search(self, email: str) -> Found | None:
        answer = await self._service.get("email", email, self._secret)
        if isinstance(answer, Unclear):
            why = answer.why
        elif answer.status in _NO_SEARCH:
            return None
        elif _is_a_list(answer):
            return Found((await asyncio.to_thread(_read, answer.body, _Orders, "list of orders")).orders)
        else:
            how = "with no list" if answer.status == 200 else answer.status
            why = f"The order service answered {how} when asked for the orders of an e-mail address."
            if answer.status in _BUSY:
                raise SourceDown(why)
        # One with no search misses its `id`, and may answer anything or hang up. Unlike one that is down, it still
        # answers about an order.
        searches, _ = await asyncio.gather(self._searches(), self.fetch(made_up_order_id()))
        raise SourceDown(why) if searches else MayLackSearch(why)

    async def _searches(self) -> bool:
        answer = await self._service.get("email", f"{made_up_order_id()}@example.com", self._secret)
        return isinstance(answer, Answer) and _is_a_list(answer)

    async def variants(self, order: Order) -> list[Product]:
        return await self._variants_for(order.id)

    async def _variants_for(self, order_id: str) -> list[Product]:
        if self._products is None:
            return []
        answer = await self._products.get("order_id", order_id, self._secret)
        if isinstance(answer, Unclear):
            raise SourceDown(answer.why)
        if answer.status != 200:
            raise SourceDown(f"The service at REFUNDBOT_PRODUCT_URL answered {answer.status}, not 200.")
        listings = await asyncio.to_thread(_read, answer.body, _Listings, "list of products")
        return [product for listing in listings.products for product in listing.products()]

    async def check(self) -> Finding:
        made_up = made_up_order_id()
        await self._variants_for(made_up)
        answer = await self._service.get("id", made_up, self._secret)
        try:
            if await _order_in(answer, made_up):
                raise SourceDown("The order service has an order for a made-up id. It should answer 404.")
        except SourceDown as error:
            names_a_setting = _advice(answer.status) if isinstance(answer, Answer) else not answer.in_flight
            if names_a_setting:
                raise
            return Finding("failed", f"{error} Check the service, and REFUNDBOT_ORDER_URL.")
        # A wrong address answers 404 too, and every customer would be told that their order is unknown.
        answer = await self._service.get("id", made_up, base64.b64encode(secrets.token_bytes(32)).decode())
        if isinstance(answer, Unclear):
            raise SourceDown(answer.why)
        if answer.status not in (*_UNAUTHORISED, 400):
            raise SourceDown(
                f"The order service answered {answer.status}, not 401, to a wrong signature. "
                "Either REFUNDBOT_ORDER_URL is not its address, or it does not check signatures."
            )
        lacks = "" if await self._searches() else " It doesn't find orders by e-mail address, which is optional."
        return Finding("ok", f"Your order service answers, and accepts the credentials.{lacks}")

    async def close(self) -> None:
        await self._service.close()
        if self._products:
            await self._products.close()


def connect(settings: Settings) -> HttpFetcher:
    assert settings.order_secret, "the port needs it"
    products = str(settings.product_url) if settings.product_url else None
    return HttpFetcher(str(settings.order_url), settings.order_secret.get_secret_value(), product_url=products)


async def _order_in(answer: Answer | Unclear, order_id: str) -> Order | None:
    if isinstance(answer, Unclear):
        raise SourceDown(answer.why)
    if answer.status == 404:
        return None
    if answer.status != 200:
        raise SourceDown(_advice(answer.status) or f"The order service answered {answer.status}, not 200 or 404.")
    order = await asyncio.to_thread(_read, answer.body, Order, "order")
    if lookup_key(order.id) != lookup_key(order_id):
        raise SourceDown("The order service answered with another order than the one asked for.")
    return order


def _is_a_list(answer: Answer) -> bool:
    return answer.status == 200 and b'"orders"' in answer.body


def _advice(status: int) -> str | None:
    if status in _UNAUTHORISED:
        return f"The order service refused the signature ({status}). Check REFUNDBOT_ORDER_SECRET, and both clocks."
    if 300 <= status < 400:
        return f"The order service answered with a redirect ({status}). Set REFUNDBOT_ORDER_URL to the final address."
    return None


def _read(body: bytes, form: type[Form], what: str) -> Form:
    if len(body) > MAX_ANSWER_BYTES:
        raise SourceDown(f"The order service's answer is over the limit of {MAX_ANSWER_BYTES // MB} MB.")
    try:
        return form.model_validate(DECODER.decode(body.decode("utf-8-sig")))
    except ValidationError as error:
        problem = f"is not a valid {what}: {first_problem(error)}"
    except UnicodeError:
        problem = "is not UTF-8"
    except (ValueError, ArithmeticError, RecursionError) as error:
        problem = f"can't be read as JSON: {error}"
    raise SourceDown(f"The order service's answer {problem[:MAX_DETAIL_LENGTH]}.")
