import sys
import time

from tests.support.databases import databases, on_postgres, rows
from tests.support.postgres import PASSWORD, name_of
from workflow.store import schema

pytestmark = on_postgres


def test_it_says_what_is_missing_and_migrates_nothing(patient):
    empty = databases.empty()
    assert "run 'refundbot move URL'" in patient.check("database", database_url=empty.url)
    patient.database.unlink()
    assert patient.check("database", database_url=empty.url).count(f"/{name_of(empty)} is empty")
    assert patient.check("approvals", database_url=empty.url).startswith("off")
    assert rows(empty, "SELECT to_regclass('shop')") == [(None,)]

    old = databases.new()
    rows(old, "UPDATE alembic_version SET version_num = ?", schema.revisions()[0])
    assert "earlier release" in patient.check("database", database_url=old.url)
    assert rows(old, "SELECT * FROM alembic_version") == [(schema.revisions()[0],)]


def test_it_warns_of_fsync_a_wrong_clock_and_no_worker(patient, monkeypatch):
    place = databases.new()
    assert patient.check("approvals", database_url=place.url).startswith("failed: No account"), "not the file's"
    patient.database.unlink()
    rows(place, "INSERT INTO procrastinate_workers (last_heartbeat) VALUES (now() - interval '1 minute')")
    found = patient.check("database", database_url=place.url)
    assert found.startswith("warning") and "fsync off" in found and "No worker" in found and "clock" not in found

    rows(place, "INSERT INTO procrastinate_workers (last_heartbeat) VALUES (now() + interval '1 minute')")
    monkeypatch.setattr(time, "time", lambda now=time.time: now() - 600)
    found = patient.check("database", database_url=place.url)
    assert "seconds behind the server's" in found and "No worker" not in found


def test_each_reason_that_it_cannot_connect_is_named(patient, nobody, monkeypatch):
    url = databases.new().url
    wrong = {
        "password authentication failed": url.replace(PASSWORD, f"{PASSWORD}x"),
        "does not exist": f"{url}_gone",
        "Connection refused": f"postgresql://shop:{PASSWORD}@{nobody}/shop",
    }
    for why, given in wrong.items():
        found = patient.check("database", database_url=given)
        assert found.startswith("failed") and why in found and PASSWORD not in found
    monkeypatch.setitem(sys.modules, "procrastinate", None)
    assert patient.check("database", database_url=url).startswith("failed: PostgreSQL needs an extra")
