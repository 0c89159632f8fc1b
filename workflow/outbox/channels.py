"""Which channels are on. Switching one off drops what waits for it, so switching it on never sends old news."""

import logging
from collections.abc import Set
from datetime import datetime, timedelta

from sqlalchemy import delete, update

from workflow.outbox import mails
from workflow.outbox.engine import ended
from workflow.store import shop, tables
from workflow.store.database import Tx
from workflow.store.locks import SHOP

log = logging.getLogger(__name__)

# Long enough to notice a server that was started without its settings, or to bring back the one that has them.
KEPT_FOR = timedelta(hours=1)
_SETTINGS = {
    mails.KIND: "REFUNDBOT_SMTP_URL",
    "staff_mail": "REFUNDBOT_SMTP_URL",
    "announce_email": "REFUNDBOT_ANNOUNCE_EMAIL",
    "announce_url": "REFUNDBOT_ANNOUNCE_URL",
    "webhook": "REFUNDBOT_WEBHOOK_URL",
}


def switched_on(tx: Tx) -> set[str]:
    """From the database, so that a command run beside the server queues what the server would."""
    return set((shop.setting(tx, "channels") or "").split())


def use_only(tx: Tx, channels: Set[str]) -> None:
    tx.hold(SHOP)
    for channel in switched_on(tx) - channels:
        tx.sql.execute(delete(tables.announcements).filter_by(channel=channel))
        tx.sql.execute(delete(tables.urgent_news).filter_by(channel=channel))
        queue = update(tables.mails) if channel == mails.KIND else update(tables.deliveries).filter_by(kind=channel)
        tx.sql.execute(queue.filter_by(status="waiting"), ended(tx, "switched_off"))
    shop.keep(tx, "channels", " ".join(sorted(channels)))
    # Mail starts from now, unless it was on when the server last ran.
    mails.set_bookmark(tx, (mails.bookmark(tx) or mails.latest(tx)) if mails.KIND in channels else None)


class SharedSwitches:
    """One server of several switches its own channels on, and off only those that all have long been without."""

    def __init__(self, own: Set[str]) -> None:
        self._own = own
        self._last_served: dict[str, datetime] = {}

    def tend(self, tx: Tx, of_others: Set[str]) -> None:
        on = switched_on(tx)
        lacking = on - self._own
        for channel in sorted(lacking - self._last_served.keys()):
            log.warning(
                "The shop uses %s, which this server has not set. What is to be sent waits for a server that has, "
                "and is dropped after an hour with none.",
                _SETTINGS.get(channel, channel),
            )
        self._last_served = {c: tx.now if c in of_others else self._last_served.get(c, tx.now) for c in lacking}
        deserted = {channel for channel, at in self._last_served.items() if tx.now - at >= KEPT_FOR}
        if (wanted := (on - deserted) | self._own) != on:
            use_only(tx, wanted)
        for channel in sorted(deserted):
            log.warning("No server has had %s for an hour, so what waited is dropped.", _SETTINGS.get(channel, channel))
