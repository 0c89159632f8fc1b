"""Orders that are edited, paid late, recalled or disputed at Shopify after the desk has stored them."""

import pytest

from bot.dialogue.conversation import Dialogue
from tests.support.chat import Chat
from tests.support.shop import EMAIL
from tests.workflow.integrations.shopify.paying.steps import delivered, some
from tests.workflow.integrations.shopify.store import bag, days_ago, item
from workflow.desk import opening
from workflow.orders.live import Live
from workflow.payouts import disputes
from workflow.store import orders


async def current(shop):
    await shop.refresh("#1001")
    return shop.read(orders.get, "#1001")


async def test_a_line_added_and_not_paid_is_not_refunded_until_it_is_paid(shop, shopify, store):
    order = delivered(store, item("Lamp"), edited=True)
    await shop.refresh("#1001")
    store.fulfil(order, [(store.add_line(order, item("Mug", "30.00")), 1)], delivered=days_ago(1))
    case = await shop.ask(items=some(order, line=1))
    assert case.quote.amount_minor == 0
    assert "$30.00 is outstanding" in " ".join(case.quote.notes)
    await shop.act(case, "reject", note="It was not paid for.")

    await shop.approved(items=some(order))
    store.add_transaction(order, "SALE", "30.00")
    await shop.approved(items=some(order, line=1))
    assert shopify.paid() == ["10.00", "15.00", "15.00"]
    assert (await current(shop)).flag is None


@pytest.mark.parametrize("total", ["80.00", "40.00"])
async def test_a_unit_that_was_edited_off_was_never_bought(shop, store, total):
    order = store.add_order(items=[item(quantity=2)], paid=False, edited=True)
    await shop.refresh("#1001")
    store.add_refund(order, lines=[(order["lineItems"][0], 1)])
    order["totalPriceSet"] = bag(total, "USD")
    store.add_transaction(order, "SALE", "40.00")
    case = await shop.ask(reason="changed_mind")
    assert [(line.quantity, line.refunded_quantity) for line in case.order.lines] == [(1, 0)]
    assert (case.quote.amount_minor, case.quote.notes) == (4000, [])


async def test_a_cancellation_gives_back_what_was_paid_for_a_unit_that_was_edited_off(shop, shopify, store):
    order = store.add_order(items=[item(quantity=2, tax="8.00")], edited=True)
    store.add_refund(order, lines=[(order["lineItems"][0], 1)])
    await shop.approved()
    assert shopify.paid() == ["88.00"]


async def test_a_unit_that_came_back_with_no_refund_is_still_owed(shop, shopify, store):
    order = delivered(store, item(quantity=2))
    store.add_refund(order, lines=[(order["lineItems"][0], 1)])
    case = await shop.approved()
    assert (case.status, shopify.paid(), shopify.taken_off()) == ("refunded", ["80.00"], {"Electric kettle": 2})
    assert "1 as returned, with no refund" in " ".join(case.quote.notes)


async def test_a_unit_that_was_exchanged_has_paid_for_its_replacement(shop, store):
    order = delivered(store)
    store.add_refund(order, lines=[(order["lineItems"][0], 1)])
    store.fulfil(order, [(store.add_line(order, item("Teapot")), 1)], delivered=days_ago(1))
    case = await shop.ask()
    assert ([each.title for each in case.quote.items], case.quote.amount_minor) == (["Teapot"], 4000)


async def test_an_order_whose_fulfilment_was_cancelled_can_be_cancelled(shop, shopify, store):
    order = store.add_order(shipping="5.00")
    fulfilment = store.fulfil(order)
    assert (await current(shop)).order.status == "shipped"
    fulfilment["status"] = "CANCELLED"
    case = await shop.approved(reason="changed_mind")
    assert (case.quote.items[0].cancellation, shopify.paid(), len(shopify.cancel_calls)) == (True, ["45.00"], 1)


async def test_a_cancellation_carries_the_duties_and_the_tip(shop, shopify, store):
    order = store.add_order(items=[item(price="200.00", duty="24.00")], shipping="15.00", tip="5.00")
    await shop.approved(reason="changed_mind")
    [(_, call)] = shopify.refund_calls
    assert (shopify.paid(), shopify.taken_off()) == (["244.00"], {"Electric kettle": 1, "Tip": 1})
    assert call["refundDuties"] == [{"dutyId": order["lineItems"][0]["duties"][0]["id"], "refundType": "FULL"}]
    assert order["cancelledAt"]


async def test_the_unshipped_units_of_a_partly_shipped_line_are_taken_out_of_the_warehouses_hands(shop, shopify, store):
    order = store.add_order(items=[item(quantity=3)])
    store.fulfil(order, [(order["lineItems"][0], 1)], delivered=days_ago(1))
    case = await shop.approved()
    sent = shopify.refund_calls[0][1]["refundLineItems"]
    assert [(each["restockType"], each["quantity"]) for each in sent] == [("CANCEL", 2), ("NO_RESTOCK", 1)]
    assert "Only some of the 3" in " ".join(case.quote.notes)


@pytest.mark.parametrize(("ending", "verdict"), [("WON", "eligible"), ("LOST", "needs_info")])
async def test_a_case_that_a_dispute_holds_up_goes_on_once_it_is_won(shop, store, ending, verdict):
    order = delivered(store)
    store.dispute(order)
    case = await shop.ask()
    assert case.quote.missing == ["dispute"]
    order["disputes"][0]["status"] = ending
    await disputes.look_again(shop.db, shop.provider, shop.orders)
    await shop.rest()
    assert shop.case(case).quote.verdict == verdict


async def test_a_test_order_is_pointed_out(shop, store):
    delivered(store, test=True)
    assert "test order" in " ".join((await shop.ask()).quote.notes)


@pytest.mark.parametrize("stored_as", [None, "1001"])
async def test_a_confirmation_number_finds_its_order(shop, store, fetcher, stored_as):
    delivered(store, confirmationNumber="XPAV284CT")
    store.add_order("#1002", confirmationNumber="7QKD2MBNA")
    if stored_as:
        await shop.imports((await fetcher.fetch("#1001")).model_copy(update={"id": stored_as}))
    assert await shop.refresh("#xpav284ct")
    assert shop.read(opening.find_order, "XPAV284CT").order.id == (stored_as or "#1001")
    assert not await shop.refresh("XPAV284CU")


@pytest.mark.parametrize(
    ("number", "texts"),
    [
        ("XPAV284CT", ["It is broken. Confirmation #XPAV284CT", EMAIL]),
        ("XPAV284CT", ["It is broken", "xpav284ct", EMAIL]),
        ("XPAVQRSCT", ["It is broken", "XPAVQRSCT", EMAIL]),
        ("7QKD2MBNA", [f"东西坏了，确认号7QKD2MBNA，{EMAIL}"]),
    ],
)
async def test_a_confirmation_number_in_the_chat_opens_the_order_to_its_owner(shop, store, fetcher, number, texts):
    delivered(store, item("Lamp"), confirmationNumber=number)
    chat = Chat(shop, Dialogue(shop.desk, Live(shop.db, fetcher)), "stranger")
    assert "Lamp" not in await chat.say(*(text.replace(EMAIL, "eve@example.com") for text in texts))
    summary = await chat.another("owner").say(*texts)
    assert "#1001" in summary
    assert "Lamp" in summary
