"""A mail says outright whether its last try failed on the shop's own address or login."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.add_column("mails", sa.Column("sender_refused", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.execute("UPDATE mails SET sender_refused = true WHERE detail LIKE 'the mail server refused the shop''s own %'")
