"""Invitations, second factors and outside identities."""

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    pass
