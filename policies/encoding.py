"""Turns the bytes of a shop's files into text: policies, help pages and order files."""

from collections.abc import Iterable
from itertools import islice

import chardet

# What editors and spreadsheets save in the languages that the desk speaks. With more, short files are misread.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "gb18030")
_SAMPLE_LINES = 200


def encoding_of(lines: Iterable[bytes], header: bytes = b"") -> str:
    """Goes by the first lines that are not plain ASCII, which may lie gigabytes into a file."""
    sample = islice((line for line in lines if not line.isascii() or b"\0" in line), _SAMPLE_LINES)
    return chardet.detect(header + b"".join(sample), include_encodings=_ENCODINGS)["encoding"] or "utf-8"


def text_of(content: bytes, errors: str = "strict") -> str:
    return content.decode(encoding_of(content.splitlines(keepends=True)), errors)
