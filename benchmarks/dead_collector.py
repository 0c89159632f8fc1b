"""Times a customer's turn and a shutdown while the collector is down: python -m benchmarks.dead_collector [CHATS]"""

import socket
import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import grpc

from benchmarks.served import DEMO, Served
from benchmarks.speed.workload import email, order_id, order_of

CUSTOMERS = int(sys.argv[1]) if sys.argv[1:] else 40


class Stalling(grpc.GenericRpcHandler):
    def __init__(self):
        self.over = threading.Event()

    def service(self, call):
        return grpc.unary_unary_rpc_method_handler(lambda request, context: bytes(self.over.wait()))


def ways(stack):
    """By label, the settings for each state that a collector can be in."""
    closed = stack.enter_context(socket.socket())
    closed.bind(("127.0.0.1", 0))
    # The kernel takes the connection and the request, and nobody reads them.
    mute_http = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
    mute_grpc = grpc.server(ThreadPoolExecutor(2), [stalling := Stalling()])
    ports = {"HTTP": mute_http.getsockname()[1], "gRPC": mute_grpc.add_insecure_port("127.0.0.1:0")}
    mute_grpc.start()
    stack.callback(mute_grpc.stop, 0)
    stack.callback(stalling.over.set)
    found = {"tracing off": {"OTEL_SDK_DISABLED": "true"}, "none: the local store only": {}}
    for name, protocol in (("HTTP", "http/protobuf"), ("gRPC", "grpc")):
        for state, port in (("refusing connections", closed.getsockname()[1]), ("never answering", ports[name])):
            found[f"{name}, {state}"] = {
                "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{port}",
                "OTEL_EXPORTER_OTLP_PROTOCOL": protocol,
                "OTEL_BSP_SCHEDULE_DELAY": "50",
            }
    return found


def start(stack, settings):
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    return stack.enter_context(Served(folder, **settings)).set_up(DEMO / "policy.yaml").start()


def turns_ms(server, number):
    server.post("/orders", [order_of(number).model_dump(mode="json", exclude_defaults=True)]).raise_for_status()
    for text in (
        f"The kettle of order {order_id(number)} arrived broken, please refund it. I am {email(number)}",
        "yes",
    ):
        began = time.perf_counter()
        server.post(f"/conversations/{number}/messages", {"id": text[:9], "text": text}).raise_for_status()
        yield (time.perf_counter() - began) * 1000
    (case,) = server.get("/cases", order_id=order_id(number))["cases"]
    server.settled(case["id"])


def main():
    with ExitStack() as stack:
        servers = {label: start(stack, settings) for label, settings in ways(stack).items()}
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
