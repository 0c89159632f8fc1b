import json
import re
from http.server import BaseHTTPRequestHandler

import pytest
from aiosmtpd.smtp import AuthResult
from standardwebhooks import Webhook, WebhookVerificationError

from bot.ops.doctor import services
from tests.support.bank import SECRET, Bank
from tests.support.collectors import GrpcCollector, HttpCollector
from tests.support.databases import on_sqlite
from tests.support.local_server import LocalServer
from tests.support.mail_server import FROM, MailServer
from tests.support.model_server import calls, signed, tools_while_reasoning, unless_signed
from tests.support.server import Server
from tests.support.webhook_server import WebhookServer
from tests.workflow.integrations.shopify.server import Shopify
from tests.workflow.integrations.shopify.whole_store import SCOPES
from tests.workflow.integrations.stripe.account import API_KEY, Account, error
from workflow.outbox import deliveries

WRONG = "whsec_YW5vdGhlciBzZWNyZXQ="


class _NoOrders(BaseHTTPRequestHandler):
    def do_GET(self):
        try:
            Webhook(SECRET).verify(b"", dict(self.headers), json_parse=False)
        except WebhookVerificationError:
            self.send_error(401)
        else:
            self.send_error(404)

    def log_message(self, *arguments):
        """Quiet."""


class NewAccount(Account):
    def get(self, path, query):
        return error(403) if path == self.denied else (200, {"object": "list", "data": [], "has_more": False})


class PickyMailServer(MailServer):
    def _log_in(self, server, session, envelope, mechanism, login):
        return AuthResult(success=login.password == b"right-password", handled=False)


def test_the_order_service_must_take_the_signature(patient, nobody):
    with LocalServer(_NoOrders) as service:
        settings = {"orders": "http", "order_url": f"http://127.0.0.1:{service.server_port}", "order_secret": SECRET}
        assert patient.check("orders", **settings).startswith("ok")
        assert re.match("failed.*ORDER_SECRET", patient.check("orders", **settings | {"order_secret": WRONG}))
    assert re.match("failed.*ORDER_URL", patient.check("orders", **settings | {"order_url": f"http://{nobody}"}))


def test_the_payout_service_is_only_asked_for_a_list(patient):
    with Bank() as bank:
        settings = {"payouts": "http", "payout_url": bank.url, "payout_secret": SECRET}
        assert patient.check("payouts", **settings).startswith("ok")
        bank.on_list = [401]
        assert re.match("failed.*401.*PAYOUT_SECRET", patient.check("payouts", **settings))
    assert bank.calls == []
    assert patient.check("payouts", payouts="sandbox").startswith("warning")


def test_stripes_key_must_read_all_that_a_look_up_reads(patient, nobody):
    with NewAccount() as account:
        settings = {"payouts": "stripe", "stripe_api_key": API_KEY, "stripe_api_base": account.url}
        account.denied = None
        assert patient.check("payouts", **settings).startswith("warning: The Stripe key works")
        wrong = patient.check("payouts", **settings | {"stripe_api_key": "rk_live_mistyped"})
        assert re.match("failed.*STRIPE_API_KEY", wrong) and "mistyped" not in wrong
        account.denied = "/v1/disputes"
        assert re.match("failed.*disputes", patient.check("payouts", **settings))
    assert account.posts == []
    assert "can't be reached" in patient.check("payouts", **settings | {"stripe_api_base": f"http://{nobody}"})


@pytest.mark.needs("stand-ins")
def test_shopify_needs_more_scopes_to_pay_but_not_to_read(patient):
    with Shopify() as shopify:

        def statuses(**changes):
            settings = {"orders": "shopify", "payouts": "shopify"} | shopify.settings | changes
            return [patient.check(name, **settings).partition(":")[0] for name in ("orders", "payouts")]

        assert statuses() == ["ok", "failed"]
        shopify.store.scopes.add("read_locations")
        assert statuses() == ["ok", "warning"]
        shopify.store.scopes |= SCOPES
        assert statuses() == ["ok", "ok"]
        assert statuses(shopify_access_token="revoked") == ["failed", "failed"]
        shopify.store.scopes ^= {"write_orders", "read_orders"}
        assert statuses() == ["ok", "failed"]
    assert not any("mutation" in request.query for request in shopify.requests)


@pytest.mark.parametrize(
    ("step", "found"),
    [
        ('{"ready": true}', "warning.*did not call a tool"),
        ("Sure!", "failed.*JSON schema"),
        (401, "failed.*OPENAI_API_KEY"),
        (404, "failed.*REFUNDBOT_MODEL"),
        (500, "failed.*OPENAI_BASE_URL"),
    ],
)
def test_the_model_must_follow_a_schema(patient, model_server, step, found):
    model_server.script = [step]
    assert re.match(found, patient.check("model", model="small"))


