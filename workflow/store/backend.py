"""All that differs between SQLite and PostgreSQL. `database.backend_for` chooses, and the rest ask what it chose."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol

from sqlalchemy import Connection, Engine, Table
from sqlalchemy.exc import DBAPIError

from workflow.store.locks import Lock
from workflow.store.remembering import Remembering

if TYPE_CHECKING:
    from langgraph.checkpoint.base import BaseCheckpointSaver

    from telemetry.store import Store

Purpose = Literal["reading", "writing", "sharing", "migrating"]
"""`sharing` is writing beside others, with `locks`."""
SandboxBooks = Callable[[str, Sequence[object]], list[Any]]
"""Runs a statement in a transaction of its own. The statement has `?` for each value, and `{refunds}` for the table."""

NOTHING_CHANGED = "Nothing was changed."
MAY_HAVE_CHANGED = "The change may have been saved. Look before you try again."
# Time for a call to the provider to finish. One that doesn't is recovered like any crash.
STOP_TIMEOUT_S = 5


class StorageUnavailable(Exception):
    """Nothing was saved, unless it is `in_doubt`, because the connection broke during a commit."""

    def __init__(self, cause: str, outcome: str = "", *, in_doubt: bool = False) -> None:
        super().__init__(f"{cause} {outcome}".rstrip())
        self.cause = cause
        """Without the outcome, for a caller that knows better what has been saved."""
        self.in_doubt = in_doubt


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

    def add(self, more: "Changes") -> None:
        for name, value in vars(more).items():
            setattr(self, name, getattr(self, name) | value)


class JobQueue(Protocol):
    """Shares work among processes. Of the jobs about one subject, at most one runs and one waits."""

    def upgrade(self, connection: Connection) -> None:
        """Brings the tables of the queue and of the checkpoints up to the libraries that are installed."""

    def statuses(self, connection: Connection, *kinds: str) -> set[tuple[str, str]]:
        """The subject of each unfinished job of these kinds, with `todo` or `doing`."""

    def takes(self, kind: str, work: Callable[[str], Awaitable[None]]) -> None:
        """`work` gets the subject. A kind's name is stored with its jobs, so it never changes."""

    async def add(self, kind: str, subject: str) -> None: ...

    def start(self, kind: str, at_once: int) -> None:
        """Takes jobs of this kind as they come, until `pause` or `stop`."""

    def work_off(self, kind: str) -> None:
        """Takes the jobs of this kind that can run now, one after another."""

    def pause(self, kind: str) -> None: ...

    async def stop(self) -> None: ...

    async def drop_stalled(self) -> None: ...

    async def keep_ending_silent_sessions(self) -> None:
        """Until it is cancelled. A frozen process would otherwise keep its locks."""


class Backend(ABC):
    """Making one touches nothing."""

    is_shared: bool
    """Whether several servers and workers may use it at once."""
    head_start_s: float
    """How long the event loop may stand still for one transaction."""
    checkpoints_name: str
    engine: Engine

    @abstractmethod
    def is_current(self) -> bool:
        """Raises `UnusableDatabase` for one that must not be touched."""

    @abstractmethod
    def upgrade(self, connection: Connection) -> None: ...

    def close(self) -> None:
        self.engine.dispose()

    @abstractmethod
    def begin(self, connection: Connection, purpose: Purpose, locks: Collection[Lock] = ()) -> None:
        """A reader sees one moment. A writer waits until it is the only one or, if it is sharing, for its `locks`."""

    def begun(self, purpose: Purpose, locks: Collection[Lock] = ()) -> Remembering:
        return self._connected(lambda connection: self.begin(connection, purpose, locks))

    def _connected(self, first: Callable[[Connection], object]) -> Remembering:
        """The server may have closed one that was kept. Trying `first` again saves asking each time whether it has."""
        may_be_stale = True
        while True:
            connection = Remembering(self.engine)
            try:
                first(connection)
                return connection
            except BaseException as error:
                connection.close()
                if not (may_be_stale and isinstance(error, DBAPIError) and error.connection_invalidated):
                    raise
            may_be_stale = False

    def take(self, connection: Connection, locks: Sequence[Lock], *, wait: bool) -> bool:
        """Says whether it got them all. This and the next two are only for a database that `is_shared`."""
        raise NotImplementedError

    def wait_for_gaps(self, connection: Connection, table: Table) -> None:
        raise NotImplementedError

    def was_a_clash(self, error: DBAPIError) -> bool:
        """Whether another writer may be to blame, such as one that added a row with the same key."""
        raise NotImplementedError

    @abstractmethod
    def outage(self, error: DBAPIError) -> str | None:
        """Why the database can't be used. None for an error that is a bug, such as a broken constraint."""

    @abstractmethod
    def was_locked_out(self, error: DBAPIError) -> bool: ...

    @abstractmethod
    def tell_others(self, connection: Connection, changes: Changes) -> None:
        """They hear of it if the transaction commits."""

    @abstractmethod
    async def hear_others(self, listener: Callable[[Changes], None]) -> None: ...

    @abstractmethod
    def job_queue(self, size: int) -> AbstractAsyncContextManager[JobQueue | None]:
        """None where there is no other process to share work with. `size` is its number of connections."""

    @abstractmethod
    def checkpointer(self) -> "AbstractAsyncContextManager[BaseCheckpointSaver[str]]": ...

    @abstractmethod
    def reading_checkpoints(self) -> "AbstractContextManager[BaseCheckpointSaver[str]]":
        """Unlike the `checkpointer`, it does not delete what it can't read."""

    @abstractmethod
    def checkpoints_named(self, prefix: str) -> Sequence[tuple[str, str | bytes]]:
        """The thread id and the metadata of each checkpoint whose thread's id starts so."""

    @abstractmethod
    def drop_checkpoints(self, thread_ids: Collection[str]) -> None:
        """Harmless at any moment, since a case with no checkpoint goes on from the tables."""

    @abstractmethod
    def scrub(self, rewrite_up_to_bytes: float = inf) -> None:
        """Clears what deleted rows have left. Only a SQLite file is ever rewritten, which keeps writers waiting."""

    def scrub_checkpoints(self) -> None:
        self.scrub()

    @abstractmethod
    def span_store(self, file: Path) -> "Store":
        """`file` is for a database that doesn't keep spans itself."""

    @abstractmethod
    def sandbox_books(self, file: Path) -> SandboxBooks:
        """They are no part of the shop's schema, and never wait for its write lock."""
