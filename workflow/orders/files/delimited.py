"""Splits CSV and TSV into rows."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from workflow.orders.files.cells import BadRow, Grid
from workflow.orders.files.limits import MAX_CELL_CHARS, MAX_COLUMNS, MAX_ROWS
from workflow.orders.files.text import lines_of

_DELIMITERS = ",;\t|"
_FIGURE = re.compile(r"\W{0,3}\d[\d.,:/ -]{0,30}\W{0,3}")
_DECLARED = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)


def delimiters_of(path: Path, encoding: str) -> str:
    """Those worth trying: the one that a `sep=` line declares, or all the usual ones."""
    declared = _DECLARED.fullmatch("".join(islice(lines_of(path, encoding), 1)))
    return declared[1] if declared else _DELIMITERS


def rows_of(path: Path, encoding: str, delimiter: str) -> Grid:
    number = width = lines_read = 0
    # Not being strict would let one stray quotation mark swallow the rows after it.
    reader = csv.reader(_tidied(path, encoding, delimiter), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for number, cells in enumerate(reader, 1):
            if len(cells) > MAX_COLUMNS:
                raise BadRow(number, f"it is over the limit of {MAX_COLUMNS:,} columns.")
            if number > MAX_ROWS:
                raise BadRow(number, f"the file is over the limit of {MAX_ROWS:,} rows. Split it.")
            if reader.line_num > lines_read + 1 and _holds_rows(cells, delimiter, width):
                cause = (
                    f"a quotation mark opens a cell that runs on to line {reader.line_num}, over what look like rows"
                )
                raise BadRow(number, f"{cause} of their own. Remove the stray marks.")
            width, lines_read = max(width, len(cells)), reader.line_num
            yield number, cells
    except csv.Error as error:
        if "field limit" in str(error):
            cause = f"a cell is over the limit of {MAX_CELL_CHARS:,} characters, or a quotation mark is never closed."
        else:
            cause = "a quotation mark is out of place or never closed. Is the file cut short?"
        raise BadRow(number + 1, cause) from None


def _holds_rows(cells: list[str], delimiter: str, width: int) -> bool:
    """Two stray quotation marks make one sound cell of all between them. A real note has few bare delimiters."""
    # In prose a comma is followed by a space. Outside quotes, the reader has dropped those spaces.
    lines = delimiter.join(cells).split("\n")
    nearly_full = sum(line.count(delimiter) - line.count(f"{delimiter} ") >= (width - 1) * 2 / 3 for line in lines)
    # An address may have as many, but no quantity and price.
    has_figures = sum(bool(_FIGURE.fullmatch(part)) for line in lines[1:] for part in line.split(delimiter)) > 1
    is_table = all(line.count(delimiter) == width - 1 for line in lines)
    return width > 4 and (is_table or (nearly_full > 1 and has_figures))


def _tidied(path: Path, encoding: str, delimiter: str) -> Iterator[str]:
    space_after_quote = re.compile(rf'"[ \xa0]+(?={re.escape(delimiter)}|$)')
    for line in lines_of(path, encoding):
        yield space_after_quote.sub('"', line) if '"' in line else line
