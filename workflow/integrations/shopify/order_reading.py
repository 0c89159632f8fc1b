"""Reads all of one order from Shopify, or none of it."""

from workflow.integrations.shopify import queries
from workflow.integrations.shopify.client import Client
from workflow.integrations.shopify.faults import Fault
from workflow.integrations.shopify.pages import CHANGED, TOO_LARGE, Json, all_nodes, still_there
from workflow.integrations.shopify.records import Record

# Each fulfilment and each refund takes a call of its own.
MAX_PARTS = 100
_NEVER_LEFT = ("CANCELLED", "ERROR", "FAILURE")


async def read(client: Client, gid: str) -> Record:
    order = still_there((await client.call(queries.ORDER, {"id": gid}))["order"])
    for name in ("transactions", "fulfillments"):
        stated = order[f"{name}Count"]
        if stated and (stated["count"] > len(order[name]) or stated["precision"] != "EXACT"):
            raise Fault(f"Shopify listed only some of the order's {name}.")
    sent = [
        each
        for each in order["fulfillments"]
        if each["status"] not in _NEVER_LEFT and each["displayStatus"] != "CANCELED"
    ]
    if len(sent) + len(order["refunds"]) > MAX_PARTS:
        raise Fault(TOO_LARGE)
    whole = order | {
        "lineItems": await all_nodes(client, queries.MORE_LINES, gid, order["lineItems"]),
        "shippingLines": await all_nodes(client, queries.MORE_SHIPPING, gid, order["shippingLines"]),
        "fulfillments": [each | {"units": await all_nodes(client, queries.SHIPPED_UNITS, each["id"])} for each in sent],
        "refunds": [each | await _parts_of_refund(client, each["id"]) for each in order["refunds"]],
    }
    # Fulfilments and refunds keep their units, but a later page of lines could show a refund that the first did not.
    if order["lineItems"]["pageInfo"]["hasNextPage"]:
        latest = still_there((await client.call(queries.LAST_CHANGE, {"id": gid}))["order"])
        if latest["updatedAt"] != order["updatedAt"]:
            raise Fault(CHANGED)
    return Record.model_validate(whole, context=order["presentmentCurrencyCode"])


async def _parts_of_refund(client: Client, gid: str) -> Json:
    refund = still_there((await client.call(queries.REFUND, {"id": gid}))["refund"])
    transactions = await all_nodes(client, queries.MORE_REFUND_TRANSACTIONS, gid, refund["transactions"])
    shipping = await all_nodes(client, queries.MORE_REFUNDED_SHIPPING, gid, refund["refundShippingLines"])
    return {
        "shipping": [each["subtotalAmountSet"] for each in shipping],
        "units": await all_nodes(client, queries.MORE_REFUNDED_UNITS, gid, refund["refundLineItems"]),
        "transactionGids": [each["id"] for each in transactions],
    }
