"""What an answer of the Admin API means. Most of its errors come with the status 200."""

import math
from typing import Any

import httpx
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from workflow.integrations.shopify.faults import Denied, Fault, MaybeExecuted, NotExecuted

MAX_DETAIL_LENGTH = 300
# Shopify's advice for a throttled call that comes with no figures.
DEFAULT_WAIT_S = 1.0
_GATEWAY_TIMEOUTS = (504, 524)
_TURNED_AWAY = {
    400: "Shopify could not read the request.",
    402: "The Shopify store is frozen until its bill is paid.",
    403: "Shopify forbids this app access to the store.",
    404: "Shopify knows no such store. Check REFUNDBOT_SHOPIFY_STORE.",
    423: "The Shopify store is locked.",
}


class Shape(BaseModel):
    """A part of an answer, under our spelling of its names."""

    model_config = ConfigDict(alias_generator=to_camel)


class Throttled(NotExecuted):
    def __init__(self, wait_s: float) -> None:
        super().__init__("Shopify is limiting this app's calls. It will take more in a moment.")
        self.wait_s = wait_s


class _Bucket(Shape):
    currently_available: float
    restore_rate: float = Field(gt=0)


class _Cost(Shape):
    requested_query_cost: float
    throttle_status: _Bucket


class _Error(Shape):
    message: str = ""
    locations: list[Any] | None = None
    path: list[str | int] | None = None
    extensions: dict[str, Any] | None = None

    @property
    def code(self) -> object:
        return (self.extensions or {}).get("code")

    @property
    def is_denial(self) -> bool:
        # Withheld customer data has not always come with a code.
        return self.code == "ACCESS_DENIED" or "not approved to" in self.message


class _Body(Shape):
    data: dict[str, Any] | None = None
    errors: list[_Error] | None = None
    extensions: dict[str, Any] | None = None

    @property
    def wait_s(self) -> float:
        try:
            cost = _Cost.model_validate((self.extensions or {}).get("cost"))
        except ValidationError:
            return DEFAULT_WAIT_S
        bucket = cost.throttle_status
        return (cost.requested_query_cost - bucket.currently_available) / bucket.restore_rate


def data_of(response: httpx.Response, is_mutation: bool) -> dict[str, Any]:
    """Data that comes with an error is never used: a field that failed looks just like an empty one."""
    status = response.status_code
    if status == 429:
        raise Throttled(_retry_after_s(response))
    if status in _TURNED_AWAY or response.is_redirect:
        raise NotExecuted(_TURNED_AWAY.get(status, _TURNED_AWAY[404]))
    if status != 200:
        raise MaybeExecuted(f"Shopify answered with an error ({status}).", in_flight=status in _GATEWAY_TIMEOUTS)
    try:
        body = _Body.model_validate_json(response.content)
    except ValidationError:
        body = _Body()
    if body.errors:
        raise _fault(body, body.errors, is_mutation)
    if body.data is None:
        raise MaybeExecuted("Shopify's answer could not be read.")
    return body.data


def _fault(body: _Body, errors: list[_Error], is_mutation: bool) -> Fault:
    words = errors[0].message[:MAX_DETAIL_LENGTH]
    if body.data is None and all(error.code == "THROTTLED" and not error.path for error in errors):
        return Throttled(body.wait_s)
    # A field that is denied inside a mutation's result is read after the mutation has run.
    ran = is_mutation and (any((body.data or {}).values()) or any(len(error.path or ()) > 1 for error in errors))
    if not ran and all(error.is_denial for error in errors):
        return Denied(f"Shopify denies this app access. Check its scopes and its access to customer data: {words}")
    # GraphQL leaves `data` out when it turns a request down, but so does Shopify after a fault of its own.
    if "data" not in body.model_fields_set and all(map(_is_about_the_request, errors)):
        return NotExecuted(f"Shopify turned the request down: {words}")
    return MaybeExecuted(f"Shopify reported an error: {words}")


def _is_about_the_request(error: _Error) -> bool:
    if error.code in ("INTERNAL_SERVER_ERROR", "TIMEOUT"):
        return False
    return bool(error.locations) or error.code in ("MAX_COST_EXCEEDED", "SHOP_INACTIVE")


def _retry_after_s(response: httpx.Response) -> float:
    try:
        seconds = float(response.headers.get("Retry-After", ""))
    except ValueError:
        return DEFAULT_WAIT_S
    return seconds if math.isfinite(seconds) else DEFAULT_WAIT_S
