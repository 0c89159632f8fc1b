"""Products: what can be sent in exchange, and a category, tags and a picture for the order lines that lack them."""

import json
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import asdict, replace
from datetime import datetime
from functools import cached_property, lru_cache

from sqlalchemy import ScalarSelect, Select, bindparam, delete, insert, select, update

from policies.order import Line, Order, Product
from workflow.store import storable
from workflow.store.database import Tx
from workflow.store.locks import Lock, On
from workflow.store.tables import products

LOOK_UPS_REMEMBERED = 10_000
VARIANT_MARK = " - "
_ANY = select(products.c.key).limit(1)
_BY_KEY = select(products.c.body).where(products.c.key == bindparam("key"))
_BY_FAMILY = select(products.c.body).where(products.c.family == bindparam("key")).order_by(products.c.key)
_ALWAYS_STORED = ("sku", "name", "category", "tags")
_BY_NAME = select(products.c.body).where(products.c.name_key == bindparam("key")).order_by(products.c.key)


def _plain(text: str | None) -> str:
    return " ".join(unicodedata.normalize("NFKC", text or "").casefold().split())


def _key(kind: str, text: str | None) -> str:
    return storable.key(f"{kind}:{_plain(text)}")


def key_of_sku(sku: str | None) -> str:
    return _key("sku", sku)


def key_of(product: Product) -> str:
    return key_of_sku(product.sku) if _plain(product.sku) else _key("name", product.name)


def as_text(product: Product) -> str:
    """With no key for most of what it lacks, since an import compares this with what is stored."""
    return storable.as_json({k: v for k, v in asdict(product).items() if v not in (None, "") or k in _ALWAYS_STORED})


def from_text(body: str) -> Product:
    return Product(**json.loads(body))


def hold(tx: Tx, keys: Iterable[str]) -> None:
    """With what is promised of each."""
    if tx.beside:
        tx.hold(*(Lock(On.PRODUCT, key) for key in keys))


def bodies(tx: Tx, keys: Collection[str]) -> dict[str, str]:
    hold(tx, keys)
    return {row.key: row.body for row in tx.sql.execute(select(products).where(products.c.key.in_(keys)))}


def save(tx: Tx, changed: list[Product], counted_at: datetime | None = None) -> None:
    rows = [
        {"key": key_of(p), "name_key": _plain(p.name) or None, "body": as_text(p), "family": p.family} for p in changed
    ]
    if rows:
        hold(tx, map(key_of, changed))
        tx.sql.execute(delete(products).where(products.c.key.in_([row["key"] for row in rows])))
        tx.sql.execute(insert(products).values(counted_at=counted_at or tx.now), rows)


def note_as_counted(tx: Tx, keys: Collection[str]) -> None:
    """For products that were reported with the stock that they had."""
    if keys:
        tx.sql.execute(update(products).where(products.c.key.in_(keys)), {"counted_at": tx.now})


def save_families(tx: Tx, variants: list[Product], counted_at: datetime | None = None) -> None:
    """Each product comes whole, so a variant that it no longer has is out of stock. Old orders may still name it."""
    reported = {key_of(variant): variant for variant in variants}
    hold(tx, reported)
    stored = [
        from_text(body)
        for family in {variant.family for variant in variants if variant.family}
        for body in tx.sql.scalars(_BY_FAMILY, {"key": family})
    ]
    gone = [replace(old, stock=0) for old in stored if key_of(old) not in reported]
    save(tx, [*reported.values(), *gone], counted_at)


def by_sku(tx: Tx, sku: str) -> Product | None:
    body = tx.sql.scalar(_BY_KEY, {"key": key_of_sku(sku)})
    return from_text(body) if body else None


def family_of(tx: Tx, sku: str) -> list[Product]:
    """All the variants of the product that has this SKU."""
    if (own := by_sku(tx, sku)) is None or own.family is None:
        return [own] if own else []
    return [from_text(body) for body in tx.sql.scalars(_BY_FAMILY, {"key": own.family})]


def counted_at(key: str) -> ScalarSelect[datetime]:
    """When the shop last said how many it has."""
    return select(products.c.counted_at).where(products.c.key == key).scalar_subquery()


def every(tx: Tx) -> Iterator[Product]:
    query = select(products.c.body).order_by(products.c.key).execution_options(yield_per=500)
    return map(from_text, tx.sql.scalars(query))


class Catalogue:
    """Applied as orders are read, so it doesn't matter which file came first, and stored orders stay as reported."""

    def __init__(self, tx: Tx) -> None:
        self._tx = tx
        self._empty = not tx.sql.rows(products, _ANY)

    @cached_property
    def _matching(self) -> Callable[[str | None, str, str | None], list[Product]]:
        return lru_cache(LOOK_UPS_REMEMBERED)(self._look_up)

    def describe(self, order: Order) -> Order:
        if self._empty:
            return order
        return order.model_copy(update={"lines": [self._describe_line(line) for line in order.lines]})

    def _describe_line(self, line: Line) -> Line:
        found = (
            [] if line.category and line.tags and line.image_url else self._matching(line.sku, line.name, line.variant)
        )
        if not found:
            return line
        # Products may share a name. Only what they agree on is known about the line.
        category = found[0].category if len({product.category for product in found}) == 1 else None
        tags = [tag for tag in found[0].tags if all(tag in product.tags for product in found)]
        picture = found[0].image_url if len({product.image_url for product in found}) == 1 else None
        known = {"category": line.category or category, "tags": line.tags or tags}
        return line.model_copy(update=known | {"image_url": line.image_url or picture})

    def _look_up(self, sku: str | None, name: str, variant: str | None) -> list[Product]:
        if sku and (found := self._found(_BY_KEY, _key("sku", sku))):
            return found
        # A platform may name a line "Title - Variant", and a title may have a dash of its own.
        title = _plain(f"{name}{VARIANT_MARK}{variant}" if variant else name)
        while title:
            if found := self._found(_BY_NAME, title):
                return found
            title = title.rpartition(VARIANT_MARK)[0]
        return []

    def _found(self, query: Select[str], key: str) -> list[Product]:
        return [from_text(body) for body in self._tx.sql.scalars(query, {"key": key})]
