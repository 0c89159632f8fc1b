"""The schema of the first release, from which all others follow. A new database is made from `tables.py`."""

revision = "0010"
down_revision = None
