import json
import logging
import subprocess
import sys
import traceback

import pytest

from telemetry.logs import MAX_LINE, JsonLine, OneLine
from tests.support.launching import ROOT

WORDS = "Ava of 12 Elm Street"


def line(message, *values, name="bot.web", fault=None):
    about = fault and (type(fault), fault, fault.__traceback__)
    record = logging.LogRecord(name, logging.ERROR, __file__, 1, message, values, about)
    return OneLine(["hunter2-and-more", ""]).format(record).split(": ", 1)[1]


def a_fault():
    try:
        try:
            json.loads(WORDS)
        except ValueError as cause:
            raise KeyError(WORDS) from cause
    except KeyError as fault:
        return fault


def test_a_fault_is_its_type_and_place_and_never_its_message():
    logged = line("Case %s crashed", "R-1", fault=a_fault())
    assert logged.startswith("Case R-1 crashed. Fault: KeyError at telemetry/test_logs.py:")
    assert ", caused by JSONDecodeError at json/decoder.py:" in logged
    assert "Elm" not in logged


def test_a_librarys_own_quoting_of_a_fault_is_taken_out():
    fault = a_fault()
    logged = [
        line(fault, name="chainlit"),
        line("Failed: %s", fault, name="chainlit"),
        line(f"Failed: {fault!r}", name="chainlit", fault=fault),
        line(f"Exception in callback send({WORDS!r})\nhandle: {WORDS}", name="asyncio", fault=fault),
        line("".join(traceback.format_exception(fault)), name="uvicorn.error"),
    ]
    for text in logged:
        assert "KeyError" in text
        assert "Elm" not in text
        assert "Traceback" not in text


@pytest.mark.parametrize(
    ("text", "logged"),
    [
        ("key hunter2-and-more refused", "key [hidden] refused"),
        ("smtp://me:p@ss@mail.example:587", "smtp://mail.example:587"),
        ("POST https://hooks.example/services/T0/B0/x?key=1 failed", "POST https://hooks.example/[hidden] failed"),
        ("GET /chat/link/abcdefghijkl", "GET /chat/link/[hidden]"),
        ("sent rbt_0123456789abcdef and sk_live_0123456789", "sent [hidden] and [hidden]"),
        ("550 <ava@example.com> unknown", "550 <[hidden]> unknown"),
        ("one\r\nERROR two\x1b[2J\u2028\u202e 三", "one\\r\\nERROR two\\x1b[2J\\u2028\\u202e 三"),
        ("x" * 100_000, "x" * MAX_LINE),
    ],
    ids=["setting", "user", "path", "link", "tokens", "address", "controls", "long"],
)
def test_logged_text_is_one_line_with_no_secret(text, logged):
    assert line("%s", text) == logged


def test_a_collectors_key_is_a_secret_too(monkeypatch):
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_HEADERS", "team=a,authorization=Basic%20c2hvcDprZXk")
    record = logging.makeLogRecord({"msg": "Bad header: Basic c2hvcDprZXk\n", "name": "opentelemetry"})
    assert json.loads(JsonLine().format(record))["message"] == "Bad header: [hidden]"


def test_what_python_would_print_by_itself_is_one_line_each():
    program = f"""
import asyncio, logging, threading
from telemetry.logs import set_up_logs
set_up_logs()
def fail(): raise ValueError({WORDS!r})
async def task(): fail()
async def main():
    asyncio.create_task(task())
    await asyncio.sleep(0.01)
asyncio.run(main())
thread = threading.Thread(target=fail); thread.start(); thread.join()
logging.getLogger("bot").error("%d", {WORDS!r})
fail()
"""
    log = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True).stderr
    assert (len(log.splitlines()), log.count("Fault: ValueError at <string>:5")) == (4, 3)
    assert "Elm" not in log
