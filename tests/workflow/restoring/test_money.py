"""A restore never leads staff, or the desk, to pay twice."""

import asyncio
import json

import pytest

from bot.chat.payout_rows import payout_row
from bot.mail.mailer import collect
from bot.presenting.views import case_view
from tests.support.databases import on_both, on_sqlite
from tests.support.shop import CUSTOMER, MANAGER, line, units
from tests.workflow.payouts.faults.steps import (
    DOWN,
    SlowCall,
    after_the_retries,
    approved,
    paid_by_card,
    pay_by_hand,
    statuses,
)
from workflow import staff
from workflow.case import cases
from workflow.outbox import mails
from workflow.outbox.channels import use_only
from workflow.refusal import Refusal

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

    shop.clock.hold()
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
async def test_a_shop_with_a_garbled_row_can_still_be_replaced_and_its_accounts_stay(by_hand):
    case = await approved(by_hand)
    await by_hand.back_up()
    await pay_by_hand(by_hand, case)
    await by_hand.run("staff", "disable", "bob")
    by_hand.server.rows("UPDATE cases SET request = '{}'")
    assert (await by_hand.restore())["carried_over"] is False
    assert "may have been paid" in by_hand.case(case).alarm and not by_hand.read(staff.active, "bob")


@on_sqlite
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE cases SET opened_at = 5",
        "DROP TABLE event_texts",
        "UPDATE alembic_version SET version_num = '0012'",
        "UPDATE alembic_version SET version_num = '9999'",
    ],
)
async def test_so_can_one_that_is_broken_or_newer_or_fails_to_upgrade(by_hand, damage):
    case = await approved(by_hand)
    await by_hand.back_up()
    await pay_by_hand(by_hand, case)
    await by_hand.stop()
    by_hand.server.rows(damage)
    assert (await by_hand.restore())["carried_over"] is False
    assert "may have been paid" in by_hand.case(case).alarm


@anywhere
async def test_a_payout_that_was_being_sent_at_the_backup_is_found_and_not_sent_again(shop, bank, where):
    case, call = await shop.case_for(paid_by_card()), SlowCall(bank)
    approving = asyncio.create_task(shop.act(case, "approve"))
    await call.arrived()
    await shop.back_up()
    assert statuses(shop, case) == ["sending"]
    await call.finish()
    await approving
    await shop.restore(where)
    await shop.wait(hours=1)
    assert (shop.case(case).status, len(bank.calls)) == ("refunded", 1) and "re_1" in shop.case(case).alarm


async def test_a_call_that_timed_out_since_the_backup_is_not_repeated(shop, bank):
    bank.on_pay = [503, 504]
    case = await approved(shop)
    await shop.stop()
    await shop.back_up()
    await shop.start()
    await shop.wait(seconds=3)
    await shop.restore()
    await shop.wait(minutes=1)
    assert len(bank.calls) == 2 and "no clear answer" in shop.case(case).alarm


async def test_parts_with_one_reference_are_told_apart(by_hand):
    case = await by_hand.act(await approved(by_hand, paid_by_card("60.00")), "claim")
    part = {"reference": "cash", "amount": "20.00"}
    case = await by_hand.act(case, "mark_paid", **part)
    await by_hand.back_up()
    await by_hand.act(await by_hand.act(case, "mark_paid", **part), "mark_paid", **part)
    await by_hand.restore()
    for _ in range(2):
        assert "$20.00 was paid after the backup" in row_of(by_hand, case)["advice"]
        await by_hand.act(by_hand.case(case), "mark_paid", **part)
    assert await by_hand.books() == [("A123", "20.00", "cash")] * 3


async def test_a_payment_by_hand_holds_a_payout_to_another_payment_and_no_goods_go_on_top(shop, bank):
    credit = "  - {id: credit, text: Store credit., when: {reason: [changed_mind]}, store_credit: true}\n"
    shop.policy_file.write_text(shop.policy_file.read_text() + credit)
    await shop.restart()
    case = await shop.case_for(paid_by_card())
    await shop.back_up()
    case = await shop.act(case, "edit", note="It is whole", facts={"reason": "changed_mind"})
    await pay_by_hand(shop, await shop.act(case, "approve"))
    await shop.restore()
    case = await shop.act(shop.case(case), "acknowledge")
    with pytest.raises(Refusal, match="Record that payment"):
        await shop.act(case, "resolve", how="replacement")
    assert (statuses(shop, await shop.act(case, "approve")), bank.paid()) == (["held"], [])


