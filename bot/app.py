"""The one place where everything is wired."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, nullcontext
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from filelock import FileLock, Timeout

from bot.errors import UserError
from bot.mail import collecting, links
from bot.mail.addresses import sender
from bot.mail.relay import relay_at
from bot.private_files import keep_private
from bot.settings import Settings
from workflow.desk.desk import Desk
from workflow.drafting import Drafter
from workflow.orders import leftovers
from workflow.orders.live import Live
from workflow.orders.source import Fetcher, Imported, OrderSource
from workflow.payouts import order_updates
from workflow.payouts.manual import Manual
from workflow.payouts.provider import Provider
from workflow.payouts.sandbox import Sandbox
from workflow.policy_source import PolicySource, PolicyUnavailable, is_url
from workflow.store import house_rules
from workflow.store.database import Database

if TYPE_CHECKING:
    from bot.assistant.assistant import Assistant
    from bot.dialogue.conversation import Dialogue
    from bot.dialogue.model import Model
    from telemetry.setup import Tracing
    from workflow.shopify.client import Client

Role = Literal["both", "server", "worker"]
"""A server talks to people, and a worker drives cases. Only on PostgreSQL can a process be just one of them."""


@dataclass(frozen=True)
class Shop:
    settings: Settings
    db: Database
    orders: OrderSource
    desk: Desk
    welcome_hint: str = ""
    fetcher: Fetcher | None = None

    @cached_property
    def dialogue(self) -> "Dialogue":
        """Built on first use. Its rules and the model's client are slow to load, and only a server needs them."""
        from bot.dialogue.conversation import Dialogue

        send_link = links.send_link if self.settings.smtp_url else None
        model = _reader(self.settings)
        return Dialogue(self.desk, self.orders, model, self.settings.data_dir, send_link, self.welcome_hint)

    @cached_property
    def assistant(self) -> "Assistant | None":
        """It answers only while the shop is `driving`."""
        if not self.settings.model:
            return None
        from bot.assistant.assistant import Assistant

        return Assistant(self.settings.model, self.db, self.desk.policy)

    @property
    def name(self) -> str:
        versions = self.desk.policy.last_good
        return max(versions, key=lambda policy: policy.effective_from).name if versions else "Refund desk"


def _shopify(settings: Settings) -> "Client":
    from workflow.shopify.client import Client
    from workflow.shopify.credentials import ClientCredentials, FixedToken

    base_url = str(settings.shopify_api_base or f"https://{settings.shopify_store}")
    if settings.shopify_client_id and settings.shopify_client_secret:
        secret = settings.shopify_client_secret.get_secret_value()
        return Client(base_url, ClientCredentials(settings.shopify_client_id, secret))
    assert settings.shopify_access_token, "a store's settings hold one of the two kinds of credentials"
    return Client(base_url, FixedToken(settings.shopify_access_token.get_secret_value()))


def _fetcher(settings: Settings) -> Fetcher | None:
    if settings.orders == "http" and settings.order_secret:
        from workflow.orders.http import HttpFetcher

        return HttpFetcher(str(settings.order_url), settings.order_secret.get_secret_value())
    if settings.orders == "shopify":
        from workflow.payouts.shopify_own import RecognisingFetcher

        return RecognisingFetcher(_shopify(settings))
    return None


def _provider(settings: Settings) -> Provider:
    if settings.payouts == "sandbox":
        return Sandbox(settings.postgres or settings.sandbox_path)
    if settings.payouts == "http" and settings.payout_secret:
        from workflow.payouts.http import HttpProvider

        return HttpProvider(str(settings.payout_url), settings.payout_secret.get_secret_value())
    if settings.payouts == "stripe" and settings.stripe_api_key:
        from workflow.payouts.stripe import StripeProvider

        api_base = str(settings.stripe_api_base) if settings.stripe_api_base else None
        return StripeProvider(settings.stripe_api_key.get_secret_value(), api_base)
    if settings.payouts == "shopify":
        from workflow.payouts.shopify import ShopifyProvider

        return ShopifyProvider(_shopify(settings))
    return Manual()


def remote_parts(settings: Settings) -> tuple[Fetcher | None, Provider | None, "Client | None"]:
    """What is reached over a network, for checking without opening the shop. The caller closes each."""
    provider = _provider(settings) if settings.payouts in ("http", "stripe") else None
    return _fetcher(settings), provider, _shopify(settings) if settings.payouts == "shopify" else None


def _drafter(settings: Settings) -> Drafter | None:
    if not settings.model:
        return None
    from workflow.model import ModelDrafter

    return ModelDrafter(settings.model)


