"""How an order's parts are named here and at Shopify.

`Order.id` is the order's name as Shopify spells it, such as `#1001`, which is also what its CSV export gives.
`Line.id` is the number that ends the LineItem's gid. A payment's `reference` is the gid of its sale or capture, and
that of a refund which this desk made is the Refund's gid.
"""

import re

from workflow.integrations.shopify.client import Client, Fault
from workflow.store.orders import lookup_key

MAX_SEARCH_PAGES = 4
# Nothing here can end a quoted phrase of Shopify's search syntax, or act as a wildcard inside it.
_SEARCHABLE = re.compile(r"[\w#./+&@|~ -]{1,100}")

FIND_ORDER = """
query FindOrder($search: String!, $after: String) {
  orders(first: 100, after: $after, query: $search) {
    nodes { id name }
    pageInfo { hasNextPage endCursor }
  }
}
"""
# Shopify's example, XPAV284CT, has nine characters, but it promises no length.
_CONFIRMATION = re.compile(r"[A-Z0-9]{8,12}")
FIND_CONFIRMED = """
query FindConfirmed($search: String!) {
  orders(first: 10, query: $search) { nodes { id confirmationNumber } }
}
"""
# Inside a quoted phrase, only these can be anything but text.
_NOT_TEXT = re.compile(r'["\\*]')
FIND_BY_EMAIL = """
query FindByEmail($search: String!) {
  orders(first: 100, query: $search, sortKey: PROCESSED_AT, reverse: true) {
    nodes { name email processedAt updatedAt }
    pageInfo { hasNextPage }
  }
}
"""

# Ends the key of a refund that only takes goods off the order. A payout's key ends in hex digits.
GOODS_ONLY = "items"
UNPAID_GOODS = f"unpaid_{GOODS_ONLY}"
KEPT_GOODS = f"kept-{GOODS_ONLY}"
RETURN = "return"
EXCHANGE_TAG = "refundbot-exchange"
_KEY = re.compile(r"\[refundbot:([\w-]+)\]")


def line_id(gid: str) -> str:
    return gid.rpartition("/")[2]


def line_gid(line_id: str) -> str:
    return f"gid://shopify/LineItem/{line_id}"


def is_searchable(name: str) -> bool:
    key = lookup_key(name)
    return bool(_SEARCHABLE.fullmatch(key)) and any(map(str.isalnum, key))


async def order_gid_as_typed(client: Client, typed: str) -> str | None:
    """Failing an exact match, the `#` and the letters' case may differ. Raises `Fault`."""
    found = await _namesakes(client, typed)
    return _only([gid for gid, name in found if name == typed] or [gid for gid, _ in found])


async def order_gid_by_confirmation(client: Client, typed: str) -> str | None:
    """The checkout's last page shows this number, and not the order's name. Raises `Fault`."""
    number = lookup_key(typed).upper()
    if not _CONFIRMATION.fullmatch(number):
        return None
    found = (await client.call(FIND_CONFIRMED, {"search": f"confirmation_number:{number}"}))["orders"]["nodes"]
    return _only([order["id"] for order in found if (order["confirmationNumber"] or "").upper() == number])


def search_for_address(email: str) -> str | None:
    return None if _NOT_TEXT.search(email) else f'email:"{email.lower()}"'


async def _namesakes(client: Client, name: str) -> list[tuple[str, str]]:
    if not is_searchable(name):
        return []
    key = lookup_key(name)
    found: list[tuple[str, str]] = []
    after = None
    for _ in range(MAX_SEARCH_PAGES):
        page = (await client.call(FIND_ORDER, {"search": f'name:"{key}" OR name:"#{key}"', "after": after}))["orders"]
        # The search also gives names that only contain the phrase.
        found += [(order["id"], order["name"]) for order in page["nodes"] if lookup_key(order["name"]) == key]
        if not page["pageInfo"]["hasNextPage"]:
            return found
        after = page["pageInfo"]["endCursor"]
    if found:
        raise Fault("Shopify has too many orders with a name like this one to be sure which is meant.")
    # A prefix that all names share, such as "EN", is no order. Calling it an outage would hand out free guesses.
    return []


def _only(gids: list[str]) -> str | None:
    if len(gids) > 1:
        raise Fault(f"Shopify has {len(gids)} orders with this name or number, and it is not clear which is meant.")
    return gids[0] if gids else None


def prefix_of(key: str) -> str:
    """What all the keys of its case begin with."""
    return key.rpartition("_")[0] + "_"


def note_for(case_id: str, key: str) -> str:
    """Shopify never gives back an idempotency key, so each of our refunds has its key in its note."""
    return f"Request {case_id} [refundbot:{key}]"


def key_in(note: str | None) -> str | None:
    found = _KEY.search(note or "")
    return found[1] if found else None
