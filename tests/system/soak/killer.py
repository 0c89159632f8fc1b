"""Kills the server, starts it again, and lets requests wait in between."""

import signal
import threading
from datetime import UTC, datetime

import httpx

from tests.support.forked import ForkedServer

MAX_REPEATS = 30


class Killer:
    def __init__(self, server: ForkedServer) -> None:
        self.server = server
        self._kills = 0
        self._struck_at: list[datetime] = []
        self.cut_requests = 0
        self.failure: Exception | None = None
        self._restarting = threading.Lock()
        self._retired = False

    @property
    def blows(self) -> dict[str, int]:
        return {"SIGKILLs": self._kills}

    def any_server(self) -> ForkedServer:
        with self._restarting:
            return self.server

    def faults_logged(self) -> int:
        return self.server.log.read_text().count("Fault:")

    def _strike(self) -> None:
        self.server.kill()
        if (code := self.server.process.poll()) != -signal.SIGKILL:
            raise RuntimeError(f"The server had ended by itself, with exit code {code}.")
        self._kills += 1
        self.server.start()

    def kill(self) -> bool:
        """False if another kill was already under way."""
        if not self._restarting.acquire(blocking=False):
            return False
        try:
            if self._retired:
                return False
            self._struck_at.append(datetime.now(UTC))
            self._strike()
            return True
        except Exception as error:
            # A kill may come from one of the bank's threads, where no one would see this.
            self.failure = error
            raise
        finally:
            self._restarting.release()

    def struck_during(self, case: dict) -> bool:
        opened, closed = (at and datetime.fromisoformat(at) for at in (case["requested_at"], case["closed_at"]))
        return any(opened < at and (not closed or at < closed) for at in self._struck_at)

    def retire(self) -> None:
        with self._restarting:
            self._retired = True

    def call(self, method: str, path: str, body: object = None, **options: object) -> httpx.Response:
        """Repeats a request until it is answered, as a client with no answer has to."""
        for _ in range(MAX_REPEATS):
            with self._restarting:
                if self.failure:
                    raise self.failure
            try:
                return self.server.call(method, path, body, **options)
            except httpx.TransportError:
                self.cut_requests += 1
        raise RuntimeError(f"{method} {path} got no answer in {MAX_REPEATS} tries.")
