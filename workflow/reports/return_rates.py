"""Of the goods that were ordered in a period, how many have come back since: by product, variant and customer."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from datetime import datetime, timedelta
from typing import Any

from pydantic_core import from_json
from sqlalchemy import JSON, Row, Text, case, cast, exists, select

from policies.fields import local_day, with_zone
from policies.order import Order
from policies.statutes import FAULTS
from workflow.case.events import Resolved
from workflow.reports.period import Period
from workflow.reports.selection import ITEMS, REASON, ROWS_AT_A_TIME
from workflow.store import shop
from workflow.store.database import Tx
from workflow.store.tables import cases, events, forgotten_orders, order_checks, orders, reservations

ENOUGH_SOLD = 20
"""With fewer, one return moves the rate by more than five points."""
# The body is JSON kept as text. SQLite's cast to JSON would make a number of it.
_PLACED = cast(orders.c.body, JSON().with_variant(Text(), "sqlite"))["placed_at"].as_string()
_ANY_ZONE = timedelta(days=2)


@dataclass(slots=True)
class Units:
    sold: int = 0
    """In the orders that were placed in the period. Unpaid, cancelled and lost units are left out."""
    returned: int = 0
    """Approved for any remedy but a repair, even if the goods may be kept, or refunded elsewhere after shipping."""
    too_small: int = 0
    too_big: int = 0
    other_fit: int = 0
    """It didn't fit, and the customer did not say which way."""
    faulty: int = 0
    """Damaged, defective, wrong or not as described."""
    refunded_elsewhere: int = 0
    """These five are parts of `returned`."""

    @property
    def rate(self) -> float | None:
        return self.returned / self.sold if self.sold else None

    @property
    def are_enough(self) -> bool:
        return self.sold >= ENOUGH_SOLD

    def add(self, other: "Units") -> None:
        self.sold += other.sold
        for name in _PARTS if other.returned else ():
            setattr(self, name, getattr(self, name) + getattr(other, name))


_PARTS = [part.name for part in fields(Units)[1:]]


@dataclass(frozen=True)
class ProductRate:
    product: str
    variant: str | None
    sku: str | None
    units: Units

    @property
    def title(self) -> str:
        return f"{self.product} ({self.variant})" if self.variant else self.product


@dataclass(slots=True)
class Returner:
    email: str
    orders: int = 0
    orders_with_a_return: int = 0
    units: Units = field(default_factory=Units)


@dataclass(frozen=True)
class ReturnRates:
    whole: Units
    products: list[ProductRate]
    variants: list[ProductRate]
    """With a row for each product that has none. These two are ranked."""
    customers: list[Returner]
    """Those with the most units back come first."""
    knows_only_some_orders: bool


def of_period(tx: Tx, period: Period, *, with_customers: bool = False) -> ReturnRates:
    variants: dict[tuple[str, str | None, str | None], Units] = defaultdict(Units)
    customers: dict[str, Returner] = {}
    imported = shop.setting(tx, "last_import")
    imported_at, is_patchy = datetime.fromisoformat(imported) if imported else None, False
    for batch in tx.sql.execute(_orders_near(period).execution_options(yield_per=ROWS_AT_A_TIME)).partitions():
        taken = _taken(tx, [row.id for row in batch])
        for order_id, email, body, elsewhere, is_forgotten, is_live in batch:
            order = from_json(body)
            placed_at = with_zone(datetime.fromisoformat(order["placed_at"]), period.timezone)
            if not period.first <= local_day(placed_at, period.timezone) <= period.last:
                continue
            # A live source gives only the orders that someone asks about. An import since then fills in the rest.
            is_patchy |= is_live and (imported_at is None or imported_at < placed_at)
            if order["status"] in ("unpaid", "cancelled"):
                continue
            theirs = Units()
            for line, units, own in _of_each_line(order, from_json(elsewhere), taken.get(order_id, ())):
                variants[line["name"], line.get("variant"), line.get("sku")].add(units)
                theirs.add(own)
            if with_customers and email and not is_forgotten and theirs.sold:
                customer = customers.get(email) or customers.setdefault(email, Returner(email))
                customer.orders += 1
                customer.orders_with_a_return += theirs.returned > 0
                customer.units.add(theirs)
    whole, products = Units(), defaultdict[str, Units](Units)
    for (name, _, _), units in variants.items():
        products[name].add(units)
        whole.add(units)
    returners = (customer for customer in customers.values() if customer.units.returned)
    return ReturnRates(
        whole,
        _ranked(ProductRate(name, None, None, units) for name, units in products.items()),
        _ranked(_by_variant(variants)),
        sorted(returners, key=lambda one: (-one.units.returned, one.units.sold, one.email)),
        is_patchy,
    )


