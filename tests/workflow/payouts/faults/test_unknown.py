"""The provider is down, slow or silent."""

from datetime import timedelta

import pytest

from bot.chat.payout_rows import payout_row
from tests.support.bank import SECRET, Bank
from tests.support.databases import on_both
from tests.support.shop import AGENT, CUSTOMER, EXAMPLE_POLICY, MANAGER, line, units
from tests.workflow.payouts.faults.steps import (
    DOWN,
    SlowCall,
    act_on,
    after_the_retries,
    approved,
    left,
    paid_by_card,
    pay_by_hand,
    statuses,
)
from workflow.integrations.http.payouts import HttpProvider
from workflow.payouts.provider import Manual
from workflow.payouts.reconcile import reconcile
from workflow.payouts.settle import settle
from workflow.refusal import Refusal
from workflow.runner import runner
from workflow.store.postgres import jobs

pytestmark = on_both


@pytest.fixture
async def unknown(shop, bank):
    """A case whose every call was answered with an error, and which is now with staff."""
    bank.on_pay = list(DOWN)
    return await after_the_retries(shop, await approved(shop, paid_by_card("80.00", line(quantity=2)), items=units()))


async def test_a_provider_that_is_down_is_retried_with_back_off_and_then_left_to_staff(shop, bank):
    bank.on_pay = list(DOWN)
    case = await approved(shop)
    for calls, seconds in enumerate((2, 4, 8, 16, 30), 1):
        await shop.wait(seconds=seconds - 1)
        assert (shop.case(case).status, len(bank.calls)) == ("paying", calls)
        await shop.wait(seconds=1)

    assert (shop.case(case).status, len(bank.calls), shop.told(case)) == ("needs_payment", 6, ["approved"])
    assert "503" in shop.payouts(case)[0].detail


@pytest.mark.parametrize("down", ["on_list", "on_pay"])
async def test_a_payout_goes_on_by_itself_after_an_outage(shop, bank, down):
    setattr(bank, down, [503] * 100)
    case = await after_the_retries(shop, await approved(shop))
    for _ in range(5):
        await shop.wait(hours=9)
        assert (shop.case(case).status, shop.case(case).revision) == ("needs_payment", case.revision)

    setattr(bank, down, [])
    await shop.wait(hours=1)

    assert (shop.case(case).status, bank.paid(), shop.told(case)) == ("refunded", ["40.00"], ["approved", "refunded"])
    assert len({call["key"] for call in bank.calls}) == 1


@pytest.mark.parametrize("down", ["on_list", "on_pay"])
@pytest.mark.parametrize("claimed", [True, False], ids=["claimed", "days later"])
async def test_a_claimed_payout_does_not_go_on_by_itself(shop, bank, down, claimed):
    setattr(bank, down, list(DOWN))
    case = await after_the_retries(shop, await approved(shop))
    if claimed:
        await shop.act(await shop.act(case, "claim", MANAGER), "release", MANAGER)

    await shop.wait(days=1 if claimed else 5)
    await shop.wait(hours=1)

    assert (shop.case(case).status, bank.paid()) == ("needs_payment", [])
    assert "by itself" not in advice_on(shop, case)


def advice_on(shop, case):
    return shop.read(payout_row, shop.case(case), shop.payouts(case)[0], True)["advice"]


async def test_the_wait_for_a_return_does_not_count_as_an_outage(shop, bank):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    await shop.restart()
    case = await approved(shop, reason="changed_mind")
    await shop.wait(days=6)
    bank.on_list = list(DOWN)
    case = await after_the_retries(shop, await shop.act(shop.case(case), "return_received"))
    assert "by itself" in advice_on(shop, case)
    await shop.wait(minutes=5)
    assert (shop.case(case).status, bank.paid()) == ("refunded", ["40.00"])


@pytest.mark.parametrize("same_books", [False, True])
async def test_a_payout_is_not_sent_again_to_another_address(shop, bank, same_books):
    bank.on_pay = ["lose the reply"]
    case = await approved(shop)
    with Bank() as other:
        other.refunds = bank.refunds if same_books else []
        shop.provider = HttpProvider(other.url, SECRET)
        await shop.restart()
        case = await after_the_retries(shop, case)
        if not same_books:
            case = await after_the_retries(shop, await shop.act(case, "look_again"))
            assert "another REFUNDBOT_PAYOUT_URL" in shop.payouts(case)[0].detail
        differences = (await reconcile(shop.db, shop.provider)).differences
        await shop.provider.close()

    assert (case.status, bank.paid(), other.calls) == ("refunded" if same_books else "needs_payment", ["40.00"], [])
    assert [difference.kind for difference in differences] == ([] if same_books else ["unchecked"])


