"""Plays customers and staff over the HTTP API, and keeps its own record of what was approved."""

import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from operator import itemgetter, methodcaller

from tests.system.soak.killer import Killer
from tests.system.soak.plan import Planned
from tests.system.soak.remedies import Remedy
from tests.system.soak.returning import Return

CASES_PER_KILL = 50
ORDERS_PER_REQUEST = 200
# Any faster, and a server that is short of CPU spends it all on answering polls.
POLL_S = 0.5
SLOWEST_POLL_S = 2
PATIENCE_S = 90
# An approval is turned back if another case on the order has changed the proposal meanwhile.
MAX_REVIEWS = 5
MAX_PAGES = 10_000


@dataclass(frozen=True)
class Decided:
    planned: Planned
    case_id: str
    approved: bool
    accepted_clicks: int


class Driver:
    def __init__(self, killer: Killer, at_once: int) -> None:
        self._killer, self._at_once = killer, at_once
        self.decided: list[Decided] = []
        self.asked_again = 0
        self.decided_by_the_desk = 0

    def run(
        self, orders: list[dict], planned: list[Planned], returns: list[Return], remedies: list[Remedy], seed: int
    ) -> None:
        products = [one.planned.product() for one in returns] + [each for one in remedies for each in one.products()]
        for path, listed in (("/orders", orders + [one.order() for one in remedies]), ("/products", products)):
            for start in range(0, len(listed), ORDERS_PER_REQUEST):
                self._killer.call("POST", path, listed[start : start + ORDERS_PER_REQUEST]).raise_for_status()
        # Each list keeps its order, so that two cases on one order overlap.
        turns = [(n / len(planned), partial(self._play, one)) for n, one in enumerate(planned)]
        turns += [(n / len(some), one.play) for some in (returns, remedies) for n, one in enumerate(some)]
        plays = [play for _, play in sorted(turns, key=itemgetter(0))]
        chance = random.Random(f"{seed} kills")
        doomed = chance.sample(range(len(plays)), max(1, len(plays) // CASES_PER_KILL))
        kill_after_s = {number: chance.uniform(0, 0.3) for number in doomed}
        pool = ThreadPoolExecutor(self._at_once)
        try:
            list(pool.map(self._take_a_turn, plays, map(kill_after_s.get, range(len(plays)))))
        finally:
            pool.shutdown(cancel_futures=True)

    def finish(self, players: list[Return | Remedy]) -> int:
        """A busy machine can outlast a player's patience, and that is no lost remedy. Returns how many it did."""
        unfinished = [one for one in players if not one.is_over]
        with ThreadPoolExecutor(self._at_once) as pool:
            list(pool.map(methodcaller("finish"), unfinished))
        return len(unfinished)

    def _take_a_turn(self, play: Callable[[], None], kill_after_s: float | None) -> None:
        if kill_after_s is not None:
            time.sleep(kill_after_s)
            self._killer.kill()
        play()

    def _play(self, planned: Planned) -> None:
        decided = self._decide(planned, self._open(planned, "first").raise_for_status().json()["id"])
        if decided.approved and planned.asks_again:
            self.asked_again += 1
            # The desk should refuse. If it doesn't, staff approve, and the bank's books will show it.
            if (again := self._open(planned, "again")).is_success:
                self._decide(planned, again.json()["id"])

    def _open(self, planned: Planned, attempt: str):
        items = [{"line_id": planned.line_id, "quantity": 1}]
        request_id = f"{planned.order_id}-{planned.line_id}-{attempt}"
        body = {"request_id": request_id, "order_id": planned.order_id, "reason": "changed_mind", "items": items}
        return self._killer.call("POST", "/cases", body)

    def _decide(self, planned: Planned, case_id: str) -> Decided:
        for _ in range(MAX_REVIEWS):
            case = self._once_worked_out(case_id)
            accepted = self._click(case, planned.clicks) if case["status"] == "needs_review" else None
            if accepted == []:
                continue
            if accepted:
                approved = "approve" in accepted
            elif len(set(planned.clicks)) == 1:
                approved = "approve" in planned.clicks
            else:
                # A kill took the winner's answer, so only the desk knows which of the two it was.
                self.decided_by_the_desk += 1
                approved = case["status"] != "rejected"
            self.decided.append(decided := Decided(planned, case_id, approved, len(accepted or ())))
            return decided
        raise RuntimeError(f"Case {case_id} took no decision in {MAX_REVIEWS} reviews.")

    def _once_worked_out(self, case_id: str) -> dict:
        deadline, wait_s = time.monotonic() + PATIENCE_S, POLL_S
        while time.monotonic() < deadline:
            time.sleep(wait_s)
            wait_s = min(2 * wait_s, SLOWEST_POLL_S)
            case = self._killer.call("GET", f"/cases/{case_id}").raise_for_status().json()
            if case["status"] != "working":
                return case
        raise RuntimeError(f"Case {case_id} was still working after {PATIENCE_S} s.")

    def _click(self, case: dict, actions: tuple[str, ...]) -> list[str]:
        """Sends the actions at once, and returns those that were accepted."""

        def click(action: str) -> bool:
            body = {"revision": case["revision"], "action": action, "note": "soak"}
            answer = self._killer.call("POST", f"/cases/{case['id']}/decisions", body)
            return answer.status_code != 409 and answer.raise_for_status().is_success

        with ThreadPoolExecutor(len(actions)) as hands:
            return [action for action, taken in zip(actions, hands.map(click, actions), strict=True) if taken]

    def cases(self, status: str = "") -> list[dict]:
        found, cursor = [], ""
        for _ in range(MAX_PAGES):
            page = self._killer.call("GET", "/cases", params={"status": status, "cursor": cursor})
            found += page.raise_for_status().json()["cases"]
            if not (cursor := page.json()["next"]):
                break
        return found

    def wait_for_payouts(self) -> None:
        """A case that is still paying at the limit is left for the verdict to count."""
        deadline = time.monotonic() + PATIENCE_S
        while (self.cases("working") or self.cases("paying")) and time.monotonic() < deadline:
            time.sleep(POLL_S)

    def look_again(self) -> int:
        """Does what staff would with the cases that were handed to them. Returns how many there were."""
        flagged = self.cases("needs_payment")
        for case in flagged:
            self._click(case, ("look_again",))
        return len(flagged)
