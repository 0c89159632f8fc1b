"""Applies a shop's report of an order to the stored copy, without ever freeing money that has gone back.

- An order only moves forward: `unpaid`, `paid`, `shipped`, `delivered`, `cancelled`. A report with less refunded, or
  as much and an earlier status, is taken to be older, and is flagged.
- Disputes, shipments, pictures, codes, groups, refunded units and part payments are kept when a report lacks them.
- A line is known by its SKU, name and price, so no id passes to another product.
- The desk's own refunds count once. They are matched by reference, or else taken to be part of the reported total. A
  pending payout is matched only by reference: were it assumed and then failed, its retry could be paid on top.
- Once an order has reservations or payouts, a change to its lines, currency or payments is flagged and not applied.
- Two reports under one number are different orders if they differ in two of the customer, the date and the goods.
  The second is not imported, so give it a number of its own.
"""

from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from policies.balance import Elsewhere, what_was_paid
from policies.order import MAX_LINES, Line, Order, Shipment, are_within_bounds, renumbered
from workflow.orders.identity import is_another_order, is_respelt, twins, with_known_ids
from workflow.orders.masking import without_person
from workflow.orders.own_refunds import Ours, refunded_elsewhere, refunded_total
from workflow.store import orders
from workflow.store.database import Tx
from workflow.store.orders import FLAGS, OrderRow
from workflow.store.products import Catalogue

MAX_PROBLEMS_LISTED = 100
OLDER = (
    "This looks older than what is stored (an earlier status, or less refunded), so the order was not taken back. "
    "If it is a correction, import it with --correct."
)
NUMBER_IS_TAKEN = (
    "Another order is stored under this number (it differs in its customer, date or goods), so this one was not "
    "imported. Give it a number of its own. If the stored one is a mistake and has no case, import with --correct."
)
IN_FLIGHT = (
    "Its refunds may include a payout of ours that has not succeeded yet, and were counted as made elsewhere. "
    "Once that payout has succeeded, import a new export of this order with --correct."
)
_NO_REFUNDS = Elsewhere()
_NO_CASES = Ours()
_STAGES = ("unpaid", "paid", "shipped", "delivered", "cancelled")

Trust = Literal["export", "correction", "answer", "books"]
"""What a report is: of unknown age; said by staff to be right; a live answer; or the very books that refunds are in."""


class Report(NamedTuple):
    """An order as it would be stored if it were new."""

    row: OrderRow
    problem: str | None

    @classmethod
    def of(cls, order: Order) -> "Report":
        problem = what_was_paid(order).problem
        row = OrderRow.of(order, refunded_elsewhere(order, _NO_REFUNDS, _NO_CASES))
        return cls(row, problem and f"It doesn't add up: {problem}.")

    def under(self, order_id: str) -> "Report":
        if order_id == self.row.id:
            return self
        return Report.of(Order.model_validate_json(self.row.body).model_copy(update={"id": order_id}))

    def without_person(self, before: OrderRow | None) -> "Report":
        stored = Order.model_validate_json(before.body) if before else None
        return Report.of(without_person(Order.model_validate_json(self.row.body), stored=stored))


class Outcome(NamedTuple):
    report: Report
    before: OrderRow | None
    after: OrderRow
    counted_as: Literal["added", "updated", "unchanged"] | None
    problem: str | None


@dataclass
class Tally:
    """`flagged` counts orders that need a look. One that was stored is also counted as added, updated or unchanged."""

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    flagged: int = 0
    problems: list[dict[str, str]] = field(default_factory=list)
    """The first flagged orders, each with why."""

    def include(self, outcomes: list[Outcome]) -> None:
        for outcome in outcomes:
            self.added += outcome.counted_as == "added"
            self.updated += outcome.counted_as == "updated"
            self.unchanged += outcome.counted_as == "unchanged"
            self.flagged += outcome.problem is not None
            if outcome.problem and len(self.problems) < MAX_PROBLEMS_LISTED:
                self.problems.append({"order_id": outcome.after.id, "problem": outcome.problem})