async def test_a_refusal_that_is_a_web_page_is_not_shown_as_markup(shop, bank, monkeypatch):
    page = b"<html><head><title>400 Bad&nbsp;Request</title></head><body><hr>nginx</body></html>"
    monkeypatch.setattr(bank, "pay", lambda request: (400, page))
    case = await approved(shop)
    assert shop.payouts(case)[0].detail == "The payout service refused (400): a web page, “400 Bad\xa0Request”"


async def test_looking_again_repeats_only_the_same_key(shop, bank, unknown):
    case = await shop.act(unknown, "look_again")
    assert (case.status, bank.paid(), len({call["key"] for call in bank.calls})) == ("refunded", ["40.00"], 1)


async def test_looking_again_sends_nothing_if_the_refund_is_there(shop, bank, unknown):
    bank.book(**bank.calls[0])
    case = await shop.act(unknown, "look_again")
    assert (case.status, bank.paid(), len(bank.calls)) == ("refunded", ["40.00"], len(DOWN))


@pytest.mark.parametrize("change", ["other refunds", "disputed"])
async def test_a_call_is_not_repeated_over_a_refund_or_dispute_that_came_meanwhile(shop, bank, change):
    bank.on_pay = [500]
    case = await approved(shop)
    bank.disputed.add("A123") if change == "disputed" else bank.book("A123", "40.00")

    case = await shop.act(await after_the_retries(shop, case), "look_again")

    assert (case.status, statuses(shop, case), len(bank.calls)) == ("needs_payment", ["unknown"], 1)
    assert change in shop.payouts(case)[0].detail


async def test_no_list_no_send(shop, bank):
    bank.on_list = list(DOWN)
    case = await after_the_retries(shop, await approved(shop))
    assert (case.status, statuses(shop, case)) == ("needs_payment", ["reserved"])

    case = await pay_by_hand(shop, case)
    await shop.wait(days=1)

    assert (case.status, bank.calls) == ("refunded", [])


@pytest.mark.parametrize(("first_call", "outcome"), [("went through", "succeeded"), ("never did", "failed")])
async def test_a_refused_resend_is_unknown_until_a_look_up_confirms_it(shop, bank, first_call, outcome):
    bank.on_pay = [500, 422]
    case = await approved(shop)
    await shop.wait(seconds=2)
    bank.on_list = [503]
    await shop.wait(seconds=4)
    assert statuses(shop, case) == ["unknown"]
    if first_call == "went through":
        bank.book(**bank.calls[0])

    await shop.wait(seconds=8)

    assert (statuses(shop, case), len(bank.calls)) == ([outcome], 2)


async def test_only_a_manager_settles_an_unknown_and_a_refund_that_then_appears_raises_an_alarm(shop, bank, unknown):
    with pytest.raises(Refusal, match="Only a manager"):
        await shop.act(unknown, "claim")
    case = await pay_by_hand(shop, unknown, MANAGER)
    await shop.wait(hours=1)
    assert (case.status, shop.case(case).alarm, len(bank.calls)) == ("refunded", None, len(DOWN))

    bank.book(**bank.calls[0])
    await shop.wait(hours=1)

    assert "paid by hand too" in shop.case(case).alarm
    with pytest.raises(Refusal, match=r"at most \$0\.00"):
        await left(shop)


async def test_a_refund_that_a_manager_found_and_recorded_counts_once(shop, bank, unknown):
    case = await pay_by_hand(shop, unknown, MANAGER, bank.book(**bank.calls[0])["id"])
    await shop.wait(hours=1)
    assert (shop.case(case).alarm, await left(shop)) == (None, 4000)


async def test_a_refund_that_appears_under_a_claim_raises_an_alarm(shop, bank, unknown):
    case = await shop.act(unknown, "claim", MANAGER)
    bank.book(**bank.calls[0])
    await shop.wait(hours=1)
    assert "while meg was paying by hand" in shop.case(case).alarm


async def test_a_call_that_timed_out_is_only_looked_for_and_blocks_every_other_way_out(shop, bank):
    shop.provider = HttpProvider(bank.url, SECRET, timeout_s=1)
    await shop.restart()
    call = SlowCall(bank)
    case = await approved(shop)
    ways_out = [("withdraw", CUSTOMER), ("claim", AGENT), ("reject", MANAGER), ("retry_payout", MANAGER)]
    for status in ("paying", "needs_payment"):
        assert case.status == status
        for action, by in ways_out:
            with pytest.raises(Refusal):
                await shop.act(case, action, by, note="Try")
        case = await after_the_retries(shop, case)
    await after_the_retries(shop, await shop.act(case, "look_again"))
    await shop.wait(hours=1)

    await call.finish()
    await shop.wait(hours=1)

    assert (shop.case(case).status, bank.paid(), len(bank.calls)) == ("refunded", ["40.00"], 1)
    await shop.provider.close()


