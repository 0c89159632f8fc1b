"""The one place where everything is wired."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, nullcontext
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property, partial
from typing import TYPE_CHECKING, Literal

from filelock import FileLock, Timeout

from bot import agreement
from bot.errors import UserError
from bot.mail import links
from bot.mail.addresses import sender
from bot.mail.relay import relay_at
from bot.private_files import keep_private
from bot.settings import Settings
from workflow.case import house_rules
from workflow.chores import Chore, doing, in_the_background, periodic
from workflow.desk.desk import Desk
from workflow.drafting import Drafter
from workflow.integrations import registry
from workflow.orders import importing
from workflow.orders.live import Live
from workflow.orders.source import Fetcher, Imported, OrderSource
from workflow.payouts import disputes, order_updates
from workflow.payouts.provider import Manual, Provider
from workflow.payouts.sandbox import Sandbox
from workflow.policy_source import PolicySource, PolicyUnavailable, is_url
from workflow.store import processes
from workflow.store.database import Database, Tx

if TYPE_CHECKING:
    from bot.dialogue.conversation import Dialogue
    from bot.dialogue.model import Model
    from bot.staff.assistant.assistant import Assistant
    from telemetry.setup import Tracing
    from telemetry.store import Store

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
        from bot.staff.assistant.assistant import Assistant

        return Assistant(self.settings.model, self.db, self.desk.policy)

    @property
    def name(self) -> str:
        versions = self.desk.policy.last_good
        return max(versions, key=lambda policy: policy.effective_from).name if versions else "Refund desk"


def _provider(settings: Settings) -> Provider:
    if settings.payouts == "sandbox":
        return Sandbox(settings.postgres or settings.sandbox_path)
    return registry.connect("payouts", settings) or Manual()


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
        importing.finish_unfinished(db)
        fetcher: Fetcher | None = registry.connect("orders", settings)
        orders = Live(db, fetcher) if fetcher else Imported()
        policy = PolicySource(settings.policy_location, settings.data_dir / "last-good-policy.json")
        desk = Desk(db, _provider(settings), policy, orders)
        if db.backend.is_shared:
            desk = replace(desk, check_settings=partial(agreement.check, settings.money))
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


def span_store(shop: Shop) -> "Store":
    return shop.db.backend.span_store(shop.settings.traces_path)


def tracing_for(shop: Shop) -> "Tracing":
    from telemetry.setup import BadVariable, Tracing

    try:
        return Tracing(span_store(shop), shop.settings.secret_values)
    except BadVariable as error:
        raise UserError(str(error)) from None


@asynccontextmanager
async def driving(
    shop: Shop, role: Role = "both", is_there: Callable[[str], bool] | None = None
) -> AsyncIterator[None]:
    """Runs the graph for the shop's cases, and the chores.

    A process that has the chat gives `is_there`, which says whether a conversation has an open window. Only such a
    one sends mail, announcements and webhooks.
    """
    from workflow.runner.runner import running
    from workflow.state import Context

    settings, desk, serves = shop.settings, shop.desk, role != "worker"
    assistant = shop.assistant if serves else None
    senders = _senders(shop, is_there) if is_there else {}
    await desk.policy.freshen()
    context = Context(shop.db, shop.orders, desk.policy, desk.provider, _drafter(settings))
    try:
        async with (
            _joining(shop, serves, set(senders), is_there) as agrees,
            in_the_background(desk.policy.watch),
            doing(shop.db, [*senders.values(), *_chores(shop, serves, agrees)]),
            running(context, drives=lambda: role != "server" and agrees()) as runner,
            assistant.running(runner.checkpoints) if assistant else nullcontext(),
        ):
            yield
    finally:
        await desk.provider.close()
        if shop.fetcher:
            await shop.fetcher.close()


@asynccontextmanager
async def _joining(
    shop: Shop, serves: bool, channels: set[str], is_there: Callable[[str], bool] | None
) -> AsyncIterator[Callable[[], bool]]:
    """Stores the settings that hold for the whole shop. Gives what says whether this process has those."""
    from bot.outbox import switches
    from bot.roster import Roster

    settings = shop.settings
    if shop.db.backend.is_shared:
        roster = Roster(shop.db, settings, shop.desk.policy, serves=serves, channels=channels, is_there=is_there)
        async with roster.running():
            yield roster.agrees
        return

    def keep(tx: Tx) -> None:
        house_rules.keep(tx, settings.house_rules)
        # For the first workers, should the shop move to PostgreSQL.
        processes.put_in_force(tx, settings.money)
        if is_there:
            switches.use_only(tx, channels)

    await shop.db.write(keep)
    yield lambda: True


def _chores(shop: Shop, serves: bool, agrees: Callable[[], bool]) -> list[Chore]:
    from workflow.erasure import retention

    found = [importing.chore(shop.db), order_updates.chore(shop.db, shop.desk.provider, agrees)]
    if serves:
        found.append(disputes.chore(shop.db, shop.desk.provider, shop.orders))
    # Like the approval limits, this is for a server to set.
    if serves and (days := shop.settings.retention_days):
        keeper = retention.Retention(shop.db, timedelta(days))
        period = timedelta(seconds=retention.LOOK_EVERY_S)
        found.append(periodic(shop.db, "retention", "last_retention", period, keeper.run, keeper.erase_what_is_old))
    return found


def _senders(shop: Shop, is_there: Callable[[str], bool]) -> dict[str, Chore]:
    """By channel."""
    from bot.mail.letters import Stationery
    from bot.mail.mailer import Mailer
    from bot.outbox.channels import couriers
    from bot.outbox.switches import MAIL

    settings = shop.settings
    found: dict[str, Chore] = {each.kind: each.chore for each in couriers(settings, shop.db, lambda: shop.name)}
    if settings.smtp_url and settings.mail_from and settings.public_url:
        stationery = Stationery(shop.dialogue, sender(settings.mail_from), settings.public_url, lambda: shop.name)
        found[MAIL] = Mailer(shop.db, relay_at(settings.smtp_url.get_secret_value()), stationery, is_there).chore
    return found