def merge_all(tx: Tx, reported: list[Order]) -> Tally:
    """For a few orders. `importing` takes any number without holding the database."""
    tally = Tally()
    for order in reported:
        tally.include(merge(tx, order, "export"))
    return tally


def merge(tx: Tx, reported: Order, trust: Trust) -> list[Outcome]:
    return _save(tx, plan(tx, [Report.of(reported)], trust))


def plan(tx: Tx, reports: list[Report], trust: Trust) -> list[Outcome]:
    """What these reports would do, one after another. Only reads."""
    stored = orders.namesakes(tx, [report.row.id for report in reports])
    stored_ids = _ids_in(stored)
    in_use = orders.in_use(tx, stored_ids)
    forgotten = orders.forgotten_among(tx, stored_ids | {report.row.id for report in reports})
    catalogue = Catalogue(tx)
    outcomes = []
    for given in reports:
        namesakes = stored.setdefault(orders.number_key(given.row.id), {})
        before = _stored_as(given.row, namesakes)
        report = given.under(before.id) if before else given
        report = report.without_person(before) if report.row.id in forgotten else report
        if before is None:
            outcome = Outcome(report, None, report.row, "added", report.problem)
        elif before == report.row:
            outcome = Outcome(report, before, before, "unchanged", report.problem)
        else:
            ours = Ours.on(tx, before.id) if before.id in in_use else None
            outcome = _merged(report, before, ours, catalogue, trust)
        namesakes[outcome.after.id] = outcome.after
        outcomes.append(outcome if report is given else outcome._replace(report=given))
    return outcomes


def _ids_in(stored: dict[str, dict[str, OrderRow]]) -> set[str]:
    return {row.id for namesakes in stored.values() for row in namesakes.values()}


def _stored_as(row: OrderRow, namesakes: dict[str, OrderRow]) -> OrderRow | None:
    """A second row for #1001, spelt 1001, would have a ledger of its own and could be refunded again."""
    if row.id in namesakes or not namesakes:
        return namesakes.get(row.id)
    reported = Order.model_validate_json(row.body)
    alike = (each for each in namesakes.values() if is_respelt(reported, Order.model_validate_json(each.body)))
    return next(alike, None)


def stored_id(tx: Tx, reported: Order) -> str | None:
    namesakes = orders.namesakes(tx, [reported.id]).get(orders.number_key(reported.id), {})
    row = _stored_as(OrderRow.of(reported, _NO_REFUNDS), namesakes)
    return row.id if row else None


def carry_out(tx: Tx, planned: list[Outcome], trust: Trust) -> list[Outcome]:
    """The plan may come from an earlier transaction, so whatever could have moved since is planned again."""
    ids = [outcome.after.id for outcome in planned]
    stored = orders.namesakes(tx, ids)
    unsure = orders.in_use(tx, _ids_in(stored)) | orders.forgotten_among(tx, ids)
    keys = [orders.number_key(order_id) for order_id in ids]
    moved = {
        key
        for key, outcome in zip(keys, planned, strict=True)
        if outcome.after.id in unsure or [*stored.get(key, {}).values()] != ([outcome.before] if outcome.before else [])
    }
    stale = [outcome.report for key, outcome in zip(keys, planned, strict=True) if key in moved]
    afresh = iter(plan(tx, stale, trust) if stale else [])
    return _save(tx, [next(afresh) if key in moved else outcome for key, outcome in zip(keys, planned, strict=True)])


def _save(tx: Tx, outcomes: list[Outcome]) -> list[Outcome]:
    orders.add_rows(tx, [outcome.after for outcome in outcomes if outcome.before is None])
    orders.replace_rows(tx, [outcome.after for outcome in outcomes if outcome.before not in (None, outcome.after)])
    for outcome in outcomes:
        if outcome.report.row.id != outcome.after.id:
            orders.note_alias(tx, outcome.after.id, outcome.report.row.id)
    return outcomes


