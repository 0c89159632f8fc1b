"""A restore never leads staff, or the desk, to pay twice."""

import json

import pytest

from bot.chat.payout_rows import payout_row
from bot.views import case_view
from tests.databases import on_both, on_sqlite
from tests.faults.paying.steps import DOWN, after_the_retries, approved, paid_by_card, pay_by_hand, statuses
from tests.shop import CUSTOMER, MANAGER, line, units
from workflow.desk.refusal import Refusal
from workflow.store import cases

OVER, ELSEWHERE = "over the shop", "on a new machine"
anywhere = pytest.mark.parametrize("where", [OVER, ELSEWHERE])


def row_of(shop, case):
    return shop.read(payout_row, shop.case(case), shop.payouts(case)[-1], True)


async def not_sent(shop, bank, order=None):
    bank.on_list = list(DOWN)
    return await after_the_retries(shop, await approved(shop, order))


@on_both
@anywhere
async def test_whatever_a_payout_was_doing_at_the_backup_a_later_payment_raises_an_alarm(shop, bank, where):
    def sold(name):
        return paid_by_card(id=name)

    waiting = {"none": await shop.case_for(sold("none"))}
    bank.on_pay = [402]
    waiting["failed"] = await approved(shop, sold("failed"))
    bank.on_pay = ["pending"]
    waiting["pending"] = await approved(shop, sold("pending"))
    bank.on_pay = [504]
    waiting["unknown"] = await approved(shop, sold("unknown"))
    held = await shop.case_for(sold("held"))
    bank.book("held", "40.00", key=shop.payouts(waiting["failed"])[0].key.replace(waiting["failed"].id, held.id))
    waiting["held"] = await shop.act(held, "approve")
    bank.on_list = [503]
    waiting["reserved"] = await approved(shop, sold("reserved"))
    await shop.stop()
    await shop.back_up()
    assert shop.server.rows("SELECT count(*) FROM payouts WHERE status = order_id") == [(5,)]
    await shop.start()

    await shop.act(waiting["none"], "approve")
    await shop.act(shop.case(waiting["failed"]), "retry_payout")
    await pay_by_hand(shop, shop.case(waiting["held"]), reference="re_2")
    bank.refunds[0]["status"] = "succeeded"
    bank.book(**next(call for call in bank.calls if call["order_id"] == "unknown"))
    await shop.wait(seconds=5)
    await shop.restore(where)
    await shop.wait(hours=2)

    for name, case in waiting.items():
        (refund,) = (refund for refund in bank.refunds if refund["order_id"] == name)
        # The ledger has had a held payout's refund all along, so the provider has no news of it.
        assert ("may have been paid" if (name, where) == ("held", ELSEWHERE) else refund["id"]) in shop.case(case).alarm


@on_both
@anywhere
async def test_a_payout_that_waited_out_an_outage_is_not_sent_over_a_payment_by_hand(shop, bank, where):
    case = await not_sent(shop, bank)
    await shop.back_up()
    await pay_by_hand(shop, case)
    await shop.restore(where)
    await shop.wait(hours=1)
    with pytest.raises(Refusal, match="been paid"):
        await shop.act(shop.case(case), "withdraw", CUSTOMER)
    case = await shop.act(shop.case(case), "acknowledge")
    await shop.wait(hours=1)

    assert (bank.calls, shop.case(case).status) == ([], "needs_payment")
    assert "No money has been sent" not in row_of(shop, case)["advice"]
    await pay_by_hand(shop, shop.case(case))
    assert await shop.books() == [("A123", "40.00", "TR-1")]


async def test_a_payout_that_nobody_paid_goes_on_once_staff_have_checked(shop, bank):
    case = await not_sent(shop, bank)
    await shop.back_up()
    await shop.restore(ELSEWHERE)
    case = await shop.act(shop.case(case), "look_again")
    assert bank.calls == []
    case = await shop.act(await shop.act(case, "acknowledge"), "look_again")
    assert (case.status, bank.paid()) == ("refunded", ["40.00"])


async def test_an_unknown_payout_that_a_manager_settled_since_is_not_sent_again(shop, bank):
    bank.on_pay = list(DOWN)
    case = await after_the_retries(shop, await approved(shop))
    await shop.back_up()
    await pay_by_hand(shop, case, MANAGER)
    await shop.restore()
    case = await shop.act(await shop.act(shop.case(case), "acknowledge"), "look_again")
    assert bank.paid() == [] and "TR-1" in shop.payouts(case)[0].detail


async def test_a_case_that_was_rejected_since_is_not_paid_and_an_untouched_one_goes_on(shop, bank):
    bank.on_list = [503] * 100
    rejected, untouched = [await approved(shop, paid_by_card(id=name)) for name in ("A1", "B2")]
    await after_the_retries(shop, rejected)
    await shop.back_up()
    await shop.act(shop.case(rejected), "reject", note="Fraud")
    bank.on_list = []
    await shop.restore()
    await shop.wait(hours=1)
    assert "It was rejected" in shop.case(rejected).alarm
    assert (bank.paid("A1"), bank.paid("B2"), shop.case(untouched).alarm) == ([], ["40.00"], None)


