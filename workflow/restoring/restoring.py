"""Makes a backup's tables safe to run on, before they take the shop's place."""

import logging
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from workflow.erasure import assistant_threads, residue
from workflow.ledger import restores
from workflow.ledger.restores import Gap
from workflow.restoring import access, money
from workflow.restoring.access import Erased
from workflow.restoring.money import Finding
from workflow.restoring.outgoing import Outgoing, witness
from workflow.store.database import Database, Tx

T = TypeVar("T")
log = logging.getLogger(__name__)


@dataclass
class Since:
    """What is known of the time since the backup."""

    gap: Gap
    flagged: list[Finding] = field(default_factory=list)
    brought_back: list[Finding] = field(default_factory=list)
    gone: list[Finding] = field(default_factory=list)
    warned: int = 0
    erased: Erased | None = None
    contacts: int = 0


def prepare(tables: Path, checkpoints: Path, taken_at: datetime, outgoing: Path | None) -> Since:
    """All three files are copies, so a failure here leaves the shop as it is."""
    with closing(Database(tables)) as db:
        since = _with_a_witness(db, outgoing, lambda tx, later: go_back(tx, taken_at, later))
        if since is None:
            with db.writing() as tx:
                since = go_back(tx, taken_at)
            # Its accounts may be whole though its cases are not.
            _with_a_witness(db, outgoing, access.keep_staff)
    if since.erased:
        residue.drop_checkpoints(checkpoints, since.erased.case_ids)
        assistant_threads.drop_older(checkpoints, since.gap.end)
        residue.scrub(tables, checkpoints)
    return since


def _with_a_witness(db: Database, outgoing: Path | None, work: Callable[[Tx, Outgoing], T]) -> T | None:
    if outgoing is None:
        return None
    try:
        with closing(Database(outgoing)) as replaced, replaced.reading() as later, db.writing() as tx:
            return work(tx, found) if (found := witness(later, tx)) else None
    except Exception as error:
        if getattr(getattr(error.__cause__, "orig", None), "sqlite_errorname", None) == "SQLITE_FULL":
            raise
        # Its rows, or an upgrade that fails on them, may be the very reason for the restore. The error's own text
        # could quote them.
        log.warning("The shop that is being replaced could not be read (%s).", type(error).__name__)
        return None


def go_back(tx: Tx, to: datetime, outgoing: Outgoing | None = None) -> Since:
    since = Since(Gap(to, tx.now, known=outgoing is not None and outgoing.saw_everything))
    restores.add_gap(tx, since.gap)
    access.sign_everyone_out(tx)
    if outgoing:
        access.keep_staff(tx, outgoing)
        # First, since erasing a case would take the words out of its alarm.
        since.erased = access.keep_erased(tx, outgoing)
        since.contacts = access.keep_proofs_lapsed(tx, outgoing)
        since.flagged, since.brought_back, since.gone = money.carry_over(tx, outgoing, since.gap)
    if not since.gap.known:
        since.warned = money.warn_of_the_unknown(tx, since.gap, {finding.case_id for finding in since.flagged})
    return since
