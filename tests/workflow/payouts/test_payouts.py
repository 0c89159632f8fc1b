import pytest

from tests.support.databases import on_both
from tests.support.shop import CUSTOMER, MANAGER, order
from tests.workflow.banks import faulty
from workflow.refusal import Refusal

pytestmark = on_both


async def test_a_lost_reply_is_found_by_look_up_and_not_sent_again(shop):
    provider = await faulty(shop, "lose reply")
    case = await shop.act(await shop.case_for(order(), CUSTOMER), "approve")
    assert (case.status, shop.told(case)) == ("paying", ["approved"])

    await shop.wait(minutes=1)

    assert (shop.case(case).status, shop.paid(), len(provider.keys)) == ("refunded", ["40.00"], 1)


async def test_a_call_that_never_arrived_is_repeated_under_the_same_key(shop):
    provider = await faulty(shop, "drop")
    await shop.act(await shop.case_for(order()), "approve")
    await shop.wait(minutes=1)
    assert (shop.paid(), provider.keys) == (["40.00"], [provider.keys[0]] * 2)


async def test_nothing_is_sent_without_the_providers_list(shop):
    provider = await faulty(shop)
    provider.lists = False
    case = await shop.act(await shop.case_for(order()), "approve")
    for _ in range(5):
        await shop.wait(minutes=1)
    assert (shop.case(case).status, provider.keys) == ("needs_payment", [])

    provider.lists = True
    assert ((await shop.act(shop.case(case), "look_again")).status, shop.paid()) == ("refunded", ["40.00"])


async def test_only_a_new_approval_after_a_definite_failure_makes_a_new_key(shop):
    provider = await faulty(shop, "refuse")
    case = await shop.act(await shop.case_for(order()), "approve")
    await shop.wait(days=1)
    assert (case.status, shop.paid()) == ("needs_payment", [])

    case = await shop.act(case, "retry_payout")

    assert (case.status, shop.paid(), len(set(provider.keys))) == ("refunded", ["40.00"], 2)


async def test_an_unknown_outcome_blocks_all_but_a_manager(shop):
    await faulty(shop, *["drop"] * 9)
    case = await shop.act(await shop.case_for(order()), "approve")
    for _ in range(5):
        await shop.wait(minutes=1)
    case = shop.case(case)
    assert case.status == "needs_payment"

    for action in ("reject", "withdraw", "retry_payout", "claim"):
        with pytest.raises(Refusal):
            await shop.act(case, action, note="Try")
    assert (await shop.act(case, "claim", MANAGER)).claimed_by == "meg"


async def test_a_cancellation_lapses_if_the_order_ships_before_the_payout(shop):
    case = await shop.case_for(order(status="paid", delivered_at=None))
    shop.orders.before = lambda: shop.imports(order(status="shipped", delivered_at=None, shipped_at="2026-03-10"))
    case = await shop.act(case, "approve")
    assert (case.status, shop.paid()) == ("needs_review", [])
    assert "has shipped" in case.warning


async def test_a_restored_backup_does_not_pay_again(shop):
    case = await shop.case_for(order())
    restore = await shop.back_up()
    await shop.act(case, "approve")
    await restore()

    case = await shop.act(case, "approve")

    assert (case.status, shop.paid()) == ("needs_payment", ["40.00"])
    assert "restored backup" in shop.payouts(case)[0].detail
