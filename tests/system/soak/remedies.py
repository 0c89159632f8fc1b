"""Every other kind of remedy and way of paying, each on an order of its own, and the staff who see it through."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import UTC, datetime

from tests.support.bank import Bank, Depot
from tests.system.soak.killer import Killer
from tests.system.soak.plan import AUTOMATIC_IN, FEE_PERCENT, LABEL_FEE, TWO_PEOPLE_IN, text
from tests.system.soak.returning import CLOSED, PATIENCE_S, POLL_S, SLOWEST_POLL_S
from tests.system.soak.staff_page import StaffPage

PREFIX = "K"
SHIPPING = 6_00
UNDECIDED = ("needs_policy", "needs_review", "needs_customer")
TOGETHER = "approved with others"
ONE = [{"line_id": "1", "quantity": 1}]


@dataclass(frozen=True)
class Kind:
    """The order has two units of one line, and the case is for one unless `asked` says otherwise."""

    money: dict[str, int] = field(default_factory=dict)
    """What is owed in the end, by method."""
    goods: str | None = None
    asked: dict = field(default_factory=dict)
    order: dict = field(default_factory=dict)
    tag: str | None = None
    paid_with: tuple[str, ...] = ("card",)
    """In equal parts."""
    moves: tuple[dict, ...] = ()
    """What staff do before they approve, or instead."""
    on_the_return: dict = field(default_factory=lambda: {"action": "return_received"})
    by_itself: bool = False
    """Nobody clicks approve."""


def kinds(price: int) -> dict[str, Kind]:
    """`price` is a multiple of 20, so every sum here is whole."""
    half, full, both = {"card": price // 2}, {"card": price}, {"items": [{"line_id": "1", "quantity": 2}]}
    everything = 2 * price + SHIPPING
    unshipped = {"status": "paid", "delivered_at": None}
    accept, gift = {"action": "accept_offer"}, {"gift": {"address": "Kim, 1 Mill Lane"}}
    offer = {"action": "offer", "amount": text(price // 2)}
    replacement = {"remedy": "exchange", "reason": "damaged"}
    euros = {"currency": AUTOMATIC_IN}
    adjustments = {
        f"adjustment: {kind}": Kind({"card": 4_00}, asked={"items": None, "adjustment": {"kind": kind, "amount": "4"}})
        for kind in ("goodwill", "shipping", "price", "return_postage")
    }
    return adjustments | {
        "cancellation": Kind({"card": everything}, asked=both, order=unshipped),
        "cancellation, unpaid": Kind(
            asked=both,
            order=unshipped | {"status": "unpaid", "payments": []},
            moves=({"action": "resolve", "how": "cancelled"},),
        ),
        "lost parcel": Kind({"card": everything}, asked=both | {"reason": "not_received"}, tag="comes-back"),
        "double charge": Kind(
            full, asked={"reason": "duplicate_charge"}, moves=({"action": "edit", "amount": text(price)},)
        ),
        "changed amount": Kind(half, moves=({"action": "edit", "amount": text(price // 2)},)),
        "restocking fee": Kind({"card": price - price * FEE_PERCENT // 100}, tag="fee"),
        "label fee": Kind({"card": price - LABEL_FEE}, tag="label-fee"),
        "one-off terms": Kind(full, tag="no-rule", moves=({"action": "set_policy", "terms": {"window": {"days": 9}}},)),
        "reopened": Kind(full, moves=({"action": "reject"}, {"action": "reopen"})),
        "offer to keep it": Kind(half, tag="comes-back", moves=(offer | {"keep_items": True}, accept), by_itself=True),
        "offer with a return": Kind(half, tag="comes-back", moves=(offer, accept), by_itself=True),
        "offer declined": Kind(full, moves=(offer, {"action": "decline_offer"})),
        "repair": Kind(moves=({"action": "offer", "how": "repair"}, accept, {"action": "resolve"})),
        "return waived": Kind(full, tag="comes-back", on_the_return={"action": "waive_return"}),
        "short parcel": Kind(
            full, asked=both, tag="comes-back", on_the_return={"action": "return_received", "items": ONE}
        ),
        "replacement": Kind(goods="sold", asked=replacement),
        "exchange for another product": Kind(half, goods="other", asked={"remedy": "exchange"}),
        "refund instead of goods": Kind(full, asked=replacement, moves=({"action": "refund_instead"},)),
        "credit by the policy": Kind({"store_credit": price}, tag="credit-only"),
        "gift, credit by hand": Kind({"store_credit": price}, asked=gift),
        "gift, goods by hand": Kind(goods="sold", asked=replacement | gift),
        "cash, by hand": Kind({"cash": price}, paid_with=("cash",)),
        "card and gift card": Kind(half | {"gift_card": price // 2}, paid_with=("card", "gift_card")),
        "automatic refund": Kind(full, order=euros, by_itself=True),
        "automatic return": Kind(full, order=euros, tag="comes-back", by_itself=True),
        "automatic replacement": Kind(goods="sold", asked=replacement, order=euros, by_itself=True),
        "automatic, left to staff who reject": Kind(order=euros, tag="for-staff", moves=({"action": "reject"},)),
        "two approvers": Kind(full, order={"currency": TWO_PEOPLE_IN}),
        TOGETHER: Kind(full),
    }


def make(count: int, seed: int) -> list[tuple[str, str, int]]:
    """Each one's order id, kind and price. Every kind comes once before any comes again."""
    chance, names = random.Random(f"{seed} remedies"), list[str]()
    while len(names) < count:
        for name in chance.sample(list(kinds(0)), len(kinds(0))):
            # Side by side, so that one list has several.
            names += [name] * (3 if name == TOGETHER else 1)
    return [
        (f"{PREFIX}{'T' * (name == TOGETHER)}{1001 + n}", name, chance.randrange(20_00, 90_00, 20))
        for n, name in enumerate(names[:count])
    ]


