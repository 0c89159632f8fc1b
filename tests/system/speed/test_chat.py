"""What the chat's speed and memory rest on, by counts."""

import asyncio
import signal
import sys
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from fastapi import FastAPI
from limits import parse
from sqlalchemy import Engine, event
from websockets.sync.client import connect

from bot.dialogue import turn
from bot.dialogue.conversation import Dialogue
from bot.dialogue.understanding.reader import read
from bot.web import server as web
from tests.support.databases import on_sqlite
from tests.support.server import Server, eventually
from tests.support.shop import EMAIL, NO_RETURN_POLICY, order
from tests.support.visitors import Visitor
from workflow import chores, policy_source
from workflow.case import cases
from workflow.rate_limits import MovingWindow
from workflow.runner import runner

pytestmark = on_sqlite
OPENED, PING = "0", "2"


@pytest.fixture(autouse=True)
def no_timed_sweep(monkeypatch):
    monkeypatch.setattr(runner, "SWEEP_EVERY_S", 3600)


def test_a_turn_is_drawn_once_and_a_chat_that_has_left_or_fallen_silent_is_forgotten(tmp_path):
    with Server(tmp_path) as server:
        server.set_up(NO_RETURN_POLICY).start(program=[sys.executable, "-m", "tests.system.speed.chat_probe"])

        def counts():
            return server.http.get(f"{server.url}/counts").json()

        with closing(Visitor(server).as_guest()) as visitor:
            visitor.open_chat("/chat")
            assert "order number" in visitor.write("I want a refund")
            assert counts() == {"drawings": 2, "held": [1, 1, 0]}
        with closing(Visitor(server).as_guest()) as hasty:
            # Leaves before anything is drawn.
            hasty.until = lambda *names: [hasty.socket.send("41")]
            hasty.open_chat("/chat")

        eventually(lambda: not any(counts()["held"]), timeout=10)

        def sockets():
            return server.http.get(f"{server.url}/sockets").json()

        sockets()
        with connect(f"ws{server.url[4:]}/chat/ws/socket.io/?EIO=4&transport=websocket", proxy=None) as socket:
            assert [socket.recv(10)[0] for _ in range(2)] == [OPENED, PING]
        # A page that polls has no connection whose end would tell of it.
        silent = server.http.get(f"{server.url}/chat/ws/socket.io/?EIO=4&transport=polling")
        assert '"sid"' in silent.text
        eventually(lambda: not sockets(), timeout=10)


@pytest.mark.parametrize(
    ("before", "text", "most"),
    [([], "I want a refund", 10), (["I want to return order A123"], EMAIL, 18)],
)
async def test_a_plain_turn_is_one_transaction_of_few_statements(shop, before, text, most):
    await shop.imports(order())
    dialogue, sent = Dialogue(shop.desk, shop.orders), []
    for earlier in before:
        await dialogue.hear("ava", earlier, earlier)

    def note(connection, cursor, sql, *rest):
        sent.append(sql)

    await shop.rest()
    event.listen(Engine, "before_cursor_execute", note)
    try:
        assert await dialogue.hear("ava", text, text)
    finally:
        event.remove(Engine, "before_cursor_execute", note)

    assert [sql for sql in sent if sql.startswith("BEGIN")] == ["BEGIN IMMEDIATE"]
    assert len(sent) <= most


@pytest.mark.parametrize(
    ("before", "text", "readings", "opened"),
    [
        (["I want a refund", "A123", EMAIL, "The kettle arrived broken"], "yes", 1, 1),
        # It is played twice, since it waits for the search.
        ([], "How long do I have to return something?", 1, 0),
        # Before and after the order's products are known.
        ([], f"The kettle from order A123 arrived broken. I am {EMAIL}", 2, 0),
    ],
)
async def test_a_turn_reads_only_what_it_needs(shop, monkeypatch, before, text, readings, opened):
    await shop.imports(order())
    dialogue, texts = Dialogue(shop.desk, shop.orders), []
    for earlier in before:
        await dialogue.hear("ava", earlier, earlier)
    monkeypatch.setattr(turn, "read", lambda text, context: texts.append(text) or read(text, context))

    await dialogue.hear("ava", text, text)

    assert texts == [text] * readings
    assert len(await shop.db.read(cases.of_conversation, "ava")) == opened


@pytest.mark.parametrize(("now_s", "wakes_at_s"), [(7.0, 8), (7.01, 8), (7.4, 8), (7.6, 9), (7.999, 9)])
def test_loops_wake_together_and_rest_after_a_slow_round(monkeypatch, now_s, wakes_at_s):
    monkeypatch.setattr(chores, "time", SimpleNamespace(monotonic=lambda: now_s))

    assert now_s + chores.to_the_next_beat(1) == pytest.approx(wakes_at_s)


async def test_the_server_sleeps_between_beats_and_wakes_for_a_signal(monkeypatch):
    monkeypatch.setattr(web, "to_the_next_beat", lambda period_s: 3600)
    http = web.http_server(FastAPI(), [])
    http.config.load()
    http.on_tick = AsyncMock(wraps=http.on_tick)
    looping = asyncio.create_task(http.main_loop())
    await asyncio.sleep(0.25)

    http.handle_exit(signal.SIGTERM, None)

    await asyncio.wait_for(looping, 10)
    assert http.on_tick.await_count == 2


async def test_a_watched_policy_file_is_read_by_the_watcher_and_not_by_each_turn(shop, monkeypatch):
    monkeypatch.setattr(policy_source, "WATCH_EVERY_S", 0.05)
    await shop.policy.freshen()
    watching = asyncio.create_task(shop.policy.watch())
    await asyncio.sleep(0)
    shop.policy_file.write_text(NO_RETURN_POLICY.replace("Example shop", "New name"))

    await shop.policy.freshen()
    assert shop.policy.last_good[0].name == "Example shop"
    await asyncio.to_thread(eventually, lambda: shop.policy.last_good[0].name == "New name")
    watching.cancel()


def test_a_limit_moves_with_time_and_forgets_those_who_have_gone():
    window = MovingWindow(parse("2/minute"))

    assert [window.hit("ava", second) for second in (0, 30, 59, 61, 62)] == [True, True, False, True, False]
    assert window.hit("ben", 62)
    assert window.hit("cat", 123)
    assert window.counts == {"cat": 1}
