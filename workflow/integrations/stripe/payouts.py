"""Pays through Stripe, on its official SDK."""

import logging
import re
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import stripe

from policies.balance import Share
from policies.money import display
from policies.order import Order
from telemetry.spans import trace_headers
from workflow.integrations.stripe import answers
from workflow.integrations.stripe.answers import KEY_FIELD, Listed, Page, StripeDispute, StripePayment, StripeRefund
from workflow.integrations.stripe.units import to_stripe
from workflow.ledger.payouts import Payout
from workflow.payouts.provider import Refund, Refused, Statement, Unclear

# For each request. Past this, looking the refund up is better than waiting.
TIMEOUT_S = 15
PAGE_SIZE = 100
MAX_PAGES = 10
# `py_` is a charge too: one that was not paid by card.
_REFERENCE = re.compile(r"(pi|ch|py)_[A-Za-z0-9]+")
_BY_HAND = ("gift_card", "store_credit", "cash")


class _Incomplete(Exception):
    """A list whose end was not reached."""


def _is_stripes(reference: str) -> bool:
    return _REFERENCE.fullmatch(reference) is not None


def _naming(reference: str) -> dict[str, str]:
    return {"payment_intent" if reference.startswith("pi_") else "charge": reference}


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
        self._http = _TracedClient(timeout=timeout_s)
        self._api = stripe.StripeClient(
            api_key,
            base_addresses={"api": api_base.rstrip("/")} if api_base else None,
            # A retry must come after a look-up, so retrying is left to `settle`.
            max_network_retries=0,
            http_client=self._http,
        ).v1

    def can_refund(self, share: Share) -> bool:
        return share.method not in _BY_HAND and _is_stripes(share.reference or "")

    async def look_up(self, order: Order) -> Statement | Unclear:
        # By id, in case an order names one payment both by its intent and by its charge.
        refunds: dict[str, Refund] = {}
        disputed = won = False
        for reference in filter(_is_stripes, dict.fromkeys(payment.reference or "" for payment in order.payments)):
            try:
                found = await self._look_up_payment(reference, order.currency)
            except stripe.StripeError as error:
                return answers.after_a_failed_look_up(error, reference)
            except _Incomplete:
                return Unclear(f"Stripe's list of refunds or disputes could not be read to its end: {reference}.")
            except ValueError:
                return Unclear(f"Stripe's answer about the payment could not be read: {reference}.")
            if isinstance(found, Unclear):
                return found
            refunds |= {refund.id: refund for refund in found.refunds}
            disputed |= found.disputed
            won |= found.dispute_is_over
        knows_all = all(_is_stripes(p.reference or "") or p.method in _BY_HAND for p in order.payments)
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
        amount = to_stripe(payout.amount_minor, payout.currency)
        if not amount:
            return Refused(f"Stripe can't refund exactly this amount: {display(payout.amount_minor, payout.currency)}.")
        # Nothing here may vary between sends: Stripe takes other parameters under one key as an error.
        params: Any = _naming(reference) | {"amount": amount, "metadata": {KEY_FIELD: payout.key}}
        try:
            created = await self._api.refunds.create_async(params, {"idempotency_key": payout.key})
            refund = StripeRefund.model_validate(created.to_dict()).as_refund(reference)
        except stripe.StripeError as error:
            return answers.after_a_failed_refund(error)
        except ValueError:
            return Unclear("Stripe's answer could not be read.")
        return refund if refund.key == payout.key else Unclear("Stripe answered with a refund that lacks our key.")

    async def check(self) -> Unclear | None:
        """Reads one of each thing that a look-up reads."""
        try:
            for kind in (self._api.refunds, self._api.charges, self._api.payment_intents, self._api.disputes):
                await kind.list_async({"limit": 1})
        except stripe.APIConnectionError:
            return Unclear("Stripe can't be reached. Check the network, and REFUNDBOT_STRIPE_API_BASE if it is set.")
        except stripe.StripeError as error:
            return answers.after_a_failed_look_up(error, "that was asked for")
        return None

    async def close(self) -> None:
        await self._http.close_async()  # type: ignore[no-untyped-call]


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
