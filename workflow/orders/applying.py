"""Applies an import's staged rows in short transactions. Any process may apply the next batch."""

from dataclasses import asdict, dataclass, field
from typing import Any

from workflow.orders import merging
from workflow.orders.files.contract import Product
from workflow.orders.merging import Report, Tally
from workflow.store import imports, products, shop
from workflow.store.database import PacedWriter, Tx
from workflow.store.imports import StagedRow
from workflow.store.orders import OrderRow

# Holds the write lock for some tens of milliseconds.
BATCH = 400
ORDER = "order:"
"""Starts the key of a staged order. A staged product has its own key."""


@dataclass
class Counts:
    orders: Tally = field(default_factory=Tally)
    products: Tally = field(default_factory=Tally)

    @classmethod
    def stored(cls, counts: dict[str, Any]) -> "Counts":
        return cls(**{name: Tally(**tally) for name, tally in counts.items()})


def reports_in(rows: list[StagedRow]) -> list[Report]:
    return [
        Report(OrderRow(row.key.removeprefix(ORDER), row.email, row.body, row.elsewhere or "{}", None), row.problem)
        for row in rows
        if row.key.startswith(ORDER)
    ]


def changed_products(tx: Tx, rows: list[StagedRow], tally: Tally) -> list[Product]:
    reported = {row.key: row.body for row in rows if not row.key.startswith(ORDER)}
    stored = products.bodies(tx, reported.keys()) if reported else {}
    changed = [products.from_text(body) for key, body in reported.items() if stored.get(key) != body]
    added = len(reported) - len(stored)
    tally.added += added
    tally.updated += len(changed) - added
    tally.unchanged += len(reported) - len(changed)
    return changed


def apply_batch(writer: PacedWriter, import_id: str) -> bool:
    """Says whether there may be more to do."""
    with writer.db.reading() as tx:
        job = imports.find(tx, import_id)
        if job is None or job.state != "accepted":
            return False
        rows = imports.rows_after(tx, import_id, "", BATCH)
        planned = merging.plan(tx, reports_in(rows), job.correcting)
    more = len(rows) == BATCH
    with writer.writing() as tx:
        seen = {"state": "accepted", "applied": job.applied}
        state = "accepted" if more else "closed"
        if not imports.change(tx, import_id, seen, state=state, applied=job.applied + len(rows)):
            return True
        counts = Counts.stored(job.counts)
        counts.orders.include(merging.carry_out(tx, planned, job.correcting))
        if counts.orders.added:
            shop.keep(tx, "last_import", tx.now.isoformat())
        products.save(tx, changed_products(tx, rows, counts.products))
        imports.remove_rows(tx, import_id, [row.key for row in rows])
        imports.change(tx, import_id, {}, counts=asdict(counts))
    return more
