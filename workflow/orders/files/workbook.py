"""Turns the sheets of an XLSX workbook into rows."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import date
from decimal import Decimal
from itertools import repeat
from pathlib import Path
from typing import Any

import openpyxl

from workflow.orders.files.cells import BadRow, Grid, Number
from workflow.orders.files.contract import MAX_CELL_CHARS, MAX_COLUMNS, MB, BadFile

MAX_BYTES = 100 * MB
"""An XLSX file's size."""
MAX_UNPACKED_BYTES = 1024 * MB
"""An XLSX file's size, unpacked."""
# Sheets are streamed, but shared strings and styles are held in memory.
MAX_HELD_BYTES = 200 * MB
"""Its shared text and styles."""
# Real workbooks unpack to between 5 and 30 times their size.
MAX_RATIO = 200
MAX_PARTS = 5_000
MAX_ROWS = 1_048_576
MAX_SHEETS = 250
"""Sheets in it."""
MAX_TEXTS = 3_000_000
"""Different texts in it."""
# Empty ones too, as far as each row's last.
MAX_CELLS = 50_000_000
"""Cells in a sheet."""
# Styles, one row, one text, and what follows a sheet's rows are each read whole. Excel allows 65,490 styles.
MAX_ELEMENTS_AT_ONCE = 200_000
MAX_BYTES_AT_ONCE = 32 * MB

_SIGN_IN_FORMAT = re.compile(r"[€£₹₩]")
# What openpyxl reads one at a time. Each start of one ends a stretch that it holds in memory.
_STREAMED = re.compile(rb"<(?:\w{1,20}:)?(?:row|si)[\s/>]")
_SHEET = re.compile(rb"<(?:\w{1,20}:)?sheet\s")
_FORMULA = re.compile(rb"</(?:\w{1,20}:)?f>")
# Large in real workbooks, and never opened.
_UNREAD = re.compile(r"xl/(media/|pivotCache/|drawings/|embeddings/|externalLinks/|comments|calcChain|vbaProject)")


@contextmanager
def sheets_of(path: Path) -> Iterator[dict[str, Grid]]:
    """The visible sheets, by name."""
    with ExitStack() as stack:

        def load(data_only: bool) -> Any:
            # Given a path, openpyxl would refuse a workbook by the ending of its name.
            file = stack.enter_context(path.open("rb"))
            book = openpyxl.load_workbook(file, read_only=True, data_only=data_only, keep_links=False)
            return stack.enter_context(closing(book))

        with _damage_reported(path), warnings.catch_warnings(action="ignore"):
            with zipfile.ZipFile(path) as archive:
                _check_size(path, archive)
                has_formulas = _scan(path, archive)
            values = load(data_only=True)
            formulas = load(data_only=False) if has_formulas else None
        yield {
            sheet.title: _rows(path, sheet, formulas[sheet.title] if formulas else None)
            for sheet in values.worksheets
            if sheet.sheet_state == "visible"
        }


@contextmanager
def _damage_reported(path: Path) -> Iterator[None]:
    try:
        yield
    except (BadFile, BadRow):
        raise
    # A damaged workbook surfaces as almost any exception from the zip, XML and openpyxl layers.
    except Exception as error:
        cause = " ".join(str(error).split())[:100]
        raise BadFile(f"{path.name}: this is not a sound XLSX workbook ({cause}). Save it as XLSX or CSV.") from None


def _check_size(path: Path, archive: zipfile.ZipFile) -> None:
    # zipfile stops at a part's declared size, so the declared sizes can be relied on.
    parts, packed = archive.infolist(), path.stat().st_size
    unpacked = sum(part.file_size for part in parts)
    held = sum(part.file_size for part in parts if not part.filename.startswith(("xl/worksheets/", "xl/media/")))
    for exceeded, limit in [
        (packed > MAX_BYTES, f"{MAX_BYTES // MB} MB"),
        (len(parts) > MAX_PARTS, f"{MAX_PARTS:,} parts"),
        (unpacked > MAX_UNPACKED_BYTES, f"{MAX_UNPACKED_BYTES // MB:,} MB unpacked"),
        (held > MAX_HELD_BYTES, f"{MAX_HELD_BYTES // MB} MB of shared text and styles"),
        (
            unpacked > max(10 * MB, packed * MAX_RATIO),
            f"unpacking to {MAX_RATIO} times its size",
        ),
    ]:
        if exceeded:
            raise _too_large(path, limit)


