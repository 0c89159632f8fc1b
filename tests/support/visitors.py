"""Someone at a real server, with cookies, perhaps a token, and an open chat."""

import json
import uuid
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

from tests.support.server import PASSWORD


class Visitor:
    """Sends their cookie and token to every path, which a browser would not."""

    def __init__(self, server):
        self.server, self.session, self.cookie, self.token, self.socket = server, str(uuid.uuid4()), None, None, None
        self._open = ExitStack()

    def close(self):
        self._open.close()

    @property
    def headers(self):
        cookie = {"Cookie": f"access_token={self.cookie}"} if self.cookie else {}
        return cookie | ({"Authorization": f"Bearer {self.token}"} if self.token else {})

    def request(self, method, path, headers=None, **options):
        # Built apart from the client, whose own cookies are everybody's.
        sent = httpx.Request(method, self.server.url + path, headers=self.headers | (headers or {}), **options)
        return self.server.http.send(sent)

    def as_guest(self):
        self.cookie = self.request("GET", "/chat").cookies["access_token"]
        return self

    def try_password(self, name, password=PASSWORD, **options):
        return self.request("POST", "/staff/login", data={"username": name, "password": password}, **options)

    def as_staff(self, name, password=PASSWORD):
        self.cookie = self.try_password(name, password).cookies["access_token"]
        return self

    def open_chat(self, door, **headers):
        """Returns the first thing that the server draws, or None if it turns the socket away."""
        url = f"ws://127.0.0.1:{self.server.port}{door}/ws/socket.io/?EIO=4&transport=websocket"
        opening = connect(url, additional_headers=self.headers | headers, proxy=None, max_queue=None)
        self.socket = self._open.enter_context(opening)
        self.socket.recv(30)
        self.socket.send("40" + json.dumps({"sessionId": self.session, "clientType": "webapp", "userEnv": "{}"}))
        if not self.socket.recv(30).startswith("40"):
            return None
        self.emit("connection_successful")
        return self.until("resume_thread", "reload")[-1]

    def emit(self, *event):
        self.socket.send("42" + json.dumps(event))

    def until(self, *names):
        """The events up to the first that has one of these names."""
        events = []
        while not events or events[-1][0] not in names:
            packet = self.socket.recv(30)
            if packet == "2":
                self.socket.send("3")
            elif packet.startswith("42"):
                events.append(json.loads(packet[2:]))
        return events

    def write(self, text, *photo_ids):
        """Returns all that the server sent during the turn, as text."""
        message = {"id": str(uuid.uuid4()), "name": "me", "type": "user_message", "output": text, "createdAt": "now"}
        self.emit("client_message", {"message": message, "fileReferences": [{"id": i} for i in photo_ids]})
        self.until("task_start")
        return json.dumps(self.until("task_end"), ensure_ascii=False)

    def click(self, name, payload, door="/staff", session=None):
        body = {"sessionId": session or self.session, "action": {"name": name, "payload": payload}}
        return self.request("POST", f"{door}/project/action", json=body)

    def is_signed_in(self):
        return self.request("GET", "/staff").status_code == 200
