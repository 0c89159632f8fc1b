"""Pending refunds, failures, and a provider that changes its answer."""

import pytest

from tests.support.databases import on_both
from tests.support.shop import MANAGER
from tests.workflow.payouts.faults.steps import approved, card, goodwill, left, paid_by_card, pay_by_hand, statuses
from workflow.conversations import messages
from workflow.refusal import Refusal

pytestmark = on_both


@pytest.mark.parametrize(
    ("outcome", "status", "told"),
    [("succeeded", "refunded", ["approved", "refunded"]), ("failed", "needs_payment", ["approved"])],
)
async def test_a_pending_refund_is_polled_and_the_customer_hears_refunded_only_after_success(
    shop, bank, outcome, status, told
):
    bank.on_pay = ["pending"]
    case = await approved(shop)
    await shop.wait(days=2)
    assert (shop.case(case).status, shop.told(case)) == ("paying", ["approved"])

    bank.refunds[0]["status"] = outcome
    await shop.wait(hours=1)

    assert (shop.case(case).status, shop.told(case), len(bank.calls)) == (status, told, 1)


async def test_a_refund_that_stays_pending_is_shown_to_staff_and_cannot_be_paid_by_hand(shop, bank):
    bank.on_pay = ["pending"]
    case = await approved(shop)
    await shop.wait(days=16)
    assert shop.case(case).status == "needs_payment"
    with pytest.raises(Refusal, match="still working"):
        await shop.act(shop.case(case), "claim", MANAGER)


async def test_a_late_failure_is_found_by_polling_and_told_to_staff_and_customer(shop, bank):
    case = await approved(shop, paid_by_card("45.00"))
    bank.refunds[0]["status"] = "failed"
    await shop.wait(days=1)
    case = shop.case(case)
    assert (case.status, bank.paid(), shop.told(case)[-1]) == ("needs_payment", [], "payout_failed")

    case = await shop.act(case, "retry_payout")

    assert (case.status, bank.paid(), shop.told(case)[-1]) == ("refunded", ["45.00"], "refunded")


async def test_a_failure_is_watched_for_a_month_and_never_sent_again(shop, bank):
    bank.on_pay = ["failed"]
    case = await approved(shop)
    for _ in range(4):
        await shop.wait(days=8)
    assert (statuses(shop, case), shop.payouts(case)[0].next_check_at, len(bank.calls)) == (["failed"], None, 1)


@pytest.fixture
async def failed(shop, bank):
    """30.00 of 100.00 has failed."""
    bank.on_pay = ["failed"]
    return await approved(shop, paid_by_card("100.00"), **goodwill("30.00"))


@pytest.mark.parametrize("found_by", ["polling", "the new attempt"])
async def test_a_failed_payout_that_was_paid_after_all_is_not_paid_again(shop, bank, failed, found_by):
    bank.refunds[0]["status"] = "succeeded"
    await (shop.wait(minutes=1) if found_by == "polling" else shop.act(failed, "retry_payout"))
    assert statuses(shop, failed) == ["failed", "held"]
    for action in ("retry_payout", "reject"):
        with pytest.raises(Refusal):
            await shop.act(shop.case(failed), action, note="Try")

    case = await pay_by_hand(shop, shop.case(failed), reference="re_1")
    await shop.wait(days=1)

    assert (case.status, bank.paid(), await left(shop)) == ("refunded", ["30.00"], 7000)


@pytest.mark.parametrize(("action", "left_minor"), [("reject", 7000), ("retry_payout", 4000)])
async def test_a_failed_payout_that_is_paid_after_its_case_closed_is_flagged_and_counted(
    shop, bank, failed, action, left_minor
):
    await shop.act(failed, action, note="Card closed")
    bank.refunds[0]["status"] = "succeeded"
    await shop.wait(days=1)
    assert "paid it after all" in shop.case(failed).alarm
    assert await left(shop) == left_minor


async def test_a_new_case_sees_that_a_rejected_ones_payout_went_through(shop, bank, failed):
    await shop.act(failed, "reject", note="Card closed")
    bank.refunds[0]["status"] = "succeeded"
    case = await shop.act(await shop.open(), "approve")
    assert (case.status, case.quote.amount_minor, bank.paid()) == ("needs_review", 7000, ["30.00"])


async def test_a_lapsed_case_whose_failed_payout_went_through_is_not_paid_again(shop, bank, failed):
    bank.book("A123", "5.00")
    case = await shop.act(failed, "retry_payout")
    assert case.status == "needs_review"
    bank.refunds[0]["status"] = "succeeded"

    case = await shop.act(case, "approve")

    assert (statuses(shop, case)[-1], bank.paid()) == ("held", ["30.00", "5.00"])


async def test_after_a_restore_staff_are_told_which_of_two_payments_is_still_owed(shop, bank):
    case = await shop.case_for(paid_by_card(payments=[card("30.00"), card("10.00", "pi_2")]))
    restore = await shop.back_up()
    bank.on_pay = [None, 402]
    await shop.act(case, "approve")
    await restore()

    paid, owed = shop.payouts(await shop.act(case, "approve"))

    assert (paid.status, paid.reference, owed.status, bank.paid()) == ("held", "re_1", "held", ["30.00"])
    assert "Do not pay again" in paid.detail
    assert "still owed" in owed.detail


async def test_a_provider_that_paid_one_key_twice_raises_an_alarm(shop, bank):
    case = await approved(shop)
    bank.book(**bank.calls[0])
    await shop.wait(days=1)
    assert "2 refunds for one payout: re_1, re_2" in shop.case(case).alarm


async def test_the_customer_hears_of_each_late_failure(shop, bank):
    case = await approved(shop, paid_by_card(payments=[card("30.00"), card("10.00", "pi_2")]))
    for refund in bank.refunds:
        refund["status"] = "failed"
    await shop.wait(days=1)
    notices = [message.body for message in shop.read(messages.of_case, case.id)]
    assert [body["amount_minor"] for body in notices if body["name"] == "payout_failed"] == [3000, 1000]
