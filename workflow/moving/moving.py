"""Moves a shop from SQLite to PostgreSQL, and a PostgreSQL shop into the SQLite files of a backup and back.

At no moment of a move can both pay. The file is marked just before PostgreSQL commits. If the process dies between
the two, neither serves the shop until the move is run again, which looks at PostgreSQL to learn whether the commit
happened.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from workflow.moving import in_files, in_postgres
from workflow.moving.copying import PAYOUT_PREFIX, SANDBOX, Copied, Copy, NotCopied
from workflow.moving.in_files import Files
from workflow.moving.in_postgres import InPostgres
from workflow.store import moved
from workflow.store.backend import NOTHING_CHANGED
from workflow.store.postgres import Postgres


def move(files: Files, target: Postgres, tell: Callable[[str], None]) -> Copied | None:
    """The caller makes sure that no server runs on the files. None if an earlier run has already copied the shop."""
    mark = moved.on_file(files.tables)
    if mark and mark.target != str(target):
        raise NotCopied(mark.refusal(files.tables))
    try:
        copied = None if mark and _has_arrived(files.tables, mark, target) else _copy(files, target, tell)
        in_files.change(files.tables, moved.finish)
    except NotCopied as error:
        left = moved.on_file(files.tables)
        outcome = left.refusal(files.tables) if left and not left.finished else NOTHING_CHANGED
        raise NotCopied(f"{error} {outcome}") from error
    return copied


def _has_arrived(file: Path, mark: moved.Mark, target: Postgres) -> bool:
    """If it has not and never did, the file is the shop again."""
    with in_files.connect(file) as connection:
        (prefix,) = connection.execute(PAYOUT_PREFIX).fetchone()
    # As a writer, to wait for a killed move's commit that is still under way.
    with in_postgres.opened(target, "writing") as side:
        if side.payout_prefix() == prefix and side.holds_a_shop():
            return True
    if mark.finished:
        raise NotCopied(
            f"The shop moved to {target} earlier, but is not there now. Restore a backup there: this file knows "
            "nothing of what was paid since. To use it even so, run 'refundbot move --undo'."
        )
    in_files.change(file, moved.remove)
    return False


def _copy(files: Files, target: Postgres, tell: Callable[[str], None]) -> Copied:
    with in_files.opened(files) as source, in_postgres.opened(target, "migrating") as side:
        if not source.holds_a_shop():
            raise NotCopied(f"{files.tables} holds no account, order or case, so there is nothing to move.")
        if side.holds_a_shop():
            raise NotCopied(f"{target} already holds a shop. Name an empty database.")
        copy = Copy(source, side, [SANDBOX])
        tell("Copying…")
        with side.refilled(sandbox=True):
            copy.send()
        tell("Checking…")
        copy.check()
        copy.check_pauses()
        side.refuse_if_in_use()
        moved.begin(source.tables, str(target))
        source.tables.commit()
    return copy.result


def take_snapshot(place: Postgres, file: Path) -> None:
    """Of one moment, and no writer is held up."""
    try:
        with in_postgres.opened(place, "reading") as source:
            _write(source, file)
    except NotCopied as error:
        raise NotCopied(f"{error} No backup was written.") from error


@contextmanager
def putting_back(file: Path, place: Postgres, before: Path, prepare: Callable[[], object]) -> Iterator[Copied]:
    """Commits once the caller is done. The sandbox bank's books stay.

    A shop that was there is written to `before`, and `prepare` may then still change `file`.
    """
    committing = False
    try:
        with ExitStack() as stack, in_postgres.opened(place, "migrating") as target:
            if target.holds_a_shop():
                _write(target, before)
            prepare()
            copy = Copy(stack.enter_context(in_files.opened(Files(file))), target)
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


def _write(source: InPostgres, file: Path) -> None:
    with in_files.created(Files(file)) as target:
        copy = Copy(source, target)
        copy.send()
        copy.check()
