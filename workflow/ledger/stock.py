"""What there is to send in exchange: the shop's last count, less what this desk has promised or sent since."""

from collections import Counter
from dataclasses import replace

from sqlalchemy import delete, func, insert, or_, select, update

from policies.order import Product
from policies.verdict import Exchange
from workflow.store import products
from workflow.store.database import Tx
from workflow.store.tables import promised_stock

_promise = promised_stock.c


def left_of(tx: Tx, product: Product, for_case: str | None = None, *, only_sent: bool = False) -> int | None:
    """None where the shop does not count it. With `only_sent`, whoever's turn to be sent comes first may have it."""
    if product.stock is None:
        return None
    key = products.key_of(product)
    sent_since = _promise.sent_at >= products.counted_at(key)
    gone = sent_since if only_sent else or_(_promise.sent_at.is_(None), sent_since)
    others = select(func.sum(_promise.quantity)).where(_promise.product == key, _promise.case_id != (for_case or ""))
    return max(0, product.stock - int(tx.sql.scalar(others.where(gone)) or 0))


def short_of(tx: Tx, wanted: Counter[str], for_case: str | None = None, *, only_sent: bool = False) -> set[str]:
    """Of the units wanted by SKU, the SKUs that there are too few of."""
    products.hold(tx, map(products.key_of_sku, wanted))
    known = [(sku, product) for sku in wanted if (product := products.by_sku(tx, sku))]
    left = {sku: left_of(tx, product, for_case, only_sent=only_sent) for sku, product in known}
    return {sku for sku, count in left.items() if count is not None and count < wanted[sku]}


def _units(exchange: Exchange) -> Counter[str]:
    return sum((Counter({new.sku: new.quantity}) for new in exchange.items if new.sku), Counter())


def sold_out(tx: Tx, case_id: str, exchange: Exchange | None, *, only_sent: bool = False) -> list[str]:
    """The ids of the lines whose new goods have run out."""
    if exchange is None:
        return []
    short = short_of(tx, _units(exchange), case_id, only_sent=only_sent)
    return [new.line_id for new in exchange.items if new.sku in short]


def note_as_gone(tx: Tx, sku: str) -> None:
    """Until the shop's next count. One that it does not count would never be offered again."""
    products.hold(tx, [products.key_of_sku(sku)])
    if (product := products.by_sku(tx, sku)) and product.stock:
        products.save(tx, [replace(product, stock=0)])


def promise(tx: Tx, case_id: str, exchange: Exchange) -> None:
    for sku, quantity in _units(exchange).items():
        row = {"case_id": case_id, "product": products.key_of_sku(sku), "quantity": quantity}
        tx.sql.execute(insert(promised_stock), row)


def note_as_sent(tx: Tx, case_id: str) -> None:
    tx.sql.execute(update(promised_stock).filter_by(case_id=case_id), {"sent_at": tx.now})


def release(tx: Tx, case_id: str) -> None:
    tx.sql.execute(delete(promised_stock).filter_by(case_id=case_id))
