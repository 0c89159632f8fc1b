"""A share of a refund can be paid in parts, and an account says when it last changed."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("staff", sa.Column("changed_at", sa.DateTime()))
    op.add_column("payouts", sa.Column("part", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("payouts", sa.Column("paid_instead", sa.JSON()))
    current = sa.text("NOT replaced AND status <> 'cancelled'")
    op.drop_index("uq_payouts_current", "payouts")
    columns = ["case_id", "payment_index", "part"]
    op.create_index(
        "uq_payouts_current", "payouts", columns, unique=True, sqlite_where=current, postgresql_where=current
    )

    # These are the payouts that the provider made for another amount. One more look stores which.
    payouts = sa.table("payouts", sa.column("next_check_at", sa.DateTime()))
    differing = sa.text("status = 'unknown' AND reference IS NOT NULL AND next_check_at IS NULL AND NOT replaced")
    op.execute(sa.update(payouts).where(differing).values(next_check_at=datetime.now(UTC).replace(tzinfo=None)))

    # Staff were told that these wait for them, and nothing says which address they went to. A call's end that has
    # passed is what keeps a payout from going on by itself.
    op.execute(
        "UPDATE payouts SET in_flight_until = created_at WHERE needs_staff AND in_flight_until IS NULL "
        "AND provider <> 'manual' AND status IN ('reserved', 'unknown')"
    )
