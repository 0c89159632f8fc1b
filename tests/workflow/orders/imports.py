"""Runs an import of orders and products that are already read."""

from sqlalchemy import select

from workflow.orders.files.contract import Record
from workflow.orders.importing import importing
from workflow.store import tables


def records(values):
    return [Record(f"row {n}", value) for n, value in enumerate(values, 1)]


def run(db, *files, dry_run=False, correcting=False):
    with importing(db, correcting=correcting) as importer:
        for file in files:
            importer.read(records(file))
        if dry_run:
            return importer.preview()
        importer.accept()
        return importer.apply()


def every_row(db):
    with db.reading() as tx:
        return {name: tx.sql.execute(select(table)).all() for name, table in tables.metadata.tables.items()}
