"""Checks the hosts that webhooks and announcements go to, and how the latest deliveries have fared."""

import httpx
from pydantic import SecretStr

from bot.mail.failures import SHOWN_FOR
from bot.ops.doctor import storage
from bot.ops.doctor.finding import Finding
from bot.outbox.senders import tls
from bot.settings import Settings
from workflow.outbox import deliveries
from workflow.outbox.deliveries import Kind
from workflow.store.database import Tx

TIMEOUT_S = 10


async def check(settings: Settings, kind: Kind, variable: str, url: SecretStr | None) -> Finding:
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
    by_url = await check(settings, "announce_url", "REFUNDBOT_ANNOUNCE_URL", settings.announce_url)
    if not settings.announce_email or by_url.status == "failed":
        return by_url
    by_mail = await storage.read(settings, lambda tx: _of_deliveries(tx, "announce_email", "REFUNDBOT_ANNOUNCE_EMAIL"))
    if by_mail is None and by_url.status == "off":
        return Finding("ok", "They go by e-mail, whose server the mail check tries.")
    return by_mail or by_url


def _of_deliveries(tx: Tx, kind: Kind, variable: str) -> Finding | None:
    if failing := deliveries.oldest_failing(tx, kind):
        since = f"{failing.created_at:%Y-%m-%d %H:%M} UTC"
        return Finding(
            "failed", f"A message of {since} still waits: {failing.detail}. Check {variable} and any secret."
        )
    if lost := deliveries.last_failed(tx, kind, tx.now - SHOWN_FOR):
        return Finding("warning", f"The message {lost.id} was never delivered: {lost.detail}. Check its receiver.")
    return None
