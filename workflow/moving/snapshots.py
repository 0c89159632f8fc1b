"""A shop on PostgreSQL as SQLite files, and back, so that a backup is the same on both."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from workflow.moving import in_files, in_postgres
from workflow.moving.copying import Copied, Copy
from workflow.moving.faults import NotCopied
from workflow.moving.in_files import Files
from workflow.moving.in_postgres import InPostgres
from workflow.store.database import NOTHING_CHANGED
from workflow.store.place import Postgres


def take(place: Postgres, files: Files) -> None:
    """Of one moment, and no writer is held up."""
    try:
        with in_postgres.opened(place, "reading") as source:
            _write(source, files)
    except NotCopied as error:
        raise NotCopied(f"{error} No backup was written.") from error


@contextmanager
def putting_back(files: Files, place: Postgres, before: Files, prepare: Callable[[], object]) -> Iterator[Copied]:
    """Commits once the caller is done. The sandbox bank's books stay.

    A shop that was there is written to `before`, and `prepare` may then still change `files`.
    """
    committing = False
    try:
        with ExitStack() as stack, in_postgres.opened(place, "migrating") as target:
            if target.holds_a_shop():
                _write(target, before)
            prepare()
            copy = Copy(stack.enter_context(in_files.opened(files)), target)
            with target.refilled(sandbox=False):
                copy.send()
            copy.check()
            copy.check_pauses()
            target.refuse_if_in_use()
            yield copy.result
            committing = True
    except NotCopied as error:
        outcome = "It may not have been restored. Run this command again." if committing else NOTHING_CHANGED
        raise NotCopied(f"{error} {outcome}") from error


def _write(source: InPostgres, files: Files) -> None:
    with in_files.created(files) as target:
        copy = Copy(source, target)
        copy.send()
        copy.check()
