"""What staff have still to be told, on each channel. A row is written with its event, and lasts until it is worded."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import delete, func, insert, select

from workflow.case.events import KINDS, Data, Escalated, PolicyMissing, Proposed, Reminded
from workflow.outbox import deliveries
from workflow.outbox.deliveries import Kind
from workflow.store import shop
from workflow.store.database import Tx
from workflow.store.tables import announcements, events

What = Literal["new", "reminder", "overdue"]
CHANNELS: tuple[Kind, ...] = ("announce_email", "announce_url")
# In the database, so that a command run beside the server announces what the server would.
_KEY: shop.Setting = "announce_channels"
_REACHES_STAFF = (Proposed.kind, PolicyMissing.kind)


@dataclass(frozen=True)
class Announcement:
    channel: Kind
    event_id: int
    case_id: str
    what: What
    at: datetime


def use(tx: Tx, channels: Collection[Kind]) -> None:
    """What waits for any other channel is dropped, so switching one on never sends old news."""
    shop.keep(tx, _KEY, " ".join(channels))
    for channel in set(CHANNELS) - set(channels):
        tx.sql.execute(delete(announcements).filter_by(channel=channel))
        deliveries.switch_off(tx, channel)


def in_use(tx: Tx) -> list[str]:
    return (shop.setting(tx, _KEY) or "").split()


def note(tx: Tx, case_id: str, event_id: int, data: Data) -> None:
    """Takes every event, just after it is written."""
    what = _what(data)
    channels = what and shop.setting(tx, _KEY)
    if not channels or (what == "new" and _reached_staff_before(tx, case_id, event_id)):
        return
    values = {"event_id": event_id, "case_id": case_id, "what": what, "at": tx.now}
    tx.sql.execute(insert(announcements), [values | {"channel": channel} for channel in channels.split()])
    tx.changes.cases.add(case_id)


def _what(data: Data) -> What | None:
    match data:
        case Proposed(automatic=False) | PolicyMissing():
            return "new"
        case Reminded(who="staff"):
            return "reminder"
        case Escalated():
            return "overdue"
    return None


def _reached_staff_before(tx: Tx, case_id: str, event_id: int) -> bool:
    others = select(events.c.kind, events.c.data).where(
        events.c.case_id == case_id, events.c.kind.in_(_REACHES_STAFF), events.c.id != event_id
    )
    return any(_what(KINDS[kind].model_validate(data)) for kind, data in tx.sql.execute(others).all())


def oldest_at(tx: Tx, channel: Kind) -> datetime | None:
    at: datetime | None = tx.sql.scalar(select(func.min(announcements.c.at)).where(announcements.c.channel == channel))
    return at


def take(tx: Tx, channel: Kind, limit: int) -> list[Announcement]:
    """Removes the oldest, and returns them."""
    query = select(announcements).filter_by(channel=channel).order_by(announcements.c.event_id).limit(limit)
    taken = [Announcement(**row._asdict()) for row in tx.sql.execute(query)]
    these = announcements.c.event_id.in_([announcement.event_id for announcement in taken])
    tx.sql.execute(delete(announcements).where(announcements.c.channel == channel, these))
    return taken
