"""A real server, scraped by a real Prometheus. Its OTLP backend answers 404 to metrics, as one for traces does."""

import re
import shutil
import socket
import subprocess
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler

import httpx
import pytest
import yaml
from opentelemetry.proto.collector.metrics.v1.metrics_service_pb2 import ExportMetricsServiceRequest
from prometheus_client.parser import text_string_to_metric_families

from tests.support import needs
from tests.support.launching import ROOT
from tests.support.local_server import LocalServer
from tests.support.model_server import ModelServer, faithful
from tests.support.server import Server, eventually
from tests.support.shop import NO_RETURN_POLICY, line, order

TOKEN = "only-for-metrics-" + "0123456789" * 2
RULES = ROOT / "docs" / "alerts.yml"
MANUAL = (ROOT / "docs" / "observability.md").read_text().partition("\n## Metrics\n")[2]
REFERENCE = (ROOT / "docs" / "reference" / "telemetry.md").read_text().partition("\n## Metrics\n")[2]
POLICY = NO_RETURN_POLICY.replace("law: []", "law: [eu]").replace(
    "  - id: standard\n", "  - id: standard\n    when: {category: [home]}\n"
)


@pytest.fixture
def prometheus_programs():
    needs.require("prometheus", shutil.which("promtool"))


class TracesOnly(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/v1/metrics":
            self.server.bodies.append(body)
        self.send_response(404 if self.path == "/v1/metrics" else 200)
        self.end_headers()

    def log_message(self, *arguments):
        """Quiet."""


def marked_order(number, category="home", **fields):
    placed = {"placed_at": datetime.now(UTC) - timedelta(14), "delivered_at": None}
    placed["status"] = "paid" if category == "home" else "shipped"
    lines = line("MARKER vase", category=category)
    return order(lines, id=f"MARKER{number}", email="marker@example.com", **placed, **fields).model_dump(mode="json")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with LocalServer(TracesOnly) as backend, ModelServer() as model:
        backend.bodies = []
        settings = {
            "REFUNDBOT_METRICS_TOKEN": TOKEN,
            "REFUNDBOT_MODEL": "small-model",
            "OPENAI_BASE_URL": model.url,
            "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{backend.server_port}",
            "OTEL_METRIC_EXPORT_INTERVAL": "250",
        }
        with Server(tmp_path_factory.mktemp("metrics"), **settings) as server:
            server.set_up(POLICY).start()
            orders = [marked_order(1), marked_order(2, "marker-art"), marked_order(3, country="DE")]
            server.post("/orders", orders).raise_for_status()
            model.script = [faithful(), 400]
            paid = server.open_case("MARKER1")
            server.act(paid, "approve", note="A MARKER note").raise_for_status()
            server.reaches(paid["id"], "refunded")
            server.open_case("MARKER2")
            # Fourteen days after that, the law's last day is today or tomorrow.
            server.open_case("MARKER3", requested_at=(datetime.now(UTC) - timedelta(13.5)).isoformat())
            said = {"id": "1", "text": "MARKER, the thing that came is not what we had in mind at all"}
            server.post("/conversations/MARKER/messages", said).raise_for_status()
            server.backend, server.case_id = backend, paid["id"]
            yield server


def scrape(server, token=TOKEN):
    return server.http.get(f"{server.url}/metrics", headers={"Authorization": b"Bearer " + token.encode()})


def value(server, name, **labels):
    samples = [s for family in text_string_to_metric_families(scrape(server).text) for s in family.samples]
    (found,) = (sample.value for sample in samples if sample.name == name and labels.items() <= sample.labels.items())
    return found


def test_the_scrapers_token_opens_the_metrics_and_nothing_else(server):
    assert [scrape(server, token).status_code for token in (TOKEN, TOKEN[:-1], "é")] == [200, 401, 401]
    assert server.call("GET", "/cases", token=TOKEN).status_code == 401


def test_what_happened_is_counted(server):
    assert value(server, "refundbot_cases", status="refunded") == 1
    assert value(server, "refundbot_queue_depth", waits_on="staff") == 2
    assert value(server, "refundbot_node_duration_seconds_count", node="collect_policy") == 5
    assert value(server, "refundbot_policy_retries_total", why="wider_search") == 2
    assert value(server, "refundbot_policy_retries_total", why="source_down") == 0
    assert value(server, "gen_ai_client_token_usage_sum", gen_ai_token_type="input") == 120
    assert value(server, "gen_ai_client_token_usage_sum", gen_ai_token_type="output") == 30
    assert value(server, "refundbot_model_fallbacks_total", task="draft") == 1
    assert value(server, "refundbot_model_fallbacks_total", task="understanding") == 1


def test_the_same_metrics_leave_by_otlp_with_no_id_or_text_and_a_404_is_logged_once(server):
    seen = len(server.backend.bodies)
    eventually(lambda: len(server.backend.bodies) > seen + 2)
    (sent,) = ExportMetricsServiceRequest.FromString(server.backend.bodies[-1]).resource_metrics
    pushed = {metric.name for scope in sent.scope_metrics for metric in scope.metrics}
    assert pushed == set(re.findall(r"^\| `\w+` \| `([\w.]+)`", REFERENCE, re.MULTILINE))
    scraped = scrape(server)
    assert set(re.findall(r"# TYPE (\w+)", scraped.text)) == set(
        re.findall(r"^\| `(\w+)` \| `\w+\.", REFERENCE, re.MULTILINE)
    )
    everything = b"".join([scraped.content, *server.backend.bodies]).lower()
    assert [word for word in ("marker", "manager", server.case_id.lower(), TOKEN) if word.encode() in everything] == []
    assert len([text for text in server.log.read_text().splitlines() if "404" in text and "metric" in text]) == 1


@pytest.mark.usefixtures("prometheus_programs")
@pytest.mark.parametrize(
    "arguments", [("check", "rules", RULES), ("test", "rules", "tests/telemetry/metrics/alerts_test.yml")]
)
def test_promtool_passes_the_rules(arguments):
    done = subprocess.run(["promtool", *arguments], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.usefixtures("prometheus_programs")
def test_prometheus_scrapes_as_the_manual_says_and_finds_what_the_rules_name(server, tmp_path):
    config = yaml.safe_load(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1].replace("8000", str(server.port)))
    config["global"] = {"scrape_interval": "500ms", "evaluation_interval": "500ms"}
    (tmp_path / "prometheus.yml").write_text(yaml.safe_dump(config))
    (tmp_path / "refundbot-token").write_text(TOKEN + "\n")
    shutil.copy(RULES, tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    flags = ["--config.file=prometheus.yml", "--storage.tsdb.path=data", f"--web.listen-address={address}"]

    def query(expression):
        try:
            answer = server.http.get(f"http://{address}/api/v1/query", params={"query": expression})
        except httpx.ConnectError:
            return None
        return answer.is_success and answer.json()["data"]["result"]

    with subprocess.Popen(["prometheus", *flags], cwd=tmp_path) as prometheus:
        try:
            firing = eventually(lambda: query('ALERTS{alertstate="firing"}'), timeout=60)
            assert [alert["metric"]["alertname"] for alert in firing] == ["RefundbotLegalDeadlineNear"]
            named = set(re.findall(r"refundbot_\w+", RULES.read_text()))
            assert named == {name for name in named if query(name)} != set()
        finally:
            prometheus.kill()
