"""A real `refundbot` process on a free port, with a data folder of its own."""

import functools
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import closing
from pathlib import Path

import httpx

from bot.staff.accounts import hashed
from tests.support.databases import databases, rows
from tests.support.launching import ROOT
from tests.support.shop import sandbox_at
from workflow import staff
from workflow.store.database import Database
from workflow.store.postgres import Postgres

ANNOUNCEMENT = r"Customer: http://127.0.0.1:(\d+)"
PASSWORD = "correct horse"
REFUNDBOT = [str(Path(sys.executable).with_name("refundbot"))]
_hashed = functools.cache(hashed)


def eventually(look, timeout=30):
    """Returns the first true value that `look` gives."""
    deadline = time.monotonic() + timeout
    while not (value := look()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.03)
    return value


class Server:
    launcher = None
    """Set for a test run. Without it, every process imports the product for itself."""
    empty_database = None
    """Set for a test run. Without it, every shop runs the migrations for itself."""

    def __init__(self, folder, **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("REFUNDBOT_", "OTEL_", "OPENAI_"))}
        self.env = inherited | {"REFUNDBOT_DATA_DIR": str(self.data), "REFUNDBOT_PAYOUTS": "sandbox"} | settings
        if "REFUNDBOT_DATABASE_URL" not in settings and (place := databases.new()):
            self.env |= {"REFUNDBOT_DATABASE_URL": place.url}
            self.env.setdefault("REFUNDBOT_SECRET_KEY", "the same on all of the shop's machines")
        self.log = self.folder / "server.log"
        self.port = 0
        self.process = None
        self.token = None
        self.http = httpx.Client(timeout=30, trust_env=False)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def database(self):
        return Postgres.named_by(self.env.get("REFUNDBOT_DATABASE_URL", "")) or self.data / "refundbot.sqlite"

    @property
    def can_fork(self):
        """Python and the libraries read their own variables as they start, so those need a fresh interpreter."""
        changed = [name for name, value in self.env.items() if os.environ.get(name) != value]
        read_late = ("REFUNDBOT_", "OPENAI_", "PYTEST_", "FORWARDED_ALLOW_IPS")
        return self.launcher and all(name.startswith(read_late) for name in changed)

    def run(self, *arguments, stdin="", check=True):
        arguments = list(map(str, arguments))
        if self.can_fork:
            done = self._run_forked(arguments, stdin)
        else:
            command = [*REFUNDBOT, *arguments]
            done = subprocess.run(command, env=self.env, input=stdin, capture_output=True, text=True, timeout=120)
        assert not check or done.returncode == 0, done.stderr
        return done

    def _run_forked(self, arguments, stdin):
        with tempfile.TemporaryDirectory() as folder:
            streams = [Path(folder, name) for name in ("in", "out", "error")]
            streams[0].write_text(stdin, encoding="utf-8")
            code = self.launcher().start(arguments, self.env, Path.cwd(), streams).wait(120)
            printed = [path.read_text(encoding="utf-8") for path in streams[1:]]
        return subprocess.CompletedProcess(arguments, code, *printed)

    def add_staff(self, name, role="manager"):
        """Returns a token. In this process, since two commands would take seconds."""
        (self.data / "policies").mkdir(parents=True, exist_ok=True)
        if isinstance(self.database, Path):
            self.migrated_at(self.database)
        with closing(Database(self.database)) as db, db.writing() as tx:
            staff.add(tx, name, role, _hashed(PASSWORD))
            return staff.new_token(tx, staff.find(tx, name))

    def migrated_at(self, file):
        if self.empty_database and not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(self.empty_database, file)

    def set_up(self, policy):
        self.token = self.add_staff("manager")
        (self.data / "policies" / "policy.yaml").write_text(policy, encoding="utf-8")
        return self

    def start(self, command="serve", program=REFUNDBOT):
        """A second start takes the same port, so that open pages can reconnect."""
        seen = self.log.stat().st_size if self.log.exists() else 0
        self.process = self.spawn(program, command)
        self.port = int(self.says(ANNOUNCEMENT, seen)[1])
        return self

    def says(self, pattern, after=0):
        def look():
            output = self.log.read_bytes()[after:].decode()
            found = re.search(pattern, output)
            assert found or self.process.poll() is None, output
            return found

        return eventually(look, timeout=90)

    def spawn(self, program, command):
        arguments = [*command.split(), "--port", str(self.port)]
        with self.log.open("ab") as log:
            if self.can_fork:
                python = {} if program == REFUNDBOT else {"python": program[1:]}
                return self.launcher().start(arguments, self.env, ROOT, [os.devnull, self.log, self.log], **python)
            return subprocess.Popen([*program, *arguments], env=self.env, stdout=log, stderr=log, cwd=ROOT)

    def kill(self):
        self.stop(signal.SIGKILL)

    def stop(self, how=signal.SIGTERM):
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            self.process.wait(30)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
        self.http.close()

    def call(self, method, path, body=None, token=None, **options):
        headers = {"Authorization": f"Bearer {token or self.token}"}
        return self.http.request(method, f"{self.url}/api/v1{path}", json=body, headers=headers, **options)

    def get(self, path, **options):
        return self.call("GET", path, **options).raise_for_status().json()

    def post(self, path, body, **options):
        return self.call("POST", path, body, **options)

    def reaches(self, case_id, *statuses, timeout=30):
        return eventually(lambda: (case := self.get(f"/cases/{case_id}"))["status"] in statuses and case, timeout)

    def open_case(self, order_id, reason="changed_mind", **more):
        body = {"request_id": str(uuid.uuid4()), "order_id": order_id, "reason": reason, **more}
        opened = self.post("/cases", body)
        assert opened.status_code == 201, opened.text
        return self.reaches(opened.json()["id"], "needs_review", "needs_policy")

    def act(self, case, action, token=None, **fields):
        body = {"revision": case["revision"], "action": action, **fields}
        return self.post(f"/cases/{case['id']}/decisions", body, token=token)

    def rows(self, query, *values, file=None):
        return rows(self.data / file if file else self.database, query, *values)

    def bank(self, order_id):
        """The amounts that the sandbox bank has paid on an order, in minor units."""
        books = self.database if isinstance(self.database, Postgres) else self.data / "sandbox-bank.sqlite"
        return [refund.amount_minor for refund in sandbox_at(books).refunds(order_id)]

    def notices(self, case_id):
        query = "SELECT body FROM messages WHERE case_id = ? AND kind = 'notice' ORDER BY number"
        return [json.loads(body)["name"] for (body,) in self.rows(query, case_id)]
