import pytest

from tests.support.databases import databases
from tests.support.team import Team


@pytest.fixture
def team(launcher, tmp_path, bank):
    with Team(launcher(), tmp_path, databases.kept(databases.cluster.migrated()), bank) as team:
        yield team
        assert team.faults_logged() == []
