"""An order is known however its number is spelt. One that was stored under two spellings keeps one balance.

The rules for telling orders apart are copied here as they stood, so that what this does can't change with them.
"""

import hashlib
import json
import re
import unicodedata
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable
from datetime import datetime, time
from decimal import Decimal
from typing import Any, NamedTuple

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

Json = dict[str, Any]

_BATCH = 5_000
_PREFIX = re.compile(r"^(?:[^\W0-9_]+-){1,3}(?=[0-9]{3,}$)")
_DIGITS = {
    **dict.fromkeys(["BIF", "CLP", "DJF", "GNF", "ISK", "JPY", "KMF", "KRW", "PYG", "RWF", "UGX", "VND", "VUV"], 0),
    **dict.fromkeys(["XAF", "XOF", "XPF"], 0),
    **dict.fromkeys(["BHD", "IQD", "JOD", "KWD", "LYD", "OMR", "TND"], 3),
}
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
        keys = [{"id": row.id, "key": _number_key(row.id)} for row in batch]
        op.get_bind().execute(sa.text("UPDATE orders SET number_key = :key WHERE id = :id"), keys)
        last = batch[-1].id
    op.create_index(op.f("ix_orders_number_key"), "orders", ["number_key"])
    is_set = sa.text("alias_key IS NOT NULL")
    op.create_index(op.f("ix_orders_alias_key"), "orders", ["alias_key"], sqlite_where=is_set, postgresql_where=is_set)

    for shared in _rows("SELECT number_key FROM orders GROUP BY number_key HAVING count(*) > 1"):
        namesakes = _rows("SELECT id, body, updated_at FROM orders WHERE number_key = :key", key=shared.number_key)
        originals: list[Json] = []
        for row in sorted(namesakes, key=_weight, reverse=True):
            order = json.loads(row.body)
            if original := next((each for each in originals if _is_respelt(order, each)), None):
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


def _elsewhere(order_id: str) -> Json:
    stored = json.loads(_rows("SELECT elsewhere FROM orders WHERE id = :id", id=order_id)[0].elsewhere)
    in_order = {"amount_minor": 0, "units": {}, "by_payment_minor": {}, "overlap_assumed_minor": 0, "shipping_minor": 0}
    return in_order | dict(stored)


def _keep(order_id: str, column: str, value: Json) -> None:
    """To the letter as the desk writes it, since imports and searches go by the text."""
    text = json.dumps({name: part for name, part in value.items() if part}, separators=(",", ":"), ensure_ascii=False)
    _run(f"UPDATE orders SET {column} = :text WHERE id = :id", id=order_id, text=text)


def _fold(copy: Json, original: Json) -> None:
    """What has gone back on the copy counts against the original, and the copy has nothing left."""
    copy_id, original_id = copy["id"], original["id"]
    own, other = _elsewhere(original_id), _elsewhere(copy_id)
    gone = _rows(_GONE, id=copy_id)
    settled = _rows("SELECT id FROM cases WHERE order_id = :id AND status = 'resolved'", id=copy_id)
    done = {row.case_id for row in gone} | {row.id for row in settled}
    taken: Counter[tuple[str, str]] = Counter()
    for row in _rows(_HELD, id=copy_id):
        taken[row.kind, row.part] += row.taken * (row.case_id in done)
    units: Counter[str] = Counter(own["units"])
    for line_id, twin in _twins(original, copy).items():
        units[line_id] = max(units[line_id], other["units"].get(twin, 0)) + taken["line", twin]
    amount = max(own["amount_minor"], other["amount_minor"]) + sum(row.amount_minor for row in gone)
    shipping = own["shipping_minor"] + taken["shipping", ""]
    _keep(original_id, "elsewhere", own | {"amount_minor": amount, "units": +units, "shipping_minor": shipping})
    if copy.get("disputed"):
        fields = list(original.items())
        fields.insert(list(original).index("status") + 1, ("disputed", True))
        _keep(original_id, "body", dict(fields))

    _run("UPDATE orders SET copy_of = :original, flag = 'second_copy' WHERE id = :id", id=copy_id, original=original_id)
    if _has_cases(copy_id):
        _keep(copy_id, "elsewhere", other | {"amount_minor": max(other["amount_minor"], _captured_minor(copy))})
    else:
        # Its lines may be numbered otherwise, so a chat that knew it starts again from the original.
        _run("UPDATE known_orders SET lapsed = :yes WHERE order_id = :id", id=copy_id, yes=True)


def _spelling_key(order_id: str) -> str:
    key = unicodedata.normalize("NFKC", order_id).strip().lstrip("#").strip().casefold()
    if as_a_number := re.fullmatch(r"([0-9]+|[0-9]{1,3}(?:[,. '][0-9]{3})+)(?:[.,]00?)?", key):
        key = re.sub(r"\D", "", as_a_number[1])
    parts = re.findall(r"[0-9]+|[^\W0-9_]+", key)
    key = ("-".join(part.lstrip("0") or "0" for part in parts) or order_id).replace("\x00", "\ufffd")
    return key if len(key.encode()) <= 2_000 else f"{key[:400]}…{hashlib.sha256(key.encode()).hexdigest()}"


def _number_key(order_id: str) -> str:
    return _PREFIX.sub("", _spelling_key(order_id))


