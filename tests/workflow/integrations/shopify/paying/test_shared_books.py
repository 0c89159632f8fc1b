"""The desk and Shopify's admin both refund, and each refund must count exactly once."""

import pytest

from tests.support.shop import MANAGER
from tests.workflow.integrations.shopify.paying.steps import delivered, elsewhere, paid_twice, some
from tests.workflow.integrations.shopify.server import answer, lose_the_reply
from tests.workflow.integrations.shopify.store import item
from tests.workflow.payouts.faults.steps import after_the_retries, pay_by_hand, statuses
from workflow.orders.merging import merge_all


def refund_shipping(store, order):
    earlier = store.add_refund(order, "5.00", createdAt="2020-01-01T00:00:00Z")
    earlier["refundShippingLines"] = [{"id": "1", "subtotalAmountSet": order["shippingLines"][0]["originalPriceSet"]}]


@pytest.mark.parametrize("tax", [0, "0.50"])
async def test_shipping_refunded_in_the_admin_is_never_quoted_again(shop, shopify, store, tax):
    order = delivered(store, item(), item("Mug"), shipping="5.00", shipping_tax=tax)
    refund_shipping(store, order)
    case = await shop.approved(items=some(order))
    assert (case.status, case.quote.shipping_minor, shopify.paid()) == ("refunded", 0, ["5.00", "40.00"])
    assert "shipping" not in shopify.refund_calls[0][1]


async def test_shipping_whose_refund_failed_in_the_admin_is_still_owed(shop, shopify, store):
    order = delivered(store, item(), item("Mug"), shipping="5.00")
    refund_shipping(store, order)
    order["refunds"][0]["transactions"][0]["status"] = "PENDING"
    assert await elsewhere(shop) == (500, 0)
    order["refunds"][0]["transactions"][0]["status"] = "FAILURE"
    assert ((await shop.approved(items=some(order))).status, shopify.paid()) == ("refunded", ["45.00"])


async def test_our_own_refund_of_part_of_the_shipping_counts_once(shop, shopify, store):
    order = delivered(store, item(), item("Mug"), shipping="5.00")
    await shop.approved(adjustment={"kind": "shipping", "amount": "2.00"})
    await shop.approved(items=some(order))
    assert shopify.paid() == ["2.00", "43.00"]


async def test_a_pending_refund_in_the_admin_stops_counting_when_it_fails(shop, store):
    order = delivered(store, item(quantity=2))
    refund = store.add_refund(order, "40.00", lines=[(order["lineItems"][0], 1)], status="PENDING")
    assert await elsewhere(shop) == (4000, 1)
    refund["transactions"][0]["status"] = "FAILURE"
    assert await elsewhere(shop) == (0, 0)


async def test_a_refund_that_is_capped_below_its_shipping_goes_out(shop, shopify, store):
    refund_shipping(store, delivered(store, shipping="5.00"))
    assert ((await shop.approved()).status, shopify.paid()) == ("refunded", ["5.00", "40.00"])


async def test_an_unknown_payout_recorded_by_hand_under_shopifys_id_counts_once(shop, shopify, store):
    order = delivered(store, item(quantity=3))
    shopify.fail_next(lose_the_reply, on="refundCreate")
    case = await shop.approved(items=some(order))
    shopify.fail_next(answer(503), on="RefundsOfOrder", times=20)
    case = await after_the_retries(shop, case)
    assert (case.status, statuses(shop, case)) == ("needs_payment", ["unknown"])
    case = await pay_by_hand(shop, case, MANAGER, order["refunds"][0]["id"])
    assert (case.status, await elsewhere(shop)) == ("refunded", (0, 0))


@pytest.mark.parametrize("way_out", ["retry_payout", "by hand", "the other payment"])
async def test_units_that_went_with_a_failed_refund_hide_none_refunded_in_the_admin(shop, shopify, store, way_out):
    order = paid_twice(store) if way_out == "the other payment" else delivered(store, item(quantity=3))
    shopify.on_refund = ["FAILURE"]
    case = await shop.approved(items=some(order))
    if way_out != "the other payment":
        await (pay_by_hand(shop, case) if way_out == "by hand" else shop.act(case, way_out))
    assert await elsewhere(shop) == (0, 0)
    store.add_refund(order, "40.00", lines=[(order["lineItems"][0], 1)])
    assert (await elsewhere(shop))[1] == 1


async def test_an_order_imported_without_its_sign_is_refunded(shop, shopify, store, fetcher):
    delivered(store)
    await shop.db.write(merge_all, [(await fetcher.fetch("#1001")).model_copy(update={"id": "1001"})])
    case = await shop.act(await shop.open(order_id="1001"), "approve")
    assert (case.order_id, case.status, shopify.paid()) == ("1001", "refunded", ["40.00"])
