"""Sets up traces and metrics from the standard OTEL_* variables.

Beside any backend, spans go to the local store, and metrics are given as text for Prometheus.

- `OTEL_EXPORTER_OTLP_ENDPOINT` exports spans, and metrics once a minute or by `OTEL_METRIC_EXPORT_INTERVAL`.
- `OTEL_EXPORTER_OTLP_TRACES_ENDPOINT` and `OTEL_EXPORTER_OTLP_METRICS_ENDPOINT` each take a whole URL for one of
  them.
- `OTEL_EXPORTER_OTLP_PROTOCOL` is `http/protobuf`, the default, or `grpc`.
- `OTEL_TRACES_EXPORTER` is `otlp`, `console` or `none`. Set `OTEL_METRICS_EXPORTER=none` for a backend that takes
  only traces.
- `OTEL_TRACES_SAMPLER` and `OTEL_TRACES_SAMPLER_ARG` sample whole traces, for the local store too.
- `OTEL_PROPAGATORS=none` sends other services no `traceparent`.
- `OTEL_SDK_DISABLED=true` records nothing, so cards show no new traces and `/metrics` is empty.
- `OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=true` sends the text of turns and model calls to your backend.
"""

import logging
import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Literal
from urllib.parse import urlsplit

from opentelemetry import trace
from opentelemetry.exporter.prometheus import PrometheusMetricReader
from opentelemetry.metrics import CallbackOptions, Observation, set_meter_provider
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import MetricExporter, MetricReader, PeriodicExportingMetricReader
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, ConsoleSpanExporter, SpanExporter
from prometheus_client import CollectorRegistry, generate_latest

from telemetry import content, metrics, names
from telemetry.metrics import Gauge
from telemetry.store import Store

log = logging.getLogger(__name__)

# Ample for a collector that works. A dead one makes the exporter retry, which must not hold up a restart.
FLUSH_TIMEOUT_S = 1
METRICS_FLUSH_TIMEOUT_S = 0.5
# Brief, since staff may ask for the trace of what they have just done.
STORE_EVERY_MS = 250
STORE_QUEUE = 8_192
STORE_BATCH = 1_024
COMPLAIN_EVERY_S = 3_600
_EXPORTING_THREAD = "OtelPeriodicExportingMetricReader"
_EXPORTERS_LOGS = (
    "opentelemetry.exporter.otlp.proto.http.metric_exporter",
    "opentelemetry.exporter.otlp.proto.grpc.exporter",
)

Signal = Literal["TRACES", "METRICS"]
Reading = Callable[[], Mapping[str, float]]
"""A gauge's values, by the value of its label. One with no label has the key ""."""


def _variable(signal: Signal, name: str) -> str:
    """The signal's own variable where that is set, and otherwise the general one."""
    own = f"OTEL_EXPORTER_OTLP_{signal}_{name}"
    return own if os.environ.get(own) else f"OTEL_EXPORTER_OTLP_{name}"


def otlp_setting(signal: Signal, name: str) -> str:
    return os.environ.get(_variable(signal, name), "").strip()


def exporters_of(signal: Signal) -> set[str]:
    # The standard's default is otlp, but a shop that has set nothing has no collector.
    listed = os.environ.get(f"OTEL_{signal}_EXPORTER") or ("otlp" if otlp_setting(signal, "ENDPOINT") else "none")
    return set(listed.lower().replace(",", " ").split())


def sdk_is_disabled() -> bool:
    return os.environ.get("OTEL_SDK_DISABLED", "").strip().lower() == "true"


class BadVariable(Exception):
    """The text starts with the variable's name."""


def _otlp() -> SpanExporter:
    protocol = otlp_setting("TRACES", "PROTOCOL")
    if protocol == "grpc":
        from opentelemetry.exporter.otlp.proto.grpc import trace_exporter as over_grpc

        return over_grpc.OTLPSpanExporter()
    if protocol not in ("", "http/protobuf"):
        raise BadVariable(f"{_variable('TRACES', 'PROTOCOL')}: must be http/protobuf or grpc")
    endpoint = otlp_setting("TRACES", "ENDPOINT")
    if endpoint and urlsplit(endpoint).scheme not in ("http", "https"):
        raise BadVariable(f"{_variable('TRACES', 'ENDPOINT')}: must start with http:// or https://")
    from opentelemetry.exporter.otlp.proto.http import trace_exporter as over_http

    return over_http.OTLPSpanExporter()


