import pytest

from tests.cluster.team import Team
from tests.databases import databases
from tests.faults.bank import Bank


@pytest.fixture
def bank():
    with Bank() as bank:
        yield bank


@pytest.fixture
def team(launcher, tmp_path, bank):
    with Team(launcher(), tmp_path, databases.kept(databases.cluster.migrated()), bank) as team:
        yield team
        assert team.faults_logged() == []
