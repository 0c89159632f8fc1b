"""An import of any size, all or nothing: rows are staged, one write accepts them all, and then they are applied."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any

from policies.order import Order
from workflow.orders import merging, progress
from workflow.orders.applying import BATCH, ORDER, Counts, apply_batch, changed_products, reports_in
from workflow.orders.files.contract import BadFile, Record, Remark
from workflow.orders.identity import is_another_order
from workflow.orders.masking import body_without_person
from workflow.orders.merging import Report
from workflow.store import forgotten_orders, imports, products
from workflow.store.database import Database, PacedWriter, StorageUnavailable, Tx
from workflow.store.imports import StagedRow

MAX_REMARKS = 100
MAY_BE_ACCEPTED = "The import may have been accepted, and will then be finished. Importing it again does no harm."

OnProgress = Callable[[int], None]
"""Is told how many orders and products have been dealt with so far."""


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
        self._correcting = correcting
        self._files = 0
        self._size_told = BATCH
        with self._writer.writing() as tx:
            self._id = imports.begin(tx, correcting)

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
            with self._writer.writing() as tx:
                self._keep(tx)
            with self._db.reading() as tx:
                rows = imports.rows_after(tx, self._id, last_key, BATCH)
                counts.orders.include(merging.plan(tx, reports_in(rows), self._correcting))
                changed_products(tx, rows, counts.products)
            if not rows:
                return counts
            last_key, done = rows[-1].key, done + len(rows)
            on_progress(done)

    def accept(self) -> None:
        """From here on the whole import takes effect, whatever becomes of this process."""
        try:
            with self._writer.writing() as tx:
                self._keep(tx, state="accepted")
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
        with self._writer.writing() as tx:
            imports.change(tx, self._id, {"state": "reading"}, state="closed")
            more = imports.change(tx, self._id, {"state": "closed"}) and imports.remove_some(tx, self._id, BATCH)
        while more:
            with self._writer.writing() as tx:
                more = imports.remove_some(tx, self._id, BATCH)

    def _keep(self, tx: Tx, **values: Any) -> None:
        if not imports.change(tx, self._id, {"state": "reading"}, **values):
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
        with self._writer.writing() as tx:
            self._keep(tx)
            # Even a staged row would put a forgotten customer's details back on the disk.
            for order_id in forgotten_orders.among(tx, [key.removeprefix(ORDER) for key in latest]):
                if theirs := latest.get(ORDER + order_id):
                    latest[theirs.key] = theirs._replace(email=None, body=body_without_person(theirs.body))
            imports.remove_rows(tx, self._id, earlier.keys())
            imports.add_rows(tx, self._id, latest.values())
            size = self.size + len(latest) - len(earlier)
            if size >= 2 * self._size_told:
                imports.tell_the_planner(tx)
                self._size_told = size
        self.size = size

    def _settled(self, first: StagedRow, second: StagedRow) -> StagedRow:
        """What stands when an order or a product comes twice."""
        same_file = first.file_number == second.file_number
        name = second.key.partition(":")[2]
        if first.digest == second.digest:
            return first if same_file else first._replace(file_number=second.file_number, place=second.place)
        if not second.key.startswith(ORDER):
            if same_file:
                self._remark(f'{second.place}: the product "{name}" is also at {first.place}. The later one was used.')
            return second
        if same_file:
            raise BadFile(
                f"{second.place}: order {name} is also at {first.place}, with different content. Keep one of the two."
            )
        if self._correcting:
            return second
        earlier, later = Order.model_validate_json(first.body), Order.model_validate_json(second.body)
        if is_another_order(later, earlier):
            raise BadFile(
                f"{second.place}: order {name} differs in its customer, date or goods from the one at {first.place}. "
                "Give each order a number of its own."
            )
        if progress.is_older(later, earlier):
            self._remark(f"{second.place}: order {name} looks older than at {first.place}, so it was not taken back.")
        return self._order_row(progress.combined(earlier, later), second.place)._replace(digest=second.digest)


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
