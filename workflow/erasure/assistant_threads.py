"""What the staff's assistant remembers. It is prose that could be about anyone, so an erasure takes all of it."""

import json
import secrets
from datetime import datetime
from pathlib import Path

from sqlalchemy import delete, insert, select

from workflow.erasure import residue
from workflow.store.database import Tx
from workflow.store.place import Place
from workflow.store.tables import shop

SINCE = "remembers_since"
"""In a checkpoint's metadata, the time of the oldest thing in it."""
_PREFIX = "assistant:"
_MARK = "last_erasure"


def thread_of(staff_name: str) -> str:
    return _PREFIX + staff_name


def mark_erasure(tx: Tx) -> None:
    """Tells an answer that is under way, perhaps in another process, not to keep what it has read."""
    tx.sql.execute(delete(shop).filter_by(key=_MARK))
    tx.sql.execute(insert(shop), {"key": _MARK, "value": secrets.token_hex(8)})


def last_erasure(tx: Tx) -> str | None:
    mark: str | None = tx.sql.scalar(select(shop.c.value).filter_by(key=_MARK))
    return mark


def drop(place: Place, older_than: datetime | None = None) -> bool:
    """Whether there was any to drop."""
    if older_than is None and isinstance(place, Path):
        place.with_name(f"{place.name}.damaged").unlink(missing_ok=True)
    threads = {
        thread_id
        for thread_id, metadata in residue.checkpoints_named(place, _PREFIX)
        if older_than is None or json.loads(metadata).get(SINCE, 0) < older_than.timestamp()
    }
    residue.drop_checkpoints(place, threads)
    return bool(threads)


def drop_and_scrub(place: Place) -> None:
    drop(place)
    residue.scrub(place, rewrite_up_to_bytes=0)
