"""Cases that the desk takes up by itself, on a clock. A process of its own, as the tracer provider is global."""

import asyncio
import json
import sys
from pathlib import Path

from telemetry.logs import set_up_logs
from telemetry.setup import Tracing
from telemetry.store import SpanStore
from tests.support.shop import EMAIL, Shop, order
from tests.workflow.integrations.stripe.account import Account, event
from tests.workflow.integrations.stripe.paying import card_order, deliver, paying_through


async def fail():
    raise RuntimeError(f"no order for {EMAIL}")


async def main(folder):
    async with Shop(folder) as shop:
        with Account() as account:
            account.charge(4000)
            account.new_status = "pending"
            async with paying_through(shop, account.url):
                paid = await shop.act(await shop.case_for(card_order()), "approve")
                await shop.wait(hours=1)
                await shop.wait(seconds=1)
                account.refunds[0]["status"] = "succeeded"
                await deliver(shop, event(account.refunds[0]))
                await shop.rest()
    (folder / "other").mkdir()
    async with Shop(folder / "other") as shop:
        asked = await shop.act(await shop.case_for(order()), "ask", text="Which one?")
        await shop.wait(days=8)
        shop.orders.before = fail
        crashed = await shop.case_for(order(id="B456"))
        shop.orders.before = None
        await shop.wait(seconds=2)
    sent = [headers["traceparent"] for headers in account.requests]
    print(json.dumps({"paid": paid.id, "asked": asked.id, "crashed": crashed.id, "sent": sent}))


if __name__ == "__main__":
    set_up_logs()
    with Tracing(SpanStore(Path(sys.argv[1]) / "traces.sqlite")):
        asyncio.run(main(Path(sys.argv[1])))
