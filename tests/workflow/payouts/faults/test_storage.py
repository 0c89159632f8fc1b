"""A full disk, a held lock and a damaged file, under the tables and under the checkpoints."""

import asyncio
import resource
import subprocess
import sys
import threading
import time

import pytest

from tests.support.databases import another_program, on_both, on_sqlite
from tests.support.server import REFUNDBOT, Server, eventually
from tests.support.shop import AGENT, CUSTOMER
from tests.workflow.payouts.faults.steps import ANY_TIME_POLICY, act_on, paid_by_card, statuses
from workflow.store import checkpoints, database
from workflow.store.backend import StorageUnavailable
from workflow.store.postgres.backend import WRITE_LOCK

TAKE_THE_LOCK = {"sqlite": "BEGIN IMMEDIATE", "postgres": f"SELECT pg_advisory_lock({WRITE_LOCK})"}


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(database, "LOCK_TIMEOUT_S", 0.1)
    monkeypatch.setattr(checkpoints, "LOCK_TIMEOUT_S", 0.02)


@on_both
async def test_a_locked_database_refuses_every_waiting_act_within_one_time_out(shop, bank, database_kind):
    case = await shop.case_for(paid_by_card())
    with another_program(shop.database) as other:
        other.execute(TAKE_THE_LOCK[database_kind])
        started = time.monotonic()
        acts = (shop.desk.decide(AGENT, case.id, act_on(case, "approve")) for _ in range(100))
        errors = await asyncio.gather(*acts, return_exceptions=True)
        assert time.monotonic() - started < 50 * database.LOCK_TIMEOUT_S
    assert {type(error) for error in errors} == {StorageUnavailable}
    assert str(errors[-1]).endswith(("locked). Nothing was changed.", "lock timeout). Nothing was changed."))
    assert (shop.case(case), bank.calls) == (case, [])


@on_both
@pytest.mark.parametrize(
    ("during", "recorded", "paid"), [("on_list", "reserved", []), ("on_pay", "sending", ["40.00"])]
)
async def test_a_lock_in_the_middle_of_a_payout_only_delays_it(shop, bank, during, recorded, paid, database_kind):
    case = await shop.case_for(paid_by_card(), CUSTOMER)
    with another_program(shop.database) as other:
        getattr(bank, during).append(lambda _: other.execute(TAKE_THE_LOCK[database_kind]) and None)
        await shop.act(case, "approve")
        await shop.wait(minutes=1)
        assert (statuses(shop, case), bank.paid(), shop.case(case).crashes) == ([recorded], paid, 0)

    await shop.wait(minutes=1)

    assert (shop.case(case).status, bank.paid(), shop.told(case)) == ("refunded", ["40.00"], ["approved", "refunded"])


@on_sqlite
@pytest.mark.parametrize("fault", ["locked", "full"])
async def test_a_fault_of_the_checkpoint_file_is_no_crash_of_the_case(shop, bank, fault, caplog):
    file = shop.runner.checkpoints
    with another_program(shop.checkpoint_file) as other:
        if fault == "locked":
            other.execute("BEGIN IMMEDIATE")
        else:
            await file.run(lambda saver: saver.conn.executescript("PRAGMA max_page_count = 1").close())
        case = await shop.case_for(paid_by_card())
        for _ in range(6):
            await shop.wait(minutes=1)
        assert (shop.case(case).crashes, shop.case(case).alarm) == (0, None)
        assert f"is {fault})" in caplog.text
    await file.run(lambda saver: saver.conn.executescript("PRAGMA max_page_count = 1000000").close())

    await shop.rest()
    case = await shop.act(shop.case(case), "approve")

    assert (case.status, case.next_run_at, bank.paid()) == ("refunded", None, ["40.00"])


@on_sqlite
@pytest.mark.parametrize("damage", ["header", "pages", "one row"])
async def test_a_damaged_checkpoint_file_does_not_stop_the_shop(shop, bank, damage):
    case = await shop.case_for(paid_by_card())
    await shop.stop()
    if damage == "one row":
        with another_program(shop.checkpoint_file) as other:
            other.execute("UPDATE checkpoints SET checkpoint = x'c1c1'")
    else:
        whole, kept = shop.checkpoint_file.read_bytes(), 4096 if damage == "pages" else 0
        shop.checkpoint_file.write_bytes(whole[:kept].ljust(len(whole), b"\xff"))
    await shop.start()

    await shop.act(case, "approve")
    await shop.rest()

    case = shop.case(case)
    assert (case.status, case.crashes, case.next_run_at, bank.paid()) == ("refunded", 0, None, ["40.00"])


@on_sqlite
@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_with_a_full_disk_people_are_told_and_nothing_is_paid_without_its_record(tmp_path, bank):
    with Server(tmp_path, **bank.settings) as server:
        server.set_up(ANY_TIME_POLICY).start()
        server.post("/orders", [paid_by_card().model_dump(mode="json", exclude_defaults=True)]).raise_for_status()
        case = server.open_case("A123")
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)

        def fill(_request=None):
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))

        def clear():
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)

        fill()
        for answer in (
            server.act(case, "approve"),
            server.post("/conversations/c/messages", {"id": "1", "text": "Hi"}),
        ):
            assert answer.status_code == 503
            assert "Nothing was changed" in answer.json()["error"]["message"]
        limited = ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh", *REFUNDBOT, "staff", "token", "manager"]
        command = subprocess.run(limited, env=server.env, capture_output=True, text=True)
        assert (command.returncode, command.stdout, len(command.stderr.splitlines())) == (1, "", 1)
        assert "can't be used right now" in command.stderr

        looked_again = threading.Event()
        bank.on_list, bank.on_pay = [fill, lambda _: looked_again.set()], [fill]
        clear()
        assert server.act(case, "approve").status_code == 200
        # The checkpoint can't be written either, so the second look may not come until there is room.
        eventually(lambda: len(bank.on_list) < 2)
        looked_again.wait(1.5)
        assert bank.calls == []

        clear()
        eventually(bank.paid)
        assert server.rows("SELECT key, status FROM payouts") == [(bank.calls[0]["key"], "sending")]

        clear()
        assert server.reaches(case["id"], "refunded")["alarm"] is None
        assert (bank.paid(), server.notices(case["id"])) == (["40.00"], ["approved", "refunded"])
