"""A deadline for each open case from before there were any. The two databases sort a missing one at opposite ends."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

# The usual waits, counted from now, so that nobody's time has run out unannounced.
_DAYS = {"staff": 3, "provider": 3, "customer": 14, "goods": 30}


def upgrade() -> None:
    times = (sa.column(name, sa.DateTime()) for name in ("due_at", "remind_at"))
    cases = sa.table("cases", sa.column("waits_on"), *times)
    now = datetime.now(UTC).replace(tzinfo=None)
    for party, days in _DAYS.items():
        endless = sa.update(cases).where(cases.c.waits_on == party, cases.c.due_at.is_(None))
        remind_at = None if party == "provider" else now + timedelta(days / 2)
        op.execute(endless.values(due_at=now + timedelta(days), remind_at=remind_at))
