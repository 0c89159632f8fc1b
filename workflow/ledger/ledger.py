"""Reserves what an approval uses up, and says what is left on an order."""

from collections import Counter
from collections.abc import Container

from sqlalchemy import bindparam, func, insert, select, update

from policies.balance import BONUS, Balance, what_was_paid
from policies.verdict import Quote
from workflow.case.cases import Case
from workflow.ledger import dispatches, payouts, stock
from workflow.store.database import Tx
from workflow.store.orders import StoredOrder
from workflow.store.tables import reservations

_HELD = reservations.c.released_at.is_(None)
_OF_ORDER = select(reservations).where(reservations.c.order_id == bindparam("order_id"), _HELD).order_by("id")
_SAME_PART = (reservations.c[name] == bindparam(f"on_{name}") for name in ("order_id", "kind", "part"))
_ADD = insert(reservations).values(turn=select(func.count()).where(*_SAME_PART).scalar_subquery())


def balance(tx: Tx, stored: StoredOrder, leaving_out: Container[str] = ()) -> Balance:
    """`leaving_out` names cases to disregard, for a replay of the past."""
    units: Counter[str] = Counter()
    values: Counter[str] = Counter()
    by_payment: Counter[int] = Counter()
    shipping, bonus, exchanged = stored.elsewhere.shipping_minor, 0, 0
    for row in tx.sql.rows(reservations, _OF_ORDER, order_id=stored.order.id):
        if row.case_id in leaving_out:
            continue
        if row.kind == "line":
            units[row.part] += row.taken
            values[row.part] += row.value_minor
        elif row.kind == "shipping":
            shipping += row.taken
        elif row.kind == "bonus":
            bonus += row.taken
        elif row.kind == "goods":
            exchanged += row.taken
    for payout in payouts.of_order(tx, stored.order.id):
        if payout.counts and payout.case_id not in leaving_out and payout.payment_index != BONUS:
            by_payment[payout.payment_index] += payout.amount_minor
    return Balance(stored.elsewhere, dict(units), dict(values), shipping, dict(by_payment), bonus, exchanged)


def units_by_case(tx: Tx, order_id: str) -> dict[str, dict[str, int]]:
    found: dict[str, dict[str, int]] = {}
    for row in tx.sql.rows(reservations, _OF_ORDER, order_id=order_id):
        if row.kind == "line":
            found.setdefault(row.case_id, {})[row.part] = row.taken
    return found


def shipping_by_case(tx: Tx, order_id: str) -> dict[str, int]:
    rows = tx.sql.rows(reservations, _OF_ORDER, order_id=order_id)
    return {row.case_id: row.taken for row in rows if row.kind == "shipping"}


def reserve(tx: Tx, case: Case, stored: StoredOrder, quote: Quote, *, units_only: bool = False) -> None:
    """The caller has just worked out `quote`."""
    order = stored.order
    paid = what_was_paid(order)
    before = balance(tx, stored)
    left = {line.id: before.units_left(line) for line in order.lines}
    for item in quote.items if units_only else quote.taken_items:
        _take(tx, case, "line", item.line_id, item.quantity, left[item.line_id], item.value_minor)
    if units_only:
        return
    if shipping := quote.shipping_minor:
        _take(tx, case, "shipping", "", shipping, paid.shipping_minor - before.shipping_minor, shipping)
    if money := sum(share.amount_minor for share in quote.shares if share.payment_index != BONUS):
        _take(tx, case, "money", "", money, before.available_minor(order, paid), money)
    reserve_bonus(tx, case, quote.bonus_minor)
    if quote.exchange:
        reserve_for_goods(
            tx, case, min(sum(item.value_minor for item in quote.taken_items), quote.exchange.value_minor)
        )
        stock.promise(tx, case.id, quote.exchange)


def reserve_for_goods(tx: Tx, case: Case, value_minor: int) -> None:
    if value_minor > 0:
        _take(tx, case, "goods", "", value_minor, value_minor, value_minor)


def reserve_bonus(tx: Tx, case: Case, bonus: int) -> None:
    if bonus:
        _take(tx, case, "bonus", "", bonus, bonus, bonus)


def _take(tx: Tx, case: Case, kind: str, part: str, taken: int, left: int, value_minor: int) -> None:
    place = {"order_id": case.order_id, "kind": kind, "part": part}
    amounts = {"taken": taken, "left_before": left, "value_minor": value_minor}
    tx.sql.execute(_ADD, {"case_id": case.id, **place, **amounts} | {f"on_{name}": place[name] for name in place})


def nothing_was_paid(tx: Tx, case: Case) -> bool:
    """Neither in money nor in goods."""
    exchanges = dispatches.of_case(tx, case.id, "exchange") if case.request.remedy == "exchange" else []
    return all(row.surely_unmade for row in exchanges) and all(p.surely_unpaid for p in payouts.of_case(tx, case.id))


def release(tx: Tx, case: Case) -> None:
    """Gives back the case's reservation, and cancels its payouts and its exchange."""
    if not nothing_was_paid(tx, case):
        raise RuntimeError(f"case {case.id} may have been paid, so its reservation stands")
    tx.sql.execute(update(reservations).where(reservations.c.case_id == case.id, _HELD), {"released_at": tx.now})
    drop_unpaid(tx, case)


def drop_unpaid(tx: Tx, case: Case) -> None:
    if (exchange := dispatches.exchange_of(tx, case)) and exchange.surely_unmade:
        dispatches.drop(tx, exchange)
        stock.release(tx, case.id)
    for payout in payouts.current_of_case(tx, case.id):
        if payout.status == "failed":
            payouts.change(tx, payout, replaced=True, needs_staff=False)
        elif payout.status == "reserved":
            payouts.change(tx, payout, status="cancelled", needs_staff=False, next_check_at=None)
