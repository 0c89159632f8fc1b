"""Pays through Stripe, on its official SDK, and says what its objects and errors mean for a payout."""

import logging
import re
from collections.abc import Awaitable, Callable, Mapping
from fractions import Fraction
from typing import Any, Generic, Literal, TypeVar

import stripe
from pydantic import BaseModel, StrictInt, ValidationError
from stripe import APIConnectionError, StripeError

from policies.balance import Share
from policies.money import digits, display
from policies.order import NOT_BY_A_GATEWAY, Order
from telemetry import causes
from telemetry.spans import trace_headers
from workflow.integrations.stripe.settings import Settings
from workflow.integrations.vendor import Finding
from workflow.ledger.payouts import Payout
from workflow.payouts.provider import Refund, Refused, Statement, Unclear

# For each request. Past this, looking the refund up is better than waiting.
TIMEOUT_S = 15
"""Time for Stripe to answer."""
PAGE_SIZE = 100
MAX_PAGES = 10
"""Pages of a payment's refunds or disputes, with 100 on each. One with more is not refunded."""
# `py_` is a charge too: one that was not paid by card.
_REFERENCE = re.compile(r"(pi|ch|py)_[A-Za-z0-9]+")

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

# ISK and UGX have no decimals but keep two zeros at Stripe, and MGA loses its two. HUF and TWD are not here: their
# whole-number rule is for transfers to the shop's bank, not for charges.
_STRIPE_DIGITS = {"ISK": 2, "UGX": 2, "MGA": 0}
# Three decimals in ISO 4217, but not on Stripe's list of such currencies. A guess could be wrong tenfold.
_UNDOCUMENTED = ("IQD", "LYD")


class _Incomplete(Exception):
    """A list whose end was not reached."""


def _is_stripes(reference: str) -> bool:
    return _REFERENCE.fullmatch(reference) is not None


def _naming(reference: str) -> dict[str, str]:
    return {"payment_intent" if reference.startswith("pi_") else "charge": reference}


class StripePayment(BaseModel):
    """A payment intent or a charge."""

    currency: str


class StripeRefund(BaseModel):
    id: str
    amount: StrictInt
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
        amount_minor = _converted(self.amount, currency, to_stripe=False)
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


class _TracedClient(stripe.HTTPXClient):
    async def request_async(
        self, method: str, url: str, headers: Mapping[str, str], post_data: Any = None
    ) -> tuple[bytes, int, Mapping[str, str]]:
        return await super().request_async(method, url, {**headers, **trace_headers()}, post_data)


