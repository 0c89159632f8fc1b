import json

from workflow.integrations.vendor import Finding
from workflow.payouts.provider import Refund, Statement


class Provider:
    name = "acme"

    def __init__(self, settings):
        self.store = settings.acme_store

    def can_refund(self, share):
        return True

    async def look_up(self, order):
        return Statement([Refund(**json.loads(file.read_text())) for file in self.store.glob("refund-*")])

    async def send(self, payout):
        refund = Refund("R1", payout.key, "pending", payout.amount_minor, payout.currency)
        (self.store / f"refund-{payout.key}.json").write_text(json.dumps(vars(refund)))
        return refund

    async def check(self):
        return Finding("warning", "Acme pays in play money.")

    async def close(self):
        pass


connect = Provider
