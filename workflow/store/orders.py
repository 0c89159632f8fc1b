"""Orders as the shop last reported them, each with the refunds known to have been made elsewhere."""

import json
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, func, insert, or_, select, union, update

from policies.balance import Elsewhere
from policies.order import ZERO, Line, Order
from policies.ownership import mail_address, proofs_still_hold
from policies.verdict import Flag
from workflow.store import products, storable
from workflow.store.bulk import MANY, insert_many
from workflow.store.columns import parsed
from workflow.store.database import Tx
from workflow.store.locks import Lock, On
from workflow.store.products import Catalogue
from workflow.store.tables import cases, conversations, forgotten_orders, known_orders, order_checks, orders

LATEST_SAMPLED = 5_000
FLAGS: dict[Flag, str] = {
    "not_applied": "The shop now reports other lines or payments than refunds were approved on. "
    "That change was not applied.",
    "another_order": "The shop now reports what looks like another order under this number (it differs in its "
    "customer, date or goods). That was not applied.",
    "gone_back": "The shop's system now reports other lines or payments, with an earlier status or less refunded than "
    "before. That change was not applied.",
    "second_copy": "This is a second copy of order {0}, so nothing more is refunded on it. Open the case on order {0}.",
}
_PREFIX = re.compile(r"^(?:[^\W0-9_]+-){1,3}(?=[0-9]{3,}$)")
_BY_ID = select(orders).where(orders.c.id == bindparam("id"))
_called = orders.alias()
_MEANT = select(func.coalesce(_called.c.copy_of, _called.c.id)).where(
    or_(_called.c.lookup_key == bindparam("key"), _called.c.alias_key == bindparam("key"))
)
_NAMED = select(orders.c.body).where(orders.c.id.in_(_MEANT))


@dataclass(frozen=True)
class StoredOrder:
    order: Order
    elsewhere: Elsewhere
    flag: Flag | None
    updated_at: datetime
    copy_of: str | None = None

    @property
    def flag_note(self) -> str | None:
        return self.flag and FLAGS[self.flag].format(self.copy_of or self.order.id)


class OrderRow(NamedTuple):
    """An order as it is stored: unparsed, and without its products' categories."""

    id: str
    email: str | None
    body: str
    elsewhere: str
    flag: Flag | None

    @classmethod
    def of(cls, order: Order, elsewhere: Elsewhere, flag: Flag | None = None) -> "OrderRow":
        body, refunds = (part.model_dump_json(exclude_defaults=True) for part in (order, elsewhere))
        return cls(order.id, order.email and order.email.casefold(), body, refunds, flag)


def tracking_key(number: str) -> str:
    """Carriers print their numbers in groups, and people type them in either case."""
    return "".join(filter(str.isalnum, number)).upper()


def lookup_key(order_id: str) -> str:
    """People leave out the #, and type in any case and width."""
    return unicodedata.normalize("NFKC", order_id).strip().lstrip("#").strip().casefold()


def look_alike(one: str, other: str) -> bool:
    """Whether two different codes could be numbers of one shop, as A123 and G789 could."""
    keys = {lookup_key(one), lookup_key(other)}
    return len(keys) == 2 and len({re.sub(r"\d", "0", re.sub("[a-z]", "a", key)) for key in keys}) == 1


# An import asks for each several times, some of them while it holds the write lock.
@lru_cache(4096)
def number_key(order_id: str) -> str:
    """Orders with one key may be one order. A shop's prefix, as in WC-1001, is in some exports and not in others."""
    return _PREFIX.sub("", spelling_key(order_id))


def spelling_key(order_id: str) -> str:
    """Programs drop zeros and punctuation, or add them."""
    key = lookup_key(order_id)
    if as_a_number := re.fullmatch(r"([0-9]+|[0-9]{1,3}(?:[,. '][0-9]{3})+)(?:[.,]00?)?", key):
        key = re.sub(r"\D", "", as_a_number[1])
    parts = re.findall(r"[0-9]+|[^\W0-9_]+", key)
    return storable.key("-".join(part.lstrip("0") or "0" for part in parts) or order_id)


def as_json(order: Order) -> dict[str, Any]:
    return order.model_dump(mode="json", exclude_defaults=True)


def lock(order_id: str) -> Lock:
    """One for all the spellings of a number, so that no two writers each add a row for it."""
    return Lock(On.ORDER, number_key(order_id))


def hold(tx: Tx, *order_ids: str) -> bool:
    """As `Tx.hold`. Whatever reads an order or a case does this, so a writer has the lock of each that it has seen."""
    return tx.beside is not None and tx.hold(*map(lock, order_ids))


