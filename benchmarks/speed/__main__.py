"""Measures the product beside its baselines, and prints one table. docs/speed.md has the figures."""

import argparse
import json
import os
import platform
import sqlite3
from dataclasses import asdict
from pathlib import Path

import psutil

from benchmarks.speed.isolation import in_a_fresh_process
from benchmarks.speed.row import Row

# Each is a module here with `measure(folder, quick)`.
MEASURES = [
    "chat",
    "throughput",
    "workers",
    "growth",
    "storage",
    "importing",
    "start_up",
]


def _hardware() -> str:
    cpu_info = Path("/proc/cpuinfo")
    lines = cpu_info.read_text().splitlines() if cpu_info.exists() else []
    model = next((line.partition(": ")[2] for line in lines if line.startswith("model name")), platform.machine())
    return (
        f"{os.cpu_count()} cores of {model}, {psutil.virtual_memory().total / 2**30:.0f} GB, {platform.system()}, "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
    )


def _table(rows: list[Row]) -> str:
    lines = [["Measure", "Ours", "Baseline", "Result", "Target", "Met"]]
    lines += [[row.measure, row.ours, row.baseline, row.result, row.target, "yes" if row.met else "NO"] for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(MEASURES)}; all by default")
    parser.add_argument("--quick", action="store_true", help="small sizes, which only show that the measures run")
    parser.add_argument("--json", action="store_true", help="print JSON in place of the table")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in MEASURES]:
        parser.error(f"{unknown[0]} is not a measure. Choose from {', '.join(MEASURES)}.")

    # The measures make their own shops. A real shop's settings would send them to its database and its bank.
    for variable in [name for name in os.environ if name.upper().startswith(("REFUNDBOT_", "OTEL_"))]:
        del os.environ[variable]
    rows = [row for name in options.names or MEASURES for row in in_a_fresh_process(name, options.quick)]
    if options.json:
        print(json.dumps({"hardware": _hardware(), "quick": options.quick, "rows": [*map(asdict, rows)]}, indent=2))
    else:
        print(_table(rows), _hardware(), sep="\n\n")
        if options.quick:
            print("These are --quick sizes, so the figures say nothing about the targets.")


if __name__ == "__main__":
    main()
