"""What the staff's assistant remembers. An erasure takes each thread that named the customer or read their records."""

import json
import secrets
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path

from sqlalchemy import delete, insert, select

from policies.order import Order
from workflow.erasure import residue
from workflow.orders.masking import Mentions
from workflow.store.database import Tx
from workflow.store.place import Place
from workflow.store.tables import shop
from workflow.time_travel import savers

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


def about(theirs: Sequence[Order], case_ids: Iterable[str], names: Sequence[str] = ()) -> list[Mentions]:
    """What gives a thread away as being about this customer."""
    ids = [*(order.id.lstrip("#") or order.id for order in theirs), *case_ids]
    return [Mentions.on_their_own(theirs, names), Mentions(names=ids)]


def drop(place: Place, signs: Sequence[Mentions]) -> None:
    if isinstance(place, Path):
        place.with_name(f"{place.name}.damaged").unlink(missing_ok=True)
    if not (threads := {thread_id for thread_id, _ in residue.checkpoints_named(place, _PREFIX)}):
        return
    with savers.of_file(place) if isinstance(place, Path) else savers.of_postgres(place) as saver:

        def is_about_them(thread_id: str) -> bool:
            try:
                kept = [
                    saved.checkpoint["channel_values"]
                    for saved in saver.list({"configurable": {"thread_id": thread_id}})
                ]
            except savers.UNREADABLE:
                return True
            return any(sign.are_in(kept) for sign in signs)

        theirs = set(filter(is_about_them, threads))
    residue.drop_checkpoints(place, theirs)


def drop_older(place: Place, than: datetime) -> bool:
    """Whether there was any to drop."""
    threads = {
        thread_id
        for thread_id, metadata in residue.checkpoints_named(place, _PREFIX)
        if json.loads(metadata).get(SINCE, 0) < than.timestamp()
    }
    residue.drop_checkpoints(place, threads)
    return bool(threads)


def drop_and_scrub(place: Place, thread_id: str) -> None:
    residue.drop_checkpoints(place, [thread_id])
    residue.scrub(place, rewrite_up_to_bytes=0)
