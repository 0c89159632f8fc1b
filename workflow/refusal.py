"""Why the desk says no. Raising one rolls the transaction back, so a refused act changes nothing."""

from typing import Literal

Code = Literal["forbidden", "not_found", "stale_revision", "conflict", "invalid", "unavailable"]


class Refusal(Exception):
    def __init__(self, code: Code, message: str, *, case_id: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.case_id = case_id
