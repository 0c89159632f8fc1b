"""One seed's soak: the shop and the services, all of the cases, and the counts of what happened."""

import json
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from tests.support.bank import settings_for
from tests.support.forked import ForkedServer
from tests.support.launching import Launcher
from tests.support.postgres import Cluster
from tests.support.team import Team
from tests.system.soak import plan, remedies
from tests.system.soak.bank import (
    CALL_TIMEOUT_S,
    FAILURES,
    IN_FLIGHT_S,
    LIST_FAULTS,
    PAY_FAULTS,
    RETRY_WAIT_S,
    MoodyBank,
    MoodyDepot,
)
from tests.system.soak.driver import Driver
from tests.system.soak.killer import Killer
from tests.system.soak.remedies import Remedy
from tests.system.soak.returning import Return
from tests.system.soak.staff_page import StaffPage
from tests.system.soak.team_killer import SILENCE_S, TeamKiller
from tests.system.soak.verdict import at_fault, judge, judge_remedies, judge_returns, remedies_at_fault

VOIDING_S = 20
# Four processes take turns at it. Any more often, and looking for work takes a good part of a processor.
TEAM_SWEEP_S = RETRY_WAIT_S / 2


class Size(NamedTuple):
    cases: int
    returns: int
    others: int
    at_once: int


@contextmanager
def running(
    launcher: Launcher, folder: Path, bank: MoodyBank, faults: dict, seed: int, postgres: bool
) -> Iterator[Killer]:
    if postgres:
        faults = faults | {"silence_s": SILENCE_S, "sweep_s": TEAM_SWEEP_S}
        with (
            Cluster(durable=True) as cluster,
            Team(launcher, folder, cluster.empty(), bank, faults, plan.POLICY) as team,
        ):
            yield TeamKiller(team, cluster, seed)
    else:
        with ForkedServer(launcher, folder, faults, **bank.settings) as server:
            yield Killer(server.set_up(plan.POLICY).start())


def _parted(records: list[dict]) -> list[list[dict]]:
    """Those of plain refunds, of whole returns and of other remedies."""
    return [[each for each in records if each["order_id"][0] == first] for first in ("S", "W", remedies.PREFIX)]


def soak(
    launcher: Launcher, folder: Path, size: Size, seed: int, without_look_up: bool, postgres: bool
) -> dict[str, dict]:
    orders, planned = plan.make(size.cases, seed)
    more_orders, planned_returns = plan.make_returns(size.returns, seed)
    faults = {"retry_wait_s": RETRY_WAIT_S, "call_timeout_s": CALL_TIMEOUT_S, "in_flight_s": IN_FLIGHT_S}
    faults["without_look_up"] = without_look_up

    with MoodyBank(seed) as bank, MoodyDepot(seed, "labels") as carrier, MoodyDepot(seed, "exchanges") as warehouse:
        services = bank, carrier, warehouse
        bank.settings = settings_for(*services) | plan.LIMITS
        # A blinded desk never learns how a pending payout ends, so it gets none, and no second chance below.
        bank.may_fail = lambda order_id: order_id.startswith(remedies.PREFIX) and not without_look_up
        with running(launcher, folder, bank, faults, seed, postgres) as killer:
            for service in services:
                service.kill_the_server = killer.kill
            driver, page = Driver(killer, size.at_once), StaffPage(killer)
            returns = [Return(one, killer, *services) for one in planned_returns]
            others = [Remedy(one, killer, page, *services) for one in remedies.make(size.others, seed)]
            try:
                driver.run(orders + more_orders, planned, returns, others, seed)
                driver.wait_for_payouts()
            finally:
                killer.retire()
            for service in services:
                service.calm = True
            finished_late = driver.finish([] if without_look_up else [*returns, *others])
            # A call that a service is still sitting on could yet become a duplicate.
            time.sleep(max(0.0, *(service.quiet_at - time.monotonic() for service in services)))
            handed_to_staff = driver.look_again()
            driver.wait_for_payouts()
            # A label is voided after its case has ended, and no status says that this is still to come.
            give_up_at = time.monotonic() + VOIDING_S
            while True:
                cases, return_cases, other_cases = _parted(all_cases := driver.cases())
                refunds, return_refunds, other_refunds = _parted(bank.refunds)
                on_the_rest = judge_returns(returns, return_refunds, return_cases)
                on_the_rest |= judge_remedies(others, other_refunds, other_cases)
                if not any(on_the_rest.values()) or time.monotonic() > give_up_at:
                    break
                time.sleep(1)
            found = at_fault(returns, return_cases) + remedies_at_fault(others, other_cases)
            (folder / "at-fault.json").write_text(json.dumps(found, indent=1))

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
        "payouts at the bank": len(refunds),
        "USD paid": sum(Decimal(refund["amount"]) for refund in refunds),
        "handed to staff, who looked again": handed_to_staff,
        "still with staff at the end": sum(case["status"] == "needs_payment" or bool(case["alarm"]) for case in cases),
        "faults in the server's log": killer.faults_logged(),
    }
    at_the_bank = [*PAY_FAULTS, *LIST_FAULTS, *FAILURES, "forgotten keys", "repeats stopped by a key"]
    happened = {**killer.blows, "API requests cut off": killer.cut_requests}
    happened |= {fault: bank.happened[fault] for fault in at_the_bank}
    for name, depot in (("carrier", carrier), ("warehouse", warehouse)):
        happened |= {f"at the {name}, {fault}": times for fault, times in sorted(depot.happened.items())}
    hit = set[str]().union(*(service.orders_hit for service in services))
    by_remedy = Counter("refund, split payments" if len(one.owed) > 1 else "refund" for one in planned)
    by_remedy.update(f"return: {one.planned.wish}" for one in returns)
    by_remedy.update(one.name for one in others)
    return {
        "Cases": {
            "in all": len(all_cases),
            "still open when the faults stopped": finished_late,
            "whose order met a service's fault": sum(case["order_id"] in hit for case in all_cases),
            "open during a kill, freeze or crash": sum(map(killer.struck_during, all_cases)),
            "faulted in either way": sum(case["order_id"] in hit or killer.struck_during(case) for case in all_cases),
        },
        "Cases by remedy": dict(sorted(by_remedy.items())),
        "Plain refunds": work,
        "Whole returns": _work_on(returns, return_cases),
        "Other remedies": dict(sorted(sum((one.done for one in others), Counter[str]()).items())),
        "Faults": happened,
        "Verdict": judge(driver.decided, refunds, cases) | on_the_rest,
    }


def _work_on(returns: list[Return], cases: list[dict]) -> dict[str, int]:
    done = sum((one.done for one in returns), Counter[str]())
    return {
        "returns": len(returns),
        "labels at the carrier": sum(len(one.labels) for one in returns),
        "of those, voided": sum(label["status"] == "voided" for one in returns for label in one.labels),
        "exchanges at the warehouse": sum(len(one.exchanges) for one in returns),
        "exchanges sent by hand": sum(len(one.by_hand) for one in returns),
        "credits and bonuses at the bank": sum(method != "card" for one in returns for method, _ in one.money),
        "refunds and differences at the bank": sum(method == "card" for one in returns for method, _ in one.money),
        **dict(sorted(done.items())),
        "with an alarm at the end": sum(bool(case["alarm"]) for case in cases),
    }
