"""Works out the money of an order from a sheet with one row per item."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from itertools import combinations, product

from workflow.orders.files import words
from workflow.orders.files.amounts import readings
from workflow.orders.files.cells import Row, quoted
from workflow.orders.files.layout import MAYBE_FEES
from workflow.orders.files.order_rows import OrderRows

EITHER_LEVEL = ("discount", "tax", "shipping", "total", "refunded", "paid", "is_paid")
"""Columns whose header does not say whether they are about a line or the whole order."""


@dataclass(frozen=True)
class LineSums:
    quantity: int
    price: int
    """For all of its units."""
    discount: int
    tax: int


@dataclass(frozen=True)
class Sums:
    lines: list[LineSums]
    discount: int
    tax: int
    shipping: int
    shipping_tax: int
    tip: int
    duties: int
    tax_included: bool
    total: int | None
    fees: int
    credit: int
    """Rows with a price below zero."""

    @property
    def adds_up(self) -> bool:
        return self.total in (None, self.parts)

    @property
    def parts(self) -> int:
        goods = sum(line.price - line.discount for line in self.lines) - self.discount - self.credit
        tax = 0 if self.tax_included else sum(line.tax for line in self.lines) + self.tax + self.shipping_tax
        return goods + tax + self.shipping + self.tip + self.duties + self.fees


def per_line_columns(orders: Iterable[list[Row]], fields: set[str]) -> set[str]:
    """A column that differs between the rows of any one order is about lines."""
    found: set[str] = set()
    for rows in orders:
        for field in fields - found if len(rows) > 1 else ():
            values = [_size(row.cells.get(field, "0")) for row in rows]
            is_late = field in ("discount", "tax") and not values[0] and any(values)
            if is_late or len(set(filter(None, values))) > 1:
                found.add(field)
        if found == fields:
            break
    return found


def _size(cell: str) -> Decimal | None:
    found = readings(cell)
    return found and (found.point or found.comma)


def once_or_summed(rows: OrderRows, field: str, per_line: bool) -> int:
    amounts = [amount for row in rows.rows if (amount := rows.amount(row, field))]
    if not per_line and len(set(amounts)) > 1:
        rows.order_amount(field)
    return sum(amounts if per_line else amounts[:1])


def sums_of(rows: OrderRows, quantities: list[int], per_line: set[str], others: Counter[str]) -> Sums:
    """`others` is what the rows that are no goods come to. The total shows which fees the customer paid."""
    stated = {"fees": sum({rows.amount(row, "fees") or 0 for row in rows.rows})} if rows.first("fees") else {}
    unsure = {field: fee for field in MAYBE_FEES if (fee := fee_in(rows, field))}
    fees = stated | unsure
    choices = [tuple(stated), *(each for size in range(len(fees) + 1) for each in combinations(fees, size))]
    # A total may be given after the goods that went back.
    returned = dict.fromkeys([0, others["returned"], others["returned"] + others["returned_tax"]])
    tried = (
        (choice, _sums(rows, quantities, per_line, others + Counter(fees=sum(map(fees.__getitem__, choice))), back))
        for choice in dict.fromkeys(choices)
        for back in returned
    )
    first = next(tried)
    choice, sums = first if first[1].adds_up else next((each for each in tried if each[1].adds_up), first)
    for field in unsure.keys() - set(choice) if sums.total is None or not sums.adds_up else ():
        title = quoted(rows.layout.title(field))
        rows.note(f"{title} looks like money, and was not read. If customers paid it, pass --map fees={title}.")
    return sums


def fee_in(rows: OrderRows, field: str) -> int:
    try:
        return abs(rows.signed(cell)) if field in rows.layout.columns and (cell := rows.first(field)) else 0
    except ValueError:
        return 0


def _sums(rows: OrderRows, quantities: list[int], per_line: set[str], others: Counter[str], returned: int) -> Sums:
    tax_included = rows.one("tax_included", words.yes)
    if "total" not in per_line and len(rows.rows) > 1 and _totals_are_prices(rows, quantities):
        per_line = per_line | {"total"}
    repeated = [field for field in ("discount", "tax", "shipping") if field not in per_line and _repeats(rows, field)]
    levels = [
        per_line | {field for field, on in zip(repeated, choice, strict=True) if on}
        for choice in product([False, True], repeat=len(repeated))
    ]
    candidates = [
        _read(rows, quantities, level, included, others, returned)
        for included in ([False, True] if tax_included is None else [tax_included])
        for level in levels
    ]
    usual = candidates[0]
    if rows.layout.format.prices_are_net:
        return _with_net_prices(rows, usual, candidates)
    if usual.total is None or "total" in per_line:
        _check_level_is_clear(rows, repeated)
    if usual.discount and "discount" not in repeated and len(rows.rows) > 1 and rows.first("discount"):
        title = quoted(rows.layout.title("discount"))
        rows.note(f"{title} was shared over the order. If it is that row's own, pass --map line_discount={title}.")
    if usual.total is None and tax_included is None and (usual.tax or any(line.tax for line in usual.lines)):
        rows.guess("tax was added to the prices.", "If they include it, add a column with the order's total.")
    return next((sums for sums in candidates if sums.adds_up), usual)


def _repeats(rows: OrderRows, field: str) -> bool:
    return sum(bool(rows.amount(row, field)) for row in rows.rows) > 1


def _totals_are_prices(rows: OrderRows, quantities: list[int]) -> bool:
    return all(
        "total" in row.cells and rows.amount(row, "total") == _price(rows, row, quantity)
        for row, quantity in zip(rows.rows, quantities, strict=True)
    )


def _check_level_is_clear(rows: OrderRows, repeated: list[str]) -> None:
    for field in repeated:
        title = quoted(rows.layout.title(field))
        if field == "shipping":
            rows.guess(f"{title} is the same on each row of the order, and was counted once.")
        else:
            cause = f"it is the same on each row of order {rows.id}, so it could be each line's or the whole order's"
            flags = f"--map line_{field}={title} or --map order_{field}={title}"
            raise rows.bad(rows.rows[0], field, f"{cause}. Pass {flags}")


def _price(rows: OrderRows, row: Row, quantity: int) -> int:
    if "unit_price" not in row.cells and "line_total" in row.cells:
        return rows.amount(row, "line_total") or 0
    price = rows.amount(row, "unit_price")
    if price is None:
        raise rows.bad(row, "unit_price", "it is empty")
    if rows.layout.format.is_unrounded:
        return int((rows.exact(row.cells["unit_price"]) * quantity).to_integral_value(ROUND_HALF_UP))
    return price * quantity


def _read(
    rows: OrderRows, quantities: list[int], per_line: set[str], tax_included: bool, others: Counter[str], returned: int
) -> Sums:
    def with_its_tax(kind: str) -> int:
        return others[kind] + (0 if tax_included else others[f"{kind}_tax"])

    def of_line(row: Row, field: str) -> int:
        own = rows.amount(row, f"line_{field}")
        return (own if own is not None or field not in per_line else rows.amount(row, field)) or 0

    def of_order(field: str) -> int:
        own = once_or_summed(rows, f"order_{field}", per_line=False)
        return own or (0 if field in per_line else once_or_summed(rows, field, per_line=False))

    lines, unexplained = [], None
    for row, quantity in zip(rows.rows, quantities, strict=True):
        line = LineSums(quantity, _price(rows, row, quantity), of_line(row, "discount"), of_line(row, "tax"))
        if "unit_price" not in row.cells and (line.discount or line.tax):
            raise rows.bad(row, "line_total", "it could be before or after discount and tax. Add the unit price")
        if "line_total" in row.cells or ("total" in per_line and "total" in row.cells):
            stated, net = of_line(row, "total"), line.price - line.discount
            with_shipping = net + line.tax + (rows.amount(row, "shipping") or 0)
            if stated not in (line.price, net, net + line.tax, with_shipping):
                unexplained = (unexplained or 0) + stated - net
        lines.append(line)

    shipping = of_order("shipping") or once_or_summed(rows, "shipping", "shipping" in per_line)
    shipping_tax = once_or_summed(rows, "shipping_tax", per_line=False) or others["shipping_tax"]
    shipping = shipping or others["shipping"]
    line_tax, tax = sum(line.tax for line in lines), of_order("tax")
    if tax and (line_tax or rows.layout.format.prices_are_net):
        # Beside the taxes of its parts, an order's tax is their sum.
        tax = max(0, tax - line_tax - shipping_tax)
        if line_tax and shipping and not shipping_tax:
            tax, shipping_tax = 0, tax
    has_total = any(f in row.cells for row in rows.rows for f in ["order_total", *({"total"} - per_line)])
    sums = Sums(
        lines=lines,
        discount=of_order("discount"),
        tax=tax,
        shipping=max(0, shipping - once_or_summed(rows, "shipping_discount", per_line=False)),
        shipping_tax=shipping_tax,
        tip=once_or_summed(rows, "tip", per_line=False) or with_its_tax("tip"),
        duties=once_or_summed(rows, "duties", per_line=False),
        tax_included=tax_included,
        total=of_order("total") + returned if has_total else None,
        fees=with_its_tax("fees"),
        credit=with_its_tax("credit"),
    )
    # A line total that its price does not explain makes the order show as not adding up.
    return replace(sums, total=max(0, sums.parts + unexplained)) if unexplained and not has_total else sums


def _with_net_prices(rows: OrderRows, usual: Sums, candidates: list[Sums]) -> Sums:
    """Item Cost is normally after the cart's discount and rounded, and tax on shipping may have no column."""
    discounted = replace(usual, discount=0)
    if usual.total is None:
        if usual.discount:
            rows.guess(
                "Item Cost was taken to be after the cart's discount.", "Export Order Total Amount to confirm it."
            )
        return discounted
    if exact := next((sums for sums in [discounted, *candidates] if sums.parts == sums.total), None):
        return exact
    for sums in (discounted, usual):
        gap = usual.total - sums.parts
        if sums.shipping and not sums.shipping_tax and gap > 0:
            taxed = [(line.tax, line.price) for line in sums.lines if line.tax and line.price]
            if sums.discount:
                taxed = [(sum(tax for tax, _ in taxed), sum(price for _, price in taxed) - sums.discount)]
            if any(
                price > 0 and abs(gap * price - sums.shipping * tax) <= price + sums.shipping for tax, price in taxed
            ):
                return replace(sums, shipping_tax=gap)
        widest = max(sums.lines, key=lambda line: line.quantity)
        if (usual.discount or widest.tax) and abs(gap) <= widest.quantity // 2:
            lines = [replace(line, price=line.price + gap) if line is widest else line for line in sums.lines]
            return replace(sums, lines=lines)
    return discounted
