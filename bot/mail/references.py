"""What a mail carries to show where it was sent: a reference for replies, and a link to its case.

Each is signed together with the address, so it lapses when that is corrected or erased.
"""

import hmac
import re
from datetime import datetime, timedelta

from policies.ownership import mail_address, owns
from workflow.case import cases, gifts
from workflow.case.cases import Case
from workflow.outbox.mails import Mail
from workflow.store import orders, shop, tables
from workflow.store.database import Tx

GOOD_FOR = timedelta(days=60)
"""How long a mail of the desk's can be replied to."""
CASE_PATH = "/chat/case"
MAX_TRIED = 20
_REFERENCE = re.compile(r"\brb(\d{1,12})x([0-9a-f]{24})\b")
_CASE_TOKEN = re.compile(r"(R-[A-Z0-9]{1,20})-(\d{1,11})-([0-9a-f]{32})")


def _signature(tx: Tx, *parts: object) -> str:
    return hmac.new(shop.secret(tx, "mail_secret").encode(), ascii(parts).encode(), "sha256").hexdigest()


def address_of(tx: Tx, case: Case) -> str | None:
    """Where its mail goes. A gift's never goes to the buyer."""
    order = orders.get(tx, case.order_id).order
    if not case.request.gift:
        return mail_address(order)
    email = gifts.recipient_of(tx, case).email
    return None if email and owns(order, email) else email


def reference(tx: Tx, mail: Mail, recipient: str) -> str:
    """With its time, since a restored desk gives the same number and id to another mail."""
    signed = _signature(tx, "reply", mail.id, recipient, int(mail.created_at.timestamp()))
    return f"rb{mail.number}x{signed[:24]}"


def references_in(text: str) -> list[str]:
    return [match[0] for match in _REFERENCE.finditer(text)]


def answered(tx: Tx, given: list[str]) -> Mail | None:
    """The first of them that is true, and not too old."""
    for match in filter(None, map(_REFERENCE.fullmatch, given[:MAX_TRIED])):
        mail = Mail.first(tx, tables.mails.c.number == int(match[1]))
        if mail and mail.recipient and hmac.compare_digest(match[0], reference(tx, mail, mail.recipient)):
            return mail if tx.now - mail.created_at < GOOD_FOR else None
    return None


def conversation_about(tx: Tx, case: Case, address: str) -> str:
    """For replies to the mail of a case that was opened elsewhere."""
    return f"mail:{_signature(tx, 'conversation', case.id, address.casefold())[:32]}"


def case_link(tx: Tx, case: Case) -> str:
    until = int((tx.now + GOOD_FOR).timestamp())
    return f"{CASE_PATH}/{case.id}-{until}-{_signature(tx, 'case', case.id, until, address_of(tx, case))[:32]}"


def linked_case(tx: Tx, token: str) -> tuple[Case, str] | None:
    """With the address that the link went to."""
    match = _CASE_TOKEN.fullmatch(token)
    case = cases.find(tx, match[1]) if match and shop.has_secret(tx, "mail_secret") else None
    if not (match and case and (address := address_of(tx, case))):
        return None
    until = int(match[2])
    is_true = hmac.compare_digest(match[3], _signature(tx, "case", case.id, until, address)[:32])
    return (case, address) if is_true and tx.now < datetime.fromtimestamp(until, tx.now.tzinfo) else None
