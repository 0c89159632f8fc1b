"""Spans that tell a pause from a fault, carry their case's id, and hold nobody's words but ours."""

import os
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache

from opentelemetry import trace
from opentelemetry.context import Context
from opentelemetry.trace import INVALID_SPAN, Span, SpanKind, StatusCode, Tracer, TracerProvider
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from telemetry import causes, names

Attributes = Mapping[str, str | int | bool]
Expected = Mapping[type[Exception], str]

MAX_HELD = 200
_W3C = TraceContextTextMapPropagator()
_WHERE = "_refundbot_where"


@dataclass
class _Trace:
    root: Span = INVALID_SPAN
    shared: dict[str, str] = field(default_factory=dict)
    """The attributes that all its spans get."""
    held: list[tuple[Span, int]] | None = None
    """Spans that are over, and when. A turn learns its case only at its end, so they wait for that."""
    joined: dict[str, str] = field(default_factory=dict)
    """By case, the `traceparent` that its further work goes under."""


_current: ContextVar[_Trace | None] = ContextVar("trace", default=None)


@lru_cache(1)
def _tracer(provider: TracerProvider) -> Tracer:
    """The SDK builds much of a new tracer each time that it is asked for one."""
    return provider.get_tracer(names.SERVICE)


@contextmanager
def span(
    name: str, attributes: Attributes, *, kind: SpanKind = SpanKind.INTERNAL, expected: Expected | None = None
) -> Iterator[Span]:
    """`expected` maps exceptions that are no fault to the attribute that marks them."""
    within = _current.get() or _Trace()
    current = _tracer(trace.get_tracer_provider()).start_span(
        name, kind=kind, attributes={**within.shared, **attributes}
    )
    try:
        with _in_use(current, expected or {}):
            yield current
    finally:
        if within.held is None or len(within.held) >= MAX_HELD or names.CASE_ID in within.shared:
            current.set_attributes({name: value for name, value in within.shared.items() if name not in attributes})
            current.end()
        else:
            within.held.append((current, time.time_ns()))


@contextmanager
def new_trace(name: str, attributes: Attributes, *, expected: Expected | None = None) -> Iterator[Span]:
    """For a turn, a decision or a recovery. `join` says which case it is about."""
    root = _tracer(trace.get_tracer_provider()).start_span(name, Context(), attributes=attributes)
    held: list[tuple[Span, int]] = []
    begun = _Trace(root, held=held)
    token = _current.set(begun)
    try:
        with _in_use(root, expected or {}):
            yield root
    finally:
        _current.reset(token)
        begun.held = None
        for over, at in (*held, (root, time.time_ns())):
            over.set_attributes(begun.shared)
            over.end(at)


@contextmanager
def continued(traceparent: str | None, case_id: str) -> Iterator[None]:
    """Spans inside belong to a trace that began elsewhere, perhaps in another process."""
    parent = _span_at(traceparent)
    token = _current.set(_Trace(shared={names.CASE_ID: case_id}))
    try:
        with trace.use_span(parent, record_exception=False, set_status_on_exception=False):
            yield
    finally:
        _current.reset(token)


def is_joinable() -> bool:
    within = _current.get()
    return within is not None and within.root.get_span_context().is_valid


def join(case_id: str, previous: str | None) -> str | None:
    """Makes the new trace part of a case's life, linked to the `previous` one. Returns its own `traceparent`."""
    within = _current.get()
    if within is None or not is_joinable():
        return None
    if case_id not in within.joined:
        if (before := _span_at(previous).get_span_context()).is_valid:
            within.root.add_link(before, {names.CASE_ID: case_id})
        if within.shared.setdefault(names.CASE_ID, case_id) == case_id:
            within.joined[case_id] = _traceparent(within.root)
        else:
            # An attribute holds one id, and a search for the second case must find this trace too.
            with span(names.OTHER_CASE_SPAN, {names.CASE_ID: case_id}) as other:
                within.joined[case_id] = _traceparent(other)
    return within.joined[case_id]


def in_conversation(known_as: str | None) -> str | None:
    """Returns the conversation's id in traces: its first trace's. Its real id may be a phone number."""
    within = _current.get()
    if within is None or not is_joinable():
        return known_as
    own = trace.format_trace_id(within.root.get_span_context().trace_id)
    return within.shared.setdefault(names.CONVERSATION, known_as or own)


def fail(current: Span, error_type: str, why: str | None = None) -> None:
    """`why` is in the form that `causes` describes."""
    cause = why and causes.own_words(why)
    current.set_attributes({names.ERROR_TYPE: error_type} | ({names.CAUSE: cause} if cause else {}))
    current.set_status(StatusCode.ERROR, cause)


def explain(why: str) -> None:
    """Says why the current step did not get what it wanted, where that is no fault of its own."""
    trace.get_current_span().set_attribute(names.CAUSE, causes.own_words(why))


def trace_headers() -> dict[str, str]:
    """For a request to the shop's own systems or its providers, so that their spans join the current trace."""
    traceparent = _traceparent(trace.get_current_span())
    return {"traceparent": traceparent} if traceparent and os.environ.get("OTEL_PROPAGATORS") != "none" else {}


def whereabouts(fault: BaseException | None = None) -> dict[str, str]:
    """The ids for a log record. A fault is often logged after its trace has ended, so it keeps its own."""
    if remembered := getattr(fault, _WHERE, None):
        return dict(remembered)
    ids = trace.get_current_span().get_span_context()
    if not ids.is_valid:
        return {}
    where = {"trace_id": trace.format_trace_id(ids.trace_id), "span_id": trace.format_span_id(ids.span_id)}
    case_id = (_current.get() or _Trace()).shared.get(names.CASE_ID)
    return where | ({"case_id": case_id} if case_id else {})


@contextmanager
def _in_use(current: Span, expected: Expected) -> Iterator[None]:
    # The SDK's own recording would copy an exception's message, and so perhaps a customer's words, into the span.
    with trace.use_span(current, record_exception=False, set_status_on_exception=False):
        try:
            yield
        except Exception as error:
            if mark := next((mark for kind, mark in expected.items() if isinstance(error, kind)), None):
                current.set_attribute(mark, True)
            else:
                fail(current, type(error).__name__, str(error) if isinstance(error, causes.Failure) else None)
                vars(error)[_WHERE] = whereabouts(error)
            raise


def _traceparent(of: Span) -> str:
    carrier: dict[str, str] = {}
    _W3C.inject(carrier, trace.set_span_in_context(of))
    return carrier.get("traceparent", "")


def _span_at(traceparent: str | None) -> Span:
    return trace.get_current_span(_W3C.extract({"traceparent": traceparent or ""}))
