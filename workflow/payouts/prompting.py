"""A provider's word that a refund has changed. It may be early, repeated or stale, so it only prompts a look-up."""

from workflow.case import case_traces
from workflow.ledger import payouts
from workflow.store import orders
from workflow.store.database import Tx


def prompt(tx: Tx, key: str) -> None:
    found = payouts.by_key(tx, key)
    if found is None:
        return
    orders.get(tx, found.order_id, lock=True)
    payout = payouts.get(tx, found.id)
    # A payout that may yet be sent has a look-up coming within seconds. Hurrying it would cut short the wait that lets
    # an earlier call finish.
    keeps_its_time = payout.current and not payout.needs_staff and (payout.unclear or payout.status == "reserved")
    # Written either way: the new version makes `settle` look again after a list or a reply that is older than this.
    payouts.change(tx, payout, next_check_at=payout.next_check_at if keeps_its_time else tx.now)
    case_traces.join(tx)
