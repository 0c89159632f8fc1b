"""Recoveries as a gRPC collector sees them, and the standard variables."""

import json
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from telemetry import names
from telemetry.setup import BadVariable, Tracing
from telemetry.store import SpanStore
from tests.support.collectors import GrpcCollector, HttpCollector
from tests.support.launching import ROOT
from tests.support.shop import EMAIL

ACTS_AND_RUNS = """
import pathlib, sys
from telemetry import spans
from telemetry.setup import Tracing
from telemetry.store import SpanStore
with Tracing(SpanStore(pathlib.Path(sys.argv[1]))):
    for _ in range(200):
        with spans.new_trace("act", {}):
            cause = spans.join("R-1", None)
        with spans.continued(cause, "R-1"), spans.span("run", {}):
            pass
"""


def python(settings, *arguments):
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | settings, text=True, capture_output=True, timeout=90)
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    with GrpcCollector() as collector:
        done = python(collector.settings, "-m", "tests.telemetry.traced_shop", tmp_path_factory.mktemp("shop"))
    return SimpleNamespace(**json.loads(done.stdout), collector=collector, log=done.stderr)


def causes(spans):
    return [span.has.get(names.TRIGGER) or span.has[names.ACT] for span in spans if not span.parent]


def test_a_poll_and_a_webhook_are_traces_and_stripe_is_told_of_each(export):
    spans = export.collector.spans(export.paid)
    assert causes(spans) == ["sweep", "approve", "payout_poll", "webhook"]
    (webhook,) = (span for span in spans if span.has.get(names.TRIGGER) == "webhook")
    assert {"settle", "close_case"} <= {span.name for span in spans if span.trace == webhook.trace}
    calls = {(span.trace, span.id) for span in spans if span.name.startswith("provider")}
    assert {tuple(parent.split("-")[1:3]) for parent in export.sent} == calls


def test_a_clock_is_a_trace_linked_to_the_last(export):
    spans = export.collector.spans(export.asked)
    assert causes(spans) == ["sweep", "ask", "clock"]
    assert spans[-1].links == [spans[-2].trace]


def test_a_fault_is_an_error_with_its_type_and_its_retry_is_a_new_trace(export):
    spans = export.collector.spans(export.crashed)
    assert causes(spans) == ["sweep", "retry"]
    failed = {span.name: span.has[names.ERROR_TYPE] for span in spans if span.failed}
    assert failed == dict.fromkeys([names.RECOVERY_SPAN, names.WORKFLOW_SPAN, "lookup_order"], "RuntimeError")
    assert [span.has[names.TRY] for span in spans if span.name == names.WORKFLOW_SPAN] == [1, 2]
    assert EMAIL.encode() not in export.collector.everything()


def test_a_faults_record_in_the_log_is_json_and_names_its_span(export):
    (record,) = (json.loads(line) for line in export.log.splitlines() if "Fault:" in line)
    (node,) = (span for span in export.collector.spans() if span.failed and span.name == "lookup_order")
    assert (record["trace_id"], record["span_id"], record["case_id"]) == (node.trace, node.id, export.crashed)
    assert record["level"] == "ERROR"
    assert EMAIL not in export.log


def test_sampling_keeps_or_drops_a_run_with_its_act(tmp_path):
    sampling = {"OTEL_TRACES_SAMPLER": "parentbased_traceidratio", "OTEL_TRACES_SAMPLER_ARG": "0.5"}
    with HttpCollector() as collector:
        python(collector.settings | sampling | {"OTEL_SERVICE_NAME": "desk"}, "-c", ACTS_AND_RUNS, tmp_path / "kept")
    acts, runs = ({span.trace for span in collector.spans() if span.name == name} for name in ("act", "run"))
    assert acts == runs
    assert 50 < len(acts) < 150
    assert {span.service for span in collector.spans()} == {"desk"}


@pytest.mark.parametrize(
    ("variable", "value", "stored"), [("OTEL_SDK_DISABLED", "true", False), ("OTEL_TRACES_EXPORTER", "none", True)]
)
def test_export_can_be_switched_off(tmp_path, variable, value, stored):
    with HttpCollector() as collector:
        python(collector.settings | {variable: value}, "-c", ACTS_AND_RUNS, tmp_path / "kept")
    assert (collector.requests, (tmp_path / "kept").exists()) == ([], stored)


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("OTEL_EXPORTER_OTLP_PROTOCOL", "http/json"),
        ("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", "127.0.0.1:4318"),
        ("OTEL_TRACES_EXPORTER", "zipkin"),
    ],
)
def test_a_bad_variable_is_named(tmp_path, monkeypatch, variable, value):
    monkeypatch.setenv("OTEL_TRACES_EXPORTER", "otlp")
    monkeypatch.setenv(variable, value)
    with pytest.raises(BadVariable, match=f"^{variable}: must"):
        Tracing(SpanStore(tmp_path / "kept"))
