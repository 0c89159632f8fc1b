"""Kills or freezes one of two servers and two workers, or crashes PostgreSQL, while the others go on."""

import random
import signal
import time
from collections import Counter

import httpx

from tests.support.postgres import Cluster
from tests.support.team import Member, Team
from tests.system.soak.killer import Killer

SILENCE_S = 3
FROZEN_FOR_S = 2 * SILENCE_S
MAX_REPEATS = 200
REPEAT_AFTER_S = 0.25
BLOWS = {"SIGKILLs": 0.5, "freezes": 0.3, "crashes of PostgreSQL": 0.2}


class TeamKiller(Killer):
    def __init__(self, team: Team, cluster: Cluster, seed: int) -> None:
        started = [team.launch(command) for command in ("serve", "serve", "worker", "worker")]
        for member in started:
            member.ready()
        self._servers = [team.staffed(server) for server in started[:2]]
        super().__init__(self._servers[0])
        self._team, self._cluster, self._chance = team, cluster, random.Random(f"{seed} blows")
        self._dealt: Counter[str] = Counter(dict.fromkeys(BLOWS, 0))

    @property
    def blows(self) -> dict[str, int]:
        return dict(self._dealt)

    def any_server(self) -> Member:
        return random.choice(self._servers)

    def faults_logged(self) -> int:
        return len(self._team.faults_logged())

    def _strike(self) -> None:
        if ended := [member for member in self._team.members if member.process.poll() is not None]:
            raise RuntimeError(f"{ended[0].folder.name} had ended by itself.")
        (blow,) = self._chance.choices(list(BLOWS), list(BLOWS.values()))
        member = self._chance.choice(self._team.members)
        if blow == "SIGKILLs":
            member.kill()
            member.launch().ready()
        elif blow == "freezes":
            member.process.send_signal(signal.SIGSTOP)
            time.sleep(FROZEN_FOR_S)
            member.process.send_signal(signal.SIGCONT)
        else:
            self._cluster.stop("immediate")
            self._cluster.start()
        self._dealt[blow] += 1

    def call(self, method: str, path: str, body: object = None, **options: object) -> httpx.Response:
        """Each try goes to either server, as through a load balancer."""
        for _ in range(MAX_REPEATS):
            if self.failure:
                raise self.failure
            try:
                answer = self.any_server().call(method, path, body, **options)
                if answer.status_code != 503:
                    return answer
            except httpx.TransportError:
                pass
            self.cut_requests += 1
            time.sleep(REPEAT_AFTER_S)
        raise RuntimeError(f"{method} {path} got no answer in {MAX_REPEATS} tries.")
