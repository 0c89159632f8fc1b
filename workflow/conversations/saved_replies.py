"""Texts that staff keep for writing to customers. All staff share them, and nothing here sends one."""

from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field
from sqlalchemy import delete, insert, select

from policies.fields import Strict, Text
from workflow.case.acts import Prose
from workflow.refusal import Refusal
from workflow.staff import Account
from workflow.store import admin
from workflow.store.database import Tx
from workflow.store.tables import saved_replies

MOST_KEPT = 50
"""Saved replies."""
LONGEST_TITLE = 60
Title = Annotated[Text, Field(min_length=1, max_length=LONGEST_TITLE), AfterValidator(lambda t: " ".join(t.split()))]


class Named(Strict):
    title: Title


class NewReply(Named):
    text: Prose


class SavedReply(NamedTuple):
    title: str
    text: str
    by: str

    def may_be_removed_by(self, account: Account) -> bool:
        return account.name == self.by or account.role != "agent"


def listed(tx: Tx) -> list[SavedReply]:
    found = (SavedReply(**row._asdict()) for row in tx.sql.execute(select(saved_replies)))
    return sorted(found, key=lambda reply: reply.title.casefold())


def _titled(replies: list[SavedReply], title: str) -> SavedReply | None:
    return next((reply for reply in replies if reply.title.casefold() == title.casefold()), None)


def save(tx: Tx, account: Account, new: NewReply) -> None:
    """Saving the same again does nothing, as after a double click."""
    replies = listed(tx)
    if earlier := _titled(replies, new.title):
        if earlier.text == new.text:
            return
        raise Refusal(
            "conflict", f"There is already a reply called “{earlier.title}”. Remove it, or use another title."
        )
    if len(replies) >= MOST_KEPT:
        raise Refusal("conflict", f"The desk keeps at most {MOST_KEPT} saved replies. Remove one first.")
    tx.sql.execute(insert(saved_replies), {"title": new.title, "text": new.text, "by": account.name})
    admin.record(tx, account.name, f"Saved the reply “{new.title}”.")


def remove(tx: Tx, account: Account, named: Named) -> None:
    if (reply := _titled(listed(tx), named.title)) is None:
        return
    if not reply.may_be_removed_by(account):
        raise Refusal("forbidden", f"Only {reply.by}, who saved it, or a manager can remove this reply.")
    tx.sql.execute(delete(saved_replies).filter_by(title=reply.title))
    admin.record(tx, account.name, f"Removed the saved reply “{reply.title}”.")
