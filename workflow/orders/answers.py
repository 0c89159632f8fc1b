"""Applies what the shop's live system said of an order to the stored copy."""

from dataclasses import dataclass, replace
from datetime import datetime

from policies.balance import Elsewhere
from policies.order import Order
from workflow.case import cases
from workflow.orders import merging, progress
from workflow.orders.identity import with_known_ids
from workflow.orders.merging import Trust, money_facts
from workflow.orders.own_refunds import Ours
from workflow.store import order_checks, orders
from workflow.store.database import Tx
from workflow.store.order_checks import Check
from workflow.store.orders import OrderRow

GONE_BACK = (
    "The shop's system now reports other lines or payments, with an earlier status or less refunded than before. "
    "That change was not applied."
)


@dataclass(frozen=True)
class Answer:
    order_id: str
    """The stored order's, if there was one. Otherwise as the source spells it, or as it was typed."""
    asked_at: datetime
    order: Order | None
    """None if the source has no such order."""
    trust: Trust = "answer"
    typed_id: str | None = None
    """What the source was asked for, which may be another number than the order's own."""


def keep(tx: Tx, answer: Answer) -> bool:
    """Returns whether the source has the order, going by the answer to the latest question."""
    is_stored = bool(orders.rows(tx, [answer.order_id], lock=True))
    if not is_stored and answer.order is None:
        return False
    last = order_checks.last(tx, answer.order_id) or Check(answer.order_id, answer.asked_at, found=True)
    # A time still to come means that the clock was set back, which must not freeze the copy.
    if answer.asked_at < last.asked_at <= tx.now:
        return last.found
    check = replace(last, asked_at=answer.asked_at, found=answer.order is not None)
    order_checks.record(tx, _merge(tx, answer.order, check, answer.trust) if answer.order else check)
    if answer.order and answer.typed_id:
        orders.note_alias(tx, answer.order_id, answer.typed_id)
    return check.found


def _merge(tx: Tx, reported: Order, check: Check, trust: Trust) -> Check:
    """The source shows a refund of ours before we know that it succeeded, and it then counts as made elsewhere.

    An import leaves that for `--correct`. Here it is worked out again from each later answer.
    """
    row = orders.rows(tx, [reported.id]).get(reported.id)
    if row is None:
        merging.merge_answer(tx, reported, trust)
        return check
    stored, elsewhere = Order.model_validate_json(row.body), Elsewhere.model_validate_json(row.elsewhere)
    known = progress.without_what_was_undone(stored, reported)
    if "disputed" in reported.model_fields_set and not (reported.disputed or elsewhere.dispute_at_provider):
        known = known.model_copy(update={"disputed": False})
    older = trust != "books" and progress.is_older(reported, known)
    if known != stored and not older:
        row = OrderRow.of(known, elsewhere, row.flag)._replace(elsewhere=row.elsewhere)
        orders.replace_rows(tx, [row])
    if check.elsewhere_before and row.elsewhere == check.elsewhere_after and not older:
        row = row._replace(elsewhere=check.elsewhere_before)
        orders.replace_rows(tx, [row])
    merging.merge_answer(tx, reported, trust)
    merged = orders.rows(tx, [reported.id])[reported.id]
    if older and not merged.flag and money_facts(with_known_ids(reported, known, [])) != money_facts(known):
        # An old export is harmless, but this is what the shop says today, so no approval may pass over it.
        orders.replace_rows(tx, [merged._replace(flag=GONE_BACK)])
    if older:
        return check
    if _may_be_ours(tx, reported.id, _amount(merged.elsewhere) - _amount(row.elsewhere)):
        return replace(check, elsewhere_before=row.elsewhere, elsewhere_after=merged.elsewhere)
    return replace(check, elsewhere_before=None, elsewhere_after=None)


def _amount(elsewhere: str) -> int:
    return Elsewhere.model_validate_json(elsewhere).amount_minor


def _may_be_ours(tx: Tx, order_id: str, rise_minor: int) -> bool:
    claimed = {case.id for case in cases.of_order(tx, order_id) if case.claimed_by}
    return any(
        (payout.status == "pending" or payout.unclear or payout.case_id in claimed)
        and payout.amount_minor <= rise_minor
        for payout in Ours.on(tx, order_id).payouts
    )
