"""Reads one of Shopify's paged lists to its end, or fails."""

from typing import Any

from workflow.integrations.shopify.client import Client
from workflow.integrations.shopify.faults import Fault

MAX_PAGES = 40
TOO_LARGE = "The order is too large to be read from Shopify in full."
CHANGED = "The order changed at Shopify while it was being read."

Json = dict[str, Any]


async def all_nodes(client: Client, query: str, gid: str, first_page: Json | None = None) -> list[Json]:
    """`query` takes `$id` and `$after`, and gives one page as `owner.page`."""
    page = first_page or {"nodes": [], "pageInfo": {"hasNextPage": True, "endCursor": None}}
    nodes = list(page["nodes"])
    for _ in range(MAX_PAGES):
        if not page["pageInfo"]["hasNextPage"]:
            break
        cursor = page["pageInfo"]["endCursor"]
        if nodes and not cursor:
            # Asking again would give the first page twice, and double its amounts.
            raise Fault("One of Shopify's lists for this order could not be read to its end.")
        page = still_there((await client.call(query, {"id": gid, "after": cursor}))["owner"])["page"]
        nodes += page["nodes"]
    if page["pageInfo"]["hasNextPage"]:
        raise Fault(TOO_LARGE)
    return nodes


def still_there(found: Json | None) -> Json:
    if found is None:
        raise Fault(CHANGED)
    return found
