"""The only way that anyone's words get into a span. It is off unless the GenAI conventions' variable says otherwise."""

import json
import os
from collections.abc import Iterable

from opentelemetry.trace import Span

from telemetry import names
from telemetry.logs import Secrets

VARIABLE = "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"
MAX_TEXT = 8_000

_secrets: Secrets | None = None


def set_up(secrets: Iterable[str]) -> None:
    global _secrets
    wanted = os.environ.get(VARIABLE, "").strip().lower() in ("true", "span_only", "span_and_event")
    _secrets = Secrets(secrets) if wanted else None


def heard(span: Span, messages: Iterable[tuple[str, str]]) -> None:
    """Each message is a role and a text."""
    _capture(span, names.INPUT_MESSAGES, messages)


def said(span: Span, texts: Iterable[str], finish_reason: str = "stop") -> None:
    _capture(span, names.OUTPUT_MESSAGES, (("assistant", text) for text in texts), finish_reason=finish_reason)


def _capture(span: Span, name: str, messages: Iterable[tuple[str, str]], **more: str) -> None:
    if _secrets and span.is_recording():
        listed = [
            {"role": role, "parts": [{"type": "text", "content": _secrets.hide(text, MAX_TEXT)}], **more}
            for role, text in messages
        ]
        # Half a surrogate pair would make the exporter drop the whole batch.
        span.set_attribute(name, json.dumps(listed, ensure_ascii=False).encode(errors="replace").decode())
