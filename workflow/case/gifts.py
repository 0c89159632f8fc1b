"""Whoever returns a gift. Their details are texts of the first event of its case, and are erased with those."""

import re
from typing import Annotated

from pydantic import Field, field_validator
from sqlalchemy import func, insert, select, update

from policies.fields import Strict, Text
from workflow.case import cases, events, timeline
from workflow.case.cases import Case
from workflow.outbox.addresses import mailbox
from workflow.store import tables
from workflow.store.database import Tx

MAX_ADDRESS = 500


class Recipient(Strict):
    email: Annotated[Text, Field(max_length=254)] | None = None
    """Gets the case's mail, in place of the buyer."""
    address: Annotated[Text, Field(max_length=MAX_ADDRESS)] | None = None
    """Where staff send new goods."""

    @field_validator("email")
    @classmethod
    def _can_be_written_to(cls, email: str | None) -> str | None:
        if email is not None and mailbox(email := email.strip()) is None:
            raise ValueError("this is not an e-mail address")
        return email

    @property
    def name(self) -> str | None:
        """What their address begins with, before any comma or number."""
        return re.split(r"[,，\n\d]", self.address or "")[0].strip() or None

    @property
    def texts(self) -> timeline.Texts:
        return {"recipient": self.email, "ship_to": self.address}


def recipient_of(tx: Tx, case: Case) -> Recipient:
    """Empty for a case that is no gift, or has been erased."""
    opened = timeline.latest(tx, case.id, events.Opened) if case.request.gift else None
    texts = opened.texts if opened else {}
    return Recipient.model_construct(email=texts.get("recipient"), address=texts.get("ship_to"))


def case_ids_of(tx: Tx, email: str) -> list[str]:
    text = tables.event_texts.c
    theirs = select(tables.events.c.case_id).join(tables.event_texts).order_by(tables.events.c.id)
    return list(tx.sql.scalars(theirs.where(text.name == "recipient", func.lower(text.text) == func.lower(email))))


def follow_in(tx: Tx, case: Case, conversation_id: str) -> None:
    """A recipient has no order to prove, so the case goes with them to their latest chat.

    So do their others of that order, since one may reopen it.
    """
    emails = {each.id: (recipient_of(tx, each).email or "").casefold() for each in cases.of_order(tx, case.order_id)}
    for case_id in (each for each, email in emails.items() if email and email == emails[case.id]):
        tx.sql.execute(update(tables.cases).filter_by(id=case_id), {"conversation_id": conversation_id})
        note_chat(tx, case_id, conversation_id)
        tx.changes.cases.add(case_id)


def note_chat(tx: Tx, case_id: str, conversation_id: str) -> None:
    if conversation_id not in chats_of(tx, case_id):
        tx.sql.execute(insert(tables.gift_chats), {"case_id": case_id, "conversation_id": conversation_id})


def chats_of(tx: Tx, case_id: str) -> list[str]:
    return list(tx.sql.scalars(select(tables.gift_chats.c.conversation_id).filter_by(case_id=case_id)))


def ever_in(tx: Tx, conversation_id: str) -> list[Case]:
    """Oldest first, with those that have since moved to another chat."""
    case_ids = tx.sql.scalars(select(tables.gift_chats.c.case_id).filter_by(conversation_id=conversation_id)).all()
    return sorted((cases.get(tx, case_id) for case_id in case_ids), key=lambda case: case.number)
