"""Mails invitations and reset links to staff.

What waits in the outbox is only a link's digest. Each try makes a twin of that link, so no live token is ever stored.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from email.headerregistry import Address

from workflow import staff
from workflow.outbox import deliveries, smtp
from workflow.outbox.addresses import MailServer
from workflow.outbox.deliveries import Delivery, Sender
from workflow.outbox.engine import Trouble, Try
from workflow.store.database import Tx

LINK_PATH = "/staff/link"
_LETTERS = {
    "invitation": (
        "Your account at the refund desk of {shop}",
        "You are invited to the refund desk of {shop}, under the name {name}. Open this link to begin:",
    ),
    "reset": (
        "A new password for the refund desk of {shop}",
        "To choose a new password for {name} at the refund desk of {shop}, open this link:",
    ),
}
_SMALL_PRINT = (
    "It works once, until {until:%Y-%m-%d %H:%M} UTC. If you didn't expect it, do nothing. Replies aren't read."
)


def queue(tx: Tx, token: str) -> None:
    deliveries.add(tx, f"staff_{secrets.token_hex(16)}", StaffMailer.kind, {"link": staff.digest_of(token)})


def _what_to_send(tx: Tx, delivery: Delivery) -> tuple[staff.Link, str] | None:
    link = staff.live_link(tx, digest=delivery.body["link"])
    account = staff.active(tx, link.staff_name) if link else None
    return (link, account.email) if link and account and account.email else None


@dataclass
class StaffMailer(Sender):
    kind = "staff_mail"
    back_off = tuple(timedelta(seconds=seconds) for seconds in (5, 30, 120, 600, 1_800))
    shop_name: Callable[[], str]
    public_url: str
    relay: MailServer
    sender: Address

    def set_aside(self, tx: Tx, item: Delivery) -> bool:
        if has_ended := _what_to_send(tx, item) is None:
            item.end(tx, "superseded")
        return has_ended

    def prepare(self, tx: Tx, item: Delivery) -> Try:
        found = _what_to_send(tx, item)
        assert found
        link, email = found
        token = staff.new_link(tx, link.staff_name, link.purpose, link.expires_at, link.made_by)
        subject, opening = (text.format(shop=self.shop_name(), name=link.staff_name) for text in _LETTERS[link.purpose])
        text = f"{opening}\n\n{self.public_url}{LINK_PATH}/{token}\n\n{_SMALL_PRINT.format(until=link.expires_at)}"
        return super().prepare(tx, replace(item, body={"to": email, "subject": subject, "text": text}))

    async def send(self, delivery: Delivery) -> Trouble | None:
        to, subject, text = Address(addr_spec=delivery.body["to"]), delivery.body["subject"], delivery.body["text"]
        letter = smtp.plain_letter(delivery.id, self.sender, to, subject, text, delivery.created_at)
        # A reply would quote the link into the shop's shared mailbox, where the desk reads mail as customers'.
        letter["Reply-To"] = to
        async with smtp.Connection(self.relay) as connection:
            return await connection.send(letter)
