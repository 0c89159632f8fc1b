"""Runs every check, side by side. None moves money, sends a message or changes stored data."""

import asyncio
from dataclasses import replace
from functools import partial

from bot.app import remote_parts
from bot.errors import UserError
from bot.mail.relay import relay_at
from bot.ops.doctor import approvals, collector, mail, orders, payouts, receivers, storage, texts
from bot.ops.doctor.finding import Check, Finding
from bot.settings import Settings, data_dir, load_settings
from telemetry import logs
from telemetry.logs import Secrets

# Longer than any provider's own limit for a call, so that its words come first.
TIMEOUT_S = 20
MAX_MESSAGE_LENGTH = 1_000


def examine() -> dict[str, Finding]:
    try:
        settings = load_settings()
    except UserError as error:
        advice = f"Set it in {data_dir() / '.env'} or the environment. Nothing else was checked."
        return {"settings": Finding("failed", f"{str(error).rstrip('.')}. {advice}")}
    password = relay_at(settings.smtp_url.get_secret_value()).password if settings.smtp_url else None
    secrets = [*settings.secret_values, password or ""]
    logs.set_up_logs(secrets)
    return asyncio.run(run_all(checks_for(settings), Secrets(secrets)))


def checks_for(settings: Settings) -> dict[str, Check]:
    fetcher, provider, shopify = remote_parts(settings)
    return {
        "settings": partial(texts.check_names, settings),
        "database": partial(storage.check, settings),
        "policy": partial(texts.check_policy, settings),
        "wording": partial(texts.check_wording, settings),
        "approvals": partial(approvals.check, settings),
        "orders": partial(orders.check, settings, fetcher),
        "payouts": partial(payouts.check_shopify, shopify) if shopify else partial(payouts.check, settings, provider),
        "model": _model_check(settings),
        "mail": partial(mail.check, settings),
        "webhooks": partial(receivers.check, settings, "webhook", "REFUNDBOT_WEBHOOK_URL", settings.webhook_url),
        "announcements": partial(receivers.check_announcements, settings),
        "collector": partial(collector.check, settings),
    }


def _model_check(settings: Settings) -> Check:
    found = Finding("off", "REFUNDBOT_MODEL is not set, so rules and templates do all the reading and wording.")
    if settings.model:
        from bot.ops.doctor import model

        try:
            return model.check_of(settings.model, TIMEOUT_S)
        except Exception as error:
            # The client library raises whatever its HTTP library does.
            found = Finding("failed", f"Its client can't be set up ({type(error).__name__}). Check OPENAI_BASE_URL.")

    async def known() -> Finding:
        return found

    return known


async def run_all(checks: dict[str, Check], secrets: Secrets, timeout_s: float = TIMEOUT_S) -> dict[str, Finding]:
    async def run(check: Check) -> Finding:
        try:
            found = await asyncio.wait_for(check(), timeout_s)
        except TimeoutError:
            found = Finding("failed", f"No answer in {timeout_s:g} seconds. Check its address, and any firewall.")
        except Exception as error:
            found = Finding("failed", f"The check itself stopped. {logs.describe(error)}")
        # Some of it is another server's text, on its way to a terminal.
        text = " ".join(secrets.hide(found.message, MAX_MESSAGE_LENGTH).split())
        return replace(found, message="".join(filter(str.isprintable, text)))

    return dict(zip(checks, await asyncio.gather(*map(run, checks.values())), strict=True))
