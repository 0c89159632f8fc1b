"""Real server processes with fault points around them."""

import os

from tests.support.launching import ROOT
from tests.support.server import Server


class ForkedServer(Server):
    """`faults` holds the arguments of `fault_points.install` for the next start. Each start takes a new port."""

    def __init__(self, launcher, folder, faults, **settings):
        super().__init__(folder, **settings)
        self._launcher = launcher
        self.faults = faults

    def spawn(self, program, command):
        if self.process and self.env.get("REFUNDBOT_DATABASE_URL"):
            # Or the restart would wait until the last process had been silent for long enough.
            self.rows("UPDATE procrastinate_workers SET last_heartbeat = '2000-01-01'")
        return self.fork(["serve", "--port", "0"])

    def fork(self, arguments):
        self.log.touch()
        return self._launcher.start(arguments, self.env, ROOT, [os.devnull, self.log, self.log], self.faults)
