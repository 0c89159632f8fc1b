"""Real servers and workers on one PostgreSQL database, each with a data folder of its own."""

import itertools
from contextlib import ExitStack

import psutil

from tests.support.forked import ForkedServer
from tests.support.server import ANNOUNCEMENT, eventually
from tests.workflow.payouts.faults.steps import ANY_TIME_POLICY, paid_by_card

# The product's waits, shortened. A call is over, or never starts, well before another process may repeat it.
USUAL = {"retry_wait_s": 3}
QUICK_TO_TAKE_OVER = {"retry_wait_s": 1.5, "silence_s": 1.5}


class Member(ForkedServer):
    def __init__(self, launcher, folder, faults, arguments, **settings):
        super().__init__(launcher, folder, faults, **settings)
        self.arguments = arguments

    def launch(self):
        self._seen = self.log.stat().st_size if self.log.exists() else 0
        self.process = self.fork(self.arguments)
        return self

    def ready(self):
        if self.arguments == ["worker"]:
            self.says("Working on postgresql://", self._seen)
        else:
            self.port = int(self.says(ANNOUNCEMENT, self._seen)[1])
        return self

    @property
    def frozen(self):
        return psutil.Process(self.process.pid).status() == psutil.STATUS_STOPPED


class Team(ExitStack):
    def __init__(self, launcher, folder, place, bank, faults=USUAL, policy=ANY_TIME_POLICY):
        super().__init__()
        self.place, self.bank, self.members = place, bank, []
        self._launcher, self._folder, self._faults = launcher, folder, faults
        self._numbers = itertools.count(1)
        self._token = None
        folder.mkdir(exist_ok=True)
        (folder / "policy.yaml").write_text(policy)

    def launch(self, *arguments, settings=None, **faults):
        """Does not wait for it. An empty setting counts as unset."""
        usual = {"REFUNDBOT_DATABASE_URL": self.place.url, "REFUNDBOT_POLICY": str(self._folder / "policy.yaml")}
        folder = self._folder / f"{arguments[0]}-{next(self._numbers)}"
        arguments = [*arguments, "--port", "0"] if arguments[0] == "serve" else [*arguments]
        settings = usual | self.bank.settings | (settings or {})
        member = Member(self._launcher, folder, self._faults | faults, arguments, **settings)
        self.members.append(self.enter_context(member))
        return member.launch()

    def server(self, *flags):
        return self.staffed(self.launch("serve", *flags).ready())

    def staffed(self, server):
        server.token = self._token = self._token or server.add_staff("manager")
        return server

    def worker(self, **faults):
        return self.launch("worker", **QUICK_TO_TAKE_OVER | faults).ready()

    def faults_logged(self):
        return [line for member in self.members for line in member.log.read_text().splitlines() if "Fault:" in line]


def sell(server, order_id):
    sold = paid_by_card(id=order_id).model_dump(mode="json", exclude_defaults=True)
    server.post("/orders", [sold]).raise_for_status()


def waiting_case(server, order_id):
    sell(server, order_id)
    case = server.open_case(order_id)
    at_rest(server)
    return case


def at_rest(server):
    busy = "SELECT id FROM cases WHERE next_run_at IS NOT NULL UNION SELECT lock FROM procrastinate_jobs"
    eventually(lambda: not server.rows(busy), 60)


def outcome(server, bank, case):
    case = server.get(f"/cases/{case['id']}")
    payouts = [payout["status"] for payout in case["payouts"]]
    return case["status"], payouts, bank.paid(case["order_id"]), server.notices(case["id"]), case["alarm"]


PAID_ONCE = ("refunded", ["succeeded"], ["40.00"], ["approved", "refunded"], None)
