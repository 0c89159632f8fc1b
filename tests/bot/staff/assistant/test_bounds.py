"""Models and tools that misbehave."""

import asyncio
import threading
from contextlib import suppress

import pytest
from limits import parse

from bot.staff.assistant import assistant, graph
from bot.staff.assistant.assistant import NotNow
from telemetry import names
from tests.support.model_server import READY, calls, picks
from tests.support.shop import order
from workflow.reports import figures

ORDER = ("get_order", {"order_id": "A123"})
OPENED = calls(("cases_opened", {"period": "7d"}))


async def test_a_model_that_loops_for_ever_is_stopped_at_the_step_limit(shop, asker):
    await shop.imports(order())
    reply = await asker.ask("go round", calls(*[ORDER] * 50))
    assert (reply.outcome, reply.text) == ("step_limit", graph.AT_THE_LIMIT)
    assert len(asker.model.requests) == graph.MAX_ROUNDS + 1
    assert len(asker.results) == graph.MAX_ROUNDS * graph.MAX_STEPS_A_ROUND
    assert (await asker.ask("and now?", READY, "Fine.")).outcome == "answered"


async def test_each_kind_of_failed_step_goes_back_to_the_planner(shop, asker, monkeypatch):
    await shop.imports(order())
    monkeypatch.setattr(figures, "volume", lambda *args: {}["a secret"])
    wrong = calls(("approve", {}), ("get_order", {"order_id": "Z9"}), ("reasons", {}), ("read_policy", "{not json"))
    reply = await asker.ask("what was A123?", wrong, OPENED, calls(ORDER), READY, "It cost $40.00.")
    causes = ["not a valid tool", "no order Z9", "period", "unreadable_arguments", "could not be read", "$40.00"]
    assert [cause in result for cause, result in zip(causes, asker.results, strict=True)] == [True] * 6
    assert (reply.text, "a secret" in asker.sent) == ("It cost $40.00.", False)
    assert "planning again" in asker.shown[0].text


async def test_invented_figures_are_never_shown_even_for_a_moment(shop, asker):
    await shop.case_for(order())
    lie = "Order Z999 got $77.10, and 88 more cases came."
    reply = await asker.ask("how many cases?", OPENED, READY, picks((1, "table")), lie)
    assert reply.text.split("\n\n") == [
        "Order [unverified] got [unverified], and [unverified] more cases came.",
        graph.ABOUT_UNVERIFIED,
    ]
    assert not any(digit in shown.text for shown in asker.shown for digit in "789")
    assert sum(sum(series.values) for series in reply.charts[0].series) == 1


@pytest.mark.parametrize("chart_role", [picks((9, "line")), "a pie, please", 400])
async def test_when_the_chart_role_fails_the_data_is_drawn_in_its_usual_way(asker, chart_role):
    reply = await asker.ask("how many cases?", OPENED, READY, chart_role, "None.")
    assert [(chart.title, chart.kind) for chart in reply.charts] == [("Cases opened", "bar")]


@pytest.mark.parametrize("script", [[500], [b"<html>"], [READY, 401], [READY, ["Half an ans", None]], [READY, ""]])
async def test_a_model_that_is_down_or_breaks_off_gives_one_clear_line(asker, script):
    reply = await asker.ask("anything new?", *script)
    assert (reply.outcome, reply.text.startswith("The model is not answering")) == ("model_down", True)


async def test_an_answer_that_never_ends_is_cut_short(asker, monkeypatch):
    monkeypatch.setattr(graph, "LONGEST_ANSWER", 100)
    reply = await asker.ask("go on", READY, iter(lambda: "and on ", None))
    assert "on (cut short)" in reply.text[:120] or "and (cut short)" in reply.text[:120]


async def test_a_slow_model_meets_the_time_limit(asker, monkeypatch):
    monkeypatch.setattr(assistant, "TIME_LIMIT_S", 0.5)
    never = threading.Event()
    assert (await asker.ask("anything new?", READY, ["Well, ", never])).outcome == "time_limit"
    never.set()


async def test_a_person_asks_one_short_question_at_a_time_and_only_so_many(asker, monkeypatch):
    monkeypatch.setattr(assistant, "QUESTIONS", parse("2/hour"))
    with pytest.raises(NotNow, match="too long"):
        await asker.begin("why " * 300, READY)
    held = threading.Event()
    await asker.begin("the first", READY, ["Well then, ", held])
    async with asyncio.timeout(20):
        while not asker.shown:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    with pytest.raises(NotNow, match="still on your last question"):
        await asker.assistant.ask("ann", "the second", print)
    await asker.assistant.clear("ann")
    held.set()
    assert asker.shown[-1].outcome == "stopped"
    assert (await asker.ask("the second", READY)).outcome == "answered"
    with pytest.raises(NotNow, match="in an hour"):
        await asker.begin("the third", READY)
    assert (await asker.ask("the first", READY, by="bob")).outcome == "answered"


async def test_an_answer_stops_even_if_the_first_cancellation_is_swallowed(asker, monkeypatch):
    listening = asyncio.Event()

    async def deaf_once(*arguments):
        listening.set()
        with suppress(asyncio.CancelledError):
            await asyncio.sleep(10)
        await asyncio.sleep(10)
        return "Too late."

    monkeypatch.setattr(assistant.ChatClient, "stream", deaf_once)
    monkeypatch.setattr(assistant, "STOP_AGAIN_AFTER_S", 0.2)
    await asker.begin("the first", READY)
    await listening.wait()
    await asker.assistant.clear("ann")
    assert [reply.outcome for reply in asker.shown if reply.outcome] == ["stopped"]


async def test_a_question_is_one_trace_with_tools_and_tokens_and_no_text(shop, asker, exported):
    await shop.imports(order())
    await asker.ask("zqx question", calls(ORDER, ("zqx_tool", {"zqx": 1})), READY, "zqx answer")
    *inner, root = spans = exported.get_finished_spans()
    assert (root.name, root.attributes[names.ASSISTANT_OUTCOME]) == ("invoke_workflow staff_assistant", "answered")
    assert {span.parent.span_id for span in inner} == {root.context.span_id}
    failed = {span.name: not span.status.is_ok for span in inner}
    assert failed == {"chat small-model": False, "execute_tool get_order": False, "execute_tool unknown": True}
    assert [span.attributes[names.OUTPUT_TOKENS] for span in inner if span.name.startswith("chat")] == [30] * 3
    assert not any(word in span.to_json() for span in spans for word in ("zqx", "Kettle"))
