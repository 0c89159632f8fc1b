"""A shop's program on a free local port, which checks the signature of each webhook."""

import threading
from http.server import BaseHTTPRequestHandler

from standardwebhooks import Webhook

from tests.support.bank import SECRET
from tests.support.local_server import LocalServer


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        message, status = Webhook(SECRET).verify(body, dict(self.headers)), server.status
        server.calls.append((self.headers["webhook-id"], message))
        server.answering.wait(30)
        self.send_response(status)
        self.send_header("Retry-After", server.retry_after)
        self.end_headers()

    def log_message(self, *arguments):
        """Quiet."""


class Receiver(LocalServer):
    """`calls` has each rightly signed request. It stalls while `answering` is clear."""

    def __init__(self):
        super().__init__(_Handler)
        self.calls, self.status, self.retry_after, self.answering = [], 204, "", threading.Event()
        self.answering.set()
        self.url = f"http://127.0.0.1:{self.server_port}/s3cretpath"

    def handle_error(self, request, client_address):
        """A desk that was killed mid-call is no news."""
