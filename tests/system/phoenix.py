"""Sends a case that spans a restart to a real Phoenix, and reads it back.

    python -m tests.system.phoenix PYTHON [--screenshot FILE]

PYTHON is the interpreter of an environment that has arize-phoenix.
"""

import argparse
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
from playwright.sync_api import sync_playwright

from telemetry import names
from tests.support.model_server import ModelServer, faithful, labels
from tests.support.server import Server, eventually
from tests.support.shop import NO_RETURN_POLICY
from tests.system.browser.desk import sold
from tests.system.browser.pages import QUIET

NODES = "lookup_order collect_policy assess draft_suggestion check_draft await_review"
NODES += " await_review issue_refund close_case"
# Phoenix's gRPC port listens on every interface, and no setting closes it.
SERVE = """
import asyncio
from phoenix.server.grpc_server import GrpcServer
GrpcServer.__aenter__ = lambda server: asyncio.sleep(0)
from phoenix.server.main import main
main()
"""


@contextmanager
def phoenix(python, folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {
        "PHOENIX_HOST": "127.0.0.1",
        "PHOENIX_PORT": str(port),
        "PHOENIX_WORKING_DIR": str(folder),
        "PHOENIX_TELEMETRY_ENABLED": "false",
        "PHOENIX_ALLOW_EXTERNAL_RESOURCES": "false",
        "PHOENIX_DISABLE_AGENT_ASSISTANT": "true",
        "PHOENIX_ENABLE_MCP_SERVER": "false",
    }
    log = folder / "phoenix.log"
    with log.open("w") as output, httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client:
        command = [python, "-c", SERVE, "serve"]
        process = subprocess.Popen(command, cwd=folder, env=os.environ | settings, stdout=output, stderr=output)

        def is_up():
            assert process.poll() is None, log.read_text()
            with suppress(httpx.TransportError):
                return client.get("/healthz").is_success

        try:
            eventually(is_up, timeout=300)
            yield client
        finally:
            process.terminate()
            process.wait(60)


def refund_across_a_restart(folder, url):
    with ModelServer() as model:
        model.script = [lambda request: faithful()(request) if "clause_ids" in str(request) else labels()]
        settings = {"REFUNDBOT_MODEL": "scripted", "OPENAI_BASE_URL": model.url}
        with Server(folder, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT=f"{url}/v1/traces", **settings) as server:
            server.set_up(NO_RETURN_POLICY).start()
            sold(server, "A1")
            for text in ("Order A1 arrived broken, please refund it. I am a1@example.com", "yes"):
                server.post("/conversations/1/messages", {"id": text[:9], "text": text}).raise_for_status()
            case = server.reaches(server.get("/cases")["cases"][0]["id"], "needs_review")
            server.stop()
            server.start().act(case, "approve").raise_for_status()
            server.reaches(case["id"], "refunded")
            server.stop()
    return case["id"]


def read_back(client, case_id):
    found = client.get("/v1/projects/default/spans", params={"limit": 1000}).raise_for_status().json()["data"]
    spans = [span for span in found if span["attributes"].get(names.CASE_ID) == case_id]
    return sorted(spans, key=lambda span: span["start_time"])


def photograph(url, file):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page(viewport={"width": 1700, "height": 620})
        page.goto(url)
        page.get_by_text("check_draft").first.wait_for(timeout=90_000)
        page.wait_for_timeout(3000)
        page.screenshot(path=file)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python")
    parser.add_argument("--screenshot")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, phoenix(options.python, Path(folder)) as client:
        url = str(client.base_url).rstrip("/")
        case_id = refund_across_a_restart(Path(folder) / "shop", url)
        # The run's own span ends last, once before the restart and once after.
        eventually(lambda: [span["name"] for span in read_back(client, case_id)].count(names.WORKFLOW_SPAN) == 2)
        spans = read_back(client, case_id)
        for span in spans:
            print(span["context"]["trace_id"][:8], span["status_code"], span["span_kind"], span["name"])
        nodes = [span["name"] for span in spans if names.NODE in span["attributes"]]
        assert nodes == NODES.split(), nodes
        assert not any(span["status_code"] == "ERROR" for span in spans)
        ids = {span["context"]["span_id"] for span in spans}
        assert [span["name"] for span in spans if span["parent_id"] not in ids] == [
            names.TURN_SPAN,
            names.DECISION_SPAN,
        ]
        traces = {span["context"]["trace_id"] for span in spans}
        print(f"{case_id}: {len(spans)} spans in {len(traces)} traces, with all {len(nodes)} node runs.")
        if options.screenshot:
            photograph(f"{url}/redirects/traces/{spans[0]['context']['trace_id']}", options.screenshot)


if __name__ == "__main__":
    main()
