"""What each payout that succeeded was for, by SKU. The fields are public: they are only ever added, at the end.

A refund is divided as its approved quote has it, and then among its payouts. No minor unit is lost either way.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, get_args
from zoneinfo import ZoneInfo

from sqlalchemy import Row, func, select

from policies.balance import BONUS, NO_PAYMENT, Paid, what_was_paid
from policies.money import split, to_text
from policies.order import Order
from policies.quote import STAFF_CHANGE
from policies.remedies import LABEL
from policies.request import Facts
from policies.totals import ADJUSTMENT_LABELS, CAPPED, UNPAID
from policies.verdict import ItemQuote, Quote
from workflow.reports.figures import PAYOUT_TIME
from workflow.reports.payout_book import APPROVAL, Moved, moved
from workflow.reports.period import Period
from workflow.reports.selection import REASON, payout_within
from workflow.store.columns import as_text
from workflow.store.database import Tx
from workflow.store.tables import cases, events, orders, payouts, reservations

Part = Literal[
    "goods", "tax", "shipping", "shipping_tax", "extras", "restocking_fee", "label_fee", "new_goods", "bonus",
    "adjustment",
]  # fmt: skip
Amounts = dict[tuple[str | None, Part], int]
"""In minor units, by line id and part. None is the order as a whole."""
PARTS: tuple[Part, ...] = get_args(Part)
ABOVE_THE_APPROVAL = "Paid above what was approved"
# Each brings its order and its quote.
PAYOUTS_AT_A_TIME = 200
ADJUSTING = {STAFF_CHANGE, CAPPED, UNPAID, *ADJUSTMENT_LABELS.values()} - {ADJUSTMENT_LABELS["shipping"]}


@dataclass(frozen=True)
class RefundLine:
    """One row for each item of a payout that succeeded, and one with no SKU for what belongs to the whole order.

    A row's amounts add up to its `total`, and a payout's rows to the payout. What is kept back is negative.
    """

    date: str
    payout_id: str
    case_id: str
    order_id: str
    moved: Moved
    method: str
    country: str | None
    region: str | None
    """Erasure blanks it."""
    sku: str | None
    product: str | None
    quantity: int | None
    """Where several payouts share an item, one has the units and the others 0."""
    currency: str
    goods: str
    """As paid, after discounts and without tax."""
    tax: str
    """From the order's own amounts. Where staff or a cap lower a refund, it falls in proportion."""
    shipping: str
    shipping_tax: str
    extras: str
    """Duties, tip, payment fees, and anything paid above the order's total."""
    restocking_fee: str
    label_fee: str
    new_goods: str
    """In an exchange, the goods that were sent, without tax."""
    bonus: str
    """Store credit on top of what was paid."""
    adjustment: str
    """Any other difference, such as staff's amount or goodwill. `note` says why."""
    total: str
    reason: str
    note: str | None


class Portion(NamedTuple):
    """A payout, as far as dividing needs it."""

    id: str
    payment_index: int
    amount_minor: int


def of_quote(quote: Quote, order: Order, earlier: Mapping[str, int] | None = None) -> Amounts:
    """Adds up to the quote's amount, less any bonus. `earlier` has, by line id, the units that were refunded before."""
    paid = what_was_paid(order)
    shipping_tax = _tax_on_shipping(order, paid) * quote.shipping_minor // (paid.shipping_minor or 1)
    amounts: Amounts = defaultdict(int)
    # What is left of each taxed thing, and the tax in that.
    taxed: dict[tuple[str | None, Part], tuple[int, int]] = {}
    for item, swapped in zip(quote.taken_items, _new_goods(quote), strict=True):
        line_id, tax = item.line_id, _tax_in(item, order, paid, (earlier or {}).get(item.line_id, 0))
        swapped_tax = tax * swapped // (item.value_minor or 1)
        amounts[line_id, "goods"], amounts[line_id, "tax"] = item.value_minor - tax, tax - swapped_tax
        amounts[line_id, "new_goods"], amounts[line_id, "restocking_fee"] = swapped_tax - swapped, -item.fee_minor
        taxed[line_id, "tax"] = item.value_minor - swapped, tax - swapped_tax
    amounts[None, "shipping"], amounts[None, "shipping_tax"] = quote.shipping_minor - shipping_tax, shipping_tax
    taxed[None, "shipping_tax"] = quote.shipping_minor, shipping_tax
    # Once staff have set the amount, only the steps have the label's fee.
    label_fee = quote.label_fee_minor or -sum(step.amount_minor for step in quote.arithmetic if step.label == LABEL)
    amounts[None, "extras"], amounts[None, "label_fee"] = quote.extras_minor, -label_fee

    total = quote.amount_minor - (0 if quote.exchange else quote.bonus_minor)
    # Where less goes back than the goods cost, so does less of their tax.
    # Staff's amount takes in the items that the policy gave nothing for, so those are the first to go short.
    refused = {item.line_id for item in quote.taken_items if item.verdict != "eligible"}
    for is_refused in (True, False):
        these = {key: its for key, its in taxed.items() if its[0] > 0 and (key[0] in refused) == is_refused}
        values = [value for value, _ in these.values()]
        cuts = split(max(0, min(sum(amounts.values()) - total, sum(values))), values)
        for ((of_line, part), (value, tax)), cut in zip(these.items(), cuts, strict=True):
            tax_cut = tax - tax * (value - cut) // value
            amounts[of_line, part] -= tax_cut
            amounts[of_line, "adjustment"] -= cut - tax_cut
    rest = total - sum(amounts.values())
    amounts[None, "adjustment"] += rest
    return {key: amount for key, amount in amounts.items() if amount}


