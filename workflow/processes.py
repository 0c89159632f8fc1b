"""The servers and workers that share a database. The list hands out no work: it says who has which settings.

The settings for moving money stay in force for as long as any process runs with them. So one that is started with
others changes nothing, and a deliberate change takes effect when the last of the old processes stops.
"""

import asyncio
import logging
import os
import secrets
import socket
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta

from pydantic import BaseModel
from sqlalchemy import delete, insert, or_, select

from workflow import rate_limits
from workflow.case import house_rules
from workflow.case.house_rules import HouseRules
from workflow.chores import in_the_background
from workflow.outbox import mails
from workflow.outbox.channels import SharedSwitches, use_only
from workflow.policy_source import PolicySource, PolicyUnavailable, is_url
from workflow.refusal import Refusal
from workflow.store import shop
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Database, Tx
from workflow.store.locks import SHOP, Lock, On
from workflow.store.tables import processes

log = logging.getLogger(__name__)

# Longer than a writer can be kept waiting for its turn.
GONE_AFTER = timedelta(seconds=15)
REPORT_EVERY_S = 2.0
COMPLAIN_EVERY = timedelta(minutes=1)
TIDY_EVERY = timedelta(seconds=30)
TIDY_ALONE_EVERY_S = 600
_KEY: shop.Setting = "money_settings"
_LIST = Lock(On.NOTE, processes.name)
_WAY_OUT = "Give it the shop's settings or, to change those, restart every server and worker with the new ones."

IsThere = Callable[[str], bool]
"""Whether a conversation has an open window in this process."""


class MoneySettings(BaseModel, frozen=True):
    payouts: str
    orders: str
    labels: str = "slip"
    exchanges: str = "manual"


class Process(BaseModel, frozen=True):
    id: str
    name: str
    """For people."""
    serves: bool
    money: MoneySettings
    has_policy: bool
    channels: frozenset[str] = frozenset()
    showing: frozenset[str] = frozenset()
    """The ids of the waiting mails whose reply is in one of its open windows."""
    problem: str | None = None


def running(tx: Tx) -> list[Process]:
    seen = select(processes.c.body).where(processes.c.seen_at > tx.now - GONE_AFTER).order_by(processes.c.id)
    return [Process.model_validate(body) for body in tx.sql.scalars(seen)]


def _note(tx: Tx, process: Process) -> None:
    _remove(tx, process.id)
    tx.sql.execute(insert(processes), {"id": process.id, "seen_at": tx.now, "body": process.model_dump(mode="json")})


def _remove(tx: Tx, process_id: str) -> None:
    """Those that are gone go with it."""
    tx.sql.execute(
        delete(processes).where(or_(processes.c.id == process_id, processes.c.seen_at <= tx.now - GONE_AFTER))
    )


def in_force(tx: Tx) -> MoneySettings | None:
    """None until a server has run."""
    stored = shop.setting(tx, _KEY)
    return MoneySettings.model_validate_json(stored) if stored else None


def _put_in_force(tx: Tx, money: MoneySettings) -> None:
    shop.keep(tx, _KEY, money.model_dump_json())


def _difference(these: MoneySettings, those: MoneySettings) -> str:
    return " and ".join(f"REFUNDBOT_{name.upper()}={value}" for name, value in these if value != getattr(those, name))


def _mismatch(who: str, own: MoneySettings, shops: MoneySettings | None) -> str | None:
    if shops is None or shops == own:
        return None
    return f"{who} has {_difference(own, shops)}, but the shop runs with {_difference(shops, own)}."


def _put_forward(tx: Tx, server: Process, others: list[Process]) -> None:
    old = in_force(tx)
    if old != server.money and all(other.money != old for other in others):
        _put_in_force(tx, server.money)
        if old:
            new = server.money
            log.warning("The shop now runs with %s, in place of %s.", _difference(new, old), _difference(old, new))


def _problem_of(tx: Tx, me: Process, others: list[Process]) -> str | None:
    if mismatch := _mismatch(me.name, me.money, in_force(tx)):
        return f"{mismatch} It drives no cases{' and takes no decisions' if me.serves else ''}. {_WAY_OUT}"
    peers = [other for other in others if other.money == me.money]
    # A shop may do without a policy, but only a server can show that this one does.
    if me.has_policy or (any(p.serves for p in (me, *peers)) and not any(peer.has_policy for peer in peers)):
        return None
    return f"{me.name} has no policy, so it drives no cases. Set REFUNDBOT_POLICY, or fill its folder 'policies'."


def check_settings(own: MoneySettings, tx: Tx) -> None:
    """An approval fixes who pays, so one made with the wrong settings would be left for staff to pay by hand."""
    if mismatch := _mismatch("The process that took this", own, in_force(tx)):
        raise Refusal("conflict", f"{mismatch} Nothing was changed. {_WAY_OUT}")


