"""What differs between SQLite and PostgreSQL, below the queries."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, Protocol

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

Purpose = Literal["reading", "writing", "migrating"]


@dataclass
class Changes:
    """What a transaction touched, for whoever shows or drives it."""

    cases: set[str] = field(default_factory=set)
    conversations: set[str] = field(default_factory=set)
    handovers: set[str] = field(default_factory=set)
    """The conversations, of those that wait for a person."""
    for_staff: bool = False
    """There is news for the top of the desk."""
    elsewhere: bool = False
    """Another process made them."""
    unlisted: bool = False
    """Anything may have changed: news was missed, or there was too much to list."""


class Backend(Protocol):
    engine: Engine
    head_start_s: float
    """How long the event loop may stand still for one transaction."""

    def is_current(self) -> bool:
        """Raises `UnusableDatabase` for one that must not be touched."""

    def upgrade(self, connection: Connection) -> None: ...

    def begin(self, connection: Connection, purpose: Purpose) -> None:
        """A reader sees one moment. Writers take turns, so nothing that one reads can change under it."""

    def outage(self, error: DBAPIError) -> str | None:
        """Why the database can't be used. None for an error that is a bug, such as a broken constraint."""

    def was_locked_out(self, error: DBAPIError) -> bool: ...

    def tell_others(self, connection: Connection, changes: Changes) -> None:
        """They hear of it if the transaction commits."""

    async def hear_others(self, listener: Callable[[Changes], None]) -> None: ...
