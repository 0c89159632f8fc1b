"""Makes a backup's tables safe to run on, before they take the shop's place."""

import logging
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from workflow.erasure import assistant_threads, residue
from workflow.restoring import access, money
from workflow.restoring.access import Erased
from workflow.restoring.money import Finding
from workflow.restoring.outgoing import Outgoing, witness
from workflow.store import restores
from workflow.store.database import Database, Tx
from workflow.store.restores import Gap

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
        since = _with_a_witness(db, taken_at, outgoing) if outgoing else None
        if since is None:
            with db.writing() as tx:
                since = go_back(tx, taken_at)
    if since.erased:
        residue.drop_checkpoints(checkpoints, since.erased.case_ids)
        assistant_threads.drop_older(checkpoints, since.gap.end)
        residue.scrub(tables, checkpoints)
    return since


def _with_a_witness(db: Database, taken_at: datetime, outgoing: Path) -> Since | None:
    try:
        with closing(Database(outgoing)) as replaced, replaced.reading() as later, db.writing() as tx:
            return go_back(tx, taken_at, witness(later, tx))
    except (DBAPIError, ValueError, LookupError) as error:
        # Its rows may be the very damage that is being undone. The error's own text could quote them.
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
