"""Erases what is personal in the tables. Amounts, items, dates, decisions and payment references stay."""

import json
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import delete, select, update

from policies.balance import Elsewhere
from policies.order import Order
from policies.verdict import Quote
from workflow.case import cases, events, gifts, timeline
from workflow.case.cases import Case
from workflow.conversations import handovers, letters, messages
from workflow.desk.review import ONE_OFF_RULE_ID
from workflow.drafting import template_draft
from workflow.ledger import dispatches, payouts
from workflow.orders.importing import ORDER
from workflow.orders.masking import (
    ERASED,
    PERSONAL_IN_PARTS,
    Mentions,
    body_without_person,
    reference,
    title,
    without_person,
)
from workflow.outbox import mails
from workflow.outbox.engine import FAILURES, ended
from workflow.outbox.mails import Bookmark
from workflow.store import orders, tables
from workflow.store.database import Tx

NOBODY = "erased"
"""An empty conversation, for rows that must name one. Real ones start with `guest:`, `api:` or `mail:`."""
_OTHERS_WORDS = ("alarm", "detail")
_PROSE = ("text", "ground", "why", "notes", "label", "title", "name", "variant", "group")


def erase_order(tx: Tx, order_id: str, names: Sequence[str] = ()) -> None:
    """Its cases go first, since they need its details to know what to mask."""
    row = orders.rows(tx, [order_id])[order_id]
    mentions = Mentions.on_their_own([Order.model_validate_json(row.body)], names)
    elsewhere = Elsewhere.model_validate(_impersonal(json.loads(row.elsewhere), mentions, []))
    values = {"email": None, "body": body_without_person(row.body, names)}
    values["elsewhere"] = elsewhere.model_dump_json(exclude_defaults=True)
    # Not through `replace_rows`, which would make the order look freshly imported.
    tx.sql.execute(update(tables.orders).filter_by(id=order_id), values)
    orders.mark_forgotten(tx, order_id)


def erase_staged(tx: Tx, order_ids: Collection[str], email: str | None = None) -> None:
    """An import under way may also hold orders of theirs that are not stored yet."""
    staged = tables.staged
    theirs = staged.c.key.in_([ORDER + order_id for order_id in order_ids])
    query = select(staged).where(theirs | (staged.c.email == email.casefold()) if email else theirs)
    for row in tx.sql.execute(query).all():
        this = update(staged).filter_by(import_id=row.import_id, key=row.key)
        tx.sql.execute(this, {"email": None, "body": body_without_person(row.body)})
        orders.mark_forgotten(tx, row.key.removeprefix(ORDER))


def _is_personal(name: str, value: Any) -> bool:
    return name in ("customer_tags", *PERSONAL_IN_PARTS) or (name == "region" and isinstance(value, str))


def _impersonal(value: Any, mentions: Mentions, one_off_texts: list[str], key: str = "") -> Any:
    if isinstance(value, dict):
        kept = {name: part for name, part in value.items() if not _is_personal(name, part)}
        return {name: _impersonal(part, mentions, one_off_texts, name) for name, part in kept.items()}
    if isinstance(value, list):
        return [_impersonal(part, mentions, one_off_texts, key) for part in value]
    if not isinstance(value, str):
        return value
    if key in _OTHERS_WORDS:
        return ERASED
    if key in _PROSE and value not in ("free", "none"):
        for text in one_off_texts:
            value = value.replace(text, ERASED)
        return title(value, mentions)
    return reference(value, mentions) if key == "reference" else value


