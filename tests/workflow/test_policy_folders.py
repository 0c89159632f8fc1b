import os
import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from workflow.policy_folders import FORGOTTEN_AFTER, report, why_out_of_step
from workflow.store import admin
from workflow.store.database import Database

OURS = {"version-001.yaml": b"name: Ours\n"}


@pytest.fixture
def tx(tmp_path, empty_database):
    shutil.copy(empty_database, tmp_path / "shop.sqlite")
    with closing(Database(tmp_path / "shop.sqlite")) as db, db.writing() as tx:
        report(tx, "A", OURS)
        yield tx


@pytest.mark.parametrize("files", [{}, {"version-001.yaml": b"name: Other\n"}, {"policy.yaml": b"name: Starter\n"}])
def test_a_machine_that_lacks_a_version_cannot_publish(tx, files):
    report(tx, "B", files)
    assert "has version-001.yaml, which this one lacks" in why_out_of_step(tx, "B", files)


def test_a_machine_with_all_the_versions_can_publish(tx):
    assert why_out_of_step(tx, "B", {"version-001.yaml": b"name: Ours\r\n", "version-002.yaml": b"New"}) is None
    assert why_out_of_step(tx, "A", {"renamed.yaml": b"name: Edited\n"}) is None


def test_a_machine_that_is_gone_is_forgotten_except_by_one_with_no_policy(tx):
    later = replace(tx, now=tx.now + FORGOTTEN_AFTER)
    report(later, "B", {})
    assert why_out_of_step(later, "B", {})
    assert why_out_of_step(later, "B", {"policy.yaml": b"name: Edited\n"}) is None


def test_a_published_version_never_replaces_a_file_of_that_name(tx, tmp_path):
    for path in ("policies/version-001.yaml", "help/returns.md"):
        admin.put_file(tmp_path / path, b"ours")
        os.utime(tmp_path / path, (0, 0))
        admin.share_file(tx, path, b"theirs")
    admin.lay_out_files(tx, tmp_path)
    assert (tmp_path / "policies/version-001.yaml").read_bytes() == b"ours"
    assert (tmp_path / "help/returns.md").read_bytes() == b"theirs"