def _merged(report: Report, before: OrderRow, in_use: Ours | None, catalogue: Catalogue, trust: Trust) -> Outcome:
    """`in_use` is None while no case or chat is about the order, so that nothing leans on its lines' ids."""
    known, reported = Order.model_validate_json(before.body), Order.model_validate_json(report.row.body)
    was_elsewhere, ours = Elsewhere.model_validate_json(before.elsewhere), in_use or _NO_CASES
    if is_another_order(reported, known):
        if trust != "export" and not ours.has_cases:
            return Outcome(report, before, report.row, "updated", report.problem)
        if trust in ("export", "correction"):
            return Outcome(report, before, before, None, NUMBER_IS_TAKEN)
        return Outcome(report, before, before._replace(flag="another_order"), None, FLAGS["another_order"])
    if in_use:
        reported = with_known_ids(reported, known, was_elsewhere.former_lines)

    believed = trust in ("correction", "books")
    if not believed or (trust == "correction" and ours.holds_anything):
        reported = _with_offers(reported, known)
    older = not believed and is_older(reported, known)
    refused = not older and ours.holds_anything and not _leaves_refunds_standing(reported, known, ours, trust)
    problem: str | None
    if older:
        order, flag, problem = _with_offers(_advanced(known, reported), reported), before.flag, OLDER
    elif refused:
        order, flag, problem = _advanced(known, reported), "not_applied", FLAGS["not_applied"]
    else:
        order, flag, problem = reported if believed else _advanced(reported, known), None, report.problem

    floor = was_elsewhere
    if trust == "correction" and not refused:
        floor = Elsewhere(former_lines=floor.former_lines)
    elif trust == "books" and not refused:
        floor = _without_what_failed(floor, known, reported)
        order = order.model_copy(update={"disputed": order.disputed or (known.disputed and floor.dispute_at_provider)})
    elsewhere = floor = _carried_over(floor, known, order, remembering=in_use is not None)
    if reported.currency == order.currency:
        # The report's amounts, on the lines that are kept.
        elsewhere = refunded_elsewhere(reported.model_copy(update={"lines": order.lines}), floor, ours)
    if ours.in_flight and elsewhere.amount_minor > was_elsewhere.amount_minor:
        problem = problem or IN_FLIGHT

    # Our own export has the products' categories filled in, and importing it is no change.
    same_order = order == known or order == catalogue.describe(known)
    if same_order and (elsewhere, flag) == (was_elsewhere, before.flag):
        return Outcome(report, before, before, None if refused else "unchanged", problem)
    return Outcome(report, before, OrderRow.of(order, elsewhere, flag), None if refused else "updated", problem)


def _leaves_refunds_standing(reported: Order, known: Order, ours: Ours, trust: Trust) -> bool:
    """Whether a report can be applied to an order that has refunds approved on it."""
    then, now = what_was_paid(known), what_was_paid(reported)
    if reported.currency != known.currency or len(now.payments) < len(then.payments):
        return False
    # A payout names its payment by position, so those that were there must stay where they are.
    for old, new in zip(then.payments, now.payments, strict=False):
        if (old.method, old.reference) != (new.method, new.reference) or new.amount < old.amount:
            return False
    if trust != "books":
        # The rest of a part payment may come in.
        is_explained = now.outstanding_minor >= 0 and then.outstanding_minor > 0
        new_facts, old_facts = _money_facts(_without_new_ties(reported, known)), _money_facts(known)
        return new_facts[:-1] == old_facts[:-1] and (is_explained or new_facts == old_facts)
    for line_id, units in sum(map(Counter, ours.units_by_case.values()), Counter[str]()).items():
        was, line = known.line(line_id), reported.line(line_id)
        if was is None or line is None or line.quantity < units or line.unit_price != was.unit_price:
            return False
    return True


