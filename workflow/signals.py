"""What staff may want to know about the customer behind a case. A signal never changes a verdict or an amount."""

import json
from collections import Counter

from sqlalchemy import bindparam, func, or_, select

from policies.money import display
from workflow.case.cases import Case
from workflow.case.customer_history import LOOK_BACK, MAX_ORDERS
from workflow.case.status import CLOSED
from workflow.ledger import restores
from workflow.store import tables
from workflow.store.database import Tx

_cases, _orders, _payouts = tables.cases.c, tables.orders.c, tables.payouts.c

_THEIR_EMAIL = select(_orders.email).where(_orders.id == bindparam("order_id")).correlate(None).scalar_subquery()
_THEIR_ORDERS = (
    select(_orders.id)
    .where(or_(_orders.email == func.nullif(_THEIR_EMAIL, ""), _orders.id == bindparam("order_id")))
    .order_by(_orders.id != bindparam("order_id"))
    .limit(MAX_ORDERS)
    .correlate(None)
)
_OTHER_CASES = select(
    _cases.id, _cases.order_id, _cases.status, _cases.request["reason"].as_string().label("reason")
).where(
    _cases.order_id.in_(_THEIR_ORDERS),
    _cases.id != bindparam("case_id"),
    _cases.id != bindparam("reopened_from"),
    _cases.opened_at >= bindparam("since"),
)
_OTHER_CASES_IN_ORDER = _OTHER_CASES.order_by(_cases.number)
_PAID = select(_payouts.case_id, _payouts.currency, _payouts.amount_minor).where(
    _payouts.case_id.in_(_OTHER_CASES.with_only_columns(_cases.id)), _payouts.status == "succeeded"
)
_ELSEWHERE = select(_orders.elsewhere).where(_orders.id.in_(_THEIR_ORDERS), _orders.id != bindparam("order_id"))


def _counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def of_case(tx: Tx, case: Case) -> list[str]:
    ids = {"order_id": case.order_id, "case_id": case.id, "reopened_from": case.reopened_from or case.id}
    about = {**ids, "since": case.opened_at - LOOK_BACK}
    rows = tx.sql.execute(_OTHER_CASES_IN_ORDER, about).all()
    totals: Counter[str] = Counter()
    refunded = set()
    for payout in tx.sql.execute(_PAID, about) if rows else ():
        totals[payout.currency] += payout.amount_minor
        refunded.add(payout.case_id)

    found = []
    if refunded:
        amounts = " and ".join(display(total, currency) for currency, total in sorted(totals.items()))
        found.append(f"This customer has had {_counted(len(refunded), 'other refund')} within a year: {amounts}.")
    if outside := sum(bool(json.loads(stored).get("amount_minor")) for stored in tx.sql.scalars(_ELSEWHERE, about)):
        found.append(f"This customer has had refunds outside this desk on {_counted(outside, 'other order')}.")
    lost = {row.order_id for row in rows if row.reason == "not_received"} - {case.order_id}
    if lost:
        found.append(f"This customer has reported {_counted(len(lost), 'other order')} as not received within a year.")
    if waiting := sum(row.status not in CLOSED for row in rows):
        found.append(f"This customer has {_counted(waiting, 'other open case')}.")
    for status, how in (("rejected", "rejected"), ("withdrawn", "withdrawn"), ("resolved", "settled with no refund")):
        if earlier := [row.id for row in rows if row.status == status and row.order_id == case.order_id]:
            found.append(f"Another request on this order was {how}: {', '.join(earlier[-3:])}.")
    for row in rows:
        if row.order_id == case.order_id and any(e.data.items_lost for e in restores.notes(tx, row.id)):
            found.append(f"A restore lost what {row.id} refunded on this order. Check that it was not these items.")
    return found
