"""The one place where everything is wired."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, nullcontext
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from filelock import FileLock, Timeout

from bot.errors import UserError
from bot.settings import Settings
from bot.vault import KEY_FILE
from workflow import processes
from workflow.case.house_rules import HouseRules
from workflow.chores import Chore, doing, in_the_background
from workflow.desk.desk import Desk
from workflow.drafting import Drafter
from workflow.integrations import registry
from workflow.orders import importing
from workflow.orders.live import Live
from workflow.orders.source import Fetcher, Imported, OrderSource
from workflow.outbox import engine
from workflow.outbox.addresses import mailbox, sender
from workflow.outbox.engine import Channel
from workflow.payouts import disputes
from workflow.payouts.order_returns import ReturnUpdater
from workflow.payouts.order_updates import OrderUpdater
from workflow.payouts.provider import Manual, OrderKeeper, Provider
from workflow.payouts.sandbox import Sandbox
from workflow.policy_source import PolicySource, PolicyUnavailable, is_url
from workflow.processes import IsThere, Membership
from workflow.returns.ports import Makers, SandboxMaker
from workflow.store import admin
from workflow.store.database import Database

if TYPE_CHECKING:
    from bot.dialogue.conversation import Dialogue
    from bot.dialogue.model import Model
    from bot.mail.inbox import Inbox
    from bot.staff.assistant.assistant import Assistant
    from telemetry.setup import Tracing
    from telemetry.store import Store

Role = Literal["both", "server", "worker"]
"""A server talks to people, and a worker drives cases. Only on PostgreSQL can a process be just one of them."""

log = logging.getLogger(__name__)

_OTHERS = 0o077
_ANYONE = 0o007


@dataclass
class Shop:
    """A running server's changes with its settings, so read its parts when they are needed, and don't keep them."""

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
        from bot.mail.mailer import send_link

        settings = self.settings
        by_link = partial(send_link, is_live=self.fetcher is not None) if settings.smtp_url else None
        return Dialogue(
            self.desk,
            self.orders,
            _reader(settings),
            settings.data_dir,
            by_link,
            self.welcome_hint,
            languages=settings.languages,
            public_url=settings.public_url,
        )

    @cached_property
    def assistant(self) -> "Assistant | None":
        """It answers only while the shop is `driving`."""
        if not self.settings.model:
            return None
        from bot.staff.assistant.assistant import Assistant

        return Assistant(self.settings.model, self.db, self.desk.policy)

    @cached_property
    def logo(self) -> bytes | None:
        from bot.mail.composer import logo_in

        return logo_in(self.settings.data_dir)

    @property
    def name(self) -> str:
        versions = self.desk.policy.last_good
        of_the_policy = max(versions, key=lambda policy: policy.precedence).name if versions else None
        return self.settings.shop_name or of_the_policy or "Refund desk"

    def renewed(self, *, serves: bool) -> "Shop":
        """On what has been saved since. Whatever is wrong with that is raised here, while this one still runs."""
        new = _wired(_as_saved(self.settings, self.db), self.db, self.desk.policy, self.welcome_hint)
        if serves:
            _ = new.dialogue, new.logo
        return new

    def become(self, other: "Shop") -> None:
        """Only while it is not `driving`."""
        self.__dict__ = other.__dict__

    @property
    def house_rules(self) -> HouseRules:
        live = "stoppable" if isinstance(self.desk.provider, OrderKeeper) else "confirmed"
        return self.settings.house_rules.model_copy(update={"unshipped": live if self.fetcher else "assumed"})


def _provider(settings: Settings, db: Database) -> Provider:
    if settings.payouts == "sandbox":
        return Sandbox(db.backend.sandbox_books(settings.sandbox_path))
    return registry.connect("payouts", settings) or Manual()


def makers_for(settings: Settings) -> Makers:
    """The caller closes them."""
    label = SandboxMaker("Sandbox Post") if settings.labels == "sandbox" else registry.connect("labels", settings)
    exchange = SandboxMaker() if settings.exchanges == "sandbox" else registry.connect("exchanges", settings)
    return Makers(label, exchange)


def _drafter(settings: Settings) -> Drafter | None:
    if not settings.model:
        return None
    from workflow.drafting import ModelDrafter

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
    _keep_private(settings)
    with closing(Database(settings.database)) as db:
        importing.finish_unfinished(db)
        settings = _as_saved(settings, db)
        policy = PolicySource(settings.policy_location, settings.data_dir / "last-good-policy.json")
        yield _wired(settings, db, policy, welcome_hint)


def _as_saved(settings: Settings, db: Database) -> Settings:
    with db.reading() as tx:
        if db.backend.is_shared:
            admin.lay_out_files(tx, settings.data_dir)
        return settings.with_what_is_saved(tx)


def _wired(settings: Settings, db: Database, policy: PolicySource, welcome_hint: str) -> Shop:
    fetcher: Fetcher | None = registry.connect("orders", settings)
    orders = Live(db, fetcher) if fetcher else Imported()
    desk = Desk(db, _provider(settings, db), policy, orders)
    if db.backend.is_shared:
        desk = replace(desk, check_settings=partial(processes.check_settings, settings.money))
    return Shop(settings, db, orders, desk, welcome_hint, fetcher)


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
async def driving(shop: Shop, role: Role = "both", is_there: IsThere | None = None) -> AsyncIterator[None]:
    """Runs the graph for the shop's cases, and the chores.

    A process that has the chat gives `is_there`, which says whether a conversation has an open window. Only such a
    one reads and sends mail, and sends announcements and webhooks.
    """
    from workflow.runner.runner import running
    from workflow.state import Context

    settings, desk, serves = shop.settings, shop.desk, role != "worker"
    assistant = shop.assistant if serves else None
    channels = _channels(shop, is_there) if is_there else []
    kinds, sending = [each.kind for each in channels], [engine.chore(shop.db, each) for each in channels]
    rules, inbox = shop.house_rules, _inbox(shop) if is_there else None
    me = Membership(shop.db, settings.money, rules, desk.policy, serves=serves, channels=kinds, is_there=is_there)
    await desk.policy.freshen()
    context = Context(shop.db, shop.orders, desk.policy, desk.provider, _drafter(settings), makers_for(settings))
    try:
        async with (
            me.running(),
            in_the_background(desk.policy.watch),
            doing(shop.db, [*sending, *([inbox.chore] if inbox else []), *_chores(shop, serves, me.agrees)]),
            running(context, drives=lambda: role != "server" and me.agrees()) as runner,
            assistant.running(runner.checkpoints) if assistant else nullcontext(),
        ):
            yield
    finally:
        if inbox:
            inbox.mailbox.close()
        await desk.provider.close()
        await context.makers.close()
        if shop.fetcher:
            await shop.fetcher.close()


def _chores(shop: Shop, serves: bool, agrees: Callable[[], bool]) -> list[Chore]:
    from workflow.erasure.retention import Retention

    updaters = [kind(shop.desk.provider, registry.TITLES, agrees) for kind in (OrderUpdater, ReturnUpdater)]
    found = [importing.chore(shop.db), *(engine.chore(shop.db, updater) for updater in updaters)]
    if serves:
        found.append(disputes.chore(shop.db, shop.desk.provider, shop.orders))
    # Like the approval limits, this is for a server to set.
    if serves and (days := shop.settings.retention_days):
        found.append(Retention(shop.db, timedelta(days)).chore)
    return found


def _channels(shop: Shop, is_there: IsThere) -> list[Channel[Any]]:
    from bot.channels import senders
    from bot.mail.composer import Composer
    from bot.mail.mailer import Mailer
    from workflow.outbox.smtp import Connection

    settings = shop.settings
    found: list[Channel[Any]] = [*senders(settings, lambda: shop.name)]
    if (relay := settings.relay) and settings.mail_from and settings.public_url:
        address, reads = sender(settings.mail_from), settings.imap_url is not None
        composer = Composer(address, settings.public_url, lambda: shop.name, shop.dialogue, shop.logo, reads)
        found.append(Mailer(Connection(relay), composer, is_there))
    return found


def _inbox(shop: Shop) -> "Inbox | None":
    settings = shop.settings
    if not ((server := settings.inbox) and settings.mail_from):
        return None
    from bot.mail.imap import Mailbox
    from bot.mail.inbox import Inbox

    ours = (sender(settings.mail_from), mailbox(server.user))
    return Inbox(shop.db, Mailbox(server), shop.dialogue, {each.addr_spec.lower() for each in ours if each})


def _keep_private(settings: Settings) -> None:
    """Keeps the files that hold secrets or customers' details to their owner.

    The folder itself is left alone, since one that was there before may have other uses.
    """
    folder = settings.data_dir
    databases = (
        settings.database_path,
        settings.checkpoints_path,
        settings.traces_path,
        settings.sandbox_path,
    )
    files = [Path(f"{path}{end}") for path in databases for end in ("", "-wal", "-shm", ".damaged")]
    for path in (folder / ".env", folder / KEY_FILE, *files, *folder.glob("before-restore-*")):
        _restrict(path)


def _restrict(path: Path) -> None:
    try:
        mode = path.stat().st_mode
    except OSError:
        return
    if os.name != "posix" or not mode & _OTHERS:
        return
    try:
        path.chmod(mode & 0o700)
    except OSError as error:
        # A file that is mounted for this user's group is as private as it can be made.
        if mode & _ANYONE:
            log.warning("%s is open to other users, and that could not be changed: %s.", path, error.strerror)