def _exporters() -> list[SpanExporter]:
    wanted = exporters_of("TRACES")
    if not wanted <= {"otlp", "console", "none"}:
        raise BadVariable("OTEL_TRACES_EXPORTER: must be otlp, console or none")
    return [make() for name, make in (("otlp", _otlp), ("console", ConsoleSpanExporter)) if name in wanted]


def _resource() -> Resource:
    found = Resource.create()
    if str(found.attributes["service.name"]).startswith("unknown_service"):
        return found.merge(Resource({"service.name": names.SERVICE}))
    return found


class Tracing:
    """Making one checks the variables. Spans are recorded inside its `with` block."""

    def __init__(self, store: Store, secrets: Iterable[str] = ()) -> None:
        content.set_up(secrets)
        self._processors: list[BatchSpanProcessor] = []
        try:
            self._provider = TracerProvider(resource=_resource(), shutdown_on_exit=False)
            if not sdk_is_disabled():
                self._processors += map(BatchSpanProcessor, _exporters())
                self._processors.append(BatchSpanProcessor(store, STORE_QUEUE, STORE_EVERY_MS, STORE_BATCH))
        except (ValueError, OSError) as error:
            raise BadVariable(f"OTEL_*: OpenTelemetry can't use one of these variables: {error}") from None

    def __enter__(self) -> None:
        for processor in self._processors:
            self._provider.add_span_processor(processor)
        trace.set_tracer_provider(self._provider)

    def __exit__(self, *error: object) -> None:
        _flush([processor.shutdown for processor in self._processors], FLUSH_TIMEOUT_S)


def _flush(shutdowns: Iterable[Callable[[], object]], within_s: float) -> None:
    """Side by side, so that a dead collector doesn't cost the local store its last spans."""
    flushes = [threading.Thread(target=shutdown, daemon=True) for shutdown in shutdowns]
    deadline = time.monotonic() + within_s
    for flush in flushes:
        flush.start()
    for flush in flushes:
        flush.join(max(deadline - time.monotonic(), 0))


class _Hourly(logging.Filter):
    """A backend that takes only traces refuses every export, and the exporter would say so each time."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until = time.monotonic()

    def filter(self, record: logging.LogRecord) -> bool:
        # Over gRPC, spans share the logger.
        if threading.current_thread().name != _EXPORTING_THREAD:
            return True
        if record.levelno >= logging.WARNING and time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + COMPLAIN_EVERY_S
            log.warning(
                "Metrics could not be exported. If your backend takes only traces, set OTEL_METRICS_EXPORTER=none. "
                "This is said once an hour at most. %s",
                record.getMessage(),
            )
        return False


def _metric_exporter() -> MetricExporter:
    if otlp_setting("METRICS", "PROTOCOL") == "grpc":
        from opentelemetry.exporter.otlp.proto.grpc import metric_exporter as over_grpc

        return over_grpc.OTLPMetricExporter()
    from opentelemetry.exporter.otlp.proto.http import metric_exporter as over_http

    return over_http.OTLPMetricExporter()


def _pushing() -> list[MetricReader]:
    if "otlp" not in exporters_of("METRICS"):
        return []
    hourly = _Hourly()
    for name in _EXPORTERS_LOGS:
        logging.getLogger(name).addFilter(hourly)
    try:
        return [PeriodicExportingMetricReader(_metric_exporter())]
    except Exception:
        # Refunds must go on whatever is wrong with their telemetry.
        log.exception("Metrics are not exported. Check OTEL_METRIC_EXPORT_INTERVAL and OTEL_EXPORTER_OTLP_*")
        return []


def _observe(gauge: Gauge, read: Reading, _options: CallbackOptions) -> list[Observation]:
    return [Observation(value, {gauge.label: key} if gauge.label else {}) for key, value in read().items()]


@contextmanager
def measuring(gauges: Mapping[Gauge, Reading]) -> Iterator[Callable[[], bytes]]:
    """Gives the function that answers a scrape. It blocks while the gauges are read."""
    registry = CollectorRegistry()
    scraped = PrometheusMetricReader(disable_target_info=True, scope_info_enabled=False, registry=registry)
    provider = MeterProvider([scraped, *_pushing()], _resource(), shutdown_on_exit=False)
    set_meter_provider(provider)
    metrics.start_at_zero()
    meter = provider.get_meter(names.SERVICE)
    for gauge, read in gauges.items():
        meter.create_observable_gauge(gauge.name, [partial(_observe, gauge, read)], gauge.unit, gauge.description)
    try:
        yield partial(generate_latest, registry)
    finally:
        _flush([provider.shutdown], METRICS_FLUSH_TIMEOUT_S)
