"""Runs the soak and prints what happened. Exits with 1 if any count of the verdict is above zero."""

import argparse
import shutil
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path

from tests.support.forked import ForkedServer
from tests.support.launching import Launcher
from tests.support.postgres import Cluster
from tests.support.team import Team
from tests.system.soak import plan
from tests.system.soak.bank import CALL_TIMEOUT_S, LIST_FAULTS, PAY_FAULTS, RETRY_WAIT_S, MoodyBank
from tests.system.soak.driver import Driver
from tests.system.soak.killer import Killer
from tests.system.soak.team_killer import SILENCE_S, TeamKiller
from tests.system.soak.verdict import judge


@contextmanager
def running(folder: Path, bank: MoodyBank, faults: dict, seed: int, postgres: bool) -> Iterator[Killer]:
    with Launcher() as launcher:
        if postgres:
            faults = faults | {"silence_s": SILENCE_S}
            with (
                Cluster(durable=True) as cluster,
                Team(launcher, folder, cluster.empty(), bank, faults, plan.POLICY) as team,
            ):
                yield TeamKiller(team, cluster, seed)
        else:
            with ForkedServer(launcher, folder, faults, **bank.settings) as server:
                yield Killer(server.set_up(plan.POLICY).start())


def soak(folder: Path, count: int, seed: int, without_look_up: bool, postgres: bool) -> dict[str, dict]:
    orders, planned = plan.make(count, seed)
    faults = {"retry_wait_s": RETRY_WAIT_S, "call_timeout_s": CALL_TIMEOUT_S, "without_look_up": without_look_up}
    with MoodyBank(seed) as bank, running(folder, bank, faults, seed, postgres) as killer:
        bank.kill_the_server = killer.kill
        driver = Driver(killer)
        try:
            driver.run(orders, planned, seed)
            driver.wait_for_payouts()
        finally:
            killer.retire()
        bank.calm = True
        # A call that the bank is still sitting on could yet become a duplicate.
        time.sleep(max(0.0, bank.quiet_at - time.monotonic()))
        handed_to_staff = driver.look_again()
        driver.wait_for_payouts()
        cases = driver.cases()

    clicks = Counter(one.clicks for one in planned)
    work = {
        "cases": len(cases),
        "approved": sum(one.approved for one in driver.decided),
        "rejected": sum(not one.approved for one in driver.decided),
        "double clicks": clicks["approve", "approve"],
        "approve against reject": clicks["approve", "reject"],
        "of those, winner known only to the desk": driver.decided_by_the_desk,
        "split payments": sum(len(one.owed) > 1 for one in planned),
        "second cases on an order": sum(one.line_id == "2" for one in planned),
        "approved items asked for again": driver.asked_again,
        "payouts at the bank": len(bank.refunds),
        "USD paid": sum(Decimal(refund["amount"]) for refund in bank.refunds),
        "handed to staff, who looked again": handed_to_staff,
        "still with staff at the end": sum(case["status"] == "needs_payment" or bool(case["alarm"]) for case in cases),
        "faults in the server's log": killer.faults_logged(),
    }
    at_the_bank = [*PAY_FAULTS, *LIST_FAULTS, "forgotten keys", "repeats stopped by a key"]
    happened = {**killer.blows, "API requests cut off": killer.cut_requests}
    happened |= {fault: bank.happened[fault] for fault in at_the_bank}
    return {"Work": work, "Faults": happened, "Verdict": judge(driver.decided, bank.refunds, cases)}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.system.soak", description=__doc__)
    parser.add_argument("--cases", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--without-look-up", action="store_true", help="blind the desk, to show that the soak can fail")
    parser.add_argument("--postgres", action="store_true", help="two servers and two workers, on a cluster of its own")
    options = parser.parse_args()
    if options.cases < 1:
        parser.error("--cases must be at least 1")

    folder, started = Path(tempfile.mkdtemp(prefix="refundbot-soak-")), time.monotonic()
    print(f"Seed {options.seed}. The shop and its log are in {folder}, and stay there after a failure.", flush=True)
    report = soak(folder, options.cases, options.seed, options.without_look_up, options.postgres)
    for heading, counts in report.items():
        print(f"\n{heading}", *(f"  {name}: {count}" for name, count in counts.items()), sep="\n")
    failed = any(report["Verdict"].values())
    print(f"\n{'FAILED' if failed else 'Passed'} in {time.monotonic() - started:.0f} s.")
    if not failed:
        shutil.rmtree(folder)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
