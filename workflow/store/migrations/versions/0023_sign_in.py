"""Invitations, second factors and outside identities."""

import hashlib

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    op.add_column("staff", sa.Column("is_invited", sa.Boolean(), nullable=False, server_default=sa.false()))
    for name in ("email", "totp_secret", "recovery_codes", "oidc_issuer", "oidc_subject"):
        op.add_column("staff", sa.Column(name, sa.Text()))
    op.add_column("staff", sa.Column("totp_step", sa.Integer()))
    op.create_table(
        "staff_links",
        sa.Column("digest", sa.Text(), primary_key=True),
        sa.Column("staff_name", sa.Text(), sa.ForeignKey("staff.name"), nullable=False),
        sa.Column("purpose", sa.Text(), nullable=False),
        sa.Column("made_by", sa.Text()),
        sa.Column("expires_at", sa.DateTime(), nullable=False),
    )
    sign_ins = sa.table("sign_ins", sa.column("id"))
    for given in op.get_bind().scalars(sa.select(sign_ins.c.id)).all():
        op.execute(sign_ins.update().filter_by(id=given).values(id=hashlib.sha256(given.encode()).hexdigest()))