def _without_what_failed(elsewhere: Elsewhere, known: Order, reported: Order) -> Elsewhere:
    """A refund that has left the shop's own books has failed. What only the payout provider told us of still counts."""
    if reported.currency != known.currency:
        return elsewhere
    minor = known.minor
    gone = max(0, minor(refunded_total(known) - refunded_total(reported)))
    shipping_gone = max(0, minor(known.refunded_shipping - reported.refunded_shipping))
    pairs = zip(known.lines, twins(known.lines, reported.lines), strict=True)
    units = Counter({line.id: line.refunded_quantity - (twin.refunded_quantity if twin else 0) for line, twin in pairs})
    payments = zip(known.payments, reported.payments, strict=False)
    by_payment = Counter({i: minor(old.refunded - new.refunded) for i, (old, new) in enumerate(payments)})
    changes = {
        "amount_minor": max(0, elsewhere.amount_minor - gone),
        "overlap_assumed_minor": max(0, elsewhere.overlap_assumed_minor - gone),
        "shipping_minor": max(0, elsewhere.shipping_minor - shipping_gone),
        "units": dict(Counter(elsewhere.units) - +units),
        "by_payment_minor": dict(Counter(elsewhere.by_payment_minor) - +by_payment),
    }
    return elsewhere.model_copy(update=changes)


def _carried_over(elsewhere: Elsewhere, known: Order, order: Order, *, remembering: bool) -> Elsewhere:
    """What was known to be refunded elsewhere, in terms of the order's present lines and currency."""
    if order.currency != known.currency:
        # The old minor units mean nothing now, and a report that is not older has at least as much refunded.
        elsewhere = Elsewhere(units=elsewhere.units, former_lines=elsewhere.former_lines)
    if not (elsewhere.units or elsewhere.former_lines or remembering):
        return elsewhere
    ever, present = [*known.lines, *elsewhere.former_lines], {line.id for line in order.lines}
    found = twins(order.lines, ever)
    matched = {twin.id for twin in found if twin}
    # Refunded units must not come free because their product was renamed.
    unmatched = {line.unit_price: line for line in known.lines if line.id not in matched}
    found = [twin or unmatched.pop(line.unit_price, None) for line, twin in zip(order.lines, found, strict=True)]
    units = {line.id: elsewhere.units.get(twin.id, 0) for line, twin in zip(order.lines, found, strict=True) if twin}
    former = [line for line in ever if line.id not in present][:MAX_LINES] if remembering else []
    units |= {line.id: elsewhere.units.get(line.id, 0) for line in former if line.id not in matched}
    return elsewhere.model_copy(update={"units": dict(+Counter(units)), "former_lines": former})


def changes_money(reported: Order, known: Order) -> bool:
    return _money_facts(_without_new_ties(_with_offers(reported, known), known)) != _money_facts(known)


def _without_new_ties(reported: Order, known: Order) -> Order:
    """A group that was not known before says more about the same sale, and is no change to it."""
    tied = {line.id for line in known.lines if line.group}
    lines = [line if line.id in tied else line.model_copy(update={"group": None}) for line in reported.lines]
    return reported.model_copy(update={"lines": lines})


def _with_offers(order: Order, other: Order) -> Order:
    """Most exports have no column for codes or groups, so a report with none has not taken them back."""
    lines = order.lines
    if any(line.group for line in other.lines) and not any(line.group for line in lines):
        pairs = zip(lines, twins(lines, other.lines), strict=True)
        lines = [line.model_copy(update={"group": twin and twin.group}) for line, twin in pairs]
    codes = order.discount_codes or other.discount_codes
    are_unknown = order.discount_codes_are_unknown and not codes
    return order.model_copy(update={"lines": lines, "discount_codes": codes, "discount_codes_are_unknown": are_unknown})


def _money_facts(order: Order) -> tuple[Any, ...]:
    paid = what_was_paid(order)
    lines = {line.id: (line.title, line.quantity, paid.lines[line.id]) for line in order.lines}
    payments = [(p.method, p.amount, p.reference) for p in paid.payments]
    return order.currency, lines, paid.shipping_minor, payments


def is_older(reported: Order, known: Order) -> bool:
    """An order only moves forward. Exports don't say when they were made, so their content has to.

    A missing dispute or date is no sign of age, since many layouts have no column for one.
    """
    return _how_far(reported) < _how_far(known)


def _how_far(order: Order) -> tuple[Decimal, int]:
    return refunded_total(order), _STAGES.index(order.status)


