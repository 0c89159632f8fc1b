from tests.workflow.integrations.shopify.store import days_ago, item
from workflow.integrations.shopify.ids import line_id
from workflow.store import orders


def delivered(store, *items, **fields):
    order = store.add_order(items=list(items), **fields)
    store.fulfil(order, delivered=days_ago(2))
    return order


def paid_twice(store):
    """Three kettles at 40.00 and shipping, of which one kettle and the shipping are 33.75 and 11.25."""
    order = delivered(store, item(quantity=3), shipping="5.00", paid=False)
    store.add_transaction(order, "SALE", "93.75")
    store.add_transaction(order, "SALE", "31.25", gateway="gift_card")
    return order


def some(order, quantity=1, line=0):
    return [{"line_id": line_id(order["lineItems"][line]["id"]), "quantity": quantity}]


async def elsewhere(shop):
    """What the desk takes to have been refunded by others, once it has read the order again."""
    await shop.refresh("#1001")
    found = shop.read(orders.get, "#1001").elsewhere
    return found.amount_minor, sum(found.units.values())
