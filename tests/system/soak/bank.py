"""A bank, a carrier and a warehouse that misbehave by seed. Each honours a key only until it forgets it."""

import random
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable

from tests.support.bank import Bank, Depot

# A day and a few seconds, scaled down. A forgotten key is gone before the first retry, so only a look-up can help.
KEY_LIFE_S = 0.3
RETRY_WAIT_S = 0.6
CALL_TIMEOUT_S = 2
SLOW_S = CALL_TIMEOUT_S + 1.5
IN_FLIGHT_S = 2 * SLOW_S
PENDING_S = 1

FORGET_RATE = 0.5
PAY_FAULTS = {
    "lost replies": 0.07,
    "500s before paying": 0.05,
    "500s after paying": 0.07,
    "429s to a payout": 0.05,
    "slow answers, paid at once": 0.02,
    "slow answers, paid late": 0.02,
    "slow answers, never paid": 0.005,
    "kills between paying and answering": 0.01,
}
LIST_FAULTS = {"500s to a look-up": 0.04, "429s to a look-up": 0.04, "slow look-ups": 0.01}
DEPOT_FAULTS = {"refusals": 0.08, "pending at first": 0.05}
# Only on the orders whose staff know what to do about a payout that has failed.
FAILURES = {"refused payouts": 0.1, "pending, then paid": 0.06, "pending, then failed": 0.04}
VOID_FAULTS = {"500s before voiding": 0.1, "lost replies to voiding": 0.1, "kills between voiding and answering": 0.02}
_NOT_PAID = {"500s before paying": 500, "429s to a payout": 429, "slow answers, never paid": 504}


class MoodyBank(Bank):
    def __init__(self, seed: int | str, *what: str) -> None:
        super().__init__(*what, honours_keys=True)
        self.happened: Counter[str] = Counter()
        self.kill_the_server: Callable[[], bool] = lambda: False
        self.may_fail: Callable[[str], bool] = lambda order_id: False
        self.orders_hit: set[str] = set()
        self.calm = False
        self.quiet_at = 0.0
        self._seed = seed
        self._turns: Counter[str] = Counter()
        self._forget_at: dict[str, float] = {}
        self._kept: set[str] = set()
        self._by_order: dict[str, list[dict]] = defaultdict(list)
        self._indexed = 0

    def of_order(self, order_id: str) -> list[dict]:
        """Each look-up and poll asks, so going through all of the books would take the square of their length."""
        with self.lock:
            for record in self.refunds[self._indexed :]:
                self._by_order[record["order_id"]].append(record)
            self._indexed = len(self.refunds)
            return [*self._by_order[order_id]]

    def _draw(self, subject: str, rates: dict[str, float]) -> str | None:
        """Each subject has dice of its own, so the order in which threads arrive changes nothing."""
        with self.lock:
            self._turns[subject] += 1
            chance = random.Random(f"{self._seed} {subject} {self._turns[subject]}")
        (fault,) = chance.choices([*rates, None], [*rates.values(), 1 - sum(rates.values())])
        return None if self.calm else fault

    def _count(self, fault: str, order_id: str | None = None) -> None:
        with self.lock:
            self.happened[fault] += 1
            self.orders_hit.update([order_id] if order_id else [])

    def _dawdle(self) -> None:
        self.quiet_at = time.monotonic() + SLOW_S + 0.5
        time.sleep(SLOW_S)

    def forget_old_keys(self) -> None:
        with self.lock:
            for key in [key for key, at in self._forget_at.items() if at < time.monotonic()]:
                del self._forget_at[key]
                if key not in self._kept and self.known_keys.pop(key, None):
                    self.happened["forgotten keys"] += 1

    def _subject(self, request: dict) -> str:
        return f"{request['payment_reference'] or request['order_id']} {request['amount']}"

    def _failures(self, order_id: str) -> dict[str, float]:
        return FAILURES if self.may_fail(order_id) else {}

    def _take(self, request: dict) -> tuple[int, dict]:
        # To refuse is to say that nothing is made under the key.
        is_new = request["key"] not in self._kept and request["key"] not in self.known_keys
        fault = is_new and self._draw(f"taking {self._subject(request)}", self._failures(request["order_id"]))
        if not fault:
            return 200, self.book(**request)
        self._count(fault, request["order_id"])
        if not fault.startswith("pending"):
            return 422, {"error": "That can't be done."}
        record = self.book(**request, status="pending")
        end = "failed" if fault == "pending, then failed" else "succeeded"
        threading.Timer(PENDING_S, record.update, [{"status": end}]).start()
        return 200, record

    def pay(self, request: dict) -> tuple[int, dict] | None:
        key, subject = request["key"], self._subject(request)
        fault = self._draw(subject, PAY_FAULTS)
        if fault and fault != "kills between paying and answering":
            self._count(fault, request["order_id"])
        if fault == "slow answers, never paid":
            self._dawdle()
        if fault in _NOT_PAID:
            return _NOT_PAID[fault], {"error": fault}
        if fault == "slow answers, paid late":
            # No look-up can see a call that is still under way, and no bank forgets the key of one.
            self._kept.add(key)
            self._dawdle()
        self.forget_old_keys()
        if key in self.known_keys:
            self._count("repeats stopped by a key")
        answer = self._take(request)
        if self._draw(f"key of {subject}", {"forget": FORGET_RATE}):
            with self.lock:
                self._forget_at[key] = time.monotonic() + KEY_LIFE_S
        if fault == "slow answers, paid at once":
            self._dawdle()
        if fault == "kills between paying and answering" and self.kill_the_server():
            self._count(fault, request["order_id"])
        return None if fault == "lost replies" else (500, {}) if fault == "500s after paying" else answer

    def list(self, order_id: str) -> tuple[int, dict]:
        fault = self._draw(order_id, LIST_FAULTS)
        if fault:
            self._count(fault, order_id)
        if fault == "slow look-ups":
            self._dawdle()
        elif fault:
            return int(fault[:3]), {"error": fault}
        return super().list(order_id)


class MoodyDepot(MoodyBank, Depot):
    """It has the bank's faults, where to pay is to make a label or an exchange, and some of its own."""

    def __init__(self, seed: int, what: str) -> None:
        super().__init__(f"{seed} {what}", what)

    def _subject(self, request: dict) -> str:
        return f"{request['order_id']} {request['items'][0]['sku']}"

    def _failures(self, order_id: str) -> dict[str, float]:
        return DEPOT_FAULTS

    def _take(self, request: dict) -> tuple[int, dict]:
        if any(item["sku"] in self.sold_out for item in request["items"]):
            self._count("sold out", request["order_id"])
            return 422, {"error": "out_of_stock"}
        return super()._take(request)

    def void(self, record_id: str) -> tuple[int, dict] | None:
        fault = self._draw(f"voiding {record_id}", VOID_FAULTS)
        answer = (500, {}) if fault == "500s before voiding" else super().void(record_id)
        if fault and (fault != "kills between voiding and answering" or self.kill_the_server()):
            self._count(fault)
        return None if fault == "lost replies to voiding" else answer
