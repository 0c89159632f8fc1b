"""Ratings, and hand-overs that are about an order and can't wait."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.add_column("handovers", sa.Column("order_id", sa.Text()))
    op.create_table(
        "urgent_news",
        sa.Column("channel", sa.Text(), primary_key=True),
        sa.Column("handover_id", sa.Integer(), sa.ForeignKey("handovers.id"), primary_key=True),
    )
    op.create_table(
        "ratings",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("case_id", sa.Text(), sa.ForeignKey("cases.id")),
        sa.Column("good", sa.Boolean(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Index("ix_ratings_at", "at"),
    )
