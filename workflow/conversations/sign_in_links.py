"""Sign-in links. Only a digest is kept, so the database can't give one away."""

import hashlib
import secrets
from datetime import timedelta

from sqlalchemy import delete, insert, select

from workflow.outbox.mails import Mail
from workflow.store.database import Tx
from workflow.store.tables import sign_in_links

LIFE_MINUTES = 30
"""Minutes for which a sign-in link works, once."""


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def mint(tx: Tx, mail_id: str) -> str:
    """Each try at sending has a token of its own. The earlier ones stay good, since their letters may have arrived."""
    tx.sql.execute(delete(sign_in_links).where(sign_in_links.c.expires_at <= tx.now))
    token, expires_at = secrets.token_urlsafe(24), tx.now + timedelta(minutes=LIFE_MINUTES)
    tx.sql.execute(insert(sign_in_links), {"digest": _digest(token), "mail_id": mail_id, "expires_at": expires_at})
    return token


def find(tx: Tx, token: str) -> Mail | None:
    """The mail that carried this token, while the token is good."""
    query = select(sign_in_links.c.mail_id).filter_by(digest=_digest(token)).where(sign_in_links.c.expires_at > tx.now)
    mail_id = tx.sql.scalar(query)
    return Mail.find(tx, mail_id) if mail_id else None


def spend(tx: Tx, token: str) -> Mail | None:
    mail = find(tx, token)
    if mail is None or not tx.sql.execute(delete(sign_in_links).filter_by(mail_id=mail.id)).rowcount:
        return None
    mail.end(tx, "sent")
    return mail
