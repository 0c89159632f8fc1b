"""What Stripe's objects and errors mean for a payout."""

import re
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ValidationError
from stripe import APIConnectionError, StripeError

from telemetry import causes
from workflow.integrations.stripe.units import from_stripe
from workflow.payouts.provider import Refund, Refused, Unclear

KEY_FIELD = "refundbot_key"
MAX_DETAIL_LENGTH = 300

_SECRET = re.compile(r"\b(?:[a-z]k_(?:live|test|org)|whsec)_\S+|\S+_secret_\S+")
_DISPUTED = "The payment is disputed, and a refund by any route could pay the customer twice."
_REFUSALS = {
    "charge_already_refunded": "The payment has been refunded in full already. Check who did that before paying more.",
    "charge_disputed": _DISPUTED,
    "refund_disputed_payment": _DISPUTED,
}
_KEY_IN_USE = "idempotency_key_in_use"
_BUSY = (_KEY_IN_USE, "lock_timeout", "rate_limit")
_TIMED_OUT_AFTER_SENDING = ("ReadTimeout", "WriteTimeout")
_AWAITS_APPROVAL = (
    "Stripe holds this refund for a reviewer (Dashboard, Settings, Approvals), and pays it by itself once approved. "
    "It will not be sent again. Pay by hand only after the request there has been denied or has expired."
)


class StripePayment(BaseModel):
    """A payment intent or a charge."""

    currency: str


class StripeRefund(BaseModel):
    id: str
    amount: int
    currency: str
    status: str | None
    metadata: dict[str, str] | None
    failure_reason: str | None = None
    pending_reason: str | None = None

    @property
    def key(self) -> str | None:
        return (self.metadata or {}).get(KEY_FIELD)

    def as_refund(self, payment_reference: str) -> Refund:
        currency = self.currency.upper()
        amount_minor = from_stripe(self.amount, currency)
        if amount_minor is None:
            raise ValueError(f"refund {self.id} has no exact amount in {currency}")
        status, detail = self._standing()
        return Refund(self.id, self.key, status, amount_minor, currency, payment_reference, detail)

    def _standing(self) -> tuple[Literal["succeeded", "pending", "failed"], str | None]:
        match self.status:
            case "succeeded":
                return "succeeded", None
            case "failed":
                why = (self.failure_reason or "no reason given").replace("_", " ")
                return "failed", f"Stripe reports that the refund failed ({why})."
            case "canceled":
                return "failed", "The refund was cancelled at Stripe."
            case "requires_action":
                return "pending", "Stripe is waiting for the customer's bank details."
            case "pending" if self.pending_reason == "insufficient_funds":
                return "pending", "Stripe is waiting for the shop's balance to cover the refund."
            case "pending":
                return "pending", None
        # Pending is the one reading that neither tells the customer nor lets anyone pay again.
        return "pending", f"Stripe gives the refund a status that this version doesn't know ({self.status})."


class StripeDispute(BaseModel):
    id: str
    status: str

    @property
    def blocks_a_refund(self) -> bool:
        """An open inquiry can become a chargeback, and a `lost` or `prevented` one may have repaid the customer."""
        return self.status not in ("won", "warning_closed")


Listed = TypeVar("Listed", StripeRefund, StripeDispute)


class Page(BaseModel, Generic[Listed]):
    data: list[Listed]
    has_more: bool


class _Problem(BaseModel):
    type: str | None = None
    code: str | None = None
    message: str | None = None

    @property
    def words(self) -> str:
        return _SECRET.sub("[hidden]", self.message or self.code or "No reason was given.")[:MAX_DETAIL_LENGTH]


def _problem(error: StripeError) -> _Problem:
    # From the body, since the SDK keeps `code` on only some of its exceptions.
    body: Any = error.json_body
    try:
        return _Problem.model_validate(body["error"])
    except (ValidationError, LookupError, TypeError):
        return _Problem()


def after_a_failed_refund(error: StripeError) -> Refused | Unclear:
    """Only Stripe's own verdict on this very request is a refusal."""
    problem = _problem(error)
    if problem.code == "approval_required":
        return Unclear(_AWAITS_APPROVAL, queued=True)
    judged = error.http_status in (400, 402, 404) and problem.type in ("invalid_request_error", "card_error")
    if judged and problem.code not in _BUSY:
        known = _REFUSALS.get(problem.code or "")
        return Refused(
            f"Stripe refused the refund. {known}" if known else f"Stripe refused the refund: {problem.words}"
        )
    return _unclear(error, problem)


def after_a_failed_look_up(error: StripeError, reference: str) -> Unclear:
    problem = _problem(error)
    if problem.code == "resource_missing":
        # Not an empty list: under another account's key, a refund that we did make would look like this too.
        return Unclear(
            f"Stripe doesn't know the payment: {reference}. Check the reference, and that the API key is for the "
            "account and the mode (test or live) that took it."
        )
    return _unclear(error, problem)


def _unclear(error: StripeError, problem: _Problem) -> Unclear:
    if isinstance(error, APIConnectionError):
        # By name, since the SDK runs on either of two HTTP libraries.
        in_flight = type(error.__cause__ or error).__name__ in _TIMED_OUT_AFTER_SENDING
        return Unclear(f"The connection to Stripe failed ({causes.of_connection(error)}).", in_flight=in_flight)
    # Stripe's own words for these two quote a part of the key.
    if error.http_status == 401:
        return Unclear("Stripe does not accept the API key. Check REFUNDBOT_STRIPE_API_KEY.")
    if error.http_status == 403:
        return Unclear(
            "Stripe does not allow this API key to do that. It needs to write refunds, and to read charges, "
            "payment intents and disputes."
        )
    return Unclear(f"Stripe answered {error.http_status}: {problem.words}", in_flight=problem.code == _KEY_IN_USE)