def lamp_and_mug(*, lamp_refunded=False):
    lamp = line("Lamp", "40.00", refunded_quantity=int(lamp_refunded))
    return paid_by_card("70.00", lamp, line("Mug", "30.00"), refunded="40.00" if lamp_refunded else "0")


async def is_just_the_mug_left(shop):
    with pytest.raises(Refusal, match="0 of 1 can still be refunded"):
        await shop.open(items=units())
    mug = await shop.open(items=units(line_id="2"))
    return (mug.quote.amount_minor, mug.quote.available_minor) == (3000, 3000)


@pytest.mark.parametrize("was_approved", [True, False])
@pytest.mark.parametrize("payer", ["by hand", "the provider"])
async def test_the_latest_export_does_not_count_a_lost_payment_twice(shop, bank, was_approved, payer):
    case = await shop.case_for(lamp_and_mug(), items=units())
    if not was_approved:
        await shop.back_up()
    bank.on_pay = [402]
    case = await shop.act(case, "approve")
    if was_approved:
        await shop.back_up()
    await (pay_by_hand(shop, case, reference="re_1") if payer == "by hand" else shop.act(case, "retry_payout"))
    await shop.restore()
    await shop.imports(lamp_and_mug(lamp_refunded=True))

    case = await shop.act(shop.case(case), "acknowledge")
    case = await pay_by_hand(shop, case if was_approved else await shop.act(case, "approve"), reference="re_1")

    assert (case.status, await shop.books()) == ("refunded", [("A123", "40.00", "re_1")])
    assert await is_just_the_mug_left(shop)


async def test_nor_a_case_that_is_recorded_from_the_providers_list(shop, bank):
    await shop.back_up()
    await approved(shop, lamp_and_mug(), items=units())
    await shop.restore(ELSEWHERE)
    await shop.imports(lamp_and_mug(lamp_refunded=True))
    await shop.run("reconcile", "--all", "--record", check=False)
    await shop.rest()
    assert await shop.books() == [("A123", "40.00", "re_1")]
    assert await is_just_the_mug_left(shop)


@pytest.mark.parametrize("was_mailed", [True, False])
async def test_the_customer_is_mailed_of_a_refund_once(by_hand, was_mailed):
    def send(tx):
        collect(tx)
        waiting = mails.Mail.where(tx, mails.Mail.table.c.status == "waiting")
        names = [mail.name for mail in waiting]
        for mail in waiting:
            mail.end(tx, "sent")
        return names

    case = await by_hand.case_for(paid_by_card(), CUSTOMER)
    await by_hand.db.write(use_only, {"mail"})
    await by_hand.back_up()
    await pay_by_hand(by_hand, await by_hand.act(case, "approve"))
    await by_hand.db.write(send if was_mailed else collect)
    await by_hand.restore()
    await by_hand.restore()
    await pay_by_hand(by_hand, await by_hand.act(by_hand.case(case), "approve"))

    assert await by_hand.db.write(send) == ([] if was_mailed else ["approved", "refunded"])
    assert by_hand.told(case) == ["approved", "refunded"]


async def test_a_refund_that_was_approved_since_is_not_forgotten(shop, bank):
    await shop.back_up()
    case = await not_sent(shop, bank)
    said = await shop.restore()
    await shop.wait(hours=1)
    assert [found["case_id"] for found in said["brought_back"]] == [case.id] and bank.paid() == []
    assert ((await shop.act(shop.case(case), "look_again")).status, bank.paid()) == ("refunded", ["40.00"])


async def test_a_payout_that_was_sent_since_keeps_its_time_in_the_books(shop, bank):
    case = await not_sent(shop, bank)
    await shop.back_up()
    await shop.wait(days=2)
    before = await shop.run("export")
    said = await shop.restore(as_json=False)
    assert (statuses(shop, case), await shop.run("export")) == (["succeeded"], before)
    assert said.count(case.id) == 1
