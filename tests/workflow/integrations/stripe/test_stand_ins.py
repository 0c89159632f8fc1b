"""The same provider against two imitations of Stripe that others wrote."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from tests.support import needs
from tests.support.launching import ROOT
from tests.support.shop import units
from tests.workflow.integrations.stripe.account import API_KEY
from tests.workflow.integrations.stripe.paying import approved, card_order, every_retry, paying_through
from workflow.payouts.provider import Refused

HERE = Path(__file__).parent
INSTALLED = ROOT / "build" / "stand-ins"


class StandIn:
    def __init__(self, url, client):
        self.url = url
        self._client = client

    def post(self, path, **form):
        return self._client.post(self.url + path, data=form).raise_for_status().json()

    def get(self, path, **query):
        return self._client.get(self.url + path, params=query).raise_for_status().json()

    def paid(self, **payment):
        return sorted(refund["amount"] for refund in self.get("/v1/refunds", **payment)["data"])


@contextmanager
def serving(*command, **env):
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | env) as process:
        try:
            with httpx.Client(headers={"Authorization": f"Bearer {API_KEY}"}, trust_env=False) as client:
                yield StandIn(f"http://127.0.0.1:{int(process.stdout.readline())}", client)
        finally:
            process.kill()


@pytest.fixture(scope="module")
def localstripe():
    python = INSTALLED / "python" / "bin" / "python"
    needs.require("stand-ins", python.with_name("localstripe").exists())
    with serving(python, HERE / "serve_localstripe.py") as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def mock():
    modules = INSTALLED / "node" / "node_modules"
    needs.require("stand-ins", shutil.which("node") and (modules / "stripe-stateful-mock").exists())
    with serving("node", HERE / "serve_stateful_mock.js", NODE_PATH=str(modules)) as stand_in:
        yield stand_in


def paid_intent(localstripe, amount, currency="usd"):
    card = {"card[number]": "4242424242424242", "card[exp_month]": 12, "card[exp_year]": 2045, "card[cvc]": "123"}
    method = localstripe.post("/v1/payment_methods", type="card", **card)["id"]
    form = {"amount": amount, "currency": currency, "payment_method": method, "confirm": "true"}
    return localstripe.post("/v1/payment_intents", **form)


def charge(mock, amount, source="tok_visa"):
    return mock.post("/v1/charges", amount=amount, currency="usd", source=source)["id"]


async def test_localstripe_refunds_an_intent_once_though_the_reply_is_lost(shop, localstripe):
    intent = paid_intent(localstripe, 10000)["id"]
    async with paying_through(shop, localstripe.url):
        localstripe.post("/lose-next-reply")
        case = await approved(shop, card_order("30.00", "70.00", reference=intent), items=units())
        assert shop.payouts(case)[0].status == "unknown"
        case = await every_retry(shop, case)
        assert (localstripe.paid(payment_intent=intent), case.status) == ([3000], "refunded")

        # localstripe ignores keys, so the single refund above was the desk's own doing.
        await shop.provider.send(shop.payouts(case)[0])
        assert localstripe.paid(payment_intent=intent) == [3000, 3000]


async def test_localstripe_refunds_a_charge_in_yen(shop, localstripe):
    reference = paid_intent(localstripe, 1000, "jpy")["latest_charge"]["id"]
    async with paying_through(shop, localstripe.url):
        case = await approved(shop, card_order("300", "700", reference=reference, currency="JPY"), items=units())
    assert (localstripe.paid(charge=reference), case.status) == ([300], "refunded")


async def test_a_refund_made_at_localstripe_stops_ours(shop, localstripe):
    intent = paid_intent(localstripe, 4000)["id"]
    localstripe.post("/v1/refunds", payment_intent=intent, amount=500)
    async with paying_through(shop, localstripe.url):
        case = await approved(shop, card_order(reference=intent))
    assert (localstripe.paid(payment_intent=intent), case.status) == ([500], "needs_review")


async def test_the_mock_refunds_a_charge_and_replays_our_key(shop, mock):
    reference = charge(mock, 9000)
    async with paying_through(shop, mock.url):
        case = await approved(shop, card_order("12.50", "77.50", reference=reference), items=units())
        (payout,) = shop.payouts(case)
        assert (await shop.provider.send(payout)).id == payout.reference
        assert [refund.key for refund in (await shop.provider.look_up(case.order)).refunds] == [payout.key]
    assert (mock.paid(charge=reference), case.status) == ([1250], "refunded")


async def test_the_mocks_cap_is_a_definite_refusal(shop, mock):
    reference = charge(mock, 3000)
    async with paying_through(shop, mock.url):
        (payout,) = shop.payouts(await approved(shop, card_order("40.00", reference=reference)))
        assert isinstance(await shop.provider.send(payout), Refused)
    assert (mock.paid(charge=reference), payout.status) == ([], "failed")


async def test_an_inquiry_at_the_mock_stops_a_refund_that_it_would_allow(shop, mock):
    reference = charge(mock, 4000, "tok_createDisputeInquiry")
    async with paying_through(shop, mock.url):
        case = await approved(shop, card_order(reference=reference))
    assert (mock.paid(charge=reference), case.status) == ([], "needs_review")
    assert "disputed" in case.warning
