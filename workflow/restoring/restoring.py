"""Makes a backup's tables safe to run on, before they take the shop's place.

What was ended after the backup stays ended: staff's access, customers' proofs, and what was erased.
"""

import logging
import re
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import Row, Select, Text, cast, delete, func, insert, select, update

from policies.order import Order
from policies.ownership import proofs_still_hold
from workflow.case import cases, events
from workflow.erasure import assistant_threads, erasing
from workflow.ledger import payouts, restores
from workflow.ledger.restores import Gap
from workflow.orders.masking import ERASED
from workflow.restoring import money
from workflow.restoring.money import Finding
from workflow.store import admin, orders, shop, tables
from workflow.store.database import Database, Tx

_CONTACT = ("email", "phone", "address", "postcode")
_ORDERS_AT_ONCE = 500

T = TypeVar("T")
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outgoing:
    """The shop that a restore replaces, as a witness of the time since the backup."""

    tx: Tx
    gaps: list[Gap]
    """The times that it lacks and the backup may have, since it was restored itself or is an old copy."""

    @property
    def saw_everything(self) -> bool:
        return all(gap.known for gap in self.gaps)


def last_activity(tx: Tx) -> datetime | None:
    """Only by rows that stay. A token's goes when it is revoked, and the shop would seem older than its backup."""
    columns = (tables.events.c.at, tables.orders.c.updated_at, tables.staff.c.created_at, tables.staff.c.changed_at)
    times = [tx.sql.scalar(select(func.max(column))) for column in columns]
    return max(filter(None, times), default=None)


def _witness(tx: Tx, backup: Tx) -> Outgoing | None:
    """None for another shop, such as the empty one that `init` has just made on a new machine."""
    if shop.payout_prefix(tx) != shop.payout_prefix(backup):
        return None
    own, shared = restores.gaps(tx), restores.gaps(backup)
    gaps = [gap for gap in own if gap not in shared]
    ours, theirs = (
        max(filter(None, [last_activity(tx), *(gap.end for gap in own)]), default=None),
        last_activity(backup),
    )
    if theirs and (ours is None or ours < theirs):
        gaps.append(Gap(ours or datetime.min.replace(tzinfo=theirs.tzinfo), backup.now, known=False))
    return Outgoing(tx, gaps)


@dataclass(frozen=True)
class Erased:
    orders: int
    case_ids: list[str]
    conversations: int
    mentions: int

    def __bool__(self) -> bool:
        return bool(self.orders or self.case_ids or self.conversations or self.mentions)


def _all(tx: Tx, query: Select[*tuple[Any, ...]]) -> set[Any]:
    return set(tx.sql.scalars(query))


def _sign_everyone_out(tx: Tx) -> None:
    """Nothing records that a sign-in was ended or a link spent, and signing in again costs little."""
    for table in (tables.sign_ins, tables.sign_in_links, tables.staff_links):
        tx.sql.execute(delete(table))


def _keep_staff(tx: Tx, outgoing: Outgoing) -> None:
    """Accounts and tokens don't go back in time."""
    staff, tokens = tables.staff, tables.tokens
    unseen = [gap for gap in outgoing.gaps if not gap.known]
    in_backup = {row.name: row for row in tx.sql.execute(select(staff))}
    for row in outgoing.tx.sql.execute(select(staff)).all():
        if (old := in_backup.get(row.name)) is None:
            tx.sql.execute(insert(staff), row._asdict())
        elif outgoing.saw_everything or (row.changed_at and row.changed_at > (old.changed_at or old.created_at)):
            missed = old.disabled_at and any(gap.holds(old.disabled_at) for gap in unseen)
            values = row._asdict() | ({"disabled_at": old.disabled_at} if missed else {})
            tx.sql.execute(update(staff).filter_by(name=row.name), values)

    ours, theirs = ({row.digest: row for row in side.sql.execute(select(tokens))} for side in (tx, outgoing.tx))
    for digest in ours.keys() - theirs.keys():
        if not any(gap.holds(ours[digest].created_at) for gap in unseen):
            tx.sql.execute(delete(tokens).filter_by(digest=digest))
    for digest in theirs.keys() - ours.keys():
        # One from before such a gap may have been revoked in it.
        if all(theirs[digest].created_at > gap.start for gap in unseen):
            tx.sql.execute(insert(tokens), theirs[digest]._asdict())
    # Or enabling the account again would bring them back to life.
    disabled = select(staff.c.name).where(staff.c.disabled_at.is_not(None))
    tx.sql.execute(delete(tokens).where(tokens.c.staff_name.in_(disabled)))


