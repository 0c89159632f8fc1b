"""What a customer's page and a staff page do on the wire."""

import asyncio
import time
import uuid
from typing import Any

import aiohttp
import socketio

from benchmarks.served import PASSWORD
from benchmarks.speed.chat_load.customers import address_of

TIMEOUT_S = 60
# Browsers offer to compress, and a server that agrees pays for it in memory.
_AS_A_BROWSER = {"compress": 15}


class Page:
    def __init__(self, origin: str, door: str, headers: dict[str, str]) -> None:
        self._url, self._door = f"{origin}/{door}", door
        self._http = aiohttp.ClientSession(headers=headers, cookie_jar=aiohttp.CookieJar(unsafe=True))
        self._session_id = str(uuid.uuid4())
        self._input_is_free = asyncio.Event()
        self.socket = socketio.AsyncClient(
            reconnection=False, handle_sigint=False, http_session=self._http, websocket_extra_options=_AS_A_BROWSER
        )
        self.socket.on("task_end", lambda _: self._input_is_free.set())

    async def _connect(self) -> None:
        await self.socket.connect(
            self._url,
            auth={"sessionId": self._session_id, "clientType": "webapp", "userEnv": "{}"},
            transports=["websocket"],
            socketio_path=f"{self._door}/ws/socket.io",
            wait_timeout=TIMEOUT_S,
        )
        await self.socket.emit("connection_successful")
        await asyncio.wait_for(self._input_is_free.wait(), TIMEOUT_S)

    async def close(self) -> None:
        await self.socket.disconnect()
        await self._http.close()


class CustomerPage(Page):
    def __init__(self, origin: str, number: int) -> None:
        super().__init__(origin, "chat", {"X-Forwarded-For": address_of(number)})
        self.number = number
        self.sent: list[str] = []
        self.received: set[str] = set()
        self._typing = asyncio.Lock()
        self._replied_at: float | None = None
        self.socket.on("new_message", self._on_message)
        self.socket.on("resume_thread", lambda thread: self.received.update(step["id"] for step in thread["steps"]))

    async def open(self) -> None:
        async with self._http.get(self._url, raise_for_status=True) as page:
            await page.read()
        await self._connect()

    def _on_message(self, step: dict[str, Any]) -> None:
        self.received.add(step["id"])
        # A case's progress, which has no text of its own, is no reply.
        if step["type"] == "assistant_message" and step["output"]:
            self._replied_at = time.perf_counter()

    async def say(self, text: str) -> float | None:
        """When the turn's last reply arrived, if one did. Like the real page, it sends nothing during a turn."""
        async with self._typing:
            self._replied_at = None
            self._input_is_free.clear()
            self.sent.append(str(uuid.uuid4()))
            message = {"id": self.sent[-1], "name": "me", "type": "user_message", "output": text, "createdAt": ""}
            try:
                await self.socket.emit("client_message", {"message": message, "fileReferences": []})
                await asyncio.wait_for(self._input_is_free.wait(), TIMEOUT_S)
            except (TimeoutError, socketio.exceptions.BadNamespaceError):
                return None
            return self._replied_at


class StaffPage(Page):
    """Shows the queue's first page and its first card, and asks for them as `useLive` in server.jsx does."""

    def __init__(self, origin: str) -> None:
        super().__init__(origin, "staff", {})
        self.rows: list[str] = []
        self._next: Any = None
        self._stale = {"queue": asyncio.Event(), "card": asyncio.Event()}
        self.socket.on("window_message", self._on_cue)

    async def open(self, name: str) -> None:
        form = {"username": name, "password": PASSWORD}
        async with self._http.post(f"{self._url}/login", data=form, allow_redirects=False):
            await self._connect()

    def _on_cue(self, _: Any) -> None:
        for stale in self._stale.values():
            stale.set()

    async def keep_up(self, part: str) -> None:
        in_a_row = 1
        while await self._stale[part].wait():
            self._stale[part].clear()
            began = time.perf_counter()
            if part == "queue":
                page = await self._ask(part, {"shown": self.rows, "next": self._next})
                self.rows, self._next = [row["id"] for row in page["rows"]], page["next"]
            elif self.rows:
                await self._ask(part, {"id": self.rows[0]})
            await asyncio.sleep(min(max(6 * (time.perf_counter() - began), 0.25 * in_a_row), 2))
            in_a_row = in_a_row + 1 if self._stale[part].is_set() else 1

    async def _ask(self, name: str, payload: dict[str, Any]) -> dict[str, Any]:
        click = {"sessionId": self._session_id, "action": {"name": name, "payload": payload}}
        async with self._http.post(f"{self._url}/project/action", json=click) as response:
            answer: dict[str, Any] = (await response.json())["response"]
        if not answer["ok"]:
            raise RuntimeError(f"The staff page was refused its {name}: {answer['message']}")
        return answer
