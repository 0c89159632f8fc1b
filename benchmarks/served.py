"""A shop that is set up, served and called as its owner would: through the `refundbot` command and the API."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, Self

import httpx

from bot.ops import demo

REFUNDBOT = [str(Path(sys.executable).with_name("refundbot"))]
DEMO = Path(demo.__file__).parent
PASSWORD = "a benchmark's password"
PATIENCE_S = 90


class Served:
    def __init__(self, folder: Path, **settings: str) -> None:
        folder.mkdir(exist_ok=True)
        self.data, self._log = folder, folder / "server.log"
        # A real shop's settings would lead to its database and its bank.
        ours = {k: v for k, v in os.environ.items() if not k.startswith(("REFUNDBOT_", "OTEL_", "OPENAI_"))}
        self._env = ours | {"REFUNDBOT_DATA_DIR": str(folder), "REFUNDBOT_PAYOUTS": "sandbox"} | settings
        self._api = httpx.Client(timeout=30, trust_env=False)
        self.process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._api.close()
        self.stop()

    def run(self, *arguments: str | Path, typed: str = "") -> str:
        command = [*REFUNDBOT, *arguments]
        return subprocess.check_output(command, env=self._env, input=typed, text=True).strip()

    def set_up(self, policy: Path) -> Self:
        self.run("staff", "add", "manager", "--role", "manager", "--password-stdin", typed=PASSWORD)
        self._api.headers["Authorization"] = f"Bearer {self.run('staff', 'token', 'manager')}"
        (self.data / "policies" / "policy.yaml").write_bytes(policy.read_bytes())
        return self

    def start(self, program: list[str] = REFUNDBOT) -> Self:
        self.url = self._launch([*program, "serve", "--port", "0"], r"Customer: (http://[\d.:]+)")[1]
        return self

    def start_a_worker(self) -> None:
        self._launch([*REFUNDBOT, "worker"], "Working on")

    def _launch(self, command: list[str], says_when_ready: str) -> re.Match[str]:
        with self._log.open("w") as log:
            self.process = subprocess.Popen(command, env=self._env, stdout=log, stderr=log)
        deadline = time.monotonic() + PATIENCE_S
        while not (said := re.search(says_when_ready, self._log.read_text())):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"It did not start:\n{self._log.read_text()}")
            time.sleep(0.05)
        return said

    def stop(self) -> None:
        if self.process:
            self.process.terminate()
            self.process.wait(PATIENCE_S)

    def get(self, path: str, **query: str) -> Any:
        return self._api.get(f"{self.url}/api/v1{path}", params=query).raise_for_status().json()

    def post(self, path: str, body: object) -> httpx.Response:
        return self._api.post(f"{self.url}/api/v1{path}", json=body)

    def settled(self, case_id: str) -> Any:
        """The case, once it waits for a person or has closed."""
        deadline = time.monotonic() + PATIENCE_S
        while (case := self.get(f"/cases/{case_id}"))["status"] in ("working", "paying"):
            if time.monotonic() > deadline:
                raise TimeoutError(f"{case_id} is still {case['status']}.")
            time.sleep(0.03)
        return case