class Membership:
    """Keeps this process in the list, and acts on what the others have. On SQLite it is alone, and needs no list."""

    def __init__(
        self,
        db: Database,
        money: MoneySettings,
        rules: HouseRules,
        policy: PolicySource,
        *,
        serves: bool,
        channels: Collection[str] = (),
        is_there: IsThere | None = None,
    ) -> None:
        self._db, self._policy, self._is_there = db, policy, is_there
        self._me = Process(
            id=secrets.token_hex(8),
            name=f"The {'server' if serves else 'worker'} on {socket.gethostname()} (process {os.getpid()})",
            serves=serves,
            money=money,
            has_policy=False,
            channels=frozenset(channels),
        )
        self._switches = SharedSwitches(self._me.channels)
        # A worker that was started without the shop's limits must not lift them.
        self._rules_to_keep = rules if serves else None
        self._has_left = False
        self._reported_at: datetime | None = None
        self._sure_from = self._tidy_at = self._complain_at = db.clock()

    def agrees(self) -> bool:
        return self._me.problem is None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if not self._db.backend.is_shared:
            await self._db.write(self._take_charge)
            async with in_the_background(self._keep_tidying):
                yield
            return
        await self.report()
        try:
            async with in_the_background(self._keep_reporting):
                yield
        finally:
            self._has_left = True
            with suppress(StorageUnavailable):
                await self._db.write_on(_LIST, _remove, self._me.id)

    def _take_charge(self, tx: Tx) -> None:
        """A lone server's settings are the shop's. Those for money are for its first workers, should it ever move."""
        _put_in_force(tx, self._me.money)
        if self._rules_to_keep:
            house_rules.keep(tx, self._rules_to_keep)
        if self._is_there:
            use_only(tx, self._me.channels)
        rate_limits.drop_old(tx)

    async def _keep_tidying(self) -> None:
        """A lone server stores the counts of sign-in links, and each stands for a customer's address."""
        while True:
            await asyncio.sleep(TIDY_ALONE_EVERY_S)
            # The runner's sweep reports an outage.
            with suppress(StorageUnavailable):
                while await self._db.write(rate_limits.drop_old):
                    pass

    async def report(self) -> None:
        before = self._me.problem
        self._me = await self._db.write_on(_LIST, self._report, await self._has_policy())
        now = self._reported_at = self._db.clock()
        if self._me.problem is None:
            self._rules_to_keep = None
            if before:
                log.warning("%s now has the shop's settings, and does its share.", self._me.name)
        elif self._me.problem != before or now >= self._complain_at:
            self._complain_at = now + COMPLAIN_EVERY
            log.error("%s", self._me.problem)

    async def _keep_reporting(self) -> None:
        while True:
            await asyncio.sleep(REPORT_EVERY_S)
            try:
                # The runner's sweep reports an outage.
                with suppress(StorageUnavailable):
                    await self.report()
            except Exception:
                log.exception("This process could not report to the others, and will try again")

    async def _has_policy(self) -> bool:
        try:
            # A URL that is down is so for every process.
            return is_url(self._policy.location) or bool(await self._policy.versions())
        except PolicyUnavailable:
            return False

    def _report(self, tx: Tx, has_policy: bool) -> Process:
        me = self._me.model_copy(update={"has_policy": has_policy, "showing": self._showing(tx)})
        others = [other for other in running(tx) if other.id != me.id]
        is_sure = self._is_sure_of_the_others(tx.now)
        if me.serves and is_sure:
            _put_forward(tx, me, others)
        me = me.model_copy(update={"problem": _problem_of(tx, me, others)})
        if me.problem is None and self._rules_to_keep and self._rules_to_keep != house_rules.current(tx):
            tx.hold(SHOP)
            if any(other.serves for other in others):
                log.warning("This server's approval limits and clocks differ from the others', and now hold for all.")
            house_rules.keep(tx, self._rules_to_keep)
        if is_sure and tx.now >= self._tidy_at:
            if me.serves:
                self._switches.tend(tx, {channel for other in others for channel in other.channels})
            self._tidy_at = tx.now if rate_limits.drop_old(tx) else tx.now + TIDY_EVERY
        tx.changes.for_staff = me.problem != self._me.problem
        # A report that was cancelled may still be on its thread.
        if not self._has_left:
            _note(tx, me)
        return me

    def _is_sure_of_the_others(self, now: datetime) -> bool:
        """After an outage all seem to be gone, until they have had the time to report again."""
        if self._reported_at and now - self._reported_at > GONE_AFTER / 2:
            self._sure_from = now + GONE_AFTER
        return now >= self._sure_from

    def _showing(self, tx: Tx) -> frozenset[str]:
        if self._is_there is None:
            return frozenset()
        return frozenset(mail.id for mail in mails.waiting_replies(tx) if self._is_there(mail.conversation_id or ""))
