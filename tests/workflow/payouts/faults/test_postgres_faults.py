"""Connections that break, and sessions and jobs that are left behind."""

import asyncio
import threading
from contextlib import closing

import psycopg
import pytest
from procrastinate.exceptions import ConnectorException
from sqlalchemy import event, text

from tests.support.databases import another_program, commit_and_break, databases, on_postgres, rows
from tests.support.shop import AGENT, CUSTOMER, EXAMPLE_POLICY, Gate
from tests.workflow.payouts.faults.steps import act_on, paid_by_card
from workflow.store import orders
from workflow.store.backend import MAY_HAVE_CHANGED, NOTHING_CHANGED, Changes, StorageUnavailable
from workflow.store.database import Database
from workflow.store.postgres import connections, jobs
from workflow.store.postgres.backend import WRITE_LOCK

pytestmark = on_postgres


def freeze(connection, key):
    connection.pgconn.enter_pipeline_mode()
    connection.pgconn.send_query_params(f"INSERT INTO shop VALUES ('{key}', '')".encode(), [])
    connection.pgconn.send_flush_request()
    connection.pgconn.flush()
    return connection.info.backend_pid


async def until(look):
    async with asyncio.timeout(30):
        while not look():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def test_an_approval_whose_connection_breaks_is_not_saved_and_says_so(shop, bank):
    case = await shop.case_for(paid_by_card())

    def approve_and_break(tx):
        shop.desk.act(tx, AGENT, case.id, act_on(case, "approve"))
        tx.sql.execute(text("SELECT pg_terminate_backend(pg_backend_pid())"))

    with pytest.raises(StorageUnavailable, match=NOTHING_CHANGED):
        await shop.db.write(approve_and_break)
    await shop.rest()
    assert (shop.case(case), bank.calls) == (case, [])


async def test_a_commit_whose_answer_is_lost_is_not_called_unsaved_and_is_paid_once(shop, bank):
    case = await shop.case_for(paid_by_card())

    def approve(tx):
        shop.desk.act(tx, AGENT, case.id, act_on(case, "approve"))
        event.listen(tx.sql, "commit", commit_and_break)

    with pytest.raises(StorageUnavailable, match=MAY_HAVE_CHANGED):
        await shop.db.write(approve)
    await shop.rest()
    assert (shop.case(case).status, bank.paid()) == ("refunded", ["40.00"])


@pytest.mark.parametrize("during", ["on_list", "on_pay"])
async def test_losing_every_connection_in_the_middle_of_a_payout_only_delays_it(shop, bank, during):
    case = await shop.case_for(paid_by_card(), CUSTOMER)
    getattr(bank, during).append(lambda _: databases.cluster.cut_connections(shop.postgres))

    await shop.desk.decide(AGENT, case.id, act_on(case, "approve"))
    await until(bank.paid)
    await until(lambda: rows(shop.postgres, "SELECT 1 FROM cases WHERE closed_at IS NOT NULL"))

    assert (shop.case(case).crashes, bank.paid(), shop.told(case)) == (0, ["40.00"], ["approved", "refunded"])


async def test_a_fault_of_the_checkpoints_is_no_crash_of_the_case(shop, bank, caplog):
    full = "BEGIN RAISE 'no space left' USING ERRCODE = 'disk_full'; END"
    rows(shop.postgres, f"CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS $${full}$$")
    rows(shop.postgres, "CREATE TRIGGER fill BEFORE INSERT ON checkpoints EXECUTE FUNCTION fill()")
    case = await shop.case_for(paid_by_card())
    for _ in range(6):
        await shop.wait(minutes=1)
    assert (shop.case(case).crashes, shop.case(case).alarm) == (0, None)
    assert "(no space left)" in caplog.text

    rows(shop.postgres, "DROP TRIGGER fill ON checkpoints")
    await shop.rest()
    case = await shop.act(shop.case(case), "approve")

    assert (case.status, case.next_run_at, bank.paid()) == ("refunded", None, ["40.00"])


async def test_a_checkpoint_that_cannot_be_read_yields_to_the_tables(shop, bank):
    case = await shop.case_for(paid_by_card())
    rows(shop.postgres, "UPDATE checkpoint_blobs SET blob = ?", b"\xc1\xc1")
    case = await shop.act(case, "approve")
    assert (case.status, case.crashes, bank.paid()) == ("refunded", 0, ["40.00"])


async def test_a_job_whose_end_could_not_be_recorded_does_not_keep_its_case_locked(shop, bank, monkeypatch):
    finish, faults = jobs.JobManager.finish_job, [ConnectorException()] * 2

    async def flaky(*arguments):
        if faults:
            raise faults.pop()
        await finish(*arguments)

    monkeypatch.setattr(jobs.JobManager, "finish_job", flaky)
    monkeypatch.setattr(jobs, "AGAIN_AFTER_S", 0)
    case = await shop.act(await shop.case_for(paid_by_card()), "approve")
    assert (faults, case.status, bank.paid()) == ([], "refunded", ["40.00"])


