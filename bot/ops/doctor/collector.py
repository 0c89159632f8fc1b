"""Checks the trace collector, by exporting an empty batch as the server would export a full one."""

import logging
from logging.handlers import BufferingHandler

from opentelemetry.exporter.otlp.proto.grpc import trace_exporter as over_grpc
from opentelemetry.exporter.otlp.proto.http import trace_exporter as over_http
from opentelemetry.sdk.trace.export import SpanExporter, SpanExportResult

from bot.ops.doctor.blocking import on_a_thread
from bot.ops.doctor.finding import Finding
from bot.settings import Settings
from telemetry.setup import BadVariable, Tracing, sdk_is_disabled, trace_exporters, trace_setting
from telemetry.store import SpanStore

TIMEOUT_S = 5
_ADVICE = "Check OTEL_EXPORTER_OTLP_ENDPOINT, _PROTOCOL (port 4317 is usually grpc, 4318 http/protobuf) and _HEADERS."


async def check(settings: Settings) -> Finding:
    return await on_a_thread(lambda: _examine(settings))


def _examine(settings: Settings) -> Finding:
    try:
        # Never entered, so no span is recorded.
        Tracing(SpanStore(settings.traces_path), settings.secret_values).__exit__()
    except BadVariable as error:
        return Finding("failed", str(error))
    if sdk_is_disabled() or "otlp" not in trace_exporters():
        return Finding("off", "Traces stay on this machine.")
    kind = over_grpc.OTLPSpanExporter if trace_setting("PROTOCOL") == "grpc" else over_http.OTLPSpanExporter
    if why := _why_not(kind(timeout=TIMEOUT_S)):
        return Finding("failed", f"It took no traces ({why.rstrip('.')}). {_ADVICE}")
    return Finding("ok", "It takes traces.")


def _why_not(exporter: SpanExporter) -> str | None:
    """An exporter gives its reasons only to the log."""
    log, heard = logging.getLogger("opentelemetry.exporter"), BufferingHandler(100)
    log.addHandler(heard)
    log.propagate = False
    try:
        if exporter.export([]) == SpanExportResult.SUCCESS:
            return None
        return heard.buffer[0].getMessage() if heard.buffer else "no reason was given"
    finally:
        exporter.shutdown()
        log.removeHandler(heard)
        log.propagate = True
