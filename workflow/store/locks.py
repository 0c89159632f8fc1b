"""What a writer holds where several write at once, so that nothing it has read can change before its commit.

Each has a share in the shop's lock, and only the locks of what it touches. It waits for them in one fixed order, so no
two wait for each other. One that is out of that order is taken only if it is free. If not, the transaction is undone,
and begins again by waiting for all that it needed. Whatever is not written for this takes the whole shop.
"""

import hashlib
from collections.abc import Collection
from enum import IntEnum
from typing import NamedTuple

from workflow.store import storable

# PostgreSQL has room for some thousands, among all of its sessions.
MOST_HELD = 200


class On(IntEnum):
    """In the order in which they are waited for. Processes of two releases must agree, so a name never changes."""

    SHOP = 0
    """Its staff and its rules. Holding it is to be the only writer."""
    JOB = 1
    """A channel of the outbox, or an import."""
    ORDER = 2
    """With its cases, and all that they have."""
    PRODUCT = 3
    CUSTOMER = 4
    """By e-mail address, for a rule that goes by their other orders."""
    CONVERSATION = 5
    RATE_LIMIT = 6
    DAILY_CAP = 7
    NOTE = 8
    """What the desk keeps about its own running."""


class Lock(NamedTuple):
    on: On
    name: str = ""

    @property
    def number(self) -> int:
        digest = hashlib.blake2b(ascii((self.on.name, storable.text(self.name))).encode(), digest_size=8).digest()
        return int.from_bytes(digest, signed=True)


SHOP = Lock(On.SHOP)


class BeginAgain(BaseException):
    """Not an `Exception`, since no code in the transaction may take it for a fault and go on."""

    def __init__(self, needed: Collection[Lock]) -> None:
        super().__init__()
        self.needed = needed