async def test_staff_can_repeat_a_call_that_a_gateway_gave_up_on_after_ten_minutes(shop, bank):
    bank.on_pay = [504]
    case = await after_the_retries(shop, await approved(shop))
    await shop.wait(minutes=9)
    assert len(bank.calls) == 1

    case = await shop.act(case, "look_again")

    assert (case.status, bank.paid(), bank.calls[0]) == ("refunded", ["40.00"], bank.calls[1])


async def test_settling_during_a_call_neither_repeats_it_nor_loses_its_answer(shop, bank):
    call = SlowCall(bank, then=402)
    case = await shop.case_for(paid_by_card())
    await shop.desk.decide(AGENT, case.id, act_on(case, "approve"))
    await call.arrived()

    await settle(shop.db, shop.provider, shop.orders, shop.payouts(case)[0].id)
    await call.finish()
    await shop.rest()

    assert (statuses(shop, case), len(bank.calls), bank.paid()) == (["failed"], 1, [])


async def cut_off_by_a_restart(shop, bank, monkeypatch):
    monkeypatch.setattr(runner, "STOP_TIMEOUT_S", 0)
    monkeypatch.setattr(jobs, "STOP_TIMEOUT_S", 0)
    call = SlowCall(bank)
    case = await shop.case_for(paid_by_card())
    await shop.desk.decide(AGENT, case.id, act_on(case, "approve"))
    await call.arrived()
    await shop.restart()
    return case, call


async def test_a_restart_waits_for_the_call_that_it_cut_off(shop, bank, monkeypatch):
    case, call = await cut_off_by_a_restart(shop, bank, monkeypatch)

    await shop.wait(seconds=29)
    await call.finish()
    await shop.wait(seconds=1)

    assert (shop.case(case).status, bank.paid(), len(bank.calls)) == ("refunded", ["40.00"], 1)


async def test_a_list_from_before_a_call_was_over_does_not_justify_a_repeat(shop, bank, monkeypatch):
    case, call = await cut_off_by_a_restart(shop, bank, monkeypatch)

    async def slow_order_check():
        shop.orders.before = None
        await call.finish()
        shop.clock.now += timedelta(seconds=21)

    shop.orders.before = slow_order_check
    await shop.wait(seconds=10)

    assert (shop.case(case).status, bank.paid(), len(bank.calls)) == ("refunded", ["40.00"], 1)


async def test_a_process_that_stood_still_after_the_look_up_looks_again_before_a_first_call(shop, bank):
    case = await shop.case_for(paid_by_card())
    await shop.desk.decide(AGENT, case.id, act_on(case, "approve"))

    async def stand_still():
        shop.orders.before = None
        bank.book(order_id=case.order_id, payment_reference="pi_1", amount="40.00", currency="USD")
        shop.clock.now += timedelta(hours=1)

    shop.orders.before = stand_still
    await shop.rest()

    assert (shop.case(case).status, bank.calls) == ("needs_review", [])


@pytest.mark.parametrize("answer", ["lose the reply", "pending"])
async def test_a_payout_stays_with_its_provider_when_the_setting_changes(shop, bank, answer):
    bank.on_pay = [answer]
    case, http = await approved(shop), shop.provider
    for provider in (Manual(), shop.bank):
        shop.provider = provider
        await shop.restart()
        case = await after_the_retries(shop, case)
    assert "REFUNDBOT_PAYOUTS" in (case.alarm if answer == "pending" else shop.payouts(case)[0].detail)
    assert case.alarm or case.status == "needs_payment"

    shop.provider, bank.refunds[0]["status"] = http, "succeeded"
    await shop.restart()
    await shop.wait(hours=1)

    assert (shop.case(case).status, bank.paid(), shop.paid()) == ("refunded", ["40.00"], [])


async def test_a_refund_of_the_wrong_amount_is_an_alarm_and_is_never_sent_again(shop, bank):
    bank.on_pay = [lambda request: bank.book(**request | {"amount": "4.00"}) and 500]
    case = await after_the_retries(shop, await approved(shop))
    assert "$4.00, but $40.00 was approved" in case.alarm
    bank.refunds.clear()

    await shop.act(case, "look_again")

    assert (len(bank.calls), shop.told(case)) == (1, ["approved"])
