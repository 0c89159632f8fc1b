"""Orders paid by card, and the steps that these tests share."""

import asyncio
import threading

from tests.support.shop import AGENT, CUSTOMER, line, order
from workflow.case.acts import ACT
from workflow.payouts.schedule import RETRY_WAITS

DOWN = [503] * (len(RETRY_WAITS) + 1)
ANY_TIME_POLICY = """\
name: Example shop
effective_from: 2020-01-01
timezone: UTC
rules:
  - {id: always, text: You can return an item at any time., window: unlimited}
"""


def card(amount, reference="pi_1", method="card"):
    return {"method": method, "amount": amount, "reference": reference}


def paid_by_card(amount="40.00", *lines, **fields):
    return order(*lines or [line(unit_price=amount)], **{"payments": [card(amount)]} | fields)


def goodwill(amount):
    return {"adjustment": {"kind": "goodwill", "amount": amount}}


def act_on(case, action, **fields):
    return ACT.validate_python({"revision": case.revision, "action": action, **fields})


async def approved(shop, order=None, **fields):
    case = await shop.case_for(order or paid_by_card(), AGENT if "adjustment" in fields else CUSTOMER, **fields)
    return await shop.act(case, "approve")


async def after_the_retries(shop, case):
    for wait in RETRY_WAITS:
        await shop.wait(seconds=wait.total_seconds())
    return shop.case(case)


async def pay_by_hand(shop, case, by=AGENT, reference="TR-1"):
    return await shop.act(await shop.act(case, "claim", by), "mark_paid", by, reference=reference)


async def left(shop):
    """What is still available on the order, in minor units."""
    return (await shop.open(**goodwill("0.01"))).quote.available_minor


def statuses(shop, case):
    return [payout.status for payout in shop.payouts(case)]


class SlowCall:
    """A step for the bank: it holds the call, and pays when told to, whether or not the caller still waits."""

    def __init__(self, bank, then=None):
        self.bank, self.then = bank, then
        self._arrived, self._released, self._done = threading.Event(), threading.Event(), threading.Event()
        bank.on_pay.append(self)

    def __call__(self, request):
        self._arrived.set()
        self._released.wait(60)
        if self.then is None:
            self.bank.book(**request)
        self._done.set()
        return self.then or 500

    async def arrived(self):
        assert await asyncio.to_thread(self._arrived.wait, 30)

    async def finish(self):
        self._released.set()
        assert await asyncio.to_thread(self._done.wait, 30)
