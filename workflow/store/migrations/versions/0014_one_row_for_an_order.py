"""An order is known however its number is spelt. One that was stored under two spellings keeps one balance."""

from collections import Counter
from typing import Any

import sqlalchemy as sa
from alembic import op

from policies.balance import Elsewhere, what_was_paid
from policies.order import Order
from workflow.orders.identity import is_respelt, twins
from workflow.store.orders import number_key

revision = "0014"
down_revision = "0013"

_BATCH = 5_000
_HELD = "SELECT part, kind, taken, case_id FROM reservations WHERE order_id = :id AND released_at IS NULL"
# A payout that is only reserved lapses on a copy, unless someone may be paying it by hand at this moment.
_GONE = """
    SELECT case_id, amount_minor FROM payouts JOIN cases ON cases.id = case_id
    WHERE payouts.order_id = :id AND payouts.status NOT IN ('failed', 'cancelled')
    AND (payouts.status <> 'reserved' OR claimed_by IS NOT NULL)
"""


def upgrade() -> None:
    for name in ("number_key", "alias_key", "copy_of"):
        op.add_column("orders", sa.Column(name, sa.Text(), nullable=True))
    last = ""
    while batch := _rows("SELECT id FROM orders WHERE id > :id ORDER BY id LIMIT :most", id=last, most=_BATCH):
        keys = [{"id": row.id, "key": number_key(row.id)} for row in batch]
        op.get_bind().execute(sa.text("UPDATE orders SET number_key = :key WHERE id = :id"), keys)
        last = batch[-1].id
    op.create_index(op.f("ix_orders_number_key"), "orders", ["number_key"])
    is_set = sa.text("alias_key IS NOT NULL")
    op.create_index(op.f("ix_orders_alias_key"), "orders", ["alias_key"], sqlite_where=is_set, postgresql_where=is_set)

    for shared in _rows("SELECT number_key FROM orders GROUP BY number_key HAVING count(*) > 1"):
        namesakes = _rows("SELECT id, body, updated_at FROM orders WHERE number_key = :key", key=shared.number_key)
        originals: list[Order] = []
        for row in sorted(namesakes, key=_weight, reverse=True):
            order = Order.model_validate_json(row.body)
            if original := next((each for each in originals if is_respelt(order, each)), None):
                _fold(order, original)
            else:
                originals.append(order)


def _rows(query: str, **values: object) -> list[Any]:
    return list(op.get_bind().execute(sa.text(query), values))


def _run(statement: str, **values: object) -> None:
    op.get_bind().execute(sa.text(statement), values)


def _weight(row: Any) -> tuple[Any, ...]:
    """The row that goes on is the one with approvals, or else with cases, or else the later one."""
    return bool(_rows(_HELD, id=row.id)), _has_cases(row.id), row.updated_at, row.id


def _has_cases(order_id: str) -> bool:
    return bool(_rows("SELECT id FROM cases WHERE order_id = :id LIMIT 1", id=order_id))


def _elsewhere(order_id: str) -> Elsewhere:
    return Elsewhere.model_validate_json(_rows("SELECT elsewhere FROM orders WHERE id = :id", id=order_id)[0].elsewhere)


def _keep(order_id: str, elsewhere: Elsewhere, **changes: object) -> None:
    text = elsewhere.model_copy(update=changes).model_dump_json(exclude_defaults=True)
    _run("UPDATE orders SET elsewhere = :text WHERE id = :id", id=order_id, text=text)


def _fold(copy: Order, original: Order) -> None:
    """What has gone back on the copy counts against the original, and the copy has nothing left."""
    own, other = _elsewhere(original.id), _elsewhere(copy.id)
    gone = _rows(_GONE, id=copy.id)
    settled = _rows("SELECT id FROM cases WHERE order_id = :id AND status = 'resolved'", id=copy.id)
    done = {row.case_id for row in gone} | {row.id for row in settled}
    taken: Counter[tuple[str, str]] = Counter()
    for row in _rows(_HELD, id=copy.id):
        taken[row.kind, row.part] += row.taken * (row.case_id in done)
    units = Counter(own.units)
    for line, twin in zip(original.lines, twins(original.lines, copy.lines), strict=True):
        if twin:
            units[line.id] = max(units[line.id], other.units.get(twin.id, 0)) + taken["line", twin.id]
    amount = max(own.amount_minor, other.amount_minor) + sum(row.amount_minor for row in gone)
    shipping = own.shipping_minor + taken["shipping", ""]
    _keep(original.id, own, amount_minor=amount, units=dict(+units), shipping_minor=shipping)
    if copy.disputed and not original.disputed:
        body = original.model_copy(update={"disputed": True}).model_dump_json(exclude_defaults=True)
        _run("UPDATE orders SET body = :body WHERE id = :id", id=original.id, body=body)

    _run("UPDATE orders SET copy_of = :original, flag = 'second_copy' WHERE id = :id", id=copy.id, original=original.id)
    if _has_cases(copy.id):
        captured = sum(copy.minor(payment.amount) for payment in what_was_paid(copy).payments)
        _keep(copy.id, other, amount_minor=max(other.amount_minor, captured))
    else:
        # Its lines may be numbered otherwise, so a chat that knew it starts again from the original.
        _run("UPDATE known_orders SET lapsed = :yes WHERE order_id = :id", id=copy.id, yes=True)
