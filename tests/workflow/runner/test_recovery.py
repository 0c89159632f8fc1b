import asyncio

import pytest

from tests.support.databases import on_both
from tests.support.shop import AGENT, CUSTOMER, Gate, order
from tests.workflow.banks import faulty
from workflow.case.acts import ACT
from workflow.runner import runner
from workflow.runner.drive import thread_of
from workflow.store.backend import Changes
from workflow.store.postgres import jobs

pytestmark = on_both


async def broken():
    raise RuntimeError("a bug")


async def test_a_restart_is_no_answer_and_looks_nothing_up_again(shop):
    case = await shop.case_for(order(), CUSTOMER)
    before = shop.every_row()

    await shop.restart()

    assert (shop.every_row(), shop.orders.look_ups) == (before, ["A123"])
    await shop.act(case, "approve")
    assert shop.paid() == ["40.00"]


async def test_an_approval_recorded_just_before_a_stop_is_paid_on_the_next_start(shop):
    case = await shop.case_for(order())
    await shop.runner.stop()
    await shop.desk.decide(AGENT, case.id, ACT.validate_python({"revision": case.revision, "action": "approve"}))
    await shop.stop()
    assert shop.paid() == []

    await shop.start()

    assert (shop.case(case).status, shop.paid()) == ("refunded", ["40.00"])


async def test_a_stopped_runner_starts_nothing(shop):
    case = await shop.case_for(order())
    await shop.runner.stop()
    tasks = asyncio.all_tasks()
    shop.runner.wake(Changes(cases={case.id}))
    assert asyncio.all_tasks() == tasks


async def test_a_stop_between_the_payment_and_its_reply_pays_once(shop, monkeypatch):
    provider, gate = await faulty(shop), Gate()
    case = await shop.case_for(order())
    send = provider.send

    async def send_and_hang(payout):
        await send(payout)
        await gate()

    monkeypatch.setattr(provider, "send", send_and_hang)
    monkeypatch.setattr(runner, "STOP_TIMEOUT_S", 0)
    monkeypatch.setattr(jobs, "STOP_TIMEOUT_S", 0)
    await shop.desk.decide(AGENT, case.id, ACT.validate_python({"revision": case.revision, "action": "approve"}))
    await gate.reached.wait()

    await shop.restart()
    await shop.wait(minutes=1)

    assert (shop.case(case).status, shop.paid(), len(provider.keys)) == ("refunded", ["40.00"], 1)


async def test_a_lost_checkpoint_is_rebuilt_from_the_tables(shop):
    case = await shop.case_for(order())
    await shop.runner.checkpoints.adelete_thread(case.id)

    case = await shop.act(case, "edit", note="Less", amount="5.00")
    assert shop.orders.look_ups == ["A123"]
    await shop.act(case, "approve")
    assert shop.paid() == ["5.00"]


async def test_a_stale_checkpoint_yields_to_the_tables(shop):
    case = await shop.act(await shop.case_for(order()), "ask", text="Why?")
    saver = shop.runner.checkpoints
    old = await saver.aget_tuple(thread_of(case.id))
    case = await shop.act(await shop.act(case, "answer", text="Dented"), "edit", note="Less", amount="5.00")
    await saver.adelete_thread(case.id)
    await saver.aput(old.parent_config, old.checkpoint, old.metadata, old.checkpoint["channel_versions"])
    for task_id, *write in old.pending_writes:
        await saver.aput_writes(old.config, [write], task_id)
    assert (await shop.checkpoint(case)).interrupts[0].value["status"] == "needs_customer"

    case = await shop.act(case, "approve")

    assert (case.status, shop.paid()) == ("refunded", ["5.00"])


async def test_five_crashes_in_a_row_are_flagged_and_tried_no_more_until_staff_say_so(shop):
    shop.orders.before = broken
    case = await shop.case_for(order())
    for _ in range(7):
        await shop.wait(minutes=1)
    case = shop.case(case)
    assert len(shop.orders.look_ups) == 5
    assert "5 times in a row" in case.alarm

    shop.orders.before = None
    case = await shop.act(case, "acknowledge")

    assert (case.status, case.alarm) == ("needs_review", None)


async def test_a_passing_crash_is_forgotten(shop):
    shop.orders.before = broken
    case = await shop.case_for(order())
    assert case.crashes == 1
    shop.orders.before = None

    await shop.wait(minutes=1)

    assert (shop.case(case).status, shop.case(case).crashes) == ("needs_review", 0)


@pytest.mark.parametrize("first_try", ["in the graph", "by the sweep"])
async def test_a_payout_that_keeps_crashing_is_flagged_and_paid_once_acknowledged(shop, first_try):
    provider = await faulty(shop)
    case = await shop.case_for(order())
    provider.lists, shop.orders.before = first_try == "in the graph", broken
    await shop.act(case, "approve")
    provider.lists = True
    for _ in range(6):
        await shop.wait(minutes=1)
    case = shop.case(case)
    assert case.alarm

    shop.orders.before = None
    case = await shop.act(case, "acknowledge")

    assert (case.status, shop.paid()) == ("refunded", ["40.00"])
