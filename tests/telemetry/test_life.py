"""Cases on a real server that is killed half way, as an OTLP collector sees them. What people write is a marker."""

import json
import threading
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.chat.traces import waterfalls
from telemetry import names
from telemetry.content import VARIABLE
from telemetry.store import SpanStore
from tests.support.bank import SECRET, Bank
from tests.support.collectors import HttpCollector
from tests.support.model_server import GOOD_TEXT, ModelServer, faithful, labels
from tests.support.server import Server, eventually
from tests.support.shop import NO_RETURN_POLICY
from tests.support.visitors import Visitor
from tests.system.browser.desk import case_for, sold

POLICY = NO_RETURN_POLICY.replace("  - id: standard\n", "  - id: standard\n    when: {category: [home]}\n")
EMAIL, KEY = "zqxmail@example.com", "zqxmodelkey"
PAYMENT = {"method": "card", "amount": "40.00", "reference": "zqxpayment"}


def say(server, conversation, *texts):
    for text in texts:
        server.post(f"/conversations/{conversation}/messages", {"id": text[:50], "text": text}).raise_for_status()


def is_a_draft(request):
    return "clause_ids" in json.dumps(request["response_format"])


def exported(collector, case_id, name, count=1):
    eventually(lambda: sum(span.name == name for span in collector.spans(case_id)) >= count)


@pytest.fixture(scope="module")
def life(tmp_path_factory):
    with HttpCollector() as collector, ModelServer() as model, Bank() as bank:
        settings = {"REFUNDBOT_MODEL": "small", "OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": KEY}
        with Server(tmp_path_factory.mktemp("life"), **settings, **collector.settings, **bank.settings) as server:
            model.script = [
                usual := lambda request: faithful()(request) if is_a_draft(request) else labels(intent="other")
            ]
            server.set_up(POLICY).start()

            sold(server, "A1", name="Zqxkettle", email=EMAIL, payments=[PAYMENT])
            say(server, "sms-zqxphone", "zqxwords blorp", f"Refund order A1, it arrived broken. I am {EMAIL}", "yes")
            refunded = server.reaches(server.get("/cases")["cases"][0]["id"], "needs_review")
            exported(collector, refunded["id"], names.WORKFLOW_SPAN)
            say(server, "sms-zqxphone", "zqxmore glorp")
            assert server.act(refunded | {"revision": 1}, "approve").status_code == 409

            rejected = case_for(server, "A2", category="art")
            server.act(rejected, "reject", note="zqxnote", message="zqxmessage").raise_for_status()
            exported(collector, rejected["id"], names.WORKFLOW_SPAN, 2)
            reopened = server.act(server.get(f"/cases/{rejected['id']}"), "reopen", note="zqxagain").json()
            exported(collector, reopened["id"], names.WORKFLOW_SPAN)

            killed = threading.Event()
            model.script = [lambda request: killed.wait(30) and "too late", faithful(amount="1.00"), usual]
            server.act(refunded, "feedback", text="zqxfeedback").raise_for_status()
            exported(collector, refunded["id"], "await_review", 2)
            eventually(lambda: len(model.script) == 2)
            store = server.data / "traces.sqlite"
            eventually(
                lambda: [span.name for span in SpanStore(store).of_case(refunded["id"])].count("await_review") == 2
            )
            server.kill()
            killed.set()

            bank.on_pay = ["lose the reply"]
            server.start()
            refunded = server.reaches(refunded["id"], "needs_review")
            with closing(Visitor(server).as_staff("manager")) as manager:
                manager.open_chat("/staff")
                act = {"action": "approve", "revision": refunded["revision"], "note": "zqxapproval"}
                manager.click("decide", {"case_id": refunded["id"], "act": act}).raise_for_status()
            exported(collector, refunded["id"], "close_case")
            server.stop()
            ids = {"refunded": refunded["id"], "rejected": rejected["id"], "reopened": reopened["id"]}
            return SimpleNamespace(**ids, collector=collector, server=server, bank=bank, store=store)


def roots(spans):
    return [span for span in spans if not span.parent]


def label(root):
    return root.name, root.has.get(names.ACT) or root.has.get(names.TRIGGER), root.has.get(names.CHANNEL)


def steps(spans, root):
    nodes = [span for span in spans if span.trace == root.trace and names.NODE in span.has]
    return [(span.name, span.has[names.TRY], span.has.get(names.ROUTE)) for span in nodes]


def test_each_turn_decision_and_recovery_is_one_trace_linked_to_the_one_before(life):
    spans = life.collector.spans(life.refunded)
    opening, remark, refused, feedback, restart, approval, *polls = traces = roots(spans)
    assert list(map(label, traces[:6])) == [
        ("customer_turn", None, "api"),
        ("customer_turn", None, "api"),
        ("staff_decision", "approve", "api"),
        ("staff_decision", "feedback", "api"),
        ("recovery", "restart", None),
        ("staff_decision", "approve", "chat"),
    ]
    assert set(map(label, polls)) <= {("recovery", "payout_poll", None)}
    chain = [opening, remark, feedback, restart, approval, *polls]
    assert [root.links for root in chain] == [[], *([root.trace] for root in chain[:-1])]
    assert (refused.links, refused.has[names.REFUSED], refused.failed) == ([remark.trace], True, False)
    assert {span.trace for span in spans} == {root.trace for root in traces}
    assert {span.service for span in spans} == {"refundbot"}


