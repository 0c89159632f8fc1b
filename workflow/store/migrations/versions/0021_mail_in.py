"""The e-mails that the desk has read."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.create_table(
        "letters",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("conversation_id", sa.Text(), sa.ForeignKey("conversations.id")),
        sa.Column("header_id", sa.Text()),
        sa.Column("subject", sa.Text()),
        sa.Column("is_confirmed", sa.Boolean(), nullable=False),
        sa.Column("needs_a_reader", sa.Boolean(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("lapses_at", sa.DateTime()),
        sa.Index("ix_letters_conversation_id", "conversation_id"),
        sa.Index("ix_letters_header_id", "header_id"),
        sa.Index("ix_letters_lapses_at", "lapses_at"),
    )
