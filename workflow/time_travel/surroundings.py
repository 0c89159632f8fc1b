"""Sets the scratch tables to what surrounded the real case at one of its events: the order, other cases, the rules."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from sqlalchemy import delete, func, insert, select, update

from policies.balance import Elsewhere
from policies.order import Order
from policies.verdict import Quote
from workflow import staff
from workflow.case import cases, events, house_rules
from workflow.case.cases import Case
from workflow.case.events import Event
from workflow.case.house_rules import HouseRules
from workflow.conversations import messages
from workflow.ledger import payouts
from workflow.store import orders, tables
from workflow.store.database import Tx
from workflow.store.orders import OrderRow
from workflow.time_travel.record import OtherCase, Record

CONVERSATION = "fork"
_TAKES = ("approve", "resolve")
_GIVES_BACK = ("lapsed", "reject", "withdraw", "expired", "proposed", "policy_missing")


def furnish(tx: Tx, record: Record) -> None:
    orders.add_rows(tx, [OrderRow.of(record.stored.order, Elsewhere())])
    orders.add_rows(tx, [row._replace(elsewhere="{}", flag=None) for row in record.other_orders])
    if record.history_is_patchy:
        orders.record_check(tx, orders.Check(record.case.order_id, tx.now, found=True))
    messages.save_conversation(tx, CONVERSATION, {})
    # Whoever acted had the right to, whatever has become of their account since.
    for name in {event.actor for event in record.events} - {events.SYSTEM, events.CUSTOMER}:
        staff.add(tx, name, "manager", "")


def turn_to(tx: Tx, record: Record, moment: Event, fork_id: str) -> None:
    orders.replace_rows(tx, [_order_at(record, moment)])
    house_rules.keep(tx, _rules_at(record, moment))
    # Released and not deleted, since the ledger numbers an order's reservations by counting them.
    tx.sql.execute(update(tables.reservations).where(tables.reservations.c.case_id != fork_id), {"released_at": tx.now})
    tx.sql.execute(delete(tables.payouts).where(tables.payouts.c.case_id != fork_id))
    tx.sql.execute(delete(tables.cases).where(tables.cases.c.id != fork_id))
    for other in record.other_cases:
        before = [e for e in other.events if e.kind in (*_TAKES, *_GIVES_BACK) and _place(e) < _place(moment)]
        if before and before[-1].kind in _TAKES and before[-1].data.get("final", True):
            _add_holder(tx, other, before[-1])


def _place(event: Event) -> tuple[datetime, int]:
    return event.at, event.id


def _order_at(record: Record, moment: Event) -> OrderRow:
    stored, order = record.stored, record.case.order_snapshot or record.stored.order
    later = (e.data for e in record.events if e.kind == "order_found" and _place(e) > _place(moment))
    if replaced := next(filter(None, later), None):
        order = Order.model_validate(replaced["before"] | {"email": order.email})
        return OrderRow.of(order, _elsewhere(record, replaced["refunded_elsewhere_minor"]))
    approved = (e.data["quote"] for e in record.events if "quote" in e.data and _place(e) >= _place(moment))
    quote = next(map(Quote.model_validate, approved), record.case.quote)
    if quote is None:
        return OrderRow.of(order, stored.elsewhere)
    order = _unshipped(order, {item.line_id for item in quote.items if item.cancellation})
    flag = stored.flag if stored.flag in quote.notes else None
    return OrderRow.of(order, _elsewhere(record, quote.refunded_elsewhere_minor), flag)


def _elsewhere(record: Record, amount_minor: int) -> Elsewhere:
    today = record.stored.elsewhere
    return today if today.amount_minor == amount_minor else Elsewhere(amount_minor=amount_minor)


def _unshipped(order: Order, line_ids: set[str]) -> Order:
    lines = [line.model_copy(update={"shipped": False}) if line.id in line_ids else line for line in order.lines]
    return order.model_copy(update={"lines": lines})


def _rules_at(record: Record, moment: Event) -> HouseRules:
    """The limits of the day are not kept, so these are ones under which the desk does as it did."""
    currency, rules = record.stored.order.currency, dict[str, Any]()
    for approval in record.events:
        if approval.kind == "approve" and approval.actor == events.SYSTEM:
            limit = {
                currency: max(approval.data["total_minor"], record.house_rules.auto_approve_limit.get(currency, 0))
            }
            rules |= {"auto_approve_limit": limit, "auto_approve_daily_cap": limit}
    if _one_word_was_not_enough(record, moment):
        rules["two_person_limit"] = {currency: 0}
    return HouseRules(**rules)


def _one_word_was_not_enough(record: Record, moment: Event) -> bool:
    if moment.kind == "approve":
        return not moment.data.get("final", True)
    if moment.kind == "waive_return":
        return record.proposal_at(moment.revision + 1) is not None
    return moment.kind == "proposed" and not moment.data.get("automatic")


def _add_holder(tx: Tx, other: OtherCase, taken_by: Event) -> None:
    real = other.case
    quote = Quote.model_validate(taken_by.data["quote"]) if taken_by.kind == "approve" else real.quote
    copy = cases.add(tx, real.id, "", real.order_id, None, real.request)
    status = "refunded" if taken_by.kind == "approve" else "resolved"
    copy = cases.change(tx, copy, status=status, quote=quote, next_run_at=None, order_snapshot=real.order_snapshot)
    for kind, part, taken, value_minor in _reserved(other, taken_by, copy):
        # Below zero, where the fork's own turns never go.
        turn = -1 - (tx.sql.scalar(select(func.count()).select_from(tables.reservations)) or 0)
        place = {"case_id": copy.id, "order_id": copy.order_id, "kind": kind, "part": part, "turn": turn}
        amounts = {"taken": taken, "left_before": taken, "value_minor": value_minor}
        tx.sql.execute(insert(tables.reservations), place | amounts)
    shares = copy.proposal.shares if taken_by.kind == "approve" else [p.share for p in other.payouts if p.counts]
    for share in shares:
        payouts.add(tx, copy, taken_by.id, share, payouts.BY_HAND)


def _reserved(other: OtherCase, taken_by: Event, copy: Case) -> Iterator[tuple[str, str, int, int]]:
    """An approval may have been given up since, so it is read from its event. A settlement is final."""
    if taken_by.kind == "resolve":
        yield from ((row["kind"], row["part"], row["taken"], row["value_minor"]) for row in other.reservations)
        return
    yield from (("line", item.line_id, item.quantity, item.value_minor) for item in copy.proposal.taken_items)
    if shipping := copy.proposal.shipping_minor:
        yield "shipping", "", shipping, shipping
