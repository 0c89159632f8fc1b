"""A restore and the policy versions that were published after its backup."""

import shutil
from contextlib import closing

import pytest

from bot.ops import backups
from bot.settings import Settings
from tests.support.databases import databases, on_both, rows
from workflow.store import admin
from workflow.store.database import Database

SECOND = "policies/version-002.yaml"


def version(number, name="S"):
    return f"name: {name}\nversion: {number}\nrules: [{{id: a, text: A, window: unlimited}}]\n".encode()


@pytest.fixture
def settings(tmp_path, empty_database):
    """Of a shop that has published a second version since its backup."""
    data, place = tmp_path / "data", databases.new()
    admin.put_file(data / "policies/policy.yaml", version(1))
    if not place:
        shutil.copy(empty_database, data / backups.TABLES)
    settings = Settings(data_dir=data, **{"database_url": place.url} if place else {})
    backups.back_up(settings, tmp_path / "shop.zip")
    with closing(Database(settings.database)) as db, db.writing() as tx:
        admin.record(tx, "boss", f"{admin.PUBLISHED}version-002.yaml, for all orders.")
        # On PostgreSQL it was published on another machine, and this one has yet to lay it out.
        admin.share_file(tx, SECOND, version(2)) if place else admin.put_file(data / SECOND, version(2))
    return settings


@on_both
def test_a_later_version_stays_in_force_and_what_goes_back_is_named(settings, tmp_path):
    admin.put_file(settings.data_dir / "help/new.md", b"New")
    restored = backups.restore(settings, tmp_path / "shop.zip")
    assert restored.files == backups.LaterFiles(carried=[SECOND], dropped=["help/new.md"])
    assert (settings.data_dir / SECOND).read_bytes() == version(2)
    shared = rows(settings.database, "SELECT path, content FROM shop_files")
    assert shared == ([(SECOND, version(2))] if settings.postgres else [])


@pytest.mark.databases("sqlite")
@pytest.mark.parametrize("spoilt", [backups.TABLES, SECOND])
def test_a_version_that_cannot_be_carried_over_is_named_and_set_aside(spoilt, settings, tmp_path):
    (settings.data_dir / spoilt).write_bytes(b"damaged" * 1000)
    restored = backups.restore(settings, tmp_path / "shop.zip")
    assert restored.files == backups.LaterFiles(dropped=[SECOND])
    assert ((restored.kept / SECOND).exists(), (settings.data_dir / SECOND).exists()) == (True, False)