def test_every_span_of_a_cases_trace_carries_its_id(life):
    traces = roots(life.collector.spans(life.refunded))
    within = [span for span in life.collector.spans() if span.trace in {root.trace for root in traces}]
    assert {span.has.get(names.CASE_ID) for span in within} == {life.refunded}
    # This call was over before the turn knew its case.
    (call,) = (span.has for span in within if span.name == "chat small" and span.trace == traces[1].trace)
    assert (call[names.OPERATION], call[names.INPUT_TOKENS], call[names.OUTPUT_TOKENS]) == ("chat", 120, 30)


def test_a_run_is_in_the_trace_of_its_cause_with_each_try_and_route(life):
    spans = life.collector.spans(life.refunded)
    opening, _, _, feedback, restart, approval, *_ = roots(spans)
    assert steps(spans, opening) == [
        ("lookup_order", 1, "collect_policy"),
        ("collect_policy", 1, "assess"),
        ("assess", 1, "draft_suggestion"),
        ("draft_suggestion", 1, "check_draft"),
        ("check_draft", 1, "await_review"),
        ("await_review", 1, None),
    ]
    assert steps(spans, feedback) == [("await_review", 1, "draft_suggestion")]
    assert steps(spans, restart)[1:4] == [
        ("check_draft", 1, "draft_suggestion"),
        ("draft_suggestion", 2, "check_draft"),
        ("check_draft", 2, "await_review"),
    ]
    assert steps(spans, approval)[0] == ("await_review", 1, "issue_refund")


def test_a_rejection_and_a_pause_are_not_errors(life):
    spans = life.collector.spans(life.rejected)
    assert steps(spans, roots(spans)[0])[1:4] == [
        ("collect_policy", 1, "collect_policy"),
        ("collect_policy", 2, "collect_policy"),
        ("collect_policy", 3, "await_policy"),
    ]
    assert [span.name for span in spans if span.has.get(names.PAUSED)] == ["await_policy"]
    assert [(span.name, span.has[names.ERROR_TYPE]) for span in life.collector.spans() if span.failed] == [
        (names.SEND_SPAN, "unclear")
    ]


def test_a_trace_about_two_cases_is_found_by_either_id(life):
    reopening = roots(life.collector.spans(life.rejected))[-1]
    spans = life.collector.spans(life.reopened)
    assert {span.trace for span in spans} == {reopening.trace}
    assert steps(spans, reopening)[0][0] == "lookup_order"


def test_each_provider_call_passes_its_own_span_on(life):
    calls = [span for span in life.collector.spans(life.refunded) if span.name.startswith("provider")]
    assert [span.name for span in calls[:3]] == [names.LOOK_UP_SPAN, names.SEND_SPAN, names.LOOK_UP_SPAN]
    assert [parent.split("-")[1:3] for parent in life.bank.traceparents] == [[s.trace, s.id] for s in calls]


def test_no_ones_words_and_no_secret_reach_a_span_or_the_log(life):
    kept = b"".join(file.read_bytes() for file in life.server.data.glob("traces.sqlite*"))
    for output in (life.collector.everything() + kept, life.server.log.read_bytes()):
        for marker in ("zqx", GOOD_TEXT, SECRET, life.server.token):
            assert marker.lower().encode() not in output.lower()


def test_the_local_store_has_the_whole_life_with_the_turns_that_led_to_it(life):
    shown = waterfalls(SpanStore(life.store).of_case(life.refunded), "https://traces.example/{trace_id}")
    traces = [root.trace for root in roots(life.collector.spans(life.refunded))]
    assert [one["url"] for one in shown[2:]] == [f"https://traces.example/{trace}" for trace in traces]
    assert [bar["what"] for bar in shown[0]["bars"]] == ["Asked the model small"]
    assert [(one["title"], one["cause"]) for one in shown[3:8]] == [
        ("The customer wrote", None),
        ("Not done: “Approved”, tried by manager", "The case had changed since they saw it."),
        ("Feedback by manager", None),
        ("The desk went on after a restart", None),
        ("Approved by manager", None),
    ]
    assert life.store.stat().st_mode & 0o077 == 0


def test_capture_sends_words_to_the_backend_alone_and_a_hung_one_holds_nothing_up(tmp_path):
    with HttpCollector() as collector, ModelServer() as model:
        settings = {"REFUNDBOT_MODEL": "small", "OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": KEY, VARIABLE: "true"}
        with Server(tmp_path, **settings, **collector.settings) as server:
            model.script = [labels(), faithful()]
            server.set_up(POLICY).start()
            say(server, "1", "zqxwords blorp", f"zqxwords blorp {KEY} {server.token}")
            exported(collector, None, names.TURN_SPAN, 2)
            _, call, turn = collector.spans()[:3]
            (heard,) = json.loads(turn.has[names.INPUT_MESSAGES])
            assert heard == {"role": "user", "parts": [{"type": "text", "content": "zqxwords blorp [hidden] [hidden]"}]}
            assert "zqxwords" in call.has[names.INPUT_MESSAGES]
            assert "intent" in call.has[names.OUTPUT_MESSAGES]
            assert KEY.encode() not in collector.everything()

            collector.answering.clear()
            began = time.monotonic()
            case = case_for(server, "A1")
            server.act(case, "approve").raise_for_status()
            server.reaches(case["id"], "refunded")
            server.stop()
            # Waiting for even one export would take the exporter's ten seconds.
            assert time.monotonic() - began < 9
    assert "close_case" in [span.name for span in SpanStore(server.data / "traces.sqlite").of_case(case["id"])]
    assert not any(b"zqx" in file.read_bytes() for file in (*server.data.glob("traces.sqlite*"), server.log))