def _by_variant(by_sku: dict[tuple[str, str | None, str | None], Units]) -> Iterable[ProductRate]:
    """Goods of one name and no variant are told apart by their SKUs, where they have several."""
    alike: dict[tuple[str, str | None], dict[str | None, Units]] = defaultdict(dict)
    for (name, variant, sku), units in by_sku.items():
        alike[name, variant][sku] = units
    for (name, variant), its in alike.items():
        skus = list(filter(None, its))
        if not variant and len(skus) > 1:
            yield from (ProductRate(name, None, sku, units) for sku, units in its.items())
        else:
            together = Units()
            for units in its.values():
                together.add(units)
            yield ProductRate(name, variant, next(iter(skus), None), together)


def _orders_near(period: Period) -> Any:
    """An order's date is text, in any zone, so this takes in a few days too many."""
    is_forgotten = exists().where(forgotten_orders.c.order_id == orders.c.id)
    is_live = exists().where(order_checks.c.order_id == orders.c.id)
    return select(orders.c.id, orders.c.email, orders.c.body, orders.c.elsewhere, is_forgotten, is_live).where(
        orders.c.copy_of.is_(None), _PLACED.between(str(period.first - _ANY_ZONE), str(period.last + _ANY_ZONE))
    )


def _taken(tx: Tx, order_ids: list[str]) -> dict[str, list[Row[Any]]]:
    """By order id, the units that an approval or a settlement has used up."""
    quote, request, held = cases.c.quote, cases.c.request, reservations.c
    settled = select(events.c.data["how"].as_string())
    # As an expression, or SQLite may pick the index of kinds, which runs through every case.
    settled = settled.where(events.c.case_id == cases.c.id, events.c.kind.concat("") == Resolved.kind).limit(1)
    query = select(
        held.order_id,
        held.part.label("line_id"),
        held.taken,
        REASON.label("reason"),
        request["fit"].as_string().label("fit"),
        request["gift"].as_boolean().label("gift"),
        case((cases.c.status == "resolved", settled.scalar_subquery())).label("settled"),
        # Most cases have one item, and the database picks out its field far faster than Python parses all of it.
        quote["items", 0, "cancellation"].as_boolean().label("first_is_cancelled"),
        case((quote["items", 1, "line_id"].as_string().is_not(None), ITEMS)).label("several"),
    ).join_from(reservations, cases)
    found: dict[str, list[Any]] = defaultdict(list)
    for row in tx.sql.execute(
        query.where(held.order_id.in_(order_ids), held.kind == "line", held.released_at.is_(None))
    ):
        found[row.order_id].append(row)
    return found


def _of_each_line(
    order: dict[str, Any], elsewhere: dict[str, Any], taken: Sequence[Row[Any]]
) -> Iterable[tuple[dict[str, Any], Units, Units]]:
    """The line, its units, and the same without the returns of whoever was given them."""
    outside = elsewhere.get("units", {})
    whole = Order.model_validate(order) if outside else None
    for position, line in enumerate(order["lines"]):
        if not (taken or outside):
            yield line, (units := Units(line["quantity"])), units
            continue
        counts, gifts = Counter(sold=line["quantity"]), Counter[str]()
        for row in (row for row in taken if row.line_id == line["id"] and row.settled != "repair"):
            if _never_had_it(row):
                counts["sold"] -= row.taken
            else:
                back = dict.fromkeys(filter(None, ("returned", _why(row))), row.taken)
                counts.update(back)
                gifts.update(back if row.gift else {})
        if whole and (count := min(outside.get(line["id"], 0), counts["sold"] - counts["returned"])) > 0:
            if whole.has_shipped(whole.lines[position]):
                counts.update(returned=count, refunded_elsewhere=count)
            else:
                counts["sold"] -= count
        # An edit of the order may have taken off units that a case had already used up.
        counts["sold"] = max(counts["sold"], counts["returned"])
        yield line, (units := Units(**counts)), Units(**counts - gifts) if gifts else units


def _never_had_it(row: Row[Any]) -> bool:
    own = [item.get("cancellation") for item in row.several or () if item["line_id"] == row.line_id]
    is_cancelled = any(own) if row.several else row.first_is_cancelled
    return bool(is_cancelled or row.settled == "cancelled" or row.reason == "not_received")


def _why(row: Row[Any]) -> str | None:
    if row.reason == "size_fit":
        return str(row.fit or "other_fit")
    return "faulty" if row.reason in FAULTS else None


def _ranked(rows: Iterable[ProductRate]) -> list[ProductRate]:
    """By rate. One sold and one back says little, so those that sold few follow, by how many came back."""

    def rank(row: ProductRate) -> tuple[bool, float, int, str]:
        units = row.units
        rate = units.returned / units.sold if units.are_enough else 0
        return not units.returned, -rate, -units.returned, row.title

    return sorted((row for row in rows if row.units.sold), key=rank)
