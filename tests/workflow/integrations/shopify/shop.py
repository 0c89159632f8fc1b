from dataclasses import replace
from datetime import UTC, datetime

from tests.support.shop import Shop
from workflow.integrations.registry import TITLES
from workflow.integrations.shopify.orders import ShopifyFetcher
from workflow.integrations.shopify.payouts import ShopifyProvider
from workflow.orders.live import Live
from workflow.outbox.engine import take_a_turn
from workflow.payouts import order_returns, order_updates


class ShopifyShop(Shop):
    """Takes its orders from the stand-in and pays through it. Its clock starts at the stand-in's."""

    def __init__(self, folder, client):
        super().__init__(folder)
        self.clock.now = datetime.now(UTC).replace(microsecond=0)
        self.provider, self.orders = ShopifyProvider(client), self
        self._fetcher = ShopifyFetcher(client)

    async def refresh(self, order_id):
        return await Live(self.db, self._fetcher).refresh(order_id)

    async def refresh_stock(self, order_id):
        await Live(self.db, self._fetcher).refresh_stock(order_id)

    async def refresh_address(self, email):
        await Live(self.db, self._fetcher).refresh_address(email)

    async def start(self):
        await super().start()
        self.desk = replace(self.desk, orders=self)

    async def rest(self):
        await super().rest()
        await take_a_turn(self.db, order_updates.OrderUpdater(self.provider, TITLES))
        await take_a_turn(self.db, order_returns.ReturnUpdater(self.provider, TITLES))

    async def ask(self, **fields):
        await self.refresh("#1001")
        return await self.open(order_id="#1001", **fields)

    async def approved(self, **fields):
        return await self.act(await self.ask(**fields), "approve")
