"""How a call to Shopify can fail. Each message is for staff, and holds no secret."""

import httpx

from telemetry import causes


class Fault(causes.Failure):
    """Shopify gave no usable answer."""


class NotExecuted(Fault):
    """Shopify certainly did not run the request."""


class Denied(NotExecuted):
    """The app lacks a scope, or approval for customer data."""


class MaybeExecuted(Fault):
    """Shopify may have run the request. With `in_flight`, it may be running still."""

    def __init__(self, why: str, in_flight: bool = False) -> None:
        super().__init__(why)
        self.in_flight = in_flight


def of_connection(error: httpx.HTTPError) -> Fault:
    why = f"The connection to Shopify failed ({causes.of_connection(error)})."
    never_left = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.PoolTimeout)
    return NotExecuted(why) if never_left else MaybeExecuted(why)
