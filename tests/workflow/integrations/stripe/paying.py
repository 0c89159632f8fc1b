"""Steps that these tests share."""

import asyncio
import threading
from contextlib import asynccontextmanager
from types import SimpleNamespace

import httpx
from fastapi import FastAPI
from pydantic import SecretStr

from bot.web import webhooks
from bot.web.errors import handle_errors
from tests.support.shop import AGENT, line, order
from tests.workflow.integrations.stripe.account import API_KEY, WEBHOOK_SECRET, signature
from workflow.case.acts import ACT
from workflow.integrations.stripe.payouts import StripeProvider
from workflow.payouts import schedule


@asynccontextmanager
async def paying_through(shop, url, api_key=API_KEY, **options):
    provider = shop.provider = StripeProvider(api_key, url, **options)
    await shop.restart()
    try:
        yield shop
    finally:
        await provider.close()


def card_order(*prices, reference="pi_1", currency="USD"):
    """A line for each price, all paid by one card."""
    lines = [line(f"Item {number}", price) for number, price in enumerate(prices or ["40.00"], 1)]
    total = sum(item.unit_price for item in order(*lines, currency=currency).lines)
    return order(*lines, currency=currency, payments=[{"method": "card", "amount": total, "reference": reference}])


async def approved(shop, placed=None, **fields):
    return await shop.act(await shop.case_for(placed or card_order(), **fields), "approve")


async def start_approval(shop, case):
    """Returns without waiting for the runner."""
    await shop.desk.decide(AGENT, case.id, ACT.validate_python({"revision": case.revision, "action": "approve"}))


async def every_retry(shop, case):
    for wait in schedule.RETRY_WAITS:
        await shop.wait(seconds=wait.total_seconds())
    return shop.case(case)


class Hold:
    """A step that keeps one of the account's replies back until the block ends."""

    def __init__(self, then=None):
        self._then = then
        self._reached, self._released = threading.Event(), threading.Event()

    def __call__(self):
        self._reached.set()
        self._released.wait(30)
        return self._then

    async def __aenter__(self):
        assert await asyncio.to_thread(self._reached.wait, 30)

    async def __aexit__(self, *error):
        self._released.set()


async def post(shop, body, headers, secret=WEBHOOK_SECRET):
    app = FastAPI()
    settings = SimpleNamespace(stripe_webhook_secret=secret and SecretStr(secret))
    app.state.shop = SimpleNamespace(db=shop.db, settings=settings)
    app.include_router(webhooks.router)
    handle_errors(app)
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1") as client:
        return await client.post("/webhooks/stripe", content=body, headers=headers)


async def deliver(shop, body):
    assert (await post(shop, body, {"Stripe-Signature": signature(body)})).status_code == 200
