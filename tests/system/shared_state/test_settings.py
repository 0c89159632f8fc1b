import logging
from datetime import timedelta
from functools import partial

import pytest

from bot.settings import Settings
from tests.support.databases import on_postgres, rows
from tests.support.server import eventually
from tests.support.team import PAID_ONCE, at_rest, outcome, sell
from tests.workflow.payouts.faults.steps import ANY_TIME_POLICY
from workflow import processes
from workflow.case import house_rules
from workflow.outbox import deliveries
from workflow.outbox.channels import switched_on
from workflow.policy_source import PolicySource
from workflow.processes import Membership

ONLY_THE_URL = dict.fromkeys(["REFUNDBOT_PAYOUTS", "REFUNDBOT_POLICY"], "")


def test_processes_with_only_the_databases_url_spoil_nothing_and_staff_are_told(team, visit):
    good = team.server("--no-worker")
    strays = [team.launch(command, settings=ONLY_THE_URL) for command in ("serve", "worker")]
    for stray in strays:
        stray.ready().says("has REFUNDBOT_PAYOUTS=manual, but the shop runs with REFUNDBOT_PAYOUTS=http")
    staff = visit(good).as_staff("manager")
    staff.open_chat("/staff")
    assert str(staff.click("queue", {}).json()["response"]["notices"]).count("It drives no cases") == 2

    sell(good, "A1")
    case = good.post("/cases", {"request_id": "1", "order_id": "A1", "reason": "damaged"}).json()
    eventually(lambda: good.rows("SELECT 1 FROM procrastinate_jobs"))
    assert good.rows("SELECT 1 FROM procrastinate_workers") == []
    team.launch("worker")
    case = good.reaches(case["id"], "needs_review")
    refused = team.staffed(strays[0]).act(case, "approve")
    assert (refused.status_code, "REFUNDBOT_PAYOUTS=manual" in refused.text) == (409, True)
    good.act(case, "approve").raise_for_status()
    at_rest(good)
    assert outcome(good, team.bank, case) == PAID_ONCE

    # A change of settings is the same, but for the old processes' end.
    for old in (good, team.members[-1]):
        old.stop()
    strays[0].says("now has the shop's settings")
    sell(strays[0], "A2")
    assert strays[0].open_case("A2")["status"] == "needs_policy"


@pytest.fixture
def process(pair, tmp_path):
    (tmp_path / "policy.yaml").write_text(ANY_TIME_POLICY)

    async def process(serves, policy="policy.yaml", channels=(), **settings):
        source = PolicySource(str(tmp_path / policy))
        own = Settings(data_dir=tmp_path, **settings)
        member = Membership(pair[0], own.money, own.house_rules, source, serves=serves, channels=channels)
        await member.report()
        return member

    return process


async def keep_reporting(db, seconds, *members):
    for _ in range(seconds // 5):
        db.clock.now += timedelta(seconds=5)
        for member in members:
            await member.report()


@on_postgres
async def test_new_settings_hold_once_the_last_old_process_is_gone_and_an_outage_is_not_its_end(pair, process):
    db, server, worker = pair[0], partial(process, True), partial(process, False)
    await server(payouts="sandbox", agent_limit="USD 100")
    old, new_worker, new = await worker(payouts="sandbox"), await worker(), await server()

    db.clock.now += timedelta(minutes=10)
    await keep_reporting(db, 20, new, new_worker, old)
    assert [each.agrees() for each in (old, new, new_worker)] == [True, False, False]
    assert (await db.read(house_rules.current)).agent_limit == {"USD": 100_00}

    await keep_reporting(db, 20, new_worker)
    assert (await db.read(processes.in_force)).payouts == "sandbox"
    await keep_reporting(db, 20, new, new_worker)
    await old.report()
    assert [each.agrees() for each in (old, new, new_worker)] == [False, True, True]
    assert (await db.read(house_rules.current)).agent_limit == {}


@on_postgres
async def test_one_with_no_policy_drives_only_in_a_shop_that_has_none(pair, process):
    worker = await process(False, policy="missing")
    assert not worker.agrees()
    server = await process(True, policy="missing")
    await worker.report()
    assert server.agrees() and worker.agrees()

    equipped = await process(False)
    await keep_reporting(pair[0], 5, server, worker)
    assert [each.agrees() for each in (server, worker, equipped)] == [False, False, True]


@on_postgres
async def test_what_waits_is_dropped_only_when_a_server_has_long_seen_none_with_its_channel(
    pair, process, monkeypatch, caplog
):
    monkeypatch.setattr("workflow.outbox.channels.KEPT_FOR", timedelta(seconds=30))
    db, status = pair[0], "SELECT status FROM deliveries"
    sender = await process(True, channels=["webhook", "mail"])
    await db.write(deliveries.add, "msg_1", "webhook", {})
    lacking, worker = await process(True, channels=["mail"]), await process(False)

    await keep_reporting(db, 35, sender, lacking)
    await keep_reporting(db, 70, worker)
    assert (rows(db.place, status), await db.read(switched_on)) == ([("waiting",)], {"webhook", "mail"})

    await keep_reporting(db, 25, lacking)
    assert (rows(db.place, status), await db.read(switched_on)) == ([("switched_off",)], {"mail"})
    assert [record.levelno for record in caplog.records if "WEBHOOK_URL" in record.message] == [logging.WARNING] * 2
