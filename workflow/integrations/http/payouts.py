"""Pays through the shop's own service, over signed HTTP.

- `POST {url}` has `{key, order_id, payment_reference, method, amount, currency}`, and wants the record below. For
  store credit, `method` is `store_credit` and there is no `payment_reference`.
- `GET {url}?order_id=…` wants `{"refunds": […]}`, with a record for each of the order's refunds, whoever made it.
  Add `"disputed": true` if the payment is disputed.
"""

import hashlib
from typing import Literal

from pydantic import BaseModel

from policies.balance import Share
from policies.fields import Text
from policies.money import Amount, to_minor, to_text
from policies.order import NOT_BY_A_GATEWAY, Order
from workflow.integrations.http.client import GATEWAY_TIMEOUTS, REFUSALS, Service, made_up_order_id
from workflow.integrations.http.settings import Settings
from workflow.integrations.vendor import Finding
from workflow.ledger.payouts import Payout
from workflow.payouts.provider import Refund, Refused, Statement, Unclear

# A refund is one quick write at any provider. Past this, looking it up is better than waiting.
TIMEOUT_S = 15
"""Time to answer about a payout."""


class _Record(BaseModel):
    id: Text
    """Your own for the refund."""
    key: str | None = None
    """The request's. A refund that the desk didn't ask for has none."""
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


class HttpProvider:
    name = "http"

    def __init__(self, url: str, secret: str, timeout_s: float = TIMEOUT_S, *, takes_credit: bool = False) -> None:
        # Shorter for connecting, so that a call which never left is told from one that may be running.
        self._service = Service("payout service", url, timeout_s, connect_s=timeout_s / 2)
        self._secret, self._takes_credit = secret, takes_credit
        # A digest, since the address may hold a secret.
        self._digest = hashlib.sha256(str(self._service.url.copy_with(userinfo=b"")).encode()).hexdigest()[:16]

    def can_refund(self, share: Share) -> bool:
        return bool(share.reference) and share.method not in NOT_BY_A_GATEWAY

    def issues_credit(self, order: Order) -> bool:
        return self._takes_credit

    async def look_up(self, order: Order) -> Statement | Unclear:
        return await self._refunds_of(order.id)

    async def check(self) -> Finding:
        found = await self._refunds_of(made_up_order_id())
        if isinstance(found, Unclear):
            return Finding(
                "failed",
                f"{found.why} Check REFUNDBOT_PAYOUT_URL and REFUNDBOT_PAYOUT_SECRET. "
                'For an order that it has no refund for, it must answer {"refunds": []}.',
            )
        if found.refunds:
            return Finding("failed", "The payout service lists refunds for a made-up order. It must go by order_id.")
        return Finding("ok", "Your payout service lists an order's refunds.")

    async def _refunds_of(self, order_id: str) -> Statement | Unclear:
        answer = await self._service.get("order_id", order_id, self._secret)
        if isinstance(answer, Unclear):
            return answer
        if (status := answer.status) != 200:
            return Unclear(f"The payout service answered {status} when asked for the order's refunds.")
        try:
            listing = _Listing.model_validate_json(answer.body)
            refunds = [record.as_refund() for record in listing.refunds]
        except ValueError:
            return Unclear("The payout service's list of refunds could not be read.")
        return Statement(refunds, listing.disputed, service=self._digest, setting="REFUNDBOT_PAYOUT_URL")

    async def send(self, payout: Payout) -> Refund | Refused | Unclear:
        body = {
            "order_id": payout.order_id,
            "payment_reference": payout.payment_reference,
            "method": payout.method,
            "amount": to_text(payout.amount_minor, payout.currency),
            "currency": payout.currency,
        }
        answer = await self._service.post(payout.key, body, self._secret)
        if isinstance(answer, Unclear):
            return answer
        if (status := answer.status) in REFUSALS:
            return Refused(f"The payout service refused ({status}): {answer.reason}")
        if not answer.response.is_success:
            why = f"The payout service answered with an error ({status})."
            return Unclear(why, in_flight=status in GATEWAY_TIMEOUTS)
        try:
            refund = _Record.model_validate_json(answer.body).as_refund()
        except ValueError:
            return Unclear("The payout service's answer could not be read.")
        return refund if refund.key == payout.key else Unclear("The payout service answered for another key.")

    async def close(self) -> None:
        await self._service.close()


def connect(settings: Settings) -> HttpProvider:
    assert settings.payout_secret, "the port needs it"
    secret = settings.payout_secret.get_secret_value()
    return HttpProvider(str(settings.payout_url), secret, takes_credit=settings.payout_store_credit)
