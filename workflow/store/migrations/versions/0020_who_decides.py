"""Ratings, the chats of gifts' recipients, and hand-overs that are about an order and can't wait."""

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
        "gift_chats",
        sa.Column("conversation_id", sa.Text(), sa.ForeignKey("conversations.id"), primary_key=True),
        sa.Column("case_id", sa.Text(), sa.ForeignKey("cases.id"), primary_key=True),
        sa.Index("ix_gift_chats_case_id", "case_id"),
    )
    op.create_table(
        "ratings",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("case_id", sa.Text(), sa.ForeignKey("cases.id")),
        sa.Column("good", sa.Boolean(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Index("ix_ratings_at", "at"),
    )
