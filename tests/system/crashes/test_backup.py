import json
import shutil
from datetime import UTC, datetime
from pathlib import Path

from tests.support.bank import Bank
from tests.support.databases import on_both, on_postgres, rows
from tests.support.server import Server
from tests.support.shop import NO_RETURN_POLICY, line, order, units


@on_both
def test_a_case_that_was_paid_after_the_backup_is_not_paid_again(tmp_path):
    now, file = datetime.now(UTC), tmp_path / "shop.zip"
    payments = [{"method": "card", "amount": "120.00", "reference": "pay-1"}]
    sold = [order(line(quantity=3), id=i, placed_at=now, delivered_at=now, payments=payments) for i in ("A123", "B2")]
    with Bank() as bank, Server(tmp_path, **bank.settings) as server:
        server.set_up(NO_RETURN_POLICY).start()
        server.post("/orders", [one.model_dump(mode="json") for one in sold])
        case, waiting = (server.open_case(one.id, items=units()) for one in sold)
        server.run("backup", file)
        server.act(case, "approve")
        server.reaches(case["id"], "refunded")
        assert "Another refundbot server" in server.run("restore", file, check=False).stderr
        server.kill()

        restored = json.loads(server.run("restore", file, "--json").stdout)
        server.start()

        assert [(found["case_id"], found["kind"]) for found in restored["differences"]] == [(case["id"], "forgotten")]
        assert server.run("reconcile", check=False).returncode == 1
        case = server.reaches(case["id"], "needs_review")
        assert "re_1" in case["alarm"]
        assert server.act(case, "approve").status_code == 200
        case = server.reaches(case["id"], "needs_payment", "refunded")
        assert "re_1" in case["payouts"][0]["detail"]
        assert server.act(case, "retry_payout").status_code == 409
        case = server.act(server.act(case, "claim").json(), "mark_paid", reference="re_1").json()
        server.act(waiting, "approve")
        server.reaches(waiting["id"], "refunded")
        assert (case["status"], bank.paid("A123"), bank.paid("B2")) == ("refunded", ["40.00"], ["40.00"])
        assert "Differences: 0" in server.run("reconcile").stdout


def test_neither_command_destroys_what_is_not_a_backup(tmp_path):
    with Server(tmp_path) as server:
        (letter := tmp_path / "letter.txt").write_text("mine")
        refusals = [server.run(command, letter, check=False) for command in ("backup", "restore")]
        assert [(done.returncode, done.stderr.count("\n")) for done in refusals] == [(1, 1)] * 2
        assert letter.read_text() == "mine"
        assert server.rows("SELECT 1 FROM shop WHERE key = 'payout_prefix'")


@on_postgres
def test_a_backup_fits_either_database_and_what_a_restore_replaced_can_be_restored(tmp_path):
    def accounts(server):
        return [name for (name,) in server.rows("SELECT name FROM staff")]

    with Server(tmp_path / "a") as shared, Server(tmp_path / "b", REFUNDBOT_DATABASE_URL="") as alone:
        shared.add_staff("on-postgresql")
        alone.add_staff("on-sqlite")
        stale = shutil.copy(alone.database, shared.data)
        alone.run("backup", tmp_path / "sqlite.zip")

        kept = Path(json.loads(shared.run("restore", tmp_path / "sqlite.zip", "--json").stdout)["kept"])
        alone.run("restore", kept / "backup.zip")

        assert (accounts(shared), accounts(alone)) == (["on-sqlite"], ["on-postgresql"])
        assert rows(Path(stale), "SELECT name FROM staff") == [("on-sqlite",)], "left alone"
