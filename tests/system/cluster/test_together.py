"""Two servers and two workers."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.databases import databases, on_sqlite, rows
from tests.support.postgres import PASSWORD, Cluster, name_of
from tests.support.server import Server, eventually
from tests.support.team import PAID_ONCE, Team, at_rest, outcome, sell, waiting_case

NOTE_EACH_NEW_TABLE = """
CREATE SCHEMA audit;
CREATE SEQUENCE audit.made;
CREATE FUNCTION audit.note() RETURNS event_trigger LANGUAGE plpgsql SECURITY DEFINER AS $$ BEGIN
    PERFORM nextval('audit.made') FROM pg_event_trigger_ddl_commands() WHERE command_tag = 'CREATE TABLE'
        AND object_identity IN ('public.payouts', 'public.procrastinate_jobs', 'public.checkpoints');
END $$;
CREATE EVENT TRIGGER note ON ddl_command_end EXECUTE FUNCTION audit.note();
"""


def start_four(team):
    started = [team.launch(command) for command in ("serve", "serve", "worker", "worker")]
    for member in started:
        member.ready()
    return team.staffed(started[0]), team.staffed(started[1])


@pytest.mark.needs("postgres")
def test_four_that_start_together_migrate_once_and_racing_servers_pay_once(launcher, tmp_path, bank):
    place = databases.empty()
    # A sequence counts even the tries that were rolled back.
    databases.cluster.ask(NOTE_EACH_NEW_TABLE, name_of(place))
    with Team(launcher(), tmp_path, place, bank) as team, ThreadPoolExecutor(2) as threads:
        servers = start_four(team)
        assert databases.cluster.ask("SELECT last_value FROM audit.made", name_of(place)) == [(3,)]
        eventually(lambda: rows(place, "SELECT count(*) FROM procrastinate_workers") == [(4,)])

        cases = [waiting_case(servers[number % 2], f"A{number}") for number in range(6)]
        for case in cases:
            answers = threads.map(lambda server, case=case: server.act(case, "approve").status_code, servers)
            assert sorted(answers) == [200, 409]
        at_rest(servers[0])
        assert [outcome(servers[1], bank, case) for case in cases] == [PAID_ONCE] * 6

        for member in team.members:
            member.process.send_signal(signal.SIGTERM)
        assert [member.process.wait(30) for member in team.members[2:]] == [0, 0]
        eventually(lambda: rows(place, "SELECT id FROM procrastinate_workers") == [])
        assert [member.log.read_text().count('"level"') for member in team.members] == [0] * 4


def test_a_server_with_no_worker_keeps_what_it_is_told_until_one_starts(team):
    server = team.server("--no-worker")
    sell(server, "A1")
    case = server.post("/cases", {"request_id": "1", "order_id": "A1", "reason": "damaged"}).json()
    eventually(lambda: server.rows("SELECT 1 FROM procrastinate_jobs WHERE lock = ?", case["id"]))
    assert server.get(f"/cases/{case['id']}")["status"] == "working"
    team.worker()
    assert server.reaches(case["id"], "needs_review")["suggestion"]["amount"] == "40.00"


@pytest.mark.needs("postgres")
def test_all_four_ride_out_a_restart_of_postgres_in_the_middle_of_a_payout(launcher, tmp_path, bank):
    with Cluster() as cluster, Team(launcher(), tmp_path, cluster.empty(), bank) as team:
        one, other = start_four(team)
        waiting, cut_off = waiting_case(one, "A1"), waiting_case(other, "A2")
        bank.on_pay = [lambda _: cluster.stop("immediate")]

        assert one.act(cut_off, "approve").status_code == 200
        eventually(lambda: bank.paid("A2"))
        refused = other.act(waiting, "approve")
        assert (refused.status_code, other.http.get(f"{other.url}/healthz").status_code) == (503, 503)
        assert "Nothing was changed" in refused.json()["error"]["message"]
        for member in team.members:
            member.says("The sweep will be tried again")
        cluster.start()

        assert other.act(waiting, "approve").status_code == 200
        for case in (waiting, cut_off):
            one.reaches(case["id"], "refunded", timeout=60)
        at_rest(one)
        assert [outcome(one, bank, case) for case in (waiting, cut_off)] == [PAID_ONCE] * 2
        beating = "SELECT count(*) FROM procrastinate_workers WHERE last_heartbeat > now() - interval '2 seconds'"
        eventually(lambda: one.rows(beating) == [(4,)])
        assert ([member.process.poll() for member in team.members], team.faults_logged()) == ([None] * 4, [])
        assert not any(PASSWORD in member.log.read_text() for member in team.members)

        cluster.stop()
        team.members[-1].stop()
        assert team.members[-1].process.poll() == 0


@on_sqlite
def test_a_worker_on_sqlite_is_refused_with_the_reason(tmp_path):
    with Server(tmp_path) as shop:
        for arguments in (["worker"], ["serve", "--no-worker"]):
            done = shop.run(*arguments, check=False)
            assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
            assert "needs a postgresql:// REFUNDBOT_DATABASE_URL" in done.stderr
