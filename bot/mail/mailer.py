"""Sends what is queued, in a task of its own and outside any transaction, so a dead server delays only mail."""

import logging
from contextlib import aclosing
from dataclasses import dataclass, replace
from datetime import timedelta
from email.message import EmailMessage

from bot.mail import addresses, collecting, failures, rounds, smtp, sorting
from bot.mail.letters import Stationery
from bot.mail.relay import Relay
from bot.mail.smtp import Trouble
from workflow.chores import Chore
from workflow.outbox import mails
from workflow.outbox.mails import Mail
from workflow.store.database import Database, Tx

log = logging.getLogger(__name__)

# The wait after each try but the last. Together they outlast a night's outage.
BACK_OFF = tuple(timedelta(minutes=minutes) for minutes in (1, 5, 15, 60, 240, 720))
# Nobody is still waiting for a link after that.
LINK_BACK_OFF = tuple(timedelta(seconds=seconds) for seconds in (15, 60, 300))
LETTERS_PER_CONNECTION = 20


def _back_off(mail: Mail) -> tuple[timedelta, ...]:
    return LINK_BACK_OFF if mail.name == "link" else BACK_OFF


@dataclass
class Mailer:
    db: Database
    relay: Relay
    stationery: Stationery
    is_there: sorting.IsThere

    @property
    def chore(self) -> Chore:
        return Chore("send_mail", self.run, lambda tx: _rest_s(tx) <= 0, self.take_a_turn)

    async def run(self) -> None:
        await rounds.keep_sending(self.db, self.take_a_turn, "E-mail")

    async def take_a_turn(self) -> float:
        """Sends one batch of what is due, and returns the seconds until the next look."""
        if (rest_s := await self.db.read(_rest_s)) > 0:
            return rest_s
        if batch := await self.db.write(self._take):
            await self._send(batch)
        return await self.db.read(_rest_s)

    async def _send(self, batch: list[tuple[Mail, EmailMessage]]) -> None:
        async with aclosing(smtp.deliver(self.relay, [letter for _, letter in batch])) as answers:
            sent = iter(batch)
            async for trouble in answers:
                mail, _ = next(sent)
                if trouble:
                    log.warning("E-mail %s was not sent at try %d: %s", mail.id, mail.tries, trouble.why)
                if not await self.db.write(_record, mail, trouble):
                    return

    def _take(self, tx: Tx) -> list[tuple[Mail, EmailMessage]]:
        """A try is counted before it is made, so even one that kills the process is made only so often."""
        collecting.collect(tx)
        batch = []
        for mail in mails.due(tx, LETTERS_PER_CONNECTION):
            waits, to = _back_off(mail), addresses.mailbox(sorting.recipient(tx, mail))
            if ending := sorting.needless(tx, mail, self.is_there):
                mails.end(tx, mail.id, ending)
            elif to is None:
                mails.end(tx, mail.id, "no_address")
            elif until := sorting.held_until(tx, mail):
                mails.change(tx, mail.id, next_try_at=until)
            elif mail.tries > len(waits):
                failures.fail(tx, mail, "gave_up", mail.detail or "no try was finished")
            else:
                again_at = tx.now + waits[min(mail.tries, len(waits) - 1)]
                recipient = mail.recipient if mail.name == "link" else to.addr_spec
                mails.change(tx, mail.id, tries=mail.tries + 1, next_try_at=again_at, recipient=recipient)
                try:
                    batch.append((replace(mail, tries=mail.tries + 1), self.stationery.letter(tx, mail, to)))
                except (LookupError, ValueError):
                    # One letter that can't be written must not hold up those behind it.
                    log.exception("E-mail %s could not be written", mail.id)
                    failures.fail(tx, mail, "gave_up", "it could not be written; the server's log says why")
        return batch


def _rest_s(tx: Tx) -> float:
    if collecting.is_behind(tx):
        return 0
    return rounds.rest_until(mails.next_due_at(tx), tx.now)


def _record(tx: Tx, mail: Mail, trouble: Trouble | None) -> bool:
    """False if this process froze, and another has since taken the mail, and so the rest of its batch."""
    stored = mails.get(tx, mail.id)
    is_ours = stored.tries == mail.tries
    # A link can be used while a second copy of it is being sent.
    if stored.status != "waiting" or not is_ours:
        return is_ours
    if trouble is None:
        mails.end(tx, mail.id, "sent")
    elif trouble.final or mail.tries > len(_back_off(mail)):
        failures.fail(tx, mail, "refused" if trouble.final else "gave_up", trouble.why)
    else:
        mails.change(tx, mail.id, detail=trouble.why, next_try_at=tx.now + _back_off(mail)[mail.tries - 1])
    return True
