"""Whole cases, judged by the account's books."""

import pytest

from tests.support.shop import MANAGER, order, units
from tests.workflow.integrations.stripe.account import LOSE_THE_REPLY, error
from tests.workflow.integrations.stripe.paying import approved, card_order, every_retry
from workflow.payouts import disputes
from workflow.refusal import Refusal


@pytest.mark.parametrize(
    ("currency", "prices", "charged", "received"),
    [("USD", ("12.50", "77.50"), 9000, 1250), ("JPY", ("300", "700"), 1000, 300)],
)
async def test_stripe_receives_the_approved_amount_in_its_own_unit(shop, account, currency, prices, charged, received):
    account.charge(charged, currency.lower())
    case = await approved(shop, card_order(*prices, currency=currency), items=units())
    assert account.paid() == [received]
    assert (case.status, shop.payouts(case)[0].reference) == ("refunded", "re_1")


@pytest.mark.parametrize("reply", [LOSE_THE_REPLY, error(500)])
async def test_a_lost_reply_is_found_by_look_up_after_the_key_is_forgotten(shop, account, reply):
    account.charge(10000)
    account.after_refund = [reply]
    case = await approved(shop, card_order("30.00", "70.00"), items=units())
    assert shop.payouts(case)[0].status == "unknown"
    account.forget_keys()
    for _ in range(100):
        account.book("pi_1", 1, status="failed")
    await shop.wait(hours=25)
    assert (account.paid(), len(account.posts), shop.case(case).status) == ([3000], 1, "refunded")


async def test_a_call_that_stripe_was_too_busy_for_is_sent_again_unchanged(shop, account):
    account.charge(4000)
    account.instead_of_refund = [error(429, "rate_limit"), error(429, "lock_timeout")]
    case = await every_retry(shop, await approved(shop))
    assert (account.paid(), case.status) == ([4000], "refunded")
    assert account.posts == [account.posts[0]] * 3


async def test_a_key_that_stripe_is_still_working_on_is_only_looked_for(shop, account):
    account.charge(4000)
    account.instead_of_refund = [error(409, "idempotency_key_in_use")]
    case = await every_retry(shop, await approved(shop))
    account.book("pi_1", 4000, metadata={"refundbot_key": account.posts[0][0]})
    await shop.wait(hours=1)
    assert (account.paid(), len(account.posts), shop.case(case).status) == ([4000], 1, "refunded")


async def test_a_pending_refund_is_polled_and_the_customer_is_told_only_once_it_succeeds(shop, account):
    account.charge(4000)
    account.new_status = "pending"
    case = await every_retry(shop, await approved(shop))
    assert (case.status, shop.told(case)) == ("paying", ["approved"])
    account.refunds[0]["status"] = "succeeded"
    await shop.wait(hours=1)
    assert (len(account.posts), shop.told(case)) == (1, ["approved", "refunded"])


async def test_a_late_failure_is_noticed_with_no_webhook_and_a_new_attempt_has_a_new_key(shop, account):
    account.charge(4000)
    case = await approved(shop)
    account.refunds[0] |= {"status": "failed", "failure_reason": "expired_or_canceled_card"}
    await shop.wait(days=1)
    assert "expired or canceled card" in shop.payouts(case)[0].detail
    case = await shop.act(shop.case(case), "retry_payout", by=MANAGER)
    assert (account.paid(), case.status, len({key for key, _ in account.posts})) == ([4000], "refunded", 2)


