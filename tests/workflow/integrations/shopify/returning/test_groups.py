"""Tied lines are paid at the desk's values, which are not Shopify's, and each payment is known again as ours."""

import pytest

from tests.workflow.integrations.shopify.paying.steps import elsewhere, some
from tests.workflow.integrations.shopify.server import lose_the_reply
from tests.workflow.integrations.shopify.store import item, three_for_two
from tests.workflow.returns.tees import publish
from workflow.store import orders

UNITS, WORTH = (2, 1), ("26.67", "13.33")


@pytest.mark.parametrize("turns", [(0, 1), (1, 0)], ids=["paid first", "free first"])
@pytest.mark.parametrize("way", ["refund", "cancellation", "opening", "processing"])
async def test_each_part_of_an_offer_is_paid_its_share_once(shop, shopify, store, turns, way):
    on_a_return = way in ("opening", "processing")
    placed = store.add_order(items=[*three_for_two(), item("Mug", "50.00")])
    if way != "cancellation":
        store.fulfil(placed, delivered=placed["createdAt"])
    if on_a_return:
        shopify.counts_returns_at = way
        publish(shop)
    for line in turns:
        case = await shop.approved(items=some(placed, UNITS[line], line), reason="damaged")
        case = await shop.act(case, "return_received") if on_a_return else case
        assert (case.status, case.alarm, await elsewhere(shop)) == ("refunded", None, (0, 0))

    stored = shop.read(orders.get, "#1001")
    assert shopify.paid() == [WORTH[line] for line in turns]
    assert [line["currentQuantity"]() for line in placed["lineItems"]] == [0, 0, 1]
    assert (stored.flag, [line.doubts for line in stored.order.lines]) == (None, [[], [], []])
    assert {call.get("discrepancyReason") for _, call in shopify.refund_calls} == {None if on_a_return else "OTHER"}
    assert (await shop.ask()).quote.amount_minor == 5000


async def test_a_whole_offer_is_no_discrepancy(shop, shopify):
    placed = shopify.sell(*three_for_two(), item("Mug"))
    await shop.approved(items=some(placed, 2) + some(placed, 1, 1))
    assert (shopify.paid(), shopify.refund_calls[0][1].get("discrepancyReason")) == (["40.00"], None)


async def test_a_lost_reply_for_the_free_item_is_not_paid_twice(shop, shopify):
    placed = shopify.sell(*three_for_two())
    shopify.fail_next(lose_the_reply, on="refundCreate")
    case = await shop.later(await shop.approved(items=some(placed, 1, 1)))
    assert (case.status, shopify.paid(), await elsewhere(shop)) == ("refunded", ["13.33"], (0, 0))


async def test_the_last_cancelled_part_cancels_the_order(shop, shopify, store):
    placed = store.add_order(items=three_for_two())
    await shop.approved(items=some(placed, 2))
    case = await shop.later(await shop.approved())
    assert (case.alarm, shopify.paid(), bool(placed["cancelledAt"])) == (None, list(WORTH), True)
    assert await elsewhere(shop) == (0, 0)


async def test_the_free_item_is_worth_nothing_once_the_admin_has_refunded_the_others(shop, shopify, store):
    placed = shopify.sell(*three_for_two(), item("Mug"))
    store.add_refund(placed, "40.00", lines=[(placed["lineItems"][0], 2)])
    assert (await shop.ask(items=some(placed, 1, 1))).quote.amount_minor == 0
