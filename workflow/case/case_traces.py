"""Carries trace context through the tables: to the run that an act causes, and to the case's next trace."""

from sqlalchemy import bindparam, exists, or_, select, update

from telemetry import spans
from workflow.store import orders
from workflow.store.database import Tx
from workflow.store.tables import cases, payouts

_PAYOUT_IS_DUE = exists().where(payouts.c.case_id == cases.c.id, payouts.c.next_check_at == bindparam("now"))
_MADE_WORK = or_(cases.c.next_run_at == bindparam("now"), _PAYOUT_IS_DUE)
_SO_FAR = select(cases.c.order_id, cases.c.last_trace, _MADE_WORK).where(cases.c.id == bindparam("id"))
_CHANGE = update(cases).where(cases.c.id == bindparam("case_id"))
_OF_CONVERSATION = select(cases.c.id).where(cases.c.conversation_id == bindparam("id"))
_NEWEST = _OF_CONVERSATION.order_by(cases.c.number.desc()).limit(1)


def join(tx: Tx, *case_ids: str) -> None:
    """Makes the current trace the newest of these cases and of all that `tx` has changed. Call it last."""
    if not spans.is_joinable():
        return
    for case_id in dict.fromkeys([*case_ids, *sorted(tx.changes.cases)]):
        if row := tx.sql.execute(_SO_FAR, {"id": case_id, "now": tx.now}).first():
            order_id, previous, is_cause = row
            orders.hold(tx, order_id)
            here = spans.join(case_id, previous)
            cause = {"cause_trace": here, "caused_at": tx.now} if is_cause else {}
            tx.sql.execute(_CHANGE, {"case_id": case_id, "last_trace": here, **cause})


def join_conversation(tx: Tx, conversation_id: str, *, drafting: bool) -> None:
    """A turn that changes no case is about the conversation's newest, unless it is `drafting` another."""
    if tx.changes.cases or drafting or not spans.is_joinable():
        join(tx)
    else:
        join(tx, *tx.sql.scalars(_NEWEST, {"id": conversation_id}))
