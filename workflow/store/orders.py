"""Orders as the shop last reported them, each with the refunds known to have been made elsewhere."""

import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from typing import Any, NamedTuple

from sqlalchemy import bindparam, insert, select, update

from policies.balance import Elsewhere
from policies.order import ZERO, Line, Order
from workflow.store import products
from workflow.store.database import Tx
from workflow.store.parsing import parsed
from workflow.store.products import Catalogue
from workflow.store.tables import cases, orders

_BY_ID = select(orders).where(orders.c.id == bindparam("id"))
_LOCKING = _BY_ID.with_for_update()
_NAMED = select(orders.c.body).where(orders.c.lookup_key == bindparam("key"))


@dataclass(frozen=True)
class StoredOrder:
    order: Order
    elsewhere: Elsewhere
    flag: str | None
    """Why the shop's latest report of this order was not applied."""
    updated_at: datetime


class OrderRow(NamedTuple):
    """An order as it is stored: unparsed, and without its products' categories."""

    id: str
    email: str | None
    body: str
    elsewhere: str
    flag: str | None

    @classmethod
    def of(cls, order: Order, elsewhere: Elsewhere, flag: str | None = None) -> "OrderRow":
        body, refunds = (part.model_dump_json(exclude_defaults=True) for part in (order, elsewhere))
        return cls(order.id, order.email and order.email.casefold(), body, refunds, flag)


def lookup_key(order_id: str) -> str:
    """People leave out the #, and type in any case and width."""
    return unicodedata.normalize("NFKC", order_id).strip().lstrip("#").strip().casefold()


def as_json(order: Order) -> dict[str, Any]:
    return order.model_dump(mode="json", exclude_defaults=True)


def find(tx: Tx, order_id: str, *, lock: bool = False) -> StoredOrder | None:
    row = tx.sql.execute(_LOCKING if lock else _BY_ID, {"id": order_id}).first()
    if row is None:
        return None
    order = Catalogue(tx).describe(parsed(Order, row.body))
    return StoredOrder(order, parsed(Elsewhere, row.elsewhere), row.flag, row.updated_at)


def get(tx: Tx, order_id: str, *, lock: bool = False) -> StoredOrder:
    stored = find(tx, order_id, lock=lock)
    if stored is None:
        raise LookupError(f"order {order_id} is not stored")
    return stored


def named(tx: Tx, typed_id: str) -> list[Order]:
    """The orders that someone could mean by this id, an exact match first."""
    bodies = tx.sql.scalars(_NAMED, {"key": lookup_key(typed_id)}).all()
    found = map(Catalogue(tx).describe, (parsed(Order, body) for body in bodies))
    return sorted(found, key=lambda order: (order.id != typed_id, order.id))


def every(tx: Tx) -> Iterator[Order]:
    catalogue = Catalogue(tx)
    for body in tx.sql.scalars(select(orders.c.body).order_by(orders.c.id).execution_options(yield_per=500)):
        yield catalogue.describe(Order.model_validate_json(body))


def product_lines(tx: Tx) -> Iterator[Line]:
    """One line for each distinct product in the orders and product files. One from a product file is priced at zero."""
    sold = (line for order in every(tx) for line in order.lines)
    listed = (
        Line.model_construct(
            id="1", name=p.name or p.sku or "", sku=p.sku, category=p.category, tags=p.tags, quantity=1, unit_price=ZERO
        )
        for p in products.every(tx)
    )
    seen = set()
    for line in chain(sold, listed):
        product = (line.name, line.variant, line.sku, line.category, *line.tags)
        if product not in seen:
            seen.add(product)
            yield line


def rows(tx: Tx, order_ids: Collection[str], *, lock: bool = False) -> dict[str, OrderRow]:
    query = select(*(orders.c[name] for name in OrderRow._fields)).where(orders.c.id.in_(order_ids))
    found = tx.sql.execute(query.order_by(orders.c.id).with_for_update() if lock else query)
    return {row.id: OrderRow(*row) for row in found}


def with_cases(tx: Tx, order_ids: Collection[str]) -> set[str]:
    return set(tx.sql.scalars(select(cases.c.order_id).where(cases.c.order_id.in_(order_ids))))


def add_rows(tx: Tx, new: list[OrderRow]) -> None:
    if new:
        values = [{**row._asdict(), "lookup_key": lookup_key(row.id)} for row in new]
        tx.sql.execute(insert(orders).values(updated_at=tx.now), values)


def replace_rows(tx: Tx, changed: list[OrderRow]) -> None:
    values = [
        {"order_id": row.id, "email": row.email, "body": row.body, "elsewhere": row.elsewhere, "flag": row.flag}
        for row in changed
    ]
    if values:
        tx.sql.execute(update(orders).where(orders.c.id == bindparam("order_id")).values(updated_at=tx.now), values)


def replace(tx: Tx, order: Order, elsewhere: Elsewhere, flag: str | None = None) -> None:
    """Takes an order that `get` gave. What its lines have from products is not stored with them."""
    reported = Order.model_validate_json(rows(tx, [order.id])[order.id].body)
    if Catalogue(tx).describe(reported).lines == order.lines:
        order = order.model_copy(update={"lines": reported.lines})
    replace_rows(tx, [OrderRow.of(order, elsewhere, flag)])
