"""An import of any size, all or nothing: rows are staged, one write accepts them all, and then they are applied."""

import asyncio
import hashlib
import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from datetime import timedelta
from itertools import islice
from typing import Any

from pydantic import ValidationError

from policies.fields import describe
from policies.order import Order, Product
from workflow.chores import Chore
from workflow.orders import merging
from workflow.orders.catalogue import Listing
from workflow.orders.files.contract import BadFile, Record, Remark
from workflow.orders.identity import is_another_order
from workflow.orders.masking import body_without_person
from workflow.orders.merging import Report, Tally, Trust
from workflow.refusal import Refusal
from workflow.store import imports, orders, products, shop
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Database, PacedWriter, Tx
from workflow.store.imports import StagedRow, State
from workflow.store.orders import OrderRow

# Holds the write lock for some tens of milliseconds.
BATCH = 1_000
ORDER = "order:"
"""Starts the key of a staged order. A staged product has its own key."""
MAX_REMARKS = 100
MAY_BE_ACCEPTED = "The import may have been accepted, and will then be finished. Importing it again does no harm."

OnProgress = Callable[[int], None]
"""Is told how many orders and products have been dealt with so far."""

# A live import writes many times a second. Taking over from one that is merely slow does no harm.
STALLED_AFTER = timedelta(seconds=2)
# Longer than a reader may take over a large workbook before its first record.
ABANDONED_AFTER = timedelta(minutes=10)


@dataclass
class Counts:
    orders: Tally = field(default_factory=Tally)
    products: Tally = field(default_factory=Tally)

    @classmethod
    def stored(cls, counts: dict[str, Any]) -> "Counts":
        return cls(**{name: Tally(**tally) for name, tally in deepcopy(counts).items()})


def _reports_in(rows: list[StagedRow]) -> list[Report]:
    return [
        Report(OrderRow(row.key.removeprefix(ORDER), row.email, row.body, row.elsewhere or "{}", None), row.problem)
        for row in rows
        if row.key.startswith(ORDER)
    ]


def _changed_products(tx: Tx, rows: list[StagedRow], tally: Tally) -> list[Product]:
    reported = {row.key: products.from_text(row.body) for row in rows if not row.key.startswith(ORDER)}
    stored = {key: products.from_text(body) for key, body in products.bodies(tx, reported).items()} if reported else {}
    updated = (product.updating(stored[key]) if key in stored else product for key, product in reported.items())
    changed = [product for product in updated if product != stored.get(products.key_of(product))]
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
        trust: Trust = "correction" if job.correcting else "export"
        planned = merging.plan(tx, _reports_in(rows), trust)
    more = len(rows) == BATCH

    def apply(tx: Tx) -> bool:
        if not imports.advance(tx, job, len(rows), "accepted" if more else "closed"):
            return True
        counts = Counts.stored(job.counts)
        counts.orders.include(merging.carry_out(tx, planned, trust))
        products.save(tx, _changed_products(tx, rows, counts.products))
        listed = (row for row in rows if not row.key.startswith(ORDER))
        products.note_as_counted(tx, [row.key for row in listed if products.from_text(row.body).stock is not None])
        if rows:
            imports.remove_through(tx, import_id, rows[-1].key)
        imports.keep_counts(tx, import_id, asdict(counts))
        if counts.orders.added:
            shop.keep(tx, "last_import", tx.now.isoformat())
        return more

    return writer.write_on(imports.lock(import_id), apply)


def _quietly(done: int) -> None:
    """Shows no progress."""


