"""An incoming webhook on a free local port, which keeps what it is sent."""

import json
import threading
from http.server import BaseHTTPRequestHandler

from tests.support.local_server import LocalServer

SECRET = "T000/B000/s3cretpath"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.calls.append((self.headers["webhook-id"], body))
        server.answering.wait(30)
        if server.status == 200:
            server.texts.append(body["text"])
        self.send_response(server.status)
        self.send_header("Location", server.url)
        self.end_headers()

    def log_message(self, *arguments):
        pass


class WebhookServer(LocalServer):
    """`calls` has every request, and `texts` those that it took. It stalls while `answering` is clear."""

    def __init__(self):
        super().__init__(_Handler)
        self.calls, self.texts, self.status, self.answering = [], [], 200, threading.Event()
        self.answering.set()
        self.url = f"http://127.0.0.1:{self.server_port}/services/{SECRET}"
