from policies.order import Order
from workflow.integrations.vendor import Finding


class Fetcher:
    def __init__(self, settings):
        self.store = settings.acme_store

    async def fetch(self, order_id):
        file = self.store / f"order-{order_id}.json"
        return Order.model_validate_json(file.read_text()) if file.exists() else None

    async def check(self):
        return Finding("ok", f"Acme has {len(list(self.store.glob('order-*')))} order.")

    async def close(self):
        pass


connect = Fetcher
