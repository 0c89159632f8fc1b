"""Reads any order or product file. What kind it is shows in its content."""

import pickle
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain, groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import Literal

from policies.money import check_currency
from policies.order import MAX_LINES, Order, Product
from workflow.orders.files.cells import BadRow, Grid, Row, quoted
from workflow.orders.files.contract import HEADER_WITHIN_ROWS, MAX_FILE_BYTES, MB, BadFile, Options, Record, Remark
from workflow.orders.files.layout import Exports, Format, Layouts
from workflow.orders.files.order_rows import OrderRows
from workflow.orders.files.products import for_sale, sheet_product
from workflow.orders.files.sheet import sheet_order
from workflow.orders.files.sheet_sums import EITHER_LEVEL, per_line_columns
from workflow.orders.files.survey import Survey
from workflow.orders.files.text import delimiters_of, encoding_of, looks_like_json, read_json, rows_of

_NOT_READ = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Excel file. Save it as XLSX or CSV, with no password",
    b"%PDF": "a PDF. Export the orders as CSV",
    b"\x1f\x8b": "a compressed file. Unpack it first",
}

_DATE_ORDERS = {"dmy": "day first", "mdy": "month first"}

_IN_ORDER_OF_FIRST_ROW = """
    SELECT name, rows FROM (SELECT name, min(rowid) AS first FROM runs GROUP BY name) JOIN runs USING (name)
    ORDER BY first, runs.rowid
"""


@dataclass(frozen=True, kw_only=True)
class OrderExport(Format):
    """A vendor's format whose rows are not a plain sheet's."""

    order: Callable[[OrderRows], Order | None]
    is_fixed: bool = True


@dataclass(frozen=True, kw_only=True)
class ProductExport(Format):
    products: Callable[[list[Row]], Iterator[tuple[Row, Product]]]
    """Given the rows that share a `handle`."""
    lists: Literal["orders", "products"] = "products"


class Spool:
    """Brings the rows of each order together on disk, so that memory does not grow with the file."""

    def __init__(self) -> None:
        # A database with no name is SQLite's own temporary file, which goes away even if the process is killed.
        self._db = sqlite3.connect("", check_same_thread=False)
        self._db.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA temp_store = FILE; CREATE TABLE runs (name TEXT, rows BLOB)"
        )

    def fill(self, named_rows: Iterable[tuple[str, Row]]) -> None:
        runs = (
            (name, pickle.dumps([tuple(row) for _, row in islice(run, MAX_LINES + 1)]))
            for name, run in groupby(named_rows, itemgetter(0))
        )
        self._db.executemany("INSERT INTO runs VALUES (?, ?)", runs)
        self._db.execute("CREATE INDEX by_name ON runs (name)")

    def groups(self) -> Iterator[list[Row]]:
        for name, runs in groupby(self._db.execute(_IN_ORDER_OF_FIRST_ROW), itemgetter(0)):
            rows: list[Row] = []
            for _, run in runs:
                rows += map(Row._make, pickle.loads(run))
                if len(rows) > MAX_LINES:
                    raise BadRow(rows[-1].number, f"{quoted(name)} is over the limit of {MAX_LINES:,} rows.")
            yield rows

    def close(self) -> None:
        self._db.close()


@dataclass(frozen=True)
class Table:
    """A grid, split at the row that looks most like a header."""

    score: int
    header_row: int
    header: list[str]
    body: Grid


def read_file(path: Path, options: Options, exports: Exports) -> Iterator[Record | Remark]:
    """Raises BadFile, possibly after some records, so the caller keeps none of them until the end."""
    try:
        options = replace(options, currency=check_currency(options.currency) if options.currency else None)
    except ValueError as error:
        raise BadFile(f"--currency: {error}.") from None
    layouts = Layouts(exports, options.columns)
    head = _head(path)
    if head.startswith(b"PK\x03\x04"):
        yield from _read_workbook(path, layouts, options)
        return
    encoding, remark = encoding_of(path, options.encoding)
    if remark:
        yield Remark(remark)
    try:
        yield from _read_text(path, encoding, layouts, options)
    except UnicodeError:
        raise BadFile(f"{path.name}: not all of it is {encoding} text. Save it as UTF-8, or pass --encoding.") from None
    except BadFile as error:
        # A wrong guess garbles headers and currency signs, and nobody sees the remarks on a file that is refused.
        if remark and not str(error).isascii():
            raise BadFile(f"{error} It was read as {encoding}. If letters look wrong, pass --encoding.") from None
        raise


