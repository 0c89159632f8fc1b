"""Runs the soak and prints what happened. Exits with 1 if any count of the verdict is above zero."""

import argparse
import shutil
import sys
import tempfile
import time
from pathlib import Path

from tests.support.launching import Launcher
from tests.system.soak import record
from tests.system.soak.run import Size, soak


def _seeds(typed: str) -> range:
    first, _, last = typed.partition("-")
    if not (seeds := range(int(first), int(last or first) + 1)):
        raise ValueError
    return seeds


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tests.system.soak", description=__doc__)
    parser.add_argument("--cases", type=int, default=1000, help="refunds with no return")
    parser.add_argument("--returns", type=int, default=1000, help="whole returns, mixed in among those")
    parser.add_argument("--others", type=int, default=1000, help="every other kind of remedy, likewise")
    parser.add_argument("--at-once", type=int, help="cases under way together: 40, or 16 on PostgreSQL")
    parser.add_argument("--seed", type=_seeds, default="1", help="one, or a range such as 1-20 to run in turn")
    parser.add_argument("--without-look-up", action="store_true", help="blind the desk, to show that the soak can fail")
    parser.add_argument("--postgres", action="store_true", help="two servers and two workers, on a cluster of its own")
    parser.add_argument("--record", type=Path, help="a file that gets a line for each seed; those it has are skipped")
    parser.add_argument("--totals", type=Path, metavar="RECORD", help="only add up such a file")
    options = parser.parse_args()
    counts = options.cases, options.returns, options.others
    # A case mostly waits, so one server has room for many. A team's shortened time limits need processors to spare.
    options.size = Size(*counts, options.at_once or (16 if options.postgres else 40))
    if min(options.size) < 0 or not sum(counts):
        parser.error("--cases, --returns, --others and --at-once can't be negative, or the first three all zero")
    if options.record and options.without_look_up:
        parser.error("a run --without-look-up is not one to --record")
    if options.totals and not options.totals.is_file():
        parser.error(f"there is no file {options.totals}")
    return options


def _show(report: dict[str, dict]) -> bool:
    """Returns whether it failed."""
    for heading, counts in report.items():
        print(f"\n{heading}", *(f"  {name}: {count}" for name, count in counts.items()), sep="\n")
    return any(report["Verdict"].values())


def main() -> int:
    options = _options()
    if options.totals:
        return int(_show(record.totals(options.totals)))
    database, commit, any_failed = "postgres" if options.postgres else "sqlite", record.commit(), False
    done = record.seeds_in(options.record, database) if options.record else set()
    with Launcher() as launcher:
        for seed in (seed for seed in options.seed if seed not in done):
            folder, started = Path(tempfile.mkdtemp(prefix="refundbot-soak-")), time.monotonic()
            print(f"Seed {seed}. The shop and its log are in {folder}, and stay there after a failure.", flush=True)
            report = soak(launcher, folder, options.size, seed, options.without_look_up, options.postgres)
            seconds, failed = round(time.monotonic() - started), _show(report)
            print(f"\n{'FAILED' if failed else 'Passed'} in {seconds} s.", flush=True)
            if options.record:
                run = {"seed": seed, "database": database, "commit": commit, "size": options.size._asdict()}
                record.add(options.record, run | {"seconds": seconds}, report)
            if not failed:
                shutil.rmtree(folder)
            any_failed |= failed
    return int(any_failed)


if __name__ == "__main__":
    sys.exit(main())
