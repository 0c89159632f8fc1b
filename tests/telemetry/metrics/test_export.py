"""Each runs in a process of its own, as the meter provider is global."""

import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from opentelemetry.proto.collector.metrics.v1 import metrics_service_pb2_grpc as service
from opentelemetry.proto.collector.metrics.v1.metrics_service_pb2 import ExportMetricsServiceResponse

from tests.support.launching import ROOT
from tests.support.server import eventually

PROGRAM = """
import sys
from telemetry import logs, metrics, setup
logs.set_up_logs()
with setup.measuring({metrics.ALARMS: lambda: {"": 7}}) as scrape:
    sys.stdin.readline()
    print(b"refundbot_alarms 7.0" in scrape(), flush=True)
"""


class Collector(service.MetricsServiceServicer):
    def __init__(self):
        self.requests, self.refusing = [], False

    def Export(self, request, context):
        self.requests.append(request)
        if self.refusing:
            context.abort(grpc.StatusCode.UNIMPLEMENTED, "Traces only.")
        return ExportMetricsServiceResponse()


def measuring(port, protocol, interval="30"):
    settings = {
        "OTEL_EXPORTER_OTLP_METRICS_ENDPOINT": f"http://127.0.0.1:{port}",
        "OTEL_EXPORTER_OTLP_PROTOCOL": protocol,
        "OTEL_METRIC_EXPORT_INTERVAL": interval,
    }
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", PROGRAM], env=os.environ | settings, cwd=ROOT, text=True, **pipes)


def test_metrics_leave_by_grpc_and_refusals_are_logged_once():
    collector, server = Collector(), grpc.server(ThreadPoolExecutor(1))
    service.add_MetricsServiceServicer_to_server(collector, server)
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    try:
        with measuring(port, "grpc") as process:
            eventually(lambda: len(collector.requests) > 1)
            collector.refusing, taken = True, len(collector.requests)
            eventually(lambda: len(collector.requests) > taken + 5)
            _, log = process.communicate("\n")
    finally:
        server.stop(0).wait()
    sent = [m for scope in collector.requests[taken - 1].resource_metrics[0].scope_metrics for m in scope.metrics]
    assert [m.gauge.data_points[0].as_int for m in sent if m.name == "refundbot.alarms"] == [7]
    assert log.count("\n") == log.count("UNIMPLEMENTED") == 1


@pytest.mark.parametrize("protocol", ["http/protobuf", "grpc"])
def test_a_collector_that_never_answers_holds_up_no_scrape_and_no_stop(protocol):
    with socket.create_server(("127.0.0.1", 0)) as silent, measuring(silent.getsockname()[1], protocol) as process:
        silent.settimeout(60)
        with silent.accept()[0]:
            started = time.monotonic()
            assert process.communicate("\n")[0] == "True\n"
            # The exporter's own time-out is 10 s.
            assert time.monotonic() - started < 5


def test_a_bad_interval_is_logged_and_stops_nothing_else():
    with socket.create_server(("127.0.0.1", 0)) as own, measuring(own.getsockname()[1], "", interval="0") as process:
        output, log = process.communicate("\n")
    assert (output, "OTEL_METRIC_EXPORT_INTERVAL" in log) == ("True\n", True)
