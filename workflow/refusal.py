"""Why the desk says no. Raising one rolls the transaction back, so a refused act changes nothing."""

from typing import Literal

Code = Literal[
    "forbidden",  # It is not this account's to do.
    "not_found",  # There is no such order or case.
    "stale_revision",  # Someone else acted first.
    "conflict",  # The case's status, its order or the stock doesn't allow it, or a `request_id` had another body.
    "invalid",  # A field, line or quantity is wrong.
    "unavailable",  # The database, the policy or the order source can't be used right now.
]


class Refusal(Exception):
    def __init__(self, code: Code, message: str, *, case_id: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.case_id = case_id
