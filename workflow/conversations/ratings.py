"""A customer's one tap on how it went."""

from sqlalchemy import insert, select, update

from workflow.store.database import Tx
from workflow.store.tables import ratings


def give(tx: Tx, rating_id: str, case_id: str | None, good: bool) -> None:
    """Another tap changes it, and it still counts on the day of the first."""
    if not tx.sql.execute(update(ratings).filter_by(id=rating_id), {"good": good}).rowcount:
        tx.sql.execute(insert(ratings), {"id": rating_id, "case_id": case_id, "good": good, "at": tx.now})


def given(tx: Tx, rating_id: str) -> bool | None:
    good: bool | None = tx.sql.scalar(select(ratings.c.good).filter_by(id=rating_id))
    return good
