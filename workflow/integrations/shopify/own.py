"""Keeps what this desk did at Shopify from coming back in the live order as someone else's refund, or hiding one."""

from functools import partial

from policies.order import Order
from workflow.integrations.shopify.money import refunds_of
from workflow.integrations.shopify.notes import UNPAID_GOODS, key_in
from workflow.integrations.shopify.order import order_of
from workflow.integrations.shopify.orders import ShopifyFetcher
from workflow.integrations.shopify.records import Record
from workflow.orders.own_refunds import Recorded


class RecognisingFetcher(ShopifyFetcher):
    async def fetch_knowing(self, order_id: str, recorded: Recorded) -> Order | None:
        return await self._fetch(order_id, partial(_recognised, recorded))


def _recognised(recorded: Recorded, record: Record) -> Order:
    keys = {refund.id: key for refund in record.refunds if (key := key_in(refund.note))}
    # The ledger's units are taken off the order's for just these cases, so the order must include them, even where
    # they went with a refund that failed. Otherwise they would be taken off someone else's.
    succeeded = (keys[each["reference"]] for each in refunds_of(record).listed if each["reference"])
    paid = recorded.refunded_prefixes | {_prefix(key) for key in succeeded}
    units_count = {gid: True for gid, key in keys.items() if _prefix(key) in paid}
    # The ledger holds these units, and with no payout to match they would be counted again.
    units_count |= {gid: False for gid, key in keys.items() if key.endswith(f"_{UNPAID_GOODS}")}
    order = order_of(record, units_count)
    # After a lost reply the ledger knows only the key. Once staff have recorded the refund by hand, only its id counts.
    names: dict[str | None, str] = {gid: key for gid, key in keys.items() if gid not in recorded.references}
    refunds = [
        each.model_copy(update={"reference": names.get(each.reference, each.reference)}) for each in order.refunds
    ]
    return order.model_copy(update={"refunds": refunds})


def _prefix(key: str) -> str:
    return key.rpartition("_")[0] + "_"
