"""A payout service on 127.0.0.1 that misbehaves to order.

By default it ignores idempotency keys and pays whatever it is asked, so a single refund is the desk's own doing.
"""

import json
import threading
from decimal import Decimal
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs, urlsplit

from standardwebhooks import Webhook

from tests.support.local_server import LocalServer

SECRET = "whsec_dGhlIGJhbmsgaW4gdGhlIHRlc3Rz"
RETURN_ADDRESS = {"name": "Tees", "line1": "1 Mill Lane", "city": "Reno", "country": "US"}


class Bank(LocalServer):
    """`on_pay` and `on_list` are lists of steps, one for each request. Once they run out, the bank behaves.

    A step is an HTTP status, or one with a body, to answer with, having done nothing;
    or a function of the request's body that returns
    another step or None; or, for `on_pay`, one of "lose the reply", "pay and answer 500", "pending" and "failed".
    """

    request_queue_size = 256

    def __init__(self, honours_keys=False):
        super().__init__(_Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/refunds"
        self.settings = {
            "REFUNDBOT_PAYOUTS": "http",
            "REFUNDBOT_PAYOUT_URL": self.url,
            "REFUNDBOT_PAYOUT_SECRET": SECRET,
        }
        self.honours_keys = honours_keys
        self.known_keys = {}
        self.refunds, self.calls, self.traceparents = [], [], []
        self.disputed = set()
        self.on_pay, self.on_list = [], []
        self.lock = threading.Lock()

    def handle_error(self, request, client_address):
        """A desk that was killed mid-call is no news."""

    def of_order(self, order_id):
        return [refund for refund in self.refunds if refund["order_id"] == order_id]

    def paid(self, order_id="A123"):
        return [refund["amount"] for refund in self.of_order(order_id) if refund["status"] != "failed"]

    def total(self, order_id="A123"):
        return sum(map(Decimal, self.paid(order_id)))

    def book(self, order_id, amount, key=None, status="succeeded", currency="USD", **more):
        """Also for a refund that someone made in the provider's own dashboard."""
        with self.lock:
            if self.honours_keys and key in self.known_keys:
                return self.known_keys[key]
            refund = {"order_id": order_id, "amount": amount, "key": key, "status": status, "currency": currency}
            refund |= more | {"id": f"re_{len(self.refunds) + 1}"}
            self.refunds.append(refund)
            if key:
                self.known_keys[key] = refund
            return refund

    def step(self, steps, request):
        with self.lock:
            step = steps.pop(0) if steps else None
        return step(request) if callable(step) else step

    def pay(self, request):
        """Returns the status and the body, or None for no answer."""
        self.calls.append(request)
        step = self.step(self.on_pay, request)
        if isinstance(step, int | tuple):
            return (step, {"error": "scripted"}) if isinstance(step, int) else step
        refund = self.book(**request, status=step if step in ("pending", "failed") else "succeeded")
        return None if step == "lose the reply" else (500, {}) if step == "pay and answer 500" else (200, refund)

    def list(self, order_id):
        if status := self.step(self.on_list, {"order_id": order_id}):
            return status, {"error": "scripted"}
        return 200, {"refunds": self.of_order(order_id), "disputed": order_id in self.disputed}


class Depot(Bank):
    """A shop's own service for "labels" or "exchanges". Its `refunds` are those, and it takes the same steps."""

    def __init__(self, what, honours_keys=False):
        super().__init__(honours_keys)
        self.what, self.url, setting = what, f"http://127.0.0.1:{self.server_port}/{what}", what[:-1].upper()
        self.settings = {f"REFUNDBOT_{setting}S": "http", f"REFUNDBOT_{setting}_URL": self.url}
        self.settings[f"REFUNDBOT_{setting}_SECRET"] = SECRET
        if what == "labels":
            self.settings["REFUNDBOT_RETURN_ADDRESS"] = json.dumps(RETURN_ADDRESS)
        self.sold_out = set()

    def pay(self, request):
        if any(item["sku"] in self.sold_out for item in request["items"]):
            return 422, {"error": "out_of_stock"}
        return super().pay(request)

    def made(self, order_id="A123"):
        return [record for record in self.of_order(order_id) if record["status"] != "failed"]

    def book(self, order_id, key=None, **more):
        label = {"carrier": "Post", "tracking_number": f"T{key[-12:]}", "url": "https://post.example/label.pdf"}
        return super().book(order_id, None, key, **more | (label if self.what == "labels" else {}))

    def list(self, order_id):
        status, listing = super().list(order_id)
        return status, {self.what: listing["refunds"]} if status == 200 else listing

    def void(self, record_id):
        record = self.refunds[int(record_id.removeprefix("re_")) - 1]
        record["status"] = "voided"
        return 200, record


def settings_for(bank, carrier, warehouse):
    """A shop that has all three, and issues its store credit at the bank."""
    return bank.settings | carrier.settings | warehouse.settings | {"REFUNDBOT_PAYOUT_STORE_CREDIT": "true"}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        Webhook(SECRET).verify(b"", dict(self.headers), json_parse=False)
        self._answer(self.server.list(parse_qs(urlsplit(self.path).query)["order_id"][0]))

    def do_POST(self):
        request = Webhook(SECRET).verify(self.rfile.read(int(self.headers["Content-Length"])), dict(self.headers))
        assert self.headers["Idempotency-Key"] == request["key"]
        self._answer(self.server.pay(request))

    def do_DELETE(self):
        Webhook(SECRET).verify(b"", dict(self.headers), json_parse=False)
        self._answer(self.server.void(self.path.rpartition("/")[2]))

    def _answer(self, answer):
        self.server.traceparents.append(self.headers["traceparent"])
        if answer:
            body = answer[1] if isinstance(answer[1], bytes) else json.dumps(answer[1]).encode()
            self.send_response(answer[0])
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *arguments):
        """Quiet."""
