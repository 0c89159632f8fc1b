import pytest

from tests.workflow.integrations.shopify.paying.steps import some
from tests.workflow.returns.tees import publish


@pytest.mark.parametrize("sku", [None, "TEE-L"], ids=["credit", "exchange"])
async def test_a_gifts_return_leaves_no_trace_on_the_buyers_order(shop, shopify, order, sku):
    publish(shop)
    await shop.refresh(order["name"])
    await shop.refresh_stock(order["name"])
    items = [each | ({"exchange_sku": sku} if sku else {}) for each in some(order, 1)]
    request = {"reason": "size_fit", "items": items, "remedy": "exchange" if sku else "refund", "gift": {}}
    case = await shop.open(order_id=order["name"], **request)
    for action in ("approve", "return_received", "claim"):
        case = await shop.act(case, action)
    case = await shop.later(await shop.act(case, "mark_sent" if sku else "mark_paid", reference="BY-HAND"))

    rows = shop.every_row()
    assert case.status == ("resolved" if sku else "refunded")
    assert {row.provider for row in rows["payouts"] + rows["dispatches"]} == {"manual", "slip"}
    assert (rows["deliveries"], shopify.refund_calls) == ([], [])
