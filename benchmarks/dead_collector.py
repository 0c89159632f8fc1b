"""How long a customer's turn and a shutdown take while the collector is down: python -m benchmarks.dead_collector"""

import socket
import statistics
import tempfile
import time
from contextlib import ExitStack

from tests.support.collectors import GrpcCollector, HttpCollector
from tests.support.server import Server
from tests.support.shop import NO_RETURN_POLICY
from tests.system.browser.desk import sold

CUSTOMERS = 40


def start(stack, settings):
    server = stack.enter_context(Server(stack.enter_context(tempfile.TemporaryDirectory()), **settings))
    # Metrics go to the same collector, as they do unless a shop says otherwise.
    server.env.pop("OTEL_METRICS_EXPORTER", None)
    return server.set_up(NO_RETURN_POLICY).start()


def turns_ms(server, number):
    sold(server, f"A{number}")
    for text in (f"Order A{number} arrived broken, please refund it. I am a{number}@example.com", "yes"):
        began = time.perf_counter()
        server.post(f"/conversations/{number}/messages", {"id": text[:9], "text": text}).raise_for_status()
        yield (time.perf_counter() - began) * 1000
    (case,) = server.get("/cases", params={"order_id": f"A{number}"})["cases"]
    server.reaches(case["id"], "needs_review")


def main():
    with HttpCollector() as http, GrpcCollector() as grpc, socket.socket() as closed, ExitStack() as stack:
        closed.bind(("127.0.0.1", 0))
        dead = {"OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}"}
        ways = {"tracing off": {"OTEL_SDK_DISABLED": "true"}, "none: the local store only": {}}
        for name, collector in (("HTTP", http), ("gRPC", grpc)):
            collector.answering.clear()
            ways[f"{name}, refusing connections"] = collector.settings | dead
            ways[f"{name}, never answering"] = collector.settings
        servers = {label: start(stack, settings) for label, settings in ways.items()}
        times = {label: [] for label in servers}
        # In turn, so that whatever else the machine is doing falls on all alike.
        for number in range(100, 100 + CUSTOMERS):
            for label, server in servers.items():
                times[label] += turns_ms(server, number)
        print("| Collector | Median turn | 95th percentile | Shutdown |")
        for label, server in servers.items():
            median, slow = statistics.median(times[label]), statistics.quantiles(times[label], n=20)[-1]
            began = time.perf_counter()
            server.stop()
            print(f"| {label} | {median:.0f} ms | {slow:.0f} ms | {time.perf_counter() - began:.1f} s |")


if __name__ == "__main__":
    main()
