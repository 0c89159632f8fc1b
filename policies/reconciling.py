"""Makes one answer out of those that a request's unknown facts allow. It never rests on a supposed fact."""

from collections.abc import Hashable
from dataclasses import replace
from datetime import date
from typing import Any

from policies.adding import Assessment
from policies.verdict import ItemQuote
from policies.worlds import Worlds

_UNKNOWN = {
    "country": "the customer's country",
    "region": "the customer's state or region",
    "shipped_at": "the date of shipment",
    "delivered_at": "the date of delivery",
    "order_count": "how many orders the customer has placed in the last year",
    "payments": "how the order was paid",
    "currency": "a price that the policy does not give in this currency",
}


def reconcile(worlds: Worlds[Assessment]) -> Assessment:
    if worlds.complete and len(worlds.results) == 1:
        return worlds.results[0]
    # The answer that leans on the fewest clauses, and promises the least time.
    plainest = min(
        worlds.results,
        key=lambda result: (
            sum(len(item.clauses) for item in result.items),
            min((item.deadline or date.max for item in result.items), default=date.max),
        ),
    )
    versions = list(zip(*(result.items for result in worlds.results), strict=True))
    items = [_what_is_sure(item, others) for item, others in zip(plainest.items, versions, strict=True)]
    missing = worlds.facts_that_change(lambda result: result.gist)
    if not missing:
        return replace(plainest, items=items)

    why = f"The answer depends on {' and '.join(_UNKNOWN.get(fact, f'the fact {fact!r}') for fact in missing)}."
    unclear = {"verdict": "needs_info", "why": why, "missing": missing, "fee_minor": 0, "ground": None}
    varying = [len(set(map(_gist, others))) > 1 for others in versions]
    for position, others in enumerate(versions):
        if varying[position] or not any(varying):
            at_stake = list(dict.fromkeys(clause for other in others for clause in other.clauses))
            items[position] = items[position].model_copy(update=unclear | {"clauses": at_stake})
    return Assessment("needs_info", why, items, missing=missing)


def _gist(item: ItemQuote) -> Hashable:
    return item.verdict, item.fee_minor, item.return_required, item.store_credit, item.refund_shipping


def _what_is_sure(item: ItemQuote, versions: tuple[ItemQuote, ...]) -> ItemQuote:
    sure: dict[str, Any] = {"clauses": [c for c in item.clauses if all(c in other.clauses for other in versions)]}
    if any(other.right != item.right for other in versions):
        note = "A legal deadline for this refund may apply, depending on facts that are not known, such as the country."
        sure |= {"right": None, "notes": [*item.notes, note]}
    return item.model_copy(update=sure)
