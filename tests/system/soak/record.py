"""A file with a line of JSON for each finished seed, so that a long run can be stopped and taken up again."""

import json
import subprocess
from collections import Counter
from pathlib import Path

from tests.support.launching import ROOT

KEPT = ("Cases", "Cases by remedy", "Faults", "Verdict")


def commit() -> str:
    described = subprocess.run(["git", "describe", "--always", "--dirty"], cwd=ROOT, capture_output=True, text=True)
    return described.stdout.strip() or "unknown"


def add(path: Path, run: dict, report: dict[str, dict]) -> None:
    line = run | {"passed": not any(report["Verdict"].values())} | {heading: report[heading] for heading in KEPT}
    with path.open("a") as file:
        file.write(json.dumps(line) + "\n")


def _runs(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text().splitlines() if line.strip()]


def seeds_in(path: Path, database: str) -> set[int]:
    """Makes the file if need be, so that a bad path shows before the first seed and not after it."""
    path.touch()
    return {run["seed"] for run in _runs(path) if run["database"] == database}


def totals(path: Path) -> dict[str, dict]:
    found = {heading: Counter[str]() for heading in ("Runs", *KEPT)}
    for run in _runs(path):
        where = f"on {run['database']}"
        found["Runs"].update({f"seeds {where}": 1, f"cases {where}": run["Cases"]["in all"], "seconds": run["seconds"]})
        found["Runs"].update([f"seeds at {run['commit']}", *[f"failed: {run['seed']} {where}"] * (not run["passed"])])
        for heading in KEPT:
            found[heading].update(run[heading])
    return found
