"""No provider: staff pay every refund by hand."""

from policies.balance import Share
from policies.order import Order
from workflow.ledger.payouts import BY_HAND, Payout
from workflow.payouts.provider import Refused, Statement


class Manual:
    name = BY_HAND

    def can_refund(self, share: Share) -> bool:
        return False

    async def look_up(self, order: Order) -> Statement:
        return Statement([])

    async def send(self, payout: Payout) -> Refused:
        return Refused("This shop pays by hand.")

    async def close(self) -> None:
        """There is nothing to close."""
