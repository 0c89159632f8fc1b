"""Which database a test's shops and servers get.

A test runs on SQLite, or on what TEST_DATABASE names, unless one of the marks below says otherwise.
"""

import os
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import psycopg
import pytest
from psycopg.types.string import TextLoader

from tests.support import needs
from tests.support.postgres import PROGRAMS, Cluster

on_sqlite = pytest.mark.databases("sqlite")
on_postgres = pytest.mark.databases("postgres")
on_both = pytest.mark.databases("sqlite", "postgres")


class Databases:
    def __init__(self):
        self.kind = os.environ.get("TEST_DATABASE", "sqlite")
        self._cluster = None
        self._running = ExitStack()
        self._made = []

    @property
    def cluster(self):
        needs.require("postgres", PROGRAMS)
        self._cluster = self._cluster or self._running.enter_context(Cluster())
        return self._cluster

    def new(self):
        """A migrated database, or None where the test is on SQLite."""
        return self.kept(self.cluster.migrated()) if self.kind == "postgres" else None

    def empty(self, options=""):
        return self.kept(self.cluster.empty(options))

    def kept(self, place):
        """Until the test's end."""
        self._made.append(place)
        return place

    @contextmanager
    def for_a_test(self, kind):
        before = self.kind, self._made
        self.kind, self._made = kind or self.kind, []
        try:
            yield
        finally:
            for place in self._made:
                self.cluster.drop(place)
            self.kind, self._made = before

    def close(self):
        self._running.close()


databases = Databases()


@contextmanager
def another_program(place):
    """A connection of the driver's own, which commits each statement."""
    if isinstance(place, Path):
        with closing(sqlite3.connect(place, isolation_level=None, check_same_thread=False)) as connection:
            yield connection
    else:
        with closing(psycopg.connect(place.url, autocommit=True)) as connection:
            connection.adapters.register_loader("json", TextLoader)
            yield connection


def rows(place, query, *values):
    """`query` marks its values with `?`. JSON comes back as text."""
    if not isinstance(place, Path):
        query = query.replace("%", "%%").replace("?", "%s")
    with another_program(place) as connection:
        answer = connection.execute(query, values)
        return answer.fetchall() if answer.description else []


def commit_and_break(connection):
    """Listens for SQLAlchemy's `commit`, which is then saved and yet fails, as when its answer is lost."""
    driver = connection.connection.driver_connection
    driver.commit()
    driver.execute("BEGIN")
    databases.cluster.ask(f"SELECT pg_terminate_backend({driver.info.backend_pid}, 5000)")