@pytest.mark.parametrize(
    ("refuses", "found"),
    [
        (unless_signed, "ok.*calls tools"),
        (tools_while_reasoning, "ok.*calls tools"),
        (lambda request: "tools" in request and "No tools here.", "failed.*a tool call failed"),
        (lambda request: request["messages"][-1]["role"] == "tool" and "No results.", "failed.*a tool call failed"),
    ],
)
def test_the_model_must_call_a_tool_and_take_its_result(patient, model_server, refuses, found):
    model_server.script = [lambda asked: signed(calls(("count_cases", {}))) if "tools" in asked else '{"ready": true}']
    model_server.refuses = refuses
    assert re.match(found, patient.check("model", model="small"))


@pytest.mark.filterwarnings("ignore:Requiring AUTH")
def test_the_mail_server_must_take_the_password_and_the_sender(patient, nobody):
    def check(url):
        return patient.check("mail", smtp_url=url, mail_from=FROM, public_url="https://refunds.shop.example")

    with PickyMailServer(auth_required=True, auth_require_tls=False) as smtp:
        assert check(smtp.url.replace("//", "//shop:right-password@")).startswith("ok")
        assert "refused the user and password" in check(smtp.url.replace("//", "//shop:wrong-password@"))
        assert re.match("failed.*530 to the sender", check(smtp.url))
        assert re.match("failed.*smtps://", check(smtp.url.replace("smtp:", "smtps:")))
    assert check(f"smtp://{nobody}").startswith("failed: No usable connection")
    assert smtp.offered == []


@pytest.mark.parametrize("kind", [HttpCollector, GrpcCollector])
def test_the_collector_is_sent_no_span(patient, monkeypatch, nobody, kind):
    with kind() as server:
        for name, value in server.settings.items():
            monkeypatch.setenv(name, value)
        assert patient.check("collector").startswith("ok")
    assert len(server.requests) == 1 and server.spans() == []

    monkeypatch.setattr(services, "EXPORT_TIMEOUT_S", 0.3)
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", f"http://{nobody}")
    assert re.match("failed.*OTEL_EXPORTER_OTLP_ENDPOINT", patient.check("collector"))
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_PROTOCOL", "pigeon")
    assert patient.check("collector").startswith("failed: OTEL_EXPORTER_OTLP_PROTOCOL")


def test_a_receiver_is_sent_no_message_and_is_judged_by_the_real_ones(patient, nobody):
    with WebhookServer() as hook:
        settings = {"webhook_url": hook.url, "webhook_secret": SECRET}
        assert patient.check("webhooks", **settings).startswith("ok")
        patient.write(deliveries.add, "msg_1", "webhook", {})
        failing = {"detail": "the webhook answered 401"}
        patient.write(lambda tx: deliveries.Delivery.find(tx, "msg_1").change(tx, failing))
        assert re.match("failed.*401", patient.check("webhooks", **settings))
        patient.write(lambda tx: deliveries.Delivery.find(tx, "msg_1").end(tx, "gave_up", "the webhook answered 401"))
        assert re.match("warning.*msg_1", patient.check("webhooks", **settings))
    assert hook.calls == []
    assert re.match("failed.*ANNOUNCE_URL", patient.check("announcements", announce_url=f"http://{nobody}/x"))


def test_announcements_by_e_mail_alone_are_not_called_off(patient, nobody):
    mail = {"smtp_url": f"smtp://{nobody}", "mail_from": "desk@shop.example", "public_url": "https://shop.example"}
    assert patient.check("announcements", **mail).startswith("off")
    mail["announce_email"] = "support@shop.example"
    assert patient.check("announcements", **mail).startswith("ok")
    patient.write(deliveries.add, "msg_1", "announce_email", {})
    patient.write(lambda tx: deliveries.Delivery.find(tx, "msg_1").end(tx, "gave_up", "the server answered 451"))
    assert re.match("warning.*451", patient.check("announcements", **mail))


@on_sqlite
def test_the_command_fails_with_a_check_and_changes_and_leaks_nothing(patient, nobody):
    def stored():
        return {
            path: path.read_bytes()
            for path in patient.folder.rglob("*")
            if path.is_file() and path.suffix != ".sqlite-shm"
        }

    mail = {"SMTP_URL": f"smtp://shop:s3cret-word@{nobody}", "MAIL_FROM": FROM, "PUBLIC_URL": "https://shop.example"}
    with Server(patient.folder, REFUNDBOT_DATA_DIR=str(patient.folder)) as server:
        before = stored()
        server.env |= {f"REFUNDBOT_{name}": value for name, value in mail.items()}
        done = server.run("doctor", "--json", check=False)

    assert (done.returncode, done.stderr) == (1, "refundbot: To fix: mail.\n")
    assert not json.loads(done.stdout)["ok"] and "s3cret" not in done.stdout
    assert {path: content for path, content in stored().items() if content} == before