class Remedy:
    def __init__(
        self, planned: tuple[str, str, int], killer: Killer, page: StaffPage, bank: Bank, carrier: Depot, depot: Depot
    ) -> None:
        self.order_id, self.name, self._price = planned
        self.kind = kinds(self._price)[self.name]
        self._killer, self._page, self._bank, self._carrier, self._warehouse = killer, page, bank, carrier, depot
        self._chance, self._moves = random.Random(f"{planned} staff"), list(self.kind.moves)
        self._unrecorded: set[str] = set()
        self.owed_money = dict(self.kind.money)
        self.money_by_hand: list[tuple[str, int]] = []
        self.goods_by_hand: list[str] = []
        self.has_posted = self.was_early = self.is_over = self._awaits_a_second = False
        self.done: Counter[str] = Counter()

    def order(self) -> dict:
        kind, now = self.kind, datetime.now(UTC).isoformat()
        line = {"name": "Mug", "quantity": 2, "unit_price": text(self._price), "sku": self._sku("sold")}
        part = text((2 * self._price + SHIPPING) // len(kind.paid_with))
        payments = [{"method": way, "reference": f"{way}_{self.order_id}", "amount": part} for way in kind.paid_with]
        return (
            {"id": self.order_id, "email": f"{self.order_id}@example.com", "currency": "USD", "status": "delivered"}
            | {"placed_at": now, "delivered_at": now, "shipping": text(SHIPPING), "payments": payments}
            | {"lines": [line | {"tags": [kind.tag] if kind.tag else []}]}
            | kind.order
        )

    def products(self) -> list[dict]:
        if self.kind.goods != "other":
            return []
        variant = {"sku": self._sku("other"), "name": "Cup", "price": text(self._price // 2), "currency": "USD"}
        return [{"id": self._sku("cups"), "name": "Cup", "variants": [variant]}]

    def _sku(self, name: str) -> str:
        return f"{self.order_id}-{name}"

    @property
    def owed_goods(self) -> list[str]:
        return [self._sku(self.kind.goods)] if self.kind.goods else []

    @property
    def labels(self) -> list[dict]:
        return self._carrier.made(self.order_id)

    @property
    def money(self) -> list[tuple[str, int]]:
        paid = [refund for refund in self._bank.of_order(self.order_id) if refund["status"] != "failed"]
        return [(refund["method"], _cents(refund["amount"])) for refund in paid] + self.money_by_hand

    @property
    def goods(self) -> list[str]:
        items = [item for made in self._warehouse.made(self.order_id) for item in made["items"]]
        return [item["sku"] for item in items for _ in range(item["quantity"])] + self.goods_by_hand

    def play(self) -> None:
        items = [ONE[0] | {"exchange_sku": self._sku("other")}] if self.kind.goods == "other" else ONE
        body = {"request_id": self.order_id, "order_id": self.order_id, "reason": "changed_mind", "items": items}
        self._killer.call("POST", "/cases", body | self.kind.asked).raise_for_status()
        self.finish()

    def finish(self) -> None:
        deadline, wait_s = time.monotonic() + PATIENCE_S, POLL_S
        while time.monotonic() < deadline:
            time.sleep(wait_s)
            listed = self._killer.call("GET", "/cases", params={"order_id": self.order_id}).raise_for_status().json()
            case = listed["cases"][-1]
            if case["status"] in CLOSED and not self._moves:
                self.is_over = True
                self.was_early |= self._awaits_a_second
                return
            wait_s = POLL_S if self._move(case) else min(2 * wait_s, SLOWEST_POLL_S)

    def _move(self, case: dict) -> bool:
        """Does what the case waits for. False if it waits for the desk."""
        status = case["status"]
        if status in (*UNDECIDED, "needs_return"):
            self.was_early |= bool(self.money or self.goods)
        if status in ("working", "paying"):
            return False
        if self._moves:
            # Nothing else moves an undecided case, so a refusal means that a kill took the answer.
            self._click_twice(case, self._moves.pop(0))
        elif status == "needs_review":
            return not self.kind.by_itself and self._approve(case)
        elif status == "needs_return":
            # Some parcels wait for their label, and some don't.
            if (case["label"] or {}).get("status") != "succeeded" and self._chance.random() < 0.5:
                return False
            self.has_posted |= self.kind.on_the_return["action"] == "return_received"
            self._click_twice(case, self.kind.on_the_return)
        elif case["claimed_by"]:
            self._do_it_by_hand(case)
        else:
            self._click_twice(case, *({"action": action} for action in self._ways_on(case)))
        return True

    def _approve(self, case: dict) -> bool:
        if self.name == TOGETHER:
            self.done["approved from a list of several"] += self._page.approve_those_of(f"{PREFIX}T")
            return True
        if self.name == "label fee" and not _cents(case["suggestion"]["label_fee"]) and case["alarm"]:
            # The carrier sold no label, so the desk asks again, with no fee.
            self.owed_money = {"card": self._price}
        is_second = bool(case["approved_by"])
        self._awaits_a_second = self.name == "two approvers" and not is_second
        self._click_twice(case, {"action": "approve"}, token=self._page.token if is_second else None)
        return True

    def _ways_on(self, case: dict) -> list[str]:
        if (exchange := case["exchange"]) and exchange["status"] != "succeeded":
            if "retry_exchange" not in case["actions"]:
                return ["claim"]
            # Nobody packs goods that may have left already.
            may_have_left = exchange["status"] not in ("reserved", "failed")
            return ["retry_exchange"] if may_have_left else self._chance.sample(["claim", "retry_exchange"], 2)
        if not (unpaid := _surely_unpaid(case)):
            return ["look_again"]
        return self._chance.sample(["claim", "retry_payout"], 2) if unpaid[0]["status"] == "failed" else ["claim"]

    def _do_it_by_hand(self, case: dict) -> None:
        """Each thing is done once, and then recorded until the desk has taken that."""
        if (exchange := case["exchange"]) and exchange["status"] != "succeeded":
            subject, record = "goods", {"action": "mark_sent"}
            if subject not in self._unrecorded:
                self.goods_by_hand += [new["sku"] for new in exchange["items"] for _ in range(new["quantity"])]
        elif unpaid := _surely_unpaid(case):
            subject, amount = unpaid[0]["id"], _cents(unpaid[0]["amount"])
            if subject not in self._unrecorded:
                in_parts = not self.money_by_hand and self._chance.random() < 0.3
                self.money_by_hand.append((unpaid[0]["method"], amount // 2 if in_parts else amount))
            record = {"action": "mark_paid", "payout_id": subject, "reference": f"transfer {len(self.money_by_hand)}"}
            record["amount"] = text(self.money_by_hand[-1][1])
        else:
            self._click_twice(case, {"action": "release"})
            return
        self._unrecorded.add(subject)
        if self._click_twice(case, record):
            self._unrecorded.remove(subject)

    def _click_twice(self, case: dict, *acts: dict, token: str | None = None) -> bool:
        """Two acts race, and one is sometimes sent twice. True if any was accepted."""

        def click(act: dict) -> bool:
            body = act | {"revision": case["revision"], "note": "soak"}
            answer = self._killer.call("POST", f"/cases/{case['id']}/decisions", body, token=token)
            assert answer.is_success or answer.status_code == 409, f"{self.name}, {body}: {answer.text}"
            self.done[f"accepted: {act['action']}"] += answer.is_success
            return answer.is_success

        if len(acts) == 1 and self._chance.random() < 0.7:
            return click(acts[0])
        with ThreadPoolExecutor(2) as hands:
            return any(list(hands.map(click, (acts * 2)[:2])))


def _cents(amount: str) -> int:
    return int(amount.replace(".", ""))


def _surely_unpaid(case: dict) -> list[dict]:
    """A failed payout stays on the list after another has taken its place."""
    latest = {payout["method"]: payout for payout in case["payouts"]}.values()
    by_hand = [p for p in case["payouts"] if (p["provider"], p["status"]) == ("manual", "reserved")]
    return by_hand + [payout for payout in latest if payout["status"] == "failed"]
