import pytest

from tests.workflow.integrations.shopify.paying.steps import elsewhere, some
from tests.workflow.integrations.shopify.server import answer, lose_the_reply
from tests.workflow.integrations.shopify.store import item
from tests.workflow.payouts.faults.steps import after_the_retries, pay_by_hand
from workflow.integrations.registry import TITLES
from workflow.outbox import deliveries
from workflow.payouts import order_updates
from workflow.payouts.provider import Manual

KETTLE = "Electric kettle"


async def finished(shop, case):
    case = await after_the_retries(shop, case)
    assert shop.read(deliveries.next_due_at, order_updates.KIND) is None
    return case


async def cancelled_unpaid(shop, **fields):
    return await shop.act(await shop.ask(reason="changed_mind", **fields), "resolve", how="cancelled")


async def test_an_approved_cancellation_refunds_once_cancels_and_restocks_once(shop, shopify, store):
    order = store.add_order(items=[item(quantity=2)], shipping="5.00", tip="2.00")
    case = await finished(shop, await shop.approved(reason="changed_mind"))
    assert (case.status, case.alarm, shopify.paid(), bool(order["cancelledAt"])) == ("refunded", None, ["87.00"], True)
    assert (+shopify.restocked, shopify.mails, len(shopify.cancel_calls)) == ({KETTLE: 2}, [], 1)
    assert shop.history(case).count("cancellation_passed_on") == 1
    assert await elsewhere(shop) == (0, 0)


async def test_a_partial_cancellation_removes_only_its_units_and_the_last_one_cancels(shop, shopify, store):
    order = store.add_order(items=[item(quantity=2), item("Mug", "9.00")])
    await finished(shop, await shop.approved(items=some(order), reason="changed_mind"))
    assert (shopify.taken_off(), +shopify.restocked, order["cancelledAt"]) == ({KETTLE: 1}, {KETTLE: 1}, None)
    await finished(shop, await shop.approved(reason="changed_mind"))
    assert (shopify.paid(), bool(order["cancelledAt"])) == (["40.00", "49.00"], True)


async def test_an_order_that_has_partly_shipped_is_not_cancelled(shop, shopify, store):
    order = store.add_order(items=[item(), item("Mug", "9.00")])
    store.fulfil(order, [(order["lineItems"][0], 1)], delivered=order["createdAt"])
    case = await finished(shop, await shop.approved())
    assert (case.status, case.alarm, shopify.cancel_calls, +shopify.restocked) == ("refunded", None, [], {"Mug": 1})


async def test_nothing_is_cancelled_until_the_money_is_on_its_way(shop, shopify, store):
    order = store.add_order()
    shopify.on_refund = [("error", "No.")]
    case = await finished(shop, await shop.approved())
    assert (case.status, order["cancelledAt"], shopify.taken_off()) == ("needs_payment", None, {})
    await finished(shop, await pay_by_hand(shop, case))
    assert (shopify.paid(), bool(order["cancelledAt"]), +shopify.restocked) == ([], True, {KETTLE: 1})


async def test_an_outage_and_a_restart_between_refund_and_cancellation_lose_nothing(shop, shopify, store):
    order = store.add_order()
    shopify.fail_next(answer(503), on="orderCancel", times=6)
    case = await after_the_retries(shop, await shop.approved())
    assert (case.status, order["cancelledAt"]) == ("refunded", None)
    assert "The cancellation is not complete in Shopify. The desk keeps trying" in case.alarm
    await shop.restart()
    await shop.wait(minutes=1)
    assert (shopify.paid(), bool(order["cancelledAt"])) == (["40.00"], True)


async def test_an_alarm_calls_the_vendor_by_its_title(shop, shopify, store, monkeypatch):
    monkeypatch.setitem(TITLES, "shopify", "ShopPlus")
    store.add_order()
    shopify.fail_next(answer(503), on="orderCancel", times=6)
    case = await after_the_retries(shop, await shop.approved())
    assert "The cancellation is not complete in ShopPlus." in case.alarm


async def test_a_cancellation_whose_reply_was_lost_is_not_made_again(shop, shopify, store):
    store.add_order()
    shopify.fail_next(lose_the_reply, on="orderCancel")
    case = await finished(shop, await shop.approved())
    assert (case.alarm, len(shopify.cancel_calls)) == (None, 1)


async def test_the_tries_end_and_staff_are_told(shop, shopify, store, monkeypatch):
    monkeypatch.setattr(order_updates.OrderUpdater, "back_off", order_updates.SHORT_WAITS[:2])
    store.add_order()
    shopify.fail_next(answer(503), on="orderCancel", times=9)
    case = await finished(shop, await shop.approved())
    assert "(503). Finish it there by hand, with no refund." in case.alarm


@pytest.mark.parametrize("when", ["at once", "in its job"])
async def test_a_refusal_to_cancel_reaches_staff(shop, shopify, store, when):
    store.add_order()
    why = "The order has outstanding fulfillments."
    shopify.on_cancel = [("error", why) if when == "at once" else "slow"]
    case = await shop.approved()
    if when == "in its job":
        await shop.wait(seconds=2)
        shopify.finish_job(why)
    case = await finished(shop, case)
    assert (case.status, why in case.alarm, len(shopify.cancel_calls)) == ("refunded", True, 1)


async def test_staff_are_told_if_shopify_still_means_to_ship_what_was_cancelled(shop, shopify, store):
    order = store.add_order(items=[item(quantity=2, restockable=False, unfulfilledQuantity=2)])
    case = await finished(shop, await shop.approved(items=some(order)))
    assert f"still means to ship {KETTLE}" in case.alarm


async def test_an_unpaid_order_is_cancelled_in_parts_and_no_money_moves(shop, shopify, store):
    order = store.add_order(items=[item(quantity=3)], paid=False)
    await finished(shop, await cancelled_unpaid(shop, items=some(order)))
    assert (shopify.taken_off(), order["cancelledAt"], await elsewhere(shop)) == ({KETTLE: 1}, None, (0, 0))
    case = await finished(shop, await cancelled_unpaid(shop))
    assert (case.status, case.alarm, bool(order["cancelledAt"])) == ("resolved", None, True)
    assert (order["transactions"], +shopify.restocked) == ([], {KETTLE: 3})


@pytest.mark.parametrize("meanwhile", ["paid", "shipped"])
async def test_an_unpaid_order_that_has_moved_on_is_left_to_staff(shop, shopify, store, meanwhile):
    order = store.add_order(paid=False)
    shopify.fail_next(answer(503), on="GoodsOfOrder")
    case = await cancelled_unpaid(shop)
    store.add_transaction(order, "SALE", "40.00") if meanwhile == "paid" else store.fulfil(order)
    case = await finished(shop, case)
    assert (meanwhile in case.alarm, order["cancelledAt"], order["refunds"]) == (True, None, [])


async def test_a_change_of_provider_hands_a_waiting_cancellation_to_staff(shop, shopify, store):
    store.add_order()
    shopify.fail_next(answer(503), on="orderCancel")
    case = await shop.approved()
    shop.provider = Manual()
    assert "REFUNDBOT_PAYOUTS is now 'manual'" in (await finished(shop, case)).alarm
    assert shop.read(deliveries.next_due_at, order_updates.KIND) is None