async def test_each_payment_gets_a_refund_of_its_own_and_a_gift_card_goes_to_staff(shop, account):
    account.charge(2000)
    account.charge(1500, name="2")
    parts = [("card", "20", "pi_1"), ("card", "15", "ch_2"), ("gift_card", "5", "GIFT-9")]
    payments = [dict(zip(("method", "amount", "reference"), part, strict=True)) for part in parts]
    case = await approved(shop, order(payments=payments))
    assert (account.paid("pi_1"), account.paid("ch_2"), case.status) == ([2000], [1500], "needs_payment")
    assert [payout.method for payout in shop.payouts(case) if payout.needs_staff] == ["gift_card"]


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        (lambda account: account.book("pi_1", 500), "refunded outside"),
        (lambda account: account.dispute("pi_1", "needs_response"), "disputed"),
    ],
)
async def test_a_refund_or_dispute_at_stripe_stops_the_call(shop, account, change, warning):
    account.charge(4000)
    case = await shop.case_for(card_order())
    change(account)
    case = await shop.act(case, "approve")
    assert (account.posts, case.status) == ([], "needs_review")
    assert warning in case.warning


@pytest.mark.parametrize(("ending", "paid"), [("won", [4000]), ("lost", [])])
async def test_a_dispute_stops_counting_once_it_is_won(shop, account, ending, paid):
    account.charge(4000)
    account.dispute("pi_1", "needs_response")
    case = await approved(shop)
    account.disputes[0]["status"] = ending
    await disputes.look_again(shop.db, shop.provider, shop.orders)
    await shop.rest()
    if shop.case(case).quote.verdict == "eligible":
        await shop.act(shop.case(case), "approve")
    assert account.paid() == paid


@pytest.mark.parametrize(("at_stripe", "verdict"), [(["won"], "eligible"), ([], "needs_info")])
async def test_a_new_case_asks_stripe_how_an_imported_dispute_ended(shop, account, at_stripe, verdict):
    account.charge(4000)
    for status in at_stripe:
        account.dispute("pi_1", status)
    assert (await shop.case_for(card_order().model_copy(update={"disputed": True}))).quote.verdict == verdict


async def test_orders_that_share_a_payment_are_each_refunded(shop, account):
    account.charge(8000)
    await approved(shop)
    first = card_order()
    second = first.model_copy(update={"id": "B456", "lines": [first.lines[0].model_copy(update={"name": "Rug"})]})
    assert ((await approved(shop, second)).status, account.paid()) == ("refunded", [4000, 4000])


async def test_a_full_refund_just_after_the_look_up_is_a_failure_that_warns_staff(shop, account):
    account.charge(4000)
    account.after_list = [lambda: account.book("pi_1", 4000) and None]
    case = await approved(shop)
    (payout,) = shop.payouts(case)
    assert (account.paid(), case.status, payout.status) == ([4000], "needs_payment", "failed")
    assert "refunded in full already" in payout.detail


@pytest.mark.parametrize(("charge", "detail"), [({"currency": "jpy"}, "in JPY"), ({"name": "9"}, "doesn't know")])
async def test_a_payment_in_another_currency_or_unknown_to_stripe_goes_to_staff_unsent(shop, account, charge, detail):
    account.charge(4000, **charge)
    case = await every_retry(shop, await approved(shop))
    (payout,) = shop.payouts(case)
    assert (account.posts, case.status, payout.surely_unpaid) == ([], "needs_payment", True)
    assert detail in payout.detail


async def test_a_refund_that_awaits_approval_at_stripe_is_never_sent_again(shop, account):
    account.charge(10000)
    account.instead_of_refund = [error(400, "approval_required")]
    case = await approved(shop, card_order("30.00", "70.00"), items=units())
    assert case.status == "needs_payment"
    assert "reviewer" in shop.payouts(case)[0].detail
    await shop.wait(days=2)
    for act in ("retry_payout", "claim"):
        with pytest.raises(Refusal):
            await shop.act(shop.case(case), act)
    case = await every_retry(shop, await shop.act(shop.case(case), "look_again"))
    assert (len(account.posts), case.status) == (1, "needs_payment")

    account.book("pi_1", 3000, metadata={"refundbot_key": account.posts[0][0]})
    await shop.wait(hours=1)
    assert (account.paid(), len(account.posts), shop.case(case).status) == ([3000], 1, "refunded")
