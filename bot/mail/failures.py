"""Tells staff of mail and announcements that never got out."""

from datetime import timedelta

from bot.mail.smtp import SENDER_REFUSED
from workflow.case import cases
from workflow.outbox import deliveries, mails
from workflow.outbox.mails import Failure, Mail
from workflow.payouts.outcome import raise_alarm
from workflow.store.database import Tx

SHOWN_FOR = timedelta(days=3)
SHOWN = 3
_WHAT = {
    "received": "receipt",
    "staff": "reply from staff",
    "link": "sign-in link",
    "withdrawal_received": "receipt for a withdrawal from the contract",
}
_CHANNELS: dict[deliveries.Kind, str] = {"announce_email": "by e-mail", "announce_url": "to the webhook"}
_HOW = {"refused": "was refused", "gave_up": "was given up on"}


def _what(mail: Mail) -> str:
    return _WHAT.get(mail.name, f"“{mail.name.replace('_', ' ')}” notice")


def fail(tx: Tx, mail: Mail, how: Failure, why: str) -> None:
    mails.end(tx, mail.id, how, why)
    tx.changes.for_staff = True
    # A lost receipt asks nothing of anyone. A lost question or outcome leaves the customer waiting.
    if mail.case_id and mail.name != "received":
        alarm = f"The e-mail with the {_what(mail)} {_HOW[how]} ({why}). Tell the customer another way."
        raise_alarm(tx, cases.get(tx, mail.case_id), alarm)


def recent(tx: Tx) -> str | None:
    """For the top of the desk."""
    return " ".join([*_of_the_sender(tx), *_of_mail(tx), *_of_announcements(tx)]) or None


def _of_the_sender(tx: Tx) -> list[str]:
    """At the first try, while the letters can still be saved."""
    why = mails.holding_up(tx, SENDER_REFUSED)
    return [f"No e-mail is going out: {why}. What is waiting will be tried again."] if why else []


def _of_announcements(tx: Tx) -> list[str]:
    latest = [deliveries.last_failed(tx, kind, tx.now - SHOWN_FOR) for kind in _CHANNELS]
    return [f"An announcement {_CHANNELS[d.kind]} {_HOW[d.status]} ({d.detail})." for d in latest if d]


def _of_mail(tx: Tx) -> list[str]:
    failed = mails.failed_since(tx, tx.now - SHOWN_FOR, SHOWN + 1)
    lines = [f"The {_what(m)} to {m.recipient} {_HOW[m.status]} ({m.detail})." for m in failed[:SHOWN]]
    more = ["There are more."] if len(failed) > SHOWN else []
    return ["Some e-mail was not delivered.", *lines, *more] if failed else []