class Importer:
    def __init__(self, db: Database, correcting: bool) -> None:
        self.may_take_effect = False
        self.size = 0
        """How many distinct orders and products are staged."""
        self.remarks: list[str] = []
        self.remarks_left_out = 0
        self._db = db
        self._writer = PacedWriter(db)
        self._trust: Trust = "correction" if correcting else "export"
        self._files = 0
        self._size_told = BATCH
        self._id = secrets.token_hex(6)
        self._lock = imports.lock(self._id)
        self._writer.write_on(self._lock, imports.begin, self._id, correcting)

    def read(self, file: Iterable[Record | Remark], on_progress: OnProgress = _quietly) -> None:
        """Stages one file's records."""
        self._files += 1
        rows, done = self._rows(file), 0
        while batch := list(islice(rows, BATCH)):
            self._stage(batch)
            done += len(batch)
            on_progress(done)

    def preview(self, on_progress: OnProgress = _quietly) -> Counts:
        """The counts that applying would give."""
        counts, last_key, done = Counts(), "", 0
        while True:
            self._writer.write_on(self._lock, self._keep)
            with self._db.reading() as tx:
                rows = imports.rows_after(tx, self._id, last_key, BATCH)
                counts.orders.include(merging.plan(tx, _reports_in(rows), self._trust))
                _changed_products(tx, rows, counts.products)
            if not rows:
                return counts
            last_key, done = rows[-1].key, done + len(rows)
            on_progress(done)

    def accept(self) -> None:
        """From here on the whole import takes effect, whatever becomes of this process."""
        try:
            self._writer.write_on(self._lock, self._keep, "accepted")
        except StorageUnavailable as error:
            if not error.in_doubt:
                raise
            self.may_take_effect = True
            raise StorageUnavailable(f"{error.cause} {MAY_BE_ACCEPTED}") from error
        self.may_take_effect = True

    def apply(self, on_progress: OnProgress = _quietly) -> Counts:
        while True:
            try:
                more = apply_batch(self._writer, self._id)
                with self._db.reading() as tx:
                    job = imports.find(tx, self._id)
            except StorageUnavailable as error:
                raise StorageUnavailable(
                    f"{error.cause} The import was accepted. The server or the next command will finish it."
                ) from error
            if job is None:
                raise StorageUnavailable(
                    "Another process finished this import while it stood still, so it has no counts."
                )
            on_progress(job.applied)
            if not more:
                return Counts.stored(job.counts)

    def close(self) -> None:
        """Drops the import, unless it is accepted and still to be applied."""

        def drop_some(tx: Tx) -> bool:
            imports.move(tx, self._id, "reading", "closed")
            return imports.move(tx, self._id, "closed", "closed") and imports.remove_some(tx, self._id, BATCH)

        while self._writer.write_on(self._lock, drop_some):
            pass

    def _keep(self, tx: Tx, state: State = "reading") -> None:
        if not imports.move(tx, self._id, "reading", state):
            raise StorageUnavailable("The import stood still for so long that it was dropped. Run it again.")

    def _remark(self, text: str) -> None:
        if len(self.remarks) < MAX_REMARKS:
            self.remarks.append(text)
        else:
            self.remarks_left_out += 1

    def _rows(self, file: Iterable[Record | Remark]) -> Iterator[StagedRow]:
        for item in file:
            if isinstance(item, Remark):
                self._remark(item.text)
            elif isinstance(item.value, Order):
                yield self._order_row(item.value, item.place)
            else:
                body = products.as_text(item.value)
                yield StagedRow(products.key_of(item.value), self._files, item.place, _digest(body), body)

    def _order_row(self, order: Order, place: str) -> StagedRow:
        row, problem = Report.of(order)
        digest = _digest(row.body)
        return StagedRow(ORDER + order.id, self._files, place, digest, row.body, row.email, row.elsewhere, problem)

    def _stage(self, batch: list[StagedRow]) -> None:
        with self._db.reading() as tx:
            earlier = imports.rows_with(tx, self._id, [row.key for row in batch])
        latest = dict(earlier)
        for row in batch:
            latest[row.key] = self._settled(latest[row.key], row) if row.key in latest else row
        size = self.size + len(latest) - len(earlier)

        def stage(tx: Tx) -> None:
            self._keep(tx)
            # Even a staged row would put a forgotten customer's details back on the disk.
            for order_id in orders.forgotten_among(tx, [key.removeprefix(ORDER) for key in latest]):
                if theirs := latest.get(ORDER + order_id):
                    latest[theirs.key] = theirs._replace(email=None, body=body_without_person(theirs.body))
            imports.remove_rows(tx, self._id, earlier.keys())
            imports.add_rows(tx, self._id, latest.values())
            if size >= 2 * self._size_told:
                imports.tell_the_planner(tx)
                self._size_told = size

        self._writer.write_on(self._lock, stage)
        self.size = size

    def _settled(self, first: StagedRow, second: StagedRow) -> StagedRow:
        """What stands when an order or a product comes twice."""
        same_file = first.file_number == second.file_number
        name = second.key.partition(":")[2]
        if first.digest == second.digest:
            return first if same_file else first._replace(file_number=second.file_number, place=second.place)
        if not second.key.startswith(ORDER):
            one, other = products.from_text(first.body), products.from_text(second.body)
            if same_file and one.price and other.price and (one.family, one.variant) != (other.family, other.variant):
                self._remark(
                    f'{second.place}: the SKU "{name}" is also at {first.place}, so neither is offered in exchange.'
                )
                other = replace(other, stock=0)
            elif same_file:
                self._remark(f'{second.place}: the product "{name}" is also at {first.place}. The later one was used.')
            return second._replace(body=products.as_text(other.updating(one)))
        if same_file:
            raise BadFile(
                f"{second.place}: order {name} is also at {first.place}, with different content. Keep one of the two."
            )
        if self._trust == "correction":
            return second
        earlier, later = Order.model_validate_json(first.body), Order.model_validate_json(second.body)
        if is_another_order(later, earlier):
            raise BadFile(
                f"{second.place}: order {name} differs in its customer, date or goods from the one at {first.place}. "
                "Give each order a number of its own."
            )
        if merging.is_older(later, earlier):
            self._remark(f"{second.place}: order {name} looks older than at {first.place}, so it was not taken back.")
        return self._order_row(merging.combined(earlier, later), second.place)._replace(digest=second.digest)


