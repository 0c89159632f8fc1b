"""Checks the hosts that the desk works with: the receivers of webhooks, the mail servers and the trace collector."""

import logging
from contextlib import closing, suppress
from logging.handlers import BufferingHandler

import aiosmtplib
import httpx
from opentelemetry.exporter.otlp.proto.grpc import trace_exporter as over_grpc
from opentelemetry.exporter.otlp.proto.http import trace_exporter as over_http
from opentelemetry.sdk.trace.export import SpanExporter, SpanExportResult
from pydantic import SecretStr

from bot.channels import SHOWN_FOR
from bot.errors import UserError
from bot.mail.composer import logo_in
from bot.mail.imap import Mailbox
from bot.ops.doctor import storage
from bot.ops.doctor.storage import on_a_thread
from bot.settings import Settings
from telemetry.causes import Failure
from telemetry.setup import BadVariable, Tracing, exporters_of, otlp_setting, sdk_is_disabled
from telemetry.store import SpanStore
from workflow.integrations.vendor import Finding
from workflow.outbox import deliveries
from workflow.outbox.addresses import mailbox, sender
from workflow.outbox.deliveries import tls
from workflow.outbox.oauth import NoToken
from workflow.outbox.smtp import QUIT_TIMEOUT_S, client_for
from workflow.store.database import Tx

TIMEOUT_S = 10
EXPORT_TIMEOUT_S = 5
_ADVICE = "Check OTEL_EXPORTER_OTLP_ENDPOINT, _PROTOCOL (port 4317 is usually grpc, 4318 http/protobuf) and _HEADERS."


async def check_receiver(settings: Settings, kind: str, variable: str, url: SecretStr | None) -> Finding:
    """Its host, and how the latest deliveries have fared."""
    if url is None:
        return Finding("off", f"{variable} is not set.")
    # Not the URL itself, since some receivers act on any request to it.
    root = httpx.URL(url.get_secret_value()).copy_with(userinfo=b"", raw_path=b"/", fragment=None)
    try:
        async with httpx.AsyncClient(timeout=TIMEOUT_S, verify=tls()) as client:
            await client.head(root)
    except httpx.HTTPError as error:
        return Finding("failed", f"{root.host} can't be reached ({type(error).__name__}). Check {variable}.")
    found = await storage.read(settings, lambda tx: _of_deliveries(tx, kind, variable))
    return found or Finding("ok", f"{root.host} can be reached. Only a real message can try the path and any secret.")


async def check_announcements(settings: Settings) -> Finding:
    by_url = await check_receiver(settings, "announce_url", "REFUNDBOT_ANNOUNCE_URL", settings.announce_url)
    if not settings.announce_email or by_url.status == "failed":
        return by_url
    by_mail = await storage.read(settings, lambda tx: _of_deliveries(tx, "announce_email", "REFUNDBOT_ANNOUNCE_EMAIL"))
    if by_mail is None and by_url.status == "off":
        return Finding("ok", "They go by e-mail, whose server the mail check tries.")
    return by_mail or by_url


def _of_deliveries(tx: Tx, kind: str, variable: str) -> Finding | None:
    if failing := deliveries.oldest_failing(tx, kind):
        since = f"{failing.created_at:%Y-%m-%d %H:%M} UTC"
        return Finding(
            "failed", f"A message of {since} still waits: {failing.detail}. Check {variable} and any secret."
        )
    if lost := deliveries.last_failed(tx, kind, tx.now - SHOWN_FOR):
        return Finding("warning", f"The message {lost.id} was never delivered: {lost.detail}. Check its receiver.")
    return None


async def check_mail(settings: Settings) -> Finding:
    """As far as naming the sender. No recipient is given, so nothing can be sent."""
    if not ((relay := settings.relay) and settings.mail_from):
        return Finding("off", "REFUNDBOT_SMTP_URL is not set, so customers get no e-mail.")
    address, server = sender(settings.mail_from).addr_spec, f"{relay.host}:{relay.port}"
    with closing(client_for(relay)) as client:
        try:
            logo_in(settings.data_dir)
            await client.connect(timeout=TIMEOUT_S)
            await client.mail(address)
        except UserError as error:
            return Finding("failed", str(error))
        except NoToken as error:
            return Finding("failed", f"No e-mail can be sent: {error}.")
        except aiosmtplib.SMTPAuthenticationError:
            return Finding("failed", f"{server} refused the user and password. Check them in REFUNDBOT_SMTP_URL.")
        except aiosmtplib.SMTPSenderRefused as error:
            advice = "Check REFUNDBOT_MAIL_FROM, and whether REFUNDBOT_SMTP_URL needs a user and password."
            return Finding("failed", f"{server} answered {error.code} to the sender {address}. {advice}")
        except (aiosmtplib.SMTPException, OSError, ValueError) as error:
            advice = "Check REFUNDBOT_SMTP_URL: port 465 usually takes smtps://, and 587 smtp://."
            return Finding("failed", f"No usable connection to {server} ({str(error) or 'timed out'}). {advice}")
        with suppress(aiosmtplib.SMTPException, OSError):
            await client.quit(timeout=QUIT_TIMEOUT_S)
    return Finding("ok", f"{server} accepts {address} as a sender.")


async def check_inbox(settings: Settings) -> Finding:
    """As far as opening the folder. No mail is read."""
    if not ((server := settings.inbox) and settings.mail_from):
        return Finding("off", "REFUNDBOT_IMAP_URL is not set, so the desk reads no e-mail.")
    with closing(Mailbox(server)) as inbox:
        try:
            await inbox.open()
        except Failure as error:
            return Finding("failed", f"No e-mail can be read at {server.host}:{server.port}: {error}.")
    replies_go_to, own = sender(settings.mail_from).addr_spec, mailbox(server.user)
    if own and own.addr_spec.lower() != replies_go_to.lower():
        return Finding("warning", f"Replies go to {replies_go_to}. Check that they reach the mailbox {server.user}.")
    return Finding("ok", f"{server.host}:{server.port} opens the folder {server.folder}.")


async def check_collector(settings: Settings) -> Finding:
    """Exports an empty batch, as the server would export a full one."""
    return await on_a_thread(lambda: _try_the_collector(settings))


def _try_the_collector(settings: Settings) -> Finding:
    try:
        # Never entered, so no span is recorded.
        Tracing(SpanStore(settings.traces_path), settings.secret_values).__exit__()
    except BadVariable as error:
        return Finding("failed", str(error))
    if sdk_is_disabled() or "otlp" not in exporters_of("TRACES"):
        return Finding("off", "Traces stay on this machine.")
    kind = over_grpc.OTLPSpanExporter if otlp_setting("TRACES", "PROTOCOL") == "grpc" else over_http.OTLPSpanExporter
    if why := _why_not(kind(timeout=EXPORT_TIMEOUT_S)):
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
