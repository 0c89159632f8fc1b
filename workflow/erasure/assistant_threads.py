"""What the staff's assistant remembers. An erasure takes each thread that named the customer or read their records."""

import json
import secrets
from collections.abc import Iterable, Sequence
from datetime import datetime

from policies.order import Order
from workflow.orders.masking import Mentions
from workflow.store import checkpoints, shop
from workflow.store.backend import Backend
from workflow.store.database import Tx

SINCE = "remembers_since"
"""In a checkpoint's metadata, the time of the oldest thing in it."""
_PREFIX = "assistant:"


def thread_of(staff_name: str) -> str:
    return _PREFIX + staff_name


def mark_erasure(tx: Tx) -> None:
    """Tells an answer that is under way, perhaps in another process, not to keep what it has read."""
    shop.keep(tx, "last_erasure", secrets.token_hex(8))


def last_erasure(tx: Tx) -> str | None:
    return shop.setting(tx, "last_erasure")


def about(theirs: Sequence[Order], case_ids: Iterable[str], names: Sequence[str] = ()) -> list[Mentions]:
    """What gives a thread away as being about this customer."""
    ids = [*(order.id.lstrip("#") or order.id for order in theirs), *case_ids]
    return [Mentions.on_their_own(theirs, names), Mentions(names=ids)]


def drop(backend: Backend, signs: Sequence[Mentions]) -> None:
    if not (threads := {thread_id for thread_id, _ in backend.checkpoints_named(_PREFIX)}):
        return
    with backend.reading_checkpoints() as saver:

        def is_about_them(thread_id: str) -> bool:
            try:
                kept = [
                    saved.checkpoint["channel_values"]
                    for saved in saver.list({"configurable": {"thread_id": thread_id}})
                ]
            except checkpoints.UNREADABLE:
                return True
            return any(sign.are_in(kept) for sign in signs)

        theirs = set(filter(is_about_them, threads))
    backend.drop_checkpoints(theirs)


def drop_older(backend: Backend, than: datetime) -> bool:
    """Whether there was any to drop."""
    threads = {
        thread_id
        for thread_id, metadata in backend.checkpoints_named(_PREFIX)
        if json.loads(metadata).get(SINCE, 0) < than.timestamp()
    }
    if threads:
        backend.drop_checkpoints(threads)
    return bool(threads)


def drop_and_scrub(backend: Backend, thread_id: str) -> None:
    backend.drop_checkpoints([thread_id])
    backend.scrub_checkpoints()