async def test_a_case_in_review_that_was_paid_by_hand_since_is_held_even_if_approved(shop, bank):
    case = await shop.case_for(paid_by_card())
    await shop.back_up()
    bank.on_pay = [402]
    await pay_by_hand(shop, await shop.act(case, "approve"))
    await shop.restore()
    case = await shop.act(shop.case(case), "acknowledge")
    assert "paid by hand" in shop.read(case_view, case).warning
    with pytest.raises(Refusal, match="Record that payment"):
        await shop.act(case, "reject", note="Paid already")
    case = await shop.act(case, "approve")
    assert (statuses(shop, case), bank.paid(), row_of(shop, case)["form"]["reference"]) == (["held"], [], "TR-1")


@on_both
async def test_the_card_says_what_was_paid_by_hand_and_a_second_restore_does_not_forget_it(by_hand):
    case, untouched = [await approved(by_hand, paid_by_card(id=name)) for name in ("A1", "B2")]
    await by_hand.back_up()
    await pay_by_hand(by_hand, case, reference="BANK-77")
    for _ in range(2):
        said = await by_hand.restore()
        assert [found["case_id"] for found in said["flagged"]] == [case.id]
        assert "$40.00 was paid by hand" in by_hand.case(case).alarm
        assert row_of(by_hand, case)["form"]["reference"] == "BANK-77"
        assert by_hand.read(case_view, by_hand.case(untouched)).warning is None


@on_sqlite
@pytest.mark.parametrize("where", [ELSEWHERE, "over a damaged file"])
async def test_with_no_shop_to_read_each_open_case_says_that_it_may_have_been_paid(by_hand, where):
    payable, in_review = await approved(by_hand), await by_hand.case_for(paid_by_card(id="B2"))
    await by_hand.imports(paid_by_card(id="C3"))
    await by_hand.back_up()
    await by_hand.restore(where)
    await by_hand.restore()

    assert "may have been paid" in by_hand.case(payable).alarm
    in_review = await by_hand.act(by_hand.case(in_review), "approve")
    assert in_review.alarm is None and "may have been paid" in by_hand.read(case_view, in_review).warning
    new = await by_hand.act(await by_hand.open(order_id="C3"), "approve")
    assert "Check that this was not refunded then" in row_of(by_hand, new)["advice"]


@on_both
async def test_cases_that_were_opened_and_paid_since_come_back(by_hand):
    await by_hand.imports(paid_by_card(id="A1"))
    await by_hand.back_up()
    paid = [await pay_by_hand(by_hand, await approved(by_hand, paid_by_card(id=i)), reference=i) for i in ("A1", "B2")]
    unpaid = await by_hand.case_for(paid_by_card(id="C3"))
    before = await by_hand.run("export")

    said = await by_hand.restore(as_json=False)

    assert all(case.id in said for case in (*paid, unpaid))
    assert await by_hand.run("export") == before
    assert by_hand.read(cases.find, unpaid.id) is None
    for case in paid:
        with pytest.raises(Refusal, match="has been refunded"):
            await by_hand.open(order_id=case.order_id)


async def test_a_new_case_whose_refund_was_still_pending_comes_back_and_finishes(shop, bank):
    await shop.back_up()
    bank.on_pay = ["pending"]
    case = await approved(shop)
    await shop.restore()
    bank.refunds[0]["status"] = "succeeded"
    await shop.wait(hours=1)
    assert (shop.case(case).status, bank.paid()) == ("refunded", ["40.00"])


@on_both
async def test_on_a_new_machine_they_are_recorded_from_the_providers_list(shop, bank):
    orders = {
        "A1": paid_by_card("70.00", line("Lamp", "40.00"), line("Mug", "30.00"), id="A1"),
        "B2": paid_by_card("60.00", line("Cup", "30.00"), line("Mug", "30.00"), id="B2"),
        "C3": paid_by_card("30.00", id="C3"),
    }
    await shop.imports(orders["A1"], orders["B2"])
    await shop.back_up()
    lost = [await approved(shop, one, items=units(line_id=one.lines[-1].id)) for one in orders.values()]
    before = await shop.books()

    said = await shop.restore(ELSEWHERE)
    await shop.imports(orders["C3"])
    later = json.loads(await shop.run("reconcile", "--all", "--record", "--json", check=False))
    await shop.rest()

    assert [found["case_id"] for found in said["brought_back"] + later["brought_back"]] == [case.id for case in lost]
    assert await shop.books() == before
    assert "Differences: 0" in await shop.run("reconcile", "--all")
    assert [(shop.case(case).status, shop.told(case)) for case in lost] == [("refunded", [])] * 3
    with pytest.raises(Refusal, match="0 of 1 can still be refunded"):
        await shop.open(order_id="A1", items=units(line_id="2"))
    either = await shop.open(order_id="B2", items=units(line_id="2"))
    assert f"lost what {lost[1].id} refunded" in shop.read(case_view, either).signals[-1]
    assert json.loads(await shop.run("case", "show", lost[0].id, "--json"))


@on_both
async def test_a_shop_with_a_garbled_row_can_still_be_replaced(by_hand):
    case = await approved(by_hand)
    await by_hand.back_up()
    await pay_by_hand(by_hand, case)
    by_hand.server.rows("UPDATE cases SET request = '{}'")
    assert (await by_hand.restore())["carried_over"] is False
    assert "may have been paid" in by_hand.case(case).alarm
