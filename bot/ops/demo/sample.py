"""A made-up shop with an order for each path through the desk, dated from today."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from bot.app import Shop, only_server, open_shop
from bot.settings import data_dir, load_settings
from bot.staff.accounts import add_account
from policies.order import Order, Product
from workflow import staff
from workflow.case import cases
from workflow.orders.merging import merge_all
from workflow.staff import Role
from workflow.store import products

EMAIL = "ava@example.com"
STAFF: dict[str, Role] = {"manager": "manager", "agent": "agent", "admin": "admin"}
PASSWORD = "demo-desk"

LIMITS = {"agent_limit": "USD 150", "two_person_limit": "USD 500"}
RETURN_ADDRESS = {
    "name": "Juniper & Pine Returns",
    "line1": "12 Example Street",
    "city": "Springfield",
    "country": "US",
}
KETTLE = "KETTLE-SILVER"
# By size and colour, each tee's price and how many there are.
TEES = {
    ("S", "Blue"): ("24.00", 8),
    ("M", "Blue"): ("24.00", 8),
    ("L", "Blue"): ("24.00", 3),
    ("XL", "Blue"): ("28.00", 5),
    ("M", "Green"): ("19.00", 6),
    ("L", "Green"): ("19.00", 0),
}
WELCOME = f"""This is a demo, so no real money moves. The e-mail for every order is {EMAIL}. Try one of these:
• Eligible: “My kettle from order A123 arrived broken”
• An exchange, with a return label: “The tee from order L678 is too small”
• A replacement: “The kettle from order A123 is faulty, please send a new one”
• Store credit, with a bonus: “One tee from order M901 doesn't fit, I'd like store credit”
• Too late: “I changed my mind about the blanket in order B234”
• Final sale: “The coat from order C345 doesn't fit”
• Not shipped yet: “Please cancel order D456”
• Several items, with a discount: “I'd like to return something from order E567”
• No policy covers it: “I want a refund for order F678”
• A fee, unless unopened: “I changed my mind about the headphones in order G789”
• On its way: “Where is my order J012?”
• Overdue: “Where is my order K345?”"""


def _line(name: str, category: str, unit_price: str, quantity: int = 1, **more: Any) -> dict[str, Any]:
    return {"name": name, "category": category, "unit_price": unit_price, "quantity": quantity, **more}


def sample_products() -> list[Product]:
    kettle = Product(KETTLE, "Electric kettle", "home/kitchen", [], price="40.00", currency="USD", stock=4)
    return [kettle] + [
        Product(
            sku=f"TEE-{size}-{colour.upper()}",
            name="Cotton tee",
            category="clothing/tops",
            tags=[],
            family="cotton-tee",
            variant=f"{size} / {colour}",
            price=price,
            currency="USD",
            stock=stock,
        )
        for (size, colour), (price, stock) in TEES.items()
    ]


def an_order(order_id: str, placed_at: datetime, status: str, total: str, *lines: dict[str, Any], **more: Any) -> Order:
    shipment: dict[str, Any] = {
        "carrier": "Example Post",
        "tracking_number": (number := f"EP{order_id[1:]}004512US"),
        "tracking_url": f"https://post.example.com/track/{number}",
        "shipped_at": placed_at + timedelta(1),
        "expected_at": placed_at + timedelta(5),
    }
    if status == "delivered":
        shipment["delivered_at"] = placed_at + timedelta(3)
    return Order.model_validate(
        {
            "id": order_id,
            "email": EMAIL,
            "address": {"name": "Ava Example", "line1": "34 Sample Road", "city": "Shelbyville"},
            "country": "US",
            "currency": "USD",
            "placed_at": placed_at,
            "status": status,
            **({name: shipment.get(name) for name in ("shipped_at", "delivered_at")} if status != "paid" else {}),
            "shipments": [] if status == "paid" else [shipment],
            "lines": list(lines),
            "total": total,
            "payments": [{"method": "card", "amount": total, "reference": f"pay-{order_id}"}],
            **more,
        }
    )


def sample_orders(now: datetime) -> list[Order]:
    def order(order_id: str, days_ago: int, total: str, *lines: dict[str, Any], **more: Any) -> Order:
        status = more.pop("status", "delivered" if days_ago > 3 else "paid")
        return an_order(order_id, now - timedelta(days_ago), status, total, *lines, **more)

    kettle = _line("Electric kettle", "home/kitchen", "40.00", variant="1.5 L, silver", sku=KETTLE, tax="3.20")
    return [
        order(
            "A123", 8, "61.16", kettle, _line("Linen tea towel", "home/kitchen", "12.00", tax="0.96"), shipping="5.00"
        ),
        order("B234", 50, "89.00", _line("Wool blanket", "home/textiles", "89.00")),
        order(
            "C345",
            10,
            "65.00",
            _line("Rain coat", "clothing", "59.00", variant="M", tags=["final-sale"]),
            shipping="6.00",
        ),
        order("D456", 1, "81.00", _line("Desk lamp", "home/lighting", "74.00"), shipping="7.00"),
        order(
            "E567",
            9,
            "150.66",
            _line("Stoneware mug", "home/kitchen", "14.00", 4),
            _line("Serving board", "home/kitchen", "30.00"),
            _line("Kitchen radio", "electronics/audio", "69.00"),
            discount="15.50",
            tax="11.16",
        ),
        order("F678", 6, "120.00", _line("Pottery class voucher", "workshops", "120.00")),
        order("G789", 7, "140.00", _line("Wireless headphones", "electronics/audio", "140.00")),
        order("H890", 5, "640.00", _line("Espresso machine", "home/kitchen", "640.00")),
        order("J012", 3, "48.00", _line("Glass teapot", "home/kitchen", "42.00"), shipping="6.00", status="shipped"),
        order("K345", 14, "61.00", _line("Picnic rug", "home/textiles", "55.00"), shipping="6.00", status="shipped"),
        order("L678", 6, "24.00", _line("Cotton tee", "clothing/tops", "24.00", variant="M / Blue", sku="TEE-M-BLUE")),
        order(
            "M901", 7, "48.00", _line("Cotton tee", "clothing/tops", "24.00", 2, variant="S / Blue", sku="TEE-S-BLUE")
        ),
    ]


@contextmanager
def sample_shop(reset: bool, give_a_past: Callable[[Shop], None] | None = None) -> Iterator[Shop]:
    """`give_a_past` is called once, while the shop is new."""
    folder = data_dir() / "demo"
    # Whatever a real shop has in the environment, the demo never reaches its data or its money.
    payouts = "manual" if os.environ.get("REFUNDBOT_PAYOUTS") == "manual" else "sandbox"
    limits = {name: os.environ.get(f"REFUNDBOT_{name.upper()}") or usual for name, usual in LIMITS.items()}
    parts = {"payouts": payouts, "labels": "sandbox", "exchanges": "sandbox", "return_address": RETURN_ADDRESS}
    settings = load_settings(folder, database_url=None, policy=None, orders="imported", **parts, **limits)
    # A past that was cut short would leave cases stranded months ago.
    unfinished = folder / "unfinished"
    if reset or unfinished.exists():
        with only_server(settings):
            shutil.rmtree(folder)
            folder.mkdir()
    with open_shop(settings, WELCOME) as shop:
        if is_new := not (policy := folder / "policies" / "policy.yaml").exists():
            unfinished.touch()
            shutil.copyfile(Path(__file__).with_name("policy.yaml"), policy)
        if not (folder / "help").exists():
            shutil.copytree(Path(__file__).with_name("help"), folder / "help")
        with shop.db.writing() as tx:
            merge_all(tx, [order for order in sample_orders(tx.now) if not cases.of_order(tx, order.id)])
            products.save(tx, [each for each in sample_products() if not products.by_sku(tx, str(each.sku))])
            missing = [name for name in STAFF if staff.find(tx, name) is None]
        for name in missing:
            add_account(shop.db, name, STAFF[name], PASSWORD)
        if is_new and give_a_past:
            with only_server(settings):
                give_a_past(shop)
        unfinished.unlink(missing_ok=True)
        yield shop