class StripeProvider:
    name = "stripe"

    def __init__(self, api_key: str, api_base: str | None = None, timeout_s: float = TIMEOUT_S) -> None:
        # Only a global switches this off. Left on, the SDK also keeps an id in the user's home folder.
        stripe.enable_telemetry = False
        # Below this level the SDK logs whole replies, with customers' details and client secrets in them.
        logging.getLogger("stripe").setLevel(logging.WARNING)
        self._is_a_test = "_test_" in api_key
        self._http = _TracedClient(timeout=timeout_s)
        self._api = stripe.StripeClient(
            api_key,
            base_addresses={"api": api_base.rstrip("/")} if api_base else None,
            # A retry must come after a look-up, so retrying is left to `settle`.
            max_network_retries=0,
            http_client=self._http,
        ).v1

    def can_refund(self, share: Share) -> bool:
        return share.method not in NOT_BY_A_GATEWAY and _is_stripes(share.reference or "")

    async def look_up(self, order: Order) -> Statement | Unclear:
        # By id, in case an order names one payment both by its intent and by its charge.
        refunds: dict[str, Refund] = {}
        disputed = won = False
        for reference in filter(_is_stripes, dict.fromkeys(payment.reference or "" for payment in order.payments)):
            try:
                found = await self._look_up_payment(reference, order.currency)
            except StripeError as error:
                return _after_a_failed_look_up(error, reference)
            except _Incomplete:
                return Unclear(f"Stripe's list of refunds or disputes could not be read to its end: {reference}.")
            except ValueError:
                return Unclear(f"Stripe's answer about the payment could not be read: {reference}.")
            if isinstance(found, Unclear):
                return found
            refunds |= {refund.id: refund for refund in found.refunds}
            disputed |= found.disputed
            won |= found.dispute_is_over
        knows_all = all(_is_stripes(p.reference or "") or p.method in NOT_BY_A_GATEWAY for p in order.payments)
        return Statement(list(refunds.values()), disputed, won and knows_all and not disputed)

    async def _look_up_payment(self, reference: str, currency: str) -> Statement | Unclear:
        payments = self._api.payment_intents if reference.startswith("pi_") else self._api.charges
        charged_in = StripePayment.model_validate((await payments.retrieve_async(reference)).to_dict()).currency.upper()
        if charged_in != currency:
            # A refund's amount is read in the charge's currency, and without a statement nothing is sent.
            return Unclear(f"Stripe charged in {charged_in}, but the order is in {currency}: {reference}.")
        refunds = await _read_all(self._api.refunds.list_async, Page[StripeRefund], reference)
        disputes = await _read_all(self._api.disputes.list_async, Page[StripeDispute], reference)
        blocked = any(dispute.blocks_a_refund for dispute in disputes)
        return Statement([r.as_refund(reference) for r in refunds], blocked, bool(disputes) and not blocked)

    async def send(self, payout: Payout) -> Refund | Refused | Unclear:
        reference = payout.payment_reference
        if reference is None or not self.can_refund(payout.share):
            return Refused("This payment was not taken through Stripe.")
        amount = _converted(payout.amount_minor, payout.currency, to_stripe=True)
        if not amount:
            return Refused(f"Stripe can't refund exactly this amount: {display(payout.amount_minor, payout.currency)}.")
        # Nothing here may vary between sends: Stripe takes other parameters under one key as an error.
        params: Any = _naming(reference) | {"amount": amount, "metadata": {KEY_FIELD: payout.key}}
        try:
            created = await self._api.refunds.create_async(params, {"idempotency_key": payout.key})
            refund = StripeRefund.model_validate(created.to_dict()).as_refund(reference)
        except StripeError as error:
            return _after_a_failed_refund(error)
        except ValueError:
            return Unclear("Stripe's answer could not be read.")
        return refund if refund.key == payout.key else Unclear("Stripe answered with a refund that lacks our key.")

    async def check(self) -> Finding:
        """Reads one of each thing that a look-up reads."""
        try:
            for kind in (self._api.refunds, self._api.charges, self._api.payment_intents, self._api.disputes):
                await kind.list_async({"limit": 1})
        except APIConnectionError:
            advice = "Check the network, and REFUNDBOT_STRIPE_API_BASE if it is set."
            return Finding("failed", f"Stripe can't be reached. {advice}")
        except StripeError as error:
            return Finding("failed", _after_a_failed_look_up(error, "that was asked for").why)
        if self._is_a_test:
            return Finding("warning", "The Stripe key works, but is for test mode, so no real money moves.")
        return Finding(
            "ok", "Stripe lets the key read refunds, payments and disputes. Only a refund can show that it may write."
        )

    async def close(self) -> None:
        await self._http.close_async()  # type: ignore[no-untyped-call]


def connect(settings: Settings) -> StripeProvider:
    assert settings.stripe_api_key, "the port needs it"
    api_base = str(settings.stripe_api_base) if settings.stripe_api_base else None
    return StripeProvider(settings.stripe_api_key.get_secret_value(), api_base)


async def _read_all(
    fetch: Callable[[Any], Awaitable[stripe.StripeObject]], shape: type[Page[Listed]], reference: str
) -> list[Listed]:
    """The SDK's own paging has no bound, and takes a page that lacks `has_more` for the last."""
    found: list[Listed] = []
    for _ in range(MAX_PAGES):
        after = {"starting_after": found[-1].id} if found else {}
        page = shape.model_validate((await fetch({**_naming(reference), **after, "limit": PAGE_SIZE})).to_dict())
        found += page.data
        if not page.has_more:
            return found
        if not page.data:
            break
    raise _Incomplete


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


def _after_a_failed_refund(error: StripeError) -> Refused | Unclear:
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


def _after_a_failed_look_up(error: StripeError, reference: str) -> Unclear:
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


def _converted(amount: int, currency: str, *, to_stripe: bool) -> int | None:
    """For a few currencies, Stripe's unit is not ISO 4217's minor unit, which is ours.

    None where the other side has no way to say exactly this amount. What was approved is never rounded.
    """
    places = _STRIPE_DIGITS.get(currency, digits(currency)) - digits(currency)
    exact = amount * Fraction(10) ** (places if to_stripe else -places)
    return None if currency in _UNDOCUMENTED or exact % 1 else int(exact)
