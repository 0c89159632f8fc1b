"""Settings and files that admins save in the browser, and the record of who did."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.create_table(
        "settings",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("value", sa.Text(), nullable=False),
        sa.Column("is_sealed", sa.Boolean(), nullable=False),
    )
    op.create_table(
        "shop_files",
        sa.Column("path", sa.Text(), primary_key=True),
        sa.Column("content", sa.LargeBinary()),
        sa.Column("at", sa.DateTime(), nullable=False),
    )
    op.create_table(
        "admin_log",
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("by", sa.Text(), nullable=False),
        sa.Column("what", sa.Text(), nullable=False),
    )
