"""Finishes accepted imports whose process died, and drops those that were never accepted."""

import asyncio
import logging
from datetime import timedelta

from workflow.chores import Chore
from workflow.orders.applying import BATCH, apply_batch
from workflow.store import imports
from workflow.store.database import Database, PacedWriter, Tx

log = logging.getLogger(__name__)

LOOK_EVERY_S = 1.0
# A live import writes many times a second. Taking over from one that is merely slow does no harm.
STALLED_AFTER = timedelta(seconds=2)
# Longer than a reader may take over a large workbook before its first record.
ABANDONED_AFTER = timedelta(minutes=10)


def finish(db: Database) -> None:
    """Returns when no import is half applied."""
    writer = PacedWriter(db)
    with db.reading() as tx:
        left_over = _left_over(tx, stalled_after=None)
    for import_id in left_over:
        while _step(writer, import_id):
            pass


def chore(db: Database) -> Chore:
    return Chore(
        "finish_imports",
        lambda: _keep_finishing(db),
        lambda tx: bool(_left_over(tx, STALLED_AFTER)),
        lambda: _finish_the_stalled(db),
    )


async def _keep_finishing(db: Database) -> None:
    while True:
        await asyncio.sleep(LOOK_EVERY_S)
        try:
            await _finish_the_stalled(db)
        except Exception:
            log.exception("An unfinished import could not be dealt with, and will be tried again")


async def _finish_the_stalled(db: Database) -> None:
    writer = PacedWriter(db)
    for import_id in await db.read(_left_over, STALLED_AFTER):
        while await asyncio.to_thread(_step, writer, import_id):
            pass


def _left_over(tx: Tx, stalled_after: timedelta | None) -> list[str]:
    return [
        job.id
        for job in imports.every(tx)
        if tx.now - job.touched_at > ABANDONED_AFTER
        or (job.state == "accepted" and (stalled_after is None or tx.now - job.touched_at > stalled_after))
    ]


def _step(writer: PacedWriter, import_id: str) -> bool:
    """Says whether there is more to do. A finished import is kept for a while, as its process may want the counts."""
    if apply_batch(writer, import_id):
        return True
    with writer.writing() as tx:
        job = imports.find(tx, import_id)
        if job is None or tx.now - job.touched_at <= ABANDONED_AFTER:
            return False
        return imports.abandon(tx, job) and imports.remove_some(tx, import_id, BATCH)
