"""An order service on 127.0.0.1 that misbehaves to order."""

from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs, urlsplit

from standardwebhooks import Webhook

from tests.support.example_service import ORDER_SECRET
from tests.support.local_server import LocalServer
from workflow.store.orders import lookup_key


class OrderService(LocalServer):
    """While `fault` is set, it is the answer: a status, a body, or a function that writes to the handler.

    `search_fault` is the same for a search by address, which is as loose as it could be: it gives every order.
    """

    def __init__(self):
        super().__init__(_Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/orders?shop=1"
        self.searched, self.search_fault = [], None
        self.orders, self.asked, self.headers, self.fault = {}, [], [], None

    def has(self, *orders):
        self.orders |= {lookup_key(order.id): order.model_dump_json(exclude_defaults=True) for order in orders}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        Webhook(ORDER_SECRET).verify(b"", dict(self.headers), json_parse=False)
        service, query = self.server, parse_qs(urlsplit(self.path).query)
        if query.keys() == {"shop", "email"}:
            service.searched.append(query["email"][0])
            answer = service.search_fault or f'{{"orders": [{",".join(service.orders.values())}]}}'
        else:
            assert query.keys() == {"shop", "id"}
            service.asked.append(query["id"][0])
            service.headers.append(self.headers)
            answer = service.orders.get(lookup_key(query["id"][0]), 404)
        answer = answer if service.fault is None else service.fault
        with suppress(ConnectionError):
            if callable(answer):
                answer(self)
                return
            self.send_response(answer if isinstance(answer, int) else 200)
            self.send_header("Location", "/orders?shop=1&id=elsewhere")
            self.end_headers()
            if not isinstance(answer, int):
                self.wfile.write(answer.encode() if isinstance(answer, str) else answer)

    def log_message(self, *arguments):
        pass