def _is_respelt(order: Json, known: Json) -> bool:
    ours, theirs = ({pay.get("reference") for pay in each.get("payments", ())} - {None} for each in (known, order))
    other_goods = not _twins(order, known)
    spellings = {_spelling_key(order["id"]), _spelling_key(known["id"])}
    # A prefix may also be all that tells two shops' orders apart, or the parts of one checkout.
    only_a_prefix = _number_key(known["id"]) in spellings and re.search(r"\d", "".join(ours & theirs))
    if len(spellings) > 1 and (other_goods or not only_a_prefix):
        return False
    placed, was_placed = (datetime.fromisoformat(each["placed_at"]) for each in (order, known))
    other_day = abs((placed.date() - was_placed.date()).days) > 1
    other_customer = _is_another_customer(order, known)
    if not (other_day or other_customer):
        return True
    same_payment, same_moment = bool(ours & theirs), placed == was_placed and was_placed.time() != time()
    other_payment = bool(ours and theirs) and not (same_payment or same_moment)
    return other_day + other_customer + other_goods + other_payment - same_payment < 2


def _is_another_customer(one: Json, other: Json) -> bool:
    if one.get("email") and other.get("email"):
        return bool(one["email"].casefold() != other["email"].casefold())
    details = ((_plain(each.get("phone"))[-7:], _plain(each.get("postcode"))) for each in (one, other))
    agree = [ours == theirs for ours, theirs in zip(*details, strict=True) if ours and theirs]
    return bool(agree) and not any(agree)


def _plain(text: str | None) -> str:
    return re.sub(r"[\W_]", "", (text or "").casefold())


class _Line(NamedTuple):
    id: str
    sku: str
    title: str
    variant: str
    price: Decimal
    quantity: int
    discount: Decimal


def _line(line: Json) -> _Line:
    title = f"{line['name']} ({line['variant']})" if line.get("variant") else line["name"]
    return _Line(
        id=line["id"],
        sku=line.get("sku", "").casefold(),
        title=" ".join(re.findall(r"[\w+]+", title.casefold())) or title,
        variant=_plain(line.get("variant")),
        price=Decimal(line["unit_price"]),
        quantity=line["quantity"],
        discount=Decimal(line.get("discount", 0)),
    )


_LIKENESSES: tuple[Callable[[_Line], Hashable], ...] = (
    lambda line: (line.sku, line.title, line.price, line.quantity, line.discount, line.id),
    lambda line: (line.sku, line.title, line.price, line.quantity, line.discount),
    lambda line: (line.sku, line.title, line.price),
    lambda line: (line.sku, line.title),
    lambda line: line.sku and (line.sku, line.variant, line.price),
    lambda line: (line.title, line.price),
    lambda line: line.title,
)


def _twins(order: Json, other: Json) -> dict[str, str]:
    """For each line of `order` that has a counterpart in `other`, their ids."""
    lines, free = list(map(_line, order["lines"])), {line["id"]: _line(line) for line in other["lines"]}
    likenesses, own_ids = _LIKENESSES, not all(line.id.isdigit() and len(line.id) <= 4 for line in lines)
    if own_ids:
        likenesses = (lambda line: (line.id, line.title), *likenesses, lambda line: (line.id, line.price))
    found: dict[str, str] = {}
    for likeness in likenesses:
        alike: dict[Hashable, deque[_Line]] = defaultdict(deque)
        for line in free.values():
            alike[likeness(line)].append(line)
        for line in lines:
            if line.id in found or not (key := likeness(line)) or not alike[key]:
                continue
            if len({line.sku, alike[key][0].sku} - {""}) < 2 or (own_ids and line.id == alike[key][0].id):
                found[line.id] = free.pop(alike[key].popleft().id).id
    return {line.id: found[line.id] for line in lines if line.id in found}


def _captured_minor(order: Json) -> int:
    def minor(part: Json, *names: str) -> int:
        return sum(int(Decimal(part.get(name, 0)).scaleb(_DIGITS.get(order["currency"], 2))) for name in names)

    if order["status"] == "unpaid":
        return 0
    if order.get("payments"):
        return sum(minor(payment, "amount") for payment in order["payments"])
    if "total" in order:
        return minor(order, "total")
    lines = order["lines"]
    values = [minor(line, "unit_price") * line["quantity"] - minor(line, "discount") for line in lines]
    discounts = _split(minor(order, "discount"), [max(0, value) for value in values])
    values = [value - discount for value, discount in zip(values, discounts, strict=True)]
    shipping = minor(order, "shipping")
    if not order.get("tax_included"):
        taxed = [max(0, value) * line.get("taxable", True) for value, line in zip(values, lines, strict=True)]
        taxes = _split(minor(order, "tax"), taxed)
        values = [value + minor(line, "tax") + tax for value, line, tax in zip(values, lines, taxes, strict=True)]
        if shipping := shipping + minor(order, "shipping_tax"):
            shipping += minor(order, "tax") - sum(taxes)
    return min(sum(max(0, value) for value in values) + shipping + minor(order, "tip", "duties", "fees"), 10**16)


def _split(total: int, weights: list[int]) -> list[int]:
    whole = sum(weights)
    if whole == 0:
        return [0] * len(weights)
    shares = [total * weight // whole for weight in weights]
    for i in sorted(range(len(weights)), key=lambda i: -(total * weights[i] % whole))[: total - sum(shares)]:
        shares[i] += 1
    return shares
