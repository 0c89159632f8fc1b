"""Writes that come in together share a commit on SQLite, and are otherwise as if each had its own."""

import asyncio
import threading
from contextlib import closing

import pytest
from sqlalchemy import event

from tests.support.databases import on_sqlite, rows
from workflow.case import house_rules
from workflow.conversations import messages
from workflow.refusal import Refusal
from workflow.store import threads
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Database

pytestmark = on_sqlite


@pytest.fixture
def db(tmp_path, empty_database, monkeypatch):
    monkeypatch.setattr(threads, "GROUP_FOR_S", 20)
    (path := tmp_path / "desk.sqlite").write_bytes(empty_database.read_bytes())
    with closing(Database(path)) as db:
        yield db


def saved(db):
    return [name for (name,) in rows(db.place, "SELECT id FROM conversations ORDER BY id")]


def save(tx, name, then=None, state=None):
    messages.save_conversation(tx, name, state or {})
    tx.changes.conversations.add(name)
    if then:
        raise then
    return name


async def test_they_share_one_commit_and_none_is_answered_before_it(db):
    commits = []
    event.listen(db.backend.engine, "commit", commits.append)

    async def write_and_look(name):
        await db.write(save, name)
        return saved(db)

    assert await asyncio.gather(*map(write_and_look, "abc")) == [["a", "b", "c"]] * 3
    assert len(commits) == 1


async def test_one_that_is_refused_leaves_nothing_and_costs_the_others_nothing(db):
    heard, refusal = [], Refusal("conflict", "No.")
    with db.listening(heard.append):
        writes = db.write(save, "a"), db.write(save, "b", refusal), db.write(save, "c")
        assert await asyncio.gather(*writes, return_exceptions=True) == ["a", refusal, "c"]
    assert (saved(db), [changes.conversations for changes in heard]) == (["a", "c"], [{"a", "c"}])


async def test_the_first_of_a_line_is_refused_alone_too(db):
    refusal = Refusal("conflict", "No.")
    told = await asyncio.gather(db.write(save, "a", refusal), db.write(save, "b"), return_exceptions=True)
    assert (told, saved(db)) == ([refusal, "b"], ["b"])


async def test_a_rule_that_was_undone_is_not_seen_by_those_after_it(db):
    def change_and_refuse(tx):
        house_rules.keep(tx, house_rules.HouseRules(labels="http"))
        raise Refusal("conflict", house_rules.current(tx).labels)

    writes = db.write(house_rules.current), db.write(change_and_refuse), db.write(house_rules.current)
    before, refusal, after = await asyncio.gather(*writes, return_exceptions=True)
    assert (before.labels, refusal.message, after.labels) == ("slip", "http", "slip")


async def test_each_sees_what_those_before_it_wrote(db):
    seen = await asyncio.gather(db.write(save, "a", state={"n": 1}), db.write(messages.conversation_state, "a"))
    assert seen == ["a", {"n": 1}]


async def test_on_a_full_disk_each_is_told_truly_whether_it_was_saved(db):
    def fill(tx):
        tx.sql.exec_driver_sql("PRAGMA max_page_count = 1")
        return save(tx, "b", state={"large": "x" * 1_000_000})

    told = await asyncio.gather(db.write(save, "a"), db.write(fill), return_exceptions=True)
    assert isinstance(told[1], StorageUnavailable)
    assert "full" in str(told[1])
    assert saved(db) == [each for each in told if isinstance(each, str)]


async def test_a_commit_that_fails_fails_them_all(db):
    def dangle(tx):
        tx.sql.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
        messages.add(tx, "M-1", "nobody's", "customer", {})

    told = await asyncio.gather(db.write(save, "a"), db.write(dangle), return_exceptions=True)
    assert ([type(each).__name__ for each in told], saved(db)) == (["IntegrityError"] * 2, [])


async def test_one_that_is_given_up_while_it_waits_is_not_written(db):
    kept, given_up = (asyncio.create_task(db.write(save, name)) for name in "ab")
    await asyncio.sleep(0)
    given_up.cancel()
    assert (await kept, saved(db)) == ("a", ["a"])


async def test_a_long_line_is_cut_into_several_commits(db, monkeypatch):
    commits = []
    monkeypatch.setattr(threads, "GROUP_FOR_S", 0)
    event.listen(db.backend.engine, "commit", commits.append)
    assert await asyncio.gather(*(db.write(save, name) for name in "abc")) == ["a", "b", "c"]
    assert len(commits) == 3


async def test_a_glance_sees_every_commit_before_it_and_fails_alone(db):
    def missing(tx):
        raise LookupError

    await db.write(save, "a", state={"n": 1})
    seen = await asyncio.gather(db.glance(missing), db.glance(messages.conversation_state, "a"), return_exceptions=True)
    assert (type(seen[0]), seen[1]) == (LookupError, {"n": 1})


async def test_a_glance_does_not_join_a_transaction_that_began_before_it_was_asked_for(db):
    begun, freed = threading.Event(), threading.Event()

    def slow(tx):
        messages.conversation_state(tx, "a")
        begun.set()
        assert freed.wait(20)

    first = asyncio.create_task(db.glance(slow))
    await asyncio.to_thread(begun.wait, 20)
    await db.write(save, "a", state={"n": 1})
    second = asyncio.create_task(db.glance(messages.conversation_state, "a"))
    await asyncio.sleep(0)
    freed.set()
    assert await asyncio.gather(first, second) == [None, {"n": 1}]


async def test_savepoints_stay_in_memory_and_a_large_sort_may_still_go_to_a_file(db):
    def temp_store(tx):
        return {1: "file", 2: "memory"}[tx.sql.exec_driver_sql("PRAGMA temp_store").scalar()]

    assert [await db.write(temp_store), await db.read(temp_store)] == ["memory", "file"]
