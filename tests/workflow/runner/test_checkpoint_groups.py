import asyncio
import sqlite3
from contextlib import closing

import pytest
from langgraph.checkpoint.base import empty_checkpoint
from langgraph.checkpoint.sqlite import SqliteSaver

from workflow.store.backend import StorageUnavailable
from workflow.store.checkpoints import open_file


@pytest.fixture
async def saver(tmp_path):
    async with open_file(tmp_path / "checkpoints.sqlite") as opened:
        yield opened


def put(saver, thread, **metadata):
    return saver.aput({"configurable": {"thread_id": thread, "checkpoint_ns": ""}}, empty_checkpoint(), metadata, {})


def committed(saver):
    with closing(sqlite3.connect(saver.path)) as file:
        return {thread for (thread,) in file.execute("SELECT thread_id FROM checkpoints")}


async def test_checkpoints_that_come_together_share_a_synced_commit_and_each_waits_for_it(saver):
    statements = []
    assert await saver.run(lambda file: file.conn.execute("PRAGMA synchronous").fetchall()) == [(2,)]
    await saver.run(lambda file: file.conn.set_trace_callback(statements.append))

    async def put_and_look(thread):
        await put(saver, thread)
        return thread in committed(saver)

    assert await asyncio.gather(*(put_and_look(str(number)) for number in range(50))) == [True] * 50
    assert statements.count("COMMIT") == 1


async def test_a_group_that_cannot_be_saved_fails_every_caller_and_leaves_nothing(saver):
    await saver.run(lambda file: file.conn.executescript("PRAGMA max_page_count = 1").close())

    answers = await asyncio.gather(put(saver, "small"), put(saver, "big", note="x" * 9000), return_exceptions=True)

    assert [type(answer) for answer in answers] == [StorageUnavailable] * 2
    await put(saver, "later")
    assert committed(saver) == {"later"}


async def test_one_callers_own_fault_or_cancellation_costs_the_others_nothing(saver):
    cancelled = asyncio.ensure_future(put(saver, "cancelled"))
    others = asyncio.gather(saver.aput({}, {}, {}, {}), put(saver, "sound"), return_exceptions=True)
    await asyncio.sleep(0)
    cancelled.cancel()

    assert [type(answer) for answer in await others] == [KeyError, dict]
    assert "sound" in committed(saver)


async def test_versions_keep_their_order_in_a_thread_that_the_librarys_saver_also_writes(saver):
    with SqliteSaver.from_conn_string(":memory:") as library:
        versions = [None]
        for writer in (library, saver, saver, library) * 3:
            versions.append(writer.get_next_version(versions[-1], None))

    assert versions[1:] == sorted(set(versions[1:]))