def _keep_proofs_lapsed(tx: Tx, outgoing: Outgoing) -> int:
    """Returns how many orders kept their corrected contact details, without which the old proof would work again."""
    corrected = list(_with_corrected_contacts(tx, outgoing.tx))
    for order_id, contact in corrected:
        stored = orders.get(tx, order_id)
        orders.replace(tx, stored.order.model_copy(update=contact), stored.elsewhere, stored.flag)
    known = tables.known_orders
    for row in outgoing.tx.sql.execute(select(known).where(known.c.lapsed)).all():
        pair = {"conversation_id": row.conversation_id, "order_id": row.order_id}
        tx.sql.execute(update(known).filter_by(**pair), {"lapsed": True})
    return len(corrected)


def _with_corrected_contacts(tx: Tx, later: Tx) -> Iterator[tuple[str, dict[str, Any]]]:
    query = select(tables.orders.c.id, tables.orders.c.body, tables.orders.c.updated_at)
    for batch in later.sql.execute(query.execution_options(yield_per=_ORDERS_AT_ONCE)).partitions():
        new = {row.id: row for row in batch}
        erased = orders.forgotten_among(tx, new)
        for old in tx.sql.execute(query.where(tables.orders.c.id.in_(new.keys() - erased))).all():
            if new[old.id].updated_at >= old.updated_at and new[old.id].body != old.body:
                before, after = (Order.model_validate_json(row.body) for row in (old, new[old.id]))
                if not proofs_still_hold(before, after):
                    yield old.id, {name: getattr(after, name) for name in _CONTACT}


def _keep_erased(tx: Tx, outgoing: Outgoing) -> Erased:
    """Nobody's address is kept once they are forgotten, so this goes by what the outgoing shop no longer has."""
    later, event = outgoing.tx, tables.events.c
    marked = select(tables.forgotten_orders.c.order_id)
    order_ids = _all(later, marked) - _all(tx, marked)
    erasures = select(event.case_id, event.at).where(event.kind == events.Erased.kind)
    case_ids = {case_id for case_id, _ in set(later.sql.execute(erasures)) - set(tx.sql.execute(erasures))}
    conversations = _erased_conversations(tx, outgoing, order_ids)
    names = {order_id: _words_lost(tx, later, order_id) for order_id in order_ids}

    case_ids |= {case.id for order_id in order_ids for case in cases.of_order(tx, order_id)}
    theirs = [case for case_id in sorted(case_ids) if (case := cases.find(tx, case_id))]
    for case in theirs:
        erasing.erase_case(tx, case, names.get(case.order_id, ()))
    for conversation_id in conversations:
        erasing.erase_conversation(tx, conversation_id)
    addressed = select(tables.mails.c.id).where(tables.mails.c.recipient.is_not(None))
    for mail_id in _all(tx, addressed) & _all(later, select(tables.mails.c.id).filter_by(recipient=None)):
        erasing.erase_mails(tx, [mail_id])
    for order_id in order_ids:
        erasing.erase_staged(tx, [order_id])
        if orders.find(tx, order_id):
            erasing.erase_order(tx, order_id, names[order_id])
        orders.mark_forgotten(tx, order_id)
    return Erased(len(order_ids), [case.id for case in theirs], len(conversations), _mask_again(tx, later))


def _erased_conversations(tx: Tx, outgoing: Outgoing, order_ids: set[str]) -> list[str]:
    """One that the outgoing shop lacks was erased, unless that shop never had it."""
    chats, said = tables.conversations.c, tables.messages.c

    def was_erased(chat: str) -> bool:
        began = tx.sql.scalar(select(func.min(said.at)).filter_by(conversation_id=chat))
        began = began or tx.sql.execute(select(chats.updated_at).filter_by(id=chat)).scalar_one()
        about = (
            select(table.c.order_id).filter_by(conversation_id=chat) for table in (tables.known_orders, tables.cases)
        )
        return not any(gap.holds(began) for gap in outgoing.gaps) or any(order_ids & _all(tx, each) for each in about)

    missing = _all(tx, select(chats.id)) - _all(outgoing.tx, select(chats.id)) - {erasing.NOBODY}
    return sorted(filter(was_erased, missing))


def _words_lost(tx: Tx, later: Tx, order_id: str) -> list[str]:
    """The names that were given to `forget`, as far as the records that are kept had them."""

    def texts(side: Tx) -> dict[object, str]:
        found: dict[object, str | None] = {row.id: row.reference for row in payouts.of_order(side, order_id)}
        if stored := orders.find(side, order_id):
            found |= {("line", line.id): line.title for line in stored.order.lines}
            found |= {index: payment.reference for index, payment in enumerate(stored.order.payments)}
        return {place: text for place, text in found.items() if text}

    before, lost = texts(tx), set()
    for place, text in texts(later).items():
        if ERASED in text:
            had, has = (set(re.findall(r"[^\W\d_]{2,}", each)) for each in (before.get(place, ""), text))
            lost |= had - has
    return sorted(lost)


