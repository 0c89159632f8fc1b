"""Reads a text file: its encoding, and then its rows if it is CSV or TSV, or its orders if it is JSON."""

import csv
import json
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from pydantic import ValidationError

from policies import encoding as encodings
from policies.fields import first_problem
from policies.order import Order
from workflow.orders.catalogue import Listing
from workflow.orders.files.cells import BadRow, Grid
from workflow.orders.files.contract import MAX_CELL_CHARS, MAX_COLUMNS, MAX_LINE_CHARS, MAX_ROWS, MB, BadFile, Record

_NAMED_BY_A_MARK = ("utf-8-sig", "utf-16", "utf-32")

_DELIMITERS = ",;\t|"
_FIGURE = re.compile(r"\W{0,3}\d[\d.,:/ -]{0,30}\W{0,3}")
_DECLARED = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)

_CHUNK_CHARS = 256 * 1024
_SPACE = re.compile(r"[\s\ufeff\x1a]*")


def encoding_of(path: Path, given: str | None) -> tuple[str, str | None]:
    """The encoding and, where it is a guess, a remark that says so."""
    with path.open("rb") as file:
        lines = iter(lambda: file.readline(MB // 16), b"")
        found = encodings.encoding_of(lines, header=next(lines, b""))
    if given and found.lower() not in _NAMED_BY_A_MARK:
        return _known(given), None
    if found.lower().startswith(("ascii", "utf")):
        return found, None
    return found, f"{path.name}: read as {found}. If names look wrong, pass --encoding."


def _open(path: Path, encoding: str) -> TextIO:
    return path.open(encoding=encoding, newline=None)


def _lines_of(path: Path, encoding: str) -> Iterator[str]:
    with _open(path, encoding) as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_CHARS + 1), ""), 1):
            if len(line) > MAX_LINE_CHARS:
                raise BadFile(f"{path.name}, line {number}: it is over the limit of {MAX_LINE_CHARS:,} characters.")
            yield line.lstrip("\ufeff")


def _known(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise BadFile(f"--encoding {name}: there is no such encoding. Try utf-8, cp1252 or gbk.") from None
    return name


def delimiters_of(path: Path, encoding: str) -> str:
    """Those worth trying: the one that a `sep=` line declares, or all the usual ones."""
    declared = _DECLARED.fullmatch("".join(islice(_lines_of(path, encoding), 1)))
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
    mark = re.escape(delimiter)
    # Inside a cell's text quotation marks come in pairs, and the space after a pair belongs to the text.
    closing = rf'"(?:"")*|(?<![^{mark}])"+|(?<={mark} )"+'
    space_after_quote = re.compile(rf'(?=")(?<!")({closing})[ \xa0]+(?={mark}|$)')
    for line in _lines_of(path, encoding):
        yield space_after_quote.sub(r"\1", line) if '"' in line else line


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        repeated = next(key for key, _ in pairs if data.pop(key, pairs) is pairs)
        raise ValueError(f"'{repeated[:60]}' is given twice")
    return data


DECODER = json.JSONDecoder(parse_float=Decimal, object_pairs_hook=_without_repeats)


class _Stream:
    """A window on the text that holds at least the value being read."""

    def __init__(self, name: str, file: TextIO) -> None:
        self.name, self.file = name, file
        self.text, self.at, self.line = "", 0, 1

    def peek(self) -> str:
        """The next character that is not a space, or "" at the end."""
        while True:
            space = _SPACE.match(self.text, self.at)
            self.move_to(space.end() if space else self.at)
            if self.at < len(self.text) or not self._read_more():
                return self.text[self.at : self.at + 1]

    def take(self, character: str) -> bool:
        found = self.peek() == character
        self.at += found
        return found

    def value(self) -> Any:
        while True:
            try:
                data, end = DECODER.raw_decode(self.text, self.at)
            except json.JSONDecodeError as error:
                too_long = len(self.text) - self.at > MAX_LINE_CHARS
                if not too_long and self._read_more():
                    continue
                if too_long and (error.msg.startswith("Unterminated") or error.pos > len(self.text) - 10):
                    raise self.bad(f"one order is over the limit of {MAX_LINE_CHARS:,} characters") from None
                self.move_to(min(error.pos, len(self.text.rstrip())))
                raise self.not_json(error.msg.removesuffix(" at").removesuffix(" starting")) from None
            except RecursionError:
                raise self.not_json("it is nested too deeply") from None
            except (ValueError, ArithmeticError) as error:
                raise self.bad(str(error)[:100]) from None
            self.move_to(end)
            return data

    def move_to(self, position: int) -> None:
        self.line += self.text.count("\n", self.at, position)
        self.at = position

    def bad(self, cause: str) -> BadFile:
        return BadFile(f"{self.name}, line {self.line}: {cause}.")

    def not_json(self, cause: str) -> BadFile:
        return self.bad(f"this is not JSON or JSON Lines ({cause})")

    def _read_more(self) -> bool:
        more = self.file.read(_CHUNK_CHARS)
        self.text, self.at = self.text[self.at :] + more, 0
        return bool(more)


def looks_like_json(path: Path, encoding: str) -> bool:
    with _open(path, encoding) as file:
        start = re.sub(r"[\s\ufeff]", "", file.read(4096))
    return path.suffix.lower() in (".json", ".jsonl", ".ndjson") or start.startswith(('{"', "[{", "[]"))


def read_json(path: Path, encoding: str) -> Iterator[Record]:
    """Orders or products in our own format, one at a time: an array, JSON Lines, or objects laid out in any way."""
    with _open(path, encoding) as file:
        for where, data in _values(_Stream(path.name, file)):
            place = f"{path.name}, {where}"
            try:
                is_a_product = isinstance(data, dict) and "variants" in data and "lines" not in data
                values = Listing.model_validate(data).products() if is_a_product else [Order.model_validate(data)]
            except ValidationError as error:
                raise BadFile(f"{place}: {first_problem(error)}.") from None
            yield from (Record(place, value) for value in values)


def _values(stream: _Stream) -> Iterator[tuple[str, Any]]:
    if not stream.peek():
        raise BadFile(f"{stream.name}: the file is empty.")
    count = 0
    while stream.peek():
        if not stream.take("["):
            yield f"line {stream.line}", stream.value()
            continue
        while not stream.take("]"):
            count += 1
            yield f"order {count}", stream.value()
            if not stream.take(",") and stream.peek() != "]":
                raise stream.not_json("a comma or the closing bracket is missing")
