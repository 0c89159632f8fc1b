"""Plays the customer, the carrier's scans and staff through one whole return, and keeps its own record of it."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.support.bank import Bank, Depot
from tests.system.soak.killer import Killer
from tests.system.soak.plan import STAGES, VARIANTS, WISHES, PlannedReturn

POLL_S, SLOWEST_POLL_S = 0.3, 2
PATIENCE_S = 120
CLOSED = ("refunded", "resolved", "withdrawn", "rejected")
STAGE_AFTER = {"in_transit": "first_scan", "delivered": "delivery", "return_received": "inspection"}
SCANS = ("in_transit", "delivered")
FIELDS = {"settle_difference": {"reference": "soak"}}


class Return:
    def __init__(self, planned: PlannedReturn, killer: Killer, bank: Bank, carrier: Depot, warehouse: Depot) -> None:
        self.planned = planned
        self._killer, self._bank, self._carrier, self._warehouse = killer, bank, carrier, warehouse
        self._chance = random.Random(planned.sku("staff"))
        self._wish, self._journey, self._stage, self._has_settled = planned.wish, list(planned.journey), 0, False
        self.case_ids: list[str] = []
        self.approved: str | None = None
        """The wish that staff last clicked approve on."""
        self.by_hand: list[str] = []
        self.scanned: str | None = None
        self.has_posted = self.withdrew = self.tried_to_withdraw = self.was_early = self.is_over = False
        self.done: Counter[str] = Counter()

    @property
    def labels(self) -> list[dict]:
        return [label for label in self._carrier.made(self.planned.order_id) if label["case_id"] in self.case_ids]

    @property
    def exchanges(self) -> list[dict]:
        return [made for made in self._warehouse.made(self.planned.order_id) if made["case_id"] in self.case_ids]

    @property
    def goods(self) -> list[str]:
        items = [item for exchange in self.exchanges for item in exchange["items"]]
        return [item["sku"] for item in items for _ in range(item["quantity"])] + self.by_hand

    @property
    def money(self) -> list[tuple[str, str]]:
        its_own = {payment for wish in WISHES for payment in self.planned.money_for(wish)}
        paid = [(r["method"], r["amount"]) for r in self._bank.of_order(self.planned.order_id)]
        return [payment for payment in paid if payment in its_own]

    def play(self) -> None:
        plan = self.planned
        if plan.sold_out == "at the warehouse":
            self._warehouse.sold_out.add(plan.sku(plan.wish))
        case = self._see_it_through(self._open("first").raise_for_status().json()["id"])
        self.is_over = case is not None
        if case and case["status"] != "withdrawn" and plan.asks_again:
            self.done["asked for the other remedy afterwards"] += 1
            self._wish, approved = "refund" if self.goods else "by hand", self.approved
            # The desk should refuse. If it doesn't, staff approve, and the services' books will show it.
            if (again := self._open("again")).is_success:
                self._journey = [("return_received", None)]
                self._see_it_through(again.json()["id"])
                self.approved = approved

    def finish(self) -> None:
        self.is_over = self._see_it_through(self.case_ids.pop()) is not None

    def _remedy(self) -> dict:
        sku = {"exchange_sku": self.planned.sku(self._wish)} if self._wish in VARIANTS else {}
        remedy = {"refund": "refund", "credit": "store_credit"}.get(self._wish, "exchange")
        return {"remedy": remedy, "items": [{"line_id": self.planned.line_id} | sku]}

    def _open(self, attempt: str):
        body = self._remedy() | {"request_id": self.planned.sku(attempt), "order_id": self.planned.order_id}
        body["items"][0]["quantity"] = 1
        return self._killer.call(
            "POST", "/cases", body | {"reason": "damaged" if self._wish == "by hand" else "size_fit"}
        )

    def _see_it_through(self, case_id: str) -> dict | None:
        """Returns the case once it is over, or None if it never is."""
        self.case_ids.append(case_id)
        deadline, wait_s = time.monotonic() + PATIENCE_S, POLL_S
        while time.monotonic() < deadline:
            time.sleep(wait_s)
            case = self._killer.call("GET", f"/cases/{case_id}").raise_for_status().json()
            if case["status"] == "withdrawn" or (case["status"] in CLOSED and not self._journey):
                return case
            self._look_for_early_gifts()
            wait_s = POLL_S if self._move(case) else min(2 * wait_s, SLOWEST_POLL_S)
        return None

    def _look_for_early_gifts(self) -> None:
        plan, goods = self.planned, self.goods
        is_unpaid = plan.sku("dearer") in goods and not self._has_settled
        if (goods and (self._stage < STAGES.index(plan.ships) or is_unpaid)) or (
            self.money and self._stage < STAGES.index(plan.pay_on)
        ):
            self.was_early = True

    def _move(self, case: dict) -> bool:
        """Does what the case waits for. False if it waits for the desk."""
        status, actions = case["status"], case["actions"]
        if status == "needs_review":
            self.approved = self._wish
            self._at_once(case, *["approve"] * self._chance.choice([1, 1, 2]))
            if self.planned.sold_out == "in the catalogue":
                self._killer.call(
                    "POST", "/products", [self.planned.product(**{self.planned.wish: 0})]
                ).raise_for_status()
        elif status == "needs_customer":
            self._wish = self.planned.second_wish if self.approved in (None, self.planned.wish) else "refund"
            choice = self._remedy()
            self._act(case, "choose", **choice | {"items": choice["items"] if self._wish in VARIANTS else []})
        elif case["claimed_by"]:
            self._send_by_hand(case)
        elif "settle_difference" in actions and (status == "needs_payment" or self._chance.random() < 0.3):
            self._has_settled = True
            self._at_once(case, "settle_difference", "settle_difference")
        elif status == "needs_payment":
            self._at_once(case, *self._ways_on(case))
        else:
            return status != "working" and bool(self._journey) and self._travel(case)
        return True

    def _ways_on(self, case: dict) -> list[str]:
        exchange = case["exchange"]
        if exchange is None or exchange["status"] == "succeeded":
            return ["look_again"]
        if "retry_exchange" not in case["actions"]:
            return ["claim", "claim"]
        # Nobody packs goods that may have left already.
        if exchange["status"] not in ("reserved", "failed"):
            return ["retry_exchange"]
        return self._chance.sample(["claim", "retry_exchange", "retry_exchange", "sold_out"], 2)

    def _send_by_hand(self, case: dict) -> None:
        self.by_hand += self.planned.goods_for(self._wish)
        for _ in range(PATIENCE_S):
            self._act(case, "mark_sent")
            if not (case := self._killer.call("GET", f"/cases/{case['id']}").raise_for_status().json())["claimed_by"]:
                return

    def _travel(self, case: dict) -> bool:
        (move, rival), label = self._journey[0], case["label"] or {}
        if "new_label" in case["actions"] and not self.has_posted and self._chance.random() < 0.7:
            return self._act(case, "new_label")
        if move in SCANS and not (label.get("status") == "succeeded" and label["tracking_number"]):
            if case["waits_for_goods"] and "new_label" not in case["actions"]:
                return False
            # The parcel went with a slip.
            self._journey.pop(0)
            return True
        if move in STAGE_AFTER:
            self._stage, self.has_posted = max(self._stage, STAGES.index(STAGE_AFTER[move])), True
        taken = self._at_once(case, move, move if rival == "the same" else rival)
        if move == "withdraw":
            # If that was too late, the customer sends the goods after all.
            self._journey = [("return_received", None)]
        else:
            # An act that lost a race is made again, this time alone.
            self._journey[:1] = [] if move in taken or not case["waits_for_goods"] else [(move, None)]
        return True

    def _at_once(self, case: dict, *moves: str | None) -> list[str]:
        """Returns those that were accepted."""
        made = [move for move in moves if move]
        self.done["races"] += len(made) > 1
        with ThreadPoolExecutor(len(made)) as hands:
            taken = hands.map(lambda move: (self._scan if move in SCANS else self._act)(case, move), made)
            return [move for move, is_taken in zip(made, taken, strict=True) if is_taken]

    def _scan(self, case: dict, status: str) -> bool:
        number = case["label"]["tracking_number"]
        self._killer.call("POST", "/scans", {"tracking_number": number, "status": status}).raise_for_status()
        self.done["scans"] += 1
        self.scanned = number
        return True

    def _act(self, case: dict, action: str, **fields: object) -> bool:
        self.tried_to_withdraw |= action == "withdraw"
        body = {"revision": case["revision"], "action": action} | FIELDS.get(action, {}) | fields
        answer = self._killer.call("POST", f"/cases/{case['id']}/decisions", body)
        if answer.status_code == 409:
            return False
        assert answer.is_success, f"{body}: {answer.text}"
        self.withdrew |= action == "withdraw"
        self.done[f"accepted: {action}"] += 1
        return True