def _mask_again(tx: Tx, later: Tx) -> int:
    """In other people's conversations and cases. Returns how many texts changed."""
    said, texts, chats, count = tables.messages, tables.event_texts, tables.conversations, 0

    def masked(query: Select[*tuple[Any, ...]], column: Any) -> list[Row[Any]]:
        return list(later.sql.execute(query.where(cast(column, Text).contains(ERASED))))

    touched = {row.id for row in masked(select(chats.c.id), chats.c.state)}
    touched -= _all(tx, select(chats.c.id).where(cast(chats.c.state, Text).contains(ERASED)))
    for row in masked(select(said), said.c.body):
        if tx.sql.scalar(select(said.c.body).filter_by(id=row.id)) not in (None, row.body):
            tx.sql.execute(update(said).filter_by(id=row.id), {"body": row.body})
            touched.add(row.conversation_id)
            count += 1
    # An unfinished request quotes the messages. The orders that the chat has proved are kept elsewhere.
    for conversation_id in touched:
        count += tx.sql.execute(update(chats).filter_by(id=conversation_id), {"state": {}}).rowcount
    for row in masked(select(texts, tables.events.c.case_id, tables.events.c.at).join(tables.events), texts.c.text):
        same = select(tables.events.c.id).filter_by(case_id=row.case_id, at=row.at)
        this = update(texts).where(texts.c.event_id.in_(same), texts.c.name == row.name, texts.c.text != row.text)
        count += tx.sql.execute(this, {"text": row.text}).rowcount
    return count


@dataclass
class Since:
    """What is known of the time since the backup."""

    gap: Gap
    flagged: list[Finding] = field(default_factory=list)
    brought_back: list[Finding] = field(default_factory=list)
    gone: list[Finding] = field(default_factory=list)
    warned: int = 0
    erased: Erased | None = None
    contacts: int = 0
    published: dict[str, bytes | None] = field(default_factory=dict)
    """The outgoing shop's policy versions. Their files are for the caller to carry over."""


def prepare(tables: Path, taken_at: datetime, outgoing: Path | None) -> Since:
    """Both files, and the checkpoints beside `tables`, are copies, so a failure here leaves the shop as it is."""
    with closing(Database(tables)) as db:
        since = _with_a_witness(db, outgoing, lambda tx, later: go_back(tx, taken_at, later))
        if since is None:
            with db.writing() as tx:
                since = go_back(tx, taken_at)
            # Its accounts may be whole though its cases are not.
            _with_a_witness(db, outgoing, _keep_staff)
    # They would show a path that the case has long left.
    db.backend.drop_checkpoints([finding.case_id for finding in since.brought_back])
    if since.erased:
        db.backend.drop_checkpoints(since.erased.case_ids)
        assistant_threads.drop_older(db.backend, since.gap.end)
        db.backend.scrub()
    return since


def _with_a_witness(db: Database, outgoing: Path | None, work: Callable[[Tx, Outgoing], T]) -> T | None:
    if outgoing is None:
        return None
    try:
        with closing(Database(outgoing)) as replaced, replaced.reading() as later, db.writing() as tx:
            return work(tx, found) if (found := _witness(later, tx)) else None
    except Exception as error:
        if getattr(getattr(error.__cause__, "orig", None), "sqlite_errorname", None) == "SQLITE_FULL":
            raise
        # Its rows, or an upgrade that fails on them, may be the very reason for the restore. The error's own text
        # could quote them.
        log.warning("The shop that is being replaced could not be read (%s).", type(error).__name__)
        return None


def go_back(tx: Tx, to: datetime, outgoing: Outgoing | None = None) -> Since:
    since = Since(Gap(to, tx.now, known=outgoing is not None and outgoing.saw_everything))
    restores.add_gap(tx, since.gap)
    _sign_everyone_out(tx)
    if not since.gap.known:
        # Any of them may have been spent since.
        tx.sql.execute(update(tables.staff), {"recovery_codes": None})
    if outgoing:
        _keep_staff(tx, outgoing)
        admin.keep_from(tx, outgoing.tx)
        since.published = admin.published_policies(outgoing.tx)
        # First, since erasing a case would take the words out of its alarm.
        since.erased = _keep_erased(tx, outgoing)
        since.contacts = _keep_proofs_lapsed(tx, outgoing)
        since.flagged, since.brought_back, since.gone = money.carry_over(tx, outgoing.tx, since.gap)
    if not since.gap.known:
        since.warned = money.warn_of_the_unknown(tx, since.gap, {finding.case_id for finding in since.flagged})
    return since
