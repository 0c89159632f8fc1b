"""Imports the product once, then forks a real `refundbot` for each request. `launching.py` is the other end.

It reads one JSON request a line and writes one JSON answer a line. When its input ends, it kills what it started.
"""

import contextlib
import gc
import importlib
import json
import os
import runpy
import signal
import sys
import tempfile
import traceback
from pathlib import Path

import httpx

from bot.chat.boot import prepare_chainlit
from bot.dialogue.understanding.reader import read
from bot.dialogue.wording import voices
from policies.values import country_code
from tests.support import economies

_SLOW_TO_IMPORT = (
    "bot.cli.main",
    "bot.web.server",
    "bot.chat.windows",
    "bot.web.staff_door",
    "bot.web.admin.routes",
    "bot.web.customer_door",
    "bot.web.order_uploads",
    "bot.web.return_slip",
    "chainlit.emitter",
    "langchain_core.tracers.context",
    "workflow.erasure.retention",
    "workflow.integrations.http.payouts",
    "workflow.integrations.shopify.payouts",
    "workflow.integrations.shopify.orders",
    "workflow.runner.runner",
    "workflow.store.checkpoints",
    "workflow.store.postgres.checkpoints",
    "workflow.store.postgres.jobs",
    "workflow.store.postgres.backend",
    "bot.dialogue.conversation",
    "langchain_openai",
    "tests.support.fault_points",
    "uvicorn.protocols.http.auto",
    "uvicorn.protocols.websockets.auto",
    "uvicorn.lifespan.on",
    "uvicorn.loops.auto",
    "sqlalchemy.dialects.sqlite",
    "sqlalchemy.dialects.postgresql",
    "httpcore",
    "alembic.command",
    "anyio._backends._asyncio",
)
# Reading these loads the languages, and compiles the patterns that most conversations need.
_USUAL_MESSAGES = ("I want a refund for order A123, the kettle arrived broken. I am ava@example.com", "Yes, send it")


def _run(arguments, env, folder, streams, faults, python):
    from bot.cli.main import main
    from tests.support import fault_points

    for number, path in enumerate(streams):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT if number else os.O_RDONLY), number)
    sys.stdin = os.fdopen(0, encoding="utf-8", closefd=False)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    if faults is not None:
        fault_points.install(**faults)
    sys.argv = ["refundbot", *arguments]
    match python:
        case None:
            main()
        case ["-m", module]:
            runpy.run_module(module, run_name="__main__")
        case ["-c", code]:
            exec(code, {"__name__": "__main__"})


def _fork(request):
    if pid := os.fork():
        return pid
    code = 1
    try:
        _run(**request)
    except SystemExit as end:
        if isinstance(end.code, str):
            print(end.code, file=sys.stderr)
        else:
            code = end.code or 0
    except BaseException:
        traceback.print_exc()
    finally:
        # The child must never return into the launcher's loop.
        with contextlib.suppress(Exception):
            sys.stdout.flush()
            sys.stderr.flush()
        os._exit(code)


def _answer_requests():
    # A child stays in `running` until it is reaped, so a signal can't reach a stranger that took over its id.
    running, ended = set(), {}
    try:
        for line in sys.stdin:
            request = json.loads(line)
            if "start" in request:
                answer = _fork(request["start"])
                running.add(answer)
            else:
                pid = request["pid"]
                if pid in running and request["signal"]:
                    os.kill(pid, request["signal"])
                if pid in running and (reaped := os.waitpid(pid, os.WNOHANG))[0]:
                    running.remove(pid)
                    ended[pid] = os.waitstatus_to_exitcode(reaped[1])
                answer = None if pid in running else ended[pid]
            print(json.dumps(answer), flush=True)
    finally:
        for pid in running:
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)


def main():
    gc.disable()
    with tempfile.TemporaryDirectory() as chat_root:
        # Chainlit fixes its folder as it is imported, so all the servers share this one.
        prepare_chainlit(Path(chat_root), "replaced by each server's own secret")
        answers = os.dup(1)
        os.dup2(2, 1)
        for module in _SLOW_TO_IMPORT:
            importlib.import_module(module)
        # Once, for all the servers.
        voices()
        country_code("US")
        for message in _USUAL_MESSAGES:
            read(message)
        economies.hash_passwords_cheaply()
        economies.load_certificates_once()
        httpx.Client().close()
        sys.stdout.flush()
        os.dup2(answers, 1)
        os.close(answers)
        # Or each child's first collection would copy the whole heap.
        gc.freeze()
        gc.enable()
        _answer_requests()


if __name__ == "__main__":
    main()
