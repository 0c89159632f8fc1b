"""Sets the scratch tables to what surrounded the real case at one of its events: the order, other cases, the rules."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import Any

from sqlalchemy import delete, func, insert, select, update

from policies.balance import Elsewhere
from policies.order import Order
from policies.verdict import Quote
from workflow import staff
from workflow.assessing import elsewhere_as_seen
from workflow.case import cases, events, house_rules
from workflow.case.events import Event
from workflow.case.house_rules import HouseRules
from workflow.case.status import Status
from workflow.conversations import messages
from workflow.ledger import payouts
from workflow.store import orders, products, tables
from workflow.store.database import Tx
from workflow.store.orders import OrderRow
from workflow.time_travel.record import OtherCase, Record

CONVERSATION = WAREHOUSE = "fork"
_GIVES_BACK: tuple[type[events.Data], ...] = (
    *(events.ApprovalLapsed, events.Rejected, events.Withdrawn, events.Expired, events.SoldOut),
    *(events.Proposed, events.PolicyMissing),
)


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
    _stock_at(tx, record, moment, fork_id)
    # Released and not deleted, since the ledger numbers an order's reservations by counting them.
    tx.sql.execute(update(tables.reservations).where(tables.reservations.c.case_id != fork_id), {"released_at": tx.now})
    tx.sql.execute(delete(tables.payouts).where(tables.payouts.c.case_id != fork_id))
    tx.sql.execute(delete(tables.cases).where(tables.cases.c.id != fork_id))
    for other in record.other_cases:
        turns = (e for e in other.events if e.is_a(events.Approved, events.Resolved, *_GIVES_BACK))
        match last := next(reversed([e for e in turns if _place(e) < _place(moment)]), None):
            case Event(data=events.Approved(final=True, quote=quote)):
                _add_holder(tx, other, last.id, quote)
            case Event(data=events.Resolved()):
                _add_holder(tx, other, last.id, None)


def _stock_at(tx: Tx, record: Record, moment: Event, fork_id: str) -> None:
    """Past counts are not kept, so there is enough of everything, but for what a proposal found to be gone."""
    following = next((event for event in record.events if event.id > moment.id), moment)
    at_once = moment.is_a(events.Proposed) and following.at == moment.at and following.actor == events.SYSTEM
    lines = following.data.line_ids if at_once and isinstance(following.data, events.SoldOut) else []
    gone = {new.sku for line_id, new in cases.get(tx, fork_id).request.wanted.items() if line_id in lines}
    products.save(tx, [replace(product, stock=0 if product.sku in gone else None) for product in record.products])


def _place(event: Event) -> tuple[datetime, int]:
    return event.at, event.id


def _order_at(record: Record, moment: Event) -> OrderRow:
    stored, order = record.stored, record.case.order_snapshot or record.stored.order
    later = (e.data for e in events.only(record.events, events.OrderFound) if _place(e) > _place(moment))
    for replaced in later:
        if replaced.before:
            order = Order.model_validate(replaced.before | {"email": order.email})
            return OrderRow.of(order, _elsewhere(record, replaced.refunded_elsewhere_minor or 0))
    approved = (e.data.quote for e in events.only(record.events, events.Approved) if _place(e) >= _place(moment))
    quote = next(filter(None, approved), record.case.quote)
    if quote is None:
        return OrderRow.of(order, stored.elsewhere)
    order = _unshipped(order, {item.line_id for item in quote.items if item.cancellation})
    flag = stored.flag if stored.flag == quote.flag else None
    return OrderRow.of(order, _elsewhere(record, quote.refunded_elsewhere_minor), flag)


def _elsewhere(record: Record, amount_minor: int) -> Elsewhere:
    return elsewhere_as_seen(record.stored.elsewhere, amount_minor, record.case.quote)


def _unshipped(order: Order, line_ids: set[str]) -> Order:
    lines = [line.model_copy(update={"shipped": False}) if line.id in line_ids else line for line in order.lines]
    return order.model_copy(update={"lines": lines})


def _rules_at(record: Record, moment: Event) -> HouseRules:
    """The limits of the day are not kept, so these are ones under which the desk does as it did."""
    currency, rules = record.stored.order.currency, dict[str, Any]()
    if not record.exchanged_by_hand:
        rules["exchanges"] = WAREHOUSE
    if any(e.actor == events.SYSTEM and e.is_a(events.Approved, events.Rejected) for e in record.events):
        totals = [e.data.total_minor for e in events.only(record.events, events.Approved) if e.actor == events.SYSTEM]
        refused = sum(item.value_minor for item in record.case.quote.refused_items) if record.case.quote else 0
        limit = {
            currency: max(max(totals, default=0) + refused, record.house_rules.auto_approve_limit.get(currency, 0))
        }
        was_cancelled = bool(record.case.cancelled_lines)
        rules |= {
            "auto_approve_limit": limit,
            "auto_approve_daily_cap": {currency: limit[currency] * (len(totals) + 1)},
        }
        rules["unshipped"] = "stoppable" if was_cancelled else record.house_rules.unshipped
    if _one_word_was_not_enough(record, moment):
        rules["two_person_limit"] = {currency: 0}
    return HouseRules(**rules)


def _one_word_was_not_enough(record: Record, moment: Event) -> bool:
    match moment.data:
        case events.Approved(final=enough) | events.Proposed(automatic=enough):
            return not enough
        case events.ReturnWaived():
            return record.proposal_at(moment.revision + 1) is not None
    return False


def _add_holder(tx: Tx, other: OtherCase, event_id: int, approved: Quote | None) -> None:
    """With nothing `approved`, the other case was settled with no refund."""
    real = other.case
    copy = cases.add(tx, real.id, "", real.order_id, None, real.request)
    status: Status = "refunded" if approved else "resolved"
    quote = approved or real.quote
    copy = cases.change(tx, copy, status=status, quote=quote, next_run_at=None, order_snapshot=real.order_snapshot)
    for kind, part, taken, value_minor in _reserved(other, approved):
        # Below zero, where the fork's own turns never go.
        turn = -1 - (tx.sql.scalar(select(func.count()).select_from(tables.reservations)) or 0)
        place = {"case_id": copy.id, "order_id": copy.order_id, "kind": kind, "part": part, "turn": turn}
        amounts = {"taken": taken, "left_before": taken, "value_minor": value_minor}
        tx.sql.execute(insert(tables.reservations), place | amounts)
    shares = approved.shares if approved else [p.share for p in other.payouts if p.counts]
    for share in shares:
        payouts.add(tx, copy, event_id, share, payouts.BY_HAND)


def _reserved(other: OtherCase, approved: Quote | None) -> Iterator[tuple[str, str, int, int]]:
    """An approval may have been given up since, so it is read from its event. A settlement is final."""
    if approved is None:
        yield from ((row["kind"], row["part"], row["taken"], row["value_minor"]) for row in other.reservations)
        return
    yield from (("line", item.line_id, item.quantity, item.value_minor) for item in approved.taken_items)
    if shipping := approved.shipping_minor:
        yield "shipping", "", shipping, shipping
