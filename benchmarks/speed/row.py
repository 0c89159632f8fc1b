"""One line of the table that `make bench` prints."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    measure: str
    ours: str
    baseline: str
    result: str
    target: str
    met: bool
