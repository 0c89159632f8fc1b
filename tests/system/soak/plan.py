"""The orders, what staff will do with each case, and what each case is worth. All of it follows from the seed."""

import itertools
import random
from dataclasses import dataclass
from datetime import UTC, datetime

STAGES = ("approval", "first_scan", "delivery", "inspection")
FEE_PERCENT, LABEL_FEE = 15, 3_00
# The limits go by currency, so an order's own says who has to approve it.
AUTOMATIC_IN, TWO_PEOPLE_IN = "EUR", "GBP"
LIMITS = {
    "REFUNDBOT_AUTO_APPROVE_LIMIT": f"{AUTOMATIC_IN} 1000",
    "REFUNDBOT_AUTO_APPROVE_DAILY_CAP": f"{AUTOMATIC_IN} 100000000",
    "REFUNDBOT_TWO_PERSON_LIMIT": f"USD 100000, {AUTOMATIC_IN} 100000, {TWO_PEOPLE_IN} 1",
}
POLICY = f"""\
name: Soak shop
effective_from: 2020-01-01
timezone: UTC
law: []
rules:
  - id: standard
    text: You can have your money back within 30 days of delivery.
    unless: {{tag: no-rule}}
    window: {{days: 30, from: delivery}}
  - {{id: comes-back, text: Send it back., when: {{tag: [comes-back, label-fee]}}, return_required: true}}
  - {{id: label-fee, text: Labels cost., when: {{tag: label-fee}}, label: {{fee: {{USD: {LABEL_FEE // 100}}}}}}}
  - {{id: fee, text: We keep a fee., when: {{tag: fee}}, fee: {{percent: {FEE_PERCENT}}}}}
  - {{id: credit-only, text: You get credit., when: {{tag: credit-only}}, store_credit: true}}
  - {{id: for-staff, text: A person decides., when: {{tag: for-staff}}, decide: staff}}
""" + "".join(
    f"""\
  - id: ships-{ships}-pays-{pay_on}
    text: Send it back for an exchange, credit or money.
    when: {{tag: [ships-{ships}-pays-{pay_on}]}}
    return_required: true
    exchange: {{ships: {ships}}}
    pay_on: {pay_on}
    bonus: {{percent: 10}}
"""
    for ships, pay_on in itertools.product(STAGES, STAGES)
)
# The clicks that arrive together, and the weight of each mix.
CLICKS = {("approve",): 60, ("approve", "approve"): 15, ("reject",): 15, ("approve", "reject"): 10}
SPLIT_RATE = 0.25
SECOND_CASE_RATE = 0.25
ASK_AGAIN_RATE = 0.1

# What the customer of a whole return asks for. One with no SKU can be sent only by hand.
WISHES = {"refund": 20, "credit": 20, "even": 30, "cheaper": 15, "dearer": 8, "by hand": 7}
# What happens to the parcel, in the order in which the desk hears of it.
JOURNEYS = {
    ("in_transit", "delivered", "return_received"): 30,
    ("in_transit", "in_transit", "delivered", "delivered", "return_received"): 10,
    ("delivered", "in_transit", "return_received"): 15,
    ("return_received", "in_transit", "delivered"): 15,
    ("return_received",): 15,
    ("withdraw",): 15,
}
# What someone else does at the very moment of one of those.
RIVALS = {None: 50, "the same": 20, "withdraw_approval": 15, "sold_out": 8, "withdraw": 7}
SOLD_OUT = {None: 60, "at the warehouse": 25, "in the catalogue": 15}
# In quarters of the price that was paid.
VARIANTS = {"sold": 4, "even": 4, "cheaper": 3, "dearer": 5}

Payment = tuple[str, str, str]
"""Order id, payment reference and amount. No two planned payouts share one, so a repeat at the bank is a duplicate."""


@dataclass(frozen=True)
class Planned:
    order_id: str
    line_id: str
    clicks: tuple[str, ...]
    owed: tuple[Payment, ...]
    asks_again: bool


