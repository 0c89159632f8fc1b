"""Real OTLP receivers on 127.0.0.1, and the spans that they were sent."""

import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler
from types import SimpleNamespace

import grpc
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2_grpc as service
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import (
    ExportTraceServiceRequest,
    ExportTraceServiceResponse,
)
from opentelemetry.proto.trace.v1.trace_pb2 import Status

from telemetry import names
from tests.support.local_server import LocalServer

PROMPTLY = {"OTEL_BSP_SCHEDULE_DELAY": "50", "OTEL_METRICS_EXPORTER": "none"}


def attributes(holder):
    return {pair.key: getattr(pair.value, pair.value.WhichOneof("value")) for pair in holder.attributes}


class Received:
    def spans(self, case_id=None):
        """Oldest first."""
        found = [
            SimpleNamespace(
                name=span.name,
                id=span.span_id.hex(),
                trace=span.trace_id.hex(),
                parent=span.parent_span_id.hex(),
                links=[link.trace_id.hex() for link in span.links],
                failed=span.status.code == Status.STATUS_CODE_ERROR,
                start=span.start_time_unix_nano,
                service=attributes(batch.resource)["service.name"],
                has=attributes(span),
            )
            for request in list(self.requests)
            for batch in request.resource_spans
            for scope in batch.scope_spans
            for span in scope.spans
        ]
        return sorted((s for s in found if case_id in (None, s.has.get(names.CASE_ID))), key=lambda span: span.start)

    def everything(self):
        return b"".join(request.SerializeToString() for request in self.requests)


class HttpCollector(Received, LocalServer):
    """While `answering` is clear, it takes each request and leaves it waiting."""

    def __init__(self):
        super().__init__(_Handler)
        self.requests, self.answering = [], threading.Event()
        self.answering.set()
        self.settings = PROMPTLY | {"OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{self.server_port}"}

    def handle_error(self, request, client_address):
        """A desk that stopped mid-export is no news."""

    def __exit__(self, *error):
        self.answering.set()
        super().__exit__(*error)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/v1/traces":
            self.server.requests.append(ExportTraceServiceRequest.FromString(body))
        self.server.answering.wait(60)
        self.send_response(200)
        self.end_headers()

    def log_message(self, *arguments):
        """Quiet."""


class GrpcCollector(Received, service.TraceServiceServicer):
    def __enter__(self):
        self.requests, self.answering = [], threading.Event()
        self.answering.set()
        self._server = grpc.server(ThreadPoolExecutor(2))
        service.add_TraceServiceServicer_to_server(self, self._server)
        url = f"http://127.0.0.1:{self._server.add_insecure_port('127.0.0.1:0')}"
        self.settings = PROMPTLY | {"OTEL_EXPORTER_OTLP_ENDPOINT": url, "OTEL_EXPORTER_OTLP_PROTOCOL": "grpc"}
        self._server.start()
        return self

    def __exit__(self, *error):
        self.answering.set()
        self._server.stop(0).wait()

    def Export(self, request, context):
        self.requests.append(request)
        self.answering.wait(60)
        return ExportTraceServiceResponse()
