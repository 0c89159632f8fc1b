"""Everything in a database, as another program would read it."""

from pathlib import Path

from tests.support.databases import another_program

_IN_SQLITE = "SELECT name FROM sqlite_master WHERE type = 'table'"
# Without the queue's, in which a worker's heartbeat never rests.
_IN_POSTGRES = "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename !~ '^procrastinate'"


def dump(place):
    with another_program(place) as connection:
        tables = connection.execute(_IN_SQLITE if isinstance(place, Path) else _IN_POSTGRES).fetchall()
        return {name: sorted(connection.execute(f"SELECT * FROM {name}").fetchall(), key=repr) for (name,) in tables}


def as_bytes(place, tables_starting=""):
    rows = [row for name, rows in dump(place).items() if name.startswith(tables_starting) for row in rows]
    return b"\n".join(value if isinstance(value, bytes) else str(value).encode() for row in rows for value in row)


def holds(place, text, tables_starting=""):
    return text.encode() in as_bytes(place, tables_starting)
