"""A vendor's answer or webhook with one part spoilt is refused, or read as no more money and no other news."""

import hmac
import json
from unittest.mock import AsyncMock

import httpx
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from policies.balance import what_was_paid
from tests.support.bank import SECRET
from tests.support.properties import NONSENSE, examples, places_in, replaced, spoilt
from tests.support.shop import order
from tests.workflow.integrations.shopify import store as shopify_store
from tests.workflow.integrations.shopify.server import Shopify
from tests.workflow.integrations.stripe.account import WEBHOOK_SECRET, signature
from tests.workflow.integrations.woocommerce import store as woo_store
from tests.workflow.integrations.woocommerce.server import WooCommerce
from workflow.integrations.easypost import webhook as easypost_webhook
from workflow.integrations.http.client import Answer, Service
from workflow.integrations.http.payouts import HttpProvider
from workflow.integrations.shopify.orders import ShopifyFetcher
from workflow.integrations.stripe import webhook as stripe_webhook
from workflow.integrations.stripe.payouts import StripeRefund
from workflow.integrations.woocommerce.orders import WooCommerceFetcher
from workflow.orders.source import SourceDown
from workflow.payouts.provider import Unclear

REFUND = {"id": "re_1", "object": "refund", "amount": 12_50, "currency": "usd", "status": "pending"}
REFUND |= {"metadata": {"refundbot_key": "key-1"}}
TRACKER = {"tracking_code": "9400", "status": "in_transit"}
TRACKER |= {"tracking_details": [{"status": "in_transit", "datetime": "2026-03-10T15:00:00Z"}]}
TOO_DEEP = b"[" * 100_000


def bodies(event):
    return spoilt(event).map(lambda value: json.dumps(value).encode()) | st.sampled_from([b"", b"\xff"])


@examples(60)
@given(bodies({"type": "refund.updated", "data": {"object": REFUND}}))
@example(TOO_DEEP)
def test_a_signed_stripe_event_names_a_key_or_nothing(body):
    news = stripe_webhook.read(body, {"stripe-signature": signature(body)}, WEBHOOK_SECRET)
    key = getattr(news, "payout_key", None)
    assert key is None or json.dumps(key).encode() in body


@examples(60)
@given(bodies({"description": "tracker.updated", "result": TRACKER}))
@example(TOO_DEEP)
def test_a_signed_easypost_event_never_takes_a_parcel_further_than_it_says(body):
    signed = {"X-Hmac-Signature": "hmac-sha256-hex=" + hmac.new(b"s3cret", body, "sha256").hexdigest()}
    scan = easypost_webhook.read(body, signed, "s3cret").scan
    assert scan is None or scan.status == "in_transit"


@examples(60)
@given(spoilt(REFUND, [junk for junk in NONSENSE if junk != 10**400]))
@example(REFUND | {"amount": True})
def test_a_pending_stripe_refund_stays_pending_and_keeps_its_amount(record):
    try:
        refund = StripeRefund.model_validate(record).as_refund("ch_1")
    except ValueError:
        return
    assert (refund.status, refund.amount_minor) == ("pending", 12_50)


@examples(60)
@given(spoilt({"refunds": [REFUND | {"key": "key-1", "amount": "12.50", "metadata": None}]}, NONSENSE))
async def test_a_payout_services_list_is_unclear_or_still_has_the_refund(monkeypatch, listing):
    answer = Answer(httpx.Response(200), json.dumps(listing).encode())
    monkeypatch.setattr(Service, "get", AsyncMock(return_value=answer))
    found = await HttpProvider("http://127.0.0.1/refunds", SECRET).look_up(order())
    assert isinstance(found, Unclear) or [(r.status, r.amount_minor) for r in found.refunds] == [("pending", 12_50)]


class Replay:
    """Stands in for a client's method: asks the stand-in once, and then repeats its answers, with one spoilt."""

    def __init__(self, client, method):
        self._ask, self._answers, self.damage = getattr(client, method), {}, (None, (), None)
        self._places = []
        setattr(client, method, self)

    async def __call__(self, *question, **options):
        if (key := repr((question, options))) not in self._answers:
            self._answers[key] = await self._ask(*question, **options)
        spoilt_key, place, junk = self.damage
        return replaced(self._answers[key], place, junk) if key == spoilt_key else self._answers[key]

    def spoil(self, data):
        self._places = self._places or [
            (k, at) for k, answer in self._answers.items() for at in places_in(answer) if at
        ]
        self.damage = (*data.draw(st.sampled_from(self._places)), data.draw(st.sampled_from(NONSENSE)))


def most_to_give_back(found):
    """Nothing, for an order that doesn't add up, since staff then set the amount."""
    if found is None or (paid := what_was_paid(found)).problem:
        return 0
    return sum(payment.amount for payment in paid.payments) - found.refunded


async def holds_no_more_money(fetcher, replay, number, whole, data):
    replay.spoil(data)
    try:
        found = await fetcher.fetch(number)
    except SourceDown as refusal:
        assert str(refusal)
    else:
        assert most_to_give_back(found) <= most_to_give_back(whole) > 0


@pytest.fixture
async def at_woocommerce():
    with WooCommerce("/shop") as woo:
        kettles, shipping = woo_store.item(total="80.00", quantity=2, tax="6.40"), woo_store.charge("5.00", "0.40")
        number = woo.store.add_order(kettles, shipping=[shipping])["number"]
        replay, fetcher = Replay(client := woo.client(), "one"), WooCommerceFetcher(client)
        yield fetcher, replay, number, await fetcher.fetch(number)
        await client.close()


@pytest.fixture
async def at_shopify():
    with Shopify() as shopify:
        kettles = shopify_store.item("Kettle", "40.00", 2, discount="7.01", tax="5.84")
        shopify.store.add_order(items=[kettles], shipping="5.00", shipping_tax="0.40")
        replay, fetcher = Replay(client := shopify.client(), "call"), ShopifyFetcher(client)
        yield fetcher, replay, "#1001", await fetcher.fetch("#1001")
        await client.close()


@examples(80)
@given(st.data())
async def test_a_spoilt_woocommerce_order_holds_no_more_money(at_woocommerce, data):
    await holds_no_more_money(*at_woocommerce, data)


@pytest.mark.needs("stand-ins")
@examples(80)
@given(st.data())
async def test_a_spoilt_shopify_order_holds_no_more_money(at_shopify, data):
    await holds_no_more_money(*at_shopify, data)
