"""Whatever happens to a move, the file and PostgreSQL never both hold a shop that can pay."""

import json
import multiprocessing
import os
import signal
from contextlib import closing

import pytest
from filelock import FileLock

from tests.support.databases import databases, rows
from tests.support.postgres import PASSWORD
from workflow import staff
from workflow.moving import copying, in_postgres
from workflow.moving.copying import NotCopied
from workflow.moving.moving import move
from workflow.store import moved
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Database
from workflow.store.schema import UnusableDatabase


def cases_in(place):
    return len(rows(place, "SELECT 1 FROM cases"))


def die(*arguments):
    os.kill(os.getpid(), signal.SIGKILL)


def mark_and_die(connection, target, begin=moved.begin):
    begin(connection, target)
    connection.commit()
    die()


@pytest.mark.parametrize(
    ("step", "file_opens", "arrived"),
    [
        ((copying.Copy, "check", die), True, 0),
        ((moved, "begin", mark_and_die), False, 0),
        ((moved, "finish", die), False, 9),
    ],
    ids=["copying", "between the commits", "after both"],
)
def test_a_killed_move_is_all_or_nothing_and_the_next_finishes_it(files, target, step, file_opens, arrived):
    def doomed():
        setattr(*step)
        move(files, target, print)

    process = multiprocessing.get_context("fork").Process(target=doomed)
    process.start()
    process.join(60)
    assert (process.exitcode, cases_in(target)) == (-signal.SIGKILL, arrived)
    if file_opens:
        Database(files.tables).close()
    else:
        with pytest.raises(UnusableDatabase, match="Run the same 'refundbot move' again"):
            Database(files.tables)

    move(files, target, print)
    assert (cases_in(target), moved.on_file(files.tables)) == (9, (str(target), True))


def test_a_target_that_is_in_use_or_holds_a_shop_is_refused(files, target, monkeypatch):
    monkeypatch.setattr(in_postgres, "LEAVING_S", 0.1)
    with closing(Database(target)) as db:
        with pytest.raises(NotCopied, match=r"Stop it first\. Nothing was changed"):
            move(files, target, print)
        with db.writing() as tx:
            staff.add(tx, "ada", "admin", "no password")
    monkeypatch.undo()
    with pytest.raises(NotCopied, match="already holds a shop"):
        move(files, target, print)
    assert (moved.on_file(files.tables), rows(target, "SELECT name FROM staff")) == (None, [("ada",)])


def test_the_moved_file_takes_no_write_and_no_second_move(files, target):
    with closing(Database(files.tables)) as opened_before:
        move(files, target, print)
        with pytest.raises(StorageUnavailable, match="has moved"), opened_before.writing() as tx:
            staff.add(tx, "ada", "admin", "no password")
    assert move(files, target, print) is None
    with pytest.raises(NotCopied, match=f"has moved to {target}"):
        move(files, databases.empty(), print)
    rows(target, "DROP SCHEMA public CASCADE")
    with pytest.raises(NotCopied, match="is not there now"):
        move(files, target, print)


@pytest.mark.needs("postgres")
def test_the_command_from_its_refusals_to_undoing_it(owner, files, tmp_path, monkeypatch):
    def refusal(*arguments):
        done = owner.run(*arguments, check=False)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
        assert PASSWORD not in done.stderr
        return done.stderr

    target = databases.empty()
    owner.run("backup", tmp_path / "shop.zip")
    assert "not a PostgreSQL URL" in refusal("move", target.url.replace("postgresql", "mysql"))
    assert "password authentication failed" in refusal("move", target.url.replace(PASSWORD, f"{PASSWORD}x"))
    with FileLock(files.tables.with_suffix(".lock")):
        assert "Another refundbot server" in refusal("move", target.url)
    assert rows(target, "SELECT to_regclass('shop')") == [(None,)]

    # Here too, or the command would get a fresh interpreter, which is slow.
    monkeypatch.setenv("PGPASSWORD", owner.env.setdefault("PGPASSWORD", PASSWORD))
    told = owner.run("move", target.url.replace(f":{PASSWORD}", "")).stdout
    assert "Waiting cases: 8. Paused where they were: 8." in told and "set REFUNDBOT_DATABASE_URL" in told
    for command in (["serve"], ["backup", tmp_path / "stale.zip"], ["restore", tmp_path / "shop.zip"]):
        assert f"has moved to {target}" in refusal(*command)

    owner.env["REFUNDBOT_DATABASE_URL"] = target.url
    assert "Take that setting out" in refusal("move", "--undo")
    assert str(files.tables) in json.loads(owner.run("forget", "a@example.com", "--dry-run", "--json").stdout)["copies"]
    owner.env["REFUNDBOT_DATABASE_URL"] = ""
    assert "is the shop again" in owner.run("move", "--undo").stdout
    owner.add_staff("ada")
