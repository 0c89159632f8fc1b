"""Checks the payout provider, with look-ups alone."""

from typing import Protocol, runtime_checkable

from bot.ops.doctor.finding import Finding
from bot.settings import Settings
from workflow.integrations.shopify.client import Client
from workflow.integrations.shopify.faults import Fault
from workflow.integrations.shopify.queries import SCOPES
from workflow.payouts.provider import Provider, Unclear

_WORKS = {
    "http": "Your payout service lists an order's refunds.",
    "stripe": "Stripe lets the key read refunds, payments and disputes. Only a refund can show that it may write.",
}


@runtime_checkable
class Remote(Protocol):
    async def check(self) -> Unclear | None:
        """Moves no money. An `Unclear` says what to fix."""


async def check(settings: Settings, provider: Provider | None) -> Finding:
    if settings.payouts == "sandbox":
        return Finding("warning", "The sandbox moves no real money. Set REFUNDBOT_PAYOUTS before customers come.")
    if provider is None:
        return Finding("ok", "Staff pay each refund by hand.")
    assert isinstance(provider, Remote), "every provider that is reached over a network has a check"
    try:
        if problem := await provider.check():
            return Finding("failed", problem.why)
    finally:
        await provider.close()
    if (
        settings.payouts == "stripe"
        and settings.stripe_api_key
        and "_test_" in settings.stripe_api_key.get_secret_value()
    ):
        return Finding("warning", "The Stripe key works, but is for test mode, so no real money moves.")
    return Finding("ok", _WORKS[settings.payouts])


async def check_shopify(client: Client) -> Finding:
    try:
        granted = (await client.call(SCOPES))["currentAppInstallation"]["accessScopes"]
    except Fault as fault:
        return Finding("failed", str(fault))
    finally:
        await client.close()
    scopes = {scope["handle"] for scope in granted}
    if "write_orders" not in scopes:
        return Finding("failed", "The Shopify app lacks write_orders, so it can't refund. Add that to its scopes.")
    if not scopes & {"read_locations", "write_locations"}:
        return Finding("failed", "The Shopify app lacks read_locations, so it can't cancel. Add that to its scopes.")
    return Finding("ok", "The Shopify app has write_orders and read_locations, which refunding and cancelling need.")
