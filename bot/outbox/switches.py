"""Which channels are on: customers' mail, announcements and webhooks. Switching one off drops what waits for it."""

import logging
from collections.abc import Set
from datetime import datetime, timedelta

from bot.mail import collecting
from workflow.case import announcements, webhooks
from workflow.store import mail_feed
from workflow.store.database import Tx

log = logging.getLogger(__name__)

MAIL = "mail"
# Long enough to notice a server that was started without its settings, or to bring back the one that has them.
KEPT_FOR = timedelta(hours=1)
_SETTINGS = {
    MAIL: "REFUNDBOT_SMTP_URL",
    "announce_email": "REFUNDBOT_ANNOUNCE_EMAIL",
    "announce_url": "REFUNDBOT_ANNOUNCE_URL",
    webhooks.KIND: "REFUNDBOT_WEBHOOK_URL",
}


def switched_on(tx: Tx) -> set[str]:
    flags = {MAIL: mail_feed.bookmark(tx) is not None, webhooks.KIND: webhooks.are_on(tx)}
    return {*announcements.in_use(tx), *(channel for channel, is_on in flags.items() if is_on)}


def use_only(tx: Tx, channels: Set[str]) -> None:
    (collecting.switch_on if MAIL in channels else collecting.switch_off)(tx)
    announcements.use(tx, [kind for kind in announcements.CHANNELS if kind in channels])
    webhooks.switch(tx, webhooks.KIND in channels)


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
        for channel in sorted(deserted):
            log.warning("No server has had %s for an hour, so what waited is dropped.", _SETTINGS.get(channel, channel))
        if (wanted := (on - deserted) | self._own) != on:
            use_only(tx, wanted)
