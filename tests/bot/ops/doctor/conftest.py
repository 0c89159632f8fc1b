import asyncio
import os
import shutil
import socket
from contextlib import closing

import pytest

from bot.ops.doctor.checkup import checks_for, run_all
from bot.settings import load_settings
from telemetry.logs import Secrets
from tests.support.shop import EXAMPLE_POLICY
from workflow import staff
from workflow.store.database import Database


class Patient:
    """A data folder with a policy and one admin."""

    def __init__(self, folder):
        self.folder, self.database, self.policy = folder, folder / "refundbot.sqlite", folder / "policies" / "p.yaml"

    def write(self, work, *arguments):
        with closing(Database(self.database)) as db, db.writing() as tx:
            work(tx, *arguments)

    def check(self, name, **settings):
        """The finding, as `status: message`."""
        settings = load_settings(self.folder, **settings)
        found = asyncio.run(run_all({name: checks_for(settings)[name]}, Secrets(settings.secret_values)))[name]
        return f"{found.status}: {found.message}"


@pytest.fixture
def patient(tmp_path, empty_database, monkeypatch):
    for name in [name for name in os.environ if name.startswith("REFUNDBOT_")]:
        monkeypatch.delenv(name)
    patient = Patient(tmp_path)
    shutil.copy(empty_database, patient.database)
    patient.write(staff.add, "ada", "admin", "no password")
    patient.policy.parent.mkdir()
    patient.policy.write_text(EXAMPLE_POLICY)
    return patient


@pytest.fixture
def nobody():
    """A port of our own on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"