@dataclass(frozen=True)
class PlannedReturn:
    """One unit. No sum that it could get is one that the order's other unit could."""

    order_id: str
    line_id: str
    cents: int
    wish: str
    second_wish: str
    ships: str
    pay_on: str
    journey: tuple[tuple[str, str | None], ...]
    """Each move, with its rival."""
    sold_out: str | None
    asks_again: bool

    def sku(self, variant: str) -> str:
        return f"{self.order_id}-{self.line_id}-{variant}"

    def product(self, **stock: int) -> dict:
        variants = [
            {"sku": self.sku(name), "name": name, "price": text(self.cents * quarters // 4), "currency": "USD"}
            | {"stock": stock.get(name, 1)}
            for name, quarters in VARIANTS.items()
        ]
        return {"id": self.sku("all"), "name": "Tee", "variants": variants}

    def goods_for(self, wish: str) -> list[str]:
        return [self.sku(wish)] if wish in VARIANTS else [self.sku("sold")] if wish == "by hand" else []

    def money_for(self, wish: str) -> list[tuple[str, str]]:
        parts = {"refund": [1], "cheaper": [4], "credit": [1, 10]}.get(wish, [])
        return [("store_credit" if wish == "credit" else "card", text(self.cents // part)) for part in parts]


def text(cents: int) -> str:
    return f"{cents // 100}.{cents % 100:02}"


def make(count: int, seed: int) -> tuple[list[dict], list[Planned]]:
    chance, now = random.Random(seed), datetime.now(UTC).isoformat()
    orders, planned = [], []
    while len(planned) < count:
        order_id = f"S{1001 + len(orders)}"
        # Whole quarters, so that each payment's share is known here without the product's arithmetic.
        quarter_prices = chance.sample(range(100, 5000), 2)
        quarters = {f"ch_{order_id}": 4}
        if chance.random() < SPLIT_RATE:
            quarters = {f"ch_{order_id}_a": 1, f"ch_{order_id}_b": 3}
        lines = [{"name": f"Item {price}", "quantity": 1, "unit_price": text(4 * price)} for price in quarter_prices]
        payments = [
            {"method": "card", "reference": reference, "amount": text(part * sum(quarter_prices))}
            for reference, part in quarters.items()
        ]
        orders.append(
            {"id": order_id, "email": f"{order_id}@example.com", "currency": "USD", "status": "delivered"}
            | {"placed_at": now, "delivered_at": now, "lines": lines, "payments": payments}
        )
        for number, price in enumerate(quarter_prices[: 2 if chance.random() < SECOND_CASE_RATE else 1], 1):
            (clicks,) = chance.choices(list(CLICKS), list(CLICKS.values()))
            owed = tuple((order_id, reference, text(part * price)) for reference, part in quarters.items())
            planned.append(Planned(order_id, str(number), clicks, owed, chance.random() < ASK_AGAIN_RATE))
    return orders, planned[:count]


def make_returns(count: int, seed: int) -> tuple[list[dict], list[PlannedReturn]]:
    chance, now = random.Random(f"{seed} returns"), datetime.now(UTC).isoformat()

    def one_of(weights: dict):
        return chance.choices(list(weights), list(weights.values()))[0]

    def unit(order_id: str, line_id: str, cents: int) -> PlannedReturn:
        wish = one_of(WISHES)
        second_wish = chance.choice(["refund", "credit", "cheaper"] if wish == "even" else ["refund", "credit"])
        journey = tuple((move, one_of(RIVALS)) for move in one_of(JOURNEYS))
        sold_out = one_of(SOLD_OUT) if wish in VARIANTS else None
        stages = chance.choices(STAGES, k=2)
        return PlannedReturn(
            order_id, line_id, cents, wish, second_wish, *stages, journey, sold_out, chance.random() < 0.3
        )

    orders, planned = [], []
    while len(planned) < count:
        order_id = f"W{1001 + len(orders)}"
        units = [unit(order_id, "1", chance.randrange(2000, 4000, 20))]
        if chance.random() < SECOND_CASE_RATE:
            units.append(unit(order_id, "2", chance.randrange(40000, 80000, 20)))
        lines = [
            {"name": f"Tee {one.line_id}", "quantity": 1, "unit_price": text(one.cents)}
            | {
                "sku": None if one.wish == "by hand" else one.sku("sold"),
                "tags": [f"ships-{one.ships}-pays-{one.pay_on}"],
            }
            for one in units
        ]
        payment = {"method": "card", "reference": f"ch_{order_id}", "amount": text(sum(one.cents for one in units))}
        orders.append(
            {"id": order_id, "email": f"{order_id}@example.com", "currency": "USD", "status": "delivered"}
            | {"placed_at": now, "delivered_at": now, "lines": lines, "payments": [payment]}
        )
        planned += units
    return orders, planned[:count]
