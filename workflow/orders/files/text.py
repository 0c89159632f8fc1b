"""Reads a text file's lines."""

from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from policies import encoding as encodings
from workflow.orders.files.contract import BadFile
from workflow.orders.files.limits import MAX_LINE_CHARS, MB

_NAMED_BY_A_MARK = ("utf-8-sig", "utf-16", "utf-32")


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


def open_text(path: Path, encoding: str) -> TextIO:
    return path.open(encoding=encoding, newline=None)


def lines_of(path: Path, encoding: str) -> Iterator[str]:
    with open_text(path, encoding) as file:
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
