"""The REST API over a `Store`, as WooCommerce's controllers serve it, behind a host that may be in the way.

`fail_next` queues a fault for one write. A fault is a function of `run`, which carries the request out and gives the
reply as (status, body); it returns the reply to send, or None to drop the connection.
"""

import base64
import hmac
import json
import re
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, quote, urlsplit

from tests.support.local_server import LocalServer
from tests.workflow.integrations.woocommerce.store import Fatal, Store, WpError, as_served
from workflow.integrations.woocommerce.client import Client

KEY, SECRET = "ck_of_the_stand_in", "cs_of_the_stand_in"
HOME_PAGE = "<!DOCTYPE html>\n<html><title>My shop</title><script>\n[]\n</script></html>"


def lose_the_reply(run):
    run()


class WooCommerce(LocalServer):
    def __init__(self, folder=""):
        super().__init__(_Handler)
        self.store, self.folder, self.url = Store(), folder, f"http://127.0.0.1:{self.server_port}{folder}"
        self.requests, self.faults = [], []
        self.may_write = self.has_permalinks = self.is_ssl = self.passes_the_header = True
        self.notice = self.trailer = ""
        self.always = None

    @property
    def environment(self):
        own = {"URL": self.url, "KEY": KEY, "SECRET": SECRET}
        chosen = {"REFUNDBOT_ORDERS": "woocommerce", "REFUNDBOT_PAYOUTS": "woocommerce"}
        return chosen | {f"REFUNDBOT_WOOCOMMERCE_{name}": value for name, value in own.items()}

    def client(self, secret=SECRET, **options):
        return Client(self.url, KEY, secret, **options)

    def fail_next(self, fault):
        self.faults.append(fault)

    @property
    def writes(self):
        return [(method, body) for method, _, body in self.requests if method != "GET"]

    def reply(self, method, target, headers, body):
        self.requests.append((method, target, body))
        path, query = urlsplit(target).path, dict(parse_qsl(urlsplit(target).query))
        route = query.get("rest_route") if path == f"{self.folder}/" else None
        if self.has_permalinks and path.startswith(f"{self.folder}/wp-json/"):
            route = path.removeprefix(f"{self.folder}/wp-json")
        if self.always or route is None:
            return self.always or (200, HOME_PAGE)

        def run():
            try:
                self._authenticate(method, path, query, headers)
                return self._dispatch(method, route.removeprefix("/wc/v3/"), query, body)
            except WpError as error:
                return error.status, {"code": error.code, "message": str(error), "data": {"status": error.status}}
            except Fatal:
                return 500, {"code": "internal_server_error", "message": "<p>There has been a critical error.</p>"}

        return self.faults.pop(0)(run) if self.faults and method != "GET" else run()

    def _authenticate(self, method, path, query, headers):
        basic = headers.get("Authorization") if self.is_ssl and self.passes_the_header else None
        if basic:
            is_right = base64.b64decode(basic.split()[1]).decode() == f"{KEY}:{SECRET}"
        elif "oauth_signature" in query:
            pairs = sorted((name, value) for name, value in query.items() if name != "oauth_signature")
            signed = "%26".join(quote(f"{quote(name, '')}={quote(value, '')}", "") for name, value in pairs)
            text = f"{method}&{quote(self.url.removesuffix(self.folder) + path, '')}&{signed}"
            digest = hmac.digest(f"{SECRET}&".encode(), text.encode(), "sha256")
            is_right = (query["oauth_consumer_key"], query["oauth_signature"]) == (
                KEY,
                base64.b64encode(digest).decode(),
            )
        else:
            raise WpError("woocommerce_rest_cannot_view", "Sorry, you cannot list resources.", 401)
        if not is_right or not (self.may_write or method == "GET"):
            why = "The API key provided does not have write permissions." if is_right else "Consumer secret is invalid."
            raise WpError("woocommerce_rest_authentication_error", why, 401)

    def _dispatch(self, method, route, query, body):
        store, number = self.store, re.search(r"\d+", route)
        places, order = int(query.get("dp", store.decimals)), store.orders.get(int(number[0])) if number else None

        def served(order):
            refunds = [{"id": r["id"], "reason": r["reason"], "total": -r["amount"]} for r in store.refunds_of(order)]
            return as_served(order | {"refunds": refunds}, places)

        match method, re.sub(r"\d+", "N", route):
            case "GET", "orders":
                found = store.search(query["search"]) if "search" in query else store.listed()
                found = [each for each in found if each["status"] in query.get("status", each["status"]).split(",")]
                return _page(found, query, served)
            case "GET" | "PUT", "orders/N" if order is None:
                raise WpError("woocommerce_rest_shop_order_invalid_id", "Invalid ID.", 404)
            case "GET", "orders/N":
                return 200, served(order)
            case "PUT", "orders/N" if body == {"status": "cancelled"}:
                store.cancel(order)
                return 200, served(order)
            case "GET", "orders/N/refunds":
                return _page(store.refunds_of(order), query, lambda each: as_served(each, places))
            case "POST", "orders/N/refunds" if order is None:
                raise WpError("woocommerce_rest_invalid_order_id", "Invalid order ID.", 404)
            case "POST", "orders/N/refunds":
                # A reply to a write is in the context `edit`, which this field is not part of.
                refund = store.create_refund(order, body)
                return 201, as_served({k: v for k, v in refund.items() if k != "refunded_payment"}, places)
            case "GET", "products":
                return _page(store.products.values(), query)
            case "GET", "products/N/variations":
                return _page(store.variations[int(number[0])], query)
            case "GET", "products/categories":
                return _page(store.categories, query)
            case "GET", "data/currencies/current":
                return 200, {"code": store.currency}
            case "GET", "payment_gateways":
                gateways = store.gateways.items()
                return 200, [
                    {"id": name, "title": name, "enabled": True, "method_supports": of} for name, of in gateways
                ]
        raise WpError("rest_no_route", "No route was found matching the URL and request method.", 404)


def _page(rows, query, serve=dict):
    size = int(query.get("per_page", 10))
    if size > 100:
        raise WpError("rest_invalid_param", "Invalid parameter(s): per_page", 400)
    rows = [row for row in rows if str(row["id"]) in query.get("include", str(row["id"])).split(",")]
    start = int(query.get("offset", 0)) or (int(query.get("page", 1)) - 1) * size
    page = [serve(row) for row in rows[start : start + size]]
    if "_fields" in query:
        page = [{name: row[name] for name in query["_fields"].split(",") if name in row} for row in page]
    return 200, page, {"X-WP-Total": len(rows), "X-WP-TotalPages": -(-len(rows) // size)}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        reply = self.server.reply(self.command, self.path, self.headers, json.loads(sent) if sent else None)
        if reply is None:
            return
        status, body, headers = (*reply, {})[:3]
        if not isinstance(body, str):
            body = self.server.notice + json.dumps(body) + self.server.trailer
            # Output has begun, so PHP can set neither the status nor any header.
            status, headers = (200, {}) if self.server.notice else (status, headers)
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in {"Content-Length": len(body.encode()), **headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body.encode())

    do_POST = do_PUT = do_GET

    def log_message(self, *_):
        pass
