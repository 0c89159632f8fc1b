"""Short runs of the soak, and proof that its verdict can fail in each way."""

import os
import re
import subprocess
import sys
from contextlib import nullcontext

import pytest

from tests.support.bank import Bank, Depot
from tests.support.launching import ROOT
from tests.system.soak import __main__ as command
from tests.system.soak import record
from tests.system.soak.driver import Decided
from tests.system.soak.plan import Planned
from tests.system.soak.remedies import Remedy, kinds
from tests.system.soak.verdict import faults_of_a_remedy, judge

DUPLICATES, UNAPPROVED = "duplicate payouts", "unapproved payouts"
FORGOTTEN, DIFFERENCES = "approved refunds left unpaid and unflagged", "differences between the ledger and the bank"
TWICE, NOT_AS_APPROVED, LOST = "other remedies done twice", "other remedies unapproved, or early", "other remedies lost"
ONE_OF_EACH = len(kinds(0)) + 2


def soak(tmp_path, *options):
    typed = [sys.executable, "-m", "tests.system.soak", *options]
    done = subprocess.run(typed, cwd=ROOT, env=os.environ | {"TMPDIR": str(tmp_path)}, capture_output=True, text=True)
    assert "Verdict" in done.stdout, done.stderr
    return done, {name: int(count) for name, count in re.findall(r"^  (.+): (\d+)$", done.stdout, re.MULTILINE)}


@pytest.mark.slow
@pytest.mark.timeout(400)
def test_a_short_soak_pays_each_approved_refund_once(tmp_path):
    kept = tmp_path / "seeds.jsonl"
    done, counts = soak(tmp_path, "--cases", "20", "--returns", "10", "--others", str(ONE_OF_EACH), "--record", kept)
    assert done.returncode == 0, done.stdout
    assert [counts[name] for name in (DUPLICATES, UNAPPROVED, FORGOTTEN, DIFFERENCES)] == [0, 0, 0, 0]
    assert counts["payouts at the bank"] > 15
    assert counts["labels at the carrier"] > 5
    assert counts["exchanges at the warehouse"] > 0
    faults = ("SIGKILLs", "lost replies", "500s after paying", "429s to a payout")
    assert [name for name in (*faults, "slow answers, paid late", "forgotten keys") if not counts[name]] == []
    assert [name for name in kinds(0) if not counts.get(name)] == []
    ways = counts["whose order met a service's fault"], counts["open during a kill, freeze or crash"]
    assert 0 < min(ways) <= max(ways) <= counts["faulted in either way"] <= counts["in all"]
    assert record.seeds_in(kept, "sqlite") == {1}
    assert record.totals(kept)["Cases"]["in all"] == counts["in all"]


@pytest.mark.exhaustive
@pytest.mark.timeout(400)
def test_without_the_look_up_the_soak_finds_duplicates(tmp_path):
    done, counts = soak(tmp_path, "--cases", "30", "--returns", "200", "--others", "70", "--without-look-up")
    assert done.returncode == 1
    assert min(counts[name] for name in (DUPLICATES, "second labels", "second exchanges", TWICE)) > 0


@pytest.mark.parametrize(
    ("approved", "at_the_bank", "in_the_ledger", "status", "found"),
    [
        (True, ["9.00"], ["9.00"], "refunded", {}),
        (True, [], [], "needs_payment", {}),
        (True, ["9.00", "9.00"], ["9.00", "9.00"], "refunded", {DUPLICATES: 1}),
        (False, ["9.00"], ["9.00"], "rejected", {UNAPPROVED: 1}),
        (True, ["9.01"], ["9.01"], "refunded", {UNAPPROVED: 1, FORGOTTEN: 1}),
        (True, [], [], "paying", {FORGOTTEN: 1}),
        (True, [], ["9.00"], "refunded", {FORGOTTEN: 1, DIFFERENCES: 1}),
        (True, ["9.00"], [], "paying", {DIFFERENCES: 1}),
    ],
)
def test_the_verdict_counts_each_way_of_going_wrong(approved, at_the_bank, in_the_ledger, status, found):
    planned = Planned("S1", "1", ("approve",), (("S1", "ch_1", "9.00"),), asks_again=False)
    paid = {"payment_reference": "ch_1", "status": "succeeded", "provider": "http"}
    refunds = [{"id": n, "order_id": "S1", "amount": a} | paid for n, a in enumerate(at_the_bank)]
    payouts = [{"reference": n, "amount": amount} | paid for n, amount in enumerate(in_the_ledger)]
    case = {"id": "C1", "order_id": "S1", "status": status, "alarm": None, "payouts": payouts}
    verdict = judge([Decided(planned, "C1", approved, accepted_clicks=1)], refunds, [case])
    assert {name: count for name, count in verdict.items() if count} == found


@pytest.mark.parametrize(
    ("kind", "at_the_bank", "by_hand", "parcels", "found"),
    [
        ("card and gift card", ["10.00"], [("gift_card", 4_00), ("gift_card", 6_00)], 0, set()),
        ("card and gift card", ["10.00"], [], 0, {LOST}),
        ("changed amount", ["10.00"], [("card", 10_00)], 0, {TWICE}),
        ("changed amount", ["20.00"], [], 0, {NOT_AS_APPROVED}),
        ("replacement", [], [], 1, set()),
        ("replacement", [], [], 2, {TWICE}),
        ("replacement", ["20.00"], [], 0, {NOT_AS_APPROVED, LOST}),
        ("repair", [], [], 1, {NOT_AS_APPROVED}),
    ],
)
def test_the_verdict_counts_each_way_that_another_remedy_goes_wrong(kind, at_the_bank, by_hand, parcels, found):
    with Bank() as bank, Depot("labels") as carrier, Depot("exchanges") as warehouse:
        one = Remedy(("K1", kind, 20_00), None, None, bank, carrier, warehouse)
        one.is_over, one.money_by_hand = True, by_hand
        for amount in at_the_bank:
            bank.book("K1", amount, method="card")
        for number in range(parcels):
            warehouse.book("K1", f"key {number}", items=[{"sku": "K1-sold", "quantity": 1}])
        assert {name for name, count in faults_of_a_remedy(one).items() if count} == found


def test_a_range_of_seeds_is_taken_up_where_it_stopped_and_a_failure_stays_in_the_totals(tmp_path, monkeypatch, capsys):
    ran, kept = [], str(tmp_path / "seeds.jsonl")

    def one_seed(launcher, folder, size, seed, *options):
        ran.append(seed)
        return {"Cases": {"in all": 5}, "Cases by remedy": {}, "Faults": {}, "Verdict": {LOST: int(seed == 2)}}

    def run(*options):
        monkeypatch.setattr(sys, "argv", ["soak", *options])
        return command.main()

    monkeypatch.setattr(command, "soak", one_seed)
    monkeypatch.setattr(command, "Launcher", nullcontext)
    assert [run("--seed", "1-2", "--record", kept), run("--seed", "1-3", "--record", kept)] == [1, 0]
    assert run("--seed", "1", "--postgres", "--record", kept) == 0
    assert ran == [1, 2, 3, 1]
    capsys.readouterr()
    assert run("--totals", kept) == 1
    totals = capsys.readouterr().out
    assert all(line in totals for line in ("cases on sqlite: 15", "cases on postgres: 5", "failed: 2 on sqlite"))
