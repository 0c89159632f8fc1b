"""What staff may want to know about the customer behind a case. A signal never changes a verdict or an amount."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import timedelta
from fractions import Fraction
from typing import Any, NamedTuple

from sqlalchemy import Row, bindparam, func, or_, select

from policies.money import display
from workflow.case import cases, events, house_rules, timeline
from workflow.case.cases import Case
from workflow.case.customer_history import LOOK_BACK, MAX_ORDERS, MOST_FETCHED, last_search
from workflow.case.house_rules import HouseRules
from workflow.case.status import CLOSED, UNDECIDED
from workflow.ledger import restores
from workflow.ledger.authority import exceeds
from workflow.store import tables
from workflow.store.database import Tx

REFUNDS_THAT_MAKE_A_HABIT = 3
"""Other refunds within a year from which a person decides."""
SMALL = Fraction(1, 5)
_cases, _orders, _payouts = tables.cases.c, tables.orders.c, tables.payouts.c

_THEIR_EMAIL = select(_orders.email).where(_orders.id == bindparam("order_id")).correlate(None).scalar_subquery()
_THEIR_ORDERS = (
    select(_orders.id)
    .where(or_(_orders.email == func.nullif(_THEIR_EMAIL, ""), _orders.id == bindparam("order_id")))
    .order_by(_orders.id != bindparam("order_id"))
    .limit(MAX_ORDERS)
    .correlate(None)
)
_OTHER_CASES = select(_cases.id, _cases.number, _cases.order_id, _cases.status, _cases.request).where(
    _cases.order_id.in_(_THEIR_ORDERS),
    _cases.id != bindparam("case_id"),
    _cases.id != bindparam("reopened_from"),
    _cases.opened_at >= bindparam("since"),
)
_OTHER_CASES_IN_ORDER = _OTHER_CASES.order_by(_cases.number)
_APPROVED = select(_payouts.case_id, _payouts.currency, _payouts.amount_minor, _payouts.status).where(
    _payouts.case_id.in_(_OTHER_CASES.with_only_columns(_cases.id)), _payouts.status.not_in(["cancelled", "failed"])
)
_ELSEWHERE = select(_orders.elsewhere, _orders.body).where(
    _orders.id.in_(_THEIR_ORDERS), _orders.id != bindparam("order_id"), _orders.elsewhere != "{}"
)


class Signal(NamedTuple):
    text: str
    is_a_doubt: bool = False
    """It could change the answer to this request."""
    is_a_habit: bool = False


def _counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def of_case(tx: Tx, case: Case) -> list[str]:
    return [signal.text for signal in about(tx, case, house_rules.current(tx))]


def about(tx: Tx, case: Case, rules: HouseRules, *, as_it_was: bool = False) -> list[Signal]:
    ids = {"order_id": case.order_id, "case_id": case.id, "reopened_from": case.reopened_from or case.id}
    whose = {**ids, "since": case.opened_at - LOOK_BACK}
    rows = [row for row in tx.sql.execute(_OTHER_CASES_IN_ORDER, whose) if not as_it_was or row.number < case.number]
    # The buyer of a gift and its recipient are two people.
    own = [] if case.request.gift else [row for row in rows if not row.request.get("gift")]
    found = [] if case.request.gift else list(_of_refunds(tx, case, own, whose, rules))
    if lost := {row.order_id for row in own if row.request["reason"] == "not_received"} - {case.order_id}:
        orders = _counted(len(lost), "other order")
        found.append(Signal(f"This customer has reported {orders} as not received within a year."))
    if waiting := sum(row.status not in CLOSED for row in own):
        found.append(Signal(f"This customer has {_counted(waiting, 'other open case')}."))
    return [*found, *_of_the_order(tx, case, [cases.get(tx, row.id) for row in rows if row.order_id == case.order_id])]


def _of_refunds(
    tx: Tx, case: Case, rows: Sequence[Row[*tuple[Any, ...]]], whose: dict[str, Any], rules: HouseRules
) -> Iterator[Signal]:
    """A habit is a few refunds, or more in all than the desk would give for one order."""
    theirs = {row.id for row in rows}
    approved = [payout for payout in (tx.sql.execute(_APPROVED, whose) if rows else ()) if payout.case_id in theirs]
    # Such a refund has no date, so its order's stands in.
    first, last = str(whose["since"].date()), str(case.opened_at.date() + timedelta(1))
    others = ((json.loads(row.body), json.loads(row.elsewhere)) for row in tx.sql.execute(_ELSEWHERE, whose))
    outside = [
        (order["currency"], amount)
        for order, refunds in others
        if (amount := refunds.get("amount_minor")) and first <= order["placed_at"][:10] <= last
    ]
    in_all: Counter[str] = Counter()
    for currency, amount in (*outside, *((payout.currency, payout.amount_minor) for payout in approved)):
        in_all[currency] += amount
    is_many = len({payout.case_id for payout in approved}) + len(outside) >= REFUNDS_THAT_MAKE_A_HABIT
    is_a_habit = is_many or any(exceeds(rules.auto_approve_limit, total, code) for code, total in in_all.items())
    for is_paid, text in ((True, "has had {} within a year: {}."), (False, "has {} approved and not yet paid: {}.")):
        totals: Counter[str] = Counter()
        for payout in (these := [payout for payout in approved if (payout.status == "succeeded") == is_paid]):
            totals[payout.currency] += payout.amount_minor
        if these and (is_paid or is_a_habit):
            amounts = " and ".join(display(total, currency) for currency, total in sorted(totals.items()))
            refunds = _counted(len({payout.case_id for payout in these}), "other refund")
            yield Signal(f"This customer {text.format(refunds, amounts)}", is_a_habit=is_a_habit)
    if outside:
        text = f"This customer has had refunds outside this desk on {_counted(len(outside), 'other order')}."
        yield Signal(text, is_a_habit=is_a_habit)
    if (search := last_search(tx, case.order_id)) and search.too_many:
        text = f"This customer has over {MOST_FETCHED} orders within a year. Only the latest were checked for refunds."
        yield Signal(text, is_a_habit=True)


def _of_the_order(tx: Tx, case: Case, others: list[Case]) -> Iterator[Signal]:
    for status, how in (("rejected", "rejected"), ("withdrawn", "withdrawn"), ("resolved", "settled with no refund")):
        if earlier := [other for other in others if other.status == status]:
            is_a_doubt = status != "resolved" and any(_is_a_second_try(tx, case, other) for other in earlier)
            ids = ", ".join(other.id for other in earlier[-3:])
            yield Signal(f"Another request on this order was {how}: {ids}.", is_a_doubt)
    for other in others:
        if other.status not in ("rejected", "withdrawn") and (doubt := _overlap(case, other)):
            yield Signal(f"{other.id} {doubt}.", is_a_doubt=True)
        if any(event.data.items_lost for event in restores.notes(tx, other.id)):
            text = f"A restore lost what {other.id} refunded on this order. Check that it was not these items."
            yield Signal(text, is_a_doubt=True)


def _lines_of(case: Case) -> set[str]:
    return {item.line_id for item in case.request.items}


def _overlap(case: Case, other: Case) -> str | None:
    """What a case that stands, on the same order, has to do with this one."""
    quote, adjustment = case.quote, other.request.adjustment
    if quote is None or other.quote is None:
        return None
    if adjustment and adjustment.kind == "price":
        return "corrects a price on this order, which may be that of these items"
    if adjustment and adjustment.kind == "goodwill" and other.quote.amount_minor > quote.worth_minor * SMALL > 0:
        return "gives goodwill on this order, which may have been for keeping these items"
    if any(item.line_id in _lines_of(case) for item in other.quote.refused_items) and not _completes(case, other):
        return "left these items out, since the policy refused them"
    needed = {line_id for item in quote.items for line_id in item.goes_with}
    return "asks for the rest of this bundle" if needed & _lines_of(other) and other.status in UNDECIDED else None


def _completes(case: Case, earlier: Case) -> bool:
    """They were told that a bundle goes back whole, and now ask for that."""
    refused = earlier.quote.refused_items if earlier.quote else []
    lacking = [item.goes_with.keys() for item in refused if item.line_id in _lines_of(case)]
    return bool(lacking) and all(rest and rest <= _lines_of(case) for rest in lacking)


def _is_a_second_try(tx: Tx, case: Case, earlier: Case) -> bool:
    """Taking a request back to ask for another remedy is none, unless the story changes or staff had looked into it."""
    if _lines_of(earlier) and _lines_of(case).isdisjoint(_lines_of(earlier)):
        return False
    before, now = earlier.request, case.request
    is_the_same_story = (before.reason, before.facts.answers) == (now.reason, now.facts.answers)
    if not (is_the_same_story and (earlier.status == "withdrawn" or _completes(case, earlier))):
        return True
    return any(event.actor not in (events.SYSTEM, events.CUSTOMER) for event in timeline.of_case(tx, earlier.id)[1:])
