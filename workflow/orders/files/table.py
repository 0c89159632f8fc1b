"""Reads the orders or products of one table."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, islice

from policies.order import Order, Product
from workflow.orders.files.cells import BadRow, Grid, Row, key
from workflow.orders.files.contract import BadFile, Options, Record, Remark
from workflow.orders.files.layout import layout_of, score
from workflow.orders.files.limits import HEADER_WITHIN_ROWS
from workflow.orders.files.order_rows import OrderRows
from workflow.orders.files.products import sheet_product, shopify_products
from workflow.orders.files.sheet import sheet_order
from workflow.orders.files.sheet_sums import EITHER_LEVEL, per_line_columns
from workflow.orders.files.shopify import shopify_order
from workflow.orders.files.spool import Spool
from workflow.orders.files.survey import Survey

_DATE_ORDERS = {"dmy": "day first", "mdy": "month first"}


@dataclass(frozen=True)
class Table:
    """A grid, split at the row that looks most like a header."""

    score: int
    header_row: int
    header: list[str]
    body: Grid


def table_in(grid: Grid, mapped: dict[str, str]) -> Table:
    top: list[tuple[int, list[str]]] = []
    rest = grid
    try:
        top.extend(islice(grid, HEADER_WITHIN_ROWS))
    except BadRow as error:
        # It may only mean that this is the wrong delimiter, so it waits until the rows are read.
        rest = _failing(error)
    scores = [score(cells, mapped) for _, cells in top]
    if not scores:
        return Table(0, 1, [], rest)
    # With no known header, the fullest row is the one whose cells the refusal should list.
    ranks = scores if max(scores) > 1 else [sum(map(bool, cells)) for _, cells in top]
    best = ranks.index(max(ranks))
    return Table(scores[best], *top[best], chain(top[best + 1 :], rest))


def is_readable(table: Table, options: Options) -> bool:
    try:
        return bool(table.header and layout_of(table.header_row, table.header, options.columns))
    except BadRow:
        return False


def _failing(error: BadRow) -> Grid:
    yield from ()
    raise error


def read_table(origin: str, table: Table, options: Options) -> Iterator[Record | Remark]:
    try:
        if not any(cell.strip() for cell in table.header):
            next(table.body, None)
            raise BadFile(f"{origin}: the file is empty, or has no header in its first {HEADER_WITHIN_ROWS} rows.")
        survey = Survey(layout_of(table.header_row, table.header, options.columns), options)
        count = 0
        with closing(Spool()) as spool:
            read = _products if survey.layout.kind.endswith("products") else _orders
            for row, value in read(table.body, survey, spool, options):
                count += 1
                yield Record(f"{origin}, row {row.number}", value)
        if survey.passed_over and not count:
            raise survey.passed_over
    except BadRow as error:
        raise BadFile(f"{origin}, {error}") from None
    for text in survey.remarks():
        yield Remark(f"{origin}, {text}")
    if order := survey.dates.assumed:
        yield Remark(f"{origin}: dates were read {_DATE_ORDERS[order]}. If that is wrong, pass --dates.")
    if not count:
        yield Remark(f"{origin}: there is nothing to import under the header.")


def _orders(grid: Grid, survey: Survey, spool: Spool, options: Options) -> Iterator[tuple[Row, Order | Product]]:
    spool.fill(survey.order_rows(grid))
    is_shopify = survey.layout.kind == "shopify"
    unclear = set() if is_shopify else survey.layout.columns.keys() & EITHER_LEVEL
    per_line = per_line_columns(spool.groups(), unclear) if unclear else set()
    for group in spool.groups():
        rows = OrderRows(group, survey, options.currency)
        if order := shopify_order(rows) if is_shopify else sheet_order(rows, per_line):
            yield group[0], order


def _products(grid: Grid, survey: Survey, spool: Spool, options: Options) -> Iterator[tuple[Row, Order | Product]]:
    rows = (row for row, _ in survey.filled_rows(grid))
    if survey.layout.kind == "products":
        # A rule of dashes or backticks is no SKU.
        yield from ((row, sheet_product(row)) for row in rows if key("".join(row.cells.values())))
        return
    spool.fill((str(row.cells.get("handle", row.number)), row) for row in rows)
    for group in spool.groups():
        yield from shopify_products(group)
