"""The channels that a shop's settings name for announcements and webhooks, each with a courier of its own."""

from collections.abc import Callable
from datetime import timedelta

from bot.mail import addresses
from bot.mail.relay import relay_at
from bot.outbox import lost_webhooks
from bot.outbox.courier import Courier, Send
from bot.outbox.digest import Digest
from bot.outbox.senders import Letterbox, Poster, SignedPoster
from bot.settings import Settings
from workflow.case import webhooks
from workflow.outbox.deliveries import Kind
from workflow.store.database import Database

# About a day in all, and never so long that a receiver which is back waits more than an hour.
WEBHOOK_BACK_OFF = tuple(timedelta(seconds=seconds) for seconds in (5, 30, 120, 300, 900, 1_800, *[3_600] * 23))


def couriers(settings: Settings, db: Database, shop_name: Callable[[], str]) -> list[Courier]:
    sends: dict[Kind, Send] = {}
    if settings.smtp_url and settings.mail_from and (to := addresses.mailbox(settings.announce_email)):
        relay = relay_at(settings.smtp_url.get_secret_value())
        sends["announce_email"] = Letterbox(relay, addresses.sender(settings.mail_from), to)
    if settings.announce_url:
        sends["announce_url"] = Poster(settings.announce_url.get_secret_value())
    digest = Digest(shop_name, settings.public_url)
    found = [Courier(db, kind, send, digest) for kind, send in sends.items()]
    if settings.webhook_url and settings.webhook_secret:
        post = SignedPoster(settings.webhook_url.get_secret_value(), settings.webhook_secret.get_secret_value())
        found.append(Courier(db, webhooks.KIND, post, back_off=WEBHOOK_BACK_OFF, alert=lost_webhooks.alert))
    return found
