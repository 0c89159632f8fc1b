"""Reads any order or product file. What kind it is shows in its content."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from policies.money import check_currency
from workflow.orders.files import delimited
from workflow.orders.files.contract import BadFile, Options, Record, Remark
from workflow.orders.files.json_orders import looks_like_json, read_json
from workflow.orders.files.layout import checked_map
from workflow.orders.files.limits import MAX_FILE_BYTES, MB
from workflow.orders.files.table import is_readable, read_table, table_in
from workflow.orders.files.text import encoding_of

_NOT_READ = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Excel file. Save it as XLSX or CSV, with no password",
    b"%PDF": "a PDF. Export the orders as CSV",
    b"\x1f\x8b": "a compressed file. Unpack it first",
}


def read_file(path: Path, options: Options) -> Iterator[Record | Remark]:
    """Raises BadFile, possibly after some records, so the caller keeps none of them until the end."""
    options = _checked(options)
    head = _head(path)
    if head.startswith(b"PK\x03\x04"):
        yield from _read_workbook(path, options)
        return
    encoding, remark = encoding_of(path, options.encoding)
    if remark:
        yield Remark(remark)
    try:
        yield from _read_text(path, encoding, options)
    except UnicodeError:
        raise BadFile(f"{path.name}: not all of it is {encoding} text. Save it as UTF-8, or pass --encoding.") from None


def _read_text(path: Path, encoding: str, options: Options) -> Iterator[Record | Remark]:
    if looks_like_json(path, encoding):
        yield from read_json(path, encoding)
        return
    grids = (delimited.rows_of(path, encoding, mark) for mark in delimited.delimiters_of(path, encoding))
    tables = (table_in(grid, options.columns) for grid in grids)
    yield from read_table(path.name, max(tables, key=lambda table: (table.score, len(table.header))), options)


def _checked(options: Options) -> Options:
    try:
        currency = options.currency and check_currency(options.currency)
    except ValueError as error:
        raise BadFile(f"--currency: {error}.") from None
    return replace(options, currency=currency, columns=checked_map(options.columns))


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


def _read_workbook(path: Path, options: Options) -> Iterator[Record | Remark]:
    # openpyxl is slow to import, and most files don't need it.
    from workflow.orders.files.workbook import sheets_of

    with sheets_of(path) as grids:
        tables = {name: table_in(grid, options.columns) for name, grid in grids.items()}
        if not tables:
            raise BadFile(f"{path.name}: the workbook has no visible sheet.")
        best = max(tables.values(), key=lambda table: table.score)
        for name, table in tables.items():
            origin = f'{path.name}, sheet "{name}"' if len(tables) > 1 else path.name
            if table is best or is_readable(table, options):
                yield from read_table(origin, table, options)
            elif any(table.header):
                yield Remark(f"{origin}: passed over, since it lacks the columns of orders or products.")
