"""Sets up the log. Each record is one line, of JSON or for a terminal, with no secret or address in it.

It goes to standard error. A JSON record has `time`, `level`, `logger` and `message`, and during a trace `trace_id`,
`span_id` and `case_id`. An unexpected fault gives its type and place, and never its message. Secrets, tokens, e-mail
addresses and all of a URL but its host show as `[hidden]`. Requests are not logged.
"""

import json
import logging
import os
import re
import sys
import threading
import traceback
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import unquote

from telemetry.spans import whereabouts

HIDDEN = "[hidden]"
# Hiding a shorter value would mostly hit ordinary words.
MIN_SECRET_LENGTH = 6

# A secret may be the user, the query or, as in a chat webhook's address, the path.
_URL = re.compile(r"\b([a-z][a-z0-9+]{1,20}://)(?:\S*@)?([^\s/?#'\"]*)([^\s'\"]*)", re.IGNORECASE)
_TOKEN = re.compile(r"(?:\b(?:rbt_|whsec_|[sr]k[_-]|eyJ)|(?<=/link/)|(?<=token=)|(?<=Bearer ))[\w.*+/=-]{8,}")

FAULT = "Fault:"
MAX_LINE = 2_000
MAX_CAUSES = 3

_OURS = ("bot", "workflow", "policies", "telemetry")
_ROOT = Path(__file__).parents[1]
_TRACE = "Traceback (most recent call last):"
_FRAME_IN_TEXT = re.compile(r'File "([^"\n]+)", line (\d+).*\n(?: .*\n)*?([A-Za-z_][\w.]*)')
_ADDRESS = re.compile(r"[\w.+%'-]{1,64}@[\w-]+(?:\.[\w-]+)+")

log = logging.getLogger(__name__)


def _collector_headers() -> list[str]:
    """They hold the backend's key, and the SDK logs one that it can't parse."""
    lists = [value for name, value in os.environ.items() if re.fullmatch("OTEL_EXPORTER_OTLP_.*HEADERS", name)]
    values = [header.split("=", 1)[-1].strip() for listed in lists for header in listed.split(",")]
    return [*values, *map(unquote, values)]


class Secrets:
    """Takes secrets out of text that is bound for the log or a span."""

    def __init__(self, known: Iterable[str] = ()) -> None:
        worth_hiding = {secret for secret in (*known, *_collector_headers()) if len(secret) >= MIN_SECRET_LENGTH}
        self._known = sorted(worth_hiding, key=len, reverse=True)

    def hide(self, text: str, limit: int) -> str:
        for secret in self._known:
            text = text.replace(secret, HIDDEN)
        text = _URL.sub(lambda url: url[1] + url[2] + (f"/{HIDDEN}" if url[3].strip("/") else ""), text[:limit])
        return _TOKEN.sub(HIDDEN, text)


def describe(fault: BaseException) -> str:
    """Its type and place. Never its message, which may quote a secret or what a customer wrote."""
    chain = [fault]
    while len(chain) <= MAX_CAUSES and (cause := _cause(chain[-1])):
        chain.append(cause)
    return f"{FAULT} " + ", caused by ".join(type(link).__name__ + _place(link) for link in chain)


def _cause(fault: BaseException) -> BaseException | None:
    if isinstance(fault, BaseExceptionGroup):
        first: BaseException = fault.exceptions[0]
        return first
    return fault.__cause__ or (None if fault.__suppress_context__ else fault.__context__)


def _place(fault: BaseException) -> str:
    frames = [f"{_short(f.f_code.co_filename)}:{line}" for f, line in traceback.walk_tb(fault.__traceback__)]
    if not frames:
        return ""
    ours = [frame for frame in frames if frame.partition("/")[0] in _OURS]
    return f" at {frames[-1]}" + (f" (from {ours[-1]})" if ours and ours[-1] != frames[-1] else "")


def _short(file: str) -> str:
    path = Path(file)
    if path.is_relative_to(_ROOT) and (inside := path.relative_to(_ROOT)).parts[0] in _OURS:
        return inside.as_posix()
    return "/".join(path.parts[-2:])


def _message(record: logging.LogRecord) -> str:
    try:
        text = record.getMessage()
    except (TypeError, ValueError, KeyError):
        # The logging module would print a trace of its own, with the arguments.
        text = str(record.msg)
    quoted = [record.exc_info[1]] if record.exc_info else []
    if record.name.partition(".")[0] not in _OURS:
        quoted += [record.msg, *(record.args if isinstance(record.args, tuple) else ())]  # type: ignore[list-item]
    for fault in quoted:
        if isinstance(fault, BaseException):
            for words in filter(None, (repr(fault), str(fault))):
                text = re.sub(rf"(?<!\w){re.escape(words)}(?!\w)", type(fault).__name__, text)
    if record.name == "asyncio":
        # It goes on to print the task, with its arguments.
        text = re.split(r"[\n(]", text)[0]
    before, _, trace = text.partition(_TRACE)
    if frames := _FRAME_IN_TEXT.findall(trace):
        file, line, kind = frames[-1]
        return f"{before.strip()} {FAULT} {kind} at {_short(file)}:{line}".strip()
    return before.strip()


class OneLine(logging.Formatter):
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        super().__init__()
        self._secrets = Secrets(secrets)

    def format(self, record: logging.LogRecord) -> str:
        trace_id = whereabouts(_fault(record)).get("trace_id")
        line = f"{self.formatTime(record)} {record.levelname} {record.name}: {self._text(record)}"
        return f"{line} [trace {trace_id}]" if trace_id else line

    def _text(self, record: logging.LogRecord) -> str:
        text = _ADDRESS.sub(HIDDEN, self._secrets.hide(_message(record), MAX_LINE))
        text = "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in text)
        fault = _fault(record)
        return text if fault is None else f"{text.removesuffix('.')}. {describe(fault)}"


class JsonLine(OneLine):
    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        fields = {"time": time, "level": record.levelname, "logger": record.name, "message": self._text(record)}
        return json.dumps(fields | whereabouts(_fault(record)))


def _fault(record: logging.LogRecord) -> BaseException | None:
    return record.exc_info[1] if record.exc_info else None


def set_up_logs(secrets: Iterable[str] = ()) -> None:
    """Sends everything to standard error, including what Python would print there by itself."""
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine(secrets) if sys.stderr and sys.stderr.isatty() else JsonLine(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.raiseExceptions = False
    # These would otherwise get a handler of their own, with no formatter of ours.
    for name in ("socketio.server", "engineio.server"):
        logging.getLogger(name).handlers.clear()
        logging.getLogger(name).setLevel(logging.ERROR)
    sys.excepthook = lambda kind, fault, trace: log.critical("The program stopped", exc_info=fault)
    threading.excepthook = lambda event: log.error("A thread stopped", exc_info=event.exc_value)
    sys.unraisablehook = lambda event: log.error("A clean-up failed", exc_info=event.exc_value)