def find(tx: Tx, order_id: str) -> StoredOrder | None:
    hold(tx, order_id)
    row = next(iter(tx.sql.rows(orders, _BY_ID, id=order_id)), None)
    if row is None:
        return None
    order = Catalogue(tx).describe(parsed(Order, row.body))
    return StoredOrder(order, parsed(Elsewhere, row.elsewhere), row.flag, row.updated_at, row.copy_of)


def get(tx: Tx, order_id: str) -> StoredOrder:
    stored = find(tx, order_id)
    if stored is None:
        raise LookupError(f"order {order_id} is not stored")
    return stored


def named(tx: Tx, typed_id: str) -> list[Order]:
    """The orders that someone could mean by this id, an exact match first."""
    hold(tx, typed_id)
    found = [parsed(Order, body) for body in tx.sql.scalars(_NAMED, {"key": lookup_key(typed_id)}).all()]
    if hold(tx, *(order.id for order in found)):
        return named(tx, typed_id)
    return sorted(map(Catalogue(tx).describe, found), key=lambda order: (order.id != typed_id, order.id))


def every(tx: Tx) -> Iterator[Order]:
    catalogue = Catalogue(tx)
    query = select(orders.c.body).filter_by(copy_of=None).order_by(orders.c.id)
    for body in tx.sql.scalars(query.execution_options(yield_per=500)):
        yield catalogue.describe(Order.model_validate_json(body))


def latest_ids(tx: Tx, limit: int) -> list[str]:
    """Some that sort last, which are likely to be recent. No index has their dates."""
    return list(tx.sql.scalars(select(orders.c.id).filter_by(copy_of=None).order_by(orders.c.id.desc()).limit(limit)))


def latest_of_address(tx: Tx, email: str, limit: int) -> list[str]:
    newest_first = orders.c.updated_at.desc(), orders.c.id.desc()
    theirs = select(orders.c.id).filter_by(email=email.casefold(), copy_of=None)
    return list(tx.sql.scalars(theirs.order_by(*newest_first).limit(limit)))


def last_of_address(tx: Tx, email: str) -> Order | None:
    """As it was reported. It is not held, since a wait for it would tell a stranger whose order it is."""
    body = tx.sql.scalar(select(orders.c.body).where(orders.c.id.in_(latest_of_address(tx, email, 1))))
    return parsed(Order, body) if body else None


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
        product = (line.name, line.variant, line.sku, line.category, *line.other_categories, *line.tags)
        if product not in seen:
            seen.add(product)
            yield line


def discount_codes(tx: Tx) -> set[str] | None:
    """None if there are no orders."""
    if tx.sql.scalar(select(orders.c.id).limit(1)) is None:
        return None
    return {code for order in every(tx) for code in order.discount_codes}


def rows(tx: Tx, order_ids: Collection[str]) -> dict[str, OrderRow]:
    hold(tx, *order_ids)
    query = select(*(orders.c[name] for name in OrderRow._fields)).where(orders.c.id.in_(order_ids))
    return {row.id: OrderRow(*row) for row in tx.sql.execute(query)}


def namesakes(tx: Tx, order_ids: Collection[str]) -> dict[str, dict[str, OrderRow]]:
    """The stored orders with numbers like these, by `number_key` and then by id. A copy's id gives its original."""
    hold(tx, *order_ids)
    columns = [orders.c[name] for name in (*OrderRow._fields, "number_key", "copy_of")]
    query = select(*columns).where(orders.c.number_key.in_(MANY)).order_by(orders.c.id)
    listed = tx.sql.execute(query, {"many": [*set(map(number_key, order_ids))]}).all()
    by_id = {row.id: OrderRow(*row[:-2]) for row in listed}
    found: dict[str, dict[str, OrderRow]] = {}
    for row in listed:
        found.setdefault(row.number_key, {})[row.id] = by_id[row.copy_of or row.id]
    return found


def in_use(tx: Tx, order_ids: Collection[str]) -> set[str]:
    """Those that a case or a customer's chat is about."""
    columns = (cases.c.order_id, known_orders.c.order_id)
    users = (select(column).where(column.in_(MANY)) for column in columns)
    return set(tx.sql.scalars(union(*users), {"many": [*order_ids]})) if order_ids else set()


def other_numbers(tx: Tx, order_id: str) -> list[str]:
    alias = select(orders.c.alias_key).filter_by(id=order_id)
    copies = select(orders.c.id).filter_by(number_key=number_key(order_id), copy_of=order_id)
    found = [*tx.sql.scalars(alias), *tx.sql.scalars(copies)]
    return [number for number in found if number and lookup_key(number) != lookup_key(order_id)]


def note_alias(tx: Tx, order_id: str, alias: str) -> None:
    """Lets another number find the order, such as the confirmation number that its customer has."""
    if lookup_key(alias) != lookup_key(order_id):
        tx.sql.execute(update(orders).filter_by(id=order_id), {"alias_key": lookup_key(alias)})


