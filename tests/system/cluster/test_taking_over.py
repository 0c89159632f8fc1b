"""A worker dies or freezes at a chosen step, and another finishes its case. The bank ignores keys."""

import itertools
import signal

import pytest

from tests.support.server import eventually
from tests.support.team import PAID_ONCE, at_rest, outcome, sell

# The one stretch that only the key can cover: between a process's last look at its clock and the call's first byte.
BEFORE_THE_CALL = "provider: before the call #1"
TELLING = (
    "transaction: workflow.nodes._confirm_and_keep #1",
    "holding the write lock: workflow.payouts.settle._decide #1",
    "transaction: workflow.payouts.settle._decide #1",
    "provider: after the call #1",
)
RECORD = ("cases", "events", "messages", "reservations")


class Relay:
    """Has one worker start a case, and a second take over once the first has fallen silent."""

    def __init__(self, team):
        self.team, self.server = team, team.server("--no-worker")
        self._numbers = itertools.count(1)

    def play(self, step=None, freeze=False):
        server, order_id = self.server, f"A{next(self._numbers)}"
        self.journal = server.folder / f"steps-{order_id}"
        self.first, self.heir = self.team.worker(journal=str(self.journal), kill_at=step, freeze=freeze), None
        self.journal.touch()
        sell(server, order_id)
        case = server.post("/cases", {"request_id": order_id, "order_id": order_id, "reason": "damaged"}).json()
        server.act(self._reaches(case, "needs_review"), "approve").raise_for_status()
        self._reaches(case, "refunded")
        assert bool(self.heir) == bool(step)
        return case

    def _reaches(self, case, status):
        resting = "SELECT 1 FROM cases WHERE id = ? AND status = ? AND next_run_at IS NULL"

        def look():
            there = self.server.rows(resting, case["id"], status) and not self.server.rows(
                "SELECT 1 FROM procrastinate_jobs"
            )
            if not self.heir and (self.first.process.poll() is not None or self.first.frozen):
                self.heir = self.team.worker()
            return there

        eventually(look, 60)
        return self.server.get(f"/cases/{case['id']}")

    def record(self):
        return [sorted(self.server.rows(f"SELECT t::text FROM {table} t")) for table in RECORD]


def test_a_killed_workers_case_is_finished_by_one_that_was_already_running(team, bank):
    server = team.server("--no-worker")
    journal = server.folder / "steps"
    journal.touch()
    doomed = team.worker(journal=str(journal), kill_at="provider: after the call #1")
    sell(server, "A1")
    case = server.open_case("A1")
    bank.on_pay = [lambda _: team.worker() and None]

    server.act(case, "approve").raise_for_status()

    server.reaches(case["id"], "refunded")
    at_rest(server)
    assert (doomed.process.poll(), outcome(server, bank, case)) == (-signal.SIGKILL, PAID_ONCE)


@pytest.mark.timeout(1800)
def test_a_frozen_worker_that_wakes_after_its_case_was_taken_over_does_no_harm(team, bank, exhaustive):
    relay, steps = Relay(team), TELLING
    if exhaustive:
        relay.play(freeze=True)
        # Before it stops, which is a write too.
        journal = relay.journal.read_text().splitlines()
        relay.first.stop()
        steps = [step for step in journal if "job:" not in step or step.endswith("taken drive_case #1")]
        print(f"{len(steps)} boundaries:", *steps, sep="\n")

    for step in steps:
        bank.honours_keys = step == BEFORE_THE_CALL
        case = relay.play(step, freeze=True)
        relay.heir.stop()
        before = relay.record()

        relay.first.process.send_signal(signal.SIGCONT)
        # It finishes what it has in hand before it stops.
        relay.first.stop()

        assert (outcome(relay.server, bank, case), relay.first.process.poll()) == (PAID_ONCE, 0), step
        assert relay.record() == before, step


def test_a_worker_that_was_struck_off_while_frozen_goes_back_to_work(team, bank):
    relay = Relay(team)
    relay.play(TELLING[0], freeze=True)
    relay.heir.stop()
    relay.server.rows("DELETE FROM procrastinate_workers")
    relay.first.process.send_signal(signal.SIGCONT)

    sell(relay.server, "B1")
    case = relay.server.open_case("B1")
    relay.server.act(case, "approve").raise_for_status()

    relay.server.reaches(case["id"], "refunded")
    assert outcome(relay.server, bank, case) == PAID_ONCE
