"""The orders, what staff will do with each case, and what each case is worth. All of it follows from the seed."""

import random
from dataclasses import dataclass
from datetime import UTC, datetime

POLICY = """\
name: Soak shop
effective_from: 2020-01-01
timezone: UTC
law: []
rules:
  - id: standard
    text: You can have your money back within 30 days of delivery.
    window: {days: 30, from: delivery}
"""
# The clicks that arrive together, and the weight of each mix.
CLICKS = {("approve",): 60, ("approve", "approve"): 15, ("reject",): 15, ("approve", "reject"): 10}
SPLIT_RATE = 0.25
SECOND_CASE_RATE = 0.25
ASK_AGAIN_RATE = 0.1

Payment = tuple[str, str, str]
"""Order id, payment reference and amount. No two planned payouts share one, so a repeat at the bank is a duplicate."""


@dataclass(frozen=True)
class Planned:
    order_id: str
    line_id: str
    clicks: tuple[str, ...]
    owed: tuple[Payment, ...]
    asks_again: bool


def _text(cents: int) -> str:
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
        lines = [{"name": f"Item {price}", "quantity": 1, "unit_price": _text(4 * price)} for price in quarter_prices]
        payments = [
            {"method": "card", "reference": reference, "amount": _text(part * sum(quarter_prices))}
            for reference, part in quarters.items()
        ]
        orders.append(
            {"id": order_id, "email": f"{order_id}@example.com", "currency": "USD", "status": "delivered"}
            | {"placed_at": now, "delivered_at": now, "lines": lines, "payments": payments}
        )
        for number, price in enumerate(quarter_prices[: 2 if chance.random() < SECOND_CASE_RATE else 1], 1):
            (clicks,) = chance.choices(list(CLICKS), list(CLICKS.values()))
            owed = tuple((order_id, reference, _text(part * price)) for reference, part in quarters.items())
            planned.append(Planned(order_id, str(number), clicks, owed, chance.random() < ASK_AGAIN_RATE))
    return orders, planned[:count]
