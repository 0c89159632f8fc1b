"""What the shop's own label and exchange services share: the payout service's contract, with other records.

- For a label, `POST {url}` has `{key, order_id, case_id, from, to, items: [{line_id, sku, quantity}]}`. An address
  is `{name, line1, line2, city, region, postcode, country}`. `DELETE {url}/{id}` voids the label.
- For an exchange, it has `{key, order_id, case_id, items: [{sku, quantity}]}`. Refuse with `{"error":
  "out_of_stock"}` to let the customer choose again.
- Both want the record below, and `GET {url}?order_id=…` wants `{"labels": […]}` or `{"exchanges": […]}`.
"""

import json
from abc import ABC, abstractmethod
from typing import Any

from pydantic import BaseModel, TypeAdapter

from policies.fields import Text
from workflow.integrations.http.client import GATEWAY_TIMEOUTS, REFUSALS, Answer, Service, made_up_order_id
from workflow.integrations.vendor import Finding
from workflow.payouts.provider import Refused, Unclear
from workflow.returns.ports import Job, Made

TIMEOUT_S = 15


class _Record(BaseModel):
    id: Text
    key: str | None = None
    status: str
    """`succeeded`, `pending`, `failed` or `voided`. Any other word of your own means that it exists."""
    carrier: Text | None = None
    tracking_number: Text | None = None
    url: str | None = None
    """Of a label, which is pending until it has one."""
    qr_url: str | None = None
    """Of a label's QR code."""

    def as_made(self, what: str) -> Made:
        """A status of the service's own, such as `created` or `shipped`, says that it exists."""
        word, details = self.status.lower(), (self.carrier, self.tracking_number, self.url, self.qr_url)
        if word in ("voided", "void", "cancelled", "canceled", "refunded"):
            return Made(self.id, self.key, "voided", *details)
        if word in ("failed", "refused", "rejected", "error", "out_of_stock"):
            return Made(self.id, self.key, "failed", *details)
        is_pending = word == "pending" or (what == "label" and not self.url)
        return Made(self.id, self.key, "pending" if is_pending else "succeeded", *details)


_RECORDS = TypeAdapter(list[_Record])


class HttpMaker(ABC):
    name = "http"

    def __init__(self, what: str, url: str, secret: str, timeout_s: float = TIMEOUT_S) -> None:
        """`what` is "label" or "exchange"."""
        self._service = Service(f"{what} service", url, timeout_s, connect_s=timeout_s / 2)
        self._what, self._secret = what, secret

    @abstractmethod
    def body(self, job: Job) -> dict[str, Any]: ...

    def refusal(self, answer: Answer) -> Refused:
        return Refused(f"The {self._what} service refused ({answer.status}): {answer.reason}")

    async def look_up(self, job: Job) -> list[Made] | Unclear:
        return await self._of_order(job.order.id)

    async def _of_order(self, order_id: str) -> list[Made] | Unclear:
        answer = await self._service.get("order_id", order_id, self._secret)
        if isinstance(answer, Unclear):
            return answer
        if answer.status != 200:
            return Unclear(f"The {self._what} service answered {answer.status} when asked for the order's list.")
        try:
            return [
                record.as_made(self._what)
                for record in _RECORDS.validate_python(json.loads(answer.body)[f"{self._what}s"])
            ]
        except (ValueError, LookupError, TypeError, RecursionError):
            return Unclear(f"The {self._what} service's list could not be read.")

    async def send(self, job: Job) -> Made | Refused | Unclear:
        body = {"order_id": job.order.id, "case_id": job.case_id} | self.body(job)
        answer = await self._service.post(job.key, body, self._secret)
        if isinstance(answer, Unclear):
            return answer
        if answer.status in REFUSALS:
            return self.refusal(answer)
        if not answer.response.is_success:
            why = f"The {self._what} service answered with an error ({answer.status})."
            return Unclear(why, in_flight=answer.status in GATEWAY_TIMEOUTS)
        try:
            return _Record.model_validate_json(answer.body).as_made(self._what)
        except ValueError:
            return Unclear(f"The {self._what} service's answer could not be read.")

    async def check(self) -> Finding:
        found, setting = await self._of_order(made_up_order_id()), f"REFUNDBOT_{self._what.upper()}"
        if isinstance(found, Unclear):
            expected = f'For an order that it has none for, it must answer {{"{self._what}s": []}}.'
            return Finding("failed", f"{found.why} Check {setting}_URL and {setting}_SECRET. {expected}")
        if found:
            return Finding(
                "failed", f"The {self._what} service lists some for a made-up order. It must go by order_id."
            )
        return Finding("ok", f"Your {self._what} service lists an order's {self._what}s.")

    async def close(self) -> None:
        await self._service.close()