def _tax_on_shipping(order: Order, paid: Paid) -> int:
    if order.tax_included:
        return min(order.minor(order.shipping_tax), paid.shipping_minor)
    return max(0, paid.shipping_minor - order.minor(order.shipping))


def _tax_in(item: ItemQuote, order: Order, paid: Paid, earlier: int) -> int:
    """After k of a line's q units, floor(tax * k / q) has gone back: all of it in the end, and never more."""
    line, bought = order.line(item.line_id), paid.lines.get(item.line_id)
    if line is None or bought is None or not bought.total_minor:
        return 0
    tax = min(bought.tax_minor + bought.included_tax_minor, bought.total_minor)
    if abs(item.value_minor - bought.total_minor * item.quantity // line.quantity) > 1:
        return tax * item.value_minor // bought.total_minor
    if bought.tax_minor and not bought.discount_minor:
        return max(0, item.value_minor - order.minor(line.unit_price) * item.quantity)
    return min(item.value_minor, tax * (earlier + item.quantity) // line.quantity - tax * earlier // line.quantity)


def _new_goods(quote: Quote) -> list[int]:
    """For each item, what those sent in its place cost. Only the steps have it: the item, any fee, and then this."""
    items, steps = quote.taken_items, (step.amount_minor for step in quote.arithmetic)
    if quote.exchange is None:
        return [0] * len(items)
    costs = [-[next(steps, 0) for _ in range(3 if item.fee_minor else 2)][-1] for item in items]
    whole = quote.exchange.value_minor
    return costs if sum(costs) == whole else split(whole, [item.value_minor for item in items])


def _take(amount: int, left: Amounts, first_from: frozenset[str] = frozenset()) -> Amounts:
    """Takes from each part in proportion, so whoever takes the last gets exactly what is left of each."""
    taken: Amounts = defaultdict(int)
    for keys in ([key for key in left if key[0] in first_from], list(left)):
        weights = [left[key] for key in keys]
        if (some := min(amount, sum(weights))) >= 0:
            # Parts that cancel out, as goods and a fee of all their price do, go with the last of the money.
            for key, share in zip(keys, weights if some == sum(weights) else split(some, weights), strict=True):
                taken[key] += share
                left[key] -= share
            amount -= some
    return taken


def divided(
    quote: Quote,
    order: Order,
    portions: list[Portion],
    earlier: Mapping[str, int] | None = None,
    *,
    as_approved: bool = True,
) -> dict[str, Amounts]:
    """By payout id. One that is given more than is left of its payment's share gets only what is left.

    `as_approved` is false for a refund that was recorded from the provider's list, and so follows no shares.
    """
    left = of_quote(quote, order, earlier)
    as_credit = frozenset(item.line_id for item in quote.taken_items if item.store_credit)
    shares = {
        share.payment_index: _take(share.amount_minor, left, as_credit if share.is_new_credit else frozenset())
        for share in sorted(quote.shares, key=lambda share: share.payment_index != NO_PAYMENT)
        if as_approved and share.payment_index != BONUS
    }
    return {
        portion.id: {(None, "bonus"): portion.amount_minor}
        if portion.payment_index == BONUS
        else _take(portion.amount_minor, shares.get(portion.payment_index, left))
        for portion in portions
    }


def lines(tx: Tx, timezone: str, period: Period | None = None) -> Iterator[RefundLine]:
    """In the order of the payouts' export, read a few at a time."""
    zone, quote = ZoneInfo(timezone), func.nullif(events.c.data["quote"].as_string(), "null")
    query = select(
        payouts,
        REASON.label("reason"),
        cases.c.request["facts"].label("facts"),
        events.c.id.label("approval"),
        func.coalesce(quote, as_text(cases.c.quote)).label("quote"),
        func.coalesce(as_text(cases.c.order_snapshot), orders.c.body).label("sale"),
    )
    query = query.join_from(payouts, cases).join(orders, orders.c.id == payouts.c.order_id)
    query = query.outerjoin(events, events.c.id == APPROVAL).where(payouts.c.status == "succeeded")
    if period:
        query = query.where(payout_within(period))
    query = query.order_by(PAYOUT_TIME, payouts.c.approval_id, payouts.c.payment_index, payouts.c.id)
    for batch in tx.sql.execute(query.execution_options(yield_per=PAYOUTS_AT_A_TIME)).partitions():
        portions = _portions(tx, {payout.case_id for payout in batch})
        earlier = _units_refunded_before(tx, {payout.order_id for payout in batch})
        for payout in batch:
            yield from _lines_of(payout, portions[payout.case_id, payout.approval], earlier[payout.case_id], zone)


def _units_refunded_before(tx: Tx, order_ids: set[str]) -> dict[str, dict[str, int]]:
    """By case id and line id. In the order of paying, so that a closed month stays as it is."""
    held = reservations.c
    query = select(held.order_id, held.case_id, held.part, held.taken)
    query = query.join_from(reservations, payouts, payouts.c.case_id == held.case_id)
    query = query.where(held.order_id.in_(order_ids), held.kind == "line", held.released_at.is_(None))
    query = query.where(payouts.c.status == "succeeded").group_by(held.id).order_by(func.min(PAYOUT_TIME), held.id)
    so_far: Counter[tuple[str, str]] = Counter()
    found: dict[str, dict[str, int]] = defaultdict(dict)
    for order_id, case_id, line_id, units in tx.sql.execute(query):
        found[case_id][line_id] = so_far[order_id, line_id]
        so_far[order_id, line_id] += units
    return found


def _portions(tx: Tx, case_ids: set[str]) -> dict[tuple[str, int | None], list[Portion]]:
    """By case and approval. Those that are still to be paid keep their place, so that a closed month stays as it is."""
    paid = payouts.c
    standing = (paid.status == "succeeded") | (~paid.replaced & (paid.status != "cancelled"))
    query = select(paid.case_id, APPROVAL, paid.id, paid.payment_index, paid.amount_minor)
    query = query.where(paid.case_id.in_(case_ids), standing)
    found = defaultdict(list)
    for case_id, approval, *portion in tx.sql.execute(
        query.order_by(paid.replaced, paid.payment_index, paid.part, paid.approval_id, paid.id)
    ):
        found[case_id, approval].append(Portion(*portion))
    return found


def _lines_of(
    payout: Row[Any], portions: list[Portion], earlier: Mapping[str, int], zone: ZoneInfo
) -> Iterator[RefundLine]:
    order, quote = Order.model_validate_json(payout.sale), payout.quote and Quote.model_validate_json(payout.quote)
    of_each = divided(quote, order, portions, earlier, as_approved=payout.approval is not None) if quote else {}
    items = {item.line_id: item for item in quote.taken_items} if quote else {}
    by_line: dict[str | None, Counter[Part]] = {line_id: Counter() for line_id in (*items, None)}
    for (line_id, part), amount in of_each.get(payout.id, {}).items():
        by_line[line_id][part] += amount
    above = payout.amount_minor - sum(parts.total() for parts in by_line.values())
    by_line[None]["adjustment"] += above
    notes = [step.label for step in quote.arithmetic if step.label in ADJUSTING and step.amount_minor] if quote else []
    facts = Facts.model_validate(payout.facts or {})
    day = (payout.sent_at or payout.created_at).astimezone(zone).date().isoformat()

    for line_id, parts in by_line.items():
        item, line = items.get(line_id or ""), order.line(line_id or "")
        # A line's units are given once, with the first payout that has any of it. A free one has none of any.
        with_it = (id_ for id_, its in of_each.items() if any(key[0] == line_id and its[key] for key in its))
        units = item.quantity * (next(with_it, _first_refund(portions)) == payout.id) if item else None
        if not (units or any(parts.values())):
            continue
        why = [*notes, *[ABOVE_THE_APPROVAL] * (above > 0 and not item)] if parts["adjustment"] else []
        amounts: dict[str, str] = {part: to_text(parts[part], payout.currency) for part in PARTS}
        yield RefundLine(
            date=day,
            payout_id=payout.id,
            case_id=payout.case_id,
            order_id=payout.order_id,
            moved=moved(payout),
            method=payout.method,
            country=facts.country or order.country,
            region=facts.region_of(order),
            sku=line.sku if line else None,
            product=item.title if item else None,
            quantity=units,
            currency=payout.currency,
            **amounts,
            total=to_text(parts.total(), payout.currency),
            reason=payout.reason,
            note=". ".join(why) or None,
        )


def _first_refund(portions: list[Portion]) -> str | None:
    return next((portion.id for portion in portions if portion.payment_index != BONUS), None)
