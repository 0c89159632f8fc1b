"""What one check found."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal

Status = Literal["ok", "off", "warning", "failed"]


@dataclass(frozen=True)
class Finding:
    status: Status
    message: str


Check = Callable[[], Awaitable[Finding]]


def worst_of(problems: list[Finding], otherwise: Finding) -> Finding:
    if not problems:
        return otherwise
    failed = any(problem.status == "failed" for problem in problems)
    return Finding("failed" if failed else "warning", " ".join(problem.message for problem in problems))