async def test_a_case_has_at_most_one_job_running_and_one_waiting(shop):
    gate = shop.orders.before = Gate()
    opening = asyncio.create_task(shop.case_for(paid_by_card()))
    await gate.reached.wait()
    ((case_id,),) = rows(shop.postgres, "SELECT id FROM cases")
    for _ in range(3):
        await shop.runner._queue.add("drive_case", case_id)
        await asyncio.sleep(0.05)
    assert sorted(rows(shop.postgres, "SELECT status::text FROM procrastinate_jobs")) == [("doing",), ("todo",)]
    gate.opened.set()
    assert ((await opening).status, shop.orders.look_ups) == ("needs_review", ["A123"])
    assert rows(shop.postgres, "SELECT 1 FROM procrastinate_jobs UNION SELECT 1 FROM procrastinate_events") == []


async def test_a_session_that_freezes_in_the_middle_of_a_batch_is_ended_and_a_strangers_is_not(shop, monkeypatch):
    monkeypatch.setattr(connections, "SILENCE_LIMIT_S", 0.2)

    def alive():
        return {pid for (pid,) in rows(shop.postgres, "SELECT pid FROM pg_stat_activity")}

    with another_program(shop.postgres) as stranger:
        ours = psycopg.connect(connections.conninfo(shop.postgres), autocommit=True)
        strangers_pid, our_pid = freeze(stranger, "theirs"), freeze(ours, "ours")
        await until(lambda: our_pid not in alive())
        assert strangers_pid in alive()
        ours.close()


async def test_another_process_hears_of_each_commit_and_of_what_it_may_have_missed(shop):
    heard, other = [], Database(shop.postgres)

    def touch(tx, *conversations):
        tx.changes.conversations.update(conversations)
        tx.sql.execute(text("SELECT 1 / :divisor"), {"divisor": len(conversations) - 1})

    with other.listening(heard.append):
        await until(lambda: heard)
        with pytest.raises(Exception, match="division by zero"):
            await shop.db.write(touch, "rolled back")
        await shop.db.write(touch, "one", "二")
        await shop.db.write(touch, *map(str, range(5_000)))
        await until(lambda: len(heard) == 3)
        databases.cluster.cut_connections(shop.postgres)
        await until(lambda: len(heard) == 4)
    other.close()

    anything = Changes(elsewhere=True, unlisted=True)
    assert heard == [anything, Changes(conversations={"one", "二"}, elsewhere=True), anything, anything]


async def test_a_frozen_writer_is_ended_while_the_sweep_itself_waits_for_its_lock(shop, monkeypatch):
    case = await shop.case_for(paid_by_card())
    monkeypatch.setattr(connections, "SILENCE_LIMIT_S", 2)
    with closing(psycopg.connect(connections.conninfo(shop.postgres))) as frozen:
        frozen.execute(f"SELECT pg_advisory_xact_lock({WRITE_LOCK})")
        freeze(frozen, "ours")
        shop.clock.now = case.remind_at
        await shop.rest()
    assert shop.case(case).remind_at is None


async def test_a_frozen_process_whose_second_writer_waits_behind_its_first_is_not_waited_for_twice(shop, monkeypatch):
    monkeypatch.setattr(connections, "SILENCE_LIMIT_S", 1)
    lock, reached, woken = orders.lock("A123"), threading.Event(), threading.Event()

    def stand_still(tx):
        reached.set()
        woken.wait(20)

    # The server's own limit is still the usual 8 seconds.
    with closing(psycopg.connect(shop.postgres.url)) as first:
        first.execute("SELECT pg_advisory_xact_lock(%s)", (lock.number,))
        second = asyncio.create_task(shop.db.write_on(lock, stand_still))
        await asyncio.sleep(1)
    await asyncio.to_thread(reached.wait, 20)
    try:
        await asyncio.wait_for(shop.db.write_on(lock, orders.find, "A123"), 4)
    finally:
        woken.set()
    with pytest.raises(StorageUnavailable):
        await second


async def test_a_worker_that_wakes_after_a_lapse_and_a_new_approval_leaves_that_approval_alone(shop, bank):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    await shop.restart()
    case = await shop.case_for(paid_by_card(status="paid", delivered_at=None), CUSTOMER, reason="changed_mind")
    gate = shop.orders.before = Gate()
    await shop.desk.decide(AGENT, case.id, act_on(case, "approve"))
    await gate.reached.wait()
    shop.orders.before = None
    await shop.imports(paid_by_card(delivered_at="2026-03-09T15:00:00Z"))
    # As when the worker is taken for stalled.
    rows(shop.postgres, "DELETE FROM procrastinate_jobs")
    await shop.rest()
    case = await shop.act(shop.case(case), "approve")
    # The new approval's own job may still be ending.
    while len(running := [task for task in asyncio.all_tasks() if task.get_name().startswith("process job")]) > 1:
        await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
    (frozen,) = running

    gate.opened.set()
    await frozen
    await shop.rest()

    assert (case.status, shop.case(case)) == ("needs_return", case)
    assert ((await shop.act(case, "return_received")).status, bank.paid()) == ("refunded", ["40.00"])


async def test_a_time_out_that_comes_during_an_outage_is_recorded_after_it(shop, bank):
    case = await shop.case_for(paid_by_card())

    def go_down(_):
        databases.cluster.take_away(shop.postgres)
        return 504

    bank.on_pay = [go_down]
    await shop.desk.decide(AGENT, case.id, act_on(case, "approve"))
    await until(lambda: bank.calls)
    await asyncio.sleep(1)
    databases.cluster.bring_back(shop.postgres)
    await until(lambda: rows(shop.postgres, "SELECT 1 FROM payouts WHERE status = 'unknown'"))
    await shop.wait(seconds=31)

    assert len(bank.calls) == 1
