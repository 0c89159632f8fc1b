"""A throw-away PostgreSQL cluster on 127.0.0.1."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support import needs
from workflow.store.database import Database
from workflow.store.postgres import Postgres

PASSWORD = "a-password-for-tests"
# PostgreSQL refuses to run as root.
_OWNER = {"user": "postgres", "group": "postgres", "extra_groups": []} if os.geteuid() == 0 else {}


def _programs():
    """Debian keeps the server's programs off the PATH."""
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = shutil.which("initdb") or (installed and installed[-1])
    return found and Path(found).resolve().parent


PROGRAMS = _programs()


class Cluster:
    """Its databases belong to a user with no special rights. Unless it is `durable`, it never waits for the disk."""

    def __init__(self, durable=False):
        self.durable = durable
        self._numbers = itertools.count(1)
        self._template = None

    def __enter__(self):
        needs.require("postgres", PROGRAMS)
        self.folder = Path(tempfile.mkdtemp(prefix="refundbot-postgres-"))
        if _OWNER:
            shutil.chown(self.folder, "postgres")
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        # A language's collation, as most real servers have, where SQLite orders by code point.
        locale = ["--locale=C.UTF-8", "--locale-provider=icu", "--icu-locale=en-US", "--encoding=UTF8"]
        self._run("initdb", "--no-sync", "-U", "postgres", "--auth-local=trust", "--auth-host=scram-sha-256", *locale)
        settings = {"listen_addresses": "127.0.0.1", "port": self.port, "unix_socket_directories": self.folder}
        settings |= {"timezone": "Pacific/Auckland", "max_connections": 200, "fsync": self.durable}
        with (self.folder / "data" / "postgresql.conf").open("a") as file:
            file.writelines(f"{name} = '{value}'\n" for name, value in settings.items())
        self.start()
        self.ask(f"CREATE ROLE shop LOGIN PASSWORD '{PASSWORD}'")
        return self

    def __exit__(self, *error):
        self._run("pg_ctl", "stop", "-m", "immediate", check=False)
        shutil.rmtree(self.folder)

    def start(self):
        self._run("pg_ctl", "start", "-w", "-l", self.folder / "log")

    def stop(self, how="fast"):
        self._run("pg_ctl", "stop", "-w", "-m", how)

    def ask(self, statement, database="postgres"):
        """As the superuser."""
        where = {"host": str(self.folder), "port": self.port, "user": "postgres", "dbname": database}
        with psycopg.connect(**where, autocommit=True) as connection:
            answer = connection.execute(statement)
            return answer.fetchall() if answer.description else None

    def empty(self, options=""):
        name = f"shop_{next(self._numbers)}"
        self.ask(f"CREATE DATABASE {name} OWNER shop {options}")
        return Postgres(f"postgresql://shop:{PASSWORD}@127.0.0.1:{self.port}/{name}")

    def copy(self, place):
        """Nothing may be connected to `place`."""
        return self.empty(f"TEMPLATE {name_of(place)} STRATEGY FILE_COPY")

    def migrated(self):
        """Migrated once, since a copy is much faster."""
        if self._template is None:
            self._template = self.empty()
            Database(self._template).close()
        return self.copy(self._template)

    def cut_connections(self, place):
        self.ask(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name_of(place)}'")

    def take_away(self, place):
        """An outage of one database, which leaves the rest of the cluster alone."""
        self.ask(f"ALTER DATABASE {name_of(place)} ALLOW_CONNECTIONS false")
        self.cut_connections(place)

    def bring_back(self, place):
        self.ask(f"ALTER DATABASE {name_of(place)} ALLOW_CONNECTIONS true")

    def drop(self, place):
        self.ask(f"DROP DATABASE {name_of(place)} WITH (FORCE)")

    def _run(self, program, *arguments, check=True):
        command = [PROGRAMS / program, "-D", self.folder / "data", *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, timeout=120, **_OWNER)
        assert done.returncode == 0 or not check, done.stdout + done.stderr


def name_of(place):
    return place.url.rpartition("/")[2]
