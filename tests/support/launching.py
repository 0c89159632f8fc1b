"""Real `refundbot` processes that start in a fraction of a second, forked from one that has done the imports."""

import json
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]


class Launcher:
    def __init__(self):
        env = {k: v for k, v in os.environ.items() if not k.startswith(("OTEL_", "LANGSMITH_", "LANGCHAIN_"))}
        command = [sys.executable, "-m", "tests.support.launcher"]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, cwd=ROOT, env=env)
        self._lock = threading.Lock()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._process.communicate(timeout=120)

    def ask(self, **request):
        with self._lock:
            print(json.dumps(request), file=self._process.stdin, flush=True)
            answer = self._process.stdout.readline()
        if not answer:
            raise RuntimeError("The launcher has ended. Its standard error says why.")
        return json.loads(answer)

    def start(self, arguments, env, folder, streams, faults=None, python=None):
        """`streams` names the files for standard input, output and error.

        `python` is `["-m", module]` or `["-c", code]`, to run in place of the command.
        """
        places = {"folder": str(folder), "streams": [str(path) for path in streams]}
        return _Child(
            self, self.ask(start={"arguments": arguments, "env": env, "faults": faults, "python": python, **places})
        )


class _Child:
    """As much of `Popen` as `Server` uses."""

    def __init__(self, launcher, pid):
        self._launcher, self.pid = launcher, pid

    def poll(self):
        return self._launcher.ask(pid=self.pid, signal=None)

    def send_signal(self, number):
        self._launcher.ask(pid=self.pid, signal=number)

    def wait(self, timeout):
        deadline = time.monotonic() + timeout
        while (code := self.poll()) is None:
            assert time.monotonic() < deadline, "the process did not end in time"
            time.sleep(0.02)
        return code
