"""The channels that a shop's settings name, and what staff see at the top of the desk when one fails."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.headerregistry import Address
from email.utils import parsedate_to_datetime

from bot.mail.mailer import HOW_IT_FAILED, what_is
from bot.settings import Settings
from bot.staff_mail import StaffMailer
from workflow.case import cases, webhooks
from workflow.case.announcements import Announcer
from workflow.conversations import letters
from workflow.integrations.slack import SlackAnnouncer
from workflow.outbox import deliveries, mails, smtp
from workflow.outbox.addresses import MailServer, mailbox, sender
from workflow.outbox.deliveries import Delivery, Sender, post
from workflow.outbox.engine import Failure, Trouble
from workflow.payouts.outcome import raise_alarm
from workflow.signing import signed_headers
from workflow.store.database import Tx

SHOWN_FOR = timedelta(days=3)
"""How long a failure shows at the top of the desk."""
SHOWN = 3
# A server that reads the mailbox says so again every minute.
STILL_DOWN_FOR = timedelta(minutes=10)
LONGEST_WAIT = timedelta(hours=6)
"""The longest `Retry-After` that is honoured."""
# Some three minutes in: longer than a receiver's restart, and soon enough to stop a parcel by phone.
LATE_AT_TRY = 4
"""Failed tries at a cancellation's webhook before its case gets an alarm."""
_ANNOUNCED = {"announce_email": "by e-mail", "announce_url": "to the webhook"}


def senders(settings: Settings, shop_name: Callable[[], str]) -> list[Sender]:
    """A new channel is registered here."""
    found: list[Sender] = []
    if (relay := settings.relay) and settings.mail_from and (to := mailbox(settings.announce_email)):
        found.append(MailAnnouncer(shop_name, settings.public_url, relay, sender(settings.mail_from), to))
    if relay and settings.mail_from and settings.public_url:
        found.append(StaffMailer(shop_name, settings.public_url, relay, sender(settings.mail_from)))
    if settings.announce_url:
        found.append(SlackAnnouncer(shop_name, settings.public_url, settings.announce_url.get_secret_value()))
    if settings.webhook_url and settings.webhook_secret:
        found.append(WebhookSender(settings.webhook_url.get_secret_value(), settings.webhook_secret.get_secret_value()))
    return found


@dataclass
class MailAnnouncer(Announcer):
    kind = "announce_email"
    relay: MailServer
    sender: Address
    to: Address

    def body(self, subject: str, text: str) -> dict[str, str]:
        return {"subject": subject, "text": text}

    async def send(self, delivery: Delivery) -> Trouble | None:
        subject, text = delivery.body["subject"], delivery.body["text"]
        letter = smtp.plain_letter(delivery.id, self.sender, self.to, subject, text, delivery.created_at)
        async with smtp.Connection(self.relay) as connection:
            return await connection.send(letter)


@dataclass
class WebhookSender(Sender):
    """As in the Standard Webhooks specification. No answer is final, since a wrong secret or route can be mended."""

    kind = webhooks.KIND
    url: str = field(repr=False)
    secret: str = field(repr=False)
    # About a day in all, and never so long that a receiver which is back waits more than an hour.
    back_off = tuple(timedelta(seconds=seconds) for seconds in (5, 30, 120, 300, 900, 1_800, *[3_600] * 23))

    async def send(self, delivery: Delivery) -> Trouble | None:
        body = json.dumps(delivery.body)
        answer = await post(self.url, body, signed_headers(self.secret, body, delivery.id))
        if isinstance(answer, Trouble):
            return answer
        wait = _asked_wait(answer.headers.get("Retry-After", ""))
        return None if answer.is_success else Trouble(f"the webhook answered {answer.status_code}", wait=wait)

    def failed(self, tx: Tx, delivery: Delivery, trouble: Trouble, ending: Failure | None) -> None:
        """One that is still being tried is worth an alarm only if a cancellation hangs on it."""
        super().failed(tx, delivery, trouble, ending)
        what, data, why = delivery.body["type"], delivery.body["data"], trouble.why
        if ending:
            # With its time, since an alarm that was raised before stays quiet.
            alarm = (
                f"The webhook {what} was given up on ({why}) at {tx.now:%Y-%m-%d %H:%M} UTC. Tell its receiver another "
                "way, or have it mended. Acknowledging this sends it again."
            )
        elif delivery.tries >= LATE_AT_TRY and any(item["cancellation"] for item in data["items"]):
            advice = "Check that the warehouse knows where this cancellation stands."
            alarm = f"The webhook {what} is late ({why}). {advice}"
        else:
            return
        raise_alarm(tx, cases.get(tx, data["id"]), alarm)


def _asked_wait(retry_after: str) -> timedelta:
    """The header holds seconds or a date. One that can't be read asks for nothing."""
    try:
        if retry_after.isdecimal():
            seconds = float(retry_after)
        else:
            seconds = (parsedate_to_datetime(retry_after) - datetime.now(UTC)).total_seconds()
    except (ValueError, TypeError, OverflowError):
        seconds = 0
    return timedelta(seconds=min(seconds, LONGEST_WAIT.total_seconds()))


def recent_failures(tx: Tx) -> str | None:
    said, since = [], tx.now - SHOWN_FOR
    # At the first try, while the letters can still be saved.
    if held := mails.held_up_by_the_sender(tx):
        said.append(f"No e-mail is going out: {held.detail}. What is waiting will be tried again.")
    if (place := letters.place(tx)).trouble_at and tx.now - place.trouble_at < STILL_DOWN_FOR:
        said.append(f"No e-mail is being read: {place.trouble}. It waits in the mailbox.")
    if failed := mails.failed_since(tx, since, SHOWN + 1):
        said.append("Some e-mail was not delivered.")
        said += [f"The {what_is(m)} to {m.recipient} {HOW_IT_FAILED[m.status]} ({m.detail})." for m in failed[:SHOWN]]
        said += ["There are more."] if len(failed) > SHOWN else []
    for kind, where in _ANNOUNCED.items():
        if lost := deliveries.last_failed(tx, kind, since):
            said.append(f"An announcement {where} {HOW_IT_FAILED[lost.status]} ({lost.detail}).")
    if lost := deliveries.last_failed(tx, StaffMailer.kind, since):
        said.append(f"A sign-in link for a member of staff {HOW_IT_FAILED[lost.status]} ({lost.detail}).")
    return " ".join(said) or None
