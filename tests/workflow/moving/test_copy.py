"""What arrives, and what the check catches. `tests/system/releases` finishes a moved shop's cases."""

import asyncio
from contextlib import closing
from types import SimpleNamespace

import pytest
from sqlalchemy import insert, select

from tests.support.databases import rows
from tests.support.dumps import dump
from tests.support.shop import sandbox_at
from workflow.moving import copying, in_postgres, moving
from workflow.moving.copying import NotCopied
from workflow.moving.in_files import Files
from workflow.moving.moving import move
from workflow.store import moved, tables
from workflow.store.database import Database, backend_for
from workflow.time_travel.steps import read_steps


def records(place):
    """Through the product's own types."""
    with closing(Database(place)) as db, db.reading() as tx:
        return {table.name: sorted(tx.sql.execute(select(table)), key=repr) for table in copying.shop_tables()}


def histories(place):
    return {case_id: read_steps(backend_for(place), case_id) for (case_id,) in rows(place, "SELECT id FROM cases")}


def pay(bank, key):
    payout = SimpleNamespace(key=key, order_id="A1", payment_reference=None, amount_minor=5, currency="USD")
    return asyncio.run(bank.send(payout))


def test_everything_arrives_and_comes_back_and_numbering_goes_on(files, target, tmp_path, monkeypatch):
    monkeypatch.setattr(in_postgres, "BATCH_BYTES", 20_000)
    paid = pay(sandbox_at(files.sandbox), "first")
    rows(files.tables, "UPDATE staff SET created_at = '2026-03-10 15:00:00'")
    before, steps = records(files.tables), histories(files.tables)
    assert set(dump(files.tables)) - set(before) <= {"alembic_version", "hits", "processes", "spans"}

    copied = move(files, target, print)

    assert (records(target), histories(target)) == (before, steps)
    assert (copied.waiting, copied.paused, copied.altered) == (8, 8, {})
    assert [pay(sandbox_at(target), "first"), pay(sandbox_at(target), "second").id != paid.id] == [paid, True]
    back = Files(tmp_path / "back.sqlite")
    moving.take_snapshot(target, back.tables)
    assert (records(back.tables), histories(back.tables)) == (before, steps)
    assert dump(back.checkpoints)["writes"] == dump(files.checkpoints)["writes"]
    with closing(Database(target)) as db, db.writing() as tx:
        last = max(before["events"])._asdict()
        again = insert(tables.events).values({name: value for name, value in last.items() if name != "id"})
        assert tx.sql.scalar(again.returning(tables.events.c.id)) > last["id"]


def test_nul_characters_are_replaced_and_damaged_checkpoints_left_out_and_both_are_counted(files, target):
    ((waiting,),) = rows(files.tables, "SELECT id FROM cases WHERE status = 'needs_return'")
    damaged = rows(
        files.checkpoints, "UPDATE checkpoints SET checkpoint = x'c1' WHERE thread_id = ? RETURNING 1", waiting
    )
    rows(
        files.checkpoints,
        "UPDATE checkpoints SET metadata = json_set(CAST(metadata AS TEXT), '$.by', json(?))",
        '"\\u0000"',
    )

    copied = move(files, target, print)

    assert copied.altered == {"checkpoints": copied.rows["checkpoints"]}
    assert rows(target, "SELECT DISTINCT metadata ->> 'by' FROM checkpoints") == [("\ufffd",)]
    assert (copied.unreadable_checkpoints, copied.waiting, copied.paused) == (len(damaged), 8, 7)


@pytest.mark.parametrize(
    ("fault", "caught"),
    [
        ("UPDATE payouts SET amount_minor = amount_minor + 1", "copy of payouts differs"),
        ("DELETE FROM checkpoint_blobs WHERE channel = 'evidence'", "copy of checkpoints differs"),
        ("DELETE FROM checkpoint_writes WHERE channel = '__interrupt__'", "is not paused as it was"),
    ],
)
def test_a_copy_that_differs_is_not_committed(files, target, monkeypatch, fault, caught):
    check, before = copying.Copy.check, dump(target)

    def spoilt(copy):
        copy._target.saver.conn.execute(fault)
        if "differs" in caught:
            check(copy)

    monkeypatch.setattr(copying.Copy, "check", spoilt)
    with pytest.raises(NotCopied, match=f"{caught}.* Nothing was changed"):
        move(files, target, print)
    assert moved.on_file(files.tables) is None
    assert dump(target) == before


def test_a_row_that_postgresql_refuses_is_named_by_its_table(files, target):
    rows(files.tables, "UPDATE cases SET crashes = ?", 2**40)
    with pytest.raises(NotCopied, match=r'table "cases".*out of range.*Nothing was changed'):
        move(files, target, print)
