"""Which lines of an order a bundle or an offer ties together.

An order never says what kind a discount was, so "buy X get Y" is told from a plain reduction by the traces it leaves.

It is assumed that such an offer lists the goods that earned it with an amount of zero, and that a plain discount
does not. Public reports differ on the first, so the tests run with and without. A minimum spend leaves no trace.
"""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import chain, count

from policies.money import to_major
from policies.order import MAY_HAVE_EARNED, SHARED_ON_A_GUESS, ZERO
from workflow.integrations.shopify.records import LineItem

MAX_NAME_LENGTH = 200
_SOUNDS_EARNED = re.compile(r"buy.{1,60}get|(?<![a-z])(bogo|bxgy|b\dg\d)|kaufe?.{1,60}erhalte|买.{1,20}送", re.I)


@dataclass
class Ties:
    """By each line's gid."""

    groups: dict[str, str] = field(default_factory=dict)
    doubts: dict[str, str] = field(default_factory=dict)


@dataclass
class _Offer:
    name: str
    amounts: dict[str, Decimal] = field(default_factory=dict)
    """What it took off each line that it names."""
    percent: Decimal | None = None


@dataclass
class _Group:
    names: list[str]
    gids: set[str]


def ties_among(items: list[LineItem], currency: str, *, edited: bool) -> Ties:
    cent, ties, groups = to_major(1, currency), Ties(), _bundles(items)
    paid = [item for item in items if item.after_discounts > 0 and not item.is_gift_card]
    for offer in _offers(items):
        reduced = [item for item in items if offer.amounts.get(item.id)]
        if not reduced:
            continue
        if _names_what_earned_it(offer, reduced, paid, cent):
            groups.append(_Group([offer.name], set(offer.amounts)))
            continue
        rest = [item for item in paid if not offer.amounts.get(item.id)]
        # An edit adds units at their full price, whatever the first ones had.
        twins = [] if edited else [item for item in rest if any(_is_twin(item, other) for other in reduced)]
        if twins or any(_spares_units(offer, item, cent) for item in reduced):
            tied = {item.id for item in (*reduced, *twins)}
            groups.append(_Group([offer.name], tied))
            if others := [item.id for item in rest if item.id not in tied]:
                ties.doubts |= dict.fromkeys(tied, SHARED_ON_A_GUESS) | dict.fromkeys(others, MAY_HAVE_EARNED)
        # A quote has its own note on a free item, which it gives only while the customer keeps that.
        elif _SOUNDS_EARNED.search(offer.name) and any(item.after_discounts for item in reduced):
            ties.doubts |= {item.id: MAY_HAVE_EARNED for item in rest}
    ties.groups = _named(_merged(groups), items)
    return ties


def _bundles(items: list[LineItem]) -> list[_Group]:
    by_gid: dict[str, _Group] = {}
    for item in items:
        if bundle := item.line_item_group:
            by_gid.setdefault(bundle.id, _Group([bundle.title.strip() or "Bundle"], set())).gids.add(item.id)
    return list(by_gid.values())


def _offers(items: list[LineItem]) -> list[_Offer]:
    """By name, since an app may apply one offer once for each line. A discount on the whole order ties nothing."""
    found: dict[str, _Offer] = {}
    for item in items:
        for discount in item.discount_allocations:
            if discount.name is not None and discount.target != "ALL":
                offer = found.setdefault(discount.name, _Offer(discount.name.strip() or "Offer"))
                offer.amounts[item.id] = offer.amounts.get(item.id, ZERO) + discount.allocated_amount_set
                if discount.percent:
                    offer.percent = min(abs(discount.percent), offer.percent or Decimal(100))
    return list(found.values())


def _names_what_earned_it(offer: _Offer, reduced: list[LineItem], paid: list[LineItem], cent: Decimal) -> bool:
    """It lists a line and takes nothing off it, though at its rate that line's share would not round to nothing."""
    given, price = sum(offer.amounts.values()), sum(item.price for item in reduced)
    return any(
        offer.amounts.get(item.id) == 0 and item.after_discounts * given >= price * cent * item.quantity
        for item in paid
    )


def _is_twin(item: LineItem, other: LineItem) -> bool:
    """A plain reduction goes to every unit of a variant, so Shopify has no cause to split its line."""
    is_alike = (item.name, item.original_unit_price_set) == (other.name, other.original_unit_price_set)
    is_at_full_price = all(each.target == "ALL" or not each.allocated_amount_set for each in item.discount_allocations)
    return is_alike and is_at_full_price and item.selling_plan == other.selling_plan


def _spares_units(offer: _Offer, item: LineItem, cent: Decimal) -> bool:
    """Its percentage came off only some of a line's units."""
    if offer.percent is None or item.quantity == 1:
        return False
    each, amount = item.original_unit_price_set * offer.percent / 100, offer.amounts[item.id]
    units = round(amount / each) if each > cent * item.quantity else 0
    on_all = (item.after_discounts + amount) * offer.percent / 100
    is_whole_units = 0 < units < item.quantity and abs(amount - each * units) <= cent * units
    return is_whole_units and amount < on_all - cent * item.quantity


def _merged(groups: list[_Group]) -> list[_Group]:
    apart: list[_Group] = []
    for group in groups:
        touching = [*(other for other in apart if other.gids & group.gids), group]
        apart = [other for other in apart if not other.gids & group.gids]
        names = [name for each in touching for name in each.names]
        apart.append(_Group(names, {gid for each in touching for gid in each.gids}))
    return apart


def _named(groups: list[_Group], items: list[LineItem]) -> dict[str, str]:
    """Two of one bundle, filled differently, have one title, and must not become one group."""
    place, named, taken = {item.id: i for i, item in enumerate(items)}, dict[str, str](), set[str]()
    for group in sorted(groups, key=lambda group: min(place[gid] for gid in group.gids)):
        title = " + ".join(sorted(set(group.names)))[:MAX_NAME_LENGTH].strip()
        name = next(n for n in chain([title], (f"{title} ({i})" for i in count(2))) if n.casefold() not in taken)
        taken.add(name.casefold())
        named |= dict.fromkeys(group.gids, name)
    return named
