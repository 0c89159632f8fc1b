"""Gathers what the pure quote needs from the tables. Previews, cards and approvals all come through here."""

from policies.balance import Balance, Elsewhere
from policies.fields import local_day
from policies.order import Line, Order
from policies.quote import quote
from policies.request import History, Request
from policies.rules import Policy
from policies.verdict import Hold, Quote
from workflow.case import cases, customer_history, events, timeline
from workflow.case.cases import Case
from workflow.ledger import ledger
from workflow.store.database import Tx
from workflow.store.orders import StoredOrder

_DATES = {"shipped_at": "shipped", "delivered_at": "delivered"}


def history_for(tx: Tx, order: Order, request: Request, policy: Policy) -> History | None:
    """None where no rule asks about it."""
    wanted = any(when.history for when in policy.conditions)
    return customer_history.of_customer(tx, order, request, policy.timezone) if wanted else None


def lines_dated_by_staff(case: Case, order: Order) -> list[Line]:
    """Where some of a case is known to have shipped, a date from staff is that parcel's alone."""
    request = case.request
    if not (request.facts.shipped_at or request.facts.delivered_at):
        return [line for line in order.lines if line.id in request.facts.shipped_lines]
    seen, asked = request.order_as_known(case.order_snapshot or order), {item.line_id for item in request.items}
    known = {line.id for line in seen.lines if line.id in asked and seen.has_shipped(line)}
    return [line for line in order.lines if line.id in (known or asked)]


def _dates_from_other_cases(tx: Tx, order: Order, request: Request, timezone: str) -> list[str]:
    """Those that the request does not go by. A line's units may have gone in different parcels."""
    asked, notes = {item.line_id for item in request.items}, []
    for case in cases.of_order(tx, order.id):
        for line in lines_dated_by_staff(case, order):
            for name, event in _DATES.items():
                of_the_line = case.request.facts.shipped_lines.get(line.id) if name == "shipped_at" else None
                recorded = getattr(case.request.facts, name) or of_the_line
                if line.id not in asked or not recorded or getattr(request.facts, name):
                    continue
                day = local_day(recorded, timezone)
                ours = order.left_at(line) if name == "shipped_at" else order.arrived_at(line, timezone)
                if not (ours and order.has_shipped(line) and local_day(ours, timezone) == day):
                    notes.append(
                        f"On case {case.id}, staff recorded that {line.title} was {event} on {day}. This quote goes by"
                        " the order, which does not say so. If that holds for these units too, set the date here."
                    )
    return notes


def quote_now(tx: Tx, stored: StoredOrder, request: Request, policy: Policy, balance: Balance | None = None) -> Quote:
    """`balance` is for a replay of the past."""
    past = history_for(tx, stored.order, request, policy)
    order = request.order_as_known(stored.order)
    result = quote(order, request, policy, balance or ledger.balance(tx, stored), past)
    holds = [Hold(cause="order", why=stored.flag_note)] if stored.flag_note else []
    dates = _dates_from_other_cases(tx, order, request, policy.timezone)
    asked = {item.line_id for item in request.items}
    dates += [
        f"Staff recorded that {line.title} was shipped on {local_day(day, policy.timezone)}, so it is a return."
        for line in stored.order.lines
        if line.id in asked and not stored.order.has_shipped(line) and (day := request.facts.shipped_lines.get(line.id))
    ]
    holds += (Hold(cause="date", why=note) for note in dates)
    if request.adjustment:
        holds.append(Hold(cause="adjustment", why="No rule decides an adjustment, so check that it is owed."))
    if past and not stored.order.email:
        why = "The order has no e-mail address, so the customer was taken to have no earlier returns."
        holds.append(Hold(cause="customer", why=why))
    notes = [*result.notes, *(hold.why for hold in holds)]
    if request.wants_replacement:
        holds.insert(0, Hold(cause="replacement", why="The customer asks for a replacement, not money."))
        notes.insert(0, holds[0].why)
    if past and past.returns:
        of = f"{past.orders} or more" if past.may_have_more_orders else past.orders
        notes.append(f"In the last year this customer returned goods from {past.orders_with_a_return} of {of} orders.")
    return result.model_copy(update={"notes": notes, "holds": [*result.holds, *holds], "flag": stored.flag})


def elsewhere_as_seen(today: Elsewhere, amount_minor: int, last_quote: Quote | None) -> Elsewhere:
    """For a replay of a time when this much had been refunded outside the desk."""
    if last_quote and last_quote.elsewhere and last_quote.elsewhere.amount_minor == amount_minor:
        return last_quote.elsewhere
    # Since then, an export may have shown the case's own refund.
    unchanged = today.model_copy(update={"overlap_assumed_minor": 0})
    return unchanged if today.amount_minor == amount_minor else Elsewhere(amount_minor=amount_minor)


def keep_what_it_saw(tx: Tx, case: Case, stored: StoredOrder) -> None:
    """Before a case takes on another version of its order, so that a replay can go through both."""
    if case.quote and (case.order, case.quote.refunded_elsewhere_minor) != (
        stored.order,
        stored.elsewhere.amount_minor,
    ):
        before = case.order.model_dump(
            mode="json", exclude={"email", "phone", "address", "postcode"}, exclude_defaults=True
        )
        found = events.OrderFound(before=before, refunded_elsewhere_minor=case.quote.refunded_elsewhere_minor)
        timeline.add(tx, case, found)
