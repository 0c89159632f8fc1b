"""A Stripe account on 127.0.0.1: the few routes that the provider uses, behaving as Stripe's documentation says."""

import copy
import hashlib
import hmac
import json
import time
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, urlsplit

from tests.support.local_server import LocalServer

API_KEY = "sk_test_localOnly4242"
WEBHOOK_SECRET = "whsec_localOnly"
LOSE_THE_REPLY = "lose the reply"


def error(status, code=None, message="Scripted.", kind="invalid_request_error"):
    return status, {"error": {"type": kind, "code": code, "message": message}}


def signature(body, secret=WEBHOOK_SECRET, age_s=0):
    at = int(time.time()) - age_s
    return f"t={at},v1={hmac.new(secret.encode(), f'{at}.'.encode() + body, hashlib.sha256).hexdigest()}"


def event(subject, kind="refund.updated"):
    return json.dumps({"id": "evt_1", "object": "event", "type": kind, "data": {"object": subject}}).encode()


class Account(LocalServer):
    """`instead_of_refund` and `instead_of_read` hold answers to give, one for each request, having done nothing.

    `after_refund` and `after_list` hold steps for replies that are ready: another answer, LOSE_THE_REPLY, or a function
    that is called first and returns either of those or None.
    """

    def __init__(self):
        super().__init__(_Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.charges, self.refunds, self.disputes = [], [], []
        self.answers_by_key = {}
        self.requests, self.posts = [], []
        self.instead_of_refund, self.instead_of_read = [], []
        self.after_refund, self.after_list = [], []
        self.new_status = "succeeded"

    def charge(self, amount, currency="usd", name="1"):
        """Makes ch_NAME, and its intent pi_NAME."""
        self.charges.append(
            {"id": f"ch_{name}", "payment_intent": f"pi_{name}", "amount": amount, "currency": currency}
        )

    def book(self, reference, amount, **fields):
        """Also for a refund made in the Dashboard."""
        charge = self._charge(reference)
        refund = {"id": f"re_{len(self.refunds) + 1}", "object": "refund", "amount": amount, "metadata": {}}
        self.refunds.append(refund | self._links(charge) | {"status": self.new_status} | fields)
        return self.refunds[-1]

    def dispute(self, reference, status):
        dispute = {"id": f"du_{len(self.disputes) + 1}", "object": "dispute", "status": status}
        self.disputes.append(dispute | self._links(self._charge(reference)))

    def paid(self, reference=None):
        live = [refund for refund in self.refunds if refund["status"] not in ("failed", "canceled")]
        return [r["amount"] for r in live if reference in (None, r["charge"], r["payment_intent"])]

    def forget_keys(self):
        self.answers_by_key.clear()

    def _links(self, charge):
        return {"charge": charge["id"], "payment_intent": charge["payment_intent"], "currency": charge["currency"]}

    def _charge(self, reference):
        return next((c for c in self.charges if reference in (c["id"], c["payment_intent"])), None)

    def get(self, path, query):
        if self.instead_of_read:
            return self.instead_of_read.pop(0)
        kind, _, reference = path.removeprefix("/v1/").partition("/")
        field = "payment_intent" if kind == "payment_intents" or "payment_intent" in query else "charge"
        charge = self._charge(reference := reference or query[field])
        if charge is None or self._links(charge)[field] != reference:
            return error(404, "resource_missing", f"No such {field}: '{reference}'")
        if kind in ("charges", "payment_intents"):
            return 200, charge | {"id": reference, "object": field}
        newest_first = [item for item in reversed(getattr(self, kind)) if item["charge"] == charge["id"]]
        after = query.get("starting_after")
        rest = newest_first[[item["id"] for item in newest_first].index(after) + 1 if after else 0 :]
        if not 1 <= (limit := int(query.get("limit", 10))) <= 100:
            return error(400, "parameter_invalid_integer")
        page = 200, {"object": "list", "url": path, "data": copy.deepcopy(rest[:limit]), "has_more": len(rest) > limit}
        return self._then(self.after_list, page) if kind == "refunds" else page

    def post(self, key, form):
        self.posts.append((key, form))
        if self.instead_of_refund:
            return self.instead_of_refund.pop(0)
        if key not in self.answers_by_key:
            self.answers_by_key[key] = form, copy.deepcopy(self._refund(form))
        first_form, answer = self.answers_by_key[key]
        return self._then(self.after_refund, answer) if form == first_form else error(400, kind="idempotency_error")

    def _refund(self, form):
        charge = self._charge(form.get("payment_intent") or form["charge"])
        if charge is None:
            return error(404, "resource_missing", "No such charge.")
        left = charge["amount"] - sum(self.paid(charge["id"]))
        amount = int(form.get("amount", left))
        if not left:
            return error(400, "charge_already_refunded")
        if any(d["charge"] == charge["id"] and d["status"] in ("needs_response", "lost") for d in self.disputes):
            return error(400, "charge_disputed")
        if amount > left:
            return error(400, message="Refund amount is greater than unrefunded amount on charge.")
        if amount % {"kwd": 10, "isk": 100, "ugx": 100}.get(charge["currency"], 1):
            return error(400, message="Invalid amount for this currency.")
        metadata = {name[9:-1]: value for name, value in form.items() if name.startswith("metadata[")}
        return 200, self.book(charge["id"], amount, metadata=metadata)

    def _then(self, steps, answer):
        step = steps.pop(0) if steps else None
        return (step() if callable(step) else step) or answer


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        self._answer(lambda: self.server.get(url.path, dict(parse_qsl(url.query))))

    def do_POST(self):
        assert self.path == "/v1/refunds"
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        self._answer(lambda: self.server.post(self.headers["Idempotency-Key"], form))

    def _answer(self, work):
        self.server.requests.append(self.headers)
        key = self.headers["Authorization"].removeprefix("Bearer ")
        answer = work() if key == API_KEY else error(401, message=f"Invalid API Key provided: {key}")
        if answer != LOSE_THE_REPLY:
            status, body = answer
            body = (body if isinstance(body, str) else json.dumps(body)).encode()
            self.send_response(status)
            self.send_header("Request-Id", f"req_{len(self.server.requests)}")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *arguments):
        """Quiet."""
