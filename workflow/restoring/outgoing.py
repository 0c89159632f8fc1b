"""The shop that a restore replaces, as a witness of the time since the backup."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import func, select

from workflow.ledger import restores
from workflow.ledger.restores import Gap
from workflow.store import shop, tables
from workflow.store.database import Tx


@dataclass(frozen=True)
class Outgoing:
    tx: Tx
    gaps: list[Gap]
    """The times that it lacks and the backup may have, since it was restored itself or is an old copy."""

    @property
    def saw_everything(self) -> bool:
        return all(gap.known for gap in self.gaps)


def last_activity(tx: Tx) -> datetime | None:
    """Only by rows that stay. A token's goes when it is revoked, and the shop would seem older than its backup."""
    columns = (tables.events.c.at, tables.orders.c.updated_at, tables.staff.c.created_at, tables.staff.c.changed_at)
    times = [tx.sql.scalar(select(func.max(column))) for column in columns]
    return max(filter(None, times), default=None)


def witness(tx: Tx, backup: Tx) -> Outgoing | None:
    """None for another shop, such as the empty one that `init` has just made on a new machine."""
    if shop.payout_prefix(tx) != shop.payout_prefix(backup):
        return None
    own, shared = restores.gaps(tx), restores.gaps(backup)
    gaps = [gap for gap in own if gap not in shared]
    ours, theirs = (
        max(filter(None, [last_activity(tx), *(gap.end for gap in own)]), default=None),
        last_activity(backup),
    )
    if theirs and (ours is None or ours < theirs):
        gaps.append(Gap(ours or datetime.min.replace(tzinfo=theirs.tzinfo), backup.now, known=False))
    return Outgoing(tx, gaps)