def combined(known: Order, reported: Order) -> Order:
    """The newer of the two, with all that either says has happened."""
    newer, older = (known, reported) if is_older(reported, known) else (reported, known)
    return _with_offers(_advanced(newer, older), older)


def _advanced(order: Order, other: Order) -> Order:
    """`order`, with the status, dispute, shipments and refunded units of `other` where those are further on."""
    status = max(order.status, other.status, key=_STAGES.index)
    moved = order.model_copy(
        update={"status": status, "disputed": order.disputed or other.disputed, **_dates(order, other)}
    )
    # A report that is silent on payments is no sign that the rest of a part payment has come in.
    is_silent = (
        (order.payments_are_assumed or not order.payments) and other.payments and order.currency == other.currency
    )
    if is_silent and what_was_paid(other).outstanding_minor > 0:
        moved = moved.model_copy(update={"payments": other.payments, "payments_are_assumed": False})
    pairs = list(zip(order.lines, twins(order.lines, other.lines), strict=True))
    if other.shipments:
        shipped = {twin.id: line.id for line, twin in pairs if twin and other.has_shipped(twin)}
        moved = moved.model_copy(update={"shipments": _with_shipments(order, renumbered(other.shipments, shipped))})
    lines = []
    for line, twin in pairs:
        if twin is not None:
            refunded = min(line.quantity, max(line.refunded_quantity, twin.refunded_quantity))
            picture = line.image_url or twin.image_url
            line = line.model_copy(update={"refunded_quantity": refunded, "image_url": picture, **_dates(line, twin)})
        had_shipped = order.has_shipped(line) or (twin is not None and other.has_shipped(twin))
        lines.append(line.model_copy(update={"shipped": True}) if had_shipped and not moved.has_shipped(line) else line)
    return moved.model_copy(update={"lines": lines})


def _with_shipments(order: Order, others: list[Shipment]) -> list[Shipment]:
    """The order's own, filled in from `others`. Many exports have no tracking, so one that is left out is not gone.

    Another number for the same lines is a correction, and replaces the old one.
    """
    left, merged = list(others), []
    for own in order.shipments:
        if twin := next((other for other in left if _is_same_parcel(own, other)), None):
            left.remove(twin)
            own = own.model_copy(update={name: value for name, value in twin if value and getattr(own, name) is None})
        merged.append(own)
    bare = {line.id for line in order.lines if not order.shipments_of(line)}
    merged += [other for other in left if (bare.intersection(other.line_ids) if other.line_ids else bare)]
    return merged if are_within_bounds(merged) else merged[: len(order.shipments)]


def _is_same_parcel(one: Shipment, other: Shipment) -> bool:
    if one.tracking_number and other.tracking_number:
        return one.tracking_number == other.tracking_number
    left_together = not (one.shipped_at and other.shipped_at) or one.shipped_at.date() == other.shipped_at.date()
    return left_together and set(one.line_ids) == set(other.line_ids)


def _dates(own: Order | Line, other: Order | Line) -> dict[str, Any]:
    return {"shipped_at": own.shipped_at or other.shipped_at, "delivered_at": own.delivered_at or other.delivered_at}


def without_what_was_undone(known: Order, reported: Order) -> Order:
    """A live answer that says in so many words that a line has not shipped: its fulfilment was cancelled."""
    pairs = zip(known.lines, twins(known.lines, reported.lines), strict=True)
    recalled = {line.id for line, twin in pairs if twin and twin.shipped is False and known.has_shipped(line)}
    if not recalled:
        return known
    undated = {"shipped_at": None, "delivered_at": None}
    unshipped = {"shipped": False, "partly_shipped": False, **undated}
    lines = [line.model_copy(update=unshipped) if line.id in recalled else line for line in known.lines]
    status = known.status if known.status == "cancelled" else reported.status
    shipments = renumbered(known.shipments, {line.id: line.id for line in lines if line.id not in recalled})
    undone = known.model_copy(update={"lines": lines, "status": status, "shipments": shipments})
    return undone if any(map(known.has_shipped, lines)) else undone.model_copy(update={"shipments": [], **undated})