def _reader(settings: Settings) -> "Model | None":
    if not settings.model:
        return None
    from bot.dialogue.model import Model

    return Model(settings.model)


@contextmanager
def open_shop(settings: Settings, welcome_hint: str = "") -> Iterator[Shop]:
    """The shop's parts, with nothing running. An empty data folder is set up, and an accepted import finished."""
    (settings.data_dir / "policies").mkdir(exist_ok=True)
    keep_private(settings)
    with closing(Database(settings.database)) as db:
        leftovers.finish(db)
        fetcher = _fetcher(settings)
        orders = Live(db, fetcher) if fetcher else Imported()
        policy = PolicySource(settings.policy_location, settings.data_dir / "last-good-policy.json")
        desk = Desk(db, _provider(settings), policy, orders)
        yield Shop(settings, db, orders, desk, welcome_hint, fetcher)


@contextmanager
def only_server(settings: Settings) -> Iterator[None]:
    """Two servers on one SQLite file could not see each other's chats, so the second is refused."""
    lock = FileLock(settings.database_path.with_suffix(".lock"), timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise UserError(f"Another refundbot server is using {settings.database_path}. Stop it first.") from None
    try:
        yield
    finally:
        lock.release()


def check_policy(shop: Shop) -> None:
    """A policy that never worked is a bad setting. One that is only down or freshly broken must not stop payouts."""
    policy = shop.desk.policy
    if not is_url(policy.location) and not policy.last_good:
        try:
            asyncio.run(policy.versions())
        except PolicyUnavailable as error:
            raise UserError(f"REFUNDBOT_POLICY: {error}") from None


def tracing_for(shop: Shop) -> "Tracing":
    from telemetry.setup import BadVariable, Tracing

    try:
        return Tracing(shop.settings.traces_path, shop.settings.secret_values)
    except BadVariable as error:
        raise UserError(str(error)) from None


@asynccontextmanager
async def driving(shop: Shop, role: Role = "both") -> AsyncIterator[None]:
    """Runs the graph for the shop's cases."""
    from workflow.erasure.retention import Retention
    from workflow.runner.starting import running
    from workflow.state import Context

    desk, assistant = shop.desk, None
    # A worker that was started without the shop's limits must not lift them.
    if role != "worker":
        await shop.db.write(house_rules.keep, shop.settings.house_rules)
        assistant = shop.assistant
    await desk.policy.freshen()
    context = Context(shop.db, shop.orders, desk.policy, desk.provider, _drafter(shop.settings))
    chores = [asyncio.create_task(chore) for chore in (leftovers.keep_finishing(shop.db), desk.policy.watch())]
    chores.append(asyncio.create_task(order_updates.keep_updating(shop.db, desk.provider)))
    if days := shop.settings.retention_days:
        chores.append(asyncio.create_task(Retention(shop.db, shop.settings.checkpoints, timedelta(days)).run()))
    try:
        async with (
            running(context, shop.settings.checkpoints, drives=role != "server") as runner,
            assistant.running(runner.checkpoints) if assistant else nullcontext(),
        ):
            yield
    finally:
        for chore in chores:
            chore.cancel()
        await desk.provider.close()
        if shop.fetcher:
            await shop.fetcher.close()


@asynccontextmanager
async def mailing(shop: Shop, is_there: Callable[[str], bool], tell_staff: Callable[[], None]) -> AsyncIterator[None]:
    """Sends the shop's e-mail. `is_there` says whether a conversation has an open window."""
    settings = shop.settings
    if not (settings.smtp_url and settings.mail_from and settings.public_url):
        await shop.db.write(collecting.switch_off)
        yield
        return
    from bot.mail.letters import Stationery
    from bot.mail.mailer import Mailer

    await shop.db.write(collecting.switch_on)
    stationery = Stationery(shop.dialogue, sender(settings.mail_from), settings.public_url, lambda: shop.name)
    mailer = Mailer(shop.db, relay_at(settings.smtp_url.get_secret_value()), stationery, is_there, tell_staff)
    task = asyncio.create_task(mailer.run())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


@asynccontextmanager
async def announcing(shop: Shop, tell_staff: Callable[[], None]) -> AsyncIterator[None]:
    """Tells staff's channels of new and overdue cases, and sends the shop's webhooks."""
    from bot.outbox.channels import couriers, use_only

    running = couriers(shop.settings, shop.db, lambda: shop.name, tell_staff)
    await shop.db.write(use_only, [courier.kind for courier in running])
    tasks = [asyncio.create_task(courier.run()) for courier in running]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