def _digest(body: str) -> str:
    return hashlib.blake2b(body.encode(), digest_size=16).hexdigest()


@contextmanager
def importing(db: Database, *, correcting: bool = False) -> Iterator[Importer]:
    """With `correcting`, the files are believed even where they take an order back."""
    importer = Importer(db, correcting)
    try:
        yield importer
    finally:
        # What can't be dropped now has no effect, and is dropped later as a leftover.
        with suppress(StorageUnavailable):
            importer.close()


def import_posted(db: Database, posted: Sequence[object]) -> Tally:
    """Orders sent to the API are imported like one file."""
    return _import_whole(db, _records(posted, lambda data: [Order.model_validate(data)])).orders


def import_listings(db: Database, posted: Sequence[object]) -> Tally:
    """The tally counts variants."""
    return _import_whole(db, _records(posted, lambda data: Listing.model_validate(data).products())).products


def _import_whole(db: Database, records: Iterator[Record]) -> Counts:
    with importing(db) as importer:
        try:
            importer.read(records)
        except BadFile as error:
            raise Refusal("invalid", str(error)) from None
        importer.accept()
        return importer.apply()


def _records(posted: Sequence[object], read: Callable[[object], Sequence[Order | Product]]) -> Iterator[Record]:
    for index, data in enumerate(posted):
        try:
            yield from (Record(f"[{index}]", value) for value in read(data))
        except ValidationError as error:
            problem = error.errors()[0]
            raise BadFile(describe({**problem, "loc": (index, *problem["loc"])})) from None


def finish_unfinished(db: Database) -> None:
    """Finishes accepted imports whose process died, and drops those that were never accepted."""
    writer = PacedWriter(db)
    with db.reading() as tx:
        left_over = _left_over(tx, stalled_after=None)
    for import_id in left_over:
        while _step(writer, import_id):
            pass


def chore(db: Database) -> Chore:
    return Chore("finish_imports", lambda tx: bool(_left_over(tx, STALLED_AFTER)), lambda: _finish_the_stalled(db))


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
    return apply_batch(writer, import_id) or writer.write_on(imports.lock(import_id), _drop_if_abandoned, import_id)


def _drop_if_abandoned(tx: Tx, import_id: str) -> bool:
    job = imports.find(tx, import_id)
    if job is None or tx.now - job.touched_at <= ABANDONED_AFTER:
        return False
    return imports.abandon(tx, job) and imports.remove_some(tx, import_id, BATCH)
