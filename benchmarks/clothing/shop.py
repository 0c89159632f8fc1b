"""The clothing shop that the requests are written for: its products, its orders as of today, and its own system."""

import base64
import json
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit
from zoneinfo import ZoneInfo

import yaml

from bot.app import Shop, open_shop
from bot.settings import load_settings
from policies.balance import what_was_paid
from policies.order import Order, Product
from workflow.orders.merging import merge_all
from workflow.store import products

HERE = Path(__file__).parent
WRITTEN_FOR = date(2026, 3, 10)
SETTINGS = {
    **dict.fromkeys(("payouts", "labels", "exchanges"), "sandbox"),
    **dict.fromkeys(("order_secret", "webhook_secret"), "whsec_" + base64.b64encode(b"a benchmark's" * 3).decode()),
    "orders": "http",
    "auto_approve_limit": "USD 250",
    "auto_approve_daily_cap": "USD 10000",
}


def variants() -> dict[str, Product]:
    found = {}
    for each in yaml.safe_load((HERE / "products.yaml").read_text("utf-8")):
        for colour in each.get("colours") or [None]:
            for size in each["sizes"]:
                parts = [str(part) for part in (colour, size) if part]
                sku = "-".join([each["id"], *parts]).upper().replace(" ", "_")
                about = each["name"], each["category"], each.get("tags", []), None, each["id"], " / ".join(parts)
                found[sku] = Product(sku, *about, each["price"], "USD", 0 if sku in each.get("sold_out", []) else 500)
    return found


def _as_of_today(value: Any) -> Any:
    if isinstance(value, date):
        return str(value + (datetime.now(ZoneInfo("America/New_York")).date() - WRITTEN_FOR))
    if isinstance(value, dict):
        return {key: _as_of_today(each) for key, each in value.items()}
    return [_as_of_today(each) for each in value] if isinstance(value, list) else value


def order_of(request: dict[str, Any], catalogue: dict[str, Product]) -> Order:
    def line(given: dict[str, Any]) -> dict[str, Any]:
        product = catalogue[given["sku"]]
        usual = {name: getattr(product, name) for name in ("name", "variant", "category", "tags")}
        return usual | {"unit_price": product.price, "quantity": 1} | given

    given = {"currency": "USD", "country": "US"} | _as_of_today(request["order"])
    given["lines"] = [line(each) for each in given["lines"]]
    (whole,) = what_was_paid(Order(**given)).payments
    return Order(**given, payments=[{"method": "card", "amount": whole.amount, "reference": f"pay-{given['id']}"}])


def _earlier_order(order: Order, refunded: str) -> Order:
    bought = {"name": "Something", "quantity": 1, "unit_price": refunded, "refunded_quantity": 1}
    known = {"email": order.email, "currency": "USD", "status": "delivered", "lines": [bought], "refunded": refunded}
    return Order.model_validate(known | {"id": f"E{order.id}", "placed_at": order.placed_at - timedelta(90)})


@contextmanager
def _its_own_system(orders: dict[str, Order]) -> Iterator[str]:
    """Answers for orders, and takes the webhooks by which a warehouse hears of a cancellation."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            order = orders.get(parse_qs(urlsplit(self.path).query).get("id", [""])[0].lstrip("#").upper())
            self.answer(200 if order else 404, order.model_dump_json(exclude_defaults=True) if order else "{}")

        def do_POST(self) -> None:
            json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.answer(200, "{}")

        def answer(self, status: int, body: str) -> None:
            self.send_response(status)
            self.send_header("Content-Length", str(len(body.encode())))
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def opened(folder: Path, requests: list[dict[str, Any]]) -> Iterator[Shop]:
    # A real shop's settings would lead to its database and its bank.
    for name in [name for name in os.environ if name.startswith(("REFUNDBOT_", "OTEL_", "OPENAI_"))]:
        del os.environ[name]
    catalogue = variants()
    orders = [order_of(request, catalogue) for request in requests]
    with _its_own_system({order.id.lstrip("#").upper(): order for order in orders}) as url:
        settings = load_settings(folder, order_url=url, webhook_url=url, **SETTINGS)
        with open_shop(settings) as shop:
            (folder / "policies" / "policy.yaml").write_bytes((HERE / "policy.yaml").read_bytes())
            with shop.db.writing() as tx:
                products.save(tx, list(catalogue.values()))
                refunded = [(order, r.get("earlier_refund")) for order, r in zip(orders, requests, strict=True)]
                merge_all(tx, [_earlier_order(order, amount) for order, amount in refunded if amount])
            yield shop
