import shutil

import pytest

from tests.support.databases import databases
from tests.support.server import Server
from tests.system.releases.past import RELEASES
from workflow.moving.in_files import Files
from workflow.store.database import Database


@pytest.fixture(scope="module")
def migrated_release(tmp_path_factory):
    folder = shutil.copytree(RELEASES[-1] / "data", tmp_path_factory.mktemp("release") / "data")
    Database(folder / "refundbot.sqlite").close()
    return folder


@pytest.fixture
def files(migrated_release, tmp_path):
    """A SQLite shop with a case at each kind of pause."""
    folder = shutil.copytree(migrated_release, tmp_path / "data")
    return Files(folder / "refundbot.sqlite", folder / "sandbox-bank.sqlite")


@pytest.fixture
def owner(files, tmp_path):
    """Runs commands on that shop."""
    with Server(tmp_path, REFUNDBOT_DATABASE_URL="") as server:
        yield server


@pytest.fixture
def target():
    return databases.kept(databases.cluster.migrated())