def _too_large(path: Path, limit: str) -> BadFile:
    return BadFile(f"{path.name}: the workbook is over the limit of {limit}. Save it as CSV.")


def _scan(path: Path, archive: zipfile.ZipFile) -> bool:
    """Counts elements in the raw XML, which is hundreds of times quicker than parsing. Says if there are formulas."""
    has_formulas, sheets = False, 0
    for name in archive.namelist():
        is_sheet = "sheet" in name and name.endswith(".xml")
        is_streamed = is_sheet or name.lower().endswith("sharedstrings.xml")
        if _UNREAD.match(name):
            continue
        count = cells = elements = size = 0
        with archive.open(name) as part:
            # Up to the end of a tag, so that none is cut in two.
            tail = b""
            while chunk := part.read(MB // 4):
                text, mark, rest = (tail + chunk).rpartition(b">")
                text, tail = (text + mark, rest) if len(rest) < 100 else (text + mark + rest, b"")
                first, *later = _STREAMED.split(text) if is_streamed else [text]
                count, size = count + len(later), size + len(first)
                elements += first.count(b"<") - first.count(b"</")
                if elements > MAX_ELEMENTS_AT_ONCE or size > MAX_BYTES_AT_ONCE:
                    what = "one row or text" if is_streamed else "its styles or another list"
                    most = f"{MAX_ELEMENTS_AT_ONCE:,} elements or {MAX_BYTES_AT_ONCE // MB} MB"
                    raise _too_large(path, f"{most} in {what}")
                if later:
                    elements, size = later[-1].count(b"<") - later[-1].count(b"</"), len(later[-1])
                if count > (limit := MAX_ROWS if is_sheet else MAX_TEXTS):
                    raise _too_large(path, f"{limit:,} {'rows' if is_sheet else 'different texts'}")
                if (cells := cells + text.count(b"<c")) > MAX_CELLS:
                    raise _too_large(path, f"{MAX_CELLS:,} cells")
                sheets += 0 if is_streamed else len(_SHEET.findall(text))
                has_formulas = has_formulas or (is_sheet and _FORMULA.search(text) is not None)
    if sheets > MAX_SHEETS:
        raise _too_large(path, f"{MAX_SHEETS} sheets")
    return has_formulas


def _cells(sheet: Any) -> Any:
    # Some programs declare a smaller sheet than they write.
    sheet.reset_dimensions()
    return sheet.iter_rows()


def _rows(path: Path, values: Any, formulas: Any) -> Grid:
    with _damage_reported(path):
        room = MAX_CELLS
        rows = zip(_cells(values), _cells(formulas) if formulas else repeat(()), strict=False)
        for number, (row, sources) in enumerate(rows, 1):
            if number > MAX_ROWS:
                raise BadRow(number, f"the sheet is over the limit of {MAX_ROWS:,} rows.")
            # One cell far to the right costs as much as a full row, and more than a real row could.
            if (room := room - len(row) - 50 * max(0, len(row) - MAX_COLUMNS)) < 0:
                raise _too_large(path, f"{MAX_CELLS:,} cells, or has empty ones far to the right")
            cells = [_text(cell) for cell in row[:MAX_COLUMNS]]
            if any(cell.value is not None for cell in row[MAX_COLUMNS:]):
                raise BadRow(number, f"it is over the limit of {MAX_COLUMNS:,} columns.")
            for i, source in enumerate(sources[: len(cells)]):
                # A formula that was never calculated must not pass for a blank cell.
                if source.data_type == "f" and row[i].value is None and row[i].data_type != "str":
                    cells[i] = str(source.value)
            if max(map(len, cells), default=0) > MAX_CELL_CHARS:
                raise BadRow(number, f"a cell is over the limit of {MAX_CELL_CHARS:,} characters.")
            yield number, cells


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    if abs(value) >= 10**15:
        # A spreadsheet keeps 15 digits, so the rest of a long id is gone.
        return f"{value:.2E}"
    # At 15 digits, a binary fraction reads as the decimal that was typed.
    number, shown_as = Decimal(f"{value:.15g}"), cell.number_format or ""
    if "%" in shown_as:
        return f"{number.scaleb(2):f}%"
    if set(shown_as) == {"0"}:
        return Number(f"{number:f}".zfill(len(shown_as)))
    sign = _SIGN_IN_FORMAT.search(shown_as)
    return Number(f"{number:f}{sign[0] if sign else ''}")
