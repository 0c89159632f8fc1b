"""Each measure raises if its work was not really done. Its figures are not judged here."""

import json
import subprocess
import sys

import pytest

from tests.support.launching import ROOT

pytestmark = pytest.mark.slow


def measured(name):
    command = [sys.executable, "-m", "benchmarks.speed", name, "--quick", "--json"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["rows"]


def test_the_command_measures_and_reports():
    assert [row["target"] for row in measured("throughput")] == ["≥ 0.6×"]


def test_a_multiplied_shop_can_be_worked_in():
    assert [row["measure"].partition(", ")[2] for row in measured("growth")] == ["120 orders against 40"] * 3


def test_a_closed_case_stays_within_its_bytes():
    (row,) = measured("storage")
    kilobytes = {name: float(size) for name, size in map(str.split, row["ours"].split(", "))}

    # The target, less 4 KB of spans. Over so few cases, half-empty pages add about 3 KB to the real figure.
    assert 10 < kilobytes["tables"] + kilobytes["checkpoints"] < 56


def test_an_import_is_timed_and_its_memory_is_weighed():
    speed, memory = measured("importing")

    assert speed["measure"].startswith("Importing 20 orders")
    assert 20 < int(memory["ours"].removesuffix(" MB")) < 400


@pytest.mark.exhaustive
def test_the_measure_holds_real_conversations_and_loses_nothing():
    turns, idle = measured("chat")

    assert turns["result"].endswith(" 0 of 24 lost")
    assert "8 waiting cases" in idle["measure"]


@pytest.mark.exhaustive
def test_memory_is_read_before_and_after_more_customers():
    assert "after 4 more cases" in measured("chat_memory")[-1]["measure"]


@pytest.mark.exhaustive
@pytest.mark.needs("postgres")
def test_workers_on_a_distant_database_pay_each_case_once():
    (row,) = measured("workers")
    assert row["ours"].endswith("of all cores)")
