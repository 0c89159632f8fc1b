"""Sets up tracing from the standard OTEL_* variables, with the local store beside any backend."""

import threading
import time
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlsplit

from opentelemetry import trace
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, ConsoleSpanExporter, SpanExporter

from telemetry import content, names
from telemetry.store import Store, store_at
from telemetry.variables import otlp_variable, sdk_is_disabled, trace_exporters, trace_setting

# Ample for a collector that works. A dead one makes the exporter retry, which must not hold up a restart.
FLUSH_TIMEOUT_S = 1
# Brief, since staff may ask for the trace of what they have just done.
STORE_EVERY_MS = 250
STORE_QUEUE = 8_192
STORE_BATCH = 1_024


class BadVariable(Exception):
    """The text starts with the variable's name."""


def _otlp() -> SpanExporter:
    protocol = trace_setting("PROTOCOL")
    if protocol == "grpc":
        from opentelemetry.exporter.otlp.proto.grpc import trace_exporter as over_grpc

        return over_grpc.OTLPSpanExporter()
    if protocol not in ("", "http/protobuf"):
        raise BadVariable(f"{otlp_variable('TRACES', 'PROTOCOL')}: must be http/protobuf or grpc")
    endpoint = trace_setting("ENDPOINT")
    if endpoint and urlsplit(endpoint).scheme not in ("http", "https"):
        raise BadVariable(f"{otlp_variable('TRACES', 'ENDPOINT')}: must start with http:// or https://")
    from opentelemetry.exporter.otlp.proto.http import trace_exporter as over_http

    return over_http.OTLPSpanExporter()


def _exporters() -> list[SpanExporter]:
    wanted = trace_exporters()
    if not wanted <= {"otlp", "console", "none"}:
        raise BadVariable("OTEL_TRACES_EXPORTER: must be otlp, console or none")
    return [make() for name, make in (("otlp", _otlp), ("console", ConsoleSpanExporter)) if name in wanted]


def resource() -> Resource:
    found = Resource.create()
    if str(found.attributes["service.name"]).startswith("unknown_service"):
        return found.merge(Resource({"service.name": names.SERVICE}))
    return found


class Tracing:
    """Making one checks the variables. Spans are recorded inside its `with` block."""

    def __init__(self, store: Path | Store, secrets: Iterable[str] = ()) -> None:
        content.set_up(secrets)
        self._processors: list[BatchSpanProcessor] = []
        try:
            self._provider = TracerProvider(resource=resource(), shutdown_on_exit=False)
            if not sdk_is_disabled():
                self._processors += map(BatchSpanProcessor, _exporters())
                local = store_at(store)
                self._processors.append(BatchSpanProcessor(local, STORE_QUEUE, STORE_EVERY_MS, STORE_BATCH))
        except (ValueError, OSError) as error:
            raise BadVariable(f"OTEL_*: OpenTelemetry can't use one of these variables: {error}") from None

    def __enter__(self) -> None:
        for processor in self._processors:
            self._provider.add_span_processor(processor)
        trace.set_tracer_provider(self._provider)

    def __exit__(self, *error: object) -> None:
        # Side by side, so that a dead collector doesn't cost the local store its last spans.
        flushes = [threading.Thread(target=processor.shutdown, daemon=True) for processor in self._processors]
        deadline = time.monotonic() + FLUSH_TIMEOUT_S
        for flush in flushes:
            flush.start()
        for flush in flushes:
            flush.join(max(deadline - time.monotonic(), 0))