def erase_case(tx: Tx, case: Case, names: Sequence[str] = ()) -> None:
    versions = [order for order in (orders.get(tx, case.order_id).order, case.order_snapshot) if order]
    recipient = gifts.recipient_of(tx, case)
    mentions = Mentions.on_their_own(versions, [*names, *filter(None, [recipient.name])], recipient.email)
    history = timeline.of_case(tx, case.id)
    row = tx.sql.execute(select(tables.cases).filter_by(id=case.id)).one()
    rules = [case.request.staff_rule, *(event.data.rule for event in events.only(history, events.PolicySet))]
    texts = {rule.text for rule in rules if rule and rule.id == ONE_OFF_RULE_ID} - {ERASED}
    one_off_texts = sorted(texts, key=len, reverse=True)

    values = {name: _impersonal(getattr(row, name), mentions, one_off_texts) for name in ("request", "quote")}
    values["draft"] = template_draft(Quote.model_validate(values["quote"])) if row.draft and row.quote else None
    values["order_snapshot"] = case.order_snapshot and orders.as_json(without_person(case.order_snapshot, names))
    values["request_id"] = cases.erased_request_id(case.request_id)
    # Only a restored case can still have an alarm, which staff dealt with before the customer was erased.
    values |= dict.fromkeys(("conversation_id", "warning", "alarm"))
    tx.sql.execute(update(tables.cases).filter_by(id=case.id), values)

    for event in history:
        data = _impersonal(event.stored, mentions, one_off_texts)
        if (
            isinstance(event.data, events.Resolved | events.SettlementAgreed | events.MarkedSent)
            and event.data.reference
        ):
            data["reference"] = ERASED
        if data != event.stored:
            tx.sql.execute(update(tables.events).filter_by(id=event.id), {"data": data})
    tx.sql.execute(delete(tables.event_texts).where(tables.event_texts.c.event_id.in_([e.id for e in history])))
    for payout in payouts.of_case(tx, case.id):
        own, of_payment = reference(payout.reference, mentions), reference(payout.payment_reference, mentions)
        payouts.change(tx, payout, detail=None, reference=own, payment_reference=of_payment)
    for sent in dispatches.of_case(tx, case.id):
        # A label shows the address, and so does the carrier's page for its number.
        gone = dispatches.Change(detail=None, tracking_number=None, url=None, qr_url=None, token=None)
        dispatches.change(tx, sent, **gone | dispatches.Change(reference=reference(sent.reference, mentions)))
    _erase_what_was_said(tx, case_id=case.id)
    timeline.add(tx, case, events.Erased())
    tx.changes.cases.add(case.id)


def erase_conversation(tx: Tx, conversation_id: str) -> None:
    """The row goes too, since a relayed conversation's id may be a phone number."""
    if messages.conversation_state(tx, NOBODY) is None:
        messages.save_conversation(tx, NOBODY, {})
    for waiting in handovers.all_open_in(tx, conversation_id):
        handovers.close(tx, waiting, "the desk")
    # Hand-overs stay because SQLite would give a deleted one's number to the next, and an open card still has it.
    theirs = {"conversation_id": conversation_id}
    tx.sql.execute(update(tables.handovers).filter_by(**theirs).values(conversation_id=NOBODY))
    tx.sql.execute(update(tables.cases).filter_by(**theirs).values(conversation_id=None))
    # What is still filed with a case is evidence in someone else's.
    filed = update(tables.photos).filter_by(**theirs).where(tables.photos.c.case_id.is_not(None))
    tx.sql.execute(filed.values(conversation_id=NOBODY))
    _erase_what_was_said(tx, **theirs)
    letters.erase(tx, conversation_id)
    tx.sql.execute(delete(tables.known_orders).filter_by(**theirs))
    tx.sql.execute(delete(tables.gift_chats).filter_by(**theirs))
    tx.sql.execute(delete(tables.conversations).filter_by(id=conversation_id))
    tx.changes.conversations.add(conversation_id)


def _erase_what_was_said(tx: Tx, **whose: str) -> None:
    erase_mails(tx, tx.sql.scalars(select(tables.mails.c.id).filter_by(**whose)).all())
    tx.sql.execute(delete(tables.photos).filter_by(**whose))
    tx.sql.execute(delete(tables.messages).filter_by(**whose))
    # SQLite gives the numbers of the last messages out again, and the mailer would take those for read.
    if (mark := mails.bookmark(tx)) and mark.message > (latest := mails.latest(tx).message):
        mails.set_bookmark(tx, Bookmark(mark.case, latest))


def erase_mails(tx: Tx, mail_ids: Collection[str]) -> None:
    """The rows stay, since one may be on its way out just now."""
    tx.sql.execute(delete(tables.sign_in_links).where(tables.sign_in_links.c.mail_id.in_(mail_ids)))
    these = update(tables.mails).where(tables.mails.c.id.in_(mail_ids))
    unsent = these.where(tables.mails.c.status.in_(["waiting", *FAILURES]))
    tx.sql.execute(unsent, ended(tx, "no_address"))
    tx.sql.execute(these, {"recipient": None, "detail": None, "conversation_id": None})


def mask_in_conversation(tx: Tx, conversation_id: str, mentions: Mentions) -> None:
    for row in tx.sql.execute(select(tables.messages).filter_by(conversation_id=conversation_id)).all():
        if mentions.are_in(row.body):
            tx.sql.execute(update(tables.messages).filter_by(id=row.id), {"body": mentions.masked(row.body)})
    state = mentions.masked(messages.conversation_state(tx, conversation_id))
    tx.sql.execute(update(tables.conversations).filter_by(id=conversation_id), {"state": state})


def mask_in_events(tx: Tx, event_ids: Collection[int], mentions: Mentions) -> None:
    texts = tables.event_texts
    for row in tx.sql.execute(select(texts).where(texts.c.event_id.in_(event_ids))).all():
        this = update(texts).filter_by(event_id=row.event_id, name=row.name)
        tx.sql.execute(this, {"text": mentions.masked(row.text)})
