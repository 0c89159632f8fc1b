"""Keeps this process in the list of those that share a PostgreSQL database, and acts on what the others have."""

import asyncio
import logging
import os
import secrets
import socket
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta

from bot import agreement
from bot.mail.sorting import IsThere
from bot.outbox.switches import SharedSwitches
from bot.settings import Settings
from workflow import rate_limits
from workflow.case import house_rules
from workflow.chores import in_the_background
from workflow.outbox import mails
from workflow.policy_source import PolicySource, PolicyUnavailable, is_url
from workflow.store import processes
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Database, Tx
from workflow.store.processes import GONE_AFTER, Process

log = logging.getLogger(__name__)

REPORT_EVERY_S = 2.0
COMPLAIN_EVERY = timedelta(minutes=1)
TIDY_EVERY = timedelta(seconds=30)


class Roster:
    def __init__(
        self,
        db: Database,
        settings: Settings,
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
            money=settings.money,
            has_policy=False,
            channels=frozenset(channels),
        )
        self._switches = SharedSwitches(self._me.channels)
        # A worker that was started without the shop's limits must not lift them.
        self._rules_to_keep = settings.house_rules if serves else None
        self._reported_at: datetime | None = None
        self._sure_from = self._tidy_at = self._complain_at = db.clock()

    def agrees(self) -> bool:
        return self._me.problem is None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.report()
        try:
            async with in_the_background(self._keep_reporting):
                yield
        finally:
            with suppress(StorageUnavailable):
                await self._db.write(processes.remove, self._me.id)

    async def report(self) -> None:
        before = self._me.problem
        self._me = await self._db.write(self._report, await self._has_policy())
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
        others = [other for other in processes.running(tx) if other.id != me.id]
        is_sure = self._is_sure_of_the_others(tx.now)
        if me.serves and is_sure:
            agreement.put_forward(tx, me, others)
        me = me.model_copy(update={"problem": agreement.problem_of(tx, me, others)})
        if me.problem is None and self._rules_to_keep:
            if self._rules_to_keep != house_rules.current(tx) and any(other.serves for other in others):
                log.warning("This server's approval limits and clocks differ from the others', and now hold for all.")
            house_rules.keep(tx, self._rules_to_keep)
        if is_sure and tx.now >= self._tidy_at:
            if me.serves:
                self._switches.tend(tx, {channel for other in others for channel in other.channels})
            self._tidy_at = tx.now if rate_limits.drop_old(tx) else tx.now + TIDY_EVERY
        tx.changes.for_staff = me.problem != self._me.problem
        processes.note(tx, me)
        return me

    def _is_sure_of_the_others(self, now: datetime) -> bool:
        """After an outage all seem to be gone, until they have had the time to report again."""
        if self._reported_at and now - self._reported_at > GONE_AFTER / 2:
            self._sure_from = now + GONE_AFTER
        return now >= self._sure_from

    def _showing(self, tx: Tx) -> frozenset[str]:
        if self._is_there is None:
            return frozenset()
        return frozenset(mail_id for mail_id, conversation in mails.waiting_replies(tx) if self._is_there(conversation))