def add_rows(tx: Tx, new: list[OrderRow]) -> None:
    if new:
        columns = dict(zip(OrderRow._fields, zip(*new, strict=True), strict=True))
        keys = {"lookup_key": [lookup_key(row.id) for row in new], "number_key": [number_key(row.id) for row in new]}
        insert_many(tx, orders, {**columns, **keys}, updated_at=tx.now)


def replace_rows(tx: Tx, changed: list[OrderRow]) -> None:
    values = [
        {"order_id": row.id, "email": row.email, "body": row.body, "elsewhere": row.elsewhere, "flag": row.flag}
        for row in changed
    ]
    if values:
        _lapse_proofs(tx, {row.id: row.body for row in changed})
        tx.sql.execute(update(orders).where(orders.c.id == bindparam("order_id")).values(updated_at=tx.now), values)


def replace(tx: Tx, order: Order, elsewhere: Elsewhere, flag: Flag | None = None) -> None:
    """Takes an order that `get` gave. What its lines have from products is not stored with them."""
    reported = Order.model_validate_json(rows(tx, [order.id])[order.id].body)
    if Catalogue(tx).describe(reported).lines == order.lines:
        order = order.model_copy(update={"lines": reported.lines})
    replace_rows(tx, [OrderRow.of(order, elsewhere, flag)])


def _lapse_proofs(tx: Tx, new_bodies: Mapping[str, str]) -> None:
    """A chat's proof that an order is its own lapses when the details that it rested on change.

    The lapsed row stays, so that erasure still finds the chat.
    """
    chats = union(
        *(
            select(table.c.conversation_id, table.c.order_id).where(
                table.c.order_id.in_(MANY), table.c.conversation_id.is_not(None)
            )
            for table in (known_orders, cases)
        )
    ).subquery()
    query = select(chats.c.conversation_id, orders.c.id, orders.c.body).join(orders, orders.c.id == chats.c.order_id)
    for conversation_id, order_id, body in tx.sql.execute(query, {"many": [*new_bodies]}).all():
        before = Order.model_validate_json(body)
        if not proofs_still_hold(before, Order.model_validate_json(new_bodies[order_id])):
            tx.hold(Lock(On.CONVERSATION, conversation_id))
            pair = {"conversation_id": conversation_id, "order_id": order_id}
            tx.sql.execute(delete(known_orders).filter_by(**pair))
            tx.sql.execute(insert(known_orders), pair | {"lapsed": True})
            _stop_writing_to(tx, conversation_id, mail_address(before))


def _stop_writing_to(tx: Tx, conversation_id: str, address: str | None) -> None:
    """Staff's replies would otherwise go on to an address that the shop has found to be wrong."""
    state = tx.sql.scalar(select(conversations.c.state).filter_by(id=conversation_id)) or {}
    if address and (state.get("contact") or "").strip().casefold() == address.casefold():
        kept = {name: value for name, value in state.items() if name != "contact"}
        tx.sql.execute(update(conversations).filter_by(id=conversation_id), {"state": kept})


def currencies(tx: Tx) -> set[str]:
    """Those of the latest orders. The currency has no column, so each order is parsed."""
    bodies = tx.sql.scalars(select(orders.c.body).order_by(orders.c.updated_at.desc()).limit(LATEST_SAMPLED))
    return {json.loads(body)["currency"] for body in bodies}


@dataclass(frozen=True)
class Check:
    """The last answer that the shop's live system gave about a stored order."""

    order_id: str
    asked_at: datetime
    found: bool
    elsewhere_before: str | None = None
    elsewhere_after: str | None = None
    """The order's refunds made elsewhere, before and after a rise that may be a payout of ours under way."""


def last_check(tx: Tx, order_id: str) -> Check | None:
    row = tx.sql.execute(select(order_checks).filter_by(order_id=order_id)).first()
    return Check(**row._asdict()) if row else None


def record_check(tx: Tx, check: Check) -> None:
    tx.sql.execute(delete(order_checks).filter_by(order_id=check.order_id))
    tx.sql.execute(insert(order_checks), asdict(check))


def forgotten_among(tx: Tx, order_ids: Collection[str]) -> set[str]:
    """Those whose customer has been erased. An import never writes their personal fields again."""
    query = select(forgotten_orders.c.order_id).where(forgotten_orders.c.order_id.in_(MANY))
    return set(tx.sql.scalars(query, {"many": [*order_ids]}))


def mark_forgotten(tx: Tx, order_id: str) -> None:
    if not forgotten_among(tx, [order_id]):
        tx.sql.execute(insert(forgotten_orders), {"order_id": order_id, "at": tx.now})
