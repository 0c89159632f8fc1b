"""A conversation's proof of an order can lapse."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("known_orders", sa.Column("lapsed", sa.Boolean(), nullable=False, server_default=sa.false()))
