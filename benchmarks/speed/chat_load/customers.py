"""The shop's customers: each has a number, an order, an address and something to say."""

from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address
from typing import Any

# Each opens exactly one case, with its CONFIRM.
CONFIRM = "yes"
_CONVERSATIONS = (
    ("Hi, I'd like a refund", "{order}", "{email}", "the kettle", "It arrived broken", CONFIRM, "Thank you"),
    (
        "How long do I have to return something?",
        "I want to return the lamp from order {order}",
        "{email}",
        "I changed my mind",
        CONFIRM,
        "What is the status of my refund?",
    ),
    (
        "The kettle from order {order} stopped working after two days. My e-mail is {email}",
        "Who pays for return shipping?",
        CONFIRM,
        "Any news on my refund?",
    ),
    ("你好，我想退款", "订单号 {order}，邮箱 {email}", "Kettle", "收到时已经坏了", CONFIRM, "我的退款进度怎么样了？"),
)
_SHORTEST = ("The kettle from order {order} arrived broken. I am {email}", CONFIRM)


def _details(number: int) -> dict[str, str]:
    return {"order": f"A{100_000 + number}", "email": f"customer{number}@example.com"}


def order_of(number: int) -> dict[str, Any]:
    now, details = datetime.now(UTC), _details(number)
    goods = [("Kettle", "40.00", 1), ("Lamp", "25.00", 1), ("Mug", "6.50", 4)]
    return {
        "id": details["order"],
        "email": details["email"],
        "currency": "USD",
        "status": "delivered",
        "placed_at": (now - timedelta(days=6)).isoformat(),
        "delivered_at": (now - timedelta(days=3)).isoformat(),
        "shipping": "5.00",
        "lines": [{"name": name, "unit_price": price, "quantity": n, "category": "home"} for name, price, n in goods],
    }


def address_of(number: int) -> str:
    """From the range that is set aside for benchmarks. It is only ever the value of a header."""
    return str(IPv4Address("198.18.0.1") + number)


def conversation_of(number: int) -> list[str]:
    return [text.format(**_details(number)) for text in _CONVERSATIONS[number % len(_CONVERSATIONS)]]


def shortest_request_of(number: int) -> list[str]:
    return [text.format(**_details(number)) for text in _SHORTEST]