def _read_text(path: Path, encoding: str, layouts: Layouts, options: Options) -> Iterator[Record | Remark]:
    if looks_like_json(path, encoding):
        yield from read_json(path, encoding)
        return
    grids = (rows_of(path, encoding, mark) for mark in delimiters_of(path, encoding))
    tables = (_table_in(grid, layouts) for grid in grids)
    best = max(tables, key=lambda table: (table.score, len(table.header)))
    yield from _read_table(path.name, best, layouts, options)


def _head(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise BadFile(f"{path}: this is a folder or a pipe. Name a file.")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise BadFile(f"{path.name}: the file is over the limit of {MAX_FILE_BYTES // MB:,} MB. Split it.")
        with path.open("rb") as file:
            head = file.read(8)
    except OSError as error:
        raise BadFile(f"{path}: {error.strerror}.") from None
    for start, what in _NOT_READ.items():
        if head.startswith(start):
            raise BadFile(f"{path.name}: this is {what}.")
    return head


def _read_workbook(path: Path, layouts: Layouts, options: Options) -> Iterator[Record | Remark]:
    # openpyxl is slow to import, and most files don't need it.
    from workflow.orders.files.workbook import sheets_of

    with sheets_of(path) as grids:
        tables = {name: _table_in(grid, layouts) for name, grid in grids.items()}
        if not tables:
            raise BadFile(f"{path.name}: the workbook has no visible sheet.")
        best = max(tables.values(), key=lambda table: table.score)
        for name, table in tables.items():
            origin = f'{path.name}, sheet "{name}"' if len(tables) > 1 else path.name
            if table is best or _is_readable(table, layouts):
                yield from _read_table(origin, table, layouts, options)
            elif any(table.header):
                yield Remark(f"{origin}: passed over, since it lacks the columns of orders or products.")


def _table_in(grid: Grid, layouts: Layouts) -> Table:
    top: list[tuple[int, list[str]]] = []
    rest = grid
    try:
        top.extend(islice(grid, HEADER_WITHIN_ROWS))
    except BadRow as error:
        # It may only mean that this is the wrong delimiter, so it waits until the rows are read.
        rest = _failing(error)
    scores = [layouts.score(cells) for _, cells in top]
    if not scores:
        return Table(0, 1, [], rest)
    # With no known header, the fullest row is the one whose cells the refusal should list.
    ranks = scores if max(scores) > 1 else [sum(map(bool, cells)) for _, cells in top]
    best = ranks.index(max(ranks))
    return Table(scores[best], *top[best], chain(top[best + 1 :], rest))


def _is_readable(table: Table, layouts: Layouts) -> bool:
    try:
        return bool(table.header and layouts.of(table.header_row, table.header))
    except BadRow:
        return False


def _failing(error: BadRow) -> Grid:
    yield from ()
    raise error


def _read_table(origin: str, table: Table, layouts: Layouts, options: Options) -> Iterator[Record | Remark]:
    try:
        if not any(cell.strip() for cell in table.header):
            next(table.body, None)
            raise BadFile(f"{origin}: the file is empty, or has no header in its first {HEADER_WITHIN_ROWS} rows.")
        survey = Survey(layouts.of(table.header_row, table.header), options)
        count = 0
        with closing(Spool()) as spool:
            read = _products if survey.layout.format.lists == "products" else _orders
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
    form = survey.layout.format
    unclear = set() if form.is_fixed else survey.layout.columns.keys() & EITHER_LEVEL
    per_line = per_line_columns(spool.groups(), unclear) if unclear else set()
    for group in spool.groups():
        rows = OrderRows(group, survey, options.currency)
        if order := form.order(rows) if isinstance(form, OrderExport) else sheet_order(rows, per_line):
            yield group[0], order


def _products(grid: Grid, survey: Survey, spool: Spool, options: Options) -> Iterator[tuple[Row, Order | Product]]:
    form = survey.layout.format
    spool.fill((str(row.cells.get("handle", row.number)), row) for row in survey.product_rows(grid))
    for group in spool.groups():
        listed = (
            form.products(group) if isinstance(form, ProductExport) else ((row, sheet_product(row)) for row in group)
        )
        yield from ((row, for_sale(product, row, survey, options.currency)) for row, product in listed)
