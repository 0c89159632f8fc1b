"""Each measure raises if its work was not really done. Its figures are not judged here."""

import json
import subprocess
import sys
from pathlib import Path

from benchmarks.speed import growth, storage


def test_the_command_measures_and_reports():
    command = [sys.executable, "-m", "benchmarks.speed", "throughput", "--quick", "--json"]
    done = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, text=True)

    assert done.returncode == 0, done.stderr
    assert [row["target"] for row in json.loads(done.stdout)["rows"]] == ["≥ 0.4×"]


async def test_a_multiplied_shop_can_be_worked_in(tmp_path):
    rows = await growth.compared(tmp_path, count=4, copies=3)

    assert [row.measure.partition(", ")[2] for row in rows] == ["120 orders against 40"] * 3


async def test_a_closed_case_stays_within_its_bytes(tmp_path):
    grown = await storage.grown_by(tmp_path, 8)

    # The rest of the target is for its spans.
    assert 10_000 < sum(grown.values()) / 8 < 53_000
