"""Imports under way, and the rows that wait for each. A staged row has no effect until its import is accepted."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, NamedTuple

from sqlalchemy import delete, insert, select, update

from workflow.store.bulk import MANY, insert_many
from workflow.store.database import Tx
from workflow.store.locks import Lock, On
from workflow.store.tables import imports, staged

State = Literal["reading", "accepted", "closed"]


@dataclass(frozen=True)
class Import:
    id: str
    state: State
    correcting: bool
    applied: int
    counts: dict[str, Any]
    touched_at: datetime


class StagedRow(NamedTuple):
    key: str
    file_number: int
    place: str
    digest: str
    """Of the record as its file gave it, before an earlier file's was folded in."""
    body: str
    email: str | None = None
    elsewhere: str | None = None
    problem: str | None = None


_ROWS = select(*(staged.c[name] for name in StagedRow._fields))


def lock(import_id: str) -> Lock:
    return Lock(On.JOB, f"import {import_id}")


def begin(tx: Tx, import_id: str, correcting: bool) -> None:
    row = {"state": "reading", "correcting": correcting, "applied": 0, "counts": {}, "touched_at": tx.now}
    tx.sql.execute(insert(imports), {"id": import_id, **row})


def find(tx: Tx, import_id: str) -> Import | None:
    row = tx.sql.execute(select(imports).where(imports.c.id == import_id)).first()
    return Import(**row._asdict()) if row else None


def every(tx: Tx) -> list[Import]:
    return [Import(**row._asdict()) for row in tx.sql.execute(select(imports).order_by(imports.c.touched_at))]


def move(tx: Tx, import_id: str, seen: State, state: State) -> bool:
    """Compares and swaps, and notes that someone is still working on the import."""
    unchanged = update(imports).filter_by(id=import_id, state=seen)
    return tx.sql.execute(unchanged, {"state": state, "touched_at": tx.now}).rowcount == 1


def advance(tx: Tx, job: Import, rows: int, state: State) -> bool:
    """False if another process has applied these rows since `job` was read."""
    unchanged = update(imports).filter_by(id=job.id, state=job.state, applied=job.applied)
    return (
        tx.sql.execute(unchanged, {"state": state, "applied": job.applied + rows, "touched_at": tx.now}).rowcount == 1
    )


def keep_counts(tx: Tx, import_id: str, counts: dict[str, Any]) -> None:
    tx.sql.execute(update(imports).filter_by(id=import_id), {"counts": counts})


def abandon(tx: Tx, job: Import) -> bool:
    """Closes an import that was not accepted, unless someone has touched it since it was read."""
    untouched = update(imports).filter_by(id=job.id, touched_at=job.touched_at).where(imports.c.state != "accepted")
    return tx.sql.execute(untouched, {"state": "closed"}).rowcount == 1


def rows_with(tx: Tx, import_id: str, keys: Collection[str]) -> dict[str, StagedRow]:
    found = tx.sql.execute(_ROWS.where(staged.c.import_id == import_id, staged.c.key.in_(MANY)), {"many": [*keys]})
    return {row.key: StagedRow(*row) for row in found}


def rows_after(tx: Tx, import_id: str, key: str, limit: int) -> list[StagedRow]:
    query = _ROWS.where(staged.c.import_id == import_id, staged.c.key > key).order_by(staged.c.key).limit(limit)
    return list(map(StagedRow._make, tx.sql.execute(query).all()))


def add_rows(tx: Tx, import_id: str, rows: Collection[StagedRow]) -> None:
    if rows:
        columns = dict(zip(StagedRow._fields, zip(*rows, strict=True), strict=True))
        insert_many(tx, staged, columns, import_id=import_id)


def tell_the_planner(tx: Tx) -> None:
    """PostgreSQL takes an import that it has not sampled for a small one, and would read all of it for each batch."""
    if tx.sql.dialect.name == "postgresql":
        tx.sql.exec_driver_sql("ANALYZE (SKIP_LOCKED) staged (import_id, key)")


def remove_rows(tx: Tx, import_id: str, keys: Collection[str]) -> None:
    if keys:
        tx.sql.execute(delete(staged).where(staged.c.import_id == import_id, staged.c.key.in_(MANY)), {"many": [*keys]})


def remove_through(tx: Tx, import_id: str, last_key: str) -> None:
    tx.sql.execute(delete(staged).where(staged.c.import_id == import_id, staged.c.key <= last_key))


def remove_some(tx: Tx, import_id: str, limit: int) -> bool:
    """Removes rows of a closed import, and with the last of them the import. Says whether any are left."""
    first = select(staged.c.key).where(staged.c.import_id == import_id).order_by(staged.c.key).limit(limit)
    keys = tx.sql.scalars(first).all()
    remove_rows(tx, import_id, keys)
    if len(keys) < limit:
        tx.sql.execute(delete(imports).where(imports.c.id == import_id))
    return len(keys) == limit
