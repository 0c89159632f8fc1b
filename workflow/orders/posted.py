"""Orders sent to the API, which are imported like one file."""

from collections.abc import Iterator, Sequence

from pydantic import ValidationError

from policies.fields import describe
from policies.order import Order
from workflow.orders.files.contract import BadFile, Record
from workflow.orders.importing import importing
from workflow.orders.merging import Tally
from workflow.refusal import Refusal
from workflow.store.database import Database


def import_posted(db: Database, posted: Sequence[object]) -> Tally:
    with importing(db) as importer:
        try:
            importer.read(_records(posted))
        except BadFile as error:
            raise Refusal("invalid", str(error)) from None
        importer.accept()
        return importer.apply().orders


def _records(posted: Sequence[object]) -> Iterator[Record]:
    for index, data in enumerate(posted):
        try:
            yield Record(f"[{index}]", Order.model_validate(data))
        except ValidationError as error:
            problem = error.errors()[0]
            raise BadFile(describe({**problem, "loc": (index, *problem["loc"])})) from None
