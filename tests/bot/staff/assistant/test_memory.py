"""What is remembered, for whom and for how long."""

import asyncio
import threading
from datetime import timedelta

from bot.staff.assistant import graph
from tests.support.databases import on_both, rows
from tests.support.dumps import holds
from tests.support.model_server import READY, calls
from tests.support.shop import EMAIL, line, order
from workflow.erasure import forgetting, retention
from workflow.erasure.forgetting import Person


def on_disk(shop, text):
    if shop.postgres:
        return holds(shop.postgres, text, "checkpoint")
    files = shop.checkpoint_file.parent.glob(f"{shop.checkpoint_file.name}*")
    return any(text.encode() in file.read_bytes() for file in files)


async def remembers(asker, text, by="ann"):
    await asker.ask("what did I ask?", READY, by=by)
    return text in asker.sent


async def test_a_thread_is_one_persons_and_one_small_checkpoint_without_results(shop, asker, monkeypatch):
    monkeypatch.setattr(graph, "MAX_TURNS", 2)
    await shop.imports(order(line("zqxkettle")))
    for word in ("first", "second", "third"):
        await asker.ask(f"zqx{word}?", calls(("get_order", {"order_id": "A123"})), READY)
    assert "zqxkettle" in asker.sent and not on_disk(shop, "zqxkettle")
    assert rows(shop.checkpoints, "SELECT thread_id FROM checkpoints") == [("assistant:ann",)]
    assert not await remembers(asker, "zqx", by="bob")
    assert await remembers(asker, "zqxsecond") and "zqxfirst" not in asker.sent


async def test_a_thread_ends_when_cleared_and_after_a_week(shop, asker):
    await asker.ask("zqx?", READY)
    await asker.assistant.clear("ann")
    assert not await remembers(asker, "zqx")
    await asker.ask("zqx?", READY)
    shop.clock.now += timedelta(7)
    assert not await remembers(asker, "zqx")


@on_both
async def test_forgetting_a_customer_clears_the_threads_about_them_even_one_in_mid_answer(shop, asker):
    await shop.imports(order(id="B456", email="bo@example.com"))
    await shop.act(await shop.case_for(order()), "approve")
    await asker.ask("did zqxava ring about a123?", READY)
    await asker.ask("is zqxava Ava?", READY, by="bob")
    await asker.ask(
        "what was the last case, zqxava?", calls(("find_cases", {})), READY, '{"charts": []}', "A kettle.", by="meg"
    )
    await asker.ask("zqxbo?", calls(("get_order", {"order_id": "B456"})), READY, "B456 was delivered.", by="cy")
    held = threading.Event()
    answering = await asker.begin("and zqxava's order?", READY, ["Well then, ", held, "no."])
    async with asyncio.timeout(20):
        while not asker.shown:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert on_disk(shop, "zqxava")
    await asyncio.to_thread(forgetting.forget, shop.db, Person(EMAIL))
    held.set()
    await answering
    assert not on_disk(shop, "zqxava")
    assert not await remembers(asker, "zqxava")
    assert await remembers(asker, "zqxbo", by="cy")


@on_both
async def test_retention_clears_old_threads_and_those_about_a_case_that_it_erases(shop, asker, monkeypatch):
    monkeypatch.setattr(retention, "PAUSE_S", 0)
    erase = retention.Retention(shop.db, timedelta(3)).erase_what_is_old
    await asker.ask("zqxold?", READY)
    await shop.wait(days=2)
    await asker.ask("and since?", READY)
    await shop.act(await shop.case_for(order()), "approve")
    await shop.wait(days=2)
    await asker.ask("zqxnew, A123?", READY, by="bob")
    await asker.ask("zqxother?", READY, by="meg")
    await erase()
    assert (on_disk(shop, "zqxold"), on_disk(shop, "zqxnew")) == (False, True)
    await shop.wait(days=2)
    await erase()
    assert (on_disk(shop, "zqxnew"), on_disk(shop, "zqxother")) == (False, True)
